- name: valley-football-league
  source: [{"team": "Ashcombe", "played": 20, "won": 15, "drawn": 3, "lost": 2, "goals_for": 50, "points": 48}, {"team": "Brindle Town", "played": 20, "won": 12, "drawn": 4, "lost": 4, "goals_for": 40, "points": 40}, {"team": "Carrow United", "played": 20, "won": 8, "drawn": 6, "lost": 6, "goals_for": 44, "points": 30}, {"team": "Dunmere", "played": 20, "won": 6, "drawn": 6, "lost": 8, "goals_for": 25, "points": 24}, {"team": "Elsworth", "played": 20, "won": 5, "drawn": 1, "lost": 14, "goals_for": 21, "points": 16}, {"team": "Foxley Rovers", "played": 20, "won": 2, "drawn": 4, "lost": 14, "goals_for": 20, "points": 10}]
  reports:
    - text: |
        Ashcombe top the table with 48 points, eight clear of Brindle Town. They won 15 of their 20 matches, a win rate of 75%.
    - text: |
        The top three are Ashcombe (48 points), Brindle Town (40) and Carrow United (30). Together they collected 118 points and 35 wins.
    - question: Which team has the best attack?
      text: |
        **Ashcombe** scored the most, with 50 goals, or 2.5 per game. Carrow United follow on 44, four more than Brindle Town managed.
    - text: |
        Foxley Rovers sit bottom on 10 points, 38 behind the leaders. They lost 14 times, as often as Elsworth, and won only twice.
    - text: |
        The six clubs scored 200 goals in all. Ashcombe's 50 make up a quarter of that total, while Foxley Rovers' 20 account for just 10%.
    - text: |
        Carrow United and Dunmere each drew six matches, the most in the league. They finished on 30 and 24 points respectively, a gap of six.
    - text: |
        - **Most wins:** Ashcombe (15)
        - **Fewest draws:** Elsworth (1)
        - **Fewest goals:** Foxley Rovers (20)
        - **Average points per team:** 28
    - question: How does Brindle Town compare with Dunmere?
      text: |
        Brindle Town won twice as many games as Dunmere (12 vs. 6) and lost half as many. They also scored 15 more goals and finished 16 points higher.
    - text: |
        Every team played 20 matches, and three of the six reached 40 goals. Ashcombe are the only side with fewer than three defeats, having lost just 2.
    - text: |
        Elsworth lost 70% of their fixtures and ended on 16 points, a third of Ashcombe's tally. Their 21 goals were the second-fewest in the division.
    - text: |
        Despite outscoring Brindle Town 44 to 40, Carrow United trail them by 10 points. The former won 12 matches, whereas the latter won 8.
    - question: How many points per game did the top two take?
      text: |
        Ashcombe averaged 2.4 points per game, taking 48 from 20 matches. Brindle Town's 40 points work out at exactly 2.0 a game.
    - text: |
        Only two teams won more than half of their matches: Ashcombe with 15 victories and Brindle Town with 12. At the other end, Elsworth and Foxley Rovers won seven between them.
    - text: |
        Dunmere placed fourth with a record of 6 wins, 6 draws and 8 losses. Their 25 goals were half as many as Ashcombe scored.
- name: harbor-hawks-scoring
  source: {"title": "Harbor Hawks season totals", "columns": ["Player", "Position", "Games", "Points", "Rebounds", "Assists"], "rows": [["Marcus Oyel", "Guard", 40, 1000, 160, 240], ["Devin Prask", "Forward", 40, 800, 320, 80], ["Tomas Reik", "Center", 30, 600, 360, 30], ["Andre Valcourt", "Guard", 36, 360, 90, 270], ["Luka Benning", "Forward", 20, 240, 70, 20]]}
  reports:
    - text: |
        Marcus Oyel led the Hawks with 1,000 points in 40 games, an average of 25 a night. Devin Prask was next with 800, 200 fewer.
    - question: Who was the best rebounder?
      text: |
        Tomas Reik grabbed a team-high 360 rebounds, or 12 per game. Devin Prask had 320, despite playing 10 more games.
    - text: |
        The two guards combined for 510 assists. Andre Valcourt handed out 270 and Marcus Oyel 240, while no other player had more than 80.
    - text: |
        The five players scored 3,000 points altogether. Oyel supplied a third of them, and Reik's 600 represented 20%. Benning contributed the fewest, at 240.
    - text: |
        Luka Benning appeared in only 20 games, half as many as Prask. He averaged 12 points and finished with 70 rebounds and 20 assists.
    - text: |
        - **Scoring:** Oyel, 1,000 points (25.0 per game)
        - **Rebounding:** Reik, 360 boards (12.0 per game)
        - **Playmaking:** Valcourt, 270 assists (7.5 per game)
    - text: |
        Prask and Reik both averaged 20 points a game. They totalled 800 and 600 points respectively, because Prask played 40 times to Reik's 30.
    - question: Did the guards outscore the forwards?
      text: |
        Yes, the guards scored 1,360 points compared with 1,040 for the forwards, a margin of 320. Oyel alone had 1,000, and Prask led the forwards with 800.
    - text: |
        Three of the five players passed 500 points. Valcourt, with 360, was not among them, though his 270 assists were nine times Reik's 30.
    - text: |
        Oyel scored 25% more points than Prask and had three times as many assists (240 to 80). Prask, however, doubled his teammate's rebound count, 320 to 160.
    - text: |
        Reik, the only center, accounted for 36% of the group's 1,000 rebounds. He added 600 points in 30 appearances.
    - text: |
        Every player logged at least 20 games, and the average was 33.2. Oyel and Prask played the most, at 40 apiece, followed by Valcourt with 36.
    - question: What was Valcourt's season like?
      text: |
        Valcourt scored 360 points over 36 games, which is 10 per outing and ranks fourth on the team. He had three times as many assists as rebounds (270 against 90).
    - text: |
        Scoring totals ranged from 240 (Benning) to 1,000 (Oyel), a spread of 760 points. The top two scorers produced 60% of the points listed.
- name: comets-pioneers-quarters
  source: |
    | Team | Side | Q1 | Q2 | Q3 | Q4 | Final |
    |---|---|---|---|---|---|---|
    | Redfield Comets | Home | 20 | 25 | 30 | 25 | 100 |
    | Norvale Pioneers | Away | 28 | 24 | 15 | 23 | 90 |
    | Saltby Giants | Home | 18 | 22 | 16 | 24 | 80 |
    | Westmoor Lynx | Away | 24 | 26 | 32 | 14 | 96 |

    Game 1: Comets v Pioneers. Game 2: Giants v Lynx.
  reports:
    - text: |
        The Redfield Comets beat the Norvale Pioneers 100-90 at home. They trailed by eight after the first quarter but won the third 30-15.
    - text: |
        The Lynx won 96-80 on the road, a 16-point margin. They led the Giants 50-40 at halftime.
    - question: Which was the best quarter by any team?
      text: |
        Westmoor's **32 points** in the third quarter were the most in any period. That was double the Giants' 16 and two more than the Comets' best of 30.
    - text: |
        Norvale opened with 28 points, then slipped to 24 in the second quarter and 15 in the third. A 23-point fourth still left them 10 short.
    - text: |
        The Comets scored 55 points in the second half, up from 45 in the first. Their 30 in the third quarter made up 30% of their total.
    - text: |
        The Giants had the lowest final score of the four teams, at 80. They never scored more than 24 in a quarter and averaged 20 per period.
    - text: |
        - **Game 1:** Comets 100, Pioneers 90 (190 points in total)
        - **Game 2:** Lynx 96, Giants 80 (176 points in total)
    - text: |
        Westmoor outscored Saltby in three of the four quarters. The only exception was the fourth, which the Giants took 24-14.
    - question: Did the home or away teams score more?
      text: |
        The away teams scored more, 186 points to 180. The Lynx and Pioneers put up 96 and 90 respectively, against 100 for the Comets and 80 for the Giants.
    - text: |
        Redfield were the only team to reach 100 points. They scored at least 20 in every quarter, including 25 in both the second and the fourth.
    - text: |
        The Lynx improved from 24 to 26 to 32 over the first three quarters. Their output then fell by 18 to just 14, the lowest quarter by any side.
    - text: |
        The Pioneers led 52-45 at the break. After it they managed only 38 points, 17 fewer than the Comets.
    - text: |
        The four teams averaged 91.5 points. The Comets led with 100, followed by the Lynx (96), the Pioneers (90) and the Giants (80).
    - question: How did Saltby finish the game?
      text: |
        Saltby scored 24 points in the fourth quarter, a 50% jump from 16 in the third. It was their best period, but they still lost by 16.
- name: island-games-medals
  source: |
    nation,gold,silver,bronze,total
    Veloria,20,12,8,40
    Kestrany,10,15,20,45
    Ombria,8,10,7,25
    Tarsica,7,5,8,20
    Lunmark,5,5,5,15
    Pellava,0,3,2,5
    Total,50,50,50,150
  reports:
    - text: |
        Veloria won 20 gold medals, twice as many as Kestrany. Kestrany nevertheless had the larger overall haul, 45 medals to 40.
    - text: |
        Of the 150 medals awarded, Kestrany took 45, or 30%. Veloria followed with 40 and Ombria with 25.
    - question: Did every nation win a gold?
      text: |
        No, Pellava was the only nation without one. Its 5 medals comprised 3 silvers and 2 bronzes, while the other five nations each won at least 5 golds.
    - text: |
        Half of Veloria's 40 medals were gold. It claimed 40% of all the titles and added 12 silvers and 8 bronzes.
    - text: |
        Lunmark won five medals of each colour for a total of 15. That is three times Pellava's tally and five fewer than Tarsica's 20.
    - text: |
        The top three nations won 38 of the 50 golds (76%). Veloria, Kestrany and Ombria took 20, 10 and 8 respectively.
    - text: |
        - **Most golds:** Veloria (20)
        - **Most silvers:** Kestrany (15)
        - **Most bronzes:** Kestrany (20), 12 more than anyone else
    - question: Compare Ombria and Tarsica.
      text: |
        Ombria finished with 25 medals, 25% more than Tarsica. It had one more gold and twice as many silvers (10 vs. 5), but Tarsica edged the bronzes 8 to 7.
    - text: |
        Four of the six nations collected 20 or more medals. Lunmark (15) and Pellava (5) fell short, and their combined 20 only equalled Tarsica's total.
    - text: |
        Nations averaged 25 medals each, exactly the number Ombria won. Kestrany was 20 above that mark with 45, and Pellava was last with 5.
    - text: |
        Bronze was Kestrany's most common medal, making up 20 of its 45, or about 44%. It won half as many golds (10).
    - text: |
        Veloria and Tarsica tied on 8 bronzes. They were far apart on golds, though, with Veloria's 20 exceeding Tarsica's 7 by 13.
    - question: How dominant were the two leading nations?
      text: |
        Kestrany and Veloria shared 85 of the 150 medals, nearly 57%. The four remaining nations won 65, led by Ombria with 25.
    - text: |
        Kestrany headed the silver count with 15, followed by Veloria on 12 and Ombria on 10. Those three took almost three-quarters of the 50 silvers.
- name: marlow-bay-mayor
  source: {"election": "Marlow Bay mayoral election", "registered_voters": 80000, "votes_cast": 50000, "candidates": [{"name": "Helen Draycott", "party": "Civic", "votes": 20000, "spending_usd": 100000}, {"name": "Omar Selwyn", "party": "Progress", "votes": 16000, "spending_usd": 160000}, {"name": "Priya Narrow", "party": "Green", "votes": 8000, "spending_usd": 24000}, {"name": "Colin Baske", "party": "Independent", "votes": 4000, "spending_usd": 32000}, {"name": "Ruth Imber", "party": "Independent", "votes": 2000, "spending_usd": 4000}]}
  reports:
    - text: |
        Helen Draycott won with 20,000 votes, 40% of those cast. She beat Omar Selwyn (16,000) by 4,000 votes.
    - question: What was the turnout?
      text: |
        Turnout was **62.5%**, with 50,000 of the 80,000 registered voters taking part. That means 30,000 did not vote.
    - text: |
        Selwyn spent $160,000, 60% more than Draycott's $100,000. Even so, he finished second with 32% of the vote.
    - text: |
        The two independents drew 6,000 votes between them, or 12%. Colin Baske's 4,000 was double Ruth Imber's 2,000.
    - text: |
        Campaign spending totalled $320,000, and Selwyn accounted for half of it. Imber spent the least ($4,000), followed by Narrow ($24,000).
    - text: |
        - **Draycott (Civic):** 20,000 votes, 40%
        - **Selwyn (Progress):** 16,000 votes, 32%
        - **Narrow (Green):** 8,000 votes, 16%
    - question: Who ran the most cost-effective campaign?
      text: |
        Ruth Imber did, paying $2 per vote for her 2,000 votes. Priya Narrow paid $3, whereas Omar Selwyn's $160,000 came to $10 a vote.
    - text: |
        No candidate won a majority of the 50,000 ballots. Draycott came closest with 20,000, eight percentage points ahead of Selwyn, and the pair took 72% together.
    - text: |
        Narrow placed third with 8,000 votes, half of Selwyn's total. She spent $8,000 less than Baske yet won twice as many votes.
    - text: |
        Only two of the five candidates topped 10,000 votes. Draycott and Selwyn received 20,000 and 16,000 respectively, while the other three shared 14,000.
    - text: |
        Draycott's 20,000 votes were ten times Imber's. They represent a quarter of the 80,000 people on the register.
    - text: |
        The average campaign cost $64,000. Selwyn ($160,000) and Draycott ($100,000) were the only candidates above that level.
    - question: How did Colin Baske do?
      text: |
        Baske came fourth with 4,000 votes, an 8% share. He spent $32,000 and finished 16,000 votes behind the winner.
    - text: |
        Narrow's 8,000 votes exceeded the independents' combined total by 2,000. Her $24,000 budget was less than a quarter of Draycott's $100,000.
