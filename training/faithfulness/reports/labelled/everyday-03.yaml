- name: streaming-plans
  source: [{"service": "Flickerbox", "monthly_price": "$15.99", "titles": 6400, "simultaneous_streams": 4, "ads": "no"}, {"service": "Streamora", "monthly_price": "$7.99", "titles": 3200, "simultaneous_streams": 2, "ads": "yes"}, {"service": "Cinevo", "monthly_price": "$11.99", "titles": 1800, "simultaneous_streams": 3, "ads": "no"}, {"service": "Bingely", "monthly_price": "$4.99", "titles": 2500, "simultaneous_streams": 1, "ads": "yes"}, {"service": "Vistaplay", "monthly_price": "$18.99", "titles": 5100, "simultaneous_streams": 6, "ads": "no"}]
  reports:
    - text: |
        {{Bingely||Streamora|c}} is the cheapest service at $4.99 a month, though it shows ads and allows only {{one stream||two streams|c}} at a time. Vistaplay sits at the other end at {{$18.99||$19.99|c}}.
    - question: How much would I save by switching from Flickerbox to Streamora?
      text: |
        You would save {{$8||$6|c}} a month, or {{$96||$86|c}} a year. The trade-off is a catalog {{half||a third|c}} the size, plus ads.
    - question: What is the cheapest ad-free service?
      text: |
        **Cinevo** is the cheapest of the {{three||four|c}} ad-free services, at {{$11.99||$10.99|c}} per month. It has the {{smallest||largest|c}} library of all, with 1,800 titles.
    - text: |
        Flickerbox offers {{1,300||1,500|c}} more titles than Vistaplay and costs $3 {{less||more|c}}. Vistaplay suits bigger households, however, since it supports {{six||five|c}} streams at once{{|| in 4K|u}}.
    - text: |
        Subscribing to all five services would cost {{$59.95||$54.95|c}} a month. The two ad-supported plans together come to {{$12.98||$13.98|c}}, which is {{less||more|c}} than Flickerbox alone.
    - text: |
        Libraries average {{3,800||4,200|c}} titles, and only {{two||three|c}} services exceed 5,000. Streamora ranks {{third||second|c}} by catalog size with 3,200.
- name: server-health
  source: |
    host,region,cpu_pct,p95_latency_ms,requests,errors,uptime_pct
    atlas,East,62,180,500000,250,99.98
    borealis,East,91,540,800000,2400,99.20
    cygnus,West,45,120,300000,60,99.99
    draco,West,78,260,650000,390,99.95
    electra,Central,24,,250000,100,99.70
  reports:
    - text: |
        The {{borealis||draco|c}} server is under the most strain, with CPU usage at 91% and a p95 latency of {{540 ms||540 seconds|c}}. It produced {{75%||65%|c}} of all errors while handling {{32%||42%|c}} of the traffic.
    - question: Which servers met a 99.9% uptime target?
      text: |
        {{Three||Four|c}} of the five servers met the target, led by {{cygnus||atlas|c}} at 99.99%. Electra fell short at {{99.70%||99.50%|c}}, as did borealis.
    - text: |
        The fleet served {{2.5||3.5|c}} million requests and logged {{3,200||3,400|c}} errors. CPU utilization averaged {{60%||66%|c}}, with electra the {{least||most|c}} loaded host.
    - question: Compare the East and West regions.
      text: |
        East handled {{1.3 million||1.1 million|c}} requests, {{350,000||250,000|c}} more than West. It also recorded far more errors: 2,650 versus {{450||390|c}}.
    - text: |
        Among the hosts with latency data, cygnus responds fastest at {{120||110|c}} ms. Latency on borealis is {{three||four|c}} times that of atlas{{|| because of a memory leak|u}}. No latency figure is available for {{electra||draco|c}}.
    - text: |
        CPU usage on draco is {{33||23|c}} percentage points higher than on cygnus, the other {{West||East|c}} host. It also handles {{more than twice||more than three times|c}} as many requests.
- name: project-portfolio
  source: {"department": "Digital Services", "amounts": "USD thousands", "projects": [{"project": "Website Redesign", "lead": "Mara Okoye", "budget": 120, "spent": 138, "percent_complete": 100, "status": "Done"}, {"project": "Mobile App", "lead": "Tomas Virel", "budget": 300, "spent": 210, "percent_complete": 65, "status": "On track"}, {"project": "Data Migration", "lead": "Mara Okoye", "budget": 180, "spent": 198, "percent_complete": 80, "status": "Delayed"}, {"project": "Billing Upgrade", "lead": "Ines Halvor", "budget": 150, "spent": 60, "percent_complete": 45, "status": "On track"}, {"project": "Help Portal", "lead": "Dev Ranjit", "budget": 50, "spent": 14, "percent_complete": 20, "status": "Delayed"}]}
  reports:
    - text: |
        Digital Services has spent {{$620,000||$660,000|c}} of its combined {{$800,000||$800 million|c}} budget. Of the five projects, one is finished, two are on track and {{two||three|c}} are delayed.
    - question: Which projects are over budget?
      text: |
        Two projects are over budget, both led by {{Mara Okoye||Tomas Virel|c}}:

        - **Website Redesign** finished {{15%||18%|c}} over its $120,000 budget.
        - **Data Migration** is {{$18,000||$28,000|c}} over and only {{80%||65%|c}} complete.
    - text: |
        The Mobile App is the largest project, with a budget {{six||five|c}} times that of the Help Portal. It has used {{70%||80%|c}} of its funds and is {{on track||delayed|c}} at 65% complete.
    - question: How much is left for the Billing Upgrade?
      text: |
        The Billing Upgrade has **{{$90,000||$60,000|c}}** left. {{Ines Halvor's||Dev Ranjit's|c}} team has completed 45% of the work so far{{|| and expects to finish in June|u}}.
    - text: |
        The Help Portal is the {{least||most|c}} advanced project, at 20% complete, and has spent just {{$14,000||$41,000|c}}. It trails the other delayed project, Data Migration, by {{60||45|c}} percentage points.
    - text: |
        Mara Okoye oversees {{$300,000||$330,000|c}} in budget, the same amount as {{Tomas Virel||Ines Halvor|c}}. Okoye's projects account for {{more than half||less than half|c}} of all spending to date.
- name: hotel-options
  source: {"hotel": ["Casa Miravel", "The Lantern", "Harbour Nest", "Grand Solenne", "Pod Central"], "nightly_rate_eur": [130, 165, 95, 280, 70], "guest_rating": [8.9, 9.3, 8.1, 9.1, 7.4], "km_to_centre": [1.2, 0.6, 3.5, 0.3, 0.9], "breakfast_included": ["yes", "yes", "no", "yes", "no"]}
  reports:
    - text: |
        The Lantern has the best guest rating, {{9.3||9.5|c}}, and costs {{€115||€105|c}} less per night than the Grand Solenne. Both include breakfast and are within {{a kilometre||500 metres|c}} of the centre.
    - question: What would three nights at Casa Miravel cost?
      text: |
        Three nights at Casa Miravel would cost **{{€390||€360|c}}**, {{including||excluding|c}} breakfast. The same stay at Harbour Nest would be {{€105||€135|c}} cheaper.
    - text: |
        Pod Central is the budget pick at {{€70||$70|c}} a night, {{a quarter||a third|c}} of the Grand Solenne's rate. The catch is that it has the {{lowest||second-lowest|c}} rating, at 7.4.
    - question: Which hotel is closest to the centre?
      text: |
        The {{Grand Solenne||Lantern|c}} is closest, just 300 metres from the centre. Harbour Nest is the farthest out, at 3.5 {{km||miles|c}}.
    - text: |
        Rooms average {{€148||€158|c}} a night across the five hotels. The {{two||three|c}} properties under €100 do not include breakfast, and they score below {{8.5||8.0|c}} with guests.
    - text: |
        Casa Miravel is a good middle ground, ranking {{third||second|c}} for guest satisfaction{{|| and offering a rooftop pool|u}}. It is rated {{0.8||1.2|c}} points higher than Harbour Nest for an extra {{€35||€45|c}} a night.
