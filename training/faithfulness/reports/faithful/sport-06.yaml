- name: tennis-season-players
  source: [{"player": "Elena Marr", "country": "Spain", "wins": 60, "losses": 15, "titles": 6, "aces": 300, "prize_usd_m": 5.0}, {"player": "Jade Okafor", "country": "Canada", "wins": 45, "losses": 15, "titles": 3, "aces": 450, "prize_usd_m": 4.0}, {"player": "Lucia Prado", "country": "Spain", "wins": 40, "losses": 10, "titles": 4, "aces": 150, "prize_usd_m": 3.0}, {"player": "Hana Vesely", "country": "Czechia", "wins": 30, "losses": 20, "titles": 2, "aces": 200, "prize_usd_m": 2.0}, {"player": "Amy Thorne", "country": "Canada", "wins": 25, "losses": 25, "titles": 0, "aces": 100, "prize_usd_m": 1.0}]
  reports:
    - text: |
        Elena Marr went 60-15 and won 6 titles, two more than anyone else. Her $5 million was a third of all the prize money.
    - text: |
        Jade Okafor served 450 aces, 50% more than Marr's 300. She hit three times as many as Lucia Prado.
    - question: Who has the best win rate?
      text: |
        Marr and Prado are tied at **80%**. Marr won 60 of 75 matches and Prado 40 of 50, while Okafor follows at 75%.
    - text: |
        The two Spaniards won 10 of the 15 titles. They earned $8 million together, compared with $5 million for the Canadians.
    - text: |
        Amy Thorne is the only player without a title. She won half of her 50 matches and earned $1 million, a fifth of Marr's income.
    - text: |
        The players averaged 40 wins and $3 million in earnings. Marr (60) and Okafor (45) were the only ones above the average for wins.
    - text: |
        - **Most wins:** Marr, 60
        - **Fewest losses:** Prado, 10
        - **Most aces:** Okafor, 450 of the 1,200 served
    - text: |
        Vesely's 30 wins were half of Marr's total. She lost 20 matches, twice as many as Prado, and lifted 2 trophies.
    - question: Compare Okafor and Prado.
      text: |
        Okafor won five more matches (45 to 40) and earned $1 million more. Prado took more titles, 4 against 3.
    - text: |
        Marr, Okafor and Prado made $5 million, $4 million and $3 million respectively. The top three thus took 80% of the $15 million paid out.
    - text: |
        Four of the five players had winning records, and every one of them served at least 150 aces. Thorne, at 25-25, served the fewest with 100.
    - text: |
        Okafor averaged 7.5 aces over her 60 matches. Marr played 15 more matches but hit 150 fewer aces.
    - text: |
        Marr and Okafor each lost 15 times. The former won twice as many titles, 6 to 3, and earned 25% more.
    - question: How did the Canadians do?
      text: |
        They won 70 matches and lost 40 between them. Okafor supplied 45 of the wins and all 3 of the titles, and she earned four times as much as Thorne.
- name: council-wards-result
  source: {"caption": "Denholm council election, votes by ward", "columns": ["Ward", "Alliance", "Heritage", "Residents", "Turnout (%)", "Winner"], "rows": [["Abbey", 2000, 1500, 500, 50, "Alliance"], ["Bridge", 1200, 1800, 1000, 40, "Heritage"], ["Castle", 3000, 1000, 1000, 60, "Alliance"], ["Dockside", 800, 700, 1500, 35, "Residents"], ["Elmfield", 2000, 1900, 100, 55, "Alliance"], ["Ferry", 1000, 2100, 900, 48, "Heritage"]]}
  reports:
    - text: |
        The Alliance won three of the six wards with 10,000 votes in total. Heritage took two wards and 9,000 votes, and the Residents one with 5,000.
    - text: |
        Elmfield was the closest contest, decided by 100 votes. The Alliance polled 2,000 there to Heritage's 1,900, on a 55% turnout.
    - question: Where was the Alliance strongest?
      text: |
        Its best ward was **Castle**, with 3,000 votes, or 60% of those cast there. That was three times Heritage's 1,000.
    - text: |
        Turnout averaged 48% across the wards. It ranged from 35% in Dockside to 60% in Castle, a gap of 25 points.
    - text: |
        Dockside was the only ward won by the Residents. Their 1,500 votes there equalled the Alliance's 800 and Heritage's 700 combined.
    - text: |
        Heritage carried Bridge and Ferry with 1,800 and 2,100 votes respectively. Its majorities over the Alliance were 600 and 1,100.
    - text: |
        - **Votes cast:** 24,000
        - **Largest majority:** 2,000 in Castle
        - **Lowest party total:** 100, for the Residents in Elmfield
        - **Highest turnout:** 60% in Castle
    - text: |
        In Abbey the Alliance took half of the 4,000 votes. Heritage followed 500 behind on 1,500, three times the Residents' tally.
    - question: In how many wards did at least half of voters turn out?
      text: |
        Three wards reached that level: Castle (60%), Elmfield (55%) and Abbey (50%). The Alliance won every one of them.
    - text: |
        Heritage never polled below 700 and averaged 1,500 votes a ward. Its best result, 2,100 in Ferry, was triple its worst.
    - text: |
        The Alliance outpolled Heritage in four wards and by 1,000 votes overall. Castle alone gave it 30% of its 10,000 votes.
    - text: |
        The Residents reached 1,000 votes in three wards. They fell 100 short in Ferry with 900 and managed only 500 in Abbey.
    - text: |
        Bridge's 40% turnout was the second lowest, eight points under Ferry's. Heritage won 45% of the vote in Bridge, ahead of the Alliance on 1,200 votes.
    - question: Which ward cast the most votes?
      text: |
        Castle cast the most, 5,000, while Dockside cast the fewest at 3,000. The other four wards had 4,000 each.
- name: quarterback-game-log
  source: |
    week,opponent,attempts,completions,passing_yards,touchdowns,result
    1,Bisons,30,18,200,1,Loss
    2,Sailors,40,30,300,3,Win
    3,Knights,50,35,400,4,Win
    4,Vipers,20,10,100,0,Loss
    5,Stags,25,20,250,2,Win
    6,Chargers,35,27,250,2,Win
  reports:
    - text: |
        The quarterback threw for 1,500 yards and 12 touchdowns in six games. That averages out to 250 yards and two scores a week.
    - text: |
        His best game came against the Knights, with 400 yards and 4 touchdowns. He completed 35 of 50 passes (70%).
    - question: What went wrong in week 4?
      text: |
        His yardage plunged 75%, from 400 to a season-low **100**. He completed only half of his 20 attempts, and it was his only game without a touchdown.
    - text: |
        The team won four of its six games. He averaged 300 yards in the wins, double the 150 he averaged in the losses.
    - text: |
        Passing yards rose by 100 in each of weeks 2 and 3. They went from 200 to 300 and then 400, doubling in two weeks.
    - text: |
        - **Completions:** 140 of 200 (70%)
        - **Yards per attempt:** 7.5
        - **Most touchdowns:** 4, in week 3
    - text: |
        He passed for 250 yards and 2 touchdowns against both the Stags and the Chargers. He needed 25 and 35 attempts respectively, 10 more in the latter game.
    - text: |
        He reached 300 yards twice, against the Sailors and the Knights. Those games produced 7 of his 12 touchdowns and 700 yards.
    - question: When was he most accurate?
      text: |
        He was most accurate in week 5, completing 20 of 25 passes for 80%. That was 30 points better than the previous week.
    - text: |
        The team won every game in which he threw at least 2 touchdowns. In the two defeats he had just 1 in total, along with 200 and 100 yards.
    - text: |
        He threw for 900 yards in the first three weeks, compared with 600 in the last three. His touchdowns halved from 8 to 4.
    - text: |
        Against the Sailors he went 30-for-40, up from 18 completions in the opener. His touchdowns tripled to 3.
    - text: |
        He never attempted fewer than 20 passes in a game. His high of 50 in week 3 was a quarter of his season total and twice his week 5 count.
    - question: How did he finish the stretch?
      text: |
        He closed with two straight wins, totalling 500 yards and 4 touchdowns. Completions rose by seven in the last game, from 20 to 27.
- name: school-swim-gala
  source: {"event": "Interhouse swimming gala", "year": 2024, "houses": [{"house": "Falcon", "swimmers": 20, "freestyle_pts": 50, "backstroke_pts": 30, "relay_pts": 40, "total_pts": 120}, {"house": "Otter", "swimmers": 25, "freestyle_pts": 40, "backstroke_pts": 50, "relay_pts": 60, "total_pts": 150}, {"house": "Badger", "swimmers": 20, "freestyle_pts": 35, "backstroke_pts": 25, "relay_pts": 20, "total_pts": 80}, {"house": "Heron", "swimmers": 10, "freestyle_pts": 25, "backstroke_pts": 15, "relay_pts": 10, "total_pts": 50}]}
  reports:
    - text: |
        Otter won the gala with 150 points, 30 more than Falcon. Badger (80) and Heron (50) completed the standings.
    - text: |
        Relays brought Otter 60 points, 40% of its total. That is three times Badger's relay score and six times Heron's 10.
    - question: Did Otter lead in every discipline?
      text: |
        No, it led in two of the three. **Falcon** took the freestyle 50 to 40, although Otter was 20 points better in backstroke.
    - text: |
        The four houses scored 400 points, an average of 100. The top two earned 270 of them, just over two-thirds.
    - text: |
        Heron entered only 10 swimmers, half as many as Badger. It came last in every discipline and totalled 50 points, a third of the winner's score.
    - text: |
        Falcon and Badger each fielded 20 swimmers. Falcon scored 50% more points, 120 compared with 80.
    - text: |
        Points by discipline:
        - **Freestyle:** 150, led by Falcon (50)
        - **Relay:** 130, led by Otter (60)
        - **Backstroke:** 120, led by Otter (50)
    - text: |
        Otter and Falcon both earned 6 points per swimmer. Heron was next on 5, followed by Badger on 4.
    - question: How many swimmers took part?
      text: |
        There were 75 swimmers in all. Otter's 25 made up a third of them, 15 more than Heron's 10.
    - text: |
        Freestyle was the best event for three of the four houses. It gave Heron half of its points (25) and Badger 35 of its 80.
    - text: |
        Otter is the only house that never scored below 40 in a discipline. Its 50 in backstroke was double Badger's 25.
    - text: |
        Falcon collected 50, 30 and 40 points in freestyle, backstroke and relays respectively. Its total of 120 was 30% of all points.
    - text: |
        Badger and Heron together scored 130, still 20 fewer than Otter. Badger's 80 left it 40 adrift of second place.
    - question: Where was the gap between houses widest?
      text: |
        It was widest in the relays, where 50 points separated Otter (60) from Heron (10). In freestyle the spread was only 25.
- name: voter-issues-poll
  source: |
    ### Most important issue

    Each wave asked 2,000 adults to name one issue. Figures are percentages.

    | Issue | Spring | Summer | Autumn | Winter |
    |---|---|---|---|---|
    | Cost of living | 40 | 36 | 34 | 30 |
    | Health care | 20 | 22 | 26 | 32 |
    | Housing | 10 | 12 | 18 | 20 |
    | Crime | 18 | 10 | 12 | 12 |
    | Climate | 12 | 20 | 10 | 6 |
  reports:
    - text: |
        Health care became the top issue in winter at 32%, two points ahead of the cost of living. In spring it had trailed 20% to 40%.
    - text: |
        Concern about the cost of living fell in every wave, from 40% to 30%. It still ranked first in three of the four surveys and averaged 35%.
    - question: Which issue grew fastest?
      text: |
        **Housing** doubled from 10% in spring to 20% in winter. Health care had the larger absolute gain, rising 12 points to 32%.
    - text: |
        Climate peaked at 20% in summer, up eight points from spring. It halved in autumn and ended the year on 6%.
    - text: |
        The top two issues were named by 62% of adults in winter. Housing followed with 20%, then crime (12%) and climate (6%).
    - text: |
        Change from spring to winter:
        - **Health care:** +12 points to 32%
        - **Crime:** -6 points to 12%
        - **Cost of living:** -10 points to 30%
    - text: |
        Crime dropped from 18% to a low of 10% in summer. It recovered two points in autumn and was unchanged at 12% in winter.
    - text: |
        In spring the cost of living was cited twice as often as health care and four times as often as housing. Its 40% represents 800 of the 2,000 respondents.
    - question: What were the autumn results?
      text: |
        The cost of living, health care and housing polled 34%, 26% and 18% respectively. Together those three made up 78% of answers, and climate was last on 10%.
    - text: |
        Only two of the five issues gained ground over the year. Health care never fell below 20%, while housing made its biggest jump, six points, to reach 18% in autumn.
    - text: |
        Housing overtook climate in autumn, by 18% to 10%. By winter its lead had widened from eight points to 14.
    - text: |
        Health care averaged 25% over the four waves, compared with 15% for housing. The gap between them was largest in winter, at 32% against 20%.
    - text: |
        Climate's 6% in winter is the only single-digit figure in the table. It is half the crime figure and a fifth of the 30% who chose the cost of living.
    - question: How did summer differ from spring?
      text: |
        Climate rose eight points to 20%, and crime fell by the same amount to 10%. The cost of living eased by four points but stayed on top at 36%.
