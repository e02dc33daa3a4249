- name: cordless-vacuums
  source: [{"model": "Zephra S2", "type": "stick", "price_usd": 300, "runtime_min": 45, "weight_kg": 2.5, "hepa_filter": true}, {"model": "Dustwick Mini", "type": "handheld", "price_usd": 100, "runtime_min": 20, "weight_kg": 1.0, "hepa_filter": false}, {"model": "Orbo 7", "type": "robot", "price_usd": 600, "runtime_min": 120, "weight_kg": 4.0, "hepa_filter": true}, {"model": "Halden Flex", "type": "stick", "price_usd": 400, "runtime_min": 60, "weight_kg": 3.0, "hepa_filter": true}, {"model": "Pivo Round", "type": "robot", "price_usd": 350, "runtime_min": 90, "weight_kg": 3.5, "hepa_filter": false}]
  reports:
    - text: "The Orbo 7 is the most expensive vacuum at $600, followed by the Halden Flex ($400) and the Pivo Round ($350). It costs six times as much as the Dustwick Mini."
    - question: "Which one runs the longest?"
      text: "The **Orbo 7** runs the longest, at 120 minutes per charge. That is 30 minutes more than the Pivo Round and double the Halden Flex's 60 minutes."
    - text: "Three of the five models have a HEPA filter. The cheapest of them is the Zephra S2, which sells for $300 and weighs 2.5 kg."
    - question: "Compare the stick vacuums."
      text: "The Zephra S2 and Halden Flex cost $300 and $400, respectively. The extra $100 buys 15 more minutes of runtime, although it also adds 0.5 kg."
    - text: "Prices span $100 to $600, with an average of $350. Runtime varies just as widely, from 20 minutes up to 120."
    - text: |
        Here are the standouts:
        - **Cheapest:** Dustwick Mini at $100, a third of the Zephra S2's price.
        - **Longest runtime:** Orbo 7 at 120 minutes.
        - **Heaviest:** Orbo 7 again, at 4 kg.
    - text: "The two robots average 105 minutes on a charge, compared with 52.5 minutes for the stick models. The handheld manages just 20 minutes."
    - question: "Is the Pivo Round good value?"
      text: "At $350, it undercuts the Orbo 7 by $250, or about 42%. You still get 90 minutes of cleaning, but there is no HEPA filter."
    - text: "Weighing only 1 kg, the Dustwick Mini is the only handheld in the lineup. Every other vacuum weighs at least 2.5 kg and costs $300 or more."
    - question: "What would the Orbo 7 and the Dustwick Mini cost together?"
      text: "The pair would come to **$700**. The Orbo 7 accounts for $600 of that, roughly 86%, and the Dustwick Mini for the remaining $100."
    - text: "The Halden Flex is $50 dearer than the Pivo Round, yet its battery gives out half an hour sooner. On the plus side, it is lighter (3.0 kg vs. 3.5 kg)."
    - text: "Four vacuums come in under $500. Among these, the Pivo Round lasts longest at 90 minutes, twice as long as the Zephra S2 (45 minutes)."
    - text: "HEPA-equipped models cost about $433 on average, against $225 for those without. The Orbo 7 pulls that figure up with its $600 price tag, which is 50% above the Halden Flex's."
    - text: "No vacuum here weighs more than 4 kg. The gap between the heaviest and the lightest is 3 kg, with the Halden Flex sitting in the middle at 3 kg and offering 60 minutes of use."
- name: mobile-plans
  source: |
    | Plan | Monthly price (£) | Data (GB) | Contract (months) | 5G | EU roaming |
    |---|---|---|---|---|---|
    | Pebble | 8 | 4 | 1 | No | No |
    | Brook | 12 | 20 | 12 | Yes | No |
    | River | 20 | 50 | 12 | Yes | Yes |
    | Delta | 25 | 100 | 24 | Yes | No |
    | Ocean | 40 | 200 | 24 | Yes | Yes |
  reports:
    - text: "Pebble is the cheapest plan at £8 a month, but it includes just 4 GB. For £4 more, Brook offers five times the data."
    - question: "Which plan has the lowest cost per gigabyte?"
      text: "Ocean does, at £0.20 per GB (£40 for 200 GB). Delta comes next at £0.25, while Pebble is the worst value at £2 per GB."
    - text: "Every plan except Pebble supports 5G. Only two include EU roaming: River at £20 and Ocean at £40."
    - text: "Moving from River to Delta doubles your allowance from 50 GB to 100 GB for a 25% higher bill. The catch is a 24-month contract, up from 12 months."
    - question: "How much would Ocean cost over the full contract?"
      text: "At £40 a month for 24 months, Ocean totals **£960**. Delta, on the same term, comes to £600, saving you £360."
    - text: "The five plans average £21 per month. Three of them fall below that mark: Pebble (£8), Brook (£12) and River (£20)."
    - text: |
        - **Light users:** Pebble gives 4 GB for £8.
        - **Travellers:** River is the cheapest plan with roaming, at £20.
        - **Heavy users:** Ocean has 200 GB, twice as much as Delta.
    - text: "Ocean costs twice as much as River and provides four times the data. Both include roaming, though their contracts run for 24 and 12 months respectively."
    - question: "What can I get for £15 a month?"
      text: "Two plans fit that budget. Brook is the stronger one, with 20 GB for £12, which is 16 GB more than Pebble and leaves you £3 to spare."
    - text: "Data allowances range from 4 GB to 200 GB, a 50-fold difference. Prices rise far less steeply, with the top plan costing five times the entry-level £8."
    - text: "A year on Brook works out at £144, versus £240 on River. The £96 difference pays for an extra 30 GB each month, plus EU roaming."
    - text: "Delta is the second most expensive option at £25. It is £15 cheaper than Ocean, but its 100 GB allowance is only half as large."
    - text: "Four of the five plans tie you in for at least 12 months. The exception is Pebble, a 1-month deal that is also the only one priced under £10."
    - question: "Is it worth downgrading from Ocean to Brook?"
      text: "Your bill would drop from £40 to £12, a saving of 70%. However, you would lose 180 GB of data, leaving you with 20 GB."
- name: harbour-hotels
  source: {"title": "Hotels in Port Averne", "columns": ["Hotel", "Area", "Rate per night (EUR)", "Guest score", "Rooms", "Pool"], "rows": [["Maison Lurel", "Old Town", 200, 9.2, 20, "No"], ["The Saltings", "Seafront", 250, 9.0, 120, "Yes"], ["Hotel Brisa", "Seafront", 150, 8.4, 80, "Yes"], ["Railside Rooms", "Station", 75, 7.2, 60, "No"], ["Casa Nerin", "Old Town", 125, 8.8, 30, "No"], ["Metro Vane", "Station", 100, 7.8, 90, "Yes"]]}
  reports:
    - text: "Maison Lurel earns the best guest score (9.2), just ahead of The Saltings (9.0). It is also €50 a night cheaper than its rival, at €200."
    - question: "What would three nights cost?"
      text: "Three nights would cost €225 at Railside Rooms, where the nightly rate is €75. At the other extreme, The Saltings charges €250 a night, or €750 for the stay."
    - text: "Half of the six hotels have a pool. Metro Vane is the most affordable of these at €100, although its 7.8 rating trails Hotel Brisa's by 0.6 points."
    - text: "The hotels offer 400 rooms between them. The Saltings is the largest with 120, or 30% of the total, followed by Metro Vane with 90."
    - text: |
        Average nightly rates by area:
        - **Seafront:** €200, topped by The Saltings at €250.
        - **Old Town:** €162.50.
        - **Station:** €87.50, with Railside Rooms at just €75.
    - text: "Casa Nerin scores 8.8 while charging only €125. That is half the rate at The Saltings, for a score just 0.2 lower."
    - question: "Are the station hotels any good?"
      text: "They are the only two rated below 8, with Railside Rooms on 7.2 and Metro Vane on 7.8. Neither charges more than €100 a night."
    - text: "The average room goes for €150, exactly what Hotel Brisa asks. Two hotels charge more and three charge less, with rates starting at €75."
    - text: "Both Old Town properties are small: Maison Lurel has 20 rooms and Casa Nerin has 30. Their combined 50 rooms are a quarter of the 200 available on the seafront."
    - text: "Guest scores run from 7.2 to 9.2, a spread of two points. The mean across all six hotels is 8.4."
    - question: "Hotel Brisa or Metro Vane?"
      text: "Hotel Brisa is better reviewed, at 8.4 compared with 7.8. It costs 50% more, however (€150 versus €100), and has 10 fewer rooms."
    - text: "The top three by rating are Maison Lurel, The Saltings and Casa Nerin. They cost €200, €250 and €125 per night, respectively, and only one of them has a pool."
    - text: "Railside Rooms ranks last for guest satisfaction, at 7.2. Still, the 60-room hotel is 70% cheaper than The Saltings and €25 below the next cheapest option."
    - text: "With 120 rooms, The Saltings is six times the size of Maison Lurel. Its €250 rate is the highest in town and sits €100 above the average."
- name: flights-to-calvera
  source: |
    airline,fare_usd,duration_hours,stops,bag_fee_usd,refundable
    Norvale Air,600,8,0,0,yes
    Skylark,450,10,1,50,no
    Tern Express,300,16,2,80,no
    Aurelian,750,7.5,0,0,yes
    Westmark,400,12,1,40,no
  reports:
    - text: "Tern Express has the lowest fare at $300, but the trip takes 16 hours with two stops. Norvale Air gets you there in half the time for twice the price."
    - question: "Which is cheapest once I add a bag?"
      text: "Tern Express is still cheapest at **$380**, including its $80 bag fee. Westmark follows at $440, and Skylark at $500."
    - text: "Only two of the five flights are nonstop. Aurelian is the quicker one at 7.5 hours, though it costs $150 more than Norvale Air's $600."
    - text: "Fares average $500 on this route. Aurelian's $750 ticket is 50% above that, whereas Westmark's $400 is 20% below."
    - question: "Skylark or Westmark?"
      text: "Each makes one stop. Skylark arrives two hours sooner (10 hours against 12), while Westmark is $50 cheaper and charges $10 less for a bag."
    - text: "Refundable tickets start at $600 and come with no bag fee. The three non-refundable options cost between $300 and $450."
    - text: |
        - **Fastest:** Aurelian, 7.5 hours.
        - **Cheapest:** Tern Express, $300.
        - **Middle ground:** Skylark, which takes 10 hours and costs 40% less than Aurelian.
    - text: "The slowest journey is 8.5 hours longer than the fastest. In return, passengers on Tern Express save $450, paying $300 instead of $750."
    - text: "Three airlines charge for luggage. Tern Express asks the most at $80, double Westmark's $40, with Skylark in between at $50."
    - text: "Two tickets on Norvale Air would total $1,200, at $600 apiece. Choosing Westmark would cut that to $800, but add four hours to the trip."
    - question: "Can I fly for under $500 in 12 hours or less?"
      text: "Yes, two flights qualify. Westmark takes 12 hours and costs $400, and Skylark takes 10 hours for $450."
    - text: "Aurelian is 25% pricier than Norvale Air but only 30 minutes faster. For most travellers the latter's 8-hour flight at $600 is the better buy."
    - text: "Every flight with a stop takes at least 10 hours. The one-stop services average 11 hours, five fewer than the 16 needed on Tern Express."
    - text: "Skylark's $450 fare is the median of the group. Its $50 bag charge narrows the gap to Norvale Air from $150 to $100."
- name: stationery-order
  source: {"order_id": "PO-7731", "customer": "Fenwold Studio", "currency": "USD", "shipping": 25, "items": [{"item": "Printer paper", "category": "Paper", "quantity": 40, "unit_price": 5, "line_total": 200, "in_stock": true}, {"item": "Toner", "category": "Printing", "quantity": 5, "unit_price": 80, "line_total": 400, "in_stock": false}, {"item": "Notebooks", "category": "Paper", "quantity": 25, "unit_price": 4, "line_total": 100, "in_stock": true}, {"item": "Desk lamps", "category": "Equipment", "quantity": 6, "unit_price": 30, "line_total": 180, "in_stock": true}, {"item": "Staplers", "category": "Equipment", "quantity": 12, "unit_price": 10, "line_total": 120, "in_stock": false}]}
  reports:
    - text: "Fenwold Studio's order comes to $1,000 before shipping and $1,025 after. Toner is the largest line at $400, making up 40% of the subtotal."
    - question: "What is out of stock?"
      text: "Two of the five items are unavailable: toner (5 units) and staplers (12 units). Together they are worth $520, just over half of the goods ordered."
    - text: "The order covers 88 units in all. Printer paper leads with 40, followed by notebooks with 25 and staplers with 12."
    - text: |
        Spending by category:
        - **Printing:** $400, all of it toner.
        - **Paper:** $300, including $200 of printer paper.
        - **Equipment:** $300, of which desk lamps are $180.
    - text: "Unit prices range from $4 for a notebook to $80 for toner, which is 20 times as much. Three items cost $10 or less apiece."
    - text: "The customer ordered twice as many staplers as desk lamps (12 vs. 6). Even so, the lamps cost $60 more overall, because each one is $30."
    - question: "How much can ship now?"
      text: "Goods worth **$480** are in stock. That covers printer paper ($200), desk lamps ($180) and notebooks ($100), or 71 units altogether."
    - text: "Shipping adds $25, equal to 2.5% of the merchandise value. It is a quarter of the smallest line, the $100 spent on notebooks."
    - text: "Toner has the smallest quantity, at just 5, yet the highest line total. Its $400 is double the amount spent on 40 units of printer paper."
    - text: "The top two lines, toner and printer paper, add up to $600. The other three contribute $400, and none of them exceeds $180."
    - question: "What if we drop the desk lamps?"
      text: "Removing the 6 lamps at $30 each would save $180. The subtotal would fall by 18%, to $820."
    - text: "The average line is worth $200. Staplers and notebooks fall well short of that, at $120 and $100 respectively, while toner is the only line above it."
    - text: "Paper products account for 65 of the 88 units, about 74%. They represent just 30% of the subtotal, since printer paper costs $5 a unit and notebooks $4."
    - text: "Order PO-7731 includes 25 notebooks at $4 and 12 staplers at $10. Those two lines total $220, with the staplers costing 20% more than the notebooks overall."
