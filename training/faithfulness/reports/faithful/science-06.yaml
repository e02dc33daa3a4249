- name: reservoir-drought-levels
  source: |
    # Drought briefing

    The water board measured storage at the end of each month. All volumes are in million cubic metres.

    | Reservoir | Capacity | June | July | August |
    |---|---|---|---|---|
    | Highwater | 500 | 400 | 340 | 300 |
    | Kestrel | 250 | 200 | 150 | 100 |
    | Loxley | 150 | 120 | 80 | 30 |
    | Pinefold | 100 | 80 | 90 | 70 |
  reports:
    - text: |
        Combined storage fell from 800 million cubic metres in June to 500 million in August. That is a 37.5% decline, leaving the reservoirs half full.
    - text: |
        Loxley lost 75% of its water, dropping from 120 to 30 million m³. It ended August at just 20% of capacity.
    - question: Did any reservoir gain water?
      text: |
        Pinefold was the only one, rising from 80 million m³ in June to 90 million in July. It then lost 20 million to finish at 70 million.
    - text: |
        Kestrel declined by 50 million m³ in both July and August. Its final 100 million m³ was half of the 200 million it held in June.
    - text: |
        Every reservoir was 80% full in June. By August, Pinefold and Highwater stood at 70% and 60%, respectively, and Kestrel at 40%.
    - text: |
        August storage:
        - **Highwater:** 300 million m³, down from 340 million
        - **Kestrel:** 100 million m³, down from 150 million
        - **Loxley:** 30 million m³, down from 80 million
    - text: |
        Highwater can hold 500 million m³, twice as much as Kestrel and five times as much as Pinefold. It provides half of the system's capacity.
    - question: Which reservoirs lost the most between June and August?
      text: |
        **Highwater and Kestrel** each lost 100 million m³, followed by Loxley with 90 million. For Highwater, that was a quarter of its June volume of 400 million.
    - text: |
        In July the four reservoirs held 660 million m³, down 140 million in a month. Highwater fell 15% to 340 million, and Loxley fell by a third.
    - text: |
        Pinefold overtook Loxley in July, with 90 million m³ compared with 80 million. A month later its lead had grown to 40 million.
    - text: |
        Highwater never dropped below 300 million m³. In August it held 60% of all stored water, ten times Loxley's 30 million m³.
    - question: How many reservoirs were below half capacity in August?
      text: |
        Two of the four were. Kestrel held 100 million of a possible 250 million m³, and Loxley held 30 million of 150 million.
    - text: |
        Pinefold averaged 80 million m³ over the summer, against 150 million for Kestrel. Its June-to-August loss of 10 million m³, or 12.5%, was the smallest.
    - text: |
        Total capacity is 1,000 million m³, with Highwater (500 million) and Kestrel (250 million) making up 75%. At the end of August, 500 million m³ of it was empty.
- name: weight-loss-programmes
  source: {"programme": ["Usual care", "App only", "Group sessions", "Personal coach"], "enrolled": [100, 200, 120, 80], "completed": [70, 100, 90, 72], "mean_loss_kg": [1.0, 2.5, 5.0, 7.5], "cost_per_person_gbp": [50, 100, 250, 600]}
  reports:
    - text: |
        Personal coaching produced the greatest mean loss, 7.5 kg, followed by group sessions (5.0 kg) and the app (2.5 kg). Usual care achieved 1.0 kg.
    - text: |
        The app enrolled 200 people, 40% of the 500 in the study. Only half of them finished, the lowest completion rate of any programme.
    - question: Which programme retained people best?
      text: |
        The **personal coach** did, with 72 of 80 completing (90%). Group sessions retained 75% and usual care 70%.
    - text: |
        At £600 per person, coaching costs six times as much as the app. It delivers three times the weight loss, 7.5 kg versus 2.5 kg.
    - text: |
        Group participants lost twice as much as app users. The two options cost £250 and £100 per person, respectively, a difference of £150.
    - text: |
        Completion counts:
        - **App only:** 100 of 200
        - **Group sessions:** 90 of 120
        - **Personal coach:** 72 of 80
        - **Usual care:** 70 of 100
    - text: |
        In all, 332 people completed and 168 dropped out. The app lost 100 participants, compared with just 8 for coaching.
    - question: What is the cost per kilogram lost?
      text: |
        The app is cheapest at £40 per kilogram (£100 for 2.5 kg). Coaching is the most expensive at £80, while group sessions and usual care both come to £50.
    - text: |
        Every alternative beat usual care's 1.0 kg. The margin was 1.5 kg for the app, 4.0 kg for group sessions and 6.5 kg for coaching.
    - text: |
        Coaching is the only option above £500 a head. It had the smallest intake, 80 people, which is 40 fewer than the 120 in group sessions.
    - text: |
        Switching from group sessions to a coach raises the mean loss by 50%, from 5.0 kg to 7.5 kg. The price goes up 140%, to £600.
    - question: How much did the group sessions cost in total?
      text: |
        With 120 people enrolled at £250 each, they cost **£30,000**. The app, with 200 users at £100, cost £20,000.
    - text: |
        The four programmes enrolled 125 people on average. Two of them achieved a loss of at least 5 kg, and none had fewer than 70 completers.
    - text: |
        Usual care is the cheapest at £50, half the price of the app. It enrolled 20 more people than coaching but had two fewer completers (70 against 72).
- name: speech-recognition-ablation
  source: [{"system": "Baseline", "word_error_rate_pct": 20, "gpu_hours": 100, "memory_gb": 8}, {"system": "With augmentation", "word_error_rate_pct": 16, "gpu_hours": 150, "memory_gb": 8}, {"system": "With language model", "word_error_rate_pct": 15, "gpu_hours": 120, "memory_gb": 12}, {"system": "With pretraining", "word_error_rate_pct": 10, "gpu_hours": 400, "memory_gb": 16}, {"system": "Full system", "word_error_rate_pct": 8, "gpu_hours": 500, "memory_gb": 24}, {"system": "Distilled", "word_error_rate_pct": 9, "gpu_hours": 530, "memory_gb": 4}]
  reports:
    - text: |
        The full system cuts the word error rate from 20% to 8%, a relative reduction of 60%. It needs five times the baseline's compute, at 500 GPU hours.
    - question: Which single addition helps most?
      text: |
        **Pretraining** helps most, halving the error rate to 10%. The language model and augmentation lower it by 5 and 4 points, respectively.
    - text: |
        The distilled model is within one point of the full system (9% versus 8%). It uses 4 GB of memory, one sixth of the full system's 24 GB.
    - text: |
        The six runs consumed 1,800 GPU hours, or 300 on average. The distilled model took the most (530), followed by the full system (500).
    - text: |
        Augmentation raises training time by 50%, to 150 GPU hours. Memory stays at 8 GB, and the error rate drops to 16%.
    - text: |
        Lowest error rates:
        1. **Full system:** 8%, using 24 GB
        2. **Distilled:** 9%, using 4 GB
        3. **With pretraining:** 10%, using 16 GB
    - text: |
        Every variant improves on the baseline's 20% error rate. Only the distilled one also uses less memory, at 4 GB compared with 8 GB.
    - question: Is the language model a better choice than augmentation?
      text: |
        It is one point more accurate, with a 15% error rate, and takes 30 fewer GPU hours. It does need 50% more memory (12 GB instead of 8 GB).
    - text: |
        Three of the six systems train in under 200 GPU hours. None of those gets below 15% error, whereas the others never exceed 10%.
    - text: |
        Pretraining quadruples compute from 100 to 400 GPU hours. It also doubles the memory footprint, to 16 GB.
    - text: |
        The mean word error rate is 13%. Results span 12 percentage points, from the baseline's 20% down to the full system's 8%.
    - question: What does the full system add over pretraining alone?
      text: |
        It removes another 2 points of error, going from 10% to 8%. In exchange it takes 25% more GPU time and 8 GB more memory.
    - text: |
        Memory use averages 12 GB, exactly what the language-model variant needs. The full system is the only one above 20 GB, at 24 GB, three times the baseline.
    - text: |
        The distilled model used 530 GPU hours, 30 more than the full system and 430 more than the baseline. Its 9% error rate is less than half the baseline's.
- name: orchard-region-years
  source: |
    | Region | Year | Apples (thousand tonnes) | Pears (thousand tonnes) | Frost days |
    |---|---|---|---|---|
    | Avon Vale | 2022 | 80 | 20 | 10 |
    | Avon Vale | 2023 | 100 | 25 | 6 |
    | Teme Hills | 2022 | 50 | 40 | 12 |
    | Teme Hills | 2023 | 30 | 20 | 24 |
    | South Weald | 2022 | 120 | 15 | 8 |
    | South Weald | 2023 | 132 | 30 | 3 |
  reports:
    - text: |
        South Weald grew the most apples in both years, with 120,000 tonnes in 2022 and 132,000 in 2023. That is an increase of 10%.
    - text: |
        Frost days in Teme Hills doubled from 12 to 24. Its apple crop fell 40% to 30,000 tonnes, and its pear crop halved.
    - question: How did total apple production change?
      text: |
        It rose from 250,000 tonnes to **262,000 tonnes**, up 4.8%. Avon Vale added 20,000 tonnes, exactly offsetting the loss in Teme Hills.
    - text: |
        Pear output was unchanged overall at 75,000 tonnes. South Weald took the lead in 2023 with 30,000 tonnes, followed by Avon Vale (25,000) and Teme Hills (20,000).
    - text: |
        Avon Vale raised both crops by 25%. Apples and pears reached 100,000 and 25,000 tonnes, respectively, as frost days dropped from 10 to 6.
    - text: |
        Frost days in 2023:
        - **Teme Hills:** 24, up by 12
        - **Avon Vale:** 6, down by 4
        - **South Weald:** 3, down by 5
    - text: |
        In 2022, Teme Hills picked 40,000 tonnes of pears, twice as much as Avon Vale. It was last for apples, with 50,000 tonnes, or 20% of the total.
    - question: Which region produced the most fruit in 2023?
      text: |
        South Weald did, with 162,000 tonnes (132,000 of apples and 30,000 of pears). Avon Vale produced 125,000 tonnes and Teme Hills 50,000.
    - text: |
        Apples outweighed pears in every region and year. The widest ratio was eight to one in South Weald in 2022, at 120,000 tonnes against 15,000.
    - text: |
        Two of the three regions harvested more apples in 2023. Teme Hills was the only one to decline, from 50,000 to 30,000 tonnes, leaving it 102,000 tonnes behind South Weald.
    - text: |
        The regions averaged 10 frost days in 2022 and 11 in 2023. South Weald never had more than 8, while Teme Hills never had fewer than 12.
    - question: Is Avon Vale catching up with South Weald on apples?
      text: |
        Yes, the gap narrowed from 40,000 tonnes to 32,000. Avon Vale harvested 100,000 tonnes in 2023, up from 80,000.
    - text: |
        South Weald's pear harvest doubled, from 15,000 tonnes to 30,000. Its share of all pears went from 20% to 40%.
    - text: |
        Over the two years, Avon Vale produced 180,000 tonnes of apples and 45,000 tonnes of pears. It saw 16 frost days, compared with 36 in Teme Hills.
- name: battery-cell-tests
  source: |
    Cell,Chemistry,Energy density (Wh/kg),Cycle life,Charge time (min),Cost ($/kWh)
    Aster,LFP,160,4000,40,80
    Borea,LFP,180,3000,30,100
    Cirrus,NMC,240,1500,45,120
    Dyna,NMC,300,1000,60,150
    Ember,Sodium-ion,120,5000,15,50
  reports:
    - text: |
        Dyna packs the most energy, 300 Wh/kg, which is 2.5 times Ember's 120 Wh/kg. It also has the shortest life, at 1,000 cycles.
    - question: Which cell is cheapest?
      text: |
        **Ember** is cheapest at $50 per kWh, a third of Dyna's price. Aster ($80) and Borea ($100) come next.
    - text: |
        The LFP cells average 3,500 cycles, compared with 1,250 for NMC. On energy density the order reverses, at 170 Wh/kg versus 270 Wh/kg.
    - text: |
        Ember is the only cell that charges in under half an hour. Its 15 minutes is half of Borea's time and 45 minutes less than Dyna's 60.
    - text: |
        Borea costs 25% more than Aster and stores 20 Wh/kg more. It charges 10 minutes faster but lasts 3,000 cycles rather than 4,000.
    - text: |
        Best in class:
        - **Energy density:** Dyna, 300 Wh/kg
        - **Cycle life:** Ember, 5,000 cycles
        - **Charging:** Ember, 15 minutes
        - **Cost:** Ember, $50/kWh
    - text: |
        Cirrus and Dyna deliver 240 and 300 Wh/kg, respectively. The former is 20% cheaper, at $120 per kWh, and survives 500 more cycles.
    - question: How many cells last at least 3,000 cycles?
      text: |
        Three of the five do. Ember leads with 5,000, followed by Aster with 4,000 and Borea with 3,000.
    - text: |
        The average cell stores 200 Wh/kg and costs $100 per kWh. Cirrus is 20% above both figures, at 240 Wh/kg and $120.
    - text: |
        Aster lasts four times as long as Dyna, 4,000 cycles against 1,000. It costs $70 less per kWh and charges in 40 minutes.
    - text: |
        No cell takes more than an hour to charge, and the mean is 38 minutes. The two slowest are Dyna (60 minutes) and Cirrus (45), both NMC designs.
    - question: What do I give up by choosing Ember over Aster?
      text: |
        You lose a quarter of the energy density, from 160 down to 120 Wh/kg. In return you get 1,000 extra cycles and save $30 per kWh.
    - text: |
        Cost rises with every step up in density, from $50 at 120 Wh/kg to $150 at 300 Wh/kg. Cycle life falls 80% over the same range.
    - text: |
        Borea sits in the middle for density (180 Wh/kg), life (3,000 cycles) and price ($100 per kWh). It has twice the cycle life of Cirrus and charges 15 minutes sooner.
