- name: traffic-by-channel
  source: [{"channel": "Organic search", "sessions": 40000, "conversions": 1200, "bounce_rate_pct": 42}, {"channel": "Paid search", "sessions": 25000, "conversions": 1000, "bounce_rate_pct": 48}, {"channel": "Direct", "sessions": 20000, "conversions": 500, "bounce_rate_pct": 36}, {"channel": "Social", "sessions": 10000, "conversions": 100, "bounce_rate_pct": 66}, {"channel": "Email", "sessions": 5000, "conversions": 400, "bounce_rate_pct": 28}]
  reports:
    - text: |
        Organic search brought in the most traffic, with 40,000 sessions, followed by paid search (25,000) and direct (20,000). Together, the top three account for 85% of all visits.
    - question: Which channel converts best?
      text: |
        **Email** converts best, turning 5,000 sessions into 400 conversions, a rate of 8%. That is double the 4% achieved by paid search.
    - text: |
        The site logged 100,000 sessions and 3,200 conversions, for an overall conversion rate of 3.2%. Organic and paid search contributed 1,200 and 1,000 conversions, respectively.
    - text: |
        Social is the only channel with a bounce rate above 50%. At 66%, it sits 38 percentage points above email (28%), and it produced just 100 conversions.
    - question: Compare organic and paid search.
      text: |
        Organic search drew 15,000 more sessions than paid search (40,000 vs. 25,000). It also delivered 20% more conversions and had a lower bounce rate, 42% compared with 48%.
    - text: |
        Highlights by channel:

        - **Most conversions:** Organic search, with 1,200 (37.5% of the total)
        - **Lowest bounce rate:** Email, at 28%
        - **Weakest conversion rate:** Social, at 1%
    - text: |
        Email has half the traffic of social but four times as many conversions. It recorded 400 of them, against 100 for social.
    - text: |
        Bounce rates range from 28% to 66%, with a simple average of 44% across the five channels. Direct visitors are the second least likely to bounce, at 36%.
    - question: How is direct traffic doing?
      text: |
        Direct ranks third in traffic with 20,000 sessions, a fifth of the total. Its 500 conversions work out to a 2.5% conversion rate.
    - text: |
        Three of the five channels reached at least 20,000 sessions. The other two, social (10,000) and email (5,000), add up to only 15,000.
    - text: |
        The two search channels generated a combined 2,200 conversions from 65,000 sessions. Paid search supplied 1,000 of those, 200 fewer than organic.
    - text: |
        Every channel produced at least 100 conversions, and the average was 640. Direct (500) and email (400) both fell short of that mean.
    - text: |
        Although email makes up just 5% of sessions, it is responsible for 12.5% of conversions. Only 28% of its 5,000 visits ended in a bounce.
    - question: How wide is the traffic gap between channels?
      text: |
        The largest channel, organic search, is eight times the size of the smallest, email. They had 40,000 and 5,000 sessions, respectively, a gap of 35,000.
- name: support-team-months
  source: |
    team,month,tickets_resolved,avg_response_min,csat_pct
    Billing,January,400,30,84
    Billing,February,500,24,86
    Billing,March,600,18,91
    Technical,January,800,50,80
    Technical,February,1000,60,75
    Technical,March,900,40,82
    Accounts,January,300,20,92
    Accounts,February,250,15,94
    Accounts,March,250,10,96
  reports:
    - text: |
        Billing resolved 600 tickets in March, up from 400 in January, a 50% increase. Its average response time fell by 12 minutes over that period, to 18 minutes.
    - question: Which team handled the most tickets?
      text: |
        The Technical team handled the most, resolving 2,700 tickets, or 54% of the 5,000 total. Its busiest month was February, with 1,000.
    - text: |
        Accounts had the highest satisfaction score in every month. Its CSAT climbed from 92% to 96%, a gain of 4 points, while its response time halved to 10 minutes.
    - text: |
        In January, Technical closed 800 tickets, twice as many as Billing (400). Accounts added 300, bringing the month's total to 1,500.
    - text: |
        February was difficult for Technical: responses slowed to 60 minutes and satisfaction dropped 5 points to 75%. The score rebounded to 82% the following month.
    - text: |
        March results:

        - **Technical:** 900 tickets, down 10% from February
        - **Billing:** 600 tickets, up 20%
        - **Accounts:** 250 tickets, unchanged
    - question: Did response times improve?
      text: |
        Yes, all three teams responded faster in March than in January. Billing cut its time by 40% (from 30 to 18 minutes), and Technical cut its own by 20% (from 50 to 40).
    - text: |
        Total resolutions rose from 1,500 in January to 1,750 in February and then held steady. Technical's 900 tickets made up just over half of the March volume.
    - text: |
        Technical never responded in under 40 minutes on average, and its three monthly figures average 50 minutes. Accounts, by contrast, never took longer than 20.
    - question: Whose satisfaction improved most?
      text: |
        Billing improved most, gaining 7 percentage points between January (84%) and March (91%). Technical gained only 2 points, ending at 82%.
    - text: |
        Accounts is the only team whose volume shrank over the quarter, slipping by 50 tickets from 300 to 250. It resolved 800 in all.
    - text: |
        The satisfaction gap between Accounts and Technical was widest in February, at 19 points (94% versus 75%). By March it had narrowed to 14 points.
    - text: |
        Billing averaged 500 tickets a month, adding 100 in each of February and March. Its CSAT scores were 84%, 86% and 91% in January, February and March, respectively.
    - text: |
        In March, customers waited four times as long for Technical as for Accounts. The former averaged 40 minutes and the latter 10, with Billing in between at 18.
- name: department-headcount
  source: {"title": "Workforce by department, 2024", "columns": ["Department", "Headcount", "Hires", "Departures", "Average salary ($)"], "rows": [["Engineering", 200, 40, 20, 120000], ["Sales", 150, 45, 30, 80000], ["Support", 80, 15, 20, 50000], ["Marketing", 50, 15, 4, 75000], ["Finance", 20, 5, 1, 100000], ["Total", 500, 120, 75, null]]}
  reports:
    - text: |
        Engineering is the largest department, with 200 of the company's 500 employees (40%). Sales follows with 150, or 30%.
    - text: |
        The company made 120 hires and saw 75 departures, a net gain of 45 people. Engineering added the most on a net basis, at 20.
    - question: Did any department lose more people than it hired?
      text: |
        Support is the only one that did. It hired 15 people and lost 20, a net loss of 5, and its departures equal a quarter of its headcount of 80.
    - text: |
        Engineers earn the most, averaging $120,000, which is 2.4 times the $50,000 paid in Support. Finance ranks second at $100,000.
    - text: |
        Sales led in both hires (45) and departures (30). It accounted for 37.5% of all new recruits and 40% of all leavers.
    - text: |
        Departures relative to headcount:

        - **Sales:** 30 out of 150, or 20%
        - **Engineering:** 20 out of 200, or 10%
        - **Finance:** 1 out of 20, or 5%
    - question: How do Sales and Marketing compare?
      text: |
        Sales has three times the staff of Marketing, 150 compared with 50. Its average salary of $80,000 is $5,000 higher.
    - text: |
        Support and Marketing each hired 15 people. Marketing lost only 4, however, which is 16 fewer than Support and leaves it with a net gain of 11.
    - text: |
        Two of the five departments pay an average of $100,000 or more. They are Engineering (200 employees) and Finance (20), which together make up 44% of the workforce.
    - text: |
        Finance is the smallest team, at 20 people or 4% of staff. It brought in 5 new employees and had a single departure.
    - question: What is the Engineering payroll?
      text: |
        With 200 employees averaging $120,000, Engineering's payroll comes to $24 million. That is twice the $12 million for Sales.
    - text: |
        Every department hired at least 5 people, and the average was 24. Sales and Engineering took on 45 and 40, respectively, or 85 between them.
    - text: |
        Average salaries span $70,000, from $50,000 in Support to $120,000 in Engineering. Marketing's $75,000 is 25% below the Finance figure.
    - text: |
        Engineering hired two people for each one who left (40 against 20). Its headcount exceeds that of Support, Marketing and Finance combined (150).
- name: plant-output-quarters
  source: |
    Units produced in 2024

    | Plant | Q1 | Q2 | Q3 | Q4 |
    |---|---|---|---|---|
    | Ashford | 10,000 | 12,000 | 13,000 | 15,000 |
    | Brindle | 20,000 | 18,000 | 16,000 | 16,000 |
    | Corvale | 4,000 | 5,000 | 8,000 | 8,000 |
    | Dunmore | 6,000 | 10,000 | 5,000 | 9,000 |
  reports:
    - text: |
        Brindle was the top producer in every quarter and made 70,000 units over the year. Its output nevertheless fell 20%, from 20,000 in Q1 to 16,000 in Q4.
    - text: |
        Ashford is the only plant that raised production each quarter. It finished at 15,000 units, up 5,000 from the 10,000 it made in Q1.
    - question: Which plant grew fastest?
      text: |
        Corvale grew fastest, doubling from 4,000 to 8,000 units. Ashford and Dunmore each grew by 50%.
    - text: |
        The four plants produced 175,000 units in total. Q4 was the strongest quarter at 48,000, led by Brindle (16,000) and Ashford (15,000).
    - text: |
        Dunmore peaked at 10,000 units in Q2 before output halved to 5,000 in Q3. It then recovered by 80% to reach 9,000.
    - text: |
        Third-quarter output:

        - **Brindle:** 16,000 units (down 2,000 on Q2)
        - **Ashford:** 13,000 units (up 1,000)
        - **Corvale:** 8,000 units (up 3,000)
    - question: Is Ashford catching up with Brindle?
      text: |
        Yes, the gap shrank from 10,000 units in Q1 to just 1,000 in Q4. In the final quarter they made 15,000 and 16,000 units, respectively.
    - text: |
        Corvale had the lowest output in three of the four quarters. The exception was Q3, when its 8,000 units beat Dunmore's 5,000 by 60%.
    - text: |
        Brindle supplied half of the 40,000 units made in Q1. Its 20,000 units were five times Corvale's 4,000.
    - question: What was Ashford's average output?
      text: |
        Ashford averaged 12,500 units per quarter, for an annual total of 50,000. It was above that average in Q3 (13,000) and Q4 (15,000).
    - text: |
        Three of the four plants increased production in Q2, lifting the total by 12.5%. Dunmore posted the biggest rise, from 6,000 to 10,000 units, whereas Brindle slipped to 18,000.
    - text: |
        Corvale never exceeded 8,000 units in a quarter. It made 16,000 in the second half, compared with 9,000 in the first, and 25,000 overall.
    - text: |
        Brindle declined for two consecutive quarters, first by 10% to 18,000 units and then to 16,000. Even so, it accounted for 40% of annual production.
    - text: |
        Dunmore ended the year third, with 30,000 units, 5,000 ahead of Corvale. In Q4 it produced 9,000 to Corvale's 8,000.
- name: sprint-history
  source: {"sprint": ["Sprint 1", "Sprint 2", "Sprint 3", "Sprint 4", "Sprint 5", "Sprint 6"], "points_committed": [40, 40, 50, 50, 60, 60], "points_completed": [30, 36, 50, 40, 54, 60], "bugs_found": [12, 10, 6, 15, 8, 3]}
  reports:
    - text: |
        Velocity doubled from 30 points in Sprint 1 to 60 in Sprint 6. Over the same stretch, bugs fell by 75%, from 12 to 3.
    - question: How reliable are the team's commitments?
      text: |
        The team completed 270 of 300 committed points, or 90%. It delivered in full in two of the six sprints, Sprint 3 (50 points) and Sprint 6 (60 points).
    - text: |
        Sprint 4 was the only sprint in which completed points declined. The team finished 40 points, down 20% from 50, and bugs peaked at 15.
    - text: |
        Average velocity was 45 points per sprint. Sprint 6 was the best at 60, followed by Sprint 5 (54) and Sprint 3 (50).
    - text: |
        A total of 54 bugs were found, or 9 per sprint. Sprints 1 and 4 had 12 and 15, respectively, which together is half of them.
    - text: |
        Sprint 5 in brief:

        - **Committed:** 60 points, 10 more than in Sprint 4
        - **Completed:** 54 points, a 35% increase
        - **Bugs:** 8, down from 15
    - text: |
        Commitments never decreased, growing from 40 points to 60. That is a rise of 50%, and the average commitment was 50 points.
    - question: How did the first sprint go?
      text: |
        The team delivered 30 of its 40 planned points, leaving 10 unfinished. That 75% completion rate was the lowest of any sprint.
    - text: |
        The last three sprints yielded 154 points, compared with 116 in the first three. The final one alone contributed 60, with only 3 bugs.
    - text: |
        Bugs dropped for two sprints in a row to reach 6 in Sprint 3. They then jumped by 9 to 15, two and a half times the previous count.
    - question: Compare Sprint 2 with Sprint 1.
      text: |
        Both sprints had a commitment of 40 points. Sprint 2 completed 36, which was 6 more than Sprint 1, and it had 2 fewer bugs (10 vs. 12).
    - text: |
        Half of the sprints had 10 or more bugs. The cleanest, Sprint 6, had 3, one-fifth of the 15 found in Sprint 4.
    - text: |
        The team missed its commitment in four sprints, by a combined 30 points. The smallest miss was 4 points, in Sprint 2, when it finished 36 out of 40.
    - text: |
        Every sprint delivered at least 30 points. Since the dip to 40 in Sprint 4, velocity has risen twice, gaining 20 points in all to stand at 60.
