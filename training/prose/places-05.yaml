# Written by a model. Every text is meant to be grammatical.
- |
  Here Comes the Bun is a burger restaurant located at 27 W Anapamu St in downtown Santa Barbara, with an overall rating of 3.5 stars. It is classified under Restaurants, Fast Food, Burgers, Chicken Wings, and Beer, Wine & Spirits. The business is open daily, from 11:00 AM to 9:00 PM Sunday through Wednesday and until midnight the rest of the week. It does not offer reservations or business parking but does provide takeout, outdoor seating, and free WiFi. Customers speak highly of the Double Trouble and the garlic parmesan tots, though one who ordered a burger medium rare received it well done and another thought $7 excessive for a shake. Whether the restaurant is good for groups is not specified.
- |
  Three Sisters & a Brother is a Filipino restaurant and bakery that serves its food turo-turo style, meaning that you point at what you want. Two-item combos with rice cost $12.99. Kare-kare, sisig, and pancit palabok are on the steam table most days, and lumpia can be ordered by the hundred for parties. The halo-halo is big enough to share, not that anyone does. Reviewers who grew up on these dishes say they taste like home, while newcomers appreciate being offered samples of whatever they cannot identify.
- |
  Precision Import Werks is an independent garage specializing in Audi, BMW, and Volkswagen repair. Its labor rate, at $165 an hour, is high for an independent but well below the dealerships'. Each visit ends with an emailed inspection report, photos included. Loaner cars are available if requested far enough in advance. Of the three reviews supplied, two are glowing, and the third concerns not the work itself but how long it took to get anyone on the phone.
- |
  ## Attributes of The Tipsy Cow

  - Serves lunch and dinner.
  - Accepts credit cards.
  - Good for groups, but not for kids.
  - Alcohol: Beer and wine only
  - Ambience: Casual; neither divey nor upscale
  - Offers no delivery, drive-through, or table service.
  - Dogs allowed on the patio.
  - Best nights: Thu, Fri, Sat
- |
  I Dream of Weenie operates out of a converted camper van and sells hot dogs, brats, and little else. The Chicago comes dragged through the garden, and asking for ketchup on it earns a look. Veggie dogs can be substituted at no charge. Hours are listed as 11:0-15:0 on weekdays and 10:30-16:0 on weekends. Despite having no seating, no restroom, and no shade to speak of, the stand has kept a 4.5-star rating for close to a decade.
- |
  Kneaded Relief Massage & Bodywork offers Swedish, deep tissue, prenatal, and hot stone massage in 60-, 90-, and 120-minute sessions. The studio shares a wall with a martial arts school, and clients booking after 4 p.m. should expect to hear it. Otherwise, feedback is overwhelmingly positive. Therapists are said to ask about pressure and, more unusually, to listen to the answer. Gift certificates never expire. The business does not bill insurance but will provide a receipt for reimbursement.
- |
  Abuela's Arepas y Más is a Venezuelan café in a shopping plaza off Dale Mabry Hwy. The reina pepiada and the pabellón are the top sellers, and the tequeños rarely make it home uneaten. Guasacaca sits on every table in squeeze bottles. Because everything is griddled to order, food can be slow to come out even when the place is empty, a point on which the three-star and five-star reviews agree. They differ only on whether it matters.
- |
  Lost Dog Found Cidery & Meadery sits on forty acres of orchard twenty minutes north of town. The tasting barn is open Fri. 3–8, Sat. 12–8, and Sun. 12–5 from April through Thanksgiving. Ciders run from bone dry to what one visitor called "apple pie with consequences." Outside food is allowed; outside alcohol is not. Families like the lawn games and the goats, whereas couples hoping for a peaceful afternoon are advised to avoid pick-your-own season altogether.
- |
  ### Visiting Northside Community Health Clinic

  1. Bring a photo ID and a list of current medications.
  2. **Fees:** Charged on a sliding scale according to income
  3. No one is turned away for inability to pay.
  4. **Lab hours:** 7:45–11:45 a.m., no appointment needed
  5. Provides interpreters in Spanish, Somali, and Hmong.
  6. Does not prescribe controlled substances on a first visit.
- |
  Ramen Shop No. 88 has fourteen counter seats and a sign-up clipboard hanging by the door. The tonkotsu broth is simmered for eighteen hours, and when it is gone the shop closes, whatever the posted hours say. Kaedama costs $2. Diners also recommend the karaage and the tsukemen, the latter served at lunch only. The chef does not allow takeout, on the grounds that the noodles would suffer, and this policy accounts for almost all of the restaurant's one-star reviews.
- |
  Hair We Go Again is a children's salon where the chairs are shaped like fire trucks and every station has a screen. First haircuts come with a certificate and a lock of hair in an envelope. Parents of children with sensory sensitivities praise the quiet hour on Sunday mornings, when the music is off and clippers are used only if tolerated. The cuts themselves are described as fine. At $34, several note, one is paying mainly for the absence of screaming.
- |
  The Office is a cocktail lounge named so that patrons can truthfully say where they are. Drinks include the Per My Last Email, the Reply All, and a zero-proof option called Out Sick. Happy hour is 4-6:30 weekdays, with half-off oysters while they last. The room is dim, the booths deep, and the bartenders happy to go off menu. Some reviewers object to the dress code, or rather to how unevenly it is enforced. The lounge has 4 stars and a price range of $$$.
- |
  **At a glance: Yia Yia's Kouzina**

  - Cuisine: Greek, with a few Cypriot dishes
  - Must-try: Saganaki, flamed at the table
  - Takes reservations by phone only.
  - Caters weddings, christenings, and funerals.
  - Closed Mondays and for Orthodox Easter.
  - "Left so full I had to sit in the car for a while," writes one regular.
- |
  Drain Brains Plumbing, Heating & Air is a home services contractor with a 3-star rating that conceals two quite different sets of experiences. Customers who called with an emergency describe technicians arriving within the hour, wearing shoe covers, and fixing the problem. Those who called for a $79 furnace tune-up describe being told they needed a new furnace. The company is licensed, bonded, and insured. Its dispatch fee is waived if the quoted work goes ahead.
- |
  Suya Later is a Nigerian takeaway in Peckham with two small tables and a television permanently tuned to the football. The beef suya is sliced to order, dusted with yaji and wrapped with raw onion. Jollof rice, egusi with pounded yam and puff-puff are also on offer. Mild is not mild. Opening times are given as 1pm till 11pm, seven days, although reviewers suggest that the grill is seldom lit before three.
- |
  Pins & Pints Family Fun Center offers 24 lanes of bowling, laser tag, and a snack bar. Lanes are rented by the hour rather than by the game, shoes not included. Leagues take over on Monday and Wednesday nights. Birthday party package reviews are largely positive, with parents noting that the host handled everything from the pizza to the cleanup, but casual visitors complain of pinsetters that jam and scoring screens that freeze. The center is good for groups and has ample free parking.
- |
  Fork in the Road Café & Mercantile is the only place to eat for thirty miles in either direction, and it is better than it needs to be. The green chile cheeseburger and the sour cream raisin pie each have a devoted following. Ranchers occupy the big table from six until about nine. Service is friendly but unhurried, there being one waitress. The café sells fishing licenses, propane, and postcards as well, and it will fill a thermos for a dollar.
- |
  ## Why customers choose Spokes & Folks

  - Fixes flats while you wait.
  - Sells new, used, and refurbished bikes.
  - **Tune-ups:** $75 basic, $140 with drivetrain cleaning
  - **Turnaround:** Two days in winter, two weeks in May
  - Will not work on e-bikes whose batteries are uncertified.
  - Hosts a no-drop ride Saturdays at 8:30 sharp.
- |
  Plov Is All You Need serves Uzbek and other Central Asian dishes in Northeast Philadelphia. Besides the namesake rice, the menu features hand-pulled lagman, manti, and samsa baked in a clay oven. Bread is brought whether or not you ask for it, and so is the charge for it. Weekend evenings are often given over to banquets, complete with a keyboard player, at which times walk-ins may feel like wedding crashers. Most who have been in that position report having been made to dance.
- |
  The data identifies 7 Seas Fish Market & Grill as both a seafood market and a restaurant. Customers choose a fillet from the case and have it grilled, blackened, or fried for $6 over the market price. The clam chowder is thick without being gluey. Although the attributes show outdoor seating as unavailable, two recent reviews refer to eating on the deck, which suggests that the listing may be out of date. The market opens at 9, the grill at 11, and both close at 7:30.
- |
  Ink Inc. is a tattoo and piercing studio with six resident artists, whose styles span American traditional, fine line, and black and gray realism. The shop minimum is $100. Deposits are nonrefundable but go toward the final price. Clients describe the space as clean enough to operate in and the artists as willing to say when an idea will not age well. Walk-ins are taken on Fridays the 13th and otherwise only when someone cancels. Minors are not tattooed, with or without parental consent.
- |
  ### Tap list at Barrel of Monks & Friends

  - **Nun the Wiser:** Belgian blonde, 6.2% ABV
  - **Dubbel or Nothing:** Dark, figgy, and drier than it smells
  - **We Were Told There Would Be Hops:** West Coast IPA, 70 IBU
  - Pours come in 5, 10, or 16 oz.
  - Fills growlers, including other breweries'.
  - Cans to go are in the cooler by the door.
- |
  Waffles Are Forever is an all-day breakfast restaurant whose 4-star rating rests largely on one dish. The chicken and waffles, served with hot honey and whipped butter, appears in more than half of the reviews and nearly all of the photos. Little else is mentioned, favorably or otherwise. The restaurant uses an online waitlist in place of reservations and will not seat incomplete parties. Tables are limited to 75 minutes at peak times, a rule some find reasonable and others inhospitable.
- |
  Mabel's Flowers, Gifts & Notary offers same-day delivery on orders placed by 1 p.m. Customers who leave the design to the florist are generally delighted, more so than those who pick from the online catalog. One man, ordering from overseas for his mother's ninetieth, was sent a photo of her holding the bouquet. Complaints cluster around Valentine's Day. The shop is open 9 to 5:30 on weekdays and 9 to noon on Saturdays, with notary service available whenever Mabel is in.
- |
  Churrascaria Boi na Brasa is a Brazilian steakhouse where servers circulate with skewers until you turn your card to red. The full rodízio is $54.95 at dinner and $36.95 at lunch; the salad bar alone, $27. Veterans advise skipping the pão de queijo, hard as that is, and holding out for the picanha. Children under five eat free. The restaurant is well suited to celebrations and large groups, less so to vegetarians or anyone with plans afterward.
- |
  **Changes since the last listing update**

  - Now open Mondays.
  - No longer serves breakfast.
  - Moved from 112 Main to 340 Main, across from the post office.
  - New owners, same cook.
  - Outdoor seating: Removed when the parklet permit lapsed
  - The rating has risen from 3.5 to 4.0 stars.
- |
  Juice Springsteen is a juice and smoothie bar a block from the boardwalk in Asbury Park. Its açaí bowls are generously topped, and its best-selling smoothie, Born to Rum Raisin, contains no rum. Add-ins such as spirulina, collagen, and bee pollen are a dollar apiece. Customers find the staff cheerful and the produce visibly fresh, but with only two blenders going, a line of five can mean a wait of twenty minutes. The shop has no indoor seating or public restroom.
- |
  Tow Be or Not Tow Be provides 24-hour towing, jump starts, and roadside assistance across three counties. As is common in the trade, its reviews divide neatly between people who called the company and people who had it called on them. The first group describes drivers who were prompt, careful, and kind to the dog. The second describes the impound lot. Vehicles are released between 8 a.m. and 4 p.m. only, on payment in cash of the tow fee plus $45 for each day's storage.
- |
  Saffron & Sumac Kabob House is a Persian restaurant with white tablecloths and strip mall prices. The koobideh is juicy, the ghormeh sabzi properly sour, and the tahdig available only to those who ask early. Each entrée comes with a grilled tomato and more basmati than one person should attempt. A few reviewers were taken aback by the doogh, having expected something sweet. The restaurant takes reservations, offers takeout and catering, and has a shared lot that fills whenever the gym next door has a class.
- |
  Taken together, the reviews portray Last Stop Before the Bridge as a bar that does a few things well and does not attempt the rest. The beer is cold, the wings are crisp, and the game is always on. There is no cocktail list, no brunch, and, as far as anyone can tell, no manager. Its 4-star rating has not moved in six years. Prospective visitors should bring cash, park on the river side, and not take the stool at the end, which is Walt's.
