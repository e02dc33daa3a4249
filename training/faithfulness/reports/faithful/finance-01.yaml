- name: toolmaker-annual-results
  source: [{"year": 2019, "revenue_musd": 200, "operating_profit_musd": 20, "employees": 800}, {"year": 2020, "revenue_musd": 160, "operating_profit_musd": 8, "employees": 750}, {"year": 2021, "revenue_musd": 240, "operating_profit_musd": 36, "employees": 900}, {"year": 2022, "revenue_musd": 300, "operating_profit_musd": 54, "employees": 1000}, {"year": 2023, "revenue_musd": 330, "operating_profit_musd": 45, "employees": 1100}]
  reports:
    - text: |
        Revenue grew from $200 million in 2019 to $330 million in 2023, an increase of 65%. Operating profit more than doubled over the same period, reaching $45 million.
    - text: |
        The only drop in sales came in 2020, when they fell 20% to $160 million. Operating profit was hit harder, sliding 60% to $8 million, and the workforce shrank by 50.
    - question: Which year was the most profitable?
      text: |
        **2022** was the most profitable year, with operating profit of $54 million on revenue of $300 million (an 18% margin). It was followed by 2023 ($45 million) and 2021 ($36 million).
    - text: |
        Fiscal 2023 was mixed:

        - **Revenue:** $330 million, up 10%
        - **Operating profit:** $45 million, down $9 million
        - **Headcount:** 1,100, up from 1,000
    - text: |
        Over the five years, the company generated $1.23 billion in sales, or $246 million a year on average. Annual revenue ranged from $160 million to $330 million.
    - question: Has productivity improved?
      text: |
        Yes, revenue per employee rose from $250,000 in 2019 to $300,000 in 2023. Staff numbers went from 800 to 1,100, a 37.5% rise that lagged the growth in sales.
    - text: |
        The business rebounded sharply in 2021, adding $80 million in revenue to reach $240 million. Its operating profit of $36 million was 4.5 times the previous year's $8 million.
    - text: |
        The company never posted an operating loss. Profit topped $30 million in three of the five years, while 2019 and 2020 brought in just $20 million and $8 million, respectively.
    - text: |
        Revenue has risen for three consecutive years, but the pace is slowing. Growth was 50% in 2021, 25% in 2022 and 10% in 2023, when sales stood at $330 million.
    - question: What happened to margins?
      text: |
        The operating margin halved from 10% in 2019 to 5% in 2020. It then recovered to 15% in 2021 and peaked at 18% a year later, before easing to about 13.6%.
    - text: |
        Headcount bottomed out at 750 in 2020. Since then the firm has added 350 people, employing 900 in 2021, 1,000 in 2022 and 1,100 in 2023.
    - question: Compare 2022 with 2023.
      text: |
        Sales were $30 million higher in 2023, at $330 million compared with $300 million. However, 2022 delivered the larger operating profit ($54 million vs. $45 million) with 100 fewer employees.
    - text: |
        Cumulative operating profit came to $163 million. The last two years contributed $99 million of that, or about 61%, with 2022 alone providing $54 million.
    - text: |
        In 2019, the company earned an operating profit of $20 million on sales of $200 million and employed 800 people. Three years later, sales were 50% higher and profit had climbed by $34 million.
- name: media-segments-by-year
  source: {"title": "Segment revenue (EUR millions)", "columns": ["Segment", "2021", "2022", "2023"], "rows": [["Streaming", 100, 150, 240], ["Broadcast", 400, 380, 360], ["Publishing", 200, 170, 150], ["Live events", 40, 100, 130], ["Licensing", 60, 100, 120], ["Total", 800, 900, 1000]]}
  reports:
    - text: |
        Group revenue reached €1 billion in 2023, up from €900 million in 2022 and €800 million in 2021. That amounts to growth of 25% in two years.
    - question: Which segment is the largest?
      text: |
        Broadcast is the largest, with €360 million in 2023, or 36% of the total. Streaming (€240 million) and Publishing (€150 million) come next.
    - text: |
        Streaming grew 50% in 2022 and another 60% in 2023. At €240 million, it is now €140 million larger than it was in 2021.
    - text: |
        Two of the five segments shrank between 2021 and 2023. Broadcast lost €40 million to end at €360 million, while Publishing fell by a quarter, from €200 million to €150 million.
    - text: |
        Changes in 2023:

        - **Streaming:** up €90 million to €240 million
        - **Live events:** up 30% to €130 million
        - **Licensing:** up 20% to €120 million
    - text: |
        Live events more than tripled, from €40 million in 2021 to €130 million in 2023. It was the smallest segment at the start but now sits €10 million ahead of Licensing.
    - question: How dependent is the group on Broadcast?
      text: |
        Broadcast supplied half of revenue in 2021, when it earned €400 million out of €800 million. By 2023 its share had dropped 14 percentage points to 36%.
    - text: |
        The top three segments brought in €750 million in 2023, three quarters of group revenue. Live events and Licensing added €130 million and €120 million, respectively.
    - text: |
        In 2022, Live events and Licensing were tied at €100 million each. Broadcast led that year with €380 million, more than twice Publishing's €170 million.
    - question: When did Streaming overtake Publishing?
      text: |
        Streaming overtook Publishing in 2023, with €240 million against €150 million. A year earlier it had trailed by €20 million, and in 2021 it was only half Publishing's size.
    - text: |
        Licensing revenue doubled over the period, rising from €60 million to €120 million. Most of the gain (€40 million) came in 2022, when it reached €100 million.
    - text: |
        Broadcast declined by €20 million each year, going from €400 million to €380 million and then €360 million. Even so, it never lost first place.
    - text: |
        Publishing generated €520 million across the three years, compared with €490 million for Streaming. Its best year was 2021 (€200 million) and its weakest was 2023 (€150 million).
    - text: |
        Every segment earned more than €100 million in 2023, with Licensing the lowest at €120 million. The average was €200 million per segment, a level that only Broadcast and Streaming exceeded.
- name: household-half-year
  source: |
    | Month | Income (£) | Spending (£) | Saved (£) |
    |---|---|---|---|
    | January | 4,000 | 3,200 | 800 |
    | February | 4,000 | 3,000 | 1,000 |
    | March | 5,000 | 3,500 | 1,500 |
    | April | 4,200 | 3,900 | 300 |
    | May | 4,200 | 3,600 | 600 |
    | June | 4,400 | 3,800 | 600 |
  reports:
    - text: |
        You earned £25,800 and spent £21,000 over the six months, leaving £4,800 in savings. March was your best month, with £1,500 put aside from an income of £5,000.
    - question: When did I spend the most?
      text: |
        Your spending peaked in April at £3,900, followed by June (£3,800) and May (£3,600). The April figure was £900 above February's low.
    - text: |
        Savings plunged 80% between March and April, from £1,500 to £300. Income dropped by £800 while outgoings rose by £400.
    - text: |
        You never spent more than you earned. Monthly savings averaged £800, ranging from £300 in April to £1,500 in March.
    - text: |
        Income was flat at £4,000 in January and February. It jumped 25% to £5,000 the next month, then settled at £4,200 in April and May.
    - question: What was my savings rate?
      text: |
        Overall, you saved about 18.6% of your income. The rate was 20% in January (£800 of £4,000) and reached a high of 30% in March.
    - text: |
        June at a glance:

        - **Income:** £4,400, up £200 on May
        - **Spending:** £3,800, compared with £3,600
        - **Saved:** unchanged at £600
    - text: |
        The household saved £3,300 in the first three months but only £1,500 in the last three. Spending was above £3,500 in each of April, May and June, whereas it had been just £3,200 in January.
    - text: |
        February was the cheapest month, with outgoings of £3,000. That was £200 less than in January and allowed you to save £1,000, a quarter of your pay.
    - question: How often did I save at least £1,000?
      text: |
        You managed it in two of the six months. February and March added £1,000 and £1,500, respectively, which together is about 52% of everything you saved.
    - text: |
        Between January and June, income rose 10% to £4,400. Spending grew faster, climbing nearly 19% from £3,200 to £3,800.
    - text: |
        Savings doubled in May to £600, up from £300. With income steady at £4,200, the improvement came from a £300 cut in spending.
    - text: |
        Average monthly spending was £3,500, against average income of £4,300. March was the only month in which income exceeded £4,500, coming in at £5,000.
    - question: Was April a bad month?
      text: |
        Yes, April had both the highest spending (£3,900) and the lowest savings (£300). You used roughly 93% of your £4,200 income.
- name: regional-quarter-sales
  source: |
    region,quarter,sales_usd,orders
    North,Q1,100000,500
    North,Q2,120000,600
    North,Q3,150000,625
    South,Q1,80000,400
    South,Q2,72000,450
    South,Q3,90000,360
    West,Q1,60000,200
    West,Q2,108000,300
    West,Q3,135000,540
  reports:
    - text: |
        North led in every quarter, with sales of $100,000 in Q1, $120,000 in Q2 and $150,000 in Q3. Its total of $370,000 was $67,000 more than West's.
    - question: Which region grew fastest?
      text: |
        West grew fastest, rising 125% from $60,000 in Q1 to $135,000 in Q3. North gained 50% over the same span, and South just 12.5%.
    - text: |
        Company-wide sales climbed from $240,000 in Q1 to $300,000 in Q2 and $375,000 in Q3. North contributed $150,000 in the latest quarter, a 40% share.
    - text: |
        South was the only region to suffer a decline in sales, dropping 10% to $72,000 in Q2. It recovered to $90,000 in Q3, even though orders fell from 450 to 360.
    - text: |
        Third-quarter results:

        - **North:** $150,000 from 625 orders
        - **West:** $135,000 from 540 orders
        - **South:** $90,000 from 360 orders
    - question: What was the average order value in Q1?
      text: |
        West had the highest average order in Q1 at $300, having made $60,000 from 200 orders. North and South each averaged $200.
    - text: |
        West overtook South in the second quarter, selling $108,000 compared with $72,000. By Q3 its lead had widened from $36,000 to $45,000.
    - text: |
        The three regions handled 1,525 orders in Q3, up from 1,100 in Q1. West's volume rose the most, by 340, to finish at 540.
    - text: |
        All three regions increased sales by 25% in Q3. In dollar terms, North added $30,000, West $27,000 and South $18,000.
    - question: Summarise South's performance.
      text: |
        South sold $242,000 across the three quarters, the least of any region. It never reached $100,000 in a quarter, and its best result was $90,000 in Q3. Orders peaked at 450 in Q2.
    - text: |
        In Q2, North took 600 orders, twice as many as West (300). Its sales were only $12,000 higher, however, at $120,000 versus $108,000.
    - text: |
        Quarterly sales ranged from $60,000 (West in Q1) to $150,000 (North in Q3). The best result was therefore 2.5 times the worst, a gap of $90,000.
    - text: |
        North's orders rose 20% in Q2, from 500 to 600. They increased by only 25 the following quarter, yet sales reached $150,000.
    - text: |
        Total sales for the three quarters were $915,000. North accounted for about 40%, ahead of West with $303,000 and South with $242,000.
- name: balanced-fund-history
  source: {"fund": "Harlow Balanced Fund", "currency": "USD", "history": [{"year": 2018, "return_pct": -4, "benchmark_pct": -6, "assets_millions": 400}, {"year": 2019, "return_pct": 18, "benchmark_pct": 15, "assets_millions": 500}, {"year": 2020, "return_pct": 9, "benchmark_pct": 11, "assets_millions": 600}, {"year": 2021, "return_pct": 14, "benchmark_pct": 10, "assets_millions": 750}, {"year": 2022, "return_pct": -12, "benchmark_pct": -9, "assets_millions": 630}, {"year": 2023, "return_pct": 11, "benchmark_pct": 9, "assets_millions": 800}]}
  reports:
    - text: |
        The Harlow Balanced Fund beat its benchmark in four of the six years. Its widest lead was 4 percentage points in 2021, when it returned 14% against 10%.
    - question: What were the best and worst years?
      text: |
        The best year was 2019, with a return of 18%, and the worst was 2022, at -12%. That is a spread of 30 percentage points.
    - text: |
        Assets doubled from $400 million in 2018 to $800 million in 2023. They fell only once, by 16% in 2022.
    - text: |
        The fund lost money in two years, giving up 4% in 2018 and 12% in 2022. Its benchmark fell 6% and 9%, respectively.
    - text: |
        Highlights of 2023:

        - **Return:** 11%, compared with 9% for the benchmark
        - **Outperformance:** 2 percentage points
        - **Assets:** $800 million, up $170 million
    - question: What was the average return?
      text: |
        The simple average of the annual returns was 6%, versus 5% for the benchmark. The top three years were 2019 (18%), 2021 (14%) and 2023 (11%).
    - text: |
        In 2020 the fund returned 9%, half the previous year's 18%. It trailed the benchmark by 2 points, though assets still grew 20% to $600 million.
    - text: |
        Assets rose for three straight years to reach $750 million in 2021. They then shrank by $120 million to $630 million before hitting a new high in 2023.
    - text: |
        The benchmark never returned more than 15%, the level it reached in 2019. The fund did 3 points better that year and ended it with $500 million in assets.
    - question: How bad was 2022?
      text: |
        It was the weakest of the six years, with a return of -12% after a 14% gain in 2021. The fund lagged its benchmark by 3 percentage points, and assets slid to $630 million.
    - text: |
        Investors enjoyed double-digit gains in three years. The most recent, 11% in 2023, marked a 23-point swing from the -12% recorded a year earlier.
    - text: |
        The fund's size increased by 25% in both 2019 and 2021. The first step took it from $400 million to $500 million, and the second from $600 million to $750 million.
    - question: When did the fund underperform?
      text: |
        It underperformed twice, in 2020 and 2022. Returns in those years were 9% and -12%, while the benchmark posted 11% and -9%.
    - text: |
        Assets stood at $600 million or more in every year from 2020 onward. The latest figure, $800 million, is about 27% above 2022 and $50 million above the previous peak of $750 million.
