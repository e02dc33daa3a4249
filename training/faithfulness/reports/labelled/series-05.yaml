- name: vineyard-vintages
  source: {"vintage": [2017, 2018, 2019, 2020, 2021, 2022, 2023], "grapes_tonnes": [210, 280, 250, 240, 120, 260, 320], "bottles": [150000, 200000, 178000, 171000, 84000, 186000, 230000], "sugar_brix": [23.1, 22.4, 23.8, 24.0, 21.5, 24.9, 23.3], "spring_frost": ["yes", "no", "no", "no", "yes", "no", "no"]}
  reports:
    - text: |
        The grape harvest declined for {{three||four|c}} years after 2018, hitting a low of 120 tonnes in {{2021||2020|c}}. It more than {{doubled||tripled|c}} the next year and reached a high of {{320||340|c}} tonnes in 2023.
    - question: Did frost hurt the harvest?
      text: |
        The two frost years, 2017 and {{2021||2019|c}}, produced the two smallest crops. They averaged {{165||185|c}} tonnes, against {{270||300|c}} tonnes in frost-free years.
    - text: |
        The estate filled 230,000 bottles from the 2023 vintage, {{44,000||54,000|c}} more than the year before. That beat the previous best, set in {{2018||2022|c}}, by {{15%||25%|c}}.
    - text: |
        Sugar levels were highest in {{2022||2020|c}}, at 24.9 Brix, just one year after the low of {{21.5||22.4|c}}. They {{eased||rose|c}} to 23.3 in the latest vintage.
    - question: How many bottles were produced from 2021 to 2023?
      text: |
        Production over those three vintages came to **{{500,000||550,000|c}} bottles**, with 2023 accounting for {{46%||56%|c}} of them.
    - text: |
        Across the seven vintages, the vineyard picked {{1,680||1,860|c}} tonnes of grapes, or {{240||265|c}} tonnes a year. The 2021 crop was {{half||a third|c}} the size of the previous one.
- name: museum-sites-quarters
  source: |
    Museum,Q1,Q2,Q3,Q4,Year total
    Maritime Museum,18000,32000,54000,21000,125000
    Gallery of Modern Art,41000,38000,36000,45000,160000
    Castle Keep,9000,27000,48000,12000,96000
    Science Hall,30000,33000,37000,44000,144000
  reports:
    - text: |
        Visits to the Maritime Museum {{tripled||doubled|c}} between Q1 and Q3, peaking at {{54,000||48,000|c}}. They fell back to {{21,000||12,000|c}} the next quarter.
    - question: Which museum grew all year?
      text: |
        Only **{{Science Hall||Castle Keep|c}}** grew every quarter. Attendance there rose from 30,000 in Q1 to 44,000 in Q4, a gain of about {{47%||32%|c}}.
    - text: |
        The {{third||second|c}} quarter was the busiest overall, with {{175,000||185,000|c}} visits across the four museums. The first was the quietest, at {{98,000||89,000|c}}.
    - text: |
        The Gallery of Modern Art drew the most visitors for the year, averaging {{40,000||45,000|c}} a quarter. Its attendance {{slipped||grew|c}} in both Q2 and Q3 before jumping {{25%||20%|c}} in the final quarter.
    - question: How seasonal is Castle Keep?
      text: |
        It is highly seasonal: {{half||two-thirds|c}} of its 96,000 visits came in Q3 alone. Attendance then dropped by {{75%||85%|c}} in Q4.
    - text: |
        Science Hall welcomed {{63,000||70,000|c}} visitors in the first half of the year and 81,000 in the second. By Q4 it trailed the Gallery of Modern Art by only {{1,000||3,000|c}}, compared with a gap of {{11,000||14,000|c}} in Q1.
- name: point-guard-career
  source: {"player": "Darnell Okoro", "position": "Point guard", "seasons": [{"season": 2019, "team": "Harbor Hawks", "games": 64, "points_per_game": 9.5, "assists_per_game": 3.8}, {"season": 2020, "team": "Harbor Hawks", "games": 72, "points_per_game": 14.2, "assists_per_game": 5.1}, {"season": 2021, "team": "Harbor Hawks", "games": 80, "points_per_game": 19.0, "assists_per_game": 6.4}, {"season": 2022, "team": "Mesa Suns", "games": 31, "points_per_game": 16.7, "assists_per_game": 6.9}, {"season": 2023, "team": "Mesa Suns", "games": 75, "points_per_game": 24.3, "assists_per_game": 7.7}, {"season": 2024, "team": "Mesa Suns", "games": 78, "points_per_game": 22.1, "assists_per_game": 9.2}]}
  reports:
    - text: |
        Darnell Okoro {{doubled||tripled|c}} his scoring over three seasons with the Harbor Hawks, from 9.5 to 19.0 points per game. He joined the Mesa Suns for the {{2022||2023|c}} season and posted a career-high {{24.3||26.3|c}} points a game in 2023.
    - question: Has his passing improved?
      text: |
        Yes, his assists have {{risen||fallen|c}} every season. He averaged {{9.2||7.7|c}} in 2024, which is {{5.4||4.4|c}} more than in 2019.
    - text: |
        Okoro played only 31 games in 2022{{|| because of a knee injury|u}}, down from {{80||72|c}} the previous year. He has appeared in at least {{75||78|c}} games in each season since.
    - question: How many games has he played?
      text: |
        He has played **{{400||420|c}}** games in six seasons: {{216||226|c}} for the Hawks and 184 for the Suns.
    - text: |
        His scoring {{dipped||rose|c}} by 2.2 points per game in 2024, while his assists went up by {{1.5||2.5|c}}. It was his {{second||third|c}} straight season above 20 points a game.
    - text: |
        Okoro's biggest scoring leap came in {{2023||2021|c}}, when he added 7.6 points per game. A year earlier, he had averaged {{16.7||14.2|c}} points and {{6.9||6.4|c}} assists.
- name: glacier-survey
  source: |
    Skarn Glacier survey

    | Year | Area (km²) | Length (km) | Mean thickness (m) | Summer temperature (°C) |
    |---|---|---|---|---|
    | 1970 | 25.0 | 9.6 | 120 | 5.1 |
    | 1980 | 24.4 | 9.4 | 117 | 4.9 |
    | 1990 | 23.2 | 9.0 | 110 | 5.5 |
    | 2000 | 21.3 | 8.3 | 101 | 6.0 |
    | 2010 | 18.6 | 7.5 | 88 | 6.6 |
    | 2020 | 15.0 | 6.4 | 72 | 7.3 |
  reports:
    - text: |
        Skarn Glacier lost {{40%||60%|c}} of its area between 1970 and 2020, shrinking from 25 km² to 15 km². The losses {{grew||eased|c}} with each decade, reaching {{3.6||2.7|c}} km² between 2010 and 2020.
    - question: How far has the glacier retreated?
      text: |
        It is {{3.2||4.2|c}} km shorter than in 1970, having lost {{a third||half|c}} of its length. The 2020 survey measured it at 6.4 {{km||miles|c}}.
    - text: |
        Summer temperature {{dipped||rose|c}} slightly to 4.9°C in 1980 but has increased at every survey since. The 2020 reading of 7.3°C was {{2.2||3.2|c}} degrees above that of 1970.
    - text: |
        The ice thinned by {{48||38|c}} metres over 50 years, or nearly {{one metre||two metres|c}} a year. The first survey to find a mean thickness below 100 m was in {{2010||2000|c}}.
    - question: What changed between 2000 and 2020?
      text: |
        - **Area** fell by {{6.3||8.2|c}} km².
        - **Thickness** dropped from 101 m to {{72||88|c}} m.
        - **Summers** became 1.3°C {{warmer||cooler|c}}.
    - text: |
        In 1990 the glacier still covered {{23.2||24.4|c}} km² and stretched for 9 km. Ten years later it was {{700||400|c}} metres shorter and {{9||13|c}} metres thinner.
