- name: outage-log
  source: {"title": "Major incidents, first half of 2024", "columns": ["Incident", "Severity", "Cause", "Duration (min)", "Users affected"], "rows": [["Checkout outage", "Critical", "Deployment", 120, 20000], ["Slow dashboard", "Minor", "Database", 240, 2000], ["Login failure", "Critical", "Certificate", 60, 15000], ["Email delay", "Minor", "Vendor", 90, 1000], ["API errors", "Major", "Deployment", 30, 8000], ["Upload failure", "Major", "Deployment", 60, 4000]]}
  reports:
    - text: |
        The six incidents lasted 600 minutes in total, or 100 on average. The slow dashboard was the longest at 240 minutes, followed by the checkout outage at 120.
    - question: What caused most incidents?
      text: |
        Deployments caused three of the six, adding up to 210 minutes. The worst was the checkout outage, which ran 120 minutes and hit 20,000 users.
    - text: |
        Two incidents were critical. The checkout outage and the login failure affected 20,000 and 15,000 users, respectively, and lasted 180 minutes combined.
    - text: |
        The API errors were fixed fastest, in 30 minutes. They still reached 8,000 users, twice as many as the upload failure (4,000).
    - text: |
        Although it affected just 2,000 users, the slow dashboard made up 40% of all incident time. Its 240 minutes were four times the length of the login failure.
    - text: |
        Time lost by severity:

        - **Minor:** 330 minutes, including 90 for the email delay
        - **Critical:** 180 minutes, including 60 for the login failure
        - **Major:** 90 minutes, including 30 for the API errors
    - text: |
        The email delay was the only incident caused by a vendor. It lasted 90 minutes and affected the fewest users, 1,000.
    - question: Compare the two critical incidents.
      text: |
        The checkout outage took twice as long to resolve as the login failure (120 vs. 60 minutes). It also affected 5,000 more users, at 20,000.
    - text: |
        Four of the six incidents were over within 90 minutes. The login and upload failures each took 60, though the former affected 11,000 more people.
    - text: |
        The top three by impact were the checkout outage (20,000 users), the login failure (15,000) and the API errors (8,000). They ran for a total of 210 minutes.
    - text: |
        Every incident affected at least 1,000 users, and none lasted beyond 240 minutes. The largest reached 20 times as many people as the smallest.
    - text: |
        Minor incidents averaged 165 minutes, compared with 45 for major ones. Their reach was smaller, at 2,000 and 1,000 users.
    - question: How bad was the upload failure?
      text: |
        It affected 4,000 users, 80% fewer than the checkout outage. At 60 minutes, it was 40 minutes shorter than the average incident.
    - text: |
        Durations ranged from 30 to 240 minutes, an eightfold difference. The median was 75 minutes.
- name: squad-delivery-sprints
  source: |
    | Squad | Sprint | Story points | Bugs | Deployments |
    |---|---|---|---|---|
    | Falcon | 21 | 40 | 8 | 5 |
    | Falcon | 22 | 50 | 6 | 10 |
    | Falcon | 23 | 60 | 4 | 15 |
    | Otter | 21 | 50 | 5 | 8 |
    | Otter | 22 | 45 | 10 | 6 |
    | Otter | 23 | 40 | 15 | 4 |
    | Lynx | 21 | 30 | 2 | 12 |
    | Lynx | 22 | 25 | 4 | 12 |
    | Lynx | 23 | 50 | 1 | 18 |
  reports:
    - text: |
        Falcon raised its velocity from 40 to 60 points, a 50% gain. Its deployments tripled to 15 and its bugs halved to 4.
    - text: |
        Otter is the only squad that slowed in every sprint. It delivered 40 points in Sprint 23, down 20% from 50 in Sprint 21.
    - question: Who delivered the most?
      text: |
        Falcon delivered the most, 150 points, ahead of Otter (135) and Lynx (105). Its sprint totals were 40, 50 and 60.
    - text: |
        Lynx doubled its output in Sprint 23, from 25 points to 50. It did so with just 1 bug and 18 deployments, 6 more than the sprint before.
    - text: |
        The squads finished 150 points in Sprint 23, up from 120 in Sprint 22. Falcon's 60 made up 40%, while Lynx and Otter added 50 and 40, respectively.
    - text: |
        Bugs in Sprint 23:

        - **Otter:** 15, up 5
        - **Falcon:** 4, down 2
        - **Lynx:** 1, down 3
    - text: |
        Lynx deployed most often in all three sprints, never dropping below 12. It made 42 of the 90 deployments, peaking at 18.
    - question: Is Otter's quality slipping?
      text: |
        Yes, its bugs tripled from 5 in Sprint 21 to 15 in Sprint 23. The latest figure is 75% of the 20 bugs logged by all squads that sprint.
    - text: |
        Otter led Sprint 21 with 50 points, followed by Falcon (40) and Lynx (30). Two sprints later it trailed Falcon by 20.
    - text: |
        Two of the three squads completed fewer points in Sprint 22. Otter and Lynx each lost 5, ending on 45 and 25.
    - text: |
        Falcon averaged 6 bugs a sprint, compared with 10 for Otter. It had the higher count only in Sprint 21, at 8 against 5.
    - text: |
        Total deployments climbed from 25 to 37 over the three sprints, a rise of 48%. Otter bucked the trend, falling from 8 to 4.
    - question: Summarize Sprint 22.
      text: |
        Falcon completed 50 points, twice Lynx's 25. Otter logged 10 bugs, half of the sprint's total, and shipped the fewest deployments (6).
    - text: |
        Lynx recorded only 7 bugs overall, 23 fewer than Otter. Its worst sprint (4 bugs) was better than Otter's best (5).
- name: subscription-app-months
  source: [{"month": "Jan", "installs": 20000, "trials": 2000, "new_subscribers": 500, "crash_rate_pct": 2.0}, {"month": "Feb", "installs": 25000, "trials": 3000, "new_subscribers": 600, "crash_rate_pct": 1.6}, {"month": "Mar", "installs": 30000, "trials": 3000, "new_subscribers": 900, "crash_rate_pct": 1.2}, {"month": "Apr", "installs": 24000, "trials": 2400, "new_subscribers": 800, "crash_rate_pct": 2.4}, {"month": "May", "installs": 36000, "trials": 3600, "new_subscribers": 1200, "crash_rate_pct": 1.0}, {"month": "Jun", "installs": 45000, "trials": 5000, "new_subscribers": 2000, "crash_rate_pct": 0.5}]
  reports:
    - text: |
        Installs more than doubled, from 20,000 in January to 45,000 in June. New subscribers quadrupled over the same period, reaching 2,000.
    - text: |
        April was the only month in which installs fell, dropping 20% to 24,000. The crash rate doubled that month, from 1.2% to 2.4%.
    - question: How many subscribers did we add?
      text: |
        The app added **6,000 subscribers**, or 1,000 a month. June (2,000) and May (1,200) were the two best months.
    - text: |
        The crash rate ended at 0.5%, down 1.5 percentage points from January's 2.0%. It improved in four of the five monthly changes.
    - text: |
        June set records across the board:

        - **Installs:** 45,000 (+25% on May)
        - **Trials:** 5,000 (+1,400)
        - **New subscribers:** 2,000 (+800)
    - text: |
        Trials were flat at 3,000 in February and March. New subscribers still rose 50%, from 600 to 900.
    - text: |
        The second quarter brought 105,000 installs, compared with 75,000 in the first, a 40% increase. May and June supplied 36,000 and 45,000, respectively.
    - question: Are trials converting better?
      text: |
        Yes, subscribers equaled 40% of trials in June (2,000 of 5,000). In January the ratio was 25%, with 500 from 2,000.
    - text: |
        May rebounded with 36,000 installs, 12,000 more than April. Trials grew by half to 3,600, and crashes eased to 1.0%.
    - text: |
        Monthly installs averaged 30,000 and never dipped below 20,000. June's 45,000 made up a quarter of the 180,000 total.
    - text: |
        New subscribers topped 1,000 in two of the six months. Those months added 3,200, more than the previous four combined (2,800).
    - text: |
        Stability was worst in April (2.4%), followed by January (2.0%) and February (1.6%). The best month, June, was 1.9 points below the peak.
    - question: What happened in February?
      text: |
        Installs rose by 5,000 to 25,000, and 3,000 trials began, 50% more than in January. The app gained 600 subscribers, up from 500.
    - text: |
        Users started 19,000 trials in the half year. The monthly count ranged from 2,000 to 5,000, with June at 2.5 times the January level.
- name: supplier-deliveries
  source: {"supplier": ["Arden Metals", "Boxwell", "Cresta Plastics", "Delmar Parts", "Evercoat"], "deliveries": [200, 100, 80, 70, 50], "late_deliveries": [10, 20, 8, 7, 0], "lead_time_days": [14, 5, 10, 21, null], "spend_thousand_gbp": [500, 60, 160, 200, 80]}
  reports:
    - text: |
        Arden Metals is the biggest supplier, taking £500,000, or half of the £1 million spent. It made 200 deliveries, of which 10 were late.
    - question: Who is least reliable?
      text: |
        Boxwell is least reliable, with 20 of its 100 deliveries arriving late. That 20% rate is four times that of Arden Metals.
    - text: |
        Evercoat is the only supplier that was never late. It completed 50 deliveries worth £80,000, which is 8% of spending.
    - text: |
        Of 500 deliveries, 45 were late, giving an on-time rate of 91%. Cresta Plastics and Delmar Parts missed 8 and 7, respectively.
    - text: |
        Delmar Parts has the longest reported lead time, 21 days. That is a week more than Arden Metals (14) and over four times Boxwell's 5.
    - text: |
        The top three by spend:

        1. **Arden Metals:** £500,000
        2. **Delmar Parts:** £200,000
        3. **Cresta Plastics:** £160,000

        Together they represent 86% of the total.
    - text: |
        Cresta Plastics received twice as much as Evercoat, £160,000 compared with £80,000. It made 30 more deliveries, 80 in all.
    - question: What is the typical lead time?
      text: |
        The four suppliers with a figure average 12.5 days. Boxwell (5 days) and Cresta Plastics (10 days) are quicker than that.
    - text: |
        Boxwell handles a fifth of deliveries but only 6% of spend. Its £60,000 works out to £600 per delivery.
    - text: |
        Four of the five suppliers had late deliveries. Boxwell's 20 were the most, double the 10 from Arden Metals.
    - text: |
        Cresta Plastics and Delmar Parts share a late rate of 10%, on 80 and 70 deliveries. The latter was paid £40,000 more.
    - text: |
        Spend averages £200,000 per supplier. Only Arden Metals exceeds that, and its £500,000 is £440,000 above Boxwell's £60,000.
    - question: How concentrated are deliveries?
      text: |
        The two busiest suppliers make 60% of them. Arden Metals has 200 and Boxwell 100, while Evercoat comes last with 50.
    - text: |
        Boxwell delivers in 5 days, half of the 10 that Cresta Plastics needs. However, it was late 12 more times (20 vs. 8).
- name: factory-safety-years
  source: |
    ## Safety summary

    Each site reports its figures at year end.

    | Site | Year | Injuries | Days lost | Training hours |
    |---|---|---|---|---|
    | Foundry | 2022 | 20 | 400 | 1,000 |
    | Foundry | 2023 | 15 | 300 | 1,500 |
    | Foundry | 2024 | 10 | 120 | 2,500 |
    | Paint shop | 2022 | 8 | 80 | 600 |
    | Paint shop | 2023 | 4 | 60 | 900 |
    | Paint shop | 2024 | 2 | 20 | 1,200 |
    | Assembly | 2022 | 12 | 120 | 1,400 |
    | Assembly | 2023 | 11 | 140 | 1,200 |
    | Assembly | 2024 | 18 | 260 | 800 |
  reports:
    - text: |
        The foundry halved its injuries, from 20 in 2022 to 10 in 2024. Days lost there fell 70%, to 120.
    - text: |
        Assembly is the only site where training declined, from 1,400 hours to 800. Its injuries rose by 50% over the period, reaching 18.
    - question: Are injuries falling overall?
      text: |
        They dropped from 40 in 2022 to 30 in 2023 and stayed there in 2024. In the latest year, assembly had 18, followed by the foundry (10) and the paint shop (2).
    - text: |
        The paint shop had the fewest injuries every year, with 8, 4 and 2. Its training hours doubled to 1,200.
    - text: |
        Lost days fell by 100 each year, totaling 400 in 2024. Assembly's 260 accounted for 65% of them.
    - text: |
        Training in 2024:

        - **Foundry:** 2,500 hours, up 1,000 from 2023
        - **Paint shop:** 1,200 hours, up 300
        - **Assembly:** 800 hours, down a third
    - text: |
        In 2022 the foundry lost 400 days, five times the paint shop's 80. That came to 20 days for each of its 20 injuries.
    - question: Which site had the most injuries over three years?
      text: |
        The foundry had the most, 45 of the 100, compared with 41 in assembly. It led in 2022 (20) and 2023 (15).
    - text: |
        Two of the three sites lost fewer days in 2024 than in 2023. The foundry went from 300 to 120 and the paint shop from 60 to 20, a combined saving of 220.
    - text: |
        Total training grew by half, from 3,000 hours to 4,500. The foundry's share rose from a third to about 56%, with 2,500 hours in 2024.
    - text: |
        Assembly never had fewer than 11 injuries in a year. It recorded 7 more in 2024 than in 2023, and its lost days jumped from 140 to 260.
    - text: |
        The foundry and assembly reported 15 and 11 injuries, respectively, in 2023. The foundry lost 160 more days, though it provided 25% more training.
    - question: How much has the paint shop improved?
      text: |
        Both injuries and lost days are down 75% since 2022. It lost 20 days in 2024, compared with 80, and has averaged 900 training hours a year.
    - text: |
        Assembly's 18 injuries in 2024 were nine times the paint shop's 2. It lost 260 days, more than double the foundry's 120.
