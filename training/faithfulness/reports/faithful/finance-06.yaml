- name: startup-cash-burn
  source: [{"month": "July 2024", "revenue_usd": 20000, "expenses_usd": 120000, "closing_cash_usd": 900000}, {"month": "August 2024", "revenue_usd": 30000, "expenses_usd": 150000, "closing_cash_usd": 780000}, {"month": "September 2024", "revenue_usd": 45000, "expenses_usd": 125000, "closing_cash_usd": 700000}, {"month": "October 2024", "revenue_usd": 40000, "expenses_usd": 110000, "closing_cash_usd": 630000}, {"month": "November 2024", "revenue_usd": 65000, "expenses_usd": 115000, "closing_cash_usd": 580000}, {"month": "December 2024", "revenue_usd": 100000, "expenses_usd": 140000, "closing_cash_usd": 540000}]
  reports:
    - text: |
        Monthly revenue grew fivefold, from $20,000 in July to $100,000 in December. Cash fell 40% over the same period, to $540,000.
    - question: Is the burn rate improving?
      text: |
        Yes, net burn has fallen for four straight months since peaking at $120,000 in August. In December it was $40,000, with expenses of $140,000 and revenue of $100,000.
    - text: |
        Expenses exceeded revenue in every month. The startup spent $760,000 and earned $300,000, a shortfall of $460,000.
    - text: |
        October saw the only dip in revenue, from $45,000 to $40,000. It was also the cheapest month, with expenses down 12% to $110,000.
    - text: |
        December update:

        - **Revenue:** $100,000, up $35,000
        - **Expenses:** $140,000, up from $115,000
        - **Cash:** $540,000, down about 7%
    - text: |
        Spending was highest in August ($150,000), followed by December ($140,000) and September ($125,000). The monthly average was about $127,000.
    - text: |
        Revenue rose 50% in both August and September, to $30,000 and $45,000, respectively. Cash nevertheless dropped by $200,000 over those two months.
    - question: How did the two quarters compare?
      text: |
        Fourth-quarter revenue was $205,000, more than double the third quarter's $95,000. Expenses were $30,000 lower, and cash ended at $540,000 rather than $700,000.
    - text: |
        Cash declined each month but never went below $500,000. It first slipped under $600,000 in November, closing at $580,000 after a $50,000 fall.
    - text: |
        In July, expenses of $120,000 were six times revenue. By December, sales of $100,000 covered about 71% of costs.
    - text: |
        Revenue averaged $50,000 a month, a level exceeded in only two of the six months. November brought in $65,000, and December provided a third of the half-year total.
    - question: What happened in November?
      text: |
        Revenue jumped 62.5% to $65,000, while expenses rose by only $5,000 to $115,000. The cash balance moved from $630,000 to $580,000.
    - text: |
        The company cut monthly costs by $40,000 between August and October, from $150,000 to $110,000. They have since risen by about 27%.
    - text: |
        The steepest fall in cash came in August, from $900,000 to $780,000. Expenses rose 25% that month and were five times the $30,000 in revenue.
- name: portfolio-allocation-years
  source: {"title": "Endowment holdings at year end ($ millions)", "columns": ["Asset class", "2021", "2022", "2023", "2024"], "rows": [["Equities", 250, 200, 240, 300], ["Bonds", 150, 120, 110, 90], ["Private equity", 40, 60, 80, 120], ["Property", 50, 50, 55, 60], ["Cash", 10, 20, 15, 30], ["Total", 500, 450, 500, 600]]}
  reports:
    - text: |
        The endowment grew 20% in 2024 to $600 million. Equities made up half of it ($300 million), followed by private equity at $120 million.
    - text: |
        Private equity tripled from $40 million in 2021 to $120 million in 2024. Its weight in the portfolio rose from 8% to 20%.
    - question: What happened in 2022?
      text: |
        The portfolio shrank 10% to $450 million. Equities and bonds each fell 20%, to $200 million and $120 million, respectively.
    - text: |
        Bonds were the only asset class to decline every year. They dropped from $150 million to $90 million, a fall of 40%.
    - text: |
        Movements in 2024:

        - **Equities:** up $60 million to $300 million
        - **Private equity:** up 50% to $120 million
        - **Bonds:** down $20 million to $90 million
    - text: |
        Cash was always the smallest holding and never exceeded $30 million. It doubled in 2024 from $15 million, reaching 5% of the total.
    - text: |
        Property was unchanged at $50 million in 2022. It then gained $5 million a year to finish at $60 million, 20% above its starting value.
    - question: When did private equity overtake bonds?
      text: |
        It did so in 2024, at $120 million compared with $90 million. It had trailed by $30 million in 2023 and by $110 million in 2021.
    - text: |
        Four of the five asset classes were larger in 2024 than in 2021. Private equity added the most ($80 million), ahead of equities ($50 million) and cash ($20 million).
    - text: |
        The total returned to $500 million in 2023, matching 2021. Equities were still $10 million below their earlier $250 million, while private equity had doubled to $80 million.
    - text: |
        In 2021, equities and bonds together accounted for $400 million, or 80% of holdings. By 2024, their combined share had fallen to 65% of a $600 million portfolio.
    - question: How large is the equity position?
      text: |
        Equities were the largest holding in every year, ranging from $200 million to $300 million. The 2024 position is five times the size of property and ten times cash.
    - text: |
        The top three holdings in 2023 were equities ($240 million), bonds ($110 million) and private equity ($80 million). They represented 86% of the endowment.
    - text: |
        The bond allocation halved from 30% in 2021 to 15% in 2024. At $90 million, bonds now rank third, $30 million ahead of property.
- name: home-energy-bills
  source: |
    | Year | Electricity (€) | Gas (€) | Water (€) | Total (€) |
    |---|---|---|---|---|
    | 2020 | 800 | 600 | 200 | 1,600 |
    | 2021 | 880 | 900 | 220 | 2,000 |
    | 2022 | 1,160 | 1,800 | 240 | 3,200 |
    | 2023 | 1,200 | 1,350 | 250 | 2,800 |
    | 2024 | 1,100 | 1,000 | 300 | 2,400 |
  reports:
    - text: |
        Your utility bills doubled between 2020 and 2022, from €1,600 to €3,200. They have since fallen 25%, to €2,400.
    - text: |
        Gas tripled in two years, peaking at €1,800 in 2022. It dropped to €1,350 in 2023 and €1,000 in 2024.
    - question: Which bill keeps going up?
      text: |
        Water is the only bill that rose every year. It went from €200 to €300, a 50% increase, with half of the rise coming in 2024.
    - text: |
        Gas cost more than electricity in three of the five years. The gap was widest in 2022, at €640 (€1,800 versus €1,160).
    - text: |
        Your 2024 bills:

        - **Electricity:** €1,100, down €100
        - **Gas:** €1,000, down €350
        - **Water:** €300, up 20%
    - text: |
        You paid €12,000 over five years, an average of €2,400 a year. The dearest year was 2022 (€3,200), followed by 2023 (€2,800).
    - text: |
        Electricity peaked a year later than gas, at €1,200 in 2023. The latest bill of €1,100 is still 37.5% above the €800 paid in 2020.
    - question: Why did the total jump in 2022?
      text: |
        The total rose by €1,200, or 60%, mainly because gas doubled from €900 to €1,800. Electricity added €280 and water just €20.
    - text: |
        In 2020, electricity made up half of the €1,600 total. Gas and water cost €600 and €200, respectively.
    - text: |
        Gas was the largest expense overall, at €5,650, compared with €5,140 for electricity. Water came to €1,210 and never exceeded €300 a year.
    - text: |
        The total fell by €400 in both 2023 and 2024. Even so, at €2,400 it remains €800 higher than in 2020.
    - question: How did 2021 compare with 2020?
      text: |
        Bills were 25% higher, at €2,000. Electricity and water each rose 10%, to €880 and €220, while gas climbed by half.
    - text: |
        Electricity became the biggest bill again in 2024, at €1,100 against €1,000 for gas. It accounted for about 46% of the total, and water for 12.5%.
    - text: |
        Water was the smallest bill in every year. In 2022 it cost €240, only 7.5% of the total, whereas gas took about 56%.
- name: store-profit-league
  source: {"chain": "Marlow Outdoor", "year": 2024, "currency": "CAD", "stores": [{"store": "Banff", "sales": 900000, "profit": 180000, "staff": 10}, {"store": "Calgary", "sales": 1500000, "profit": 150000, "staff": 20}, {"store": "Kelowna", "sales": 600000, "profit": 48000, "staff": 8}, {"store": "Regina", "sales": 400000, "profit": -20000, "staff": 7}, {"store": "Vancouver", "sales": 1600000, "profit": 192000, "staff": 25}]}
  reports:
    - text: |
        Marlow Outdoor's five stores sold C$5 million in 2024 and made C$550,000 in profit. Vancouver led on both measures, with C$1.6 million and C$192,000, respectively.
    - question: Which store has the best margin?
      text: |
        Banff does, earning C$180,000 on sales of C$900,000, a 20% margin. Vancouver (12%) and Calgary (10%) follow.
    - text: |
        Regina was the only store to lose money, finishing C$20,000 in the red. It also had the lowest sales (C$400,000) and the smallest team, with 7 staff.
    - text: |
        Calgary sold C$600,000 more than Banff but earned C$30,000 less. It employs twice as many people, 20 compared with 10.
    - text: |
        The top three by profit:

        1. **Vancouver:** C$192,000
        2. **Banff:** C$180,000
        3. **Calgary:** C$150,000

        Together they made C$522,000.
    - text: |
        Two of the five stores exceeded C$1 million in sales. Vancouver (C$1.6 million) and Calgary (C$1.5 million) generated 62% of the chain's revenue.
    - question: How productive are the staff?
      text: |
        Banff has the highest sales per employee, at C$90,000 for each of its 10 staff. Calgary and Kelowna are tied at C$75,000, ahead of Vancouver's C$64,000.
    - text: |
        The chain employs 70 people, or 14 per store on average. Vancouver has the most (25), followed by Calgary (20).
    - text: |
        Kelowna made C$48,000 on C$600,000 in sales, an 8% margin. Its profit was a quarter of Vancouver's.
    - text: |
        Sales ranged from C$400,000 in Regina to C$1.6 million in Vancouver, a fourfold difference. Banff, at C$900,000, was 10% below the store average.
    - question: Compare Kelowna and Regina.
      text: |
        Kelowna sold 50% more than Regina, C$600,000 versus C$400,000. With just one more employee, it finished C$68,000 ahead on profit.
    - text: |
        Banff contributed 18% of sales but nearly a third of profit. Its C$180,000 was only C$12,000 short of Vancouver, which has 15 more staff.
    - text: |
        Four stores were profitable, and three of them cleared C$100,000. The average profit across all five was C$110,000, well above Kelowna's C$48,000.
    - text: |
        Vancouver edged out Calgary by C$100,000 in sales. Its profit was 28% higher, at C$192,000 against C$150,000.
- name: bond-fund-flows
  source: |
    quarter,inflows_musd,outflows_musd,net_flow_musd,yield_pct
    Q3 2023,80,50,30,4.0
    Q4 2023,120,40,80,4.5
    Q1 2024,150,60,90,5.0
    Q2 2024,90,100,-10,4.8
    Q3 2024,60,120,-60,4.2
    Q4 2024,100,80,20,3.9
  reports:
    - text: |
        The fund attracted $600 million and paid out $450 million over six quarters, for a net inflow of $150 million. Its best quarter was Q1 2024, at a net $90 million.
    - question: When did the fund see net outflows?
      text: |
        It had net outflows in two of the six quarters. It lost $10 million in Q2 2024 and $60 million in Q3 2024, or $70 million in all.
    - text: |
        The yield rose from 4.0% in Q3 2023 to a peak of 5.0% in Q1 2024. It then fell for three consecutive quarters, ending 1.1 percentage points lower at 3.9%.
    - text: |
        Outflows tripled between Q4 2023 and Q3 2024, from $40 million to $120 million. Inflows halved over the same span, to $60 million.
    - text: |
        Q4 2024 compared with the previous quarter:

        - **Inflows:** $100 million, up $40 million
        - **Outflows:** $80 million, down by a third
        - **Yield:** 3.9%, down from 4.2%
    - text: |
        Inflows were highest in Q1 2024 ($150 million), followed by Q4 2023 ($120 million). They averaged $100 million a quarter and never fell below $60 million.
    - text: |
        In Q3 2024, investors withdrew twice as much as they put in. Outflows and inflows were $120 million and $60 million, respectively, making it the worst quarter for net flows.
    - question: How did 2024 go overall?
      text: |
        Inflows of $400 million and outflows of $360 million left a net gain of $40 million. The year began with a $90 million net inflow and closed with one of $20 million.
    - text: |
        Net flows swung by $100 million between Q1 and Q2 2024. Inflows dropped 40% to $90 million, while redemptions rose to $100 million from $60 million.
    - text: |
        The yield averaged 4.4% over the period. Q4 2024 was the only quarter below 4%, at 3.9%, compared with 4.5% a year earlier.
    - text: |
        New money rose 50% in Q4 2023 to $120 million, and withdrawals fell 20% to $40 million. The net inflow climbed to $80 million, up from $30 million.
    - question: Did flows peak with the yield?
      text: |
        Yes, both peaked in Q1 2024, when the yield was 5.0% and inflows reached $150 million. That quarter accounted for a quarter of all inflows, which were 2.5 times its $60 million in outflows.
    - text: |
        Redemptions increased for three quarters in a row, reaching $60 million, $100 million and finally $120 million in Q3 2024. They then eased by $40 million.
    - text: |
        The second half of 2023 brought a net $110 million into the fund. The same half of 2024 saw a net $40 million leave, as a $20 million inflow in Q4 only partly reversed Q3's $60 million outflow.
