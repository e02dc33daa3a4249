# Written by a model. Every text is meant to be grammatical.
- |
  Provost Achterberg opens the new library today. The Dunmore K9 drills through granite. A single cell stores 3,400 mAh. Geosmin gives rain its earthy smell. The letters he kept were never posted. Each needs its own stamp. Skin the tomatoes while they're hot. Only the blue ones, thanks.
- |
  Sister Benedetta runs the night ward. Pride and Prejudice began as First Impressions. The savings account pays 4.1% gross. Ullage increases as old wine evaporates. Bin anything past its date. Rovers have sacked another manager. Note: the lift skips floor three. Oh well, never mind.
- |
  The new dispatch system:

  - Assigns each job to the nearest driver
  - Reroutes around closures automatically
  - Texts customers a half-hour window
  - Flags parcels over 25 kg
  - Talks to the old billing software
  - Goes live on 3 March
- |
  so apparently ludmilla owns a canoe. she and ekundayo paddled to inchmurrin. it took them about four hours. neither packed any lunch. the photos she posted look unreal. we should go sometime, no?
- |
  Gorgeous cover drive from Senanayake! No need to run for those. That brings up the fifty partnership. Australia have spread the field. Short, wide and duly punished. Umpire Kettleworth signals four more. Not a happy bowler, is he?
- |
  The school reports arrive on Friday. The school reports falling attendance. Storm damage costs keep climbing. Union calls for talks went unanswered. The hunt saddles need oiling. Our team leads meet on Mondays. Fish swim bladders control buoyancy. Those who can afford to leave do.
- |
  `await` suspends the current coroutine. `--dry-run` shows what would change. Wrap the call in `try`. Tokens the server issues expire hourly. Each maps to exactly one user. A 429 means you should slow down. Default: three retries, with jitter. Nice, that's much cleaner.
- |
  Harbourmaster Ingebrigt logs every arrival. The Marlo 27 sleeps four in comfort. She draws just 1.1 m. Seiches slosh across enclosed bays. Coil the lines clockwise. Either of the moorings will hold. High water is at 4:52 p.m. today. Aye, if the fog lifts.
- |
  - Tastes of blackcurrant and cedar
  - Spends 14 months in French oak
  - Benefits from an hour's decanting
  - Pairs well with lamb
  - Will keep for a decade
  - Contains sulphites
- |
  Detective Sgt. Maraschal reopened the file. Luminol glows on contact with blood. The witness they traced remembers nothing. Dust the sill for prints. None matches the suspect's. The Big Sleep leaves one death unexplained. Motive: unclear at this stage. Curious, wouldn't you say?
- |
  Do I need to book? Only for groups of six or more. Are children allowed? Until eight, with an adult. Is there a dress code? Not as such. Anything for vegans? Plenty, including two puddings.
- |
  The Ferrox D80 outsells every rival. Principal Adeyinka greets pupils by name. Sound covers 343 m in a second. Guttation leaves droplets on leaf tips. Square the corners before gluing. The skills gap keeps widening. The T in ballet is silent. Yeah, I figured as much.
- |
  Baroness Thrupple tabled an amendment. The government are resisting it. Hansard records every interruption. Peers sat until 2 a.m. on Tuesday. The noes won by eleven. Lobby your MP while there's time. Prorogation kills unfinished bills. Next step: third reading.
- |
  Tonight's prep, in order:

  1. Scale and gut the bream.
  2. Segment a dozen oranges.
  3. Cream the butter and sugar.
  4. Blind-bake two tart cases.
  5. Portion the short ribs.
  6. Label everything for Chef Odalys.
- |
  quick one: is saoirse still vegetarian? mostly, according to leofric. she eats fish at her nan's. the curry place in pollokshields, then? suits me fine. book it under vasquez-imrie.
- |
  Eigenvalues of $A^\top A$ are nonnegative. Normalize so that $\|v\| = 1$. The map $T$ preserves angles. Each contributes a factor of two. Terms we dropped are $O(h^3)$. Complete the square in $y$. See Thm. 2.3 for the converse. Answer: exactly twelve ways.
- |
  Veterinarian Halloran-Pike treats mostly horses. Laminitis flares on spring grass. The mare stands 15.2 hands high. Worm the foals in autumn. Black Beauty narrates his own life. Neither likes the farrier. Hay we cut early keeps better. Steady, girl, steady.
- |
  Searchlights swept the bay. The Ostra V2 grinds finer than most. Dose 18 g for a double. Channelling ruins an otherwise good shot. Tamp level, not hard. The beans supplier changed last month. Barista Quennell pours a tidy swan. Oat milk, if you have it.
- |
  - Opens in either direction
  - Locks automatically after 30 s
  - Stores up to fifty fingerprints
  - Runs on four AA batteries
  - Chirps when power gets low
  - Not rated for outdoor use
- |
  Big right hand from Delgadillo! Nakashima is hurt, and he knows it. Thirty seconds left in the round. The jab lands again. His corner are screaming at him. Saved by the bell! One for the judges, this.
- |
  Moby-Dick sold poorly at first. Editor Szymborn cuts every adverb. Widows and orphans spoil a page. Kern the A and the V. The blurb she wrote oversells it. Proofs go out on Sept. 9. Faber are reissuing the lot. Hardback only, I'm afraid.
- |
  The heat pumps cost less to run. The heart pumps five litres a minute. Good looks fade. The patient waits outside. Paper cuts sting for days. The state funds rural clinics. State funds dried up. Whatever works works for me.
- |
  Engineer Drozdova inspects the bearings weekly. Cavitation pits the impeller. The shaft turns at 2,950 rpm. Torque the bolts to 48 N·m. The Grundel P4 primes itself. Either seal can be replaced in place. Fault: intermittent vibration. Not ideal, but safe enough.
- |
  eudora says the gig's sold out. hamish knows the drummer, though. can he get us in? two of us, maybe. flip a coin with priyamvada. the support act are meant to be great. fingers crossed, then.
- |
  A good apprentice:

  - Turns up ten minutes early
  - Asks before guessing
  - Sweeps up unprompted
  - Measures twice
  - Owns up to mistakes
  - Returns borrowed tools sharp
- |
  Imam Rashidov chairs the interfaith forum. The communications team have moved downstairs. Each floor has 600 sq. ft. of storage. Ikat patterns blur at the edges. Sweeten the tea to taste. "Clair de Lune" drifted through the wall. Two IDs are required. Right, where were we?
- |
  Astronomer Velikanos tracks faint comets. Vega lies 25 light-years away. The Celest 130P shows Saturn's rings. Collimate before every session. Most of what glitters up there is old. None is visible from town. Dew fogs the mirror by midnight. Wow, look at that!
- |
  Is the warranty transferable? Yes, once, to a private buyer. Does it cover the battery? For eight years, in most markets. And accidental damage? Sadly not. Who pays for shipping? We do, both ways.
- |
  Actuary Brennholt expects longer lives. Premiums jumped 14% year on year. Subrogation lets insurers recover costs. The claims backlog has halved. Itemize anything worth over $500. The policy we chose excludes floods. Aviva are reviewing the case. Excess: £250 per claim.
- |
  - Flowers from June to the first frosts
  - Reaches 1.5 m in rich soil
  - Attracts bees and hoverflies
  - Self-seeds freely
  - Resents being moved
  - Toxic to cats
- |
  Shot, and a glove save by Lehtonen! The Bruins kill off the penalty. Two on one the other way! Marchuk dekes, shoots and scores! Top shelf, no chance for the goalie. What a finish from the rookie! Tied at three, and overtime looms.
- |
  Grandpa Ezekiah whittles spoons. Spalted beech takes oil beautifully. Plane with the grain. The Rendle B14 fence drifts a little. Boards I milled last year have cupped. Round the edges with 220 grit. Each takes him an evening. Not bad for a first go.
- |
  The pod restarts every few minutes. `kubectl logs` shows nothing useful. Memory climbs to 1.9 GiB. Bump the limit and redeploy. The secrets manager rotates keys nightly. Neither replica accepts writes. Root cause: a leaked connection. Yikes, since when?
- |
  Chancellor Obermaat resigned on Sunday. The Vistor R5 remote still works. Add 2 tbsp. of cider vinegar. Anosmia dulls the appetite. The road less travelled needs resurfacing. Ready the guest room. Her CV lists three MAs. As you like.
- |
  why is the printer called gwendolyn? ask isidore, he named it. it jams whenever tamsin's in a hurry. the toner we ordered went to kirkcudbright. classic, honestly. use the one by nkechi's office.
- |
  Why the pilot scheme failed:

  - Launched in the school holidays
  - Relied on a single supplier
  - Assumed everyone owned a smartphone
  - Overspent by £40,000
  - Never asked the drivers
- |
  Geologist Tamberlane maps old faults. Olivine weathers to a rusty brown. The core reaches 212 m. Sieve the gravel twice. Varves record the years like tree rings. Either could hold fossils. The minerals gallery reopens in Jan. next year. Age: late Jurassic, probably.
- |
  Waiting for Godot baffled its first audiences. Stage Manager Ferreby calls the cues. Strike the set by midnight. The props table is out of bounds. Understudies learn two parts each. The company are off to Leeds. Lines she forgot went unnoticed. Places, please, everyone!
- |
  The Zenko F4 focuses almost instantly. Stop down to f/8. Bokeh softens a cluttered background. RAWs take up 50 MB apiece. Shots I underexposed cleaned up well. Crop tighter on the left. Neither lens is stabilized. Con: a feeble battery.
- |
  Hole in one for Sandeberg! A seven iron from 168 yards. One bounce, and in it went. Europe are two up with three to play. Tricky little putt, this. It breaks left at the last. Oh, cruel luck!
- |
  - Greets customers within a minute
  - Handles cash accurately
  - Stays calm under pressure
  - Sometimes forgets to clock out
  - Would benefit from first-aid training
  - Recommended for promotion
- |
  Warden Eskildsen counts the puffins. Guillemots lay pear-shaped eggs. Each weighs roughly 110 g. Ring the chicks before they fledge. The visitors book lies open. Birds we tagged turned up in Norway. Landing: by permit only. Bit choppy today, isn't it?
- |
  The judge's sentence surprised nobody. Sentence length matters less than rhythm. Spring leaves unfurl overnight. The train leaves leaves swirling behind it. Police dog handlers work long shifts. Doubts dog the project still. The duck ducks under the weir. Can openers rust?
- |
  Dentist Marukyan recommends a softer brush. Bruxism wears down the molars. Floss before bed, not after breakfast. The filling I lost was ancient. An X-ray costs $35. Numb the gum first. Either side hurts when I chew. Just a rinse now, please.
- |
  the allotment next to ours is bohdana's. she grows oca and yacon. never heard of either. cuthbert says they taste lemony. net the kale, by the way. pigeons got most of mine.
- |
  Count Orlavsky gambled the estate away. War and Peace has hundreds of characters. The Meridian 44 keeps perfect time. A tourbillon offsets gravity's pull. Wind it every morning. The repairs bill came to €900. Its dial shows IIII, not IV. Worth every penny.
- |
  This release:

  - Deprecates the `legacy_auth` option
  - Requires Node 20 or later
  - Trims the bundle by 18 kB
  - Warns about duplicate keys
  - Restores the missing type hints
  - Breaks nothing, as far as we know
- |
  Economist Dhaliwell predicts a soft landing. Seigniorage earns the mint a little. Exports fell 0.3% in Q2. Index the pension to prices. The futures market disagrees. Barclays have cut their forecast. None of this is advice. Risk: moderate to high.
- |
  Who left the gate open? Not me, for once. Are the goats out? All but one. Which one stayed? Doris, naturally. Shall I fetch the bucket? Please, and quickly.
- |
  Capt. Weyrauch turned off the seatbelt sign. The Avro-built wing flexes visibly. We're cruising at 37,000 ft. over Greenland. Ailerons control the roll. Stow your tray for landing. Each exit has a slide. The bag I checked went to Lisbon. Chicken or pasta?
- |
  Librarian Oyelowe waives most fines. Foxing spots the endpapers. Vol. 3 has been missing since 1987. The periodicals room stays open late. File Mc before Me. The Name of the Rose features a labyrinth. Box up the duplicates. Shh, people are working.
- |
  - Converts PDFs to plain text
  - Keeps tables intact
  - Handles right-to-left scripts
  - Struggles with handwriting
  - Bills by the page
- |
  Attack from Quintanar on the hairpin! The peloton are strung out behind. Six kilometres remain, all uphill. The gradient touches 14% here. Nobody wants to chase. Brave, brave riding! Yellow could change hands tonight.
- |
  Plumber Iwasaki came within the hour. Limescale furs up the element. The Therma C28 heats water on demand. Pressure should sit near 1.5 bar. Lag the pipes in the loft. The washer he fitted cost pennies. Neither tap drips now. Cheers, much appreciated.
