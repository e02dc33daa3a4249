- name: maternity-unit
  source: {"Year": [2019, 2020, 2021, 2022, 2023, 2024], "Births": [3000, 2880, 3120, 2790, 2660, 2550], "Caesarean rate (%)": [26.5, 27.8, 29.0, 31.4, 33.1, 32.5], "Midwives": [100, 98, 96, 90, 95, 102], "Average stay (days)": [2.8, 2.1, null, 2.4, 2.5, 2.6]}
  reports:
    - text: |
        Births peaked at 3,120 in {{2021||2019|c}} and have fallen for {{three||four|c}} years since. The 2024 total of 2,550 was {{15%||18%|c}} lower than in 2019.
    - question: Is the caesarean rate still rising?
      text: |
        Not in the latest year. After {{four||three|c}} consecutive increases took it to {{33.1%||31.4%|c}} in 2023, it eased to 32.5%. That is still {{6||8|c}} percentage points above the 2019 rate.
    - text: |
        Midwife numbers sank to a low of 90 in {{2022||2023|c}}, then rose by {{12||7|c}} over the next two years. There were {{25||28|c}} births per midwife in 2024, down from 30 in 2019.
    - text: |
        The average stay {{shortened||lengthened|c}} from 2.8 days to 2.1 days in 2020. No figure is available for {{2021||2022|c}}, but stays had crept back up to {{2.6||2.9|c}} days by 2024.
    - question: How many babies were born from 2022 to 2024?
      text: |
        The unit recorded **{{8,000||8,570|c}}** births in those three years, {{1,000||1,500|c}} fewer than in the previous three.
    - text: |
        The sharpest fall in births came in {{2022||2020|c}}, when there were 330 fewer than a year earlier. That same year, the caesarean rate passed {{30%||35%|c}} for the first time.
- name: hockey-points-by-season
  source: |
    League points by season

    | Team | 2020 | 2021 | 2022 | 2023 | 2024 |
    |---|---|---|---|---|---|
    | Ironport Foxes | 62 | 71 | 84 | 95 | 103 |
    | Glen Bay Wolves | 104 | 98 | 91 | 76 | 66 |
    | Redfield Comets | 88 | 101 | 79 | 99 | 83 |
    | Norwick Owls | 70 | 68 | 72 | 54 | 81 |
  reports:
    - text: |
        The Ironport Foxes {{improved||declined|c}} every season, adding {{41||31|c}} points between 2020 and 2024. They went from last of the four teams to first, finishing with {{103||104|c}} points.
    - text: |
        The Glen Bay Wolves led the group in {{2020||2021|c}} with 104 points but have declined for {{four||three|c}} straight seasons. Their steepest fall was a 15-point drop in {{2023||2024|c}}.
    - question: Who earned the most points over the five seasons?
      text: |
        The **{{Redfield Comets||Glen Bay Wolves|c}}** earned the most, with 450 points, an average of {{90||94|c}} per season. The Norwick Owls had the fewest, at {{345||365|c}}.
    - text: |
        The Owls slumped to {{54||68|c}} points in 2023, then bounced back by {{50%||33%|c}} the next season. Their 81 points in 2024 put them {{ahead of||behind|c}} the Wolves for the first time.
    - question: When did the Foxes pass the Wolves?
      text: |
        The Foxes moved ahead in **{{2023||2022|c}}**, with 95 points to 76. Their advantage grew to {{37||27|c}} points a year later.
    - text: |
        Redfield topped 100 points only {{once||twice|c}}, in 2021, and fell to {{79||83|c}} the following season. Just {{three||four|c}} of the 20 season totals in the table reached triple digits.
- name: chipmaker-eps
  source: {"company": "Lumetra Semiconductor", "currency": "USD", "results": [{"period": "Q3 FY23", "revenue_bn": 2.4, "gross_margin_pct": 52.0, "eps": 0.80, "beat_estimate": true}, {"period": "Q4 FY23", "revenue_bn": 2.1, "gross_margin_pct": 48.5, "eps": 0.55, "beat_estimate": false}, {"period": "Q1 FY24", "revenue_bn": 1.8, "gross_margin_pct": 45.0, "eps": 0.30, "beat_estimate": false}, {"period": "Q2 FY24", "revenue_bn": 2.2, "gross_margin_pct": 49.5, "eps": 0.60, "beat_estimate": true}, {"period": "Q3 FY24", "revenue_bn": 3.0, "gross_margin_pct": 56.0, "eps": 1.10, "beat_estimate": true}, {"period": "Q4 FY24", "revenue_bn": 3.6, "gross_margin_pct": 54.5, "eps": 1.25, "beat_estimate": true}]}
  reports:
    - text: |
        Lumetra Semiconductor posted Q4 FY24 revenue of $3.6 billion, up {{20%||30%|c}} sequentially and about {{71%||50%|c}} year over year. Earnings per share rose to {{$1.25||$1.52|c}}, beating estimates for the {{third||fourth|c}} quarter in a row.
    - question: When was the low point?
      text: |
        The trough came in **{{Q1 FY24||Q4 FY23|c}}**, with revenue of $1.8 billion and a gross margin of {{45%||48.5%|c}}. EPS {{doubled||tripled|c}} the next quarter, to $0.60.
    - text: |
        For fiscal 2024, revenue totaled {{$10.6 billion||$11.6 billion|c}} and quarterly EPS summed to {{$3.25||$3.55|c}}. The second half generated about {{62%||72%|c}} of the year's sales.
    - text: |
        Gross margin expanded by {{11||9|c}} percentage points in two quarters, peaking at 56% in {{Q3||Q4|c}} FY24. It then {{narrowed||widened|c}} to 54.5%.
    - question: How often did the company miss estimates?
      text: |
        It failed to beat estimates in {{two||three|c}} of the six quarters, Q4 FY23 and Q1 FY24. Revenue fell by {{$300 million||$30 million|c}} in each of them.
    - text: |
        Sales have {{doubled||tripled|c}} since Q1 FY24{{|| on strong demand for AI chips|u}}. The biggest quarterly increase, {{$0.8 billion||$1.2 billion|c}}, came in Q3 FY24.
- name: air-quality-days
  source: [{"date": "Nov 4", "pm25_ug_m3": 18, "aqi_category": "Moderate", "wind_m_s": 4.5}, {"date": "Nov 5", "pm25_ug_m3": 32, "aqi_category": "Moderate", "wind_m_s": 2.8}, {"date": "Nov 6", "pm25_ug_m3": 64, "aqi_category": "Unhealthy", "wind_m_s": 1.4}, {"date": "Nov 7", "pm25_ug_m3": 96, "aqi_category": "Unhealthy", "wind_m_s": 0.6}, {"date": "Nov 8", "pm25_ug_m3": 72, "aqi_category": "Unhealthy", "wind_m_s": 1.1}, {"date": "Nov 9", "pm25_ug_m3": 24, "aqi_category": "Moderate", "wind_m_s": 5.2}, {"date": "Nov 10", "pm25_ug_m3": 8, "aqi_category": "Good", "wind_m_s": 7.4}, {"date": "Nov 11", "pm25_ug_m3": 6, "aqi_category": "Good", "wind_m_s": 6.3}]
  reports:
    - text: |
        PM2.5 levels climbed from 18 µg/m³ on November 4 to a peak of {{96||86|c}} µg/m³ on November {{7||8|c}}. They then fell for {{four||three|c}} days in a row, ending at just 6 µg/m³.
    - question: How long was the air unhealthy?
      text: |
        The air was rated unhealthy for **{{three||four|c}}** consecutive days, starting on November {{6||5|c}}. Fine-particle levels averaged about {{77||67|c}} µg/m³ during that stretch.
    - text: |
        The most polluted day was also the {{calmest||windiest|c}}, with winds of 0.6 m/s. When the wind picked up to {{5.2||4.5|c}} m/s on November 9, PM2.5 dropped by {{two-thirds||one-third|c}}.
    - text: |
        Particle concentrations {{doubled||tripled|c}} between November 5 and 6 and rose another {{50%||75%|c}} the next day. Air quality was not rated good until November {{10||9|c}}.
    - question: What was the average PM2.5 reading?
      text: |
        The eight-day average was **{{40||46|c}} µg/m³**. Readings were below that level on {{five||four|c}} of the days.
    - text: |
        Winds {{weakened||strengthened|c}} over the first four days, then rose to a high of 7.4 m/s on November {{10||11|c}}. The last two days were both rated {{good||moderate|c}}.
