# Written by a model. Every text is meant to be grammatical.
- |
  `git rebase --onto` replays only the commits you name. Unlike `merge`, it rewrites history, so anyone who has already pulled feature/login will need to reset. If a conflict stops it halfway, fix the file, `git add` it, and continue. Lost? `git reflog` remembers where HEAD was. Note: never force-push to main without --force-with-lease.
- |
  Since $f$ is continuous on $[a, b]$ and $f(a) < 0 < f(b)$, some $c$ in between satisfies $f(c) = 0$. That $c$ need not be unique. Were $f$ strictly increasing, however, it would be. Bisection halves the interval at every step, so after $n$ steps the error is at most $(b-a)/2^n$. Twenty iterations buy you roughly six digits.
- |
  ## Weeknight dal

  1. Rinse 1 cup masoor dal until water runs clear.
  2. Simmer with 3 cups water and ½ tsp turmeric, partly covered, 20–25 min.
  3. Meanwhile, heat ghee in small skillet over medium-high.
  4. Add cumin, hing and 2 dried chiles; fry until fragrant, about 30 seconds.
  5. Pour over lentils. Season to taste.
  6. Serve hot, with rice or roti.
- |
  Metformin remains first-line for most adults with type 2 diabetes [1]. It lowers HbA1c by approx. 1–1.5 percentage points and seldom causes hypoglycaemia on its own. An eGFR below 30 mL/min/1.73 m² rules it out. Where heart failure coexists, guidelines favour adding empagliflozin or dapagliflozin [2, 4]. Long-term use depletes B12, levels of which should be checked periodically.
- |
  The RTX 4070 Super draws about 220 W under load, whereas the 3080 it replaces pulls 320. Both handle 1440p comfortably. At 4K, though, 12 GB starts to feel tight, and ray tracing only makes matters worse. A decent 650 W unit will do. Should you go used, ask whether the card has been mined on.
- |
  Step 1: Shut off the water at the isolating valve.

  Step 2: Prise off the cap and undo the grub screw beneath it with a 2.5 mm Allen key.

  Step 3: Lift out the cartridge, noting which way the lugs face.

  Step 4: Smear the new O-rings with silicone grease, then reassemble in reverse order.

  Note: Hand-tight plus a quarter turn is plenty.
- |
  Tomato hornworms (Manduca quinquemaculata) can strip a plant overnight. Look for dark frass on the lower leaves, then look up. Any caterpillar studded with white cocoons is best left alone, as Cotesia congregata has already parasitized it. Bt kurstaki works on young larvae but washes off in rain. Reapply every 7–10 days.
- |
  Bond prices fall when yields rise. A fund with a modified duration of 6.2 loses ~6.2% for every 100 bp that rates climb, convexity aside. Gilts held directly are exempt from CGT, which is why low-coupon issues trading below par appeal to higher-rate taxpayers. The coupons themselves are still taxed. Inside an ISA, neither matters.
- |
  The error means that node_modules and package-lock.json disagree. Delete the former, keep the latter, and run npm ci. If ERESOLVE persists, one of your plugins probably pins eslint 8.x while the config expects 9. Passing `--legacy-peer-deps` silences the complaint without fixing what caused it. `npm ls eslint` shows who wants what.
- |
  Let \(m\) be the mass of the block and \(\theta\) the angle of the incline. Gravity contributes \(mg\sin\theta\) along the slope; friction, \(\mu mg\cos\theta\) against it. The block slides only if \(\tan\theta > \mu\). Notice that \(m\) cancels. With \(\theta = 30^\circ\) and \(\mu = 0.2\), it accelerates at about 3.2 m/s².
- |
  ### Why choose LiFePO4?

  - Lasts 3,000–6,000 cycles at 80% depth of discharge
  - No cobalt or nickel
  - Far less prone to thermal runaway than NMC
  - Weighs about half as much as an equivalent AGM bank
  - Cannot be charged below 0 °C without a heater
  - Higher upfront cost (est. $250–$400 per kWh)
- |
  Tertiary halides react by SN1 because the carbocation they form is stabilised by hyperconjugation. Methyl halides never do. Polar aprotic solvents (e.g., DMSO, DMF or acetonitrile) leave the nucleophile poorly solvated and thus speed up SN2. Backside attack inverts the stereocentre, much as a gale flips an umbrella. Heat, a bulky base such as KOtBu, or both will tip the balance towards elimination.
- |
  `useEffect` runs after paint; `useLayoutEffect`, before it. Your effect loops because `options` is rebuilt on every render and so never compares equal to its previous self. Wrap it in `useMemo`, or hoist it out of the component altogether. An empty `[]` would stop the loop too, but at the cost of a stale closure. In development, StrictMode mounts everything twice on purpose.
- |
  Pat brisket dry. Trim fat cap to ¼ inch and rub all over with equal parts kosher salt and 16-mesh pepper. Smoke at 250°F until bark sets, 6 to 8 hours. Wrap in butcher paper; return to smoker. Pull at 203°F or when probe slides in without resistance. Rest at least 1 hour before slicing against grain.
- |
  According to Passage 2, fasting glucose of 100–125 mg/dL indicates prediabetes. Two readings of 126 or above confirm diabetes (Passage 3). Neither passage says how long before the draw you should stop eating, although eight hours is usual. A1C, by contrast, requires no fasting. Hemolysis, recent transfusion, and iron deficiency can all skew it [5].
- |
  Go to Settings > System > Storage > Temporary files and tick Windows Update Clean-up. That alone often frees 5–10 GB. Windows.old, if present, can go too, provided you don't plan to roll back to 23H2. Leave WinSxS be. To get rid of hiberfil.sys, run powercfg /h off from an elevated prompt.
- |
  Suppose $\sqrt{2} = p/q$ in lowest terms. Then $p^2 = 2q^2$, whence $p$ is even. Write $p = 2k$. Substituting gives $q^2 = 2k^2$, so $q$ is even as well, contradicting our choice of $p$ and $q$. Hence no such fraction exists.
- |
  Postgres ignores the index because lower(email) is not the expression you indexed. EXPLAIN ANALYZE confirms as much: the planner seq-scans all 4.2M rows. Either create an expression index or switch the column to citext. Build it CONCURRENTLY so that writes aren't blocked. Afterward, the same lookup should take <1 ms, down from ~900.
- |
  **Pruning wisteria**

  Prune twice a year. In July or August, cut the whippy green shoots back to five or six leaves; in February, shorten those same shoots to two or three buds. Wisteria sinensis twines anticlockwise, W. floribunda clockwise. Seed-raised plants can sulk for 20 years before flowering, so buy a grafted one. Go easy on nitrogen.
- |
  A 3 kW immersion heater left on for two hours uses 6 kWh, or about £1.50 at 25p a unit. A heat pump with a COP of 3 does the same job on a third of that. The colder it gets outside, the smaller the advantage becomes. Even at −7 °C, most R290 models manage 2x or better (see Fig. 4). Oversized radiators help; microbore pipework does not.
- |
  In Rust, `String` owns its bytes and `&str` merely borrows them. Assigning `s` to `t` moves it, after which `s` is unusable. `.clone()` sidesteps the problem but allocates. The `'a` in the signature says only that the result lives no longer than the input does. When in doubt, take `&str` and return `String`.
- |
  Warfarin interacts with more drugs than almost any other anticoagulant. Fluconazole, metronidazole and amiodarone all inhibit CYP2C9 and push the INR up; rifampicin drags it down. It is essential that the patient be retested within 3–5 days of any such change. Apixaban needs no routine monitoring. It is not, however, suitable for people with mechanical valves.
- |
  ## What you'll need

  - Two 8-ft 2x4s, pressure-treated
  - One sheet of ¾" exterior plywood, ripped in half lengthwise
  - #8 x 2½" deck screws (approx. 40)
  - Speed square, chalk line, and clamps
  - A helper, ideally

  Predrill near the ends, or the boards will split. Check for square by measuring both diagonals, which should match to within ±1/8 in.
- |
  The sample mean was 48.3 ± 2.1 ms (n = 40). A $p$-value of 0.03 does not mean that $H_0$ has a 3% chance of being true. It means that data this extreme would turn up 3% of the time if it were. Quadrupling $n$ only halves the standard error. Report the $95\%$ interval alongside Cohen's $d$, and let readers judge.
- |
  CrashLoopBackOff is a symptom, not a cause. Start with kubectl describe pod and read the Last State block. Exit code 137 usually means the container was OOMKilled, in which case raising resources.limits.memory from 256Mi to 512Mi may be all it takes. A liveness probe that fires before the JVM has warmed up looks much the same. Add a startupProbe to rule that out.
- |
  Cream butter and caster sugar until pale. Beat in eggs one at a time, adding a spoonful of flour if mixture curdles. Fold in remainder. Divide between two lined 20 cm tins and bake at 180C/160C fan/gas 4 for 22–25 mins. Turn out, cool, then sandwich with jam. Keeps for 3 days in an airtight tin.
- |
  Maxing out a 401(k) lowers this year's taxable income, whereas a Roth IRA shelters tomorrow's withdrawals. Which wins depends on whether your bracket will be higher in retirement than it is now. Take the employer match first. An expense ratio of 0.75% vs. 0.04% sounds trivial, yet over 30 years it eats nearly a fifth of the final balance. Rebalance annually, if that.
- |
  The ESP32-C3 runs at 3.3 V, and its GPIOs are not 5 V tolerant. Put a divider (say, 1 kΩ over 2 kΩ) on the HC-SR04's echo line. SDA and SCL each want a 4.7k pull-up. If the board browns out whenever Wi-Fi kicks in, solder a 470 µF cap across the rails. Deep sleep draws ca. 5 µA, not counting the regulator.
- |
  An $n \times n$ matrix $A$ is diagonalisable iff it has $n$ linearly independent eigenvectors. Distinct eigenvalues suffice but are not necessary, as $I$ shows. Once $A = PDP^{-1}$, powers come cheap: $A^k = PD^kP^{-1}$. Real symmetric matrices do better still, since $P$ can be taken to be orthogonal. Shears are the standard counterexample.
- |
  Python 3.12 removed distutils, which numpy 1.21 still imports at build time. Upgrading to 1.26 fixes it. Can't upgrade? Pin the interpreter to 3.10 in .python-version and recreate the venv. Whichever you choose, call `python -m pip` rather than bare `pip`, lest the package land in the wrong site-packages.
- |
  To find the limiting reagent, convert both masses to moles. Here 5.4 g of Al is 0.20 mol, and 14.2 g of Cl2 is also 0.20 mol. The equation calls for 3 mol of chlorine per 2 of aluminum, so chlorine runs out first. At most 17.8 g of AlCl3 can form. You isolated 15.1 g, for a yield of ~85%.
- |
  ### Changes in v2.8.1

  - Fixes a race in flush_queue() that could drop the last batch
  - Adds `--dry-run` to `sync` and `prune`
  - No longer follows symlinks by default
  - Roughly 3x faster cold starts on arm64
  - Deprecated: `timeout_ms` (use `timeout` instead)
  - Requires glibc 2.28 or later
- |
  Blueberries want a pH of 4.5–5.5. Above that, iron locks up and the leaves yellow between the veins. Elemental sulfur acidifies soil slowly, so work in 1–2 lb per 100 sq ft the fall before you plant. 'Duke' ripens early, 'Bluecrop' midseason, and 'Elliott' last of all. Net them, or the birds will have every one.
- |
  Light leaving glass for air bends away from the normal. Beyond the critical angle, given by \(\sin\theta_c = 1/n\), none escapes at all. For \(n = 1.5\), that works out at about 42°. Optical fibres exploit this by surrounding the core with cladding whose index is ever so slightly lower. Losses bottom out near 1550 nm, at ca. 0.2 dB/km [3].
- |
  `chmod 600` makes the key readable by you and no one else. sshd also insists that ~/.ssh not be group-writable, and it fails silently when it is. Run `ssh -vvv` to see which identities get offered. OpenSSH 8.8 disabled SHA-1 RSA signatures, hence the trouble with older routers. Ed25519 keys are unaffected.
- |
  Plantar fasciitis hurts most with the first steps of the morning. Calf stretches, held for 30 s and repeated 3x daily, help more than most insoles do. NSAIDs (e.g., naproxen) dull the pain but don't shorten its course. Heel spurs seen on X-ray are usually incidental. Some 80–90% of cases resolve within a year, treated or not (Passage 1).
- |
  Stringing in PETG usually points to damp filament. Dry the spool at 65 °C for 6 h before touching any settings. Next, drop the nozzle temperature in 5° steps. The Ender 3 V2, being a Bowden machine, needs 5–6 mm of retraction; the MK4 gets by on 0.8. In Cura, Travel → Combing Mode hides whatever wisps remain.
- |
  Quicksort averages $O(n \log n)$ but degrades to $O(n^2)$ on unlucky pivots. Heapsort never does, yet it thrashes the cache. Introsort, which `std::sort` typically uses, starts as the one and falls back on the other. Neither is stable. If ties must keep their order, `std::stable_sort` is what you want.
