- name: api-traffic-hours
  source: {"service": "checkout-api", "date": "2025-03-11", "hourly": [{"hour": "08:00", "requests": 14000, "errors": 28, "latency_ms": 120}, {"hour": "09:00", "requests": 22000, "errors": 40, "latency_ms": 135}, {"hour": "10:00", "requests": 31000, "errors": 66, "latency_ms": 160}, {"hour": "11:00", "requests": 38000, "errors": 190, "latency_ms": 240}, {"hour": "12:00", "requests": 45000, "errors": 900, "latency_ms": 600}, {"hour": "13:00", "requests": 36000, "errors": 216, "latency_ms": 300}, {"hour": "14:00", "requests": 24000, "errors": 60, "latency_ms": 150}]}
  reports:
    - text: |
        Traffic {{built||fell|c}} steadily through the morning and peaked at 45,000 requests at {{12:00||11:00|c}}. It dropped {{20%||30%|c}} in the following hour.
    - question: When was the service least healthy?
      text: |
        The worst hour was noon, with {{900||950|c}} errors and an error rate of {{2%||5%|c}}. Latency reached 600 ms, {{five||six|c}} times its 08:00 level.
    - text: |
        The API handled {{210,000||201,000|c}} requests over seven hours, averaging {{30,000||35,000|c}} an hour. A single hour accounted for {{60%||75%|c}} of the 1,500 errors.
    - text: |
        Latency stayed above 200 ms for {{three||four|c}} consecutive hours, beginning at {{11:00||10:00|c}}. After the peak it halved twice, ending at {{150||135|c}} ms.
    - question: Had things recovered by 2 p.m.?
      text: |
        Largely, yes. Errors were down to {{60||40|c}} at 14:00 from {{216||190|c}} an hour earlier. Request volume had {{fallen||risen|c}} to 24,000.
    - text: |
        Between 08:00 and 10:00, requests more than {{doubled||tripled|c}}, while response times rose by only {{40||25|c}} ms. Errors nearly tripled in the next hour, to {{190||216|c}}.
- name: city-crime-columns
  source: {"year": [2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023], "homicides": [24, 21, 19, 20, 33, 38, 29, 16], "robberies": [1200, 1130, 1040, 980, 760, 810, 870, 900], "fraud_reports": [600, 720, 850, 1010, 1400, 1750, 2000, 2400], "clearance_rate_pct": [34, 35, 37, 36, 29, 26, 28, 31]}
  reports:
    - text: |
        Homicides jumped {{65%||39%|c}} in 2020 and peaked at 38 {{the following year||two years later|c}}. By 2023 they had fallen to {{16||19|c}}, the lowest count in the series.
    - text: |
        Robberies declined for {{four||five|c}} years in a row, reaching a low of 760 in {{2020||2021|c}}. Despite three annual increases since then, they remain {{25%||35%|c}} below the 2016 level.
    - question: Which type of crime is growing fastest?
      text: |
        **Fraud** is growing fastest, with reports {{quadrupling||tripling|c}} from 600 in 2016 to 2,400 in 2023. Fraud reports first outnumbered robberies in {{2019||2018|c}}, and they rose another {{20%||40%|c}} in the latest year.
    - text: |
        The clearance rate slid from a high of 37% in {{2018||2019|c}} to 26% in 2021. It has since regained {{five||eight|c}} percentage points{{|| thanks to a new detective unit|u}}.
    - question: How many homicides were there in total?
      text: |
        There were {{200||210|c}} homicides from 2016 to 2023, an average of {{25||28|c}} a year. The three years from 2020 to 2022 account for {{half||two-thirds|c}} of them.
    - text: |
        Compared with 2022, the 2023 figures show:

        - {{13||9|c}} fewer homicides
        - 30 {{more||fewer|c}} robberies
        - A clearance rate {{three||five|c}} points higher, at 31%
- name: ski-resort-seasons
  source: |
    | Season | Snowfall (cm) | Days open | Skier visits | Day pass (CHF) |
    |---|---|---|---|---|
    | 2018/19 | 620 | 142 | 410,000 | 60 |
    | 2019/20 | 480 | 101 | 295,000 | 62 |
    | 2020/21 | 710 | 128 | 240,000 | 62 |
    | 2021/22 | 450 | 135 | 380,000 | 66 |
    | 2022/23 | 290 | 96 | 285,000 | 72 |
    | 2023/24 | 570 | 148 | 456,000 | 78 |
  reports:
    - text: |
        Skier visits rebounded {{60%||45%|c}} in 2023/24 to a high of 456,000. Snowfall nearly {{doubled||tripled|c}} from the previous winter, and the resort stayed open {{52||42|c}} days longer.
    - question: How have ticket prices changed?
      text: |
        A day pass has gone from CHF 60 to {{CHF 78||€78|c}}, an increase of {{30%||18%|c}}. The price rose every season except {{2020/21||2021/22|c}}, when it held at CHF 62.
    - text: |
        The snowiest season, {{2020/21||2018/19|c}}, also had the {{fewest||most|c}} visits, at 240,000. Snowfall then fell for two winters running, bottoming out at {{290||450|c}} cm.
    - text: |
        The resort was open for an average of {{125||135|c}} days per season. Only in {{2022/23||2019/20|c}} did it fail to reach 100 days.
    - question: How many visits were there in the last three seasons?
      text: |
        The last three seasons drew about **{{1.12||1.21|c}} million** visits in total, {{up||down|c}} from 945,000 in the first three.
    - text: |
        Attendance dropped by {{115,000||170,000|c}} in 2019/20 and by a further {{55,000||45,000|c}} the next season. It took until {{2023/24||2021/22|c}} to surpass the 2018/19 figure.
- name: coffee-regions-harvest
  source: [{"region": "Alto Verde", "year": 2021, "output_bags": 40000, "price_usd_per_bag": 180}, {"region": "Alto Verde", "year": 2022, "output_bags": 44000, "price_usd_per_bag": 240}, {"region": "Alto Verde", "year": 2023, "output_bags": 47000, "price_usd_per_bag": 210}, {"region": "Alto Verde", "year": 2024, "output_bags": 53000, "price_usd_per_bag": 270}, {"region": "Santa Lira", "year": 2021, "output_bags": 60000, "price_usd_per_bag": 160}, {"region": "Santa Lira", "year": 2022, "output_bags": 42000, "price_usd_per_bag": 225}, {"region": "Santa Lira", "year": 2023, "output_bags": 55000, "price_usd_per_bag": 195}, {"region": "Santa Lira", "year": 2024, "output_bags": 51000, "price_usd_per_bag": 250}]
  reports:
    - text: |
        Alto Verde's output {{rose||fell|c}} every year, from 40,000 bags in 2021 to {{53,000||55,000|c}} in 2024. Santa Lira was more volatile, with a {{30%||20%|c}} drop in 2022 followed by a partial recovery.
    - question: Which region produced more overall?
      text: |
        **{{Santa Lira||Alto Verde|c}}** produced more over the four years, with 208,000 bags against {{184,000||194,000|c}}. Alto Verde was nonetheless ahead in 2022 and {{2024||2023|c}}.
    - text: |
        Prices in both regions dipped by {{$30||$45|c}} a bag in 2023 before reaching new highs the next year. Alto Verde's coffee fetched {{$270||$250|c}} in 2024, {{50%||33%|c}} more than in 2021.
    - text: |
        Combined production fell to {{86,000||96,000|c}} bags in 2022. It then grew for two years, reaching {{104,000||108,000|c}} bags in 2024.
    - question: How did Santa Lira do in 2024?
      text: |
        Its harvest slipped by {{4,000||9,000|c}} bags to 51,000, which is {{15%||25%|c}} below its 2021 peak. Its price, however, {{climbed||dropped|c}} from $195 to $250 per bag.
    - text: |
        Santa Lira's coffee was {{cheaper||more expensive|c}} than Alto Verde's in every year. The latter averaged {{$225||$245|c}} a bag over the period, and its premium never exceeded {{$20||$15|c}}.
