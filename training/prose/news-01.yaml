# Written by a model. Every text is meant to be grammatical.
- |
  Coroner Philippa Strake ruled on Tuesday that the death of scaffolder Dean Mabbutt, 41, was accidental. The clamps the firm had bought second-hand were, she found, never tested. Nor were the boards. Mabbutt, a father of three from Kettering, fell nine metres; his workmate Ionut Vlasceanu, four. Strake has asked that the regulator respond within 56 days.
- |
  Tranmere have sacked manager Col Prendergast after a 4-0 defeat at Barrow left them third from bottom. The club, who have not won since August, say talks with a successor are under way. Gone too is assistant Wim de Roeck. Prendergast, 52, won nine, drew eleven and lost twenty-three. "The players I inherited gave me everything," he said.
- |
  The council plans cuts to library hours, bus subsidies and the grants arts groups rely on. Finance chief Oyelaran Babs blames rising care costs. Opposition members dispute that, as do the unions. Were the package to pass unamended, six branches would open two days a week and the rest three. A vote is due Thursday.
- |
  *The Swallows Are Late* is the third novel by Icelandic author Hrafnhildur Ósk, and her funniest. Like *We Was Kings* before it, the book follows a family nobody much likes. The father sells insurance; the mother, secrets. What plot there is concerns a will. Critic Anselm Tighe calls it "a slow puncture of a comedy," and he means that kindly.
- |
  the lighthouse was designed by ingeborg vatnedal in 1908. her brother sverre kept it until the war, his daughter after that. it still works, though nobody lives there now. the ferry tourists take leaves from kvalvik at ten.
- |
  An arms dealer prosecutors say shipped rifles to three embargoed states went on trial in Rotterdam on Monday. Defendant Zoltan Kerekgyarto, 63, denies all charges. The crates customs officers opened were labeled "tractor parts." Inside were 900 barrels, as many stocks and not one tractor part. Defense lawyer Maaike Terpstra moved that the search be declared unlawful, a request the judges took ten minutes to refuse.
- |
  ## Morning briefing

  - **Rail strike talks stall.** Union leader Bev Achterberg says the offer members rejected has merely been retyped.
  - **Water bills rise again.** Households in the south will pay £48 more, those in the north £31.
  - **Court blocks port sale.** Justice Adaeze Nwachukwu ordered that the deal be paused.
  - **Storm damage costs mount.** Hardest hit were the oyster farms.
  - **And finally:** a goat named Tuesday has been found, on a Friday.
- |
  Astronomers led by postdoc Xiadani Cuauhtle have found a planet that orbits backwards. The star it circles spins one way and the planet the other. Why is unclear. One of the explanations that have been offered involves a passing dwarf star, whose pull would have tipped the whole system over. The data the team collected last winter rule out most others.
- |
  Striker Nia Tolhurst scored twice as Wales beat Slovenia 3-1 in Llanelli. Her first was a tap-in, her second anything but. The visitors, for whom keeper Zala Meršnik made nine saves, pulled one back on 78 minutes. Wales top the group on goal difference and next face Austria, who are unbeaten at home. Win there and they qualify.
- |
  "Them Days Is Over" has spent six weeks at No. 1, longer than any country single since 2019. Singer Dacey Rudd wrote it in a laundromat. The follow-up, "You and Me Makes Trouble," comes out in May. Fans posting under #DaceyDidThat have already worked out whom it is about, or think they have. Rudd isn't saying.
- |
  The siege lasted eleven months. Its supplies exhausted and its commander dead, the garrison surrendered to Hetman Ostap Zhuravel in March 1651. Of the 4,000 who had marched in, barely 600 marched out. Chronicler Wawrzyniec Bielawa, who was there, blames the weather; modern historians, the paymaster. Not until 1930 were the walls rebuilt.
- |
  Senate Majority Whip Lorna Vandiver said Sunday she has the votes. Few believe her. The benefits bill, which the governors of four of the largest farm states oppose, ties food aid to work hours and caps increases at 2 percent. Holdout Sen. Tripp Galloway insists that rural counties be exempted. Should he defect, so will two others.
- |
  A woman handed a parking fine while giving birth has had it cancelled. Teaching assistant Shabnam Qureshi-Lyle, 29, had left her car across two bays. The firm that manages the hospital's car parks at first refused her appeal, then thought better of it. Mother and baby are well. The car was towed regardless.
- |
  Sculptor Eilif Brandtzæg, who has died aged 94, made very large things out of very small ones. *Nails Remember* contains two million tacks; *All Fall Down*, eight tons of dominoes. Success came late, and money later still. Asked what the works meant, he would tell visitors what they weighed. He is survived by his partner of sixty years, weaver Aud Myklebost.
- |
  no, that was bartholomew quaye, not his cousin. quaye won in 1994 and again in 1997, both times on points. the cousin only ever fought as an amateur. easy mistake, they look alike.
- |
  Police hunt for clues after an antiques raid that took under four minutes. That, at least, is how the local paper put it. In fact detectives already have a name, a van and a glove one of the raiders dropped. Det Insp Ruaridh MacAskill said the gang knew which cases held real stones and which paste. Anyone offered a tiara is asked to ring.
- |
  England were 41 for 5 when wicketkeeper Tam Oduya walked out, and 288 for 7 when she walked back. Rarely has a hundred been so badly needed. Off-spinner Kaveesha Dilhari took 4-62, seamer Inoka Wijeratne 2-40. Sri Lanka, who were a bowler short after lunch, have only themselves to blame. Three of the catches they dropped were sitters.
- |
  The drug trials show promise, but the doses patients tolerate vary widely. Lead investigator Dr. Farrukh Mirzoyev said that those given the pill lived, on average, five months longer than those not. Side effects included rashes and, in two cases, hiccups lasting weeks. Whether the gains justify the price is for insurers to decide. The smaller the tumor, the better the response.
- |
  Harbour Lights Go Out returns to BBC Two on Sunday, with Siobhán Ní Ghallchóir back as pathologist Una Frayne. Series one was about a drowning; series two is about everything else. Among the newcomers are comic Des Obuya and former child star Pippa Lusk. The scripts creator Jon Haverty has turned in are tighter than before. So are the budgets, and it shows.
- |
  Jurors deliberated nine hours before convicting former county treasurer Wendell Skaggs on 14 of 16 counts. The money he took paid for a boat, and the boat for nothing but trouble. Witness after witness described checks signed blank. Judge Araceli Montúfar ordered that he surrender his passport and not leave Ohio. Skaggs, 67, faces up to 20 years; his bookkeeper, who testified against him, probation.
- |
  **Sport in brief**

  - **Saints march on:** Northampton are through to the semi-finals after edging Castres 24-22.
  - **Teen stuns champion:** Qualifier Oleksandra Hrytsai, 17, beat holder Bea Lindqvist 6-7 (4), 6-3, 7-5.
  - **Injury woes deepen:** Leeds have lost two full-backs in as many days.
  - **Drugs ban stands:** The sample sprinter Kemar Whyte gave in June was properly stored, a panel has found.
  - **Rain stops play:** No ball was bowled at Hove, nor is one likely to be today.
- |
  Beneath the car park lay a Roman bathhouse. Site director Gwenllian Prydderch says the tiles her volunteers lifted bear the paw prints of at least three dogs. Coins date the building to about AD 160, pottery to a little later. The developers, keen though they are to start, have granted another month. What the diggers cannot move will be reburied.
- |
  Prime Minister Taavi Rebane survived a confidence vote by 51 to 49, two of his own ministers abstaining. His "no ifs, no buts" pledge on pensions has become a national joke, and #IfsAndButs the week's top hashtag. Coalition partner the Greens want a reshuffle. He may yet give them one. Come spring, he will need every friend he has.
- |
  Three Men Owe Money is not a good film, but it is a short one. Director Paloma Etxeberria keeps the camera moving and the jokes coming. As getaway driver Sol, newcomer Idris Vane steals what little there is to steal. The twist the trailers hint at arrives an hour after you have guessed it. Two stars, one of them for the dog.
- |
  The number of complaints tenants in the city's older tower blocks make about damp has doubled since 2021. A number of them have gone to court. Housing ombudsman Clement Adeyinka found that repairs staff logged as complete had never been begun. He recommends that each family receive £2,500 and that the chief executive apologise in person. She has yet to.
- |
  the comet is named after yuji hasegawa and marit oksanen, who spotted it on the same night. it comes round every 71 years. last time was 1988, so don't wait up. the photos people share online are mostly of a different one.
- |
  Whale calls change with the seasons, a ten-year study finds. Males sing lower in winter and females hardly at all. Marine biologist Tevita Fonua, whose hydrophones line the Tonga Trench, suspects that ship noise masks the notes the animals would otherwise use. When traffic fell in 2020, up went the pitch. "We didn't expect that," he said. "Nobody did."
- |
  Quarterback Jalen Okwuosa threw for 312 yards and ran for 60 more as Tulsa upset No. 9 Baylor 31-28. Down 14 at the half, the Golden Hurricane scored on three straight drives. Kicker Bo Szczepanski, a walk-on who had missed twice, hit from 47 as time expired. Baylor falls to 6-2. Next up is Navy.
- |
  Had Archduchess Mechthild lived, the war might never have been fought. She it was who had kept the two courts talking. The letters she and envoy Baltasar de Quiñones exchanged fill nine volumes, only two of which have been translated. In them are recipes, threats and a good deal about horses. Biographer Noor Haidari calls her "the best king the country never had."
- |
  The bank fears losses on loans made to firms hit by the shipping slump. Its shares closed down 7%, their worst day in a decade. Chair Dame Rosalind Achebe-Frith told the accounts committee that neither she nor her deputies were warned. MPs were unconvinced—openly so. A savings and loans watchdog the government set up last year reports in June.
- |
  Soprano Ljuba Dragićević withdrew at noon, and by seven understudy Mei-Lin Faraday was a star. Hers is not a large voice, but how it carries! Conductor Arvo Piirsalu took the first act briskly and the last as though loath to let it end. *The Pearl Fishers* runs until 14 March. Go, if only for the duet.
- |
  Campaigners behind Save Our Sands have won a judicial review of plans for 400 holiday lets. The inspector, Mr Justice Okell held, had asked himself the wrong question. Retired midwife Morwenna Trevaskis, 78, who sold her piano to fund the case, wept outside court. Developer Brightwater Homes says it will appeal. Be that as it may, nothing can be built this year.
- |
  A man police believe set four barn fires has been arrested near Decorah. Sheriff Tobias Engebretson said tips from a mail carrier and a feed salesman led deputies to a cabin the suspect's late uncle had owned. No one was hurt in the fires, though some 200 hogs were lost. The man, 34, has not been named. Charges are expected Friday.
- |
  ### Science this week

  - **Ice cores yield surprises.** The dust trapped in the deepest layers comes from Patagonia, not Australia.
  - **Bees count, sort of.** Trained workers tell three from four but not five from six.
  - **Fusion record falls.** Physicist Chukwuemeka Dahl says the plasma held for 22 minutes.
  - **Mars probe phones home.** Engineers had all but given it up.
  - **Old bones, new species.** A jaw long thought a crocodile's turns out not to be.
- |
  Booker winner Tomiwa Aldous has a new collection, *Things My Mother Don't Say*. "Dogs Bark" opens it and "And Then We Didn't" closes it; between them come nine stories about leaving Lagos. The word "sorry" appears 140 times, "home" only once. Aldous is one of those writers who make brevity look like generosity. Would that there were more.
