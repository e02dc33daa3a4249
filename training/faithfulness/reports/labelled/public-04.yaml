- name: ten-k-race
  source: {"runner": ["Nadia Ferrel", "Tess Okonjo", "Ingrid Halvar", "Mei Sorano", "Clara Dunne", "Rosa Ibarne"], "club": ["Riverside", "Highgate", "Riverside", "Westmoor", "Highgate", "Riverside"], "age": [27, 31, 24, 38, 42, 29], "finish_time": ["33:12", "33:27", "34:05", "34:50", "36:12", "37:40"], "personal_best": ["yes", "no", "yes", "no", "yes", "no"]}
  reports:
    - text: |
        Nadia Ferrel of {{Riverside||Highgate|c}} won in {{33:12||33:27|c}}, setting a personal best. Tess Okonjo finished {{15||25|c}} seconds behind her, and {{Ingrid Halvar||Mei Sorano|c}} took third.
    - question: How many runners broke 35 minutes?
      text: |
        **{{Four||Five|c}}** of the six runners finished in under 35 minutes. The last of them was Mei Sorano, who got inside the mark by {{ten||twenty|c}} seconds.
    - text: |
        Clara Dunne, the oldest runner at {{42||38|c}}, placed {{fifth||fourth|c}} in a personal best of 36:12. She was exactly {{three||two|c}} minutes slower than the winner.
    - text: |
        Riverside supplied {{half||two-thirds|c}} of the field and took {{two||all|c}} of the top three places. {{Westmoor||Highgate|c}} had just one representative.
    - question: Who set a personal best?
      text: |
        {{Three||Four|c}} runners set personal bests: Ferrel, Halvar and {{Dunne||Okonjo|c}}. Halvar, the {{youngest||oldest|c}} in the field, clocked {{34:05||34:50|c}}.
    - text: |
        The six runners, whose average age was about {{32||35|c}}, finished within {{four and a half||three and a half|c}} minutes of one another. Rosa Ibarne came in last, {{88||68|c}} seconds after Dunne.
- name: fertiliser-experiment
  source: |
    ## Nitrogen trial

    Tomato plants were grown in a greenhouse for eight weeks, with 20 plants per treatment. Values are means per plant.

    | Treatment | Nitrogen (mg/L) | Height (cm) | Yield (g) | Fruit count |
    |---|---|---|---|---|
    | Control | 0 | 42.0 | 400 | 8 |
    | Low | 50 | 51.5 | 560 | 11 |
    | Medium | 100 | 63.0 | 840 | 14 |
    | High | 200 | 70.4 | 780 | 15 |
    | Very high | 400 | 66.8 | 480 | 10 |

    All plants received the same amount of water.
  reports:
    - text: |
        Yield peaked at {{840 g||880 g|c}} per plant under the {{medium||high|c}} treatment, more than {{double||triple|c}} that of the control. Adding nitrogen beyond 100 mg/L {{reduced||increased|c}} the harvest.
    - question: How did nitrogen affect height?
      text: |
        Plant height increased with nitrogen up to {{200||400|c}} mg/L, where it reached 70.4 cm. That is {{28.4||24.8|c}} cm taller than the control. At the highest dose, plants were 3.6 cm {{shorter||taller|c}} than at 200 mg/L.
    - text: |
        The {{eight||twelve|c}}-week trial used {{100||120|c}} tomato plants across five treatments. Even the low dose raised yield by {{40%||56%|c}} over the control and added {{three||five|c}} fruits per plant.
    - question: Is the very high dose worthwhile?
      text: |
        No. It uses {{four||eight|c}} times as much nitrogen as the medium treatment but yields {{360 g||300 g|c}} less per plant. It even {{underperforms||outperforms|c}} the low dose, which produced 560 g.
    - text: |
        - **Most fruit:** The high treatment averaged {{15||17|c}} tomatoes per plant.
        - **Heaviest fruit:** The medium treatment produced about {{60||70|c}} g per tomato.
        - **Lowest yield:** {{The control||The very high treatment|c}} came last.
    - text: |
        All {{four||five|c}} fertilised groups outyielded the control. Doubling nitrogen from 50 to 100 mg/L lifted yield by {{half||a quarter|c}}, but doubling it again cut yield by about {{7%||14%|c}}{{|| because of root burn|u}}.
- name: flu-surveillance
  source: [{"week_ending": "2024-01-07", "tests": 2000, "cases": 240, "hospitalised": 18}, {"week_ending": "2024-01-14", "tests": 2400, "cases": 384, "hospitalised": 25}, {"week_ending": "2024-01-21", "tests": 3000, "cases": 600, "hospitalised": 41}, {"week_ending": "2024-01-28", "tests": 3200, "cases": 800, "hospitalised": 56}, {"week_ending": "2024-02-04", "tests": 3400, "cases": 680, "hospitalised": 63}, {"week_ending": "2024-02-11", "tests": 2600, "cases": 390, "hospitalised": 44}, {"week_ending": "2024-02-18", "tests": 2000, "cases": 200, "hospitalised": 23}]
  reports:
    - text: |
        Cases rose for {{three||four|c}} consecutive weeks, peaking at 800 in the week ending {{January 28||January 21|c}}. By the week ending February 18, they had fallen by {{75%||60%|c}} from that high.
    - question: When did hospitalisations peak?
      text: |
        Hospitalisations peaked at **{{63||68|c}}** in the week ending February 4, one week {{after||before|c}} cases did. They dropped to {{44||41|c}} the following week.
    - text: |
        Over the seven weeks, {{18,600||16,800|c}} tests were carried out and {{nearly 3,300||over 3,500|c}} cases were recorded. A total of {{270||290|c}} people were hospitalised.
    - question: How did test positivity change?
      text: |
        Positivity climbed from {{12%||8%|c}} in the first week to {{25%||32%|c}} in late January. It then {{eased||rose|c}} to 10% in the final week.
    - text: |
        The first and last weeks each saw {{2,000||2,400|c}} tests. The last week had 40 {{fewer||more|c}} cases than the first, but {{five||nine|c}} more hospitalisations.
    - text: |
        Weekly cases exceeded 500 on {{three||five|c}} occasions. The sharpest rise, {{216||260|c}} cases, came in the week ending January 21, while testing reached its maximum of 3,400 {{two weeks||one week|c}} later.
- name: council-seats
  source: {"title": "Seats won in the Arden Provincial Assembly (120 seats)", "columns": ["Party", "2012", "2016", "2020", "2024"], "rows": [["Labour Union", 58, 49, 41, 36], ["National Reform", 44, 52, 62, 47], ["Greens", 6, 9, 11, 18], ["Liberal Centre", 12, 10, 6, 8], ["Rural Voice", null, null, null, 11]]}
  reports:
    - text: |
        National Reform remained the largest party in 2024 with {{47||52|c}} seats, despite {{losing||gaining|c}} 15. Labour Union came second, {{11||14|c}} seats behind.
    - question: Has any party won an outright majority?
      text: |
        Yes, but only {{once||twice|c}} in these four elections. National Reform took {{62||66|c}} of the 120 seats in {{2020||2016|c}}.
    - text: |
        The Greens have {{gained||lost|c}} seats at each election since 2012, {{tripling||doubling|c}} their representation. They now hold {{15%||18%|c}} of the assembly.
    - text: |
        Labour Union has been in steady decline, shedding {{22||26|c}} seats between 2012 and 2024. Its steepest drop came in {{2016||2020|c}}, when it lost nine seats and was overtaken by {{National Reform||the Greens|c}}.
    - question: Could Labour Union and the Greens govern together after 2024?
      text: |
        Not on their own: together they hold {{54||58|c}} seats, {{seven||three|c}} short of the 61 needed for a majority. Adding Liberal Centre's {{eight||ten|c}} members would take them over the line.
    - text: |
        Rural Voice won {{11||13|c}} seats in 2024{{|| on a platform of farm subsidies|u}}, making it the {{fourth||third|c}}-largest party. Liberal Centre recovered {{two||four|c}} seats but was the smallest group.
