# Written by a model. Every text is meant to be grammatical.
- |
  Alderman Quistorp seconded the motion. The Varrow T40 folds flat for storage. Each weighs just under 3 kg. Loess erodes quickly once disturbed. The parts she ordered never came. Yes, but only on weekdays. Bleak House opens in fog. Butter the dish generously.
- |
  Lovely ball from Adjei! Brentford have numbers forward here. Tavernor shoots, and it's wide! What a let-off for the visitors. The keeper never moved. Still goalless, with ten to play. Villa are readying a change.
- |
  The drinks trolley squeaks. Staff Sergeant Olubande signs for the keys. Neither fits the lock. Call `flush()` before exiting. We land at 6 a.m. local time. Her Rs sound faintly Scottish. Verdict: worth the detour. The dog bites heal slowly.
- |
  What the Kestrin 220 does well:

  - Boils a litre in three minutes
  - Switches off when lifted
  - Stays cool to the touch
  - Holds 80 °C for half an hour
  - Pours without dribbling
  - Comes apart for descaling
- |
  ask ngozi whether the van's free. thaddeus left his charger again. i think oddny has the spare key. the ferry to vaeroy runs late. either works for me, honestly. wojtek says the soup needs salt. see you both at eight.
- |
  The pintle sits inside the gudgeon. Prof. Hallowitz marks on Sundays. None survived the first frost. "Paper Lanterns" closes the album. Table the rest until March. Sales tax rises hurt small shops. No, not since the merger. Let $k$ be odd.
- |
  Price cuts rarely last. The report details three near misses. Police search fields near the reservoir. Demand peaks around supper time. That sound means trouble. The fast ends at sunset. Our plan calls for patience. Light rain delays play.
- |
  Dr. Abernoth sees patients upstairs. The tank holds 45 L. Ptosis makes the eyelid droop. Everything we planted came up. Zero the scales first. Halbrook Ltd. are hiring again. The second e is silent. Oh, that explains a lot.
- |
  - Managed a payroll of 340 staff
  - Cut month-end close to four days
  - Chaired the benefits review panel
  - Wrote the firm's expenses policy
  - Coached two juniors through their exams
  - Reported directly to Controller Yevtushek
- |
  **Is parking included?** Yes, for overnight guests.

  **Can we bring the dog?** Of course, on a lead.

  **Do the rooms have baths?** Some do, but not all.

  **When is checkout?** At eleven, or noon by arrangement.
- |
  Canon Fairwether preached on Jonah. The Oxlin R2 Max ships without a charger. Tyre pressure should read 34 psi. Middlemarch rewards a second reading. Each of the twins plays oboe. Thin the carrots in May. The arrivals board has frozen. Bad luck, mate.
- |
  The `timeout` argument defaults to `None`. Pipe the output through `jq`. `git stash pop` restores your edits. Both return an iterator. Tests you skip still get collected. Memoize the slow branch. Exit code 2 signals misuse. Caveat: symlinks aren't followed.
- |
  Stomata close during drought. Gov. Pellandine vetoed both bills. The lake lies 1,140 m above sea level. Either will do for a sauce. He got two Bs and a C. Shelve the returns by author. Only if it rains. The man they hired speaks Wolof.
- |
  Before you lock up:

  1. Empty the drip trays.
  2. Date any opened cartons.
  3. Bag the coins by denomination.
  4. Dim the window lights.
  5. Chain the patio chairs together.
  6. Text Marisela the day's total.
- |
  lol, ifeoma already booked it. did szymon ever reply? not yet, as far as i know. the place tuuli likes shuts at nine. mine's the one with the dent. tell eilidh i owe her lunch. no rush, by the way.
- |
  The awards dinner overran. Inspector Dravecky doubts the alibi. A Lumo 9S costs half as much. Gneiss bands under heat and pressure. Top with toasted almonds. See fig. 4 for the wiring. The band are touring Portugal. Sure, why not?
- |
  Edged, and taken at slip! Rajapakse has his third. England are wobbling on 87 for five. That one nipped away late. Superb hands from Whitlow. In comes the wicketkeeper, looking nervous. Tea is twenty minutes away.
- |
  Here $f$ maps reals to reals. The sum telescopes to $1 - 1/n$. Square both sides and simplify. Each has a unique inverse. Thus $\det A$ vanishes. The bound we need follows immediately. Equality holds only when $a = b$. Proof: induct on the height.
- |
  Chef Amankwah salts the aubergines overnight. The dough proves at 26 °C. None of it goes to waste. Brown the shanks in batches. Nixtamalization loosens the hulls. Serves: four, with leftovers. The specials menu changes daily. Delicious, if a little rich.
- |
  Changes in version 3.8:

  - Adds dark mode to the settings screen
  - Fixes a crash on empty playlists
  - No longer asks for location access
  - Drops support for Android 9
  - Renames `sync_all` to `sync`
  - Starts about 400 ms faster
- |
  The old guard resents the change. Ship sails need constant mending. Her will leaves everything to charity. Fruit flies breed in drains. The cook books a week off. Rent controls divide economists. His back aches after rowing. Time trials suit heavier riders.
- |
  Judge Okonkwo-Reyes adjourned until Monday. Estoppel bars the claim. The clause they cite expired in 2019. Initial every page, please. Smith v. Darrow settled the point. Neither admits liability. The damages award was halved. Not without a warrant.
- |
  My Tessaly X1 keeps dropping calls. Signal hovers near -110 dBm. Have you tried the other SIM? Twice, with no luck. Power it down for a minute. Huh, that actually worked. Thanks a million!
- |
  Gone with the Wind runs nearly four hours. Coach Brannigar benched both starters. The culvert measures 900 mm across. Lichens tolerate astonishing cold. Mind your Ps and Qs. Air the duvet once a week. Tip: freeze the ginger first. Arsenal travel north on Saturday.
- |
  dagny runs the tuesday class now. the kiln at penhallow fires to cone six. kwabena's glaze crawled again. each takes about a week to dry. wedge the clay really well. ilse swears by porcelain. worth a try, i suppose.
- |
  - Sleeps six in three bedrooms
  - Faces south over the estuary
  - Lies 300 m from the slipway
  - Welcomes well-behaved dogs
  - Not suitable for wheelchairs
  - Available from Easter to October
- |
  Rear Adm. Tolliskey retires in June. The bilge pump draws 4 A. Baggywrinkle protects sails from chafe. Reef early in gusty weather. The crew are all ashore. Each carries a whistle. The course we plotted clears the shoal. Wind: southwest, force five.
- |
  The earnings call starts shortly. Margins narrowed by 60 bps. Corvane Inc. declined to comment. Contango punishes long holders. Budget for a lean quarter. The CFO's maybe sounded like a no. Bonds rallied; shares didn't. Hardly a surprise, really.
- |
  Nurse Delacroy checks the drip hourly. Give 250 mg every eight hours. Borborygmi are usually harmless. Ice the ankle tonight. Either may cause drowsiness. The scan he had showed nothing. Allergies: none known. Yes, even with food.
- |
  Ace down the T! Marchetto saves a second break point. Such composure from the qualifier. New balls, please. Her backhand slice stays wickedly low. Out, by a whisker. We're heading for a tiebreak.
- |
  The word moist divides people. Necessary has one c. NASA pronounces it differently. Drop the u in American spelling. Too many ands slow a sentence. RSVPs are due by Friday. She OK'd the proofs. His sevens look like ones.
- |
  The Brisk 5 Pro vacuums and mops. Ms. Thorvaldy teaches Year 4. Roughly 12 mm fell overnight. Tardigrades endure near-total drying. None seems bothered. Pencil me in for Thursday. The jobs figures disappointed. Same here, unfortunately.
- |
  Reasons to keep the old van:

  - Starts in any weather
  - Swallows a full sheet of plywood
  - Costs almost nothing to insure
  - Has never been stolen
  - Still does 38 mpg
- |
  "Ode to a Nightingale" has eight stanzas. Enjambment hurries the reader along. Dean Marchbanke prefers the sonnets. Lines he cut survive in letters. Stress the second syllable. Cf. the earlier draft, p. 62. Theme: the cost of escape.
- |
  honestly, bronagh carried the whole quiz. who knew tarquin liked eels? xiomara did, apparently. we lost on the flags round. anselm blames the pen. same time next week? only if yevgenia drives.
- |
  Foreman Gutierra wants the trench shored. The slab cures for 28 days. Purlins span between the rafters. Level the sand with a board. Each bears about 2 kN. The works entrance is round the back. Balfour have won the contract. Hard hats on, everyone.
- |
  The Nimbra Q7 seats seven. Range drops to 210 miles in winter. Regen feels abrupt at first. The trim I tested costs extra. Fold the third row for luggage. Downside: a fiddly touchscreen. Would I buy one? Probably, at the right price.
- |
  - Feeds mainly at dusk
  - Nests in riverbank burrows
  - Lays four to six glossy eggs
  - Winters south of the Sahara
  - Often mistaken for a swift
  - Rarely calls in flight
- |
  Auntie Folasade knows everyone here. The bus stops outside the bakery. Bus stops need better lighting. That that happened still amazes me. What remains smells of smoke. The poor pay more for credit. Man the phones until five. All right, you win.
- |
  Syzygy brings the highest tides. Commander Ishikura logged six spacewalks. The probe transmits at 8.4 GHz. Neither has an atmosphere. Shield the sensor from glare. The Martian gets the botany mostly right. Status: awaiting telemetry. So far, so good.
- |
  Leinster are camped on the line. Quick hands from Fonoti! He's over in the corner! The referee wants another look. No clear grounding, says the TMO. Scrum five, attacking ball. Munster have got away with one.
- |
  Mme. Vauquelle lets rooms to students. Rent is approx. €480 a month. The flat we saw faces a wall. Damp shows behind the wardrobe. Either comes furnished. Bleed the radiators each autumn. Deposit: six weeks' rent. No, bills are extra.
- |
  `NULL` never equals `NULL`. Index the foreign keys. The orders table locks during migration. Reads scale better than writes. p99 latency sits at 38 ms. Each shard owns one range. Vacuum nightly if you can. Weird, it passed locally.
- |
  To do before the wedding:

  - Confirm numbers with Father Obuya
  - Hem the bridesmaids' dresses
  - Seat the cousins far apart
  - Chase the florist's invoice
  - Break in the shoes
  - Practise the first dance
- |
  the zorvex m3 arrived today. leocadia set it up in minutes. prints come out slightly warm. the spool ragnhild lent me jammed. level the bed, she says. fine, i'll read the manual.
- |
  Maestro Ferrandi takes the repeat. The hemiola unsettles the waltz. Violas enter at bar 32. Tune the A to 442 Hz. Kind of Blue never dates. The choir have learnt it already. Mute the trumpets here. Once more, from the top.
- |
  Farmer Treloar lambs in February. Glanders once ruined whole stables. The top field yields 8 t/ha. Fence the pond before spring. Ewes we bought locally did best. None needs shearing yet. The weeds problem is getting worse. Typical, isn't it?
- |
  Sen. Brightwater leads by four points. Turnout topped 61% statewide. The council are split over parking. Talks resume after the recess. Canvass the east side first. The ayes have it. Psephologists remain unconvinced. Too close to call, for now.
- |
  Is it dishwasher safe? The lid, yes; the base, no. Does it come in green? Not at the moment. How long is the cord? About 1.2 m, plug included. Any discount for two? Ten percent, until Sunday.
- |
  - Deals 40 damage on impact
  - Stuns nearby enemies for 2 s
  - Cannot be blocked or reflected
  - Scales with spell power
  - Unlocks at level 18
  - Refunds mana on a kill
- |
  Curator Szalai dates it to 1610. Pentimenti show beneath the sleeve. The Night Watch draws huge crowds. Frame it behind UV glass. Each tells part of the story. The prints room closes at four. Medium: oil on copper. Stunning, even from here.
- |
  Ranger Tsosie warns of flash floods. The trail gains 2,300 ft. in three miles. Krummholz marks the tree line. Layer up before the ridge. Water you collect needs filtering. Mt. Ansley looms to the north. Bear tracks cross the creek. Nearly there, folks!
- |
  Swing and a miss! Castellon has fanned nine tonight. Two away, bottom of the eighth. The Orioles need a baserunner. Deep drive to left! Off the wall, and Dubrow slides in safely. What an at-bat!
- |
  The Aldo 600 stitches leather easily. Selvedge resists fraying. Baste the sleeves in place. Purl every other row. Allow 1.5 cm for seams. Neither shrinks in the wash. The pattern Gran used has vanished. Mine looks nothing like the photo.
- |
  morning, all. is peregrine in today? nope, he's at the dentist. sunniva has the slides, though. ping oluwaseun about the room. the numbers csaba sent look off. ugh, good catch.
- |
  Archdeacon Pym collects barometers. Two gigabytes goes a long way. The complaints desk has moved. Who's Afraid of Virginia Woolf? transfers in May. Cc me on the reply. Spalling exposes the rebar. Ford the stream below the mill. Better late than never.
- |
  Duties of the night porter:

  - Patrols the corridors every two hours
  - Admits late arrivals
  - Logs faults for the day team
  - Lays out the breakfast room
  - Answers to Duty Manager Kowalczuk
