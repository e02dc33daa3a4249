# Written by a model. Every text is meant to be grammatical.
- |
  The navy studies plans for a crewless frigate, according to papers a trade journal obtained last week. Rear Admiral Cosima Featherstonhaugh would neither confirm the story nor call it wrong. The savings the Treasury hopes for depend on software that has yet to be written. Sceptics, of whom there are many, recall the submarine that could not reverse. Trials would begin in 2031 at the earliest.
- |
  Brentford have agreed a £19m fee for Ghana midfielder Kwadwo Ampofo-Tetteh, subject to a medical. Lens, who signed him for a tenth of that, keep a share of any future sale. The 21-year-old tackles like a full-back and passes like a No 10. Fulham were also keen, as were Porto. What swung it, his agent says, was a phone call from the manager's mother.
- |
  Magistrate Ottoline Fairweather fined a beekeeper £400 yesterday after his swarms closed a primary school. Retired welder Piotr Grzegorzewski, 70, had twice been asked to move them. Three pupils were stung, none seriously. Defending, solicitor Amit Lakhani said the bees his client keeps are ordinarily placid and had been provoked by a recorder lesson. The bench was not persuaded.
- |
  *All My Sons* and *The Birds* aside, the season is entirely new work. Artistic director Kehinde Marlowe opens with *Us Lot Goes to Margate*, a comedy by first-time playwright Shaz Demetriou. Then comes *Eat, Memory*. Tickets under-25s book before June cost £5, the rest from £18. Marlowe would rather the house were full than the books balanced, and has told her board so.
- |
  that painting is by vilhelmina sjöstrand, not munch. people mix them up because of the sky. she did three versions, two of which are in malmö. the one collectors want went missing in 1944.
- |
  Wildlife officials count losses after an oil spill that fouled 30 miles of marsh. Pelicans fared worst, terns best. Of the 1,100 birds volunteers have washed, about half are expected to live. Parish President Remy Thibodeaux demanded that the pipeline's owner pay for the cleanup and be barred from restarting it. Shrimpers, their season ruined, have already sued.
- |
  Empress Wu's ministers feared her, with reason. Born a timber merchant's daughter, she entered the palace at 14 and left it, in effect, only at her death. The histories her enemies wrote dwell on the murders; the tax records tell of full granaries. Historian Lian Shuyi thinks both accounts true. The stone raised at her tomb was left blank, and blank it remains.
- |
  A customs officer paid to wave through lorries has been jailed for nine years. Neville Arkwright-Osei, 46, took £5,000 a load. The texts he sent the smugglers, read out at Maidstone Crown Court, consisted mostly of the word "sunny." Sentencing him, Recorder Jaswinder Toor said that seldom had so much trust been sold so cheaply. His wife, cleared of laundering, did not attend.
- |
  ### Politics at a glance

  - **Budget vote slips to Monday.** Speaker Delphine Okoro lacks the numbers and knows it.
  - **Governor signs guns bill.** Buyers must now wait three days, those under 21 ten.
  - **Recount narrows lead.** Democrat Hollis Vang is up by 41, down from 203.
  - **Ethics panel questions aide.** At issue are flights a casino lobbyist paid for.
  - **Maps fight heads to court.** Plaintiffs ask that the primary be postponed.
- |
  Chemist Temperance Adjei-Boateng shares this year's prize with Kyoto's Haruto Minagawa. She found the catalyst and he a use for it. The plastics their process breaks down include several that no recycler would previously touch. Woken by the call at 4 a.m., Adjei-Boateng assumed it was a scam and hung up. The committee, used to this, rang back.
- |
  Jockey Saoirse Mulqueen rode 33-1 outsider Mind Your Own to victory in the Gold Cup. Favourite He Never Listens fell at the third last, bringing down Biscuits For Two. Trainer Padraig Hanratty, whose yard holds just eleven horses, had backed the winner each way and was beside himself. So were the bookmakers, for whom it was the best result in years. All the fallers returned unhurt.
- |
  The documentary *They Was Here First* follows three Cree families through a land claims hearing. Filmmaker Tanis Kakakaway shot it over eight years, during which two of her subjects died and one became a lawyer. There is no narration, nor is any needed. The maps the elders draw from memory prove more accurate than the government's. It streams from Friday.
- |
  Hospital waits fall for a third month, figures released today show. Health Secretary Anneliese Obi hailed "real progress"; her shadow, "a rounding error." Both have a point. The share of patients who wait more than a year for hip and knee operations is down, but the total on the list is not. Surgeons say that without more beds the gains will go as fast as they came.
- |
  ok so the short version is that councillor ffion ap rhys resigned and nobody knows why. her deputy, a guy called lazlo mbeki, takes over till may. the rumours people keep posting are just that. i'd wait for the minutes.
- |
  Point guard Zaire Montalvo had 34 points and 11 assists, and center Nikola Vukčević 19 rebounds, as Denver beat Phoenix 118-109. The Suns led by 12 in the third but made only two of their last 15 shots. Coach Abe Lindgren was ejected, not for the first time. "I asked a question," he said. Told what the referee had heard, he conceded it was not a question.
- |
  No sooner had the bridge opened than it began to sway. Engineer Isambard Pell blamed the crowd, the crowd blamed Pell, and the newspapers blamed the French. It was shut within the week. The dampers workers bolted on in 1887 are still there, rusted solid and doing nothing. Why it no longer sways has never been explained.
- |
  Whistleblower Marisela Oquendo told senators that the safety checks her employer billed for were never carried out. She had photographs. Chief executive Grant Hollenbeck, seated six feet away, said he did not recall the memo, the meeting or Ms. Oquendo. Committee chair Ruth Abernathy-Cho suggested he try harder. By evening #DoNotRecall had been used 400,000 times.
- |
  Children who grow up with dogs have fewer allergies, and those who grow up with cows fewer still. Immunologist Benedikta Rauschenbach thinks barn dust trains the lungs. Mice exposed to it resist asthma; mice given a filtered version do not. A nasal spray based on the findings enters trials next year. Parents are advised not to buy a cow.
- |
  "Ain't Nobody Home But Us" closed the set, as it has every night since 1983. Guitarist Lyle Prochaska, 74, now plays sitting down, and bassist Mo Fontaine leaning on an amp. The hits the crowd came for were all there. So, regrettably, were five songs from *Wires Is Wires*. Nobody asked for a refund.
- |
  Ireland were outplayed for an hour and won anyway. Fly-half Cathal Devereux kicked five penalties, the last from inside his own half, to make it 22-21. France, whose forwards had done everything but score, are left to wonder how. Captain Maxence Ithurburu refused to blame the referee, then did. Scotland visit Dublin on the 14th.
- |
  The jobs market cools as firms delay orders. Employers added 84,000 positions in October, about half what economists had forecast. Wages rose 3.1 percent and prices 3.3. Particularly weak was manufacturing, where the hours the average employee works have fallen for five months running. Fed Governor Lucinda Achterberg called the report "soft but not soggy."
- |
  **In other news**

  - **Lost ring turns up in carrot.** Gardener Solveig Aune, 81, had last seen it in 2004.
  - **Town bans mime.** The mime has not commented.
  - **Library book returned 90 years late.** *Hints on Punctuality* is said to be in good condition.
  - **Escaped emus evade police.** Two are back in their pen, the third still at large.
  - **Twins marry twins.** The registrar asked that everyone wear a badge.
- |
  A mother wrongly convicted of killing her son walked free on Thursday after 17 years. Appeal judges said the tests the Crown's expert relied on were worthless and had been known to be. Rosheen Malhotra-Byrne, now 52, said nothing on the steps. Her barrister, Emeka Stroud KC, spoke for her. "She is owed an apology," he said, "and more than one person owes it."
- |
  Choreographer Akosua Lindgaard sets *Bodies Keep Score* to no music at all. One hears feet, breath and, on opening night, a phone. The twelve dancers fall singly and rise in pairs. Best of all is a solo for veteran Ruggero Bellandi, who at 58 does less than the others and holds the eye longer. Difficult it may be; dull it is not.
- |
  the element was discovered by per teodor cleve in 1879. he named it after stockholm. it's used in some lasers and not much else. the magnets labs make with it are very strong, though.
- |
  Rebel forces claim control of the airport, a claim the army denies. Residents reached by phone describe shelling to the north and looting everywhere. Aid coordinator Yevgenia Tsereteli said the food her agency has stored will last nine days, the fuel four. The Security Council meets tonight. Little is expected of it.
- |
  Suffragist Hepzibah Crane was arrested eleven times and force-fed on six of them. The diaries she kept on toilet paper, smuggled out in a hem, go on sale next week. In one entry she rates the prisons as if they were hotels. Auctioneer Barnaby Oyelaran expects bids of £40,000 or more. Her great-niece hopes a museum buys them, and has said she will chain herself to something if one doesn't.
- |
  Golfer Seo-yeon Pak shot a closing 64 to win by three from Spain's Nerea Goikoetxea. She birdied the first, eagled the second and never looked back. Overnight leader Tamsin Hale found water twice and signed for a 77. The putter Pak used was borrowed, her own having gone to Lisbon with her luggage. She does not intend to return it.
- |
  The appeals process drags on for families the scheme was meant to help. Each of the forms claimants must fill in runs to forty pages. Neither the department nor its contractors were able to say how many have been lost. Public accounts chair Meg Thistlewood proposes that interest be paid on every late award. Ministers say they are "looking at it," which usually means they aren't.
- |
  Volcanologist Þórdís Hallgrímsdóttir gave the town four hours' warning, and it needed three. By dawn a fissure two kilometres long had opened behind the school. The barriers crews built last winter have held so far. Beyond them lie a power station and the pipes that heat 30,000 homes. Should those go, the whole peninsula will have to be evacuated.
- |
  Everybody Hates Mondays has been renewed and Good Cops Cry canceled, the network said. Showrunner Dov Pellegrino learned the news from a fan. Ratings for the police drama, never high, halved after star Keisha Vandross left. Viewers using #LetThemCry have mailed executives 9,000 boxes of tissues. Stranger campaigns have worked.
- |
  The Supreme Court hears arguments today in a records case that could reshape privacy law. Petitioner Amadou Ferris says the location data police pulled from his truck required a warrant. The government counters that what a driver shares with a carmaker he shares with the world. Two lower courts have agreed with him and three with it. A ruling is expected by June.
- |
  ## Arts and ideas

  - **Prize shortlist divides critics.** *Fishes Sleep Standing* is in; the bookies' favourite is not.
  - **Orchestra faces cuts.** Players have been offered nine months' pay for twelve months' work.
  - **Forger tells all.** Of the "Vermeers" Anton Quillfeldt painted, two still hang in museums, he claims.
  - **Cave art redated.** The hands are older than the horses, and the dots older than either.
- |
  Boxer Tyrese Ogunbanjo kept his title on a split decision, 115-113, 113-115, 116-112. Many at ringside had challenger Iker Zubizarreta ahead, the champion's own brother among them. Cut in the fourth and floored in the ninth, Ogunbanjo finished the stronger. A rights dispute may delay the rematch both men want. Neither is getting any younger.
- |
  hmm, i think you mean thandeka mokoena-price. she wrote rivers has no elbows, the one that got made into a film. her second book flopped and her third won everything. start with the third.
- |
  Rationing outlasted the war by nine years. Bread, never rationed while the bombs fell, was restricted in 1946 and potatoes a year later. Housewife Irene Lovelock founded a league to protest; ministers, to their cost, laughed at it. The coupons shoppers carried survive in many an attic. Last to be freed was meat.
