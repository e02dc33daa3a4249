- name: cycling-tour-stages
  source: {"stage": [1, 2, 3, 4, 5, 6], "terrain": ["Flat", "Hilly", "Mountain", "Flat", "Mountain", "Time trial"], "distance_km": [200, 180, 150, 220, 120, 30], "climbing_m": [500, 2000, 4000, 400, 3000, 100], "winner": ["Jonas Eyck", "Paolo Renn", "Luis Abarca", "Jonas Eyck", "Luis Abarca", "Theo Marsh"], "finishers": [160, 158, 150, 148, 140, 140]}
  reports:
    - text: |
        The race covered 900 km over six stages, an average of 150 km. Stage 4 was the longest at 220 km, and the 30 km time trial was the shortest.
    - text: |
        Luis Abarca won both mountain stages, which featured 4,000 m and 3,000 m of ascent. Those 7,000 m were 70% of the race's climbing.
    - question: How many riders dropped out after stage 1?
      text: |
        The field shrank by **20 riders**, from 160 to 140. That is a loss of 12.5%.
    - text: |
        Jonas Eyck took two of the six stages. His wins came over 200 km and 220 km, a combined 420 km.
    - text: |
        Stage 3 had the most climbing, 4,000 m in 150 km. That is twice as much as stage 2 and ten times stage 4's 400 m.
    - text: |
        - **Longest stage:** 220 km (stage 4)
        - **Total ascent:** 10,000 m
        - **Final finishers:** 140
        - **Different stage winners:** four
    - text: |
        The field lost eight riders on stage 3, falling from 158 to 150. Another eight went on stage 5, leaving 140.
    - text: |
        Theo Marsh won the only stage under 100 km, a 30 km time trial. Its 100 m of climbing was a fifth of the opening day's 500 m.
    - question: How do the two mountain stages compare?
      text: |
        Stage 5 was 20% shorter than stage 3, at 120 km versus 150 km. It also had 1,000 m less climbing and 10 fewer finishers.
    - text: |
        Four stages measured 150 km or more. Stage 4 (220 km) was followed by stage 1 (200 km) and stage 2 (180 km), and those three made up two-thirds of the route.
    - text: |
        Stage length fell from 200 km to 180 km and then 150 km over the first three days. Climbing went the other way, rising eightfold from 500 m to 4,000 m.
    - text: |
        Paolo Renn's single win came on the 180 km second stage, a fifth of the total distance. It included 2,000 m of climbing, and 158 riders finished.
    - text: |
        The flat stages averaged 210 km, compared with 135 km for the mountain stages. Their ascent was just 500 m and 400 m, or 900 m in all.
    - question: Did the field ever fall below 140?
      text: |
        No, it never did. It stood at 148 after stage 4, dropped by eight the next day and stayed at 140 through the finish.
- name: baseball-division
  source: |
    | Team | Wins | Losses | Home wins | Away wins | Runs scored | Runs allowed |
    |---|---|---|---|---|---|---|
    | Gulf Herons | 65 | 35 | 35 | 30 | 550 | 400 |
    | Mesa Coyotes | 60 | 40 | 40 | 20 | 600 | 500 |
    | Iron City Smiths | 50 | 50 | 24 | 26 | 450 | 450 |
    | Prairie Larks | 45 | 55 | 27 | 18 | 500 | 560 |
    | Bayside Pilots | 30 | 70 | 18 | 12 | 400 | 590 |
  reports:
    - text: |
        The Gulf Herons won the division at 65-35, five games ahead of the Mesa Coyotes. They allowed the fewest runs (400) and had a run differential of +150.
    - text: |
        Mesa won 40 games at home, twice as many as on the road. Its 600 runs led the division by 50.
    - question: Did any team do better away than at home?
      text: |
        The **Iron City Smiths** were the only one, with 26 road wins and 24 at home. They finished 50-50.
    - text: |
        Bayside lost 70 games, double the Herons' 35. The Pilots were outscored 590 to 400, a deficit of 190 runs.
    - text: |
        Two of the five teams had winning records. The Herons and Coyotes won 65% and 60% of their games respectively, for 125 victories combined.
    - text: |
        The clubs scored 2,500 runs, an average of 500 each. Mesa's 600 was 20% above that average and 50% more than Bayside's 400.
    - text: |
        - **Best home record:** Coyotes, 40 wins
        - **Best road record:** Herons, 30 wins
        - **Worst defence:** Pilots, 590 runs allowed, 30 more than the Larks
    - text: |
        The Larks scored 50 more runs than the Smiths (500 to 450) but won five fewer games. They gave up 560, the second most.
    - question: Was there a home advantage?
      text: |
        Yes, home wins totalled 144, compared with 106 away wins. Four of the five teams won more at home, led by Mesa with a gap of 20.
    - text: |
        Every team played 100 games and scored at least 400 runs. The Herons' 550 works out at 5.5 a game, while the Pilots averaged 4.
    - text: |
        Iron City scored and allowed exactly 450 runs. The Smiths placed third with 50 wins, 15 back of the leaders.
    - text: |
        The Herons' 30 road wins equalled Bayside's total for the whole season. The Pilots won just 12 away, with 60% of their victories (18) coming at home.
    - text: |
        Wins ranged from 30 to 65, a spread of 35. The Larks' 45 left them five short of the division average of 50.
    - question: Who had the better pitching, Mesa or Gulf?
      text: |
        Gulf did, allowing 400 runs to Mesa's 500, or 20% fewer. The Herons also lost five fewer games.
- name: party-leadership-rounds
  source: |
    Candidate,Round 1,Round 2,Round 3
    Miriam Holt,120,150,220
    Daniel Acres,140,160,180
    Sunil Varga,80,90,
    Kate Lorne,60,,
    Total,400,400,400
  reports:
    - text: |
        Miriam Holt won the final round by 220 votes to 180. Her 55% share gave her a 40-vote margin over Daniel Acres.
    - text: |
        Acres led the first ballot with 140 votes, followed by Holt (120), Varga (80) and Lorne (60). He had 35% of the 400 votes.
    - question: Who gained the most over the contest?
      text: |
        **Holt** gained 100 votes, rising from 120 to 220. Acres added only 40 to his initial 140.
    - text: |
        Kate Lorne came last in round one with 60 votes, or 15%. That was half of Holt's tally and 20 fewer than Varga's.
    - text: |
        Acres was ahead in two of the three rounds. His lead halved from 20 votes to 10 in the second, which he took 160 to 150.
    - text: |
        Varga's vote rose 12.5% from 80 to 90 in round two. He remained third, 60 votes behind Holt.
    - text: |
        Second-round results:
        - **Acres:** 160 (up 20)
        - **Holt:** 150 (up 30)
        - **Varga:** 90 (up 10)
    - text: |
        Holt is the only candidate who ever passed 200 votes. She jumped by 70 in the last round, from 150 to 220.
    - question: How did Acres's share change?
      text: |
        It rose in every round, from 35% to 40% and finally 45%. He ended with 180 of the 400 votes.
    - text: |
        The top two took 260 votes in the opening round, 65% of the total. Varga and Lorne shared 140, the same number as Acres won alone.
    - text: |
        Holt and Acres began on 120 and 140 votes respectively. The former grew by 25% in the next round, while the latter grew by about 14%.
    - text: |
        Every round drew 400 votes. Acres averaged 160 per round and never fell below 140, while Holt's lowest was 120.
    - text: |
        Three of the four candidates won at least 80 votes on the first ballot. Acres's 140 was 80 more than Lorne's 60.
    - question: How big was Holt's turnaround?
      text: |
        She went from 20 votes behind in round one to 40 ahead in round three. Her share climbed 25 percentage points, from 30% to 55%.
- name: city-marathon-editions
  source: {"race": "Port Ellery Marathon", "distance_km": 42.195, "editions": [{"year": 2019, "starters": 8000, "finishers": 7200, "women_finishers": 1800, "winning_time_min": 135, "entry_fee_eur": 50}, {"year": 2021, "starters": 5000, "finishers": 4000, "women_finishers": 1200, "winning_time_min": 140, "entry_fee_eur": 50}, {"year": 2022, "starters": 10000, "finishers": 9000, "women_finishers": 3000, "winning_time_min": 132, "entry_fee_eur": 60}, {"year": 2023, "starters": 12000, "finishers": 10000, "women_finishers": 4000, "winning_time_min": 128, "entry_fee_eur": 75}, {"year": 2024, "starters": 15000, "finishers": 14400, "women_finishers": 6000, "winning_time_min": 130, "entry_fee_eur": 80}]}
  reports:
    - text: |
        A record 15,000 runners started in 2024, up 25% from 12,000 the year before. Of those, 14,400 finished, a completion rate of 96%.
    - text: |
        The field shrank by 3,000 to a low of 5,000 in 2021. It doubled the following year and has since reached three times that low.
    - question: What is the fastest winning time?
      text: |
        The fastest is **128 minutes**, set in 2023. It is two minutes quicker than the 2024 time and 12 quicker than the slowest, 140 in 2021.
    - text: |
        Women finishers increased from 1,800 in 2019 to 6,000 in 2024. Their share of all finishers went from 25% to about 42%.
    - text: |
        The entry fee has risen 60%, from €50 to €80. The largest step was €15 in 2023, and the price has never been cut.
    - text: |
        The five editions attracted 50,000 starters, or 10,000 on average. The 2024 race accounts for 30% of them with its 15,000.
    - text: |
        **2023 at a glance**
        - **Starters:** 12,000, up 20%
        - **Finishers:** 10,000, up 1,000
        - **Women:** 4,000, or 40% of finishers
    - text: |
        Finishers doubled between 2019 and 2024, from 7,200 to 14,400. The winning time improved by five minutes to 130.
    - question: Which year had the most dropouts?
      text: |
        That was 2023, when 2,000 of the 12,000 starters failed to finish. In 2024 only 600 did, 70% fewer.
    - text: |
        Three of the five races were won in under 135 minutes. The 2022, 2023 and 2024 winners ran 132, 128 and 130 minutes respectively.
    - text: |
        The 2021 race was the only one with fewer than 5,000 finishers. Just 4,000 made it, 80% of the field, including 1,200 women.
    - text: |
        Women made up a third of the 9,000 finishers in 2022. Their number has doubled since then, including a 50% leap from 4,000 in the latest year.
    - text: |
        Winning times averaged 133 minutes. They fell in two consecutive editions, from 140 to 128, before edging up by two minutes.
    - question: Did higher fees put runners off?
      text: |
        The numbers do not suggest so, as starters grew by 50% from 10,000 in 2022 to 15,000 in 2024. The fee went up by a third in that time, from €60 to €80.
- name: volleyball-final-sets
  source: |
    # Cup final report

    Lindau Storm hosted Cortez Sharks in the cup final. The table shows the points in each set.

    | Set | Storm (home) | Sharks (away) | Duration (min) | Storm aces | Sharks aces |
    |---|---|---|---|---|---|
    | 1 | 25 | 20 | 24 | 3 | 1 |
    | 2 | 22 | 25 | 28 | 1 | 2 |
    | 3 | 25 | 15 | 20 | 5 | 0 |
    | 4 | 28 | 30 | 36 | 2 | 2 |
    | 5 | 15 | 10 | 12 | 1 | 1 |
  reports:
    - text: |
        Lindau Storm won the final three sets to two, taking the decider 15-10. They outscored the Sharks 115 to 100 overall.
    - text: |
        The fourth set was the longest at 36 minutes, three times the length of the fifth. The Sharks edged it 30-28.
    - question: How long did the match last?
      text: |
        It lasted **120 minutes**, an average of 24 per set. The sets ranged from 12 minutes to 36.
    - text: |
        The Storm served 12 aces, twice as many as the visitors. Five came in the third set, which they won 25-15.
    - text: |
        The hosts took the opener 25-20 in 24 minutes. The Sharks replied by winning the second by three points, 25-22.
    - text: |
        - **Widest margin:** 10 points (set 3)
        - **Closest set:** 2 points (set 4)
        - **Most points in a set:** 58 (set 4)
        - **Total aces:** 18
    - text: |
        The Sharks' score doubled from 15 in the third set to 30 in the fourth. It then dropped by 20 to a match low of 10.
    - text: |
        The Storm hit at least 1 ace in every set, whereas the Sharks never hit more than 2. The third was the only set in which the visitors had none, against 5 for the hosts.
    - question: Which sets did the away side win?
      text: |
        The Sharks won the second and fourth, scoring 25 and 30 points respectively. Those were the two longest sets, at 28 and 36 minutes.
    - text: |
        Lindau averaged 23 points a set compared with 20 for Cortez. Their highest score, 28, came in a set they lost by two.
    - text: |
        Three of the five sets ran beyond 20 minutes. The fourth alone took 30% of the playing time and was 50% longer than the 24-minute first.
    - text: |
        After three sets the Storm led by 72 points to 60. They had served 9 aces by then, three times the Sharks' count.
    - text: |
        The deciding set was the shortest, lasting 12 minutes and producing 25 points. Each side served 1 ace, and the Storm won by five.
    - question: Who served better?
      text: |
        The Storm did, with 12 of the 18 aces, or two-thirds. The Sharks had more only in the second set (2 to 1).
