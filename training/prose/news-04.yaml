# Written by a model. Every text is meant to be grammatical.
- |
  The charity funds research into diseases drug companies ignore. Founder Wilhelmina Osagie, a former payroll clerk, started it with the proceeds of a raffle. Twenty years on, two of the compounds it paid to have tested are in clinics across West Africa. She takes no salary and never has. Made a dame in the New Year honours, she asked whether it came with parking.
- |
  Non-league Marske are in the third round for the first time, and their goalkeeper is in hospital. Plasterer Lee Szabo-Dunn saved two penalties in the shoot-out, then broke an ankle celebrating. Wigan, 94 places above their hosts, had led 1-0 until the 89th minute. The draw takes place on Monday. Chairman Alf Boddy wants Liverpool away; his wife, anyone at home.
- |
  Prosecutor Ximena Arrieta told the jury that the man they saw weeping in the dock had, hours after the fire, priced a sports car. The policy he took out on the warehouse was nine days old. Defence counsel called that bad luck. An explosives expert and a fire investigator give evidence tomorrow, the accused on Friday. The trial continues.
- |
  In *The Dead Don't Queue*, novelist Ruxandra Ionașcu imagines the afterlife as a Bucharest post office. Her narrator, who may or may not have been a spy, has lost his ticket. Translator Hamish Oduor renders the puns where he can and footnotes them where he can't. Readers who loved *Mothers Is Weather* will find this colder. Colder, and better.
- |
  the 1962 final was refereed by anastasios vlachogiannis. he sent off three players and, famously, a photographer. benfica were favourites but lost the replay. no footage survives, sadly.
- |
  School board members voted 5-2 to keep *And Tango Makes Three* on library shelves. Parent Darlene Kuykendall had asked that it be removed, along with 41 titles she acknowledged not having read. Sophomore Emiliano Tsosie, 15, spoke against her and got the night's only ovation. The review policy the district adopted in August remains in force. Next month's agenda lists *Where the Wild Things Are*.
- |
  Birds that migrate at night steer by the stars, and young ones must learn how. Ornithologist Eero Kankaanpää raised buntings under a planetarium sky that turned around the wrong point. Come autumn, off they set in the wrong direction. The glow cities give off may have much the same effect. He urges that office lights be dimmed in May and September.
- |
  ## Business briefing

  - **Airline cuts routes.** Out go Tromsø and Tbilisi; in comes Tangier.
  - **Toy sales lift profits.** The dolls the company nearly dropped now bring in a third of revenue.
  - **Parts shortage halts plant.** Works manager Gudrun Eze expects a week's delay, suppliers a month's.
  - **Founder quits board.** Billionaire Caspian Roth cites "vibes."
  - **Pensions giant buys farms.** Tenants fear rent rises.
- |
  Foreign Minister Nurlan Zhaksybekov flew home a day early, the talks having gone nowhere. His hosts wanted water guarantees and he gas. Each side accuses the other of leaking a draft that neither admits exists. Downstream, the cotton farmers whose fields the river once fed are planting sorghum instead. Another round is pencilled in for May.
- |
  Actor Barnabas Quill, best known as the vicar in *Mustn't Grumble*, has died at 89. He played butlers, bishops and, once, the back half of a camel. Leading roles eluded him, or he them. Co-star Dame Philomena Raikes recalled a man who knew everyone's lines and mouthed them. His memoir, *Also Starring*, is out of print but shouldn't be.
- |
  Crews battle flames on three fronts as winds pick up east of Redding. Incident commander Joaquín Etchart said the lines firefighters cut overnight are holding, barely. Some 9,000 residents have been ordered out and 4,000 more told to pack. Among the buildings lost is a schoolhouse dating from 1871. Rain, if it comes at all, will not come before Sunday.
- |
  New Zealand need 112 more runs, India four more wickets. That the match has reached a fifth day at all is down to nightwatchman Rewi Paraone, who batted three hours for 19. Leg-spinner Yashasvi Kulkarni has 5-88 and a sore finger. The pitch, blameless until tea, has begun to spit. All four results remain possible.
- |
  Monk and mathematician Odo of Vézelay calculated the date of the world's end three times, and outlived all three. His tables, however, were excellent. Navigators used them, as did tax collectors. The margins of the copy Trinity College holds are full of small, cross drawings of geese. Whose they are, nobody knows.
- |
  The word "literally" appears 31 times in the judgment, never figuratively. Lord Justice Amankwah held that a contract promising "all the cheese you can carry" means what it says. Claimant Bogdan Ursu, a removals man, carried 140 kilos. The shop argued that no reasonable customer would have brought straps. Costs follow the event.
- |
  lol no, the band are from dunedin, not dublin. singer is hinewai mcalister and the drummer's her uncle. their big song was cars don't love you back. still holds up tbh.
- |
  Pollsters underestimated rural turnout, again. The voters their calls miss tend to be older, poorer and warier of strangers than those they reach. Statistician Annelise Vuković-Hart has tried letters, texts and $5 bills, with mixed results. Weighting helps only if those who answer resemble those who don't. Increasingly, they do not.
- |
  Architect Yusra El-Khatib has won the commission for a new national archives building. Her design, all brick and no glass, beat 212 others. Detractors call it "the kiln"; admirers call it that too. The papers it will house, some of them 900 years old, dislike daylight as much as she does. Work starts in the spring, funds permitting.
- |
  Swimmer Mirembe Nakato-Hughes broke the 200m butterfly record in the heats and again in the final. Her 2:01.44 took three tenths off a mark set before she was born. Second was Australia's Tahlia Quirk, third Japan's Rin Ōtsuka. Britain now have five golds, one more than they managed in total last time. Nakato-Hughes, 16, sits her maths exam on Tuesday.
- |
  Detectives reopening a 1987 murder case have traced a relative of the killer through a genealogy site. Waitress Lorraine Dubuque, 24, was last seen leaving a diner in Bangor. The coat she wore that night, kept in a paper bag ever since, yielded a partial profile. Cold cases chief Lt. Omar Beaulieu would not say how close an arrest is. "Closer than it was" is as far as he went.
- |
  **Weekend results**

  - **Arsenal edge Spurs:** Defender Lotte Wubben scored the only goal, with her shoulder.
  - **Wasps sting late:** Trailing 19-7, they ran in three tries in six minutes.
  - **Rookie takes pole:** Driver Matías Irigoyen, 19, was quickest by 0.004 seconds.
  - **Marathon record stands:** Headwinds cost Kenya's Jepkosgei Rotich a minute, she reckons.
  - **Darts final goes the distance:** Welshman Dai Probert won it 7-6.
- |
  The vaccine protects calves as well as it does adults, field trials in Kenya show. Herders given it free lost one animal in fifty, their neighbours one in six. Veterinarian Lemayian ole Sankale says the real test is whether it keeps without a fridge. So far it has. The ticks that carry the disease are moving uphill as the climate warms, and with them the need.
- |
  Comedian Fern Adeyemi-Katz's show *I Done a Bad Thing* is an hour long and about a stolen ladle. It ought not to work. Yet so exact is her timing that a pause near the end gets the biggest laugh of the night. The hecklers she attracts are dealt with gently, like wasps let out of a window. See it before television does.
- |
  The state faces claims from 600 former pupils of its reform schools. Survivor Cletus Yellowhorse, 77, testified that boys caught speaking Navajo were made to kneel on rice. Attorney General Paloma Whitcomb does not contest the accounts, only the deadline. Lawmakers could waive it and twice have declined to. A third bill, sponsored by Rep. Ansel Bui, is in committee.
- |
  Out of the fog, on the morning of 9 October 1799, came what was left of the convoy. Captain Jeremiah Vosper had lost two masts and his first lieutenant an arm. The gold they had been sent to guard was at the bottom of the North Sea, where most of it still is. A court martial cleared them both. The underwriters, who paid in full, were less forgiving.
- |
  it was coined by a linguist called nkechi abernathy in the seventies. she meant it as a joke. the textbooks students use now treat it as a proper term, which annoyed her no end. she died in 2011, aged 90.
- |
  Ministers back moves to ban phones in lessons, but heads say most schools already have. Schools minister Rafe Oyinlola wants the rule made law all the same. Evidence that marks improve is thin; evidence that tempers do, rather stronger. Pupil Anoushka Brandt, 14, said she would miss her phone less than her mother would miss texting it. A consultation closes on 3 May.
- |
  Pianist Grigol Tsintsadze plays Schubert as though reading someone else's letters. Nothing is underlined, nothing hurried. The repeats most performers skip he takes, and makes you glad of. Only in the finale did the tension sag, and then briefly. For an encore he offered "Smoke Gets in Your Eyes," straight.
- |
  A communications satellite launched in 1974 and silent since 1981 has started transmitting. Radio amateur Dagny Oyelowo-Berg picked it up from her shed. Engineers think the batteries, having decayed completely, now let current from the solar panels pass straight through. It speaks only when the sun is on it. What it says is its own temperature.
- |
  Opposition leader Celestino Mabunda, freed on Monday after three years' detention, says he bears no grudge and will run. The charges he was held on were never published. Supporters lined the airport road chanting "Still here," the slogan his daughter coined. President Amélia Nhantumbo has promised that the vote will be fair. She promised that last time, too.
- |
  ### History notes

  - **Wreck yields wine.** The bottles divers raised are intact and the contents undrinkable.
  - **King's bones questioned.** Osteologist Maud Ferreira-Lund says they are a woman's.
  - **Code letters cracked.** Most concern money; a few, a parrot.
  - **Wall walk reopens.** Repairs took six years, two more than the Romans needed to build it.
- |
  The Bruins traded winger Aleksi Rautakorpi to Calgary for two picks and a prospect. General manager Don Pellerin said the move frees cap space, which it does, and makes the team better, which remains to be seen. Rautakorpi, 28, has 14 goals in 51 games. He was told during warmups. The Flames visit Boston on Saturday, so he need not pack yet.
- |
  Farmers the new reservoir would displace have rejected a second offer. Spokeswoman Eluned Vaughan-Achike says the sums on the table buy a bungalow, not a farm. Her family has worked the valley since 1740, the Pughs next door longer. The water company insists that it has looked at every other site and that none will do. Compulsory purchase looms.
