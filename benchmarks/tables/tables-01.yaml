- name: software-firm-income
  source: |
    Varnell Systems: income statement (in millions of euros)

    | Item | 2021 | 2022 | 2023 | 2024 |
    |---|---|---|---|---|
    | Revenue | 240 | 300 | 345 | 414 |
    | Cost of sales | 96 | 114 | 138 | 149 |
    | Research and development | 48 | 66 | 81 | 96 |
    | Sales and marketing | 60 | 75 | 87 | 82 |
    | Operating profit | 36 | 45 | 39 | 87 |
  reports:
    - error: change
      text: |
        Varnell Systems closed 2024 with revenue of €414 million, up {{20%||26%|c}} on the previous year. Operating profit more than doubled to €87 million, while sales and marketing spending eased to €82 million.
    - error: unit
      question: How much did the company spend on R&D in 2023?
      text: |
        It spent **€81 {{million||billion|c}}** on research and development in 2023, compared with €66 million a year earlier.
    - error: trend
      text: |
        Revenue grew every year, from €240 million in 2021 to €414 million in 2024. Profitability was less consistent: operating profit reached €45 million in 2022, {{dipped||climbed again|c}} the following year, and ended the period at €87 million.
    - error: ratio
      text: |
        Investment in product development has outpaced the top line. R&D spending {{doubled||tripled|c}} between 2021 and 2024, whereas revenue rose by 72.5%.
    - error: share
      question: What was the operating margin in 2022?
      text: |
        With operating profit of €45 million on revenue of €300 million, the 2022 operating margin was **{{15%||18%|c}}**, unchanged from 2021.
    - error: total
      text: |
        Key takeaways for 2021–2024:

        - Cumulative revenue came to about €1.3 billion.
        - Operating profit totaled {{€207 million||€227 million|c}} over the four years.
        - Cost of sales was the largest expense in every year.
    - error: comparison
      text: |
        In 2023, Varnell spent {{more||less|c}} on sales and marketing than on R&D. Cost of sales stood at €138 million that year, or 40% of revenue.
    - error: invented
      text: |
        Revenue rose by €60 million in 2022 to reach €300 million{{|| following the acquisition of a Danish competitor|u}}. Cost of sales increased more slowly, from €96 million to €114 million.
- name: handball-league
  source: [{"team": "Ostervik", "played": 14, "won": 11, "drawn": 1, "lost": 2, "goals_for": 434, "points": 23}, {"team": "Brannock Town", "played": 14, "won": 9, "drawn": 2, "lost": 3, "goals_for": 448, "points": 20}, {"team": "Kelmar", "played": 14, "won": 8, "drawn": 1, "lost": 5, "goals_for": 401, "points": 17}, {"team": "Dunmere", "played": 14, "won": 7, "drawn": 0, "lost": 7, "goals_for": 378, "points": 14}, {"team": "Solhaven", "played": 14, "won": 5, "drawn": 3, "lost": 6, "goals_for": 385, "points": 13}, {"team": "Pellworth", "played": 14, "won": 5, "drawn": 1, "lost": 8, "goals_for": 362, "points": 11}, {"team": "Arden Vale", "played": 14, "won": 3, "drawn": 2, "lost": 9, "goals_for": 350, "points": 8}, {"team": "Tiverly", "played": 14, "won": 2, "drawn": 2, "lost": 10, "goals_for": 322, "points": 6}]
  reports:
    - error: difference
      text: |
        Ostervik top the table with 23 points from 14 games, {{three||five|c}} points clear of Brannock Town. Tiverly sit bottom after losing 10 of their matches.
    - error: rate
      question: Which team has the best attack?
      text: |
        **Brannock Town** have the most productive attack, with 448 goals in 14 matches, or {{32||35|c}} per game. Ostervik are next with 434.
    - error: count
      text: |
        {{Three||Four|c}} teams have won more games than they have lost. Dunmere have an even record of seven wins and seven defeats, and they are the only side without a draw.
    - error: row
      text: |
        The middle of the table is tight. Dunmere have 14 points, and {{Solhaven||Pellworth|c}} are just behind on 13, having drawn three times.
    - error: rank
      question: How is Kelmar doing?
      text: |
        Kelmar are in {{third||second|c}} place with 17 points. They have won eight, drawn one and lost five, scoring 401 goals along the way.
    - error: value
      text: |
        It has been a difficult campaign for Arden Vale, who have managed just three wins and {{350||330|c}} goals. Only Tiverly, on six points, have fared worse.
    - error: mean
      text: |
        The eight clubs have scored 3,080 goals between them, an average of {{385||410|c}} per team. Individual tallies range from 322 to 448.
    - error: comparison
      question: Compare Dunmere and Solhaven.
      text: |
        Dunmere have seven wins to Solhaven's five and lead them by a single point. The former have scored {{fewer||more|c}} goals than the latter, and they have lost one more match.
- name: station-climate
  source: {"title": "Monthly weather at Corrin Head, 2024", "columns": ["Month", "Mean high (°C)", "Rainfall (mm)", "Sunshine (hours)"], "rows": [["January", 6.2, 132, 48], ["February", 7.0, 104, 70], ["March", 9.8, 88, 112], ["April", 13.1, 61, 165], ["May", 16.5, 52, 218], ["June", 19.4, 44, 240], ["July", 22.3, 57, 226], ["August", 21.6, 73, 194], ["September", 18.2, 85, 141], ["October", 13.9, 126, 99], ["November", 9.5, 150, 62], ["December", 6.8, 138, 41]]}
  reports:
    - error: rank
      text: |
        July was the warmest month at Corrin Head, with an average high of 22.3°C, and January was the coldest at 6.2°C. {{November||December|c}} was the wettest month of the year, while June was the driest.
    - error: total
      question: How much rain fell in the summer (June to August)?
      text: |
        A total of **{{174 mm||194 mm|c}}** fell from June to August. August was the wettest of the three months, at 73 mm.
    - error: trend
      text: |
        Rainfall declined steadily over the first half of the year, from 132 mm in January to 44 mm in June. It then rose for {{five||six|c}} consecutive months.
    - error: unit
      text: |
        April was mild and fairly bright, with highs averaging 13.1°C and 165 hours of sunshine. Rainfall for the month came to 61 {{millimetres||inches|c}}.
    - error: ratio
      text: |
        Sunshine varies sharply by season. June, the sunniest month with 240 hours, had {{five||seven|c}} times as much sun as January.
    - error: count
      question: How many months had more than 100 mm of rain?
      text: |
        Rainfall exceeded 100 mm in {{five||four|c}} months of 2024. All of them fell between October and December or in the first two months of the year.
    - error: mean
      text: |
        Corrin Head received 1,110 mm of rain in 2024, which works out to {{92.5 mm||84.5 mm|c}} in an average month. The sun shone for more than 200 hours in each of May, June and July.
    - error: difference
      text: |
        Autumn cooled quickly. Daytime highs averaged 18.2°C in September and were {{4.3||5.3|c}} degrees lower the next month, when rainfall jumped to 126 mm.
- name: laptop-shortlist
  source: |
    model,price_usd,weight_kg,battery_hours,ram_gb,touchscreen
    Nimbra Air,1099,1.15,18,16,no
    Torvex Pro,1799,1.90,11,32,no
    Quillon Flip,949,1.40,12,16,yes
    Halden Go,549,1.55,9,8,no
    Zephra Studio,2199,2.10,8,64,yes
    Marlo Slim,799,1.25,14,8,yes
  reports:
    - error: row
      question: Which laptop is best for travel?
      text: |
        The **{{Nimbra Air||Marlo Slim|c}}** is the best pick for travel. It weighs only 1.15 kg and runs for 18 hours on a charge, though it lacks a touchscreen.
    - error: value
      text: |
        For demanding work, the Torvex Pro offers 32 GB of memory and {{11||13|c}} hours of battery life for $1,799. The Zephra Studio doubles the memory but costs $400 more.
    - error: count
      text: |
        Prices run from $549 for the Halden Go to $2,199 for the Zephra Studio. {{Three||Two|c}} of the six models cost less than $1,000, and half have a touchscreen.
    - error: comparison
      text: |
        The Quillon Flip and Marlo Slim both have touchscreens. The Marlo Slim is {{lighter||heavier|c}} and lasts two hours longer, but it comes with half as much RAM.
    - error: invented
      question: What is the cheapest option?
      text: |
        The cheapest is the Halden Go at $549. It comes with 8 GB of RAM{{||, a three-year warranty|u}} and a nine-hour battery.
    - error: mean
      text: |
        Battery life averages {{12||14|c}} hours across the six laptops. The Nimbra Air leads by a wide margin, while the Zephra Studio manages only 8 hours.
    - error: difference
      question: How much would I save by choosing the Marlo Slim over the Nimbra Air?
      text: |
        You would save **{{$300||$250|c}}**, since the Marlo Slim costs $799 and the Nimbra Air $1,099. In return, you would give up four hours of battery life.
    - error: rate
      text: |
        The Zephra Studio is the most expensive machine, but it gives you the most memory for the money. With 64 GB for $2,199, it costs about {{$34||$43|c}} per gigabyte of RAM.
