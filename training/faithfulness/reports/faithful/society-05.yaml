- name: commuting-modes
  source: |
    ## How Tarnbury gets to work

    The council surveyed 5,000 commuters in each year. Shares are percentages of respondents.

    | Mode | 2014 share (%) | 2024 share (%) | Average trip (min) | Monthly cost (£) |
    |---|---|---|---|---|
    | Car | 60 | 45 | 30 | 200 |
    | Bus | 20 | 18 | 40 | 60 |
    | Train | 8 | 12 | 50 | 180 |
    | Bicycle | 4 | 16 | 20 | 10 |
    | Walking | 8 | 9 | 15 | 0 |
  reports:
    - text: |
        The car remains Tarnbury's main way to work, but its share has fallen from 60% to 45%. That 15-point drop is the largest change of any mode.
    - question: What has grown the most?
      text: |
        Cycling, which quadrupled from 4% in 2014 to 16% in 2024. It gained 12 percentage points, compared with 4 for the train.
    - text: |
        Public transport carried 30% of commuters in 2024, up from 28%. The train's rise to 12% outweighed a 2-point decline for the bus, now at 18%.
    - text: |
        Driving costs £200 a month, £20 more than the train and £140 more than the bus. Walking is the only free option, and cycling costs just £10.
    - question: Which commute takes longest?
      text: |
        Rail journeys do, at 50 minutes, followed by the bus (40) and the car (30). A train trip lasts 2.5 times as long as a bike ride.
    - text: |
        A quarter of respondents now walk or cycle, against 12% a decade ago. These are also the two quickest modes, at 15 and 20 minutes respectively.
    - question: How many respondents drive?
      text: |
        In 2024, 45% of the 5,000 respondents did, which is 2,250 people. That is 750 fewer than the 3,000 in 2014.
    - text: |
        Three of the five modes gained share. Walking moved least, edging up 1 point from 8% to 9%, and it now ranks last.
    - text: |
        - **Car:** 45% (down 15 points)
        - **Bus:** 18% (down 2 points)
        - **Bicycle:** 16% (up 12 points)
    - question: Bus or train?
      text: |
        The bus costs a third as much, £60 a month versus £180. Its average trip is also 10 minutes shorter, and its 2024 share is 6 points higher.
    - text: |
        In 2014, drivers outnumbered bus users three to one (60% to 20%). By 2024 the lead had narrowed from 40 points to 27.
    - text: |
        The train and walking were tied on 8% in 2014. The former has since grown by half to 12%, putting it 3 points ahead of the latter.
    - question: What would a driver save by cycling?
      text: |
        Monthly costs would fall from £200 to £10, a saving of £190, or 95%. The average bike trip is also a third shorter, at 20 minutes.
    - text: |
        No mode now has a majority, though the top two, car (45%) and bus (18%), cover 63% of commuters. Ten years earlier they covered 80%.
- name: cinema-week
  source: {"day": ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"], "screenings": [8, 10, 8, 9, 15, 20, 14], "tickets_sold": [200, 500, 240, 360, 900, 1600, 1200], "ticket_revenue_usd": [2000, 3000, 2400, 3600, 10800, 19200, 14000]}
  reports:
    - text: |
        The cinema sold 5,000 tickets during the week and took $55,000, an average of $11 a ticket. Saturday was the busiest day, with 1,600 admissions.
    - question: How important is the weekend?
      text: |
        Saturday and Sunday sold 1,600 and 1,200 tickets, respectively, or 56% of the total. They brought in a combined $33,200.
    - text: |
        Monday was the quietest day, with 200 tickets and $2,000 in revenue. Sales leapt 150% to 500 on Tuesday, although takings rose only 50%.
    - text: |
        Attendance grew for three days running after Wednesday's 240. It reached 360 on Thursday, 900 on Friday and 1,600 on Saturday, then fell by a quarter.
    - question: Which day had the cheapest tickets?
      text: |
        Tuesday, when 500 tickets earned $3,000, or $6 each. That is half of Friday's average price of $12.
    - text: |
        There were 84 screenings in all, or 12 a day. Saturday had the most (20), while Monday and Wednesday shared the low of 8.
    - text: |
        Friday's revenue of $10,800 was triple Thursday's $3,600. The cinema ran six more screenings that day and sold 540 more tickets.
    - text: |
        Revenue passed $10,000 on three of the seven days. Those top three produced 80% of the week's takings, led by Saturday ($19,200) and Sunday ($14,000).
    - question: When were screenings fullest?
      text: |
        On Sunday, when 1,200 people attended 14 screenings, about 86 per show. Saturday averaged 80, and Monday just 25.
    - text: |
        - **Best day:** Saturday, $19,200
        - **Worst day:** Monday, $2,000
        - **Difference:** $17,200
        - **Monday to Thursday combined:** $11,000
    - text: |
        Thursday sold 140 fewer tickets than Tuesday (360 against 500). It still earned 20% more, at $3,600.
    - question: Compare Friday and Sunday.
      text: |
        Sunday had one screening fewer, 14 to Friday's 15, but sold a third more tickets. Its takings of $14,000 were $3,200 higher.
    - text: |
        Daily sales never exceeded 500 tickets before Friday. The first four days totalled 1,300, which is 300 fewer than the 1,600 sold on Saturday alone.
    - text: |
        Wednesday matched Monday's 8 screenings but drew 20% more customers, 240 in total. Its $2,400 was the second-lowest revenue of the week, down $600 from Tuesday.
- name: charity-campaigns
  source: [{"campaign": "Winter Appeal", "channel": "post", "target_gbp": 100000, "raised_gbp": 120000, "cost_gbp": 20000, "donors": 3000}, {"campaign": "Spring Gala", "channel": "event", "target_gbp": 100000, "raised_gbp": 80000, "cost_gbp": 40000, "donors": 200}, {"campaign": "Fun Run", "channel": "event", "target_gbp": 40000, "raised_gbp": 50000, "cost_gbp": 10000, "donors": 2500}, {"campaign": "Giving Day", "channel": "online", "target_gbp": 80000, "raised_gbp": 130000, "cost_gbp": 5000, "donors": 4000}, {"campaign": "Schools Drive", "channel": "online", "target_gbp": 30000, "raised_gbp": 20000, "cost_gbp": 5000, "donors": 300}]
  reports:
    - text: |
        The five campaigns raised £400,000 against a combined target of £350,000. Giving Day did best with £130,000, just £10,000 ahead of the Winter Appeal.
    - question: Which campaigns missed their targets?
      text: |
        Two did. The Spring Gala raised £80,000, 20% below its £100,000 goal, and the Schools Drive fell £10,000 short with £20,000.
    - text: |
        The Spring Gala cost £40,000, half of all campaign spending. It returned £2 for every £1 spent, compared with £26 for Giving Day.
    - text: |
        Of 10,000 donors, 4,000 gave on Giving Day and 3,000 to the Winter Appeal. The Fun Run's 2,500 made up another quarter.
    - question: Where was the average gift largest?
      text: |
        At the Spring Gala, where 200 donors gave £80,000, or £400 each. That is ten times the overall average of £40.
    - text: |
        The Winter Appeal and the Fun Run beat their targets by 20% and 25%, respectively. The former brought in £120,000 and the latter £50,000.
    - text: |
        Online campaigns raised £150,000 at a cost of only £10,000. Events cost five times as much and raised £20,000 less.
    - text: |
        **Giving Day**
        - **Raised:** £130,000, or £50,000 over target
        - **Cost:** £5,000
        - **Net proceeds:** £125,000
        - **Donors:** 4,000, 40% of the total
    - question: How much was left after costs?
      text: |
        Costs of £80,000 consumed 20% of the money raised, leaving £320,000. The Winter Appeal netted £100,000 after its £20,000 outlay.
    - text: |
        Every campaign raised at least twice what it cost. Even the smallest, the Schools Drive, turned £5,000 into £20,000 with help from 300 donors.
    - text: |
        The top two appeals generated £250,000, or 62.5% of the total. They were the only ones above £100,000, with the Spring Gala a distant third on £80,000.
    - question: Compare the two events.
      text: |
        The Spring Gala raised £30,000 more than the Fun Run (£80,000 versus £50,000) but cost four times as much. Both therefore netted £40,000.
    - text: |
        Three of the five campaigns met their goals. Giving Day overshot the most, exceeding its £80,000 target by 62.5%, while the Schools Drive reached only two-thirds of its £30,000.
    - text: |
        The Winter Appeal and the Spring Gala both aimed for £100,000. The postal appeal ended up raising 50% more, at half the cost, and its 3,000 donors were 15 times the gala's 200.
- name: primary-school-year-groups
  source: {"school": "Maple Row Primary", "term": "Autumn", "year_groups": [{"group": "Year 1", "girls": 30, "boys": 30, "attendance_pct": 93, "free_meals": 15}, {"group": "Year 2", "girls": 20, "boys": 30, "attendance_pct": 95, "free_meals": 10}, {"group": "Year 3", "girls": 45, "boys": 35, "attendance_pct": 96, "free_meals": 24}, {"group": "Year 4", "girls": 25, "boys": 15, "attendance_pct": 98, "free_meals": 4}, {"group": "Year 5", "girls": 30, "boys": 40, "attendance_pct": 88, "free_meals": 22}]}
  reports:
    - text: |
        Maple Row Primary has 300 pupils, split evenly between 150 girls and 150 boys. Year 3 is the biggest group, with 45 girls and 35 boys.
    - question: Which year group has an attendance problem?
      text: |
        Year 5 is the only one below 90%, at 88%. It is 10 points behind Year 4 (98%) and 6 below the average of the five groups.
    - text: |
        A quarter of pupils receive free meals, 75 in all. Year 3 has the most (24), closely followed by Year 5 (22).
    - text: |
        Girls outnumber boys in two of the five groups, each time by 10. Year 3 has 45 girls to 35 boys, and Year 4 has 25 to 15.
    - question: Describe Year 4.
      text: |
        It is the smallest group, with 40 children, half the size of Year 3. It has the best attendance, 98%, and only 4 pupils (10%) get free meals.
    - text: |
        Attendance improves from 93% in Year 1 to 95% in Year 2 and 96% in Year 3. It peaks at 98% in Year 4, then drops by 10 percentage points.
    - text: |
        Year 1 is the only balanced group, with 30 girls and 30 boys. Of its 60 pupils, 15 have free meals, or one in four.
    - text: |
        - **Most boys:** Year 5 (40)
        - **Fewest girls:** Year 2 (20)
        - **Average group size:** 60 pupils
        - **Average attendance across groups:** 94%
    - question: Compare Years 2 and 5.
      text: |
        Year 5 has 70 pupils, 20 more than Year 2, and more than twice as many on free meals (22 versus 10). Year 2 has the better attendance, 95% compared with 88%.
    - text: |
        Boys make up 60% of Year 2, with 30 boys to 20 girls. There are twice as many boys there as in Year 4, which has 15.
    - text: |
        Years 3 and 5 account for 46 of the 75 free meals, about 61%. Years 1, 2 and 4 have 15, 10 and 4, respectively.
    - question: How many groups reach 95% attendance?
      text: |
        Three of the five do: Year 4 (98%), Year 3 (96%) and Year 2 (95%). Year 1 misses by 2 points.
    - text: |
        Every year group has at least 20 girls, and the average is 30. Year 3's 45 is 50% more than Year 1 or Year 5 has.
    - text: |
        Year 3 has six times as many free-meal pupils as Year 4, 24 against 4. They represent 30% of its 80 children, although its attendance of 96% is the school's second best.
- name: museum-group
  source: |
    museum,founded,free_entry,visitors_2022,visitors_2023,staff
    Natural History Hall,1880,yes,500000,600000,120
    Modern Art House,1990,no,250000,400000,80
    Railway Museum,1960,no,200000,150000,30
    Science Works,2005,yes,200000,300000,60
    Folk Museum,1920,no,50000,50000,10
  reports:
    - text: |
        The five museums received 1.5 million visits in 2023, up 25% from 1.2 million. Natural History Hall stayed on top with 600,000, or 40% of the total.
    - question: Which museum grew most?
      text: |
        Modern Art House added 150,000 visitors, a 60% jump to 400,000. Science Works came next, rising 50% to 300,000.
    - text: |
        The Railway Museum was the only one to decline, losing a quarter of its audience as visits fell from 200,000 to 150,000. The Folk Museum was flat at 50,000.
    - text: |
        The two free museums drew 900,000 people in 2023, compared with 600,000 at the three that charge. Natural History Hall (600,000) attracted twice as many as Science Works (300,000).
    - question: Which is the oldest?
      text: |
        Natural History Hall, founded in 1880, is 40 years older than the Folk Museum. The newest, Science Works, opened 125 years later, in 2005.
    - text: |
        The museums employ 300 people, 60 each on average. Natural History Hall and Modern Art House have 120 and 80, respectively, two-thirds of the workforce.
    - text: |
        In 2022 the Railway Museum and Science Works each had 200,000 visitors. A year later the latter had double the former's 150,000, a lead of 150,000.
    - text: |
        **Top three in 2023**
        1. Natural History Hall: 600,000 (up 100,000)
        2. Modern Art House: 400,000 (up 150,000)
        3. Science Works: 300,000 (up 100,000)
    - question: How small is the Folk Museum?
      text: |
        It has just 10 staff and had 50,000 visitors in 2023, about 3% of the total. Natural History Hall is twelve times as large on both measures.
    - text: |
        Every museum had 5,000 visitors per employee in 2023. Modern Art House, for instance, served 400,000 people with 80 staff, while the Railway Museum served 150,000 with 30.
    - text: |
        Three of the five museums grew in 2023, lifting average attendance from 240,000 to 300,000. Natural History Hall's 20% gain was the slowest of the three.
    - question: Is Modern Art House catching the leader?
      text: |
        Somewhat. It trailed Natural History Hall by 250,000 in 2022, when the leader had 500,000 visitors. The gap narrowed to 200,000 in 2023, as its own attendance hit 400,000.
    - text: |
        Science Works is the only museum founded after 2000. It welcomed 500,000 visitors over the two years, 300,000 of them in 2023, and its 60 staff are twice the Railway Museum's.
    - text: |
        Four of the five venues passed 100,000 visitors in both years. The difference between the busiest and the quietest widened from 450,000 to 550,000, since the Folk Museum stayed at 50,000.
