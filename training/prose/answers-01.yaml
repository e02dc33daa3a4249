# Written by a model. Every text is meant to be grammatical.
- |
  Former Harbour Commissioner Ignatius Obuya-Lindqvist, once dubbed "the man who dredged a nation," has been charged with steering contracts worth $41 million to a firm his brother-in-law secretly controlled. Prosecutors allege that the payments, disguised as consultancy fees and routed through Limassol, continued well after auditors had flagged them. His lawyer, Perpetua Vance, called the indictment "fiction, and bad fiction at that." He denies any wrongdoing. The trial, expected to last nine weeks, opens in March.
- |
  **Short answer:** Yes, but only if the room is used regularly and exclusively for business.

  - **Who qualifies:** Sole proprietors, freelancers and some partners (Passage 1).
  - **Who doesn't:** Most W-2 employees — even those whose employers require them to work remotely.
  - **How to claim it:**
    - Multiply your square footage by the flat rate, or
    - Total your actual costs (rent/mortgage interest, utilities, repairs) and deduct the business share.

  **Bottom line:** A guest room that doubles as an office won't count.
- |
  A 74-year-old beekeeper missing since Sunday was found alive in a ravine near Vrbovsko, having survived on rainwater and a jar of his own honey. Rescuers credit Zorka, a Belgian Malinois on only her second deployment, with picking up a scent that drones and some 200 volunteers had missed. Mountain Rescue Service spokeswoman Dunja Hrvatin said the man, dehydrated but lucid, asked first about his hives and only then about his wife. Doctors expect him home by Friday.
- |
  ## How do I save the document as a PDF?

  1. Open the file and click Save As.
  2. Under Save as type, choose PDF.
  3. Select Minimum size if you plan to email it.
  4. Tick Open file after publishing, then click Save.

  Passage 2 notes that Mac users should go to File → Export To → PDF instead. None of the passages covers the mobile app.
- |
  Unable to answer based on given passages. Passage 1 describes how probate works in Ontario, while Passages 2 and 3 deal with executors' fees; none says whether a will witnessed over video is valid in Manitoba. If you can share the relevant section of the Act, I'll gladly walk you through it.
- |
  Welsh novelist Angharad Prydderch has won the £30,000 Tolliver Prize for "What the Slate Remembers," a 600-page saga that eleven publishers turned down before a two-person press in Machynlleth took it on. Chair of judges Sir Kwabena Ansah-Doyle praised the book as "furious, funny and wholly unafraid," adding that the panel had needed less than an hour to agree. Prydderch, a retired dinner lady who wrote much of it longhand, plans to spend the money on a roof. A reprint is under way.
- |
  ### 💊 Can I take ibuprofen with warfarin?

  **Generally, no.** Passage 1 states that taking the two together raises the risk of stomach bleeding, particularly in adults over 65. Paracetamol (acetaminophen in the US) is the usual alternative, though large doses taken for more than a few days can push your INR up (Passage 3).

  Black, tarry stools or a nosebleed that won't stop warrant urgent care. When in doubt, ask your pharmacist.
- |
  The article discusses the collapse of Brightwater Mutual, a 112-year-old insurer whose exposure to coastal Louisiana left it unable to pay claims arising from back-to-back hurricanes. Insurance Commissioner Thaddeus Robichaux placed the company in receivership on Tuesday, giving its 88,000 policyholders just 30 days to find coverage elsewhere. Consumer group Gulf Homeowners United argues that regulators knew, or should have known, how thin the reserves had worn. Executives, meanwhile, collected bonuses totaling $6.2 million.
- |
  **TL;DR:** Your employer can tell you when to take leave, provided it gives you enough notice.

  | Situation | Notice required | Source |
  |---|---|---|
  | Employer makes you take leave | Twice the length of the leave | Passage 1 |
  | Employer refuses your request | As long as the leave requested | Passage 2 |
  | Contract says otherwise | Whatever the contract specifies | Passage 2 |

  So a five-day Christmas shutdown calls for ten days' notice. What your employer can't do is stop you from taking your statutory entitlement altogether.
- |
  Astronomers at the Cerro Pachón observatory have identified what lead author Dr. Nnedi Achterberg describes as a "planet that shouldn't be there," a Neptune-sized world orbiting so close to its star that its atmosphere ought long ago to have boiled away. The findings, published Wednesday in Nature Astronomy, suggest either that the planet migrated inward only recently or that current models overstate how quickly gas escapes. Not everyone is convinced. Leiden University's Joost van Wijngaarden, who was not involved in the study, cautions that starspots can mimic such signals.
- |
  Based on the passages, whether your policy pays depends on where the water came from. A pipe that bursts overnight is covered; one that has been dripping behind the drywall for months usually isn't (Passage 2). Nor is flooding from outside, for which you'd need a separate policy. Sewer backup falls somewhere in between — it's excluded by default, but most carriers sell an endorsement for $50–$250 a year. Photograph everything before you mop up.
- |
  Striking tram drivers in Gdańsk returned to work on Monday after Deputy Mayor Bożena Trzebiatowska agreed to a 9% pay rise and an end to the split shifts unions had branded "a thirteen-hour day in disguise." The walkout, the city's longest since 1988, cost retailers an estimated 40 million złoty and forced two universities to move exams online. Although members backed the deal by three to one, mechanics, whom it does not cover, are threatening action of their own.
- |
  ## 🔐 Turning on two-step verification

  - **On the web:** Go to Settings → Security → How you sign in, and click Get Started.
  - **On your phone:** Tap your avatar, then tap Manage Account.
    - If Turn On is greyed out, your admin has locked the setting.
    - Choose Try another way to get a code by text/voice call.

  Print the backup codes (each works once) and keep them somewhere other than your phone case. Lose both, and recovery can take up to five days.
- |
  Teenage sprinter Marisol Etxeberria stunned a world-class field in Eugene on Saturday, clocking 10.81 seconds to beat two-time champion Shaniqua Delacroix by the width of a vest. Running in borrowed spikes, her own having been lost in transit, the 19-year-old recovered from the slowest start of the eight finalists. Coach Aurelio Bastarrika, who discovered her at a village fiesta, said he had "aged a decade in eleven seconds." Delacroix was gracious in defeat. The pair meet again in Zurich next month.
- |
  The passages disagree on this point. Passage 1 says a landlord has 21 days in which to return a deposit, whereas Passage 3 puts the limit at 30 — most likely because they describe different states. Both require that any deductions be itemized in writing, and neither allows a charge for ordinary wear and tear (faded paint, say, or carpet worn thin by the door). Which state do you rent in?
- |
  Cardinal Anselmo Quiroga Tupac, the outspoken Archbishop of Huancayo known to parishioners simply as "Padre Chemo," has died aged 91. Born the seventh of nine children to Quechua-speaking herders, he rose to prominence in the 1980s by sheltering villagers from guerrillas and soldiers alike, surviving two attempts on his life. Admirers recall a man as comfortable in a mine shaft as in the Vatican; critics, one too slow to confront abuse among his own clergy. Three days of mourning have been declared.
- |
  **Short answer:** Roll it over directly, and you'll owe nothing now.

  1. **Direct rollover** → the money moves from plan to plan, with no tax withheld.
  2. **Indirect rollover** → you get a check, less 20%, and have 60 days to redeposit the full amount.
  3. **Cash-out** → the whole sum is taxed as income (plus a 10% penalty if you're under 59½).

  The catch with option 2, as Passage 2 points out, is that the missing 20% has to come out of your own pocket until you file.
- |
  A Rotterdam court has ordered chemicals giant Veldkamp-Sauer to compensate 1,400 households whose gardens were contaminated with so-called forever chemicals, ruling that the company had "knowingly and for decades" understated its emissions. Internal memos unearthed by the investigative programme Onder de Loep showed managers debating, as early as 1993, whether to warn residents against eating home-grown vegetables. They chose not to. Shares fell 12% on the news, wiping €900 million off the firm's value, though analysts at Kestrel Securities consider an appeal all but certain.
- |
  ### How long does cooked rice keep?

  According to Passage 1, it keeps for a day in the fridge, provided you cool it within an hour. The risk comes not from reheating but from spores that survive cooking and multiply at room temperature. Spread the rice thinly on a tray so that it cools faster, and reheat it only once, until steaming hot throughout. Left out overnight? Bin it.
- |
  Sen. Lucinda Okafor-Byrd, D-Nev., and Rep. Hollis Tremaine, R-Idaho, have introduced the Fix What You Own Act, a bipartisan bill requiring tractor makers to hand farmers the same diagnostic software their dealers use. Supporters, among them the National Sorghum Growers Alliance, say a harvest can rot in the time it takes an authorized technician to arrive. Manufacturers counter that unlocking the code would let owners defeat emissions controls. Similar measures have twice died in committee, and aides privately rate this one's chances as slim.
- |
  I couldn't find a figure for that in the passages provided. Here's what they do say:

  - Parental leave is open to full- and part-time staff with six months' service (Passage 1).
  - It may be taken all at once or in up to three blocks (Passage 2).
  - Pension contributions continue throughout, as does private medical cover.

  What they leave out is how much of the leave is paid. Your best bet is to ask People Operations or check My Benefits in the HR portal.
- |
  Divers surveying the route of an undersea cable off Gotland have stumbled upon the wreck of the Sankta Brita, a 17th-century merchantman thought to have gone down with all hands in 1658. Preserved by the Baltic's cold, brackish water, the hull stands upright, its carved stern still bearing traces of red paint. Marine archaeologist Torbjörn Ekelöf likened the find to "opening a letter nobody was left to post." There are no plans to raise it, and the exact location is being withheld lest looters get there first.
- |
  ## ⚠️ Before you reset the router

  A factory reset wipes everything — Wi-Fi name/password, port forwards and parental controls included. To keep a copy, open Administration and click Back Up Now (Passage 3). Then hold the recessed button down for ten seconds, or until the light blinks amber. Once the router restarts, choose Restore From File and point it at the backup you just made.

  **Bottom line:** Back up first, reset second.
- |
  Pop star Ximena Rae has postponed the remaining 22 dates of her "Sorry Not Sleeping" tour after being diagnosed with a vocal cord hemorrhage, telling her 38 million Instagram followers that she had been "singing through it and shouldn't have been." The announcement came barely two hours before she was due onstage in Tulsa, where some fans had camped since Monday. Promoter Halcyon Live says tickets will be honored on the new dates, with refunds available to those unable to attend.
- |
  ### Can I drive someone else's car on my own policy?

  Don't assume so. Passage 1 states that "driving other cars" cover, once standard, is now often left out, and that where it does exist it's third-party only — meaning damage to the car you've borrowed is yours to pay for. Look on your certificate rather than in the policy booklet. If it isn't there, have the owner add you as a named driver or buy a day's cover online (Passage 3).
- |
  Namibia has cancelled a planned auction of 170 wild elephants after just one bidder came forward, an outcome Environment Minister Ndapewa Shikongo-Brandt blamed on a "campaign of intimidation" by foreign charities whose donors, she said, have never had a year's maize eaten in a night. The Born Wild Foundation, which had threatened to name any buyer, disputes the government's population figures and wants the money spent on chilli fences and waterholes instead. Farmers in the Kunene region, caught in between, say they have been consulted by neither.
- |
  ## 📱 Moving to a new phone

  - **Before you start:** Charge both phones, and tap Back Up Now on the old one.
  - **During setup:** Choose Transfer From Another Device and hold the two side by side.
  - **Afterward:** Re-enroll your banking/authenticator apps, which don't carry over (Passage 2).

  Hold off on tapping Erase All Content and Settings until you've checked that everything made it across. There's no undoing that one.
- |
  Maryland Comptroller Octavius Delahunty-Reyes has ordered an audit of the state's toll contractor after a Hagerstown florist was billed $31,000 for 14 crossings of a bridge she insists she has never driven over. An investigation by WBAL-TV traced the error to cameras misreading her vanity plate, "NO TAG," as a match for every vehicle that lacked one. The contractor, TransPass Solutions, has voided the charges but has yet to explain why her 22 phone calls went unreturned. She is keeping the plate.
- |
  **Short answer:** Not without your consent.

  A pay cut is a change to your contract, and Passage 2 makes clear that one side can't impose it on the other. Carry on working without objecting, however, and you may be taken to have accepted it. To protect yourself, state in writing that you're working "under protest" (those exact words help). Resigning is an option too, but a risky one, so take advice first.
- |
  Surgeons at Lyon's Hôpital Édouard-Herriot have restored the voice of a 49-year-old woman unable to speak for two decades, performing the country's first larynx transplant in a 27-hour operation involving twelve specialists. The patient, identified only as Maëlys, uttered her first words within days, although Professor Thibault Nguyen-Carrère cautions that the nerves will take up to 18 months to regrow fully. Her daughters, aged 21 and 23, had no memory of what she sounded like.
- |
  Passage 1 states that shingles itself can't be caught from another person, but that someone who has never had chickenpox can catch *that* from the blisters. You're contagious until the last one has crusted over, which usually takes 7–10 days. In the meantime, keep the rash covered and steer clear of newborns, pregnant women and anyone whose immune system is weakened. Antivirals work best when started within 72 hours (Passage 2), so don't put off calling.
- |
  Bosses at Glenmorrach Distillery have admitted that a cask sold to a Singaporean collector for £1.2 million as a 1952 single malt contains whisky no older than the 1990s, radiocarbon tests having detected traces of fallout that postdate the supposed vintage. Chairman Sir Hector Dalziel-Mackay, who had pronounced a sample "unmistakably of the old King's reign," has stepped aside pending an inquiry. Broker Rare Dram Partners estimates that as much as a third of the antique Scotch in circulation is not what it claims to be.
- |
  ### 💡 Should I overpay my mortgage or save?

  Compare the rates: if your mortgage charges more than your savings earn after tax, overpaying wins. Two things come first, though (Passage 3):

  1. Clear any costlier debt, such as cards/overdrafts.
  2. Set aside three to six months' expenses, since money paid in is hard to get back out.

  When you do overpay, select Reduce My Term rather than Reduce My Payment. Most lenders allow 10% a year penalty-free.
- |
  Teachers' unions in Chile have called off a national strike hours before it was to begin, accepting an offer from Education Minister Ignacia Huenchumilla to settle the so-called historic debt owed to 57,000 educators whose raises were withheld under military rule. Each will receive 4.5 million pesos, the oldest first, in what union president Baltasar Etchegaray termed "a fraction of justice, forty years late." Nearly 20,000 of those affected have died waiting.
