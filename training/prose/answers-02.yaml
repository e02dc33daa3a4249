# Written by a model. Every text is meant to be grammatical.
- |
  ## Do I have to pay tax on a gift from my parents?

  **Short answer:** Not when you receive it.

  Passage 1 states that cash gifts aren't income, however large they are. Inheritance tax may come into play, though, should the giver die within seven years, with the rate tapering from the third year on (Passage 2). Any interest the money earns once it's yours is taxable in the usual way. Keep a note of who gave what, and when.
- |
  Kyrgyz opposition leader Aizada Toktomambetova, jailed in 2021 on charges Amnesty International has called politically motivated, was freed on Thursday as part of an amnesty marking Independence Day. Greeted outside the prison by supporters waving sprigs of juniper, she vowed to contest next spring's election despite a ban on her holding office. Presidential spokesman Ermek Sadyrbaev insisted the release had nothing to do with a pending European loan. Few in Bishkek believe him.
- |
  To stop the app from launching at startup, do the following:

  1. Right-click the taskbar and choose Task Manager.
  2. Click More details if you see only a short list.
  3. On the Startup apps tab, select the program and click Disable.

  Some apps switch themselves back on after an update (Passage 2). If yours does, open its own preferences and clear Start when I sign in.
- |
  The family of Deshawn Pettibone, a 23-year-old nursing student who died after waiting eleven hours in a Dayton emergency room, has filed a wrongful-death suit against St. Brendan's Health System. The complaint alleges that staff, mistaking the symptoms of sepsis for those of a hangover, twice told him to "sleep it off." Civil rights attorney Odalys Ferrante, representing the family, is demanding that surveillance footage be made public. The hospital, citing patient privacy, declined to comment beyond offering its condolences.
- |
  **TL;DR** — An HMO costs less; a PPO lets you see whomever you like.

  | Feature | HMO | PPO |
  |---|---|---|
  | Referrals | Required for most specialists | Not needed |
  | Out-of-network care | Emergencies only | Covered, at a higher cost |
  | Premiums | Lower | Higher |

  If the doctors you already see are in network and you rarely travel, the cheaper plan will probably do. Bear in mind that neither passage lists deductibles, which can outweigh the difference in premiums.
- |
  Heavy monsoon rains have triggered landslides across Nepal's Sindhupalchok district, killing at least 34 people and severing the only road linking a dozen villages to Kathmandu. Army helicopters, grounded for two days by low cloud, began ferrying out the injured on Wednesday, according to Chief District Officer Bishnu Maya Tamang. Geologists blame not only the downpour but also the unregulated bulldozing of hillside tracks, many of them cut in the run-up to local elections. More rain is forecast.
- |
  Unable to answer based on given passages. The question asks how much a crown costs without insurance, but the passages explain only what crowns are made of and how long they last. No prices are given, nor is there anything from which one could be estimated.
- |
  Chef Yevgenia Papadimitriou has handed back the two Michelin stars awarded to her Hobart restaurant, Salt & Sorrow, saying the pressure of keeping them had turned her into "someone I wouldn't want to work for." In an essay titled "Enough Tweezers," she recounts 90-hour weeks, a failed marriage and the night a sous-chef fainted mid-service and was simply stepped over. The premises will reopen in June as a fish-and-chip shop. Bookings will not be taken.
- |
  ### 🚗 What to do after a minor collision

  - **At the scene:**
    - Pull over, switch on your hazards and check that no one is hurt.
    - Swap names, addresses and insurers — but don't admit fault (even "sorry" can be held against you).
  - **Within 24 hours:**
    - Tell your insurer, whether or not you intend to claim (Passage 1).
    - Upload any photos/dashcam footage under Report an Incident.

  Failing to report it could void your policy.
- |
  Chipmaker Arborlight Semiconductor will cut 3,100 jobs, or roughly one in seven, and shelve a planned Arizona plant that Gov. Renata Villaseñor had hailed as the cornerstone of a "Silicon Desert." Chief Executive Pradeep Raghunathan, brought in last fall at the urging of activist investor Corvid Capital, blamed a glut of the low-margin chips on which the company has long depended. Whether the state can claw back the $210 million in incentives already paid remains unclear. Wall Street cheered regardless.
- |
  It depends on what the contract says, not on what your manager told you. Passage 2 explains that a non-compete is enforceable only insofar as it protects a legitimate interest (trade secrets, for instance, or client relationships) and goes no further than necessary. Six months within one city might well stand; five years worldwide almost certainly wouldn't. Some courts will trim an overbroad clause, while others strike it out entirely (Passages 1 and 3).

  **Bottom line:** Have a lawyer read it before you resign, not after.
- |
  A painting bought for £40 at a Shropshire car boot sale has been authenticated as a lost work by the Flemish still-life painter Clara Peeters and could fetch upwards of £800,000 at auction. Owner Maureen Tibbs-Adeyemi, who had hung it in her downstairs loo, grew curious after spotting a tiny face reflected in the lid of a pewter jug. That face, experts at the Rubenianum now agree, is the artist's own. "I only wanted the frame," she admitted.
- |
  ## 📧 Why are my emails going to spam?

  The likeliest culprit is a missing SPF/DKIM record, without which receiving servers can't tell that your mail really is yours. In the admin console, go to Domains → Authenticate Email and click Generate New Record. Paste the value into your DNS host's TXT field, wait for it to propagate (up to 48 hours, per Passage 3), then come back and click Start Authentication.

  Still no luck? Ask a few recipients to mark your messages Not Spam.
- |
  Conservationists are celebrating the first wild hatching in 60 years of the Rodrigues rail-babbler, a flightless bird once reduced to just nine individuals. The chick, nicknamed Ti Kouraz, emerged on an islet painstakingly cleared of rats by the Mascarene Wildlife Trust, whose director, Vikash Appadoo-Laval, confessed to having wept at the sight. With every surviving bird descended from the same two females, however, inbreeding remains a worry. So do cyclones.
- |
  Here's how the two differ, according to the passages:

  - **A deduction** lowers the income you're taxed on → $1,000 off saves you $220 in the 22% bracket.
  - **A credit** lowers the tax itself → $1,000 off saves you the full $1,000.
    - *Refundable* credits pay out even if you owe nothing.
    - *Nonrefundable* ones stop at zero (Passage 3).

  Dollar for dollar, then, a credit is worth more. You needn't itemize to claim one.
- |
  Ballymacarbry Rovers, a part-time side whose goalkeeper delivers post for a living, knocked holders Shelbourne Athletic out of the cup on Sunday, prevailing 5-4 on penalties after playing the whole of extra time with ten men. Substitute Oisín Mac Giolla Bhríde, on the pitch for all of four minutes, converted the decisive kick, sparking an invasion that stewards made little effort to stop. Beaten manager Gennaro Lucarelli offered no excuses. Awaiting the minnows in the quarter-finals are league leaders Dundrum City.
- |
  ### Is it safe to exercise with a cold?

  Usually, yes. Passage 1 suggests the "neck check": symptoms above the neck (a runny nose, sneezing, a mild sore throat) mean light exercise is fine, whereas those below it call for rest. A fever rules it out altogether. Passage 2 adds that people with asthma should keep an inhaler to hand and stop at the first sign of wheezing. The sicker you were, the more gradually you should build back up.
- |
  An inquiry led by retired Justice Philippa Wetherall-Ngata has found that officials at New Zealand's Ministry of Works ignored seven separate warnings before the Waiharakeke footbridge gave way, injuring 19 schoolchildren. Her 412-page report, "A Failure to Listen," describes a culture in which engineers who raised concerns were sidelined and those who signed off on repairs never carried out were promoted. It recommends that inspections be taken out of the ministry's hands. Acting Minister Rawiri Colquhoun has accepted all 28 findings.
- |
  You can freeze the top row in three clicks: choose View, then Freeze Panes, then Freeze Top Row. To lock rows *and* columns, first select the cell just below and to the right of those you want kept in view (Passage 2). Unfreeze Panes undoes either. If the command is dimmed, you're probably still editing a cell — press Esc and try again.
- |
  Hackers calling themselves Velvet Locust have claimed responsibility for a ransomware attack that left Tuscarawas County unable to issue marriage licenses, process deeds or pay its 1,100 employees. County Auditor Wendell Przybylski said commissioners would not meet the $2.5 million demand, come what may, and that clerks had dug typewriters out of the courthouse basement. The FBI, which links the group to at least 40 similar intrusions, is investigating. Emergency dispatch was unaffected.
- |
  ## ✅ What you'll need to renew

  - Your current passport (even if it has expired)
  - One photo taken within the last six months
  - Proof of any name change, such as a marriage certificate or deed poll

  **How long it takes:** Allow three weeks, or longer in the run-up to summer (Passage 1). **If you're in a hurry:** Select Fast Track at checkout and book the earliest slot offered. Don't pay for flights until the new passport arrives, as its number won't match the old one's.
- |
  Director Hyun-woo Baptiste's "The Orchard Is Closed on Mondays," a near-wordless drama shot over six winters with a cast of non-professionals, took the top prize at Locarno on Saturday, edging out the heavily favoured "Mother, Interrupted." Accepting the award, Baptiste dedicated it to his lead, 88-year-old Ok-soon Pae, who died weeks before the premiere without ever having seen herself on screen. Reviews have been split, with one critic calling the film "a miracle" and another likening it to watching fruit ripen. It has yet to find a distributor.
- |
  The passages answer only part of your question. They confirm that non-exempt employees must be paid time and a half for hours worked beyond 40 in a week, and that being salaried doesn't in itself make you exempt (Passage 1). Whether on-call time counts toward those 40 hours isn't addressed. I'd rather not guess, since the answer may turn on how restricted you are while waiting.
- |
  Ghana's central bank unexpectedly raised its benchmark rate by 150 basis points on Monday, with Governor Efua Quartey-Papafio warning that inflation, though down from last year's peak, was proving "stickier than any of us would like." The move, which only two of the 14 economists polled had predicted, lifted the cedi but drew a sharp rebuke from the Association of Market Traders. Its members, already borrowing at upwards of 30%, say they can bear no more.
- |
  ## Can I be excused from jury duty?

  Being busy won't do it, but you can usually get the date moved. Log in with the number on your summons, click Request Postponement and pick a week that suits you (Passage 1). Outright excusal is reserved for genuine hardship — serious illness, say, or being someone's sole caregiver. Your employer may not fire you for serving, although whether it has to pay you varies by state. Just don't ignore the letter.
- |
  Authorities in Tasmania are racing to refloat 46 pilot whales, the survivors of a pod of more than 200 that came ashore near Strahan on Monday at a spot so prone to strandings that locals call it "the Trap." Incident controller Bronwyn Papastergiadis said salmon farm workers had lent boats and slings, allowing the strongest animals to be towed to deep water, but that several had promptly turned round and beached themselves again. Why they do so is poorly understood.
- |
  ### 🗂️ Why can't I edit this spreadsheet?

  | What you see | What it means | What to do |
  |---|---|---|
  | A yellow bar | The file came from the internet | Click Enable Editing if you trust the sender |
  | "Locked by another user" | Someone else has it open | Click Notify, or save a copy |
  | A password prompt | The sheet is protected | Ask whoever owns it |

  If none of these fits, check whether Mark as Final has been switched on (Passage 2).
- |
  Billionaire shipping heiress Calliope Vardinoyannis-Holt has left the bulk of her $3.8 billion fortune to a foundation for retired seafarers, bypassing two sons who learned of the decision when the will was read in Piraeus on Monday. The elder, Stavros, intends to contest it, alleging that his mother, who was 94, had fallen under the sway of her chaplain. Executor Dame Rosamund Ferreira-Pike says the document was drawn up in the presence of two psychiatrists, its author having foreseen precisely that.
- |
  **Bottom line:** Tips are taxable, cash ones included.

  Passage 1 states that you must report them to your employer by the 10th of the following month whenever they total $20 or more. What you pass on to bussers/bartenders doesn't count as yours, so keep a daily log of both what came in and what went out. Mandatory service charges are a different animal — they're treated as wages, not tips (Passage 3).
- |
  A Lagos high court has ordered the demolition of Eko Pinnacle, a 26-storey tower approved for only 15, siding with residents who said cracks wide enough to admit a hand had appeared in their homes since piling began. Justice Folasade Akinwunmi-Bello described developer Chief Emeka Nwachukwu's conduct as "impunity in reinforced concrete" and directed that the officials who looked the other way be investigated. Buyers who paid off-plan, many of them Nigerians living abroad, are unlikely to see their money again.
- |
  The passages don't support that claim. Passage 2 does say that people who take vitamin C daily get over colds slightly sooner, but it also says they catch just as many, and that starting once you're already ill makes no difference. Nowhere is it suggested that larger doses work better. If anything, Passage 3 implies the opposite: what the body can't use, it excretes.
- |
  Formula One stewards have stripped Team Aldebaran's Matthijs Okonedo of his maiden victory after his car was found to be 1.5 kilograms underweight, handing the Belgian Grand Prix to teammate Luca Szentgyörgyi. Team principal Henrietta Vossberg, calling the error "ours and ours alone," explained that a bold one-stop strategy had worn more rubber off the tyres than anyone had allowed for. Okonedo, told midway through a television interview, asked whether he might at least keep the champagne.
- |
  ### 🔑 Locked out of your work account?

  Click Forgot Password on the sign-in page, then choose Text me a code or Use my authenticator app. Five wrong tries lock the account for 30 minutes, during which even the right password will be rejected (Passage 1). Once you're back in, update the password on your phone as well — otherwise it'll keep retrying the old one and lock you out all over again. The help desk will never ask you to read a code aloud.
- |
  Linguists have completed the first dictionary of Tsuvan Ridge Yaghnobi, a project begun in 1974 and finished with the help of 93-year-old Bibisoro Qurbonova, one of its last four fluent speakers. Running to 11,000 entries, 60 of them for kinds of snow and the paths through it, the volume was compiled by Professor Emerita Ingeborg Halvorsrud from shoeboxes of index cards twice smuggled out of a war zone. Copies are being given free to village schools, where a handful of children have started lessons.
