# Written by a model. Every text is meant to be grammatical.
- |
  The Dog & Duck is a Grade II listed free house on the edge of the village green, five minutes' walk from the station. It keeps four cask ales, one of them always a mild, and a still cider that the landlord will only sell by the half. Food is served 12 noon–2.30pm and 6–9pm. Toad in the hole is the dish to order, though the ham, egg and chips runs it close. Muddy boots are welcome in the public bar but not in the snug. The pub has neither a car park nor a card machine that can be relied on.
- |
  Rain will clear eastwards overnight, leaving most places dry by dawn. Tuesday starts bright but chilly, with a touch of ground frost in sheltered glens. Cloud then thickens from the west, bringing patchy drizzle to Argyll by mid-afternoon and more persistent rain, heavy at times, after dark. Winds will back southerly and freshen, reaching gale force around exposed headlands. Highs of 9 to 12C are expected. It turns milder from Thursday.
- |
  Harrogate Town came from two down to draw 2-2 at Accrington Stanley on Saturday, substitute Kofi Brennan heading the equaliser deep into stoppage time. The hosts had looked home and dry at the break. A deflected free kick put them ahead on 14 minutes, and a penalty, softly given and coolly taken, doubled the lead. But the sending-off of their captain for a second bookable offence changed the game. Town, who have now gone six unbeaten, stay 11th. Stanley drop to within a point of the bottom two.
- |
  ## TrailHead 32L Roll-Top Daypack

  - Weighs just 780 g.
  - Fits laptops up to 16 inches in a padded, suspended sleeve.
  - **Fabric:** Recycled 420D ripstop nylon with a PFC-free water-repellent finish
  - Sheds showers but is not meant to be submerged.
  - Hip belt tucks away when not needed.
  - Comes in Moss, Slate, and Burnt Orange.
  - Rain cover sold separately.
- |
  Cod Almighty is a fish and chip shop at 14a Marine Parade, Whitby, with a takeaway counter at the front and a thirty-cover restaurant behind. Everything is fried in beef dripping, so vegetarians should look elsewhere. Scraps are free. Customers praise the haddock, which overhangs the box at both ends, and the proper mushy peas, but a number of them feel that £3.20 is steep for a pot of curry sauce. Gluten-free batter is available on the first Monday of the month. The gulls, warns one reviewer, "work in pairs".
- |
  Give Porto three days and a pair of shoes with some grip. Mornings are best spent in the Bolhão market, afternoons across the river in Gaia, where the port lodges pour tawnies older than most of their visitors. A francesinha is less a sandwich than a dare. Should you still have room, the bifanas at the stand-up counters near São Bento cost about what a coffee does in London. The number 1 tram rattles out to Foz every twenty minutes, but the bus is quicker, cheaper and half as full.
- |
  Meet the kettle that knows when to stop. The PourTrue Gooseneck 2 heats to the degree, holds that temperature for an hour, and shuts itself off if lifted and forgotten. Its counterbalanced handle keeps the weight over your wrist, so the stream stays steady whether you are blooming coffee or topping up a gaiwan. No plastic touches the water. Owners like the quiet boil, though some wish the cord were longer and the base less prone to fingerprints.
- |
  Scissor Sisters of Stockport is a unisex salon that falls under the categories of Hairdressers, Blow Dry/Out Services and Eyebrow Services. It opens 09:00–17:30 on weekdays, with a late night on Thursdays, and 08:30–16:00 on Saturdays. A patch test is required 48 hours before any colour appointment. Clients describe the team as chatty without being nosy, and several say theirs was the first fringe they had not regretted. The only real grumble is the stairs, of which there are nineteen.
- |
  ### Weekend forecast for the Twin Cities

  - **Friday night:** Snow likely, mainly after 10 p.m. Low around 14.
  - **Saturday:** Blustery, with areas of blowing snow before noon.
  - New accumulation of 3 to 5 inches possible.
  - Northwest wind 15 to 25 mph, gusting as high as 40.
  - **Sunday:** Sunny and much colder, with wind chills near 20 below.
  - Travel is not advised west of the metro.
- |
  Delgado went 3-for-4 with a two-run double as the River Cats edged the Aces 5-4 in ten innings Thursday night. Starter Owen Pruitt struck out nine and walked none but left with nothing to show for it after the bullpen gave up three in the eighth. Reno loaded the bases with one out in the ninth, only to ground into a 6-4-3 double play. A sacrifice fly ended it. Sacramento has won five straight and seven of its last eight.
- |
  J. R. Patel & Sons MOT Centre has traded from the same railway arch since 1987. The garage carries out Class 4 and Class 7 tests, servicing, air-con regassing and clutch work on all makes. Retests within ten working days are free. Motorists say that they are told plainly what needs doing now, what can wait and what is not worth doing at all on a car that age. There is no courtesy car, nor anywhere much to sit, but the café two arches down does a decent bacon bap.
- |
  Kanazawa rewards the early riser. By eight, the stalls at Omicho are already selling kaisendon heaped with sweet shrimp and uni, and Kenrokuen is still quiet enough to hear the gardeners raking. Stay at a ryokan if the budget allows, bearing in mind that dinner, a nine-course kaiseki, is served at six sharp. Tattoos may need covering in the onsen. Locals have a saying to the effect that you may forget your lunch but never your umbrella, and they are not joking.
- |
  Zum Goldenen Hirschen is a traditional Gasthaus a short walk uphill from the old town. The kitchen turns out Tafelspitz, Käsespätzle and a Wiener schnitzel wider than the plate it comes on. Guests rate it 4.6/5 for food but only 3.9 for service, which tends to slow once the coach parties arrive. The large round table by the stove is the Stammtisch and is not to be sat at, however empty it looks. Kaiserschmarrn takes twenty-five minutes and serves two. The restaurant is closed on Wednesdays and throughout November.
- |
  **Before you go: Isle of Harris**

  1. Book the ferry first and the beds second.
  2. Fill up in Tarbert, as pumps are few and far between.
  3. Most shops shut on Sundays.
  4. Passing places are for passing, not for parking in.
  5. Midges: Worst from June to August, on still, damp evenings.
  6. Mobile signal: Patchy at best along the Golden Road.
- |
  The Nimbus Down-Alternative Duvet Insert gives you the loft of goose down without the feathers or the sneezing. Box stitching stops the fill from shifting, and eight corner and side loops hold it in place inside any cover. It machine washes cold and tumble dries low. Hot sleepers should choose the Lightweight; everyone else, the All-Season. Try it for 100 nights, and if it is not the best sleep you have had, send it back on us.
- |
  Chaat Me Up is a street food stall trading at the Saturday market from 10 till 4, or until sold out. The pani puri are filled to order and must be eaten in one go. Vada pav, dahi bhalla and a paneer kathi roll make up the rest of the menu, along with masala chai ladled from a pot the size of a dustbin. Everything is vegetarian, and most of it can be made vegan. The queue looks worse than it is. The stall holds a food hygiene rating of 5.
- |
  Resuming on 187 for 4, Somerset lost three wickets for eleven runs before lunch and were eventually bowled out for 263. Ashworth, dropped at second slip on nought, top-scored with 88. The left-arm spinner Naveed Iqbal finished with 5-61, his first five-for of the summer. Set 214 to win, Kent had reached 40 without loss when bad light stopped play. With showers forecast and the pitch beginning to turn, all four results remain possible.
- |
  Number 9 Bed & Breakfast offers five en suite rooms in a Victorian terrace two streets back from the seafront. Check-in is between 3 and 7 pm, check-out by half past ten. Guests consistently mention the home-made marmalade, the spotless bathrooms and the hosts, Pam and Geoff, for whom nothing is too much trouble. Light sleepers may prefer a room at the back. The property does not accept pets, stag or hen parties, or children under twelve, and there is no lift.
- |
  ## Match facts

  - Final score: Leinster 27, Toulouse 24 (after extra time)
  - Tries: O'Keeffe (2), Byrne; Marchal, Tuilagi, Roux
  - Attendance: 46,912
  - Toulouse played twenty minutes a man down.
  - Turning point: A lineout steal five metres from the home line
  - Leinster travel to Glasgow next.
- |
  A slow-moving ridge of high pressure will keep the Central Valley baking through at least Wednesday. Afternoon highs of 104 to 109 are expected, with overnight lows only dipping into the upper 70s. The coast, by contrast, stays socked in, and some beaches may not see the sun at all. An excessive heat warning takes effect at 11 AM Monday. Isolated dry lightning cannot be ruled out over the Sierra crest. Relief, such as it is, arrives Friday.
- |
  Oaxaca is a city best understood one mole at a time. Start with memelas and a bowl of chocolate de agua at the Mercado de la Merced, then walk it off among the ruins of Monte Albán before the shade disappears. Colectivos to the weaving villages leave when full rather than on any schedule. In the evening, tlayudas are grilled over coals on street corners, and mezcal is sipped, never shot. The chapulines taste mostly of lime.
- |
  Små Bröd is a Swedish-style bakery and café in Leith, open Weds to Sun from 8ish. Its kardemummabullar sell out first, the cinnamon ones soon after. Semlor appear in February and vanish at Easter. Reviewers like the pale wood, the free filter coffee refills and the fact that nobody hurries them, although one thought it "a lot of money for a bun, however nicely knotted". The café is cashless, step-free and dog-friendly, but it does not take bookings.
- |
  ### In the box

  - One VoltEdge 18V brushless combi drill
  - Two 4.0Ah batteries and a fast charger
  - Belt clip, side handle and carry case
  - Drills wood, steel and masonry.
  - Charges from flat in under an hour.
  - Guarantee: Three years if registered within 30 days of purchase
  - Bits are not included.
- |
  Marchetti saved two match points on her way to a 4-6, 7-6 (8), 6-2 win over the third seed in just under three hours. Broken in the opening game, the qualifier spent a set and a half chasing shadows. Then the wind got up. Her opponent, serving for the match at 5-4, double-faulted twice and never recovered. Next up for the world No. 112 is a quarter-final against either Lindqvist or Zhou, neither of whom she has played before.
- |
  Back in Motion Physio & Sports Injury Clinic is based above the leisure centre on Station Approach. An initial assessment lasts 45 minutes and costs £58; follow-ups are £44. No GP referral is needed. Patients recovering from knee replacements and frozen shoulders report being sent home with exercises they could actually remember, while a marathon runner credits the clinic with getting her to the start line at all. Evening slots go quickly, and cancellations made with less than a day's notice are charged in full.
- |
  Small-batch and slow-fermented, Nonna Said So is a Calabrian chili spread for people who put hot sauce on their hot sauce. Stir it through rigatoni, spoon it over burrata, or eat it off the knife. It contains no added sugar, gums, or anything else she would not recognize. The oil may cloud when chilled, which is normal. Once opened, the jar keeps for six weeks, not that one has ever lasted that long.
- |
  The sleeper from Tbilisi pulls into Yerevan at around seven, border formalities having been dealt with some time after midnight. Berths come in three classes, none luxurious. There is no dining car, so stock up on khachapuri and churchkhela beforehand, and expect to be offered homemade chacha by whoever has the bunk opposite. A marshrutka covers the same ground in half the time, though with considerably more overtaking on blind bends. Sit on the right for Ararat.
- |
  **Inshore waters: Lyme Regis to Land's End**

  - Wind: Southwest 4 or 5, veering west 6 later
  - Sea state: Moderate, occasionally rough in the far west
  - Weather: Showers, thundery at first
  - Visibility: Good, occasionally poor
  - High water at Falmouth is at 0642 and 1905.
  - Small craft should stay in harbour after dusk.
- |
  Hops & Robbers Taproom is run by two former police officers and makes sure you know it. Beers include Stop and Search, a 3.8% session pale, and You Have the Right to Remain Stout, which at 9.5% is sold in thirds. Brewery tours run on Saturdays at 1 and 3 and last about an hour, tastings included. Some visitors find the theme wearing, but few have a bad word for the beer. Pizzas can be ordered in from next door.
- |
  The Pacers led by as many as 19 before holding off Milwaukee 118-115 on Sunday. Rookie guard Tavian Moss had 27 points, eight assists and no turnovers off the bench. The Bucks, playing their third game in four nights and without two starters, shot 9 of 38 from deep. A would-be tying three rimmed out at the buzzer. "We'll take it," Moss said, "but we won't be framing it."
