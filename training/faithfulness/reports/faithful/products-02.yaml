- name: used-cars
  source: {"car": ["Varro Hatch", "Kestrin Tourer", "Elmo Volt", "Brandt 300", "Sorrel Cross", "Tavi City"], "fuel": ["petrol", "diesel", "electric", "petrol", "hybrid", "petrol"], "price_gbp": [9000, 12000, 24000, 18000, 21000, 6000], "mileage": [45000, 80000, 10000, 30000, 15000, 60000], "seats": [5, 7, 5, 4, 5, 4], "automatic": [false, false, true, true, true, false]}
  reports:
    - text: "The Elmo Volt is the priciest car at £24,000 and also has the lowest mileage, 10,000. The Tavi City costs a quarter as much but has covered six times the distance."
    - question: "Which automatics are available?"
      text: "There are three: the Brandt 300 (£18,000), the Sorrel Cross (£21,000) and the Elmo Volt (£24,000). They average £21,000, compared with £9,000 for the manuals."
    - text: "The Kestrin Tourer is the only seven-seater. It is listed at £12,000 with 80,000 miles on the clock, twice the average of 40,000."
    - text: "The six cars are worth £90,000 in total, or £15,000 each on average. Asking prices start at £6,000 and top out at £24,000."
    - text: "Petrol models make up half the stock. The Brandt 300 is the dearest of them at £18,000, double the price of the Varro Hatch (£9,000)."
    - question: "What can I buy for under £10,000?"
      text: "You can choose the Varro Hatch at £9,000 or the Tavi City at £6,000. The former costs £3,000 more, but has done 15,000 fewer miles and has one extra seat."
    - text: |
        - **Lowest price:** Tavi City, £6,000.
        - **Lowest mileage:** Elmo Volt, 10,000 miles, 5,000 fewer than the runner-up.
        - **Most seats:** Kestrin Tourer, with 7.
    - text: "The hybrid Sorrel Cross is 12.5% cheaper than the electric Elmo Volt. Both seat five, and their odometers read 15,000 and 10,000 miles respectively."
    - text: "Two cars have passed 50,000 miles. The Kestrin Tourer leads on 80,000, followed by the Tavi City on 60,000, a gap of 20,000."
    - text: "No automatic has travelled more than 30,000 miles. By contrast, every manual has done at least 45,000, and none costs more than £12,000."
    - question: "Is the Brandt 300 a good family car?"
      text: "Probably not, as it has only 4 seats and costs £18,000. The Kestrin Tourer carries three more people for £6,000 less."
    - text: "The three most expensive cars account for £63,000, or 70% of the stock's value. The Sorrel Cross ranks second at £21,000."
    - text: "Four of the six cars seat five or more. The cheapest of those is the £9,000 Varro Hatch, whose 45,000 miles are triple the Sorrel Cross's figure."
    - text: "An £18,000 gap separates the cheapest and dearest cars. The only diesel, at £12,000, sits £3,000 below the average price."
- name: homes-for-sale
  source: |
    # New listings

    These homes came on the market in Aldermoor this week. Prices are in thousands of dollars.

    | Address | Type | Price | Area (sq ft) | Bedrooms | Garage |
    |---|---|---|---|---|---|
    | Finch Lane | House | 500 | 2,000 | 4 | Yes |
    | Mill Wharf | Condo | 320 | 800 | 2 | No |
    | Oriel Road | House | 720 | 2,400 | 5 | Yes |
    | Tanner Row | Townhouse | 420 | 1,500 | 3 | Yes |
    | Cask Street | Condo | 240 | 500 | 1 | No |
  reports:
    - text: "Oriel Road tops the list at $720,000, with five bedrooms and 2,400 sq ft. It costs three times as much as the Cask Street condo ($240,000)."
    - question: "Which home is the best value for its size?"
      text: "**Finch Lane** works out at $250 per square foot, offering 2,000 sq ft for $500,000. Tanner Row is next at $280, while Cask Street is the dearest at $480."
    - text: "The five listings have a combined asking price of $2.2 million. The average is $440,000, slightly above the median of $420,000, and only two homes exceed it."
    - text: "Neither condo has a garage. Mill Wharf and Cask Street measure 800 and 500 sq ft, respectively, and are priced $80,000 apart."
    - text: "Three of the five homes have at least three bedrooms. Tanner Row is the least expensive of them at $420K, which is $80K below Finch Lane."
    - question: "How do the two houses compare?"
      text: "Oriel Road is 20% larger than Finch Lane (2,400 vs. 2,000 sq ft) and has one more bedroom. Its price, however, is 44% higher, a difference of $220,000."
    - text: |
        A quick overview:
        - **Houses:** $500,000 to $720,000, averaging $610,000.
        - **Townhouse:** one listing, at $420,000.
        - **Condos:** an average of $280,000.
    - text: "Cask Street is the smallest property, at 500 sq ft with a single bedroom. Finch Lane offers four times the space for a little over twice the price."
    - text: "Floor areas average 1,440 sq ft. The townhouse is closest to that at 1,500 sq ft, whereas Oriel Road exceeds it by 960."
    - question: "I have $350,000. What are my options?"
      text: "Two homes are within reach, both condos. Mill Wharf, at $320,000, gives you 2 bedrooms and leaves $30,000 over; Cask Street is $240,000."
    - text: "Every home with a garage costs more than $400,000. They range in size from 1,500 to 2,400 sq ft and hold 12 of the 15 bedrooms on offer."
    - text: "Trading up from Mill Wharf to Tanner Row costs an extra $100,000. You would get 1,500 sq ft, up from 800, along with a third bedroom."
    - text: "At $500,000, Finch Lane is the second most expensive listing. With four bedrooms, that equals $125,000 per bedroom, compared with $160,000 at Mill Wharf."
    - text: "Asking prices differ by as much as $480,000. The two houses alone are worth $1.22 million, about 55% of the total, and each has 2,000 sq ft or more."
- name: bistro-menu
  source: [{"dish": "Tomato soup", "course": "starter", "price": "$6", "calories": 200, "vegetarian": "yes"}, {"dish": "Crab cakes", "course": "starter", "price": "$12", "calories": 400, "vegetarian": "no"}, {"dish": "Mushroom risotto", "course": "main", "price": "$18", "calories": 700, "vegetarian": "yes"}, {"dish": "Ribeye steak", "course": "main", "price": "$30", "calories": 1000, "vegetarian": "no"}, {"dish": "Grilled trout", "course": "main", "price": "$24", "calories": 550, "vegetarian": "no"}, {"dish": "Lemon tart", "course": "dessert", "price": "$9", "calories": 450, "vegetarian": "yes"}, {"dish": "Sorbet", "course": "dessert", "price": "$6", "calories": 150, "vegetarian": "yes"}]
  reports:
    - text: "The ribeye steak is both the most expensive dish ($30) and the most calorific (1,000 calories). The grilled trout costs $6 less and has 45% fewer calories."
    - question: "What can a vegetarian eat?"
      text: "Four of the seven dishes are vegetarian. The mushroom risotto ($18) is the only main among them, and adding tomato soup ($6) and lemon tart ($9) brings the bill to $33."
    - text: "Mains average $24, compared with $9 for starters and $7.50 for desserts. None of the mains is under $18."
    - text: "Sorbet is the lightest choice at 150 calories, followed by the tomato soup at 200. The two also tie for the lowest price, at $6 each."
    - question: "What is the lightest three-course meal?"
      text: "Order the soup, trout and sorbet, which have 200, 550 and 150 calories respectively. That totals **900 calories**, 100 fewer than the steak alone, and costs $36."
    - text: "The crab cakes cost twice as much as the soup, $12 against $6. They also carry double the calories, at 400."
    - text: |
        - **Starters:** two dishes, from $6 to $12.
        - **Mains:** three dishes, with the steak the dearest at $30.
        - **Desserts:** two dishes, both under $10.
    - text: "Three dishes exceed 500 calories, and all are mains. The risotto has 700, which is 150 more than the trout."
    - text: "The lemon tart packs 450 calories, three times as many as the sorbet. At $9, it is also 50% more expensive."
    - question: "What is the most I could spend on three courses?"
      text: "The maximum is $51: crab cakes at $12, ribeye at $30 and lemon tart at $9. That meal contains 1,850 calories."
    - text: "Ordering one of everything would cost $105, an average of $15 a dish. The three mains make up $72 of that, with the trout at $24."
    - text: "Vegetarian dishes never cost more than $18. The meat and seafood options start at $12 and average $22, with the steak reaching $30."
    - text: "Swapping the $30 steak for the $18 risotto saves 40%. It trims 300 calories too, taking the main course down to 700."
    - text: "Calories range from 150 to 1,000, a difference of 850. The trout is the second priciest dish at $24, yet only third for calories."
- name: packaging-suppliers
  source: {"caption": "Carton suppliers", "columns": ["Supplier", "Country", "Unit cost ($)", "Lead time (days)", "On-time rate (%)", "Minimum order", "ISO certified"], "rows": [["Boxhaven", "Canada", 2.0, 10, 95, 500, "Yes"], ["Cartela", "Mexico", 1.5, 15, 90, 1000, "Yes"], ["Lindpak", "Canada", 2.5, 5, 98, 200, "Yes"], ["Minh Fold", "Vietnam", 1.0, 40, 80, 5000, "No"], ["Ondura", "Mexico", 1.25, 20, 87, 2000, "No"]]}
  reports:
    - text: "Minh Fold quotes the lowest unit cost, $1.00, but needs 40 days to deliver. Lindpak ships in 5 days and charges 2.5 times as much."
    - question: "Who is the most reliable?"
      text: "Lindpak, with 98% of orders on time. It leads Boxhaven (95%) by 3 percentage points and last-placed Minh Fold by 18."
    - text: "Three of the five suppliers are ISO certified, and each of them delivers on time at least 90% of the time. Cartela is the cheapest of the three at $1.50 per unit."
    - text: "Lead times average 18 days. The Canadian firms are quickest, with Lindpak and Boxhaven taking 5 and 10 days respectively."
    - question: "What is the smallest possible spend with each Canadian supplier?"
      text: "Lindpak's minimum of 200 units at $2.50 comes to $500. Boxhaven requires 500 units at $2.00, or $1,000, which is twice as much."
    - text: "Ondura undercuts Cartela by 25 cents a unit. However, it takes five days longer and its minimum order is 2,000 units, compared with 1,000."
    - text: |
        - **Cost:** $1.00 to $2.50 per unit, averaging $1.65.
        - **Speed:** four suppliers deliver within 20 days.
        - **Reliability:** the mean on-time rate is 90%.
    - text: "Minh Fold is the only supplier based in Vietnam. Its 5,000-unit minimum is ten times Boxhaven's, and its 80% on-time rate is the lowest of the group."
    - text: "Switching from Boxhaven to Cartela would lower the unit cost by 25%, from $2.00 to $1.50. Punctuality would slip five points, to 90%."
    - question: "We need 1,000 cartons. Who can supply them?"
      text: "Three suppliers accept an order of that size. It would cost $1,500 from Cartela, $2,000 from Boxhaven and $2,500 from Lindpak, which is the fastest at 5 days."
    - text: "The two uncertified vendors are also the two cheapest. Ondura is on time for 87% of deliveries and Minh Fold for 80%, an average of 83.5%."
    - text: "Boxhaven ranks second on both speed (10 days) and reliability (95%). It is 20% cheaper than Lindpak, though its lead time is twice as long."
    - text: "A 35-day gap separates the fastest supplier from the slowest. Even Ondura, the second slowest at 20 days, needs only half as long as Minh Fold."
    - text: "Canadian suppliers charge $2.25 per unit on average. Their Mexican competitors ask $1.50 and $1.25, but neither beats a 90% on-time rate."
- name: bike-shop-stock
  source: |
    product,category,units_in_stock,reorder_level,unit_cost_eur,on_order
    Helmets,Safety,60,40,25,no
    Lights,Safety,30,50,10,yes
    Inner tubes,Parts,200,100,3,no
    Chains,Parts,20,25,15,yes
    Locks,Accessories,80,30,20,no
    Pumps,Accessories,10,20,12,no
  reports:
    - text: "The shop holds 400 units across six products. Inner tubes make up half of them with 200, followed by locks (80) and helmets (60)."
    - question: "What needs reordering?"
      text: "Three products are below their reorder level. Lights are 20 units short, pumps 10 and chains 5, and only the pumps have not been ordered yet."
    - text: "Locks tie up the most money, with 80 units at €20 worth €1,600. Helmets are close behind at €1,500."
    - text: "Pumps are the scarcest item, with just 10 left. That is half their reorder level of 20, and closing the gap would cost €120 at €12 each."
    - text: |
        Stock by category:
        - **Parts:** 220 units, including 20 chains.
        - **Safety:** 90 units, two-thirds of them helmets.
        - **Accessories:** 90 units, 80 of which are locks.
    - text: "Helmets have the highest unit cost at €25, while inner tubes are the cheapest at €3. Four of the six products cost €15 or less."
    - question: "Are we OK on inner tubes and locks?"
      text: "Yes. Inner tubes stand at 200, double their threshold of 100, and locks are 50 units above their reorder point of 30."
    - text: "Two products are on order: lights and chains. They have 30 and 20 units remaining, against reorder levels of 50 and 25 respectively."
    - text: "There are twice as many helmets as lights in stock (60 vs. 30). A helmet also costs €15 more than a light, which is €10."
    - text: "Inventory is worth €4,420 at cost. Inner tubes contribute only €600 of that, despite being the most plentiful line at 200 units, because each costs just €3."
    - text: "The top three products by quantity account for 340 units, or 85% of stock. None of the others has more than 30 on the shelf."
    - text: "Lights are at 60% of their reorder level, and chains are at 80%. Helmets, by contrast, sit 50% above theirs, with 60 units against 40."
    - question: "How do the accessories compare?"
      text: "Locks outnumber pumps eight to one, at 80 units versus 10. They are also €8 more expensive, costing €20 each."
    - text: "Inner tubes have the highest reorder level (100), five times that of pumps. They are the only product with more than 100 units on hand, and 120 ahead of locks."
