- name: seabird-survey
  source: |
    # Skerrow Island seabird census

    Volunteers count breeding pairs each June. The tern colony was not counted in 2023.

    | Species | 2022 | 2023 | 2024 | Status |
    |---|---|---|---|---|
    | Puffin | 2,500 | 2,250 | 2,000 | Red |
    | Guillemot | 4,200 | 4,500 | 4,830 | Amber |
    | Kittiwake | 1,600 | 1,100 | 800 | Red |
    | Razorbill | 900 | 1,020 | 980 | Amber |
    | Arctic tern | 340 | n/a | 410 | Amber |
    | Cormorant | 120 | 150 | 180 | Green |
  reports:
    - error: change
      text: |
        Both red-listed species declined between 2022 and 2024. Puffins fell by {{20%||30%|c}} to 2,000 pairs, and kittiwake numbers halved.
    - error: trend
      text: |
        Guillemots and cormorants increased in each year of the census. Razorbills rose to 1,020 pairs in 2023 and then {{slipped back||rose further|c}} in 2024.
    - error: total
      question: How many breeding pairs were counted in 2024?
      text: |
        Volunteers counted **{{9,200||9,600|c}}** pairs across the six species in 2024. Guillemots made up more than half, with 4,830 pairs.
    - error: invented
      text: |
        Kittiwakes suffered the steepest decline, dropping from 1,600 pairs to 800 in two years{{|| as avian flu swept through the colony|u}}. They are now outnumbered by razorbills.
    - error: count
      text: |
        Of the six species surveyed, {{four||three|c}} had more breeding pairs in 2024 than in 2022. The cormorant is the only one with green status.
    - error: value
      question: What happened to the Arctic terns?
      text: |
        Arctic terns increased from 340 pairs in 2022 to {{410||470|c}} in 2024. There is no figure for 2023 because the colony was not counted that year.
    - error: ratio
      text: |
        Puffins remain the island's second most numerous seabird. In 2024, there were {{two and a half||three and a half|c}} times as many puffin pairs as kittiwake pairs.
    - error: rank
      text: |
        The {{cormorant||Arctic tern|c}} was the scarcest breeder on Skerrow Island in 2024. At the other end of the scale, guillemots have gained 630 pairs since 2022.
- name: language-model-benchmark
  source: [{"model": "Finch", "parameters_b": 3, "accuracy_pct": 61.4, "latency_ms": 80, "open_weights": true}, {"model": "Heron", "parameters_b": 8, "accuracy_pct": 70.2, "latency_ms": 150, "open_weights": true}, {"model": "Osprey", "parameters_b": 34, "accuracy_pct": 81.9, "latency_ms": 400, "open_weights": false}, {"model": "Condor", "parameters_b": 70, "accuracy_pct": 80.5, "latency_ms": 720, "open_weights": true}, {"model": "Albatross", "parameters_b": 180, "accuracy_pct": 88.0, "latency_ms": 1200, "open_weights": false}]
  reports:
    - error: comparison
      text: |
        Osprey, with 34 billion parameters, is {{more||less|c}} accurate than the 70-billion-parameter Condor. It also responds faster, at 400 ms versus 720 ms.
    - error: unit
      question: Which model is the fastest?
      text: |
        **Finch** is the fastest, with a latency of 80 ms. It is also the smallest, at 3 {{billion||million|c}} parameters, and the least accurate.
    - error: difference
      text: |
        Albatross leads the benchmark with 88.0% accuracy, {{6.1||7.5|c}} points ahead of the runner-up. The trade-off is a latency of 1.2 seconds.
    - error: row
      text: |
        Three of the five models have open weights. Among them, {{Condor||Heron|c}} reaches 80.5% accuracy, the best result in that group.
    - error: mean
      question: What is the average accuracy?
      text: |
        The five models average **{{76.4%||78.4%|c}}** accuracy. Finch and Heron fall below that mark, while the other three exceed 80%.
    - error: trend
      text: |
        Latency {{rises||falls|c}} with every step up in model size. Accuracy generally improves too, although Condor is an exception.
    - error: change
      text: |
        Switching from Albatross to Osprey would cut latency by about {{67%||80%|c}}. Accuracy would drop from 88.0% to 81.9%, and neither model has open weights.
    - error: rank
      text: |
        Heron is a reasonable lightweight option, scoring 70.2% with 8 billion parameters. It ranks {{fourth||third|c}} for accuracy and second for speed.
- name: charity-fundraising
  source: {"caption": "Brightwell Trust fundraising, 2024 (amounts in £ thousands)", "columns": ["Channel", "Raised", "Cost", "Target", "Donors"], "rows": [["Online appeals", 360, 40, 300, 9000], ["Gala dinner", 180, 72, 200, 400], ["Corporate partners", 450, 25, 400, 30], ["Direct mail", 120, 48, 160, 4800], ["Street collections", 90, 35, 80, 15000], ["Total", 1200, 220, 1140, 29230]]}
  reports:
    - error: share
      text: |
        Brightwell Trust raised £1.2 million in 2024, beating its target by £60,000. Corporate partners were the largest source, and online appeals contributed {{30%||36%|c}} of the total.
    - error: rate
      question: How much did online donors give per person?
      text: |
        Online appeals raised £360,000 from 9,000 donors, which comes to **{{£40||£55|c}}** per donor.
    - error: unit
      text: |
        The gala dinner was the most expensive channel to run, costing {{£72,000||$72,000|c}}. It raised £180,000 and missed its target by 10%.
    - error: count
      text: |
        {{Three||Four|c}} of the five channels exceeded their targets. Direct mail had the largest shortfall, bringing in £120,000 against a goal of £160,000.
    - error: ratio
      text: |
        Corporate partnerships were by far the most efficient channel, raising {{18||25|c}} times what they cost. Just 30 donors provided £450,000.
    - error: invented
      text: |
        Street collections{{||, held in twelve towns over Christmas,|u}} attracted the most donors, at 15,000. However, they raised only £90,000, the least of any channel.
    - error: total
      question: What did the gala and direct mail cost together?
      text: |
        The two channels cost {{£120,000||£110,000|c}} combined, more than half of the trust's £220,000 in fundraising costs. Between them, they raised £300,000.
    - error: comparison
      text: |
        Online appeals brought in twice as much as the gala dinner. They also cost {{less||more|c}} to run than direct mail, which reached 4,800 donors.
- name: library-loans
  source: {"library": "Fenwick Public Library", "year": 2025, "months": [{"month": "January", "print_loans": 8200, "ebook_loans": 2000, "new_members": 240, "events": 6}, {"month": "February", "print_loans": 7600, "ebook_loans": 2200, "new_members": 180, "events": 8}, {"month": "March", "print_loans": 8800, "ebook_loans": 2350, "new_members": 210, "events": 12}, {"month": "April", "print_loans": 7500, "ebook_loans": 2500, "new_members": 150, "events": 9}, {"month": "May", "print_loans": 7100, "ebook_loans": 2800, "new_members": 135, "events": 7}, {"month": "June", "print_loans": 6400, "ebook_loans": 3200, "new_members": 285, "events": 18}]}
  reports:
    - error: change
      text: |
        E-book borrowing at Fenwick Public Library grew every month, from 2,000 loans in January to 3,200 in June. That is a rise of {{60%||48%|c}} over the half-year.
    - error: trend
      text: |
        Print loans peaked at 8,800 in March and {{declined in each of the next three months||held steady for the next three months|c}}. E-book loans kept rising over the same period.
    - error: share
      question: What share of April's loans were digital?
      text: |
        E-books made up **{{25%||33%|c}}** of April's loans, with 2,500 out of 10,000.
    - error: row
      text: |
        June was the best month for recruitment, with 285 new members and 18 events. The library signed up 150 people in {{April||February|c}}.
    - error: mean
      text: |
        The library welcomed 1,200 new members in the first six months of 2025. It held an average of {{10||12|c}} events a month, with the fewest in January.
    - error: value
      question: Summarize February.
      text: |
        In February, readers borrowed {{7,600||7,900|c}} print items and 2,200 e-books. The library also hosted eight events and gained 180 members.
    - error: difference
      text: |
        The gap between formats is narrowing. Print loans exceeded e-book loans by 6,200 in January, but by only {{3,200||2,600|c}} in June.
    - error: rate
      text: |
        Print lending was at its lowest in June, with 6,400 loans. Spread over the month's 30 days, that is about {{213||240|c}} loans a day.
