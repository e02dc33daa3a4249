- name: rooftop-solar-quarters
  source: {"title": "Household solar log, 2024", "columns": ["Quarter", "Generated (kWh)", "Consumed (kWh)", "Exported (kWh)", "Bill ($)"], "rows": [["Q1", 600, 1500, 100, 250], ["Q2", 1500, 1000, 750, 60], ["Q3", 2000, 1100, 1100, 50], ["Q4", 900, 1400, 50, 140]]}
  reports:
    - text: |
        The panels generated 5,000 kWh in 2024, exactly matching the household's consumption. Q3 was the best quarter with 2,000 kWh, or 40% of the year's output.
    - text: |
        Generation jumped 150% from 600 kWh in Q1 to 1,500 kWh in Q2. Meanwhile, the bill fell by $190 to $60.
    - question: What did electricity cost for the year?
      text: |
        The bills came to **$500**, averaging $125 a quarter. Q1 accounted for half of that at $250, five times the Q3 bill.
    - text: |
        Output exceeded use in two of the four quarters. The surplus was 500 kWh in Q2 and 900 kWh in Q3, when the home consumed 1,000 and 1,100 kWh, respectively.
    - text: |
        Exports peaked at 1,100 kWh in Q3, up from 750 kWh. They collapsed to 50 kWh the next quarter, bringing the annual total to 2,000 kWh.
    - text: |
        Fourth-quarter summary:
        - **Generated:** 900 kWh, down 55% on Q3
        - **Consumed:** 1,400 kWh, up 300 kWh
        - **Bill:** $140, up $90
    - text: |
        Consumption was highest in Q1 (1,500 kWh), followed by Q4 (1,400 kWh). It never dropped below 1,000 kWh and averaged 1,250 kWh.
    - question: What share of generation was exported?
      text: |
        Over the year, 40% was exported. In Q2 the share was half (750 of 1,500 kWh), and in Q3 it reached 55%.
    - text: |
        The second half of the year produced 2,900 kWh, compared with 2,100 kWh in the first. Bills for the two halves were $190 and $310, respectively.
    - text: |
        Q1 was the only quarter with a bill above $200. The home used 1,500 kWh, 2.5 times the 600 kWh it generated.
    - text: |
        Usage fell by a third in Q2, to 1,000 kWh. It then rose 10% to 1,100 kWh and climbed again to 1,400 kWh.
    - question: How did Q4 compare with Q1?
      text: |
        Q4 generated 50% more (900 kWh against 600) and used 100 kWh less. Its $140 bill was 44% lower.
    - text: |
        Q2 and Q3 together exported 1,850 kWh, more than 90% of the annual amount. Their bills were only $60 and $50.
    - text: |
        The household exported power in every quarter, though amounts varied from 50 to 1,100 kWh. Q1's 100 kWh was double the Q4 figure.
- name: trial-site-recruitment
  source: |
    ## CALDER-2 recruitment update

    Each site has a target of 100 enrolled participants. Figures are as of 30 June.

    | Site | Country | Screened | Enrolled | Completed |
    |---|---|---|---|---|
    | Leeds | UK | 200 | 120 | 108 |
    | Bristol | UK | 160 | 80 | 60 |
    | Lyon | France | 300 | 150 | 120 |
    | Nantes | France | 100 | 40 | 36 |
    | Porto | Portugal | 240 | 110 | 76 |
  reports:
    - text: |
        The sites screened 1,000 people and enrolled 500, or one in two. Lyon enrolled the most (150), ahead of Leeds (120) and Porto (110).
    - question: Which sites met the target?
      text: |
        Three of the five passed the target of 100: Lyon, Leeds and Porto. Bristol, with 80, is 20 short, and Nantes, with 40, is 60 short.
    - text: |
        Of the 500 participants enrolled, 400 have completed the study (80%). Leeds and Nantes share the best completion rate, at 90%.
    - text: |
        Lyon screened 300 candidates, three times as many as Nantes. It also has 84 more completers, 120 compared with 36.
    - text: |
        Enrolment by country:
        - **UK:** 200 (120 in Leeds and 80 in Bristol)
        - **France:** 190 (150 in Lyon and 40 in Nantes)
        - **Portugal:** 110
    - text: |
        Leeds converted 60% of those it screened, enrolling 120 out of 200. Nantes had the lowest conversion at 40%, a difference of 20 percentage points.
    - text: |
        Porto screened 40 more people than Leeds but enrolled 10 fewer. Only 76 of its 110 participants have completed, roughly 69%.
    - question: How is Bristol doing?
      text: |
        Bristol has enrolled 80 of the 160 people it screened, twice as many as Nantes. Three quarters of them (60) have completed.
    - text: |
        Nantes is the only site with fewer than 50 enrolled. It comes last at every stage, with 100 screened, 40 enrolled and 36 completed.
    - text: |
        Lyon and Leeds have 120 and 108 completers, respectively. These top two sites supply 228 completions, which is 57% of the total.
    - text: |
        The French sites screened 400 people, compared with 360 in the UK. Porto screened the remaining 240, or 24%.
    - question: How far above target is Lyon?
      text: |
        With 150 enrolled, Lyon is **50% above** target. It has 30 more participants than second-placed Leeds and 30% of the trial's enrolment.
    - text: |
        On average a site screened 200 candidates and has 80 completers. Every site screened at least 100, and the highest count was Lyon's 300.
    - text: |
        Leeds enrolled half as many again as Bristol, 120 versus 80. Its lead grows to 48 among completers, where the counts are 108 and 60.
- name: llm-task-scores
  source: {"suite": "OpenReason v2", "metric": "accuracy (%)", "results": [{"model": "Quill-S", "maths": 30, "coding": 25, "reading": 65, "cost_usd_per_million_tokens": 0.5}, {"model": "Quill-L", "maths": 60, "coding": 50, "reading": 82, "cost_usd_per_million_tokens": 2}, {"model": "Tern", "maths": 75, "coding": 80, "reading": 85, "cost_usd_per_million_tokens": 10}, {"model": "Basalt", "maths": 80, "coding": 70, "reading": 78, "cost_usd_per_million_tokens": 5}, {"model": "Nimbus", "maths": 55, "coding": null, "reading": 90, "cost_usd_per_million_tokens": 2.5}]}
  reports:
    - text: |
        Basalt leads in maths with 80%, followed by Tern (75%) and Quill-L (60%). Quill-S is 50 points off the lead.
    - text: |
        Quill-L doubles Quill-S's scores in both maths (60% versus 30%) and coding (50% versus 25%). It costs four times as much.
    - question: Which model is best at coding?
      text: |
        **Tern** is best, scoring 80%, 10 points more than Basalt. At $10 per million tokens, it is also twice as expensive.
    - text: |
        Nimbus is the only model without a coding result. It tops reading at 90%, but its maths score of 55% is 35 points lower.
    - text: |
        Category winners:
        - **Maths:** Basalt, 80%
        - **Coding:** Tern, 80%
        - **Reading:** Nimbus, 90%
        - **Price:** Quill-S, $0.50 per million tokens
    - text: |
        The models average 80% on reading and 60% on maths. Every one of them scores at least 65% on reading, whereas maths results go as low as 30%.
    - text: |
        Tern averages 80% across the three tasks, compared with 76% for Basalt. It wins two of the three head-to-head, including reading by 85% to 78%.
    - question: What can I get for under $3 per million tokens?
      text: |
        Three of the five models qualify. Quill-S, Quill-L and Nimbus cost $0.50, $2 and $2.50, respectively.
    - text: |
        Prices span a twentyfold range, from $0.50 to $10 per million tokens. The mean is $4, and Basalt is $1 above it.
    - text: |
        Nimbus costs 75% less than Tern and beats it by 5 points in reading. In maths, though, it trails 55% to 75%.
    - text: |
        Tern never scores below 75% on any task. Its best result is 85% in reading, where it ranks second, 3 points ahead of Quill-L's 82%.
    - question: Is upgrading from Quill-S to Quill-L worthwhile?
      text: |
        The upgrade adds 30 points in maths, 25 in coding and 17 in reading. The price rises by $1.50, from $0.50 to $2 per million tokens.
    - text: |
        Basalt's scores lie within 10 points of each other: 80% in maths, 78% in reading and 70% in coding. Quill-S is far less even, with a 40-point spread.
    - text: |
        Among the four models with coding scores, two reach 70% or more. Tern's 80% is more than three times the 25% of Quill-S, and Quill-L sits third on 50%.
- name: salmon-river-returns
  source: |
    River,2020,2021,2022,2023
    Aldwater,2000,2400,3000,3600
    Brenna,5000,4500,4000,2500
    Corrie,800,1000,600,1200
    Dunnock,1200,1100,1400,1500
    Ettle,1000,1000,2000,3200
  reports:
    - text: |
        Total returns rose from 10,000 in 2020 to 12,000 in 2023, a gain of 20%. Aldwater had the largest run in the final year, at 3,600.
    - text: |
        Brenna's run halved, sliding from 5,000 to 2,500. It fell every year, with the steepest drop (1,500) in 2023.
    - question: Which river grew fastest?
      text: |
        **Ettle** grew fastest, up 220% from 1,000 to 3,200. Aldwater was next with 80% growth, followed by Corrie with 50%.
    - text: |
        Corrie dipped 40% to 600 in 2022, the lowest count in the table. It doubled to 1,200 the next year.
    - text: |
        Four of the five rivers had higher counts in 2023 than in 2020. Brenna was the only exception, and its share of the total dropped from 50% to about 21%.
    - text: |
        The top three in 2023:
        - **Aldwater:** 3,600, up from 3,000
        - **Ettle:** 3,200, up from 2,000
        - **Brenna:** 2,500, down from 4,000
    - text: |
        Dunnock averaged 1,300 a year. Its count never left the range of 1,100 to 1,500, and it ended 25% above its 2020 level of 1,200.
    - question: Which river had the most returns over all four years?
      text: |
        Brenna did, with 16,000, compared with 11,000 for Aldwater. Its best year was 2020 (5,000), while Aldwater's was 2023 (3,600).
    - text: |
        Aldwater added 400 in 2021 to reach 2,400. It then gained 600 in each of the next two years, overtaking Brenna by 1,100 in 2023.
    - text: |
        In 2021, Corrie and Ettle were level at 1,000 each. Two years later they stood at 1,200 and 3,200, respectively, a gap of 2,000.
    - text: |
        The 2022 count came to 11,000, up 10% on the year before. Brenna contributed 4,000, twice as many as Ettle.
    - question: How did 2023 compare with 2022?
      text: |
        The total increased by 1,000. Ettle rose 60% to 3,200 and Dunnock edged up by 100 to 1,500, but Brenna fell 37.5%.
    - text: |
        Aldwater's 3,600 made up 30% of the 2023 total. That was three times the 1,200 recorded on the Corrie.
    - text: |
        Ettle was flat at 1,000 for two years before doubling in 2022. At 2,000 it moved past Dunnock (1,400) into third place.
- name: sleep-memory-experiment
  source: {"condition": ["No sleep", "4 hours", "6 hours", "8 hours"], "participants": [20, 25, 25, 30], "words_recalled": [10, 14, 16, 20], "reaction_time_ms": [400, 340, 300, 240], "attention_lapses": [12, 8, 5, 3]}
  reports:
    - text: |
        Participants who slept eight hours recalled 20 words, twice as many as the no-sleep group's 10. Their reaction time was 160 ms shorter, at 240 ms.
    - question: How many people took part?
      text: |
        There were **100 participants** in four groups. The 8-hour group was the largest (30) and the no-sleep group the smallest (20).
    - text: |
        Attention lapses declined with every increase in sleep, from 12 to 3. That is a 75% reduction, and the biggest step was the 4 lapses between no sleep and four hours.
    - text: |
        The 4-hour and 6-hour groups each had 25 people. They recalled 14 and 16 words, respectively, and the latter responded 40 ms faster.
    - text: |
        Reaction times:
        - **No sleep:** 400 ms
        - **4 hours:** 340 ms (15% lower)
        - **6 hours:** 300 ms (25% lower than no sleep)
        - **8 hours:** 240 ms (40% lower than no sleep)
    - text: |
        The no-sleep condition was the only one with more than 10 lapses. Its 12 lapses were four times the 3 seen after a full eight hours.
    - text: |
        Going from six to eight hours raised recall by 25%, from 16 words to 20. Reaction time dropped 20% to 240 ms.
    - question: What is the average of the four groups' recall scores?
      text: |
        The four scores average 15 words. Two of the four groups beat that, with 16 words after six hours and 20 after eight.
    - text: |
        Even four hours of sleep was linked to 40% better recall than none (14 words versus 10). Lapses were a third lower, at 8.
    - text: |
        The 8-hour group, 30% of the sample, did best on all three measures. It scored 20 words, 240 ms and 3 lapses.
    - text: |
        Three of the four conditions had reaction times of 300 ms or more. The slowest was no sleep at 400 ms, followed by four hours at 340 ms.
    - question: How does six hours compare with no sleep?
      text: |
        The 6-hour group remembered 6 more words and reacted 100 ms sooner. It had 5 lapses, compared with 12.
    - text: |
        Eighty of the 100 participants got some sleep. Their group scores for recall never fell below 14 words, while the 20 who stayed awake managed 10.
    - text: |
        Cutting sleep from eight hours to four pushed lapses up from 3 to 8. Recall was 30% lower, and reactions slowed by 100 ms to 340 ms.
