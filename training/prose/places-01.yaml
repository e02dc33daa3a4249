# Written by a model. Every text is meant to be grammatical.
- |
  Don't Tell Mama's is a bar and small-plates restaurant located at 418 W Ortega St in Santa Barbara, California. It falls under the categories of Nightlife, Cocktail Bars, Tapas/Small Plates, and American (New). The business operates from 16:00 to 23:30 Tuesday through Thursday and stays open until 1:00 on Fridays and Saturdays. It offers neither takeout nor WiFi, but it does take reservations and is considered good for groups. Based on customer reviews, it holds an average rating of 3.5 stars, with patrons praising the Smoke Gets in Your Rye and the pork belly bao while faulting the kitchen for how long either takes to arrive. One reviewer summed the evening up as "loud, pricey, and somehow still worth it."
- |
  Two Guys & a Wrench is an auto repair shop in Reno, NV, specializing in brakes, smog checks, and timing belt replacements. Hours are Monday to Friday, 7:30 AM to 5:30 PM. No weekend service is listed. Customers repeatedly single out the owner, Hovik, for showing them the worn parts before replacing anything, and several mention having been quoted twice as much elsewhere. One dissatisfied customer, however, reported that a check engine light the shop had supposedly fixed came back on within the week. The waiting area has free coffee but no restroom.
- |
  Eggs Over Easy Street, a breakfast and brunch spot on Magazine Street, has earned 4.0 stars across 612 reviews. The ambience is described as casual rather than trendy, touristy, or upscale. Popular orders include the crab cake Benedict, the bananas Foster French toast, and the Hangover Helper, a skillet piled with andouille, grits, and two eggs any style. Biscuits and gravy is the cheapest dish on the menu. While some diners found the forty-minute weekend wait excessive, others felt that the bottomless chicory coffee more than made up for it. Street parking is available, though garage, lot, valet, and validated parking are not.
- |
  ## Tacos El Güero #2

  - **Type:** Food truck, Mexican, street vendors
  - **Location:** Corner of 12th Ave and Irvington Rd, Tucson, AZ 85714
  - **Hours:** Wed–Sun, 6 p.m.–2 a.m.
  - Takes cash only.
  - Does not offer delivery or indoor seating.
  - Known for its birria de res, tripas, and bacon-wrapped Sonoran dogs.
  - Reviewers say the salsa macha "will ruin all other salsas for you."
- |
  Curl Up & Dye is a hair salon in Boise, Idaho, offering cuts, balayage, keratin treatments, and bridal updos by appointment only. The salon has a 4.5-star rating. Clients with thick or tightly coiled hair say the stylists take the time to explain which products to use and, just as usefully, which not to. A few complain that the prices quoted over the phone did not include toner or a blowout. The data does not specify whether the premises are wheelchair accessible, nor does it mention parking.
- |
  Third Window Down Brewing Co. occupies a former feed mill at 77 Depot Rd., Unit C. Its twenty taps pour mostly hazy IPAs and kettle sours, although the beer reviewers bring up most often is a dark Czech lager called Czech Yourself. There is no kitchen; instead, food trucks rotate through the lot Thursday through Sunday. Dogs and children are welcome until 8pm. Opinions on the trivia night are split, with regulars calling it the highlight of their week and first-time visitors wishing they had been warned. Flights of four run $12.
- |
  Valley Oaks Urgent Care & Walk-In Clinic is listed under Health & Medical, Urgent Care, and Family Practice. It is open seven days a week, from 8:00 to 20:00 on weekdays and from 9:00 to 17:00 on weekends. The clinic's 2.5-star average reflects a sharp divide between how patients rate the providers and how they rate everything else. The physician assistants are described as thorough and kind, whereas the front desk staff are said to be curt and the billing department all but unreachable. One patient wrote that she was "seen in ten minutes, billed for ten months." X-rays are done on-site.
- |
  Pho King Good serves Vietnamese food out of a strip mall storefront in South Philadelphia. The bún bò Huế draws the most praise, followed closely by the bánh xèo and the lemongrass pork vermicelli bowl. Portions run large. The restaurant provides takeout and has a small lot, but it does not accept reservations, serve alcohol, or offer outdoor seating. Service is variously described as brisk, efficient, and borderline rude, sometimes by the same reviewer. Despite this, most say they would return, if only for the cà phê sữa đá.
- |
  ### Amenities at Lulu's on the Levee

  - Takes reservations.
  - Offers takeout and curbside pickup.
  - Good for groups and for kids.
  - No background music, DJ, or karaoke.
  - Wi-Fi: Free, with the password printed on the receipt
  - Parking: Private lot only; cars left overnight will be towed.
  - Noise level: Average on weeknights, very loud on game days
- |
  The structured data describes 5 & Diner Express as a casual eatery in the Diners, Burgers, and Ice Cream & Frozen Yogurt categories. Its hours are given as 6:0-22:0 every day except Sunday, when it closes at 15:0. Three recent reviews award it five, four, and one star, respectively. The first two commend the patty melt and the hand-spun malts; the third, left by a customer whose to-go order was missing its onion rings, calls the manager's response "a shrug in human form." Overall, the diner appears to be a dependable if unremarkable choice for families.
- |
  Nails by Thuy & Co is a nail salon situated at 2250 Cliff Dr, Ste 104. Services range from basic mani-pedis to gel-X extensions, dip powder, and paraffin wax treatments. Walk-ins are accepted, time permitting. Many customers note that their sets lasted three weeks or more without chipping or lifting, though one felt rushed and another was surprised to be charged extra for soak-off. The salon accepts credit cards but asks that tips be left in cash.
- |
  The Butcher, the Baker is a deli and bakery in East Nashville with a rating of 4.5 out of 5. It opens at seven and closes when the bread runs out, which on Saturdays can be as early as noon. Customers rave about the pastrami on marble rye, the kouign-amann, and a breakfast sandwich known as the Rise and Swine. Seating is limited to six stools and a bench out front. Those who dislike standing in line are advised to order ahead online, as are those hoping for a whole babka. The shop is not considered suitable for large parties.
- |
  O'Malley's 19th Hole is a sports bar adjoining the municipal golf course in Largo, Florida. It features fourteen TVs, two pool tables, and a full bar, with happy hour running from 3 to 6 daily. The wings get good marks; the grouper sandwich, less so. Several reviewers mention that smoke from the patio drifts inside whenever the doors are propped open. Information on music and reservations is not provided. With 3 stars overall, it seems to appeal more to locals after a cheap pitcher than to visitors after a memorable meal.
- |
  **Customer feedback on Sud's Up Coin Laundry**

  1. **Cleanliness:** Floors are mopped hourly, and the lint traps actually get emptied.
  2. **Machines:** Two of the eight triple-load washers were out of order in March.
  3. **Wash-and-fold pricing:** $1.65 per pound, with a ten-pound minimum.
  4. **Staff:** The evening attendant, Marisol, is thanked by name in five reviews.
  5. **Hours:** Open 5 a.m. to midnight; last wash at 10:45.
- |
  Habesha Mart & Cafe doubles as a grocery store and a sit-down Ethiopian restaurant. Diners order at the register, browse sacks of teff and berbere while they wait, and eat at one of five tables in the back. The veggie combo, which comes with misir wot, gomen, and shiro on injera, easily feeds two. Kitfo is served raw unless requested otherwise. Although the food can take upwards of half an hour, reviewers are nearly unanimous that it is worth waiting for. A traditional coffee ceremony is held Sundays at 2.
- |
  Paws 'n' Claws Veterinary Hospital, located at 9031 N Meridian St, Indianapolis, IN, treats dogs, cats, rabbits, and the occasional bearded dragon. It has 4 stars. Pet owners appreciate that Dr. Okonkwo gets down on the floor with nervous animals and that estimates are given in writing before any work is done. Less popular is the $45 missed appointment fee, which one client says she was charged despite having called to cancel. The hospital does not board pets, nor is it staffed overnight. After-hours emergencies are referred elsewhere.
- |
  Wok This Way is a counter-service Chinese restaurant that does most of its business by delivery. General Tso's chicken, beef chow fun, and crab Rangoon are the items most frequently ordered, but those in the know ask for the separate Sichuan menu. On it are mapo tofu, dan dan noodles, and Ants Climbing a Tree. Lunch specials, available 11-3, include an egg roll and a choice of hot and sour or egg drop soup. Reviews from the past year suggest that quality has slipped since the original owners retired, though not so far as to drive the regulars away.
- |
  Bean There Done That is a coffee shop and micro-roastery near the university campus. It offers free WiFi, plenty of outlets, and outdoor seating, making it a popular place to study. The vibe is hipster yet unpretentious. Customers recommend the honey lavender oat milk latte and the cortado, while cautioning that the pastries, which are not baked in-house, tend to be dry by afternoon. "Came for the cold brew, stayed for the shop cat," reads one five-star review. Laptops are not allowed at the window tables on weekends.
- |
  ## Opening hours

  - Monday: Closed
  - Tuesday to Thursday: 11:30 AM - 2:30 PM and 5:00 PM - 9:00 PM
  - Friday & Saturday: noon till late
  - Sunday: 10–3 (brunch menu only)
  - The kitchen stops taking orders thirty minutes before close.
  - Holiday hours may differ, so call ahead.
- |
  Sal & Carmine's Famous Original Apizza has been turning out coal-fired pies since 1961. The restaurant is categorized under Pizza, Italian, and Caterers, and it carries a price rating of $$. Its white clam pie is what people drive in for, but the sausage and hot cherry pepper has its own following. Slices are not sold. Newcomers sometimes mistake the charred crust for a burnt one and say so in their reviews, prompting lengthy replies from Carmine's granddaughter. Neither the dining room nor the restrooms have been updated in decades.
- |
  Fix My Phone 4 Less operates from a kiosk on the lower level of Park Place Mall. It handles cracked screen repairs, battery swaps, and water damage diagnostics, most of them while the customer waits. Repairs carry a 90-day warranty. The business has a 3.5-star rating based on 48 reviews, of which thirty are five-star and most of the rest one-star. Satisfied customers cite speed and price, whereas unhappy ones say the replacement displays are dimmer than the originals.
- |
  Ain't She Sweet is a dessert shop offering cupcakes, macarons, and made-to-order celebration cakes. Gluten-free and vegan options are available daily, although the kitchen is not nut-free. One bride described her three-tier lemon elderflower cake as "the only thing that went right all day." Another customer was less impressed, saying that the buttercream was cloying and her son's name misspelled. Custom orders require two weeks' notice and a 50% deposit. The shop is open 10a–6p, Tuesday through Saturday.
- |
  Captain Dee's Bait, Beer & Oysters sits at the end of a shell road, with a dock for those arriving by boat. The menu is short: oysters raw or chargrilled, peel-and-eat shrimp, smoked mullet dip, and whatever was caught that morning. All seating is outdoors. The establishment is described as divey, and reviewers mean it as a compliment. Live music is featured on Sunday afternoons, weather permitting. Bring bug spray, several of them add, because the no-see-ums come out at dusk.
- |
  ### What reviewers say about Mr. Kim's K-BBQ 24

  - "Best galbi outside of Seoul, hands down."
  - Banchan refills are free and come without asking.
  - The all-you-can-eat option has a two-hour limit.
  - Uneaten meat is charged for by the plate.
  - Ventilation could be better; expect your coat to smell of bulgogi.
  - Despite the name, no longer open 24 hours.
- |
  Smiles on State Family & Cosmetic Dentistry provides cleanings, crowns, whitening, and clear aligner treatment. The office sees patients Monday through Thursday from 8 until 5 and on alternate Fridays until 1. Anxious patients say the hygienists are gentle and that nitrous is offered without judgment. A recurring complaint concerns upselling, with two reviewers stating that cavities diagnosed here were not found by the dentists they went to for a second opinion. Most PPO plans are accepted. Validated parking is available in the structure behind the building.
- |
  Thai Me Up, Thai Me Down is a family-run restaurant whose name gets more attention than its owners expected. Khao soi, pad kee mao, and som tum with salted crab are the standouts. Spice levels go from 1 to 5, and even a 2 has been known to bring tears. The restaurant is BYOB with no corkage fee. It is not open for lunch on weekends, nor at all on Tuesdays, a fact that more than one reviewer learned only on reaching the door.
- |
  Big Earl's Tire & Lube No. 3 receives generally favorable feedback for its oil changes, rotations, and free flat repairs. Appointments are not taken; it is first come, first served. Customers who arrive before the bays open at 7 are usually out by 8, while those who turn up at lunchtime may wait two hours or more. The lobby has a television, a popcorn machine, and what one reviewer calls "the world's saddest ficus." Overall, the shop is seen as honest, if a bit disorganized.
- |
  La Casa de las Pupusas is a Salvadoran restaurant at 1507 1/2 San Andres St. The pupusas revueltas and the loroco con queso are patted out by hand and served with curtido and a thin tomato salsa. Also recommended are the yuca frita con chicharrón and, on weekends, the sopa de res. Prices are low enough that a family of four can eat for under $40. The business lacks both a website and a dedicated parking lot, yet it maintains a 4.5-star average. English is spoken, Spanish appreciated.
- |
  **Iron & Oak Barbershop at a glance**

  - Categories: Barbers, Men's Hair Salons, Beauty & Spas
  - Rating: 5.0 stars (87 reviews)
  - Services include skin fades, beard trims, and hot towel straight razor shaves.
  - Books up about three weeks out.
  - Accepts Apple Pay but not checks.
  - Not recommended for children under six.
- |
  Meet Me at Joe's is a neighborhood tavern that has changed hands twice in five years, and its reviews read accordingly. Older ones describe sticky floors and two-dollar drafts; newer ones, a natural wine list and a $19 smash burger. Whether this counts as an improvement depends on whom you ask. The jukebox survives. According to the listing, the bar has a patio and is good for groups, but it is not classified as romantic, intimate, or classy. Last call is at 1:40 a.m.
