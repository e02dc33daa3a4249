- name: bike-hire-year
  source: {"title": "Wheelwell bike hire, 2024", "columns": ["Month", "Rides", "Revenue ($)", "Repairs"], "rows": [["Jan", 1200, 4800, 14], ["Feb", 1100, 4400, 12], ["Mar", 1900, 7600, 20], ["Apr", 2600, 10400, 25], ["May", 3500, 14000, 33], ["Jun", 4200, 16800, 41], ["Jul", 4800, 19200, 46], ["Aug", 4500, 18000, 52], ["Sep", 3400, 13600, 35], ["Oct", 2400, 9600, 24], ["Nov", 1500, 6000, 17], ["Dec", 900, 3600, 11]]}
  reports:
    - text: |
        Rides peaked in {{July||August|c}}.
    - text: |
        # Wheelwell's year in review

        Customers took **{{32,000||34,000|c}} rides** in 2024, generating $128,000. Demand built for {{five||seven|c}} straight months from its February level before tailing off. December was the quietest month ({{900||1,100|c}} rides){{||, with snow closing several docks|u}}.
    - question: How was the summer?
      text: |
        Summer was excellent! June, July and August saw 4,200, 4,800 and {{4,500||4,900|c}} rides, respectively. Together, they made up about {{42%||52%|c}} of the year's total{{||, with tourists taking most of the trips|u}}.
    - text: |
        A few things stand out:

        - **Seasonality:** July had {{four||five|c}} times as many rides as January.
        - **Pricing:** Revenue per ride held at {{$4||$5|c}} all year.
        - **Maintenance:** Repairs were highest in {{August||July|c}} (52).
    - question: How did the year end?
      text: |
        On a quiet note. Revenue slid from $9,600 in October to {{$3,600||$6,000|c}} in December. The silver lining is that repairs {{fell||rose|c}} too, reaching just 11.
    - text: |
        Revenue topped $10,000 in {{six||seven|c}} months, running from April to September. May was a particularly nice step up ({{+$3,600||+$2,800|c}} on April){{||, as 50 new bikes joined the fleet|u}}.
- name: staff-survey
  source: {"department": ["Engineering", "Sales", "Marketing", "Finance", "Operations"], "headcount": [120, 80, 30, 20, 150], "responses": [96, 48, 27, 19, 90], "engagement_2023": [7.2, 6.8, 7.9, 7.0, 6.1], "engagement_2024": [7.6, 6.2, 8.1, 7.0, 6.9]}
  reports:
    - text: |
        Engagement in Sales {{fell||rose|c}} in 2024.
    - text: |
        Here's a summary of the staff survey:

        - **Most engaged:** {{Marketing||Engineering|c}} (8.1)
        - **Most improved:** Operations ({{+0.8||+1.2|c}}){{||, following a new shift pattern|u}}
        - **Needs attention:** Sales (6.2){{||, where staff cited unrealistic quotas|u}}

        Overall, morale seems to be heading the right way.
    - question: What was the response rate?
      text: |
        A respectable **{{70%||76%|c}}**, with 280 of 400 employees taking part. {{Finance||Marketing|c}} led the way at 95%. Sales and Operations were tied for last, at {{60%||48%|c}} each.
    - text: |
        The two largest departments both moved {{up||down|c}}. Operations and Engineering reached {{6.9 and 7.6||7.6 and 6.9|c}}, respectively. That matters, because they employ about two-thirds of the workforce.
    - question: Anything to report on Finance?
      text: |
        Not much, which is no bad thing! Its score {{held steady at||rose to|c}} 7.0. It's the smallest department ({{20||30|c}} people), and all but one of them responded.
    - text: |
        **The headline:** {{three||four|c}} of the five departments improved in 2024. Sales dropped {{0.6||0.9|c}} points{{|| after a restructuring|u}} and replaced Operations at the bottom of the list.
- name: shelter-adoptions
  source: |
    Pawhaven Rescue shared these figures for 2024 with its volunteers.

    | Animal | Taken in | Adopted | Average stay (days) |
    |---|---|---|---|
    | Dogs | 250 | 200 | 28 |
    | Cats | 400 | 360 | 21 |
    | Rabbits | 50 | 30 | 56 |
  reports:
    - text: |
        {{Rabbits||Dogs|c}} stayed the longest on average.
    - text: |
        What a year for Pawhaven Rescue! It took in 700 animals and found homes for {{590||640|c}}{{||, a record for the shelter|u}}. Cats led the way with {{360||400|c}} adoptions.
    - question: What are the adoption rates?
      text: |
        Here you go:

        - **Cats:** {{90%||95%|c}}
        - **Dogs:** 80%
        - **Rabbits:** {{60%||40%|c}}

        The rabbits could clearly use a little extra promotion.
    - text: |
        Dogs and cats stayed for an average of {{28 and 21||21 and 28|c}} days, respectively. Rabbits waited {{twice||three times|c}} as long as dogs{{||, since they must be adopted in pairs|u}}.
    - question: How did the dogs do?
      text: |
        Really well, on the whole. Of the {{250||280|c}} dogs taken in, 200 were adopted{{||, most of them puppies|u}}. Their average stay was about {{four||six|c}} weeks.
    - text: |
        **In a nutshell:** cats were the most common arrivals, making up {{more than half||about a third|c}} of the intake. They also had the {{shortest||longest|c}} stays. That's a happy combination for a busy shelter.
- name: rental-districts
  source: [{"district": "Old Mill", "median_rent_usd": 1800, "yearly_change_pct": 6.0, "listings": 45, "minutes_to_centre": 10}, {"district": "Larch Hill", "median_rent_usd": 1450, "yearly_change_pct": 3.5, "listings": 80, "minutes_to_centre": 22}, {"district": "Dockside", "median_rent_usd": 2200, "yearly_change_pct": -1.5, "listings": 130, "minutes_to_centre": 8}, {"district": "Wexcombe", "median_rent_usd": 1100, "yearly_change_pct": 8.2, "listings": 35, "minutes_to_centre": 40}, {"district": "Sable Park", "median_rent_usd": 1350, "yearly_change_pct": 2.0, "listings": 60, "minutes_to_centre": 28}]
  reports:
    - text: |
        Rents {{fell||rose|c}} in Dockside.
    - question: Where can I live for under $1,500?
      text: |
        You have {{three||four|c}} districts to choose from:

        | District | Median rent | Minutes to centre |
        |---|---|---|
        | Wexcombe | $1,100 | {{40||30|c}} |
        | Sable Park | {{$1,350||$1,250|c}} | 28 |
        | Larch Hill | $1,450 | 22 |

        Larch Hill has the most listings of the three (80){{|| and the best schools|u}}. Happy hunting!
    - text: |
        The pattern is clear: the closer you live to the centre, the {{more||less|c}} you pay. Dockside (8 minutes) costs {{twice||three times|c}} as much as Wexcombe (40 minutes). Convenience comes at a price.
    - text: |
        ### Market trends
        Rents rose in {{four||three|c}} of the five districts. Wexcombe and Old Mill saw the sharpest increases, at {{8.2% and 6.0%||6.0% and 8.2%|c}}, respectively. Dockside bucked the trend{{|| as new apartment blocks were completed|u}}.
    - question: How much choice is there?
      text: |
        There's a fair amount, with **{{350||330|c}} listings** in all. Dockside has the widest selection ({{130||150|c}}), while Wexcombe has the narrowest (35){{||, and homes there go within a week|u}}.
    - text: |
        Old Mill could be a smart compromise. It's only {{two||five|c}} minutes further out than Dockside, yet its median rent is {{$400||$350|c}} lower. Just be aware that listings are fairly limited (45).
