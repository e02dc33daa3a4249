- name: harbour-monthly-weather
  source: [{"month": "January", "rainfall_mm": 120, "mean_temp_c": 4, "sunshine_hours": 50, "rainy_days": 20}, {"month": "February", "rainfall_mm": 90, "mean_temp_c": 5, "sunshine_hours": 80, "rainy_days": 15}, {"month": "March", "rainfall_mm": 100, "mean_temp_c": 8, "sunshine_hours": 120, "rainy_days": 16}, {"month": "April", "rainfall_mm": 60, "mean_temp_c": 11, "sunshine_hours": 160, "rainy_days": 12}, {"month": "May", "rainfall_mm": 70, "mean_temp_c": 14, "sunshine_hours": 240, "rainy_days": 10}, {"month": "June", "rainfall_mm": 40, "mean_temp_c": 18, "sunshine_hours": 250, "rainy_days": 5}]
  reports:
    - text: |
        January was the wettest month with 120 mm of rain, followed by March (100 mm) and February (90 mm). Rainfall for the half-year totalled 480 mm.
    - text: |
        The mean temperature rose every month, from 4°C in January to 18°C in June. That is a warming of 14 degrees, and the largest step (4 degrees) came between May and June.
    - question: How sunny was the period?
      text: |
        There were **900 hours** of sunshine in all, or 150 hours a month on average. June led with 250 hours, five times January's 50.
    - text: |
        April received 60 mm of rain, down 40% from 100 mm the month before. Its 12 rainy days were four fewer than in March.
    - text: |
        May and June recorded 240 and 250 hours of sunshine, respectively. Together they supplied 490 hours, about 54% of the six-month total.
    - text: |
        Here are the extremes:
        - **Driest:** June, at 40 mm
        - **Coldest:** January, at 4°C
        - **Most rainy days:** January, with 20
    - question: How many months had at least 90 mm of rain?
      text: |
        Three of the six months did: January (120 mm), February (90 mm) and March (100 mm). They add up to 310 mm, compared with 170 mm for April to June.
    - text: |
        It rained on 78 days in total, an average of 13 per month. June was the only month with fewer than 10 wet days, having just 5.
    - text: |
        Sunshine doubled between February and April, going from 80 to 160 hours. Over the same stretch, rainfall dropped by a third to 60 mm.
    - text: |
        May's 70 mm fell over 10 days, which works out to 7 mm per rainy day. In April the figure was 5 mm.
    - text: |
        Monthly rainfall averaged 80 mm and never fell below 40 mm. January's 120 mm was 50% above that average and made up a quarter of all the rain.
    - question: Compare March with May.
      text: |
        May was 6 degrees warmer than March (14°C versus 8°C). It also had twice as much sunshine and 30 mm less rain.
    - text: |
        February brought 90 mm of rain, 25% less than January. Sunshine climbed 60% to 80 hours, while the temperature edged up to 5°C.
    - text: |
        Across the six months the temperature averaged 10°C. April was the first month to exceed that level, at 11°C, and it came with 160 hours of sun, up from 120.
- name: island-generation-mix
  source: |
    Electricity generation on Varrow Island (GWh)

    | Source | 2021 | 2022 | 2023 |
    |---|---|---|---|
    | Gas | 400 | 360 | 300 |
    | Coal | 200 | 150 | 50 |
    | Wind | 100 | 180 | 350 |
    | Hydro | 80 | 120 | 140 |
    | Solar | 20 | 90 | 160 |
    | Total | 800 | 900 | 1,000 |
  reports:
    - text: |
        Total generation grew from 800 GWh in 2021 to 1,000 GWh in 2023, a rise of 25%. Output increased by 100 GWh in each year.
    - text: |
        Wind became the largest source in 2023, producing 350 GWh against 300 GWh from gas. A year earlier, gas had generated twice as much as wind.
    - question: What happened to coal?
      text: |
        Coal output fell 75%, from 200 GWh in 2021 to 50 GWh in 2023. Its share of generation shrank from 25% to 5%.
    - text: |
        Solar expanded eightfold between 2021 and 2023, reaching 160 GWh. It overtook hydro (140 GWh) in the final year, having trailed it by 30 GWh in 2022.
    - text: |
        In 2023, wind, solar and hydro delivered 350, 160 and 140 GWh, respectively. Their combined 650 GWh was 65% of the island's electricity.
    - text: |
        Changes from 2022 to 2023:
        - **Wind:** up 170 GWh to 350 GWh
        - **Gas:** down 60 GWh to 300 GWh
        - **Coal:** down 100 GWh to 50 GWh
    - text: |
        Gas provided half of all power in 2021, at 400 GWh. The following year it slipped 10% to 360 GWh, or 40% of the total.
    - question: Which sources grew?
      text: |
        Three of the five sources grew between 2021 and 2023. Wind added the most (250 GWh), followed by solar (140 GWh) and hydro (60 GWh).
    - text: |
        Hydro generated 120 GWh in 2022, up 50% from 80 GWh. Over the three years it produced 340 GWh, and it never exceeded 140 GWh in a single year.
    - text: |
        The top two sources in 2021 were gas (400 GWh) and coal (200 GWh). They accounted for three quarters of generation, whereas solar contributed only 20 GWh.
    - question: What was average annual wind output?
      text: |
        Wind averaged **210 GWh** a year. It produced 100 GWh in 2021, 180 GWh in 2022 and 350 GWh in 2023, for 630 GWh overall.
    - text: |
        Coal was the only source below 100 GWh in 2023. At 50 GWh, it generated one sixth as much as gas and a third of its own 2022 output of 150 GWh.
    - text: |
        Of the 900 GWh generated in 2022, wind supplied 180 GWh and solar 90 GWh. Those are shares of 20% and 10%.
    - text: |
        Gas and coal both declined every year. Their joint output went from 600 GWh in 2021 to 350 GWh in 2023, even as the island's total reached 1,000 GWh.
- name: hypertension-trial-arms
  source: {"title": "Velostan phase II trial, 12 weeks", "columns": ["Arm", "Patients", "Responders", "Mean systolic reduction (mmHg)", "Adverse events", "Withdrawals"], "rows": [["Placebo", 200, 40, 3, 10, 12], ["Low dose", 150, 60, 8, 15, 6], ["Medium dose", 250, 125, 12, 30, 10], ["High dose", 200, 140, 15, 45, 22]]}
  reports:
    - text: |
        The trial enrolled 800 patients across four arms. The medium-dose arm was the largest with 250, and the low-dose arm the smallest with 150.
    - question: Which arm had the best response rate?
      text: |
        The **high-dose** arm did, with 140 of 200 patients responding (70%). That compares with 50% on the medium dose and 20% on placebo.
    - text: |
        Systolic pressure fell by 15 mmHg on the high dose, five times the 3 mmHg seen with placebo. The low and medium doses achieved 8 and 12 mmHg, respectively.
    - text: |
        Investigators logged 100 adverse events. The high-dose group accounted for 45 of them, followed by the medium-dose (30) and low-dose (15) groups.
    - text: |
        Fifty patients withdrew overall. High dose lost 22 participants, or 11% of that arm, while low dose lost only 6.
    - text: |
        Responders by arm:
        - **Placebo:** 40 (20%)
        - **Low dose:** 60 (40%)
        - **Medium dose:** 125 (50%)
        - **High dose:** 140 (70%)
    - text: |
        Every active arm lowered blood pressure more than placebo. Even the low dose, at 8 mmHg, was 5 mmHg ahead, and it had 20 more responders.
    - question: Is the high dose worth it compared with the medium dose?
      text: |
        It lowers pressure by an extra 3 mmHg (15 versus 12). However, adverse events were 50% more numerous, at 45 compared with 30.
    - text: |
        The placebo and high-dose arms each had 200 patients. The latter produced 100 more responders, a gap of 50 percentage points in response rate, but also 35 more adverse events.
    - text: |
        In all, 365 participants responded, about 46% of those enrolled. Two of the four arms had more than 100 responders: medium dose with 125 and high dose with 140.
    - text: |
        Placebo saw 12 withdrawals, twice as many as the low dose. It also had the fewest adverse events (10) and the fewest responders (40).
    - question: How many patients received the drug?
      text: |
        A total of 600 patients were in the three dose arms, which is 75% of the trial. Of these, 325 responded and 38 withdrew.
    - text: |
        Half of the 250 medium-dose patients responded. Their mean reduction was 12 mmHg, 4 mmHg more than on the low dose, and 10 of them left the study.
    - text: |
        High dose was the only arm with more than 20 withdrawals. Its 22 dropouts represent 44% of all withdrawals, against 10 for the medium dose and 12 for placebo.
- name: image-classifier-benchmark
  source: |
    model,params_millions,accuracy_pct,latency_ms,open_weights
    Finch,20,72.0,5,yes
    Heron,50,78.5,10,yes
    Osprey,100,82.0,25,no
    Condor,400,86.5,60,yes
    Albatross,800,88.0,150,no
  reports:
    - text: |
        Albatross is the most accurate model at 88.0%, followed by Condor (86.5%) and Osprey (82.0%). Finch trails the leader by 16 points.
    - question: Which model is fastest?
      text: |
        **Finch** is the fastest, responding in 5 ms. That is half of Heron's 10 ms, while Albatross takes 30 times as long as Finch.
    - text: |
        Albatross has twice as many parameters as Condor (800M versus 400M). It gains just 1.5 percentage points of accuracy and needs 90 ms more.
    - text: |
        Three of the five models have open weights. Condor is the best of them with 86.5% accuracy, 8 points ahead of Heron's 78.5%.
    - text: |
        Latency ranges from 5 ms to 150 ms, with a mean of 50 ms. The median is Osprey's 25 ms.
    - text: |
        My picks:
        - **For speed:** Finch (5 ms, 72.0%)
        - **For balance:** Osprey (25 ms, 82.0%)
        - **For accuracy:** Albatross (150 ms, 88.0%)
    - text: |
        Heron and Osprey have 50 million and 100 million parameters, respectively. The latter scores 3.5 points higher but has 2.5 times the latency.
    - question: What is the average accuracy?
      text: |
        The five models average 81.4%. Three are above that mark, while Heron (78.5%) and Finch (72.0%) fall below it.
    - text: |
        Every model scores above 70%, but none reaches 90%. Albatross comes closest at 88.0%, and it is the only one slower than 100 ms.
    - text: |
        Moving from Finch to Heron lifts accuracy from 72.0% to 78.5%, a gain of 6.5 points. The cost is 30 million extra parameters and 5 ms of added latency.
    - text: |
        The two closed models, Osprey and Albatross, average 85% accuracy. They run in 25 ms and 150 ms, and the larger is eight times the size of the smaller.
    - question: How does Condor compare with Albatross on speed?
      text: |
        Condor's latency is 60% lower, at 60 ms compared with 150 ms. It still ranks second for accuracy with 86.5%.
    - text: |
        With 20 million parameters, Finch is the smallest entry, one fifth the size of Osprey. It gives up 10 points of accuracy to that model and answers 20 ms sooner.
    - text: |
        The top three models all exceed 80% accuracy, and just 6 points separate them. Their sizes differ far more, running from 100M parameters for Osprey to 800M for Albatross.
- name: wetland-bird-survey
  source: {"reserve": "Tolley Marsh", "survey_year": 2024, "area_hectares": 200, "species": [{"name": "Mallard", "group": "duck", "adults": 400, "nests": 100, "chicks": 500}, {"name": "Teal", "group": "duck", "adults": 250, "nests": 50, "chicks": 200}, {"name": "Lapwing", "group": "wader", "adults": 180, "nests": 60, "chicks": 120}, {"name": "Redshank", "group": "wader", "adults": 120, "nests": 30, "chicks": 90}, {"name": "Curlew", "group": "wader", "adults": 50, "nests": 10, "chicks": 15}]}
  reports:
    - text: |
        The 2024 survey counted 1,000 adult birds at Tolley Marsh. Mallards were the most numerous at 400, ahead of teal (250) and lapwing (180).
    - text: |
        Ducks made up 65% of the adults, with 650 birds. The three wader species totalled 350, including only 50 curlews.
    - question: Which species raised the most chicks per nest?
      text: |
        Mallards did, with 500 chicks from 100 nests, or 5 per nest. Teal came next at 4 per nest, and curlews were last at 1.5.
    - text: |
        Surveyors found 250 nests in all. Lapwings had 60, twice as many as redshanks and 10 more than teal.
    - text: |
        Mallard is the only species whose chicks outnumber its adults (500 to 400). It produced about 54% of the reserve's 925 chicks.
    - text: |
        Wader results:
        - **Lapwing:** 180 adults and 120 chicks
        - **Redshank:** 120 adults and 90 chicks
        - **Curlew:** 50 adults and 15 chicks
    - text: |
        The curlew ranks last on every count, with 50 adults, 10 nests and 15 chicks. It represents 5% of the adult population.
    - question: How dense is the adult population?
      text: |
        With 1,000 adults on 200 hectares, there are **5 birds per hectare**. Mallards alone, numbering 400, contribute 2 per hectare.
    - text: |
        Teal outnumber lapwings by 70 adults (250 versus 180). Although they built fewer nests, they had 80 more chicks.
    - text: |
        Four of the five species have more than 100 adults. The average is 200 per species, a level passed only by mallard (400) and teal (250).
    - text: |
        Lapwing and redshank had 120 and 90 chicks, respectively. Adding the curlew's 15 brings the wader total to 225, compared with 700 for the ducks.
    - question: How do the two ducks compare?
      text: |
        Adult mallards are 60% more numerous than adult teal. They also have double the nests (100 against 50) and 2.5 times as many chicks.
    - text: |
        The top two nesters, mallard (100) and lapwing (60), hold 160 nests between them. That is 64% of all those found.
    - text: |
        Redshanks produced 90 chicks from 30 nests, an average of three each. Their chick count was six times that of the curlews.
