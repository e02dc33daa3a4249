- name: universities-admissions
  source: [{"university": "Ashgrove", "type": "Private", "applicants": 30000, "admitted": 2400, "tuition_usd": 58000, "graduation_rate": "96%"}, {"university": "Belmar State", "type": "Public", "applicants": 45000, "admitted": 22500, "tuition_usd": 12000, "graduation_rate": "78%"}, {"university": "Corwin Tech", "type": "Public", "applicants": 25000, "admitted": 5000, "tuition_usd": 16000, "graduation_rate": "91%"}, {"university": "Dalloway", "type": "Private", "applicants": 8000, "admitted": 2800, "tuition_usd": 48000, "graduation_rate": "87%"}, {"university": "Eastmoor", "type": "Public", "applicants": 12000, "admitted": 9000, "tuition_usd": 9500, "graduation_rate": "64%"}]
  reports:
    - text: |
        Ashgrove is the most selective university, admitting just {{8%||12%|c}} of applicants. At the other end, {{Eastmoor||Belmar State|c}} accepts three in four.
    - question: Which public university has the best outcomes?
      text: |
        **Corwin Tech** has the best graduation rate among the {{three||four|c}} public universities, at {{91%||87%|c}}. It beats {{Dalloway||Ashgrove|c}} on that measure while charging {{a third||half|c}} of the tuition.
    - text: |
        Both private universities charge more than {{$45,000||$50,000|c}}, whereas no public one exceeds {{$16,000||$12,000|c}}. The gap between the most and least expensive schools is {{$48,500||$46,000|c}}.
    - text: |
        Belmar State drew the most applications, {{15,000||20,000|c}} more than runner-up Ashgrove. It admitted {{half||a third|c}} of its applicants, making {{more||fewer|c}} offers than the other four schools combined.
    - text: |
        Only {{two||three|c}} universities graduate more than 90% of their students. Eastmoor, the {{cheapest||second-cheapest|c}} option, trails Ashgrove by {{32||28|c}} percentage points.
    - question: Is Dalloway easier to get into than Corwin Tech?
      text: |
        Yes. Dalloway admits {{35%||28%|c}} of its applicants, against {{one in five||one in four|c}} at Corwin Tech. It also has the {{smallest||second-smallest|c}} applicant pool of the five.
- name: suppliers-bearings
  source: |
    Supplier,Region,Unit price (EUR),Lead time (days),Units delivered,Defective units,ISO certified
    Ferrum Works,Europe,4.80,10,20000,100,yes
    Jinhai Parts,Asia,3.20,35,50000,1000,yes
    Maple Forge,Americas,5.10,14,10000,30,yes
    Oskar Metall,Europe,5.60,7,5000,40,no
    Sunda Precision,Asia,3.60,28,15000,450,no
  reports:
    - text: |
        Jinhai Parts offers the lowest unit price (€3.20) but has the {{longest||shortest|c}} lead time. Oskar Metall delivers {{five||three|c}} times faster, though it charges {{75%||43%|c}} more per unit.
    - question: Which supplier has the best quality?
      text: |
        {{Maple Forge||Ferrum Works|c}} has the lowest defect rate, at 0.3%. The worst rate is Sunda Precision's {{3%||4.5%|c}}, even though {{Jinhai Parts||Oskar Metall|c}} shipped more faulty units in absolute terms.
    - text: |
        The two Asian suppliers are {{cheaper||more expensive|c}} than all the others and account for {{65%||55%|c}} of delivered units. Neither can deliver in less than {{four||five|c}} weeks.
    - text: |
        {{Three||Four|c}} of the five suppliers are ISO certified. Among them, {{Ferrum Works||Maple Forge|c}} is the fastest, with a {{10||14|c}}-day lead time.
    - text: |
        Between Ferrum Works and Maple Forge, the {{former||latter|c}} is €0.30 cheaper per unit. Ferrum also supplied {{twice||three times|c}} the volume, with {{five||three|c}} defects per 1,000 units.
    - text: |
        Jinhai Parts supplied {{half||a third|c}} of the 100,000 units delivered and about {{62%||72%|c}} of the defective ones. Maple Forge is the only supplier based in {{the Americas||Europe|c}}.
- name: language-model-benchmarks
  source: |
    | Model | Parameters (B) | Reasoning | Coding | Math | Latency (ms) | Open weights |
    |:--|--:|--:|--:|--:|--:|:--|
    | Orca-L | 140 | 88.4 | 79.0 | 72.5 | 900 | no |
    | Pika-7 | 7 | 61.2 | 48.5 | 35.0 | 120 | yes |
    | Quill-70 | 70 | 84.1 | 82.3 | 68.0 | 600 | yes |
    | Raven-M | 35 | 78.6 | 70.4 | 74.8 | 300 | no |
    | Sable-13 | 13 | 69.0 | 55.1 | n/a | 180 | yes |
    | Tern-30 | 30 | 75.3 | 73.9 | 58.2 | 340 | yes |
  reports:
    - text: |
        No single model wins everywhere: {{Orca-L||Sable-13|c}} leads on reasoning, {{Quill-70||Tern-30|c}} on coding and Raven-M on math. Pika-7 is the fastest but scores {{lowest||second lowest|c}} on all three benchmarks.
    - question: What is the best open model?
      text: |
        **Quill-70** is the strongest of the {{four||three|c}} open-weight models. It trails Orca-L by {{4.3||3.3|c}} points on reasoning and {{beats||trails|c}} it on coding with {{half||a quarter of|c}} the parameters.
    - text: |
        Raven-M outperforms Tern-30 on reasoning and math, but not on {{coding||latency|c}}. Although it is the {{larger||smaller|c}} of the two, it responds {{40||60|c}} ms sooner.
    - text: |
        Only {{two||three|c}} models score above 80 on reasoning, and they are also the two {{slowest||fastest|c}}. None reaches {{75||70|c}} on math, for which {{Sable-13||Pika-7|c}} has no reported score.
    - text: |
        Orca-L has {{20||10|c}} times as many parameters as Pika-7 and {{7.5||5.5|c}} times the latency. In return, it more than {{doubles||triples|c}} the smaller model's math score.
    - question: Rank the top three on coding.
      text: |
        1. Quill-70, with {{82.3||84.1|c}}
        2. Orca-L, {{3.3||5.3|c}} points behind
        3. {{Tern-30||Raven-M|c}}, with 73.9
- name: city-living-costs
  source: {"city": ["Marlow Bay", "Tessen", "Granholm", "Puerto Alva", "Iverly", "Kodan", "Bresca"], "monthly_rent_usd": [2400, 1500, 1800, 800, 1200, 2100, 950], "monthly_salary_usd": [6000, 5000, 4000, 1600, 4800, 6300, 2500], "commute_min": [44, 28, 35, 52, 22, 39, 31]}
  reports:
    - text: |
        Marlow Bay has the highest rent, at $2,400 a month, {{three||four|c}} times that of Puerto Alva. Salaries, however, are highest in {{Kodan||Tessen|c}}.
    - question: Which city is most affordable relative to pay?
      text: |
        {{Iverly||Bresca|c}} is the most affordable, as rent takes just {{a quarter||a fifth|c}} of the monthly salary. In Puerto Alva it swallows {{half||60%|c}}, the largest share of any city.
    - text: |
        Commutes range from 22 minutes in Iverly to 52 in {{Puerto Alva||Marlow Bay|c}}. Only {{two||three|c}} cities have a commute of less than half an hour.
    - text: |
        Tessen beats Granholm on {{all three||only two|c}} measures. Its residents earn {{25%||20%|c}} more, pay {{$300||$500|c}} less in rent and spend seven fewer minutes commuting.
    - text: |
        Rent is below $1,000 only in Puerto Alva and {{Bresca||Iverly|c}}, which also have the two {{lowest||highest|c}} salaries. {{Five||Four|c}} of the seven cities pay at least $4,000 a month.
    - text: |
        After rent, a worker in Kodan keeps {{$4,200||$3,900|c}} a month, more than anywhere else. Kodan is the {{second||third|c}} most expensive city for renters and has a {{shorter||longer|c}} commute than Marlow Bay.
