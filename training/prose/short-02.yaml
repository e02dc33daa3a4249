# Written by a model. Every text is meant to be grammatical.
- |
  Bursar Wetherald queries every receipt. The Pellix A12 scans both sides. Pour in 150 ml of stock. Apophenia finds patterns in noise. The coat you lent me fits. Each locks from inside. Weather permitting, yes. Core the apples but leave the skins.
- |
  Tesco have recalled the hummus. Batch codes appear under the lid. Refunds need no receipt. Lt. Col. Harbisher declined the medal. An X marks the drain. Quiet the room before speaking. Outlook: brighter by Wednesday. Well, that was awkward.
- |
  - Blocks trackers by default
  - Syncs bookmarks across devices
  - Uses under 200 MB at idle
  - Works offline once installed
  - Never phones home
  - Licensed under the MPL
- |
  The fire escapes need painting. Steam cleans ovens surprisingly well. The board rules on appeals. Wages lag prices for years. A mouse click wakes it. Their hopes rest on Friday's vote. The well runs dry in August. Cold calls annoy everybody.
- |
  Cheeky nutmeg from Baptiste-Rowe! Celtic are queuing up at the back post. Over the bar, somehow! He'll want that one back. Goal kick, and a breather for Hibs. Four added minutes, we're told. Nervy stuff at Easter Road.
- |
  guess who ran into ottoline? she's moved to ystradgynlais. her partner, dmitar, keeps bees. the honey they make tastes of heather. neither misses the city. kind of jealous, to be honest.
- |
  Registrar Nwachukwu signs the certificates. Fees rose to £9,535 a year. Beloved is on the syllabus again. The admissions tutor rang twice. Double-space the bibliography. A Ph.D. takes about four years. None was awarded last spring. Yes, part-timers too.
- |
  The Corda MX-5B hums when idle. Hysteresis explains the lag. Ground the chassis at one point. R7 drops about 1.8 V. The capacitor I replaced had bulged. Tin the wires beforehand. Either tolerates reverse polarity. Symptom: no sound on the left.
- |
  Things our cat does:

  - Sits on whatever I'm reading
  - Yells at closed doors
  - Steals hair ties by the dozen
  - Ignores the expensive bed
  - Drinks only from the tap
  - Forgives nothing
- |
  Abbess Hildegund founded the hospice. Vellum outlasts paper by centuries. The charter dates from c. 1180. Tithes they owed went unpaid. Villeins could not leave the manor. Picture a town without clocks. The records office holds a copy. Fascinating, if true.
- |
  `map` returns a lazy iterator. `self` refers to the instance. Prefix private names with `_`. Don't shadow `list` or `dict`. The flag you passed is deprecated. Mock the clock in tests. Either raises `KeyError`. Fix: pin the older release.
- |
  Fancy a coffee later? Go on, then. The usual place? Shut for refurbishment, sadly. There's a cart by the station. Any good? Decent enough, and cheap. See you there in ten.
- |
  Midwife Arrowsmythe arrived by bicycle. The baby weighed 7 lb. 4 oz. at birth. Vernix protects newborn skin. Both are doing well. Warm the bottle gently. Goodnight Moon works every time. The names shortlist keeps growing. Sleep? What's that?
- |
  Drumlins point the way ice flowed. The Sorrel GT3 corners beautifully. Mayor Castellucci cycles to work. Dust the tin with cocoa. Its half-life is 5.3 years. The girl I tutored got in. Each costs a fiver. No harm done.
- |
  - Rinse the rice until the water clears
  - Toast the cumin in ghee
  - Sweat the onions without colouring them
  - Blanch and shock the beans
  - Fork through the herbs
  - Plate up while hot
- |
  ok so fenwick forgot the tent poles. luckily, marit brought a tarp. it rained all night in glenuig. none of us slept. iolanthe made pancakes anyway. best trip in years, no joke.
- |
  Lights out, and away we go! Great launch from Verhaegh! McLaren have split their strategies. Mediums for one, hards for the other. The gap stands at 1.4 seconds. Big lock-up into turn four! Ferrari are calling him in.
- |
  Suppose $G$ is abelian. Then every subgroup is normal. Factor out $x^2$. The primes we excluded divide $N$. Neither converges uniformly. Bound the tail by $\varepsilon/2$. The $i$th row sums to one. Hint: try small cases.
- |
  Purser Lindqvarn handles lost luggage. Flight BA 117 boards at gate 22. Liquids over 100 ml stay behind. The departures hall smells of cinnamon. Gate-check the stroller. Aisle, if possible. Contrails spread in humid air. Ryanair have added two routes.
- |
  "Let It Be" ends the set. Drummer Kasprowicz counts them in. The B-sides collection sells well. Flange adds a whooshing sweep. Pan the guitars hard left. Each runs about three minutes. The take they kept has a cough. Encore? Not tonight.
- |
  The ideal candidate:

  - Holds a clean driving licence
  - Speaks conversational Welsh
  - Thinks on their feet
  - Can lift 20 kg unaided
  - Doesn't mind early starts
  - Enjoys working outdoors
- |
  Plant cuttings root in water. The guard changes at noon. Dress codes vary by club. Tax returns pile up in January. The march ends at the cathedral. That paint marks easily. The young adapt fastest. Trade winds steady the climate.
- |
  Supt. Mallender closed the bridge. Gusts reached 112 km/h overnight. Graupel bounces where sleet splashes. Sandbag the cellar door. The roads team are out gritting. None has reopened yet. Trains: suspended until further notice. Stay safe, everyone.
- |
  The Finch Mini 2 pairs instantly. Bass rolls off below 60 Hz. The case it ships in scratches. Double-tap to skip a track. ANC costs you two hours. Either bud works alone. Waterproof? Only against splashes. Score: seven out of ten.
- |
  has anyone seen zephyrine's mug? it's the one with otters. bartek had it on monday. try the shelf above aurelio's desk. found it, thanks! slightly mouldy, but intact.
- |
  Rabbi Edelmark tells wonderful jokes. Sandhi alters sounds between words. Welsh treats ll as one letter. The plural takes an s. Italicize foreign phrases sparingly. Whom is fading from speech. Abbreviations like etc. need no italics. Fair point, well made.
- |
  - Reduces glare by up to 70%
  - Fits screens from 13 to 16 in.
  - Attaches with two magnetic strips
  - Wipes clean with a dry cloth
  - Leaves no residue
- |
  Brewer Oyelaran dry-hops everything. Krausen forms within a day. The stout comes in at 6.2% ABV. Bottle when the bubbling stops. Yeast you reuse may mutate. Each tastes subtly different. The spirits licence is pending. Just a half for me.
- |
  Three from the corner, and it's good! Okwuosa has 31 on the night. Timeout, Denver. The Heat are out of challenges. What a block by Petrakis! Eight seconds remain on the clock. Nothing but net!
- |
  Treasurer Vandeleur presented the accounts. Subs stay at £15 a term. The committee have agreed a date. Minute that, please. Apologies: Mrs. Oake and Mr. Tull. The grants subcommittee meets fortnightly. Any other business? None that can't wait.
- |
  Of Mice and Men made me cry. The Hadley 8 mower mulches too. Zugzwang decides many endgames. Castle early and often. Grandmaster Ilyukhin offered a draw. Each gets 90 min. on the clock. The move he missed wins outright. Ouch, that stings.
- |
  Symptoms of a failing alternator:

  - Whines at higher revs
  - Dims the headlights at idle
  - Leaves the battery flat overnight
  - Smells faintly of burnt rubber
  - Triggers the dashboard warning
- |
  Optometrist Bhandarkar suggests varifocals. Drusen appear as yellow specks. My left eye needs -2.25 D. Cover one eye and read. Is that an O or a Q? Better, or worse? About the same, I think. The frames I wanted sold out.
- |
  wenceslas wants the draft by noon. i've done the bit on tariffs. can mirembe check the sums? she's off till thursday. then ask thorfinn, he said. sure, will do.
- |
  Pvt. Ansgar Roe wrote home weekly. The arms depot lay two miles east. Sappers tunnelled beneath the ridge. Rations fell to 900 kcal a day. None returned unchanged. All Quiet on the Western Front was banned. Imagine the mud. Source: regimental diaries.
- |
  Cache misses dominate the profile. The build breaks on Windows. Log files grow without limit. Branch names must be lowercase. Fork the repo and clone it. `make check` lints and tests. PRs need two approvals. Looks good to me.
- |
  Head Gardener Plumtree favours dahlias. Etiolated seedlings flop over. Space them 45 cm apart. Stake the tall ones. Slugs we miss return nightly. Either thrives in shade. The cuttings bed needs mulch. Hardy? Down to -10 °C.
- |
  - Won regional gold in 2021
  - Captained the under-19s for two seasons
  - Kicks with either foot
  - Reads the game superbly
  - Needs to bulk up
  - Out of contract in June
- |
  The Quillon S3 writes on glass. Ambassador Terzioglu hosted the lunch. Eleven hectares burned. Quorum sensing coordinates bacteria. Wet the brush first. All she wants is quiet. The FAQs answer little. Sorry, wrong chat.
- |
  Can I pay in instalments? Yes, over six months. Is there interest? None whatsoever. What about early repayment? Free, at any time. And if I miss one? A reminder first, then a fee.
- |
  Trainer Haskovec swears by deadlifts. Brace before you pull. Rest 90 sec. between sets. Sarcopenia begins earlier than people think. Each works the hamstrings. The weights room gets crowded. Slow the descent right down. Two more, come on!
- |
  Director Amouzegar shoots on film. Singin' in the Rain still dazzles. The effects budget ballooned. Scenes we loved were cut. Foley sells every footstep. Light her from below. Runtime: 142 minutes. Pixar have done it again.
- |
  the lentils need another ten minutes. grisha is bringing flatbread. does anouk still avoid dairy? only cheese, weirdly. chill the wine for me, would you? tevita's train gets in at seven.
- |
  And they're off at Kempton! Velvet Tinker leads by a length. Jockey Mulqueeny sits motionless. Two furlongs left to run. Here comes Borrowed Hat! Nothing between them at the line! A photo, surely.
- |
  What the script does:

  1. Reads `config.toml` from the project root
  2. Skips files older than 30 days
  3. Hashes whatever remains
  4. Uploads only the changed chunks
  5. Prints a one-line summary
- |
  Chemist Rautavaara distrusts the yield. The ester boils at 77 °C. Quench with cold brine. Enantiomers rotate light in opposite directions. Filter off the solids. Neither dissolves in hexane. The pH crept past 9. Hazard: highly flammable.
- |
  St. Aldhelm's rings eight bells. The Wexley 3000 shreds credit cards. Customs officers board at Dover. Few bother with the stairs. Number the boxes as you pack. It's No. 14, past the chemist. Money he saved went on books. Good for him!
- |
  The crowd roars. The wound dressing needs changing. Her address moved the delegates. Present fears outweigh past regrets. Minute cracks spread under load. Close friends live close by. Refuse collectors refuse broken glass. The lead pipes lead nowhere.
- |
  Cllr Penhaligan opposes the bypass. Deloitte are auditing the scheme. Traffic averages 19,000 vehicles a day. Chicanes slow drivers without humps. Each side claims victory. Voice your objections by Friday. The residents association meets tonight. About time, too.
