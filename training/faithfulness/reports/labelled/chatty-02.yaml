- name: regional-sales-years
  source: {"caption": "Net sales by region, in thousands of pounds", "columns": ["Region", "2022", "2023", "2024"], "rows": [["North", 400, 460, 520], ["South", 650, 620, 585], ["East", 200, 290, 400], ["West", 350, 380, 345], ["Total", 1600, 1750, 1850]]}
  reports:
    - text: |
        ## Sales summary

        Total net sales grew from £1.6 million in 2022 to {{£1.85 million||£1.85 billion|c}} in 2024.

        - **Star performer:** The East {{doubled||tripled|c}} its sales.
        - **Steady climber:** The North added {{£60,000||£80,000|c}} each year.
        - **One to watch:** The South declined in both years{{|| as a new competitor moved in|u}}.
    - text: |
        The {{South||North|c}} had the highest sales in 2024.
    - question: How is the West doing?
      text: |
        It's been a bit of a mixed bag. Sales rose to {{£380,000||£460,000|c}} in 2023, then dropped back to £345,000 in 2024. That leaves the West slightly {{below||above|c}} where it started, and it is now the {{smallest||second-largest|c}} region.
    - text: |
        The gap at the top is closing fast. In 2022, the South led the North by {{£250,000||£350,000|c}}. Two years later, they posted {{£585,000 and £520,000||£520,000 and £585,000|c}}, respectively.
    - question: Show the growth for each region since 2022.
      text: |
        Sure! Here's the change from 2022 to 2024:

        | Region | Change |
        |---|---|
        | East | +100% |
        | North | {{+30%||+23%|c}} |
        | West | -1.4% |
        | South | {{-10%||-15%|c}} |

        {{Two||Three|c}} of the four regions grew, with the East well out in front{{|| after opening five new stores|u}}.
    - text: |
        Overall, the business is still growing, though the pace has {{slowed||quickened|c}}. Total sales were up {{9.4%||12.4%|c}} in 2023 and 5.7% in 2024. The South remains the biggest contributor, at roughly {{32%||41%|c}} of the latest total.
- name: sleep-week
  source: {"day": ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"], "sleep_hours": [6.5, 7.0, 5.5, 6.0, 7.5, 8.5, 8.0], "steps": [8200, 10400, 4900, 7300, 9100, 13600, 6000], "workout": ["no", "yes", "no", "no", "yes", "yes", "no"]}
  reports:
    - question: How did my week go?
      text: |
        Pretty well, overall! Here's your week at a glance:

        - **Sleep:** You averaged {{7 hours||7.5 hours|c}} a night.
        - **Steps:** You logged {{59,500||62,500|c}} in total.
        - **Workouts:** You fitted in {{three||four|c}} sessions{{||, burning 1,400 calories|u}}.

        Keep up the good work!
    - text: |
        You slept least on {{Wednesday||Thursday|c}}.
    - text: |
        Saturday was the highlight of the week. You got the most sleep ({{8.5 hours||9.5 hours|c}}) and took the most steps (13,600). Sunday was much more relaxed, with {{fewer than half||about two-thirds|c}} as many steps.
    - question: Did I hit 10,000 steps?
      text: |
        You did, on **{{two||three|c}} days**. Tuesday and Saturday came in at {{10,400 and 13,600||13,600 and 10,400|c}} steps, respectively. Friday was a near miss, just {{900||400|c}} steps short.
    - text: |
        ### A midweek dip
        Wednesday stands out as your toughest day, with 5.5 hours of sleep and only {{4,900||6,000|c}} steps{{|| on account of the rain|u}}. From there, your sleep {{improved||worsened|c}} for three days running. That's a nice recovery.
    - text: |
        You {{worked out||did not work out|c}} on Friday.
- name: support-teams
  source: {"company": "Quillmark Software", "month": "May 2025", "csat_target_pct": 90, "teams": [{"team": "Billing", "agents": 6, "tickets": 900, "first_reply_min": 24, "csat_pct": 88}, {"team": "Technical", "agents": 12, "tickets": 1440, "first_reply_min": 45, "csat_pct": 84}, {"team": "Onboarding", "agents": 4, "tickets": 360, "first_reply_min": 15, "csat_pct": 96}, {"team": "Accounts", "agents": 5, "tickets": 550, "first_reply_min": 30, "csat_pct": 91}, {"team": "Enterprise", "agents": 3, "tickets": 150, "first_reply_min": 9, "csat_pct": 94}]}
  reports:
    - text: |
        Here's a summary of Quillmark Software's support results for {{May||March|c}} 2025:

        **Volume:** The five teams handled {{3,400||3,250|c}} tickets.

        **Speed:** Enterprise replied fastest ({{9 minutes||9 hours|c}}).

        **Satisfaction:** {{Onboarding||Enterprise|c}} had the happiest customers (96%).
    - text: |
        Billing {{missed||met|c}} the satisfaction target.
    - question: Which team needs the most attention?
      text: |
        I'd start with **Technical**. It has the slowest first reply (45 minutes) and sits {{6||4|c}} points below the 90% satisfaction target. To be fair, it also carries about {{42%||52%|c}} of all tickets{{||, many of them about login failures|u}}.
    - question: Who has the heaviest workload per agent?
      text: |
        {{Billing||Technical|c}} does, at 150 tickets per agent. Technical and Accounts follow with {{120 and 110||110 and 120|c}}, respectively. At the other end, Enterprise agents handled just {{50||75|c}} each, so there may be room to rebalance.
    - text: |
        There's plenty to like here. {{Three||Four|c}} teams beat the satisfaction target, and only one took longer than half an hour to reply. Onboarding deserves a special mention for scoring 96% with just {{four||three|c}} agents{{||, all of them new hires|u}}.
    - text: |
        #### Billing vs. Accounts
        - Billing took {{350||450|c}} more tickets than Accounts.
        - It also answered {{faster||more slowly|c}} (24 vs. 30 minutes).
        - Accounts, however, had the {{higher||lower|c}} satisfaction score.

        Speed clearly isn't the whole story.
- name: allotment-harvest
  source: |
    # Plot 17 harvest notes

    We weighed everything from the Marlpit Lane allotment in 2024. All three crops were grown outdoors.

    | Crop | Plants | Harvest (kg) | Seed cost (£) |
    |---|---|---|---|
    | Tomatoes | 12 | 36 | 6.00 |
    | Courgettes | 4 | 28 | 3.50 |
    | Runner beans | 20 | 16 | 2.50 |
  reports:
    - text: |
        {{Tomatoes||Courgettes|c}} gave the biggest harvest.
    - text: |
        What a productive little plot! It yielded {{80 kg||90 kg|c}} in 2024 from 36 plants. Tomatoes made up {{45%||55%|c}} of the harvest, and the seeds for everything cost only {{£12||£14|c}}.
    - question: Which crop did best per plant?
      text: |
        **Courgettes** win this one comfortably:

        - **Courgettes:** {{7 kg||9 kg|c}} per plant
        - **Tomatoes:** 3 kg per plant
        - **Runner beans:** {{0.8 kg||1.25 kg|c}} per plant

        If space is tight, they're well worth growing again.
    - text: |
        Runner beans had the {{most||fewest|c}} plants (20) but the smallest harvest (16 kg){{||, largely due to slug damage|u}}. On the plus side, they were the {{cheapest||dearest|c}} to sow.
    - text: |
        Here's a quick recap. Tomatoes and courgettes produced 36 kg and {{28 kg||18 kg|c}}, respectively. Both were grown {{outdoors||in a greenhouse|c}}, and both comfortably outweighed the beans.
    - question: Were the tomatoes worth the money?
      text: |
        I'd say so! Their seeds were the most expensive ({{£6.00||€6.00|c}}), but they returned {{6 kg||8 kg|c}} for every pound spent. They also beat the runner beans by 20 kg{{|| and kept fruiting into October|u}}.
