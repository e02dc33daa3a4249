- name: warehouse-capacity
  source: {"company": "Norrow Logistics", "month": "May 2024", "warehouses": [{"site": "Reno", "capacity_pallets": 10000, "pallets_stored": 9000, "staff": 60, "automated": true}, {"site": "Tulsa", "capacity_pallets": 8000, "pallets_stored": 6000, "staff": 75, "automated": false}, {"site": "Dayton", "capacity_pallets": 12000, "pallets_stored": 7200, "staff": 40, "automated": true}, {"site": "Macon", "capacity_pallets": 6000, "pallets_stored": 4800, "staff": 50, "automated": false}, {"site": "Boise", "capacity_pallets": 4000, "pallets_stored": 3000, "staff": 25, "automated": false}]}
  reports:
    - text: |
        The network holds 30,000 pallets against a capacity of 40,000, so it is 75% full. Reno stores the most (9,000), followed by Dayton (7,200).
    - question: Which warehouse is closest to full?
      text: |
        **Reno** is closest, at 90% utilization. It has 9,000 pallets in a building that fits 10,000, leaving room for just 1,000 more.
    - text: |
        Dayton is the largest site, with space for 12,000 pallets, three times Boise's 4,000. Yet it uses only 60% of that space.
    - text: |
        Two of the five warehouses are automated. Reno and Dayton employ 60 and 40 people, respectively, and offer a combined capacity of 22,000 pallets.
    - text: |
        Tulsa has the biggest workforce, at 75, which is 30% of the 250 staff. It stores 6,000 pallets, or 80 per employee.
    - text: |
        Spare space at three sites:

        - **Dayton:** 4,800 free positions out of 12,000
        - **Tulsa:** 2,000 out of 8,000
        - **Macon:** 1,200 out of 6,000
    - question: Compare Macon and Boise.
      text: |
        Macon has twice as many employees as Boise (50 versus 25). It holds 4,800 pallets, 60% more than Boise's 3,000.
    - text: |
        Boise is the only site with fewer than 30 staff. Its 25 employees look after 3,000 pallets, a tenth of the company's stock.
    - text: |
        The average warehouse can take 8,000 pallets. Dayton (12,000) and Reno (10,000) are above that mark, while Macon is 2,000 below it.
    - text: |
        The three non-automated sites employ 150 people and store 13,800 pallets. Tulsa is the largest of them, with a capacity of 8,000.
    - question: Which site stores the most per worker?
      text: |
        Dayton does, with 7,200 pallets and 40 staff, or 180 pallets each. Reno comes next at 150.
    - text: |
        Every warehouse is more than half full. Tulsa and Boise are tied at 75%, holding 6,000 and 3,000 pallets, respectively.
    - text: |
        Reno stores 1,800 more pallets than Dayton despite having 2,000 fewer positions. It also has the larger team, 60 people compared with 40.
    - text: |
        The top three sites by stock are Reno (9,000 pallets), Dayton (7,200) and Tulsa (6,000). They hold 22,200 pallets between them, or 74% of the total.
- name: campaign-returns
  source: |
    # Marketing review

    The following campaigns ran during 2024.

    | Campaign | Platform | Spend ($) | Leads | Revenue ($) |
    |---|---|---|---|---|
    | Fresh Start | Search | 10,000 | 500 | 40,000 |
    | Sunny Days | Social | 20,000 | 800 | 50,000 |
    | Back to Work | Search | 15,000 | 300 | 45,000 |
    | Loyalty Boost | Email | 5,000 | 1,000 | 35,000 |
    | Night Owl | Social | 25,000 | 400 | 20,000 |
    | Gift Guide | Email | 5,000 | 200 | 10,000 |
  reports:
    - text: |
        The six campaigns earned $200,000 on a spend of $80,000, a 2.5x return. Sunny Days brought in the most, at $50,000, ahead of Back to Work at $45,000.
    - question: Did any campaign lose money?
      text: |
        Night Owl was the only one to earn less than it cost. It spent $25,000 and generated $20,000, a shortfall of $5,000.
    - text: |
        Loyalty Boost produced 1,000 leads for $5,000, or just $5 per lead. Its $35,000 in revenue was seven times its cost.
    - text: |
        Social campaigns absorbed $45,000, more than half of all spending. Sunny Days and Night Owl delivered 800 and 400 leads, respectively.
    - text: |
        Revenue by platform:

        - **Search:** $85,000, including $40,000 from Fresh Start
        - **Social:** $70,000, including $50,000 from Sunny Days
        - **Email:** $45,000, including $10,000 from Gift Guide
    - question: Compare the two search campaigns.
      text: |
        Back to Work cost 50% more than Fresh Start ($15,000 vs. $10,000). It earned $5,000 more but attracted 200 fewer leads, with 300 in all.
    - text: |
        Gift Guide came last in both leads (200) and revenue ($10,000). It still returned twice its $5,000 budget.
    - text: |
        Of the 3,200 leads, a quarter came from Sunny Days. Its 800 were second only to Loyalty Boost's 1,000.
    - text: |
        Four of the six campaigns topped $30,000 in revenue. Night Owl ($20,000) and Gift Guide ($10,000) did not, and together they contributed just 15% of the total.
    - text: |
        Both email campaigns cost $5,000. Loyalty Boost, however, gathered five times as many leads as Gift Guide and $25,000 more revenue.
    - question: What did a lead cost?
      text: |
        A lead cost $25 overall. Night Owl was the most expensive at $62.50, having spent $25,000 on 400 leads.
    - text: |
        Fresh Start turned $10,000 into $40,000, clearing $30,000 after spend. Each of its 500 leads was worth $80 on average.
    - text: |
        No campaign spent more than $25,000. The top three by spend, Night Owl, Sunny Days ($20,000) and Back to Work ($15,000), used 75% of the money.
    - text: |
        Sunny Days spent 20% less than Night Owl but earned 2.5 times as much. Their revenues were $50,000 and $20,000, respectively.
- name: service-incidents-quarterly
  source: [{"service": "Payments", "quarter": "Q1", "incidents": 10, "downtime_min": 200}, {"service": "Payments", "quarter": "Q2", "incidents": 8, "downtime_min": 120}, {"service": "Payments", "quarter": "Q3", "incidents": 2, "downtime_min": 80}, {"service": "Search", "quarter": "Q1", "incidents": 4, "downtime_min": 40}, {"service": "Search", "quarter": "Q2", "incidents": 6, "downtime_min": 90}, {"service": "Search", "quarter": "Q3", "incidents": 12, "downtime_min": 180}, {"service": "Login", "quarter": "Q1", "incidents": 1, "downtime_min": 60}, {"service": "Login", "quarter": "Q2", "incidents": 5, "downtime_min": 150}, {"service": "Login", "quarter": "Q3", "incidents": 2, "downtime_min": 30}]
  reports:
    - text: |
        Payments incidents fell every quarter, from 10 in Q1 to 2 in Q3, an 80% reduction. Its downtime dropped by 120 minutes to 80.
    - text: |
        Search moved the wrong way, with incidents tripling from 4 to 12. It was down for 180 minutes in Q3, twice as long as in Q2.
    - question: How many incidents were there overall?
      text: |
        There were **50 incidents**: 22 for Search, 20 for Payments and 8 for Login. The highest quarterly count for one service was Search's 12 in Q3.
    - text: |
        Q2 was the worst quarter, with 19 incidents and 360 minutes of downtime. Login accounted for 150 of those minutes, followed by Payments (120) and Search (90).
    - text: |
        Login never had more than 5 incidents in a quarter. Its downtime peaked at 150 minutes in Q2 and then fell 80% to 30 minutes.
    - text: |
        Downtime in Q3:

        - **Search:** 180 minutes, up 90 from Q2
        - **Payments:** 80 minutes, down 40
        - **Login:** 30 minutes, down 120
    - question: Which service was down the longest?
      text: |
        Payments was, at 400 minutes across the three quarters, compared with 310 for Search. Half of that came in Q1, when it lost 200 minutes to 10 incidents.
    - text: |
        Payments caused two-thirds of the 15 incidents in Q1. Search and Login had 4 and 1, respectively.
    - text: |
        Two of the three services had less downtime in Q3 than in Q1. Login halved its figure, from 60 to 30 minutes, and Payments cut its own by 60%.
    - text: |
        Payments and Login each recorded 2 incidents in Q3. Search had six times as many, representing 75% of the quarter's 16.
    - question: How long does a Payments incident last?
      text: |
        Downtime per incident was 40 minutes in Q3 (80 minutes over 2 incidents). That is up from 20 minutes in Q1, when there were 10 incidents.
    - text: |
        Search is the only service whose downtime rose in both Q2 and Q3. It went from 40 minutes to 90 and then 180, a total increase of 140 minutes.
    - text: |
        Combined downtime came to 950 minutes. Login had the least, 240 minutes or 80 per quarter, and its 30 minutes in Q3 was the lowest figure in the table.
    - text: |
        In Q1, Payments was offline five times as long as Search (200 minutes against 40). By Q3 the order had reversed, and Search's 180 minutes exceeded the Payments figure by 100.
- name: app-platform-years
  source: {"caption": "Users and downloads in thousands", "columns": ["Platform", "Year", "Active users", "Downloads", "Rating"], "rows": [["iOS", 2021, 200, 100, 4.2], ["iOS", 2022, 250, 150, 4.4], ["iOS", 2023, 300, 120, 4.6], ["iOS", 2024, 360, 130, 4.7], ["Android", 2021, 100, 80, 3.6], ["Android", 2022, 200, 160, 4.0], ["Android", 2023, 400, 320, 3.8], ["Android", 2024, 540, 240, 4.3]]}
  reports:
    - text: |
        Android overtook iOS in 2023, with 400,000 active users to 300,000. A year later its lead had widened to 180,000.
    - text: |
        Active users on iOS grew every year, reaching 360,000 in 2024, up from 200,000 in 2021. That is an 80% increase.
    - question: How big was the user base in 2024?
      text: |
        The app had 900,000 active users in 2024, three times the 2021 total. Android contributed 540,000 (60%) and iOS 360,000.
    - text: |
        Android downloads doubled two years running and peaked at 320,000 in 2023. They then fell by a quarter to 240,000.
    - text: |
        The iOS app was rated higher in every year. In 2024 it scored 4.7 against Android's 4.3, a gap of 0.4, compared with 0.6 in 2021.
    - text: |
        Changes in 2024:

        - **Android users:** 540,000, up 35%
        - **iOS users:** 360,000, up 20%
        - **iOS downloads:** 130,000, up 10,000
    - question: Which platform has been downloaded more?
      text: |
        Android has, with 800,000 downloads over four years versus 500,000 for iOS. The only year iOS led was 2021, by 100,000 to 80,000.
    - text: |
        Android's rating dipped just once, from 4.0 in 2022 to 3.8 in 2023. It then gained 0.5 to reach a high of 4.3.
    - text: |
        Downloads on iOS averaged 125,000 a year and never exceeded 150,000. They dropped 20% in 2023, to 120,000.
    - text: |
        In 2021, iOS had twice Android's audience. The two had 200,000 and 100,000 active users, respectively, and a combined 180,000 downloads.
    - question: What was the best year for downloads?
      text: |
        The best year was 2023, with 440,000 downloads in total. Android's 320,000 outstripped the 120,000 on iOS by 200,000.
    - text: |
        Android added 440,000 users between 2021 and 2024, while iOS added 160,000. Their ratings rose from 3.6 to 4.3 and from 4.2 to 4.7, respectively.
    - text: |
        The platforms were closest on downloads in 2022, when Android (160,000) edged out iOS (150,000) by 10,000. That year iOS still had 25% more active users.
    - text: |
        Android was rated below 4.0 in two of the four years. Its low of 3.6 came in 2021, and its user base has since grown 5.4-fold to 540,000.
- name: assembly-lines
  source: |
    line,shift,units,defects,downtime_hours
    Line A,Day,5000,50,4
    Line B,Day,4000,80,6
    Line C,Night,3000,120,12
    Line D,Night,2000,100,15
    Line E,Day,6000,30,3
  reports:
    - text: |
        Line E produced the most units (6,000) and the fewest defects (30). Its defect rate of 0.5% is a tenth of Line D's.
    - text: |
        The five lines made 20,000 units with 380 defects, an overall rate of 1.9%. Line C had the most defects, at 120, followed by Line D with 100.
    - question: How do the shifts compare?
      text: |
        Day lines produced 15,000 units, three times the night total of 5,000. The night lines, C and D, were down for 12 and 15 hours, respectively.
    - text: |
        Downtime totaled 40 hours, or 8 per line. Line D lost the most, 15 hours, while Line E lost only 3.
    - text: |
        Line A turned out 25% more than Line B, 5,000 units compared with 4,000. It also had 30 fewer defects.
    - text: |
        Defect rates on the weakest lines:

        - **Line D:** 5% (100 of 2,000 units)
        - **Line C:** 4% (120 of 3,000 units)
    - text: |
        Two of the five lines were idle for more than 10 hours, and both run at night. They lost 27 hours between them, whereas no day line lost more than 6.
    - question: Which line needs attention?
      text: |
        Line D does, since it has the lowest output at 2,000 units, half the average. Its 15 hours of downtime make up 37.5% of the total.
    - text: |
        Line B sits in the middle on output, ranking third with 4,000 units. It had 80 defects, or 2% of production, and 6 hours of stoppages.
    - text: |
        The top two lines, E and A, account for 55% of production. They built 6,000 and 5,000 units with only 80 defects combined.
    - text: |
        Line C made half as many units as Line E but had four times the defects (120 vs. 30). It was also down 9 hours longer.
    - text: |
        Every day line had fewer than 100 defects. Line B was the worst of the three with 80, and their total of 160 was below the night shift's 220.
    - question: How many good units did Line A make?
      text: |
        Line A made 4,950 good units, after 50 defects in a run of 5,000. That is a 99% yield.
    - text: |
        Output ranged from 2,000 to 6,000 units, a spread of 4,000. Line E was the only line to exceed 5,000, supplying 30% of the total.
