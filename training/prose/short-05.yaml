# Written by a model. Every text is meant to be grammatical.
- |
  Viscount Harrowmere keeps alpacas. The Stellan W8 spins at 1,400 rpm. Fulling thickens woollen cloth. The jumper I shrank fits the dog. Each of the cycles saves water. Peg the sheets out early. Cold wash only, please. Honestly, who reads labels?
- |
  Deputy Marshal Quill served the papers. A Room with a View ends in Florence. The dam holds back 2.1 billion m³. Anadromous fish spawn in fresh water. Gut the trout by the river. The fisheries minister stayed away. Either bank offers good casting. Caught anything yet?
- |
  The browser extension:

  - Mutes autoplaying videos
  - Hides cookie banners
  - Remembers your choice for each site
  - Adds roughly 5 ms to page loads
  - Collects no personal data
  - Updates itself weekly
- |
  is it just me, or is lysander late? he's stuck behind a tractor near ambleside. gudrun says to start without him. deal me in, then. whose turn is it? yours, obinna, as usual.
- |
  Brilliant feet from Kanté-Moreau! Past one, past two, still going! Lyon are appealing for offside. Nothing doing, says the referee. In it goes off the post! Scenes in the away end! Wolves have turned this around.
- |
  The court orders take effect tomorrow. The court orders a retrial. Oil spills harm seabirds most. Small change matters to buskers. The brave face it alone. Night shifts shift your appetite. Her lies lie at the root of it. Record crowds record everything now.
- |
  `useEffect` runs after the render. Keys must be unique among siblings. Lift the state into the parent. Props you omit become `undefined`. Debounce the search box. The styles folder needs tidying. Neither triggers a reload. Ship it, I say.
- |
  Sommelier Achebe-Laurent suggests the Riesling. Botrytis concentrates the sugars. Serve it at 9 °C. The desserts menu comes later. Rim the glass with salt. None of the reds appealed. Corkage: £15 a bottle. Tap water for me, thanks.
- |
  - Hunts alone, mostly at night
  - Weighs up to 55 kg
  - Leaps six times its own length
  - Cannot roar
  - Wraps its tail around itself for warmth
  - Listed as vulnerable since 2017
- |
  Physicist Drăgulescu builds tiny clocks. Muons decay in about 2.2 µs. Cool the sample to 4 K. The peak we expected never appeared. Here $\hbar$ sets the scale. Each detector fires independently. Eq. 7 gives the cross section. Back to the drawing board.
- |
  Have you eaten? Not since breakfast. Want half of this? Only if you're sure. Too spicy for you? A bit, but in a good way. More rice, then? Yes, loads, please.
- |
  The Tundrix 4S sleeps two at a squeeze. Guide Pemberthy checks everyone's boots. Verglas coats the rocks by dawn. Rope up before the glacier. The summit stands at 3,798 m. Touching the Void put me off. Snow we melted tasted of smoke. Never again, until next year.
- |
  mireille's kitten has a name at last. she's gone with archimedes. he weighs about 900 g. the vet in aberaeron adores him. each paw is a different colour. pics, or i don't believe you.
- |
  On arrival at the cottage:

  1. Key in the code from your email.
  2. Prime the water pump.
  3. Light the stove with the kindling provided.
  4. Unbolt the back door.
  5. Phone Mrs. Tregarrow if anything's amiss.
- |
  Auditor Fennimark spotted the duplicate. Goodwill gets tested for impairment annually. The accounts department works late in April. Invoice us net 30. Sums they wrote off totalled $2.4M. KPMG have signed the report. The P&L looks healthier. Approved, with two caveats.
- |
  Dame Orsolya Pratt turns ninety today. "Over the Rainbow" was nearly cut. The Sonara P45 has weighted keys. Pedal sparingly in Bach. An appoggiatura leans on the beat. The piece ends in E flat. Neither hand gets a rest. Lovely, but too fast.
- |
  Line judges line the court. The cost cuts cut deep. Fresh produce sells first. Those farms produce little. The content seems content to repeat itself. An object lesson rarely helps. Neighbours object to the noise. Permits permit less than you'd think.
- |
  - Relieves itching within minutes
  - Absorbs without greasiness
  - Contains 1% hydrocortisone
  - Should not be used on broken skin
  - May sting briefly
  - Expires a year after opening
- |
  Huge lift from Tuilagi-Ross! That's 142 kg, and three white lights. China have one attempt left. Up steps the defending champion. Good clean, but the jerk wobbles. No lift, say the judges! Gold for Samoa!
- |
  Commissioner Yarbrough wants more buses. Headways shrink to six minutes at peak. The Voltra E12 fleet runs on batteries. Tap in at the front. Routes nobody uses will go. The No. 38 terminates here. Fares: frozen until 2027. Room for one more?
- |
  Translator Oduya-Finch works from Icelandic. Calques borrow a phrase piece by piece. The letter thorn looks like a p. Gloss any unfamiliar terms. The puns she kept still work. Independent People is mostly about sheep. Each chapter took a fortnight. Tricky, but great fun.
- |
  well, the boiler's gone again. ignatius reckons it's the valve. the man zuleika recommended comes friday. till then, it's kettles and jumpers. can we shower at yours? course you can.
- |
  What a moderator does:

  - Welcomes newcomers
  - Merges duplicate threads
  - Warns once, then bans
  - Stays out of arguments
  - Escalates threats to staff
  - Gets little thanks
- |
  The Gravix 2 Lite hovers for 31 minutes. Pilots need a CAA flyer ID. Stay below 120 m. Yaw left to frame the tower. Footage I shot yesterday looks shaky. Gimbals cancel most vibration. Constable Ruddock asked to see it. All perfectly legal, officer.
- |
  Dropout reduces overfitting. Batch the inputs by length. The loss plateaus near $0.31$. Weights we froze stay unchanged. `model.eval()` disables the noise. Each epoch takes 12 min. on one GPU. The labels file has gaps. Takeaway: clean the data first.
- |
  Sheikh Dawoudi breeds falcons. Barchans creep across the plain. Noon temperatures pass 47 °C. Ration the water carefully. The well they dug turned brackish. Lawrence of Arabia needs a big screen. Neither jeep has air conditioning. How much farther?
- |
  Can the tickets be refunded? Up to a day before, yes. Exchanged, then? Any time, for a £2 fee. Are the seats numbered? In the circle only. Latecomers? At a suitable break.
- |
  - Rose 8% in early trading
  - Beat forecasts for a third quarter running
  - Raised its dividend to 14p
  - Plans two new plants in Ohio
  - Expects slower growth next year
- |
  Potter Ishiguro-Vane digs her own clay. Engobes colour the surface before glazing. Centre the lump firmly. The kiln peaks at 1,260 °C. Bowls I threw last week have warped. The seconds shelf is half price. None is quite round. That's the charm, apparently.
- |
  Treble twenty, and another! One hundred and eighty for Van Aalst! He leaves himself double top. Pressure on the youngster now. Just inside the wire! Game, shot and the second set. Wales are through to the final.
- |
  Lt. Gov. Prewitt cut the ribbon. The span stretches 1.7 mi. from shore to shore. Caissons anchor the towers. Tolls vary by axle count. Merge left after the booths. The ferry it replaced is a restaurant. Each cable contains 9,000 wires. Quite a view, huh?
- |
  just finished the book siobhra lent me. it's by someone called okparanta. cried on the bus, obviously. the ending nobody likes worked for me. does evander want it next? he's more of a podcasts person.
- |
  The sign says "EXIT" in green. ASAP means different things to different bosses. Her thank-yous always arrive by post. Dot every i. The dos and don'ts fill a page. Plan B involves a ladder. U-turns are banned here. FYI, the code has changed.
- |
  Cardiologist Weisskopf cycles everywhere. Stents prop arteries open. My reading was 128/82 mmHg. Pace yourself on the stairs. The outpatients entrance has moved. Pills he prescribed make me drowsy. Either arm will do. Prognosis: excellent.
- |
  Why we chose this venue:

  - Holds 180 seated
  - Lets us bring our own caterer
  - Has step-free access throughout
  - Sits two minutes from the station
  - Stays open until 1 a.m.
- |
  The Korrigan S70 chips branches effortlessly. Forester Maelstad marks the diseased ash. Coppicing keeps hazel young. Season the logs for two years. Moisture should fall below 20%. Oaks they planted in 1805 still stand. The estate are selling firewood. Mind your fingers!
- |
  The safe bet pays least. Smart meters meter every watt. The staff staff the desk in turns. Last orders come at eleven. The lower fields flood. Lower fees attract students. Hope springs surprises on us. The mean age rose slightly.
- |
  Producer Valcourt wants a shorter cut. Breaking Bad improves with every season. The ratings war never ends. Cue the theme music. Channel 4 are repeating it. Episodes we missed expire on Sunday. Ep. 6 explains the title. No spoilers, please!
- |
  `SELECT *` fetches every column. Alias the subquery. Rows the filter drops never reach `GROUP BY`. The join order affects nothing here. Each transaction sees a snapshot. Roll back on any error. UUIDs bloat the index slightly. Gotcha: dates arrive as strings.
- |
  - Arrived two days early
  - Came well packed
  - Looks just like the picture
  - Took ten minutes to assemble
  - Wobbles a bit on carpet
  - Would buy again
- |
  tell hyacinth the choir's cancelled. the hall in drumnadrochit has no heating. mr. abara is finding somewhere else. the altos are secretly relieved. none of us learnt the rutter. pub instead, anyone?
- |
  Midshipman Aldecott kept a secret diary. Scurvy killed more sailors than battle. Each man got 1 lb. of biscuit daily. Swab the deck before breakfast. The charts they trusted were wrong. Master and Commander gets the details right. Holystones scoured the planks white. Land ho!
- |
  Stylist Romilly Okoro trims fringes free. Balayage grows out softly. Towel your hair gently. The Aeris D2 dries it in minutes. Take off about 3 cm. The shade I asked for was copper. Part it on the left. Going anywhere nice this year?
- |
  Superb dig by Carvalhal! Brazil are scrambling, but it's still alive. Set wide, and hammered down the line! Match point, Italy. The serve clips the net. Stuffed at the block! What a way to win it!
- |
  Notary Esposito-Crane witnessed both signatures. A codicil amends an existing will. Probate takes six to nine months. The heirs she named live abroad. Value the house as of June. Each inherits a third. See para. 12 for the exceptions. Straightforward enough, for once.
- |
  Is the path pushchair friendly? As far as the waterfall. Any toilets on the way? One block, by the car park. Dogs off the lead? Not during lambing. Worth doing in the rain? Especially in the rain.
- |
  Entomologist Barraclew counts moths nightly. Elytra shield a beetle's wings. The trap uses a 125 W lamp. Pot anything unfamiliar. Species we once ignored are vanishing. The records scheme needs volunteers. Silent Spring still feels urgent. Ooh, that's a new one.
- |
  The night-mode setting:

  - Warms the screen after sunset
  - Silences everything but alarms
  - Lets starred contacts through
  - Greys out social apps
  - Ends when you unplug the phone
- |
  Guildmaster Thornevald offers three quests. The sword I looted is cursed. Mana refills at 5 points/s. Kite the boss around the pillars. Either ending unlocks hard mode. Nintendo have delayed the sequel. NPCs remember your insults. Good game, everyone.
- |
  Cobbler Mazzanti resoles anything. The welt joins upper to sole. Wax the laces lightly. I take a 42 in boots. The Stridon 11 runs half a size small. Neither pair pinches. Collection: Saturday, after ten. Good as new!
