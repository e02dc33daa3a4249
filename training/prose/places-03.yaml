# Written by a model. Every text is meant to be grammatical.
- |
  Based on the provided data, Everybody Eats is a soul food restaurant and caterer located at 3316 Germantown Ave, Philadelphia, PA 19140. It is open Wednesday through Saturday from 12:00 to 20:00 and Sunday from 13:00 to 18:00, with no hours listed for Monday or Tuesday. The restaurant offers takeout but not outdoor seating, WiFi, or reservations. Its smothered turkey wings, candied yams, and baked mac and cheese are mentioned in nearly every review, as is the fact that they run out. While one customer felt that the oxtails were more bone than meat, the consensus is that the food justifies both the price and the wait. The business holds an overall rating of 4.0 stars.
- |
  Brewhaha on Haley is a brewery and gastropub in Santa Barbara that falls under the categories of Food, Breweries, Beer Gardens, Venues & Event Spaces, and Event Planning & Services. The establishment has a casual ambiance and provides both street and bike parking. Customer reviews highlight the rotating tap list, the soft pretzel with beer cheese, and a bartender named Cass who "pours tastes until you find your beer." On the other hand, a guest who had booked the mezzanine for a rehearsal dinner arrived to find it double-booked and was offered neither an apology nor a refund. The brewery's star rating stands at 3.5. It should be noted that hours vary seasonally.
- |
  Sushi 2 Go Go offers rolls, poke bowls, and bento boxes from a small storefront in Goleta. Its specialty rolls go by names like Ex-Girlfriend, Oh My God, and Who's Your Daddy. Purists stick to the hamachi kama and the chirashi. Fish quality is generally rated above what the decor would lead one to expect, although a review from last August reports rice that was cold and hard. The lunch combo is $13.95 and includes miso soup. No alcohol is served, nor may it be brought in.
- |
  ## Business overview: Grill Marks & Recreation

  - **Address:** 60 E Broadway Blvd, Suite 110
  - **Categories:** Burgers, Arcades, Sports Bars, Active Life
  - **Business stars:** 3.0
  - Good for groups.
  - Does not take reservations for parties of fewer than ten.
  - Has TVs, pinball, and duckpin bowling.
  - Ages 21+ after 9 PM.
  - Reviews are mixed on the food but positive about the games.
- |
  Boudreaux & Thibodeaux's Po-Boys is a Cajun/Creole lunch counter in Metairie, Louisiana. Sandwiches come dressed unless you say otherwise. The roast beef debris is rated a six-napkin affair, and the half shrimp, half oyster is recommended for those who cannot decide. Red beans and rice is the Monday special. Out-of-towners occasionally complain about the surly cashier, whom locals appear to regard as part of the experience. The shop opens at 10:30 and locks its doors at 4 on the dot.
- |
  Glow Getters Med Spa & Lash Lounge offers facials, microneedling, laser hair removal, and eyelash extensions. The spa operates by appointment only, Tuesdays through Saturdays, 9am-7pm. First-time clients describe the treatment rooms as immaculate and the estheticians as knowledgeable, yet several add that the membership sales pitch began before they were off the table. One reviewer's prepaid package expired unused because no weekend slots were ever available. With 4 stars from 133 reviews, the business is well regarded on the whole. Gratuity is not included in listed prices.
- |
  What the Cluck is a Nashville hot chicken truck whose location changes daily and is posted each morning on Instagram. Heat levels range from Southern, meaning none, to Call Your Mother. Tenders come on white bread with pickle chips. Reviewers agree that medium is plenty and that the banana pudding is less a dessert than a medical necessity. Since the truck has no fixed address, the listing gives no information about parking, seating, or ambience. Its rating is four and a half stars.
- |
  The Blue Plate Special is, confusingly, the name of both the restaurant and its best-selling dish. Located off I-80 at Exit 21, the diner is open 24/7 and caters mainly to truckers and night shift workers. Chicken fried steak, liver and onions, and corned beef hash are served around the clock. Coffee cups are never allowed to run dry. The restaurant's attributes indicate that it has a parking lot and is good for kids, while its WiFi is marked as paid. Few call the food exceptional, but fewer still leave hungry.
- |
  ### Pros and cons of Ace's Auto Glass & Tint

  - **Pro:** Comes to your home or workplace at no extra charge.
  - **Pro:** Bills most insurers directly.
  - **Con:** Arrival windows are four hours wide and not always met.
  - **Con:** Cannot recalibrate lane departure cameras on site.
  - Windshield chip repairs start at $59.
  - Tint is guaranteed not to bubble, peel, or turn purple.
- |
  Mamá Inés Cocina Cubana is a family-owned restaurant in West Tampa with a walk-up ventanita for coffee and pastelitos. Inside, the ropa vieja and the lechón asado are served with moros and maduros in portions that most diners end up boxing half of. The Cuban sandwich includes salami, as is the local custom, to the dismay of at least one visitor from Miami. Reservations are neither needed nor taken. Although the dining room can get noisy at midday, customers describe the atmosphere as warm and the servers as quick to call everyone mi amor.
- |
  Uncorked at 1129 is a wine bar and tasting room situated in the Funk Zone. Tastings cost $25 and are waived with a two-bottle purchase. The pours lean toward Sta. Rita Hills pinot noir and chardonnay, with a skin-contact grüner for the adventurous. Guests enjoy the courtyard and the build-your-own charcuterie boards; what they enjoy less is being seated next to a bachelorette party, which on Saturdays is hard to avoid. The venue is open daily from noon to 7:00 p.m. Its ambience is listed as trendy and classy but not intimate.
- |
  A-1 Lock & Key is a locksmith serving St. Louis and the surrounding counties. The storefront keeps regular business hours, M-F 8-5, while the mobile unit answers lockout calls day and night. Customers say that the price given on the phone is the price paid, which several note was not their experience with competitors. One had a car key fob cut and programmed for a third of what the dealer wanted. There are no negative reviews among those provided, although the 4.5-star average implies that some exist.
- |
  Gyro to Hero specializes in Greek and Mediterranean fast-casual fare. Diners pick a base, a protein, and as many toppings as will fit. The lamb souvlaki and the spanakopita are well liked, the avgolemono even more so, but the falafel has been called dry by enough people that it probably is. Extra tzatziki costs 75 cents. The restaurant offers delivery, takeout, and catering, and it has a drive-thru, though the drive-thru speaker has reportedly been broken since spring.
- |
  **Menu highlights at Eat at Ruby's**

  1. **The Kitchen Sink:** Hash browns topped with nearly everything.
  2. **Two Eggs Walk into a Bar:** Poached eggs on beer bread with cheddar sauce.
  3. **Pigs in Blankets:** Three sausage links, each rolled in a buttermilk pancake.
  4. **Not Your Grandma's Oatmeal:** Steel-cut, brûléed, and finished with bourbon cream.
  5. Substitutions are politely declined.
  6. Kids eat free on Tuesdays.
- |
  Little Sprouts Pediatrics is a three-physician practice in Cherry Hill, New Jersey. Parents value the separate sick and well waiting rooms, the same-day appointments, and a nurse line that is answered by an actual nurse. Well visits, however, must be booked months ahead. One father writes that although he has never been seen on time, he has never once been hurried either, and he suspects the two are related. The office is closed for lunch from 12:15 to 1:15. It is not currently accepting new patients other than newborns.
- |
  The Rusty Nail II is a dive bar with no apparent connection to any Rusty Nail I. It opens at 6 a.m. and closes at 2 a.m., 365 days a year. Amenities consist of a shuffleboard table, an ATM, and a slow cooker of free chili on football Sundays. The drinks are stiff and the lighting merciful. According to the data, the bar does not serve meals, accept cards, or have WiFi, none of which seems to trouble the 94 people who have given it an average of 4 stars.
- |
  Naan Sequitur is an Indian and Nepalese restaurant that offers a lunch buffet on weekdays and à la carte dining in the evenings. The goat curry, dal makhani, and jhol momo receive particular praise. Vegans are well catered for. Some patrons feel that the buffet is not replenished often enough after one o'clock, whereas dinner guests mostly take issue with being charged separately for rice. The owner responds to every review, good or bad, and has more than once invited a critic back at his own expense.
- |
  ## Parking and access

  - Garage: No
  - Street: Yes, metered until 6 p.m.
  - Valet: Friday and Saturday evenings only
  - Validates for up to 90 minutes.
  - Has a ramp at the side entrance but no accessible restroom.
  - Bike racks are out back, by the dumpsters.
- |
  Scoops Ahoy Matey is an ice cream and shave ice stand at the foot of the wharf. Flavors change weekly and have included ube, cookies and cream, olive oil and sea salt, and one called I Don't Know, You Pick. Waffle cones are pressed while you watch. A single is $6.50, which tourists tend to accept and residents tend to mention. The stand is open from 11 a.m. until sunset between Memorial Day and Labor Day, and on weekends only for the rest of the year.
- |
  Kowalski Bros. Meats & Deli has been smoking its own kielbasa for four generations. Besides the butcher counter, there is a small hot bar serving pierogi, gołąbki, and bigos by the pound. Take a number on entering. In the week before Easter the line wraps around the block, and reviewers advise that anyone who has not preordered not bother. The store is rated 5 stars, with the sole criticism being that it closes at 3 on Saturdays and does not open Sundays at all.
- |
  Shine On Hand Car Wash & Detail offers three packages, named Good, Better, and Showroom, priced from $24 to $189. Most customers are pleased with the exterior work, but opinions on the interior cleaning vary with how closely they looked under the seats. One reviewer had dog hair removed that she "had assumed was structural." Another found a scratch that he insists was not there before and that the manager insists was. The business closes when it rains. Monthly unlimited wash club memberships can be canceled only in person.
- |
  ### Summary of recent reviews

  - **5 stars:** Loved the cioppino and the harbor view; would come back for either.
  - **4 stars:** Great food, slow bar.
  - **2 stars:** Was seated by the kitchen door despite a half-empty dining room.
  - **1 star:** Never got to eat, as the host had lost the reservation.
  - Service comes up more often than food does.
  - No reviewer mentions dessert.
- |
  Seoul Food Sisters began as a farmers market stall and moved into a brick-and-mortar space in 2019. The menu fuses Korean and Southern cooking, with results such as gochujang fried catfish, kimchi collards, and tteokbokki mac. It sounds gimmicky, reviewers concede, but it works. The restaurant seats twenty-eight and is therefore not ideal for groups, though it does have a few sidewalk tables. Hours are Thurs.–Mon., 5–10 p.m. An 18% service charge is added to all checks in lieu of tipping.
- |
  Downward Dog Days is a yoga and Pilates studio on the second floor of a converted cannery. Classes run from 6:15 in the morning to 8:45 at night and include vinyasa, yin, and a heated sculpt class that one student likens to "doing burpees inside a dumpling." Mats are free to borrow; towels are not. Beginners say they feel neither lost nor singled out. The studio has no showers, which given the heated classes is the complaint most often made.
- |
  Chez Nous Deux is an upscale French bistro known for its steak frites, moules marinières, and tableside crêpes Suzette. The restaurant requires reservations and suggests dressy attire. A three-course prix fixe is offered Sunday through Thursday for $58, wine pairings extra. Couples celebrating anniversaries account for much of its 4.5-star rating, while the lower scores come chiefly from diners who found the tables too close together or the portions too far apart. Takeout is not available, and neither are high chairs.
- |
  U-Store-It-All Self Storage rents climate-controlled and drive-up units ranging from 5x5 to 10x30. Gate hours are 6 AM–10 PM, but the office is staffed only from 9:30 to 6. Tenants describe the facility as clean, well lit, and secure. The chief grievance is the rent, which one customer says went up three times in fourteen months after a first month that cost a dollar. Renters must supply their own lock and show proof of insurance.
- |
  **Good to know about Bagels & Then Some**

  - Boils and bakes on the premises from 4 a.m.
  - Will toast on request, but reluctantly.
  - A baker's dozen costs $19.
  - Schmears: Plain, scallion, lox, and a tofu one that nobody reviews
  - Everything bagels are gone by ten.
  - Certified kosher; closed from Friday afternoon through Saturday.
- |
  Smoke 'Em If You Got 'Em BBQ is a roadside barbecue joint that sells brisket, burnt ends, and jalapeño cheddar links by the half pound. Meat is served on butcher paper, sauce on the side. The posted hours are "11 till gone." While the brisket is compared favorably with that of far more famous places, the sides strike many as an afterthought, the exception being the corn pudding. Seating is at shared picnic tables under a tin roof, so the restaurant suits groups better than it does first dates.
- |
  The listing for Dr. Feelgood's Vinyl & Hi-Fi places it in the Shopping, Music & DVDs, and Electronics Repair categories. The shop buys, sells, and trades used records and services turntables in a back room. Its jazz and soul sections are said to be deep and fairly priced, its dollar bins worth the sore knees. Repairs can take a month or more. No hours are given in the data, and reviews suggest that the ones on the door are aspirational.
- |
  In summary, Mariscos Las Islitas de Nayarit is a well-regarded, moderately priced seafood restaurant whose strengths are its aguachile, its pescado zarandeado, and its micheladas. Its weaknesses are parking and volume. A banda plays on weekend afternoons, during which conversation is not so much difficult as beside the point. Those seeking a quiet meal would do well to come on a weekday or order to go. Everyone else will likely have a wonderful time.
