# Written by a model. Every text is meant to be grammatical.
- |
  Comptroller Ashgrave froze all hiring. The Nuvo L6 dims to a candle glow. Each bulb gives 806 lm. Thixotropic paint thins as you stir. Mask the skirting boards first. The colour we picked looks pinker indoors. Two coats, at the very least. Finish: matt.
- |
  To the Lighthouse has almost no plot. Corporal Nyambura drives the lead truck. Diesel gels below about -15 °C. The munitions factory became flats. Brave the queue for the dumplings. None was left by one. His Ts are never crossed. Ha, serves him right.
- |
  - Meets on alternate Wednesdays
  - Reads one novel a month
  - Charges nothing to join
  - Argues cheerfully about endings
  - Adjourns to the pub at nine
  - Open to all ages
- |
  heads up, valdis moved the standup. it clashes with chiamaka's demo. can either shift by half an hour? hers can't, sadly. loop in torquil just in case. the invite i sent is wrong now. sorry for the noise.
- |
  Wicked delivery from Szoboszai! Header, and off the bar! Fulham just can't clear their lines. Bodies everywhere in the six-yard box. The flag's up, mercifully. Tight call, that one. Palace have been the better side.
- |
  The signal points failed again. The evidence points elsewhere. Tea leaves stain china. Mum leaves at six. The estimate doubles every month. Mixed doubles starts at three. Some like it plain. The rich harvest what others sow.
- |
  Pharmacist Quaresma double-checks every label. Warfarin interacts with many foods. Take 5 ml twice daily. The drugs cabinet stays locked. Halve the dose for children. Tablets you no longer need come back here. Either brand is fine. With water, not juice.
- |
  `Vec<T>` grows as needed. The borrow checker rejects this. Clone the string, or pass a reference. `?` propagates the error upward. Traits you derive cost nothing to write. Box the recursive variant. Neither implements `Copy`. Compiles now, thanks!
- |
  What the grant covers:

  - Pays tuition in full
  - Provides £1,200 a month for living costs
  - Funds one conference a year
  - Extends to parental leave
  - Excludes visa fees
- |
  Elder Makwetla remembers the old road. Quipus recorded numbers in knots. The site covers 40 ha. Trowel gently around the rim. Sherds they found match Roman ware. The finds tray is nearly full. It dates to A.D. 200 or so. Careful, that's a tooth.
- |
  Will it fit in a hatchback? With the seats down, yes. Is assembly difficult? Not with two people. Any tools needed? Just the key provided. How heavy is the box? Around 31 kg, so take care.
- |
  The Brava 12X toasts four slices. Congresswoman Tillery visits on Monday. Kenning is an Old English device. Sand between coats. The noise I heard was a hedgehog. Sainsbury's are out of eggs. BYOB applies after six. Good grief, already?
- |
  apparently casimir can juggle. he learnt from a clown in tartu. yolanthe filmed the whole thing. three oranges, then a shoe. the lamp he hit was mine. still funny, though.
- |
  Statistician Ferreira-Boyd distrusts round numbers. Heteroscedasticity skews the standard errors. Here $p < 0.01$ for both groups. Bootstrap the interval instead. Outliers we removed are listed separately. Each arm had 48 patients. Lee et al. report similar effects. Limitation: a short follow-up.
- |
  - Warms up in ninety seconds
  - Prints 32 pages a minute
  - Staples and hole-punches
  - Scans straight to email
  - Jams on damp paper
  - Needs a new drum yearly
- |
  Sensei Morikawa bows to every beginner. Ukemi teaches you to fall safely. Shoulder the bag and follow me. The juniors class starts at five. Belts cost £6 each. Enter the Dragon got me started. Neither of us has graded yet. Again, but slower.
- |
  Touchdown, Green Bay! Forty yards through the air to Okereke! Blown coverage on the left side. The extra point is good. Chicago has one timeout left. Third and long coming up. Flag on the play.
- |
  Beekeeper Strandqvist lost two colonies. Propolis seals every gap. Smoke the hive lightly. A full super weighs about 14 kg. The queen we marked has gone. Drones do no foraging. Each cell tilts slightly upward. Stung? Only twice.
- |
  Magistrate Ellingboe imposed a small fine. The Roadhawk Z3 records in 4K. The limit drops to 20 mph here. Signal before you pull out. The points system confuses everyone. An L on the bumper means learner. Camber sheds rain from the road. Third time lucky, I hope.
- |
  Closing checklist for the lab:

  1. Cap all reagent bottles.
  2. Autoclave the used tips.
  3. Log the freezer temperatures.
  4. Bleach the benches.
  5. Power off the centrifuge.
  6. Page Dr. Vinterhalt if an alarm sounds.
- |
  "Jabberwocky" gave us the word chortle. Lecturer Abubakari collects such coinages. Schwa turns up in unstressed syllables. Q rarely appears without u. Spell out numbers below ten. The languages faculty shares a building. No ifs or buts, she says. Point taken.
- |
  did radoslava get the flat? yep, the one above the chippy. she moves in on the ninth. emeka's lending his trailer. the sofa she bought won't fit. measure first, people.
- |
  Banks bank on inertia. The drive drives me mad. A watch face scratches easily. Students protest fee rises. The protest rises in volume. Dry stone walls last centuries. Stone fruit ripens off the tree. Help desks help less than they should.
- |
  Fire Chief Delacorte praised the neighbours. Flashover can occur within minutes. Each hose delivers 400 L/min. Test your alarms monthly. The candle they left burning caused it. None of the tenants was hurt. The brigade were gone by dawn. Cause: accidental.
- |
  - Migrated 60 services to the new cluster
  - Halved the on-call load
  - Mentored four interns
  - Authored the incident handbook
  - Spoke at two regional conferences
  - Fluent in Tagalog and Spanish
- |
  The Arcwell TIG 180 welds thin aluminium. Argon shields the molten pool. Tack the corners first. Porosity weakens the joint. Set the flow to 8 L/min. Instructor Bjelland failed my first attempt. The metals shop shuts at five. Goggles down, please.
- |
  Fancy seeing you here! Been waiting long? Only five minutes or so. Love the haircut, by the way. Thanks, I did it myself. No way, really? Well, most of it.
- |
  Duchess Amalberga bred spaniels. The Magic Flute suits young audiences. Stalls seats start at £28. Melisma stretches one syllable over many notes. Silence your phones now. The orchestra are tuning up. Either interval allows time for ices. Bravo, all of you!
- |
  Forecaster Lindiwe Stroud expects thunder. Virga evaporates before it lands. Pressure has fallen to 988 hPa. Shutter the upstairs windows. The washing I hung out is soaked. Highs will reach the low 20s. Tomorrow: much the same. Lovely weather for ducks.
- |
  `grep -c` counts matching lines. Quote your variables. `$?` holds the last exit status. The alias I made shadows `ls`. Source the file again. Cron ignores your usual `PATH`. Either shell handles this. Usage: one filename per line.
- |
  Signs of a good loaf:

  - Sounds hollow when tapped
  - Crackles as it cools
  - Feels light for its size
  - Springs back under a thumb
  - Keeps for three days
- |
  not sure ferelith got my message. her phone's been weird since ulaanbaatar. try her brother, anatoly. he never picks up either. a postcard might be quicker, lol. leave it with me.
- |
  Clean start in lane four! Adebowale turns first, in 26.1 seconds. The Dutch are closing fast. Ten metres to go now! She touches, and it's a record! Heartbreak for Vos, by two hundredths. Canada take the bronze.
- |
  Surveyor Kittredge found dry rot. Efflorescence whitens the cellar walls. The plot measures 0.4 acres. Point the chimney before winter. Offers they received fell short. Wimpey are building next door. Tenure: freehold. Subject to contract, of course.
- |
  The Polara 7i tracks sleep and steps. My resting pulse is 58 bpm. REM lengthens toward morning. Nap for twenty minutes at most. Neurologist Paszek blames late screens. Why We Sleep worried me enormously. Each night looks different. Decaf, then, I suppose.
- |
  Headmistress Crake banned conkers. The sports day rota is up. Name every item of uniform. Three As will get you in. Phonics helps most early readers. The essay he handed in was blank. None of the Year 9s noticed. Detention, both of you.
- |
  - Departs from platform 6 at 09:14
  - Calls at Crewe and Preston only
  - Carries up to four bicycles
  - Divides at Carstairs
  - Does not run on Sundays
- |
  Tailor Benvenisti chalks freehand. Worsted drapes better than tweed. Cuff the trousers at 4 cm. The lining she chose is scarlet. Alterations take approx. ten days. Either lapel suits you. Steam, never iron, the velvet. Very smart indeed, sir.
- |
  Let $X_n$ denote the running total. Its variance grows like $n$. Condition on the first step. The walk returns to $0$ almost surely. Martingales make the argument short. Each of these events has probability $1/2$. Sum over all paths. Corollary: the gambler goes broke.
- |
  Gen. Ostrowe commands the northern district. The Helix 90 cuts keys in seconds. One acre-foot supplies two households. Mycorrhizae trade minerals for sugar. Field any questions at the end. The honours list leaked early. Everything he touches squeaks. Suit yourself, then.
- |
  May I bring a guest? By all means. Is there a charge? Not for the first visit. Can we use the pool? Outside lesson times, yes. What about towels? At reception, for a small deposit.
- |
  finally met dashiell's parents. his mum, perpetua, restores clocks. they all chime at slightly different times. his dad barely notices anymore. dinner was something called khinkali. ate nine, regret nothing.
- |
  Compared with the older model:

  - Weighs 120 g less
  - Charges over USB-C
  - Loses the headphone jack
  - Gains a second microphone
  - Lasts two hours longer
  - Costs exactly the same
- |
  The last post goes at five. Guards post notices on the gate. Wind farms farm the wind, I suppose. Long waits anger patients. Tired drivers miss turns. The talks stall every spring. The stall sells socks. What counts counts double here.
- |
  Postmistress Gallacher knows every croft. A large letter may weigh 750 g. Tape the seams twice. Deltiologists collect postcards. The parcels van comes at noon. Royal Mail have apologised. Send it c/o the hotel. First class or second?
- |
  Lovely weight on that red! Thackery is perfect on the black. The break moves to 64. Just the colours left now. Oh, he's missed the pink! Unbelievable, at this level. Back to the table comes Zhou.
- |
  Archivist Montelongo digitizes glass negatives. The Scanto 4800 captures 2,400 dpi. TIFFs keep more detail than JPEGs. Sleeve each print separately. Faces nobody recognizes fill whole albums. Vinegar syndrome destroys acetate film. Date: unknown, possibly 1920s. Could be Grandma, actually.
- |
  Pastor Lindegaard coaches Little League. The Very Hungry Caterpillar has real holes. Cool the cake in its tin. It rose a full 2 in. this time. Aquafaba whips like egg white. Neither of the boys shares. The toys aisle is chaos. Five more minutes, then bed.
- |
  - Speaks only when spoken to
  - Carries a dented silver flask
  - Owes money in three ports
  - Fears deep water
  - Knows more than he lets on
  - Last seen boarding the night ferry
- |
  Recruiter Anand-Whitlock rang this morning. The role pays $72K plus equity. Tailor your letter to the post. The references I gave have retired. Google are interviewing next week. Each round lasts 45 mins. or so. Start date: negotiable. Congrats, you've earned it!
- |
  Diver Kealoha surfaced at noon. Nitrox extends your bottom time. The wreck rests at 28 m. Clear your mask calmly. Nudibranchs come in absurd colors. The Aqualon i300 logs every dive. None of the sharks came close. All OK down there?
