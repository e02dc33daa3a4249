- name: smartphones
  source: |
    | Phone | Brand | Price | Storage | Battery | Camera | Waterproof |
    |---|---|---|---|---|---|---|
    | Nova Lite | Quanta | $200 | 64 GB | 5,000 mAh | 12 MP | No |
    | Nova Max | Quanta | $800 | 256 GB | 6,000 mAh | 100 MP | Yes |
    | Fig Mini | Orchard | $600 | 128 GB | 3,000 mAh | 24 MP | Yes |
    | Fig Pro | Orchard | $1,000 | 512 GB | 4,500 mAh | 48 MP | Yes |
    | Rook | Talon | $400 | 128 GB | 4,000 mAh | 50 MP | No |
  reports:
    - text: "The Fig Pro is the most expensive phone at $1,000, five times the price of the Nova Lite. It also has the most storage, 512 GB."
    - question: "Which has the biggest battery?"
      text: "The Nova Max, at 6,000 mAh. That is 20% more than the Nova Lite (5,000 mAh) and twice the Fig Mini's capacity."
    - text: "Three phones are waterproof, and all cost $600 or more. The two that aren't sell for $200 and $400."
    - text: "Orchard's handsets average $800, compared with $500 for Quanta's. Quanta gives you larger batteries, though, at a mean of 5,500 mAh against 3,750."
    - text: "The Rook matches the Fig Mini's 128 GB for $200 less. It adds 1,000 mAh of battery and a 50 MP camera, up from 24 MP."
    - text: |
        - **Camera:** the Nova Max leads with 100 MP, double the Rook.
        - **Storage:** the Fig Pro has eight times the Nova Lite's 64 GB.
        - **Price:** the average is $600.
    - question: "What does the Fig Pro add over the Fig Mini?"
      text: "For another $400, storage quadruples to 512 GB and the camera doubles to 48 MP. The battery is 50% larger, too."
    - text: "At $200, the Nova Lite is the budget choice. Its 12 MP camera is the weakest, but its 5,000 mAh battery ranks second of the five."
    - text: "Only two models offer more than 128 GB. The Nova Max and Fig Pro provide 256 GB and 512 GB, respectively, and the former is 20% cheaper."
    - text: "Battery capacity averages 4,500 mAh, exactly the Fig Pro's figure. The Rook is 500 mAh below that, and the Fig Mini is last at 3,000."
    - text: "Talon's only entry, the Rook, costs $400. It is half the price of the Nova Max and edges out the Fig Pro on resolution by 2 MP."
    - text: "The range spans $800 from bottom to top. Four of the five phones have at least 4,000 mAh, the exception being the $600 Fig Mini with 3,000 mAh."
    - question: "How much for a Nova Max and two Nova Lites?"
      text: "The total is **$1,200**. The Nova Max is $800, and two Nova Lites at $200 each add $400."
    - text: "The sharpest cameras belong to the Nova Max (100 MP), the Rook (50 MP) and the Fig Pro (48 MP). Just one of the three costs under $500."
- name: travel-insurance
  source: {"trip": "Two weeks in Europe", "currency": "GBP", "policies": [{"policy": "Wayfar Basic", "premium": 20, "excess": 200, "cancellation_cover": 1000, "baggage_cover": 500, "winter_sports": "no"}, {"policy": "Wayfar Plus", "premium": 40, "excess": 100, "cancellation_cover": 3000, "baggage_cover": 1500, "winter_sports": "no"}, {"policy": "Kite Standard", "premium": 30, "excess": 150, "cancellation_cover": 2000, "baggage_cover": null, "winter_sports": "no"}, {"policy": "Kite Summit", "premium": 60, "excess": 50, "cancellation_cover": 5000, "baggage_cover": 2000, "winter_sports": "yes"}, {"policy": "Albion Gold", "premium": 100, "excess": 0, "cancellation_cover": 10000, "baggage_cover": 3000, "winter_sports": "yes"}]}
  reports:
    - text: "Premiums run from £20 for Wayfar Basic to £100 for Albion Gold. The average is £50, and three policies cost less."
    - question: "I'm going skiing. Which should I pick?"
      text: "Only two policies cover winter sports. Kite Summit is £60, which is 40% less than Albion Gold, and its excess is a modest £50."
    - text: "Albion Gold is the only policy with no excess. It covers cancellation up to £10,000, twice Kite Summit's limit, and baggage up to £3,000."
    - text: "Wayfar Plus costs double what Wayfar Basic does. In return it triples cancellation cover to £3,000 and halves the excess to £100."
    - text: "Four of the five policies list a baggage limit. These average £1,750, ranging from £500 to £3,000."
    - text: |
        - **Cheapest:** Wayfar Basic, at £20, but with the highest excess (£200).
        - **Mid-range:** Wayfar Plus, £10 more than Kite Standard.
        - **Most cover:** Albion Gold, with ten times Basic's cancellation limit.
    - text: "Kite Standard and Kite Summit cost £30 and £60, respectively. The latter pays out £3,000 more for cancellation, and its excess is £100 lower."
    - question: "My trip cost £2,500. What covers it?"
      text: "Three policies do, and Wayfar Plus is the cheapest at £40. Its £3,000 limit leaves a £500 margin, whereas Kite Standard stops at £2,000."
    - text: "The excess falls as the premium rises. It goes from £200 on the £20 policy to £100 on the £40 one, and averages £100 overall."
    - text: "Each pound of premium buys £100 of cancellation cover with Albion Gold. That compares with £75 for Wayfar Plus and £50 for Wayfar Basic, whose limit is only £1,000."
    - text: "Every policy includes at least £1,000 for cancellation. The top two, Albion Gold and Kite Summit, offer £10,000 and £5,000, well above the £4,200 mean."
    - text: "Two Wayfar Plus policies at £40 each would come to £80. That is still £20 less than a single Albion Gold policy at £100."
    - text: "Kite Standard is the second cheapest, at £30. Its £150 excess is five times the premium and 25% lower than Wayfar Basic's."
    - question: "What do I gain by going from Wayfar Plus to Kite Summit?"
      text: "Baggage cover rises to £2,000 from £1,500, and cancellation cover grows by £2,000. The premium goes up 50%, to £60."
- name: beach-resorts-seasons
  source: [{"resort": "Coral Key", "season": "low", "rate_usd": 100, "occupancy_pct": 50, "all_inclusive": false}, {"resort": "Coral Key", "season": "high", "rate_usd": 200, "occupancy_pct": 90, "all_inclusive": false}, {"resort": "Palma Sol", "season": "low", "rate_usd": 240, "occupancy_pct": 60, "all_inclusive": true}, {"resort": "Palma Sol", "season": "high", "rate_usd": 300, "occupancy_pct": 95, "all_inclusive": true}, {"resort": "Driftwood", "season": "low", "rate_usd": 80, "occupancy_pct": 40, "all_inclusive": false}, {"resort": "Driftwood", "season": "high", "rate_usd": 120, "occupancy_pct": 70, "all_inclusive": false}, {"resort": "Azul Bay", "season": "low", "rate_usd": 300, "occupancy_pct": 70, "all_inclusive": true}, {"resort": "Azul Bay", "season": "high", "rate_usd": 500, "occupancy_pct": 85, "all_inclusive": true}]
  reports:
    - text: "Coral Key's rate doubles in high season, from $100 to $200. Its occupancy climbs 40 points over the same stretch, to 90%."
    - text: "Azul Bay is the most expensive resort in both seasons, at $300 and $500. Driftwood is always the cheapest, never charging more than $120."
    - question: "How much do I save by going off-peak?"
      text: "The average rate is $180 in low season, compared with $280 in high season, so you save about $100 a night. The largest saving is $200, at Azul Bay."
    - text: "Palma Sol is the fullest in high season (95%), followed by Coral Key (90%) and Azul Bay (85%). Driftwood trails the leader by 25 percentage points."
    - text: |
        High-season markups:
        - **Coral Key:** 100%.
        - **Azul Bay:** about 67%.
        - **Driftwood:** 50%, to $120.
        - **Palma Sol:** 25%, to $300.
    - text: "Two of the four resorts are all-inclusive. In peak season they average $400 a night, versus $160 for the others, or 2.5 times as much."
    - text: "Average occupancy reaches 85% in high season, up from 55%. Azul Bay moves the least, gaining 15 points from a low-season 70%."
    - question: "What does a week at Driftwood cost?"
      text: "Seven nights cost $560 in low season, at $80 a night. In high season the rate is $120, which makes the week $840, or $280 more."
    - text: "Palma Sol's peak rate of $300 equals Azul Bay's off-peak rate. In low season, Palma Sol drops 20% to $240."
    - text: "Driftwood is the only resort that is less than half full in low season, at 40%. Even its high-season 70% merely matches Azul Bay's quiet period, despite a rate $180 lower."
    - text: "Three resorts exceed 80% occupancy at peak. Coral Key is the cheapest of them at $200, a third less than Palma Sol."
    - text: "The gap between the dearest and cheapest resorts widens from $220 in low season to $380 in high season. At peak, Azul Bay's $500 is more than four times Driftwood's rate."
    - question: "Coral Key or Driftwood in low season?"
      text: "They charge $100 and $80, respectively, so Driftwood is 20% cheaper. It is also quieter, with 40% of rooms taken against 50%."
    - text: "Every resort raises its price for high season. The increases range from $40 at Driftwood to $200 at Azul Bay, with Palma Sol adding $60."
- name: grocery-basket
  source: |
    Item,Aisle,Penny Mart ($),Greenway ($),Hollis ($),Organic
    Milk,Dairy,2.00,2.50,3.00,No
    Cheddar,Dairy,5.00,4.00,6.00,No
    Apples,Produce,3.00,4.00,5.00,Yes
    Spinach,Produce,2.00,3.00,2.50,Yes
    Coffee,Pantry,7.00,9.00,12.00,Yes
    Rice,Pantry,1.00,2.50,1.50,No
    Total,,20.00,25.00,30.00,
  reports:
    - text: "The basket costs $20 at Penny Mart, $25 at Greenway and $30 at Hollis. That makes Hollis 50% more expensive than the cheapest store."
    - text: "Penny Mart has the lowest price on five of the six items. The exception is cheddar, which is $4.00 at Greenway, $1 less than Penny Mart's $5.00."
    - question: "Where do prices differ the most?"
      text: "On coffee, which ranges from $7 at Penny Mart to $12 at Hollis, a $5 gap. Greenway falls in between at $9."
    - text: "Switching from Greenway to Penny Mart saves $5, or 20%. Coffee contributes $2 of that saving and rice $1.50."
    - text: "Three of the items are organic. They total $12 at Penny Mart, which is 60% of the bill, and $19.50 at Hollis."
    - text: |
        At Hollis:
        - **Pantry:** $13.50, including $12 for coffee.
        - **Dairy:** $9.00, with cheddar costing twice as much as milk.
        - **Produce:** $7.50.
    - text: "Hollis undercuts Greenway on only two products. Spinach is $2.50 rather than $3.00, and rice is 40% cheaper at $1.50."
    - question: "How much are apples?"
      text: "They cost $3, $4 and $5 at Penny Mart, Greenway and Hollis, respectively. The average across the three stores is $4."
    - text: "Coffee is the priciest item in every store. It takes up 35% of the basket at Penny Mart, 36% at Greenway and 40% at Hollis."
    - text: "Rice at Penny Mart is the cheapest thing on the list, at $1.00. Greenway charges 2.5 times as much, the same $2.50 it asks for milk."
    - text: "Buying each item where it is cheapest would cost $19. That is just $1 below Penny Mart's $20 total, but $11 below Hollis."
    - text: "Milk never costs more than $3.00. Greenway's $2.50 is 25% above Penny Mart's $2.00."
    - question: "What does the average item cost?"
      text: "It is $5.00 at Hollis, compared with about $4.17 at Greenway and $3.33 at Penny Mart. At Hollis, only cheddar ($6) and coffee ($12) are above the store's average."
    - text: "Greenway is the cheapest for dairy, at $6.50 against Penny Mart's $7.00. For produce the order flips, with Penny Mart at $5.00 and Greenway at $7.00."
- name: trains-and-coaches
  source: {"service": ["Arrow Express", "Valley Line", "Night Owl", "RoadStar", "Budgetbus"], "mode": ["train", "train", "train", "coach", "coach"], "fare_eur": [90, 45, 60, 30, 15], "journey_min": [120, 200, 400, 240, 300], "departures_per_day": [12, 8, 1, 6, 3], "wifi": [true, false, false, true, true]}
  reports:
    - text: "The Arrow Express is the quickest option at 120 minutes, and the dearest at €90. RoadStar takes twice as long for a third of the fare."
    - question: "What is the cheapest way to go?"
      text: "Budgetbus, at **€15**, half the price of RoadStar. It takes 300 minutes and leaves three times a day."
    - text: "There are 30 departures a day, 21 of them by train. The Arrow Express alone runs 12, or 40% of the total."
    - text: "Train fares average €65, compared with €22.50 for coaches. Even the cheapest train, the €45 Valley Line, costs 50% more than RoadStar."
    - text: "Three of the five services have Wi-Fi, including both coaches. The Valley Line and Night Owl, at €45 and €60 respectively, do not."
    - text: "The Night Owl departs only once a day and is the slowest, at 400 minutes. That is double the Valley Line's time, for €15 more."
    - text: |
        - **Fastest:** Arrow Express, two hours.
        - **Most frequent coach:** RoadStar, with 6 departures, twice as many as Budgetbus.
        - **Lowest fare:** Budgetbus, €75 below the Arrow Express.
    - question: "Is the express worth it over the Valley Line?"
      text: "It cuts the journey from 200 minutes to 120, a 40% saving. However, the fare doubles, adding €45."
    - text: "Journeys last 252 minutes on average. Three services beat that: the Arrow Express (120), the Valley Line (200) and RoadStar (240)."
    - text: "A family of four would pay €360 on the Arrow Express, at €90 each. On Budgetbus the same group would spend €60, the price of one Night Owl ticket."
    - text: "RoadStar arrives an hour sooner than Budgetbus (240 vs. 300 minutes). Neither coach costs more than €30."
    - text: "Fares vary sixfold, from €15 to €90. The mean is €48, a little above the Valley Line's €45."
    - question: "Which services run most often?"
      text: "The Arrow Express leads with 12 daily departures, followed by the Valley Line with 8 and RoadStar with 6. The remaining two offer just 4 between them."
    - text: "The Valley Line is second for speed, at 200 minutes. It is 40 minutes faster than RoadStar, costs €15 more and has two more departures each day."
