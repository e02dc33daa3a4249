- name: neighbourhood-rents
  source: {"title": "Median monthly rent for a two-bedroom apartment (USD)", "columns": ["Neighborhood", "2021", "2022", "2023", "2024"], "rows": [["Foundry Row", 1500, 1680, 1850, 2100], ["Larkspur", 2000, 2150, 2250, 2200], ["Eastgate", 1200, 1250, 1320, 1380], ["Old Quay", 2400, 2500, 2640, 2760], ["Pinehurst Park", 1600, 1580, 1560, 1520]]}
  reports:
    - text: |
        Rents rose between 2021 and 2024 in {{four||three|c}} of the five neighborhoods. Foundry Row saw the steepest increase, up {{40%||29%|c}} to $2,100, while Pinehurst Park got {{5%||8%|c}} cheaper.
    - question: Where is it cheapest to rent?
      text: |
        **{{Eastgate||Pinehurst Park|c}}** is the cheapest, with a 2024 median of $1,380 a month. That is exactly {{half||a third of|c}} what renters pay in Old Quay.
    - text: |
        Larkspur's rent peaked at $2,250 in {{2023||2022|c}} and eased by {{$50||$100|c}} the next year. Its premium over Foundry Row has {{narrowed||widened|c}} from $500 in 2021 to just $100.
    - text: |
        Old Quay was the {{most||least|c}} expensive area in all four years{{|| thanks to its new metro station|u}}. A two-bedroom there cost {{$2,760||$2,640|c}} in 2024, {{$360||$260|c}} more than in 2021.
    - question: What would a year in Pinehurst Park cost at 2024 rents?
      text: |
        At {{$1,520||$1,560|c}} a month, a year in Pinehurst Park would cost {{$18,240||$19,240|c}}. Rents there have {{fallen||risen|c}} for three years in a row.
    - text: |
        Foundry Row overtook Pinehurst Park in {{2022||2023|c}}, when its median rent reached $1,680. By 2024, it was one of {{three||four|c}} neighborhoods above $2,000 a month.
- name: gallery-collections
  source: |
    Department,Objects held,On display,Acquired in 2024,Curators
    Paintings,2000,500,24,6
    Sculpture,800,320,6,2
    Photography,9000,180,150,3
    Ceramics,5200,780,40,4
    Textiles,3000,120,0,1
    Total,20000,1900,220,16
  reports:
    - text: |
        The museum holds {{20,000||22,000|c}} objects, of which only {{9.5%||19%|c}} are on display. Photography is the largest department, making up {{45%||55%|c}} of the collection.
    - question: Which department shows the most of its collection?
      text: |
        Sculpture shows the largest share, with {{40%||32%|c}} of its 800 pieces on view, followed by Paintings at {{a quarter||a third|c}}. In absolute terms, {{Ceramics||Paintings|c}} leads with 780 objects.
    - text: |
        Of the {{220||240|c}} works acquired in 2024, {{more than two-thirds||more than three-quarters|c}} were photographs. Ceramics added {{40||24|c}} pieces, while {{Textiles||Sculpture|c}} added none.
    - text: |
        Paintings has the largest team, with {{six||eight|c}} of the 16 curators. By contrast, a single curator looks after all {{3,000||5,200|c}} textiles{{||, most of them medieval|u}}.
    - question: How many ceramics are not on display?
      text: |
        **{{4,420||4,520|c}}** ceramics are not on display, which is {{85%||75%|c}} of the department's holdings.
    - text: |
        Photography holds {{three||four|c}} times as many objects as Textiles but exhibits only {{60||80|c}} more. Despite being the {{smallest||second-smallest|c}} department, Sculpture has more works on view than those two combined.
- name: sprint-history
  source: {"sprint": ["Sprint 1", "Sprint 2", "Sprint 3", "Sprint 4", "Sprint 5", "Sprint 6"], "points_planned": [40, 42, 45, 40, 48, 50], "points_completed": [30, 36, 27, 40, 47, 54], "bugs_reported": [12, 10, 18, 9, 7, 4], "team_size": [5, 5, 4, 5, 6, 6]}
  reports:
    - text: |
        The team's velocity grew from 30 points in Sprint 1 to {{54||50|c}} in Sprint 6, an increase of {{80%||44%|c}}. Reported bugs fell by {{two-thirds||half|c}} over the same period.
    - question: Which sprint went worst?
      text: |
        **Sprint {{3||1|c}}** went worst, with only 27 of 45 planned points delivered, a completion rate of {{60%||70%|c}}. The team was down to {{four||three|c}} people, and bugs peaked at {{18||16|c}}.
    - text: |
        Across six sprints, the team completed {{234||243|c}} of {{265||285|c}} planned points. It met or exceeded its commitment {{twice||three times|c}}, and missed by a single point in Sprint {{5||2|c}}.
    - question: What is our average velocity?
      text: |
        Average velocity is **{{39||44|c}} points** per sprint. The last three sprints averaged {{47||51|c}}, well {{above||below|c}} the 31 of the first three.
    - text: |
        Bug reports {{halved||doubled|c}} in Sprint 4 and kept falling afterwards{{|| as automated testing was introduced|u}}. In all, {{60||56|c}} bugs were logged.
    - text: |
        In the latest sprint, the six-person team beat its plan by {{four||seven|c}} points. That works out to {{nine||eight|c}} completed points per person, compared with {{six||five|c}} in the first sprint.
- name: road-trip-legs
  source: |
    Our five-day drive along the coast starts in Port Averil. Costs are for two people.

    | Day | Destination | Distance (miles) | Driving (hours) | Fuel | Lodging |
    |---|---|---|---|---|---|
    | Monday | Gull Point | 120 | 2.5 | $18 | $140 |
    | Tuesday | Redcliff | 240 | 4 | $36 | $110 |
    | Wednesday | Lake Orrin | 90 | 2 | $14 | $45 |
    | Thursday | Santa Brisa | 310 | 6 | $47 | $185 |
    | Friday | Cape Merrow | 140 | 3.5 | $25 | $120 |
  reports:
    - text: |
        The trip covers {{900||950|c}} miles in five days, with {{18||16|c}} hours behind the wheel. {{Thursday||Tuesday|c}} is the longest day, a 310-mile drive to Santa Brisa.
    - question: How much will it cost each of us?
      text: |
        Lodging comes to {{$600||$560|c}} and fuel to $140, for a total of {{$740||$780|c}}. Split between two people, that is **{{$370||$390|c}}** each.
    - text: |
        Wednesday is the lightest day, with a {{two||three|c}}-hour drive to {{Lake Orrin||Redcliff|c}}. It is also the cheapest night, at $45{{|| for a lakeside campsite|u}}, which is {{$140||$120|c}} less than the next one.
    - text: |
        Tuesday's leg to Redcliff is {{twice||three times|c}} the distance of Monday's and costs {{$36||$47|c}} in fuel. The room there is $30 {{cheaper||pricier|c}} than at Gull Point.
    - question: How much do we drive per day?
      text: |
        You will average {{180||200|c}} miles a day. Only {{two||three|c}} legs are longer than 200 miles, and the final stretch to Cape Merrow takes {{three and a half||two and a half|c}} hours.
    - text: |
        Accommodation averages {{$120||$130|c}} a night and accounts for {{just over 80%||about 70%|c}} of the listed costs. The priciest stop is {{Santa Brisa||Gull Point|c}}, at $185.
