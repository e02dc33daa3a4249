- name: broadband-offer
  source: |
    Switch to Fibrana and pay £22 a month for the first 6 months, then £34 a month. The contract lasts 18 months. Setup costs £25. Speeds average 300 Mbps.
  reports:
    - text: |
        You save {{£12||£14|c}} a month during the introductory period, or {{£72||£84|c}} in all.
    - text: |
        The full price applies for the last {{12||10|c}} months. Including setup, the contract costs {{£565||£540|c}}.
    - text: |
        Fibrana starts at £22 a month with a £25 setup fee{{|| and a £59 cancellation charge|u}}.
- name: retailer-note
  source: |
    Marlin & Finch posted annual sales of £500 million, of which £175 million was online. A year earlier, online sales were £140 million. The chain opened 6 stores and closed 19, ending the year with 212. The dividend was set at 9p a share, versus 12p last year.
  reports:
    - text: |
        Online sales grew {{25%||35%|c}} and now make up {{35%||28%|c}} of the total.
    - text: |
        The chain has {{13||19|c}} fewer stores than a year ago. It {{cut||raised|c}} its dividend by 3p.
    - text: |
        Marlin & Finch recorded sales of £500 million, of which {{£325 million||£360 million|c}} was not online.
- name: nurses-deal
  source: |
    Nurses at St. Odile Hospital ended a 9-day strike after voting 612 to 188 for a new contract. Hourly pay will go from $40 to $43. The union had asked for $46. The hospital will also hire 75 more nurses.
  reports:
    - text: |
        Nurses won a {{7.5%||9%|c}} raise. The new rate is {{$3||$6|c}} short of the union's demand.
    - text: |
        Of the {{800||700|c}} nurses who voted, {{more||fewer|c}} than three-quarters backed the deal.
    - text: |
        The contract passed by {{424||524|c}} votes, ending a {{nine||twelve|c}}-day strike.
- name: office-move-email
  source: |
    Hello everyone, we move to Canal House on 3 March. The new office has 140 desks, compared with 95 today. Rent will be €21,000 a month rather than €24,000. There are 30 parking spaces and 8 meeting rooms.
  reports:
    - text: |
        The new office has {{45||55|c}} more desks. It is also €3,000 a month {{cheaper||more expensive|c}}.
    - text: |
        The move will save {{€36,000||€30,000|c}} a year in rent. Each desk will cost {{€150||€175|c}} a month.
    - text: |
        Canal House offers 140 desks{{||, 22 bike racks|u}} and eight meeting rooms.
- name: novelist-passages
  source: ["Marguerite Osei was born in 1938.", "Her first novel, Low Water, appeared in 1972 and sold 40,000 copies.", "Her second, The Ferryman's Clock, appeared in 1985 and sold 400,000.", "She died in 2011."]
  reports:
    - text: |
        Osei's second novel came {{13||16|c}} years after her first. It sold {{ten||four|c}} times as many copies.
    - text: |
        She made her debut at about {{34||44|c}}. Her first two novels sold {{440,000||480,000|c}} copies between them.
    - text: |
        Osei, who died in 2011, published Low Water in 1972{{||, and it was translated into 26 languages|u}}.
- name: cancellation-policy
  source: |
    The sailing course costs $800. Cancel at least 30 days ahead and we refund 90%. Cancel between 7 and 29 days ahead and we refund 50%. Changing your date costs $45.
  reports:
    - question: What do I get back if I cancel six weeks ahead?
      text: |
        You would get {{$720||$400|c}} back and lose {{$80||$90|c}}.
    - text: |
        Cancelling two weeks ahead returns {{half||all|c}} of the $800 fee. Changing the date is {{cheaper||more expensive|c}}, at $45.
    - text: |
        The course costs $800{{||, takes 23 hours|u}} and can be rescheduled for $45.
- name: solar-farm-news
  source: |
    The Hexley solar farm will expand from 60 MW to 150 MW by 2027. The work will cost $72 million, with $18 million coming from the state. It will create 240 construction jobs and 15 permanent ones.
  reports:
    - text: |
        The expansion adds {{90 MW||110 MW|c}}, {{more than doubling||tripling|c}} the farm's capacity.
    - text: |
        The state is paying {{a quarter||a third|c}} of the cost. In total, {{255||265|c}} jobs will be created.
    - text: |
        Hexley will reach 150 MW by 2027{{|| on a 210-acre site|u}}.
- name: commuter-survey
  source: |
    A survey of 2,000 commuters in Varley found that 900 drive, 700 take the bus and 400 cycle. In 2019, 12% cycled. The average commute is now 34 minutes, compared with 38 minutes then.
  reports:
    - text: |
        Drivers make up {{45%||55%|c}} of those surveyed. They outnumber bus riders by {{200||300|c}}.
    - text: |
        The share who cycle has risen {{eight||twelve|c}} percentage points to 20%. Commutes are four minutes {{shorter||longer|c}} than in 2019.
    - text: |
        Together, {{1,100||1,300|c}} respondents cycle or take the bus, {{more||fewer|c}} than the number who drive.
- name: coffee-bundle
  source: |
    A single 250 g bag of Kirra coffee is $14. Buy a box of 4 bags for $48. Subscribers get a further 10% off boxes. Postage is $5 per order.
  reports:
    - text: |
        The box brings the price down to {{$12||$11|c}} a bag. You save {{$8||$6|c}} compared with four single bags.
    - text: |
        Subscribers pay {{$43.20||$38.00|c}} for a box before postage. Each box holds {{1 kg||2 kg|c}} of coffee.
    - text: |
        Kirra sells single bags for $14{{||, mugs for $19|u}} and boxes of four bags for $48.
- name: zoo-news
  source: |
    Brackwater Zoo welcomed 720,000 visitors last year, short of its target of 800,000. The year before, it had 640,000. Its penguin colony has grown to 54 birds from 18 in 2015.
  reports:
    - text: |
        Attendance {{rose||fell|c}} by 12.5% last year. The zoo missed its target by {{80,000||160,000|c}}.
    - text: |
        The penguin colony has {{tripled||doubled|c}} since 2015, growing by {{36||46|c}} birds.
    - text: |
        With 720,000 visitors, the zoo reached {{90%||80%|c}} of its goal.
- name: plumber-invoice
  source: {"invoice": "P-2208", "labour": {"hours": 4, "rate_usd": 85}, "parts_usd": 130, "callout_usd": 50, "paid_usd": 200}
  reports:
    - text: |
        Labour comes to {{$340||$320|c}}, and the whole invoice to {{$520||$470|c}}.
    - text: |
        You have paid $200 and still owe {{$320||$270|c}}. Parts cost {{less||more|c}} than labour.
    - text: |
        The plumber charged $130 for parts{{||, $80 for waste disposal|u}} and a $50 call-out fee.
- name: astronomer-life
  source: {"name": "Lucia Ferrante", "field": "astronomy", "year_of_birth": 1921, "year_of_death": 2014, "doctorate": 1949, "retired": 1989, "comets_discovered": 7, "papers": 120}
  reports:
    - text: |
        Ferrante retired {{40||30|c}} years after earning her doctorate. She died in her {{nineties||eighties|c}}.
    - text: |
        She earned her doctorate at about {{28||24|c}} and is credited with {{seven||nine|c}} comets.
    - text: |
        Lucia Ferrante discovered seven comets{{||, supervised 25 students|u}} and wrote 120 papers.
- name: hockey-match
  source: {"home": {"name": "Verdal Wolves", "goals": 2, "shots": 41, "penalty_minutes": 6}, "away": {"name": "Ostby Kings", "goals": 5, "shots": 25, "penalty_minutes": 14}}
  reports:
    - text: |
        The Wolves lost by {{three||two|c}} goals despite taking {{16||19|c}} more shots.
    - text: |
        Ostby scored with {{20%||25%|c}} of their shots. They had {{more||fewer|c}} penalty minutes than the hosts.
    - text: |
        The {{visitors||hosts|c}} won 5-2 in a game with {{66||76|c}} shots.
- name: crowdfunding
  source: {"project": "Pocket Loom", "goal_usd": 40000, "pledged_usd": 100000, "backers": 1250, "days_total": 30, "days_elapsed": 21}
  reports:
    - text: |
        Pocket Loom is {{$60,000||$40,000|c}} past its goal with {{nine||eleven|c}} days to go.
    - text: |
        The average backer pledged {{$80||$32|c}}. The campaign has raised {{2.5||3.5|c}} times its target.
    - text: |
        Pocket Loom has raised $100,000 from 1,250 backers{{|| in 51 countries|u}}.
- name: farm-harvest
  source: {"farm": "Greyling Acres", "crop": "barley", "hectares": 120, "harvest_tonnes": {"2023": 840, "2024": 630}, "price_per_tonne_eur": {"2023": 180, "2024": 200}}
  reports:
    - text: |
        The barley harvest fell {{25%||33%|c}} in 2024. Prices {{rose||fell|c}} by €20 a tonne.
    - text: |
        The 2024 crop was worth {{€126,000||€168,000|c}}, which is {{less||more|c}} than the previous year's.
    - text: |
        The farm harvested {{210||190|c}} fewer tonnes than in 2023, when it yielded {{7||9|c}} tonnes per hectare.
- name: concert-order
  source: {"artist": "Orlo Vance Trio", "tickets": 4, "ticket_price_usd": 65, "booking_fee_total_usd": 24, "parking_usd": 20}
  reports:
    - text: |
        Four tickets cost {{$260||$240|c}}. With the booking fee and parking, the order totals {{$304||$284|c}}.
    - text: |
        The booking fee adds {{$6||$8|c}} to each ticket. It costs $4 {{more||less|c}} than parking in total.
    - text: |
        You bought four tickets at {{$65||$56|c}} each.
- name: house-sale
  source: {"address": "Wren Lane", "built": 1965, "purchase": {"year": 2012, "price_usd": 250000}, "sale": {"year": 2023, "price_usd": 400000}, "bedrooms": 4, "bathrooms": 2}
  reports:
    - text: |
        The house sold for {{$150,000||$175,000|c}} more than its 2012 price, a gain of {{60%||38%|c}}.
    - text: |
        The owners kept it for {{11||13|c}} years. It was about {{58||47|c}} years old when they sold.
    - text: |
        The four-bedroom house sold for $400,000 in 2023{{|| after 11 days on the market|u}}.
- name: backup-drive
  source: {"volume": "archive", "capacity_gb": 2000, "used_gb": 1700, "used_last_month_gb": 1550, "alert_threshold_percent": 80}
  reports:
    - text: |
        The volume has {{300 GB||450 GB|c}} free. At 85% full, it is {{above||below|c}} the alert threshold.
    - text: |
        Usage grew by {{150 GB||250 GB|c}} in a month. At that pace, the drive will be full in {{two||four|c}} months.
    - text: |
        The archive now holds 1,700 {{GB||TB|c}}, {{up||down|c}} from 1,550 GB last month.
- name: charity-accounts
  source: {"charity": "Harbour Meals", "income_gbp": 480000, "spending_gbp": 510000, "income_last_year_gbp": 400000, "volunteers": 160, "paid_staff": 16}
  reports:
    - text: |
        Harbour Meals ran a {{deficit||surplus|c}} of £30,000. Its income rose {{20%||28%|c}} on last year.
    - text: |
        The charity has {{ten||eight|c}} volunteers for every paid employee. It spent {{just over||just under|c}} half a million pounds.
    - text: |
        Harbour Meals took in £480,000{{|| and served 80,000 dinners|u}} with the help of 160 volunteers.
- name: parcel-shipment
  source: {"carrier": "Swiftpost", "shipped": "2025-02-03", "delivered": "2025-02-11", "promised_days": 5, "boxes": 6, "total_weight_kg": 54, "cost_usd": 81}
  reports:
    - text: |
        Delivery took {{eight||six|c}} days, {{three||four|c}} more than promised.
    - text: |
        The boxes weighed {{9 kg||12 kg|c}} on average. Shipping cost {{$1.50||$1.80|c}} per kilogram.
    - text: |
        Swiftpost delivered six boxes weighing 54 kg for $81{{||, including $27 of insurance|u}}.
