- name: software-pricing
  source: |
    Notewell Team costs $12 per user per month, and Notewell Business costs $20. Team includes 50 GB of storage and Business includes 250 GB. Nonprofits get 40% off either plan.
  reports:
    - text: |
        Business costs {{$8||$6|c}} more per user and includes {{five||four|c}} times the storage.
    - question: What would a nonprofit pay for Team?
      text: |
        A nonprofit would pay {{$7.20||$8.40|c}} per user per month.
    - text: |
        Notewell Team is $12 per user a month{{||, Enterprise is $32|u}} and Business is $20.
- name: school-enrolment
  source: |
    Fenwick Academy enrolled 840 pupils this autumn, compared with 800 last year. Of those, 210 receive free meals. The school employs 42 teachers and 18 assistants.
  reports:
    - text: |
        Enrolment rose {{5%||8%|c}} to 840. There is one teacher for every {{20||24|c}} pupils.
    - text: |
        {{A quarter||A third|c}} of Fenwick's pupils receive free meals. Teachers and assistants number {{60||70|c}} in all.
    - text: |
        Fenwick Academy has 840 pupils and 42 teachers{{|| across 24 classrooms|u}}.
- name: airline-results
  source: |
    Corvid Air carried 5.4 million passengers in the first half, against 6.0 million a year before. Its load factor was 79%, compared with 84%. Fuel costs were €330 million, up from €300 million. The fleet stands at 48 aircraft.
  reports:
    - text: |
        Passenger numbers fell by {{600,000||400,000|c}}. The load factor dropped {{five||seven|c}} percentage points.
    - text: |
        Corvid Air flew 10% {{fewer||more|c}} passengers while its fuel bill grew by {{€30 million||€60 million|c}}.
    - text: |
        Fuel costs rose {{10%||30%|c}} to €330 million for the {{48||54|c}}-aircraft airline.
- name: insurance-excess
  source: |
    Your claim for water damage has been assessed at £3,400. Your policy has an excess of £250, which we deduct from the settlement. We have already sent you an advance of £1,000. The balance will be paid within 10 working days.
  reports:
    - text: |
        After the excess, the settlement is {{£3,150||£3,250|c}}. You are still due {{£2,150||£2,400|c}}.
    - text: |
        The insurer valued the damage at {{£3,400||£4,300|c}} and has so far paid {{less||more|c}} than a third of that.
    - text: |
        The damage was assessed at £3,400, with a £250 excess{{||, and your premium will rise to £750|u}}.
- name: mountain-passages
  source: ["Mount Serrat rises to 3,150 metres.", "The usual route starts at the Ovel hut, at 1,900 metres.", "The ascent takes 5 hours and the descent 3 hours.", "It was first climbed in 1864."]
  reports:
    - text: |
        The summit is {{1,250||1,450|c}} metres above the hut. The round trip takes {{eight||nine|c}} hours.
    - text: |
        Coming down is two hours {{quicker||slower|c}} than going up. Climbers gain about {{250||350|c}} metres an hour on the ascent.
    - text: |
        The 3,150-metre peak was first climbed in {{1864||1846|c}}.
- name: marathon-news
  source: |
    Of the 4,500 runners who started Sunday's Lowther Marathon, 4,140 finished. Women made up 1,800 of the starters. The race, first held in 1984, raised £260,000 for charity in 2024, compared with £200,000 in 2023.
  reports:
    - text: |
        Some {{360||460|c}} runners failed to finish, for a completion rate of {{92%||88%|c}}.
    - text: |
        Women accounted for {{40%||45%|c}} of the field. Charity takings were up {{30%||60%|c}} on 2023.
    - text: |
        The Lowther Marathon drew 4,500 starters{{|| and 2,700 volunteers|u}} and raised £260,000.
- name: catering-quote
  source: |
    Thanks for your enquiry. For 120 guests, the buffet would be $4,200 and the plated dinner $6,600. Bar service is an extra $900. We ask for a 25% deposit on booking.
  reports:
    - text: |
        The buffet works out to {{$35||$42|c}} per guest, against {{$55||$66|c}} for the plated dinner.
    - text: |
        Choosing the buffet saves {{$2,400||$2,200|c}}. With bar service it totals {{$5,100||$5,500|c}}.
    - question: What deposit is due for the plated dinner alone?
      text: |
        The deposit would be {{$1,650||$1,050|c}}, a quarter of $6,600.
- name: auction-news
  source: |
    A violin made in 1742 sold for $1.5 million at Garrow's auction house in 2024. It had been estimated at $900,000. The seller bought it in 1994 for $300,000. Bidding lasted 11 minutes.
  reports:
    - text: |
        The violin beat its estimate by {{$600,000||$400,000|c}}. It fetched {{five||three|c}} times what the seller paid.
    - text: |
        The seller owned the instrument for {{30||20|c}} years and sold it for {{$1.2 million||$1.4 million|c}} more than it cost.
    - text: |
        The 1742 violin sold for $1.5 million, well {{above||below|c}} its estimate.
- name: parking-rules
  source: |
    Parking at Quay Street costs $3 an hour, up to a daily maximum of $18. A monthly permit is $150. The fine for overstaying is $70, reduced to $35 if paid within 14 days.
  reports:
    - text: |
        You reach the daily maximum after {{six||eight|c}} hours. Paying a fine within two weeks cuts it by {{half||a third|c}}.
    - question: Is a permit worth it for ten full days a month?
      text: |
        Ten full days would cost {{$180||$210|c}}. The permit is $30 {{cheaper||dearer|c}}.
    - text: |
        Parking is $3 an hour, capped at $18 a day{{||, and a lost ticket costs $21|u}}.
- name: reservoir-passages
  source: ["Lake Dunnet reservoir can hold 80 billion litres.", "It now holds 36 billion litres, compared with 60 billion a year ago.", "Rainfall this spring was 95 mm; the average is 190 mm."]
  reports:
    - text: |
        The reservoir is {{45%||36%|c}} full. It holds {{24 billion||44 billion|c}} litres less than a year ago.
    - text: |
        Spring rainfall was {{half||a quarter of|c}} the average. Stored water has {{fallen||risen|c}} 40% in a year.
    - text: |
        At 36 billion litres, Lake Dunnet is {{44 billion||54 billion|c}} litres short of capacity.
- name: hotel-reservation
  source: {"hotel": "The Marlowe", "check_in": "2025-05-12", "check_out": "2025-05-17", "rate_per_night_eur": 140, "guests": 2, "prepaid_eur": 200}
  reports:
    - text: |
        Your {{five||six|c}}-night stay costs €700. You have {{€500||€560|c}} left to pay.
    - text: |
        The room is {{€140||€170|c}} a night, or {{€350||€280|c}} per guest for the whole stay.
    - text: |
        You are booked at The Marlowe from 12 to 17 May at €140 a night{{||, with spa access for €60|u}}.
- name: composer-life
  source: {"name": "Anton Brezhek", "born": {"year": 1810, "place": "Olmitz"}, "died": {"year": 1853, "place": "Trevane"}, "symphonies": 6, "operas": 2, "first_symphony_year": 1831}
  reports:
    - text: |
        Brezhek died at around {{43||53|c}}. He wrote {{three times||twice|c}} as many symphonies as operas.
    - text: |
        His first symphony came in 1831, when he was about {{21||31|c}}. He died {{22||27|c}} years later in Trevane.
    - text: |
        Anton Brezhek (1810–1853) composed six symphonies{{||, four piano concertos|u}} and two operas.
- name: rugby-match
  source: {"venue": "Gault Park", "home": "Ashby Rams", "away": "Norcliffe", "score": {"home": 17, "away": 34}, "tries": {"home": 2, "away": 5}, "attendance": 8300}
  reports:
    - text: |
        Norcliffe scored {{twice||three times|c}} as many points as the Rams. The match produced {{seven||eight|c}} tries.
    - text: |
        Ashby {{lost||won|c}} by 17 points in front of {{8,300||3,800|c}} spectators.
    - text: |
        Norcliffe won 34-17 at Gault Park{{||, sealing it with a try in the 51st minute|u}}.
- name: payslip
  source: {"employee": "Marek Dunne", "gross_gbp": 3600, "deductions": {"tax_gbp": 540, "pension_gbp": 180, "insurance_gbp": 240}, "hours": 160}
  reports:
    - text: |
        Deductions total {{£960||£860|c}}, leaving Marek with {{£2,640||£2,740|c}}.
    - text: |
        Tax takes {{15%||20%|c}} of gross pay. Marek earns {{£22.50||£24.50|c}} an hour before deductions.
    - text: |
        Marek pays £60 {{more||less|c}} for insurance than into his pension.
- name: film-record
  source: {"title": "The Salt Orchard", "year": 2019, "runtime_minutes": 135, "budget_usd_m": 20, "gross_usd_m": {"domestic": 32, "international": 48}}
  reports:
    - text: |
        The film grossed {{$80 million||$90 million|c}} worldwide, {{four||five|c}} times its budget.
    - text: |
        International markets supplied {{60%||48%|c}} of the takings. The film runs two hours and {{15||35|c}} minutes.
    - text: |
        Made for $20 million{{|| and marketed for another $16 million|u}}, The Salt Orchard earned $32 million domestically.
- name: stock-position
  source: {"holding": "Kelmar Foods", "shares": 150, "buy_price_usd": 40, "current_price_usd": 34, "annual_dividend_per_share_usd": 1.2}
  reports:
    - text: |
        Kelmar shares have {{fallen||risen|c}} 15% since you bought them. Your holding is now worth {{$5,100||$6,000|c}}.
    - text: |
        You are down {{$6||$8|c}} a share, or {{$900||$750|c}} in total.
    - text: |
        Your 150 shares pay {{$180||$150|c}} a year in dividends.
- name: clinic-year
  source: {"clinic": "Westgate Health", "current_year": {"visits": 18900, "avg_wait_min": 22, "doctors": 12}, "previous_year": {"visits": 18000, "avg_wait_min": 31, "doctors": 10}}
  reports:
    - text: |
        Visits rose by {{900||1,900|c}}, yet the average wait was nine minutes {{shorter||longer|c}}.
    - text: |
        Westgate has {{two||three|c}} more doctors than last year. It handled {{5%||9%|c}} more visits.
    - text: |
        The clinic's 12 doctors{{|| and 19 nurses|u}} handled 18,900 visits this year.
- name: bike-listing
  source: {"item": "Ridgeway gravel bike", "list_price_gbp": 1200, "discount_percent": 15, "assembly_gbp": 40, "in_stock": 7, "weight_kg": 9.5}
  reports:
    - text: |
        After the discount, the bike costs {{£1,020||£1,050|c}}. You save {{£180||£150|c}}.
    - text: |
        Discounted and assembled, it comes to {{£1,060||£1,240|c}}. It weighs {{under||over|c}} 10 kg.
    - text: |
        The Ridgeway is 15% off its £1,200 list price{{|| and has 22 gears|u}}.
- name: exam-result
  source: {"student": "Noor Haddad", "written": {"score": 54, "max": 60}, "oral": {"score": 28, "max": 40}, "pass_mark_total": 65}
  reports:
    - text: |
        Noor scored {{82||86|c}} out of 100. That is {{17||27|c}} points above the pass mark.
    - text: |
        Noor got {{90%||80%|c}} on the written paper but dropped {{12||14|c}} points in the oral.
    - text: |
        In percentage terms, the oral result was {{weaker||stronger|c}} than the written one, at 70%.
- name: ferry-record
  source: {"vessel": "MV Skarra", "launched": 1978, "retired": 2016, "capacity": {"passengers": 450, "cars": 90}, "length_m": 72}
  reports:
    - text: |
        The MV Skarra was retired {{38||48|c}} years after her launch. She could carry {{five||six|c}} times as many passengers as cars.
    - text: |
        The {{72||90|c}}-metre ferry lasted {{nearly||more than|c}} four decades.
    - text: |
        Launched in 1978, the Skarra carried up to 450 passengers{{|| and a crew of 18|u}}.
