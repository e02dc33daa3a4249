- name: laptop-pair
  source: {"Aero": {"price_usd": 800, "battery_hours": 10}, "Summit": {"price_usd": 1200, "battery_hours": 15}}
  reports:
    - text: "The Aero is $400 cheaper than the Summit."
    - text: "The Summit's battery lasts five hours longer."
    - text: "The Summit costs 50% more and runs 50% longer."
    - text: "Buying both would cost $2,000."
    - text: "At $800, the Aero is a third cheaper."
- name: charity-accounts
  source: {"charity": "Clearwell Trust", "income_gbp": 500000, "spending": {"programmes_gbp": 400000, "administration_gbp": 50000}}
  reports:
    - text: "The trust spent £450,000 in total."
    - text: "It was left with a surplus of £50,000."
    - text: "Programmes took 80% of income."
    - text: "It spent eight times as much on programmes as on administration."
    - text: "Administration cost a tenth of its £500,000 income."
- name: rental-flat
  source: {"listing": "Canal Street flat", "monthly_rent_eur": 1500, "monthly_utilities_eur": 300, "deposit_eur": 3000, "tenants": 3}
  reports:
    - text: "Rent and utilities total €1,800 a month."
    - text: "Split evenly, each tenant pays €600 a month including utilities."
    - text: "The deposit equals two months' rent."
    - text: "A year's rent comes to €18,000."
    - text: "The €3,000 deposit works out to €1,000 per person."
- name: novelist
  source: {"name": "Cormac Vale", "born": 1920, "died": 1995, "novels": 12, "story_collections": 4}
  reports:
    - text: "Cormac Vale lived for about 75 years."
    - text: "He wrote 16 books of fiction, counting novels and story collections."
    - text: "Vale wrote three times as many novels as story collections."
    - text: "The author of a dozen novels died in 1995, 75 years after his birth."
    - text: "His novels outnumber his story collections by eight."
- name: support-desk
  source: {"team": "Helpdesk", "agents": 8, "tickets_received": 400, "tickets_resolved": 360}
  reports:
    - text: "The team resolved 90% of its tickets."
    - text: "Forty tickets remain unresolved."
    - text: "Each agent resolved 45 tickets on average."
    - text: "The desk received 50 tickets per agent."
    - text: "One in ten of the 400 tickets is still unresolved."
- name: weather-day
  source: {"city": "Port Alwyn", "high_c": 28, "low_c": 16, "yesterday_high_c": 22, "rain_mm": 5, "yesterday_rain_mm": 20}
  reports:
    - text: "Today's high is 6 degrees above yesterday's."
    - text: "The gap between the high and the low is 12°C."
    - text: "Rainfall fell from 20 mm to 5 mm."
    - text: "Port Alwyn had 25 mm of rain over the two days."
    - text: "Yesterday brought four times as much rain as today."
- name: order-coupon
  source: {"customer": "Priya Lall", "items": {"boots_usd": 120, "jacket_usd": 180}, "coupon_usd": 30}
  reports:
    - text: "The boots and jacket come to $300 before the coupon."
    - text: "Priya pays $270 after the coupon."
    - text: "The coupon saves her 10%."
    - text: "The jacket costs $60 more than the boots."
    - text: "At $120, the boots are cheaper than the jacket."
- name: fitness-log
  source: {"user": "Sam", "step_goal": 10000, "steps_today": 8000, "steps_yesterday": 4000}
  reports:
    - text: "Sam is 2,000 steps short of the goal."
    - text: "Sam walked twice as many steps today as yesterday."
    - text: "Today's count is 80% of the target."
    - text: "Sam took 12,000 steps over the two days."
    - text: "The step count rose by 4,000, and the two-day average is 6,000."
- name: rugby-match
  source: {"Kilbrae": {"first_half_points": 10, "second_half_points": 20}, "Stanwick": {"first_half_points": 15, "second_half_points": 5}}
  reports:
    - text: "Kilbrae beat Stanwick 30-20."
    - text: "Stanwick led by five points at half-time."
    - text: "Kilbrae scored twice as many points in the second half as in the first."
    - text: "The sides scored 50 points between them."
    - text: "Kilbrae came from behind to win by 10."
- name: house-purchase
  source: {"property": "Mill Cottage", "price_gbp": 300000, "deposit_gbp": 60000, "mortgage_term_years": 25, "start_year": 2025}
  reports:
    - text: "The deposit is 20% of the price."
    - text: "After the deposit, £240,000 remains to be financed."
    - text: "The mortgage runs until 2050."
    - text: "Mill Cottage costs five times the £60,000 deposit."
    - text: "The buyer puts down a fifth of the £300,000 price."
- name: school-roll
  source: {"school": "Oakhurst Primary", "pupils": 600, "pupils_last_year": 500, "teachers": 30, "girls": 330}
  reports:
    - text: "Enrolment rose by 100 pupils."
    - text: "The school has 20 pupils per teacher."
    - text: "Girls make up 55% of the pupils."
    - text: "Oakhurst Primary grew 20% in a year."
    - text: "More than half of the 600 pupils are girls."
- name: subscription-change
  source: {"service": "Tunewell", "old_monthly_price_usd": 10, "new_monthly_price_usd": 12, "annual_plan_usd": 120}
  reports:
    - text: "The monthly price is rising by $2."
    - text: "Tunewell's monthly plan is going up 20%."
    - text: "At the new rate, a year of monthly payments costs $144."
    - text: "The annual plan saves you $24 compared with the new monthly price."
    - text: "The $120 annual plan works out to $10 a month."
- name: factory-shift
  source: {"line": "Bottling", "shift_hours": 8, "units_made": 4000, "defective": 80, "target_units": 5000}
  reports:
    - text: "The line made 500 units an hour."
    - text: "The defect rate was 2%."
    - text: "Output fell 1,000 units short of the target."
    - text: "Of the 4,000 units made, 3,920 had no defects."
    - text: "The shift reached 80% of its target."
- name: freelancer-invoice
  source: {"freelancer": "Eva Norling", "hours": 20, "hourly_rate_eur": 50, "vat_percent": 20}
  reports:
    - text: "The work costs €1,000 before VAT."
    - text: "VAT adds €200."
    - text: "Eva Norling's invoice totals €1,200."
    - text: "Including VAT, her rate is €60 an hour."
    - text: "Twenty hours at €50 come to more than €1,000 once VAT is added."
- name: tower-record
  source: {"building": "Meridian Tower", "construction_started": 2005, "completed": 2010, "height_m": 240, "floors": 60, "office_floors": 45}
  reports:
    - text: "Meridian Tower took five years to build."
    - text: "Offices occupy three quarters of its floors."
    - text: "Fifteen of the 60 floors are not offices."
    - text: "The tower averages 4 m per floor."
    - text: "Completed in 2010, it stands more than 200 m tall."
- name: referendum
  source: {"question": "New tram line", "yes_votes": 30000, "no_votes": 20000, "electorate": 80000}
  reports:
    - text: "Yes won by 10,000 votes."
    - text: "The tram line was backed by 60% of voters."
    - text: "In all, 50,000 people voted yes or no."
    - text: "Turnout was 62.5%."
    - text: "There were three yes votes for every two no votes."
- name: tour-package
  source: {"tour": "Fjord Explorer", "days": 6, "travellers": 4, "total_usd": 4800, "deposit_paid_usd": 1200}
  reports:
    - text: "The tour costs $1,200 per person."
    - text: "The remaining balance is $3,600."
    - text: "Your deposit covers 25% of the price."
    - text: "The group pays $800 a day."
    - text: "Each traveller still owes $900."
- name: emissions-report
  source: {"company": "Grenna Cement", "emissions_tonnes": {"last_year": 200000, "this_year": 170000}, "target_tonnes": 150000}
  reports:
    - text: "Emissions fell 15% this year."
    - text: "Grenna Cement emitted 30,000 tonnes less than last year."
    - text: "The company is still 20,000 tonnes above its target."
    - text: "The target is a quarter below last year's level."
    - text: "Emissions dropped to 170,000 tonnes but remain higher than the 150,000-tonne target."
- name: striker-career
  source: {"player": "Mateo Quill", "born": 1980, "debut": 2000, "retired": 2015, "appearances": 400, "goals": 200}
  reports:
    - text: "Mateo Quill's career lasted 15 years."
    - text: "He scored a goal every two games on average."
    - text: "Quill made his debut in the year he turned 20."
    - text: "He retired in 2015, at about 35."
    - text: "His 200 goals in 400 appearances work out to 0.5 per game."
- name: cinema-booking
  source: {"film": "Winter Orchard", "adults": 2, "children": 3, "adult_price_usd": 14, "child_price_usd": 7}
  reports:
    - text: "The five tickets cost $49 in total."
    - text: "A child's ticket is half the adult price."
    - text: "The adults' tickets come to $28 and the children's to $21."
    - text: "Each child pays $7 less than an adult."
    - text: "The whole group sees Winter Orchard for under $50."
