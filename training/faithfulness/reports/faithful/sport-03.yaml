- name: hockey-goals-by-period
  source: |
    game,venue,opponent,period_1,period_2,period_3,goals_against
    1,Home,Wolves,2,1,1,2
    2,Away,Miners,0,1,0,3
    3,Home,Otters,1,2,3,1
    4,Away,Barons,0,0,2,4
    5,Home,Falcons,2,2,1,0
    6,Away,Rangers,1,2,3,5
  reports:
    - text: |
        The team won four of its six games, scoring 24 goals and conceding 15. That is an average of four goals scored a night.
    - question: In which period do they score most?
      text: |
        The **third period** was the most productive, with 10 goals. The second brought 8 and the first only 6, a quarter of the total.
    - text: |
        They beat the Otters 6-1, scoring 1, 2 and 3 goals in successive periods. Half of their goals that night came in the third.
    - text: |
        The only shutout was a 5-0 home win over the Falcons. The team scored 2 goals in each of the first two periods and added 1 in the last.
    - text: |
        The defence allowed 12 goals on the road, four times the 3 it allowed at home. The Rangers scored the most (5), followed by the Barons (4).
    - text: |
        The side won all three home games, scoring 15 goals in them. Away from home it scored 9 and lost twice.
    - text: |
        Against the Barons they were scoreless for two periods before netting 2 in the third. They conceded 4 and lost by two.
    - text: |
        - **Highest-scoring game:** 6-5 against the Rangers (11 goals)
        - **Fewest scored:** 1, against the Miners
        - **Goals conceded per game:** 2.5
    - question: How did the opener go?
      text: |
        They defeated the Wolves 4-2 at home. Half of their goals came in the first period, with 1 in each of the next two.
    - text: |
        The team scored in the second period in five of the six games. It never managed more than 2 in that frame, and its 8 goals there were a third of the total.
    - text: |
        Goals against jumped from 0 in game 5 to a high of 5 in game 6. The team still beat the Rangers by one, helped by 3 third-period goals.
    - text: |
        The Miners and Barons scored 3 and 4 goals respectively, and each won by two. Those were the only games in which the team had no first-period goal.
    - text: |
        Opponents were held to two goals or fewer three times. The Wolves got 2, the Otters 1 and the Falcons none.
    - question: Were they stronger early or late in games?
      text: |
        They were stronger late, with four more goals in third periods than in first periods (10 vs. 6). They scored 3 in the final period against both the Otters and the Rangers.
- name: referendum-regions
  source: {"title": "Tram referendum, votes in thousands", "columns": ["Region", "Electorate", "Yes", "No", "Votes cast"], "rows": [["Capital", 500, 280, 120, 400], ["Coast", 400, 110, 90, 200], ["Highlands", 200, 60, 90, 150], ["Plains", 250, 70, 80, 150], ["Islands", 250, 80, 20, 100], ["Total", 1600, 600, 400, 1000]]}
  reports:
    - text: |
        The proposal passed by 600,000 votes to 400,000, a majority of 200,000. Yes took 60% of the one million ballots.
    - text: |
        Yes won in three of the five regions. The Highlands voted No by 90,000 to 60,000, and the Plains did so by a margin of 10,000.
    - question: Where was turnout highest?
      text: |
        Turnout was highest in the **Capital**, where 400,000 of 500,000 electors voted (80%). The Highlands followed at 75%, and the Islands were last at 40%.
    - text: |
        The Islands backed the tram four to one, with 80,000 for and 20,000 against. Their 80% Yes share was the highest of any region.
    - text: |
        The Capital cast 400,000 votes, twice as many as the Coast. It supplied 40% of all ballots and nearly half of the 600,000 Yes votes.
    - text: |
        Yes votes by region:
        - **Capital:** 280,000 (70% of its ballots)
        - **Coast:** 110,000 (55%)
        - **Highlands:** 60,000 (40%)
    - text: |
        Overall turnout was 62.5% of an electorate of 1.6 million. Only half of the Coast's 400,000 electors took part.
    - text: |
        The Highlands and the Plains each cast 150,000 votes. No received 90,000 and 80,000 respectively, or 170,000 combined.
    - question: Would Yes have won without the Capital?
      text: |
        Yes, it would have won by 320,000 to 280,000. The Capital's 160,000-vote margin accounts for 80% of the national lead.
    - text: |
        The Plains and the Islands both have 250,000 electors. The former cast 50% more ballots, 150,000 compared with 100,000.
    - text: |
        No polled 120,000 in the Capital, the only region where it topped 100,000. That is six times its 20,000 in the Islands.
    - text: |
        Every region delivered at least 60,000 Yes votes, with an average of 120,000. The Capital's 280,000 was 170,000 more than the Coast's.
    - text: |
        On the Coast, Yes led by 110,000 to 90,000. The 20,000-vote margin equals 10 percentage points.
    - question: How many electors stayed at home?
      text: |
        Some 600,000 of the 1,600,000 electors did not vote. The Coast had the most non-voters, at 200,000, twice as many as the Capital.
- name: touring-car-standings
  source: {"driver": ["Lena Voss", "Rafael Dunne", "Kai Morland", "Sofia Arden", "Hugo Tell", "Mika Sorn"], "team": ["Apex", "Borealis", "Apex", "Cinder", "Borealis", "Cinder"], "wins": [8, 6, 3, 2, 1, 0], "podiums": [16, 15, 12, 8, 5, 4], "retirements": [1, 2, 0, 4, 3, 5], "points": [300, 280, 200, 120, 60, 40]}
  reports:
    - text: |
        Lena Voss leads the championship on 300 points, 20 ahead of Rafael Dunne. She has 8 wins to his 6.
    - question: Which team has the most points?
      text: |
        **Apex** has 500 points, half of all those scored. Borealis is second with 340, followed by Cinder with 160.
    - text: |
        Kai Morland is the only driver without a retirement. He lies third on 200 points with 12 podiums, 3 of them wins.
    - text: |
        Mika Sorn has never won and has retired 5 times, more than anyone else. Sorn's 40 points are a third of teammate Sofia Arden's 120.
    - text: |
        Voss and Dunne won 14 of the 20 races (70%). They stood on the podium 16 and 15 times respectively.
    - text: |
        Voss converted half of her 16 podiums into victories. Dunne's rate was 40%, with 6 wins from 15 podiums.
    - text: |
        - **Leader:** Voss, 300 points (30% of the total)
        - **Runner-up:** Dunne, 280
        - **Third:** Morland, a further 80 back
    - text: |
        Cinder's drivers account for 9 of the 15 retirements. Arden had 4, twice as many as Dunne, while Voss had just 1.
    - question: How do the Borealis drivers compare?
      text: |
        Dunne outscored Hugo Tell by 220 points, 280 to 60. He took three times as many podiums and five more wins.
    - text: |
        Five of the six drivers won a race, and every one of the six has at least 4 podiums. The average is 10 podiums, a mark that three drivers exceeded.
    - text: |
        The top three hold 780 points between them, compared with 220 for the rest. Arden is fourth on 120, double Tell's tally.
    - text: |
        Voss scored 50% more points than Morland (300 vs. 200). The Apex pair combined for 11 wins and 28 podiums.
    - text: |
        A gap of 260 points separates first from last. Voss's 300 is five times the 60 earned by Tell, who won once.
    - question: How was Arden's season?
      text: |
        Arden took 2 wins and 8 podiums, half as many podiums as Voss. Her 120 points were 75% of Cinder's total.
- name: cricket-innings-card
  source: |
    Thornbury CC, first innings (no extras)

    | Batter | Runs | Balls | Fours | Sixes | Out |
    |---|---|---|---|---|---|
    | Arun Mehra | 100 | 80 | 10 | 4 | Yes |
    | Ben Tolley | 20 | 40 | 2 | 0 | Yes |
    | Callum Rees | 60 | 60 | 6 | 1 | Yes |
    | Dinesh Pell | 0 | 5 | 0 | 0 | Yes |
    | Ewan Frost | 50 | 25 | 4 | 5 | No |
    | Farid Noor | 20 | 30 | 3 | 0 | No |
  reports:
    - text: |
        Arun Mehra top-scored with 100 from 80 balls, including 10 fours and 4 sixes. He made 40% of Thornbury's 250 runs.
    - text: |
        Ewan Frost hit an unbeaten 50 off just 25 deliveries, or two runs a ball. His 5 sixes were half of the side's total.
    - question: How many batters reached fifty?
      text: |
        Three of the six did. Mehra made 100, Rees 60 and Frost 50, a combined 210.
    - text: |
        Thornbury scored 250 runs from 240 balls. The innings contained 25 fours and 10 sixes, 35 boundaries in all.
    - text: |
        Tolley and Noor both scored 20, from 40 and 30 balls respectively. Neither hit a six, and they shared five fours.
    - text: |
        Dinesh Pell was the only batter who failed to score, lasting 5 balls. Mehra faced the most deliveries (80), followed by Rees (60).
    - text: |
        - **Top score:** Mehra, 100
        - **Best strike rate:** Frost, 200
        - **Most fours:** Mehra, 10, four more than Rees
    - text: |
        Rees made 60 at exactly a run a ball, three times Tolley's score. He struck 6 fours and 1 six and finished 40 runs behind Mehra.
    - question: Who was not out?
      text: |
        Frost (50) and Noor (20) were the two unbeaten batters. They contributed 70 runs from 55 balls, 28% of the total.
    - text: |
        Mehra scored twice as many runs as Frost but faced 55 more balls. Frost cleared the rope more often, 5 times to 4.
    - text: |
        The two highest scorers, Mehra and Rees, made 160 runs between them. The other four managed 90, which is 10 fewer than Mehra's 100.
    - text: |
        Batters faced 40 balls on average. Mehra's 80 deliveries made up a third of the innings, whereas Pell's 5 were the fewest.
    - text: |
        Four batters were dismissed, for a combined 180 runs. Among them Tolley used 40 balls for his 20, a strike rate of 50.
    - question: Who hit the sixes?
      text: |
        Only three players hit one: Frost with 5, Mehra with 4 and Rees with 1. Frost and Mehra therefore struck 90% of the 10 sixes.
- name: turnout-by-town-and-year
  source: [{"town": "Oakhaven", "year": 2016, "registered": 20000, "ballots": 10000, "postal_ballots": 1000}, {"town": "Oakhaven", "year": 2020, "registered": 20000, "ballots": 12000, "postal_ballots": 3000}, {"town": "Oakhaven", "year": 2024, "registered": 25000, "ballots": 18000, "postal_ballots": 6000}, {"town": "Millbrook", "year": 2016, "registered": 25000, "ballots": 20000, "postal_ballots": 4000}, {"town": "Millbrook", "year": 2020, "registered": 24000, "ballots": 18000, "postal_ballots": 9000}, {"town": "Millbrook", "year": 2024, "registered": 24000, "ballots": 15000, "postal_ballots": 4500}]
  reports:
    - text: |
        Ballots cast in Oakhaven rose 80%, from 10,000 in 2016 to 18,000 in 2024. Millbrook's fell by a quarter to 15,000 over the same span.
    - text: |
        In 2016 Millbrook cast twice as many ballots as Oakhaven (20,000 vs. 10,000). By 2024 Oakhaven was ahead by 3,000.
    - question: What happened to postal voting in Millbrook?
      text: |
        It peaked at **9,000** in 2020, up from 4,000 four years earlier. It then halved to 4,500 in 2024.
    - text: |
        Oakhaven's turnout improved at every election, from 50% to 60% and then 72%. Its register grew by 5,000 to 25,000.
    - text: |
        The two towns cast 33,000 ballots in 2024, 10% more than the 30,000 of 2020. Oakhaven contributed 18,000 and Millbrook 15,000.
    - text: |
        Postal ballots in Oakhaven tripled from 1,000 to 3,000 in 2020. They doubled at the next election to 6,000, a third of the town's votes.
    - text: |
        Results for 2020:
        - **Oakhaven:** 12,000 ballots, 25% of them postal
        - **Millbrook:** 18,000 ballots, 50% of them postal
    - text: |
        Millbrook's electorate slipped 4% from 25,000 to 24,000 in 2020 and then held steady. It never recorded fewer than 15,000 ballots.
    - question: What was the highest turnout?
      text: |
        The highest was Millbrook's 80% in 2016, when 20,000 of 25,000 registered voters took part. It was 30 points above Oakhaven's that year.
    - text: |
        Across three elections, Millbrook cast 53,000 ballots against Oakhaven's 40,000. It had more in two of the three years, including a 6,000 lead in 2020.
    - text: |
        Oakhaven and Millbrook had 25,000 and 24,000 registered voters respectively in 2024. The former also received 1,500 more postal ballots, 6,000 to 4,500.
    - text: |
        Combined postal voting jumped from 5,000 in 2016 to 12,000 in 2020. It eased to 10,500 in 2024, still more than double the starting level.
    - text: |
        Millbrook's ballot count dropped 10% to 18,000 in 2020. It lost a further 3,000 in 2024, ending at a low of 15,000.
    - question: When did Oakhaven's vote grow most?
      text: |
        The biggest rise came in 2024, when ballots increased by 6,000, or 50%, to 18,000. The previous gain was 2,000 (20%).
