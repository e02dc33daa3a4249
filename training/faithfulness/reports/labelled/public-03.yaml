- name: medal-table
  source: {"title": "2022 Meridian Games medal table", "columns": ["Nation", "Gold", "Silver", "Bronze", "Total"], "rows": [["Valdoria", 18, 11, 9, 38], ["Kestria", 15, 17, 12, 44], ["Norland", 9, 8, 13, 30], ["Ombrea", 5, 7, 6, 18], ["Tirane", 3, 4, 8, 15], ["Suvala", 0, 3, 2, 5]]}
  reports:
    - text: |
        Valdoria won the most gold medals at the 2022 Meridian Games, taking {{18||21|c}}. {{Kestria||Norland|c}} collected the most medals overall, finishing {{six||eight|c}} ahead of Valdoria with 44.
    - question: How many golds were awarded?
      text: |
        The six nations won **{{50||56|c}} gold medals** in all. Valdoria and Kestria took {{about two-thirds||about three-quarters|c}} of them.
    - text: |
        Norland placed {{third||second|c}} with 30 medals, including a table-leading 13 {{bronzes||silvers|c}}. Its overall haul was {{double||triple|c}} that of Tirane.
    - question: Did every nation win gold?
      text: |
        No, {{Suvala||Tirane|c}} went home without a gold. Its five medals consisted of {{three silvers and two bronzes||two silvers and three bronzes|c}}.
    - text: |
        Highlights from the Games:
        - {{Three||Four|c}} nations won at least 30 medals.
        - Kestria led the silver count with {{17||15|c}}.
        - Gold made up {{nearly half||more than half|c}} of Valdoria's medals.
    - question: Compare Ombrea and Tirane.
      text: |
        Ombrea finished {{ahead of||behind|c}} Tirane, with 18 medals to {{15||13|c}}. The former won {{two||four|c}} more golds, while the latter had the edge in {{bronze||silver|c}} medals.
- name: commuter-survey
  source: |
    Age group,Respondents,Support congestion charge (%),Oppose (%),Undecided (%)
    18-29,240,68,20,12
    30-44,360,57,33,10
    45-59,320,44,47,9
    60-74,200,38,55,7
    75+,80,34,51,15
  reports:
    - text: |
        Support for the congestion charge {{falls||rises|c}} steadily with age. It stands at {{68%||72%|c}} among 18- to 29-year-olds, {{twice||three times|c}} the level among those aged 75 and over.
    - question: How large was the sample?
      text: |
        The survey had **{{1,200||1,120|c}} respondents**{{|| interviewed by telephone|u}}. The largest group was those aged {{30–44||45–59|c}}, who made up {{30%||36%|c}} of the sample.
    - text: |
        Opponents outnumber supporters in {{three||two|c}} of the five age groups. Resistance is strongest among people aged {{60–74||75 and over|c}}, where opposition leads by {{17||21|c}} percentage points.
    - question: Which group is most divided?
      text: |
        Respondents aged 45–59 are the most evenly split, with {{44%||49%|c}} in favour and 47% against. Another {{9%||12%|c}} have not made up their minds.
    - text: |
        {{One in five||One in three|c}} of the youngest respondents opposes the charge. Among those aged 30–44, opposition is {{13||18|c}} points higher, although a majority still {{back||reject|c}} the plan.
    - question: Who is most likely to be undecided?
      text: |
        The {{oldest||youngest|c}} respondents are the most likely to be undecided, at 15%. They are also the smallest group, with just {{80||60|c}} people. Indecision is lowest among 60- to 74-year-olds, at {{7%||5%|c}}.
- name: school-results
  source: |
    | School | Year | Candidates | Pass rate | Average score |
    |---|---|---|---|---|
    | Elmbrook High | 2022 | 180 | 80% | 64.5 |
    | Elmbrook High | 2023 | 200 | 84% | 67.0 |
    | Elmbrook High | 2024 | 225 | 88% | 70.5 |
    | Ravenna Academy | 2022 | 150 | 92% | 74.0 |
    | Ravenna Academy | 2023 | 140 | 90% | 72.8 |
    | Ravenna Academy | 2024 | 120 | 85% | 71.6 |
    | Thorne College | 2022 | 300 | 71% | 58.2 |
    | Thorne College | 2023 | 320 | 65% | 56.9 |
    | Thorne College | 2024 | 300 | 77% | 61.4 |
  reports:
    - text: |
        Elmbrook High's pass rate {{improved||declined|c}} for two consecutive years, reaching {{88%||84%|c}} in 2024. Its candidate numbers grew by {{25%||35%|c}} between 2022 and 2024.
    - question: Which school did best in 2024?
      text: |
        It depends on the measure. {{Elmbrook High||Ravenna Academy|c}} had the highest pass rate in 2024, while Ravenna Academy had the best average score, at {{71.6||74.0|c}}.
    - text: |
        Ravenna Academy's pass rate slid by {{seven||five|c}} percentage points from 2022 to 2024. Over the same period, its cohort shrank by {{a fifth||a third|c}}, from 150 to 120.
    - text: |
        Thorne College entered the {{most||fewest|c}} candidates in every year but always had the lowest pass rate. That rate bottomed out at 65% in {{2023||2022|c}} and rebounded by {{12||15|c}} points the following year{{|| under a new principal|u}}.
    - question: How many students sat the exam in 2024?
      text: |
        In 2024, **{{645||660|c}}** students sat the exam across the three schools, 15 {{fewer||more|c}} than in 2023. Thorne College accounted for {{just under half||well over half|c}} of them.
    - text: |
        Changes in average score from 2022 to 2024:
        - **Elmbrook High:** up {{6.0||7.5|c}} points to 70.5
        - **Ravenna Academy:** {{down||up|c}} 2.4 points
        - **Thorne College:** up 3.2 points to {{61.4||63.4|c}}
- name: metro-ridership
  source: {"network": "Corvale Metro", "week": "6-12 May 2024", "fare_eur": 2.5, "days": [{"day": "Monday", "passengers": 182000, "trains_run": 520, "on_time_pct": 93.1}, {"day": "Tuesday", "passengers": 196000, "trains_run": 520, "on_time_pct": 91.4}, {"day": "Wednesday", "passengers": 201000, "trains_run": 525, "on_time_pct": 84.6}, {"day": "Thursday", "passengers": 198000, "trains_run": 520, "on_time_pct": 90.2}, {"day": "Friday", "passengers": 220000, "trains_run": 550, "on_time_pct": 88.7}, {"day": "Saturday", "passengers": 143000, "trains_run": 400, "on_time_pct": 95.5}, {"day": "Sunday", "passengers": 99000, "trains_run": 330, "on_time_pct": 97.3}]}
  reports:
    - text: |
        Corvale Metro carried about {{1.24 million||1.42 million|c}} passengers during the week. Ridership peaked on {{Friday||Wednesday|c}} at 220,000, then dropped by {{35%||45%|c}} the next day.
    - question: How punctual was the service?
      text: |
        Punctuality topped 90% on {{five||six|c}} of the seven days. It was best on Sunday, at {{97.3%||95.5%|c}}, and worst on Wednesday, when {{||a signal failure meant that |u}}only 84.6% of trains ran on time.
    - text: |
        Weekday ridership averaged {{just under||just over|c}} 200,000 passengers a day. The weekend was much quieter, with {{242,000||262,000|c}} passengers over both days. Sunday saw {{less than half||less than a third|c}} of Friday's traffic.
    - question: When were trains most crowded?
      text: |
        Trains were fullest on Friday, when each of the {{550||525|c}} services carried an average of {{400||440|c}} passengers. By comparison, {{Sunday||Saturday|c}} trains averaged just 300.
    - text: |
        The metro, which charges a fare of {{€2.50||$2.50|c}}, ran 520 trains on {{three||four|c}} of the five weekdays. Service was cut to 400 trains on Saturday and {{330||300|c}} on Sunday.
    - question: How did Tuesday compare with Monday?
      text: |
        Tuesday drew {{14,000||16,000|c}} more passengers than Monday, a rise of {{nearly 8%||nearly 12%|c}}. On-time performance {{slipped||improved|c}} by 1.7 percentage points.
