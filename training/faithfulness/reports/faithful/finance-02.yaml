- name: town-budget-actuals
  source: |
    # Wexcombe Town Council: 2024 outturn

    The table shows each department's budget and actual spending, in thousands of dollars.

    | Department | Budget | Actual | Staff |
    |---|---|---|---|
    | Police | 2,000 | 2,200 | 25 |
    | Roads | 1,500 | 1,200 | 12 |
    | Fire | 1,000 | 1,050 | 15 |
    | Parks | 500 | 450 | 9 |
    | Library | 400 | 400 | 8 |
    | Planning | 600 | 700 | 6 |

    The accounts have not yet been audited.
  reports:
    - text: |
        Wexcombe spent $6 million in 2024, exactly matching its overall budget. Police was the largest item at $2.2 million, followed by Roads ($1.2 million) and Fire ($1.05 million).
    - question: Which departments overspent?
      text: |
        Three of the six departments overspent. Police exceeded its budget by $200,000, Planning by $100,000 and Fire by $50,000.
    - text: |
        Roads used only $1.2 million of its $1.5 million allocation. The $300,000 underspend, equal to 20% of its budget, was the largest of any department.
    - text: |
        The Library was the only department to land exactly on budget, at $400,000. It also spent the least, $50,000 below Parks, and employs 8 people.
    - text: |
        Overruns by department:

        - **Planning:** $700,000 spent, about 17% over
        - **Police:** $2.2 million spent, 10% over
        - **Fire:** $1.05 million spent, 5% over
    - text: |
        The departments employ 75 people in total. Police accounts for a third of them (25), while Planning has the smallest team, with 6.
    - question: Compare Police and Fire.
      text: |
        Police had twice the budget of Fire, at $2 million versus $1 million. It spent $1.15 million more and has 10 more staff.
    - text: |
        Parks came in 10% under budget, spending $450,000 against a planned $500,000. With 9 employees, that works out to $50,000 per staff member.
    - text: |
        The top three departments absorbed $4.45 million, or about 74% of actual spending. Planning, Parks and the Library spent $700,000, $450,000 and $400,000, respectively.
    - text: |
        Roads has fewer staff than Fire (12 compared with 15). Nevertheless, it spent $150,000 more, at $1.2 million.
    - question: How was the budget divided?
      text: |
        Police received the biggest allocation, $2 million, and Roads got a quarter of the total. Budgets averaged $1 million per department, with the smallest being the Library's $400,000.
    - text: |
        Two departments underspent, saving a combined $350,000. Roads spent $1.2 million and Parks $450,000, which were 80% and 90% of their respective budgets.
    - text: |
        Planning was given $600,000 but spent $700,000. Its overrun was the largest in percentage terms, although it was only half the size of the Police overspend in dollars.
    - text: |
        Every department spent at least $400,000, and three spent more than $1 million. Police's $2.2 million was 5.5 times the Library's outlay.
- name: saas-quarterly
  source: {"quarter": ["Q1 2023", "Q2 2023", "Q3 2023", "Q4 2023", "Q1 2024", "Q2 2024"], "revenue_usd_thousands": [500, 600, 750, 900, 810, 1000], "costs_usd_thousands": [700, 720, 780, 800, 760, 840], "customers": [250, 280, 300, 360, 375, 400]}
  reports:
    - text: |
        Quarterly revenue doubled from $500,000 in Q1 2023 to $1 million in Q2 2024. Costs rose just 20% over that time, to $840,000.
    - question: When did revenue first cover costs?
      text: |
        Revenue first exceeded costs in Q4 2023, at $900,000 against $800,000. That $100,000 surplus followed a $30,000 shortfall in the previous quarter.
    - text: |
        The customer base grew every quarter, from 250 to 400. The biggest gain was 60 customers in Q4 2023, which brought the count to 360.
    - text: |
        Q1 2024 was the only quarter in which revenue fell, slipping 10% to $810,000. Costs also eased by $40,000, to $760,000.
    - text: |
        Q2 2024 set records across the board:

        - **Revenue:** $1 million (+$190,000 on the quarter)
        - **Costs:** $840,000 (+$80,000)
        - **Customers:** 400 (+25)
    - text: |
        For 2023 as a whole, the company booked $2.75 million in revenue and $3 million in costs, a gap of $250,000. The fourth quarter was the strongest, with sales of $900,000.
    - question: How does Q1 2024 compare with a year earlier?
      text: |
        Revenue was up 62% year over year, at $810,000 compared with $500,000. The number of customers rose by half, to 375.
    - text: |
        Revenue per customer improved from $2,000 in Q1 2023 to $2,500 in Q2 2024. In the latest quarter, 400 customers generated $1 million.
    - text: |
        Costs outstripped revenue in three of the six quarters. The deficit was widest in Q1 2023, at $200,000, when the firm spent $700,000 and took in $500,000.
    - text: |
        Sales grew 20% in Q2 2023 and 25% in Q3 2023. They reached $600,000 and $750,000, respectively.
    - question: Are costs under control?
      text: |
        Costs have stayed between $700,000 and $840,000, averaging about $767,000 a quarter. They equalled 84% of revenue in Q2 2024, down from 140% in Q1 2023.
    - text: |
        The first half of 2024 brought in $1.81 million, compared with $1.1 million in the first half of 2023. Customers numbered 400 at the end of it, up from 280 a year before.
    - text: |
        The three best quarters for revenue were Q2 2024 ($1 million), Q4 2023 ($900,000) and Q1 2024 ($810,000). Revenue was above costs in each of them.
    - text: |
        In Q3 2023, the business served 300 customers, 20 more than in the prior quarter. It earned $750,000, still slightly short of its $780,000 in costs.
- name: grocer-income-statement
  source: |
    | $ millions | FY2021 | FY2022 | FY2023 | FY2024 |
    |---|---|---|---|---|
    | Revenue | 1,000 | 1,200 | 1,500 | 1,600 |
    | Cost of sales | 700 | 870 | 1,050 | 1,080 |
    | Gross profit | 300 | 330 | 450 | 520 |
    | Operating expenses | 220 | 270 | 300 | 320 |
    | Net income | 50 | 36 | 105 | 140 |
  reports:
    - text: |
        Revenue increased every year, from $1 billion in FY2021 to $1.6 billion in FY2024. That 60% rise was outpaced by net income, which grew 180% to $140 million.
    - question: What went wrong in FY2022?
      text: |
        Although revenue rose 20% to $1.2 billion, cost of sales jumped by $170 million and operating expenses by $50 million. Net income fell 28% to $36 million.
    - text: |
        Gross profit reached $520 million in FY2024, up from $450 million. The gross margin widened by 2.5 percentage points to 32.5%.
    - text: |
        Net income nearly tripled in FY2023, climbing from $36 million to $105 million. Sales were up 25% that year at $1.5 billion.
    - text: |
        FY2024 compared with FY2023:

        - **Revenue:** $1,600 million, up $100 million
        - **Operating expenses:** $320 million, up $20 million
        - **Net income:** $140 million, up by a third
    - text: |
        The company earned a total of $331 million in net income over the four years. FY2024 ($140 million) and FY2023 ($105 million) provided about 74% of it.
    - question: How have operating expenses developed?
      text: |
        They rose from $220 million in FY2021 to $320 million in FY2024, or about 45%. As a share of revenue, they declined from 22% to 20%.
    - text: |
        Cost of sales passed $1 billion for the first time in FY2023, at $1,050 million. It edged up by just $30 million the next year, to $1,080 million.
    - text: |
        Net income was the only line that ever declined. It dropped by $14 million, from $50 million in FY2021 to a low of $36 million in FY2022.
    - text: |
        In FY2021, revenue of $1,000 million and cost of sales of $700 million left a gross profit of $300 million. The net margin was 5%.
    - question: Is growth slowing?
      text: |
        Yes, revenue growth slowed to about 6.7% in FY2024 from 25% the year before. The company added $100 million in sales, compared with $300 million in FY2023.
    - text: |
        Gross profit rose 10% in FY2022 to $330 million. Its largest annual gain, $120 million, came a year later and lifted it to $450 million.
    - text: |
        Annual revenue averaged $1,325 million over the period. Two of the four years were above that mark, namely FY2023 and FY2024, at $1,500 million and $1,600 million, respectively.
    - text: |
        Gross profit exceeded operating expenses in every year. The cushion was thinnest in FY2022 ($330 million vs. $270 million) and widest in FY2024, at $200 million.
- name: mortgage-paydown
  source: |
    Year,Interest paid ($),Principal paid ($),Closing balance ($)
    2020,12000,8000,292000
    2021,11500,12000,280000
    2022,11000,10000,270000
    2023,13500,30000,240000
    2024,12500,15000,225000
  reports:
    - text: |
        Your mortgage balance fell from $292,000 at the end of 2020 to $225,000 at the end of 2024. That is a reduction of $67,000, or about 23%.
    - question: How much interest have I paid?
      text: |
        You have paid $60,500 in interest, an average of $12,100 a year. The bill was highest in 2023 ($13,500) and lowest in 2022 ($11,000).
    - text: |
        Principal repayments tripled in 2023, to $30,000 from $10,000. They halved the following year, to $15,000.
    - text: |
        Principal exceeded interest in three of the five years. The gap was largest in 2023, at $16,500, while in 2021 it was only $500 ($12,000 versus $11,500).
    - text: |
        Your 2024 summary:

        - **Interest:** $12,500, down $1,000
        - **Principal:** $15,000
        - **Total paid:** $27,500
        - **Balance:** $225,000, down from $240,000
    - text: |
        In 2020, you paid $12,000 in interest and $8,000 in principal. Interest therefore made up 60% of that year's $20,000 in payments.
    - text: |
        The balance declined every year and first dropped below $250,000 in 2023. It closed that year at $240,000, compared with $270,000 a year earlier.
    - question: How much of the loan have I repaid?
      text: |
        You repaid $75,000 of principal across the five years. The $30,000 paid in 2023 accounts for 40% of that, and $225,000 is still outstanding.
    - text: |
        Interest fell by $500 in both 2021 and 2022, reaching $11,000. It then jumped about 23% to $13,500.
    - text: |
        The top three years for principal were 2023, 2024 and 2021, at $30,000, $15,000 and $12,000, respectively. Together they cleared $57,000 of debt.
    - question: Which year cost me the most?
      text: |
        2023 cost the most, with $43,500 paid in all. It comprised $30,000 of principal and $13,500 of interest, and was more than double the total for 2022.
    - text: |
        Annual interest never fell below $11,000. The latest charge of $12,500 is about 4% higher than the $12,000 paid in 2020, despite a smaller balance.
    - text: |
        You paid off 50% more principal in 2021 than in 2020 ($12,000 compared with $8,000). This brought the balance down to $280,000.
    - text: |
        2022 was the only year after 2020 in which interest ($11,000) was greater than principal ($10,000). The balance shrank by about 3.6% to $270,000.
- name: drinks-regions-two-years
  source: [{"region": "Europe", "sales_2023_m_eur": 500, "sales_2024_m_eur": 525, "margin_2024_pct": 14}, {"region": "North America", "sales_2023_m_eur": 400, "sales_2024_m_eur": 480, "margin_2024_pct": 20}, {"region": "Asia", "sales_2023_m_eur": 200, "sales_2024_m_eur": 300, "margin_2024_pct": 16}, {"region": "Latin America", "sales_2023_m_eur": 100, "sales_2024_m_eur": 135, "margin_2024_pct": 10}, {"region": "Africa", "sales_2023_m_eur": 80, "sales_2024_m_eur": 60, "margin_2024_pct": 5}]
  reports:
    - text: |
        Total sales rose about 17% to €1.5 billion in 2024. Europe remained the biggest market at €525 million, followed by North America at €480 million.
    - question: Where was growth strongest?
      text: |
        Asia grew fastest, up 50% from €200 million to €300 million. Latin America (+35%) and North America (+20%) were next.
    - text: |
        Africa was the only region to shrink, with sales down 25% to €60 million. It also had the thinnest margin, at 5%.
    - text: |
        North America's 20% margin was the highest of the five regions. It stood 4 percentage points above Asia's 16% and was double that of Latin America.
    - text: |
        Europe's lead over North America narrowed from €100 million to €45 million. The former grew 5% to €525 million, while the latter advanced to €480 million.
    - text: |
        The top three markets in 2024:

        1. **Europe:** €525 million (35% of sales)
        2. **North America:** €480 million (32%)
        3. **Asia:** €300 million (20%)
    - text: |
        Four of the five regions increased sales. Asia added the most, €100 million, compared with €80 million for North America and €25 million for Europe.
    - question: How do the two smallest regions compare?
      text: |
        Latin America and Africa sold €135 million and €60 million in 2024, respectively. They had been only €20 million apart in 2023, at €100 million and €80 million.
    - text: |
        Margins ranged from 5% in Africa to 20% in North America, with a simple average of 13%. Europe was slightly above that at 14%.
    - text: |
        In 2023, Europe's €500 million was five times Latin America's sales. North America, at €400 million, was twice as large as Asia.
    - text: |
        The two Americas regions together sold €615 million in 2024, up from €500 million. North America contributed €480 million of it at a 20% margin.
    - question: Which regions have a margin above 15%?
      text: |
        Only two do: North America (20%) and Asia (16%). Their combined 2024 sales of €780 million represent 52% of the total.
    - text: |
        Asia sold €225 million less than Europe in 2024, at €300 million. Its margin was better, though, at 16% versus 14%.
    - text: |
        Group sales increased by €220 million from €1,280 million in 2023. Latin America rose to €135 million, and its €35 million gain more than offset Africa's €20 million decline.
