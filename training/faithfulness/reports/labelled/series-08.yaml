- name: saas-monthly
  source: |
    month,mrr_usd,new_customers,churned_customers,total_customers
    2024-07,50000,60,20,500
    2024-08,54000,58,18,540
    2024-09,59500,75,25,590
    2024-10,66000,92,22,660
    2024-11,71000,70,30,700
    2024-12,69000,35,55,680
    2025-01,75000,84,24,740
  reports:
    - text: |
        Monthly recurring revenue grew {{50%||33%|c}} between July 2024 and January 2025, reaching $75,000. The only setback was a {{$2,000||$5,000|c}} decline in {{December||November|c}}.
    - question: What happened in December?
      text: |
        New sign-ups {{halved||doubled|c}} to 35, while churn rose to a high of {{55||65|c}}. The customer base shrank by {{20||30|c}} as a result, but it gained 60 the next month.
    - text: |
        {{October||September|c}} was the best month for acquisition, with 92 new customers. MRR rose by {{$6,500||$5,500|c}} that month and passed $70,000 {{a month||two months|c}} later.
    - question: How many customers were won and lost from October to December?
      text: |
        The company added **{{197||237|c}}** customers and lost **{{107||77|c}}** over those three months, for a net gain of {{90||120|c}}.
    - text: |
        The customer count increased for {{four||five|c}} straight months after July, hitting 700 in November. It stood at {{740||760|c}} in January, up {{48%||58%|c}} from six months earlier.
    - text: |
        Churn averaged {{21||26|c}} customers a month from July to September. New customers outnumbered departures in {{six of the seven||all seven|c}} months.
- name: reservoir-levels
  source: {"caption": "Reservoir storage at month end, percent of capacity", "columns": ["Reservoir", "May", "June", "July", "August", "September", "October"], "rows": [["Blackmere", 92, 84, 71, 58, 52, 63], ["Cold Hollow", 78, 66, 49, 34, 39, 47], ["Edder Water", 97, 95, 90, 86, 83, 80], ["Fenwick", 70, 73, 61, 50, 44, 72]]}
  reports:
    - text: |
        Blackmere drained from 92% of capacity in May to a low of {{52%||58%|c}} in September. It recovered {{11||16|c}} percentage points the following month.
    - question: Which reservoir got lowest?
      text: |
        **{{Cold Hollow||Fenwick|c}}** got lowest, falling to 34% in {{August||September|c}}. It was less than half full for {{four||three|c}} months in a row.
    - text: |
        Edder Water was the {{fullest||emptiest|c}} reservoir in every month. It was also the only one still falling in October, ending {{17||12|c}} points below its May level at {{80%||83%|c}}.
    - text: |
        Fenwick had the sharpest rebound, jumping from 44% to {{72%||63%|c}} in October. That left it slightly {{above||below|c}} where it stood in May, though one point short of its {{June||July|c}} peak.
    - question: What happened in July?
      text: |
        {{All four||Three of the four|c}} reservoirs fell in July. Cold Hollow lost the most, {{17||21|c}} points, while Edder Water lost just {{five||two|c}}.
    - text: |
        The simple average of the four storage levels was {{57%||62%|c}} at the end of August, down from about {{84%||89%|c}} in May. {{Cold Hollow||Blackmere|c}} was the only reservoir to gain water in September.
- name: marathon-editions
  source: |
    The Tidewater Marathon is held every spring on a coastal course. Results from recent editions are shown below.

    | Year | Starters | Finishers | Women (% of finishers) | Race-day temperature |
    |---|---|---|---|---|
    | 2014 | 4,000 | 3,800 | 28 | 12°C |
    | 2015 | 4,600 | 4,410 | 30 | 14°C |
    | 2016 | 5,500 | 5,280 | 33 | 11°C |
    | 2017 | 6,400 | 5,440 | 33 | 27°C |
    | 2018 | 5,900 | 5,670 | 37 | 15°C |
    | 2019 | 7,200 | 6,900 | 41 | 13°C |

    Wheelchair entrants are counted separately.
  reports:
    - text: |
        The Tidewater Marathon's field grew {{80%||60%|c}} between 2014 and 2019, to 7,200 starters. Participation fell just once, by {{500||900|c}} runners in {{2018||2017|c}}.
    - question: Which year was the toughest?
      text: |
        Probably **2017**, when the temperature hit {{27°C||29°C|c}}, {{16||13|c}} degrees higher than the year before. Only {{85%||75%|c}} of starters finished.
    - text: |
        Women's share of finishers rose by {{13||11|c}} percentage points over the period, reaching 41%. It stalled at 33% in 2016 and {{2017||2018|c}}, then gained {{four||six|c}} points in each of the next two years.
    - text: |
        The number of finishers {{increased||decreased|c}} every year and first passed 5,000 in {{2016||2015|c}}. The largest jump, {{1,230||1,300|c}} runners, came in 2019.
    - question: How many people finished across all six races?
      text: |
        The six races had **{{31,500||33,600|c}}** finishers in total, or {{5,250||5,600|c}} per edition on average.
    - text: |
        In 2017, {{960||860|c}} runners failed to finish. That number dropped to {{230||300|c}} the next year, when race day was a much {{cooler||warmer|c}} 15°C.
- name: jobs-report
  source: {"region": "Calder Province", "note": "Job changes are in thousands", "months": [{"month": "January", "jobs_added": 42, "unemployment_rate": 4.1, "wage_growth_pct": 4.8}, {"month": "February", "jobs_added": 55, "unemployment_rate": 4.0, "wage_growth_pct": 4.6}, {"month": "March", "jobs_added": 38, "unemployment_rate": 4.0, "wage_growth_pct": 4.5}, {"month": "April", "jobs_added": 19, "unemployment_rate": 4.2, "wage_growth_pct": 4.2}, {"month": "May", "jobs_added": -12, "unemployment_rate": 4.5, "wage_growth_pct": 3.9}, {"month": "June", "jobs_added": 26, "unemployment_rate": 4.6, "wage_growth_pct": 3.7}]}
  reports:
    - text: |
        Calder Province added {{26,000||2,600|c}} jobs in June after {{losing||gaining|c}} 12,000 the month before. The unemployment rate nevertheless ticked up to {{4.6%||4.8%|c}}, its {{third||fourth|c}} consecutive increase.
    - question: How did the second quarter compare with the first?
      text: |
        Hiring {{slowed||accelerated|c}} sharply. Employers added a net {{33,000||57,000|c}} jobs from April to June, compared with {{135,000||153,000|c}} from January to March.
    - text: |
        Wage growth {{cooled||picked up|c}} every month, moving from 4.8% in January to 3.7% in June. It first dipped below 4% in {{May||April|c}}.
    - text: |
        Job creation peaked at 55,000 in {{February||January|c}} and weakened for the next {{three||four|c}} months. April's gain was just {{half||a third|c}} of March's.
    - question: What was the average monthly job gain?
      text: |
        The province gained an average of **{{28,000||32,000|c}}** jobs a month, for a six-month total of {{168,000||192,000|c}}.
    - text: |
        Unemployment held at {{4.0%||4.1%|c}} in February and March before rising {{0.6||0.9|c}} percentage points by June. The biggest monthly move was in {{May||April|c}}, when it reached 4.5%.
