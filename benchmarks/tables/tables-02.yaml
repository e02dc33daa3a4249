- name: migraine-trial
  source: {"study": "LUMEN-2", "condition": "migraine", "duration_weeks": 12, "arms": [{"arm": "Placebo", "patients": 200, "responders": 44, "adverse_events": 18, "dropouts": 21}, {"arm": "Low dose", "patients": 180, "responders": 63, "adverse_events": 24, "dropouts": 12}, {"arm": "Medium dose", "patients": 190, "responders": 95, "adverse_events": 33, "dropouts": 15}, {"arm": "High dose", "patients": 160, "responders": 88, "adverse_events": 54, "dropouts": 28}]}
  reports:
    - error: total
      text: |
        LUMEN-2 was a 12-week migraine study that enrolled {{730||710|c}} patients in four arms. Overall, 290 participants responded and 76 dropped out.
    - error: share
      question: What was the response rate on the high dose?
      text: |
        In the high-dose group, 88 of 160 patients responded, a rate of **{{55%||62%|c}}**. That compares with 22% on placebo.
    - error: ratio
      text: |
        Side effects became more frequent as the dose increased. The high-dose arm recorded 54 adverse events, {{three times||four times|c}} as many as the placebo arm.
    - error: rank
      text: |
        The medium dose produced the largest number of responders, at 95. Dropouts were lowest in the {{low-dose||medium-dose|c}} arm and highest in the high-dose arm, where 28 patients left the study.
    - error: difference
      text: |
        Half of the patients on the medium dose responded, against 35% of those on the low dose. That is a gap of {{15||20|c}} percentage points.
    - error: invented
      text: |
        Among the 180 patients given the low dose, 63 responded and 12 withdrew. The arm reported 24 adverse events{{||, mostly nausea and dizziness|u}}.
    - error: unit
      question: Summarize the trial briefly.
      text: |
        The trial compared three doses with placebo over 12 {{weeks||months|c}}. Every active dose achieved a higher response rate than placebo, but the high dose also had the most adverse events.
    - error: rate
      text: |
        Safety summary:

        - **Placebo:** 18 adverse events, or 9 per 100 patients
        - **High dose:** 54 adverse events, or about {{34||27|c}} per 100 patients
- name: web-traffic-week
  source: {"day": ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"], "visitors": [12400, 13800, 15200, 14100, 11500, 6900, 8000], "signups": [310, 372, 456, 395, 230, 152, 185], "bounce_rate_pct": [42.5, 40.1, 37.8, 39.6, 45.2, 53.4, 50.9], "ad_spend_gbp": [620, 700, 912, 750, 575, 300, 343]}
  reports:
    - error: trend
      text: |
        Traffic built from 12,400 visitors on Monday to a peak on {{Wednesday||Thursday|c}}, then tailed off toward the weekend. Saturday was the quietest day, with 6,900 visitors.
    - error: change
      text: |
        Visitor numbers fell {{40%||30%|c}} from Friday to Saturday, and the bounce rate climbed to a weekly high of 53.4%. Sunday brought a partial recovery to 8,000 visitors.
    - error: rate
      question: What did each signup cost on Friday?
      text: |
        Friday's ad spend of £575 brought in 230 signups, so each one cost **{{£2.50||£3.20|c}}**.
    - error: mean
      text: |
        The site gained 2,100 signups over the week, averaging {{300||340|c}} a day. Wednesday was the best day, with 456.
    - error: unit
      text: |
        Advertising was heaviest midweek, reaching {{£912||€912|c}} on Wednesday. That day also had the lowest bounce rate, at 37.8%.
    - error: share
      text: |
        Of the week's 81,900 visitors, 14,900 came at the weekend. Saturday and Sunday therefore accounted for roughly {{18%||24%|c}} of all traffic.
    - error: row
      text: |
        On {{Tuesday||Thursday|c}}, the site drew 13,800 visitors and converted 372 of them into signups. The bounce rate was just over 40%.
    - error: value
      question: How did Thursday perform?
      text: |
        Thursday was the second-busiest day, with 14,100 visitors and {{395||359|c}} signups. Ad spend came to £750.
- name: council-election
  source: |
    # Wexcombe council election results

    The count finished on 9 May. Turnout was 58%, and 21 seats are needed for a majority.

    | Party | Votes | Vote share | Seats | Seats in 2020 |
    |---|---:|---:|---:|---:|
    | Civic Alliance | 28,800 | 36.0% | 16 | 20 |
    | Green Future | 20,000 | 25.0% | 10 | 5 |
    | Residents First | 15,200 | 19.0% | 8 | 6 |
    | Heritage Party | 10,400 | 13.0% | 4 | 8 |
    | Open Wexcombe | 5,600 | 7.0% | 2 | 1 |
    | **Total** | 80,000 | 100% | 40 | 40 |

    The new council meets on 27 May.
  reports:
    - error: difference
      text: |
        Civic Alliance remains the largest party in Wexcombe with 16 seats, down from 20 in 2020. It finished {{8,800||7,800|c}} votes ahead of Green Future.
    - error: trend
      text: |
        Green Future made the biggest advance, going from 5 seats to 10. Residents First {{gained||lost|c}} ground compared with 2020 and now holds 8 seats.
    - error: total
      question: Could Green Future and Residents First form a majority?
      text: |
        No. Together they hold {{18||20|c}} seats, short of the 21 needed for a majority.
    - error: value
      text: |
        A total of 80,000 votes were cast, on a turnout of {{58%||63%|c}}. Civic Alliance took 36% of the vote, followed by Green Future on 25% and Residents First on 19%.
    - error: change
      text: |
        It was a poor result for the Heritage Party, whose seat count fell by {{50%||75%|c}} from 2020. It received 10,400 votes, placing fourth.
    - error: count
      question: How many parties increased their number of seats?
      text: |
        **{{Three||Four|c}}** parties increased their representation. Civic Alliance and the Heritage Party each lost four seats.
    - error: share
      text: |
        No party won outright control. Civic Alliance holds {{40%||45%|c}} of the 40 seats, while Green Future holds exactly a quarter.
    - error: invented
      text: |
        Open Wexcombe{{||, led by former mayor Dana Pruitt,|u}} came last with 5,600 votes. Even so, it doubled its presence on the council to two seats.
- name: farm-harvests
  source: [{"farm": "Ashgrove", "year": 2022, "area_ha": 120, "wheat_tonnes": 840}, {"farm": "Ashgrove", "year": 2023, "area_ha": 120, "wheat_tonnes": 900}, {"farm": "Ashgrove", "year": 2024, "area_ha": 130, "wheat_tonnes": 1040}, {"farm": "Birchmoor", "year": 2022, "area_ha": 200, "wheat_tonnes": 1300}, {"farm": "Birchmoor", "year": 2023, "area_ha": 190, "wheat_tonnes": 1170}, {"farm": "Birchmoor", "year": 2024, "area_ha": 175, "wheat_tonnes": 1015}, {"farm": "Coldwater", "year": 2022, "area_ha": 60, "wheat_tonnes": 450}, {"farm": "Coldwater", "year": 2023, "area_ha": 65, "wheat_tonnes": 390}, {"farm": "Coldwater", "year": 2024, "area_ha": 70, "wheat_tonnes": 595}]
  reports:
    - error: trend
      text: |
        Ashgrove's wheat harvest grew in both 2023 and 2024, reaching 1,040 tonnes. Birchmoor's output {{declined||increased|c}} each year, and Coldwater rebounded after a weak 2023.
    - error: rate
      question: Which farm had the best yield in 2024?
      text: |
        Coldwater had the best yield, harvesting 595 tonnes from 70 hectares, or **{{8.5||9.5|c}} tonnes per hectare**. Ashgrove followed at 8.0.
    - error: row
      text: |
        Birchmoor harvested 1,170 tonnes in {{2023||2022|c}} from 190 hectares. By 2024, its wheat area had shrunk to 175 hectares.
    - error: total
      text: |
        The three farms produced a combined {{2,650||2,850|c}} tonnes of wheat in 2024, up from 2,460 tonnes the year before. Ashgrove was the largest contributor.
    - error: comparison
      text: |
        Birchmoor farmed 45 more hectares than Ashgrove in 2024. It produced {{slightly less||slightly more|c}} wheat than Ashgrove that year, with a crop of 1,015 tonnes.
    - error: change
      question: How did Coldwater's harvest change between 2023 and 2024?
      text: |
        It rose from 390 to 595 tonnes, an increase of about {{53%||34%|c}}. The planted area grew by only 5 hectares.
    - error: mean
      text: |
        Over the three seasons, Ashgrove averaged roughly {{927||967|c}} tonnes a year. Its smallest crop was 840 tonnes, in 2022.
    - error: ratio
      text: |
        In 2023, the gap between the biggest and smallest producers was wide. Birchmoor harvested {{three times||twice|c}} as much wheat as Coldwater, while Ashgrove sat between them at 900 tonnes.
