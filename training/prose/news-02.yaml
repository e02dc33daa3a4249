# Written by a model. Every text is meant to be grammatical.
- |
  The union backs calls for an inquiry into the ferry contracts. General secretary Iain Colquhoun says the yards ministers passed over were cheaper, nearer and ready. Two vessels were promised by 2022; neither has sailed. Islanders, meanwhile, make do with a boat older than most of its crew. Only when the auditors threatened to publish did the department release the figures.
- |
  Celtic were two up inside ten minutes and coasting. Then winger Daizo Kurihara saw red, Hibs woke up, and what had looked a stroll became a siege. Substitute Élie Mbemba-Roux headed one and made the other. It finished 2-2. The champions remain four points clear, but Aberdeen, who play tomorrow, have a game in hand.
- |
  *Nobody Don't Love Me* won best musical at Sunday's ceremony, and *The Lodgers* best play. Host Marguerite Oyelowo opened with a song about ticket prices that not every producer present enjoyed. Best actor went to Fionn Ó Dubhghaill, 23, the youngest winner yet. He thanked his agent, his nan and "whoever left the stage door open in 2016." *Cats Have Staff*, nominated nine times, went home with nothing.
- |
  the treaty was signed by radoslav petkanov for bulgaria and by ilinca brâncoveanu for romania. it moved the border about six miles. neither side was happy, which is probably why it held. there's a plaque in ruse if you're ever passing.
- |
  A federal appeals court has revived a suit brought by nurses denied overtime. Writing for the majority, Circuit Judge Thaddeus Yamamoto said the hours staff spend waiting by the phone count as work. Judge Carys Delacroix dissented. The statute, she wrote, requires that an employee be "engaged," not merely available. At stake is some $90 million in back pay.
- |
  Mapmaker Gerolamo Sfondrati never saw the coasts he drew. Sailors brought him sketches, and merchants gossip. Out of these came an atlas so handsome that its errors went uncorrected for a century. An island he invented to please his wife appears on naval charts as late as 1790. Seven copies survive, the finest in Parma.
- |
  Price rises hit demand for school trips, head teachers warn. Coach hire costs twice what it did in 2019, and insurance half as much again. At one Bolton primary, the children whose parents cannot pay now outnumber those whose parents can. Head Folasade Winstanley has started a rewards card scheme with local shops. It helps, she says, but not enough.
- |
  ## Around the courts

  - **Fraud trial collapses.** Emails the prosecution failed to disclose surfaced on day 31.
  - **Author wins damages.** Novelist Perpetua Kline was awarded £60,000 over a review headed "She Stole It."
  - **Drugs gang jailed.** Ringleader Arben Shkreli-Moss got 18 years, his brothers 11 each.
  - **Hedge row ends.** Neighbours who have feuded since 1998 settled on the courthouse steps.
  - **Inquest opens.** Assistant Coroner Huw Bebb directed that the pilot not be named.
- |
  Geneticist Oyuunchimeg Batbayar and colleagues have sequenced the genome of a horse frozen for 40,000 years. The foal, its mane still intact, was found by tusk hunters. None of the breeds people ride today descends from it. More surprising still are the genes it carries for digesting lichen. Cloning, the authors stress, is neither planned nor possible.
- |
  Mayor-elect Desmond Achterhof takes office Jan. 6 with a deficit to close and few allies to close it with. He ran on "Fix It First" and won by 812 votes. The parks budget looks vulnerable, as does a jobs program his predecessor championed. Council President Yesenia Barragán has urged that he meet with her before naming a police chief. So far he hasn't.
- |
  Rapper Lil Ledger's "Bills Is Due" samples a 1974 gospel record few had heard of. That record, *He Don't Sleep*, now sells for $900. Its singer, Odessa Pettiford, 88, learned of her comeback from a great-grandson. She dislikes the swearing but not the royalties. The two perform together in Memphis next month.
- |
  Dutch rider Femke van der Zwaluw took the stage and Colombian Yuliana Quiroga the jersey. The break the favourites let go at kilometre 30 was never seen again. Behind, all was confusion. Movistar say their radios failed; rivals say their legs did. Tomorrow brings three climbs, the last and steepest of which tops out at 2,100 metres.
- |
  The report names names. Among those criticised are former prisons minister Sir Aubrey Nkemelu, two governors and a contractor since wound up. Warnings officers on the night shift had been sending for over a year were filed unread. Inquiry chair Baroness Thirlby said that never in thirty years had she met "such energetic indifference." Her 62 recommendations, she added, are not a menu.
- |
  yeah i saw it last night. whistle down the well is way better than the trailers make it look. anouk deschênes plays both sisters and you honestly forget. the ending drags a bit but the music doesn't. bring tissues.
- |
  Floodwaters that swept through Santa Eulària overnight have left two dead and dozens homeless. Baker Xisco Riutort, 58, spent five hours on his oven. Cars parked by the river ended up in the square, and the square's benches in the sea. Regional president Aina Bonnín has asked that Madrid declare a disaster zone. More rain is forecast.
- |
  Painter Léontine Abadie sold nothing in her lifetime, nor did she try to. The 300 canvases her landlord found were stacked face to the wall. *Women Waiting* is the best known, though *It Rains, It Stops* is the better picture. Curator Bronagh Teague has hung them low and lit them dimly, as the artist would have seen them. The effect is of a house someone has just left.
- |
  Export controls target chips used in weapons systems. Commerce Secretary Alden Przybylski announced the rules Friday, hours after markets closed. Firms found to have evaded them risk fines; their executives, prison. Beijing called the move "bullying" and promised a response. What form that takes, and how soon, is anyone's guess.
- |
  Veteran lock Sione Taufahema will retire in June, Exeter have confirmed. The 36-year-old has made 241 appearances, all but nine of them starts. Director of rugby Gil Hosking called him the best signing the club have ever made. Two league titles and a European Cup are what he leaves with—those, and a nose broken six times. He plans to farm.
- |
  So faint was the signal that graduate student Ishaan Raghunathan nearly deleted it. It repeats every 44 minutes. No known kind of star pulses that slowly, or should. The telescopes astronomers have since trained on the spot show a dim red smudge and nothing more. Aliens it is not, says supervisor Katarzyna Wrzesień, "much as I'd enjoy the funding."
- |
  **Culture digest**

  - ***Dad's Army* star honoured:** A blue plaque now marks the flat he rented in Pimlico.
  - **Festival cuts dates:** Organiser Wren Adomako blames visa delays.
  - **"Me and Him Was Dancing" tops poll:** Listeners voted it the song of the decade.
  - **Museum returns bronzes:** Twelve go home this week, the remainder by Easter.
  - **Poet declines medal:** Asked why, Zbigniew Oare said he had nowhere to put it.
- |
  The Levellers demanded that Parliament be elected every two years and that no man be made to testify against himself. Cromwell listened, for a time. Pamphleteer John Lilburne was flogged, jailed and exiled by turns, and silenced by none of it. The ideas he and his friends printed on hidden presses now seem ordinary. Such is the fate of those who win late.
- |
  A pensioner sent 4,000 tins of peas in error has been told she can keep them. Widow Doreen Szymborska, 83, had ordered four. Supermarket spokesman Kit Mwangi put the mistake down to "a sticky zero." Most have gone to food banks, some to neighbours and one to the local museum. The hashtag #GivePeasAChance trended briefly, as was inevitable.
- |
  Turnout fell to 38 percent, the lowest since independence. Incumbent Mamadou Sylla-Kanté claims 61 percent of the vote and challenger Aïssatou Barry fraud. Observers the regional bloc sent were kept out of eleven counting centers. The results sheets they did see, one said, were all in the same handwriting. The constitutional court has eight days in which to rule.
- |
  the first woman to swim the strait was oriana mazzucchelli, in 1931. took her fourteen hours. the record now belongs to keahi kalanianaole, who did it in just under six. the currents swimmers worry about are on the north side.
- |
  Reliever Yoendrys Paniagua struck out the side in the ninth, and the Mariners held on, 5-4. Seattle has won seven straight and Houston lost five. Catcher Tuck Brannigan went 3-for-4 with a homer, his 20th. "Ugly wins count," manager Sal DiNunzio said. The teams meet again Wednesday, weather permitting.
- |
  Why Buildings Leak sounds like a manual and reads like a thriller. Its author, surveyor turned broadcaster Imogen Achterlonie, has spent thirty years in other people's lofts. The villains she unmasks are mostly architects. A chapter called "Flat Roofs Aren't" is worth the price alone. Seldom has guttering been so gripping.
- |
  The tribunal heard that chef Anatole Vigneron threw pans, and on one occasion a lobster, at junior staff. Claimant Priyamvada Sethi, then 22, said the hours she worked left her too tired to eat. Vigneron accepts that he shouted but not that he aimed. Employment Judge Corrigan preferred her evidence to his. Compensation will be decided in April, unless the parties settle first.
- |
  Coral that survives one heat wave copes better with the next, experiments suggest. The algae the polyps host appear to be the reason. Colonies given a mild warming in spring kept their color in August; those left alone did not. Reef ecologist Marama Te Whiu cautions against reading too much into one season's results. Hardier is not the same as safe.
- |
  Backbencher Tobiah Crewe-Singh has apologised for calling the Speaker a "jumped-up lollipop man." The remark, made during transport questions, was picked up by a microphone he thought was off. Road safety groups demanded he withdraw it, lest anyone think the comparison an insult. He did so, twice. The whips are said to be unamused, the Speaker delighted.
- |
  At the bottom of Lake Vättern lies a steamer, and in its hold a cargo of sewing machines. Diver Torbjörn Ekelöf reached the wreck in July. Cold and darkness having kept the worms away, even the name board is legible. The families of the 24 who drowned want it left as it is. Under Swedish law it will be.
- |
  The band are back, minus a drummer and plus a cellist. *Loud Noises Frightens Us*, their first album in nine years, was recorded in a chapel on Anglesey. Frontwoman Cerys Abubakar sings lower than she used to and better than she needs to. "Is You Is" swings; "Mondays" sulks. Not all of it works, but what does is glorious.
- |
  ## World headlines

  1. **Peace talks resume in Doha.** Mediator Hessa Al-Kuwari says the gaps that remain are narrow but deep.
  2. **Quake rocks northern Chile.** Damage is slight, injuries few.
  3. **Farm protests spread.** Tractors block roads into Lyon, Ghent and Poznań.
  4. **Ex-president faces charges.** The gifts he kept include two watches and a horse.
  5. **Rates stay on hold.** Governor Ngozi Halvorsen hints at cuts, though not soon.
- |
  State regulators fault the utility for a blaze that burned 61,000 acres. A hook inspectors had flagged as worn in 2018 gave way in high winds, dropping a live line onto dry grass. Replacing it would have cost $19. Rancher Eusebio Larrañaga lost his house, and his neighbor her life. The company neither admits nor denies the findings.
- |
  Grandmaster Vaishnavi Iyengar needed only a draw and played as if she needed two wins. She gave up a pawn on move 9, a knight on move 17 and, eventually, her queen. Opponent Temur Abdusattorov took everything offered and was mated on move 34. Iyengar, 19, finishes on 8½ out of 11. Hers is the first Indian name on the trophy.
