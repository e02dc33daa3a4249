- name: trade-balance
  source: {"title": "Goods trade of Norvania, in billions of US dollars", "columns": ["Year", "Exports", "Imports", "Balance"], "rows": [[2016, 50, 58, -8], [2017, 54, 65, -11], [2018, 61, 67, -6], [2019, 66, 68, -2], [2020, 57, 54, 3], [2021, 72, 65, 7], [2022, 84, 88, -4], [2023, 90, 80, 10]]}
  reports:
    - text: |
        Norvania ran a trade deficit for {{four||five|c}} straight years before moving into surplus in {{2020||2019|c}}. The gap was widest in 2017, at $11 {{billion||million|c}}.
    - question: How have exports developed?
      text: |
        Exports grew {{80%||44%|c}} between 2016 and 2023, reaching $90 billion. They rose in every year except {{2020||2022|c}}, when they fell by {{$9 billion||$14 billion|c}}.
    - text: |
        Imports surged about {{35%||23%|c}} in 2022 to a peak of $88 billion, pushing the balance back into {{deficit||surplus|c}}. They {{retreated||advanced|c}} the following year, and the country posted a surplus of {{$10 billion||$7 billion|c}}.
    - question: What was the cumulative balance from 2016 to 2019?
      text: |
        The deficits for those four years add up to **{{$27 billion||$25 billion|c}}**. The shortfall {{narrowed||widened|c}} in both 2018 and 2019.
    - text: |
        Exports exceeded imports in {{three||four|c}} of the eight years. Over 2021–2023, they averaged {{$82 billion||$86 billion|c}} a year.
    - text: |
        Both sides of the ledger shrank in 2020, but {{imports||exports|c}} fell further, dropping to {{$54 billion||$45 billion|c}}. Exports rebounded by {{$15 billion||$11 billion|c}} the next year.
- name: two-city-forecast
  source: |
    city,date,high_f,low_f,snow_in
    Alder Falls,2025-01-13,34,22,0
    Alder Falls,2025-01-14,28,15,3.5
    Alder Falls,2025-01-15,19,4,6.0
    Alder Falls,2025-01-16,23,8,1.0
    Alder Falls,2025-01-17,31,17,0
    Pine Junction,2025-01-13,42,30,0
    Pine Junction,2025-01-14,39,27,0
    Pine Junction,2025-01-15,33,21,1.5
    Pine Junction,2025-01-16,27,12,2.0
    Pine Junction,2025-01-17,25,10,0
  reports:
    - text: |
        Alder Falls is expected to get {{10.5||9.5|c}} inches of snow over three days, with the heaviest fall on January {{15||14|c}}. That is {{three||four|c}} times the total forecast for Pine Junction.
    - question: Will it warm up in Pine Junction?
      text: |
        No, highs in Pine Junction {{fall||rise|c}} every day, from 42°F on January 13 to {{25°F||31°F|c}} on January 17. Overnight lows drop by {{20||17|c}} degrees over the same stretch.
    - text: |
        The cold in Alder Falls bottoms out on January 15, with a high of {{19°F||23°F|c}} and a low of {{4°F||4°C|c}}. Highs then recover by {{12||8|c}} degrees over the next two days.
    - text: |
        Pine Junction is the {{warmer||colder|c}} of the two towns for the first four days. That reverses on January {{17||16|c}}, when Alder Falls is {{6||10|c}} degrees warmer in the daytime.
    - question: What is the average high in each place?
      text: |
        Highs average **{{27°F||24°F|c}}** in Alder Falls and about **{{33°F||36°F|c}}** in Pine Junction over the five days.
    - text: |
        Snow reaches Alder Falls on January {{14||13|c}} and Pine Junction {{a day||two days|c}} later. The latter should see {{2||3|c}} inches on January 16, and neither town has snow forecast on the 17th.
- name: surgery-waiting-list
  source: [{"quarter": "2023-Q1", "waiting_list": 8000, "operations": 2100, "cancellations": 190, "median_wait_weeks": 18}, {"quarter": "2023-Q2", "waiting_list": 8600, "operations": 2000, "cancellations": 160, "median_wait_weeks": 20}, {"quarter": "2023-Q3", "waiting_list": 9300, "operations": 1850, "cancellations": 175, "median_wait_weeks": 23}, {"quarter": "2023-Q4", "waiting_list": 10000, "operations": 1750, "cancellations": 275, "median_wait_weeks": 26}, {"quarter": "2024-Q1", "waiting_list": 9700, "operations": 2400, "cancellations": 220, "median_wait_weeks": 27}, {"quarter": "2024-Q2", "waiting_list": 9000, "operations": 2700, "cancellations": 130, "median_wait_weeks": 22}, {"quarter": "2024-Q3", "waiting_list": 8400, "operations": 2650, "cancellations": 115, "median_wait_weeks": 19}, {"quarter": "2024-Q4", "waiting_list": 7500, "operations": 2850, "cancellations": 135, "median_wait_weeks": 16}]
  reports:
    - text: |
        The waiting list grew throughout 2023, peaking at {{10,000||11,000|c}} patients in the fourth quarter. It then shrank for {{four||three|c}} consecutive quarters and ended 2024 {{25%||33%|c}} below that peak.
    - question: Did the hospital perform more operations in 2024?
      text: |
        Yes. It carried out **{{10,600||11,600|c}}** operations in 2024, compared with {{7,700||8,700|c}} in 2023. That is an increase of about {{38%||27%|c}}.
    - text: |
        The median wait topped out at 27 weeks in {{Q1 2024||Q4 2023|c}} and fell by {{five||eight|c}} weeks the next quarter. By year-end it was down to 16 {{weeks||days|c}}.
    - text: |
        Cancellations spiked to 275 in the last quarter of 2023{{|| during a nurses' strike|u}}, just as operations hit a low of {{1,750||1,850|c}}. A year later, cancellations had been roughly {{halved||cut by a quarter|c}}.
    - question: What was the average number of cancellations per quarter?
      text: |
        Cancellations averaged {{200||220|c}} a quarter in 2023 and {{150||130|c}} in 2024. The fewest, 115, came in the {{third||second|c}} quarter of 2024.
    - text: |
        Surgical activity jumped by {{650||550|c}} operations between Q4 2023 and Q1 2024. Apart from a small dip in {{Q3||Q2|c}}, it kept rising through 2024, finishing at {{2,850||2,580|c}}.
- name: retailer-segments
  source: |
    # Hollin & Marsh annual review

    The group sells through four channels. All amounts are in thousands of pounds.

    | Channel | 2020 | 2021 | 2022 | 2023 | 2024 |
    |---|---|---|---|---|---|
    | Stores | 5,200 | 5,900 | 6,400 | 6,100 | 5,800 |
    | Online | 2,000 | 3,100 | 3,900 | 5,000 | 6,200 |
    | Wholesale | 1,900 | 1,800 | 2,100 | 2,000 | 2,200 |
    | Catalogue | 900 | 700 | 600 | 400 | 300 |
    | **Total** | 10,000 | 11,500 | 13,000 | 13,500 | 14,500 |
  reports:
    - text: |
        Hollin & Marsh increased its sales every year, from £10 million in 2020 to {{£14.5 million||£14.5 billion|c}} in 2024. Growth was fastest in {{2021||2022|c}}, at 15%, and slowest in {{2023||2024|c}}.
    - text: |
        Online sales more than {{tripled||quadrupled|c}} over the period and overtook stores in {{2024||2023|c}}. Their share of the total rose from 20% to about {{43%||53%|c}}.
    - question: When did store sales peak?
      text: |
        Store sales peaked in **{{2022||2023|c}}** at £6.4 million. They have since declined by {{£300,000||£600,000|c}} in each of the last two years.
    - text: |
        {{Catalogue||Wholesale|c}} sales fell every year, losing two-thirds of their value by 2024. Wholesale fluctuated between {{£1.8 million||£2.1 million|c}} and £2.2 million, averaging {{£2.0 million||£2.2 million|c}}.
    - question: What drove growth in 2024?
      text: |
        Online was the main driver, growing {{24%||32%|c}} and adding £1.2 million. Wholesale contributed another {{£200,000||£400,000|c}}, while stores and the catalogue both {{declined||grew|c}}.
    - text: |
        Over five years, stores brought in a cumulative {{£29.4 million||£27.4 million|c}}, well {{ahead of||behind|c}} online at £20.2 million. The annual gap between the two had narrowed to {{£1.1 million||£2.5 million|c}} by 2023.
