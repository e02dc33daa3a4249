- name: ski-pass
  source: |
    A season pass at Alder Peak is $720 until 31 October and $900 afterwards. Day tickets cost $80. Children under 12 ski for half price. The resort has 46 runs and 9 lifts.
  reports:
    - text: |
        Buying by 31 October saves you {{$180||$120|c}}, or {{20%||25%|c}} of the later price.
    - text: |
        The early pass pays for itself in {{nine||seven|c}} days. A day ticket for a child under 12 is {{$40||$60|c}}.
    - text: |
        Alder Peak has 46 runs{{||, 37 of them floodlit,|u}} and nine lifts.
- name: bank-quarter
  source: |
    Tessaly Bank earned $1.80 a share in the fourth quarter; analysts had expected $1.65. Deposits were $42 billion, compared with $45 billion a year ago. The bank set aside $120 million for bad loans, versus $40 million a year ago.
  reports:
    - text: |
        Tessaly {{beat||missed|c}} expectations by 15 cents a share. Deposits shrank by {{$3 billion||$5 billion|c}}.
    - text: |
        Provisions for bad loans {{tripled||doubled|c}} to $120 million, while deposits {{fell||rose|c}} nearly 7%.
    - text: |
        The bank earned $1.80 a share{{|| and announced an $80 million buyback|u}}.
- name: recall-notice
  source: |
    Homra is recalling 85,000 kettles, of which 68,000 were sold in the United States and the rest in Canada. The company has received 31 reports of handles coming loose and 9 reports of burns. Owners can claim a $40 refund or a $55 voucher.
  reports:
    - text: |
        The recall includes {{17,000||27,000|c}} kettles sold in Canada. The voucher is worth {{$15||$25|c}} more than the refund.
    - text: |
        {{Four in five||Nine in ten|c}} of the recalled kettles were sold in the United States. There have been {{nine||31|c}} reports of burns.
    - text: |
        Homra is recalling 85,000 kettles{{|| sold through 22 retailers|u}} after 31 reports of loose handles.
- name: class-trip-email
  source: |
    Dear parents, 28 pupils are going on the trip to Corran Castle. The coach costs £420 and entry is £9 per pupil. The parents' association will contribute £112, and families will share the rest equally. We leave at 8:30 am and return at 3:30 pm.
  reports:
    - text: |
        The trip costs {{£672||£652|c}} in all. After the association's contribution, that leaves {{£20||£24|c}} per pupil.
    - text: |
        Pupils will be away for {{seven||six|c}} hours. Entry for the group comes to {{£252||£272|c}}.
    - text: |
        The £420 coach works out to {{£15||£12|c}} a pupil, {{more||less|c}} than the entry fee.
- name: tower-passages
  source: ["Work on the Meridian Tower began in 2008 and ended in 2014.", "It is 310 metres tall and has 68 floors.", "It was budgeted at $600 million but cost $750 million.", "The city's previous tallest building stands 245 metres high."]
  reports:
    - text: |
        The tower took {{six||eight|c}} years to build and ran {{25%||15%|c}} over budget.
    - text: |
        It is {{65||75|c}} metres taller than the previous record holder. It cost $150 million {{more||less|c}} than planned.
    - text: |
        The 310-metre Meridian Tower has 68 floors{{|| and 65 lifts|u}}.
- name: pension-policy
  source: |
    Employees contribute 4% of salary to the pension plan and the company adds 8%. For example, an employee earning $60,000 pays in $2,400 a year. Company contributions vest after 3 years.
  reports:
    - text: |
        The company puts in {{twice||half|c}} as much as the employee. Combined contributions are {{12%||14%|c}} of salary.
    - text: |
        On a $60,000 salary, the company adds {{$4,800||$3,600|c}} a year, for a total of {{$7,200||$8,400|c}}.
    - text: |
        Employees pay in 4% and the company adds 8%{{||, with a 12% penalty for early withdrawal|u}}.
- name: burglary-figures
  source: |
    Police in Stanmoor recorded 360 burglaries in 2024, compared with 450 in 2023. Car thefts went from 120 to 150. Arrests were made in 72 of the 2024 burglaries.
  reports:
    - text: |
        Burglaries fell {{20%||25%|c}} in 2024, while car thefts rose {{25%||30%|c}}.
    - text: |
        One in {{five||three|c}} burglaries in 2024 led to an arrest. There were 90 {{fewer||more|c}} burglaries than in 2023.
    - text: |
        Stanmoor recorded 360 burglaries{{||, 270 assaults|u}} and 150 car thefts in 2024.
- name: phone-trade-in
  source: |
    The Lumo X costs $960, or 24 monthly payments of $44. Trade in your old phone and get $210 off the upfront price. A case is $30.
  reports:
    - text: |
        With a trade-in, the Lumo X costs {{$750||$790|c}}. Adding a case brings that to {{$780||$810|c}}.
    - text: |
        The instalments add up to {{$1,056||$1,156|c}}. Paying up front is $96 {{cheaper||more expensive|c}}.
    - question: How long is the payment plan?
      text: |
        It runs for {{two||three|c}} years at $44 a month.
- name: startup-funding
  source: |
    Brightloam, founded in 2019, raised $36 million in a Series B round in 2025. Its only earlier round brought in $9 million. The company has 85 employees and plans to reach 140 next year.
  reports:
    - text: |
        Brightloam has now raised {{$45 million||$54 million|c}} in total. The new round is {{four||six|c}} times the size of the earlier one.
    - text: |
        The {{six||four|c}}-year-old company plans to add {{55||65|c}} employees.
    - text: |
        Brightloam raised $36 million{{|| from 27 investors|u}} in its Series B.
- name: seal-passages
  source: ["Volunteers counted 1,320 grey seal pups at Marram Point this winter.", "Last winter they counted 1,100.", "Pups weigh about 15 kg at birth and about 45 kg when weaned at 3 weeks."]
  reports:
    - text: |
        The pup count {{rose||fell|c}} by 220 this winter, a change of {{20%||12%|c}}.
    - text: |
        Pups roughly {{triple||double|c}} their weight before weaning. They gain about {{10 kg||15 kg|c}} a week.
    - text: |
        Across the two winters, volunteers counted {{2,420||2,240|c}} pups.
- name: grocery-order
  source: {"store": "Fresco Market", "items_ordered": 23, "items_delivered": 20, "subtotal_usd": 86.4, "coupon_usd": 10, "delivery_fee_usd": 4.5}
  reports:
    - text: |
        {{Three||Five|c}} of your 23 items were not delivered. After the coupon and delivery fee, the total is {{$80.90||$90.90|c}}.
    - text: |
        The coupon brings the subtotal down to {{$76.40||$74.60|c}} and is worth {{more||less|c}} than the delivery fee.
    - text: |
        Fresco Market delivered about {{87%||77%|c}} of your 23 items.
- name: queen-life
  source: {"name": "Queen Aldith of Morvane", "born": 1502, "crowned": 1521, "died": 1569, "reigned_until_death": true, "children": {"sons": 2, "daughters": 5}}
  reports:
    - text: |
        Aldith reigned for {{48||58|c}} years. She had {{seven||eight|c}} children.
    - text: |
        Crowned at about {{19||21|c}}, she died aged around {{67||77|c}}.
    - text: |
        Aldith was crowned in 1521{{||, founded three monasteries|u}} and died in 1569.
- name: baseball-game
  source: {"home_team": "Galena Miners", "away_team": "Tulare Owls", "home_runs_scored": 9, "away_runs_scored": 3, "hits": {"home": 14, "away": 8}, "duration_minutes": 170}
  reports:
    - text: |
        The Miners {{beat||lost to|c}} the Owls by six runs. The game lasted {{just under||just over|c}} three hours.
    - text: |
        Galena scored {{three||four|c}} times as many runs as Tulare. The teams had {{22||24|c}} hits between them.
    - text: |
        Galena won 9-3 with 14 hits{{|| and 11 strikeouts from their starter|u}}.
- name: carmaker-year
  source: {"company": "Veltro Motors", "deliveries": {"this_year": 96000, "last_year": 64000}, "net_income_usd_m": {"this_year": 25, "last_year": -40}, "factories": 3}
  reports:
    - text: |
        Veltro's deliveries jumped {{50%||33%|c}} to 96,000. It swung to a $25 million {{profit||loss|c}}.
    - text: |
        Net income improved by {{$65 million||$15 million|c}} as the company delivered {{32,000||36,000|c}} more vehicles.
    - text: |
        Veltro averaged {{8,000||9,600|c}} deliveries a month this year.
- name: room-share
  source: {"listing": "Shared house on Tamar Street", "monthly_rent_usd": 2800, "monthly_utilities_usd": 320, "tenants": 4, "deposit_usd": 4200, "lease_months": 12}
  reports:
    - text: |
        Split evenly, rent is {{$700||$750|c}} each. With utilities, each tenant pays {{$780||$820|c}} a month.
    - text: |
        The deposit equals {{one and a half||two|c}} months' rent. Rent over the whole lease totals {{$33,600||$36,300|c}}.
    - text: |
        The house rents for $2,800 a month{{||, covers 1,400 square feet|u}} and requires a $4,200 deposit.
- name: weather-day
  source: {"city": "Port Elwin", "high_c": 27, "low_c": 14, "normal_high_c": 22, "record_high_c": 33, "rain_mm": 4}
  reports:
    - text: |
        The high of 27°C was five degrees {{above||below|c}} normal. It fell {{six||nine|c}} degrees short of the record.
    - text: |
        Temperatures spanned {{13||11|c}} degrees, and {{4 mm||4 cm|c}} of rain fell.
    - text: |
        Port Elwin reached 27°C, {{below||above|c}} its record of 33°C.
- name: loyalty-account
  source: {"member": "Jonas Whitlow", "points": 7400, "points_for_gold": 10000, "points_expiring": 900, "flights_this_year": 14, "flights_last_year": 7}
  reports:
    - text: |
        Jonas needs {{2,600||3,600|c}} more points for Gold. He has flown {{twice||half|c}} as often as last year.
    - text: |
        If the expiring points lapse, his balance will drop to {{6,500||6,900|c}}.
    - text: |
        With 7,400 points, he is {{74%||84%|c}} of the way to Gold. He took {{21||24|c}} flights over the two years.
- name: book-progress
  source: {"title": "A Winter in Castellane", "pages": 420, "pages_read": 315, "days_reading": 9, "price_usd": {"hardback": 28, "ebook": 12}}
  reports:
    - text: |
        You have {{105||115|c}} pages left. At 35 pages a day, you will finish in {{three||five|c}} days.
    - text: |
        You are {{three-quarters||two-thirds|c}} of the way through. The e-book is {{$16||$14|c}} cheaper than the hardback.
    - text: |
        A Winter in Castellane has 420 pages{{|| in 40 chapters|u}} and costs $28 in hardback.
- name: car-rental
  source: {"vehicle": "compact", "days": 6, "daily_rate_eur": 38, "insurance_per_day_eur": 12, "km_included": 900, "km_driven": 1040, "extra_km_rate_eur": 0.25}
  reports:
    - text: |
        With insurance, the car costs {{€50||€46|c}} a day, or {{€300||€228|c}} for six days.
    - text: |
        You drove {{140||160|c}} km over the allowance. That adds {{€35||€45|c}} to the bill.
    - text: |
        Including insurance and extra distance, the rental totals {{€335||€353|c}}.
- name: college-admissions
  source: {"college": "Thornfield College", "applicants": 12000, "admitted": 1800, "enrolled": 720, "tuition_usd": 38000, "average_grant_usd": 15000}
  reports:
    - text: |
        Thornfield admitted {{15%||18%|c}} of applicants. Of those, {{40%||60%|c}} enrolled.
    - text: |
        The average grant cuts tuition to {{$23,000||$25,000|c}}, covering {{less||more|c}} than half the cost.
    - text: |
        Thornfield admitted 1,800 of 12,000 applicants{{|| and placed 1,080 on a waiting list|u}}.
