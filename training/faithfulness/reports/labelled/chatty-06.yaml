- name: saas-subscribers
  source: |
    | Month | New subscribers | Cancellations | Active subscribers | MRR ($k) |
    |---|---|---|---|---|
    | Jul 2024 | 300 | 100 | 2,000 | 40 |
    | Aug 2024 | 280 | 130 | 2,150 | 43 |
    | Sep 2024 | 190 | 240 | 2,100 | 42 |
    | Oct 2024 | 410 | 110 | 2,400 | 48 |
    | Nov 2024 | 450 | 100 | 2,750 | 55 |
    | Dec 2024 | 540 | 90 | 3,200 | 64 |
  reports:
    - text: |
        Cancellations peaked in {{September||August|c}}.
    - text: |
        **TL;DR:** It was a strong finish to the year.

        - Monthly recurring revenue grew {{60%||38%|c}}, from $40K to $64K.
        - The subscriber base reached {{3,200||3,400|c}} in December.
        - Cancellations ended at a six-month {{low||high|c}} (90){{||, thanks to better onboarding|u}}.
    - question: What happened in September?
      text: |
        September was the one blip. Cancellations ({{240||130|c}}) outnumbered new subscribers (190){{|| following a price increase|u}}. As a result, the active base shrank by {{50||150|c}}. Reassuringly, growth resumed in October.
    - text: |
        Sign-ups really took off in the last three months. October, November and December added 410, {{450||490|c}} and 540 new subscribers, respectively. That's {{1,400||1,300|c}} in total, compared with 770 in the three months before.
    - question: What is the current MRR?
      text: |
        As of December 2024, MRR stands at **{{$64,000||$64 million|c}}**. That's up {{$9,000||$7,000|c}} on November, the largest monthly gain in the table. Would you like me to chart the trend?
    - text: |
        MRR {{dipped||grew|c}} in September.
- name: commute-options
  source: {"columns": ["Mode", "Time (min)", "Daily cost ($)", "CO2 (kg)"], "rows": [["Car", 25, 12, 6.0], ["Bus", 50, 4, 1.5], ["Train", 30, 8, 1.0], ["Bike", 40, 0, 0]]}
  reports:
    - text: |
        The {{bus||bike|c}} is the slowest option.
    - question: How should I get to work?
      text: |
        Each option has its perks:

        - **Fastest:** Car ({{25||20|c}} minutes)
        - **Cheapest and greenest:** {{Bike||Bus|c}} (free, with no emissions)
        - **Best all-rounder:** Train (30 minutes, {{$8||$4|c}} a day)

        Personally, I'd lean towards the train{{||, which runs every ten minutes|u}}.
    - text: |
        Driving saves you only {{five||ten|c}} minutes over the train. In exchange, it costs {{50%||75%|c}} more and emits {{six||four|c}} times as much CO2. That's a steep price for a little extra time!
    - question: Bus or train?
      text: |
        It comes down to time versus money. The bus is {{half||a third of|c}} the price, but it takes {{20||25|c}} minutes longer{{|| because of roadworks|u}}. Their emissions are 1.5 kg and 1.0 kg, respectively.
    - text: |
        ### Why not cycle?
        Biking takes {{40||35|c}} minutes, which is actually {{quicker||slower|c}} than the bus. Swapping the car for the bike would save you {{$12||$8|c}} a day.
    - text: |
        In short, the car is the quickest but also the {{most||least|c}} expensive way to travel. It's the heaviest polluter as well ({{6 kg||6 tonnes|c}} of CO2). Any of the other three would be a greener choice.
- name: clinic-waits
  source: {"hospital": "St Orla's", "wait_target_days": 30, "clinics": [{"clinic": "Cardiology", "patients": 640, "wait_days_2023": 34, "wait_days_2024": 26}, {"clinic": "Dermatology", "patients": 910, "wait_days_2023": 48, "wait_days_2024": 60}, {"clinic": "Orthopaedics", "patients": 1150, "wait_days_2023": 56, "wait_days_2024": 42}, {"clinic": "Neurology", "patients": 380, "wait_days_2023": 38, "wait_days_2024": 38}, {"clinic": "Paediatrics", "patients": 720, "wait_days_2023": 20, "wait_days_2024": 15}]}
  reports:
    - text: |
        Dermatology waits got {{longer||shorter|c}} in 2024.
    - text: |
        Here's a summary of waiting times at St Orla's:

        **Improved:** Waits fell in {{three||four|c}} of the five clinics.

        **Unchanged:** Neurology stayed at {{38||34|c}} days.

        **Worse:** Dermatology rose to 60 days{{|| after two consultants left|u}}.

        On balance, things are moving in the right direction.
    - question: Which clinics meet the target?
      text: |
        In 2024, only Cardiology and {{Paediatrics||Neurology|c}} came in under the 30-day target. Their waits were {{26 and 15||15 and 26|c}} days, respectively. Dermatology is furthest off, at {{double||triple|c}} the target.
    - text: |
        Orthopaedics deserves some credit. Despite having the most patients ({{1,150||910|c}}), it cut its wait by {{two weeks||three weeks|c}}{{|| by adding Saturday clinics|u}}. There's still work to do, as it remains {{12||8|c}} days over target.
    - question: Show me the biggest movers.
      text: |
        Here they are:

        | Clinic | 2023 | 2024 | Change |
        |---|---|---|---|
        | Orthopaedics | 56 | 42 | {{-14||-16|c}} |
        | Dermatology | {{48||38|c}} | 60 | +12 |

        Both moved by {{25%||35%|c}}, just in opposite directions.
    - text: |
        The five clinics have {{3,800||3,600|c}} patients between them. {{Neurology||Cardiology|c}} is the smallest, with a tenth of the total. Paediatrics has the shortest wait, at just {{15||20|c}} days in 2024.
- name: wind-farm-output
  source: |
    year,turbines,output_gwh,availability_pct
    2018,20,110,94.0
    2019,20,118,95.5
    2020,24,142,96.0
    2021,24,126,91.5
    2022,30,175,95.0
    2023,30,189,97.0
    2024,36,220,96.5
  reports:
    - text: |
        Output {{dropped||increased|c}} in 2021.
    - text: |
        ## The big picture
        The wind farm has come a long way. Output {{doubled||tripled|c}} between 2018 and 2024 (110 GWh to 220 GWh). Over the same period, it added {{16||12|c}} turbines{{|| at a cost of $48 million|u}}.
    - question: Were there any bad years?
      text: |
        Only one, really. In 2021, output fell by about {{11%||16%|c}} to 126 GWh. Availability also hit its lowest point ({{91.5%||94.0%|c}}){{|| owing to gearbox failures|u}}. The farm bounced back strongly the next year.
    - text: |
        A few highlights:
        - **Record output:** {{220 GWh||220 MWh|c}} in 2024
        - **Best availability:** 97.0% in {{2023||2024|c}}
        - **Biggest annual gain:** {{49||31|c}} GWh in 2022
    - question: How much did it generate in the last three years?
      text: |
        It generated **{{584||564|c}} GWh** from 2022 to 2024. The yearly figures were 175, {{189||198|c}} and 220 GWh, respectively. Each year set a new record, which is great to see.
    - text: |
        Reliability has been a real strength. Availability stayed above {{90%||95%|c}} in every year shown. Output per turbine also {{improved||declined|c}}, from 5.5 GWh in 2018 to about 6.1 GWh in 2024.
