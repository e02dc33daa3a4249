# Written by a model. Every text is meant to be grammatical.
- |
  What `terraform plan` shows is the difference between your configuration and the real world, not between two commits. Renaming aws_s3_bucket.logs therefore reads as one destroy plus one create, which is almost certainly not what you meant. A `moved` block, available since 1.1, tells it otherwise. Never hand-edit terraform.tfstate. For anything you cannot afford to lose, `prevent_destroy = true` is cheap insurance.
- |
  We proceed by induction on $n$. The case $n = 1$ is trivial. Assume the claim holds for some $k \ge 1$, and consider a tree on $k + 1$ vertices. It has a leaf, say $v$, whose removal leaves a tree on $k$ vertices and hence, by hypothesis, with $k - 1$ edges. Putting $v$ back restores exactly one edge. This completes the proof.
- |
  Semaglutide is started at 0.25 mg once weekly and titrated every four weeks, as tolerated, to a maximum of 2.4 mg. In STEP 1, participants lost a mean of 14.9% of their body weight, versus 2.4% on placebo [3]. Nausea was common but mostly transient. Those who stopped regained about two-thirds of what they had lost within a year [4]. A personal or family history of medullary thyroid carcinoma contraindicates it, as does MEN 2.
- |
  ## Risotto alla milanese

  Steep saffron in a ladleful of hot stock. Sweat shallot in butter without colouring, 5 mins. Tip in 320g carnaroli and toast until edges turn translucent. Deglaze with wine. Add stock a little at a time, stirring often, until rice is just al dente. Off heat, beat in cold butter and Parmesan. Cover, rest 2 mins and serve at once on warmed plates.
- |
  The Pi 5 wants 5 V at 5 A, a combination few phone chargers offer. Given only 3 A, it boots but caps the USB ports at 600 mA, too little for most spinning disks. vcgencmd get_throttled reports whether undervoltage has occurred since power-on. 0x0 is good news. An NVMe HAT lifts sequential reads from ~90 MB/s to ~450, or nearly double that with dtparam=pciex1_gen=3 in config.txt.
- |
  Wash sales trip up many first-time loss harvesters. Buy a substantially identical security within 30 days before or after the sale, and the IRS disallows the loss, adding it to your basis instead. Reinvested dividends count. So do purchases in a spouse's account. Net losses offset up to $3,000 of ordinary income a year, and whatever is left carries forward indefinitely (see Pub. 550).
- |
  Squash that shrivel at the blossom end while still finger-sized were probably never pollinated. Cucurbita pepo bears male flowers first, often for a week or two before any females show. To hand-pollinate, pick a male at dawn, strip off its petals, and dab the anther onto the stigma. One male does two or three females. If instead the whole vine wilts by noon, slit the stem near its base and look for borers.
- |
  Because \(\nabla \cdot \mathbf{B} = 0\), magnetic field lines have neither beginning nor end. \(\mathbf{B}\) can accordingly be written as the curl of some \(\mathbf{A}\). Adding \(\nabla\chi\) to \(\mathbf{A}\) changes nothing measurable, a freedom known as gauge invariance. Which gauge you pick is a matter of convenience. Coulomb's suits magnetostatics; Lorenz's, radiation.
- |
  ### Before you open a pull request

  - Rebased on the latest develop
  - `make lint` and `make test` both green
  - New flags documented in docs/cli.md
  - No stray console.log calls or commented-out code
  - Touches fewer than ~400 lines, or explains why not
  - Screenshots attached for any UI change
- |
  Condensation forms wherever a surface falls below the dew point, which at 20 °C and 60% RH is about 12 °C. Uninsulated lintels and the corners behind wardrobes get there first. A trickle vent helps a little, a humidistat-controlled extractor rated at 15 l/s a lot. Wash the mould off before repainting. What estate agents call rising damp is, as often as not, merely this.
- |
  `await` inside `forEach` doesn't do what it appears to. `forEach` discards the promises its callback returns, so "done" is logged before a single upload has finished. For sequential work, a plain `for...of` is clearest. For parallel work, `map` the items to promises and hand those to `Promise.all`. Bear in mind that `all` rejects as soon as any one of them does; `allSettled` waits the rest out.
- |
  Grignard reagents tolerate no water whatsoever. Flame-dry the flask, let it cool under argon, and cover the magnesium turnings with anhydrous THF. A crystal of iodine usually coaxes a sluggish batch into life. Once it has initiated, add the remaining bromobenzene dropwise (ca. 1 mL/min) so as to maintain a gentle reflux. Quench with sat. aq. NH4Cl, extract with EtOAc (3 × 20 mL), dry over MgSO4 and concentrate in vacuo.
- |
  The passages disagree on range. Passage 1 credits the Ioniq 5 with an EPA-est. 303 miles, whereas the reviewer in Passage 4 got 245 at a steady 75 mph. Both can be right, since drag rises with the square of speed. On a 350 kW charger, 10–80% takes about 18 minutes (Passage 2). None of the four says how the car fares below freezing.
- |
  Step 1: Write the equation as $ax^2 + bx + c = 0$. Here $a = 2$, $b = -7$, and $c = 3$.

  Step 2: Compute the discriminant. Since $49 - 24 = 25 > 0$, there are two real roots.

  Step 3: Apply the formula, which gives $x = (7 \pm 5)/4$.

  Step 4: Check. Both $3$ and $\tfrac{1}{2}$ satisfy the original equation.
- |
  Ferritin under 30 ng/mL all but confirms iron deficiency, though a normal value doesn't exclude it, ferritin being an acute-phase reactant. Alternate-day dosing is absorbed at least as well as daily, because each tablet raises hepcidin for about 24 h [8, 9]. Tea and coffee hinder uptake. Haemoglobin should rise by ~2 g/dL within a month. Carry on for three months after it normalises so that stores refill.
- |
  cron runs your script with almost no environment, which is why what works in your shell fails at 3 a.m. PATH is typically just /usr/bin:/bin, and .bashrc never gets sourced. Spell out every path. An unescaped % ends the command early, so `date +%F` needs a backslash. Appending `>> /tmp/job.log 2>&1` will at least tell you what went wrong.
- |
  Chocolate snaps only if its cocoa butter has set in form V. Melt two-thirds to 115°F, then stir in the rest, finely chopped, until the whole has cooled to 88–90°F. Milk and white want it 2–4 degrees cooler. A smear on parchment should set glossy within five minutes. Streaky? Rewarm and reseed. One drop of water will seize the batch, so keep the bowl clear of steam.
- |
  Wi-Fi 6E adds the 6 GHz band, which is fast, empty and hopeless through brick. 2.4 GHz reaches furthest but has only three channels (viz. 1, 6 and 11) that don't overlap. A mesh node that backhauls wirelessly on a shared radio roughly halves your throughput. Run Cat6 if you possibly can. It carries 10 Gb/s for up to 55 m, and 6A the full 100.
- |
  NPV discounts each cash flow by $(1 + r)^t$ and sums the results. IRR is whichever $r$ makes that sum zero. The two usually agree, but when they rank projects differently, trust NPV. Cash flows that change sign more than once can have several IRRs or none. At a 9% WACC, Project B clears the hurdle by an est. €1.3m, and Project A barely at all.
- |
  **Monstera deliciosa at a glance**

  - Light: bright but indirect
  - Water: when the top 2 in. feel dry
  - Prefers 65–85°F and >50% humidity
  - Climbs readily if given a moss pole
  - Toxic to cats and dogs (calcium oxalate)
  - Repot every other spring, one size up
  - Prone to thrips, especially on new growth
- |
  Java's `HashMap` finds the bucket with `hashCode` and the entry with `equals`. Override one without the other, and keys you have just put in will seem to vanish. Mutating a key after insertion has the same effect. Records, final since JDK 16, generate both methods for you. As for the ConcurrentModificationException, `removeIf` avoids it.
- |
  Sand with the grain, working up through 80, 120 and 180 grit. Don't skip grits. Pine and cherry blotch, so seal them first with a 1-lb cut of dewaxed shellac. Wipe on three thin coats of poly, scuffing with 320 between them and allowing each to dry overnight. Note: Rags soaked in linseed oil can self-ignite; lay them flat outdoors until stiff.
- |
  Carbon-14 has a half-life of 5,730 ± 40 years. A sample retaining 1/8 of its original activity has been through three half-lives and is thus ca. 17,200 years old. Beyond 50,000 or so, too little remains to measure. Raw dates must be calibrated against tree rings, atmospheric levels having varied over time (Fig. 2). Shellfish, and people who ate a lot of them, date several centuries too old.
- |
  On macOS 14, open System Settings → Privacy & Security → Full Disk Access and toggle Terminal on. Quit and relaunch it. Homebrew lives in /opt/homebrew on Apple silicon but in /usr/local on Intel, so a .zshrc migrated from an older Mac may well point at the wrong one. `which -a python3` lists every candidate in the order in which zsh tries them. brew doctor will grumble about the leftovers.
- |
  For every $\varepsilon > 0$, we must exhibit a $\delta$ such that $|x - 2| < \delta$ forces $|x^2 - 4| < \varepsilon$. Factor the latter as $|x - 2|\,|x + 2|$. The first factor we control directly; the second we bound by insisting that $\delta$ be at most 1. Then $|x + 2| < 5$. Taking $\delta = \min(1, \varepsilon/5)$ does the trick.
- |
  Ixodes scapularis generally has to feed for 36 hours or more before it transmits Borrelia burgdorferi. Grasp the tick close to the skin with fine tweezers and pull straight up. Don't twist, burn, or smother it. Erythema migrans appears 3–30 days later in ~70% of infections and needn't look like a bull's-eye. Serology drawn that early is often negative, so clinicians treat on sight, usually with doxycycline.
- |
  1. Pat scallops very dry; remove side muscle.
  2. Heat oil in 12-inch skillet until just smoking.
  3. Sear without moving until deeply browned, 1½ to 2 minutes.
  4. Flip, add butter, and baste 1 minute more.
  5. Transfer to plate and tent loosely with foil.
  6. Wipe out pan and repeat with remaining scallops.
  7. Spoon sauce over. Garnish with chives, if desired.
- |
  A 4.2 kWp array facing due south in Leeds yields approx. 3,600 kWh a year, some three-quarters of it between April and September. East–west splits give up 15–20% but spread the output more usefully across the day. One shaded panel drags down its whole string unless optimisers are fitted. Without a battery, expect to self-consume about a third. Payback runs to 9–12 years, inverter replacement included.
- |
  In CSS, `z-index` competes only within a stacking context. Your modal's 9999 loses to the header's 10 because an ancestor with `transform` set has quietly started a context of its own. `opacity` below 1 does likewise, as does `filter`. Portal the modal to `body`, or use a native `<dialog>`, which `showModal()` promotes to the top layer. No amount of `!important` will help.
- |
  Raising the pressure shifts $\mathrm{N_2 + 3H_2 \rightleftharpoons 2NH_3}$ to the right, four moles of gas becoming two. Raising the temperature shifts it left, since $\Delta H < 0$. Why, then, do plants run at 450 °C? Because any cooler, the reaction would crawl. The iron catalyst hastens equilibrium without moving it, and although only ~15% converts per pass, the unreacted gas is recycled.
- |
  ## pandas: SettingWithCopyWarning

  `df[df.age > 30]["score"] = 0` assigns to a temporary that is thrown away at once. `df.loc[mask, "score"] = 0` is the form that sticks. If you meant to work on a subset, say so with an explicit `.copy()`. pandas 2.x lets you opt in to copy-on-write, under which chained assignment never works and the ambiguity disappears. Also, read_csv parses ZIP codes as int64 unless told not to.
- |
  Shimano's 11-speed chains are due for replacement at 0.5% elongation. Leave one until 0.75, and the cassette goes with it. If shifts to larger sprockets hesitate, turn the barrel adjuster out a quarter turn at a time. Still skipping? The hanger is probably bent. Torque stem bolts to 5 N·m, crosswise, and use carbon paste rather than grease on the bars.
- |
  The trial randomised 4,744 patients 1:1 and followed them for a median of 18 months. The primary endpoint occurred in 16.3% vs. 21.2% (HR 0.74; 95% CI, 0.65–0.85), for an NNT of 21 [1]. Benefit was consistent across prespecified subgroups, diabetic or not. As McMurray et al. note, few participants were very elderly. Whether the findings extend to them remains to be seen.
- |
  Chit seed potatoes in a cool, bright room from late January. Plant first earlies 12 cm deep and 30 cm apart once the soil has reached 7 °C, and earth up whenever the haulm stands a hand high. 'Charlotte' boils beautifully; 'Maris Piper' roasts. Phytophthora infestans thrives in warm, muggy spells, so at the first brown blotch cut the tops to the ground. Lift a fortnight later.
- |
  A TTL of 3600 lets resolvers serve the old A record for up to an hour. Lower it to 300 the day before you migrate, not the day of. `dig +trace` bypasses caches and shows what the authoritative servers really say. A CNAME can't sit at the apex, though many providers fake one under the name ALIAS or ANAME. MX records must point to hostnames, not IPs.
- |
  Momentum is conserved in every collision, kinetic energy only in elastic ones. A 2 kg cart moving at 3 m/s that latches onto a stationary 4 kg one carries on at 1 m/s. Of the original 9 J, just 3 survive. In general, the fraction lost is \(m_2/(m_1 + m_2)\). When \(m_2 \gg m_1\), as with putty thrown at a wall, virtually all of it goes.
- |
  Invoices on net-60 terms tie up cash that payroll needs now. Offering 2/10 net 30 speeds collection but costs the equivalent of ~37% APR. Factoring advances 80–90% of face value, less a fee. DSO rose from 41 days in Q1 to 58 in Q3, with two customers accounting for most of the slippage (Table 2). Chase those two first.
- |
  `.*` is greedy and swallows as much as it can; `.*?` takes as little. Neither crosses a newline unless re.DOTALL is set. `^` and `$` anchor the pattern, and `\b` keeps "cat" from matching inside "concatenate". Nested quantifiers like `(a+)+` can backtrack for ages on input that almost matches. For HTML, use a parser.
- |
  Water hammer is the bang you hear when a solenoid valve snaps shut on moving water. Check the static pressure at a hose bib first. Anything over 80 psi calls for a PRV, set to 50–60. Then screw a pair of ¾-in. arrestors onto the washer's supply valves, hot and cold alike. PEX, being flexible, hammers less than copper does, but it still needs supporting every 32 inches.
- |
  Gradient descent nudges $\theta$ against $\nabla L$ by a step proportional to $\eta$. Too small an $\eta$ wastes time, and too large a one diverges. An $\ell_2$ penalty shrinks every weight a little, whereas $\ell_1$ drives some exactly to zero. Choose $\lambda$ by $k$-fold cross-validation, $k = 5$ being customary. Standardize the features beforehand, fitting the scaler on the training folds only.
