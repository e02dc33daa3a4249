# Written by a model. Every text is meant to be grammatical.
- |
  Lt. Col. Evangeline Marchetti-Oduya, the Air Force logistics officer who exposed the sale of counterfeit engine bolts to three Pentagon depots, has settled her retaliation claim for $3.4 million, ending a six-year fight during which she was demoted, reassigned to a windowless annex and ordered to undergo psychiatric evaluation. The Office of Special Counsel, which took up her case after a "60 Minutes" segment drew congressional attention to it, described her treatment as "a textbook example of how not to handle bad news." Neither of the two generals named in the complaint has been disciplined. One has since joined the supplier's board.
- |
  ## 🏠 Can my landlord enter without notice?

  **Short answer:** Only in an emergency.

  Passage 1 states that routine visits (inspections, viewings, non-urgent repairs) require 24 hours' written notice and must take place at a reasonable hour. A gas leak or burst main is another matter.

  - **If it happens once:** Write to the landlord, giving the date and time.
  - **If it keeps happening:**
    - Log each visit.
    - Contact the council's tenancy relations officer, as repeated entry may amount to harassment (Passage 3).

  Withholding rent, tempting as it may be, will only weaken your position.
- |
  Faroese authorities have detained the captain of the Belize-flagged trawler Nordkapp Aurora, suspected of dragging its anchor across the fibre-optic cable that carries most of the archipelago's internet traffic. Tracking data reviewed by broadcaster Kringvarp Føroya show the vessel slowing, doubling back and switching off its transponder minutes before the link went dead, leaving hospitals and banks reliant on a satellite backup. Police Chief Jógvan Djurhuus stopped short of alleging sabotage, saying only that "incompetence on this scale would be remarkable." The ship's owners could not be reached.
- |
  Passage 2 gives the clearest instructions. Open the calendar, click New Event and fill in the title and time. Next, change Does not repeat to Custom, pick the days you want and set an end date (otherwise the series runs forever). When you later edit one occurrence, you'll be asked to choose between This event and All events — pick the former unless you mean to move every one of them. Guests are notified only if you click Send.
- |
  A study of 48,000 Danish twins has found that those who regularly slept fewer than six hours a night in midlife were nearly a third more likely than their better-rested siblings to develop dementia, a gap that persisted after smoking, income and depression were accounted for. Writing in The Lancet Healthy Longevity, Professor Signe Østergaard-Mbeki and colleagues stress that poor sleep may be an early symptom of the disease rather than a cause of it. The charity Memory Matters welcomed the work while urging insomniacs not to lose further sleep over it.
- |
  **TL;DR:** File on time even if you can't pay on time.

  | What's late | Penalty | Cap |
  |---|---|---|
  | The return | 5% of the unpaid tax per month | 25% |
  | The payment | 0.5% per month | 25% |

  In other words, not filing costs ten times as much as not paying (Passage 1). An extension buys you six more months to file but none to pay — a distinction many people learn the hard way. If this is your first slip in three years, ask for first-time abatement; Passage 3 says it's routinely granted.
- |
  Residents of Coober Springs, an opal-mining outpost some 800 kilometres north of Adelaide, have elected a three-legged kelpie named Biscuit honorary mayor in protest at the state government's failure to fix their water supply. Organiser Narelle Kostoglou, who runs the town's only pub, said locals were paying triple the city rate for water "you wouldn't wash a ute in." Water Minister Lachlan Prendergast, conceding that the stunt had got his attention, promised a desalination upgrade by 2027. Biscuit ran unopposed.
- |
  ### What's the difference between a sprain and a strain?

  A sprain injures a ligament; a strain, a muscle or tendon. Both are treated much the same way for the first 48–72 hours:

  1. **Rest** — keep your weight off it.
  2. **Ice** — 15 minutes at a time, never directly on the skin.
  3. **Compression** — snug, but not so tight that your toes tingle.
  4. **Elevation** — above heart level where possible.

  Get it X-rayed if you can't manage four steps or the bone itself is tender (Passage 2).
- |
  The article profiles Temperance Achieng Wafula, a former matatu conductor whose start-up, Baridi Box, rents solar-powered cold rooms to Kenyan market vendors for the equivalent of 20 cents a crate. Founded with savings and a loan from her church, the company now operates 140 units and claims to have halved the amount of produce its customers throw away. Having just closed a $9 million round led by Savannah Arc Ventures, Wafula is eyeing Uganda and Rwanda, though she acknowledges that keeping technicians, whom rivals poach as fast as she trains them, is her biggest headache.
- |
  I'm unable to answer that from the passages given. All three concern term life insurance, and the policy you describe — one that builds cash value you can borrow against — sounds like whole life. Applying the rules for one to the other could mislead you. Your annual statement should show the surrender value, and your insurer can tell you what a loan would do to the death benefit.
- |
  Brazil's Supreme Federal Court has suspended construction of the Ferrovia do Cerrado, a 930-kilometer railway intended to carry soybeans to Amazon ports, after Justice Iolanda Bittencourt found that the Munduruku and Kayapó communities along its route had never been properly consulted. Chief Raimundo Kabá, who led a 200-strong delegation to Brasília, called the injunction "a breath, not a victory." Agribusiness lobby Aprogrão, for its part, warns that every year of delay puts another 400,000 trucks on the road, emitting far more carbon than the trains ever would. The full bench takes up the case in August.
- |
  ## 🖨️ Printer showing as offline?

  Try these in order, stopping as soon as one works:

  1. Turn the printer off and on again (yes, really).
  2. Check that it's on the same network as your laptop — guest Wi-Fi doesn't count.
  3. Open the print queue and untick Use Printer Offline.
  4. Click Cancel All Documents to clear any stuck jobs.
  5. Select Remove Device, restart and add the printer back.

  Passage 3 also mentions that a VPN can hide local devices, so disconnect from yours before giving up.
- |
  Disgraced wellness influencer Saffron Delacourt-Hayes, whose best-selling "Eat the Light" claimed that celery broth had cured a cancer she never had, was sentenced on Friday to four years in prison for wire fraud. U.S. District Judge Cornelius Abernathy Jr., rejecting a defense request that she serve the term at home, said she had "monetized the terror of the dying." Among those who addressed the court was widower Tobias Nakagawa, whose wife abandoned chemotherapy after attending one of the $4,000 retreats. Delacourt-Hayes, who must also forfeit her Sedona ranch, showed no emotion.
- |
  Yes — provided you've worked there for at least two years. Statutory redundancy pay is based on age and length of service (Passage 1):

  - Half a week's pay for each full year you were under 22
  - One week's pay for each year you were 22 to 40
  - One and a half weeks' pay for each year you were 41 or older

  Only the last 20 years count. Be aware, too, that turning down a suitable alternative role without good reason may cost you the lot (Passage 2).
- |
  Thousands of Venetians and visitors lined the Grand Canal on Sunday to bid farewell to Alvise Zennaro, the last craftsman to build gondolas entirely without power tools, who died last week at 96. His coffin, borne on a boat he had made in 1961, was escorted by some 80 gondoliers, their oars raised in salute. Heritage association El Felze used the occasion to renew its plea for subsidised apprenticeships, noting that of the dozens of boatyards the city once had, only four survive. His own is to become a hotel.
- |
  **Bottom line:** You probably don't need antibiotics.

  Most sinus infections are viral and clear up on their own within ten days (Passage 1). Saline rinses, fluids and an over-the-counter painkiller will make the wait more bearable. Decongestant sprays help too, but using one for longer than three days can leave you more congested than you were to begin with. Passage 3 recommends that you be seen promptly if you improve and then suddenly worsen, or if there's any swelling around the eye.
- |
  Carmaker Halvorsen Motors is recalling 612,000 Fjord and Fjord XL crossovers over a software fault that can cause the vehicles to brake hard for obstacles that aren't there, the National Highway Traffic Safety Administration announced Tuesday. The defect, which owners have taken to calling "ghost stomping," has been linked to 71 rear-end collisions, none of them fatal. While the company maintains that an over-the-air update will resolve the issue, safety advocate Marguerite Szczepanski questions why it took 19 months and a class-action suit for one to materialize.
- |
  ### 📄 Will vs. living trust: which do I need?

  | Question | Will | Living trust |
  |---|---|---|
  | Does it avoid probate? | No | Yes, for assets it holds |
  | Does it stay private? | No | Generally |
  | Can it name a guardian? | Yes | No |

  Many people end up with both. A trust controls only what has actually been retitled into it, so a "pour-over" will is used to catch whatever was missed (Passage 2). Retirement accounts pass to whoever is named on the beneficiary form, regardless of what either document says.
- |
  Mongolian grandmaster Batkhuyag Enkhtuya, 17, has become the youngest woman to win the Reykjavik Open, finishing half a point clear of a field that included former world title challenger Vasyl Hrytsenko. Needing only a draw in the final round, she instead sacrificed her queen on move 23, a decision commentator Fiona Strathearn first pronounced "lunacy" and then, ten minutes later, "immortal." Enkhtuya, who learned the game from a grandfather who carved the pieces himself, flies home on Thursday. She has exams.
- |
  To share a folder without letting people change anything, right-click it and select Manage Access. Switch Can edit to Can view and, if the files are sensitive, turn on Block download as well. Note that Anyone with the link means exactly that: whoever it's forwarded to can open it (Passage 1). Specific people is the safer choice. You can revoke access at any time by clicking Stop Sharing.
- |
  Talks aimed at ending the eight-month blockade of the Tamazirt valley broke down in Doha late on Wednesday, with each side accusing the other of reneging on a prisoner swap brokered by U.N. Special Envoy Gunhild Aasland. Aid agencies, among them Médecins Sans Frontières and the Norwegian Refugee Council, say the 300,000 civilians trapped inside have flour enough for perhaps two weeks. Aasland, visibly exhausted, told reporters that the door remained open "if only because nobody has had the energy to slam it." No date has been set for a resumption.
- |
  ## Can I stay on my old employer's health plan?

  In most cases, you can, for up to 18 months.

  - **Eligibility:** The employer must have 20+ employees, and you mustn't have been fired for gross misconduct.
  - **Deadline:** You have 60 days to elect, and coverage is retroactive to the day you lost it (Passage 2).
  - **Cost:** You pay the entire premium — your share and the employer's — plus a 2% fee.

  That last point is what puts most people off. Compare marketplace plans first, since a drop in income may qualify you for subsidies.
- |
  The Metropolitan Lyric Opera has parted ways with music director Maestro Leopold Szabó-Whitcombe following an independent review into complaints that he belittled players, on one occasion hurling a score at a second oboist. In a statement issued through his publicist, the 71-year-old apologized to "anyone who mistook passion for cruelty," wording that the musicians' union said rather proved its point. Assistant conductor Adaeze Villanueva, 29, will take over next week's "Der Rosenkavalier," becoming the first woman to open a season in the company's 104-year history.
- |
  None of the passages says so outright, but the answer appears to be no. Passage 1 limits the warranty to "defects in materials and workmanship," and Passage 3 lists liquid damage among the exclusions. Taken together, they suggest that a phone dropped in the bath wouldn't be covered, water-resistant or not. Your contents insurance might be worth a look, as might the card you bought it with.
- |
  Wildfires fanned by 90 km/h winds have forced the evacuation of Sainte-Eulalie-des-Monts and two neighbouring Quebec towns, sending some 7,000 people south along a highway flanked on both sides by flames. Public Security Minister Geneviève Thibodeau-Roy said crews from as far afield as South Africa and Portugal were on their way, but cautioned that nothing short of sustained rain would halt the largest blaze, now twice the size of Montreal. Smoke has drifted as far as Philadelphia, prompting schools there to keep children indoors. No deaths have been reported.
- |
  ### 🔧 How to bleed a radiator

  **You'll need:** a radiator key, a rag and about five minutes.

  Turn the heating off and let the system cool. Holding the rag beneath the valve, turn the key anticlockwise until you hear a hiss; when water rather than air comes out, close it again. Work from the ground floor up (Passage 2). Afterwards, check the boiler gauge — anything below 1 bar means the pressure needs topping up.
- |
  Librarians in Pocatello, Idaho, were astonished to receive a copy of "The Wind in the Willows" 87 years overdue, accompanied by a $500 check and an unsigned note reading, "Grandma was a slow reader." Director Philomena Arriaga said the book, last stamped in October 1937, would have accrued about $640 in fines had the library not abolished them in 2019. Too fragile to circulate, it will go on display in the lobby. The money will buy more books.
- |
  **Short answer:** A soft check won't affect your score, but a hard one can.

  Checking your own report, being pre-approved and undergoing an employer's background check all count as soft inquiries (Passage 1). Actually applying for credit triggers a hard one, which typically shaves off a few points for up to a year. Shopping around for a mortgage/auto loan is treated leniently: several applications made within the same two weeks count as one. Credit cards get no such grace.
- |
  Scotland's exams body has apologised after a marking algorithm wrongly failed some 2,300 Higher Gaelic candidates, apparently because it had been set up to treat accented vowels as spelling mistakes. Education Secretary Morag Urquhart-Singh, facing calls from opposition MSPs to resign, told Holyrood that every affected script would be re-marked by hand and that no pupil would lose a university place as a result. Campaign group Misneachd said the episode spoke volumes about how much thought the language is given. The contractor blamed "a legacy setting."
- |
  Here is what each passage contributes:

  - **Passage 1** defines a power of attorney and explains who may act as one's agent.
  - **Passage 2** distinguishes durable powers, which survive incapacity, from ordinary ones, which don't.
  - **Passage 3** is an advertisement and has no bearing on the question.

  Since your father has already been diagnosed, timing matters. He can still sign so long as he understands what he's signing; once he no longer does, the only route left is a court-appointed guardianship (slower, costlier and public).
- |
  Japanese brewer Kurotaki Shuzo, family-run since 1703, has agreed to be acquired by French drinks conglomerate Maison Delorme-Aubry for an undisclosed sum, its 14th-generation president having failed to persuade any of his three children to succeed him. The deal, first reported by the Nikkei, guarantees that master brewer Tomoe Hasegawa and her staff of 26 will stay on for at least a decade. Domestic sake consumption has fallen by three-quarters since its 1973 peak even as exports have soared, making such takeovers increasingly common.
- |
  ## 🧾 Which receipts should I keep, and for how long?

  Keep anything that backs up a figure on your return for three years from the date you filed. Make that six if you may have underreported your income by more than 25% (Passage 2). Records relating to property should be held on to until well after you sell it, because they establish your basis. Scans are fine. A card statement alone often isn't, as it shows what you spent but not what on.
