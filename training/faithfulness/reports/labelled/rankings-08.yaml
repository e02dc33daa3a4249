- name: blood-pressure-drugs
  source: [{"drug": "Amlorex", "class": "calcium blocker", "n": 310, "baseline_sbp_mmHg": 158, "week12_sbp_mmHg": 140, "monthly_cost_usd": 30}, {"drug": "Bisantol", "class": "beta blocker", "n": 295, "baseline_sbp_mmHg": 156, "week12_sbp_mmHg": 144, "monthly_cost_usd": 12}, {"drug": "Candrevan", "class": "ARB", "n": 320, "baseline_sbp_mmHg": 160, "week12_sbp_mmHg": 136, "monthly_cost_usd": 90}, {"drug": "Doxartan", "class": "ARB", "n": 275, "baseline_sbp_mmHg": 155, "week12_sbp_mmHg": 135, "monthly_cost_usd": 45}, {"drug": "Placebo", "class": "control", "n": 300, "baseline_sbp_mmHg": 157, "week12_sbp_mmHg": 153, "monthly_cost_usd": null}]
  reports:
    - text: |
        {{Candrevan||Doxartan|c}} produced the largest fall in systolic pressure, 24 mmHg over 12 weeks. That is {{six||four|c}} times the drop seen with placebo.
    - question: Which drugs brought pressure below 140?
      text: |
        Only the two {{ARBs||beta blockers|c}} did so: Doxartan reached {{135||132|c}} mmHg and Candrevan 136. {{Amlorex||Bisantol|c}} ended at exactly 140.
    - text: |
        Bisantol is the cheapest drug, at {{$12||€12|c}} a month, but also the {{least||most|c}} effective of the four. Its reduction was {{half||a third|c}} that of Candrevan.
    - text: |
        Doxartan costs {{half||a third|c}} as much as Candrevan and lowered pressure by only {{4||1|c}} mmHg less. Its group was the {{smallest||largest|c}} in the trial.
    - text: |
        All four treatments {{outperformed||underperformed|c}} placebo, each cutting pressure by more than {{10||15|c}} mmHg. Amlorex ranked {{third||second|c}}, with a reduction of 18 mmHg.
    - text: |
        Of the 1,500 participants, {{one in five||one in four|c}} received placebo. The Candrevan group started with the {{highest||lowest|c}} pressure and finished with the {{second lowest||lowest|c}}.
- name: tourism-countries
  source: |
    Country,Continent,Arrivals 2023 (thousands),Arrivals 2024 (thousands),Receipts 2024 (USD m)
    Solvana,Europe,12000,13200,11880
    Maruki,Asia,8000,12000,15600
    Zandria,Africa,2000,2500,2000
    Belcora,Europe,9500,9000,9900
    Ilhas Verdes,Africa,500,600,1500
    Tavalu,Asia,3000,2700,1620
  reports:
    - text: |
        Solvana remained the most visited country in 2024, with {{13.2 million||1.32 million|c}} arrivals. Maruki overtook {{Belcora||Tavalu|c}} for second place after growing by {{50%||33%|c}}.
    - question: Where do visitors spend the most?
      text: |
        Spending per visitor is highest in **{{Ilhas Verdes||Maruki|c}}**, at $2,500. Total receipts are largest in Maruki, which earned {{$15.6 billion||$15.6 million|c}}.
    - text: |
        Arrivals rose in {{four||five|c}} of the six countries. Of the two that declined, {{Tavalu||Belcora|c}} had the steeper percentage drop, at {{10%||15%|c}}.
    - text: |
        Both {{African||Asian|c}} destinations grew by at least 20%. Even so, they remain the two {{least||most|c}} visited, with {{3.1||3.6|c}} million arrivals between them in 2024.
    - text: |
        Zandria welcomed {{fewer||more|c}} tourists than Tavalu in 2024 but earned {{$380 million||$480 million|c}} more. Only {{two||three|c}} countries took in over $10 billion.
    - text: |
        The two European countries drew {{more||less|c}} than half of all 2024 arrivals. Solvana's lead over Belcora {{widened||narrowed|c}} to {{4.2||3.2|c}} million visitors.
- name: cloud-gpu-vendors
  source: |
    ### Vendor shortlist

    Procurement compared five hosting vendors in March. Our requirement is at least 99.9% uptime.

    | Vendor | Monthly cost | Uptime | Support response (min) | Data centres | 24/7 support |
    |---|---|---|---|---|---|
    | Altocloud | $8,000 | 99.99% | 10 | 24 | Yes |
    | Bytehaven | $5,200 | 99.95% | 30 | 12 | Yes |
    | Corestack | $4,000 | 99.50% | 120 | 4 | No |
    | Datamere | $6,400 | 99.92% | 15 | 8 | Yes |
    | Edgewell | $4,600 | 99.80% | 60 | 16 | No |
  reports:
    - question: Which vendor should we pick?
      text: |
        **{{Bytehaven||Edgewell|c}}** is the cheapest vendor that meets the uptime requirement. It costs {{35%||45%|c}} less than Altocloud, although its support takes {{three||two|c}} times as long to respond.
    - text: |
        {{Three||Four|c}} vendors clear the 99.9% bar, and {{all||only two|c}} of them offer round-the-clock support. The two that miss it are also the {{cheapest||most expensive|c}}.
    - text: |
        Altocloud leads on uptime, response time and number of data centres, but it costs {{twice||three times|c}} as much as Corestack. The {{latter||former|c}} has only four sites.
    - text: |
        Datamere is {{$1,200||$1,800|c}} a month dearer than Bytehaven and has {{lower||higher|c}} uptime. Its advantage is support, where its 15-minute response is the {{second fastest||fastest|c}}.
    - text: |
        Edgewell has the {{second||third|c}} largest network, with 16 data centres. That is {{a quarter||a third|c}} of the combined total and {{double||triple|c}} Datamere's count.
    - text: |
        No vendor charges less than {{$4,000||$4,500|c}} a month, and the average is {{$5,640||$5,940|c}}. Only {{Corestack||Edgewell|c}} takes more than an hour to answer a support request.
- name: high-school-exams
  source: {"school": ["Oakfield", "Riverside", "St Anne's", "Northgate", "Kingsmead", "Lowther"], "candidates": [200, 320, 80, 250, 150, 100], "passed": [170, 224, 76, 150, 135, 75], "math_avg": [71, 64, 78, 58, 82, 66], "english_avg": [74, 69, 85, 61, 76, 63]}
  reports:
    - text: |
        St Anne's had the best pass rate, at {{95%||85%|c}}, followed by {{Kingsmead||Oakfield|c}}. Northgate came last, with only {{three in five||half of its|c}} candidates passing.
    - question: Which school is strongest in math?
      text: |
        **{{Kingsmead||St Anne's|c}}** is strongest in math, averaging 82. That puts it {{four||six|c}} points ahead of the runner-up and {{24||18|c}} ahead of the weakest school.
    - text: |
        {{Four||Five|c}} schools scored higher in English than in math. The exceptions were Kingsmead and {{Lowther||Riverside|c}}.
    - text: |
        Riverside entered {{four||three|c}} times as many candidates as St Anne's and had the most passes. Its 70% pass rate, however, was the {{second lowest||lowest|c}}.
    - text: |
        Oakfield {{beat||trailed|c}} Northgate by 13 points in both subjects. It also had {{20||30|c}} more passes from {{50||70|c}} fewer candidates.
    - text: |
        {{Half||Two-thirds|c}} of the schools averaged above 70 in both subjects. None fell below 60 in {{English||math|c}}, and only St Anne's topped {{80||75|c}} in English.
