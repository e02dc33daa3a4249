- name: hockey-standings
  source: |
    Team,Played,Won,Drawn,Lost,Goals for,Goals against,Points
    Ashmere Otters,14,10,2,2,38,15,32
    Brindle Hawks,14,9,3,2,41,20,30
    Corrow Town,14,6,4,4,25,22,22
    Dunwick Rovers,14,5,2,7,21,27,17
    Elsby United,14,2,4,8,16,31,10
    Farrow Foxes,14,1,3,10,12,38,6
  reports:
    - text: |
        The {{Ashmere Otters||Brindle Hawks|c}} top the table.
    - text: |
        Here's where things stand after 14 games:

        - **Leaders:** Ashmere Otters (32 points) are {{two||four|c}} points clear.
        - **Best attack:** Brindle Hawks have scored {{41||38|c}} goals{{||, 17 of them from their captain|u}}.
        - **Bottom:** Farrow Foxes have won just {{once||twice|c}}.

        It's tight at the top!
    - question: How do the top two compare?
      text: |
        There's very little between them. The Otters and the Hawks have {{10 and 9||9 and 10|c}} wins, respectively, and each has lost {{twice||three times|c}}. The {{former||latter|c}} have the tighter defence, conceding only 15 goals.
    - text: |
        ### The lower half
        It has been a tough campaign for the bottom three, all of whom have conceded {{more||fewer|c}} goals than they have scored. Elsby United sit {{fifth||fourth|c}} on 10 points. Farrow Foxes have lost {{10||8|c}} of their 14 matches{{|| amid an injury crisis|u}}.
    - question: Tell me about Corrow Town.
      text: |
        Corrow Town are having a solid, if unspectacular, season. They're {{third||second|c}} with 22 points (six wins, four draws and four defeats). Their goal difference is {{+3||+5|c}}, and they trail the leaders by {{10||8|c}} points.
    - text: |
        Dunwick Rovers have lost {{seven||five|c}} games.
- name: cloud-bill
  source: [{"service": "Compute", "month": "July", "cost_usd": 4200}, {"service": "Compute", "month": "August", "cost_usd": 4620}, {"service": "Compute", "month": "September", "cost_usd": 5250}, {"service": "Storage", "month": "July", "cost_usd": 1500}, {"service": "Storage", "month": "August", "cost_usd": 1350}, {"service": "Storage", "month": "September", "cost_usd": 1200}, {"service": "Network", "month": "July", "cost_usd": 600}, {"service": "Network", "month": "August", "cost_usd": 1230}, {"service": "Network", "month": "September", "cost_usd": 750}]
  reports:
    - text: |
        Storage costs {{fell||rose|c}} in August.
    - text: |
        ## Cloud spend, July to September

        **Compute** is the main cost, rising {{25%||35%|c}} to $5,250.

        **Storage** moved the other way, dropping by {{$150||$300|c}} each month{{|| as old backups were archived|u}}.

        **Network** spiked in {{August||September|c}} ($1,230).
    - question: What did we spend each month?
      text: |
        Here are the monthly totals:

        | Month | Total |
        |---|---|
        | July | {{$6,300||$6,800|c}} |
        | August | $7,200 |
        | September | $7,200 |

        That comes to **{{$20,700||$21,700|c}}** altogether. The good news is that the bill {{held steady||went down|c}} in September.
    - question: Is anything unusual?
      text: |
        One thing does jump out. Network costs more than {{doubled||tripled|c}} in August, from $600 to $1,230. They settled back to {{$750||$570|c}} the following month, so it looks like a one-off. It might still be worth a quick look.
    - text: |
        If you're looking for savings, Compute is the place to start. It cost {{$14,070||$15,070|c}} over the three months, or about {{68%||78%|c}} of the bill. By comparison, Storage and Network came to $4,050 and $2,580, respectively.{{|| Reserved instances would save you $3,100.|u}}
    - text: |
        In September, Compute ({{$5,250||$4,620|c}}) cost {{seven||five|c}} times as much as Network ($750). Storage sat in between at $1,200, its {{lowest||highest|c}} level of the period.
- name: phone-plans
  source: {"plan": ["Lite", "Everyday", "Max"], "monthly_price_usd": [15, 25, 45], "data_gb": [5, 20, 60], "roaming_included": [false, false, true]}
  reports:
    - text: |
        Only the {{Max||Everyday|c}} plan includes roaming.
    - question: Which plan is the best value?
      text: |
        Per gigabyte, **{{Max||Everyday|c}}** is the best deal. It works out at $0.75 per GB, against {{$1.25||$1.75|c}} for Everyday and $3.00 for Lite. Of course, that only matters if you'll actually use the data!
    - text: |
        Here's a simple way to think about it:

        * **Lite** ($15/month) gives you {{5 GB||10 GB|c}}, which suits light users.
        * **Everyday** ({{$25||$35|c}}/month) steps up to 20 GB{{|| with rollover|u}}.
        * **Max** ($45/month) offers {{60 GB||unlimited data|c}} plus roaming.
    - question: Should I upgrade from Lite to Everyday?
      text: |
        If you often run out of data, yes. For {{$10||$20|c}} more a month, you'd get {{four||five|c}} times the allowance. Just bear in mind that {{neither plan includes||both plans include|c}} roaming.
    - text: |
        Over a full year, Lite, Everyday and Max would cost $180, {{$300||$250|c}} and $540, respectively. That makes Max {{three times||twice|c}} as expensive as Lite{{||, before a $20 activation fee|u}}. I hope that helps you decide!
    - text: |
        Lite is the {{cheapest||most expensive|c}} plan.
- name: school-enrolment
  source: {"school": "Harrowgate Fields Academy", "capacity": 900, "years": [{"year": 2019, "pupils": 720, "teachers": 40, "pass_rate_pct": 74}, {"year": 2020, "pupils": 700, "teachers": 40, "pass_rate_pct": null}, {"year": 2021, "pupils": 748, "teachers": 44, "pass_rate_pct": 71}, {"year": 2022, "pupils": 790, "teachers": 47, "pass_rate_pct": 77}, {"year": 2023, "pupils": 832, "teachers": 52, "pass_rate_pct": 83}, {"year": 2024, "pupils": 864, "teachers": 54, "pass_rate_pct": 81}]}
  reports:
    - text: |
        The pass rate peaked in {{2023||2024|c}}.
    - text: |
        Here's an overview of Harrowgate Fields Academy (2019–2024):

        - **Enrolment:** Up {{20%||25%|c}}, from 720 to 864 pupils.
        - **Staffing:** The school added {{14||12|c}} teachers.
        - **Results:** The pass rate improved by {{7||9|c}} percentage points{{|| under a new head teacher|u}}.

        Overall, it's a positive picture.
    - question: Is the school running out of room?
      text: |
        It's getting close. With 864 pupils in 2024, the school is at **{{96%||92%|c}} of capacity**, leaving only {{36||68|c}} places. Enrolment has risen for {{four||five|c}} consecutive years, so this is worth planning for.
    - question: What was the pass rate in 2020?
      text: |
        Unfortunately, the data doesn't include a pass rate for 2020{{|| because exams were cancelled|u}}. The closest figures are for 2019 and 2021, at {{74% and 71%||71% and 74%|c}}, respectively.
    - text: |
        **Staffing has more than kept pace.** There were {{18||20|c}} pupils per teacher in 2019, compared with 16 in 2024. The biggest jump in staff came in {{2023||2021|c}}, when five teachers were added.
    - text: |
        The school's results tell a story of recovery. From a low of {{71%||68%|c}} in 2021, the pass rate climbed to 83% two years later. It {{eased||rose|c}} slightly in 2024 (81%), but that's still the {{second-best||third-best|c}} result in the table.
