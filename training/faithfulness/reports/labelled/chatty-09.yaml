- name: airline-punctuality
  source: [{"airline": "Skylark Air", "year": 2023, "flights": 12000, "on_time_pct": 78, "complaints": 540}, {"airline": "Skylark Air", "year": 2024, "flights": 13200, "on_time_pct": 84, "complaints": 405}, {"airline": "Boreal Wings", "year": 2023, "flights": 8000, "on_time_pct": 88, "complaints": 160}, {"airline": "Boreal Wings", "year": 2024, "flights": 8400, "on_time_pct": 86, "complaints": 190}, {"airline": "Zephra", "year": 2023, "flights": 5000, "on_time_pct": 72, "complaints": 300}, {"airline": "Zephra", "year": 2024, "flights": 7000, "on_time_pct": 65, "complaints": 600}]
  reports:
    - text: |
        Zephra was the {{least||most|c}} punctual airline in 2024.
    - text: |
        Here's how each airline fared in 2024:

        - **Skylark Air** improved its on-time rate by {{six||eight|c}} points{{|| with a revised timetable|u}}.
        - **Boreal Wings** slipped a little but stayed on top ({{86%||88%|c}}).
        - **Zephra** saw complaints {{double||triple|c}}.
    - question: Which airline is growing fastest?
      text: |
        **Zephra** is, with flights up {{40%||29%|c}} in 2024{{|| as it added six routes|u}}. Skylark Air and Boreal Wings grew by {{10% and 5%||5% and 10%|c}}, respectively. Unfortunately, Zephra's punctuality went the other way.
    - text: |
        Skylark Air is the success story here. It flew {{1,200||2,200|c}} more flights in 2024 while cutting complaints by {{a quarter||a third|c}}. It remains the {{largest||smallest|c}} of the three carriers.
    - question: Did complaints go up overall?
      text: |
        Yes, I'm afraid so. The total rose from 1,000 in 2023 to {{1,195||1,295|c}} in 2024. {{Zephra||Boreal Wings|c}} accounted for about half of the 2024 figure{{||, mostly over lost baggage|u}}.
    - text: |
        ### Verdict
        For reliability, Boreal Wings is the safe choice. It had the best on-time rate and the {{fewest||most|c}} complaints in both years. That said, its lead over Skylark Air has narrowed to just {{two||four|c}} points.
- name: exam-results
  source: |
    Year 10 spring exams, Class 10R

    Each paper is marked out of 100 and the pass mark is 50. One pupil has no science mark.

    | Pupil | Maths | English | Science |
    |---|---|---|---|
    | Anika | 92 | 78 | 88 |
    | Bram | 46 | 64 | 55 |
    | Celeste | 71 | 90 | 76 |
    | Dov | 58 | 48 | – |
    | Esme | 83 | 80 | 91 |
    | Farid | 64 | 72 | 60 |
  reports:
    - text: |
        {{Celeste||Esme|c}} came top in English.
    - text: |
        Well done to Class 10R! Here are the top scorers:

        - **Maths:** Anika ({{92||88|c}}){{||, for the third term running|u}}
        - **English:** Celeste (90)
        - **Science:** {{Esme||Anika|c}} (91)

        It's lovely to see a different name in each subject.
    - question: Who might need extra support?
      text: |
        {{Two||Three|c}} pupils fell below the pass mark. Bram scored 46 in {{maths||science|c}}, and Dov scored 48 in English. Both were close, so a little help could go a long way. Note that Dov has no science mark{{|| due to illness|u}}.
    - question: What were the class averages?
      text: |
        The class averaged {{69 and 72||72 and 69|c}} in maths and English, respectively. Science was the {{strongest||weakest|c}} subject, at 74 among the five pupils with a mark.
    - text: |
        Esme is impressively consistent, scoring at least {{80||85|c}} in every paper. Anika edges ahead on total marks, though ({{258||268|c}} vs. 254). Both should be proud of these results.
    - text: |
        **Farid's results:** a pass in {{all three||two of the three|c}} subjects. English was the high point (72), {{12||8|c}} marks above science{{|| and a big improvement on last year|u}}.
- name: home-energy
  source: |
    season,electricity_kwh,gas_kwh,bill_gbp
    Winter,1100,5200,640
    Spring,850,2400,390
    Summer,700,600,240
    Autumn,950,2800,430
  reports:
    - text: |
        The bill was lowest in {{summer||spring|c}}.
    - question: Can you summarise my energy use?
      text: |
        Absolutely! Here's a summary:

        - **Annual cost:** {{£1,700||£1,900|c}}{{||, slightly below the national average|u}}
        - **Electricity:** {{3,600||3,400|c}} kWh
        - **Gas:** 11,000 kWh

        {{Winter||Autumn|c}} is by far your most expensive season.
    - text: |
        Gas use swings dramatically through the year, from 5,200 kWh in winter to {{600||700|c}} kWh in summer. Electricity is much steadier. In fact, summer is the only season when you use {{more||less|c}} electricity than gas{{||, because of the air conditioning|u}}.
    - question: How do spring and autumn compare?
      text: |
        They're quite similar. The bills were {{£390 and £430||£430 and £390|c}}, respectively. You used {{400||600|c}} kWh more gas in autumn, along with a little more electricity.
    - text: |
        **Where to save:** winter accounts for nearly {{half||two-thirds|c}} of your gas use. It also costs {{£400||£300|c}} more than summer.{{|| Your boiler is 15 years old.|u}} That's the season I'd focus on.
    - text: |
        Electricity use {{rose||fell|c}} in autumn.
- name: fund-returns
  source: {"as_of": "31 December 2024", "benchmark_return_pct": 8.0, "funds": [{"fund": "Meridew Growth", "return_pct": 14.2, "fee_pct": 0.9, "assets_usd_m": 820, "risk": "High"}, {"fund": "Oakhelm Balanced", "return_pct": 7.5, "fee_pct": 0.5, "assets_usd_m": 1400, "risk": "Medium"}, {"fund": "Stillwater Bond", "return_pct": 3.1, "fee_pct": 0.3, "assets_usd_m": 610, "risk": "Low"}, {"fund": "Farrago Frontier", "return_pct": -4.6, "fee_pct": 1.2, "assets_usd_m": 170, "risk": "High"}, {"fund": "Plainsail Index", "return_pct": 9.4, "fee_pct": 0.1, "assets_usd_m": 2000, "risk": "Medium"}]}
  reports:
    - text: |
        {{Farrago Frontier||Stillwater Bond|c}} lost money.
    - text: |
        ## Fund performance

        **Winner:** Meridew Growth returned {{14.2%||12.4%|c}}{{|| on the back of technology stocks|u}}.

        **Laggard:** Farrago Frontier {{lost||gained|c}} 4.6%, despite charging the highest fee (1.2%).

        As always, past performance is no guarantee of future results.
    - question: Which funds beat the benchmark?
      text: |
        {{Two||Three|c}} of them did. Meridew Growth and Plainsail Index beat the 8.0% benchmark by 6.2 and {{1.4||2.4|c}} percentage points, respectively. Oakhelm Balanced just {{missed out||cleared it|c}} at 7.5%.
    - text: |
        Plainsail Index has a lot going for it. It's the {{cheapest||most expensive|c}} fund (0.1%) and also the largest, with {{$2 billion||$2 million|c}} in assets. That's {{40%||50%|c}} of the total across all five.
    - question: I'm cautious. What would suit me?
      text: |
        Stillwater Bond is the only fund rated {{low||medium|c}} risk. Its return was a modest {{3.1%||4.1%|c}}, and its fee is 0.3%.{{|| It has never had a losing year.|u}} You may want to talk to an adviser before deciding.
    - text: |
        Risk cut both ways. The two {{high-risk||medium-risk|c}} funds produced the best and the worst returns, {{18.8||9.6|c}} percentage points apart. The others landed somewhere in the middle.
