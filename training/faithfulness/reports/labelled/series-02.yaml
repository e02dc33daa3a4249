- name: notely-usage
  source: {"week": ["Week 1", "Week 2", "Week 3", "Week 4", "Week 5", "Week 6", "Week 7"], "active_users": [12000, 13500, 15800, 15100, 18400, 21600, 24000], "new_signups": [2100, 2400, 3300, 1800, 4200, 4600, 3900], "avg_session_min": [6.2, 6.5, 6.9, 5.4, 7.1, 7.4, 7.8], "crashes": [85, 70, 92, 310, 64, 48, 31]}
  reports:
    - text: |
        Active users {{doubled||tripled|c}} over seven weeks, from 12,000 to 24,000. The only decline came in Week {{4||3|c}}, when the app lost {{700||1,700|c}} users.
    - question: What went wrong in Week 4?
      text: |
        Crashes spiked to {{310||410|c}}, more than {{three||four|c}} times the previous week's count{{||, after a faulty Android update|u}}. Sign-ups {{fell||rose|c}} to 1,800, and the average session shrank by {{1.5||2.5|c}} minutes.
    - text: |
        Sign-ups peaked at 4,600 in Week {{6||5|c}} and eased to {{3,900||3,300|c}} the week after. In all, {{22,300||23,200|c}} people signed up during the period.
    - text: |
        Stability {{improved||worsened|c}} in each of the last three weeks. Crashes dropped {{90%||80%|c}} from their Week 4 high to just {{31||48|c}} in Week 7.
    - question: Which week had the biggest gain in active users?
      text: |
        **Week {{5||6|c}}** had the largest gain, adding 3,300 active users. The following week was close behind, with an increase of {{3,200||2,400|c}}.
    - text: |
        Sessions lasted an average of 7.8 {{minutes||hours|c}} in the latest week, about {{26%||36%|c}} longer than in Week 1. Session length has been above seven minutes since Week {{5||3|c}}.
- name: marrow-valley-harvest
  source: {"title": "Marrow Valley harvest (thousand tonnes)", "columns": ["Crop", "2019", "2020", "2021", "2022", "2023"], "rows": [["Wheat", 320, 345, 260, 335, 360], ["Barley", 180, 172, 140, 131, 117], ["Maize", 100, 125, 135, 170, 210], ["Oats", 50, 58, 45, 54, 53], ["Total", 650, 700, 580, 690, 740]]}
  reports:
    - text: |
        Marrow Valley's total harvest grew from 650,000 tonnes in 2019 to {{740,000||74,000|c}} tonnes in 2023, an increase of about {{14%||19%|c}}. The weakest year was {{2021||2022|c}}, when output fell to 580,000 tonnes.
    - text: |
        {{Maize||Wheat|c}} was the only crop to increase every year, more than {{doubling||tripling|c}} over the period. Barley moved the other way, losing {{35%||45%|c}} of its 2019 volume by 2023.
    - question: When did maize overtake barley?
      text: |
        Maize overtook barley in **{{2022||2021|c}}**, at 170 thousand tonnes to 131 thousand. A year later, the gap had {{widened||narrowed|c}} to {{93||83|c}} thousand tonnes.
    - text: |
        Wheat production dropped by {{85,000||60,000|c}} tonnes in 2021 but bounced back to {{335,000||360,000|c}} tonnes the next year. It remained the largest crop throughout and made up {{just under||well over|c}} half of the 2023 harvest.
    - question: What was the average oat harvest?
      text: |
        Oats averaged {{52||56|c}} thousand tonnes a year over the five years. The crop peaked at 58 thousand tonnes in {{2020||2022|c}} and {{hit its low||rose further|c}} the following year.
    - text: |
        Changes from 2022 to 2023:

        - **Wheat:** up {{25,000||35,000|c}} tonnes
        - **Barley:** {{down||up|c}} 14,000 tonnes
        - **Maize:** up roughly {{24%||40%|c}}
        - **Oats:** {{down||up|c}} slightly, to 53,000 tonnes
- name: isla-serel-tourism
  source: |
    # Isla Serel tourism bulletin

    The figures below cover international visitors arriving by air and sea.

    | Year | Arrivals (millions) | Receipts (€ bn) | Average stay (nights) | Hotel occupancy |
    |---|---|---|---|---|
    | 2017 | 3.2 | 2.4 | 6.8 | 71% |
    | 2018 | 3.6 | 2.7 | 6.6 | 74% |
    | 2019 | 4.0 | 3.0 | 6.4 | 78% |
    | 2020 | 1.0 | 0.8 | 8.1 | 26% |
    | 2021 | 1.8 | 1.5 | 7.7 | 41% |
    | 2022 | 3.4 | 3.1 | 7.0 | 68% |
    | 2023 | 4.2 | 4.2 | 6.7 | 76% |

    Receipts are given in current prices.
  reports:
    - text: |
        Arrivals on Isla Serel reached 4.0 million in 2019 and then plunged {{75%||60%|c}} the next year. {{Three||Four|c}} consecutive years of growth followed, lifting the figure to a high of {{4.2||4.6|c}} million in 2023.
    - question: Has tourism recovered to its 2019 level?
      text: |
        Mostly, yes. In 2023, arrivals were {{5%||12%|c}} above their 2019 level and receipts were {{40%||29%|c}} higher. Hotel occupancy, however, was still {{two||six|c}} percentage points short.
    - text: |
        Tourism receipts bottomed out at {{€800 million||€80 million|c}} in 2020. They nearly doubled in 2021, {{more than doubled||more than tripled|c}} in 2022, and reached {{€4.2 billion||$4.2 billion|c}} in 2023.
    - text: |
        Visitors stayed longest in {{2020||2021|c}}, at an average of 8.1 nights. Stays have become {{shorter||longer|c}} each year since, reaching {{6.7||6.4|c}} nights in the most recent year.
    - question: How many visitors came between 2017 and 2019?
      text: |
        The island welcomed {{10.8||11.8|c}} million visitors over those three years, with arrivals growing by {{400,000||600,000|c}} a year. Together they generated {{€8.1 billion||€7.1 billion|c}} in receipts.
    - text: |
        Hotel occupancy collapsed from 78% to {{26%||41%|c}} in 2020, a fall of {{52||42|c}} points. It did not climb back above 70% until {{2023||2022|c}}.
- name: harwick-burglaries
  source: [{"district": "Northgate", "year": 2021, "burglaries": 480, "car_thefts": 150}, {"district": "Northgate", "year": 2022, "burglaries": 420, "car_thefts": 185}, {"district": "Northgate", "year": 2023, "burglaries": 360, "car_thefts": 240}, {"district": "Riverside", "year": 2021, "burglaries": 300, "car_thefts": 210}, {"district": "Riverside", "year": 2022, "burglaries": 345, "car_thefts": 195}, {"district": "Riverside", "year": 2023, "burglaries": 390, "car_thefts": 168}, {"district": "Old Mill", "year": 2021, "burglaries": 220, "car_thefts": 90}, {"district": "Old Mill", "year": 2022, "burglaries": 265, "car_thefts": 104}, {"district": "Old Mill", "year": 2023, "burglaries": 200, "car_thefts": 112}]
  reports:
    - text: |
        Burglaries in Northgate fell {{25%||33%|c}} between 2021 and 2023, while Riverside saw a 30% {{increase||decrease|c}}. As a result, {{Riverside||Northgate|c}} had the most break-ins in 2023.
    - question: How did total burglaries change?
      text: |
        Across the three districts, burglaries edged up from 1,000 in 2021 to {{1,030||1,130|c}} in 2022. They then {{dropped||climbed|c}} to 950, ending {{5%||8%|c}} below the 2021 total.
    - text: |
        Car thefts rose in {{two of the three||all three|c}} districts over the period. Northgate had the sharpest increase, from 150 to {{240||210|c}}, whereas thefts in {{Riverside||Old Mill|c}} declined two years running.
    - text: |
        Old Mill recorded the {{fewest||most|c}} burglaries in every year. Its count peaked at 265 in {{2022||2021|c}} and fell by {{65||45|c}} the following year.
    - question: How many cars were stolen in Northgate over the three years?
      text: |
        A total of **{{575||537|c}}** cars were stolen in Northgate from 2021 to 2023. That is slightly {{more||fewer|c}} than the 573 stolen in Riverside.
    - text: |
        Riverside averaged {{345||365|c}} burglaries a year, with the number growing by {{45||55|c}} annually. Its car thefts, by contrast, were down {{a fifth||a third|c}} over the two years, to 168.
