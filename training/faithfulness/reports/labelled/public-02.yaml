- name: regional-population
  source: {"caption": "Resident population by region (in thousands)", "columns": ["Region", "1990", "2000", "2010", "2020"], "rows": [["Eastmere", 820, 905, 1010, 1230], ["Calder", 640, 625, 600, 560], ["Solvay Coast", 210, 280, 350, 441], ["Upper Wend", 330, 350, 365, 359], ["Total", 2000, 2160, 2325, 2590]]}
  reports:
    - text: |
        The total population grew from 2 million in 1990 to {{2.59 million||2.95 million|c}} in 2020, an increase of {{29.5%||24.5%|c}}. The largest gain came in the {{last||first|c}} decade, when {{265,000||165,000|c}} residents were added.
    - question: Which region grew fastest?
      text: |
        **{{Solvay Coast||Eastmere|c}}** grew fastest, more than {{doubling||tripling|c}} its population between 1990 and 2020. It had overtaken Upper Wend by {{2020||2010|c}}.
    - text: |
        {{Calder||Upper Wend|c}} is the only region that shrank in every decade. It lost {{80,000||8,000|c}} residents over the 30 years, a decline of {{12.5%||16.5%|c}}{{|| caused by mine closures|u}}.
    - text: |
        Eastmere remained the most populous region throughout and was home to more than a million people by {{2010||2000|c}}. Its share of the total {{rose||fell|c}} from 41% in 1990 to about {{47%||54%|c}} in 2020.
    - question: What happened in Upper Wend?
      text: |
        Upper Wend's population peaked at 365,000 in {{2010||2000|c}} before slipping to {{359,000||350,000|c}} a decade later. That still left it {{29,000||39,000|c}} above its 1990 level.
    - text: |
        Between 2010 and 2020, {{two||three|c}} of the four regions grew:
        - **Eastmere** added {{220,000||320,000|c}} people.
        - **Solvay Coast** expanded by {{26%||36%|c}}.
- name: basketball-box-score
  source: |
    # Game recap: Marlow Herons 96, Dunmore Foxes 89

    The Herons played at home on Friday in front of 6,400 fans. Six players scored for them.

    | Player | Starter | MIN | PTS | REB | AST |
    |---|---|---|---|---|---|
    | Jalen Okoro | Yes | 38 | 32 | 5 | 4 |
    | Marco Teller | Yes | 36 | 16 | 3 | 11 |
    | Dario Finch | Yes | 34 | 14 | 13 | 2 |
    | Sam Whitlow | Yes | 30 | 9 | 7 | 1 |
    | Ken Abara | Yes | 27 | 6 | 8 | 3 |
    | Luis Prado | No | 24 | 19 | 2 | 5 |
  reports:
    - text: |
        Jalen Okoro scored a team-high {{32||38|c}} points as the Herons {{beat||lost to|c}} the Foxes on Friday. He supplied {{a third||half|c}} of his team's points in a {{seven||nine|c}}-point game.
    - question: Did anyone record a double-double?
      text: |
        Yes, {{two||three|c}} players did. Marco Teller had 16 points and 11 {{assists||rebounds|c}}, while Dario Finch added 14 points and {{13||15|c}} rebounds.
    - text: |
        Luis Prado came off the bench to score 19 points in {{24||27|c}} minutes. That made him the Herons' {{second||third|c}}-highest scorer, and he had {{more||fewer|c}} points than Whitlow and Abara combined.
    - question: How much did the starters contribute?
      text: |
        The five starters combined for **{{77||81|c}} points**, an average of {{15.4||17.4|c}} each. They also grabbed {{36||32|c}} rebounds, led by {{Finch||Abara|c}}.
    - text: |
        {{Four||Five|c}} Herons reached double figures in scoring in front of a home crowd of {{6,400||4,600|c}}. Okoro logged the most minutes and scored {{twice||three times|c}} as many points as Teller.
    - question: Who was the main playmaker?
      text: |
        {{Marco Teller||Luis Prado|c}} was the main playmaker, handing out 11 of the {{26||29|c}} assists listed. No other player had more than {{five||four|c}}.
- name: electricity-generation
  source: {"year": [2018, 2019, 2020, 2021, 2022, 2023], "coal_twh": [48, 43, 34, 37, 30, 24], "gas_twh": [30, 32, 31, 33, 35, 32], "wind_twh": [12, 15, 19, 18, 26, 33], "solar_twh": [2.5, 3.4, 4.8, 6.2, 8.0, 11.0]}
  reports:
    - text: |
        Coal generation {{halved||fell by a third|c}} between 2018 and 2023, dropping from 48 TWh to 24 TWh. Its only annual increase came in {{2021||2020|c}}, when output rebounded by {{3||5|c}} TWh.
    - question: What was the largest source in 2023?
      text: |
        **{{Wind||Gas|c}}** was the largest source in 2023, generating 33 {{TWh||GWh|c}}. Coal had slipped to {{third||fourth|c}} place among the four sources.
    - text: |
        Solar output {{rose||fell|c}} every year and more than {{quadrupled||quintupled|c}} over the period. In 2023 alone it grew by {{37.5%||27.5%|c}} to reach 11 TWh.
    - text: |
        Gas was the steadiest source, ranging between 30 and {{35||38|c}} TWh. It peaked in {{2022||2021|c}}, the year it first {{overtook||fell behind|c}} coal.
    - question: How has the share of renewables changed?
      text: |
        Wind and solar together produced {{44||48|c}} TWh in 2023, up from {{14.5||18.4|c}} TWh in 2018. Their share of the four sources' output climbed from about {{16%||22%|c}} to 44%.
    - text: |
        Wind generation dipped from 19 TWh in 2020 to {{18||16|c}} TWh the next year. It then posted its biggest annual gain, adding {{8||11|c}} TWh in 2022{{|| as two offshore farms opened|u}}. Over the six years, wind farms produced {{123||133|c}} TWh in total.
- name: hospital-emergency
  source: [{"hospital": "St. Aldric", "type": "Public", "beds": 420, "admissions": 18900, "median_wait_min": 54, "readmission_rate": "11.2%"}, {"hospital": "Lakemont General", "type": "Public", "beds": 600, "admissions": 24000, "median_wait_min": 72, "readmission_rate": "13.5%"}, {"hospital": "Fernhill Clinic", "type": "Private", "beds": 120, "admissions": 4200, "median_wait_min": 18, "readmission_rate": "7.9%"}, {"hospital": "Orwin Memorial", "type": "Public", "beds": 310, "admissions": 15500, "median_wait_min": 65, "readmission_rate": null}, {"hospital": "Bayside Medical", "type": "Private", "beds": 200, "admissions": 7400, "median_wait_min": 31, "readmission_rate": "7.1%"}]
  reports:
    - text: |
        Lakemont General is the largest hospital, with {{600||650|c}} beds and 24,000 admissions. It also has the {{longest||shortest|c}} median wait, at 72 minutes, {{four||five|c}} times that of Fernhill Clinic.
    - question: Where are readmissions lowest?
      text: |
        {{Bayside Medical||Fernhill Clinic|c}} has the lowest reported readmission rate, {{6.4||5.4|c}} percentage points below Lakemont General's 13.5%. No rate is available for {{Orwin Memorial||St. Aldric|c}}.
    - text: |
        Both private hospitals have {{shorter||longer|c}} waits than any of the {{three||four|c}} public ones. However, they handle only {{11,600||12,600|c}} admissions between them, about {{17%||27%|c}} of the total.
    - question: Which hospital is busiest for its size?
      text: |
        **Orwin Memorial** is the busiest, with {{50||55|c}} admissions per bed. {{St. Aldric||Lakemont General|c}} follows with 45, while Fernhill Clinic has the fewest at {{35||28|c}}.
    - text: |
        The five hospitals have {{1,650||1,560|c}} beds and recorded {{70,000||76,000|c}} admissions altogether. The median wait is over an hour at {{two||three|c}} of them.
    - question: How does St. Aldric compare with Orwin Memorial?
      text: |
        St. Aldric has {{110||130|c}} more beds than Orwin Memorial and recorded {{3,400||4,300|c}} more admissions. Its patients typically wait 11 minutes {{less||longer|c}}, and {{11.2%||13.5%|c}} of them are readmitted.
