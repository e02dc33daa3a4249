- name: support-agents
  source: {"period": "September 2024", "csat_target": 4.5, "agents": [{"name": "Priya Nandan", "tickets": 300, "escalations": 6, "handle_time_min": 8, "csat": 4.8}, {"name": "Tom Varley", "tickets": 400, "escalations": 20, "handle_time_min": 6, "csat": 4.2}, {"name": "Ines Roca", "tickets": 250, "escalations": 10, "handle_time_min": 10, "csat": 4.6}, {"name": "Kofi Adjei", "tickets": 200, "escalations": 2, "handle_time_min": 12, "csat": 4.9}, {"name": "Lena Holt", "tickets": 100, "escalations": 12, "handle_time_min": 14, "csat": 4.0}]}
  reports:
    - text: |
        Tom Varley closed the most tickets (400), 32% of the team's 1,250. Priya Nandan was next with 300.
    - question: Who met the satisfaction target?
      text: |
        Three of the five agents beat the 4.5 target. Kofi Adjei scored 4.9, followed by Priya Nandan (4.8) and Ines Roca (4.6).
    - text: |
        Lena Holt escalated 12 of her 100 tickets, the highest rate on the team. Her 4.0 rating is 0.5 below target.
    - text: |
        Tom works twice as fast as Kofi, at 6 minutes per ticket compared with 12. He escalated ten times as many cases, though (20 vs. 2).
    - text: |
        The team escalated 50 tickets, or 4% of its workload. Tom and Lena raised 20 and 12 of them, respectively.
    - text: |
        Standouts in September:

        - **Volume:** Tom Varley, 400 tickets, 150 above the average
        - **Satisfaction:** Kofi Adjei, 4.9, which is 0.4 above target
        - **Slowest handling:** Lena Holt, 14 minutes
    - text: |
        Priya handled 20% more tickets than Ines (300 against 250). She was also 2 minutes quicker, averaging 8.
    - question: How did Kofi perform?
      text: |
        Kofi resolved 200 tickets and escalated just 2, or 1%. His 12-minute handle time was the second longest.
    - text: |
        No agent scored under 4.0, and the mean rating was 4.5. The best score, 4.9, is 0.9 above the worst.
    - text: |
        Lena is the only agent with fewer than 200 tickets. Her 100 amount to a quarter of Tom's 400 and 8% of the total.
    - text: |
        The top three agents by volume closed 950 tickets, 76% of the total. Their handle times were 6, 8 and 10 minutes.
    - text: |
        Ines matched the team average exactly, with 250 tickets. She had 10 escalations, 4 more than Priya, and a rating of 4.6.
    - question: Who missed the target?
      text: |
        Tom Varley (4.2) and Lena Holt (4.0) missed it. Between them they handled 500 tickets and made 64% of all escalations.
    - text: |
        Handle times differ by as much as 8 minutes, from 6 for Tom to 14 for Lena. Two of the five agents come in under 10 minutes.
- name: newsletter-sends
  source: |
    newsletter,delivered,opens,clicks,unsubscribes
    Welcome,10000,6000,1500,20
    Product Update,40000,12000,1200,80
    Flash Sale,50000,10000,2500,250
    Webinar Invite,20000,8000,600,30
    Win-back,5000,500,200,120
  reports:
    - text: |
        The Welcome email had the best open rate, 60%, with 6,000 opens from 10,000 deliveries. Webinar Invite followed at 40%.
    - text: |
        Flash Sale drew the most clicks (2,500) but also the most unsubscribes (250). It caused half of the 500 opt-outs.
    - question: How many emails were delivered?
      text: |
        In all, **125,000** were delivered. Flash Sale and Product Update accounted for 50,000 and 40,000, respectively, or 72% together.
    - text: |
        Win-back is the only email with fewer than 1,000 opens. Just 500 of its 5,000 recipients (10%) opened it, and 120 unsubscribed.
    - text: |
        Product Update got 12,000 opens, twice as many as Welcome. It earned 300 fewer clicks, however, at 1,200 versus 1,500.
    - text: |
        Clicks as a share of opens:

        - **Win-back:** 40% (200 clicks)
        - **Flash Sale:** 25% (2,500 clicks)
        - **Product Update:** 10% (1,200 clicks)
    - text: |
        The five emails generated 6,000 clicks, an average of 1,200 each. Welcome's 1,500 were a quarter of the total.
    - question: Compare Webinar Invite with Product Update.
      text: |
        Webinar Invite went to half as many people, 20,000 compared with 40,000. Its open rate was 10 percentage points higher, and it lost only 30 subscribers to the other's 80.
    - text: |
        Three of the five emails passed 1,000 clicks. Webinar Invite (600) and Win-back (200) fell short, combining for 800.
    - text: |
        Every send lost at least 20 subscribers. Win-back's 120 unsubscribes were six times Welcome's 20, on a list half the size.
    - text: |
        Flash Sale reached 25% more inboxes than Product Update but had 2,000 fewer opens. Only 10,000 of its 50,000 emails were opened.
    - text: |
        The top three for opens were Product Update (12,000), Flash Sale (10,000) and Webinar Invite (8,000). They add up to 30,000 of the 36,500 opens.
    - question: Which email had the highest unsubscribe rate?
      text: |
        Win-back did, at 2.4%, losing 120 of 5,000 recipients. Flash Sale was a distant second at 0.5%.
    - text: |
        Welcome made up just 8% of deliveries, yet it ranked second in clicks. Its 1,500 clicks from 10,000 emails give a click rate of 15%.
- name: regional-ad-quarters
  source: {"title": "Paid media by region (spend in $ thousands)", "columns": ["Region", "Quarter", "Spend", "Sign-ups"], "rows": [["Americas", "Q1", 100, 2000], ["Americas", "Q2", 120, 3000], ["Americas", "Q3", 150, 3000], ["Americas", "Q4", 130, 4000], ["Europe", "Q1", 80, 1600], ["Europe", "Q2", 80, 1200], ["Europe", "Q3", 60, 1000], ["Europe", "Q4", 80, 2200], ["Asia", "Q1", 20, 400], ["Asia", "Q2", 40, 800], ["Asia", "Q3", 50, 2000], ["Asia", "Q4", 90, 3800]]}
  reports:
    - text: |
        The Americas received $500,000, half of the $1 million budget. Spending there peaked at $150,000 in Q3, up from $100,000 in Q1.
    - text: |
        Asia is the only region where sign-ups grew every quarter. They went from 400 to 3,800, a 9.5-fold increase.
    - question: Which quarter was best?
      text: |
        Q4 was best, with 10,000 sign-ups, 40% of the year's total. The Americas led with 4,000, followed by Asia (3,800) and Europe (2,200).
    - text: |
        European sign-ups fell for two straight quarters to a low of 1,000. They then surged 120% to 2,200.
    - text: |
        Asia overtook Europe in Q3, with twice as many sign-ups (2,000 vs. 1,000). It spent $10,000 less, at $50,000.
    - text: |
        Fourth-quarter spend:

        - **Americas:** $130,000, down $20,000 from Q3
        - **Asia:** $90,000, up 80%
        - **Europe:** $80,000, up a third
    - text: |
        Europe never spent more than $80,000 in a quarter, and it spent exactly that in three of the four. Its average was $75,000.
    - question: What did a sign-up cost in Asia?
      text: |
        It cost $50 in Q1, when $20,000 bought 400 sign-ups. By Q3 the cost had halved to $25, with 2,000 sign-ups for $50,000.
    - text: |
        The Americas doubled sign-ups from 2,000 to 4,000 over the year. Q3 was flat at 3,000, despite a 25% rise in spend.
    - text: |
        Total spend climbed each quarter, from $200,000 to $300,000. Asia drove most of the increase, adding $70,000 to its initial $20,000.
    - text: |
        In Q2, the Americas and Europe spent $120,000 and $80,000, respectively. The former gained 1,800 more sign-ups, and its 3,000 were 60% of the quarter's total.
    - text: |
        Asia won 7,000 sign-ups for the year, compared with Europe's 6,000, on $100,000 less. More than half of them (3,800) arrived in Q4.
    - question: Is Asia closing in on the Americas?
      text: |
        Yes, the gap was only 200 sign-ups in Q4, down from 1,600 in Q1. Back then the Americas had 2,000, five times Asia's 400.
    - text: |
        Two of the three regions gained sign-ups in Q2. Asia doubled to 800 and the Americas rose 50% to 3,000, while Europe lost 400.
- name: inventory-by-category
  source: |
    | Category | SKUs | Units on hand | Stock value | Stockouts |
    |---|---|---|---|---|
    | Electronics | 200 | 4,000 | $800,000 | 24 |
    | Apparel | 800 | 20,000 | $400,000 | 16 |
    | Furniture | 100 | 1,000 | $500,000 | 2 |
    | Toys | 400 | 10,000 | $150,000 | 30 |
    | Groceries | 500 | 15,000 | $150,000 | 8 |
    | **Total** | 2,000 | 50,000 | $2,000,000 | 80 |
  reports:
    - text: |
        Electronics represents $800,000 of the $2 million inventory, or 40%. Furniture ($500,000) and apparel ($400,000) come next.
    - text: |
        Apparel has the widest range, at 800 SKUs, twice as many as toys. Its 20,000 units are worth an average of $20 each.
    - question: Where do stockouts happen?
      text: |
        Toys had the most, 30 of the 80, followed by electronics with 24. The two make up 67.5% of all stockouts.
    - text: |
        Furniture accounts for 2% of units but a quarter of stock value. The warehouse holds 1,000 pieces, averaging $500 apiece.
    - text: |
        Toys and groceries are tied at $150,000. Groceries has 50% more units (15,000 vs. 10,000) and 22 fewer stockouts.
    - text: |
        Largest categories by units:

        - **Apparel:** 20,000 (40%)
        - **Groceries:** 15,000 (30%)
        - **Toys:** 10,000 (20%)
    - text: |
        Every category ran out of stock at least twice, and the average was 16. Furniture (2) and groceries (8) were the only ones in single digits.
    - question: Compare electronics and apparel.
      text: |
        Electronics stock is worth twice as much, $800,000 against $400,000. It has only a fifth of the units (4,000) and 600 fewer SKUs.
    - text: |
        Three of the five categories hold at least 10,000 units. Electronics and furniture hold 4,000 and 1,000, respectively, yet are worth $1.3 million together.
    - text: |
        The warehouse carries 50,000 units across 2,000 SKUs, or 25 per SKU. Groceries is above that at 30, with 500 SKUs.
    - text: |
        Toys ran out 30 times, nearly twice as often as apparel (16). The category has 400 SKUs, 20% of the range.
    - text: |
        Furniture ranks last in SKUs (100) but second in value. Its $500,000 is $100,000 more than apparel and $300,000 less than electronics.
    - question: What is the average category worth?
      text: |
        The average is $400,000. Two categories exceed it, led by electronics at $800,000, while toys falls $250,000 short at $150,000.
    - text: |
        Electronics had three times the stockouts of groceries, 24 compared with 8. It carries 60% fewer SKUs, at 200.
- name: build-pipeline-weeks
  source: {"week": ["Week 1", "Week 2", "Week 3", "Week 4", "Week 5"], "builds": [200, 250, 300, 200, 300], "failed_builds": [40, 25, 45, 10, 5], "build_time_min": [20, 18, 24, 12, 10], "releases": [4, 5, 3, 8, 10]}
  reports:
    - text: |
        Build time halved over five weeks, from 20 minutes to 10. Releases rose from 4 to 10, an increase of 150%.
    - question: How often do builds fail?
      text: |
        Overall, 125 of 1,250 builds failed, or 10%. Week 3 had the most failures (45), followed by Week 1 (40).
    - text: |
        Week 3 was the only week in which builds got slower, rising 6 minutes to 24. The team shipped just 3 releases, down from 5.
    - text: |
        Weeks 3 and 5 each ran 300 builds. The earlier week had nine times as many failures, 45 compared with 5.
    - text: |
        The failure rate fell from 20% in Week 1 to 5% in Week 4. Both weeks had 200 builds, with 40 and 10 failures, respectively.
    - text: |
        Week 5 versus Week 4:

        - **Builds:** 300, up 50%
        - **Failures:** 5, down by half
        - **Releases:** 10, up 2
    - text: |
        The team shipped 30 releases, averaging 6 a week. The last two weeks delivered 8 and 10, or 60% of them.
    - text: |
        Weekly builds never fell below 200. They increased by 50 in each of Weeks 2 and 3, reaching 300, before dropping by a third.
    - question: Was Week 2 better than Week 1?
      text: |
        Yes, failures fell by 15 to 25 even though builds grew 25% to 250. Build time also shortened by 10%, to 18 minutes.
    - text: |
        Builds took less than 15 minutes in two of the five weeks. Week 5 was fastest at 10 minutes, 14 quicker than the peak of 24.
    - text: |
        Failures have declined for two consecutive weeks, from 45 to 10 to 5. That is a reduction of about 89%.
    - text: |
        In Week 5, 295 of 300 builds passed, a success rate above 98%. It was also the top week for releases, with 10.
    - question: What changed in Week 4?
      text: |
        Build time was cut by 50%, from 24 minutes to 12. Releases more than doubled to 8, and there were 35 fewer failures.
    - text: |
        Every week saw at least 3 releases. The first three weeks produced 12 in total, only 2 more than Week 5 managed alone (10).
