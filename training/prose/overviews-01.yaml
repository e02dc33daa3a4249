# Written by a model. Every text is meant to be grammatical.
- |
  Two Crows & a Kettle is a twelve-seat café wedged between a launderette and a locksmith. It opens early. Regulars come for the cardamom buns, which sell out by ten, and stay for the kind of unhurried service the chains gave up on years ago. There is no Wi-Fi, no table service and nowhere to put a pushchair, nor does anyone seem to mind.
- |
  Sure! Here's a quick overview of the restaurant:

  - **Name:** Noodles 88
  - **Address:** 4127 W. Alder Ave., Suite B, Tacoma, WA 98406
  - **Cuisine:** Hand-pulled Lanzhou noodles and Sichuan small plates
  - **Hours:** Tuesday through Sunday, 11:30 a.m. to 9 p.m.
  - **Reservations:** Not accepted
  - **Parking:** Shares a lot with the pharmacy next door.
  - **Rating:** 4.5 stars out of 5, based on 312 reviews

  Let me know if you'd like it shorter.
- |
  Reviews of the Harbourmaster's Rest skew positive. What guests praise most is the view; what they forgive least is the plumbing. Several who stayed on the top floor report waiting ten minutes for the water to run hot, and one says it never did. Breakfast divides opinion. Those who ordered the kippers were glad they had, whereas those who stuck to the buffet found it picked over by nine.
- |
  ## Ridgeline 40 Travel Pack

  Key features include:

  - Opens flat like a suitcase.
  - Fits under most airline seats when not fully packed.
  - Padded sleeve for laptops up to 16 inches
  - Sheds light rain but is not submersible.
  - Lockable zippers and stowable straps
  - Does not come with a hip belt.
  - Ships within two business days.
- |
  **TL;DR:** Great tacos, long lines, cash only.

  Los Tres Primos serves al pastor shaved straight off the trompo, along with suadero, lengua and, on Saturdays, barbacoa by the pound. The salsas run hot. One reviewer calls the quesabirria "worth ruining a shirt over," and few who have tried it disagree. Should the line reach the corner, expect about a half-hour wait.
- |
  According to the listing, Biscuits does not offer delivery, outdoor seating, valet parking or live music, and it takes neither reservations nor checks. It does cater. The business, which has been family run since 1987, holds a 4.0-star rating. Chicken and waffles is the dish most often photographed, though the shrimp and grits gets the warmer write-ups. Closed Mondays and major holidays.
- |
  ### Pros
  - Quiet even on the highest setting
  - Cleans up in seconds.
  - Crushes ice without stalling.

  ### Cons
  - Too tall for some wall cabinets
  - The lid takes some forcing.
  - Costs nearly twice what its closest rival does.

  Verdict: Worth it if you blend daily, overkill if you don't.
- |
  The app, styled as tidyhours, logs the time freelancers spend on each client and turns it into invoices. Setup takes minutes. Users like that it works offline and syncs once they are back in range, but they wish the reports it generates were easier to customise. The free tier caps you at three projects. Beyond that, it's £6 a month billed annually or £8 billed monthly.
- |
  Here's how the three plans compare:

  | Plan | Price | Best for | Limits |
  |---|---|---|---|
  | Starter | Free | Students and hobbyists | Does not include phone support |
  | Team | $14 per seat per month | Groups of up to 25 | Keeps version history for 90 days |
  | Enterprise | Quoted on request | Regulated industries | Requires a one-year commitment |

  Happy to go deeper on any of these.
- |
  We are looking for a night-shift dispatcher to join a team of nine in Leeds. You will field calls, reroute drivers and keep customers informed when deliveries run late. Previous experience helps but is by no means essential. What matters more is that you stay calm when three things go wrong at once. The post pays £29,400 a year plus an unsocial-hours allowance, and the contract requires that the successful applicant work one weekend in four.
- |
  Osteria del Gufo changes its menu with the market. In autumn that means pappardelle al cinghiale, ribollita thick enough to stand a spoon in, and gnudi with brown butter and sage. The cacio e pepe stays year-round. Portions are modest, prices less so. Diners who let the sommelier choose for them tend to leave happier, if poorer, than those who don't.
- |
  What customers are saying:

  Food: Most find it fresh and generously portioned.
  Service: Friendly but stretched thin at lunch.
  Atmosphere: Gets loud once the band starts.
  Value: Hard to beat at under $15 a head.
  Cleanliness: Two reviewers mention sticky tables.
  Accessibility: One step at the entrance, with a ramp available on request.
- |
  Despite the name, Just Tires also does brakes, batteries and state inspections. Walk-ins are welcome. Customers say the estimates they are given match the bills they end up paying, which several describe as a first. One was even talked out of a repair she had come in asking for. The waiting room, such as it is, consists of two chairs and a gumball machine.
- |
  # Introduction to Bookbinding

  This six-week evening course assumes no prior knowledge. Students fold, sew, glue and trim their way through four structures, from a simple pamphlet to a cloth-covered hardback. All tools are provided, as is paper. Classes meet on Wednesdays from 6.30 to 9pm in Room 2B, Old Foundry Studios, 14 Cable Street. Miss a session and you can make it up the following term at no charge.
- |
  Before you book, note that the cabin:

  - Sleeps four, or six at a squeeze.
  - Has no mobile signal, television or mains electricity.
  - Is reached by an unpaved track unsuitable for low cars.
  - Welcomes up to two well-behaved dogs.
  - Cannot be let for fewer than three nights in August.

  Hope that helps, and enjoy the trip!
- |
  "Pho Real" is a Vietnamese counter-service spot in a strip mall off Route 9. Besides pho, it turns out bún bò Huế, bánh xèo and a lemongrass pork bánh mì that locals order by the half dozen. The broth simmers overnight. Vegetarians have fewer choices than the menu suggests, since fish sauce finds its way into nearly everything. Ask, and the kitchen will leave it out.
- |
  Of the 240 owners who rated the mattress, roughly two-thirds gave it five stars. Side sleepers like it best. Heavier users, by contrast, say the edges give when sat on and the middle begins to dip within a year. A faint chemical smell on unboxing is common but fades. Returns are free for 100 nights, although getting the thing collected took one buyer four phone calls.
- |
  **Opening hours**

  - Monday to Thursday: 8:00–18:00
  - Friday: Stays open until 21:00.
  - Saturday: 9:00–13:00, by appointment only
  - Sunday: Closed
  - Bank holidays: Hours vary, so ring ahead.

  Last orders are taken half an hour before closing.
- |
  Great question! The short answer is that Parcelwise suits small shops better than it does large ones. It prints labels, compares carrier rates and emails tracking links, all from one screen. What it doesn't do is manage stock across warehouses, file customs paperwork or talk to older accounting systems. If none of those is a deal-breaker, the trial is worth a go. Want me to suggest some alternatives?
- |
  Books & Crannies occupies three floors of a former bank. Crime is shelved in the vault. The stock leans secondhand, with new releases confined to a table by the door, and the staff picks are reliably odd. Trade-ins earn store credit rather than cash. Upstairs are the maps, the sheet music and a cat that reviewers mention more often than they do the owner.
- |
  Popular orders:

  1. The "Hot Mess," a pile of fries under brisket, queso and pickled jalapeños
  2. Eggs Benedict with crab, served until 2 p.m.
  3. The No. 7, which comes with two sides and a drink
  4. Moules frites for two
  5. Bananas Foster, flambéed tableside

  Not sure where to start? Go with the first.
- |
  The Marlowe Quay Hotel sits five minutes' walk from the station and ten from the old town. Rooms facing the courtyard are the quieter; those facing the river, the larger. Each has a kettle, a safe and blackout curtains that actually meet in the middle. Check-in is from 3pm. Guests arriving earlier may leave their bags with the porter, whom a surprising number of reviews thank by name.
- |
  ## At a glance

  **Battery:** Lasts about 30 hours with noise canceling on.

  **Fit:** Snug at first, though the headband loosens with wear.

  **Sound:** The bass is full without drowning out vocals.

  **Calls:** Struggles in wind.

  **In the box:** A hard case, a USB-C cable and an airplane adapter

  **Bottom line:** Not the best you can buy, but the best $129 will get you.
- |
  Suds 'n' Duds is a 24-hour laundromat with forty washers, about half of which take cards. An attendant is on duty days only. Drop-off service runs $1.75 a pound, with a ten-pound minimum, and clothes left by noon come back folded the same evening. Complaints center on the dryers. Some scorch, others barely warm, and there is no telling which is which until you have paid.
- |
  Not everyone is won over by Maison Perrault. The kouign-amann draws raves, as do the canelés, but £5.20 strikes many as a lot to ask for a pain au chocolat. Service is described variously as brisk, Parisian and rude. Rarely is there a free table after eleven. Still, even its harshest critics admit to having gone back.
- |
  Here's how to cancel your membership:

  1. Sign in and open **Account**.
  2. Under **Billing**, choose **Manage plan**.
  3. Decline the discount you are offered, unless it tempts you.
  4. Save the confirmation email.

  Note: Takes effect at the end of the current billing period. Unused credits neither roll over nor convert to cash.
- |
  Paws 4 Thought boards, grooms and trains dogs of all sizes. Cats are not taken. Every dog is assessed before its first stay, and any found to be nervous in groups gets walked on its own. Owners receive photos daily. The one recurring grumble is that holiday weeks book up months out, leaving newcomers little choice but to join a waiting list.
- |
  **Senior Data Engineer (remote, U.S. only)**

  - Reports to the head of analytics.
  - Designs, builds and maintains the pipelines the finance team depends on.
  - Mentors two junior engineers.
  - Five or more years' experience with SQL and Python
  - Must be willing to travel twice a year.
  - Salary: $148,000–$172,000, depending on location
  - Does not offer visa sponsorship or relocation assistance.
- |
  At Addis Corner, everything arrives on one platter lined with injera. You eat with your hands. The doro wat is the dish to get, the kitfo the one to work up to, and the shiro the one vegans keep coming back for. Food can be slow to appear because the woman who takes your order also cooks it. Allow an extra half hour for the coffee ceremony.
- |
  The data provided lists no opening hours for Kwik-Key & Heel Bar, and whether it accepts cards is not stated. Only three reviews are available. Two award five stars for boots resoled while the customer waited; the third, a one-star review, concerns a key that would not turn. With so little to go on, any overall judgement would be premature.
- |
  Owners report the following problems:

  - Loses its map after firmware updates.
  - Gets stuck on dark rugs, which it mistakes for stairs.
  - Won't connect to 5 GHz networks.
  - Hair wrapped around the main brush
  - A dustbin too small for homes with pets

  That said, most say they would buy it again.
- |
  Fifty dollars buys a day pass at Summit Rocks, shoes and harness included. The routes are reset every six weeks. Beginners get a wall to themselves, so nobody has to learn with experts looking on. Weeknights get crowded. The earlier you come, the likelier you are to find both a parking space and a free auto-belay.
- |
  The Hare & Hounds is what estate agents have in mind when they say "village pub". It has beams, a fire and four cask ales, one brewed half a mile away. Bangers and mash is £13.50. Sunday roasts must be booked and, for parties of eight or more, paid for in advance. Muddy boots are tolerated in the bar but not the dining room.
- |
  Thanks for sharing those reviews! Taken together, they paint Brightwater Dental as gentle, punctual and a little pricey. Anxious patients in particular appreciate being told what is about to happen before it does. Billing is the weak spot, with two people saying they were charged for X-rays their insurer had already paid for. Feel free to send more if you'd like an updated summary.
- |
  ### Amenities

  The property offers free parking, an indoor pool and a small gym, but no spa, restaurant, room service or airport shuttle. Cribs are available on request.

  ### Good to know

  Charges a $35 nightly resort fee. Renovations to the east wing continue through May. Guests under 21 may not check in unaccompanied.
- |
  kōji is an eight-seat omakase counter that spells its name in lowercase and keeps its door unmarked. Dinner runs to eighteen courses. A typical evening opens with chawanmushi, moves through kinmedai, kohada and two cuts of otoro, and closes with tamago as light as sponge cake. Substitutions are not made, nor are latecomers seated. At $185 before sake, it is a splurge few regret.
