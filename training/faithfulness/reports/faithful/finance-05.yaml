- name: share-data
  source: {"company": "Ostrand Pharma", "currency": "USD", "per_share": [{"year": 2020, "eps": 2.0, "dividend": 0.8, "year_end_price": 40}, {"year": 2021, "eps": 2.5, "dividend": 1.0, "year_end_price": 60}, {"year": 2022, "eps": 1.5, "dividend": 1.0, "year_end_price": 36}, {"year": 2023, "eps": 3.0, "dividend": 1.2, "year_end_price": 54}, {"year": 2024, "eps": 4.0, "dividend": 1.5, "year_end_price": 72}]}
  reports:
    - text: |
        Ostrand Pharma's earnings per share doubled from $2.00 in 2020 to $4.00 in 2024. The share price rose 80% over the same period, to $72.
    - text: |
        Both EPS and the share price fell 40% in 2022, to $1.50 and $36, respectively. The dividend was held at $1.00.
    - question: Is the dividend reliable?
      text: |
        The dividend has never been cut in this period, and it was raised in three of the four years after 2020. It now stands at $1.50, up 87.5% from $0.80.
    - text: |
        2024 in brief:

        - **EPS:** $4.00, up by a third
        - **Dividend:** $1.50, up 25%
        - **Share price:** $72, up $18
    - text: |
        The stock ended 2024 at twice its 2022 low of $36. It is now 20% above the earlier high of $60, set in 2021.
    - text: |
        The company earned $13.00 per share over five years and paid out $5.50. Its best year was 2024 ($4.00), followed by 2023 ($3.00).
    - question: What is the price-to-earnings ratio?
      text: |
        At $72 a share and EPS of $4.00, the stock traded at 18 times earnings at the end of 2024. That compares with 20 times in 2020 and 24 times in 2021.
    - text: |
        Earnings covered the dividend every year. The payout ratio was 40% in 2020 and peaked at about 67% in 2022, when $1.00 was paid from earnings of $1.50.
    - text: |
        EPS doubled in 2023 to $3.00. The shares gained 50% to close at $54, and the dividend went up by 20 cents.
    - text: |
        The shares finished above $50 in three of the five years. Those closes were $60 in 2021, $54 in 2023 and $72 in 2024.
    - text: |
        In 2021, earnings rose 25% to $2.50 a share. The stock did even better, adding $20 to reach $60.
    - question: What was the dividend yield?
      text: |
        The yield was about 2.1% in 2024, based on a $1.50 dividend and a $72 price. In 2020 it was 2%, with $0.80 paid on a $40 share.
    - text: |
        EPS averaged $2.60, and 2022 was the only year it fell below $2.00. From that low of $1.50, it has risen by $2.50.
    - text: |
        The 2023 close of $54 was still $6 short of the 2021 level. Earnings, by contrast, were already 20% higher, at $3.00 compared with $2.50.
- name: national-budget-functions
  source: |
    Function,2022 ($bn),2023 ($bn),2024 ($bn)
    Health,100,110,132
    Pensions,120,125,130
    Education,80,80,84
    Defence,40,50,60
    Transport,50,45,36
    Debt interest,10,30,58
  reports:
    - text: |
        Total spending rose from $400 billion in 2022 to $500 billion in 2024, an increase of 25%. Health is now the largest function, at $132 billion.
    - text: |
        Health overtook pensions in 2024, with $132 billion compared with $130 billion. Two years earlier it had been $20 billion behind.
    - question: What is growing fastest?
      text: |
        Debt interest is growing fastest, from $10 billion in 2022 to $58 billion in 2024. It tripled in 2023 and nearly doubled again the next year.
    - text: |
        Transport was the only function to be cut. It fell 10% to $45 billion in 2023 and a further 20% to $36 billion in 2024.
    - text: |
        The top three in 2024 were health, pensions and education, at $132 billion, $130 billion and $84 billion, respectively. They accounted for about 69% of spending.
    - text: |
        Defence received an extra $10 billion each year, reaching $60 billion. Its share of the budget rose from 10% in 2022 to 12% in 2024.
    - text: |
        Largest dollar increases in 2024:

        - **Debt interest:** +$28 billion, to $58 billion
        - **Health:** +$22 billion, to $132 billion
        - **Defence:** +$10 billion, to $60 billion
    - question: Has education kept pace?
      text: |
        No, education was frozen at $80 billion in 2023 and rose just 5% in 2024, to $84 billion. Its share slipped from 20% in 2022 to 16.8%.
    - text: |
        Five of the six functions cost more in 2024 than in 2022. Health grew 32%, while pensions rose about 8%, from $120 billion to $130 billion.
    - text: |
        In 2022, transport spending ($50 billion) was five times the interest bill. By 2024, interest exceeded it by $22 billion and was only $2 billion short of defence.
    - text: |
        Pensions cost $375 billion over the three years, more than any other function. Health came second with $342 billion, having started at $100 billion.
    - question: Summarise the 2023 budget.
      text: |
        The government spent $440 billion in 2023, 10% more than the year before. Pensions led at $125 billion, followed by health at $110 billion, and debt interest was the smallest item ($30 billion).
    - text: |
        Health spending growth accelerated from 10% in 2023 to 20% in 2024. At $132 billion, it is more than twice the $60 billion defence budget.
    - text: |
        Defence moved ahead of transport in 2023, at $50 billion versus $45 billion. The gap widened from $5 billion to $24 billion a year later.
- name: hotel-group-quarters
  source: |
    | Quarter | Revenue | EBITDA | Occupancy |
    |---|---|---|---|
    | Q1 2023 | €20M | €2M | 55% |
    | Q2 2023 | €30M | €6M | 70% |
    | Q3 2023 | €45M | €15M | 88% |
    | Q4 2023 | €25M | €4M | 60% |
    | Q1 2024 | €24M | €3M | 58% |
    | Q2 2024 | €36M | €9M | 76% |
    | Q3 2024 | €50M | €18M | 92% |
    | Q4 2024 | €40M | €10M | 72% |
  reports:
    - text: |
        Annual revenue rose 25%, from €120 million in 2023 to €150 million in 2024. The third quarter was the strongest in both years, at €45 million and €50 million, respectively.
    - question: What was the best quarter?
      text: |
        Q3 2024 was the best, with revenue of €50 million, EBITDA of €18 million and 92% occupancy. Its EBITDA margin was 36%.
    - text: |
        Every quarter of 2024 beat the same quarter of 2023 on revenue. The largest gain came in Q4, up 60% from €25 million to €40 million.
    - text: |
        Occupancy ranged from 55% in Q1 2023 to 92% in Q3 2024, a spread of 37 percentage points. It exceeded 80% in only two of the eight quarters.
    - text: |
        Q4 2024, year over year:

        - **Revenue:** €40 million, up €15 million
        - **EBITDA:** €10 million, up from €4 million
        - **Occupancy:** 72%, up 12 points
    - text: |
        EBITDA totalled €40 million in 2024, compared with €27 million in 2023. The third quarter supplied €18 million, or 45% of the 2024 figure.
    - text: |
        Revenue fell 20% between Q3 and Q4 2024, to €40 million. EBITDA dropped by €8 million, and occupancy slid from 92% to 72%.
    - question: How weak is the first quarter?
      text: |
        It was the weakest quarter in both years, with revenue of €20 million in 2023 and €24 million in 2024. EBITDA was only €2 million and €3 million, and occupancy never reached 60%.
    - text: |
        EBITDA tripled from Q1 to Q2 2024, reaching €9 million. Revenue rose by half to €36 million as occupancy gained 18 points.
    - text: |
        The group had positive EBITDA in all eight quarters. The top three results were €18 million (Q3 2024), €15 million (Q3 2023) and €10 million (Q4 2024).
    - text: |
        In Q2 2023, the hotels were 70% full and earned EBITDA of €6 million on €30 million of revenue. A year later, the margin had improved from 20% to 25%.
    - question: What was average occupancy in 2024?
      text: |
        Quarterly occupancy averaged 74.5% in 2024, up from about 68% in 2023. It started the year at 58% and climbed to 76% in Q2.
    - text: |
        Revenue more than doubled between Q1 and Q3 2023, from €20 million to €45 million. It then declined for two quarters, to €24 million.
    - text: |
        The second half of 2024 generated €90 million, 60% of the year's revenue. EBITDA for those two quarters was €28 million, made up of €18 million and €10 million.
- name: marketing-spend-channels
  source: {"channel": ["Search", "Social", "Email", "Television", "Podcasts"], "budget_usd": [50000, 30000, 5000, 100000, 15000], "spend_usd": [60000, 24000, 4000, 100000, 12000], "revenue_usd": [300000, 72000, 40000, 150000, null]}
  reports:
    - text: |
        The team spent $200,000, exactly its overall budget. Television took half of that, followed by search ($60,000) and social ($24,000).
    - question: Which channel gave the best return?
      text: |
        Among channels with revenue data, email did best, turning $4,000 into $40,000, or $10 per dollar spent. Search returned $5 per dollar and social $3.
    - text: |
        Search was the only channel to overspend, using $60,000 against a $50,000 budget. The 20% overrun came with the highest reported revenue, $300,000.
    - text: |
        Three of the five channels finished under budget. Social, podcasts and email left $6,000, $3,000 and $1,000 unspent, respectively.
    - text: |
        Television cost $100,000 and brought in $150,000. Search produced twice that revenue for 40% less spending.
    - text: |
        Reported revenue totals $562,000:

        - **Search:** $300,000
        - **Television:** $150,000
        - **Social:** $72,000
        - **Email:** $40,000
    - question: What do we know about podcasts?
      text: |
        Podcasts used $12,000 of a $15,000 budget, or 80%. That was 6% of total spend, and it is the only channel without a revenue figure.
    - text: |
        Email had the smallest budget, at $5,000. Television's $100,000 was 20 times as large, yet it generated only $110,000 more revenue.
    - text: |
        The two largest channels absorbed $160,000, or 80% of spending. Social, podcasts and email cost $24,000, $12,000 and $4,000.
    - text: |
        Social spent six times as much as email ($24,000 vs. $4,000). Its revenue of $72,000 was 80% higher than email's $40,000.
    - question: Did every channel cover its cost?
      text: |
        All four channels with reported revenue did. Search cleared its spend by $240,000 and television by $50,000, while email had the smallest surplus, $36,000.
    - text: |
        Budgets averaged $40,000 per channel. Only television ($100,000) and search ($50,000) were above that level, with social next at $30,000.
    - text: |
        Search accounted for 30% of spend but about 53% of reported revenue. It earned $300,000, which is $228,000 more than social.
    - text: |
        Social was allocated $30,000, double the $15,000 set aside for podcasts. Both came in 20% below plan, spending a combined $36,000.
- name: insurer-annual-review
  source: |
    # Calder Mutual annual review

    Calder Mutual writes home and motor insurance. Premiums and claims are in millions of pounds.

    | Year | Premiums | Claims | Policies |
    |---|---|---|---|
    | 2019 | 100 | 60 | 200,000 |
    | 2020 | 110 | 55 | 220,000 |
    | 2021 | 120 | 84 | 240,000 |
    | 2022 | 125 | 140 | 250,000 |
    | 2023 | 150 | 105 | 225,000 |
    | 2024 | 180 | 108 | 240,000 |
  reports:
    - text: |
        Calder Mutual's premiums rose every year, from £100 million in 2019 to £180 million in 2024. That 80% increase far exceeded the 20% growth in policies.
    - question: Were claims ever higher than premiums?
      text: |
        Only in 2022, when claims hit £140 million against premiums of £125 million. The shortfall was £15 million, and the loss ratio reached 112%.
    - text: |
        Claims fell 25% in 2023 to £105 million. Premiums rose 20% to £150 million, even though the insurer had 25,000 fewer policies.
    - text: |
        The policy count peaked at 250,000 in 2022 and dropped 10% the next year. It recovered to 240,000 in 2024, matching the 2021 level.
    - text: |
        Results for 2024:

        - **Premiums:** £180 million, up £30 million
        - **Claims:** £108 million, up £3 million
        - **Policies:** 240,000, up from 225,000
    - text: |
        Claims were lowest in 2020, at £55 million, just half of the £110 million collected. They rose by £85 million over the following two years.
    - question: How much does the average policy cost?
      text: |
        The average premium was £750 in 2024, compared with £500 in 2019. Income of £180 million now comes from 240,000 policies.
    - text: |
        Over six years, the insurer collected £785 million and paid £552 million in claims. The costliest year was 2022 (£140 million), followed by 2024 (£108 million).
    - text: |
        Claims topped £100 million in each of the last three years. Before that, they had never exceeded £84 million, and stood at £60 million and £55 million in 2019 and 2020, respectively.
    - text: |
        The loss ratio improved by 10 percentage points in 2024, to 60%. Premiums exceeded claims by £72 million, up from £45 million.
    - text: |
        Premiums and policies both grew 10% in 2020, to £110 million and 220,000. Claims moved the other way, falling by £5 million.
    - question: How did 2021 compare with 2019?
      text: |
        Premiums were 20% higher in 2021, at £120 million. Claims were 40% higher (£84 million vs. £60 million), and there were 40,000 more policies.
    - text: |
        Premiums covered claims in five of the six years. The sharpest rise in claims was £56 million in 2022, a jump of two thirds from £84 million.
    - text: |
        Premium income grew by £25 million between 2019 and 2022, reaching £125 million. It added more than twice that amount, £55 million, in the next two years.
