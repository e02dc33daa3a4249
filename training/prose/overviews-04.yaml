# Written by a model. Every text is meant to be grammatical.
- |
  Dim Sum & Then Some still sends carts around on weekends. Har gow, siu mai and cheung fun pass by every few minutes; the egg tarts you have to chase. On weekdays you tick boxes on a slip instead. Parties are not seated until everyone has arrived, a rule the hostess has never been known to bend. Figure on $25 apiece, tea and tip included.
- |
  No problem, here's the condensed version:

  - Backs up your files every hour.
  - Encrypts them before they leave your computer.
  - Keeps deleted items for a year.
  - Doesn't throttle uploads, cap storage or charge for restores.
  - One computer per licence
  - Renews automatically unless cancelled.

  Shall I draft a comparison with the one you use now?
- |
  The garden centre at Nether Poppleby is as much a day out as a shop. Perennials are grown on the premises and guaranteed for two years, slugs excepted. Bring in a leaf and someone will tell you what ails it. From October on, the plants retreat before the Christmas displays, to the dismay of serious gardeners. The tearoom's cheese scones have a following all their own.
- |
  Reviewers agree on little about Bar Nueve except the croquetas. To some the room is buzzy, to others deafening. The gambas al ajillo and the pulpo a la gallega each get as many mentions as the sangria, which is either too sweet or too strong depending on whom you believe. Happy hour runs 4–6 p.m. The kitchen closes an hour before the bar does.
- |
  # Volta City E-Bike

  **Range:** Goes 45 miles on a charge, fewer on hills.

  **Weight:** At 52 pounds, it is no fun to carry upstairs.

  **Brakes:** Hydraulic discs, front and rear

  **Assembly:** Arrives 90% built.

  **Warranty:** Two years on the frame, one on the battery

  **Our take:** Does everything a commuter needs it to.
- |
  Cuts is a three-chair barbershop where nobody has ever made an appointment. You write your name on the board and wait. A fade costs $28, a hot-towel shave $30, and the two together $50. Fathers who were brought here as boys now bring their own. The television is always on and never watched.
- |
  Passengers who have taken the sleeper describe it as romantic in prospect and cramped in fact. The berths are made up while you dine. Whether you sleep depends on how you take to being shunted at three in the morning. Still, you save a night's hotel bill and wake to mountains, and hardly anyone says they wish they had flown. Bikes go free but must be reserved.
- |
  What's new in version 5.4:

  - Adds a dark theme for tablets.
  - Fixes a crash that occurred when renaming shared lists.
  - Remembers where you left off.
  - Faster search in large libraries
  - No longer asks for your location at launch.
  - Drops support for Android 9 and earlier.
- |
  Auntie Vi's Roti Hut has been feeding the night shift at the hospital for twenty years. Doubles is the thing to order at breakfast, buss up shut with curry goat at any other time. Say "slight pepper" unless you mean it. Sorrel and mauby are made in-house. The shop neither delivers nor answers its phone, and it has not suffered for either.
- |
  The firm handles wills, conveyancing and small-business matters, but not criminal, immigration or family law. Fees are fixed wherever possible and agreed in writing beforehand. Clients value being able to reach the solicitor dealing with their case rather than an assistant. The first half hour is free. Home visits can be arranged for those unable to manage the stairs.
- |
  **Overall rating: 8.6/10 ("Excellent")**

  | Category | Score | Typical comment |
  |:--|:-:|:--|
  | Location | 9.5 | Couldn't be more central |
  | Staff | 9.1 | Went out of their way for us |
  | Comfort | 8.2 | Beds on the firm side |
  | Value | 7.4 | Breakfast should be included at this price |

  Couples rate it higher than families do.
- |
  The serum claims to fade dark spots in four weeks. Most who stuck with it say eight is nearer the mark. It absorbs quickly, layers well under sunscreen and smells faintly of hot dogs, as vitamin C serums will. A few users with sensitive skin broke out. Contains no added fragrance, parabens, silicones or dyes.
- |
  Here's what to know before visiting Orchard Hill U-Pick:

  Admission is $5 per car. Strawberries ripen in June, peaches in August and apples from Labor Day on. You pay by the pound for what you pick, and no one weighs the children. Wagons are provided; ladders are not. Call the crop line the morning you plan to come, since a busy Saturday can strip the rows bare.
- |
  ### Museum Educator (maternity cover)

  **Contract:** Fixed term, twelve months

  **Hours:** 30 a week, to include some Saturdays

  **The role:** Plans and leads workshops for visiting schools.

  **You:** Can hold the attention of thirty eight-year-olds.

  **Closing date:** Applications must reach us by noon on 14 March.

  Previous applicants need not reapply.
- |
  Brauhaus Zum Anker pours its own helles, dunkel and, come spring, a maibock that sneaks up on people. The Schweinshaxe feeds two and looks as if it could feed four. Vegetarians get käsespätzle and sympathy. Tables are shared, so expect to leave knowing your neighbors. A $5 deposit on each stein is refunded when you hand it back.
- |
  TL;DR: The vacuum is great; the company, less so.

  Suction is strong enough to lift a rug off the floor. Trouble starts when something breaks, because spare parts are perpetually out of stock and the chatbot standing between you and a person knows only three answers. Owners who bought through a retailer fared better than those who ordered direct. Keep the box.
- |
  Each box contains:

  - Eight to ten kinds of seasonal veg
  - Half a dozen eggs, unless you opt out
  - A card saying who grew what

  Delivered Tuesdays or Fridays, depending on your postcode. Can be paused, skipped or swapped for a smaller size at any time. Be warned that February is mostly swede.
- |
  The Velvet Antler books jazz five nights a week and comedy the other two. There isn't a bad seat in the house, there being only fifty. A two-drink minimum applies on top of the $20 cover. Talking during sets will get you shushed, first by the audience and then by the owner. Must be 21 to enter.
- |
  Parents using Tutorly say their children's marks went up and the arguments over homework died down. Tutors are vetted, and you can try three before settling on one. Lessons are recorded for later review. The shared whiteboard lags on older tablets, which makes maths harder going than it need be. Rates range from £22 to £60 an hour and are set by the tutors themselves.
- |
  You're welcome! One last thing about Sabor Mineiro: lunch is sold by the kilo. Load up on feijão tropeiro and farofa and the scale will let you know. The pão de queijo comes out hot every twenty minutes, and feijoada appears on Wednesdays and Saturdays. Save room for a brigadeiro. Bom apetite!
- |
  Strengths:

  - Sets up in under ten minutes.
  - Reaches the far end of a three-story house.
  - Parental controls that teenagers have yet to defeat

  Weaknesses:

  - Hides advanced settings behind a subscription.
  - Each unit has only two Ethernet ports.
  - Runs warm.
- |
  At 24/7 Tow & Lockout, the dispatcher's "twenty minutes" reportedly means twenty minutes. Drivers carry fuel, jump leads and a card reader. Understandably, the one-star reviews come almost entirely from people whose cars were towed without their asking. Set those aside and the average climbs to 4.8. Serves the metro area and points north.
- |
  The resort bills itself as all-inclusive, a term it interprets narrowly. Lobster, imported spirits, motorized water sports and the better of the two beaches all carry surcharges. Loungers are claimed by dawn. That said, the grounds are immaculate, the kids' club is the rare one children beg to go back to, and the staff could not be kinder. Sit through the timeshare pitch at your peril.
- |
  **Find us**

  Unit 7, Canal Wharf, Hebden Bridge HX7 8AD

  - By train: We're six minutes from the station along the towpath.
  - By car: Use the pay-and-display on New Road.
  - Open: Thurs–Sun, 10 till 4
  - Dogs: Welcome, and likely to be given a biscuit.

  Closed for stocktaking the first week of January.
- |
  Odds & Ends Hardware will sell you a single screw. It cuts keys, mixes paint, rescreens windows and sharpens whatever you bring in. Prices run a little above the big-box store's, but you are in and out in the time it would take to park there. Describe the thing you need, however badly, and someone will walk you to it. Open seven days.
- |
  Readers who bought the e-reader for its waterproofing mostly use it in bed. The light warms as the evening wears on. Page turns are quick, library loans arrive wirelessly, and a charge lasts so long that people forget where they put the cable. The power button, placed just where a little finger rests, is the sole design flaw anyone brings up. Ads on the lock screen cost $20 to remove.
- |
  Key takeaways from the survey:

  - **Most would recommend us.** Four in five said so, up from three in five last year.
  - **Checkout still frustrates.** Times out too quickly and forgets what was in the basket.
  - **Sizing needs work.** A medium in one style is a large in another.

  Next steps: Share with the web team and revisit in June.
- |
  Kebabs on 5th does a koobideh that Iranian students cross town for. The ghormeh sabzi is properly sour, and the tahdig, when there is any left, goes to whoever asks first. Décor amounts to a poster of Isfahan. While the dining room is not wheelchair accessible, staff will bring orders out to the curb. Tea is on the house.
- |
  Couples who hired Fern & Flint to photograph their weddings say they barely noticed them on the day. Previews come within the week, full galleries within eight. Posed groups are kept to a merciful minimum. Packages begin at £1,650, a quarter of which is due on booking. Summer Saturdays for next year have all but gone.
- |
  The library's tool-lending scheme lets cardholders borrow anything from a stud finder to a cement mixer. Loans last a week and renew once. Blades, bits and sandpaper you supply yourself. Borrowers must be eighteen or over, show proof of address and sign a waiver saying, in effect, that their thumbs are their own responsibility. Late fees: $1 a day.
- |
  Got it. Here's a more neutral rewrite:

  Sunrise Donuts #2 is a bakery and sandwich shop in Goleta with an average rating of three and a half stars. It opens at 4:30 a.m. every day of the week. Customers speak favorably of the apple fritters and ham-and-cheese croissants, less favorably of the coffee. No information is given on music, outdoor seating or whether the business is good for groups.
- |
  Before enrolling, bear in mind that the diploma:

  - Takes eighteen months part time.
  - Counts towards a full degree should you wish to continue.
  - Involves two residential weekends, for which accommodation is extra.
  - Is not recognised by the regulator in Scotland.

  Still unsure? An adviser can talk you through it.
- |
  What sets Halo-Halo House apart is less the dessert it is named for than the breakfasts. Tapsilog, tocilog and longsilog are served all day, each with garlic rice and an egg done how you like. The sisig arrives spitting. Kamayan feasts, spread on banana leaves and eaten without cutlery, require two days' notice and at least six people. Karaoke starts at nine, like it or not.
- |
  The bank's savings account pays 4.1% on balances up to $25,000 and next to nothing above that. Opening one takes five minutes. Closing one, customers warn, takes a notarized letter. There are no monthly fees, no minimums and no branches, so cash can be neither paid in nor drawn out over a counter. Transfers initiated after 5 p.m. ET post the next business day.
- |
  **The Cipher Room: "Last Train to Trieste"**

  - Players: Two to six, though four is ideal
  - Length: You get 60 minutes.
  - Difficulty: Fewer than a third of teams escape.
  - Scare factor: Involves no actors, jump scares or crawling.
  - Price: From $32 each

  Arrive ten minutes early for the briefing. Good luck!
- |
  Buyers of the sofa fall into two camps: those it reached on time and those still waiting. The first group love it. The covers zip off for washing, the cushions keep their shape, and the whole thing comes apart to go up narrow stairs. The second group have been quoted six weeks, then ten, then "soon". Order swatches first, as the green is much bluer than it looks on screen.
