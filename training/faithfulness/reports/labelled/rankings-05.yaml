- name: weekend-fixtures
  source: |
    home_team,away_team,home_goals_ht,away_goals_ht,home_goals_ft,away_goals_ft,attendance
    Redcliff,Stanmoor,1,0,3,0,18200
    Yarrow,Belford,0,1,2,1,9100
    Thornley,Culver,1,1,1,1,12500
    Oakhurst,Fenwick,0,2,2,4,24000
    Millbay,Garside,0,0,1,0,6000
  reports:
    - text: |
        Home sides won {{three||four|c}} of the five matches. {{Fenwick||Belford|c}} were the only away winners, beating Oakhurst {{4–2||4–1|c}}.
    - question: Were there any comebacks?
      text: |
        Yes, there was one: {{Yarrow||Oakhurst|c}} trailed at half-time but went on to win 2–1. {{Belford||Stanmoor|c}} were the only team to lose after leading at the break.
    - text: |
        Redcliff recorded the biggest win, a {{3–0||4–0|c}} victory {{at home to||away at|c}} Stanmoor. They and {{Millbay||Thornley|c}} were the only sides to keep a clean sheet.
    - text: |
        The round produced {{15||17|c}} goals, an average of three per match. {{Nine||Six|c}} of them came in the second half, and only Thornley's game with Culver ended {{level||goalless|c}}.
    - text: |
        Oakhurst drew the largest crowd, {{four||three|c}} times the size of Millbay's. Redcliff's attendance was {{double||triple|c}} Yarrow's, and {{two||three|c}} games attracted fewer than 10,000 fans.
    - question: What happened at Millbay?
      text: |
        Millbay {{beat||lost to|c}} Garside 1–0 thanks to a {{second||first|c}}-half goal. It was the {{lowest||second-lowest|c}}-scoring match of the round.
- name: smartphones
  source: {"phone": ["Lumo 9", "Nexa Ultra", "Orbit Lite", "Pico Mini", "Zenit Max"], "price": ["$699", "$1,199", "$299", "$499", "$899"], "screen_in": [6.1, 6.8, 6.5, 5.4, 6.7], "battery_mah": [4000, 5000, 5200, 3000, 6000], "camera_mp": [50, 200, 48, 12, 108], "wireless_charging": [true, true, false, false, true]}
  reports:
    - text: |
        The Nexa Ultra is the priciest phone and has the {{largest screen||largest battery|c}}. Its 200 MP camera offers {{four||five|c}} times the resolution of the Lumo 9's.
    - question: Which phone has the biggest battery?
      text: |
        The **{{Zenit Max||Nexa Ultra|c}}** has the biggest battery, at 6,000 mAh, which is {{double||triple|c}} the Pico Mini's. The budget Orbit Lite comes {{second||third|c}}.
    - text: |
        {{Three||Two|c}} phones support wireless charging, and the cheapest of them is the {{Lumo 9||Zenit Max|c}}. No model under {{$500||$700|c}} offers it.
    - text: |
        The Orbit Lite costs {{$200||$300|c}} less than the Pico Mini yet has a {{bigger||smaller|c}} display and a higher-resolution camera. The Pico Mini is the only phone with a screen under {{6||6.5|c}} inches.
    - text: |
        Choosing the Zenit Max over the Nexa Ultra saves about {{25%||35%|c}}. You give up just {{0.1||0.3|c}} inches of screen and gain {{20%||10%|c}} more battery capacity.
    - text: |
        All but {{one||two|c}} of the phones cost less than $1,000. The Lumo 9 sits in the middle on price but has the {{second-smallest||smallest|c}} battery.
- name: hospitals-surgery
  source: {"procedure": "Hip replacement", "year": 2024, "target_wait_days": 90, "hospitals": [{"hospital": "St Brannock's", "operations": 800, "readmissions": 24, "median_wait_days": 75, "satisfaction_pct": 91}, {"hospital": "Westmere General", "operations": 1200, "readmissions": 60, "median_wait_days": 130, "satisfaction_pct": 82}, {"hospital": "Holloway Royal", "operations": 500, "readmissions": 10, "median_wait_days": 65, "satisfaction_pct": 94}, {"hospital": "Larkfield", "operations": 300, "readmissions": 21, "median_wait_days": 98, "satisfaction_pct": 78}, {"hospital": "Eastgate", "operations": 400, "readmissions": 16, "median_wait_days": 112, "satisfaction_pct": 86}]}
  reports:
    - text: |
        {{Holloway Royal||St Brannock's|c}} performed best, with the shortest wait and the highest satisfaction. Only {{2%||4%|c}} of its patients were readmitted.
    - question: How many hospitals met the waiting target?
      text: |
        Only **{{two||three|c}}** of the five hospitals met the 90-day target. Westmere General missed it by the widest margin, {{40||30|c}} days, while {{Larkfield||Eastgate|c}} was just eight days over.
    - text: |
        Westmere General was the busiest hospital, performing {{37.5%||45%|c}} of all hip replacements. It had the most readmissions, but {{Larkfield||Eastgate|c}} had the highest readmission rate, at {{7%||5%|c}}.
    - text: |
        Patients at Westmere General waited {{twice||three times|c}} as long as those at Holloway Royal. Satisfaction there was {{12||16|c}} points lower, the {{second-worst||worst|c}} result in the group.
    - text: |
        St Brannock's carried out {{twice||half|c}} as many operations as Eastgate and had a {{lower||higher|c}} readmission rate. It ranks {{second||first|c}} for patient satisfaction.
    - text: |
        Every hospital except {{Larkfield||Eastgate|c}} achieved satisfaction above 80%. None had a median wait shorter than {{60||70|c}} days.
- name: streaming-subscribers
  source: |
    Subscribers at year end, in millions

    | Service | 2021 | 2022 | 2023 | 2024 |
    |---|---|---|---|---|
    | Reelhaven | 60 | 64 | 66 | 63 |
    | Streamora | 35 | 48 | 61 | 70 |
    | Kinova | 40 | 38 | 33 | 30 |
    | Popreel | 8 | 14 | 22 | 32 |
    | Docuvia | 4 | 5 | 5 | 5 |
  reports:
    - text: |
        Streamora overtook Reelhaven in {{2024||2023|c}} to become the largest service, with 70 {{million||thousand|c}} subscribers. It had ranked only {{third||fourth|c}} in 2021.
    - question: Which service grew fastest?
      text: |
        **Popreel** grew fastest, {{quadrupling||tripling|c}} its audience between 2021 and 2024. {{Streamora||Reelhaven|c}} added the most subscribers, gaining 35 million.
    - text: |
        Kinova is the only service with {{fewer||more|c}} subscribers in 2024 than in 2021. It lost {{a quarter||a third|c}} of its base and dropped from second to {{fourth||fifth|c}} place.
    - text: |
        The two leaders held about {{two-thirds||three-quarters|c}} of the 200 million subscriptions in 2024. Docuvia was the smallest in every year, never exceeding {{5||4|c}} million.
    - text: |
        Reelhaven led the market for {{three||four|c}} straight years, peaking at 66 million in {{2023||2022|c}}. It now trails Streamora by {{7||5|c}} million.
    - text: |
        {{Two||Three|c}} services lost subscribers in 2024. Popreel gained {{more||fewer|c}} than any rival that year and moved {{2||4|c}} million ahead of Kinova.
