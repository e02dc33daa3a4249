- name: sofa-sale
  source: |
    The Marlow three-seat sofa normally sells for $800. This weekend it is $700. Delivery costs $45.
  reports:
    - text: |
        You save {{$100||$150|c}} on the Marlow sofa this weekend, a discount of {{12.5%||15%|c}}.
    - text: |
        With delivery, the sofa comes to {{$745||$845|c}}. That is still $55 {{below||above|c}} its regular price.
- name: dinner-bill
  source: {"restaurant": "Olive and Ember", "diners": 4, "food_usd": 128, "drinks_usd": 52, "tip_usd": 36}
  reports:
    - text: |
        Dinner at Olive and Ember cost {{$216||$206|c}} including the tip, or {{$54||$45|c}} per person.
    - text: |
        Food and drinks came to {{$180||$170|c}}, and the group left a {{20%||25%|c}} tip.
- name: train-ticket
  source: {"from": "Ashbury", "to": "Kelmouth", "departs": "09:15", "arrives": "11:45", "adult_fare_gbp": 38, "child_fare_gbp": 19}
  reports:
    - text: |
        The journey from Ashbury to Kelmouth takes {{two and a half||three and a half|c}} hours. Children travel for {{half||a third of|c}} the adult fare.
    - question: What would two adults and one child pay?
      text: |
        Two adults and one child would pay **{{£95||£76|c}}** in total.
- name: rent-notice
  source: |
    Dear Ms. Tarrant, from 1 September your monthly rent will rise from $1,250 to $1,350. The parking fee stays at $60 a month.
  reports:
    - text: |
        Your rent is going up by {{8%||10%|c}} in September, which adds {{$1,200||$1,000|c}} over a year.
    - text: |
        The increase is {{$100||$150|c}} a month. Including parking, you will pay {{$1,410||$1,310|c}}.
- name: gym-membership
  source: |
    Ironleaf Gym charges $40 a month, or $390 for a year paid in advance. A day pass is $10.
  reports:
    - text: |
        Paying monthly costs {{$480||$440|c}} a year, so the annual plan saves you {{$90||$110|c}}.
    - text: |
        The annual plan works out to {{$32.50||$35.50|c}} a month. A monthly membership costs the same as {{four||six|c}} day passes.
- name: charity-run
  source: |
    The Fenwick fun run raised £18,000 this year, against £15,000 last year. The organisers had hoped for £20,000. In all, 600 runners took part.
  reports:
    - text: |
        Donations rose {{20%||30%|c}} to £18,000 but fell {{£2,000||£3,000|c}} short of the goal.
    - text: |
        The run reached {{90%||75%|c}} of its target, raising an average of {{£30||£25|c}} per runner.
- name: banana-bread
  source: {"recipe": "Banana bread", "slices": 12, "total_calories": 2640, "prep_minutes": 15, "bake_minutes": 60, "flour_g": 250}
  reports:
    - text: |
        The banana bread takes {{75||85|c}} minutes to prepare and bake, and each slice has {{220||264|c}} calories.
    - question: How much flour do I need for a double batch?
      text: |
        You will need {{500||750|c}} g of flour, which makes {{24||18|c}} slices.
- name: cabin-booking
  source: {"property": "Spruce Hollow Cabin", "nights": 5, "nightly_rate_eur": 160, "cleaning_fee_eur": 100, "guests": 6}
  reports:
    - text: |
        Five nights at Spruce Hollow Cabin cost {{€900||€960|c}} with cleaning, or {{€150||€180|c}} for each guest.
    - text: |
        The stay itself comes to {{€800||€640|c}}, and cleaning adds another {{€100||$100|c}}.
- name: salary-offer
  source: |
    Priya Nandal earns $72,000 a year. Corvid Labs has offered her a salary of $81,000 and a signing bonus of $5,000.
  reports:
    - text: |
        The offer is a {{$9,000||$11,000|c}} raise, or {{12.5%||9%|c}} more than Priya earns now.
    - text: |
        With the bonus, she would make {{$86,000||$77,000|c}} in her first year. Her base pay would be {{$6,750||$6,250|c}} a month.
- name: library-history
  source: |
    The Dunmere Library opened in 1962 with 8,000 books. It closed for renovation in 2018 and reopened in 2021. Today it holds 48,000 books.
  reports:
    - text: |
        The library closed for renovation {{56||46|c}} years after it opened, and it reopened {{three||five|c}} years later.
    - text: |
        The collection is now {{six||eight|c}} times its original size, having grown by {{40,000||44,000|c}} books.
- name: phone-instalments
  source: {"phone": "Lumo X", "cash_price_usd": 720, "monthly_payment_usd": 35, "months": 24}
  reports:
    - text: |
        The installment plan totals {{$840||$820|c}}, so paying cash saves you {{$120||$100|c}}.
    - text: |
        Spreading the cost over {{two||three|c}} years makes the Lumo X about {{17%||24%|c}} more expensive.
- name: club-vote
  source: |
    Of the sailing club's 400 members, 250 voted on the plan for a new jetty. There were 160 votes in favour and 90 against.
  reports:
    - text: |
        The jetty plan won {{64%||74%|c}} of the vote, a margin of {{70||60|c}} votes.
    - text: |
        Turnout was {{62.5%||67.5%|c}}, meaning that {{150||240|c}} members did not vote.
- name: electricity-bill
  source: {"month": "November", "usage_kwh": 450, "previous_month_kwh": 360, "price_per_kwh_usd": 0.20, "fixed_charge_usd": 12}
  reports:
    - text: |
        You used {{90||110|c}} kWh more than in the previous month, an increase of {{25%||20%|c}}.
    - text: |
        Your November bill is {{$102||$112|c}}: {{$90||$72|c}} for electricity plus the $12 fixed charge.
- name: car-repair
  source: |
    Hobb's Garage replaced the front brakes. Parts cost $210, and the job took 3 hours at $90 an hour. The customer has already paid a $100 deposit.
  reports:
    - text: |
        Labor came to {{$270||$180|c}}, bringing the repair to {{$480||$520|c}}.
    - question: How much is still owed?
      text: |
        After the $100 deposit, the customer still owes **{{$380||$480|c}}**.
- name: concert-sales
  source: {"event": "The Paper Foxes live", "capacity": 1500, "tickets_sold": 1200, "ticket_price_usd": 45}
  reports:
    - text: |
        The show is {{80%||90%|c}} sold, with {{300||200|c}} tickets remaining.
    - text: |
        Ticket sales have brought in {{$54,000||$45,000|c}} so far. A sellout would gross {{$67,500||$76,500|c}}.
- name: house-resale
  source: |
    The Oduya family bought their house on Tanner Street for £250,000 in 2015. They sold it in 2024 for £340,000, paying £5,000 in agent's fees.
  reports:
    - text: |
        The house gained {{36%||26%|c}} in value over {{nine||eleven|c}} years.
    - text: |
        The family sold for {{£90,000||£80,000|c}} more than they paid, leaving a gain of {{£85,000||£95,000|c}} after agent's fees.
- name: cycling-ride
  source: {"activity": "Morning ride", "distance_km": 54, "moving_minutes": 120, "rest_minutes": 25, "weekly_goal_km": 150}
  reports:
    - text: |
        You averaged {{27||32|c}} km/h over {{two||three|c}} hours of riding.
    - text: |
        This ride covered {{36%||45%|c}} of your weekly goal. Including rest, you were out for {{145||135|c}} minutes.
- name: coffee-bags
  source: |
    Ridgeback Roasters sells its house blend in a 250 g bag for €9 and a 1 kg bag for €28. Orders of €40 or more ship free.
  reports:
    - text: |
        Four small bags would cost {{€36||€32|c}}, so the 1 kg bag saves you {{€8||€12|c}}.
    - text: |
        One bag of each size comes to {{€37||€39|c}}, which is {{€3||€5|c}} short of free shipping.
- name: outage-note
  source: |
    The payment service went down at 14:10 and was restored at 15:45. Of the 8,000 transactions attempted that day, 1,200 failed. Support later recovered 900 of the failed transactions.
  reports:
    - text: |
        The outage lasted {{95||75|c}} minutes, and {{15%||12%|c}} of the day's transactions failed.
    - text: |
        Support recovered {{three-quarters||two-thirds|c}} of the failed payments, leaving {{300||400|c}} unrecovered.
- name: savings-goal
  source: {"goal": "Trip to Japan", "target_usd": 5000, "saved_usd": 3200, "monthly_deposit_usd": 300}
  reports:
    - text: |
        You are {{64%||68%|c}} of the way to your goal, with {{$1,800||$2,800|c}} to go.
    - text: |
        At $300 a month, you will reach your target in {{six||eight|c}} months.
- name: school-trip
  source: |
    Thirty pupils and five adults will visit the Harwell Science Centre. Entry is £8 for each pupil and £12 for each adult. The coach costs £330.
  reports:
    - text: |
        Admission for the group of {{35||40|c}} comes to {{£300||£280|c}}.
    - text: |
        The trip will cost {{£630||£570|c}} in all, and the coach accounts for {{just over||just under|c}} half of that.
- name: jacket-coupon
  source: {"item": "Tundra rain jacket", "list_price_usd": 150, "discount_percent": 30, "shipping_usd": 8}
  reports:
    - text: |
        The 30% discount takes {{$45||$30|c}} off the jacket, bringing it down to {{$105||$120|c}}.
    - text: |
        You will pay {{$113||$128|c}} for the Tundra rain jacket once shipping is added.
- name: orchard-season
  source: |
    Pellam Orchard picked 90 tonnes of apples this autumn, down from 120 tonnes last year. Sixty tonnes were sold fresh and the rest were pressed for cider. The orchard covers 6 hectares.
  reports:
    - text: |
        The harvest shrank by {{a quarter||a third|c}} this year, to {{15||20|c}} tonnes per hectare.
    - text: |
        {{Two-thirds||Three-quarters|c}} of the crop was sold fresh, and the remaining {{30||40|c}} tonnes went to cider.
- name: freelance-invoice
  source: {"client": "Bramble Books", "hours": 32, "hourly_rate_eur": 75, "expenses_eur": 140, "issued": "2025-04-02", "due": "2025-04-30"}
  reports:
    - text: |
        Bramble Books owes {{€2,540||€2,450|c}}, made up of {{€2,400||€2,250|c}} for the work and €140 in expenses.
    - text: |
        The invoice covers {{32||36|c}} hours and is due {{four||six|c}} weeks after it was issued.
- name: cafe-takings
  source: |
    Juniper Café took $42,000 in May and had costs of $35,700. In April it took $40,000. It served 3,500 customers in May.
  reports:
    - text: |
        The café made a profit of {{$6,300||$7,300|c}} in May, a margin of {{15%||18%|c}}.
    - text: |
        Takings {{rose||fell|c}} 5% from April, and the average customer spent {{$12||$14|c}} in May.
- name: cloud-storage
  source: {"plan": "Family", "quota_gb": 200, "photos_gb": 110, "videos_gb": 45, "documents_gb": 15}
  reports:
    - text: |
        You are using {{170||160|c}} GB of your 200 GB, which leaves {{30||40|c}} GB free.
    - text: |
        Photos take up {{55%||65%|c}} of your quota. Videos use {{three||four|c}} times as much space as documents.
- name: commute-change
  source: |
    Before the new tram line opened, Leon's trip to work took 50 minutes each way. It now takes 35 minutes. He commutes five days a week, and a single ticket costs $2.50.
  reports:
    - text: |
        The tram saves Leon {{15||25|c}} minutes each way, cutting his commute by {{30%||43%|c}}.
    - text: |
        Leon spends {{$25||$12.50|c}} a week on round trips and gets back {{two and a half||three and a half|c}} hours.
- name: exam-result
  source: {"student": "Nadia Ferreol", "questions": 80, "correct": 68, "pass_mark_percent": 70}
  reports:
    - text: |
        Nadia scored {{85%||88%|c}}, missing only {{12||14|c}} questions.
    - text: |
        She {{passed||failed|c}} the exam, finishing {{15||10|c}} percentage points above the pass mark.
- name: town-population
  source: |
    Elsworth had 24,000 residents at the 2010 census and 27,600 at the 2020 census. In 2020, 6,900 residents were aged 65 or older.
  reports:
    - text: |
        Elsworth added {{3,600||2,600|c}} residents in a decade, growing by {{15%||19%|c}}.
    - text: |
        In 2020, one in {{four||three|c}} residents was 65 or older, while {{20,700||21,700|c}} were younger.
- name: camera-bundle
  source: |
    The Orla M5 camera body costs $950, the zoom lens $400 and the carrying case $50. All three are sold together as a kit for $1,190.
  reports:
    - text: |
        Bought separately, the three items cost {{$1,400||$1,350|c}}, so the kit saves you {{$210||$160|c}}.
    - text: |
        The kit is {{15%||20%|c}} cheaper than buying each piece, and only {{$240||$140|c}} more than the body alone.
