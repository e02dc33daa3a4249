- name: page-views-by-month
  source: [{"section": "Blog", "april_views": 50000, "may_views": 60000, "june_views": 90000}, {"section": "Docs", "april_views": 80000, "may_views": 80000, "june_views": 100000}, {"section": "Pricing", "april_views": 20000, "may_views": 30000, "june_views": 25000}, {"section": "Forum", "april_views": 40000, "may_views": 35000, "june_views": 20000}, {"section": "Careers", "april_views": 10000, "may_views": 5000, "june_views": 15000}]
  reports:
    - text: |
        Docs was the most viewed section every month. It reached 100,000 views in June, up 25% from 80,000 in May.
    - text: |
        The blog grew fastest over the quarter, climbing 80% from 50,000 to 90,000 views. Three-quarters of that gain came in June.
    - question: How is total traffic trending?
      text: |
        It rose from 200,000 views in April to 250,000 in June, a 25% increase. Docs and the blog supplied 100,000 and 90,000 of the June figure, respectively.
    - text: |
        The forum is the only section that ended lower than it began. Its views halved, from 40,000 to 20,000.
    - text: |
        Pricing peaked at 30,000 views in May, 50% above April. It gave back 5,000 the next month, finishing at 25,000.
    - text: |
        Share of June views:

        - **Docs:** 40% (100,000)
        - **Blog:** 36% (90,000)
        - **Pricing:** 10% (25,000)
    - text: |
        Careers never drew more than 15,000 views. It sank to 5,000 in May and then tripled, for a quarterly total of 30,000.
    - question: Could the blog overtake Docs?
      text: |
        It is getting close, as the gap narrowed from 30,000 views in April to 10,000 in June. The blog now has 90,000 to Docs' 100,000.
    - text: |
        Three of the five sections grew in June. The blog added the most (30,000), followed by Docs (20,000), while the forum fell from 35,000 to 20,000.
    - text: |
        In April the forum had twice the traffic of Pricing, 40,000 views against 20,000. By June, Pricing was ahead by 5,000.
    - text: |
        Docs collected 260,000 views over three months, compared with 200,000 for the blog. It was flat at 80,000 in both April and May.
    - text: |
        The top three sections in May were Docs (80,000), the blog (60,000) and the forum (35,000). They drew 175,000 of the month's 210,000 views.
    - question: What does Pricing get in a typical month?
      text: |
        Pricing averages 25,000 views, or 75,000 for the quarter. Its low was 20,000 in April and its high 30,000 in May.
    - text: |
        Docs had eight times the audience of Careers in April (80,000 vs. 10,000). Careers has since grown by half, to 15,000.
- name: absence-by-team-quarter
  source: |
    team,quarter,employees,sick_days,overtime_hours
    Packing,Q3,50,100,400
    Packing,Q4,60,180,900
    Dispatch,Q3,20,60,300
    Dispatch,Q4,25,50,450
    Receiving,Q3,20,30,200
    Receiving,Q4,20,45,150
    Returns,Q3,10,10,100
    Returns,Q4,15,25,300
  reports:
    - text: |
        Packing's sick days rose 80%, from 100 in Q3 to 180 in Q4. Its headcount grew by only 20%, to 60.
    - text: |
        Dispatch is the only team whose sick days fell. It recorded 50 in Q4, down 10 from 60.
    - question: How much overtime was worked?
      text: |
        Overtime totaled 1,800 hours in Q4, up from 1,000 in Q3. Packing worked half of it (900 hours), followed by Dispatch (450).
    - text: |
        Returns tripled its overtime, from 100 to 300 hours. The team added 5 people, bringing it to 15.
    - text: |
        Three of the four teams expanded, taking the workforce from 100 to 120. Receiving stayed at 20 employees.
    - text: |
        Sick days per employee in Q4:

        - **Packing:** 3 (180 days, 60 people)
        - **Dispatch:** 2 (50 days, 25 people)
    - text: |
        Dispatch and Receiving each had 20 employees in Q3. The former took twice as many sick days (60 vs. 30) and worked 100 more overtime hours.
    - question: Did any team cut overtime?
      text: |
        Only Receiving did, trimming it by 25% from 200 hours to 150. Its sick days, though, went up by half to 45.
    - text: |
        Total sick days increased by 100 to 300 in Q4. Packing's 180 made up 60%, while Receiving and Returns had 45 and 25, respectively.
    - text: |
        Packing logged 1,300 overtime hours across both quarters. Its Q4 figure of 900 was more than double Q3's 400 and six times Receiving's 150.
    - text: |
        Returns was the smallest team in both quarters and had the fewest sick days. Still, absences there grew 2.5-fold, from 10 days to 25.
    - text: |
        The average employee worked 15 overtime hours in Q4, compared with 10 in Q3. Returns was highest at 20, with 300 hours shared among 15 people.
    - question: Summarize Dispatch.
      text: |
        Dispatch grew by a quarter, from 20 to 25 staff. Overtime climbed 150 hours to 450, and the team took 110 sick days over the half year.
    - text: |
        Every team worked at least 100 overtime hours in Q3. The top two, Packing (400) and Dispatch (300), accounted for 70% of the total.
- name: machine-maintenance
  source: {"columns": ["Machine", "Age (years)", "Breakdowns", "Repair cost (€)", "Uptime (%)", "Under warranty"], "rows": [["Press", 12, 10, 30000, 88, "No"], ["Lathe", 8, 5, 10000, 93, "No"], ["Welder", 2, 1, 1000, 99, "Yes"], ["Cutter", 3, 4, 4000, 96, "Yes"], ["Grinder", 15, 20, 35000, 84, "No"]]}
  reports:
    - text: |
        The grinder is the oldest machine, at 15 years, and the least reliable. It broke down 20 times, half of the 40 breakdowns, and ran 84% of the time.
    - question: What did repairs cost?
      text: |
        Repairs cost **€80,000**, or €2,000 per breakdown. The grinder (€35,000) and the press (€30,000) were the costliest.
    - text: |
        Two of the five machines are under warranty. The welder and cutter cost €1,000 and €4,000 to repair, respectively, a combined €5,000.
    - text: |
        Uptime averages 92%. The welder leads at 99%, which is 15 percentage points above the grinder's 84%.
    - text: |
        The press failed twice as often as the lathe, 10 times compared with 5. Its €30,000 repair bill was three times as large.
    - text: |
        Cost per breakdown:

        - **Press:** €3,000 (10 breakdowns)
        - **Lathe:** €2,000 (5 breakdowns)
        - **Grinder:** €1,750 (20 breakdowns)
    - text: |
        The welder is the only machine with a single breakdown. At 2 years old, it is 10 years newer than the press (12).
    - question: Which machines are below 90% uptime?
      text: |
        Two are: the press at 88% and the grinder at 84%. They account for 75% of breakdowns and €65,000 in repairs.
    - text: |
        The machines are 8 years old on average. The lathe is exactly that age and ranks third for uptime, at 93%, with €10,000 in repairs.
    - text: |
        Every machine out of warranty cost at least €10,000 to fix. The three total €75,000, nearly 94% of all repair spending.
    - text: |
        The cutter is just a year older than the welder but had four times the breakdowns (4 vs. 1). Its 96% uptime is 3 points lower.
    - text: |
        Repairs to the grinder came to €35,000, which is €5,000 more than the press. It is five times the age of the 3-year-old cutter.
    - question: How does the lathe compare with the cutter?
      text: |
        The lathe had one more breakdown, 5 against 4. It cost €6,000 more to repair, and its uptime was lower, at 93% versus 96%.
    - text: |
        No machine fell below 84% uptime, and three exceeded 90%. The press, at 88%, is 4 points under the average.
- name: chat-and-phone-years
  source: |
    Customer contacts are counted per channel. The cost is the average for one contact.

    | Year | Channel | Contacts | Cost per contact |
    |---|---|---|---|
    | 2022 | Phone | 60,000 | $8 |
    | 2022 | Email | 30,000 | $5 |
    | 2022 | Chat | 10,000 | $4 |
    | 2023 | Phone | 48,000 | $9 |
    | 2023 | Email | 36,000 | $5 |
    | 2023 | Chat | 26,000 | $3 |
    | 2024 | Phone | 36,000 | $10 |
    | 2024 | Email | 24,000 | $6 |
    | 2024 | Chat | 60,000 | $2 |
  reports:
    - text: |
        Chat grew sixfold, from 10,000 contacts in 2022 to 60,000 in 2024. It now carries half of all contacts, up from 10%.
    - text: |
        Phone volume fell by 12,000 each year, ending at 36,000. That is 40% below the 60,000 calls of 2022.
    - question: Which channel is cheapest?
      text: |
        Chat was cheapest in every year, and its cost halved from $4 to $2. A phone contact, at $10, now costs five times as much.
    - text: |
        Email peaked at 36,000 contacts in 2023, a 20% rise on 30,000. It then dropped by a third to 24,000.
    - text: |
        Total contacts rose from 100,000 to 120,000 in two years. In 2024 chat led with 60,000, followed by phone (36,000) and email (24,000).
    - text: |
        Cost per contact in 2024:

        - **Phone:** $10, up 25% since 2022
        - **Email:** $6, up 20%
        - **Chat:** $2, down 50%
    - text: |
        Phone was the busiest channel in two of the three years. In 2023 its 48,000 contacts exceeded email's 36,000 by 12,000.
    - question: What did phone support cost in total?
      text: |
        It cost $360,000 in 2024, for 36,000 contacts at $10 each. That is $120,000 less than in 2022, when each contact cost $8.
    - text: |
        Chat was the only channel to grow in 2024, adding 34,000 contacts to the previous year's 26,000. Phone and email each lost 12,000.
    - text: |
        Email averaged 30,000 contacts a year and never cost more than $6. Its price held at $5 in 2022 and 2023 before rising by $1.
    - text: |
        The cost gap between phone and chat doubled from $4 to $8. In 2023 the two stood at $9 and $3, respectively.
    - text: |
        Over three years, phone handled 144,000 contacts, compared with 96,000 for chat. Its biggest year was 2022, when its 60,000 were double email's 30,000.
    - question: When did chat pass email?
      text: |
        Chat passed email in 2024, with 2.5 times the volume (60,000 vs. 24,000). A year earlier it had trailed by 10,000, at 26,000.
    - text: |
        Contacts rose 10% in 2023, to 110,000. Chat jumped 160% to 26,000, while phone slipped 20% to 48,000.
- name: training-courses
  source: {"programme": "Staff learning 2024", "budget_usd": 100000, "courses": [{"course": "Security Basics", "format": "Online", "enrolled": 500, "completed": 450, "cost_usd": 9000}, {"course": "Leadership", "format": "Classroom", "enrolled": 40, "completed": 40, "cost_usd": 32000}, {"course": "Data Skills", "format": "Online", "enrolled": 200, "completed": 100, "cost_usd": 15000}, {"course": "First Aid", "format": "Classroom", "enrolled": 100, "completed": 90, "cost_usd": 18000}, {"course": "Business Writing", "format": "Online", "enrolled": 160, "completed": 120, "cost_usd": 6000}]}
  reports:
    - text: |
        The courses had 1,000 enrollments and 800 completions, an 80% completion rate. Security Basics was the largest, with 500 enrolled and 450 finishing.
    - question: Did we stay within budget?
      text: |
        Yes, spending was $80,000, which is $20,000 under the $100,000 budget. Leadership took the largest share, $32,000 or 40%.
    - text: |
        Leadership is the only course that everyone completed. With 40 participants and a $32,000 cost, it came to $800 a head.
    - text: |
        Data Skills had the lowest completion rate, as only 100 of 200 learners finished. That is 25 percentage points behind Business Writing (120 of 160).
    - text: |
        The two classroom courses cost $50,000, compared with $30,000 for the three online ones. Leadership and First Aid enrolled 40 and 100 people, respectively.
    - text: |
        Cost per completion for online courses:

        - **Security Basics:** $20 (450 completions)
        - **Business Writing:** $50 (120 completions)
        - **Data Skills:** $150 (100 completions)
    - text: |
        First Aid cost twice as much as Security Basics ($18,000 vs. $9,000) for a fifth of the enrollment. Both had a 90% completion rate.
    - question: Which courses were most popular?
      text: |
        Security Basics led with 500 enrollments, followed by Data Skills (200) and Business Writing (160). The top three are all online and make up 86% of the total.
    - text: |
        Business Writing was the cheapest course, at $6,000, which is 60% less than Data Skills ($15,000). It still had 20 more completions.
    - text: |
        Three of the five courses had at least 100 completions. First Aid missed that mark by 10, with 90, and Leadership had 40.
    - text: |
        In total, 200 enrollments were left unfinished. Data Skills accounts for half of them, and Security Basics for another 50 out of its 500.
    - text: |
        The average course cost $16,000. Leadership ($32,000) was double that, while First Aid ($18,000) was $2,000 over.
    - question: Is classroom completion higher than online?
      text: |
        Yes, about 93% of classroom enrollments were completed (130 of 140), against roughly 78% online. First Aid alone saw 90 of 100 finish.
    - text: |
        Every course enrolled at least 40 people. Security Basics produced 450 completions, more than the other four combined (350), for just $9,000.
