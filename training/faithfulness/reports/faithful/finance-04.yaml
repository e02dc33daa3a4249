- name: utility-cash-flow
  source: {"year": [2020, 2021, 2022, 2023, 2024], "operating_cash_flow_musd": [500, 550, 440, 660, 750], "capex_musd": [300, 350, 500, 450, 400], "dividends_musd": [100, 110, 110, 130, 150], "net_debt_musd": [2000, 1900, 2100, 2000, 1800]}
  reports:
    - text: |
        Operating cash flow rose 50% over the period, from $500 million to $750 million. Dividends grew at the same rate, reaching $150 million in 2024.
    - question: Did cash flow always cover investment?
      text: |
        It did in four of the five years. The exception was 2022, when capex of $500 million exceeded operating cash flow of $440 million by $60 million.
    - text: |
        Net debt peaked at $2.1 billion in 2022. It has since fallen for two straight years, by a total of $300 million, to $1.8 billion.
    - text: |
        The company invested $2 billion over five years, averaging $400 million a year. Capex was heaviest in 2022 ($500 million), followed by 2023 ($450 million).
    - text: |
        Key movements in 2024:

        - **Operating cash flow:** up $90 million to $750 million
        - **Capex:** down $50 million to $400 million
        - **Net debt:** down 10% to $1,800 million
    - text: |
        The dividend was never cut. It held at $110 million in 2021 and 2022, then increased by $20 million in each of the next two years to $150 million.
    - text: |
        Cash from operations fell 20% in 2022, its only decline. It bounced back by 50% the following year, from $440 million to $660 million.
    - question: What was free cash flow in 2024?
      text: |
        Free cash flow was $350 million, being $750 million of operating cash flow less $400 million of capex. That compares with $210 million in 2023.
    - text: |
        Shareholders received $600 million in total, about 21% of the $2.9 billion generated from operations. The annual payout ranged from $100 million to $150 million.
    - text: |
        In 2020, net debt of $2,000 million was four times operating cash flow. By 2024 the multiple had dropped to 2.4, with debt at $1,800 million.
    - text: |
        Operating cash flow and dividends each rose 10% in 2021, to $550 million and $110 million, respectively. Net debt eased 5% to $1.9 billion.
    - question: How does capex compare with dividends?
      text: |
        Capex was higher in every year. It was three times the payout in 2020 ($300 million vs. $100 million) and $250 million above it in 2024.
    - text: |
        Capital spending climbed by two thirds between 2020 and 2022, from $300 million to $500 million. The 2024 level of $400 million is 20% below that peak.
    - text: |
        Net debt was below $2 billion in only two years, 2021 ($1,900 million) and 2024 ($1,800 million). Its sole increase was $200 million, in 2022.
- name: retail-channels-quarters
  source: |
    Sales by channel, 2024 (in thousands of dollars)

    | Channel | Q1 | Q2 | Q3 | Q4 | Full year |
    |---|---|---|---|---|---|
    | Stores | 500 | 450 | 450 | 600 | 2,000 |
    | Website | 200 | 250 | 350 | 700 | 1,500 |
    | Wholesale | 300 | 270 | 230 | 200 | 1,000 |
    | App | 50 | 80 | 120 | 250 | 500 |
  reports:
    - text: |
        Stores were the largest channel in 2024 with $2 million, or 40% of sales. The website followed at $1.5 million, ahead of wholesale ($1 million) and the app ($500,000).
    - text: |
        Website sales doubled in Q4, from $350,000 to $700,000. It was the only quarter in which they beat stores, and they did so by $100,000.
    - question: Which channel is declining?
      text: |
        Wholesale fell in every quarter after Q1, going from $300,000 to $200,000 by Q4. That is a drop of one third, with the steepest fall ($40,000) in Q3.
    - text: |
        App sales grew fivefold during the year, from $50,000 to $250,000. The fourth quarter alone produced half of the channel's $500,000 total.
    - text: |
        Q4 against Q3:

        - **Stores:** $600,000, up $150,000
        - **App:** $250,000, up $130,000
        - **Wholesale:** $200,000, down $30,000
    - text: |
        Combined sales were flat at $1.05 million in Q1 and Q2. They rose to $1.15 million in Q3 and peaked at $1.75 million in Q4, when the website contributed $700,000.
    - text: |
        Store sales slipped 10% in Q2 to $450,000 and stayed there in Q3. They finished at $600,000, 20% above the first quarter.
    - question: How big are the digital channels?
      text: |
        The website and app made $1.5 million and $500,000, respectively. Their combined $2 million equals store sales and is twice the wholesale figure.
    - text: |
        Three of the four channels had their best quarter in Q4. Wholesale was the exception, peaking in Q1 at $300,000 and ending $100,000 lower at $200,000.
    - text: |
        The website passed wholesale in Q3, with $350,000 compared with $230,000. It had been $20,000 behind in the previous quarter, at $250,000.
    - text: |
        In the first quarter, stores sold $500,000, ten times as much as the app. Wholesale ranked second with $300,000, and the website third with $200,000.
    - question: What are average quarterly sales by channel?
      text: |
        Stores averaged $500,000 a quarter and the website $375,000. Wholesale and the app averaged $250,000 and $125,000, respectively.
    - text: |
        The app was the smallest channel in each of the first three quarters. It grew 60% to $80,000 in Q2 and 50% to $120,000 in Q3, then overtook wholesale.
    - text: |
        The retailer sold $5 million in all, with 35% of it coming in the final quarter. Store sales never dropped below $450,000 a quarter, while wholesale never exceeded $300,000.
- name: retirement-account
  source: [{"year": 2019, "contributions_usd": 5000, "investment_gain_usd": 5000, "year_end_balance_usd": 50000}, {"year": 2020, "contributions_usd": 6000, "investment_gain_usd": 4000, "year_end_balance_usd": 60000}, {"year": 2021, "contributions_usd": 8000, "investment_gain_usd": 12000, "year_end_balance_usd": 80000}, {"year": 2022, "contributions_usd": 7000, "investment_gain_usd": -15000, "year_end_balance_usd": 72000}, {"year": 2023, "contributions_usd": 10000, "investment_gain_usd": 8000, "year_end_balance_usd": 90000}, {"year": 2024, "contributions_usd": 12000, "investment_gain_usd": 18000, "year_end_balance_usd": 120000}]
  reports:
    - text: |
        Your balance grew from $50,000 at the end of 2019 to $120,000 at the end of 2024. That is a gain of $70,000, or 140%.
    - question: How much have I contributed?
      text: |
        You have contributed $48,000 over six years, or $8,000 a year on average. Your largest contribution was $12,000 in 2024, up from $10,000 in 2023.
    - text: |
        2022 was the only losing year, with investments down $15,000. Even after $7,000 in contributions, the balance fell 10% to $72,000.
    - text: |
        Investment gains were strongest in 2024 ($18,000), followed by 2021 ($12,000) and 2023 ($8,000). Across all six years they netted $32,000.
    - text: |
        Your 2024 statement:

        - **Contributions:** $12,000 (+20%)
        - **Investment gain:** $18,000 (+$10,000)
        - **Balance:** $120,000 (+33%)
    - text: |
        Gains exceeded contributions in two of the six years. The margin was $4,000 in 2021 and $6,000 in 2024, while in 2019 the two were equal at $5,000.
    - text: |
        The account's investment gain tripled in 2021, from $4,000 to $12,000. Together with $8,000 paid in, this lifted the balance by $20,000 to $80,000.
    - question: How quickly did the account recover?
      text: |
        It recovered within a year, rising 25% from $72,000 to $90,000 in 2023. That was $10,000 above the previous high of $80,000.
    - text: |
        Annual contributions have doubled since 2020, when they were $6,000. You reduced them only once, from $8,000 to $7,000 in 2022.
    - text: |
        The balance passed $100,000 for the first time in 2024. Of that year's $30,000 increase, 60% came from investment gains and $12,000 from your own payments.
    - text: |
        You paid in $10,000 and $12,000 in 2023 and 2024, respectively. Investments earned a further $26,000 over those two years, taking the account to $120,000.
    - question: How volatile were the gains?
      text: |
        Results ranged from a $15,000 loss to an $18,000 gain, a spread of $33,000. Five of the six years were positive, the smallest gain being $4,000 in 2020.
    - text: |
        In 2020, the account grew 20% to $60,000. Contributions rose by $1,000 to $6,000, whereas gains slipped to $4,000.
    - text: |
        You never contributed less than $5,000 in a year. Payments totalled $19,000 in the first three years, compared with $29,000 in the last three, and peaked at $12,000.
- name: carmaker-divisions
  source: {"title": "Division results, EUR billions", "columns": ["Division", "Year", "Revenue", "Operating profit"], "rows": [["Cars", 2022, 40, 4], ["Cars", 2023, 50, 6], ["Cars", 2024, 45, 3.6], ["Trucks", 2022, 20, 1], ["Trucks", 2023, 22, 2.2], ["Trucks", 2024, 25, 3], ["Finance", 2022, 5, 1.2], ["Finance", 2023, 8, 1.8], ["Finance", 2024, 10, 2.4]]}
  reports:
    - text: |
        Group revenue was flat at €80 billion in 2024. A €5 billion decline in Cars, to €45 billion, was offset by gains in Trucks (€25 billion) and Finance (€10 billion).
    - text: |
        Operating profit at Cars peaked at €6 billion in 2023. It fell 40% to €3.6 billion the next year, as the margin narrowed from 12% to 8%.
    - question: Which division improved the most?
      text: |
        Trucks did, tripling its operating profit from €1 billion in 2022 to €3 billion in 2024. Its revenue rose 25% over that time, to €25 billion.
    - text: |
        Finance doubled both revenue and profit between 2022 and 2024. Revenue went from €5 billion to €10 billion, and profit from €1.2 billion to €2.4 billion.
    - text: |
        Operating profit in 2024:

        - **Cars:** €3.6 billion (40% of the total)
        - **Trucks:** €3 billion (one third)
        - **Finance:** €2.4 billion (about 27%)
    - text: |
        Cars was the largest division in every year. Its revenue lead over Trucks was €28 billion in 2023 (€50 billion vs. €22 billion) and €20 billion in 2024.
    - question: Which division has the best margin?
      text: |
        Finance has the best margin, at 24% in 2024, having earned €2.4 billion on €10 billion. That is double the margin of Trucks and three times that of Cars.
    - text: |
        The three divisions earned a combined €10 billion in 2023, up from €6.2 billion. Cars provided €6 billion, followed by Trucks with €2.2 billion and Finance with €1.8 billion.
    - text: |
        In 2022, Finance out-earned Trucks, with €1.2 billion in profit compared with €1 billion. It did so on a quarter of the revenue (€5 billion against €20 billion).
    - text: |
        Every division grew in 2023. Revenue rose 25% at Cars, 10% at Trucks and 60% at Finance, which reached €8 billion.
    - text: |
        Cars was the only division whose profit fell in 2024, by €2.4 billion. Trucks and Finance added €0.8 billion and €0.6 billion, respectively.
    - question: How much did Cars sell over the three years?
      text: |
        Cars generated €135 billion, about twice the €67 billion from Trucks. Its annual revenue ranged from €40 billion in 2022 to €50 billion in 2023.
    - text: |
        No division ever made an operating loss. The smallest profit was €1 billion, at Trucks in 2022, and the largest was six times that, the €6 billion earned by Cars in 2023.
    - text: |
        Cars sold 12.5% more in 2024 than in 2022, at €45 billion versus €40 billion. Yet its operating profit was 10% lower than the €4 billion it made then.
- name: freelancer-invoices
  source: |
    client,issued,amount_usd,hours,paid
    Norwick Labs,2024-01-15,6000,60,yes
    Pellam Foods,2024-02-10,2400,30,yes
    Quarry Books,2024-03-05,1500,25,no
    Rusk Legal,2024-04-20,4500,30,yes
    Selby Hotels,2024-05-12,3600,40,no
    Tamar Cycles,2024-06-18,2000,15,yes
  reports:
    - text: |
        You invoiced $20,000 for 200 hours of work, an average of $100 an hour. Norwick Labs was the biggest client, at $6,000 for 60 hours.
    - question: How much is still unpaid?
      text: |
        Two of the six invoices are unpaid, totalling $5,100. Selby Hotels owes $3,600 and Quarry Books owes $1,500.
    - text: |
        Rusk Legal paid the best rate, $150 an hour, on a $4,500 invoice. Quarry Books had the lowest, at $60 an hour for 25 hours.
    - text: |
        Your top three clients:

        - **Norwick Labs:** $6,000 (30% of billings)
        - **Rusk Legal:** $4,500 (22.5%)
        - **Selby Hotels:** $3,600 (18%)
    - text: |
        Pellam Foods and Rusk Legal each took 30 hours. They were billed $2,400 and $4,500, respectively, a difference of $2,100.
    - text: |
        Four clients have paid a combined $14,900, or 74.5% of the amount billed. The smallest settled invoice was Tamar Cycles' $2,000.
    - question: How did billings change from month to month?
      text: |
        Billings fell 60% from $6,000 in January to $2,400 in February and bottomed out at $1,500 in March. They tripled in April, then declined for two months to $2,000.
    - text: |
        Tamar Cycles was the shortest job, at 15 hours, a quarter of the time spent on Norwick Labs. It still brought in $500 more than the 25-hour Quarry Books project.
    - text: |
        Invoices ranged from $1,500 to $6,000 and averaged about $3,333. Half of them were above $3,000.
    - text: |
        Selby Hotels was billed $3,600 for 40 hours, or $90 an hour. It is the larger of the two open invoices and makes up about 71% of the outstanding amount.
    - question: Which quarter was better?
      text: |
        The second quarter was slightly better, at $10,100 compared with $9,900. It also took 30 fewer hours, and its largest invoice was Rusk Legal's $4,500.
    - text: |
        Norwick Labs was the only client to need more than 50 hours. Its $6,000 bill was four times that of Quarry Books and $1,500 higher than Rusk Legal's.
    - text: |
        Unpaid work accounts for 65 of the 200 hours logged. Of those, 40 went to Selby Hotels and 25 to Quarry Books.
    - text: |
        Every invoice was for at least $1,500. The two smallest, Quarry Books ($1,500) and Tamar Cycles ($2,000), add up to $3,500, which is $100 less than Selby Hotels alone.
