- name: wheat-farm-harvests
  source: {"year": [2019, 2020, 2021, 2022, 2023], "area_ha": [100, 120, 150, 150, 180], "harvest_tonnes": [600, 840, 750, 1200, 1350], "fertiliser_tonnes": [20, 25, 30, 27, 18], "price_eur_per_tonne": [160, 180, 200, 300, 240]}
  reports:
    - text: |
        The harvest grew from 600 tonnes in 2019 to 1,350 tonnes in 2023, up 125%. The only decline came in 2021, when it slipped by 90 tonnes to 750.
    - question: When was the yield per hectare highest?
      text: |
        It was highest in **2022**, when 150 hectares produced 1,200 tonnes, or 8 tonnes per hectare. The year before, the same area gave just 5 tonnes per hectare.
    - text: |
        Prices rose for three straight years to peak at €300 a tonne in 2022. They then fell 20% to €240.
    - text: |
        Fertiliser use topped out at 30 tonnes in 2021. By 2023 it was down to 18 tonnes, a 40% cut and the lowest figure in the series.
    - text: |
        The planted area never shrank, expanding from 100 to 180 hectares. It held at 150 hectares in both 2021 and 2022 before gaining another 30.
    - text: |
        2023 at a glance:
        - **Area:** 180 ha, up 20%
        - **Harvest:** 1,350 tonnes, up 12.5%
        - **Price:** €240 per tonne, down €60
    - question: How much was harvested altogether?
      text: |
        The five harvests total 4,740 tonnes, an average of 948 a year. The two biggest were 2023 (1,350 tonnes) and 2022 (1,200 tonnes).
    - text: |
        In 2020 the farm brought in 840 tonnes, 40% more than the previous year. It planted 20 more hectares and applied 25 tonnes of fertiliser, up from 20.
    - text: |
        Output in 2022 was double the 2019 level. At €300 per tonne, those 1,200 tonnes were worth €360,000.
    - text: |
        The price averaged €216 per tonne over the period. It was €200 or more in three of the five years, and its low was €160 in 2019.
    - text: |
        The farm spread 120 tonnes of fertiliser in total. A quarter of that went on in 2021, while 2022 and 2023 took 27 and 18 tonnes, respectively.
    - question: What changed between 2021 and 2022?
      text: |
        Production jumped by 450 tonnes to 1,200, despite a 10% reduction in fertiliser. The price rose by half, from €200 to €300.
    - text: |
        The smallest crop was 2019's 600 tonnes, grown on 100 hectares. Next came 2021 with 750 tonnes, which was 150 tonnes more.
    - text: |
        Wheat fetched €240 a tonne in 2023, compared with €160 four years earlier. That €80 increase was accompanied by an 80% expansion in area.
- name: city-air-stations
  source: |
    # Marlbeck air quality bulletin

    The table gives annual means for each monitoring station. The local limit for NO2 is 40 µg/m³.

    | Station | Type | PM2.5 (µg/m³) | NO2 (µg/m³) | Exceedance days |
    |---|---|---|---|---|
    | Ring Road | Traffic | 24 | 60 | 40 |
    | Station Square | Traffic | 20 | 48 | 25 |
    | Dockside | Industrial | 30 | 36 | 50 |
    | Elm Park | Background | 10 | 20 | 5 |
    | Hilltop | Background | 6 | 12 | 0 |
    | College Lane | Background | 12 | 16 | 10 |
  reports:
    - text: |
        Dockside has the highest PM2.5 level at 30 µg/m³, followed by Ring Road (24) and Station Square (20). Its reading is five times Hilltop's.
    - question: Which stations break the NO2 limit?
      text: |
        Two of the six stations are above the 40 µg/m³ limit. Ring Road records 60 µg/m³ and Station Square 48, exceeding it by 20 and 8 µg/m³, respectively.
    - text: |
        Hilltop is the only station with no exceedance days. It also has the lowest PM2.5 (6 µg/m³) and the lowest NO2 (12 µg/m³).
    - text: |
        The traffic sites average 54 µg/m³ of NO2, compared with 16 µg/m³ for the background sites. The industrial station at Dockside sits between them with 36 µg/m³.
    - text: |
        Station counts of exceedance days sum to 130. Dockside (50) and Ring Road (40) are responsible for about 69% of them.
    - text: |
        Worst readings:
        - **Fine particles:** Dockside, 30 µg/m³
        - **Nitrogen dioxide:** Ring Road, 60 µg/m³
        - **Exceedances:** Dockside, 50 days
    - text: |
        Elm Park's PM2.5 of 10 µg/m³ is half that of Station Square. It had 5 exceedance days, 20 fewer than the square.
    - question: What is the mean PM2.5 across the network?
      text: |
        The mean is **17 µg/m³**. Readings run from 6 at Hilltop to 30 at Dockside, a spread of 24 µg/m³.
    - text: |
        NO2 at Ring Road is 25% higher than at Station Square (60 vs. 48 µg/m³). The former also logged 15 more exceedance days.
    - text: |
        Every background station stays under 15 µg/m³ for PM2.5. College Lane is the highest of the three at 12, with Elm Park at 10 and Hilltop at 6.
    - text: |
        College Lane has 20% less NO2 than Elm Park, at 16 µg/m³ against 20. Even so, its 10 exceedance days are double Elm Park's count.
    - question: How does Dockside rank?
      text: |
        It is first for exceedance days with 50, ten more than Ring Road. For NO2 it ranks third, and its 36 µg/m³ is 4 below the limit.
    - text: |
        Half of the stations had at least 25 exceedance days. The remaining three had 15 between them, including 10 at College Lane and 5 at Elm Park.
    - text: |
        Nitrogen dioxide averages 32 µg/m³ over the six sites. Ring Road's 60 µg/m³ is nearly twice that, and three times the level at Elm Park.
- name: emergency-department-week
  source: [{"day": "Monday", "visits": 250, "admissions": 50, "mean_wait_min": 60, "nurses": 25}, {"day": "Tuesday", "visits": 200, "admissions": 44, "mean_wait_min": 45, "nurses": 25}, {"day": "Wednesday", "visits": 160, "admissions": 40, "mean_wait_min": 30, "nurses": 20}, {"day": "Thursday", "visits": 180, "admissions": 36, "mean_wait_min": 35, "nurses": 20}, {"day": "Friday", "visits": 240, "admissions": 48, "mean_wait_min": 55, "nurses": 24}, {"day": "Saturday", "visits": 300, "admissions": 72, "mean_wait_min": 90, "nurses": 20}, {"day": "Sunday", "visits": 270, "admissions": 60, "mean_wait_min": 75, "nurses": 18}]
  reports:
    - text: |
        The department handled 1,600 visits during the week. Saturday was busiest with 300, followed by Sunday (270) and Monday (250).
    - text: |
        Waits peaked at 90 minutes on Saturday, triple Wednesday's 30 minutes. They eased by 15 minutes the next day.
    - question: How many patients were admitted?
      text: |
        **350 patients** were admitted, or 50 a day on average. Daily admissions ranged from 36 on Thursday to 72 on Saturday.
    - text: |
        Visits fell 20% from Monday to Tuesday, to 200. They bottomed out at 160 on Wednesday and then rose for three days running.
    - text: |
        On Saturday, 20 nurses covered 300 visits, which is 15 visits per nurse. On Tuesday, with 25 nurses on duty, the ratio was 8.
    - text: |
        The weekend in numbers:
        - **Visits:** 570 (300 on Saturday and 270 on Sunday)
        - **Admissions:** 132 (72 and 60, respectively)
    - text: |
        Wednesday had the highest admission rate, with 40 of 160 visits (25%) ending in admission. Monday's rate was 20%.
    - question: On how many days did the mean wait reach an hour?
      text: |
        It did so on three of the seven days. Those were Monday (60 minutes), Saturday (90) and Sunday (75).
    - text: |
        Sunday was the only day with fewer than 20 nurses. Its 18 nurses were seven fewer than Monday's 25, although it had 20 more visits.
    - text: |
        Friday saw 240 visits, up from 180 on Thursday, an increase of one third. The average wait lengthened by 20 minutes to 55.
    - text: |
        Saturday's 72 admissions were twice Thursday's figure. Both days had 20 nurses, yet patients waited 55 minutes longer on Saturday.
    - question: How busy were the weekdays?
      text: |
        Monday to Friday brought 1,030 visits, averaging 206 a day. Weekday attendance never went above 250, and the longest weekday mean wait was 60 minutes.
    - text: |
        Attendance dropped 10% on Sunday to 270. Admissions declined from 72 to 60, still the second-highest count of the week.
    - text: |
        Monday and Tuesday shared the highest staffing, with 25 nurses each. Tuesday's wait was a quarter shorter (45 minutes versus 60), and it had six fewer admissions.
- name: seedling-light-experiment
  source: {"caption": "Bean seedlings after 21 days", "columns": ["Light", "Seeds sown", "Germinated", "Mean height (cm)", "Dry mass (g)"], "rows": [["White", 50, 45, 20, 4.0], ["Red", 50, 40, 25, 3.0], ["Blue", 50, 42, 15, 3.6], ["Green", 50, 33, 18, 2.0], ["Dark", 50, 20, 30, 0.8]]}
  reports:
    - text: |
        White light gave the best germination, with 45 of 50 seeds sprouting (90%). Blue and red followed with 42 and 40 seeds, respectively.
    - text: |
        Seedlings kept in the dark grew tallest, at 30 cm, twice the height of those under blue light. They were also the lightest, weighing 0.8 g.
    - question: What was the overall germination rate?
      text: |
        Of 250 seeds sown, 180 germinated, a rate of **72%**. The count per treatment varied from 20 to 45.
    - text: |
        Dry mass under white light was 4.0 g, double the 2.0 g under green. It was five times the mass of the dark-grown plants.
    - text: |
        Red-light plants stood 25 cm tall, 25% taller than the white-light group at 20 cm. However, their dry mass was 1.0 g lower.
    - text: |
        The top three by dry mass:
        1. **White:** 4.0 g
        2. **Blue:** 3.6 g (10% less)
        3. **Red:** 3.0 g (25% less than white)
    - text: |
        Darkness was the only condition in which fewer than half of the seeds came up. Its 20 seedlings mean a 40% germination rate, 50 percentage points below white light.
    - question: Compare red and blue light.
      text: |
        Blue light germinated two more seeds than red (42 versus 40). Its plants were 10 cm shorter but 20% heavier, at 3.6 g.
    - text: |
        Every treatment started with 50 seeds. An average of 36 germinated, and green (33) and dark (20) were the two that fell short of it.
    - text: |
        Heights span 15 cm, from blue at the bottom to dark at 30 cm. The mean of the five treatments is 21.6 cm, and the median is 20 cm.
    - text: |
        Under green light 33 seeds germinated, leaving 17 that did not. The plants reached 18 cm, 3 cm more than under blue.
    - question: How many treatments reached 80% germination?
      text: |
        Three of the five reached it. White achieved 90%, blue 84% and red exactly 80%, with 40 seeds.
    - text: |
        The four lit treatments produced 160 seedlings in total. None of them had a dry mass under 2.0 g, compared with 0.8 g in darkness, and their mean heights never exceeded 25 cm.
    - text: |
        Twice as many seeds sprouted under red light as in the dark (40 against 20). The red group was 5 cm shorter but carried 2.2 g more dry matter.
- name: wind-farm-half-years
  source: |
    farm,period,output_gwh,downtime_hours,turbines
    Skerry Point,H1 2023,100,200,20
    Skerry Point,H2 2023,120,150,20
    Gannet Bank,H1 2023,240,400,40
    Gannet Bank,H2 2023,300,240,50
    Moor End,H1 2023,60,100,15
    Moor End,H2 2023,45,310,15
  reports:
    - text: |
        Gannet Bank generated 300 GWh in the second half, up 25% from 240 GWh. Its annual output of 540 GWh was the highest of the three farms.
    - text: |
        Moor End was the only farm where output fell, from 60 to 45 GWh. Its downtime more than tripled to 310 hours.
    - question: What did the farms produce in 2023?
      text: |
        They produced **865 GWh** altogether. The first half contributed 400 GWh and the second 465 GWh, an increase of about 16%.
    - text: |
        Skerry Point raised production by 20 GWh to 120 GWh with the same 20 turbines. Downtime there fell by a quarter, from 200 hours to 150.
    - text: |
        Total downtime was 700 hours in each half. Gannet Bank had the most in H1 (400 hours), whereas Moor End had the most in H2 (310 hours).
    - text: |
        Second-half output:
        - **Gannet Bank:** 300 GWh (+25%)
        - **Skerry Point:** 120 GWh (+20%)
        - **Moor End:** 45 GWh (-25%)
    - text: |
        Gannet Bank added 10 turbines, going from 40 to 50. That took the fleet to 85, with Skerry Point and Moor End unchanged at 20 and 15, respectively.
    - question: Which farm got the most from each turbine in H1?
      text: |
        Gannet Bank did, with 240 GWh from 40 turbines, or 6 GWh apiece. Skerry Point managed 5 GWh per turbine and Moor End 4.
    - text: |
        In H1, Gannet Bank supplied 60% of all output. Its 240 GWh was four times Moor End's 60 GWh and 140 GWh more than Skerry Point's.
    - text: |
        Two of the three farms cut their downtime in H2. The larger improvement was at Gannet Bank, down 160 hours to 240, compared with a 50-hour drop at Skerry Point.
    - text: |
        Skerry Point delivered 220 GWh over the year, more than twice Moor End's 105 GWh. It never produced less than 100 GWh in a half.
    - question: Which farm lost the most time over the year?
      text: |
        Gannet Bank lost the most, at 640 hours (400 in H1 and 240 in H2). It was followed by Moor End with 410 hours and Skerry Point with 350.
    - text: |
        Moor End began the year with the lowest downtime, 100 hours, half of Skerry Point's 200. In the next period it lost 210 hours more, and output dropped by 15 GWh.
    - text: |
        The best half-year result was Gannet Bank's 300 GWh and the worst was Moor End's 45 GWh. Both came in H2, leaving a gap of 255 GWh.
