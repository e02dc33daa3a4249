- name: football-league
  source: |
    | Team | Played | Won | Drawn | Lost | Goals for | Points |
    |---|---|---|---|---|---|---|
    | Harwick Rovers | 20 | 14 | 3 | 3 | 42 | 45 |
    | Delmont City | 20 | 12 | 5 | 3 | 48 | 41 |
    | Ashby Vale | 20 | 10 | 4 | 6 | 31 | 34 |
    | Port Kellan | 20 | 7 | 8 | 5 | 26 | 29 |
    | Norcott United | 20 | 5 | 2 | 13 | 21 | 17 |
    | Brindle Town | 20 | 2 | 6 | 12 | 16 | 12 |
  reports:
    - text: |
        Harwick Rovers lead the table with {{45||47|c}} points from 20 matches, {{four||six|c}} clear of Delmont City. Ashby Vale sit {{third||fourth|c}} on 34, while {{Brindle Town||Norcott United|c}} are bottom of the six.
    - question: Which team has the best attack?
      text: |
        **{{Delmont City||Harwick Rovers|c}}** have the most prolific attack, averaging {{2.4||2.8|c}} goals per game. Their 48 goals are {{three||four|c}} times as many as Brindle Town have managed.
    - text: |
        Key takeaways after 20 games:
        - Harwick Rovers have won {{70%||80%|c}} of their matches.
        - Port Kellan have {{drawn||lost|c}} more often than any other side, doing so eight times.
        - Norcott United have suffered the most defeats ({{13||15|c}}).
    - question: Compare Ashby Vale and Port Kellan.
      text: |
        Ashby Vale are five points {{ahead of||behind|c}} Port Kellan and have outscored them {{31 to 26||31 to 21|c}}. The {{latter||former|c}} have been slightly harder to beat, however, losing only five times.
    - text: |
        {{Three||Four|c}} of the six clubs have reached double figures for wins. At the other end, Norcott United and Brindle Town have just {{seven||nine|c}} victories between them, {{half||a third|c}} as many as the leaders.
    - question: How many goals have these teams scored?
      text: |
        The six teams have scored **{{184||194|c}} goals** in total. The top two account for {{nearly half||nearly two-thirds|c}} of them, with a combined {{90||96|c}}.
- name: mayoral-election
  source: {"election": "Tavistead mayoral election", "year": 2023, "registered_voters": 80000, "results": [{"candidate": "Imara Voss", "party": "Civic Alliance", "votes": 21000, "incumbent": false}, {"candidate": "Colm Redfern", "party": "Heritage", "votes": 17500, "incumbent": true}, {"candidate": "Priya Nandal", "party": "Green Future", "votes": 7000, "incumbent": false}, {"candidate": "Otto Lindqvar", "party": "Independent", "votes": 3100, "incumbent": false}, {"candidate": "Bea Marsh", "party": "Independent", "votes": 1400, "incumbent": false}]}
  reports:
    - text: |
        Imara Voss of {{the Civic Alliance||Green Future|c}} topped the {{2023||2021|c}} Tavistead mayoral poll with 21,000 votes. She beat the incumbent, Colm Redfern, by {{3,500||4,500|c}} votes{{|| after campaigning on affordable housing|u}}.
    - question: What was the turnout?
      text: |
        The five candidates received {{50,000||52,000|c}} votes in all. With 80,000 registered voters, that implies a turnout of **{{62.5%||67.5%|c}}**.
    - question: Did anyone win a majority?
      text: |
        No. Voss came closest with {{42%||47%|c}} of the vote, followed by {{Redfern||Nandal|c}} on 35%. The gap between them was {{7||9|c}} percentage points.
    - text: |
        The {{two||three|c}} independents polled a combined {{4,500||5,400|c}} votes, {{fewer||more|c}} than Green Future's Priya Nandal won on her own. {{Bea Marsh||Otto Lindqvar|c}} finished last.
    - text: |
        The contest was dominated by two candidates, who together took {{more than three-quarters||more than four-fifths|c}} of the vote. Priya Nandal was a distant {{third||fourth|c}} with 7,000 votes, exactly {{a third||half|c}} of Voss's tally.
    - question: How did the sitting mayor do?
      text: |
        The sitting mayor, {{Colm Redfern||Otto Lindqvar|c}}, finished {{second||first|c}}. Standing for Heritage, he collected {{17,500||15,700|c}} votes, which was {{10,500||12,500|c}} more than Nandal.
- name: monthly-weather
  source: |
    month,avg_high_c,avg_low_c,rainfall_mm,rainy_days
    March,11.2,2.4,64,12
    April,15.0,5.1,52,10
    May,19.6,9.0,48,8
    June,23.8,12.7,36,6
    July,27.4,15.2,20,4
    August,26.5,15.6,30,5
    September,21.9,11.3,75,9
    October,16.1,7.2,105,14
  reports:
    - text: |
        Average highs climb from {{11.2°C||12.2°C|c}} in March to a peak of 27.4°C in {{July||August|c}}. They then {{fall||rise|c}} for three straight months, reaching 16.1°C in October.
    - question: Which months are the wettest and driest?
      text: |
        {{October||September|c}} is the wettest month, with 105 mm of rain over {{14||12|c}} days. July is the driest, receiving just 20 {{mm||cm|c}}.
    - question: How much rain falls over the period?
      text: |
        A total of **{{430||460|c}} mm** falls from March to October, or about {{54||61|c}} mm a month. September and October together contribute roughly {{42%||52%|c}} of it.
    - text: |
        Rainfall {{declines||increases|c}} every month from March through July. It picks up to 30 mm in August and {{more than doubles||more than triples|c}} the following month.
    - text: |
        - **Warmest nights:** {{August||July|c}} has the highest average low.
        - **Coldest nights:** March lows average {{2.4°C||5.1°C|c}}.
        - **Warm spell:** Average highs exceed 20°C in {{four||five|c}} of the eight months.
    - question: Is May or September better for a visit?
      text: |
        September is {{2.3||3.3|c}} degrees warmer than May during the day, but it also gets {{27 mm||37 mm|c}} more rain. If staying dry matters most, choose May, which has {{eight||six|c}} rainy days compared with September's nine.
- name: model-benchmarks
  source: [{"model": "Corvid-7B", "params_b": 7, "reasoning_acc": 61.4, "coding_acc": 38.0, "latency_ms": 45, "open_weights": true}, {"model": "Corvid-70B", "params_b": 70, "reasoning_acc": 78.9, "coding_acc": 62.5, "latency_ms": 270, "open_weights": true}, {"model": "Halcyon", "params_b": 120, "reasoning_acc": 84.2, "coding_acc": 69.1, "latency_ms": 410, "open_weights": false}, {"model": "Tern Mini", "params_b": 3, "reasoning_acc": 55.0, "coding_acc": 41.2, "latency_ms": 22, "open_weights": true}, {"model": "Quillon", "params_b": 34, "reasoning_acc": 76.5, "coding_acc": 72.4, "latency_ms": 150, "open_weights": false}]
  reports:
    - text: |
        Halcyon achieves the best {{reasoning||coding|c}} accuracy, {{5.3||7.3|c}} points ahead of Corvid-70B. It is also the {{slowest||fastest|c}} model, with a latency of 410 ms.
    - question: What does scaling Corvid up buy you?
      text: |
        With {{ten||twenty|c}} times as many parameters, Corvid-70B improves on Corvid-7B by {{17.5||15.5|c}} points in reasoning and {{24.5||28.5|c}} points in coding. The trade-off is latency, which is {{six||eight|c}} times as high.
    - question: Which is the best open model?
      text: |
        Of the {{three||four|c}} open-weight models, **Corvid-70B** is the strongest, scoring 78.9 on reasoning and {{62.5||69.1|c}} on coding. It still {{trails||beats|c}} both closed models on coding.
    - text: |
        Quillon leads on coding with {{72.4||76.5|c}} despite having only 34 {{billion||million|c}} parameters. It responds {{260 ms||210 ms|c}} faster than Halcyon{{|| thanks to its mixture-of-experts design|u}}.
    - text: |
        Tern Mini is the smallest and fastest model, responding in {{22||32|c}} ms. Although it ranks {{last||third|c}} on reasoning, it {{outperforms||falls short of|c}} the larger Corvid-7B on coding.
    - question: How do reasoning and coding scores compare?
      text: |
        Every model scores {{higher||lower|c}} on reasoning than on coding. Mean reasoning accuracy is {{71.2||74.2|c}}, against about {{56.6||52.6|c}} for coding. The gap is narrowest for {{Quillon||Halcyon|c}}.
