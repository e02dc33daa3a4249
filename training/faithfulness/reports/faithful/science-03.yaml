- name: glacier-decades
  source: {"glacier": "Svartnes Glacier", "country": "Norway", "surveys": [{"year": 1980, "area_km2": 50, "thickness_m": 200, "snowline_m": 1200}, {"year": 1990, "area_km2": 48, "thickness_m": 190, "snowline_m": 1250}, {"year": 2000, "area_km2": 45, "thickness_m": 175, "snowline_m": 1230}, {"year": 2010, "area_km2": 40, "thickness_m": 150, "snowline_m": 1350}, {"year": 2020, "area_km2": 30, "thickness_m": 120, "snowline_m": 1500}]}
  reports:
    - text: |
        Svartnes Glacier shrank from 50 km² in 1980 to 30 km² in 2020. That loss of 20 km² amounts to 40% of its original area.
    - text: |
        The ice thinned at every survey, ending at 120 m compared with 200 m at the start. On average it lost 2 m a year.
    - question: Which decade saw the fastest retreat?
      text: |
        The sharpest retreat came between **2010 and 2020**, when the area fell 25% from 40 to 30 km². The 10 km² lost was twice the previous decade's loss.
    - text: |
        The snowline climbed 300 m overall to reach 1,500 m. Its only drop was in 2000, when it stood at 1,230 m, down from 1,250 m.
    - text: |
        Since 1980:
        - **Area:** down 40% to 30 km²
        - **Thickness:** down 80 m to 120 m
        - **Snowline:** up 25% to 1,500 m
    - text: |
        In 1990 and 2000 the glacier covered 48 and 45 km², respectively. Its thickness declined by 15 m between those surveys, to 175 m.
    - text: |
        By 2010, a quarter of the 1980 thickness had gone, leaving 150 m. Ten years later a further 30 m had melted, a 20% decline.
    - question: How often was the snowline above 1,300 m?
      text: |
        It was above that height in two of the five surveys. It reached 1,350 m in 2010 and rose another 150 m by 2020.
    - text: |
        The glacier lost 5 km² in the first twenty years and 15 km² in the next twenty, three times as much. It measured 45 km² at the midpoint in 2000 and 30 km² at the end.
    - text: |
        Thickness averaged 167 m across the five surveys. The maximum was 200 m in 1980, and 2020 is the only reading under 150 m.
    - text: |
        Change was modest during the 1980s. The area slipped 4% to 48 km², the ice thinned 5% to 190 m, and the snowline moved up 50 m.
    - question: Compare 2000 with 2020.
      text: |
        The glacier was a third smaller in 2020, at 30 km² versus 45 km². It was also 55 m thinner, with a snowline 270 m higher.
    - text: |
        The snowline has never been lower than its 1980 level of 1,200 m. Its largest rise was 150 m in the final decade, followed by 120 m between 2000 and 2010.
    - text: |
        The 2010 survey found 40 km² of ice, or 80% of the 1980 extent. The snowline then lay at 1,350 m, 100 m above its 1990 position.
- name: clinic-vaccination-coverage
  source: |
    | District | Eligible | Vaccinated | Clinics | Mobile unit |
    |---|---|---|---|---|
    | Ashcombe | 20,000 | 18,000 | 6 | Yes |
    | Brindle | 30,000 | 21,000 | 7 | No |
    | Corley | 10,000 | 8,000 | 4 | Yes |
    | Denholm | 25,000 | 15,000 | 3 | No |
    | Eastry | 15,000 | 12,000 | 5 | Yes |
    | Total | 100,000 | 74,000 | 25 | |
  reports:
    - text: |
        Overall, 74,000 of the 100,000 eligible residents have been vaccinated. Coverage is therefore 74%, with 26,000 people still to reach.
    - question: Which district has the best coverage?
      text: |
        **Ashcombe** leads at 90%, having vaccinated 18,000 out of 20,000. Denholm is last at 60%, 30 percentage points behind.
    - text: |
        Brindle vaccinated the most people (21,000), followed by Ashcombe (18,000) and Denholm (15,000). The top three account for 54,000 vaccinations.
    - text: |
        Three of the five districts have a mobile unit. Together they vaccinated 38,000 people, compared with 36,000 in the other two.
    - text: |
        Denholm has just 3 clinics for 25,000 eligible residents. Ashcombe has twice as many clinics for 5,000 fewer people.
    - text: |
        Corley and Eastry are tied on 80% coverage. They vaccinated 8,000 and 12,000 people, respectively, using 4 and 5 clinics.
    - text: |
        Still unvaccinated:
        - **Denholm:** 10,000 of 25,000
        - **Brindle:** 9,000 of 30,000
        - **Eastry:** 3,000 of 15,000
    - question: How are the clinics distributed?
      text: |
        There are 25 clinics, an average of five per district. Brindle has the most with 7, or 28% of the total, while Denholm has 3.
    - text: |
        Brindle's eligible population of 30,000 is triple Corley's. It makes up 30% of everyone eligible, and 70% of it has been vaccinated.
    - text: |
        Corley is the only district with fewer than 10,000 vaccinations. Its 8,000 were delivered through 4 clinics, at 2,000 per clinic.
    - text: |
        Ashcombe vaccinated 50% more people than Eastry, 18,000 against 12,000. It has one more clinic and an eligible population of 20,000.
    - question: Did any district vaccinate fewer than half of its eligible residents?
      text: |
        No, every district reached at least 60%. The weakest were Denholm, with 15,000 of 25,000, and Brindle, with 21,000 of 30,000.
    - text: |
        The average district vaccinated 14,800 people. Brindle's 21,000 is 6,200 above that, and 13,000 more than Corley's 8,000.
    - text: |
        Brindle and Denholm, which lack mobile units, hold 55% of the eligible population. They run 10 clinics between them, 7 in the former and 3 in the latter.
- name: training-run-epochs
  source: {"epoch": [1, 2, 3, 4, 5, 6], "train_loss": [2.0, 1.2, 0.8, 0.6, 0.5, 0.4], "validation_loss": [2.4, 1.5, 1.0, 0.9, 1.1, 1.2], "validation_accuracy_pct": [40, 60, 72, 80, 78, 75], "minutes": [15, 12, 12, 10, 11, 12]}
  reports:
    - text: |
        Training loss fell in every epoch, from 2.0 to 0.4. That is an 80% reduction, with the largest drop (0.8) occurring in epoch 2.
    - question: Which checkpoint should I keep?
      text: |
        Keep **epoch 4**, which has the highest validation accuracy (80%) and the lowest validation loss (0.9). By epoch 6, accuracy is 5 points lower at 75%.
    - text: |
        Validation accuracy doubled over the first four epochs, climbing from 40% to 80%. It then declined twice in a row, to 78% and 75%.
    - text: |
        The run took 72 minutes, or 12 minutes per epoch on average. The first epoch was the slowest at 15 minutes, and the fourth was the quickest at 10.
    - text: |
        At epoch 6, validation loss (1.2) is three times the training loss (0.4). The gap between them has widened to 0.8 from 0.2 at epoch 3.
    - text: |
        Final metrics:
        - **Training loss:** 0.4, down from 0.5
        - **Validation loss:** 1.2, up from 1.1
        - **Accuracy:** 75%, down 3 points
    - text: |
        Epoch 2 added 20 percentage points of accuracy to reach 60%. The next epoch added 12 more, while validation loss dropped by a third to 1.0.
    - question: How many epochs scored above 70%?
      text: |
        Four of the six did. Epoch 4 was best with 80%, followed by epoch 5 (78%), epoch 6 (75%) and epoch 3 (72%).
    - text: |
        Validation loss never fell below 0.9. It finished at 1.2, half its starting value of 2.4 but 0.3 above its minimum.
    - text: |
        Epochs 5 and 6 took 11 and 12 minutes, respectively. Those 23 minutes lowered training loss from 0.6 to 0.4 without improving accuracy.
    - text: |
        Epoch 4 is the only one with a validation loss under 1.0. Its training loss of 0.6 was 25% lower than the previous epoch's 0.8, and it finished 2 minutes faster.
    - question: How much did accuracy improve overall?
      text: |
        It improved by **35 percentage points**, from 40% in the first epoch to 75% in the last. The mean across all six epochs was 67.5%.
    - text: |
        Between epochs 1 and 2, training loss dropped 40% to 1.2. Validation loss fell by 0.9 to 1.5, and the time per epoch shortened by 20%.
    - text: |
        Validation loss exceeded training loss throughout. The two were closest in epoch 3, at 1.0 and 0.8, when accuracy stood at 72% after 39 minutes of training.
- name: dairy-herds
  source: |
    Herd,Breed,Cows,Milk (litres/day),Feed cost (GBP/day),Butterfat (%)
    Oakridge,Holstein,200,6000,1200,3.8
    Millbrook,Holstein,150,4800,1050,3.6
    Fernlea,Jersey,100,2000,500,5.4
    Larkhill,Jersey,50,900,200,5.0
    Stonegate,Ayrshire,100,2300,550,4.2
  reports:
    - text: |
        The five herds produce 16,000 litres a day from 600 cows. Oakridge contributes the most at 6,000 litres, or 37.5% of the total.
    - question: Which herd yields the most per cow?
      text: |
        **Millbrook** does, at 32 litres per cow (4,800 litres from 150 cows). Oakridge follows with 30, and Larkhill is last with 18.
    - text: |
        Fernlea's milk is the richest, with 5.4% butterfat. That is 1.8 percentage points above Millbrook's 3.6%, the lowest in the group.
    - text: |
        Feed costs add up to £3,500 a day. Oakridge spends £1,200, six times Larkhill's £200.
    - text: |
        Fernlea and Stonegate each keep 100 cows. Stonegate gets 15% more milk (2,300 litres versus 2,000) and pays £50 more a day for feed.
    - text: |
        Daily milk by breed:
        - **Holstein:** 10,800 litres from 350 cows
        - **Jersey:** 2,900 litres from 150 cows
        - **Ayrshire:** 2,300 litres from 100 cows
    - text: |
        Both Jersey herds reach at least 5% butterfat, with Fernlea at 5.4% and Larkhill at 5.0%. They average 5.2%, compared with 3.7% for the two Holstein herds.
    - question: How large is a typical herd?
      text: |
        The mean is 120 cows and the median 100. Sizes range from 50 at Larkhill to 200 at Oakridge.
    - text: |
        Larkhill is the only herd under 1,000 litres a day, at 900. Its £200 feed bill comes to £4 per cow, against £7 at Millbrook.
    - text: |
        Oakridge has twice as many cows as Fernlea but three times the milk. The two give 6,000 and 2,000 litres a day, respectively.
    - text: |
        Millbrook produces 20% less than Oakridge, a shortfall of 1,200 litres. It has 150 cows and spends £1,050 on feed each day.
    - question: Which herds spend over £1,000 a day on feed?
      text: |
        Two of the five do: Oakridge (£1,200) and Millbrook (£1,050). Their combined £2,250 is about 64% of all feed spending.
    - text: |
        Stonegate, the sole Ayrshire herd, ranks third for output with 2,300 litres. Its butterfat of 4.2% is just below the five-herd average of 4.4%.
    - text: |
        Oakridge's 200 cows make up a third of all the animals. With feed at £1,200 a day, it spends £0.20 for each of its 6,000 litres.
- name: storm-season
  source: [{"storm": "Adela", "month": "August", "peak_wind_kmh": 120, "duration_days": 4, "damage_usd_millions": 20, "landfall": true}, {"storm": "Boris", "month": "August", "peak_wind_kmh": 90, "duration_days": 3, "damage_usd_millions": 0, "landfall": false}, {"storm": "Celia", "month": "September", "peak_wind_kmh": 240, "duration_days": 12, "damage_usd_millions": 1200, "landfall": true}, {"storm": "Dario", "month": "September", "peak_wind_kmh": 180, "duration_days": 8, "damage_usd_millions": 480, "landfall": true}, {"storm": "Edda", "month": "September", "peak_wind_kmh": 200, "duration_days": 10, "damage_usd_millions": 50, "landfall": false}, {"storm": "Farid", "month": "October", "peak_wind_kmh": 130, "duration_days": 5, "damage_usd_millions": 250, "landfall": true}]
  reports:
    - text: |
        The six storms caused $2 billion in damage. Celia alone was responsible for $1.2 billion, or 60%, followed by Dario at $480 million.
    - text: |
        Celia's winds peaked at 240 km/h, twice Adela's 120 km/h. It also lasted three times as long, at 12 days.
    - question: How many storms made landfall?
      text: |
        **Four of the six** made landfall. The two that did not were Boris and Edda, with peak winds of 90 and 200 km/h, respectively.
    - text: |
        September was the most active month, with three storms. They caused $1,730 million in losses, compared with $250 million in October and $20 million in August.
    - text: |
        Boris was the only storm to cause no damage. It was both the weakest (90 km/h) and the shortest (3 days).
    - text: |
        The top three by wind speed:
        1. **Celia:** 240 km/h over 12 days
        2. **Edda:** 200 km/h over 10 days
        3. **Dario:** 180 km/h over 8 days
    - text: |
        Edda was 70 km/h stronger than Farid, yet it did only a fifth as much damage. Losses were $50 million for the former and $250 million for the latter.
    - question: How long did the storms last?
      text: |
        They lasted 7 days on average, for a total of 42 storm days. Celia ran longest at 12 days, two more than Edda.
    - text: |
        Peak winds averaged 160 km/h. Dario topped that by 20 km/h with 180 km/h, while Farid fell short at 130 km/h.
    - text: |
        Dario's bill of $480 million was 60% lower than Celia's. Its winds were 25% weaker, and its 8-day life was four days shorter.
    - text: |
        Every September storm reached at least 180 km/h and lasted more than a week. In August, winds never exceeded 120 km/h and no storm went beyond 4 days.
    - question: What were the costliest storms?
      text: |
        Celia ($1,200 million), Dario ($480 million) and Farid ($250 million) were the costliest. Together they make up 96.5% of the season's damage.
    - text: |
        Farid, the only October storm, blew for 5 days and peaked at 130 km/h. That was 10 km/h more than Adela, and it cost $230 million more.
    - text: |
        Storms that came ashore did $1.95 billion of damage. The least costly of them was Adela, at $20 million, which is 1% of the season total and $30 million less than Edda.
