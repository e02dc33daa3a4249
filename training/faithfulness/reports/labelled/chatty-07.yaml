- name: cafe-menu
  source: {"item": ["Flat white", "Iced latte", "Chai", "Almond croissant", "Banana bread", "Cheese toastie"], "type": ["drink", "drink", "drink", "food", "food", "food"], "price_gbp": [3.5, 4.0, 3.0, 3.2, 2.5, 6.0], "units_sold": [800, 450, 250, 300, 200, 350], "revenue_gbp": [2800, 1800, 750, 960, 500, 2100]}
  reports:
    - text: |
        The {{flat white||iced latte|c}} was the best seller.
    - text: |
        Here's what's selling:

        - **Top drink:** Flat white (800 sold, {{£2,800||£2,400|c}}){{||, a favourite with morning commuters|u}}
        - **Top food:** {{Cheese toastie||Almond croissant|c}} (350 sold, £2,100)
        - **Slowest mover:** Banana bread (200 sold){{||, which often went stale|u}}
    - question: Do drinks or food bring in more?
      text: |
        {{Drinks||Food items|c}} do, by a comfortable margin. Drinks and food earned £5,350 and {{£3,560||£3,960|c}}, respectively. That gives drinks about {{60%||70%|c}} of revenue{{|| and 80% of profit|u}}.
    - text: |
        The cheese toastie punches above its weight. It's only {{third||second|c}} in units sold, but it ranks second for revenue. That's down to its {{£6.00||£5.00|c}} price, the highest on the menu.
    - question: Should we drop anything?
      text: |
        If you had to pick one, it would be banana bread. It earned just {{£500||£750|c}}, less than any other item{{||, and has the thinnest margin|u}}. Chai is the next weakest, selling {{50||100|c}} more units.
    - text: |
        **Overall:** the café sold {{2,350||2,530|c}} items for a total of £8,910. The iced latte did nicely, {{outselling||trailing|c}} every food item{{|| during the heatwave|u}}.
- name: two-year-accounts
  source: |
    Brackwater Tools Ltd, annual results

    All figures are in millions of euros. The financial year ends in December.

    | Item | 2023 | 2024 |
    |---|---|---|
    | Revenue | 80 | 92 |
    | Operating costs | 68 | 74 |
    | Operating profit | 12 | 18 |
  reports:
    - text: |
        Operating profit {{rose||fell|c}} in 2024.
    - text: |
        ### Brackwater Tools: 2024 in brief

        - **Revenue:** €92 million ({{up 15%||up 12%|c}}){{||, led by exports|u}}
        - **Operating costs:** {{€74 million||€68 million|c}} (up 8.8%)
        - **Operating profit:** €18 million ({{up 50%||up 33%|c}})

        All in all, an excellent year.
    - question: Did the margin improve?
      text: |
        It certainly did! The operating margin went from {{15%||12%|c}} in 2023 to about 19.6% in 2024. Put simply, revenue grew {{faster||more slowly|c}} than costs{{||, as the company automated its warehouse|u}}.
    - text: |
        Revenue and operating costs rose by {{€12 million and €6 million||€6 million and €12 million|c}}, respectively. That means {{half||two-thirds|c}} of the extra revenue flowed through to operating profit.{{|| Management expects similar growth in 2025.|u}}
    - question: What was revenue in 2023?
      text: |
        Brackwater Tools reported revenue of **{{€80 million||€80 billion|c}}** in 2023{{||, slightly ahead of analysts' forecasts|u}}. Happy to dig into the other figures if that would help!
    - text: |
        Here's the comparison you need:

        | € million | 2023 | 2024 |
        |---|---|---|
        | Revenue | 80 | {{92||96|c}} |
        | Operating profit | {{12||14|c}} | 18 |

        The company made an operating profit in {{both years||2024 only|c}}, and the trend is encouraging.
- name: runner-log
  source: [{"date": "2025-03-02", "route": "Canal", "distance_km": 5, "time_min": 30, "avg_heart_rate": 148}, {"date": "2025-03-09", "route": "Park", "distance_km": 8, "time_min": 48, "avg_heart_rate": 152}, {"date": "2025-03-16", "route": "Hills", "distance_km": 6, "time_min": 42, "avg_heart_rate": 165}, {"date": "2025-03-23", "route": "Canal", "distance_km": 10, "time_min": 58, "avg_heart_rate": 150}, {"date": "2025-03-30", "route": "Park", "distance_km": 12, "time_min": 66, "avg_heart_rate": 155}]
  reports:
    - text: |
        Your longest run was on {{30 March||23 March|c}}.
    - text: |
        Nice work this month! 🏃 You covered **{{41 km||44 km|c}}** over five runs. Your last outing was both your longest (12 km) and your {{fastest||slowest|c}} in pace (5.5 minutes per km){{||, helped by your new shoes|u}}.
    - question: Which run was hardest?
      text: |
        Judging by the numbers, it was the {{Hills||Park|c}} run on 16 March. Your heart rate averaged {{165||155|c}}, the highest of the month. Your pace also slowed to 7 minutes per km{{|| over 220 metres of climbing|u}}, so don't be too hard on yourself.
    - text: |
        Here's your March recap:

        - **Time on your feet:** {{244||264|c}} minutes
        - **Average distance:** {{8.2 km||8.2 miles|c}} per run
        - **Routes:** Canal and Park twice each, Hills {{once||twice|c}}
    - question: Am I improving on the canal route?
      text: |
        You are! Your two canal runs were 5 km and {{10 km||12 km|c}}, taking 30 and 58 minutes, respectively. So you doubled the distance at a slightly {{quicker||slower|c}} pace{{||, despite a headwind|u}}.
    - text: |
        You ran {{8 km||6 km|c}} on 9 March.
- name: warehouse-stock
  source: |
    product,in_stock,reorder_level,unit_cost_usd,supplier
    Desk lamp,140,50,18,Halvern
    Office chair,22,30,95,Mottram
    Monitor arm,65,40,32,Halvern
    Standing desk,8,15,260,Mottram
    Cable tray,310,100,6,Pellick
    Footrest,0,25,14,Pellick
    Whiteboard,48,20,40,Halvern
  reports:
    - text: |
        The {{footrest||whiteboard|c}} is out of stock.
    - question: What do I need to reorder?
      text: |
        **{{Three||Four|c}} products** are below their reorder levels:

        1. **Footrest:** none left{{|| since last Tuesday|u}}
        2. **Office chair:** {{22||30|c}} in stock
        3. **Standing desk:** 8 in stock ({{7||12|c}} below the threshold)

        I'd prioritise the footrests.
    - text: |
        The warehouse holds {{593||613|c}} units in total. Cable trays make up just over {{half||two-thirds|c}} of them (310), although they're the cheapest item at $6 each. No worries about running out of those!
    - text: |
        **By supplier:** Halvern provides {{three||two|c}} products, all comfortably stocked. Both of Mottram's items are {{below||above|c}} their reorder levels{{|| because of shipping delays|u}}. Pellick is a mixed picture.
    - question: What are the most expensive items?
      text: |
        The standing desk and the office chair top the list, at {{$260 and $95||$95 and $260|c}} per unit, respectively. Both come from {{Mottram||Halvern|c}}{{||, which offers a 10% bulk discount|u}}.
    - text: |
        Desk lamps are in good shape, with 140 on hand ({{90||110|c}} above the reorder level). At cost, that stock is worth {{$2,520||$2,250|c}}. No action is needed for now.
