- name: helpdesk-weekdays
  source: {"day": ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"], "calls_received": [600, 450, 400, 300, 250], "calls_answered": [480, 405, 380, 285, 250], "avg_wait_seconds": [120, 80, 50, 60, 30]}
  reports:
    - text: |
        Call volume fell every day, from 600 on Monday to 250 on Friday. The week's total was 2,000 calls, an average of 400 a day.
    - question: How many calls went unanswered?
      text: |
        A total of 200 calls went unanswered, or 10% of those received. Monday accounted for 120 of them, with 480 of its 600 calls picked up.
    - text: |
        Friday was the only day on which all calls (250) were answered. Callers waited 30 seconds, a quarter of Monday's 120.
    - text: |
        Tuesday brought 450 calls, 25% fewer than the day before. The wait shortened by 40 seconds to 80.
    - text: |
        Waits rose just once, going from 50 seconds on Wednesday to 60 on Thursday. That 20% increase came even though the desk received 100 fewer calls.
    - text: |
        The week at a glance:

        - **Busiest day:** Monday, with 600 calls (30% of the total)
        - **Calls answered:** 1,800
        - **Shortest wait:** 30 seconds, on Friday
    - text: |
        Monday and Tuesday together drew 1,050 calls, more than half of the week's volume. Agents answered 480 and 405 of them, respectively.
    - question: Was Wednesday a good day?
      text: |
        Yes, the desk answered 380 of 400 calls, a 95% rate. Its 50-second wait was the second shortest of the week.
    - text: |
        Average waits exceeded a minute on two of the five days. Monday was the slowest at 120 seconds, followed by Tuesday at 80.
    - text: |
        Thursday had half as many calls as Monday (300 vs. 600). The team missed only 15, answering 285.
    - text: |
        The answer rate never fell below 80%. It improved by 20 percentage points over the week, ending with 250 answered out of 250.
    - text: |
        Agents picked up 360 calls on an average day. They beat that on Monday (480), Tuesday (405) and Wednesday (380).
    - question: How much did the wait improve?
      text: |
        It dropped by 90 seconds, or 75%, over the week. Friday's callers held for 30 seconds, compared with 120 on Monday.
    - text: |
        The sharpest fall in demand was 150 calls, between Monday (600) and Tuesday (450). The last two days brought just 550 calls combined.
- name: recruiting-sources
  source: |
    | Source | Applicants | Interviews | Hires | Cost (€) | Days to hire |
    |---|---|---|---|---|---|
    | Job boards | 1,200 | 120 | 12 | 24,000 | 45 |
    | Referrals | 100 | 50 | 20 | 20,000 | 20 |
    | Agencies | 200 | 60 | 10 | 50,000 | 30 |
    | Campus | 500 | 70 | 8 | 6,000 | 60 |
  reports:
    - text: |
        Referrals delivered 20 of the 50 hires (40%) from only 100 applicants. Job boards came second with 12.
    - question: Which source is most expensive?
      text: |
        Agencies are, at €50,000, half of the entire spend. With 10 hires, that is €5,000 per hire, five times the figure for referrals.
    - text: |
        Job boards attracted 1,200 applicants, 60% of the pool. Just 10% of them (120) reached an interview, and 12 were hired.
    - text: |
        Campus recruiting took 60 days, three times as long as referrals (20). It was the cheapest route, though, costing €6,000, or €750 per hire.
    - text: |
        The overall funnel:

        - **Applicants:** 2,000, including 500 from campus
        - **Interviews:** 300, including 60 through agencies
        - **Hires:** 50, or 2.5% of applicants
    - text: |
        Referrals yielded twice as many hires as agencies for €30,000 less. They took 20 and 30 days to hire, respectively.
    - text: |
        Three of the four sources produced at least 10 hires. Campus is the only exception, with 8 from 70 interviews.
    - question: What did we pay per hire?
      text: |
        The company paid €2,000 per hire, having spent €100,000 in all. Job boards matched that average exactly, with 12 hires for €24,000.
    - text: |
        Half of referred applicants were interviewed (50 of 100). For agencies the share was 30%, with 60 interviews from 200 applicants.
    - text: |
        Job boards and campus supplied a combined 1,700 applicants, 85% of the total. They were also the slowest sources, at 45 and 60 days.
    - text: |
        Every source led to at least 50 interviews. Job boards topped the list with 120, which is 50 more than campus (70).
    - text: |
        Agencies filled roles 15 days faster than job boards. They cost more than twice as much (€50,000 versus €24,000) and made 2 fewer hires.
    - question: Is campus recruiting worthwhile?
      text: |
        Campus provided 16% of hires for only 6% of the budget. It cost €6,000 and turned 500 applicants into 8 employees.
    - text: |
        Time to hire varies by 40 days between the fastest and slowest sources. Referrals lead at 20 days, followed by agencies (30) and job boards (45).
- name: depot-shipments-months
  source: [{"depot": "Leeds", "month": "October", "orders_shipped": 8000, "late_orders": 400}, {"depot": "Leeds", "month": "November", "orders_shipped": 10000, "late_orders": 600}, {"depot": "Leeds", "month": "December", "orders_shipped": 12000, "late_orders": 1200}, {"depot": "Bristol", "month": "October", "orders_shipped": 5000, "late_orders": 200}, {"depot": "Bristol", "month": "November", "orders_shipped": 6000, "late_orders": 180}, {"depot": "Bristol", "month": "December", "orders_shipped": 9000, "late_orders": 90}, {"depot": "Glasgow", "month": "October", "orders_shipped": 3000, "late_orders": 150}, {"depot": "Glasgow", "month": "November", "orders_shipped": 4000, "late_orders": 320}, {"depot": "Glasgow", "month": "December", "orders_shipped": 3000, "late_orders": 210}]
  reports:
    - text: |
        Leeds shipped 12,000 orders in December, up 50% from 8,000 in October. Its late orders tripled over the same span, to 1,200.
    - text: |
        Bristol is the only depot that reduced late orders every month. They fell from 200 to 90, a 55% drop, even as shipments grew to 9,000.
    - question: How many orders went out in the quarter?
      text: |
        The depots shipped **60,000 orders**, half of them from Leeds. Its monthly figures were 8,000, 10,000 and 12,000.
    - text: |
        December was the busiest month, with 24,000 orders, 20% more than November. Bristol and Glasgow handled 9,000 and 3,000, respectively.
    - text: |
        Glasgow peaked in November at 4,000 orders, of which 320 (8%) were late. Volume then slid 25% to 3,000.
    - text: |
        Late orders in December:

        - **Leeds:** 1,200, or 10% of its shipments
        - **Glasgow:** 210, or 7%
        - **Bristol:** 90, or 1%
    - text: |
        The number of late orders doubled between October and December, from 750 to 1,500. Leeds was responsible for 400 in the first month and 1,200 in the last.
    - question: Compare Leeds and Bristol in November.
      text: |
        Leeds sent out 10,000 orders, 4,000 more than Bristol's 6,000. It had 600 late deliveries against 180, so its late rate was twice as high.
    - text: |
        Bristol grew fastest, adding 80% to its October volume of 5,000. Most of the gain came in December, when it rose by 3,000 to 9,000.
    - text: |
        Glasgow never shipped more than 4,000 orders in a month and ranked last every time. Its 10,000 orders for the quarter were half of Bristol's total.
    - text: |
        Two of the three depots had fewer late orders in December than in November. Bristol's count halved from 180 to 90, and Glasgow's fell by 110 to 210.
    - text: |
        In October, Leeds (8,000) shipped as much as Bristol (5,000) and Glasgow (3,000) combined. The month's total was 16,000.
    - question: Where are the delays concentrated?
      text: |
        They are concentrated in Leeds, which had 2,200 of the 3,350 late orders, or about 66%. Its best month, October (400), was still worse than Glasgow's worst (320).
    - text: |
        Leeds averaged 10,000 shipments a month, growing by 2,000 each time. In December its 12,000 orders were four times Glasgow's 3,000.
- name: checkout-experiment
  source: {"experiment": "Checkout redesign", "duration_days": 14, "variants": [{"variant": "Control", "visitors": 10000, "purchases": 400, "revenue_usd": 20000, "load_time_s": 3.0}, {"variant": "One-page", "visitors": 10000, "purchases": 500, "revenue_usd": 30000, "load_time_s": 2.4}, {"variant": "Express", "visitors": 5000, "purchases": 300, "revenue_usd": 12000, "load_time_s": 1.5}, {"variant": "Guided", "visitors": 5000, "purchases": 150, "revenue_usd": 13000, "load_time_s": 3.6}]}
  reports:
    - text: |
        One-page generated $30,000, which is 50% more than Control's $20,000. Both had 10,000 visitors, but One-page made 100 more sales.
    - question: Which variant converted best?
      text: |
        Express converted best, at 6% (300 purchases from 5,000 visitors). It was followed by One-page at 5% and Control at 4%.
    - text: |
        The 14-day test drew 30,000 visitors and 1,350 purchases. Revenue totaled $75,000, with One-page's $30,000 representing 40%.
    - text: |
        Guided is the only variant slower than Control. It loads in 3.6 seconds compared with 3.0, taking 20% longer.
    - text: |
        Express had twice as many purchases as Guided (300 vs. 150) but earned $1,000 less. They brought in $12,000 and $13,000, respectively.
    - text: |
        Average order value:

        - **One-page:** $60 across 500 purchases
        - **Control:** $50 across 400 purchases
        - **Express:** $40 across 300 purchases
    - text: |
        Express halves the load time, from Control's 3.0 seconds to 1.5. One-page saves 0.6 seconds, coming in at 2.4.
    - text: |
        Two of the three new designs beat Control on conversion rate. Guided trailed it by one percentage point, with 150 buyers among 5,000 visitors.
    - question: What is the revenue per visitor?
      text: |
        It is $2.50 across the whole test. One-page leads at $3, having earned $30,000 from 10,000 visitors.
    - text: |
        Control and One-page received two-thirds of the traffic. They recorded 400 and 500 purchases and earned a combined $50,000.
    - text: |
        Every variant made at least $12,000, and the mean was $18,750. Control placed second, with $20,000.
    - text: |
        Load times ran from 1.5 seconds (Express) to 3.6 seconds (Guided), a difference of 2.1. The slowest variant also had the fewest purchases, 150.
    - question: How did Guided do against Control?
      text: |
        Guided had half the visitors, at 5,000, and 250 fewer purchases. Its $13,000 in revenue was 35% lower than Control's $20,000.
    - text: |
        With 500 purchases, One-page outsold Express (300) and Guided (150) put together. It accounted for about 37% of all orders.
- name: office-engagement-scores
  source: |
    Employee engagement score (out of 100)
    Office,2021,2022,2023,2024
    Lisbon,60,66,72,78
    Berlin,80,76,70,68
    Dublin,70,75,75,84
    Warsaw,50,63,59,70
    Madrid,65,70,74,75
  reports:
    - text: |
        Dublin had the highest engagement in 2024, scoring 84, followed by Lisbon (78) and Madrid (75). The five offices averaged 75.
    - text: |
        Berlin is the only office that has declined since 2021. Its score fell every year, from 80 to 68, a loss of 12 points or 15%.
    - question: Which office improved most?
      text: |
        Warsaw improved most, rising 20 points from 50 to 70. Lisbon was close behind with a gain of 18.
    - text: |
        Lisbon added 6 points each year to reach 78. That is 30% above the 60 it scored in 2021.
    - text: |
        The average score rose from 65 in 2021 to 75 in 2024. Over that time the top score went from Berlin's 80 to Dublin's 84.
    - text: |
        Movement in 2024:

        - **Warsaw:** 70, up 11 points
        - **Dublin:** 84, up 9
        - **Berlin:** 68, down 2
    - text: |
        Dublin never scored below 70. It held at 75 in 2022 and 2023 before jumping 12% to 84.
    - question: When did Lisbon pass Berlin?
      text: |
        Lisbon moved ahead in 2023, scoring 72 to Berlin's 70. It had trailed by 20 points in 2021 and now leads by 10.
    - text: |
        Warsaw ranked last in three of the four years. It climbed to 63 in 2022, then slipped 4 points to 59.
    - text: |
        Four of the five offices scored at least 70 in 2024, up from two in 2021. Madrid is among them at 75, compared with 65 three years earlier.
    - text: |
        The gap between the best and worst offices narrowed from 30 points to 16. Berlin and Warsaw started at 80 and 50, respectively.
    - text: |
        Madrid improved in every survey, though its gains shrank from 5 points in 2022 to 1 in 2024. It scored 70, 74 and 75 in the last three years.
    - question: How has Dublin done overall?
      text: |
        Dublin averaged 76 over the four years. It gained 14 points, or 20%, from a starting score of 70, and took first place in 2023 with 75.
    - text: |
        In 2022, Berlin (76) led Dublin (75) by a single point. Lisbon, at 66, was 4 points short of that year's average.
