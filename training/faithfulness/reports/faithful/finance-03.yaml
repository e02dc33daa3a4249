- name: family-spending-by-month
  source: {"caption": "Household spending in US dollars", "columns": ["Category", "September", "October", "November", "December"], "rows": [["Rent", 1500, 1500, 1500, 1500], ["Groceries", 600, 660, 700, 840], ["Utilities", 150, 180, 240, 300], ["Transport", 400, 320, 280, 200], ["Gifts", 50, 40, 280, 760], ["Total", 2700, 2700, 3000, 3600]]}
  reports:
    - text: |
        December was the most expensive month at $3,600, up 20% from $3,000 in November. Gifts drove most of the increase, rising by $480.
    - text: |
        Rent was the largest expense every month and never moved from $1,500. It took up half of November's spending and cost $6,000 over the four months.
    - question: Did any category get cheaper?
      text: |
        Transport was the only category to end lower than it began. It halved from $400 in September to $200 in December, including a 20% drop in October.
    - text: |
        Utility bills doubled between September and December, from $150 to $300. They rose by $30 in October and by $60 in each of the next two months.
    - text: |
        December's top three expenses:

        - **Rent:** $1,500 (about 42%)
        - **Groceries:** $840 (about 23%)
        - **Gifts:** $760 (about 21%)
    - text: |
        Groceries cost $2,800 in all, or $700 a month on average. The bill grew 40% over the period, starting at $600 and finishing at $840.
    - question: How much did we spend overall?
      text: |
        You spent $12,000 over the four months, averaging $3,000. September and October were tied as the cheapest, at $2,700 each, which is $900 below December.
    - text: |
        Gift spending leapt sevenfold in November, from $40 to $280. That put it level with transport and $40 ahead of utilities ($240).
    - text: |
        In October, groceries rose 10% to $660 and utilities rose 20% to $180. Transport fell by $80, helping to hold the total at $2,700.
    - text: |
        Three of the five categories cost more in December than in September. Gifts, groceries and utilities were up by $710, $240 and $150, respectively.
    - question: Compare utilities with transport.
      text: |
        Transport cost more overall, $1,200 compared with $870. Utilities exceeded it only in December, at $300 versus $200.
    - text: |
        September's spending consisted of $1,500 for rent, $600 for groceries, $400 for transport, $150 for utilities and $50 for gifts. Rent and groceries together made up about 78% of it.
    - text: |
        The family spent $1,130 on gifts in total. Roughly two thirds of that ($760) fell in December, whereas October saw the low of $40.
    - text: |
        Excluding rent, monthly spending climbed from $1,200 in September to $2,100 in December. Groceries were always the second-largest item, costing $700 in November and $840 a month later.
- name: bank-key-figures
  source: {"bank": "Tarnside Savings Bank", "unit": "GBP millions", "years": [{"year": 2020, "deposits": 4000, "loans": 3000, "net_profit": 40, "branches": 120}, {"year": 2021, "deposits": 4400, "loans": 3300, "net_profit": 60, "branches": 110}, {"year": 2022, "deposits": 5000, "loans": 4000, "net_profit": 75, "branches": 100}, {"year": 2023, "deposits": 4800, "loans": 4200, "net_profit": 100, "branches": 96}, {"year": 2024, "deposits": 5400, "loans": 4500, "net_profit": 85, "branches": 90}]}
  reports:
    - text: |
        Tarnside's deposits grew 35% between 2020 and 2024, to £5.4 billion. Lending expanded faster, rising 50% from £3 billion to £4.5 billion.
    - text: |
        Net profit rose for three years in a row and peaked at £100 million in 2023. It then fell 15% to £85 million.
    - question: Is the bank closing branches?
      text: |
        Yes, the network has shrunk every year, from 120 branches in 2020 to 90 in 2024. That is 30 fewer, a cut of one quarter.
    - text: |
        Deposits declined only once, by £200 million in 2023. They rebounded 12.5% the next year, from £4,800 million to £5,400 million.
    - text: |
        The bank in 2024:

        - **Loans:** £4.5 billion, up £300 million
        - **Net profit:** £85 million, down from £100 million
        - **Branches:** 90, six fewer than in 2023
    - text: |
        The loan-to-deposit ratio rose from 75% in 2020 to 87.5% in 2023. In the latter year, loans stood at £4,200 million against deposits of £4,800 million.
    - question: How much profit did the bank make in total?
      text: |
        It made £360 million over five years, or £72 million a year. The best results came in 2023 (£100 million), 2024 (£85 million) and 2022 (£75 million).
    - text: |
        Deposits and loans both rose 10% in 2021, to £4.4 billion and £3.3 billion, respectively. Profit jumped by half to £60 million.
    - text: |
        The loan book saw its largest increase in 2022, growing by £700 million to £4 billion. Deposits hit £5 billion that year, and the branch count fell to 100.
    - text: |
        Loans never exceeded deposits. The gap between them was narrowest in 2023, at £600 million, compared with £1.1 billion in 2021 and £900 million in 2024.
    - question: How have deposits per branch changed?
      text: |
        Deposits per branch rose from £40 million in 2021 to £60 million in 2024. The bank now holds £5,400 million across 90 branches, versus £4,400 million across 110.
    - text: |
        Profit in 2024 was more than double the 2020 figure, at £85 million compared with £40 million. It exceeded £50 million in four of the five years.
    - text: |
        The bank closed a net 10 branches in 2021 and another 10 in 2022. Closures slowed to four in 2023, leaving 96.
    - text: |
        In 2022, the bank earned £75 million, 25% more than the year before. A further £25 million gain in 2023 took profit to 2.5 times its 2020 level of £40 million.
- name: etf-lineup
  source: |
    | Fund | Type | Assets ($M) | Fee (%) | 2024 return (%) |
    |---|---|---|---|---|
    | Alder Growth | Equity | 1,200 | 0.60 | 24 |
    | Birch Index | Equity | 2,000 | 0.10 | 18 |
    | Cedar Income | Bond | 800 | 0.30 | 4 |
    | Damson Global | Equity | 500 | 0.80 | 12 |
    | Elm Treasury | Bond | 400 | 0.15 | -2 |
    | Fir Property | Real estate | 100 | 0.75 | 10 |
  reports:
    - text: |
        Alder Growth was the top performer of 2024 with a 24% return, 6 percentage points ahead of Birch Index. Damson Global came third at 12%.
    - question: Which fund is the cheapest?
      text: |
        Birch Index is the cheapest, charging 0.10%, followed by Elm Treasury at 0.15%. The most expensive, Damson Global (0.80%), costs eight times as much as Birch Index.
    - text: |
        The six funds manage $5 billion in total. Birch Index holds 40% of it ($2 billion), and Alder Growth another $1.2 billion.
    - text: |
        Five of the six funds gained in 2024. Elm Treasury was the only loser at -2%, while the other bond fund, Cedar Income, returned 4%.
    - text: |
        The three equity funds returned 18% on average, compared with 1% for the bond funds. Fir Property fell in between, at 10%.
    - text: |
        Category leaders:

        - **Largest:** Birch Index, with $2,000 million
        - **Best return:** Alder Growth, at 24%
        - **Highest fee:** Damson Global, at 0.80%
    - question: Should I prefer Alder Growth or Damson Global?
      text: |
        Alder Growth returned twice as much in 2024 (24% vs. 12%). It is also 0.20 percentage points cheaper, at 0.60%, and has $700 million more in assets.
    - text: |
        Cedar Income and Elm Treasury hold $800 million and $400 million, respectively. Together the bond funds account for 24% of assets, against 74% for equities.
    - text: |
        Fees average 0.45% across the range. Three funds charge more than that: Damson Global (0.80%), Fir Property (0.75%) and Alder Growth (0.60%).
    - text: |
        Fir Property is the smallest fund, with just $100 million, or 2% of the total. Its 10% return ranked fourth, and its fee is the second highest.
    - question: How wide was the range of returns?
      text: |
        Returns ran from -2% to 24%, a range of 26 percentage points. The mean was 11%, and four funds achieved double digits.
    - text: |
        Every equity fund outperformed every bond fund. Even the weakest, Damson Global at 12%, returned three times Cedar Income's 4%.
    - text: |
        Birch Index is four times the size of Damson Global, which has $500 million. It delivered 18% for a fee of 0.10%, beating the smaller fund by 6 points.
    - text: |
        Cedar Income's 0.30% fee is double Elm Treasury's 0.15%. Its return was 6 percentage points higher, however, and it manages $400 million more.
- name: charity-accounts
  source: |
    ## Brightwell Trust: five-year review

    The trust funds literacy programmes. All amounts are in euros.

    | Year | Donations | Grants received | Expenditure | Donors |
    |---|---|---|---|---|
    | 2020 | 200,000 | 100,000 | 280,000 | 1,000 |
    | 2021 | 250,000 | 150,000 | 350,000 | 1,250 |
    | 2022 | 300,000 | 120,000 | 450,000 | 1,200 |
    | 2023 | 270,000 | 180,000 | 420,000 | 1,500 |
    | 2024 | 400,000 | 200,000 | 500,000 | 1,600 |
  reports:
    - text: |
        Donations to Brightwell Trust doubled from €200,000 in 2020 to €400,000 in 2024. The number of donors grew 60% to 1,600.
    - question: Did the trust ever run a deficit?
      text: |
        Yes, but only in 2022. Donations of €300,000 and grants of €120,000 fell €30,000 short of the €450,000 it spent.
    - text: |
        Combined income from donations and grants reached €600,000 in 2024. Donations supplied two thirds of it, and grants the remaining €200,000. Expenditure was €500,000, leaving a €100,000 surplus.
    - text: |
        Donations dipped 10% in 2023 to €270,000, even as the donor count rose by 300. Grants made up the difference, climbing 50% to €180,000.
    - text: |
        The trust spent €2 million over five years, an average of €400,000 annually. Outlays were lowest in 2020 (€280,000) and highest in 2024 (€500,000).
    - text: |
        Changes in 2024:

        - **Donations:** €400,000, up €130,000
        - **Grants:** €200,000, up about 11%
        - **Donors:** 1,600, up from 1,500
    - question: How much does the average donor give?
      text: |
        The average gift was €250 per donor in 2024, up from €180 in 2023. In 2020, 1,000 donors gave €200,000, or €200 each.
    - text: |
        Donations exceeded grants in every year. Over the period they totalled €1.42 million, compared with €750,000 in grants, which never went above €200,000 a year.
    - text: |
        In 2021, donations, donors and expenditure all rose 25%. They reached €250,000, 1,250 and €350,000, respectively.
    - text: |
        The only fall in supporters came in 2022, from 1,250 to 1,200. Grants also dropped 20% that year, while spending went up by €100,000.
    - text: |
        Grants were at least €150,000 in three of the five years. The largest sum was €200,000 in 2024, followed by €180,000 in 2023, and the smallest was €100,000.
    - question: Has spending ever been cut?
      text: |
        Spending was cut once, from €450,000 in 2022 to €420,000 in 2023. The €30,000 reduction was followed by a rise of about 19%.
    - text: |
        The trust began the period with €200,000 in donations and €100,000 in grants. Its expenditure of €280,000 that year used about 93% of the combined amount.
    - text: |
        Expenditure has grown by €220,000 since 2020, or nearly 79%. Grants have grown faster, doubling to €200,000.
- name: cafe-monthly-takings
  source: |
    month,sales_gbp,wages_gbp,profit_gbp
    Jan,20000,8000,-1000
    Feb,18000,8000,-2000
    Mar,24000,8400,1200
    Apr,30000,9000,3000
    May,32000,9600,4000
    Jun,40000,10000,6000
    Jul,50000,12000,10000
    Aug,46000,12000,8800
  reports:
    - text: |
        Sales peaked at £50,000 in July, 2.5 times the January figure. Profit was also highest that month, at £10,000, for a margin of 20%.
    - question: When did the café lose money?
      text: |
        It lost money in two of the eight months. January and February showed losses of £1,000 and £2,000, respectively, or £3,000 combined.
    - text: |
        From January to August, the café took £260,000 and made £30,000 in profit. Monthly sales averaged £32,500, with a low of £18,000 in February.
    - text: |
        Takings rose for five consecutive months after February. The run ended in August with an 8% decline, from £50,000 to £46,000.
    - text: |
        The wage bill never fell, growing from £8,000 in January to £12,000 in August. Despite that 50% rise, it was only 24% of sales in July, compared with 40% in January.
    - text: |
        The most profitable months:

        - **July:** £10,000
        - **August:** £8,800
        - **June:** £6,000

        Together they earned £24,800.
    - text: |
        March was the first profitable month, with £1,200 earned on sales of £24,000. Sales were up by a third on February, while wages rose just 5%.
    - question: Compare April and June.
      text: |
        June's profit of £6,000 was twice April's £3,000. Sales were £10,000 higher (£40,000 versus £30,000), and wages were £1,000 higher.
    - text: |
        Profit slipped 12% in August to £8,800. Wages held at £12,000 while sales dropped by £4,000.
    - text: |
        First-quarter sales totalled £62,000, and second-quarter sales £102,000. April, May and June brought in £30,000, £32,000 and £40,000.
    - text: |
        February was the weakest month on both sales and profit. Takings fell 10% to £18,000, and the loss doubled to £2,000.
    - question: How much went on wages?
      text: |
        Wages came to £77,000, just under 30% of sales. They were £10,000 or more in three months, and stood at £9,600 in May.
    - text: |
        Sales grew by 25% in both June and July. Profit followed, moving from £4,000 in May to £6,000 and then £10,000.
    - text: |
        In May, the café earned £4,000 from £32,000 in sales, a 12.5% margin. That was £1,000 more than the month before, even though wages rose by £600.
