- name: veldoria-economy
  source: [{"year": 2018, "gdp_growth_pct": 2.8, "inflation_pct": 1.9, "unemployment_pct": 5.6}, {"year": 2019, "gdp_growth_pct": 2.1, "inflation_pct": 1.6, "unemployment_pct": 5.2}, {"year": 2020, "gdp_growth_pct": -4.3, "inflation_pct": 0.7, "unemployment_pct": 8.4}, {"year": 2021, "gdp_growth_pct": 5.5, "inflation_pct": 3.1, "unemployment_pct": 7.0}, {"year": 2022, "gdp_growth_pct": 3.2, "inflation_pct": 8.6, "unemployment_pct": 5.9}, {"year": 2023, "gdp_growth_pct": 0.9, "inflation_pct": 4.3, "unemployment_pct": 5.4}]
  reports:
    - text: |
        The economy {{contracted||expanded|c}} by 4.3% in 2020 before rebounding with growth of {{5.5%||3.2%|c}} the following year. Growth then {{slowed||accelerated|c}} for two consecutive years, ending at {{0.9%||1.9%|c}} in 2023.
    - question: What happened to inflation?
      text: |
        Inflation stayed below 2% from 2018 through {{2020||2021|c}}, then climbed to a peak of **8.6%** in {{2022||2021|c}}. It {{halved||doubled|c}} the next year, to 4.3%.
    - text: |
        Unemployment jumped by {{3.2||2.8|c}} percentage points between 2019 and 2020, reaching {{8.4%||8.6%|c}}. It has {{fallen||risen|c}} every year since, and the 2023 rate of 5.4% is slightly {{above||below|c}} the 2019 level.
    - question: What was average growth over the last three years?
      text: |
        GDP growth averaged {{3.2%||3.9%|c}} a year from 2021 to 2023. The strongest of those years was {{2021||2022|c}}, at 5.5%.
    - text: |
        Key takeaways:

        - **Growth** was positive in {{five||four|c}} of the six years.
        - **Inflation** bottomed out at 0.7% in {{2020||2019|c}}.
        - **Unemployment** was lowest in {{2019||2023|c}}, at {{5.2%||4.8%|c}}.
    - text: |
        In 2022, inflation {{surged||eased|c}} to 8.6% from {{3.1%||1.6%|c}} a year earlier{{|| as energy import costs soared|u}}. Over the same period, the jobless rate dropped {{1.1||2.1|c}} points to 5.9%.
- name: corvane-earnings
  source: |
    Corvane Systems, quarterly results (USD millions)

    | Metric | Q1 2024 | Q2 2024 | Q3 2024 | Q4 2024 | Q1 2025 |
    |---|---|---|---|---|---|
    | Revenue | 400 | 440 | 425 | 510 | 460 |
    | Gross profit | 220 | 246 | 230 | 296 | 258 |
    | R&D expense | 60 | 63 | 67 | 72 | 78 |
    | Net income | 32 | 44 | 21 | 68 | 46 |
  reports:
    - text: |
        Corvane Systems reported revenue of $460 {{million||billion|c}} in Q1 2025, up {{15%||18%|c}} year over year but {{down||up|c}} about 10% from the previous quarter. Net income came in at {{$46 million||$64 million|c}}, compared with $32 million a year earlier.
    - question: What were revenue and net income for the full year 2024?
      text: |
        Revenue for 2024 totaled **{{$1,775 million||$2,235 million|c}}**, and net income added up to **{{$165 million||$156 million|c}}**.
    - text: |
        Net income fell to a low of $21 million in {{Q3||Q2|c}} 2024, then more than {{tripled||quadrupled|c}} the next quarter. That quarter also brought the {{highest||lowest|c}} revenue of the period, at {{$510 million||€510 million|c}}.
    - text: |
        {{R&D spending||Gross profit|c}} increased in every quarter. Research and development costs went from $60 million in Q1 2024 to $78 million in Q1 2025, a rise of {{30%||23%|c}}, with the largest step coming in {{Q1 2025||Q4 2024|c}}.
    - question: How did the second half of 2024 compare with the first?
      text: |
        Second-half revenue was {{$935 million||$970 million|c}}, against $840 million in the first half, a gain of roughly {{11%||16%|c}}. Net income was also {{higher||lower|c}}, at $89 million versus {{$76 million||$65 million|c}}.
    - text: |
        Gross profit {{dipped||rose|c}} by $16 million in Q3 2024 before peaking at {{$296 million||$258 million|c}} in Q4. Gross margin reached about {{58%||63%|c}} in that quarter, up from 55% in Q1 2024.
- name: port-ellery-forecast
  source: {"city": "Port Ellery", "units": "metric", "forecast": [{"day": "Monday", "high_c": 17, "low_c": 9, "rain_chance_pct": 10, "wind_kmh": 12, "conditions": "Sunny"}, {"day": "Tuesday", "high_c": 19, "low_c": 11, "rain_chance_pct": 15, "wind_kmh": 14, "conditions": "Sunny"}, {"day": "Wednesday", "high_c": 23, "low_c": 14, "rain_chance_pct": 35, "wind_kmh": 20, "conditions": "Cloudy"}, {"day": "Thursday", "high_c": 16, "low_c": 12, "rain_chance_pct": 90, "wind_kmh": 42, "conditions": "Thunderstorms"}, {"day": "Friday", "high_c": 14, "low_c": 8, "rain_chance_pct": 65, "wind_kmh": 30, "conditions": "Showers"}, {"day": "Saturday", "high_c": 15, "low_c": 6, "rain_chance_pct": 20, "wind_kmh": 18, "conditions": "Cloudy"}, {"day": "Sunday", "high_c": 22, "low_c": 10, "rain_chance_pct": 5, "wind_kmh": 9, "conditions": "Sunny"}]}
  reports:
    - text: |
        Port Ellery starts the week {{sunny||cloudy|c}}, with highs climbing from 17°C on Monday to {{23°C||26°C|c}} on Wednesday. Thunderstorms arrive {{the next day||two days later|c}}, when the high drops by {{7||4|c}} degrees.
    - question: When will I need an umbrella?
      text: |
        Take one on **Thursday** and **{{Friday||Saturday|c}}**, when the chance of rain is 90% and 65%, respectively. On every other day it stays at or below {{35%||20%|c}}.
    - question: What does the weekend look like?
      text: |
        Saturday will be cloudy and cool, with a high of {{15°C||19°C|c}} and the week's {{lowest||highest|c}} minimum temperature, 6°C. Sunday is {{warmer||cooler|c}} at 22°C, with only a {{5%||15%|c}} chance of rain.
    - text: |
        Winds build through the first part of the week and peak at 42 {{km/h||mph|c}} on {{Thursday||Friday|c}}. They then {{ease||strengthen|c}} for three days in a row, reaching {{9||12|c}} km/h by Sunday.
    - text: |
        Daytime highs average {{18°C||20°C|c}} this week, while lows average {{10°C||8°C|c}}. The temperature tops 20°C on {{two||three|c}} days.
    - text: |
        Here is the week at a glance:

        - **Warmest day:** {{Wednesday||Sunday|c}} (23°C)
        - **Coolest day:** Friday, with a high of {{14°C||12°C|c}}
        - **Sunny days:** {{three||four|c}} out of seven
- name: st-orrin-emergency
  source: |
    month,ed_visits,admissions,avg_wait_minutes,bed_occupancy_pct
    Jan 2024,5200,1300,74,96
    Feb 2024,4800,1150,66,93
    Mar 2024,4500,1040,58,89
    Apr 2024,4100,940,47,85
    May 2024,3900,900,41,82
    Jun 2024,4200,930,45,81
    Jul 2024,4680,990,55,84
    Aug 2024,4420,950,50,83
  reports:
    - text: |
        Emergency visits declined for {{four||five|c}} straight months after January, falling {{25%||33%|c}} to 3,900 in May. They recovered to {{4,680||4,860|c}} by July before {{slipping||rising|c}} again in August.
    - question: How many patients were admitted in the first quarter?
      text: |
        There were **{{3,490||3,940|c}}** admissions from January through March. {{January||February|c}} accounted for the most, with 1,300.
    - text: |
        The average wait {{shortened||lengthened|c}} from 74 minutes in January to 41 minutes in May, a difference of {{33||23|c}} minutes. It exceeded an hour in only {{two||three|c}} months.
    - text: |
        Bed occupancy was highest in January at {{96%||98%|c}} and hit its low in {{June||May|c}}. By August it stood at 83%, {{13||15|c}} percentage points below where it began the year.
    - question: How busy was the department from June to August?
      text: |
        The department handled {{13,300||12,780|c}} visits between June and August, or about {{4,430||4,260|c}} a month. July was the busiest of the three, with visits up {{11%||17%|c}} on June.
    - text: |
        In January, {{one in four||one in three|c}} emergency visits ended in an admission{{||, mostly for influenza|u}}. Admissions fell by {{150||110|c}} the following month and stayed below 1,000 from {{April||March|c}} onward.
