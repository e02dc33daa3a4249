- name: gridiron-line-score
  source: {"title": "Week 9 scoring by quarter", "columns": ["Team", "Side", "Q1", "Q2", "Q3", "Q4", "Final"], "rows": [["Dayport Miners", "Away", 7, 14, 0, 3, 24], ["Lakeview Storm", "Home", 0, 10, 7, 10, 27], ["Canton Elks", "Away", 14, 7, 14, 7, 42], ["Bristow Pilots", "Home", 3, 0, 3, 8, 14]], "note": "Dayport played at Lakeview; Canton played at Bristow."}
  reports:
    - text: |
        The Lakeview Storm edged the Dayport Miners {{27–24||27–21|c}} {{at home||on the road|c}}. In the other game, the Canton Elks routed the Bristow Pilots by {{28||24|c}} points.
    - question: How did Lakeview come back?
      text: |
        Lakeview trailed {{21–10||21–7|c}} at halftime but held Dayport scoreless in the {{third||fourth|c}} quarter. The Storm won the second half {{17–3||17–10|c}}.
    - text: |
        Canton was the only team to score in {{every quarter||the first quarter|c}}. The Elks finished with {{three||four|c}} times as many points as Bristow.
    - text: |
        Both {{visiting||home|c}} teams led at the half, but only {{Canton||Dayport|c}} went on to win. The away sides scored {{66||56|c}} points in total, against 41 for the hosts.
    - text: |
        Bristow's 14 points were the {{fewest||second fewest|c}} of the four teams. The Pilots outscored the Elks only in the {{fourth||first|c}} quarter, and by {{a single point||three points|c}}.
    - text: |
        Dayport scored {{21||17|c}} of its 24 points before halftime. Its 14-point second quarter was the {{best||worst|c}} of any team in that period, yet it lost by {{three||six|c}}.
- name: family-suvs
  source: {"segment": "Compact SUV", "currency": "EUR", "cars": [{"model": "Terrano Vx", "fuel": "petrol", "price": 28000, "litres_per_100km": 7.5, "boot_litres": 480, "safety_stars": 4}, {"model": "Alpina Trek", "fuel": "diesel", "price": 33000, "litres_per_100km": 5.8, "boot_litres": 600, "safety_stars": 5}, {"model": "Koru Eco", "fuel": "hybrid", "price": 35000, "litres_per_100km": 4.5, "boot_litres": 400, "safety_stars": 5}, {"model": "Bravo Sport", "fuel": "petrol", "price": 42000, "litres_per_100km": 9.0, "boot_litres": 450, "safety_stars": 4}, {"model": "Dario One", "fuel": "petrol", "price": 21000, "litres_per_100km": 6.9, "boot_litres": 430, "safety_stars": 3}, {"model": "Senna Plus", "fuel": "hybrid", "price": 38000, "litres_per_100km": 5.0, "boot_litres": 520, "safety_stars": 5}]}
  reports:
    - text: |
        The {{Koru Eco||Senna Plus|c}} is the most economical SUV, using {{half||a third of|c}} the fuel of the Bravo Sport. The trade-off is the {{smallest||second-smallest|c}} boot in the group.
    - question: What is the cheapest five-star car?
      text: |
        The **Alpina Trek** is the cheapest five-star car, at {{€33,000||£33,000|c}}. It is the only {{diesel||hybrid|c}} and offers {{50%||30%|c}} more boot space than the Koru Eco.
    - text: |
        {{Half||A third|c}} of the models run on petrol, and {{none||one|c}} of those earns five safety stars. Both hybrids use {{less||more|c}} fuel than any other car.
    - text: |
        The Dario One costs {{half||two-thirds|c}} as much as the Bravo Sport and is {{more||less|c}} frugal. However, it is the only model with fewer than {{four||five|c}} safety stars.
    - text: |
        The Senna Plus is {{€3,000||€5,000|c}} more expensive than the Koru Eco. The {{former||latter|c}} holds 120 litres more luggage, ranking {{second||first|c}} overall for space.
    - text: |
        Only {{two||three|c}} SUVs are priced under €30,000. Of those, the Terrano Vx is {{roomier||cheaper|c}} and safer, but it burns {{0.6||1.6|c}} litres more per 100 km.
- name: ports-containers
  source: |
    | Port | Country | 2022 (million TEU) | 2023 (million TEU) | Berths | Turnaround (hours) |
    |---|---|---|---|---|---|
    | Haijin | Lunara | 20.0 | 22.0 | 55 | 18 |
    | Port Sable | Merovia | 12.5 | 11.0 | 40 | 36 |
    | Kaldvik | Norrland | 4.0 | 5.0 | 10 | 12 |
    | Tanjar | Lunara | 11.0 | 13.0 | 30 | 22 |
    | Costa Real | Merovia | 9.0 | 9.0 | 25 | 48 |
    | Total | | 56.5 | 60.0 | 160 | |
  reports:
    - text: |
        Haijin was the busiest port in 2023, handling {{twice||three times|c}} the volume of Port Sable. {{Tanjar||Costa Real|c}} climbed to second place with 13 million TEU.
    - question: Which port is the most efficient?
      text: |
        **Kaldvik** turns ships around fastest, in {{12||18|c}} hours, {{a quarter||a third|c}} of the time needed at Costa Real. It also moved the {{most||least|c}} cargo per berth in 2023.
    - text: |
        {{Three||Four|c}} ports grew in 2023, led in percentage terms by Kaldvik at {{25%||20%|c}}. Port Sable was the only one to shrink, losing {{12%||15%|c}} of its traffic.
    - text: |
        Lunara's two ports handled about {{58%||68%|c}} of all containers in 2023. Both are {{quicker||slower|c}} than Merovia's, where ships take at least {{36||48|c}} hours to turn around.
    - text: |
        Tanjar has {{10||15|c}} fewer berths than Port Sable but moved {{more||less|c}} cargo in 2023. A year earlier it had been {{1.5||2.5|c}} million TEU behind.
    - text: |
        Volumes at Costa Real were {{flat||down|c}}, leaving it {{fourth||third|c}} of the five ports. It accounted for {{15%||20%|c}} of the 2023 total.
- name: mayoral-districts
  source: |
    district,registered_voters,votes_Alvarez,votes_Brooke,votes_Chen
    Harbor,20000,6000,4500,1500
    Midtown,30000,7000,9000,5000
    Northside,16000,4400,2400,1200
    Old Mill,10000,1800,2200,4000
    Westpark,24000,5800,5400,1800
  reports:
    - text: |
        Alvarez won the most votes, beating Brooke by {{1,500||2,500|c}}. Alvarez carried {{three||four|c}} of the five districts, while Chen took only {{Old Mill||Midtown|c}}.
    - question: Where was the race closest?
      text: |
        The race was closest in **{{Westpark||Harbor|c}}**, where Alvarez led Brooke by {{400||600|c}} votes.
    - text: |
        Turnout was highest in Old Mill, at {{80%||70%|c}}, and lowest in {{Northside||Westpark|c}}, where half of registered voters cast a ballot. Midtown has {{three||four|c}} times as many registered voters as Old Mill.
    - text: |
        Chen finished last in {{four||all|c}} of the five districts. In Harbor, Alvarez polled {{four||three|c}} times as many votes as Chen and took {{half||60%|c}} of the ballots.
    - text: |
        Brooke's only win came in {{Midtown||Westpark|c}}, the largest district, with {{9,000||7,000|c}} votes. Brooke placed {{second||third|c}} everywhere else.
    - text: |
        No candidate won a majority of the {{62,000||68,000|c}} votes cast. Alvarez took about {{40%||45%|c}}, and Chen trailed with roughly {{22%||28%|c}}.
