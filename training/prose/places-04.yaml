# Written by a model. Every text is meant to be grammatical.
- |
  Look Who's Cooking is a breakfast, brunch, and sandwich café at 805 N Milpas St, Santa Barbara, CA. The café's hours of operation are 7:00-14:30 Monday to Saturday and 8:00-13:00 on Sunday. It provides outdoor seating and free Wi-Fi, and takeout is available, but it has no parking of its own, nor does it play music. Reviewers are fond of the chilaquiles verdes and the lemon ricotta pancakes, describing the former as "legit" and the latter as "clouds." That said, a customer who visited on Mother's Day waited fifty minutes for a table and another forty for eggs that arrived cold. The café averages 4 stars.
- |
  Brakes Plus More is a locally owned garage that services domestic, Asian, and European vehicles. Its offerings include wheel alignments, A/C recharges, catalytic converter theft shield installation, and pre-purchase inspections. A free shuttle runs within a five-mile radius. Women in particular remark on not being talked down to, and one college student says that the mechanic tightened a loose heat shield and sent her off without a bill. Conversely, the owner of an older Saab reports that his car sat for three weeks awaiting a part that nobody had ordered.
- |
  ## Kyoto in two days

  - **Day 1, morning:** Climb Fushimi Inari before the crowds do.
  - **Day 1, evening:** Obanzai and sake in a Pontocho back alley
  - **Day 2:** Arashiyama by tram, then yudofu for lunch
  - Carry coins for temple admission.
  - Wear shoes that slip off easily.
  - Buses fill up fast, so take the subway where there is one.
- |
  Jerk at Work is a Jamaican food truck that parks outside the county courthouse on weekdays between 11 and 2. Plates of jerk chicken, curry goat, or brown stew fish come with rice and peas, steamed cabbage, and one festival. Beef patties in coco bread are $5. Ackee and saltfish is made on Fridays only. Customers say that the smoke can be smelled from two blocks away and that the line, long as it gets, moves. The truck has a perfect 5-star rating, albeit from just eleven reviews.
- |
  The AeroPure 300i removes 99.97% of airborne particles down to 0.3 microns, pet dander and wildfire smoke included. On its lowest setting it is quieter than a whisper; on its highest, about as loud as a desk fan. A ring of light shifts from red to blue as the air clears. Filters last six to eight months and twist out without tools. The app is optional, and so is the night-light.
- |
  Nobody's Inn is a twelve-room motel and lounge on old Route 66. The rooms are dated but clean, with mini fridges, window units, and real metal keys. Guests who come for the neon sign tend to leave happy, whereas those expecting a pool, an elevator, or breakfast beyond a wrapped muffin do not. Freight trains pass hourly. Earplugs are provided on the nightstand, which one reviewer considered thoughtful and another an admission of guilt.
- |
  Storms firing along a dryline late this afternoon could turn severe in a hurry. Hail up to the size of baseballs and gusts to 70 mph are the main threats, though a tornado or two is possible where cells stay discrete. The greatest risk lies along and east of a line from Woodward to Altus. Activity should congeal into a squall line by dusk and reach the metro between 9 and midnight. Have more than one way to get warnings. Behind the front, Thursday looks breezy, dry, and some twenty degrees cooler.
- |
  ### Services and prices at Fade Away Cuts

  - Men's cut: $30 and up
  - Kids 12 & under: $20
  - Lineups, tapers, and designs priced on request
  - Loc retwists by appointment only
  - Welcomes walk-ins before noon.
  - Charges a no-show fee.
  - Arrive more than ten minutes late and you lose your slot.
- |
  Dim Sum & Then Sum is a Cantonese banquet restaurant where carts still circulate on weekend mornings. Har gow, siu mai, and char siu bao come around constantly, the egg tarts only now and then, so regulars flag them down on sight. Tea is charged per head. The round tables seat ten, making the restaurant good for groups, but solo diners may be asked to share. Reviews rate the food well above the service, and the restrooms well below both.
- |
  Ten-man Wrexham held on for a 1-0 win at Fratton Park thanks to a first-half volley from Ellis Rowe and a string of saves from their on-loan goalkeeper. Portsmouth had 68 per cent of the ball and nineteen shots to the visitors' four. Twice they hit the woodwork. A late appeal for handball was waved away, to the fury of the home bench, one of whom was booked for saying so. The result lifts Wrexham into the play-off places on goal difference.
- |
  Clear View Eye Care & Optical offers comprehensive eye exams, contact lens fittings, and a frame selection that runs from budget to designer. Glasses are typically ready in seven to ten business days. Patients find the optometrist unhurried and easy to talk to, but a number were caught off guard by a $39 retinal imaging fee that they had not realized was optional. Adjustments and nose pad replacements are free, wherever the glasses were bought. The office is open Mon, Tue, Thu 9–6; Wed 11–7; and Fri 9–2.
- |
  Palermo is loud, crumbling and impossible not to like. Breakfast is granita and a brioche; lunch, if you are brave, pani ca meusa from a cart in the Ballarò market. The arancina is feminine here and masculine in Catania, and it is unwise to take sides. Churches close from about half twelve until four, as does nearly everything else. Do not hire a car until the day you leave.
- |
  **Features of the SnugBug 3-in-1 Travel Crib**

  - Sets up in fifteen seconds, one-handed.
  - Converts from bassinet to crib to playpen.
  - Mesh sides let you see in and air pass through.
  - Folded size: 24 x 14 x 8 in.
  - Fits in most overhead bins.
  - Not for use once a child can climb out.
- |
  Ale Mary's Public House occupies a deconsecrated chapel, with the bar where the altar was. It falls into the Pubs, Irish, and Music Venues categories and has a rating of 3.5 stars. Bangers and mash and shepherd's pie are the best-reviewed dishes, while the nachos are best avoided. A traditional session takes place on Wednesdays from 8ish. The high ceilings make for wonderful music and terrible conversation. Although the listing says that the pub takes reservations, two reviewers who tried to make one were told that it does not.
- |
  Hole Lotta Love Donuts opens at 4:30 a.m. and is usually picked over by nine. The apple fritters are the size of a hand, the old-fashioneds crisp at the edges, and the maple bars still warm if you time it right. Ham and cheese kolaches and boba round out the menu. There is a $5 card minimum. Longtime customers mention that the owner slips a few donut holes into every bag and pretends not to have.
- |
  Green Thumbs Up Nursery & Landscape Supply carries natives, succulents, and bare-root fruit trees on a two-acre lot behind the fairgrounds. Mulch, gravel, and decomposed granite are sold by the yard and can be delivered. Prices are higher than at the big-box stores, but shoppers say the plants survive. Bring in a sick leaf and someone will tell you what ails it. Summer hours are 7 to 4, winter hours 8 to 5.
- |
  ## Stage 14 in brief

  - **Winner:** Iker Etxeberria, in 4h 52m 10s
  - Attacked with 6 km to go and was never seen again.
  - The yellow jersey lost 41 seconds but keeps the lead.
  - Crosswinds split the peloton on the valley road.
  - Abandons: Two, both after a crash in the feed zone
  - Tomorrow is a rest day.
- |
  Pierogi to the People is a pop-up turned restaurant in Pittsburgh's Polish Hill. Fillings range from the traditional potato and farmer cheese to buffalo chicken, about which the older customers have views. An order of six comes boiled or pan-fried, with onions either way. Haluski and cucumber salad are the only sides. The space is counter service, seats sixteen, and has neither a liquor license nor air conditioning. Frozen dozens are available to take home.
- |
  Cut from 14-ounce selvedge denim, the No. 7 Straight starts out stiff and ends up yours. It sits just below the waist, with room through the thigh and a leg that clears a boot. Expect about an inch of stretch with wear and as much shrinkage on the first wash. Indigo will rub off on pale sofas. We hem for free and mend for life.
- |
  Rest Assured Sleep & Sinus Center is a specialty clinic that conducts both in-lab and at-home sleep studies. The overnight rooms are compared to those of a mid-range hotel, apart from the wires. Technicians receive consistent praise. Results, on the other hand, can take up to six weeks, and CPAP supply reorder requests reportedly go unanswered unless followed up by phone. The clinic's 3-star rating thus says more about its administration than about its care.
- |
  The Cantina Formerly Known as Pepe's serves Tex-Mex staples and thirty-one kinds of margarita. Chips and salsa are complimentary, queso is not, and the tableside guacamole is $16. Taco Tuesdays draw a college crowd. Reviewers who came to drink give it four or five stars, whereas those who came to eat seldom go above three. The restaurant is open Sun-Thu 11am-11pm and Fri-Sat 11am-1:30am, and it offers a heated patio, a private party room, and valet parking on weekends.
- |
  ### Snow report, 6:00 a.m.

  - New snow: 22 cm overnight, 61 cm in the past week
  - Base depth: 140 cm at mid-mountain
  - Eleven of fourteen lifts are scheduled to run.
  - The summit chair is on wind hold.
  - Avalanche danger is considerable above the treeline.
  - Chains or winter tyres required on the access road.
- |
  Sew What Alterations & Bridal is a one-woman shop tucked behind a dry cleaner on Elm. Mrs. Aghajanian hems trousers in two days, replaces zippers in three, and takes in wedding gowns in however long it takes. She does not sugarcoat. Customers report being told that a dress was not worth altering, and being grateful afterward. Payment is by cash, check, or Zelle, and garments left over sixty days are donated.
- |
  Getting to the Lofoten Islands takes some doing, which is partly the point. The ferry from Bodø takes a little over three hours and can be lively. Once there, you sleep in a rorbu, eat cod in more forms than you knew it had, and lose all track of bedtime, the sun not setting from late May to mid-July. The climb up Reinebringen is nearly two thousand stone steps. Groceries are dear and alcohol dearer.
- |
  Halal Guys & Dolls is a late-night spot serving chicken over rice, lamb shawarma, and chopped cheese until 4 AM. The white sauce is applied liberally and the red sauce, one hopes, is not. Most reviews were evidently written after midnight. They praise the speed, the portions, and the patience of the man at the grill, while the handful posted in daylight note that the dining area could use a mop. The business is rated 4 stars and is marked as not good for kids.
- |
  Twice Told Tales is a used bookstore and café spread over three floors of a former bank. Mysteries are shelved in the vault. The store pays cash for books or gives half as much again in credit, although sellers should be prepared to take most of their boxes home. Readings, open mics, and a silent book club fill the evenings. Visitors love getting lost in it; those with strollers or bad knees point out that there is no elevator.
- |
  **Campground amenities**

  - Has 42 sites, 18 with full hookups.
  - Allows leashed pets everywhere but the swim beach.
  - No showers, dump station, or cell service in the upper loop.
  - Quiet hours: 2200 to 0600
  - Firewood is sold by the host and may not be brought in.
  - Reservations open six months out and go within minutes.
- |
  Oui Oui Wings & Crêpes combines two cuisines that nobody had asked to see combined. Surprisingly, both halves of the menu have their admirers, with the lemon pepper wet and the ham and Gruyère galette each cited as the best in town. Orders that include both tend to come out ten minutes apart. The restaurant offers delivery through third-party apps, for which it disclaims all responsibility on a handwritten sign. It is closed the first two weeks of August.
- |
  Oyelaran birdied three of the last four holes for a bogey-free 65 and a two-shot lead going into Sunday. The overnight leader, meanwhile, found water twice at the par-5 13th and signed for a 76. Only nine players broke par on a day when the greens, baked by sun and wind, ran as fast as anyone could remember. The cut had fallen at 3 over. Tee times have been moved up to beat the weather.
- |
  Overall, Mom & Pop's Stop-N-Shop is more than the gas station it appears to be. Behind the lottery counter is a kitchen turning out boudin balls, fried chicken livers, and plate lunches that people cross the parish for. The pumps are open around the clock, the kitchen from 5 a.m. to 2 p.m. There is nowhere to sit but your tailgate. As one reviewer puts it, "Don't let the bait fridge scare you."
