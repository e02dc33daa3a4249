- name: warehouse-capacity
  source: {"columns": ["Warehouse", "Country", "Capacity (pallets)", "Pallets stored", "Orders per day", "Automated"], "rows": [["Leipzig", "Germany", 12000, 10800, 5400, "Yes"], ["Bremen", "Germany", 6000, 3900, 1500, "No"], ["Lille", "France", 8000, 7600, 3200, "Yes"], ["Zaragoza", "Spain", 9000, 5400, 2100, "No"], ["Poznan", "Poland", 10000, 8200, 4000, "Yes"], ["Lyon", "France", 5000, 4100, 1800, "No"]]}
  reports:
    - text: |
        The six warehouses hold {{40,000||44,000|c}} pallets against a capacity of 50,000, putting utilization at {{80%||88%|c}}. Leipzig is the largest site, with room for {{12,000||10,800|c}} pallets.
    - question: Which site is closest to being full?
      text: |
        **{{Lille||Leipzig|c}}** is closest to full at 95% of capacity, with only {{400||600|c}} pallet spaces left. By contrast, Zaragoza is just {{60%||50%|c}} full.
    - text: |
        {{Half||Two-thirds|c}} of the sites are automated, and they process {{70%||80%|c}} of daily orders. Even the least busy of them, Lille, handles {{more||fewer|c}} orders than any non-automated warehouse.
    - text: |
        Germany's two warehouses handle {{6,900||7,900|c}} orders a day, ahead of the 5,000 handled in {{France||Poland|c}}. Leipzig alone processes {{more than three times||more than four times|c}} as many as Bremen.
    - question: Where do we have spare room?
      text: |
        Zaragoza has the most spare room, with {{3,600||4,600|c}} empty pallet spaces. {{Bremen||Poznan|c}} comes next with 2,100, and {{neither site is||both sites are|c}} automated.
    - text: |
        Poznan ranks {{second||third|c}} in both capacity and order volume. It stores {{twice||three times|c}} as many pallets as Lyon, though both run at {{82%||72%|c}} utilization.
- name: newsletter-campaigns
  source: |
    | Send date | Campaign | Recipients | Open rate | Click rate | Unsubscribes |
    |---|---|---|---|---|---|
    | 2025-01-14 | New Year Reset | 40,000 | 28.0% | 3.1% | 96 |
    | 2025-02-11 | Valentine Gifts | 41,500 | 31.5% | 4.4% | 70 |
    | 2025-03-18 | Spring Preview | 43,000 | 26.2% | 2.5% | 112 |
    | 2025-04-08 | Flash Sale | 44,500 | 38.0% | 7.5% | 210 |
    | 2025-05-13 | Customer Stories | 45,000 | 22.5% | 1.8% | 58 |
    | 2025-06-10 | Summer Launch | 48,000 | 33.8% | 5.0% | 84 |
  reports:
    - text: |
        The Flash Sale email, sent on {{April 8||April 18|c}}, performed best, with a 38% open rate and a {{7.5%||5.0%|c}} click rate. It also triggered the {{most||fewest|c}} unsubscribes, at 210.
    - question: Is the mailing list growing?
      text: |
        Yes, the audience grew with {{every send||all but one send|c}}, from 40,000 in January to {{48,000||45,000|c}} in June. That is an increase of {{20%||8%|c}}.
    - text: |
        Open rates averaged {{30%||33%|c}} across the six campaigns, and {{three||four|c}} of them exceeded that mark. Customer Stories trailed at 22.5%, a full {{15.5||12.5|c}} percentage points behind the leader.
    - text: |
        Summer Launch reached the largest audience and had the {{second-highest||highest|c}} click rate. At 5%, that rate was {{double||triple|c}} the one for Spring Preview in {{March||February|c}}.
    - question: How many people unsubscribed?
      text: |
        In total, **{{630||680|c}}** people unsubscribed. Flash Sale was responsible for {{a third||half|c}} of them, whereas the {{May||June|c}} campaign lost only 58.
    - text: |
        Valentine Gifts {{outperformed||underperformed|c}} New Year Reset on both opens and clicks{{|| thanks to personalized subject lines|u}}. Its click rate was {{1.3||2.3|c}} points higher, and it drew {{26||36|c}} fewer unsubscribes.
- name: cash-flow-quarters
  source: {"company": "Tessaly Robotics", "units": "GBP millions", "opening_cash": 30.0, "quarters": [{"quarter": "Q1 2023", "cash_in": 2.0, "cash_out": 6.0, "closing_cash": 26.0}, {"quarter": "Q2 2023", "cash_in": 2.6, "cash_out": 7.1, "closing_cash": 21.5}, {"quarter": "Q3 2023", "cash_in": 3.4, "cash_out": 6.9, "closing_cash": 18.0}, {"quarter": "Q4 2023", "cash_in": 4.5, "cash_out": 6.5, "closing_cash": 16.0}, {"quarter": "Q1 2024", "cash_in": 5.2, "cash_out": 6.2, "closing_cash": 15.0}, {"quarter": "Q2 2024", "cash_in": 7.0, "cash_out": 6.4, "closing_cash": 15.6}]}
  reports:
    - text: |
        Tessaly Robotics' cash balance {{halved||fell by a third|c}} from an opening £30 million to a low of £15 million in {{Q1 2024||Q4 2023|c}}. It edged back up to {{£15.6 million||£16.5 million|c}} in the next quarter.
    - question: When did the company become cash-flow positive?
      text: |
        It turned cash-flow positive in **{{Q2 2024||Q1 2024|c}}**, when receipts of £7.0 million exceeded outflows by {{£600,000||£60,000|c}}. It had burned cash in {{all||only three|c}} of the five previous quarters.
    - text: |
        Cash inflows {{rose every quarter||dipped once|c}} and ended the period at {{3.5||4.5|c}} times their starting level. Outflows were much steadier, staying between £6.0 million and {{£7.1 million||£6.5 million|c}}.
    - text: |
        In 2023, the company took in {{£12.5 million||£14.5 million|c}} and paid out £26.5 million, for a net burn of {{£14 million||$14 million|c}}. The heaviest burn came in the {{second||first|c}} quarter.
    - question: How does Q1 2024 compare with a year earlier?
      text: |
        Receipts were up {{160%||260%|c}} year on year at £5.2 million, while spending {{rose||fell|c}} by only £0.2 million. Quarterly burn therefore shrank from £4 million to {{£1 million||£2 million|c}}.
    - text: |
        After peaking in Q2 2023, spending declined for {{three||four|c}} straight quarters{{|| as supplier contracts were renegotiated|u}}. Cash reserves first dropped below £20 million in {{Q3 2023||Q2 2023|c}}.
- name: product-margins
  source: {"product": ["Desk Lamp", "Monitor Arm", "Standing Desk", "Task Chair", "Cable Tray", "Footrest"], "unit_price_usd": [45, 90, 600, 320, 20, 35], "unit_cost_usd": [27, 45, 420, 200, 6, 28], "units_sold": [1200, 800, 250, 500, 3000, 400], "returns": [36, 16, 20, 25, 15, 8]}
  reports:
    - text: |
        The Cable Tray was the best seller by volume, with {{3,000||3,500|c}} units, or {{nearly half||more than half|c}} of the total. However, the {{Task Chair||Standing Desk|c}} generated the most revenue, at $160,000.
    - question: Which product has the best margin?
      text: |
        The **Cable Tray** has the best margin at {{70%||80%|c}}, since it sells for $20 and costs just {{$6||$4|c}}. The {{Footrest||Desk Lamp|c}} has the thinnest, at 20%.
    - text: |
        At $600, the Standing Desk is the most expensive item and earns {{$180||$220|c}} per unit. It sold only {{250||400|c}} units and had the highest return rate, at {{8%||5%|c}}.
    - text: |
        Customers sent back {{120||140|c}} of the 6,150 items sold, or about {{2%||4%|c}}. The {{Desk Lamp||Task Chair|c}} had the most returns, with 36.
    - question: Compare the lamp and the monitor arm.
      text: |
        The Monitor Arm is {{twice||three times|c}} the price of the Desk Lamp and sold 400 {{fewer||more|c}} units. It still brought in more revenue, at {{$72,000||$81,000|c}} versus $54,000.
    - text: |
        {{Four||Three|c}} of the six products are priced below $100. The Footrest contributed the least revenue, just {{$14,000||$11,200|c}}, while the whole range took in {{over $500,000||over $600,000|c}}.
