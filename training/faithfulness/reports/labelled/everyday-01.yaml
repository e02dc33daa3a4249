- name: laptop-comparison
  source: |
    | Model | Price | Battery life (h) | Weight (kg) | RAM | Touchscreen |
    |---|---|---|---|---|---|
    | Aerix 13 | $899 | 14 | 1.1 | 8 GB | No |
    | Norvane Pro | $1,499 | 18 | 1.6 | 32 GB | Yes |
    | Kelto Book | $649 | 9 | 1.8 | 8 GB | No |
    | Zentra Flip | $1,099 | 12 | 1.4 | 16 GB | Yes |
    | Halden Studio | $1,899 | 7 | 2.2 | 64 GB | No |
  reports:
    - text: |
        The five laptops range in price from {{$649||$549|c}} for the Kelto Book to $1,899 for the {{Halden Studio||Norvane Pro|c}}. The Norvane Pro lasts the longest on a charge at {{18||16|c}} hours, while the Aerix 13 is the {{lightest||cheapest|c}} option.
    - question: Should I get the Aerix 13 or the Zentra Flip?
      text: |
        The Aerix 13 is {{$200||$300|c}} cheaper than the Zentra Flip and runs {{two||four|c}} hours longer. However, the latter offers {{twice||three times|c}} the memory and adds a touchscreen{{|| with stylus support|u}}.
    - question: Which ones cost less than $1,000?
      text: |
        {{Two||Three|c}} models cost less than $1,000: the Kelto Book and the {{Aerix 13||Zentra Flip|c}}. Both come with {{8||16|c}} GB of RAM, and {{neither||each|c}} has a touchscreen.
    - text: |
        Here are the standouts:

        - **Best battery:** {{Norvane Pro||Zentra Flip|c}} (18 hours)
        - **Most portable:** Aerix 13 ({{1.1||1.4|c}} kg)
        - **Most memory:** Halden Studio ({{64 GB||64 MB|c}})
    - text: |
        The Halden Studio is the most expensive machine, yet it has the {{shortest||longest|c}} battery life. At 2.2 kg, it weighs {{twice||three times|c}} as much as the Aerix 13 and costs {{$1,000||$1,250|c}} more.
    - question: What is the average price?
      text: |
        The average price is **{{$1,209||$1,290|c}}**. {{Three||Four|c}} of the five laptops cost less than that.
- name: flights-to-lisbon
  source: {"route": "Dublin to Lisbon", "date": "2025-06-14", "currency": "EUR", "options": [{"airline": "Skylark Air", "fare": 148, "duration_min": 170, "stops": 0, "bag_fee": 35}, {"airline": "Verano", "fare": 96, "duration_min": 340, "stops": 1, "bag_fee": 45}, {"airline": "Atlantica", "fare": 210, "duration_min": 165, "stops": 0, "bag_fee": 0}, {"airline": "Nimbus Jet", "fare": 112, "duration_min": 295, "stops": 1, "bag_fee": 20}]}
  reports:
    - text: |
        {{Verano||Nimbus Jet|c}} has the lowest fare from Dublin to Lisbon at {{€96||£96|c}}, but it is also the slowest option. Atlantica gets you there fastest, in {{165||145|c}} minutes, for €210.
    - question: What is cheapest if I check a bag?
      text: |
        With a bag, **Nimbus Jet** is cheapest at {{€132||€122|c}} in total. Verano comes to {{€141||€131|c}} once its €45 bag fee is added, so you would save {{€9||€16|c}}.
    - question: Are there any direct flights?
      text: |
        Yes, {{two||three|c}} of the four flights are nonstop. Skylark Air is {{€62||€52|c}} cheaper than Atlantica before bag fees and takes only {{five||fifteen|c}} minutes longer.
    - text: |
        Flying with Verano takes {{twice||three times|c}} as long as flying with Skylark Air because of its stop{{|| in Madrid|u}}. In exchange, the fare is about {{35%||54%|c}} lower.
    - text: |
        Fares on June {{14||24|c}} average {{€141.50||€151.50|c}} across the four airlines. {{Atlantica||Skylark Air|c}} is the only carrier with no bag fee, while the others charge between €20 and {{€45||€55|c}}.
    - question: How long is the Nimbus Jet flight?
      text: |
        The Nimbus Jet trip takes {{4 hours and 55 minutes||4 hours and 25 minutes|c}}, with {{one stop||two stops|c}}. That is 45 minutes {{shorter||longer|c}} than the Verano itinerary.
- name: household-spending
  source: |
    Category,January,February,March
    Rent,$1200,$1200,$1200
    Groceries,$420,$380,$460
    Dining out,$150,$210,$300
    Transport,$110,$95,$80
    Utilities,$180,$165,$120
    Total,$2060,$2050,$2160
  reports:
    - text: |
        Your spending {{dipped||rose|c}} slightly from $2,060 in January to $2,050 in February, then climbed to {{$2,160||$2,260|c}} in March. Dining out was the main driver, {{doubling||tripling|c}} over the three months.
    - question: How much did I spend on groceries?
      text: |
        You spent {{$1,260||$1,160|c}} on groceries over the three months, an average of {{$420||$440|c}} a month. The bill was lowest in {{February||January|c}}.
    - text: |
        Rent held steady at {{$1,200||$1,250|c}} a month and made up about {{56%||62%|c}} of March spending. Groceries were the {{second||third|c}}-largest expense in every month.
    - question: Where did I cut back?
      text: |
        You cut back in {{two||three|c}} categories between January and March:

        - **Utilities** fell by {{a third||half|c}}, from $180 to $120.
        - **Transport** dropped by {{$30||$15|c}} to $80.
    - text: |
        March was your {{most||least|c}} expensive month, costing {{$110||$100|c}} more than February. Restaurant spending jumped by roughly {{43%||30%|c}} that month, and groceries went {{up||down|c}} by $80.
    - question: What did I spend in total?
      text: |
        Altogether you spent **{{$6,270||$6,720|c}}** from January to March. Of that, {{$3,600||$2,400|c}} went to rent and $660 to {{dining out||utilities|c}}.
- name: running-week
  source: [{"day": "Monday", "distance_km": 5, "minutes": 30, "avg_heart_rate": 142, "calories": 340}, {"day": "Tuesday", "distance_km": 8, "minutes": 44, "avg_heart_rate": 158, "calories": 560}, {"day": "Thursday", "distance_km": 6, "minutes": 30, "avg_heart_rate": 169, "calories": 450}, {"day": "Friday", "distance_km": 4, "minutes": 26, "avg_heart_rate": 131, "calories": 260}, {"day": "Sunday", "distance_km": 16, "minutes": 100, "avg_heart_rate": 150, "calories": 1090}]
  reports:
    - text: |
        You ran {{39||42|c}} km across {{five||six|c}} sessions this week. Your longest run was on {{Sunday||Tuesday|c}}, when you covered 16 km in 100 minutes.
    - question: Which run was my fastest?
      text: |
        {{Thursday's||Tuesday's|c}} run was your fastest, at a pace of {{5||4.5|c}} minutes per kilometre. It also produced your {{highest||lowest|c}} average heart rate, 169 bpm.
    - text: |
        You burned {{2,700||2,500|c}} calories in total, or {{540||450|c}} per run on average. Sunday alone accounted for about {{40%||50%|c}} of them.
    - text: |
        Friday was your easiest day, with just {{4||5|c}} km at an average heart rate of {{131||142|c}} bpm. On Sunday you went {{four||five|c}} times as far{{|| on a hilly trail|u}}.
    - question: How much time did I spend running?
      text: |
        You spent {{230||210|c}} minutes running, which is {{just under||just over|c}} four hours. Monday and {{Thursday||Friday|c}} each took half an hour.
    - text: |
        Your distance rose from 5 km on Monday to {{8||9|c}} km the next day, then {{fell||grew|c}} in each of the following two runs. Your average heart rate exceeded 155 bpm on {{two||three|c}} occasions.
