# Written by a model. Every text is meant to be grammatical.
- |
  Estonian Defence Minister Kaupo Rebane-Lill survived a no-confidence motion by two votes on Tuesday, days after the weekly Eesti Ekspress revealed that 40,000 artillery shells bought at a premium through a Slovak middleman did not fit the army's guns. Speaking for nearly three hours, Rebane-Lill accepted "political but not personal" responsibility, a distinction opposition leader Triin Vahtramäe said was lost on her and would be on voters too. The National Audit Office, whose earlier warnings went unheeded, is to report by May. The shells remain in a warehouse.
- |
  ## 👶 When should I tell my employer I'm pregnant?

  **Short answer:** No later than 15 weeks before the week the baby is due.

  There are reasons to speak up sooner, though:

  - **Appointments:** Paid time off for antenatal care applies only once your employer knows (Passage 1).
  - **Safety:** Any risks in your role — lifting, chemicals, night shifts — must then be assessed.
  - **Sick days:** Pregnancy-related absences are recorded separately and can't be held against you.

  Put it in writing, and keep a copy.
- |
  An orca known to researchers as T-117, or "Marlinspike," swam free of a Vancouver Island lagoon on Friday, five weeks after following a seal over a sandbar passable only at the highest tides. Members of the Ehattesaht First Nation, working alongside Fisheries and Oceans Canada, had tried everything from recorded whale calls to a violinist in a canoe before the calf, apparently of her own accord, slipped out at 2:30 a.m. Marine mammal coordinator Thessaly Brandvold rates her chances of rejoining her pod as good. Boaters are asked to keep well clear.
- |
  Passage 3 answers this directly: a password manager is safer than reusing passwords, even though it puts all your eggs in one basket. To import what your browser has saved, click Export Passwords, save the CSV and then choose Import From File in the manager. Delete the CSV afterward (and empty the trash), because it's plain text that anyone could read. Finally, switch off Offer to save passwords so the two don't compete.
- |
  Fashion house Ottavia Brancaleone has withdrawn a €1,150 sandal and apologized after artisans in Oaxaca pointed out that it was all but identical to the huaraches their families have woven for generations and sell for about $15. Mexico's Culture Secretary, Xóchitl Amezcua Barrón, had threatened action under a 2022 law protecting Indigenous designs, accusing the label of "plagiarism with a markup." Creative director Lorcan Achterhuis, who had described the shoe as having come to him in a dream, will travel to the village of Yalálag next month to discuss compensation.
- |
  **TL;DR:** Gap insurance is worth having only while you owe more than the car is worth.

  Say you total a car valued at $18,000 with $23,000 left on the loan. Your regular policy pays the former, leaving you on the hook for the $5,000 difference — which is what gap coverage picks up (Passage 1).

  | Your situation | Worth it? |
  |---|---|
  | You put less than 20% down | Probably |
  | You lease | Often included already |
  | You paid cash | No |

  Buy it from your insurer rather than the dealer, who may charge several times as much.
- |
  The Very Rev. Barnaby Oyelaran-Finch, Dean of Wexcombe Cathedral, has defended a decision to host silent discos in the 900-year-old nave, telling critics that the building costs £9,000 a day to run and that "the roof will not be mended by disapproval." A petition organised by retired classics master Peregrine Stoat, who held a candlelit vigil outside as 700 revellers danced to Abba within, has attracted 2,400 signatures. Both nights sold out. Attendance at evensong, the Dean notes, has since gone up.
- |
  ### Do I need to fast before a blood test?

  That depends on which test you're having. Fasting glucose requires eight hours without food, whereas HbA1c requires none (Passage 2). Water is fine — encouraged, in fact, since it makes veins easier to find. Coffee isn't, even black. Keep taking your usual medicines unless told otherwise, and if you use insulin, ask how to adjust it *before* you skip breakfast.
- |
  Zambia has struck a deal with bondholders to restructure $1.8 billion in debt owed by its state power company, ending a standoff that Finance Minister Chilufya Mwanakatwe once compared to "negotiating with a room full of stopwatches." Creditors, led by London-based Ashgrove Emerging Markets, will forgo 22 cents on the dollar in exchange for payments that rise should copper prices do so. The International Monetary Fund endorsed the terms, but campaign group Debt Justice complains that private lenders are still getting a better deal than taxpayers in donor countries did.
- |
  Unable to answer based on given passages.

  The passages cover how to apply for a student visa and what documents to bring, but not how many hours a visa holder may work. Because exceeding the limit can have serious consequences, I'd suggest checking the conditions printed on your decision letter or asking your university's international office.
- |
  Ultrarunner Wilhelmina Tsosie-Grant has become the first person to finish the notorious Blackbriar 200 inside the 60-hour cutoff, collapsing across the line with 99 seconds to spare after climbing the equivalent of Everest twice over. The 41-year-old large-animal veterinarian, who slept for a total of 25 minutes and spent much of the final loop arguing with a hallucinated mailman, said she had been spurred on by race founder Ezekiel "Possum" Crenshaw's claim that it could not be done. Her prize is a belt buckle. Crenshaw has promised to make next year's course harder.
- |
  ## 🎥 Nobody can hear me on calls — what now?

  1. Click the arrow beside Mute and make sure the right microphone is selected.
  2. Choose Test Speaker & Microphone and say a few words.
  3. If the bar doesn't move, the app probably lacks permission:
     - **Windows:** Turn on Let desktop apps access your microphone.
     - **Mac:** Open Privacy & Security → Microphone and tick the app.
  4. Quit and reopen it for the change to take effect.

  Passage 2 adds one easily overlooked cause: the physical mute switch on the headset cord.
- |
  A former bookkeeper at the Little Sisters of St. Odile, a Milwaukee order whose 14 remaining nuns have an average age of 86, has pleaded guilty to embezzling $1.3 million over nine years, much of it spent on slot machines and a pontoon boat. Assistant U.S. Attorney Bartholomew Xiong said Lorraine Dombrowicz, 63, was caught only when a substitute, filling in while she had knee surgery, queried a monthly payment to a nonexistent candle supplier. Prioress Sister Mary Scholastica has asked the judge for leniency. The sisters pray for her daily.
- |
  You'll need to register for VAT once your taxable turnover for any rolling 12 months tops the threshold — not, as is often assumed, your turnover for the tax year (Passage 1). You then have 30 days from the end of that month in which to do so. Registering voluntarily can make sense if most of your customers are businesses, since they can reclaim what you charge and you can reclaim what you spend. If you sell mainly to the public, it just makes you dearer.

  **Bottom line:** Check the running total monthly.
- |
  Seoul Metropolitan Government is to pay reclusive young people a monthly allowance of 650,000 won in an effort to coax them out of their bedrooms, after a survey found that some 130,000 residents aged 19 to 39 rarely if ever leave home. The scheme, championed by Vice Mayor Seok Hye-rin, also funds counselling and shared houses run by former recluses. Sociologist Pyo Gwang-il of Yonsei University, while welcoming the attention, doubts that cash alone can undo what he calls "the arithmetic of shame" in a society offering few second chances.
- |
  ### ⚖️ Is a verbal agreement legally binding?

  Often it is; the hard part is proving what was agreed. Passage 1 states that a contract needs only an offer, acceptance and something of value on each side. Certain kinds, however, must be in writing:

  - Sales of land
  - Promises to pay someone else's debt
  - Agreements that can't be performed within a year

  Texts, invoices and the way both parties behaved afterward can all serve as evidence (Passage 3). Next time, follow up with a quick "just to confirm" email.
- |
  Engineers have begun moving the 672-tonne timber church of Malmträsk three miles east on a convoy of remote-controlled trailers, the ground beneath it having been undermined by the very iron ore mine to which the Arctic town owes its existence. Travelling at half a kilometre an hour along a specially widened road, the building was blessed before departure by Bishop Åsa Kuoljok and trailed by a crowd of 10,000, King Carl XVI Gustaf among them. State-owned miner Norrmalm AB, which is footing the bill, has already relocated 3,000 homes. The bell tower follows next week.
- |
  Based on Passages 1 and 2, here's how to raise a grievance:

  - **Step 1 — Try an informal word.** Go to your manager or, if the complaint is about them, to theirs.
  - **Step 2 — Put it in writing.** Stick to dates, facts and the outcome you're after.
  - **Step 3 — Attend the meeting.** You may bring a colleague/union rep.
  - **Step 4 — Appeal if need be.** Someone not previously involved should hear it.

  Don't let the process run down the clock, as tribunal deadlines keep ticking while it plays out.
- |
  Video game studio Moth & Lantern has delayed "Hollowmere II: The Drowned Choir" for a third time, pushing the sequel to its 20-million-selling debut into late next year and sending shares in parent company Takamagahara Holdings down 8%. In a post headed "We Know, We Know," co-founder Anneliese Obradović said the team would rather disappoint fans now than subject staff to the months of unpaid overtime that marred the original's launch. Reaction was largely sympathetic, though one player, who had booked his honeymoon around the release, described himself as "inconsolable."
- |
  The short version is that you can't be made to pay a late parent's debts out of your own money. They're settled from the estate, in a set order, before anyone inherits; if the estate runs dry, whatever remains is written off (Passage 2). The exceptions are loans you co-signed and accounts you held jointly. Being an authorized user on a card doesn't make you liable, whatever a collector may imply. Ask that all further contact be in writing.
- |
  Cocoa farmers in Côte d'Ivoire are smuggling record quantities of beans into neighbouring Guinea and Liberia, where buyers pay up to double the price fixed by the state regulator, the Conseil du Café-Cacao. Customs chief General Amadou Koffi N'Guessan says his officers have seized 33 lorries since October, a haul exporters dismiss as a fraction of what gets through. With swollen shoot disease ravaging ageing plantations and futures near all-time highs, confectioners including Zurich-based Lindauer Frères have warned that bars will get smaller, pricier or both.
- |
  ## 🌙 How do I turn on dark mode?

  Click your profile picture, choose Appearance and select Dark. Prefer it only at night? Pick Match System instead, and the app will follow whatever your device is doing (Passage 1). The setting is per device, so you'll have to repeat this on your phone. Documents themselves stay white unless you also turn off Keep Page Light, which affects only what you see, not what prints.
- |
  Ninety-nine-year-old Ernestine Kalanianaole received her bachelor's degree from the University of Hawaii on Saturday, 80 years after leaving to work as a switchboard operator at Pearl Harbor. Wearing so many leis that her mortarboard was barely visible, the great-great-grandmother crossed the stage unaided to a standing ovation led by Provost Dashiell Moriyama. Her thesis, "Number, Please: Women and the Wartime Telephone," drew partly on her own diaries. Asked what comes next, she said she was weighing her options.
- |
  The two passages give different numbers because they measure different things. Passage 1's 150 minutes a week refers to moderate activity (brisk walking, easy cycling), while Passage 2's 75 refers to the vigorous kind. Either will do, as will a mix of the two. A handy test: if you can talk but not sing, you're in the moderate zone. Both sources also recommend strength work twice a week, and both stress that some is better than none.
- |
  The Federal Trade Commission has sued to block Meridian Funeral Partners' $2.1 billion purchase of rival Evergreen Rest, arguing that the combined company would control more than two-thirds of burials in 47 metropolitan areas while continuing to trade under the names of the family firms it has swallowed. Bureau of Competition Director Anselm Kirkpatrick-Dao said the bereaved, who seldom shop around, are "the last customers who should have to." Meridian, which had offered to divest 60 homes, vowed to fight the case, noting that cheap direct cremation has made the industry more competitive than ever.
- |
  ### 🐾 Does pet insurance cover pre-existing conditions?

  **Almost never.** Anything your pet showed signs of before the policy began — diagnosed or not — is excluded (Passage 1). There are two wrinkles worth knowing about:

  - **Curable conditions** (ear infections, kennel cough) may be covered again after 12 symptom-free months.
  - **Bilateral conditions** cut the other way → if the left knee was injured before, the right is excluded too.

  This is why switching insurers rarely pays once an animal has a claims history.
- |
  Exiled Nicaraguan cartoonist Anastasio Urbina Lacayo, stripped of his citizenship last year along with 93 other government critics, has been named the recipient of the Voltaire Medal for Courage in Satire. Now drawing from a rented room in San José, he continues to publish his strip "El Comandante y Yo" daily, reaching readers back home through messaging apps and, he says, the occasional sympathetic policeman. The jury, chaired by Iranian-French artist Shirin Daneshvar-Roche, cited his "refusal to be either silenced or solemn." He will collect the award on a Spanish passport.
- |
  To fix a mistake on a return you've already filed, sign in, select Amend a Return and choose the year in question. Change only the entries that were wrong; the software recalculates the rest. You don't need to amend for simple arithmetic slips, which the agency corrects on its own (Passage 2). If the change means you owe more, click Pay Now rather than waiting for a bill, because interest runs from the original due date. Refunds take longer — up to 16 weeks.
- |
  A sinkhole the size of a tennis court opened beneath a Naples piazza before dawn on Wednesday, swallowing four parked cars and a newsstand but, remarkably, injuring no one. Civil Protection head Ing. Concetta Scognamiglio attributed the collapse to a leaking aqueduct that had been eating away at one of the hundreds of cavities quarried under the city since Greek times. Some 60 families have been moved to hotels, among them that of baker Ciro Esposito, who says he reported the sound of running water in January and was told to buy earplugs.
- |
  I don't see anything in the passages about transferring unused sick days to a coworker. Passage 1 covers how they accrue (one hour for every 30 worked), and Passage 2 says they aren't paid out when you leave. Some employers do run a leave-donation bank, but I can't confirm that yours is one of them. Try searching the handbook for "shared leave," or open a ticket through Ask HR.
