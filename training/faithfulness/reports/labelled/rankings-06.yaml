- name: energy-mix-countries
  source: {"caption": "Electricity generation in 2023 (TWh)", "columns": ["Country", "Coal", "Gas", "Nuclear", "Renewables", "Total"], "rows": [["Arvenia", 120, 80, 0, 50, 250], ["Borland", 0, 10, 30, 60, 100], ["Calvera", 40, 160, 80, 120, 400], ["Drevia", 15, 25, 130, 30, 200], ["Esmark", 0, 5, 0, 45, 50]]}
  reports:
    - text: |
        Calvera generates the most electricity, {{twice||three times|c}} as much as Drevia. It is the top producer of both gas-fired and {{renewable||nuclear|c}} power.
    - question: Which country relies most on renewables?
      text: |
        **{{Esmark||Borland|c}}** relies most on renewables, which supply 90% of its electricity. Drevia has the lowest share, at {{15%||30%|c}}.
    - text: |
        Borland and {{Esmark||Drevia|c}} are the only countries that burn no coal. Arvenia produces {{more||less|c}} coal power than all the others combined, and the fuel makes up {{48%||58%|c}} of its mix.
    - text: |
        {{Three||Four|c}} of the five countries have nuclear power. It is the largest source only in {{Drevia||Calvera|c}}, where it provides {{nearly two-thirds||nearly half|c}} of output.
    - text: |
        Arvenia produces {{five||four|c}} times as much electricity as Esmark but only {{5 TWh||5 GWh|c}} more from renewables. Borland {{beats||trails|c}} both on renewable output.
    - text: |
        All five countries use {{gas||coal|c}}, from 5 TWh in Esmark to {{160||120|c}} TWh in Calvera. Renewables provide more than half of the supply in just {{two||three|c}} of them.
- name: tennis-final-sets
  source: |
    # Harbour Open final

    Mira Solen faced Katya Brandt on Centre Court. The table gives the figures for each set.

    | Set | Solen games | Brandt games | Solen aces | Brandt aces | Minutes |
    |---|---|---|---|---|---|
    | 1 | 4 | 6 | 2 | 5 | 42 |
    | 2 | 7 | 5 | 3 | 4 | 60 |
    | 3 | 6 | 1 | 1 | 3 | 28 |
    | Total | 17 | 12 | 6 | 12 | 130 |
  reports:
    - text: |
        Mira Solen {{defeated||lost to|c}} Katya Brandt 4–6, 7–5, {{6–1||6–3|c}} in the Harbour Open final. The match lasted two hours and {{10||30|c}} minutes.
    - question: Who served more aces?
      text: |
        {{Brandt||Solen|c}} served more aces, hitting {{twice||three times|c}} as many as her opponent. She led that count in {{every set||only two sets|c}}.
    - text: |
        The {{second||first|c}} set was the longest, at exactly an hour. The decider took {{less||more|c}} than half as long, with Solen dropping only {{one game||two games|c}}.
    - text: |
        Brandt won only the {{opening||second|c}} set, in which she struck {{five||four|c}} aces. Solen finished with {{five||seven|c}} more games overall.
    - text: |
        Solen took 17 of the {{29||31|c}} games, or about {{59%||69%|c}}. She never served more than {{three||two|c}} aces in a set.
    - question: Which set was the most one-sided?
      text: |
        The {{third||first|c}} set was the most one-sided, going to Solen by five games. The other two were each decided by {{two games||a single game|c}}.
- name: sales-reps
  source: [{"rep": "Amara Diaz", "region": "West", "deals": 40, "revenue_k_usd": 600, "quota_k_usd": 500}, {"rep": "Ben Holt", "region": "East", "deals": 25, "revenue_k_usd": 750, "quota_k_usd": 700}, {"rep": "Chloe Nam", "region": "West", "deals": 50, "revenue_k_usd": 450, "quota_k_usd": 500}, {"rep": "Dev Rao", "region": "South", "deals": 20, "revenue_k_usd": 300, "quota_k_usd": 400}, {"rep": "Elin Berg", "region": "East", "deals": 30, "revenue_k_usd": 540, "quota_k_usd": 400}, {"rep": "Farid Amin", "region": "South", "deals": 35, "revenue_k_usd": 360, "quota_k_usd": 350}]
  reports:
    - text: |
        Ben Holt was the top seller with {{$750,000||$75,000|c}}, a {{quarter||third|c}} of the team's revenue. {{Chloe Nam||Amara Diaz|c}} closed the most deals but ranked only fourth in sales.
    - question: Who missed quota?
      text: |
        {{Two||Three|c}} reps missed their quota. Chloe Nam fell {{10%||15%|c}} short, and {{Dev Rao||Farid Amin|c}} was $100,000 under target.
    - text: |
        Elin Berg beat her quota by {{35%||26%|c}}, the best result on the team. Amara Diaz came {{second||third|c}} on that measure, reaching {{120%||130%|c}} of her target.
    - text: |
        The {{East||West|c}} was the strongest region, bringing in $1.29 million. It was the only one where both reps {{exceeded||missed|c}} quota, and it sold nearly {{twice||three times|c}} as much as the South.
    - text: |
        Holt closed {{half||a third|c}} as many deals as Nam, but his were far {{larger||smaller|c}}. They averaged $30,000 each, compared with her {{$9,000||$12,000|c}}.
    - text: |
        Dev Rao came last in both deals and {{revenue||quota size|c}}. {{Half||Two-thirds|c}} of the reps sold more than $500,000, but none reached {{$800,000||$700,000|c}}.
- name: broadband-plans
  source: |
    Provider,Technology,Monthly price (£),Download (Mbps),Contract (months),Setup fee (£)
    Zipline,Fibre,45,900,24,0
    HomeWave,Cable,36,300,18,35
    Nettle,DSL,22,50,12,10
    Skyreach,Satellite,75,150,1,299
    Fibrix,Fibre,30,500,24,0
    Metrolink,Cable,28,100,12,20
  reports:
    - text: |
        Zipline is the fastest provider at 900 {{Mbps||Gbps|c}}, {{three||four|c}} times the speed of HomeWave. Nettle is both the cheapest and the {{slowest||second slowest|c}}.
    - question: Which plan gives the most speed for the money?
      text: |
        **{{Zipline||Fibrix|c}}** gives the most, at 20 Mbps per pound of monthly cost. Skyreach gives the least, at just {{2||5|c}} Mbps per pound.
    - text: |
        Only the two {{fibre||cable|c}} plans have no setup fee, but both require a {{two-year||one-year|c}} contract. Fibrix is the cheaper of the pair by {{£15||£10|c}} a month.
    - text: |
        Fibrix is {{faster||slower|c}} and cheaper than HomeWave. The {{latter||former|c}} has a shorter contract but charges {{£35||£20|c}} for setup.
    - text: |
        Skyreach costs {{2.5||3.5|c}} times as much per month as Fibrix and has by far the {{highest||lowest|c}} setup fee. It is the only provider with a contract shorter than {{a year||18 months|c}}.
    - text: |
        {{Four||Five|c}} of the six plans cost under £40 a month. All except {{Nettle||Metrolink|c}} deliver at least 100 Mbps.
