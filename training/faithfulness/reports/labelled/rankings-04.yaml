- name: strikers-season
  source: {"competition": "Coastal Premier Division", "season": "2023/24", "players": [{"name": "Luca Ferrand", "club": "Almira", "games": 32, "goals": 24, "assists": 5}, {"name": "Tomas Okoro", "club": "Brava FC", "games": 20, "goals": 18, "assists": 3}, {"name": "Jonas Meril", "club": "Almira", "games": 34, "goals": 12, "assists": 15}, {"name": "Idris Vane", "club": "Costa Sur", "games": 30, "goals": 21, "assists": 10}, {"name": "Pavel Drusk", "club": "Brava FC", "games": 28, "goals": 14, "assists": 7}, {"name": "Sami Relo", "club": "Delmar", "games": 33, "goals": 11, "assists": 4}]}
  reports:
    - text: |
        Luca Ferrand topped the scoring chart with 24 goals, {{three||six|c}} more than Idris Vane. His Almira teammate {{Jonas Meril||Pavel Drusk|c}} provided the most assists.
    - question: Who was the most efficient scorer?
      text: |
        **Tomas Okoro** was the most efficient, with {{0.9||0.7|c}} goals per game. He finished {{third||second|c}} in total goals despite playing the {{fewest||most|c}} matches.
    - text: |
        Counting goals and assists together, {{Vane||Ferrand|c}} comes out on top with 31. Meril is the only player with more {{assists than goals||goals than assists|c}}.
    - text: |
        Almira's pair {{outscored||were outscored by|c}} Brava FC's, with 36 goals against {{32||30|c}}. Ferrand alone scored {{twice||three times|c}} as many as Meril.
    - text: |
        All six players reached double figures in {{goals||assists|c}}, but only {{two||three|c}} passed 20. Sami Relo scored the fewest despite making the {{second||third|c}} most appearances.
    - text: |
        The six forwards scored {{100||110|c}} goals between them, with the top two responsible for {{45%||55%|c}}. Drusk had {{fewer||more|c}} goals than Okoro but {{four||two|c}} more assists.
- name: hockey-periods
  source: |
    ## Game report

    The Norfell Bears hosted the Tarn Lynx at Granite Arena on 14 January.

    | Period | Bears goals | Lynx goals | Bears shots | Lynx shots |
    |---|---|---|---|---|
    | 1st | 2 | 0 | 14 | 6 |
    | 2nd | 1 | 1 | 12 | 9 |
    | 3rd | 0 | 2 | 8 | 13 |
    | OT | 0 | 1 | 2 | 4 |
    | Total | 3 | 4 | 36 | 32 |
  reports:
    - text: |
        The Tarn Lynx came from behind to {{beat||draw with|c}} the Norfell Bears 4–3 in {{overtime||regulation|c}}. The hosts had led {{3–1||3–0|c}} after two periods.
    - question: Which side had more shots?
      text: |
        The {{Bears||Lynx|c}} had more shots, 36 to 32. They dominated the first period {{14–6||14–9|c}} but were outshot in both the {{third||second|c}} period and overtime.
    - text: |
        The visitors converted {{12.5%||15.5%|c}} of their shots, a {{better||worse|c}} rate than the home side's. They scored in every period except the {{first||second|c}}.
    - text: |
        Norfell scored {{all||only two|c}} of their goals in the first two periods. Their shot count {{fell||rose|c}} in each successive period, ending at just {{two||four|c}} in overtime.
    - text: |
        The {{second||third|c}} period was the only one in which the teams scored equally. Tarn then won the third {{2–0||2–1|c}} on 13 shots, their {{highest||lowest|c}} count of the game.
    - question: How many goals were scored, and by whom?
      text: |
        There were **{{seven||eight|c}} goals** in all, {{four||three|c}} of them by the away team. {{Three-quarters||Half|c}} of the Lynx's goals came after the second period{{||, including one on the power play|u}}.
- name: airlines-punctuality
  source: [{"airline": "AeroNord", "year": 2023, "passengers_m": 20, "on_time_pct": 84, "complaints": 600}, {"airline": "AeroNord", "year": 2024, "passengers_m": 22, "on_time_pct": 81, "complaints": 880}, {"airline": "BlueSwift", "year": 2023, "passengers_m": 30, "on_time_pct": 72, "complaints": 2400}, {"airline": "BlueSwift", "year": 2024, "passengers_m": 36, "on_time_pct": 75, "complaints": 1800}, {"airline": "Cirrus Air", "year": 2023, "passengers_m": 8, "on_time_pct": 79, "complaints": 400}, {"airline": "Cirrus Air", "year": 2024, "passengers_m": 12, "on_time_pct": 88, "complaints": 240}]
  reports:
    - text: |
        Cirrus Air overtook {{AeroNord||BlueSwift|c}} as the most punctual airline in 2024, with {{88%||84%|c}} of flights on time. BlueSwift ranked {{last||second|c}} in both years.
    - question: Which airline grew fastest?
      text: |
        {{Cirrus Air||BlueSwift|c}} grew fastest, lifting passenger numbers by 50%. BlueSwift added the most travellers in absolute terms, at {{6 million||4 million|c}}.
    - text: |
        {{All three||Only two|c}} airlines carried more passengers in 2024. AeroNord was the only one whose punctuality {{worsened||improved|c}}, and its complaints rose by {{280||380|c}}.
    - text: |
        BlueSwift carried {{just over||just under|c}} half of the 70 million passengers in 2024, {{three||four|c}} times as many as Cirrus Air. It also drew {{more||fewer|c}} complaints than its two rivals combined.
    - text: |
        In 2024, Cirrus Air received {{20||30|c}} complaints per million passengers, {{half||a third of|c}} AeroNord's rate. A year earlier, {{AeroNord||Cirrus Air|c}} had the best record on this measure.
    - text: |
        AeroNord's on-time lead over BlueSwift {{narrowed||widened|c}} from 12 points in 2023 to {{six||nine|c}} in 2024. No airline reached {{90%||85%|c}} in either year.
- name: medal-table
  source: {"title": "Island Games medal table", "columns": ["Nation", "Gold", "Silver", "Bronze", "Total", "Athletes"], "rows": [["Marovia", 18, 10, 8, 36, 120], ["St Aldric", 14, 16, 12, 42, 210], ["Penhale", 9, 6, 10, 25, 50], ["Toruga", 6, 9, 5, 20, 80], ["Veska", 3, 5, 9, 17, 68], ["Lorne Isles", 0, 4, 6, 10, 55]]}
  reports:
    - text: |
        Marovia won the most golds, with {{18||16|c}}, but {{St Aldric||Penhale|c}} collected the most medals overall. Lorne Isles was the only nation without a {{gold||silver|c}}.
    - question: Which nation did best for its team size?
      text: |
        **Penhale** did best, winning one medal for every {{two||three|c}} athletes. It sent the {{smallest||second-smallest|c}} team and still finished {{third||second|c}} in the table.
    - text: |
        {{Half||Two-thirds|c}} of Marovia's medals were gold, the highest proportion of any team. It won {{twice||three times|c}} as many titles as Penhale and took {{36%||24%|c}} of all the golds awarded.
    - text: |
        {{Four||Three|c}} nations won at least 20 medals. Toruga finished {{three||five|c}} medals ahead of Veska, although the {{latter||former|c}} won more bronzes.
    - text: |
        St Aldric led in both silver and {{bronze||gold|c}} medals. Its squad of 210 was {{75%||90%|c}} larger than Marovia's, yet it won only {{six||four|c}} more medals.
    - text: |
        The top two nations shared {{78||88|c}} of the 150 medals, or {{just over half||nearly two-thirds|c}}. Every team went home with at least {{10||15|c}}.
