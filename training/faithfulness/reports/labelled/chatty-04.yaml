- name: coastal-weather
  source: |
    | Month | Avg high (°C) | Avg low (°C) | Rain (mm) | Sunshine (hours) |
    |---|---|---|---|---|
    | April | 15 | 7 | 72 | 160 |
    | May | 19 | 10 | 55 | 205 |
    | June | 23 | 14 | 38 | 250 |
    | July | 27 | 17 | 20 | 295 |
    | August | 28 | 18 | 26 | 270 |
    | September | 24 | 15 | 64 | 200 |
    | October | 18 | 11 | 100 | 130 |
  reports:
    - text: |
        {{October||April|c}} is the wettest month.
    - question: When is the best time to visit?
      text: |
        If you're after sunshine, **July** is hard to beat. It's the sunniest month ({{295||270|c}} hours) and also the driest ({{20 mm||26 mm|c}}). Prefer something milder? June's highs average a pleasant {{23°C||23°F|c}}{{||, and hotels are cheaper then|u}}.
    - text: |
        ### Climate at a glance
        - 🌡️ **Temperature:** Highs peak at 28°C in {{August||July|c}}.
        - 🌧️ **Rain:** A total of {{375 mm||345 mm|c}} falls from April to October.
        - ☀️ **Sun:** {{Five||Six|c}} of the seven months get at least 200 hours.
    - text: |
        Autumn arrives quickly here. Average highs drop by {{10||13|c}} degrees between August and October, while rainfall nearly {{quadruples||doubles|c}}{{|| as Atlantic storms roll in|u}}. You'll want to pack an umbrella!
    - question: May or September?
      text: |
        They're fairly close, so here's a side-by-side view:

        | | May | September |
        |---|---|---|
        | Average high | 19°C | {{24°C||28°C|c}} |
        | Rain | {{55 mm||38 mm|c}} | 64 mm |

        September is {{warmer||cooler|c}}, while May is a little drier and sunnier.
    - text: |
        Spring warms up steadily, with highs of 15°C, 19°C and 23°C in April, May and June, respectively. Rainfall {{decreases||increases|c}} over the same stretch. Nights are coldest in {{April||October|c}} (7°C), so bring a jacket.
- name: charity-income
  source: {"title": "Lanternway Trust income, 2024", "columns": ["Source", "Target (£)", "Raised (£)"], "rows": [["Individual gifts", 120000, 138000], ["Grants", 100000, 90000], ["Events", 40000, 52000], ["Corporate partners", 50000, 35000], ["Charity shop", 30000, 35000], ["Total", 340000, 350000]]}
  reports:
    - text: |
        Good news: Lanternway Trust {{beat||missed|c}} its 2024 target! It raised £350,000, which is {{£10,000||£20,000|c}} more than planned. Individual gifts did the heavy lifting ({{£138,000||£120,000|c}}){{||, boosted by one large legacy|u}}.
    - text: |
        Grants came in {{below||above|c}} target.
    - text: |
        Here's a summary of the year:

        **What went well**
        - Events finished {{30%||23%|c}} above target.
        - The charity shop brought in {{£5,000||£8,000|c}} more than expected.

        **What fell short**
        - Corporate partners reached only {{70%||85%|c}} of their goal{{|| after a sponsor withdrew|u}}.
    - question: Where does most of the money come from?
      text: |
        The two biggest sources are individual gifts and {{grants||events|c}}. They account for about {{39% and 26%||45% and 20%|c}} of income, respectively. Together, that's nearly {{two-thirds||three-quarters|c}} of everything raised.
    - text: |
        It was a mixed but ultimately successful year. {{Three||Four|c}} of the five income sources exceeded their targets. Curiously, corporate partners and the shop raised exactly the same amount ({{£35,000||£30,000|c}} each).
    - question: How big were the shortfalls?
      text: |
        They add up to **{{£25,000||£35,000|c}}**. Corporate partners had the {{larger||smaller|c}} gap (£15,000), followed by grants (£10,000). Fortunately, the other sources more than covered the difference.
- name: podcast-seasons
  source: [{"season": "Season 1", "episodes": 10, "downloads": 40000, "avg_length_min": 52}, {"season": "Season 2", "episodes": 12, "downloads": 78000, "avg_length_min": 45}, {"season": "Season 3", "episodes": 8, "downloads": 72000, "avg_length_min": 38}]
  reports:
    - text: |
        Episodes got {{shorter||longer|c}} each season.
    - question: Is my podcast growing?
      text: |
        Yes, and more than the totals suggest! Downloads dipped by {{6,000||8,000|c}} in Season 3, but you also released {{four||two|c}} fewer episodes. Per episode, you went from 4,000 to 6,500 to **{{9,000||7,200|c}}** downloads. That's a really healthy trend.
    - text: |
        Here's a snapshot of the show so far:

        - **Episodes:** {{30||32|c}} across three seasons
        - **Downloads:** {{190,000||180,000|c}} in total{{||, mostly on Spotify|u}}
        - **Biggest season:** {{Season 2||Season 3|c}} (78,000 downloads)
    - text: |
        Season 2 was the breakout. Downloads almost {{doubled||tripled|c}} ({{+95%||+49%|c}}){{|| after a celebrity guest appeared|u}}. It also had the most episodes, at 12.
    - text: |
        The format has tightened up over time. Seasons 1 and 3 averaged {{52 and 38||52 and 45|c}} minutes per episode, respectively. Each new season has trimmed {{seven||nine|c}} minutes.
    - text: |
        Season 3 had {{eight||ten|c}} episodes.
- name: factory-lines
  source: |
    Weekly production note, Velmor Plastics

    The figures cover week 32. The plant aims for a defect rate below 2%.

    | Line | Shift | Units | Defects | Downtime (h) |
    |---|---|---|---|---|
    | Alder | Day | 12,000 | 120 | 2.0 |
    | Birch | Day | 10,000 | 150 | 3.5 |
    | Cedar | Night | 8,000 | 240 | 9.0 |
    | Damson | Night | 9,000 | 162 | 4.5 |
    | Elm | Day | 11,000 | 88 | 1.0 |
  reports:
    - text: |
        {{Cedar||Damson|c}} had the most downtime.
    - text: |
        # Week 32 summary

        Velmor Plastics produced **{{50,000||52,000|c}} units** with 760 defects. That's a defect rate of about {{1.5%||2.5%|c}}, comfortably within the plant's goal. Downtime totalled {{20||18|c}} hours. Overall, a solid week.
    - question: Are any lines a concern?
      text: |
        Just one: **Cedar**. Here's why:

        1. **Quality:** Its defect rate is {{3%||4%|c}}, the only one above the 2% goal.
        2. **Downtime:** It lost nine hours{{|| to a jammed mould|u}}, {{twice||three times|c}} as much as Damson.
        3. **Output:** It made the fewest units ({{8,000||9,000|c}}).
    - question: How do the shifts compare?
      text: |
        The day shift comes out ahead. Its {{three||four|c}} lines made 33,000 units, versus {{17,000||19,000|c}} for the night shift. Despite the lower output, the night lines logged {{more||fewer|c}} defects (402 vs. 358).
    - text: |
        Alder and Elm were the standouts. The former had the highest output ({{12,000||11,000|c}} units), while the latter had the fewest defects ({{88||120|c}}). Elm was also down for just one hour{{||, its best result this year|u}}.
    - text: |
        Birch had a middle-of-the-road week. It ranked {{third||second|c}} for output and recorded {{150||162|c}} defects. There's nothing here to worry about.
