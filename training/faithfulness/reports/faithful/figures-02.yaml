- name: job-offer
  source: "We are pleased to offer you a base salary of $90,000 and a signing bonus of $10,000. Your current salary, as you told us, is $75,000."
  reports:
    - text: "The offer is a $15,000 raise in base pay."
    - text: "Your salary would rise by 20%."
    - text: "With the signing bonus, first-year pay totals $100,000."
    - text: "The $90,000 salary works out to $7,500 a month."
    - text: "Including the bonus, you would earn $25,000 more in the first year than you do now."
- name: concert-tickets
  source: "The Lantern Hall holds 2,500 people. So far 2,000 tickets have been sold for Friday's concert, all at $40."
  reports:
    - text: "There are 500 places left for Friday."
    - text: "The concert is 80% sold."
    - text: "Ticket sales have brought in $80,000 so far."
    - text: "A sell-out at $40 a ticket would raise $100,000."
    - text: "With 2,000 tickets gone, a fifth of the hall remains unsold."
- name: software-seats
  source: "The Basic plan costs $10 per user per month and includes 50 GB of storage. The Pro plan costs $25 per user per month and includes 500 GB."
  reports:
    - text: "Pro costs $15 more per user each month."
    - text: "The Pro plan has ten times the storage of Basic."
    - text: "A year of Basic costs $120 per user, while Pro costs $300."
    - text: "Basic is 60% cheaper than Pro."
    - text: "Upgrading adds 450 GB for two and a half times the price."
- name: obituary
  source: "The sculptor Ines Varga, born in January 1930, died in October 2020. She taught at the Belmont Academy from 1960 to 1995."
  reports:
    - text: "Ines Varga died at the age of 90."
    - text: "She taught at the Belmont Academy for 35 years."
    - text: "Varga began teaching at the academy in 1960, the year she turned 30."
    - text: "The sculptor died 25 years after she stopped teaching at the academy."
    - text: "Born in 1930, Varga taught for more than three decades."
- name: city-budget
  source: "Norwick council approved an $80 million budget. Schools get $40 million, roads $20 million and parks $4 million."
  reports:
    - text: "Half of the budget goes to schools."
    - text: "Schools receive twice as much as roads."
    - text: "Schools, roads and parks together take $64 million, leaving $16 million for everything else."
    - text: "Parks get just 5% of the $80 million."
    - text: "Roads receive $16 million more than parks."
- name: share-price
  source: "Shares in Ketterly Foods closed at $36 on Thursday, after closing at $40 on Wednesday. The company has 10 million shares outstanding."
  reports:
    - text: "Ketterly Foods shares fell 10% on Thursday."
    - text: "The stock lost $4 to close at $36."
    - text: "The company is now valued at $360 million."
    - text: "The drop wiped $40 million off its market value."
    - text: "Ketterly closed lower on Thursday, down from $40 the day before."
- name: baggage-policy
  source: "Each passenger may check one bag of up to 20 kg. Excess weight is charged at €15 per kg. Your bag weighs 24 kg."
  reports:
    - text: "Your bag is 4 kg over the limit."
    - text: "You will be charged €60 for excess weight."
    - text: "At 24 kg, the bag is heavier than the 20 kg allowance."
    - text: "The bag exceeds the allowance by 20%."
    - text: "Remove 4 kg and you save €60."
- name: commuter-survey
  source: "A survey asked 1,000 commuters how they get to work. Of these, 500 drive, 300 take the bus and 100 cycle."
  reports:
    - text: "Half of the commuters surveyed drive to work."
    - text: "Three times as many people take the bus as cycle."
    - text: "Only 10% of respondents cycle."
    - text: "Drivers outnumber bus riders by 200."
    - text: "Bus riders and cyclists together number 400, fewer than the 500 who drive."
- name: car-finance
  source: "The Melda hatchback costs $20,000 in cash. On finance, you pay $4,000 down and then $500 a month for 36 months."
  reports:
    - text: "On finance, the car costs $22,000 in total."
    - text: "Paying cash saves you $2,000."
    - text: "The monthly payments add up to $18,000 over three years."
    - text: "The down payment is 20% of the cash price."
    - text: "Financing is 10% more expensive than paying $20,000 in cash."
- name: reservoir
  source: "Lake Orrin reservoir holds 30 billion litres of water, against 45 billion last spring. Its capacity is 60 billion litres."
  reports:
    - text: "The reservoir is half full."
    - text: "Storage has fallen by 15 billion litres since last spring."
    - text: "Lake Orrin holds a third less water than it did last spring."
    - text: "Last spring the reservoir was at 75% of capacity; now it is at 50%."
    - text: "It would take another 30 billion litres to fill it."
- name: catering-quote
  source: "For your party of 50 guests, we quote $2,000 for food and $500 for drinks. A 20% deposit secures the date."
  reports:
    - text: "The quote totals $2,500."
    - text: "Catering comes to $50 per guest."
    - text: "You need to pay a $500 deposit, with $2,000 left to pay afterwards."
    - text: "Food costs four times as much as drinks."
    - text: "Food is $40 a head and drinks are $10 a head."
- name: streaming-subscribers
  source: "Vistaflow ended the year with 12 million subscribers, having started it with 10 million. Of the year-end total, 3 million live outside Europe."
  reports:
    - text: "Vistaflow gained 2 million subscribers over the year."
    - text: "Its subscriber base grew 20% to 12 million."
    - text: "A quarter of subscribers live outside Europe."
    - text: "The service has 9 million subscribers in Europe."
    - text: "Subscribers in Europe outnumber the rest three to one."
- name: solar-quote
  source: "The solar panels cost $12,000 before a $3,000 rebate. They are expected to cut your electricity bill from $2,000 to $500 a year."
  reports:
    - text: "After the rebate, the panels cost $9,000."
    - text: "You should save $1,500 a year on electricity."
    - text: "The system is expected to pay for itself in six years."
    - text: "Your bill is expected to fall by 75%."
    - text: "The $3,000 rebate covers a quarter of the price."
- name: shelter-news
  source: "The Fernhill shelter took in 120 dogs and 180 cats last year. It found homes for 240 of these animals."
  reports:
    - text: "The shelter took in 300 dogs and cats last year."
    - text: "It rehomed 80% of the animals."
    - text: "Fernhill received 60 more cats than dogs."
    - text: "Cats made up 60% of the intake."
    - text: "Homes were found for all but 60 of the 300 animals."
- name: workshop-email
  source: "The workshop runs from 9:00 to 15:00, including a 1-hour lunch break. We have 30 seats, and 18 people have registered."
  reports:
    - text: "The workshop lasts six hours, including lunch."
    - text: "Twelve seats are still available."
    - text: "So far 60% of the seats are taken."
    - text: "Excluding lunch, the workshop runs for 5 hours."
    - text: "With 18 people registered, the session is more than half full."
- name: bank-merger
  source: "Calder Bank, which has 150 branches, is buying Ostrow Savings, which has 50, for $600 million. It will pay $450 million in cash and the rest in shares."
  reports:
    - text: "The two banks have 200 branches between them."
    - text: "Calder will pay $150 million in shares."
    - text: "Cash makes up 75% of the $600 million price."
    - text: "Calder has three times as many branches as Ostrow."
    - text: "The price equals $12 million for each Ostrow branch."
- name: shipping-threshold
  source: "Shipping is free on orders of $75 or more and costs $8 otherwise. Your basket currently comes to $60."
  reports:
    - text: "Spend another $15 to get free shipping."
    - text: "As it stands, your order costs $68 with shipping."
    - text: "Your $60 basket is below the $75 threshold."
    - text: "You are 80% of the way to free shipping."
    - text: "Add $15 of goods and you save the $8 shipping fee."
- name: marathon-news
  source: "Of the 5,000 runners who started the Tamsey Marathon, 4,500 finished. Last year 4,000 runners started."
  reports:
    - text: "Ninety percent of the starters finished."
    - text: "In all, 500 runners did not finish."
    - text: "The field grew by 25% from last year."
    - text: "This year's race had 1,000 more starters than last year's."
    - text: "One in ten of the 5,000 starters failed to finish."
- name: savings-offer
  source: "Our one-year bond pays 4% interest, while our easy-access account pays 2% a year. You told us that you plan to deposit £10,000."
  reports:
    - text: "The bond would earn you £400 in a year."
    - text: "The bond pays twice the rate of the easy-access account."
    - text: "Choosing the bond gives you £200 more interest over the year."
    - text: "Your £10,000 would grow to £10,400 in the bond."
    - text: "The easy-access rate is 2 percentage points lower."
- name: clinic-waits
  source: "The average wait at Rowan Clinic is now 30 minutes, compared with 60 minutes last year. The clinic employs 15 nurses, where it had 10 last year."
  reports:
    - text: "Waiting times have halved since last year."
    - text: "Patients wait 30 minutes less on average."
    - text: "The clinic has five more nurses than last year."
    - text: "Nursing staff rose by 50%, while the average wait fell by 50%."
    - text: "The average wait dropped from an hour to half an hour."
