- name: engagement-survey
  source: |
    ## Staff survey results

    Bellhaven Insurance runs its staff survey every October. Engagement is scored from 0 to 100. The Porto office opened in 2023.

    | Office | Staff (2024) | Responses (2024) | Engagement 2022 | Engagement 2023 | Engagement 2024 |
    |---|---|---|---|---|---|
    | Dublin | 400 | 340 | 71 | 74 | 78 |
    | Glasgow | 250 | 175 | 76 | 72 | 65 |
    | Utrecht | 150 | 138 | 80 | 83 | 82 |
    | Porto | 80 | 72 | n/a | 68 | 79 |
    | Malmö | 120 | 75 | 69 | 70 | 70 |
  reports:
    - text: |
        {{Utrecht||Dublin|c}} had the most engaged staff in all three years, scoring 82 in 2024. Glasgow ranked last in the latest survey at {{65||72|c}}, some {{17||13|c}} points behind the leader.
    - question: What was the response rate?
      text: |
        Overall, {{800||850|c}} of Bellhaven's 1,000 employees responded in 2024. Participation was highest in Utrecht, at {{92%||96%|c}}, and lowest in {{Malmö||Glasgow|c}}.
    - text: |
        Porto, which opened in {{2023||2021|c}}, made the biggest gain in 2024, rising {{11||14|c}} points to 79. That put it just {{ahead of||behind|c}} Dublin.
    - text: |
        Engagement in Glasgow has {{fallen||risen|c}} for two years running{{|| following a restructuring|u}}. The office went from {{second||first|c}} place in 2022 to last in 2024, losing {{11||7|c}} points along the way.
    - question: Which offices improved between 2023 and 2024?
      text: |
        {{Two||Three|c}} offices improved: Porto and Dublin, with the latter gaining {{four||seven|c}} points. Malmö held steady at {{70||69|c}}, and Utrecht slipped by one point.
    - text: |
        Dublin is the largest office, employing {{40%||half|c}} of the workforce and {{five||four|c}} times as many people as Porto. Its 2024 score of 78 was {{above||below|c}} the five-office average of 74.8.
- name: freight-lanes
  source: |
    origin,destination,distance_km,loads,rate_per_load_aud,late_loads
    Sydney,Melbourne,880,220,2200,11
    Sydney,Brisbane,920,160,2400,16
    Melbourne,Adelaide,730,120,1800,3
    Adelaide,Perth,2700,40,7200,10
    Brisbane,Cairns,1700,60,5100,8
  reports:
    - text: |
        Sydney to Melbourne is the busiest lane, carrying {{220||240|c}} of the 600 loads at {{A$2,200||€2,200|c}} each. Only {{5%||11%|c}} of its loads arrived late.
    - question: Which route is the least reliable?
      text: |
        Adelaide to Perth is the least reliable, with one in {{four||three|c}} loads running late. Sydney to Brisbane had more late loads in absolute terms ({{16||18|c}}), but they made up just {{10%||16%|c}} of its volume.
    - text: |
        Rates range from {{A$1,800||A$1,600|c}} a load between Melbourne and Adelaide to A$7,200 on the Perth run. The latter costs {{four||five|c}} times as much and covers {{2,700 km||2,700 miles|c}}.
    - text: |
        Across the network, {{48||58|c}} loads were late, giving an on-time rate of {{92%||95%|c}}. The shortest lane was also the {{most||least|c}} punctual, with just three delays.
    - question: What is the most expensive lane per kilometre?
      text: |
        **{{Brisbane to Cairns||Adelaide to Perth|c}}** is the most expensive, at A$3.00 per kilometre. By comparison, Sydney to Melbourne costs {{A$2.50||A$2.80|c}} per kilometre.
    - text: |
        The two lanes out of Sydney account for {{380||340|c}} loads, {{nearly two-thirds||nearly three-quarters|c}} of the total. The Brisbane trip is {{40||60|c}} km longer than the Melbourne one and costs A$200 {{more||less|c}} per load.
- name: app-store-revenue
  source: [{"market": "Japan", "quarter": "Q1", "downloads_k": 120, "revenue_usd_k": 540}, {"market": "Japan", "quarter": "Q2", "downloads_k": 110, "revenue_usd_k": 594}, {"market": "Japan", "quarter": "Q3", "downloads_k": 100, "revenue_usd_k": 620}, {"market": "Brazil", "quarter": "Q1", "downloads_k": 300, "revenue_usd_k": 150}, {"market": "Brazil", "quarter": "Q2", "downloads_k": 420, "revenue_usd_k": 195}, {"market": "Brazil", "quarter": "Q3", "downloads_k": 600, "revenue_usd_k": 270}, {"market": "Canada", "quarter": "Q1", "downloads_k": 80, "revenue_usd_k": 260}, {"market": "Canada", "quarter": "Q2", "downloads_k": 95, "revenue_usd_k": 285}, {"market": "Canada", "quarter": "Q3", "downloads_k": 90, "revenue_usd_k": 250}]
  reports:
    - text: |
        Downloads in Brazil {{doubled||tripled|c}} between Q1 and Q3, reaching {{600,000||6 million|c}}. Revenue there grew {{80%||120%|c}}, enough to overtake Canada in the third quarter.
    - question: Which market earns the most?
      text: |
        **Japan** earned the most in every quarter, for a total of about {{$1.75 million||$1.95 million|c}}. Its revenue kept {{rising||falling|c}} even as downloads dropped by {{10,000||20,000|c}} each quarter.
    - text: |
        Canada peaked in {{Q2||Q3|c}}, with 95,000 downloads and {{$285,000||$260,000|c}} in revenue. Its revenue fell by roughly {{12%||18%|c}} the next quarter.
    - text: |
        Q3 highlights:

        - Total revenue reached {{$1.14 million||$1.41 million|c}}, up 20% on Q1.
        - Japan supplied {{just over half||about two-thirds|c}} of that revenue.
        - Brazil recorded {{six||five|c}} times as many downloads as Japan.
    - question: How much revenue did each download bring in Q1?
      text: |
        In Q1, Japan generated {{$4.50||$5.40|c}} per download, ahead of Canada at {{$3.25||$2.75|c}}. Brazil lagged far behind at just {{50 cents||80 cents|c}}.
    - text: |
        The app was downloaded {{more than 1.9 million||more than 2 million|c}} times over the three quarters. Brazil contributed {{1.32 million||1.23 million|c}} of those downloads, while {{Canada||Japan|c}} never reached 100,000 in a quarter.
- name: conference-expenses
  source: {"event": "Partner Summit 2025", "attendees": 400, "currency": "EUR", "expenses": [{"item": "Venue", "planned": 30000, "spent": 30000, "paid": "yes"}, {"item": "Catering", "planned": 20000, "spent": 26000, "paid": "yes"}, {"item": "Speakers", "planned": 15000, "spent": 12000, "paid": "no"}, {"item": "Audiovisual", "planned": 10000, "spent": 11500, "paid": "no"}, {"item": "Travel", "planned": 12000, "spent": 9000, "paid": "yes"}, {"item": "Printing", "planned": 3000, "spent": 1500, "paid": "yes"}, {"item": "Security", "planned": 5000, "spent": 6000, "paid": "no"}, {"item": "Total", "planned": 95000, "spent": 96000, "paid": null}]}
  reports:
    - text: |
        Partner Summit 2025 cost {{€96,000||€95,000|c}}, about 1% {{over||under|c}} plan. With 400 attendees, that works out to {{€240||€260|c}} per person.
    - question: What is still unpaid?
      text: |
        Three items worth a combined **{{€29,500||€27,500|c}}** remain unpaid: speakers, audiovisual and {{security||travel|c}}. The speakers' bill is the largest of them, at {{€12,000||€15,000|c}}.
    - text: |
        The venue was the largest expense, making up {{nearly a third||nearly half|c}} of spending, and it came in {{exactly on||slightly over|c}} budget. Catering followed at €26,000, {{30%||23%|c}} more than planned.
    - text: |
        Speakers and travel each came in {{€3,000||€4,000|c}} under budget. Printing cost only {{half||a third|c}} of its allocation{{|| because the programme went digital|u}}. Together, these savings amounted to {{€7,500||€6,500|c}}.
    - question: How many items went over budget?
      text: |
        {{Three||Four|c}} of the seven items went over budget. Catering overran by €6,000, audiovisual by {{€1,500||€2,500|c}}, and security by {{€1,000||$1,000|c}}.
    - text: |
        The organizers spent {{€65||€50|c}} per attendee on catering. Audiovisual services ended up costing {{more||less|c}} than travel, despite having a smaller budget. So far, {{€66,500||€69,500|c}} of the bills have been settled.
