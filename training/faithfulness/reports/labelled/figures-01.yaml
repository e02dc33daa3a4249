- name: espresso-machine-offer
  source: |
    The Brevanti Duo espresso machine is $349 this week, down from $449. Add the matching grinder for $120. Delivery costs $15, and every machine has a 2-year warranty.
  reports:
    - text: |
        At $349, you save {{$100||$120|c}} on the Brevanti Duo. With the grinder and delivery, the total comes to {{$484||$469|c}}.
    - text: |
        The Brevanti Duo is about {{22%||29%|c}} off this week and comes with a {{two-year||three-year|c}} warranty.
    - text: |
        The espresso machine is on sale for $349, and the grinder costs another $120{{||, with a milk frother available for $135|u}}.
- name: halvorn-earnings
  source: |
    Halvorn Logistics reported third-quarter revenue of $84 million, compared with $70 million a year earlier. Net profit was $6 million, against $8 million. The company ended the quarter with 1,250 employees and 310 trucks.
  reports:
    - text: |
        Halvorn's revenue rose {{20%||14%|c}} to $84 million. Net profit {{fell||rose|c}} by $2 million.
    - text: |
        Despite bringing in {{$14 million||$24 million|c}} more revenue than a year earlier, Halvorn saw its profit shrink by {{a quarter||a third|c}}.
    - text: |
        Halvorn Logistics earned $6 million on revenue of $84 million{{|| and carries $76 million in debt|u}}.
- name: library-vote
  source: |
    Tarnwick council approved a new library on Tuesday by 18 votes to 9. The building will cost £4.8 million, of which £1.2 million comes from a heritage grant; the council will borrow the rest. Construction starts in 2026 and should finish in 2029.
  reports:
    - text: |
        The council will borrow {{£3.6 million||£3.2 million|c}} for the new library. Construction should take about {{three||five|c}} years.
    - text: |
        {{Twice||Three times|c}} as many councillors backed the library as opposed it. A heritage grant covers {{25%||40%|c}} of the £4.8 million cost.
    - question: How close was the vote?
      text: |
        It was not close: the plan passed by a margin of {{nine||eleven|c}} votes, with {{27||29|c}} cast in all.
- name: cabin-email
  source: |
    Hi all, I've booked the cabin at Lake Orrin for 4 nights at $210 a night. There is also a one-off cleaning fee of $60. There are 6 of us, and we'll split everything evenly. I've already paid a $300 deposit.
  reports:
    - text: |
        The cabin costs {{$900||$840|c}} including cleaning. That works out to {{$150||$175|c}} per person.
    - question: How much is still owed?
      text: |
        After the $300 deposit, {{$600||$500|c}} remains to be paid.
    - text: |
        Six people are sharing a cabin at Lake Orrin for four nights at $210 a night{{||, and boat hire will cost $270|u}}.
- name: leave-policy
  source: |
    Full-time staff receive 24 days of paid leave a year, rising to 30 days after 5 years of service. Part-time staff receive 12 days. Up to 7 unused days may be carried into the next year.
  reports:
    - text: |
        Full-time employees gain {{six||eight|c}} extra days of leave after five years. They can carry over {{up to||at least|c}} seven unused days.
    - text: |
        Part-timers get 12 days of leave, {{half||a third of|c}} the standard full-time allowance.
    - text: |
        Full-time staff start with 24 days of paid leave{{|| and 17 sick days|u}}, while part-time staff get 12 days of leave.
- name: bridge-passages
  source: ["The Kessel Bridge opened in 1932 and is 640 metres long.", "It was closed to cars in 1998.", "The nearby Amory Bridge, opened in 1987, is 910 metres long."]
  reports:
    - text: |
        The Amory Bridge is {{270||370|c}} metres longer than the Kessel Bridge. It opened {{55||45|c}} years later.
    - question: When did cars stop using the Kessel Bridge?
      text: |
        It closed to cars in 1998, {{66||56|c}} years after it opened.
    - text: |
        The 640-metre Kessel Bridge opened in 1932{{|| after 11 years of construction|u}}.
- name: shelter-fundraiser
  source: |
    The Pellam Animal Shelter has raised $37,500 toward its $50,000 goal for new kennels. The money came from 750 donors. Last year's appeal brought in $30,000.
  reports:
    - text: |
        The shelter is {{75%||85%|c}} of the way to its goal, with {{$12,500||$13,500|c}} still to raise.
    - text: |
        Donors gave an average of {{$50||$65|c}} each. The appeal has already raised {{more||less|c}} than last year's.
    - text: |
        At $37,500, this year's appeal is {{$7,500||$12,500|c}} ahead of last year's.
- name: gym-offer
  source: |
    Membership at Ironleaf Gym costs €40 a month, or €400 if you pay for a year up front. Students get 25% off the monthly price. A day pass is €9.
  reports:
    - text: |
        Paying annually saves you {{€80||€40|c}} over twelve monthly payments. Students pay {{€30||€25|c}} a month.
    - question: Should I buy day passes if I go five times a month?
      text: |
        Five day passes would cost {{€45||€54|c}}. The €40 monthly membership is therefore {{cheaper||more expensive|c}}.
    - text: |
        Ironleaf charges €40 a month or €400 a year, so the annual plan is {{cheaper||dearer|c}} over twelve months.
- name: plant-layoffs
  source: |
    Dorrance Glass will cut 180 of the 1,200 jobs at its Millbeck plant. The company said orders had dropped to 45,000 units from 60,000 last year. Affected workers will receive 16 weeks of pay.
  reports:
    - text: |
        Dorrance Glass is cutting {{15%||18%|c}} of the jobs at Millbeck, leaving {{1,020||1,080|c}}.
    - text: |
        The layoffs follow a {{25%||33%|c}} fall in orders. Those affected will get 16 {{weeks||months|c}} of pay.
    - text: |
        Orders are down by {{15,000||25,000|c}} units on last year, and {{180||160|c}} jobs will go.
- name: rail-upgrade
  source: |
    From March, the train from Easton Vale to Corbry will take 48 minutes instead of 72. There will be 28 departures a day, up from 14. A single ticket will go from £12.50 to £14.00.
  reports:
    - text: |
        The journey to Corbry will be {{24||34|c}} minutes shorter, and the number of daily trains will {{double||triple|c}}.
    - text: |
        Fares will rise by {{12%||15%|c}}, or £1.50 a ticket. In return, travel time drops by {{a third||half|c}}.
    - text: |
        From March, 28 trains a day will make the trip in 48 minutes{{||, each with 120 seats|u}}.
- name: order-desk-lamps
  source: {"order_id": "A-7731", "item": "Desk lamp", "quantity": 3, "unit_price_usd": 28, "shipping_usd": 7, "gift_card_applied_usd": 20}
  reports:
    - text: |
        The three desk lamps come to {{$84||$74|c}}. With shipping added and the gift card applied, you pay {{$71||$64|c}}.
    - text: |
        Your order is for {{three||four|c}} lamps at $28 each, and it totals {{$91||$98|c}} with shipping before the gift card.
    - text: |
        You ordered three desk lamps at $28 each{{||, and they should arrive in 10 days|u}}.
- name: painter-life
  source: {"name": "Ilse Varnhagen", "occupation": "painter", "born": "1871-02-03", "died": "1949-11-20", "first_exhibition": 1896, "works": {"oils": 212, "watercolours": 95}}
  reports:
    - text: |
        Ilse Varnhagen died in 1949 at the age of {{78||68|c}}. She left {{307||317|c}} oils and watercolours.
    - text: |
        Varnhagen first exhibited in the year she turned {{25||29|c}}. She painted {{more than twice||three times|c}} as many oils as watercolours.
    - text: |
        Born in 1871, Varnhagen produced 212 oil paintings{{||, 117 of which hang in museums|u}}.
- name: match-redmoor
  source: {"home": {"team": "Redmoor United", "score": 4, "shots": 18}, "away": {"team": "Calder Town", "score": 1, "shots": 6}, "attendance": 14200, "capacity": 20000}
  reports:
    - text: |
        Redmoor United {{beat||lost to|c}} Calder Town by three goals. The hosts had {{three times||twice|c}} as many shots.
    - text: |
        A crowd of 14,200 saw {{five||six|c}} goals. The ground was {{71%||81%|c}} full.
    - text: |
        Redmoor won 4-1 at home{{||, extending their unbeaten run to 12 games|u}}.
- name: company-novalux
  source: {"company": "Novalux", "this_year": {"revenue_m_eur": 150, "profit_m_eur": 18, "staff": 640}, "last_year": {"revenue_m_eur": 120, "profit_m_eur": 9, "staff": 700}}
  reports:
    - text: |
        Novalux grew revenue by {{25%||30%|c}} to €150 million. Profit {{doubled||tripled|c}}.
    - text: |
        Headcount {{fell||rose|c}} by 60 to 640. The profit margin reached {{12%||18%|c}} this year.
    - text: |
        Novalux made {{€9 million||€12 million|c}} more profit than last year with {{fewer||more|c}} staff.
- name: flat-listing
  source: {"type": "apartment", "street": "Linden Row", "area_sqm": 80, "bedrooms": 2, "asking_price_eur": 320000, "original_price_eur": 345000, "monthly_service_charge_eur": 150}
  reports:
    - text: |
        The apartment has been reduced by {{€25,000||€35,000|c}}. It now costs {{€4,000||€4,500|c}} per square metre.
    - text: |
        This {{two||three|c}}-bedroom flat is listed at €320,000. Service charges add {{€1,800||€1,500|c}} a year.
    - text: |
        The 80-square-metre flat on Linden Row is listed at €320,000{{||, with a parking space on offer for €25,000|u}}.
- name: flight-booking
  source: {"route": "Port Ansel to Veridia", "departs": "09:15", "arrives": "12:45", "same_time_zone": true, "passengers": 4, "total_fare_usd": 1120, "bag_fee_each_usd": 35, "bags": 2}
  reports:
    - text: |
        The flight takes {{three and a half||two and a half|c}} hours. The fare works out to {{$280||$260|c}} per passenger.
    - text: |
        Two bags add {{$70||$105|c}} to the $1,120 fare.
    - question: What do we pay altogether?
      text: |
        Including both bags, the four of you pay {{$1,190||$1,155|c}}.
- name: phone-plan-usage
  source: {"plan": "Flex 40", "data_allowance_gb": 40, "data_used_gb": 26, "minutes_allowance": 500, "minutes_used": 545, "monthly_price_gbp": 18}
  reports:
    - text: |
        You have {{14 GB||16 GB|c}} of data left. You are 45 minutes {{over||under|c}} your call allowance.
    - text: |
        You have used {{65%||55%|c}} of your data on the {{£18||$18|c}} plan.
    - text: |
        You have used 26 GB of your 40 GB{{|| and sent 45 text messages|u}}.
- name: loan-record
  source: {"borrower": "Teo Marchetti", "principal_usd": 12000, "repaid_usd": 4500, "monthly_payment_usd": 250, "interest": "none"}
  reports:
    - text: |
        Teo still owes {{$7,500||$8,500|c}}. At $250 a month, that will take {{30||36|c}} months to clear.
    - text: |
        Teo has repaid {{less||more|c}} than half of the interest-free $12,000 loan.
    - text: |
        The $4,500 repaid so far is {{37.5%||45%|c}} of the loan, the equivalent of {{18||20|c}} monthly payments.
- name: workshop-seats
  source: {"event": "Intro to Bookbinding", "seats": 32, "booked": 24, "price_gbp": {"standard": 60, "member": 45}, "duration_hours": 5}
  reports:
    - text: |
        Only {{eight||six|c}} seats remain. Members save {{£15||£25|c}} on the standard price.
    - text: |
        The workshop is {{three-quarters||two-thirds|c}} full. A standard ticket works out to {{£12||£9|c}} an hour.
    - text: |
        The five-hour bookbinding workshop costs £60{{||, and materials are an extra £15|u}}.
- name: town-census
  source: {"town": "Aldermere", "population_2010": 25000, "population_2020": 23000, "households_2020": 9200, "area_km2": 46}
  reports:
    - text: |
        Aldermere's population {{fell||grew|c}} by 8% between 2010 and 2020.
    - text: |
        The town lost {{2,000||3,000|c}} residents in a decade. In 2020 it had {{500||540|c}} people per square kilometre.
    - text: |
        In 2020, Aldermere's 23,000 residents lived in {{9,200||9,800|c}} households, an average of {{2.5||3.1|c}} people each.
