- name: payslip
  source: {"employee": "Jon Askew", "period": "March", "gross_gbp": 4000, "deductions": {"tax_gbp": 800, "pension_gbp": 200}}
  reports:
    - text: "Jon Askew takes home £3,000 for March."
    - text: "Deductions total £1,000."
    - text: "Tax takes 20% of his gross pay."
    - text: "He pays four times as much in tax as into his pension."
    - text: "He keeps three quarters of his £4,000 gross pay."
- name: basketball-game
  source: {"home_team": "Dorran Hawks", "away_team": "Milby Foxes", "home_points": 90, "away_points": 100, "attendance": 9000, "capacity": 12000}
  reports:
    - text: "The Foxes won by 10 points."
    - text: "The teams combined for 190 points."
    - text: "The arena was 75% full."
    - text: "The Hawks lost 100-90 in front of 9,000 fans."
    - text: "Attendance was 3,000 short of capacity."
- name: data-plan
  source: {"plan": "Flex", "data_allowance_gb": 40, "data_used_gb": 30, "monthly_price_usd": 20}
  reports:
    - text: "You have 10 GB left."
    - text: "You have used 75% of your data."
    - text: "The Flex plan costs $240 a year."
    - text: "At $20 for 40 GB, you pay $0.50 per gigabyte."
    - text: "More than half of your allowance is gone, with a quarter remaining."
- name: flight-record
  source: {"airline": "Norrin Air", "departs": "08:00", "arrives": "11:00", "time_zone": "CET", "seats": 200, "passengers": 170}
  reports:
    - text: "The flight takes three hours."
    - text: "There are 30 empty seats."
    - text: "The plane is 85% full."
    - text: "Norrin Air is carrying 170 passengers on the 3-hour flight."
    - text: "Fewer than a fifth of the 200 seats are empty."
- name: scientist
  source: {"name": "Helga Storm", "field": "chemistry", "birth_date": "1901-02-10", "death_date": "1986-09-03", "prize_year": 1951}
  reports:
    - text: "Helga Storm died aged 85."
    - text: "She won her prize in the year she turned 50."
    - text: "Storm lived another 35 years after her 1951 prize."
    - text: "The chemist, born in 1901, lived for more than eight decades."
    - text: "Storm was 85 years old when she died in September 1986."
- name: used-car
  source: {"model": "Tarvo Estate", "built": 2018, "listed": 2024, "mileage_km": 90000, "price_eur": 12000, "price_new_eur": 30000}
  reports:
    - text: "The car was six years old when it was listed."
    - text: "It is €18,000 cheaper than it was new."
    - text: "The Tarvo Estate has lost 60% of its value."
    - text: "It has covered about 15,000 km a year."
    - text: "At €12,000, it costs less than half its original price."
- name: crowdfunding
  source: {"campaign": "Foldaway Kayak", "goal_usd": 50000, "pledged_usd": 150000, "backers": 600}
  reports:
    - text: "The campaign raised three times its goal."
    - text: "Pledges exceeded the target by $100,000."
    - text: "The average backer pledged $250."
    - text: "Foldaway Kayak is 300% funded."
    - text: "Its 600 backers pledged far more than the $50,000 goal."
- name: energy-bill
  source: {"customer": "R. Imani", "this_month": {"usage_kwh": 400, "bill_usd": 80}, "last_month": {"usage_kwh": 500, "bill_usd": 100}}
  reports:
    - text: "Your bill fell by $20 this month."
    - text: "You used 20% less electricity than last month."
    - text: "Usage dropped by 100 kWh to 400 kWh."
    - text: "The two bills total $180."
    - text: "You paid $0.20 per kWh in both months."
- name: warehouse-stock
  source: {"item": "desk lamp", "opening_stock": 500, "received": 200, "sold": 400, "price_usd": 30}
  reports:
    - text: "There are 300 lamps left in stock."
    - text: "Lamp sales brought in $12,000."
    - text: "Twice as many lamps were sold as were received."
    - text: "Stock fell by 200 units."
    - text: "Of the 700 lamps available, 400 were sold."
- name: exam-result
  source: {"student": "Lio Marsh", "score": 60, "max_score": 80, "pass_mark": 40, "previous_score": 50}
  reports:
    - text: "Lio Marsh scored 75%."
    - text: "Lio passed with 20 marks to spare."
    - text: "The score rose by 10 marks from the previous one."
    - text: "A score of 60 is a 20% improvement on the earlier 50."
    - text: "The pass mark was half of the 80 marks available."
- name: recipe
  source: {"dish": "lentil stew", "servings": 4, "prep_minutes": 15, "cook_minutes": 45, "total_calories": 1600}
  reports:
    - text: "The stew takes 60 minutes in all."
    - text: "Each serving has 400 calories."
    - text: "Cooking takes three times as long as preparation."
    - text: "You can make four servings in an hour."
    - text: "It needs 30 minutes more on the heat than it takes to prepare."
- name: newsletter
  source: {"campaign": "Spring news", "sent": 10000, "opened": 4000, "clicked": 500}
  reports:
    - text: "The open rate was 40%."
    - text: "In all, 6,000 e-mails went unopened."
    - text: "Five percent of recipients clicked."
    - text: "There were eight times as many opens as clicks."
    - text: "Fewer than half of the 10,000 e-mails were opened."
- name: stock-holding
  source: {"holding": "Ambry Steel", "shares": 100, "purchase_price_usd": 40, "current_price_usd": 50}
  reports:
    - text: "Your shares are now worth $5,000."
    - text: "You have gained $1,000 on Ambry Steel."
    - text: "The price has risen 25% since you bought."
    - text: "You paid $4,000 for the 100 shares."
    - text: "Each share is worth $10 more than you paid."
- name: monarch
  source: {"name": "Queen Odile", "born": 1700, "reign": {"start": 1725, "end": 1765}, "died": 1780}
  reports:
    - text: "Queen Odile reigned for 40 years."
    - text: "She came to the throne at about 25."
    - text: "She died 15 years after her reign ended."
    - text: "Odile lived for about 80 years and ruled for half of them."
    - text: "Her reign lasted four decades, ending in 1765."
- name: car-rental
  source: {"vehicle": "compact", "days": 5, "daily_rate_usd": 40, "insurance_per_day_usd": 10, "prepaid_usd": 100}
  reports:
    - text: "The rental costs $250 with insurance."
    - text: "You have $150 left to pay."
    - text: "Car and insurance come to $50 a day."
    - text: "Insurance adds $50 over the five days."
    - text: "The car alone costs $200, twice what you have prepaid."
- name: team-season
  source: {"team": "Holloway Rovers", "played": 30, "won": 18, "drawn": 6, "lost": 6, "goals_for": 60, "goals_against": 30}
  reports:
    - text: "Holloway Rovers won 60% of their matches."
    - text: "They scored twice as many goals as they conceded."
    - text: "Rovers averaged two goals a game."
    - text: "They avoided defeat in 24 of 30 matches."
    - text: "Their goal difference was 30, and they won three times as often as they lost."
- name: conference-prices
  source: {"event": "DataNorth", "days": 3, "tickets_usd": {"early_bird": 450, "standard": 600, "student": 150}}
  reports:
    - text: "Book early and you save $150."
    - text: "The early-bird ticket is 25% cheaper than the standard one."
    - text: "Students pay a quarter of the standard price."
    - text: "A standard ticket works out to $200 a day."
    - text: "At $150, the student ticket costs $300 less than the early-bird ticket."
- name: site-traffic
  source: {"site": "Gardenwise", "visits_2023": 800000, "visits_2024": 600000, "orders_2023": 8000, "orders_2024": 12000}
  reports:
    - text: "Visits fell 25% in 2024."
    - text: "Orders rose by half, to 12,000."
    - text: "Gardenwise had 200,000 fewer visits but 4,000 more orders."
    - text: "The conversion rate doubled from 1% to 2%."
    - text: "The site took 20,000 orders across the two years."
- name: gift-card
  source: {"card": "Bookhaven gift card", "initial_value_usd": 100, "spent": {"books_usd": 45, "stationery_usd": 15}}
  reports:
    - text: "You have $40 left on the card."
    - text: "You have spent $60 so far."
    - text: "Books cost three times as much as stationery."
    - text: "You have used 60% of the $100 card."
    - text: "You spent $30 more on books than on stationery."
- name: hiking-trail
  source: {"trail": "Corrie Path", "distance_km": 12, "duration_hours": 4, "start_elevation_m": 600, "summit_elevation_m": 1500}
  reports:
    - text: "The summit is 900 m above the start."
    - text: "Walkers average 3 km per hour."
    - text: "The Corrie Path rises from 600 m to 1,500 m."
    - text: "Allow about 20 minutes per kilometre."
    - text: "The four-hour walk covers more than 10 km."
