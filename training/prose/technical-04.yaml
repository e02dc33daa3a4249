# Written by a model. Every text is meant to be grammatical.
- |
  `malloc` hands back uninitialised memory, `calloc` zeroes it, and `realloc` may move it. Whatever you allocate you must `free` exactly once. The segfault on line 42 comes from `strcpy` writing six bytes into a buffer sized for five, the terminating `\0` having been forgotten. Valgrind would have caught it. So would compiling with -fsanitize=address, at a ~2x slowdown rather than 20x.
- |
  That $G$ is abelian follows from $g^2 = e$ alone. Every element is its own inverse, so $ab = (ab)^{-1} = b^{-1}a^{-1} = ba$. The converse fails, as $\mathbb{Z}_3$ demonstrates. If moreover $G$ is finite, Cauchy's theorem implies that $|G|$ is a power of 2. Can you see why no odd prime divides it?
- |
  Salbutamol relieves; beclometasone prevents. Needing the blue inhaler more than twice a week suggests that your asthma is not as well controlled as it could be. A spacer roughly doubles the dose reaching the lungs. Rinse and spit afterwards to ward off thrush. Many adults are now switched to budesonide/formoterol, which does both jobs in one device (GINA, 2023).
- |
  ### Stir-fried gai lan with beef

  - 8 oz. flank steak, thinly sliced across the grain
  - ¼ tsp. baking soda
  - 1 bunch gai lan, stems halved if thick
  - 2 Tbsp. oyster sauce, plus more for drizzling

  Toss beef with baking soda; let sit 15 minutes. Blanch greens and drain well. Get wok ripping hot, swirl in oil, and sear beef in single layer. Return greens to wok, add sauce, and toss to coat.
- |
  The 990 Pro reads at up to 7,450 MB/s, but only in a PCIe 4.0 x4 slot. Your second M.2 socket runs at 3.0 x2, which explains the ~1,600 you measured. Swap the drives around. As for the "missing" space, 2 TB is 1.82 TiB, and Windows reports the latter while labeling it the former. Nothing is wrong.
- |
  Drawing 4% in the first year and uprating it with inflation thereafter survived every 30-year period in Bengen's US data [2]. UK figures are less kind, at 3–3.5%. The danger lies in the order of returns: a crash in year two does damage that one in year twenty does not. Annuitising part of the pot puts a floor under your income. At 65, £100k buys approx. £7,000 a year level, or £4,800 index-linked.
- |
  To replace a sash cord:

  1. Score paint along staff beads and lever them off.
  2. Swing lower sash clear; cut old cords, lowering weights gently.
  3. Open pockets and retrieve weights.
  4. Feed new cord over pulley, tie off and trim.
  5. Nail free end into groove, keeping top nail well below pulley height.

  Note: Renew both cords even if only one has gone. Pre-1960 paint may contain lead.
- |
  Squeezing \(\Delta x\) inevitably inflates \(\Delta p\), their product being bounded below by \(\hbar/2\). This is no failing of our instruments. A narrow \(\psi\) simply has a broad Fourier transform, just as a brief click has no definite pitch. Confine an electron to ~0.1 nm, and its kinetic energy comes to a few eV. That is why atoms are the size they are.
- |
  Hydrangea macrophylla blooms on old wood, H. paniculata on new. Cut the former back in March and you forfeit the summer's flowers. Color depends on aluminum, which roots can take up only in acid soil: below pH 5.5 you get blue, above 6.5 pink, and in between a muddy mauve. Whites stay white regardless. In zones 4–5, 'Limelight' is the safer bet.
- |
  Kafka guarantees order within a partition, not across a topic. Keying by customer_id therefore keeps each customer's events in sequence. A consumer that takes longer than max.poll.interval.ms to process a batch is presumed dead, whereupon the group rebalances and someone else reprocesses its messages. Make handlers idempotent. With acks=all and min.insync.replicas=2, losing one broker of three loses no data.
- |
  Rinse the burette with titrant, not water. Read the meniscus at eye level to ±0.05 cm³, and repeat until two titres agree within 0.10. Phenolphthalein suits a weak acid titrated with a strong base, since equivalence falls at around pH 8.7. Methyl orange would turn far too early. Your mean of 23.45 cm³ corresponds to 0.0938 mol dm⁻³ (3 s.f.).
- |
  **Pros**

  - Runs 14+ hours on a charge
  - Bright 2.8K OLED panel (approx. 500 nits)
  - Weighs just 1.2 kg

  **Cons**

  - RAM soldered, and capped at 32 GB
  - Throttles after ~10 min of sustained load
  - Only two ports, both on the left
- |
  `set -e` aborts on the first failing command, except when it doesn't. Failures inside an `if`, to the left of `&&`, or midway through a pipeline all slip past. `pipefail` plugs the last of these holes. Quote `"$file"` everywhere, or a name with a space in it becomes two arguments. shellcheck knows all this and more, so run it.
- |
  Gout flares when monosodium urate crystallizes in a joint, classically that of the big toe. Colchicine works best if begun within 12–24 hours. Allopurinol prevents attacks rather than treats them, and starting it can, perversely, provoke one. Aim for a serum urate of <6 mg/dL. Carriers of HLA-B*58:01 risk severe skin reactions and are usually offered febuxostat instead [11].
- |
  There are $\binom{52}{5}$ possible hands, or about 2.6 million. To count full houses, choose the rank of the triple in $13$ ways and its suits in $4$, then the rank of the pair in $12$ and its suits in $6$. Multiplying gives 3,744. The odds are thus ~1 in 694. Order matters between the two ranks, kings over fives not being fives over kings.
- |
  Espresso that gushes through in 15 s and tastes sour is under-extracted. Grind finer. Start from 18 g in and 36 g out in 25–30 s, and change only one thing at a time. Light roasts take well to hotter water (94–96 °C) and longer ratios, e.g. 1:2.5. If the puck channels whatever you do, stir the grounds with a fine needle before tamping.
- |
  In Android Studio, choose File > Invalidate Caches, then Build > Rebuild Project. If "Unsupported class file major version 65" comes back, Gradle 7.6 is being run on JDK 21, which it predates. Bump distributionUrl in gradle-wrapper.properties to 8.5 or later. Alternatively, point JAVA_HOME at 17. Either works, but only the first will keep working.
- |
  A 10 × 12 ft slab poured 4 in. thick takes 40 cu. ft. of concrete, i.e., just under 1½ yards. That's 67 eighty-pound bags, so order ready-mix. Pitch the forms ⅛" per foot away from the house. Screed, bull-float, and then wait for the bleed water to disappear before edging. Concrete cures rather than dries; keep it damp for a week.
- |
  A 401 says that the server doesn't know who you are, a 403 that it knows and doesn't care. 429 means slow down. Honour Retry-After if it is sent, and otherwise back off exponentially, with jitter. GETs and PUTs can be retried safely. POSTs cannot, unless each carries an Idempotency-Key that the server deduplicates on.
- |
  ## Damped oscillations

  Everything hinges on the sign of $b^2 - 4mk$. If it is negative, the mass rings, its amplitude decaying as $e^{-bt/2m}$. If positive, the mass creeps home without overshooting. The borderline case, $\zeta = 1$, returns fastest and is what door closers aim for. Car suspensions are deliberately left underdamped, at $\zeta \approx 0.3$ (see Sec. 4.2 and Figs. 7–9).
- |
  Varroa destructor kills more colonies than cold ever does. Do an alcohol wash on ½ cup of nurse bees (ca. 300) monthly from May on, and treat if you count nine mites or more. Formic acid penetrates capped brood but can harm queens above 85°F. Oxalic doesn't, so save it for the broodless weeks of December. Rotate actives to slow resistance.
- |
  Utilization, the share of your limit that you're using, makes up much of a FICO 8 score. Under 30% is fine, under 10% better. Issuers report the statement balance, so paying a few days before the closing date lowers the figure that bureaus see. Carrying a balance helps not one bit. At 24.99% APR, $5,000 left unpaid costs ~$104 a month in interest alone.
- |
  Sterilise jars in a low oven and put two saucers in the freezer. Simmer 1kg damsons with 150ml water until collapsed; skim off stones as they surface. Add sugar and stir until dissolved. Boil hard to 105C, then test: a spoonful on a cold saucer should wrinkle when pushed. If not, give it 2 mins more. Pot while hot, seal and label.
- |
  Swift's `let` declares a constant and `var` a variable, but for a class instance, `let` freezes only the reference. Closures capture `self` strongly by default. If `self` also holds the closure, neither is ever released, and `deinit` never fires. `[weak self]` breaks the cycle. Xcode 15's memory graph marks such leaks with a purple badge.
- |
  The ECG shows an irregularly irregular rhythm at ~130 bpm with no discernible P waves. This is atrial fibrillation. Bisoprolol or diltiazem will slow the rate, though the latter is avoided when LVEF is ≤40%. Her CHA₂DS₂-VASc score of 4 warrants anticoagulation whether or not sinus rhythm is restored (Passages 2 and 5). Aspirin is no substitute.
- |
  Dijkstra's algorithm assumes that no edge has negative weight. With a binary heap it runs in \(O((V + E)\log V)\) time. Bellman–Ford drops the assumption at the price of \(O(VE)\), relaxing every edge \(V - 1\) times over. Should a further pass still improve some \(d[v]\), a negative cycle exists. For unweighted graphs, plain BFS beats both.
- |
  Step 1: Set the multimeter to DC volts and probe the terminals with the engine off. A healthy battery rests at 12.6 V or so.

  Step 2: Have someone crank. A dip below 9.6 V points to a tired battery.

  Step 3: Measure again at idle, headlights on. Anything outside 13.5–14.8 V implicates the alternator.

  Warning: Disconnect negative first and reconnect it last.
- |
  Ibuprofen is sold as a racemate, although only the (S)-enantiomer inhibits COX to any useful extent. The body obligingly converts much of the (R) form. In the ¹H NMR spectrum, the isobutyl methyls appear as a 6H doublet at δ 0.90, and the para-disubstituted ring as two doublets near 7.1 and 7.2. A strong band at ca. 1710 cm⁻¹ betrays the carboxylic acid. Pure samples melt at 75–78 °C.
- |
  What the `--delete` flag does:

  - Removes files from the destination that no longer exist at the source
  - Leaves excluded files alone unless paired with `--delete-excluded`
  - Has no effect without `-r`, `-a` or `-d`
  - Cannot be undone

  Mind the trailing slash, too. To rsync, src/ means the directory's contents and src the directory itself. Preview with -n.
- |
  An 8-inch Dobsonian gathers ~800x as much light as the dark-adapted eye. At f/6, a 25 mm eyepiece gives 48x and a 6 mm, 200x. The atmosphere seldom permits more. M13 resolves into stars, M57 shows as a tiny smoke ring, and M31 overflows the field. Let the mirror cool for half an hour first, and collimate whenever the scope has been moved.
- |
  Regressing $y$ on $x$ is not the same as regressing $x$ on $y$. The two slopes multiply to $r^2$, not to 1. Nor does a high $R^2$ vindicate the model; plot the residuals. If they fan out as $\hat{y}$ grows, the coefficients are still unbiased but their standard errors are not to be trusted. In R, vcovHC from the sandwich package supplies robust ones.
- |
  Brining seasons meat through and helps it hold on to its juices. For a 12–14 lb turkey, figure on 1 tsp Diamond Crystal per pound, or a little over half that of Morton. Rub under skin and refrigerate uncovered 24–48 hr. Do not rinse. Spatchcocked and roasted at 425°F, the bird is done in about 80 minutes, when the breast registers 160°F and the thighs 175°F.
- |
  Redis 7 evicts nothing by default; once maxmemory is reached, writes simply fail. allkeys-lru suits a pure cache. `KEYS *` blocks the server while it walks the entire keyspace, so use `SCAN` in production. Our p99 fell from 180 ms to 12 after that one change. RDB snapshots fork the process, and under heavy writes copy-on-write can briefly double its footprint.
- |
  Whip-and-tongue grafts take best in early spring, just as the rootstock wakes and while the scion still sleeps. Match the cambium on at least one side. M27 keeps an apple to about 1.5 m, M26 to 3 m and MM106 to 4 m or more. 'Bramley's Seedling', a triploid, pollinates nothing and itself needs two partners. Rub out any shoots that sprout below the union.
- |
  Straight-line depreciation spreads cost less salvage evenly over an asset's life. A $48,000 van expected to fetch $8,000 after five years is thus expensed at $8,000 p.a. Debit the expense and credit the contra account. No cash moves, which is why the charge gets added back under operating activities. Land, unlike the buildings on it, is never depreciated.
- |
  In LaTeX, `\label` must follow `\caption`, or `\ref` will pick up the section number instead. Two question marks in the PDF just mean that pdflatex needs running again. latexmk takes care of that, and of biber too. Load hyperref late and cleveref later. `[h]` is a suggestion that floats feel free to ignore; `[htbp]` gives them room to comply.
- |
  Sound intensity falls off as \(1/r^2\), so each doubling of distance sheds 6 dB. Two equally loud sources add only 3. NIOSH recommends that exposure at 85 dBA not exceed eight hours, with the limit halving for every 3 dB above that. A circular saw, at ~100, uses up the day's allowance in 15 minutes. Foam plugs rated NRR 33 deliver perhaps 13 as most people wear them.
- |
  Ammonia should read 0 ppm, nitrite likewise, and nitrate under 40. In a new tank, Nitrosomonas and Nitrospira take 4–6 weeks to establish. Until they have, change 25–50% of the water whenever either of the first two creeps past 0.25. Dechlorinate every drop. Corydoras paleatus shoal, so keep six or more, on sand rather than gravel.
