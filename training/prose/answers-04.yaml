# Written by a model. Every text is meant to be grammatical.
- |
  **Short answer:** No — probation doesn't suspend your basic rights.

  From day one, you're entitled to the minimum wage, paid holiday and protection from discrimination (Passage 1). What probation does change is mostly contractual:

  - **Notice:** It's often a week rather than a month.
  - **Perks:** Enhanced sick pay, bonuses and the like may not kick in until you pass.
  - **Extensions:** These are allowed only if the contract provides for them or you agree.

  If the end date comes and goes without a word from anyone, you've most likely passed by default.
- |
  Interpol has announced the arrest in Montevideo of Dragoslav "the Dentist" Milutinović, the alleged mastermind of a 2016 raid in which thieves posing as lift engineers relieved an Antwerp vault of diamonds worth €67 million. Living under the name Esteban Roux and running a modest gelato parlour, the 58-year-old was reportedly undone by a tourist's holiday video in the background of which he briefly appears. Belgian federal prosecutor Annelies Vandenbroucke said extradition could take a year. Of the stones, there is still no trace.
- |
  ### 🔋 Why is my battery draining overnight?

  Start by finding out what's using it: go to Settings → Battery and tap Show Activity. If one app dominates the list, set its Background App Refresh to Off. A weak signal can also be to blame, since the phone works harder the fewer bars it has (Passage 2).

  Should Maximum Capacity read below 80%, no setting will help much. It's time for a new battery.
- |
  A coalition of 31 Pacific and Caribbean nations, spearheaded by Tuvaluan Foreign Minister Seleta Kofe-Taupo, has tabled a proposal that would levy $100 on every tonne of carbon emitted by international shipping, with the proceeds earmarked for sea walls and resettlement. Opponents, chief among them China, Brazil and Saudi Arabia, contend that the charge would fall hardest on exporters far from their markets. Addressing delegates at the International Maritime Organization in London, Kofe-Taupo held up a jar of soil from her late mother's garden, now underwater at high tide. A vote is due in October.
- |
  According to the passages, the excess is the part of a claim you pay yourself, and it comes in two kinds. The compulsory excess is set by the insurer; the voluntary one, by you. They're added together, so £250 of each leaves you £500 out of pocket (Passage 1). Raising the voluntary figure lowers your premium, but don't set it higher than you could afford to find at short notice.
- |
  Hall of Fame catcher Eustaquio "Taco" Benavides, whose 19 seasons with Cleveland yielded 11 Gold Gloves and not a single World Series ring, has revealed in a forthcoming memoir that he played his last three years nearly blind in one eye. In "Calling It," co-written with sportswriter Delphine Krakauer, he describes memorizing the team doctor's eye chart and relying on pitchers sworn to secrecy to throw only what he had asked for. Former manager Buck Halloran, reached at his Montana home, said he had suspected as much. "I just didn't have anyone better," he added.
- |
  ## How do I dispute a charge on my card?

  1. **Contact the merchant first.** Many issuers won't open a case until you have.
  2. **Find the transaction** in the app and tap Report a Problem.
  3. **Pick a reason** (e.g., Item not received or Charged twice).
  4. **Attach evidence** — receipts, emails, screenshots/photos.

  You have 60 days from the date of the statement on which the charge first appeared (Passage 3). While the bank investigates, you needn't pay the disputed amount, though the rest of the bill is still due.
- |
  Archaeologists excavating ahead of a bypass near Şanlıurfa have uncovered what may be the world's oldest known board game, a limestone slab pitted with 24 hollows and found alongside a pouch's worth of polished pebbles. Dig director Associate Professor Gülsüm Karaağaçlı dates the object to around 8500 B.C., which, if confirmed, would make it older than pottery in the region. Sceptics such as the British Museum's Alaric Fenwick-Osei suggest it could as easily have been used for counting livestock or grinding pigment. The road, meanwhile, is being rerouted.
- |
  Unable to answer based on given passages. Although Passage 2 mentions the drug by name, it gives only the adult dose, and children's doses can't safely be worked out by scaling that down. Please check the leaflet or call a pharmacist, who will want to know your child's age and weight. If you think too much has already been taken, ring poison control right away — don't wait for symptoms.
- |
  Grocery chain Pembroke & Daughters is ripping out self-checkouts at all but two of its 64 stores, becoming the latest retailer to conclude that the machines cost more in theft and goodwill than they save in wages. Managing Director Harriet Olowokere said shoppers had made it abundantly clear that they would sooner queue for a human than be scolded about an "unexpected item in the bagging area." The reversal, expected to create 450 jobs, was welcomed by shopworkers' union Usdaw and by Age Concern, which says that for many older customers a chat at the till is the only one they have all day.
- |
  ### 💼 Contractor or employee?

  No single factor decides it, but Passage 1 lists the ones that weigh most:

  | Factor | Points to employee | Points to contractor |
  |---|---|---|
  | Hours | Set by the company | Set by you |
  | Equipment | Supplied for you | Your own |
  | Substitution | You must do the work yourself | You may send someone else |

  What the agreement calls you matters far less than how the arrangement works in practice. If you've been misclassified, it's generally the company, not you, that owes the back payroll taxes (Passage 2).
- |
  Nobel laureate Dr. Farrukh Ismoilzoda has retracted four papers on cellular aging after volunteer sleuths on the website PubPeer noticed that images purporting to show different experiments were in fact the same one, rotated and cropped. The biochemist, who heads the Whitlock Institute in Baltimore, attributes the duplications to a former postdoctoral fellow but concedes that the responsibility is ultimately his. None of the retracted work figured in the research for which he was honored. Even so, Senescia Therapeutics, a company founded on it, has paused enrollment in two trials.
- |
  You can get the file back, as long as it was deleted within the last 30 days. Open Recently Deleted, select it and click Put Back; it will reappear wherever it was before. If you overwrote the file rather than deleted it, choose Version History instead and click Restore next to the copy you want (Passage 2). Past the 30-day mark, only an administrator can help, and then only for another two weeks or so.
- |
  Protesters in Antananarivo defied a dusk-to-dawn curfew for a fifth straight night on Tuesday, banging empty jerrycans outside the headquarters of state utility Jirama to denounce power cuts lasting up to 14 hours a day. What began as a student sit-in has swelled into the gravest challenge yet to Prime Minister Hery Rakotondrazaka, whose dismissal of his energy minister did little to placate the crowds. The Council of Christian Churches has offered to mediate. Rights monitors put the number detained at 260, a figure the gendarmerie disputes.
- |
  ## 🩺 What do my blood pressure numbers mean?

  The top number (systolic) is the pressure while your heart beats, and the bottom one (diastolic) is the pressure between beats.

  - **Under 120/80** → normal
  - **130/80 or above** → high, if confirmed on separate days
  - **Over 180/120** → wait five minutes, retest and call your doctor if it hasn't come down

  One high reading does not a diagnosis make. Caffeine, a full bladder and even crossed legs can each add several points (Passage 3).
- |
  The estate of soul singer Lavinia "Vinnie" Broussard is suing streaming start-up Echoform over "Still Here," a ballad generated in her voice and released, without the family's knowledge, on what would have been her 80th birthday. Filed in Nashville under Tennessee's ELVIS Act, the suit seeks $25 million and the destruction of the model used to create the track, which had been played 14 million times before being taken down. Her daughter, Rev. Cassiopeia Broussard-Tate, said hearing it in a supermarket felt "like being pickpocketed at a funeral." Echoform calls the song a tribute.
- |
  **TL;DR:** Selling your main home is usually tax-free, up to a point.

  Passage 1 states that single filers may exclude $250,000 of gain and married couples twice that, provided they owned and lived in the home for two of the five years preceding the sale. The two years needn't be consecutive. Note that it's the *gain* that counts, not the price: what you originally paid, plus improvements (a new roof, yes; a fresh coat of paint, no), comes off first. Had you rented the place out, any depreciation claimed would be taxable regardless.
- |
  Passengers aboard the Caledonian Sleeper spent 17 hours stranded on Rannoch Moor after Storm Isolde brought down trees on either side of the train, leaving them to subsist on shortbread and miniature whiskies until a snowplough got through. Among them was the Tannahill Ceilidh Band, en route to a wedding in Fort William, whose impromptu performance in the lounge car has since been viewed three million times. Network Rail route director Euan Brathwaite apologised for the delay, and all 140 travellers are to be refunded in full. The wedding went ahead with a playlist.
- |
  ### Setting an out-of-office reply

  - **Desktop:** Click File, then Automatic Replies, and select Send automatic replies.
    - Tick Only send during this time range so you won't have to remember to turn it off.
    - Use the Outside My Organization tab for clients/vendors.
  - **Mobile:** Tap the gear icon → your account → Automatic Replies.

  Each sender gets the message just once, however many times they write (Passage 1). Don't see the option? Your account type may not support it, in which case Passage 3's rule-based workaround applies.
- |
  A Texas jury has acquitted rancher Clovis Wojtasek of felony theft in a case that turned on whether a $90,000 longhorn named Senator had been rustled or had, as the defense maintained, simply let himself in. Neighbor and longtime rival Darlene Quisenberry testified that she found the bull in Wojtasek's barn, freshly shampooed, two days before the county show. Jurors deliberated for 40 minutes after watching a video of the animal lifting a gate latch with his horn. District Attorney Amparo Leal said she respected the verdict, if not the bull.
- |
  The passages point to three things you can do about a noisy neighbour, from least to most drastic. First, talk to them — many people have no idea how far sound carries. Failing that, keep a diary for a fortnight and send it to the council, which must investigate anything that might be a statutory nuisance (Passage 2). As a last resort, you can go to the magistrates' court yourself. One caveat: any formal dispute has to be disclosed when you come to sell.
- |
  India's space agency has lost contact with Shukra-2, its first probe to attempt a descent through the clouds of Venus, 52 minutes after it entered the atmosphere and some 20 minutes later than engineers had dared hope. Mission Director Dr. Meenakshi Thirunavukkarasu, mobbed by cheering colleagues in Bengaluru, said the data returned would keep scientists busy for a decade and might settle whether the planet's volcanoes are still active. Built for $140 million, less than many a Hollywood film, the craft also carried instruments from Sweden and Japan.
- |
  ## ✈️ Am I owed compensation for a delayed flight?

  **Possibly.** What counts is when you arrived, not when you took off.

  - **Under three hours late:** No payout is due, though you may be owed meals.
  - **Three hours or more:** You can claim €250–€600, depending on distance (Passage 1).
  - **Exceptions:** Airlines needn't pay for "extraordinary circumstances" such as storms or air traffic control strikes.

  A strike by the airline's own crew isn't one of them, and neither are most technical faults. Claim directly; third-party firms keep up to half.
- |
  Newly unsealed court filings reveal that executives at payday lender QuikBridge referred to repeat borrowers as "annuities" and rewarded branch staff for talking customers out of paying off their loans. The documents, obtained by the nonprofit newsroom Ledger & Lamp, form part of a suit brought by Illinois Attorney General Rosalind Achterberg-Cruz, who accuses the company of evading the state's 36% rate cap by relabeling interest as "tips." Founder Garrison Teague, a prominent donor to both parties, says the remarks were taken out of context. He did not say what the context was.
- |
  There seems to be a mix-up in the question: an FSA doesn't roll over in full, but an HSA does. Passage 1 explains that FSA money left unspent at year-end is forfeited unless your plan offers either a grace period or a small carryover (it can't offer both). HSA funds, by contrast, are yours for good and follow you from job to job. If you're unsure which you have, log in and look under Account Type.
- |
  Sámi reindeer herders and the Norwegian government have reached a settlement over the Storfjellet wind farm, whose 80 turbines the Supreme Court ruled three years ago had been erected in violation of Indigenous rights. Under the deal, the turbines stay, but the herders gain new winter pasture, a share of the power generated and a veto over any extension of the licence. Sámi Parliament President Máret Ánne Utsi called the outcome "bearable," while activists who had chained themselves to ministry doors said it showed that breaking the law pays, so long as one builds fast enough.
- |
  ### 🧂 How do I get a red wine stain out?

  Blot, don't rub. Flush the fabric from the back with cold water, work in a little dish soap and let it sit for half an hour before washing as usual (Passage 1). For whites, Passage 2 recommends soaking in oxygen bleach overnight — not chlorine, which can yellow synthetics. Whatever you do, keep the item out of the dryer until you're sure the mark is gone, since heat sets it for good.
- |
  Veteran anchor Rosalind Achebe-Strand signed off from "The Nine O'Clock Report" for the last time on Friday, closing a 34-year run during which she covered six wars, interviewed every sitting prime minister and once, famously, kept reading as the studio ceiling came down behind her. Colleagues past and present crowded the set for a tribute she had expressly forbidden. Her successor, former Nairobi correspondent Idris Vantongeren, inherits a programme whose audience has halved in a decade and whose budget is about to follow suit.
- |
  **Short answer:** Small claims court is probably your best option.

  Filing costs $30–$100, lawyers are optional (and in some states barred), and most cases are heard within a couple of months (Passage 2). Before you file, send a demand letter setting out what you're owed and by when; judges like to see that you tried. Bring three copies of everything.

  **One thing to keep in mind:** Winning and getting paid are two different things. The court won't collect for you, so you may have to garnish wages or place a lien yourself.
- |
  Health officials in Kerala have traced an outbreak of hepatitis A that sickened 412 wedding guests to ice supplied by an unlicensed factory drawing its water from a well beside a septic tank. District Medical Officer Dr. Sreelatha Kunjukrishnan said 38 people remained in hospital, two of them critically ill, and urged anyone who attended to get tested whether or not they feel unwell. The factory has been sealed and its owner, who had twice been fined for similar lapses, taken into custody. The bride and groom, too busy greeting guests to drink anything, were spared.
- |
  I can't tell from these passages whether the update is safe to install on your model. Passage 1 lists supported devices only up to 2021, and Passage 2 is cut off before it reaches the requirements. To check for yourself, open About This Computer, note the model identifier and compare it with the vendor's list. If Upgrade Now appears in Software Update, your machine has already been judged compatible. Either way, back up beforehand.
