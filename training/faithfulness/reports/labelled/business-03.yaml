- name: ad-channels
  source: [{"channel": "Paid search", "spend": "$30,000", "clicks": 25000, "leads": 750, "revenue": "$120,000"}, {"channel": "Social", "spend": "$18,000", "clicks": 36000, "leads": 360, "revenue": "$45,000"}, {"channel": "Email", "spend": "$4,000", "clicks": 10000, "leads": 500, "revenue": "$48,000"}, {"channel": "Display", "spend": "$15,000", "clicks": 20000, "leads": 150, "revenue": "$12,000"}, {"channel": "Podcasts", "spend": "$13,000", "clicks": 4000, "leads": 200, "revenue": "$39,000"}]
  reports:
    - text: |
        Paid search brought in the most revenue, at {{$120,000||$140,000|c}}, and took {{37.5%||45%|c}} of the spend. Email was the most efficient channel, returning {{$12||$15|c}} for every dollar invested.
    - question: Did any channel lose money?
      text: |
        Yes, {{Display||Social|c}} was the only channel that earned less than it cost. It generated $12,000 on $15,000 of spend, a shortfall of {{$3,000||$5,000|c}}, and it produced the fewest {{leads||clicks|c}}.
    - text: |
        Across all five channels, {{$80,000||$90,000|c}} of spend yielded {{1,960||1,860|c}} leads and $264,000 in revenue. The overall return on ad spend was {{3.3x||4.3x|c}}.
    - question: What is the cost per lead by channel?
      text: |
        From cheapest to most expensive:

        1. **Email:** {{$8||$12|c}}
        2. **Paid search:** $40
        3. **Social:** {{$50||$45|c}}
        4. **Podcasts:** $65
        5. **Display:** {{$100||$120|c}}
    - text: |
        Social attracted the most {{clicks||leads|c}}, but only {{1%||3%|c}} of its visitors became leads. Email delivered {{140||240|c}} more leads than Social on {{less than a quarter||less than a fifth|c}} of the budget.
    - text: |
        Podcasts drew just {{4,000||10,000|c}} clicks{{||, mostly from younger listeners|u}}. Nevertheless, the channel earned {{three||four|c}} times its cost and {{beat||trailed|c}} Display on revenue by $27,000.
- name: headcount-by-team
  source: |
    Team,Headcount Jan 1,Hires,Leavers,Headcount Dec 31,Average salary (USD)
    Engineering,120,36,12,144,128000
    Customer Care,80,22,28,74,52000
    Sales,60,21,15,66,89000
    Product,25,7,2,30,134000
    Finance,20,2,2,20,96000
    Facilities,15,2,1,16,
  reports:
    - text: |
        Total headcount rose from 320 to {{350||360|c}} over the year, an increase of about {{9%||13%|c}}. The company hired {{90||80|c}} people and lost 60.
    - question: Which team has a retention problem?
      text: |
        Customer Care stands out, with {{28||22|c}} leavers, equal to {{35%||45%|c}} of its starting headcount. It was {{the only team||one of two teams|c}} to shrink, ending the year with 74 staff.
    - text: |
        Engineering added a net {{24||36|c}} employees and remains the largest team at 144. Both Engineering and {{Product||Sales|c}} grew by 20%, while Finance {{was unchanged||shrank slightly|c}}.
    - question: Who is paid the most?
      text: |
        The {{Product||Engineering|c}} team has the highest reported average salary, at $134,000. That is {{$82,000||$72,000|c}} more than in Customer Care. No salary figure is given for {{Facilities||Finance|c}}.
    - text: |
        Engineering accounted for {{40%||over half|c}} of all hires, taking on three people for every one who left. Sales recruited {{21||25|c}} and saw 15 departures, finishing {{10%||15%|c}} larger than it started.
    - text: |
        {{Two||Three|c}} teams report average pay above $100,000. Finance staff earn {{$96,000||$69,000|c}} on average, $7,000 {{more||less|c}} than their colleagues in Sales.
- name: carrier-performance
  source: |
    | Carrier | Mode | Shipments | On-time rate | Avg. transit (days) | Cost per shipment |
    |---|---|---|---|---|---|
    | Redwing Express | Air | 1,200 | 97.5% | 1.5 | $42.00 |
    | Tolland Freight | Road | 4,800 | 91.0% | 3.8 | $14.00 |
    | Northspur | Rail | 1,500 | 86.5% | 6.0 | $9.50 |
    | Haulwell | Road | 2,000 | 93.2% | 3.1 | $16.80 |
    | Skyhatch | Air | 500 | 95.0% | 2.0 | $36.00 |
  reports:
    - text: |
        Redwing Express is the fastest and most reliable carrier, delivering {{97.5%||95.0%|c}} of shipments on time in an average of 1.5 {{days||hours|c}}. It is also the {{most expensive||cheapest|c}}, at $42 per shipment.
    - text: |
        Tolland Freight handled {{48%||58%|c}} of the 10,000 shipments, {{more than double||more than triple|c}} the volume of second-placed Haulwell. The two air carriers together moved only {{1,700||2,700|c}}.
    - question: Which road carrier should we prefer?
      text: |
        Haulwell's on-time rate is {{2.2||3.2|c}} percentage points higher than Tolland Freight's, and it delivers 0.7 days {{sooner||later|c}} on average. However, it charges {{20%||28%|c}} more per shipment.
    - text: |
        Northspur, the only {{rail||sea|c}} option, is the cheapest at {{$9.50||$8.50|c}} a shipment. Its deliveries take {{four||six|c}} times as long as those of Redwing Express, and {{13.5%||16.5%|c}} of them miss their deadline.
    - question: How many carriers are above 90% on time?
      text: |
        {{Four||Three|c}} of the five carriers exceed 90%. The exception is {{Northspur||Tolland Freight|c}}, which trails the leader by {{11||9|c}} points.
    - text: |
        Skyhatch is {{$6||$8|c}} cheaper per shipment than Redwing Express but half a day {{slower||faster|c}}. Its 500 shipments cost {{$18,000||$21,000|c}} in total.
- name: store-sales-two-years
  source: {"retailer": "Fenwick Outdoor Supply", "unit": "thousands of Canadian dollars", "results": [{"store": "Halifax", "year": 2022, "sales": 800, "operating_profit": 64}, {"store": "Halifax", "year": 2023, "sales": 920, "operating_profit": 92}, {"store": "Calgary", "year": 2022, "sales": 1500, "operating_profit": 180}, {"store": "Calgary", "year": 2023, "sales": 1410, "operating_profit": 135}, {"store": "Ottawa", "year": 2022, "sales": 1100, "operating_profit": 99}, {"store": "Ottawa", "year": 2023, "sales": 1210, "operating_profit": 145}, {"store": "Victoria", "year": 2022, "sales": 600, "operating_profit": -15}, {"store": "Victoria", "year": 2023, "sales": 780, "operating_profit": 28}]}
  reports:
    - text: |
        Fenwick Outdoor Supply's sales rose {{8%||12%|c}} in 2023 to {{C$4.32 million||C$4.52 million|c}}. Every store grew except {{Calgary||Ottawa|c}}, where sales slipped 6%.
    - question: Which store grew fastest?
      text: |
        **Victoria** grew fastest, with sales up {{30%||23%|c}} to C$780,000. Its growth rate was {{double||triple|c}} that of Halifax, although it remained the {{smallest||second-smallest|c}} store by sales.
    - text: |
        Calgary was still the top seller in 2023, at {{C$1.41 million||C$1.5 million|c}}, but its operating profit fell by {{25%||33%|c}}. {{Ottawa||Halifax|c}} replaced it as the most profitable store.
    - text: |
        Victoria swung from a {{C$15,000||C$28,000|c}} operating loss to a profit in 2023{{|| under a new store manager|u}}. Combined operating profit for the four stores {{climbed||dropped|c}} to C$400,000, a change of {{C$72,000||C$57,000|c}}.
    - question: What happened to margins in Halifax?
      text: |
        Halifax's operating margin {{widened||narrowed|c}} from 8% in 2022 to {{10%||12%|c}} in 2023. The store earned C$92,000 on sales of {{C$920,000||C$800,000|c}} in the latter year.
    - text: |
        In 2022, Calgary outsold Ottawa by {{C$400,000||C$300,000|c}}. A year later, that lead had {{halved||doubled|c}}, as Ottawa's sales increased {{10%||14%|c}}.
