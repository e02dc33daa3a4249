- name: smog-episode-days
  source: [{"date": "2024-11-04", "aqi": 60, "pm10_ugm3": 40, "wind_kmh": 20, "alert": "no"}, {"date": "2024-11-05", "aqi": 90, "pm10_ugm3": 70, "wind_kmh": 12, "alert": "no"}, {"date": "2024-11-06", "aqi": 150, "pm10_ugm3": 140, "wind_kmh": 6, "alert": "yes"}, {"date": "2024-11-07", "aqi": 200, "pm10_ugm3": 210, "wind_kmh": 3, "alert": "yes"}, {"date": "2024-11-08", "aqi": 170, "pm10_ugm3": 110, "wind_kmh": 7, "alert": "yes"}, {"date": "2024-11-09", "aqi": 50, "pm10_ugm3": 30, "wind_kmh": 24, "alert": "no"}]
  reports:
    - text: |
        The AQI climbed for three days, from 60 on 4 November to a peak of 200 on 7 November. Two days later it was down 75% at 50.
    - question: How many alert days were there?
      text: |
        Alerts were in force on **three of the six days**. The index read 150, 200 and 170 on November 6, 7 and 8, respectively.
    - text: |
        PM10 doubled from 70 to 140 µg/m³ on 6 November. At the same time the wind halved to 6 km/h.
    - text: |
        The calmest day, with winds of 3 km/h, had the most PM10 (210 µg/m³). The windiest, at 24 km/h, had only one seventh as much.
    - text: |
        Period averages:
        - **AQI:** 120, with a high of 200
        - **PM10:** 100 µg/m³, with a low of 30
        - **Wind:** 12 km/h
    - text: |
        November 7 was the only day on which PM10 passed 200 µg/m³. The next day it fell by 100 µg/m³ to 110, and the AQI eased 15% to 170.
    - text: |
        On alert days the wind never exceeded 7 km/h. On the other three it was always at least 12 km/h, and the AQI stayed at 90 or below.
    - question: When was the biggest one-day improvement in the AQI?
      text: |
        It came on 9 November, when the index dropped 120 points from 170 to 50. Wind speed more than tripled that day, to 24 km/h.
    - text: |
        The index rose 50% on November 5 to 90. PM10 increased by 30 µg/m³, while the wind weakened from 20 km/h to 12.
    - text: |
        The period ended cleaner than it began, with an AQI of 50 compared with 60. PM10 was 25% lower, at 30 µg/m³ versus 40.
    - text: |
        The worst three days for PM10 were 7 November (210 µg/m³), 6 November (140) and 8 November (110). Their mean was about 153 µg/m³.
    - question: What was the range of the readings?
      text: |
        The AQI spanned 150 points, with its maximum four times its minimum. PM10 varied by 180 µg/m³, between 30 and 210.
    - text: |
        On 8 November the AQI was 170, the second highest of the period and 20 above the reading on the 6th. PM10, however, was 30 µg/m³ lower than on that day, at 110.
    - text: |
        Particle levels more than quintupled between 4 and 7 November, going from 40 to 210 µg/m³. Over those days the wind lost 17 km/h and the index gained 140 points.
- name: rice-variety-trial
  source: |
    | Variety | Irrigated yield (t/ha) | Rainfed yield (t/ha) | Days to maturity | Blast resistant |
    |---|---|---|---|---|
    | Amber 7 | 8.0 | 4.0 | 130 | No |
    | Delta Gold | 7.5 | 6.0 | 120 | Yes |
    | Kiran | 6.0 | 4.5 | 100 | Yes |
    | Monsoon Pearl | 5.0 | 4.8 | 110 | No |
    | Tara 2 | 8.5 | 5.7 | 140 | Yes |
  reports:
    - text: |
        Tara 2 had the top irrigated yield at 8.5 t/ha, followed by Amber 7 (8.0) and Delta Gold (7.5). It was also the slowest to mature, taking 140 days.
    - text: |
        Amber 7's yield halved without irrigation, from 8.0 to 4.0 t/ha. Monsoon Pearl, by contrast, lost just 0.2 t/ha, or 4%.
    - question: Which variety suits rainfed land?
      text: |
        **Delta Gold** yields the most there, at 6.0 t/ha. That is 0.3 t/ha more than Tara 2 and 50% more than Amber 7.
    - text: |
        Irrigated yields averaged 7.0 t/ha, compared with 5.0 t/ha for rainfed. Every variety did better with irrigation, by 2.0 t/ha on average.
    - text: |
        Three of the five varieties resist blast. Kiran is the earliest of them at 100 days, while Delta Gold and Tara 2 need 120 and 140 days, respectively.
    - text: |
        Gain from irrigation:
        - **Amber 7:** 4.0 t/ha
        - **Tara 2:** 2.8 t/ha
        - **Delta Gold and Kiran:** 1.5 t/ha each
        - **Monsoon Pearl:** 0.2 t/ha
    - text: |
        Kiran ripens 40 days before Tara 2. The trade-off is an irrigated yield of 6.0 t/ha, which is 2.5 t/ha lower, and a rainfed yield of 4.5 versus 5.7.
    - question: How long do these varieties take to mature?
      text: |
        They take between 100 and 140 days, with a mean of 120. Amber 7, at 130 days, needs 30% longer than Kiran.
    - text: |
        Monsoon Pearl is the only variety under 6 t/ha when irrigated, at 5.0. In rainfed plots it ranks third with 4.8 t/ha, 20% above Amber 7.
    - text: |
        Delta Gold keeps 80% of its 7.5 t/ha yield when rainfed. Kiran keeps 75%, dropping from 6.0 to 4.5 t/ha.
    - text: |
        The two varieties without blast resistance yield 8.0 and 5.0 t/ha under irrigation. They average 6.5 t/ha, and neither reaches 5 t/ha on rain alone.
    - question: Should I choose Delta Gold or Tara 2?
      text: |
        Tara 2 gives 1.0 t/ha more under irrigation (8.5 against 7.5). Delta Gold matures 20 days sooner and wins in rainfed fields, 6.0 to 5.7.
    - text: |
        Rainfed yields never exceeded 6.0 t/ha, and the spread from best to worst was 2.0 t/ha. With irrigation the spread widened to 3.5 t/ha, between Tara 2's 8.5 and Monsoon Pearl's 5.0.
    - text: |
        Amber 7 out-yields Monsoon Pearl by 60% on irrigated land. It takes 130 days rather than 110, and it finishes last in rainfed conditions with 4.0 t/ha.
- name: influenza-age-groups
  source: |
    age_group,population,cases,hospitalised,deaths
    0-14,100000,3000,60,2
    15-44,200000,4000,40,3
    45-64,125000,1500,100,15
    65+,75000,1500,300,60
  reports:
    - text: |
        There were 10,000 cases in a population of 500,000, an attack rate of 2%. People aged 15-44 had the most, with 4,000.
    - text: |
        Those aged 65 and over accounted for 60 of the 80 deaths, or 75%. They make up only 15% of the population.
    - question: Which group had the highest infection rate?
      text: |
        Children aged **0-14** did, with 3,000 cases among 100,000 (3%). The lowest rate was 1.2%, in the 45-64 group.
    - text: |
        The two oldest groups each recorded 1,500 cases. Yet the 65+ group had three times as many hospitalisations (300 versus 100) and four times as many deaths.
    - text: |
        Hospital admissions totalled 500. The oldest group led with 300, followed by ages 45-64 (100) and children (60).
    - text: |
        Deaths by age:
        - **0-14:** 2
        - **15-44:** 3
        - **45-64:** 15
        - **65+:** 60, or 4% of that group's cases
    - text: |
        One in five patients aged 65+ went to hospital, 300 out of 1,500. Among 15- to 44-year-olds it was 40 out of 4,000, just 1%.
    - question: How were people under 45 affected?
      text: |
        They had 7,000 cases, which is 70% of the total. Only 100 were hospitalised and 5 died.
    - text: |
        The 15-44 group numbers 200,000, twice the child population. It had 1,000 more cases but 20 fewer hospitalisations.
    - text: |
        Deaths rose with every age band, from 2 among children to 60 among the oldest. The largest jump was 45, from the 15 recorded at ages 45-64.
    - text: |
        The 65+ group is the smallest, at 75,000 people. It is the only one with more than 100 admissions, and its 300 represent 60% of all hospital cases.
    - question: What proportion of cases were severe?
      text: |
        Overall, 5% of cases were hospitalised and 0.8% were fatal. In the 45-64 group, 100 of 1,500 patients were admitted and 15 died.
    - text: |
        Children had twice as many cases as the 45-64 group (3,000 compared with 1,500). Their hospital admissions were 40% lower, at 60.
    - text: |
        Two of the four groups had more than 10 deaths. The 45-64 and 65+ groups lost 15 and 60 people, respectively, for 75 combined.
- name: power-plant-emissions
  source: {"operator": "Northvale Power", "year": 2023, "plants": [{"plant": "Blackmoor", "fuel": "coal", "capacity_mw": 1000, "output_gwh": 4000, "co2_kilotonnes": 3600}, {"plant": "Cinder Hill", "fuel": "coal", "capacity_mw": 400, "output_gwh": 1000, "co2_kilotonnes": 1000}, {"plant": "Eastferry", "fuel": "gas", "capacity_mw": 800, "output_gwh": 3000, "co2_kilotonnes": 1200}, {"plant": "Saltby", "fuel": "gas", "capacity_mw": 600, "output_gwh": 500, "co2_kilotonnes": 200}, {"plant": "Whitecliff", "fuel": "nuclear", "capacity_mw": 1200, "output_gwh": 9000, "co2_kilotonnes": 0}]}
  reports:
    - text: |
        Northvale Power's five plants produced 17,500 GWh in 2023. Whitecliff supplied just over half, at 9,000 GWh, followed by Blackmoor with 4,000.
    - text: |
        Blackmoor emitted 3.6 million tonnes of CO2, 60% of the fleet's 6 million. That is three times the 1.2 million tonnes from Eastferry.
    - question: What is the total capacity?
      text: |
        Total capacity is **4,000 MW**, or 800 MW per plant on average. Whitecliff is the largest at 1,200 MW, and Cinder Hill the smallest at 400 MW.
    - text: |
        Coal and gas each have 1,400 MW of capacity. The coal plants generated 5,000 GWh compared with 3,500 GWh for gas, and they released 4,600 kilotonnes of CO2.
    - text: |
        Whitecliff is the only plant with zero emissions. Its 1,200 MW is 30% of the fleet, and its 9,000 GWh is triple Eastferry's output.
    - text: |
        The top three emitters:
        - **Blackmoor:** 3,600 kt
        - **Eastferry:** 1,200 kt
        - **Cinder Hill:** 1,000 kt

        Together they emit about 97% of the total.
    - text: |
        Saltby has 50% more capacity than Cinder Hill (600 MW versus 400 MW). Nevertheless, it generated half as much electricity, only 500 GWh.
    - question: Which plant is the most carbon-intensive?
      text: |
        Cinder Hill is, emitting 1,000 kilotonnes for 1,000 GWh, or 1 kilotonne per GWh. Blackmoor emits 0.9 kilotonnes per GWh, and both gas plants 0.4.
    - text: |
        Eastferry and Saltby produced 3,000 and 500 GWh, respectively. The former has only 200 MW more capacity but delivered six times the energy.
    - text: |
        Three of the five plants generated at least 3,000 GWh. The other two managed 1,500 GWh combined, with Cinder Hill on 1,000 and Saltby on 500.
    - text: |
        Eastferry's output was 25% below Blackmoor's, at 3,000 GWh against 4,000. Its emissions were two thirds lower, a difference of 2,400 kilotonnes.
    - question: How do the two coal plants compare?
      text: |
        Blackmoor is 2.5 times the size of Cinder Hill, at 1,000 MW. It generated four times as much power and emitted 2,600 kilotonnes more CO2.
    - text: |
        Average output was 3,500 GWh per plant. Only Whitecliff (9,000 GWh) and Blackmoor (4,000 GWh) exceeded it, and 5,000 GWh separates those two.
    - text: |
        Every fossil plant emitted at least 200 kilotonnes. Saltby was the lowest of the four at exactly that level, while the 800 MW Eastferry plant released 1,000 kilotonnes more.
- name: forest-plot-inventory
  source: {"caption": "Greywood forest inventory", "columns": ["Plot", "Management", "Area (ha)", "Trees", "Tree species", "Carbon (tonnes)"], "rows": [["North Ridge", "Protected", 4, 1600, 24, 800], ["Fern Hollow", "Protected", 2, 1000, 30, 500], ["Mill Bank", "Logged", 5, 1000, 12, 300], ["Long Acre", "Logged", 3, 400, 10, 150], ["New Copse", "Replanted", 6, 6000, 4, 250]]}
  reports:
    - text: |
        The five plots cover 20 hectares and contain 10,000 trees. New Copse holds 6,000 of them (60%), yet it has only 4 species.
    - question: Which plot stores the most carbon?
      text: |
        **North Ridge** stores 800 tonnes, 40% of the 2,000-tonne total. Fern Hollow is second with 500 tonnes.
    - text: |
        Fern Hollow is the most diverse plot, with 30 species on just 2 hectares. That is three times Long Acre's count and six more than North Ridge's.
    - text: |
        Protected plots hold 1,300 tonnes of carbon, compared with 450 tonnes in the logged ones. They do so on less land, 6 hectares versus 8.
    - text: |
        Mill Bank and Fern Hollow both have 1,000 trees. Their densities are 200 and 500 trees per hectare, respectively, since Mill Bank spans 5 hectares.
    - text: |
        Species counts:
        - **Highest:** Fern Hollow, 30
        - **Lowest:** New Copse, 4
        - **Average:** 16 per plot
    - text: |
        Long Acre has the fewest trees (400) and the least carbon (150 tonnes). Mill Bank, the other logged plot, stores twice as much.
    - question: Where is carbon per hectare greatest?
      text: |
        Fern Hollow ranks first with 250 tonnes per hectare. North Ridge follows at 200, with 800 tonnes on 4 hectares.
    - text: |
        New Copse is the only plot with fewer than 10 species. At 6 hectares it is the largest, but its 250 tonnes of carbon is half of Fern Hollow's stock.
    - text: |
        North Ridge has 1,600 trees, 60% more than Mill Bank and four times as many as Long Acre. Its 24 species are double Mill Bank's 12.
    - text: |
        Two of the five plots exceed the mean carbon stock of 400 tonnes. The rest hold 300 tonnes (Mill Bank), 250 (New Copse) and 150 (Long Acre).
    - question: How much of the area is logged?
      text: |
        Logged plots take up 8 of the 20 hectares, or 40%. Mill Bank accounts for 5 hectares and Long Acre for 3.
    - text: |
        Every protected plot has more than 20 species, whereas no logged plot has more than 12. The protected pair averages 27 species and the logged pair 11.
    - text: |
        With 6,000 trees, New Copse has 4,400 more than second-placed North Ridge. Even so, it stores 550 tonnes less carbon, at 250 tonnes against 800.
