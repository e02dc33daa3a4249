- name: coat-sale
  source: |
    Take 30% off all outerwear until Sunday. The Fjellby parka is normally $240 and the Skerry raincoat is normally $90. Shipping is free on orders over $100 and costs $8 otherwise.
  reports:
    - text: |
        With the discount, the Fjellby parka costs {{$168||$210|c}}. That is a saving of {{$72||$62|c}}.
    - question: What would the raincoat cost me?
      text: |
        The raincoat drops to {{$63||$60|c}}. With $8 shipping you would pay {{$71||$81|c}}.
    - text: |
        Outerwear is 30% off until Sunday, including the parka, which normally costs {{$150||$130|c}} more than the raincoat.
- name: mayor-election
  source: |
    Dana Okwuosa was elected mayor of Brill Harbor with 13,200 votes. Her only opponent, Carl Renny, received 10,800. The city has 40,000 registered voters. Turnout at the previous election was 52%.
  reports:
    - text: |
        Okwuosa won by {{2,400||3,400|c}} votes, taking {{55%||62%|c}} of those cast.
    - text: |
        A total of {{24,000||26,000|c}} votes were cast for the two candidates. Turnout was {{higher||lower|c}} than last time, at 60%.
    - text: |
        Okwuosa defeated Renny by 13,200 votes to 10,800{{|| after spending $24,000 on her campaign|u}}.
- name: streaming-subscribers
  source: |
    Quillstream ended June with 9.6 million subscribers, compared with 8.0 million a year ago. Of these, 2.4 million are on the ad-supported plan. Quarterly losses were $35 million, versus $70 million in the same period last year.
  reports:
    - text: |
        Quillstream added {{1.6 million||2.4 million|c}} subscribers over the year. Its quarterly loss {{halved||doubled|c}}.
    - text: |
        One in {{four||three|c}} subscribers uses the ad-supported plan. The overall base grew {{20%||16%|c}}.
    - text: |
        Losses {{narrowed||widened|c}} to $35 million as subscribers reached 9.6 {{million||billion|c}}.
- name: rent-letter
  source: |
    Dear Ms. Abara, from 1 September your monthly rent will change from $1,500 to $1,590. Parking stays at $75 a month. Please give 60 days' notice if you do not wish to renew.
  reports:
    - text: |
        Your rent is going up by {{$90||$75|c}} a month, an increase of {{6%||9%|c}}.
    - text: |
        From September, rent and parking together will cost {{$1,665||$1,575|c}} a month. Over a year, the increase adds {{$1,080||$900|c}}.
    - text: |
        Rent rises to $1,590 on 1 September{{||, and late payments incur a $135 fee|u}}.
- name: trial-passages
  source: ["The trial enrolled 600 adults with chronic migraine.", "Of the 300 given Velatrin, 180 reported fewer attacks.", "Of the 300 given a placebo, 90 reported fewer attacks.", "Treatment lasted 12 weeks."]
  reports:
    - text: |
        {{Twice||Three times|c}} as many patients improved on Velatrin as on placebo. The response rate on the drug was {{60%||70%|c}}.
    - text: |
        In all, {{270||290|c}} of the 600 participants reported fewer attacks during the 12-{{week||month|c}} trial.
    - text: |
        Of 300 patients on Velatrin, 180 had fewer migraines{{||, though 120 experienced nausea|u}}.
- name: travel-expense-policy
  source: |
    Hotels are reimbursed up to $180 a night in major cities and $130 elsewhere. The daily meal allowance is $55. Mileage is paid at $0.60 a mile. Claims must be filed within 30 days.
  reports:
    - text: |
        The hotel cap is {{$50||$60|c}} higher in major cities. Claims are due within {{30||45|c}} days.
    - question: What is the most I can claim for one day of meals and one night in a major city?
      text: |
        You can claim up to {{$235||$185|c}}: $180 for the hotel and $55 for meals.
    - text: |
        Staff get $55 a day for meals{{|| and up to $75 for taxis|u}}, and mileage is paid at $0.60 a mile.
- name: wildfire-news
  source: |
    The Cinder Ridge fire had burned 7,500 acres by Friday, up from 2,500 on Wednesday. It has destroyed 14 homes and 22 outbuildings. Some 420 firefighters are on the scene, and the fire is 35% contained.
  reports:
    - text: |
        The burned area {{tripled||doubled|c}} between Wednesday and Friday. The fire has destroyed {{36||46|c}} structures.
    - text: |
        The blaze spread across another {{5,000||6,000|c}} acres in two days and is {{less||more|c}} than half contained.
    - text: |
        The fire has burned 7,500 acres and destroyed 14 homes{{||, injuring eight people|u}}.
- name: museum-admission
  source: |
    Admission to the Harrow Maritime Museum is £16 for adults and £7 for children. A family ticket for 2 adults and 2 children costs £38. Audio guides are £4 each.
  reports:
    - text: |
        Two adults and two children would pay {{£46||£44|c}} separately. The family ticket saves them {{£8||£12|c}}.
    - text: |
        A child's ticket is {{£9||£11|c}} cheaper than an adult's. An adult with an audio guide pays {{£20||£23|c}}.
    - text: |
        The £38 family ticket works out to {{£9.50||£8.50|c}} per person.
- name: chef-retirement
  source: |
    Chef Amadou Kerrin, 67, will retire in December 2025. He opened his restaurant, Sable, in 1990 with 20 seats; it now has 80. The restaurant won its first national award in 2002.
  reports:
    - text: |
        Kerrin is retiring {{35||25|c}} years after opening Sable. Its seating has {{quadrupled||tripled|c}} in that time.
    - text: |
        Sable won its first national award {{12||15|c}} years after it opened. It has {{60||50|c}} more seats than it started with.
    - text: |
        Kerrin, 67, opened Sable in 1990{{|| and has since trained 47 apprentices|u}}.
- name: project-budget-email
  source: |
    Team, we have spent $68,000 of the $80,000 website budget. Design took $17,000 and development took $51,000. We have closed 45 of 60 tickets, and launch is in 3 weeks.
  reports:
    - text: |
        The project has {{$12,000||$22,000|c}} left. There are {{15||25|c}} tickets still open.
    - text: |
        Development cost {{three||four|c}} times as much as design. Together they have used {{85%||75%|c}} of the budget.
    - text: |
        With three weeks to launch, {{75%||85%|c}} of the tickets are closed and spending is still {{under||over|c}} budget.
- name: restaurant-bill
  source: {"restaurant": "Osteria Pell", "guests": 5, "food_usd": 165, "drinks_usd": 60, "tip_usd": 45, "tax_included": true}
  reports:
    - text: |
        The bill came to {{$270||$260|c}} with the tip. That is {{$54||$45|c}} per guest.
    - text: |
        The party left a {{20%||15%|c}} tip on {{$225||$215|c}} of food and drinks.
    - text: |
        Five guests spent $165 on food and $60 on drinks{{||, and paid $15 for valet parking|u}}.
- name: senator-life
  source: {"name": "Horace Tillingby", "birth_year": 1902, "death_year": 1988, "office": {"title": "senator", "from": 1946, "to": 1970}, "children": 3}
  reports:
    - text: |
        Horace Tillingby served as a senator for {{24||28|c}} years. He lived to about {{86||76|c}}.
    - text: |
        Tillingby entered the senate in his {{forties||thirties|c}} and died {{18||12|c}} years after leaving it.
    - text: |
        Tillingby, a senator from 1946 to 1970, had three children{{|| and sponsored 42 bills|u}}.
- name: basketball-game
  source: {"home_team": "Dunmore Herons", "away_team": "Pike City Comets", "home_score": 98, "away_score": 107, "halftime": {"home": 55, "away": 48}}
  reports:
    - text: |
        The Comets won by {{nine||eleven|c}} points on the road. They had {{trailed||led|c}} by seven at halftime.
    - text: |
        The Herons managed only {{43||48|c}} points in the second half, while the Comets scored {{59||52|c}}.
    - text: |
        The teams combined for {{205||215|c}} points as Dunmore {{lost||won|c}} at home.
- name: used-car
  source: {"make": "Torvan", "model": "Estate", "year": 2018, "listed_year": 2025, "mileage_km": 91000, "price_eur": 13500, "price_new_eur": 27000, "previous_owners": 2}
  reports:
    - text: |
        This {{seven||five|c}}-year-old Torvan is selling for {{half||a third of|c}} its price when new.
    - text: |
        The car has averaged about {{13,000||16,000|c}} km a year. It costs {{€13,500||€15,500|c}} less than it did new.
    - text: |
        The 2018 Torvan Estate has 91,000 km on the clock and costs {{under||over|c}} €14,000.
- name: electricity-bill
  source: {"customer": "R. Lindqvist", "meter_previous_kwh": 18420, "meter_current_kwh": 18770, "rate_usd_per_kwh": 0.2, "fixed_charge_usd": 12, "last_bill_usd": 95}
  reports:
    - text: |
        You used {{350||450|c}} kWh this period. With the fixed charge, the bill is {{$82||$70|c}}.
    - text: |
        This bill is $13 {{lower||higher|c}} than your last one.
    - text: |
        Electricity is charged at {{20||12|c}} cents per kWh, so your usage cost {{$70||$76|c}} before the fixed charge.
- name: brewery-results
  source: {"name": "Oxbow Brewing", "sales_2024_usd": 2700000, "sales_2023_usd": 3000000, "taprooms_2024": 9, "taprooms_2023": 5, "founded": 2009}
  reports:
    - text: |
        Oxbow's sales fell {{10%||13%|c}} to $2.7 million in 2024. It had {{four||three|c}} more taprooms than the year before.
    - text: |
        Sales {{dropped||climbed|c}} by $300,000 in 2024, {{15||12|c}} years after the brewery was founded.
    - text: |
        Oxbow Brewing ran nine taprooms in 2024{{|| and brewed 14 different beers|u}}.
- name: recipe-stew
  source: {"dish": "Lentil stew", "servings": 6, "prep_minutes": 15, "cook_minutes": 45, "total_calories": 2280, "ingredient_cost_usd": 10.8}
  reports:
    - text: |
        The stew takes {{an hour||90 minutes|c}} from start to finish. Each serving has {{380||420|c}} calories.
    - text: |
        It feeds {{six||eight|c}} for just {{$1.80||$2.20|c}} a head.
    - text: |
        Prepare the stew in 15 minutes and cook it for 45{{||, then let it rest for 30 minutes|u}}.
- name: laptop-pair
  source: {"Aerin 14": {"price_usd": 899, "weight_kg": 1.2, "battery_hours": 16}, "Bolt 15": {"price_usd": 1149, "weight_kg": 1.8, "battery_hours": 8}}
  reports:
    - text: |
        The Aerin 14 is {{$250||$350|c}} cheaper than the Bolt 15. Its battery lasts {{twice||three times|c}} as long.
    - text: |
        The Bolt 15 is 0.6 kg {{heavier||lighter|c}} and costs {{more||less|c}} than $1,100.
    - text: |
        The Aerin 14 costs $899 and runs for 16 hours on a charge{{||, with a 24-month warranty|u}}.
- name: warehouse-stock
  source: {"product": "Ceramic planter", "opening_stock": 480, "received": 200, "sold": 410, "damaged": 20, "unit_price_usd": 15}
  reports:
    - text: |
        After sales and breakages, {{250||270|c}} planters remain. Sales brought in {{$6,150||$7,200|c}}.
    - text: |
        The warehouse sold {{more||less|c}} than twice as many planters as it received.
    - text: |
        A delivery of 200 brought available stock to {{680||660|c}}, of which {{410||480|c}} were sold.
- name: job-offer
  source: {"candidate": "Priya Solberg", "current_salary_usd": 80000, "offer": {"base_usd": 92000, "signing_bonus_usd": 5000, "vacation_days": 25}, "current_vacation_days": 20}
  reports:
    - text: |
        The offer is a {{15%||12%|c}} raise on Priya's current salary. She would also get {{five||ten|c}} more vacation days.
    - text: |
        With the signing bonus, first-year pay totals {{$97,000||$99,000|c}}, which is {{$17,000||$12,000|c}} more than she earns now.
    - text: |
        Priya has been offered $92,000 and a $5,000 signing bonus{{||, plus $12,000 in stock|u}}.
