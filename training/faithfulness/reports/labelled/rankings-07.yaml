- name: city-crime-rates
  source: {"city": ["Aldport", "Brennick", "Caldera", "Dunholm", "Evansby"], "population": [800000, 250000, 500000, 100000, 350000], "burglaries": [2400, 1500, 1000, 450, 1400], "police_officers": [2000, 450, 1500, 220, 700], "solved_pct": [18, 11, 27, 22, 14]}
  reports:
    - text: |
        Aldport recorded the most burglaries ({{2,400||2,000|c}}), but {{Brennick||Dunholm|c}} had the highest rate, at six per 1,000 residents. That is {{three||two|c}} times the rate in Caldera.
    - question: Which city is safest?
      text: |
        **Caldera** has the lowest burglary rate, at {{200||300|c}} per 100,000 people. It also solves the {{largest||smallest|c}} share of cases and has the most officers {{per resident||in total|c}}.
    - text: |
        Only {{two||three|c}} cities solve more than a fifth of their burglaries. Brennick does worst, trailing the leader by {{16||13|c}} percentage points.
    - text: |
        Caldera has {{twice||three times|c}} the population of Brennick but {{500||400|c}} fewer burglaries. Its police force is more than {{three||four|c}} times as large.
    - text: |
        Aldport is home to {{40%||50%|c}} of the two million people covered. Dunholm, the {{smallest||second-smallest|c}} city, is the only one with fewer than {{1,000||1,200|c}} break-ins.
    - text: |
        Evansby ranks {{third||second|c}} in both population and number of burglaries. It clears up {{14%||18%|c}} of cases, which is better than {{Brennick||Aldport|c}} but worse than every other city.
- name: rugby-halves
  source: {"home_team": "Glenmore", "away_team": "Ravensby", "venue": "Mill Road", "stats": [{"half": "First", "side": "home", "points": 10, "tries": 1, "penalties_conceded": 7, "possession_pct": 42}, {"half": "First", "side": "away", "points": 17, "tries": 2, "penalties_conceded": 3, "possession_pct": 58}, {"half": "Second", "side": "home", "points": 21, "tries": 3, "penalties_conceded": 2, "possession_pct": 63}, {"half": "Second", "side": "away", "points": 7, "tries": 1, "penalties_conceded": 9, "possession_pct": 37}]}
  reports:
    - text: |
        Glenmore {{beat||were beaten by|c}} Ravensby 31–24 at Mill Road. The hosts had trailed by {{seven||ten|c}} points at the interval.
    - question: What changed after half-time?
      text: |
        Glenmore's share of possession {{rose||fell|c}} by 21 percentage points, and they scored {{three||four|c}} tries. Ravensby's penalty count {{tripled||doubled|c}}.
    - text: |
        The {{visitors||hosts|c}} won the first half 17–10 with {{58%||63%|c}} of the ball. They managed only {{one try||two tries|c}} after the break.
    - text: |
        Glenmore outscored Ravensby by four tries to {{three||two|c}}. They also gave away {{fewer||more|c}} penalties overall, conceding {{nine||seven|c}} in the match.
    - text: |
        In each half, the team with {{more||less|c}} possession scored more points. The home side scored {{three||four|c}} times as many as the visitors in the second half.
    - question: Which half had more points?
      text: |
        The {{second||first|c}} half had slightly more, with 28 of the {{55||58|c}} points. About {{two-thirds||half|c}} of Glenmore's total came in that period.
- name: index-banks
  source: |
    | Bank | Assets ($bn) | Net profit ($m) | Branches | Employees | Capital ratio |
    |---|---|---|---|---|---|
    | Meridian Trust | 420 | 3,600 | 900 | 45,000 | 13.2% |
    | Harbor National | 280 | 4,200 | 600 | 28,000 | 14.8% |
    | Pinecrest | 140 | 900 | 450 | 15,000 | 11.5% |
    | Unity Savings | 100 | -300 | 520 | 13,000 | 9.6% |
    | Volt Bank | 60 | 600 | 0 | 2,000 | 17.1% |
  reports:
    - text: |
        Meridian Trust is the largest bank, with {{$420 billion||$420 million|c}} in assets, but {{Harbor National||Pinecrest|c}} earned the most. Unity Savings was the only one to post a {{loss||profit|c}}.
    - question: Which bank makes the most profit per employee?
      text: |
        **Volt Bank** leads with {{$300,000||$30,000|c}} per employee, {{double||triple|c}} Harbor National's figure. It is also the only bank without {{branches||a profit|c}}.
    - text: |
        All banks but {{one||two|c}} have a capital ratio above 10%. The {{smallest||largest|c}} lender by assets has the strongest ratio, {{7.5||6.5|c}} percentage points above the weakest.
    - text: |
        Meridian Trust has {{three||four|c}} times the assets of Pinecrest and {{four||five|c}} times its profit. It operates {{twice||1.5 times|c}} as many branches.
    - text: |
        The two biggest banks hold {{70%||80%|c}} of the group's $1 trillion in assets. Harbor National out-earned Meridian Trust by {{$600 million||$900 million|c}} with {{17,000||13,000|c}} fewer staff.
    - text: |
        Unity Savings runs {{more||fewer|c}} branches than Pinecrest despite having a smaller workforce. It ranks {{fourth||third|c}} by assets and {{last||fourth|c}} on capital strength.
- name: racing-drivers
  source: {"title": "Touring car championship: points by round", "columns": ["Driver", "Team", "Round 1", "Round 2", "Round 3", "Round 4", "Total"], "rows": [["Nico Varga", "Apex", 25, 18, 15, 25, 83], ["Elsa Thorne", "Bolt", 18, 25, 25, 12, 80], ["Rui Matos", "Apex", 15, 12, 18, 15, 60], ["Ken Ibara", "Corsa", 12, 15, 0, 18, 45], ["Omar Lind", "Bolt", 10, 0, 12, 8, 30], ["Joel Petit", "Corsa", 8, 10, 10, 10, 38]]}
  reports:
    - text: |
        Nico Varga tops the standings with 83 points, {{three||five|c}} ahead of Elsa Thorne. Each of them was the top scorer in {{two||three|c}} rounds, and {{Rui Matos||Ken Ibara|c}} is a distant third.
    - question: Who led before the last round?
      text: |
        {{Thorne||Varga|c}} led after three rounds with 68 points, an advantage of {{10||seven|c}}. She then scored {{12||18|c}} in Round 4, her worst result.
    - text: |
        Apex is the strongest team, with {{143||153|c}} points to Bolt's 110. Corsa's two drivers together scored {{exactly as many points as||more points than|c}} Varga did alone.
    - text: |
        {{Four||Five|c}} drivers scored in every round. Ibara came away empty-handed from Round {{3||2|c}} but still sits {{ahead of||behind|c}} his teammate Petit.
    - text: |
        Omar Lind is {{last||fifth|c}} with 30 points, {{half||a third|c}} of Matos's total. His best haul was {{12||15|c}} points in the third round.
    - text: |
        Varga beat Matos in {{three||all|c}} of the four rounds. He never scored fewer than {{15||18|c}} points, while Petit never scored more than {{10||eight|c}}.
