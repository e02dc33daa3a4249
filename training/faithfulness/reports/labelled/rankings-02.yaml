- name: basketball-quarters
  source: {"game": "Riverton Hawks vs Calder Wolves", "home": "Riverton Hawks", "away": "Calder Wolves", "attendance": 8420, "periods": [{"quarter": "Q1", "home_points": 22, "away_points": 28}, {"quarter": "Q2", "home_points": 25, "away_points": 24}, {"quarter": "Q3", "home_points": 34, "away_points": 17}, {"quarter": "Q4", "home_points": 23, "away_points": 27}]}
  reports:
    - text: |
        The Riverton Hawks {{beat||lost to|c}} the Calder Wolves {{104–96||104–98|c}} in front of 8,420 fans. The game turned in the {{third||second|c}} quarter, which the hosts won 34–17.
    - question: Who was ahead at halftime?
      text: |
        The {{Wolves||Hawks|c}} led at halftime, {{52–47||52–45|c}}. They had opened a {{six||eight|c}}-point lead in the first quarter.
    - text: |
        Each team won {{two quarters||three quarters|c}}. The visitors took the first and the {{fourth||second|c}}, but they still lost by {{eight||eleven|c}} points.
    - text: |
        Riverton scored {{twice||three times|c}} as many points as Calder in the third quarter. It was the only period in which either side reached {{30||25|c}}, and it gave the Hawks a {{12||17|c}}-point lead heading into the fourth.
    - text: |
        Calder's best quarter was the {{first||last|c}}, when they put up 28 points. They averaged {{24||26|c}} points per quarter and outscored the home side by {{four||seven|c}} in the final period.
    - question: Which quarter was the closest?
      text: |
        The **{{second||fourth|c}} quarter** was the closest, with the {{Hawks||Wolves|c}} edging it 25–24. It was also the {{lowest||highest|c}}-scoring period, producing 49 of the game's {{200||210|c}} points.
- name: electric-cars
  source: {"car": ["Voltra S", "Nimbus E", "Kite Mini", "Torrent GT", "Halden EV", "Sora Cross"], "price_gbp": [42000, 35000, 24000, 72000, 48000, 39000], "range_miles": [320, 250, 160, 300, 360, 270], "battery_kwh": [80, 60, 32, 100, 90, 75], "zero_to_60_s": [5.8, 7.4, 9.6, 3.2, 6.1, 7.9]}
  reports:
    - text: |
        The {{Halden EV||Voltra S|c}} goes farthest on a charge, at 360 miles. The Torrent GT is the quickest and most expensive car, yet it ranks only {{third||fourth|c}} for range.
    - question: Which car is the most efficient?
      text: |
        The **Kite Mini** is the most efficient, covering {{5||6|c}} miles per kWh. The {{Torrent GT||Sora Cross|c}} is the least efficient at 3 miles per kWh.
    - text: |
        {{Three||Four|c}} cars cost less than £40,000, and {{none||one|c}} of them can travel 300 miles. The cheapest model to pass that mark is the {{Voltra S||Halden EV|c}}.
    - text: |
        The Nimbus E undercuts the Sora Cross by {{£4,000||£6,000|c}} and is half a second {{quicker||slower|c}} to 60 mph. The {{latter||former|c}} counters with a bigger battery and {{20||30|c}} extra miles of range.
    - text: |
        At £72,000, the Torrent GT costs {{three||four|c}} times as much as the Kite Mini and {{50%||33%|c}} more than the Halden EV. It is the only car that reaches 60 mph in under {{five||six|c}} seconds.
    - text: |
        Here is how they rank:
        - **Lowest price:** {{Kite Mini||Nimbus E|c}} (£24,000)
        - **Largest battery:** Torrent GT ({{100||90|c}} kWh)
        - **Second-longest range:** {{Voltra S||Torrent GT|c}}
- name: migraine-trial
  source: |
    # Phase III migraine study

    Adults were randomised to one of five arms and followed for 12 weeks. A responder is a patient whose monthly migraine days fell by at least half.

    | Arm | Patients | Responders | Adverse events (%) | Dropouts |
    |---|---|---|---|---|
    | Placebo | 200 | 50 | 8 | 14 |
    | Zelvatan | 200 | 110 | 19 | 18 |
    | Corimex | 150 | 90 | 27 | 24 |
    | Nuvaprel | 250 | 120 | 12 | 10 |
    | Tadrolin | 100 | 35 | 16 | 12 |

    No deaths were reported.
  reports:
    - text: |
        {{Corimex||Zelvatan|c}} achieved the highest response rate, at 60%, compared with {{25%||30%|c}} for placebo. It also had the {{highest||lowest|c}} rate of adverse events.
    - question: Did every drug beat placebo?
      text: |
        Yes, {{all four||only three|c}} drugs had a higher response rate than placebo. The margin was smallest for {{Tadrolin||Nuvaprel|c}}, at {{10||15|c}} percentage points.
    - text: |
        Nuvaprel had the most responders ({{120||110|c}}), but it was also the {{largest||smallest|c}} arm. Its response rate of 48% ranks {{third||second|c}} among the four drugs.
    - text: |
        Patients on Zelvatan were more than {{twice||three times|c}} as likely to respond as those on placebo. Adverse events were {{less||more|c}} common with Zelvatan than with Corimex, and {{9%||18%|c}} of its patients dropped out.
    - question: Which drug was best tolerated?
      text: |
        {{Nuvaprel||Tadrolin|c}} was the best-tolerated drug, with adverse events in 12% of patients. It was the only active arm with {{fewer||more|c}} dropouts than placebo.
    - text: |
        The trial enrolled {{900||950|c}} patients, of whom {{78||68|c}} dropped out. Only {{two||three|c}} treatments produced a response in more than half of their patients{{||, and both have since been approved|u}}.
- name: fund-returns
  source: {"caption": "Annual returns (%) and fees", "columns": ["Fund", "2021", "2022", "2023", "2024", "Expense ratio (%)"], "rows": [["Alder Growth", 21.0, -24.5, 28.4, 17.2, 0.9], ["Birch Income", 6.2, -4.1, 5.5, 4.8, 0.45], ["Cedar Index", 18.3, -15.0, 20.1, 19.6, 0.1], ["Dover Value", 23.4, 2.3, 8.9, 11.0, 0.6], ["Elm Emerging", -3.2, -19.8, 7.4, 6.5, 1.2]]}
  reports:
    - text: |
        {{Cedar Index||Alder Growth|c}} was the top performer in 2024, returning 19.6%. It is also the cheapest fund, with fees {{one-ninth||one-fifth|c}} of Alder Growth's.
    - question: How did the funds do in 2022?
      text: |
        {{Four||Three|c}} of the five funds lost money in 2022. {{Dover Value||Birch Income|c}} was the only one to gain, while Alder Growth fared worst with a loss of {{24.5%||19.8%|c}}.
    - text: |
        Alder Growth beat Cedar Index in {{two||three|c}} of the four years. Its widest winning margin came in {{2023||2021|c}}, when it was ahead by {{8.3||6.3|c}} percentage points.
    - text: |
        Elm Emerging charges the {{highest||second-highest|c}} fee, at 1.2%, yet it never returned more than {{7.4%||6.5%|c}}. It is the only fund that posted {{two||three|c}} losing years.
    - text: |
        Dover Value led the group in both 2021 and {{2022||2023|c}} before slipping to {{third||fourth|c}} place in the following two years. It {{outperformed||underperformed|c}} Birch Income every year.
    - text: |
        All five funds made money in {{2023||2021|c}} and 2024. Birch Income came {{last||second to last|c}} in both years, and it was the only fund to return less than {{5%||7%|c}} in 2024.
