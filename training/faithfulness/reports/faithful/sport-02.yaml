- name: party-poll-months
  source: {"month": ["January", "February", "March", "April", "May", "June"], "unity_pct": [40, 38, 36, 35, 31, 30], "reform_pct": [30, 32, 34, 37, 41, 42], "green_pct": [10, 12, 15, 13, 16, 18], "undecided_pct": [20, 18, 15, 15, 12, 10], "sample_size": [1000, 1000, 1200, 800, 1500, 2000]}
  reports:
    - text: |
        Reform climbed every month, from 30% in January to 42% in June. That 12-point gain came as Unity slid to 30%.
    - question: When did Reform take the lead?
      text: |
        Reform first moved ahead in **April**, polling 37% to Unity's 35%. A month earlier it had trailed by two points, and by June it led by 12.
    - text: |
        The undecided share halved from 20% to 10% over the period. It never rose, although it held at 15% in March and April.
    - text: |
        Green support reached a high of 18% in June, up from 10% in January. Its only dip came in April, when it lost two points.
    - text: |
        The six polls interviewed 7,500 people, an average of 1,250 each. June's sample was the largest (2,000) and April's the smallest (800).
    - text: |
        - **Reform:** 42% in June, up 12 points since January
        - **Unity:** 30%, down 10 points
        - **Green:** 18%, up 8 points
    - text: |
        Unity averaged 35% across the six months. Its steepest drop was in May, when it fell four points to 31%.
    - text: |
        Unity led in three of the six polls. Its advantage shrank from 10 points in January (40% to 30%) to six in February.
    - question: What did the May poll show?
      text: |
        In May, Reform, Unity and the Greens stood at 41%, 31% and 16% respectively. The two largest parties together held 72%, and 12% of the 1,500 respondents were undecided.
    - text: |
        Reform exceeded 40% in only two months, May (41%) and June (42%). Its six-month mean was 36%.
    - text: |
        In January, Unity's 40% was four times the Greens' 10%. By June the gap between them had narrowed from 30 points to 12.
    - text: |
        The sample grew by 25% from 1,200 in March to 1,500 in May. It then rose by another 500 in June, reaching double its January size.
    - text: |
        Unity lost a quarter of its support, going from 40% to 30%. It declined for five months in a row but never fell behind the Greens.
    - question: How many respondents were undecided in January and June?
      text: |
        About 200 people were undecided in each of those months. January's share was 20% of 1,000 respondents, compared with 10% of 2,000 in June.
- name: lakeside-ten-k
  source: |
    # Lakeside 10 km

    The race was held on 14 September on a flat course. These are the six club entrants.

    | Runner | Club | Age | First 5 km (min) | Second 5 km (min) | Finish (min) |
    |---|---|---|---|---|---|
    | Nadia Ferrow | Harriers | 24 | 17 | 15 | 32 |
    | Joel Mabry | Striders | 30 | 16 | 18 | 34 |
    | Ines Calloway | Harriers | 28 | 18 | 18 | 36 |
    | Peter Lunde | Striders | 45 | 19 | 21 | 40 |
    | Grace Okoro | Harriers | 35 | 26 | 24 | 50 |
    | Sam Whitlow | Pacers | 48 | 20 | 28 | 48 |
  reports:
    - text: |
        Nadia Ferrow was the fastest in 32 minutes, two minutes ahead of Joel Mabry. Ines Calloway followed in 36.
    - text: |
        Mabry was quickest to halfway in 16 minutes, a minute up on Ferrow. She then ran the second half in 15 minutes to his 18.
    - question: Who ran a negative split?
      text: |
        Two of the six runners were faster over the second half. Ferrow went from 17 to 15 minutes and Okoro from 26 to 24, each improving by two minutes.
    - text: |
        The average finishing time was 40 minutes, which Peter Lunde matched exactly. Times ranged from 32 to 50 minutes, an 18-minute spread.
    - text: |
        Sam Whitlow faded the most, taking 28 minutes for the second half after a 20-minute first. That is 40% longer, and it left him on 48 minutes.
    - text: |
        The Harriers supplied half of the six entrants. Ferrow, Calloway and Okoro finished in 32, 36 and 50 minutes respectively.
    - text: |
        Calloway was the only runner with even splits, at 18 minutes each. The 28-year-old finished four minutes behind Ferrow.
    - text: |
        - **Fastest:** Ferrow, 32 minutes (3.2 min/km)
        - **Slowest:** Okoro, 50 minutes (5 min/km)
        - **Oldest:** Whitlow, 48
    - question: How did the Striders do?
      text: |
        Mabry ran 34 minutes and Lunde 40, for a club average of 37. Both slowed by two minutes in the second half.
    - text: |
        Ferrow, at 24, was the youngest entrant and half Whitlow's age. He took 50% longer than she did, 48 minutes against 32.
    - text: |
        Three runners broke 40 minutes, and all of them were aged 30 or under. Lunde, 45, came in eight minutes after the quickest.
    - text: |
        Okoro trailed Whitlow by six minutes at halfway (26 vs. 20). She made up four of them but still finished last of the six in 50 minutes.
    - question: What was Lunde's pace?
      text: |
        Lunde averaged 4 minutes per kilometre, finishing in 40 minutes. His halves took 19 and 21 minutes, and he was the fourth fastest.
    - text: |
        The runners' mean age was 35. The two over 40, Lunde (45) and Whitlow (48), finished eight minutes apart.
- name: round-nine-results
  source: [{"home": "Alderney Park", "away": "Bexford", "home_goals": 3, "away_goals": 1, "attendance": 12000}, {"home": "Crayhill", "away": "Dorning", "home_goals": 0, "away_goals": 2, "attendance": 8000}, {"home": "Eastwick", "away": "Farrow City", "home_goals": 2, "away_goals": 2, "attendance": 20000}, {"home": "Glenmoor", "away": "Hatherby", "home_goals": 5, "away_goals": 0, "attendance": 15000}, {"home": "Ivybank", "away": "Jesmond Vale", "home_goals": 2, "away_goals": 1, "attendance": 5000}]
  reports:
    - text: |
        Glenmoor recorded the biggest win of the round, beating Hatherby 5-0 in front of 15,000 fans. Alderney Park saw off Bexford 3-1.
    - text: |
        Home sides won three of the five matches and outscored the visitors 12 to 6. Dorning were the only away winners, 2-0 at Crayhill.
    - question: How many goals were scored?
      text: |
        There were **18 goals**, an average of 3.6 per match. Glenmoor scored the most with 5, followed by Alderney Park with 3.
    - text: |
        The largest crowd, 20,000, watched Eastwick draw 2-2 with Farrow City. It was four times the 5,000 at Ivybank.
    - text: |
        A total of 60,000 spectators attended, or 12,000 per game. Eastwick drew a third of them, and Glenmoor's 15,000 made up a quarter.
    - text: |
        Two teams failed to score. Crayhill lost 2-0 at home before 8,000 people, while Hatherby conceded five at Glenmoor.
    - text: |
        - **Biggest margin:** five goals, Glenmoor over Hatherby
        - **Only draw:** Eastwick 2-2 Farrow City
        - **Smallest crowd:** 5,000 at Ivybank
    - text: |
        Ivybank edged Jesmond Vale 2-1, the only match settled by a single goal. The attendance of 5,000 was 3,000 lower than Crayhill's.
    - question: How did the away teams fare?
      text: |
        Visitors managed one win, one draw and three defeats. Dorning and Farrow City scored 2 each, while Bexford and Jesmond Vale got 1 apiece.
    - text: |
        Every match produced at least two goals, and three had four or more. The games at Alderney Park (3-1) and Eastwick (2-2) both had four.
    - text: |
        Alderney Park's gate of 12,000 was 50% higher than Crayhill's 8,000. The hosts scored 3 and won by two goals.
    - text: |
        Glenmoor's 5 goals were just one fewer than all the away teams scored together. They accounted for about 42% of the 12 home goals, and 15,000 people saw them.
    - text: |
        Three fixtures attracted more than 10,000 people. Eastwick, Glenmoor and Alderney Park hosted 20,000, 15,000 and 12,000 respectively, for 47,000 in all.
    - question: Did Bexford win?
      text: |
        No, Bexford lost 3-1 away to Alderney Park. Their two-goal defeat matched Crayhill's and was watched by 12,000, the third-largest crowd.
- name: assembly-seats-by-election
  source: {"caption": "Seats won in the 200-seat Corvane Assembly", "columns": ["Party", "2012", "2016", "2020", "2024"], "rows": [["Labour Union", 100, 90, 80, 60], ["National", 70, 75, 60, 84], ["Liberal", 20, 15, 30, 21], ["Ecology", 10, 15, 20, 30], ["Farmers", 0, 5, 10, 5]]}
  reports:
    - text: |
        National became the largest party in 2024 with 84 seats, up from 60 in 2020. That 40% rise put it 24 seats ahead of Labour Union.
    - text: |
        Labour Union lost ground at every election, falling from 100 seats in 2012 to 60 in 2024. Its share of the chamber dropped from 50% to 30%.
    - question: Which party grew most consistently?
      text: |
        Ecology is the only party that gained seats each time. It went from 10 to 15, 20 and finally 30, tripling its representation.
    - text: |
        The Liberals doubled their seats from 15 in 2016 to a peak of 30 in 2020. They gave back nine at the next election.
    - text: |
        The two main parties held 170 of the 200 seats in 2012. By 2024 they held 144, with National on 84 and Labour Union on 60.
    - text: |
        Changes between 2020 and 2024:
        - **National:** up 24 to 84
        - **Ecology:** up 10 to 30
        - **Labour Union:** down 20 to 60
    - text: |
        The Farmers had no seats in 2012 and never won more than 10. Their group was halved to 5 in 2024, leaving them the smallest party.
    - question: Did anyone win a majority in 2024?
      text: |
        No, National's 84 seats amount to 42% of the 200. Adding the Liberals' 21 would bring it to 105.
    - text: |
        In 2016, Labour Union and National won 90 and 75 seats respectively, a gap of 15. The Liberals and Ecology were level on 15 each.
    - text: |
        Labour Union came first in three of the four elections and averaged 82.5 seats. Its heaviest loss, 20 seats, followed its 80-seat result in 2020.
    - text: |
        Ecology overtook the Liberals in 2024, by 30 seats to 21. In 2012 it had only half as many as they did (10 vs. 20).
    - text: |
        Three of the five parties lost seats in 2024. Labour Union shed a quarter of its 80, while the Liberals fell 30% to 21.
    - question: What was National's worst result?
      text: |
        National's low point was **60 seats in 2020**, down 20% from 75 in 2016. It finished 20 behind Labour Union that year.
    - text: |
        The three smaller parties together grew from 30 seats in 2012 to 60 in 2020. In that year the Liberals had 30, followed by Ecology (20) and the Farmers (10).
- name: striker-career
  source: {"player": "Mateo Quill", "seasons": [{"year": 2019, "club": "Portwell", "appearances": 20, "goals": 5, "assists": 2}, {"year": 2020, "club": "Portwell", "appearances": 30, "goals": 10, "assists": 4}, {"year": 2021, "club": "Portwell", "appearances": 30, "goals": 15, "assists": 6}, {"year": 2022, "club": "Real Sarno", "appearances": 40, "goals": 30, "assists": 8}, {"year": 2023, "club": "Real Sarno", "appearances": 25, "goals": 16, "assists": 12}, {"year": 2024, "club": "Real Sarno", "appearances": 35, "goals": 24, "assists": 10}]}
  reports:
    - text: |
        Mateo Quill has scored 100 goals in 180 appearances. His best year was 2022, when he netted 30 times in 40 games.
    - text: |
        Quill's goal tally rose for three straight seasons, from 5 in 2019 to 30 in 2022. It dropped to 16 the next year before rebounding by 50%.
    - question: At which club did he score more?
      text: |
        He scored 70 goals for Real Sarno, compared with 30 for Portwell. His lowest return at Sarno (16) still beat his best at Portwell (15).
    - text: |
        His assists peaked at 12 in 2023, six times his 2019 figure of 2. He has 42 in total, an average of seven per season.
    - text: |
        In his first season at Real Sarno, Quill doubled his goals from 15 to 30. He played 10 more matches and scored 0.75 goals per game.
    - text: |
        - **Most appearances:** 40 (2022)
        - **Most assists:** 12 (2023)
        - **Career goals:** 100
        - **Average appearances per season:** 30
    - text: |
        Quill scored 24 goals and set up 10 in 2024, for 34 goal contributions. He made 35 appearances, up 40% on the year before.
    - text: |
        He reached double figures for goals in five of the six seasons. The only exception was 2019, with 5 in 20 matches, or one every four games.
    - question: What changed in 2023?
      text: |
        His appearances fell by 15 to 25, and his goals went down from 30 to 16. His assists, by contrast, rose 50% to 12.
    - text: |
        Quill played 30 matches in both 2020 and 2021. He scored 10 and 15 goals respectively, with two more assists in the latter year.
    - text: |
        He recorded more goals than assists in every season. The gap was widest in 2022 (30 to 8) and narrowest in 2019, at three.
    - text: |
        The 2022 and 2024 campaigns brought 30 and 24 goals. Those 54 make up more than half of his total, and they are his only seasons above 20.
    - question: Summarise his time at Portwell.
      text: |
        Over three seasons Quill made 80 appearances for Portwell and provided 12 assists. His goals tripled from 5 to 15 in that time.
    - text: |
        Quill never played fewer than 20 games in a season. His 24 goals in 2024 were his second-highest total, six short of his record of 30.
