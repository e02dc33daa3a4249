- name: running-log
  source: |
    date,run_type,distance_km,duration_min,avg_heart_rate
    2025-04-01,easy,6,36,138
    2025-04-03,tempo,8,40,162
    2025-04-06,long,16,100,147
    2025-04-08,easy,5,31,135
    2025-04-10,intervals,7,38,168
    2025-04-13,long,20,122,150
    2025-04-15,easy,8,47,
  reports:
    - error: total
      text: |
        You covered {{70 km||76 km|c}} in seven runs between April 1 and April 15. The longest was a 20 km effort on April 13, which took just over two hours.
    - error: rate
      question: What was my pace on the tempo run?
      text: |
        You ran 8 km in 40 minutes on April 3, a pace of **{{5||6|c}} minutes per kilometre**. It was your fastest session.
    - error: change
      text: |
        Your long run grew by {{25%||40%|c}} in a week, from 16 km to 20 km. Average heart rate rose only slightly, from 147 to 150 bpm.
    - error: row
      text: |
        Your heart rate was highest during the interval session on {{April 10||April 8|c}}, averaging 168 bpm. No reading was recorded for the final run.
    - error: mean
      text: |
        The three easy runs lasted {{38||42|c}} minutes on average and added up to 19 km. The shortest was 5 km.
    - error: unit
      question: What did I do on April 6?
      text: |
        You completed a long run of 16 {{kilometres||miles|c}} in 100 minutes, with an average heart rate of 147.
    - error: share
      text: |
        The two long runs totaled 36 km, which is {{just over half||nearly three-quarters|c}} of your overall distance. Tempo and interval work contributed another 15 km.
    - error: trend
      text: |
        Your first easy run, on April 1, was 6 km at 138 bpm. On the next easy run, your average heart rate {{dropped||went up|c}}, and the distance was a kilometre shorter.
- name: factory-lines
  source: {"line": ["Press", "Weld", "Paint", "Assembly", "Packing"], "units_made": [24000, 18000, 15000, 12500, 30000], "defects": [120, 270, 450, 100, 60], "downtime_hours": [14.5, 22.0, 36.5, 9.0, 5.5], "operators": [8, 12, 10, 25, 6]}
  reports:
    - error: share
      text: |
        The paint line is the main quality concern. It produced 450 of the plant's 1,000 defects, and {{3%||5%|c}} of its 15,000 units were faulty.
    - error: rate
      question: Which line is the most productive per person?
      text: |
        Packing is the most productive, turning out {{5,000||6,000|c}} units per operator. The press line comes next at 3,000.
    - error: rank
      text: |
        Paint lost the most time to stoppages, at 36.5 hours, followed by {{Weld||Press|c}}. Packing was the most reliable line, with only 5.5 hours of downtime.
    - error: ratio
      text: |
        The press line made 24,000 units with 120 defects. Packing made 6,000 more units and had {{half||a third|c}} as many defects.
    - error: invented
      text: |
        Welding recorded 270 defects and 22 hours of downtime{{||, largely due to a faulty robot arm|u}}. Its 12 operators produced 18,000 units.
    - error: comparison
      text: |
        Assembly has the largest crew, with 25 operators, and the lowest output. It had {{less||more|c}} downtime than the press line and logged 100 defects.
    - error: mean
      question: What was the average downtime?
      text: |
        Downtime totaled 87.5 hours across the five lines, for an average of **{{17.5||21.9|c}} hours** per line.
    - error: value
      text: |
        Line highlights:

        - **Packing** had the highest output, at 30,000 units.
        - **Press** was down for {{14.5||12.5|c}} hours.
        - **Paint** ran with 10 operators.
- name: film-box-office
  source: {"studio": "Lanternfish Pictures", "year": 2024, "currency": "USD", "films": [{"title": "Iron Meridian", "genre": "Action", "budget_millions": 140, "gross_millions": 420, "critic_score": 68}, {"title": "The Quiet Orchard", "genre": "Drama", "budget_millions": 12, "gross_millions": 54, "critic_score": 93}, {"title": "Hollow Stairs", "genre": "Horror", "budget_millions": 8, "gross_millions": 96, "critic_score": 77}, {"title": "Pip and the Moon", "genre": "Animation", "budget_millions": 90, "gross_millions": 315, "critic_score": 85}, {"title": "Dead Reckoner", "genre": "Action", "budget_millions": 110, "gross_millions": 82, "critic_score": 41}, {"title": "Wedding Weather", "genre": "Comedy", "budget_millions": 30, "gross_millions": 63, "critic_score": 56}]}
  reports:
    - error: total
      text: |
        Lanternfish Pictures' six releases grossed {{$1.03 billion||$1.3 billion|c}} in 2024 on combined budgets of $390 million. *Iron Meridian* was the biggest earner, at $420 million.
    - error: ratio
      question: Which film had the best return on its budget?
      text: |
        The horror film *Hollow Stairs* had the best return. Made for $8 million, it earned {{12||16|c}} times its budget.
    - error: difference
      text: |
        *Dead Reckoner* was the only film that grossed less than it cost, falling {{$28 million||$38 million|c}} short of its $110 million budget. It also received the lowest critic score, 41.
    - error: invented
      text: |
        *The Quiet Orchard* was the critics' favorite, with a score of 93. The drama{{|| won two festival awards and|u}} took in $54 million on a $12 million budget.
    - error: rank
      text: |
        The animated *Pip and the Moon* earned $315 million and scored 85 with critics. It was the studio's {{third||second|c}} most expensive production of the year.
    - error: share
      question: How important were action films to the studio?
      text: |
        The two action titles grossed $502 million, {{just under half||about 60%|c}} of the studio's box office. They cost $250 million to make.
    - error: count
      text: |
        Reviews were mixed, with an average critic score of 70. {{Three||Four|c}} films scored above 75, and two scored below 60.
    - error: comparison
      text: |
        *Wedding Weather* cost $30 million and brought in $63 million. The comedy {{outgrossed||earned less than|c}} *The Quiet Orchard*, and its critic score was 37 points lower.
- name: helpdesk-quarters
  source: |
    | Quarter | Tickets received | Tickets resolved | First response (min) | Satisfaction | Agents |
    |---|---|---|---|---|---|
    | Q1 2023 | 4,000 | 3,600 | 48 | 78% | 16 |
    | Q2 2023 | 4,400 | 4,050 | 42 | 80% | 18 |
    | Q3 2023 | 5,200 | 4,420 | 56 | 73% | 18 |
    | Q4 2023 | 6,000 | 5,280 | 50 | 76% | 20 |
    | Q1 2024 | 5,400 | 5,130 | 35 | 84% | 24 |
    | Q2 2024 | 4,950 | 4,800 | 28 | 89% | 24 |
  reports:
    - error: trend
      text: |
        Ticket volume rose throughout 2023 and peaked at 6,000 in the fourth quarter. It then {{fell||kept growing|c}} in both quarters of 2024, while satisfaction improved to 89%.
    - error: change
      question: How did Q1 2024 compare with a year earlier?
      text: |
        The team received 5,400 tickets in Q1 2024, {{35%||26%|c}} more than in Q1 2023. First responses were nonetheless 13 minutes faster.
    - error: row
      text: |
        The low point came in {{Q3 2023||Q4 2023|c}}, when customers waited 56 minutes for a first reply and satisfaction sank to 73%. Both measures have improved every quarter since.
    - error: rate
      text: |
        Workload was heaviest in Q4 2023, when 20 agents faced {{300||350|c}} incoming tickets each. Four more agents were on the team the next quarter.
    - error: difference
      text: |
        Customer satisfaction reached 89% in Q2 2024, up {{9||11|c}} percentage points year over year. The first response time was the shortest of the period, at 28 minutes.
    - error: unit
      text: |
        In the first quarter of 2023, the help desk resolved 3,600 of 4,000 tickets, or 90%. A first response took 48 {{minutes||hours|c}}.
    - error: mean
      question: How many tickets came in per quarter in 2023?
      text: |
        The desk received an average of **{{4,900||5,150|c}}** tickets per quarter in 2023, or 19,600 for the full year.
    - error: value
      text: |
        With 24 agents in place, the team resolved {{5,130||5,310|c}} tickets in Q1 2024 and 4,800 in the following quarter. Satisfaction stayed above 80% in both.
