- name: golf-leaderboard
  source: {"tournament": "Heron Point Open", "columns": ["Golfer", "Round 1", "Round 2", "Round 3", "Round 4", "Total", "Prize (USD)"], "rows": [["Anna Keel", 70, 68, 69, 65, 272, 200000], ["Mei Tanabe", 66, 69, 70, 71, 276, 120000], ["Clara Roos", 70, 70, 70, 70, 280, 80000], ["Bea Lindqvist", 75, 72, 67, 68, 282, 60000], ["Tess Harlan", 69, 71, 74, 76, 290, 40000]]}
  reports:
    - text: |
        Anna Keel won on 272, four strokes ahead of Mei Tanabe. Her closing 65 was the lowest round of the week and helped her earn $200,000.
    - text: |
        Tanabe opened with a 66 to lead Harlan by three. Her score rose in every later round, ending with a 71, and she finished on 276.
    - question: Who was the most consistent?
      text: |
        **Clara Roos** shot 70 in all four rounds for a total of 280. She finished third, eight shots behind the winner.
    - text: |
        The five players shared $500,000. Keel took 40% of it, and her $200,000 was five times Tess Harlan's cheque.
    - text: |
        Lindqvist improved by eight strokes from a first-round 75 to a third-round 67. She ended on 282, two behind Roos.
    - text: |
        Harlan's scores climbed from 69 to 76 over the week. Her 290 was the highest total, 18 more than Keel's.
    - text: |
        - **Keel:** 272, averaging 68 a round
        - **Tanabe:** 276, averaging 69
        - **Roos:** 280, averaging 70
    - text: |
        At halfway Tanabe was on 135 and Keel on 138. Keel then beat her by six in the final round, 65 to 71.
    - question: How many players broke 70 on the last day?
      text: |
        Two of the five did, Keel (65) and Lindqvist (68). The average score in that round was 70.
    - text: |
        Tanabe and Roos earned $120,000 and $80,000 respectively. The runner-up's prize was 50% larger, and together they matched the winner's.
    - text: |
        Keel never shot worse than 70 and had three rounds in the 60s. Her fourth round was five strokes better than her first.
    - text: |
        The average total was 280, and three golfers finished on that score or lower. Lindqvist missed it by two with 282, collecting $60,000.
    - text: |
        Lindqvist had the best third round, a 67, followed by Keel's 69. Harlan's 74 was seven shots worse than the day's best.
    - question: How did the prize money fall away?
      text: |
        It dropped by $80,000 from Keel's $200,000 to Tanabe's $120,000. Lindqvist received half as much as Tanabe, and Harlan got the least at $40,000.
- name: approval-by-age
  source: |
    ## Governor approval survey

    The survey was conducted by telephone in October.

    | Age group | Respondents | Approve | Disapprove | No opinion |
    |---|---|---|---|---|
    | 18-29 | 200 | 30% | 50% | 20% |
    | 30-44 | 300 | 40% | 45% | 15% |
    | 45-64 | 400 | 50% | 40% | 10% |
    | 65+ | 100 | 60% | 35% | 5% |
  reports:
    - text: |
        Approval rises steadily with age, from 30% among 18-29s to 60% among those 65 and over. The oldest group is twice as likely to approve as the youngest.
    - question: How large was the sample?
      text: |
        The survey had **1,000 respondents**. The 45-64 group was the largest at 400 (40%), followed by the 30-44 group at 300.
    - text: |
        Among the youngest voters, 50% disapprove and 30% approve. That net rating of minus 20 points compares with plus 25 among seniors.
    - text: |
        Those aged 65+ are the only group in which a majority approves (60%). They are also the smallest group, with 100 respondents, a tenth of the sample.
    - text: |
        Disapproval exceeds approval in two of the four groups. The gap is five points among 30-44s, who split 45% to 40%.
    - text: |
        One in five respondents aged 18-29 has no opinion. That is four times the 5% among seniors and 10 points above the 45-64 figure.
    - text: |
        - **Highest approval:** 65+ (60%)
        - **Highest disapproval:** 18-29 (50%)
        - **Closest split:** 30-44 (40% to 45%)
    - text: |
        Half of the 400 people aged 45-64 approve, which comes to 200 respondents. Another 40% disapprove and 10% offer no view.
    - question: How do the two younger groups compare?
      text: |
        The 18-29 and 30-44 groups approve at 30% and 40% respectively, a 10-point difference. Together they make up 500 respondents, half of the sample.
    - text: |
        Disapproval never drops below 35% in any group. It falls by five points with each step up in age, for a total decline of 15 points from 50%.
    - text: |
        Three of the four age bands give the governor at least 40% approval. The exception is the 18-29 band, whose 30% is 20 points below the 45-64 rating.
    - text: |
        The pollster reached four times as many 45-64s as seniors (400 vs. 100). The average group had 250 respondents.
    - text: |
        Fully 95% of seniors expressed a view, with 60% approving and 35% disapproving. Among the under-30s only 80% did.
    - question: How many young respondents disapprove?
      text: |
        In all, 100 of the 200 respondents aged 18-29 disapprove. That is 40 more than the 60 who approve.
- name: rugby-club-fixtures
  source: |
    date,opponent,venue,points_for,points_against,tries,crowd
    2024-09-07,Kelso Bay,Home,30,10,4,4000
    2024-09-14,Larkhill,Away,12,24,2,2500
    2024-09-21,Moorgate,Home,45,15,7,5000
    2024-09-28,Newlyn Park,Away,20,20,3,3500
    2024-10-05,Orwick,Home,25,22,3,6000
    2024-10-12,Penrose,Away,18,29,1,3000
  reports:
    - text: |
        The club won three, drew one and lost two of its six matches. It scored 150 points and conceded 120, a difference of +30.
    - text: |
        The biggest win was 45-15 over Moorgate on 21 September. That 30-point victory featured 7 tries, 35% of the season's total.
    - question: Were they better at home?
      text: |
        Yes, they won every home game and never won away. They scored 100 points at home, twice the 50 they managed on the road.
    - text: |
        Home crowds grew from 4,000 to 5,000 and then 6,000, a 50% rise overall. The average home gate was 5,000, compared with 3,000 for away games.
    - text: |
        Larkhill scored twice as many points as the club in a 24-12 result. The crowd of 2,500 was the smallest of the season.
    - text: |
        The only draw came at Newlyn Park, where it finished 20-20. A week later the side beat Orwick by three points, 25-22.
    - text: |
        - **Points per game:** 25 scored, 20 conceded
        - **Total tries:** 20
        - **Best crowd:** 6,000 against Orwick
    - text: |
        Penrose put 29 points on the team, more than any other opponent. The club replied with 18 and a single try, losing by 11.
    - question: How did the defence hold up?
      text: |
        It conceded 20 or more in four of the six games. Its best days were against Kelso Bay and Moorgate, who scored 10 and 15 respectively.
    - text: |
        The side scored at least one try in every match. Its top two hauls, 7 against Moorgate and 4 against Kelso Bay, account for 11 of the 20.
    - text: |
        Scoring fell 60% from 30 points in the opener to 12 the next week. It then jumped by 33 to a season high of 45.
    - text: |
        A total of 24,000 people watched the six fixtures. The Orwick match drew a quarter of them, and its 6,000 was double the Penrose crowd.
    - text: |
        Points conceded rose in each of the last three matches, from 15 against Moorgate to 29 against Penrose. Points scored dropped from 45 to 18 between those two games.
    - question: How did October go?
      text: |
        The club scored 43 points and conceded 51 in its two October games. It beat Orwick 25-22 and lost 29-18 to Penrose.
- name: national-team-medals-history
  source: {"country": "Arvenia", "event": "Winter Games", "results": [{"year": 2006, "athletes": 40, "gold": 1, "silver": 3, "bronze": 4, "medals": 8}, {"year": 2010, "athletes": 50, "gold": 2, "silver": 3, "bronze": 5, "medals": 10}, {"year": 2014, "athletes": 60, "gold": 6, "silver": 5, "bronze": 4, "medals": 15}, {"year": 2018, "athletes": 80, "gold": 3, "silver": 2, "bronze": 7, "medals": 12}, {"year": 2022, "athletes": 100, "gold": 8, "silver": 7, "bronze": 5, "medals": 20}]}
  reports:
    - text: |
        Arvenia won a record 20 medals in 2022, up from 12 in 2018. Eight of them, or 40%, were gold.
    - text: |
        The team grew at every Games, from 40 athletes in 2006 to 100 in 2022. That is a 150% increase, with 20 added in each of the last two cycles.
    - question: How many medals has Arvenia won in total?
      text: |
        It has won **65 medals**, an average of 13 per Games. They comprise 20 golds, 20 silvers and 25 bronzes.
    - text: |
        The only decline came in 2018, when the haul fell 20% from 15 to 12. Golds halved to 3 that year.
    - text: |
        Gold medals tripled from 2 in 2010 to 6 in 2014. The overall tally rose by half, reaching 15.
    - text: |
        - **Best Games:** 2022 (20 medals)
        - **Weakest Games:** 2006 (8 medals)
        - **Most bronzes:** 2018 (7)
        - **Average team size:** 66
    - text: |
        Arvenia reached double figures at four of the five Games. It has never gone home without a gold, although it won just 1 in 2006, among 8 medals.
    - text: |
        In 2014 the team won one medal for every four athletes, 15 from a squad of 60. In 2022 the ratio was one in five.
    - question: Compare 2010 with 2022.
      text: |
        Both the team and its medal count doubled, to 100 athletes and 20 medals. Golds quadrupled from 2 to 8, while bronzes were unchanged at 5.
    - text: |
        The 2014 and 2022 Games yielded 6 and 8 golds respectively. Those 14 make up 70% of the country's titles.
    - text: |
        Bronze accounted for half of the medals in both 2006 (4 of 8) and 2010 (5 of 10). By 2022 its share was down to a quarter.
    - text: |
        Silvers hit a low of 2 in 2018 before climbing by five to 7. The country averages four silvers per Games.
    - text: |
        Despite sending 80 athletes in 2018, a third more than in 2014, Arvenia won three fewer medals. Its 12 were still the third-best result.
    - question: Which were the three best Games?
      text: |
        The best was 2022 with 20 medals, followed by 2014 (15) and 2018 (12). Together they produced 47 of the 65 medals.
- name: goalkeeper-season
  source: [{"goalkeeper": "Ivo Brandt", "club": "Stanwick", "matches": 30, "saves": 120, "conceded": 30, "clean_sheets": 12}, {"goalkeeper": "Noah Pereira", "club": "Tilbrook", "matches": 30, "saves": 72, "conceded": 24, "clean_sheets": 15}, {"goalkeeper": "Emil Sand", "club": "Ulverley", "matches": 25, "saves": 100, "conceded": 50, "clean_sheets": 5}, {"goalkeeper": "Yusuf Karan", "club": "Varley", "matches": 20, "saves": 60, "conceded": 40, "clean_sheets": 6}, {"goalkeeper": "Owen Platt", "club": "Stanwick", "matches": 5, "saves": 8, "conceded": 6, "clean_sheets": 2}]
  reports:
    - text: |
        Noah Pereira kept the most clean sheets, 15 in 30 matches. That is three more than Ivo Brandt and three times Emil Sand's total.
    - text: |
        Brandt made a league-high 120 saves, or four a game. Sand followed with 100 and Pereira with 72.
    - question: Who conceded the most?
      text: |
        **Emil Sand** let in 50 goals in 25 matches, two per game. He was responsible for a third of the 150 goals conceded by the five keepers.
    - text: |
        Stanwick's two goalkeepers combined for 14 clean sheets and conceded 36 goals. Brandt played 30 matches, six times as many as Owen Platt.
    - text: |
        Pereira is the only keeper who conceded less than a goal a game, with 24 in 30 matches. Brandt let in 30, which is 25% more.
    - text: |
        - **Total saves:** 360
        - **Average clean sheets:** 8
        - **Fewest appearances:** Platt (5)
        - **Most saves:** Brandt (120)
    - text: |
        Yusuf Karan made 60 saves, half of Brandt's figure. He conceded 40 times and kept a clean sheet in 30% of his 20 matches.
    - text: |
        Four of the five keepers played at least 20 times. Platt, the exception, made 8 saves and conceded 6 goals in his 5 games.
    - question: Who had the better save rate, Brandt or Pereira?
      text: |
        Brandt stopped 80% of the shots he faced, saving 120 and conceding 30. Pereira's 72 saves and 24 goals against give him 75%.
    - text: |
        Pereira and Brandt recorded 15 and 12 shutouts respectively. Their 27 are just over two-thirds of the 40 kept in all.
    - text: |
        Sand played five more matches than Karan and made 40 more saves. He had one fewer clean sheet, however (5 against 6).
    - text: |
        Every goalkeeper kept at least 2 clean sheets, but only two reached double figures. Karan ranks third with 6, nine behind the leader.
    - text: |
        Sand conceded more than twice as many goals as Pereira, 50 compared with 24. He did so in five fewer matches.
    - question: What is the average number of saves?
      text: |
        The average is 72, which is exactly Pereira's total. Brandt (120) and Sand (100) are above it, while Karan is 12 below.
