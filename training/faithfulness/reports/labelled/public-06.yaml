- name: ev-charging
  source: |
    Brennock County publishes figures on its public charging network every quarter. The latest release is shown below.

    | Quarter | Chargers | Sessions | Energy delivered (MWh) | Price per kWh |
    |---|---|---|---|---|
    | Q3 2023 | 120 | 18,000 | 360 | $0.32 |
    | Q4 2023 | 135 | 21,600 | 450 | $0.35 |
    | Q1 2024 | 150 | 20,400 | 470 | $0.40 |
    | Q2 2024 | 180 | 25,500 | 520 | $0.38 |
    | Q3 2024 | 210 | 31,500 | 630 | $0.36 |
    | Q4 2024 | 240 | 37,800 | 800 | $0.36 |

    Home chargers are not included.
  reports:
    - text: |
        Brennock County's public network {{doubled||tripled|c}} in size between Q3 2023 and Q4 2024, reaching 240 chargers. Energy delivered {{rose||fell|c}} every quarter, ending at 800 {{MWh||GWh|c}}.
    - question: How have prices changed?
      text: |
        The price climbed {{25%||20%|c}} from $0.32 per kWh in Q3 2023 to a peak of $0.40 in {{Q1||Q2|c}} 2024. It then fell for {{two||three|c}} quarters before holding at {{36||34|c}} cents.
    - question: How many sessions were there in 2024?
      text: |
        Drivers logged **{{115,200||112,500|c}} sessions** in 2024. The {{fourth||third|c}} quarter was the busiest, accounting for about {{a third||half|c}} of them.
    - text: |
        The only dip in usage came in {{Q1 2024||Q4 2023|c}}, when sessions fell by {{1,200||2,100|c}}{{|| amid severe winter weather|u}}. They bounced back by {{25%||15%|c}} the next quarter.
    - text: |
        Q4 2024 compared with a year earlier:
        - The network had {{105||120|c}} more chargers.
        - Sessions were up {{75%||85%|c}}.
        - Charging cost one cent {{more||less|c}} per kWh.
    - question: Is each charger being used more than before?
      text: |
        Only slightly. Each charger averaged {{150||130|c}} sessions in Q3 2023 and about {{158||175|c}} in Q4 2024. The low point was {{Q1 2024||Q2 2024|c}}, at 136 sessions per charger.
- name: blood-pressure-trial
  source: {"study": "CALMA-2", "duration_weeks": 12, "arms": [{"arm": "Placebo", "participants": 200, "baseline_systolic_mmhg": 152, "final_systolic_mmhg": 149, "side_effects": 10, "dropouts": 14}, {"arm": "Veltrapin 10 mg", "participants": 200, "baseline_systolic_mmhg": 153, "final_systolic_mmhg": 144, "side_effects": 18, "dropouts": 12}, {"arm": "Veltrapin 20 mg", "participants": 250, "baseline_systolic_mmhg": 151, "final_systolic_mmhg": 136, "side_effects": 30, "dropouts": 20}, {"arm": "Veltrapin 40 mg", "participants": 150, "baseline_systolic_mmhg": 154, "final_systolic_mmhg": 137, "side_effects": 36, "dropouts": 27}]}
  reports:
    - text: |
        The CALMA-2 trial followed {{800||850|c}} participants for 12 {{weeks||months|c}}. Systolic pressure {{fell||rose|c}} in all four arms, with the largest change, {{17||21|c}} mmHg, on the 40 mg dose.
    - question: Which dose offers the best balance?
      text: |
        The **20 mg** dose looks best. It lowered systolic pressure by {{15||12|c}} mmHg, only {{2||5|c}} mmHg less than the highest dose, with {{half||a third of|c}} the rate of side effects.
    - text: |
        Side effects became {{more||less|c}} common as the dose increased. They affected {{5%||10%|c}} of the placebo group, 9% of those on 10 mg and {{nearly a quarter||over a third|c}} of those on 40 mg.
    - question: How many people dropped out?
      text: |
        In all, {{73||83|c}} participants dropped out. The 40 mg arm lost the most, with 27 withdrawals ({{18%||27%|c}}), and the {{10 mg||placebo|c}} arm lost the fewest.
    - text: |
        On 10 mg of Veltrapin, systolic pressure went from 153 to {{144||141|c}} mmHg. That reduction was {{three||five|c}} times the one seen with placebo{{||, and it was statistically significant|u}}.
    - text: |
        {{Two||Three|c}} arms finished the study below 140 mmHg. The lowest final reading belonged to the {{20 mg||40 mg|c}} group, which was also the largest, with {{250||200|c}} participants.
- name: approval-polls
  source: |
    pollster,month,sample_size,approve_pct,disapprove_pct
    Northlight,January,1000,52,40
    Northlight,February,1050,49,43
    Northlight,March,980,45,48
    Northlight,April,1020,43,51
    Verity Research,January,1500,48,42
    Verity Research,February,1500,50,41
    Verity Research,March,1600,46,46
    Verity Research,April,1400,47,45
  reports:
    - text: |
        Northlight shows approval {{falling||rising|c}} every month, a shift of {{nine||twelve|c}} points between January and April. Verity Research finds a steadier picture, with approval staying between 46% and {{50%||53%|c}}.
    - question: Do the pollsters agree about April?
      text: |
        No. Northlight puts disapproval {{eight||six|c}} points ahead of approval in April, whereas Verity Research has approval {{leading||trailing|c}} by two. Their approval figures differ by {{four||seven|c}} points.
    - text: |
        Disapproval first exceeded approval in Northlight's {{March||February|c}} poll. A month later, it reached {{51%||54%|c}}, the {{highest||second-highest|c}} figure in any of the eight surveys.
    - question: Who uses larger samples?
      text: |
        **{{Verity Research||Northlight|c}}** uses larger samples, averaging {{1,500||1,600|c}} respondents per poll. The smallest survey was Northlight's in March, with {{980||890|c}} people.
    - text: |
        In Verity Research's polling, approval peaked in {{February||January|c}} and dropped {{four||two|c}} points the next month. That left opinion evenly split at {{46%||48%|c}} each{{|| following the budget announcement|u}}.
    - question: What is the average of the two pollsters?
      text: |
        Averaging the two firms, approval slipped from {{50%||52%|c}} in January to {{45%||42%|c}} in April. Disapproval rose by {{seven||eleven|c}} points over the same period, to 48%.
- name: striker-seasons
  source: [{"season": "2019/20", "player": "Emil Varga", "club": "Lindow", "appearances": 24, "goals": 6, "assists": 3}, {"season": "2020/21", "player": "Emil Varga", "club": "Lindow", "appearances": 33, "goals": 14, "assists": 5}, {"season": "2021/22", "player": "Emil Varga", "club": "Lindow", "appearances": 36, "goals": 21, "assists": 7}, {"season": "2022/23", "player": "Emil Varga", "club": "Real Montara", "appearances": 17, "goals": 7, "assists": 2}, {"season": "2023/24", "player": "Emil Varga", "club": "Real Montara", "appearances": 35, "goals": 28, "assists": 6}, {"season": "2024/25", "player": "Emil Varga", "club": "Real Montara", "appearances": 35, "goals": 24, "assists": 12}]
  reports:
    - text: |
        Emil Varga has scored {{100||110|c}} goals in {{180||170|c}} appearances over six seasons. His best campaign was {{2023/24||2024/25|c}}, when he found the net 28 times.
    - question: At which club did he score more?
      text: |
        He scored more for **{{Real Montara||Lindow|c}}**, with 59 goals compared with {{41||45|c}} for his other club. He did so in six {{fewer||more|c}} games.
    - text: |
        Varga's first season at Real Montara was a quiet one, with {{seven||nine|c}} goals in just 17 matches{{|| because of a knee injury|u}}. He {{quadrupled||tripled|c}} that tally the following year, averaging {{0.8||0.6|c}} goals per game.
    - text: |
        In 2024/25, Varga scored four {{fewer||more|c}} goals than the season before but {{doubled||tripled|c}} his assists. His {{36||39|c}} combined goals and assists were the most in any of the six seasons.
    - question: How often has he passed 20 goals?
      text: |
        Varga has passed 20 goals in {{three||four|c}} seasons. He first did it in {{2021/22||2020/21|c}}, scoring 21 for {{Lindow||Real Montara|c}}.
    - text: |
        Varga's output {{improved||declined|c}} each year at Lindow, where he began with {{six||eight|c}} goals in 2019/20. He also provided {{15||18|c}} assists during his {{three||four|c}} seasons there.
