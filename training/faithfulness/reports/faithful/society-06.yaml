- name: running-diary
  source: [{"date": "2024-04-02", "route": "Park", "distance_km": 5, "minutes": 30, "calories": 350}, {"date": "2024-04-06", "route": "River", "distance_km": 10, "minutes": 60, "calories": 700}, {"date": "2024-04-10", "route": "Hills", "distance_km": 8, "minutes": 56, "calories": 650}, {"date": "2024-04-14", "route": "River", "distance_km": 12, "minutes": 66, "calories": 800}, {"date": "2024-04-18", "route": "Park", "distance_km": 5, "minutes": 25, "calories": 300}, {"date": "2024-04-22", "route": "River", "distance_km": 20, "minutes": 123, "calories": 1400}]
  reports:
    - text: |
        You ran 60 km over six outings in April, averaging 10 km per run. The longest was on 22 April, when you covered 20 km in 123 minutes.
    - question: Has my 5 km time improved?
      text: |
        Yes, it dropped from 30 minutes on April 2 to 25 on April 18. That is 5 minutes, or about 17%, less time.
    - text: |
        Your three river runs measured 10, 12 and 20 km. At 42 km in total, they made up 70% of your distance.
    - text: |
        You burned 4,200 calories altogether, or 700 per session. The final run accounted for a third of that, with 1,400.
    - question: Which run was slowest?
      text: |
        The hill run on 10 April, where 8 km took 56 minutes, a pace of 7 minutes per kilometre. Your overall pace was 6 minutes per kilometre.
    - text: |
        From the first run to the second, everything doubled. Distance went from 5 km to 10 km, time from 30 to 60 minutes and calories from 350 to 700.
    - text: |
        - **Time on your feet:** 360 minutes
        - **Shortest session:** 25 minutes
        - **Biggest burn:** 1,400 calories, 600 more than the next highest
    - text: |
        Three of your six runs lasted an hour or more, all of them by the river. They took 60, 66 and 123 minutes and burned a combined 2,900 calories.
    - question: Compare 6 April and 14 April.
      text: |
        On the 14th you ran 20% farther (12 km versus 10) in only 6 more minutes. You also burned 800 calories, up from 700.
    - text: |
        You never ran less than 5 km. Your last outing, at 20 km, was four times as long as the one before and 8 km beyond your previous best of 12.
    - text: |
        The two park runs burned 350 and 300 calories, respectively. Their total of 650 equals what you used on your only hill run, which was 8 km long.
    - question: Did I run more in the second half of the log?
      text: |
        Yes, your last three runs totalled 37 km, compared with 23 km for the first three. The 20 km on 22 April and the 12 km on 14 April made the difference.
    - text: |
        Your quickest pace came on April 18, with 5 km in 25 minutes, or 5 minutes per km. April 14 was next at 5.5, when 12 km took 66 minutes.
    - text: |
        Every run used at least 300 calories, and only one topped 1,000. That 123-minute effort was 57 minutes longer than any other and burned twice the 700 calories of 6 April.
- name: music-festival-years
  source: {"title": "Harbour Sound festival", "columns": ["Year", "Attendance", "Acts", "Stages", "Ticket price (EUR)", "Sold out"], "rows": [[2019, 20000, 40, 2, 80, "no"], [2020, 5000, 10, 1, 50, "no"], [2021, 15000, 30, 2, 80, "yes"], [2022, 30000, 60, 3, 100, "yes"], [2023, 40000, 80, 4, 120, "yes"], [2024, 34000, 100, 5, 150, "no"]]}
  reports:
    - text: |
        Harbour Sound's attendance peaked at 40,000 in 2023, double the 2019 crowd. It then fell 15% to 34,000 in 2024.
    - question: What happened in 2020?
      text: |
        The audience shrank by 75%, from 20,000 to 5,000. Only 10 acts played, on a single stage, and tickets were cut by €30 to €50.
    - text: |
        Ticket prices have risen every year since 2020, tripling from €50 to €150. The latest increase was 25%, up from €120.
    - text: |
        The festival sold out in three of its six editions. Those years, 2021 to 2023, drew 15,000, 30,000 and 40,000 people, respectively, for a total of 85,000.
    - question: How has the line-up changed?
      text: |
        It has grown from 40 acts in 2019 to 100 in 2024, a 150% increase. The number of stages went from 2 to 5, so both years had 20 acts per stage.
    - text: |
        In 2022 both the crowd and the bill doubled, to 30,000 and 60 acts. Tickets rose by €20 to €100.
    - text: |
        A total of 144,000 people attended over six years, 24,000 a year on average. Each of the last three editions reached at least 30,000.
    - text: |
        **2024 versus 2023**
        - **Attendance:** 34,000, down 6,000
        - **Acts:** 100, up 20
        - **Ticket:** €150, up €30
    - question: How does 2021 compare with 2019?
      text: |
        Tickets cost €80 and there were 2 stages in both years. However, 2021 had ten fewer acts (30) and 25% lower attendance, at 15,000.
    - text: |
        After the 2020 low, attendance rose for three years straight. It tripled to 15,000 in 2021, then added 15,000 and 10,000 in the following two years.
    - text: |
        Organisers have added one stage a year since 2020, reaching 5 in 2024. That edition's 100 acts were ten times the 2020 line-up and nearly a third of the 320 booked overall.
    - question: What were the three best-attended years?
      text: |
        2023 leads with 40,000, followed by 2024 (34,000) and 2022 (30,000). Together they account for about 72% of all attendance.
    - text: |
        A ticket never cost more than €100 until 2023, when it went up 20% to €120. By 2024 it was €70 dearer than the €80 charged in 2019.
    - text: |
        The largest crowd was eight times the smallest, 40,000 compared with 5,000. Attendance fell on only two occasions, by 15,000 in 2020 and by 6,000 in 2024.
- name: ferry-routes
  source: |
    | Route | Crossing time (min) | Daily sailings | Adult fare | Passengers per year | Takes cars |
    |---|---|---|---|---|---|
    | Gull Island | 20 | 24 | $6 | 400,000 | Yes |
    | Port Ansel | 45 | 12 | $15 | 300,000 | Yes |
    | Seal Rock | 30 | 4 | $12 | 50,000 | No |
    | Cape Marren | 90 | 2 | $30 | 100,000 | Yes |
    | Little Holm | 15 | 18 | $7 | 150,000 | No |
  reports:
    - text: |
        The ferries carry 1 million passengers a year. Gull Island (400,000) and Port Ansel (300,000) are the main routes, with 70% of the traffic between them.
    - question: Which crossing is longest?
      text: |
        Cape Marren, at 90 minutes, twice as long as Port Ansel. It also has the highest fare, $30, and just 2 sailings a day.
    - text: |
        Gull Island has 24 of the 60 daily sailings, followed by Little Holm with 18 and Port Ansel with 12. The other two routes share only 6.
    - text: |
        Fares average $14 and range from $6 to $30. Two of the five routes cost less than $10.
    - question: How many passengers use the car ferries?
      text: |
        The three routes that take cars carry 800,000 people a year, or 80% of the total. Little Holm and Seal Rock, which do not, carry 150,000 and 50,000 respectively.
    - text: |
        Little Holm is the quickest trip at 15 minutes, 5 fewer than Gull Island. Its $7 fare is nonetheless $1 higher.
    - text: |
        Seal Rock is the least used route, with 50,000 passengers, or 5% of the total. Cape Marren carries twice as many on half as many sailings (2 versus 4).
    - text: |
        - **Cheapest:** Gull Island, $6, a fifth of the top fare.
        - **Average crossing:** 40 minutes.
        - **Average traffic:** 200,000 passengers per route.
    - question: Compare Gull Island and Port Ansel.
      text: |
        Gull Island has twice the sailings, 24 against 12, and 100,000 more passengers a year. Port Ansel takes 25 minutes longer and, at $15, costs 2.5 times as much.
    - text: |
        Every crossing except Cape Marren takes under an hour. Three last 30 minutes or less: Little Holm (15), Gull Island (20) and Seal Rock (30).
    - question: Which route is best value per minute?
      text: |
        Gull Island, where $6 buys a 20-minute trip, or $0.30 a minute. Seal Rock works out at $0.40, with a $12 fare for 30 minutes.
    - text: |
        Little Holm runs 30% of all sailings but carries 15% of passengers. Its 150,000 travellers put it third, 50,000 ahead of Cape Marren.
    - text: |
        Port Ansel ranks second for passengers (300,000), fare ($15) and crossing time (45 minutes). It moves six times as many people as Seal Rock.
    - text: |
        The two passenger-only routes offer 22 daily sailings, 18 of them to Little Holm. Their fares differ by $5, with Seal Rock the dearer at $12.
- name: national-age-structure
  source: {"country": "Lusavia", "unit": "thousands of people", "age_groups": [{"age_group": "Children", "2000": 2000, "2010": 1800, "2020": 1500}, {"age_group": "Young adults", "2000": 1600, "2010": 1800, "2020": 2000}, {"age_group": "Middle-aged", "2000": 3600, "2010": 4200, "2020": 4500}, {"age_group": "Seniors", "2000": 800, "2010": 1200, "2020": 2000}]}
  reports:
    - text: |
        Lusavia's population grew 25% in twenty years, from 8 million to 10 million. The middle-aged remain the largest group, at 4.5 million in 2020, up from 3.6 million in 2000.
    - question: Is the country ageing?
      text: |
        Yes. Seniors increased from 800,000 in 2000 to 2 million in 2020, and their share of the population doubled from 10% to 20%.
    - text: |
        Children are the only group in decline. Their number fell 10% to 1.8 million by 2010 and by another 300,000 to 1.5 million by 2020.
    - text: |
        Young adults gained 200,000 in each decade, rising from 1.6 million to 1.8 million and then 2 million. That is growth of 25% overall.
    - question: Break down the 2020 population.
      text: |
        - **Middle-aged:** 4.5 million (45%)
        - **Young adults and seniors:** 2 million each (20% apiece)
        - **Children:** 1.5 million (15%)
    - text: |
        In 2000 there were 2.5 children for every senior (2 million versus 800,000). By 2020, seniors outnumbered children by 500,000.
    - text: |
        The country had 9 million residents in 2010, 1 million more than in 2000. Children and young adults were level at 1.8 million, and seniors were the smallest group at 1.2 million.
    - question: Which group added the most people?
      text: |
        Seniors, who gained 1.2 million between 2000 and 2020, a 150% rise. The middle-aged followed with 900,000, reaching 4.5 million.
    - text: |
        Three of the four age groups expanded in both decades. From 2010 to 2020, seniors and the middle-aged grew by 800,000 and 300,000, respectively, to 2 million and 4.5 million.
    - text: |
        Children made up a quarter of the population in 2000, when they numbered 2 million. Their share has since dropped 10 percentage points to 15%.
    - question: Has middle-aged growth slowed?
      text: |
        It has. The group added 600,000 people in the first decade, going from 3.6 million to 4.2 million, but only half as many in the second.
    - text: |
        No group other than the middle-aged has ever exceeded 2 million. With 4.5 million people in 2020, it was three times the size of the child population of 1.5 million.
    - text: |
        Young adults were twice as numerous as seniors in 2000, at 1.6 million against 800,000. The gap shrank to 600,000 in 2010 and had closed by 2020, when both stood at 2 million.
    - question: How many adults are below senior age?
      text: |
        In 2020 there were 6.5 million, made up of 2 million young adults and 4.5 million middle-aged people. That is 65% of the population and compares with 5.2 million in 2000.
- name: holiday-spending-log
  source: |
    Notes from our summer trip. All amounts are in euros.

    | Stop | Nights | Lodging | Food | Activities |
    |---|---|---|---|---|
    | Porto Velho | 4 | 480 | 200 | 120 |
    | San Remiro | 2 | 300 | 150 | 50 |
    | Alcazara | 5 | 400 | 250 | 250 |
    | Monteluz | 1 | 70 | 30 | 0 |
    | Cala Brava | 3 | 750 | 270 | 180 |
  reports:
    - text: |
        Your 15-night trip cost €3,500 in total. Lodging was the biggest expense at €2,000, followed by food (€900) and activities (€600).
    - question: Where was lodging most expensive?
      text: |
        In Cala Brava, where 3 nights cost €750, or €250 a night. Monteluz was the cheapest at €70.
    - text: |
        You stayed longest in Alcazara, 5 nights, a third of the trip. You spent €250 each on food and activities there, plus €400 on lodging.
    - text: |
        Monteluz was the only stop with no activity spending. Your single night there came to €100: €70 for the room and €30 for food.
    - question: How much did we spend on food?
      text: |
        Food totalled €900, or €60 per night away. Cala Brava and Alcazara had the largest bills, at €270 and €250 respectively.
    - text: |
        Porto Velho's lodging cost €80 more than Alcazara's (€480 versus €400), even though you stayed one night fewer. Per night, that is €120 compared with €80.
    - text: |
        Cala Brava was the dearest stop overall, at €1,200. Its €750 lodging bill made up 37.5% of all accommodation costs and was 2.5 times San Remiro's €300.
    - text: |
        **Activities: the top three**
        - Alcazara: €250
        - Cala Brava: €180
        - Porto Velho: €120

        These stops account for €550 of the €600 spent.
    - question: Compare Porto Velho and San Remiro.
      text: |
        You stayed twice as long in Porto Velho (4 nights to 2) and paid 60% more for lodging. Food was €50 higher there, at €200, and activities were €70 higher.
    - text: |
        Lodging was the largest cost at every stop, averaging €400 per destination. In San Remiro it came to €300, double the €150 you spent on food.
    - text: |
        Three of the five stops lasted at least three nights. Alcazara (5), Porto Velho (4) and Cala Brava (3) add up to 12 nights, or 80% of the holiday.
    - question: Did we ever spend more than €300 on food in one place?
      text: |
        No, the most was €270 in Cala Brava, nine times the €30 in Monteluz. The average was €180 per stop.
    - text: |
        San Remiro cost €500 for 2 nights, of which activities were only €50, or 10%. You spent five times as much on activities in Alcazara.
    - text: |
        Accommodation took about 57% of your spending and exceeded food by €1,100. The bills ran from €70 in Monteluz to €750 in Cala Brava, a difference of €680.
