# Written by a model. Every text is meant to be grammatical.
- |
  Certainly! Here is an objective overview based on the structured data:

  Oysters Rockaway is a seafood restaurant and raw bar located at 61 Pier Rd. in Astoria, Oregon. Its categories include Seafood, American (New), Beer, Wine & Spirits, and Event Planning & Services. Hours run from 4:00 p.m. to 10:00 p.m. Wednesday through Saturday, with brunch on Sundays only. Reviewers single out the cioppino, the Dungeness crab Louie and a bartender named Gus. One, however, felt that $9 for bread was pushing it.
- |
  The tailor's on Minster Row has no name over the door and needs none. Hems take two days, linings a week. Mr Adeyemi, who has had the shop since before the street was pedestrianised, will tell you frankly when a jacket is not worth what it would cost to alter. Brides are advised to come early and to bring the shoes they will be marrying in. He shuts for lunch.
- |
  **Nimbus Video Doorbell (2nd gen)**

  Pros:
  + Installs with two screws.
  + Tells people from passing cars.
  + Stores clips locally, so no subscription is needed.

  Cons:
  + Drains quickly in freezing weather.
  + Chime not included
  + Alerts lag by several seconds, by which time the courier has gone.
- |
  So popular has Dough Re Mi become that it now rations its doughnuts to six per customer. Flavours rotate weekly. Past hits include yuzu meringue, ube coconut and something called "the Accountant," which is plain. The gluten-free ones are fried in the same oil as the rest and so are not safe for coeliacs. Doors open at seven and close whenever the trays are bare.
- |
  Employees rate the company 3.2 out of 5. They speak well of their colleagues and poorly of almost everyone above them. Pay is thought fair, promotion slow and the reorganizations endless. Of those who left in the past year, nearly half cite the return-to-office mandate. The advice most often offered to management is that it listen.
- |
  What the policy covers:

  - Vet fees: Pays up to £7,000 per condition per year.
  - Dental: Accidents only
  - Travel: Your pet is insured abroad for up to 90 days.
  - Excess: £99, rising to 20% of each claim once the animal turns nine
  - Exclusions: Will not pay for vaccinations, neutering, grooming or pre-existing conditions.

  Do read the full wording before you buy.
- |
  El Rinconcito Salvadoreño pats out its pupusas to order, and you can hear it being done from the dining room. Revueltas is the classic filling; loroco with cheese runs it close. Each comes with curtido and a thin tomato salsa. Three make a meal. English is spoken, Spanish preferred, and pointing perfectly acceptable.
- |
  The standing desk rises from 25 to 51 inches and remembers four heights. Assembly calls for two people and about an hour. At full extension it wobbles, though not so much that coffee spills. Buyers who have had theirs for three years or more say the motors sound no different than they did on day one. Ships in two boxes, which may arrive separately.
- |
  ## Where to eat near the convention centre

  **Bao Down** – Steamed buns, fast. Seats twenty.

  **Nonna's 3rd Kitchen** – Does a two-course lunch for $24.

  **greens+grains** – The salads are big enough to count as dinner.

  **Chez Odile** – Best saved for when someone else is paying.

  Enjoy the conference!
- |
  Patients at Elm Street Physio seldom wait more than a week to be seen. First appointments last an hour. You leave with a short list of exercises and the distinct impression that they will know if you haven't done them. Runners in particular credit the clinic with getting them back on the road sooner than they had been led to expect. No referral is necessary.
- |
  Rentals by the Bay hires out kayaks, paddleboards and tandems from a hut beside the slipway. Life jackets come with every booking, wetsuits for a fiver more. Nothing goes out in an offshore wind. If the weather turns, you are offered another date or your money back, whichever you prefer. Open Easter to October.
- |
  | Feature | Basic | Plus |
  | --- | --- | --- |
  | Ads | Plays about four minutes an hour | None |
  | Downloads | Not supported | Saves up to 25 titles |
  | Screens | One at a time | Three, in the same household |
  | Live sports | Costs extra | Included, though blackouts apply |

  In short: Upgrade only if the ads bother you.
- |
  The smörgåsbord at Lilla Huset is laid out on the first Sunday of the month. Start with the herring, of which there are five kinds, and work your way toward the gravlax and the Jansson's temptation. On other days the place is a quiet spot for fika. The kanelbullar are baked twice daily. Children under six eat free, and those under twelve pay half.
- |
  Thanks for your patience! I've gone through all 57 reviews of A1 Plumbing & Heating. The engineers themselves get near-universal praise for turning up promptly, explaining the fault and tidying after themselves. It is the office that lets them down. Calls go unreturned, invoices arrive twice, and one man was sent a reminder to service a boiler the firm had itself removed. Would a table of the complaints be useful?
- |
  Care instructions:

  - Machine washes at 30°C.
  - Do not bleach, wring, iron or tumble dry.
  - Softens with every wash.
  - May shrink slightly the first time.
  - Made in Portugal from 100% European flax
  - Available in oat, slate, rust and moss
- |
  Cheap it is not, but the Alder House earns its rates. The nine rooms are named after apples. Breakfast is cooked to order by the owners, a retired couple who seem to know every trail within twenty miles and which of them will be muddy. Those wanting nightlife should look elsewhere. Those wanting sleep report the best they have had in years.
- |
  Lingopond teaches twelve languages through five-minute dialogues. Unlike its better-known rivals, it has no streaks, leagues, gems or cartoon mascots to nag you. Grammar is explained rather than left to be guessed at. The speech recognition errs on the generous side, passing pronunciation no native speaker would. Intermediate learners may outgrow it within months.
- |
  ### Warehouse Associate, Second Shift

  Duties include:

  * Picking, packing and labeling orders
  * Operates a pallet jack safely.
  * Lifts up to 50 lb. unassisted.
  * Keeps aisles clear and reports damaged stock.

  Schedule: Four tens, Monday–Thursday

  Benefits: Medical, dental and a 401(k) match begin after 30 days.
- |
  Cod Almighty fries in beef dripping, as it has since 1962. Haddock is the default, cod cooked on request. Fish and chips costs £10.80, mushy peas another pound, and scraps are free to anyone who knows to ask. The queue moves faster than it looks. Mind the gulls.
- |
  The game drops you on an island with an axe and no instructions. Players who enjoy working things out for themselves have sunk hundreds of hours into it; the rest tend to request refunds within two. Performance has improved patch by patch. Co-op supports up to four, but progress saves only to the host's machine, a decision the forums have yet to forgive.
- |
  **Quick facts**

  **Established:** 2009
  **Owner:** Run by two sisters from Oaxaca.
  **Known for:** Tlayudas, memelas and seven moles
  **Price range:** $$
  **Wi-Fi:** No
  **Good for groups:** Yes, if you call ahead.
  **Noise level:** You may have to raise your voice on weekends.
- |
  Blooms by Bea delivers across the county six days a week. Order by one and the flowers go out that afternoon. Arrangements are made from whatever is in season, so what arrives may not match the photograph, but recipients rarely complain. A widower writes that the shop has remembered his late wife's birthday every year without his having to call. Funeral work is given priority.
- |
  Common complaints fall into three groups:

  1. **Hidden fees.** The price quoted online leaves out insurance, tolls and a second driver.
  2. **Long waits.** Only one desk is staffed, however many flights have just landed.
  3. **Disputed damage.** Bills customers for scratches they say were already there.

  My advice? Film the car before you drive off.
- |
  Warung Bu Sri serves nasi campur the way it is served in Java, from trays behind glass. You point, she scoops. The rendang has been cooked until it is nearly black, and the tempeh orek converts people who thought they disliked tempeh. Sambal comes in three strengths, the mildest of which is not mild. The restaurant is halal and unlicensed, and corkage is therefore not an issue.
- |
  Neither the cheapest nor the lightest stroller on the market, the Pipit wins on the fold. One hand does it. The basket swallows a week's groceries, the canopy reaches nearly to the bumper bar, and the seat lies flat enough for newborns. Tall parents find they kick the rear axle. Rain cover and cup holder cost extra, which at this price rankles.
- |
  Studio 5ive runs forty classes a week, from reformer Pilates to something billed as "angry yoga". Your first is free. Members like that the instructors learn their names and correct their form; they like it less that a late cancellation costs £10. Showers are few. There is no joining fee, minimum term or notice period, and memberships can be frozen for up to three months.
- |
  Returns, in brief:

  Accepted within 30 days of delivery. Items must be unworn, unwashed and in their original packaging. Refunds go back to the card you paid with and take five to seven working days to show. Excludes earrings, swimwear and anything personalised. Lost your receipt? Store credit is the best we can do.
- |
  The Roxy shows second-run films on one screen for six dollars a ticket. Its seats creak. Its popcorn, made with real butter, is the reason some patrons give for coming at all. Volunteers have kept the place going since the last owner retired, and it shows, in both the warmth of the welcome and the state of the restrooms. Tuesdays are two for one.
- |
  Good news: the software does most of what you asked about. It schedules shifts, tracks breaks and warns managers before anyone tips into overtime. Staff swap shifts among themselves, subject to approval. Payroll exports work with the major providers, albeit with some fiddling the first time. I hope this clears things up, but do shout if not!
- |
  ## Menu highlights

  - **Pierogi ruskie** ($12): Filled with potato and farmer's cheese.
  - **Żurek** ($8): A sour rye soup that comes in a bread bowl
  - **Gołąbki** ($15): The cabbage rolls are braised all afternoon.
  - **Bigos** ($14): Tastes even better reheated, so take some home.
  - **Pączki** ($3 each): Fridays only, while they last
- |
  Opinion on the campsite depends largely on which field people were put in. The top one is level, sheltered and near the showers. The bottom one floods. Wardens enforce the ten o'clock quiet rule with a zeal that families welcome and students resent. Pitches start at £22 a night, electric hook-up extra, and a van selling crêpes calls on Saturdays.
- |
  Bits & Bytes repairs phones, tablets and laptops, most of them the same day. Diagnosis is free. If they can't fix it, you don't pay, and if what they fixed fails within six months, they fix it again. A graduate student whose thesis they recovered from a drowned laptop has left the same five-star review on three different sites. Game consoles are not serviced at this location.
- |
  Summary: A solid budget phone let down by its camera.

  Display: Bright enough to read outdoors.
  Performance: Handles everyday apps fine but stutters in games.
  Camera: Photos taken after dark come out smeared.
  Updates: Promised through 2029.
  Buy it if: You want two days between charges.
  Skip it if: You photograph children, pets or anything else that moves.
- |
  Meze Meze does not so much serve dinner as keep bringing it. First come the cold plates, among them haydari, ezme and stuffed vine leaves, then the börek, then the grills. Pace yourself. More than one reviewer confesses to having mistaken the starters for the whole meal. The set menu is £32 per person, with a discretionary 12.5% added for tables of six and up.
- |
  The coworking space takes up the fourth floor of 200 Granby St., above a bank. Hot desks go for $25 a day and dedicated ones for $340 a month. Members get mail handling, ten hours of meeting-room time and all the coffee they can stand. Phone booths are in short supply. Nobody, as far as the reviews reveal, has ever used the ping-pong table.
- |
  Who it's for:

  - Home cooks ready to move on from a supermarket knife
  - Anyone willing to wash and dry it by hand

  Why we like it:

  - Takes a keen edge and keeps it.
  - Balances right at the bolster.
  - Suits left- and right-handers alike.

  Watch out: Chips if used on bones or frozen food.
- |
  Hi there! You asked whether Scoops is any good, and by all accounts it is. Cookies and cream outsells everything else, but the stracciatella and the black sesame are what the staff themselves eat. Samples are unlimited within reason. The shop has no seating, restroom or parking of its own, so plan on strolling. Have a scoop for me!
- |
  Tenants give Parkside Commons mixed marks. The apartments show well, and maintenance requests put in online get answered within a day or two. Walls are another matter. One resident says she knows her neighbor's alarm, taste in podcasts and side of every argument. Several former tenants add that getting their deposits back took longer than the law allows.
- |
  The bootcamp packs into fourteen weeks what a degree spreads over years, or so the brochure has it. Graduates are more measured. Those who had coded before found the pace bracing, and those who hadn't found it brutal. Career coaching continues for six months after you finish. Treat the advertised placement rate with caution, as it counts alumni the school has hired itself.
