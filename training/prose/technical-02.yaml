# Written by a model. Every text is meant to be grammatical.
- |
  `is` tests identity, while `==` tests equality. CPython happens to cache the integers from -5 to 256, which is why `a is b` holds for small values and then mysteriously stops holding. Don't rely on it. Reserve `is` for `None` and for sentinels of your own making. Linters flag the rest as F632.
- |
  Set \(u = \ln x\) and \(dv = x\,dx\). Then \(du = dx/x\) and \(v = x^2/2\). Integrating by parts leaves \(\int x/2\,dx\), which is elementary. Don't forget the \(+C\). As a check, differentiate the result and watch the two \(x/2\) terms cancel.
- |
  Levothyroxine is best taken on an empty stomach, 30–60 minutes before breakfast. Calcium carbonate, ferrous sulfate, and sucralfate all bind it, so space them four hours apart. TSH lags behind any change in dose by six to eight weeks. Testing sooner tells you little. High-dose biotin, found in many hair and nail supplements, interferes with the assay itself [7].
- |
  ## Hanging a door

  1. Offer door up to frame and mark any high spots.
  2. Plane to leave 2–3 mm at top and sides, working in from each end.
  3. Mark hinge positions 150 mm from top and 225 mm from bottom.
  4. Score round each leaf; chisel out waste.
  5. Fix with one screw per hinge and test swing.
  6. If door binds, pack hinge with card.
  7. Drive remaining screws home.
- |
  The Ryzen 7 7800X3D owes its lead in games to 96 MB of L3. For Blender or code compilation, a 7900X beats it handily. Both drop into any B650 board, though older stock may need its BIOS flashed first. DDR5-6000 CL30 is the sweet spot. Populate slots A2 and B2, enable EXPO, and expect the first boot to take a minute or two while the memory trains.
- |
  EBITDA flatters capital-heavy businesses. Free cash flow, i.e., operating cash flow less capex, is harder to dress up. At 14x forward earnings and 3.8x net debt/EBITDA, the shares look cheap only if margins hold. Management guided to FY26 revenue of $2.1–2.3bn, up ~7% YoY at the midpoint (Passage 4). Whether that includes the acquisition is not stated.
- |
  Feed starter night before. In morning, mix 500 g bread flour with 360 g water; cover and let stand 45 minutes. Pinch in levain and salt. Stretch and fold every half hour for 2 hours, then leave until risen by half. Shape, place seam side up in floured banneton, and refrigerate overnight. Score and bake in preheated Dutch oven at 475°F, 20 minutes lid on and 20 off.
- |
  Entropy never decreases in an isolated system. No engine running between $T_h$ and $T_c$ can therefore beat $1 - T_c/T_h$, however cleverly it is built. Steam at 840 K exhausting to a river at 290 K gives a ceiling of 65%. Real plants manage forty-odd. The rest warms the river.
- |
  Box blight (Calonectria pseudonaviculata) and box tree moth are often mistaken for each other. The fungus leaves black streaks on the stems; the caterpillar, webbing and pale green pellets. Clip only in dry weather, and disinfect the shears between plants. Bin the clippings rather than compost them. Where both strike year after year, Ilex crenata or Euonymus 'Jean Hugues' makes a passable stand-in.
- |
  Docker caches each layer until something above it changes. Because `COPY . .` precedes `RUN pip install`, every edit to app.py reinstalls the lot. Copy requirements.txt first instead. A .dockerignore listing .git and data/ will shrink the build context from 1.4 GB to a few MB. Switching to python:3.12-slim saves another ~850 MB.
- |
  **Red flags that warrant same-day assessment:**

  - Sudden, severe headache peaking within a minute
  - Fever ≥38 °C with a stiff neck or non-blanching rash
  - New weakness, slurred speech or double vision
  - Worse on coughing, straining or lying flat
  - Jaw claudication in anyone over 50

  Note: This list is not exhaustive. If in doubt, ring 111.
- |
  A buffer resists changes in pH best when $\mathrm{pH} \approx \mathrm{p}K_a$. Acetate thus covers roughly 3.8–5.8, and Tris 7–9. Tris drifts with temperature, by about −0.03 units per °C, so adjust it at the temperature at which you will use it. Phosphate precipitates calcium. HEPES does neither to any great degree but costs several times as much.
- |
  VLOOKUP looks only rightward; XLOOKUP looks either way. The #N/A in D7 most likely comes from a trailing space, which TRIM will remove. Numbers stored as text are the other usual suspect. Select the column, choose Data > Text to Columns, and click Finish without changing anything. Excel 2019 lacks XLOOKUP, so use INDEX/MATCH there.
- |
  By Bayes' theorem, $P(D \mid +)$ depends as much on the prevalence as on the test. Take a disease that 1 in 1,000 people have and a test that is 99% sensitive and 95% specific. Of 100,000 people screened, 99 test positive rightly and some 4,995 wrongly. Fewer than 2% of positives are real. Hence the retest.
- |
  Use 12 AWG on a 20 A circuit and 14 AWG on a 15 A one, never the reverse. Black goes to brass, white to silver, and bare to green. On a GFCI, the incoming pair lands on LINE; anything wired to LOAD is protected downstream. Backstabbed connections work loose over time, so pigtail them. Kill the breaker first, and verify with a tester that it's really dead.
- |
  ### Nginx returns 502 after a deploy

  Nine times out of ten, the upstream isn't listening where proxy_pass says it is. Check /var/log/nginx/error.log. "Connection refused" means gunicorn is down, while "Permission denied" means www-data can't open the socket. `nginx -t` validates the config, and `systemctl reload nginx` applies it without dropping connections. Slow requests that time out yield a 504 instead.
- |
  Mayonnaise splits when oil goes in faster than the yolk's lecithin can coat it. All is not lost. Put a teaspoon of water in a clean bowl and whisk the broken sauce into it drop by drop. One yolk will hold 200–250 ml of oil, given enough liquid. Extra-virgin olive oil turns bitter in a blender, so use groundnut or rapeseed.
- |
  A satellite in low orbit travels at ~7.8 km/s and laps the planet every 90 minutes or so. Counterintuitively, drag speeds it up. As it sinks, \(r\) shrinks and \(v = \sqrt{GM/r}\) grows. Half of the potential energy lost becomes kinetic, the other half heat (cf. Eq. 12). Below approx. 200 km, reentry is days away.
- |
  Goroutines are cheap, but leaked ones add up. A send on an unbuffered `chan` blocks until someone receives, and if the caller has already returned, no one ever will. Give the channel a capacity of 1, or `select` on `ctx.Done()`. `defer cancel()` belongs right after `WithTimeout`. go vet catches the omission, and -race catches a good deal else.
- |
  Overpaying a 4.6% mortgage is equivalent to earning 4.6% tax-free and risk-free. Most fixes allow 10% a year before early repayment charges bite. On £220,000 over 25 years, an extra £150 a month knocks about four and a half years off the term. Dropping below 75% LTV also unlocks cheaper deals. Clear any card debt first, though, and keep 3–6 months' outgoings to hand.
- |
  Step 1: Scalp the lawn to 1½ in. and bag the clippings.

  Step 2: Core-aerate in two directions.

  Step 3: Broadcast tall fescue at 4–6 lb/1,000 sq. ft.

  Step 4: Topdress with ¼ in. of compost and water lightly twice a day until germination.

  Tip: Skip the pre-emergent, since prodiamine can't tell grass seed from crabgrass.
- |
  Clostridioides difficile flourishes once antibiotics have cleared out its competitors. Clindamycin, fluoroquinolones and third-generation cephalosporins are the worst offenders [2][6]. Its spores shrug off alcohol gel; soap and water remove them. Fidaxomicin cures about as many patients as oral vancomycin does, with fewer relapses (approx. 15% vs 25%). Asymptomatic carriers need not be treated.
- |
  TypeScript's `unknown` is `any` with the safety on. You can assign anything to it but do nothing with it until you narrow it. `typeof`, `instanceof`, and `in` all narrow. `as` doesn't check; it merely asserts. Since 4.9, `satisfies` has let you validate an object's shape without widening its type. Turn on noUncheckedIndexedAccess in tsconfig.json while you're at it.
- |
  The series $\sum 1/n$ diverges even though its terms tend to zero. Group them in blocks of 1, 2, 4, 8 and so on, and each block sums to at least $1/2$. The growth is glacial, roughly $\ln n + \gamma$. For $s > 1$, by contrast, $\sum 1/n^s$ converges. Euler showed that $s = 2$ gives $\pi^2/6$.
- |
  RAID 5 survives one failed disk, RAID 6 two. Neither is a backup. Four 12 TB drives in RAIDZ2 net ~21 TiB, of which you should fill no more than 80%. Avoid SMR models such as the WD40EFAX, whose resilvers can drag on for days. Scrub monthly, and replace any drive whose Reallocated_Sector_Ct keeps climbing.
- |
  ## Quick pickled onions

  *Makes 1 pint. Prep: 10 min.*

  Halve and thinly slice 1 large red onion; pack into jar. Bring ⅔ cup each cider vinegar and water to a boil with 1 Tbsp. sugar and 1½ tsp. salt. Pour over onion, pressing to submerge. Let cool. Cover and chill up to 2 weeks.
- |
  Transition-metal complexes owe their colours to d–d transitions. Strong-field ligands like CN⁻ widen the gap $\Delta_o$, forcing electrons to pair; weak-field ones leave them unpaired. Zn²⁺, its d shell being full, is colourless. Permanganate has no d electrons at all, yet it is intensely purple. Charge transfer, not crystal-field splitting, accounts for that (Fig. 3b).
- |
  A P0171 means bank 1 is running lean. On a 2012 Civic with 140k miles, suspect a vacuum leak or a dirty MAF before you blame the O2 sensor. Watch the long-term fuel trim. If it reads +15% at idle but settles at 2,500 rpm, unmetered air is getting in somewhere. A smoke test will show you where.
- |
  `LEFT JOIN` keeps every customer, matched or not. Filtering on `o.status` in the `WHERE` clause then throws the unmatched ones away again, because `NULL = 'paid'` is never true. Move the condition into `ON`. Likewise, `COUNT(*)` counts rows whereas `COUNT(o.id)` skips nulls. Only the latter gives you the zeros you were after.
- |
  Tile only over a floor that doesn't flex. Back-butter anything larger than 300 × 600 mm, and comb the adhesive in straight lines so that the air has somewhere to go. Allow 10–15% extra for cuts and breakages. Wait 24 hrs before grouting. Where floor meets wall, use silicone, as grout there will crack.
- |
  Key properties of the Poisson distribution:

  - Models counts of independent events in a fixed interval
  - Mean and variance both equal to $\lambda$
  - Approximates the binomial when $n$ is large and $p$ small
  - Closed under addition
  - A poor fit for overdispersed data (try the negative binomial)
- |
  Serum potassium above 6.5 mmol/L is an emergency. Peaked T waves come first, followed by a widening QRS. Calcium gluconate stabilizes the myocardium within minutes but lowers potassium not at all; insulin, given with dextrose, shifts it into cells. Only diuresis, binders (e.g., patiromer), or dialysis will actually remove it. A hemolyzed sample can mimic the lab result, so repeat any value that doesn't fit.
- |
  At f/2.8 and 1/250 s, the A7 IV needs about ISO 3200 in a typical gym. Stopping down to f/4 costs a stop. The 70–200 reaches far enough from the sidelines, but an 85mm f/1.8 gathers ~2.4x the light for a quarter of the price. Shoot raw. Under LED lighting, turn on the anti-flicker setting, or alternate frames may come out darker.
- |
  A call gives you the right, but not the obligation, to buy at the strike. Delta measures how far the premium moves per $1 move in the stock, and theta how much it bleeds per day. Implied volatility collapses after earnings. You can thus be right about direction and still lose money. Writing naked calls exposes you to losses that are, in principle, unlimited.
- |
  CMake can be skipped here, as the Makefile already builds libfoo.a. The "undefined reference" arises because ld reads its arguments left to right and discards whatever nothing has yet asked for. Put -lfoo after main.o. If the library is C and the caller C++, wrap the header in `extern "C"` as well. nm -C lists the symbols each object defines.
- |
  Hot compost needs a C:N ratio of about 30:1 and a heap at least 1 m³ in size. Layer browns with greens, wetting each as you go. It should feel like a wrung-out sponge. Within days the core will reach 55–65 °C, hot enough to kill most weed seeds. Smells of ammonia? Fork in more cardboard.
- |
  In an RC circuit, \(\tau = RC\) sets the pace. After one \(\tau\) the capacitor is 63% charged, and after five, as good as full. A 10 kΩ resistor feeding 100 nF gives 1 ms, or a cutoff of ≈159 Hz. Above \(f_c\), the output rolls off at 20 dB/decade. Swap \(R\) and \(C\), and you have a high-pass filter.
- |
  If the loss goes to NaN within a few hundred steps, lower the learning rate from 3e-4 to 1e-4 and clip gradients at 1.0. fp16 overflows at 65,504; bf16 has far more headroom. An A100 supports both, a T4 only the former. Make sure, too, that `optimizer.zero_grad()` actually gets called. `model.eval()` disables dropout but not autograd, for which you need `torch.no_grad()`.
