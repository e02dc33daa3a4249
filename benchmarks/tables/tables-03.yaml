- name: household-budget
  source: |
    Category,Budgeted ($),Spent ($),Essential
    Rent,1600,1600,Yes
    Groceries,600,690,Yes
    Utilities,220,195,Yes
    Transport,300,255,Yes
    Dining out,200,340,No
    Entertainment,150,120,No
    Clothing,130,0,No
    Total,3200,3200,
  reports:
    - error: share
      text: |
        You spent $3,200 in total, exactly matching your budget. Rent alone made up {{half||two-thirds|c}} of that, and groceries were the next largest expense at $690.
    - error: change
      question: Where did I overspend the most?
      text: |
        **Dining out** was the biggest overrun. You spent $340 against a budget of $200, which is {{70%||41%|c}} more than planned.
    - error: count
      text: |
        Spending came in under budget in {{four||five|c}} categories. Groceries and dining out went over, and rent was exactly on target.
    - error: total
      question: How much went to non-essentials?
      text: |
        Non-essential spending added up to {{$460||$480|c}}. Dining out accounted for $340 of it, and nothing was spent on clothing.
    - error: row
      text: |
        There were a few useful savings. You spent $255 on {{transport||utilities|c}}, $45 less than planned, and entertainment came in $30 under budget.
    - error: comparison
      text: |
        Food was a major cost, at $1,030 for groceries and dining out combined. Eating out cost you {{more||less|c}} than transport did.
    - error: value
      text: |
        Here is how the essentials break down:

        - **Rent:** $1,600
        - **Groceries:** $690
        - **Transport:** $255
        - **Utilities:** {{$195||$165|c}}
    - error: rank
      text: |
        Of the categories where you spent anything, {{entertainment||utilities|c}} cost the least. The $130 set aside for clothing went untouched.
- name: exoplanet-system
  source: {"caption": "Planets of the star Teral-9", "columns": ["Planet", "Orbital period (days)", "Mass (Earth masses)", "Radius (Earth radii)", "Temperature (K)", "Discovered"], "rows": [["Ione", 3.2, 1.8, 1.2, 910, 2016], ["Kestra", 9.6, 5.4, 1.7, 630, 2016], ["Lyrin", 24.5, 12.0, 3.4, 460, 2018], ["Moros", 88.0, null, 2.1, 300, 2023], ["Nerith", 410.0, 96.0, 9.3, 180, 2020]]}
  reports:
    - error: ratio
      text: |
        Nerith dominates the Teral-9 system at 96 Earth masses, making it {{eight||twelve|c}} times as massive as Lyrin. It also has the longest orbit, at 410 days.
    - error: unit
      question: Which planet is the hottest?
      text: |
        **Ione** is the hottest, at {{910 K||910°C|c}}. It circles its star once every 3.2 days.
    - error: invented
      text: |
        Moros, discovered in 2023, is the most recent addition to the system. It has a radius 2.1 times that of Earth{{||, an atmosphere rich in water vapor|u}} and a temperature of 300 K. No mass is listed for it.
    - error: trend
      text: |
        Orbital periods range from 3.2 to 410 days. As the period lengthens, temperature {{falls||rises|c}} steadily from one planet to the next.
    - error: rank
      text: |
        Ione is the smallest of the five planets, at 1.2 Earth radii. The second largest by radius is {{Lyrin||Moros|c}}, well behind Nerith at 9.3.
    - error: value
      question: Tell me about Kestra.
      text: |
        Kestra was discovered in 2016, the same year as Ione. It has a mass of {{5.4||4.5|c}} Earths and completes an orbit in 9.6 days.
    - error: difference
      text: |
        The system spans a wide range of conditions. Nerith, the coldest planet at 180 K, is {{730 K||630 K|c}} cooler than Ione.
    - error: count
      text: |
        All five planets were found between 2016 and 2023. {{Three||Four|c}} of them orbit the star in less than 30 days, and only Nerith takes longer than a year.
- name: airline-punctuality
  source: {"airport": "Marlow Bay International", "month": "March 2025", "airlines": [{"airline": "Skylark Air", "flights": 1200, "on_time": "86%", "cancelled": 12, "passengers": 180000, "type": "full service"}, {"airline": "Jetwing", "flights": 1500, "on_time": "74%", "cancelled": 45, "passengers": 255000, "type": "low cost"}, {"airline": "Norvia", "flights": 640, "on_time": "91%", "cancelled": 4, "passengers": 83200, "type": "full service"}, {"airline": "Hopper Express", "flights": 900, "on_time": "69%", "cancelled": 36, "passengers": 144000, "type": "low cost"}, {"airline": "Isleway", "flights": 260, "on_time": "80%", "cancelled": 18, "passengers": 15600, "type": "regional"}]}
  reports:
    - error: rank
      text: |
        Norvia was the most punctual airline at Marlow Bay International in March 2025, with 91% of flights on time. {{Hopper Express||Jetwing|c}} had the worst on-time record.
    - error: rate
      text: |
        Jetwing was the busiest carrier, flying 255,000 passengers on 1,500 flights. That equals about {{170||190|c}} passengers per flight.
    - error: share
      question: What proportion of cancellations came from low-cost airlines?
      text: |
        The two low-cost airlines were responsible for 81 of the 115 cancellations, or about **{{70%||60%|c}}**.
    - error: mean
      text: |
        The five airlines listed 4,500 flights in all, an average of {{900||750|c}} each. Isleway, the only regional carrier, had the fewest at 260.
    - error: comparison
      text: |
        Skylark Air achieved an on-time rate of 86%, six points better than Isleway. It also cancelled {{fewer||more|c}} flights than the regional airline.
    - error: row
      question: Which airline cancelled the most flights?
      text: |
        Jetwing cancelled the most, with 45. It was followed by {{Hopper Express||Skylark Air|c}}, which cancelled 36.
    - error: invented
      text: |
        Isleway carried 15,600 passengers in March, and 80% of its flights ran on time. It cancelled 18 flights{{|| because of coastal fog|u}}.
    - error: total
      text: |
        The full-service carriers, Skylark Air and Norvia, together carried {{263,200||283,200|c}} passengers. Both kept more than 85% of their flights on schedule.
- name: city-population
  source: {"unit": "thousands of residents", "district": ["Old Quarter", "Riverside", "Northgate", "Eastfield", "Harbour"], "1990": [84, 50, 32, 110, 45], "2000": [78, 62, 48, 118, 38], "2010": [70, 75, 71, 121, 41], "2020": [63, 90, 96, 116, 57]}
  reports:
    - error: ratio
      text: |
        Northgate was the fastest-growing district, with its population {{tripling||quadrupling|c}} between 1990 and 2020. It ended the period with 96,000 residents.
    - error: change
      text: |
        The Old Quarter lost residents in every decade. Its population dropped from 84,000 in 1990 to 63,000 in 2020, a decline of {{25%||33%|c}}.
    - error: unit
      question: How many people lived in Harbour in 2020?
      text: |
        Harbour had **{{57,000||5,700|c}}** residents in 2020, making it the least populous of the five districts.
    - error: trend
      text: |
        Eastfield was the largest district throughout. Its population peaked in {{2010||2000|c}} and stood at 116,000 in 2020.
    - error: difference
      text: |
        Riverside grew steadily, adding {{40,000||45,000|c}} people over the 30 years. It overtook the Old Quarter by 2010, when it had 75,000 inhabitants.
    - error: comparison
      question: Was Northgate bigger than Riverside in 2010?
      text: |
        In 2010, Northgate had 71,000 residents, making it {{smaller||larger|c}} than Riverside. Ten years later, it led by 6,000.
    - error: mean
      text: |
        The five districts were home to 422,000 people in 2020, up from 321,000 in 1990. The average district had {{84,400||88,400|c}} residents at the end of the period.
    - error: row
      text: |
        Harbour's population fell to a low of 38,000 in {{2000||2010|c}} before recovering. By 2020, it was 12,000 above its 1990 level.
