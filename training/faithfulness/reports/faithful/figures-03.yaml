- name: coffee-bundle
  source: "A single bag of Moravo coffee costs $15. A box of 4 bags costs $48."
  reports:
    - text: "Buying the box saves you $12."
    - text: "In the box, each bag costs $12."
    - text: "Four single bags would cost $60, compared with $48 for the box."
    - text: "The box is 20% cheaper per bag."
    - text: "You pay $3 more per bag if you buy them singly."
- name: housing-plan
  source: "Developers plan 600 homes at Ashgate Quay, of which 150 will be affordable. Building starts in 2026 and is due to end in 2030."
  reports:
    - text: "A quarter of the homes will be affordable."
    - text: "The other 450 homes are not classed as affordable."
    - text: "Construction is expected to take four years."
    - text: "Ashgate Quay will have more than 500 homes, 25% of them affordable."
    - text: "One in four of the 600 homes will be affordable when work ends in 2030."
- name: film-opening
  source: "The film Paper Harbour took $30 million at home and $45 million abroad in its opening weekend. It cost $25 million to make."
  reports:
    - text: "Paper Harbour opened to $75 million worldwide."
    - text: "The film has already grossed three times its budget."
    - text: "It took $15 million more abroad than at home."
    - text: "Foreign markets supplied 60% of the opening takings."
    - text: "Domestic takings alone exceeded the $25 million budget by $5 million."
- name: cancellation-policy
  source: "Your booking cost $800. If you cancel at least 14 days before arrival, we refund 75%. After that we refund 25%."
  reports:
    - text: "Cancel at least 14 days ahead and you get $600 back."
    - text: "A late cancellation returns only $200."
    - text: "Cancelling early gets you $400 more than cancelling late."
    - text: "Even with two weeks' notice, you lose $200 of the $800."
    - text: "The early refund is three times the late one."
- name: wheat-harvest
  source: "Brackwater Farm harvested 1,600 tonnes of wheat from 200 hectares this year. Last year the same land produced 2,000 tonnes."
  reports:
    - text: "The harvest fell by 20%."
    - text: "The farm produced 400 tonnes less than last year."
    - text: "This year's yield was 8 tonnes per hectare."
    - text: "Yields dropped from 10 to 8 tonnes per hectare."
    - text: "Over the two years the farm harvested 3,600 tonnes of wheat."
- name: phone-trade-in
  source: "The Nuvo 8 costs $900. Trade in your old phone for a $300 credit, and pay the balance over 24 months with no interest."
  reports:
    - text: "With a trade-in, the Nuvo 8 costs $600."
    - text: "After the credit, you pay $25 a month."
    - text: "Trading in cuts the price by a third."
    - text: "You can spread the remaining $600 over two years."
    - text: "You save $300 on the $900 phone by trading in your old one."
- name: airline-note
  source: "Skerry Air cancelled 90 of its 600 flights on Monday and 30 of its 600 flights on Tuesday."
  reports:
    - text: "The airline cancelled 120 flights over the two days."
    - text: "On Monday, 15% of flights were cancelled."
    - text: "Cancellations fell by two thirds on Tuesday."
    - text: "Three times as many flights were cancelled on Monday as on Tuesday."
    - text: "On Tuesday 570 flights were not cancelled, or 95% of the schedule."
- name: project-email
  source: "Team, we have spent $70,000 of our $100,000 budget. We have migrated 40 of the 50 servers."
  reports:
    - text: "The project has $30,000 left."
    - text: "Ten servers remain to be migrated."
    - text: "The migration is 80% complete, with 70% of the budget spent."
    - text: "Spending so far averages $1,750 per migrated server."
    - text: "More than two thirds of the $100,000 budget is gone."
- name: college-admissions
  source: "Harlen College received 8,000 applications and made 2,000 offers. In the end, 800 of those students enrolled."
  reports:
    - text: "Harlen College made offers to 25% of applicants."
    - text: "Forty percent of those with an offer enrolled."
    - text: "There were four applications for every offer."
    - text: "In all, 6,000 applications did not lead to an offer."
    - text: "One in ten applicants enrolled, while 1,200 offer holders did not."
- name: auction-news
  source: "A painting by Tomas Rell sold for £500,000 in 2024, against an estimate of £400,000. The seller bought it for £50,000 in 1994."
  reports:
    - text: "The painting beat its estimate by £100,000."
    - text: "It sold for ten times what the seller paid."
    - text: "The seller had owned it for 30 years."
    - text: "At half a million pounds, the price was 25% above the estimate."
    - text: "Its price rose by £450,000 between 1994 and 2024."
- name: order-chairs
  source: {"order_id": "A-731", "item": "oak chair", "quantity": 4, "unit_price_usd": 75, "shipping_usd": 20}
  reports:
    - text: "The four oak chairs cost $300 before shipping."
    - text: "Your order comes to $320 in total."
    - text: "Including shipping, each chair costs $80."
    - text: "Shipping adds $20, or $5 per chair."
    - text: "You ordered 4 chairs at $75 each, so the total with shipping is more than $300."
- name: flat-listing
  source: {"address": "Larch Court", "price_usd": 360000, "previous_price_usd": 400000, "area_sqft": 1200, "bedrooms": 3}
  reports:
    - text: "The price has been cut by $40,000."
    - text: "This three-bedroom home is now 10% cheaper, at $360,000."
    - text: "The asking price works out to $300 per square foot."
    - text: "The Larch Court property fell from $400,000 to $360,000."
    - text: "You get 1,200 square feet for less than $400,000."
- name: composer
  source: {"name": "Aurel Dominik", "occupation": "composer", "born": 1840, "died": 1910, "first_opera": 1870}
  reports:
    - text: "Aurel Dominik lived to about 70."
    - text: "His first opera came in 1870, the year he turned 30."
    - text: "Dominik died 40 years after his first opera."
    - text: "The composer's life spanned seven decades, from 1840 to 1910."
    - text: "Born in 1840, he lived for more than 60 years."
- name: football-match
  source: {"home": {"team": "Redmoor", "goals": 4, "shots": 16}, "away": {"team": "Calvert Town", "goals": 2, "shots": 10}}
  reports:
    - text: "Redmoor beat Calvert Town by two goals."
    - text: "The match produced six goals."
    - text: "Redmoor scored twice as many goals as the visitors."
    - text: "The hosts had six more shots and won 4-2."
    - text: "Redmoor scored with 25% of their shots, compared with 20% for Calvert Town."
- name: company-years
  source: {"company": "Pellam Tools", "revenue_this_year_usd": 5000000, "revenue_last_year_usd": 4000000, "employees_this_year": 50, "employees_last_year": 40}
  reports:
    - text: "Revenue rose 25% to $5 million."
    - text: "Pellam Tools has 10 more employees than last year."
    - text: "The company brought in $1 million more than last year."
    - text: "Revenue per employee held steady at $100,000."
    - text: "Both revenue and headcount grew by a quarter."
- name: blender-product
  source: {"product": "Whirlo blender", "list_price_usd": 120, "discount_percent": 25, "warranty_months": 24}
  reports:
    - text: "The Whirlo blender costs $90 after the discount."
    - text: "You save $30 on the list price."
    - text: "It is a quarter off and comes with a two-year warranty."
    - text: "The 25% discount brings the price below $100."
    - text: "The price drops from $120 to $90."
- name: hotel-booking
  source: {"hotel": "The Saltings", "check_in": "2025-06-10", "check_out": "2025-06-15", "guests": 2, "total_eur": 900}
  reports:
    - text: "You are staying at The Saltings for five nights."
    - text: "The room costs €180 a night."
    - text: "The stay comes to €450 per person."
    - text: "Each of the two guests pays €90 per night if the bill is split evenly."
    - text: "The booking runs from 10 to 15 June and costs less than €1,000."
- name: restaurant-bill
  source: {"restaurant": "Osteria Bruna", "diners": 4, "food_usd": 150, "drinks_usd": 50, "tip_usd": 40}
  reports:
    - text: "The bill came to $240 with the tip."
    - text: "Split four ways, that is $60 each."
    - text: "The $40 tip was 20% of the food and drinks."
    - text: "The table spent three times as much on food as on drinks."
    - text: "Before the tip, the meal cost $200."
- name: loan-record
  source: {"borrower": "Nadia Ferro", "loan_usd": 20000, "repaid_usd": 15000, "monthly_payment_usd": 500, "interest": "none"}
  reports:
    - text: "Nadia Ferro still owes $5,000."
    - text: "She has repaid 75% of the loan."
    - text: "At $500 a month, she has 10 payments left."
    - text: "A quarter of the $20,000 loan remains."
    - text: "Her payments amount to $6,000 a year."
- name: town-census
  source: {"town": "Eskdale Ferry", "population": {"2010": 20000, "2020": 25000}, "area_km2": 50}
  reports:
    - text: "The population grew by 5,000 between 2010 and 2020."
    - text: "Eskdale Ferry grew 25% in a decade."
    - text: "In 2020 the town had 500 people per square kilometre."
    - text: "It added an average of 500 residents a year."
    - text: "The population rose from 20,000 to 25,000 over ten years."
