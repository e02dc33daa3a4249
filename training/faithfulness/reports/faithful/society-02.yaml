- name: tram-lines
  source: {"line": ["Red", "Blue", "Green", "Amber", "Violet"], "length_km": [20, 15, 30, 10, 25], "stops": [32, 24, 40, 14, 30], "daily_riders": [60000, 50000, 45000, 20000, 25000], "on_time_pct": [88, 92, 80, 95, 85]}
  reports:
    - text: |
        The five tram lines carry 200,000 riders a day. Red is the busiest with 60,000, ahead of Blue (50,000) and Green (45,000).
    - question: Which line is most reliable?
      text: |
        Amber, which runs on time 95% of the time. It is 3 points ahead of Blue and 15 ahead of Green, the least punctual line at 80%.
    - text: |
        At 30 km, Green is the longest line and three times the length of Amber. It also has the most stops, 40 of the 140 listed.
    - text: |
        Blue attracts twice as many passengers as Violet despite being 10 km shorter. The two carry 50,000 and 25,000 a day, respectively.
    - question: How long is the network?
      text: |
        The lines total 100 km, an average of 20 km each. Green (30 km) and Violet (25 km) make up 55% of that.
    - text: |
        Only two lines exceed 90% punctuality: Amber at 95% and Blue at 92%. They are also the two shortest, measuring 10 km and 15 km.
    - text: |
        **Red line:** 20 km with 32 stops, or 1.6 stops per kilometre. It carries 30% of all riders and ranks third for punctuality at 88%.
    - question: Which line is used least for its length?
      text: |
        Violet, whose 25,000 daily riders over 25 km work out at 1,000 per kilometre. Red manages 3,000 per kilometre by comparison.
    - text: |
        Daily ridership varies from 20,000 on Amber to 60,000 on Red, a difference of 40,000. Three of the five lines are above the average of 40,000.
    - text: |
        Every line achieves at least 80% on-time running, and the mean is 88%. Violet (85%) and Green (80%) fall short of that average.
    - question: Compare Red and Green.
      text: |
        Green is 50% longer than Red and has eight more stops (40 versus 32). Even so, it carries 25% fewer passengers, at 45,000 a day.
    - text: |
        Amber and Violet together move 45,000 people daily, exactly as many as Green does alone. Amber has 14 stops, fewer than half of Violet's 30.
    - text: |
        - **Most riders:** Red, 60,000 a day, 20% more than Blue.
        - **Fewest stops:** Amber, with 14.
        - **Average stops per line:** 28.
    - question: How busy is each stop on the Blue line?
      text: |
        With 50,000 daily riders and 24 stops, Blue averages just under 2,100 riders per stop. That is the highest of any line; Red follows with 1,875.
- name: island-tourist-arrivals
  source: |
    # Tourism bulletin: Isle of Marrow

    The table gives arrivals by country of origin, in thousands.

    | Origin | 2021 | 2022 | 2023 |
    |---|---|---|---|
    | Germany | 100 | 150 | 180 |
    | France | 80 | 100 | 90 |
    | United Kingdom | 60 | 120 | 210 |
    | Italy | 40 | 50 | 60 |
    | Sweden | 20 | 80 | 60 |

    Day trippers are not counted.
  reports:
    - text: |
        Arrivals from the five markets doubled from 300,000 in 2021 to 600,000 in 2023. The United Kingdom is now the largest source, with 210,000 visitors, followed by Germany with 180,000.
    - question: Which markets declined in 2023?
      text: |
        Two did. French arrivals slipped 10% to 90,000, and Swedish arrivals fell 25%, from 80,000 to 60,000.
    - text: |
        Germany led in both 2021 and 2022, sending 100,000 and 150,000 tourists respectively. It grew another 20% in 2023 but finished 30,000 behind the UK.
    - text: |
        British arrivals doubled to 120,000 in 2022. They then jumped a further 75% to 210,000, which is 3.5 times their 2021 level.
    - question: How has Italy performed?
      text: |
        Italy has added 10,000 visitors each year, going from 40,000 to 50,000 and then 60,000. That amounts to 50% growth over the period.
    - text: |
        Sweden was the smallest market in 2021, with just 20,000 arrivals. The figure quadrupled the next year to 80,000, overtaking Italy's 50,000.
    - text: |
        **2023 at a glance**
        - United Kingdom: 210,000 (35% of the total)
        - Germany: 180,000 (30%)
        - France: 90,000 (15%)
    - question: Was 2022 a good year?
      text: |
        Yes, every market grew, lifting the total by 200,000 to 500,000. France went from 80,000 to 100,000, and Germany from 100,000 to 150,000.
    - text: |
        Over the three years Germany sent 430,000 visitors, more than any other country. The UK was 40,000 behind on 390,000, even though it started at only 60,000 in 2021.
    - text: |
        Italy and Sweden tied at 60,000 arrivals in 2023. Combined, their 120,000 visitors were still a third fewer than Germany's 180,000.
    - question: What has happened to France's share?
      text: |
        It fell from 20% in 2022 to 15% in 2023, a drop of 5 percentage points. France sent 90,000 tourists in the latest year, down from a peak of 100,000.
    - text: |
        Three of the five markets grew in both years. The UK gained the most overall (150,000), while France added only 10,000, moving from 80,000 to 90,000.
    - text: |
        The top two countries supplied 65% of 2023 arrivals. The UK was the only one to pass 200,000, and none of the other three markets exceeded 90,000.
    - question: How many French visitors come in a typical year?
      text: |
        France averaged 90,000 arrivals a year, with a low of 80,000 in 2021 and a high of 100,000 in 2022. Italy's average was 50,000 by comparison.
- name: charity-income-spending
  source: {"charity": "Lantern Trust", "currency": "GBP", "accounts": [{"year": 2019, "income": 400000, "spending": 360000, "donors": 2000, "volunteers": 120}, {"year": 2020, "income": 300000, "spending": 380000, "donors": 1500, "volunteers": 60}, {"year": 2021, "income": 450000, "spending": 400000, "donors": 2500, "volunteers": 90}, {"year": 2022, "income": 600000, "spending": 500000, "donors": 4000, "volunteers": 150}, {"year": 2023, "income": 750000, "spending": 660000, "donors": 3000, "volunteers": 180}]}
  reports:
    - text: |
        Lantern Trust raised £750,000 in 2023, a 25% increase on the previous year. After spending £660,000, it was left with a surplus of £90,000.
    - question: Did the charity ever run a deficit?
      text: |
        Only in 2020. Spending of £380,000 exceeded income of £300,000 that year, leaving a shortfall of £80,000.
    - text: |
        Income has risen for three consecutive years since its 2020 low of £300,000. It reached £450,000 in 2021 and £600,000 in 2022, growing by £150,000 each time.
    - text: |
        Donor numbers peaked at 4,000 in 2022 before falling by a quarter to 3,000. They nevertheless remain 50% above the 2019 figure of 2,000.
    - question: How has volunteering recovered?
      text: |
        The volunteer base halved from 120 to 60 in 2020. It has since tripled to 180, the highest in the five years.
    - text: |
        Across 2019 to 2023 the trust received £2.5 million and spent £2.3 million. Its largest surplus, £100,000, came in 2022 on income of £600,000.
    - text: |
        Spending went up every year, from £360,000 to £660,000. The steepest rise was the £160,000 (32%) recorded in 2023.
    - question: How much income is there per donor?
      text: |
        In 2023, income of £750,000 and 3,000 donors gave £250 per donor. That is up from £150 in 2022, when there were 1,000 more donors.
    - text: |
        **2021 highlights**
        - **Income:** £450,000, up 50%
        - **Donors:** 2,500, up from 1,500
        - **Volunteers:** 90, an increase of 30
    - text: |
        The charity was in surplus in four of the five years. In 2019, for example, it spent £360,000 of its £400,000 income, or 90%.
    - question: What is the average annual income?
      text: |
        Income averaged £500,000 a year. Two years beat that mark, 2022 and 2023, with £600,000 and £750,000 respectively.
    - text: |
        2020 was the weakest year for both income and donors. The former dropped by £100,000 to £300,000, and the latter by 500 to 1,500.
    - text: |
        Compared with 2019, income in 2023 was 87.5% higher, while spending was up about 83%. The trust also had 60 more volunteers (180 versus 120).
    - question: What stood out in 2022?
      text: |
        Donors surged 60% to a record 4,000. Income grew by a third to £600,000, outpacing a 25% rise in spending to £500,000.
- name: studio-film-slate
  source: |
    | Film | Genre | Budget ($M) | Box office ($M) | Runtime (min) | Rating |
    |---|---|---|---|---|---|
    | Iron Meridian | Action | 150 | 450 | 140 | 7.0 |
    | Paper Moons | Drama | 20 | 80 | 120 | 8.5 |
    | The Cellar Door | Horror | 10 | 100 | 90 | 6.5 |
    | Skyfarers | Action | 120 | 90 | 130 | 5.5 |
    | Otter Days | Animation | 80 | 240 | 95 | 8.0 |
    | Winter Letters | Drama | 20 | 40 | 115 | 7.5 |
  reports:
    - text: |
        The six films grossed $1 billion on combined budgets of $400 million. *Iron Meridian* led with $450 million, followed by *Otter Days* with $240 million.
    - question: Which film had the best return?
      text: |
        *The Cellar Door* earned ten times its budget, turning $10 million into $100 million. *Paper Moons* was next, making four times its $20 million cost.
    - text: |
        *Skyfarers* was the only film that failed to earn back its budget. It cost $120 million and took $90 million, falling $30 million short, and its 5.5 rating was the lowest.
    - question: Compare the two dramas.
      text: |
        Both cost $20 million, but *Paper Moons* grossed twice as much as *Winter Letters* ($80 million versus $40 million). It is also rated a full point higher and runs five minutes longer.
    - text: |
        The action titles absorbed $270 million, or 67.5% of the total budget. They brought in $540 million, of which $450 million came from *Iron Meridian*.
    - text: |
        Runtimes range from 90 to 140 minutes, with an average of 115. Three of the six films last two hours or more.
    - question: What are the top-rated films?
      text: |
        The top three are *Paper Moons* (8.5), *Otter Days* (8.0) and *Winter Letters* (7.5). Together they grossed $360 million, $90 million less than *Iron Meridian* alone.
    - text: |
        *Iron Meridian* and *Otter Days* each tripled their budgets. They cost $150 million and $80 million, and finished $300 million and $160 million above those costs, respectively.
    - text: |
        - **Most expensive:** *Iron Meridian*, at $150 million, 15 times the cheapest film.
        - **Shortest:** *The Cellar Door*, at 90 minutes.
        - **Lowest gross:** *Winter Letters*, at $40 million.
    - text: |
        *Otter Days*, the sole animated release, runs for 95 minutes and scores 8.0. Its $240 million haul represents 24% of the slate's box office.
    - question: How many films made at least $100 million?
      text: |
        Three of them did, or half the slate. *The Cellar Door* landed exactly on $100 million, while *Skyfarers* missed by $10 million with $90 million.
    - text: |
        The dramas average a rating of 8.0, compared with 6.25 for the action films. Three points separate the best-rated title (8.5) from the worst (5.5).
    - text: |
        *Skyfarers* cost six times as much as *Paper Moons* yet grossed only $10 million more. At 130 minutes it is the second-longest film, behind the 140-minute *Iron Meridian*.
    - question: How dependent was the studio on one hit?
      text: |
        Quite dependent: *Iron Meridian* supplied 45% of all takings with its $450 million. The other five films made $550 million, or $110 million each on average.
- name: weekly-step-log
  source: |
    day,steps,sleep_hours,screen_minutes,gym
    Monday,8000,7,180,yes
    Tuesday,6000,6.5,240,no
    Wednesday,10000,7.5,150,yes
    Thursday,5000,6,300,no
    Friday,12000,7,120,yes
    Saturday,15000,9,90,no
    Sunday,7000,9.5,320,no
  reports:
    - text: |
        You walked 63,000 steps this week, an average of 9,000 a day. Saturday was your best day with 15,000, three times Thursday's 5,000.
    - question: How often did I hit 10,000 steps?
      text: |
        On three of the seven days: Wednesday (10,000), Friday (12,000) and Saturday (15,000). Those days added up to 37,000 steps.
    - text: |
        You slept 7.5 hours a night on average and never less than 6. Your longest nights were Sunday and Saturday, at 9.5 and 9 hours respectively.
    - text: |
        Screen time peaked on Sunday at 320 minutes, up from just 90 the day before. That jump of 230 minutes took your weekly total to 1,400.
    - question: Am I more active on gym days?
      text: |
        Yes, you averaged 10,000 steps on your three gym days, compared with 8,250 on the other four. Friday was the most active gym day, at 12,000.
    - text: |
        Thursday was a low point, with only 5,000 steps and 6 hours of sleep. Your steps halved from Wednesday while your screen time doubled to 300 minutes.
    - text: |
        - **Steps:** 22,000 over the weekend, including 7,000 on Sunday.
        - **Sleep:** 18.5 hours across Saturday and Sunday.
        - **Screens:** a weekly low of 90 minutes on Saturday.
    - question: How did Tuesday compare with Monday?
      text: |
        You took 25% fewer steps on Tuesday, 6,000 against 8,000. You also slept half an hour less and spent 60 more minutes on screens (240 in all).
    - text: |
        Your step count climbed two days in a row after Thursday. It gained 7,000 to reach 12,000 on Friday, then rose another 25% to 15,000.
    - question: Did I get enough sleep? My goal is seven hours.
      text: |
        You got at least 7 hours on five nights out of seven. Tuesday (6.5) and Thursday (6) were the only misses, and the week totalled 52.5 hours.
    - text: |
        Daily screen use averaged 200 minutes. Every gym day came in under that, with 180 on Monday, 150 on Wednesday and 120 on Friday.
    - text: |
        From Monday to Friday you logged 41,000 steps, about 65% of the week's total. Monday opened with 8,000, and Friday closed 4,000 higher.
    - question: How was Sunday?
      text: |
        You slept 9.5 hours, 3.5 more than on Thursday. Steps dropped by 8,000 from Saturday to 7,000, your third-lowest count of the week.
    - text: |
        Your most active day was also your lightest for screens: 15,000 steps and 90 minutes. Friday came second on both counts, with 3,000 fewer steps and 30 more minutes.
