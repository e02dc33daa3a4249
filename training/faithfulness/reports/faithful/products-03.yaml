- name: project-software-tiers
  source: |
    | Feature | Starter | Team | Business | Enterprise |
    |---|---|---|---|---|
    | Price per month | $10 | $40 | $100 | $300 |
    | Users | 2 | 10 | 40 | 150 |
    | Storage (GB) | 20 | 100 | 500 | 2,000 |
    | Projects | 5 | 25 | 100 | 400 |
    | Single sign-on | No | No | Yes | Yes |
    | Phone support | No | No | No | Yes |
  reports:
    - text: "Starter costs $10 a month and covers 2 users. Team is four times the price, but it allows five times as many people."
    - question: "Which tier is cheapest per user?"
      text: "Enterprise is cheapest at $2 per user, since $300 covers 150 seats. Business works out at $2.50, Team at $4 and Starter at $5."
    - text: "Single sign-on is available on two of the four tiers, starting with Business at $100. Only Enterprise adds phone support, for another $200 a month."
    - text: "Upgrading from Team to Business raises storage from 100 GB to 500 GB. The project limit quadruples to 100, and the bill goes up by $60."
    - text: |
        - **Starter ($10):** 20 GB and 5 projects.
        - **Team ($40):** five times Starter's storage.
        - **Business ($100):** 30 more users than Team.
        - **Enterprise ($300):** the most storage, at 2,000 GB.
    - question: "What would a year cost for 30 people?"
      text: "You would need Business, which supports up to 40 users. At $100 a month it comes to **$1,200** a year, with 10 seats to spare."
    - text: "Enterprise is three times as expensive as Business. In exchange it offers four times the storage (2,000 GB vs. 500 GB) and 110 additional users."
    - text: "Monthly prices run from $10 to $300, a 30-fold spread. Storage grows even faster, with the top tier holding 100 times Starter's 20 GB."
    - text: "Starter and Team both cost under $50. They allow 5 and 25 projects, respectively, and neither includes single sign-on."
    - text: "Dropping from Business to Team would cut your spending by 60%. You would be limited to 10 users, down from 40, and lose 400 GB of space."
    - text: "Every tier provides at least 10 GB per user. Team, for instance, shares 100 GB among 10 people, whereas Business gives each of its 40 users 12.5 GB."
    - question: "We have 60 projects. Which plans work?"
      text: "Business and Enterprise both work, with limits of 100 and 400 projects. Team stops at 25, which is 35 too few."
    - text: "The biggest price jump is the $200 step from Business to Enterprise. The smallest is the $30 between Starter ($10) and Team ($40)."
    - text: "Team costs $480 over twelve months, compared with $120 for Starter. That extra $360 buys 8 more seats and lifts storage to 100 GB."
- name: wireless-headphones
  source: [{"name": "Auralis One", "style": "over-ear", "price_eur": 320, "battery_h": 40, "weight_g": 250, "rating": 4.8, "noise_cancelling": true}, {"name": "Budlet", "style": "in-ear", "price_eur": 40, "battery_h": 5, "weight_g": 10, "rating": 3.8, "noise_cancelling": false}, {"name": "Corda Studio", "style": "over-ear", "price_eur": 200, "battery_h": 60, "weight_g": 300, "rating": 4.5, "noise_cancelling": true}, {"name": "Dovetone", "style": "on-ear", "price_eur": 80, "battery_h": 30, "weight_g": 150, "rating": 4.0, "noise_cancelling": false}, {"name": "Echo Pip", "style": "in-ear", "price_eur": 160, "battery_h": 10, "weight_g": 12, "rating": 4.4, "noise_cancelling": true}]
  reports:
    - text: "The Auralis One has the top rating, 4.8, and the top price, €320. The Corda Studio scores 0.3 lower but costs €120 less."
    - question: "Which has the best battery?"
      text: "The Corda Studio lasts 60 hours, 50% longer than the Auralis One (40 hours). The Dovetone comes third with 30."
    - text: "Noise cancelling features on three of the five pairs. The Echo Pip is the cheapest way to get it, at €160, half the price of the Auralis One."
    - text: "The in-ear Budlet and Echo Pip weigh 10 g and 12 g, respectively. The latter plays for twice as long but costs four times as much."
    - text: "The average price is €160 and the average rating is 4.3. Only the Budlet scores below 4, with 3.8."
    - text: |
        My picks:
        1. **Best overall:** Auralis One, rated 4.8.
        2. **Best endurance:** Corda Studio, whose 60 hours are double the Dovetone's.
        3. **Best budget buy:** Budlet, €280 cheaper than the top pick at just €40.
    - question: "Anything decent under €100?"
      text: "Two models qualify, and the Dovetone is the better one. It costs €80, is rated 4.0 and runs for 30 hours, six times as long as the Budlet."
    - text: "Over-ear models average 275 g and 50 hours of playback. The Corda Studio is the heavier of the two at 300 g, twice the weight of the on-ear Dovetone."
    - text: "Every noise-cancelling pair is rated 4.4 or higher. Those without the feature never exceed 4.0, though they cost just €60 on average."
    - text: "Battery life stretches from 5 hours to 60, a gap of 55 hours. Three pairs manage at least 30."
    - text: "The Echo Pip is rated almost as highly as the Corda Studio (4.4 vs. 4.5). It is 20% cheaper and 288 g lighter, but its battery lasts only 10 hours."
    - text: "You could buy eight Budlets at €40 for the price of one Auralis One. The flagship is rated a full point higher, though, and lasts 35 hours longer."
    - question: "How does the Dovetone rank?"
      text: "It is the second cheapest at €80 and ranks fourth by rating. Its 30-hour battery is just above the group average of 29 hours."
    - text: "Buying both the Corda Studio (€200) and the Echo Pip (€160) would cost €360. That is only €40 more than the Auralis One on its own."
- name: gym-memberships
  source: {"city": "Harlow Bay", "currency": "USD", "gyms": [{"gym": "IronLeaf", "monthly_fee": 50, "joining_fee": 100, "classes_per_week": 30, "distance_miles": 2, "open_24h": true}, {"gym": "PulseBox", "monthly_fee": 20, "joining_fee": 40, "classes_per_week": 10, "distance_miles": 5, "open_24h": true}, {"gym": "The Atrium", "monthly_fee": 120, "joining_fee": 200, "classes_per_week": 60, "distance_miles": 1, "open_24h": false}, {"gym": "Corefield", "monthly_fee": 40, "joining_fee": 0, "classes_per_week": 20, "distance_miles": 3, "open_24h": false}, {"gym": "Stride Club", "monthly_fee": 70, "joining_fee": 60, "classes_per_week": 45, "distance_miles": 4, "open_24h": false}]}
  reports:
    - text: "PulseBox is the cheapest gym at $20 a month, one-sixth of what The Atrium charges. It is also the farthest away (5 miles) and runs the fewest classes (10 a week)."
    - question: "What does the first year cost at IronLeaf?"
      text: "Twelve months at $50 comes to $600. Add the $100 joining fee and the first year totals **$700**."
    - text: "Corefield is the only gym with no joining fee. The others charge from $40 to $200, averaging $100."
    - text: "The Atrium offers 60 classes a week, followed by Stride Club with 45 and IronLeaf with 30. Together they run 135 of the 165 weekly classes."
    - text: "Just two of the five gyms are open around the clock. IronLeaf and PulseBox cost $50 and $20 a month respectively, and the former is 3 miles closer."
    - text: "Monthly fees average $60. Stride Club is $10 above that, while The Atrium, at $120, is double."
    - question: "Corefield or IronLeaf?"
      text: "Corefield is 20% cheaper each month, at $40, and spares you a $100 sign-up charge. IronLeaf counters with 10 more classes a week and is only 2 miles away."
    - text: |
        - **Closest:** The Atrium, 1 mile away.
        - **Lowest fee:** PulseBox, at $20, half of Corefield's.
        - **Highest upfront cost:** The Atrium, whose $200 joining fee is twice IronLeaf's.
    - text: "Your first month at Stride Club costs $130, made up of a $70 membership and a $60 joining fee. At The Atrium, the same month would be $320."
    - text: "Three gyms lie within 3 miles. Of those, Corefield is the most affordable at $40, although its 20 classes are only a third of The Atrium's."
    - text: "Leaving The Atrium for Stride Club would save $50 a month, or $600 a year in monthly fees. The timetable would shrink by 25%, from 60 classes to 45."
    - text: "No gym is more than 5 miles away, and the average distance is 3 miles. Stride Club, at 4 miles, is twice as far as IronLeaf."
    - question: "Which gyms have at least 30 classes a week?"
      text: "Three do: IronLeaf, Stride Club and The Atrium. IronLeaf is the cheapest at $50 a month, which is $20 less than Stride Club and $70 less than The Atrium."
    - text: "PulseBox's $40 joining fee equals two months of membership. Even with it, a first year there costs $280, compared with $480 at Corefield."
- name: online-orders
  source: |
    order,customer,status,items,amount_gbp,express
    A101,Imogen,delivered,4,120,yes
    A102,Rafael,shipped,1,40,no
    A103,Imogen,delivered,2,80,no
    A104,Tobias,cancelled,5,200,no
    A105,Meera,delivered,6,300,yes
    A106,Rafael,pending,3,60,no
    A107,Meera,shipped,2,150,yes
    A108,Tobias,delivered,1,50,no
  reports:
    - text: "The eight orders total £1,000, an average of £125 each. The largest is A105 at £300, and the smallest is A102 at £40."
    - question: "Who spent the most?"
      text: "**Meera** did, with £450 across two orders (£300 and £150). That is 45% of the overall order value."
    - text: "Four of the eight orders have been delivered, worth £550 in all. Two more have shipped, and A106 (£60) is still pending."
    - text: "The only cancellation was Tobias's A104, a five-item order worth £200. Excluding it brings the total down by 20%, to £800."
    - text: "Three orders used express delivery, and they averaged £190. Standard orders averaged just £86, with none above £200."
    - text: "Imogen placed orders of £120 and £80. Her £200 total is twice Rafael's, and both of her orders have arrived."
    - text: |
        - **Delivered:** 4 orders, led by A105 (£300).
        - **Shipped:** 2 orders worth £190.
        - **Pending:** one order of £60.
        - **Cancelled:** one order of £200.
    - question: "How many items were ordered?"
      text: "Customers ordered 24 items, or 3 per order. A105 had the most with 6, a quarter of the total, followed by A104 with 5."
    - text: "Rafael never chose express delivery. His orders, A102 and A106, came to £40 and £60 respectively and contained four items between them."
    - text: "The top three orders are A105 (£300), A104 (£200) and A107 (£150). Combined, they represent 65% of the value."
    - text: "A107 has the highest value per item, at £75, with 2 items for £150. A106 is the lowest at £20 an item."
    - text: "Half of the orders were worth more than £100. Meera placed two of them, while Imogen's A101 was the smallest of the group at £120."
    - question: "What happened with Tobias's orders?"
      text: "His £200 order was cancelled, but A108 was delivered. That one held a single item and cost £50, a quarter of the cancelled amount."
    - text: "Every customer ordered twice. Meera's second order was half the value of her first, dropping from £300 to £150, whereas Rafael's rose by £20."
- name: washing-machines
  source: {"Model": ["Lavo 600", "Nimbus Eco", "Hartwell XL", "Quill Compact"], "Price (£)": [300, 500, 800, 400], "Capacity (kg)": [6, 8, 12, 5], "Energy use (kWh/year)": [200, 120, 180, 100], "Noise (dB)": [78, 70, 74, 72], "Warranty (years)": [1, 5, 10, 2], "Wi-Fi": ["No", "Yes", "Yes", "No"]}
  reports:
    - text: "The Hartwell XL holds 12 kg, twice as much as the Lavo 600. It costs £800, which is £500 more, and carries a 10-year warranty."
    - question: "Which uses the least electricity?"
      text: "The Quill Compact uses 100 kWh a year, half the Lavo 600's 200 kWh. The Nimbus Eco is second at 120 kWh."
    - text: "At 70 dB, the Nimbus Eco is the quietest machine. The Lavo 600 is 8 dB louder, though it is also 40% cheaper at £300."
    - text: "Two of the four washers have Wi-Fi. They cost £650 on average, compared with £350 for the others, and both are guaranteed for at least 5 years."
    - text: "Warranties range from 1 year to 10. The Nimbus Eco's 5 years of cover is three years more than you get with the Quill Compact."
    - text: |
        - **Price:** £500 on average, starting at £300.
        - **Capacity:** from 5 kg to 12 kg.
        - **Energy:** a mean of 150 kWh a year, with two models above it.
    - question: "Is the Nimbus Eco worth it over the Quill Compact?"
      text: "It costs 25% more (£500 versus £400) and holds an additional 3 kg. It is 2 dB quieter as well, but it consumes 20% more energy."
    - text: "The Lavo 600 offers the lowest price per kilogram of capacity, at £50. The Quill Compact is the dearest by that measure at £80, as £400 buys only a 5 kg drum."
    - text: "Despite its larger drum, the Hartwell XL uses 10% less energy than the Lavo 600. They draw 180 and 200 kWh a year, respectively, and run at 74 and 78 dB."
    - text: "Three machines stay below 75 dB. The Nimbus Eco leads at 70 dB, followed by the Quill Compact (72 dB) and the Hartwell XL (74 dB)."
    - text: "Only the Hartwell XL costs more than £500. It is 60% pricier than the Nimbus Eco, with 50% more capacity and double the warranty."
    - question: "What would I save by choosing the Nimbus Eco over the Lavo 600?"
      text: "You would use 80 kWh less each year, going from 200 kWh to 120. That is a 40% reduction, for £200 more up front."
    - text: "The Quill Compact has the smallest drum, at 5 kg. Even so, it is £100 more expensive than the 6 kg Lavo 600 and comes with 2 years of cover."
    - text: "The cheapest washer, at £300, is also the loudest and the most power-hungry. Its 1-year warranty is a tenth as long as the Hartwell XL's."
