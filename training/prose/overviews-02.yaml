# Written by a model. Every text is meant to be grammatical.
- |
  Wings Etc. Express operates out of a converted gas station at 902 S. Milpas St. in Santa Barbara, California. It is open from 11:00 AM to midnight daily except Sunday, when it closes at 8. Ambience is listed as casual rather than trendy, romantic, touristy or upscale. While takeout and street parking are available, garage, validated and valet parking are not. The lemon pepper wet comes highly recommended.
- |
  Absolutely, here you go:

  **Ledgerlark for iOS and Android**

  - Sorts transactions into categories you define.
  - Flags subscriptions you may have forgotten about.
  - Lets couples share a budget without sharing a login.
  - Never sells, rents or otherwise discloses your data.
  - Not yet available outside Canada
  - Requires iOS 16 or later.

  Anything else I can help with?
- |
  Movers are rarely loved, but Hefty Bros. comes close. The crews show up when they say they will. Furniture gets wrapped, floors get covered, and whatever was taken apart at one end is put back together at the other. One customer, whose piano had to go out through a window, writes that she was the only person present who looked worried. Quotes are binding.
- |
  The kettle boils a litre in just under three minutes and holds it at temperature for twenty. Its spout pours cleanly, if slowly. Buyers who chose the matt black finish warn that it shows every fingerprint, and a handful have had the hinge on the lid work loose. Descale it monthly in hard-water areas. The two-year guarantee covers parts and labour but not limescale damage.
- |
  ## Review summary (1,084 ratings)

  - **Fit:** Runs half a size small.
  - **Comfort:** Needs no breaking in, according to most.
  - **Grip:** Excellent on wet rock, less so in mud
  - **Durability:** The soles outlast the uppers.
  - **Waterproofing:** Holds up for a season or so.
  - **Who should skip it:** Anyone with wide feet
- |
  Mama Efua's does jollof, waakye and red red from a stall at the back of Kingsgate Market. Kelewele costs extra and is worth it. There being only four stools, most people take their lunch to the churchyard opposite. The shito is not for the timid. Once the pots are empty, usually by half past two, down comes the shutter.
- |
  Learners give the course 4.7 out of 5. The videos are short, the exercises plentiful and the instructor's jokes mercifully few. Where it falls down is in the final module, which covers in forty minutes what the earlier ones would have spread over a week. Some of the screenshots are out of date, too. Auditing is free; the certificate is not.
- |
  | Hotel | From | What guests like | What they don't |
  |---|---|---|---|
  | The Linden | €110 | Backs onto the park | Has no lift |
  | Hotel 21 | €85 | Spotless, if small, rooms | Trams start running at five |
  | Casa das Flores | €140 | Pastéis de nata at breakfast | A steep climb from the metro |
  | Sleepers | €32 | Easy to meet people | Charges for towels |

  Of the four, I'd pick the first.
- |
  Threads is a consignment boutique, not a thrift store, and prices accordingly. Sellers keep 40 percent of whatever their items fetch. Anything unsold after sixty days is marked down, returned or donated, as the owner prefers. Shoppers describe the racks as well edited and the fitting rooms as barely big enough to turn around in. All sales are final.
- |
  The standard clean covers:

  - Dusting of all reachable surfaces
  - Floors vacuumed and mopped
  - Beds made, provided fresh linen is left out
  - Bins emptied and relined

  It does not cover ovens, blinds, outside windows, mould removal or anything requiring a ladder. Cancellations made with less than 24 hours' notice are charged in full.
- |
  Had it opened anywhere but next to the city's best-known deli, Feldman & Daughters would be famous. The pastrami is cut by hand. The knishes, the kasha varnishkes and the matzo ball soup all taste as though somebody's grandmother were in the back, and on Fridays somebody's is. Sandwiches feed two. Pickles are free and keep coming until you ask that they stop.
- |
  TL;DR: Fast when it works, maddening when it doesn't.

  Subscribers to Fibrely generally get the speeds they pay for. Outages are infrequent but long, and reaching a human during one can take upwards of an hour. Several note that the introductory price all but doubles in month thirteen. Threatening to leave appears to help.
- |
  **Part-time barista wanted**

  Where: Grounds for Appeal, across from the county courthouse
  When: Weekday mornings, starting at 5:45
  Pay: Starts at $18.50 an hour plus tips.
  Experience: Preferred, but we will train the right person.
  Perks: Free drinks on shift and a bag of beans a week
  To apply: Stop by and ask for Noor.
- |
  Seoul Food 2 Go specialises in Korean fried chicken, sold by the half or whole bird. Sides include tteokbokki, japchae and cubes of pickled mu. Everything is fried to order, hence the wait. Reviewers who had theirs delivered say it arrived still crisp, which is more than can be said for the chips. A minimum order of £15 applies.
- |
  The tent pitches in five minutes, packs down to the size of a loaf and weighs next to nothing. It is sold as a two-person model. The two had better be close. Condensation builds up on still nights unless both vents are left open, and the stakes it ships with bend if you so much as look at them. Footprint sold separately.
- |
  Of course! Below is a digest of the feedback on Lakeview Storage.

  **What people like**
  - Gates that open around the clock
  - Units are dry, bright and free of pests.
  - Lends new tenants a truck for free.

  **What they'd change**
  - Raises rents with little warning.
  - Only one elevator for four floors

  Just say the word if you want this as a paragraph.
- |
  Visitors to Fernhollow Spa are handed a robe, shown the pools and then left alone. Phones are banned. The hammam and the outdoor sauna earn the most praise, the lunch the least. A ninety-minute massage will set you back £120, though midweek packages bring that down considerably. Neither under-16s nor hen parties are admitted.
- |
  Nails by Thuy has a 3.5-star average that hides a sharp split. Clients seen by Thuy herself are uniformly delighted, while those assigned to whoever happens to be free report chipped polish and rushed cuticle work. Appointments run behind on Saturdays. To its credit, the salon redoes at no cost any set that lifts within a week.
- |
  Limitations to be aware of:

  - Does not support right-to-left scripts, footnotes or tracked changes.
  - Exports to PDF only on paid plans.
  - Slows noticeably past 300 pages.
  - Can't be used offline.
  - No Linux version planned
  - May log you out when you switch networks.
- |
  Part bike shop, part bar, Spokes & Suds will true your wheel while you drink. Flats are fixed on the spot. Bigger jobs take three to five days, longer in spring, when everyone in town remembers at once that they own a bicycle. The mechanics neither talk down to beginners nor push parts nobody needs. A group ride leaves from out front every Thursday at six, weather permitting.
- |
  Tbilisi Table introduced much of the neighbourhood to khachapuri and khinkali. The former is a boat of bread filled with cheese and egg; the latter are soup dumplings you hold by the knot. Staff will gladly demonstrate. Also good are the pkhali, the lobio and an amber wine aged in clay qvevri. Come hungry.
- |
  ### Is it worth the money?

  For frequent flyers, yes. The card's $395 annual fee is largely offset by a travel credit, and the lounge access it brings extends to two guests. Points don't expire. Occasional travelers, however, would do better with a no-fee card, as would anyone who carries a balance.
- |
  **Little Acorns Nursery**

  - *Ages:* Takes children from six months to five years.
  - *Location:* 3 Glebe Lane, Much Wenlock, behind the library
  - *Meals:* All are cooked on site.
  - *Fees:* £68 per day, nappies included
  - *Term dates:* Open all year apart from Christmas week
  - *Parents say:* "She cries when it's time to come home."
- |
  The ferry company's new app lets passengers book, amend and board without printing anything. That, at least, is the idea. In practice, the barcode it displays often fails to scan, and the tickets people bought on the website don't always show up. Recent reviews suggest version 3.2 has put the worst of this right. Take a screenshot just in case.
- |
  Smokey's BBQ & Bait sells exactly what the sign says. Burnt ends go first, ribs next, turkey last. Meat is priced by weight and served on butcher paper with white bread, onions and no apology. Mac and cheese is the side to get. Although one visitor found the brisket dry and another the sauce too sweet, the consensus is that it justifies the drive.
- |
  By the end of the programme, you will be able to:

  - read a balance sheet and spot what it leaves out;
  - build a twelve-month cash-flow forecast;
  - explain to non-specialists why profit and cash differ; and
  - decide when to bring in an accountant.

  Assessment is by coursework alone. Places are limited to eighteen and allocated on a first-come, first-served basis.
- |
  Guests describe the hostel as clean, sociable and impossible to find. The entrance is through a phone shop. Each bunk has its own curtain, lamp and socket, and the lockers are large enough to take a full rucksack. Light sleepers should ask for a room away from the roof terrace. There is no curfew, no lockout and, regrettably, no air conditioning.
- |
  Here are the highlights from this month's feedback:

  **Delivery.** Arrived on time in nine cases out of ten.

  **Packaging.** Too much of it, say many.

  **Recipes.** The harissa chicken with freekeh was the runaway favorite.

  **Support.** Refunds missing ingredients without argument.

  Overall: Improving, with room to do better still.
- |
  1-2-3 Driving School claims a first-time pass rate well above the national average. Pupils put this down to instructors who stay patient however many times they stall. Lessons cost £38 an hour, or £350 for a block of ten. Both manuals and automatics are available. The school will collect you from home, work or college so long as it is within the ring road.
- |
  Chaat Street keeps things simple. You order at the window, take a number and hover. The pani puri comes unassembled so that the shells stay crisp, and the pav bhaji glistens with more butter than it is wise to think about. Nothing costs over $11. Asked what they would change, most reviewers say only that they wish it were closer.
- |
  **Item:** Oak sideboard, c. 1965

  **Condition:** Shows light wear consistent with age.

  - Measures 180 × 45 × 76 cm.
  - Three drawers, all running smoothly
  - Comes from a smoke-free, pet-free home.
  - Buyer collects.
  - Priced to sell at £240
- |
  Whoever designed the Quillon X2 printer has evidently owned a bad one. It finds the network unaided, wakes when asked and takes ink from bottles instead of cartridges. Text prints sharp. Photos look a little flat beside a lab's, and the tray holds a mere hundred sheets. For a home office that prints little and often, it will more than do.
- |
  I couldn't find prices for Vines & Tines, but here's what the reviews do tell us. The tasting flight changes monthly. Charcuterie boards, of which there are three sizes, come piled with jamón ibérico, 'nduja and Manchego. The patio is heated and dog friendly. You may want to call before heading over, as the hours posted online appear not to have been updated since last summer.
- |
  The walking tour meets under the clock at ten, rain or shine. It lasts two hours and covers about as many miles. Guides work for tips, and the good ones, of whom there seem to be plenty, earn them. Cobbles make parts of the route hard going for wheelchair users. Not recommended for under-fives.
