- name: strength-progress
  source: |
    Best lifts by month, in kg

    | Exercise | March | April | May | June |
    |---|---|---|---|---|
    | Squat | 80 | 90 | 95 | 100 |
    | Bench press | 60 | 62.5 | 67.5 | 65 |
    | Deadlift | 100 | 110 | 125 | 140 |
    | Overhead press | 40 | 40 | 42.5 | 45 |
  reports:
    - text: |
        Your deadlift improved the most, climbing {{40%||30%|c}} from 100 kg in March to 140 {{kg||lb|c}} in June. Your squat also rose every month, gaining {{20||25|c}} kg overall.
    - question: How is my bench press going?
      text: |
        Your bench press peaked at 67.5 kg in {{May||April|c}} before slipping by {{2.5||5|c}} kg the next month{{|| after a shoulder injury|u}}. It is still 5 kg {{above||below|c}} where you started.
    - question: What is my squat, bench and deadlift total?
      text: |
        Your three-lift total in June was **{{305||315|c}} kg**, up from {{240||250|c}} kg in March.
    - text: |
        The overhead press stalled at 40 kg in March and {{April||May|c}}, then reached {{45||47.5|c}} kg by June. That is a gain of {{12.5%||15%|c}} over the period.
    - text: |
        {{Three||All four|c}} lifts hit a new high in June. By then, you were deadlifting {{more than twice||three times|c}} your bench press and {{40||30|c}} kg more than your squat.
    - text: |
        The biggest monthly jump in your squat came in {{April||May|c}}, when you added 10 kg. Progress then {{slowed||accelerated|c}} to 5 kg a month, bringing you to {{100||105|c}} kg.
- name: dairy-months
  source: [{"month": "April", "cows_milked": 100, "milk_litres": 72000, "feed_cost_eur": 12000, "price_cents_per_litre": 44}, {"month": "May", "cows_milked": 105, "milk_litres": 84000, "feed_cost_eur": 9500, "price_cents_per_litre": 42}, {"month": "June", "cows_milked": 108, "milk_litres": 81000, "feed_cost_eur": 9000, "price_cents_per_litre": 41}, {"month": "July", "cows_milked": 108, "milk_litres": 76000, "feed_cost_eur": 10500, "price_cents_per_litre": 43}, {"month": "August", "cows_milked": 104, "milk_litres": 70000, "feed_cost_eur": 11500, "price_cents_per_litre": 46}, {"month": "September", "cows_milked": 98, "milk_litres": 63000, "feed_cost_eur": 13500, "price_cents_per_litre": 50}]
  reports:
    - text: |
        Milk output peaked at 84,000 litres in {{May||June|c}} and then fell for {{four||three|c}} straight months. By September it was down {{25%||33%|c}} from that high.
    - question: What did the farm spend on feed?
      text: |
        Feed cost {{€66,000||€68,000|c}} over the six months, or {{€11,000||€12,000|c}} a month on average. The September bill was {{50%||40%|c}} higher than June's.
    - text: |
        The milk price bottomed out at {{41||39|c}} cents a litre in June before recovering to 50 cents in {{September||August|c}}. The best price coincided with the {{smallest||largest|c}} milking herd, at 98 cows.
    - question: How much milk did each cow give in May?
      text: |
        Each cow gave an average of **{{800||840|c}} litres** in May, compared with {{720||700|c}} litres the month before.
    - text: |
        The farm produced {{446,000||464,000|c}} litres between April and September. Production exceeded 80,000 litres in only {{two||three|c}} months, which were also the {{cheapest||most expensive|c}} months for feed.
    - text: |
        The number of cows milked held at {{108||105|c}} in June and July, yet output dropped by {{5,000||6,000|c}} litres{{|| during a heatwave|u}}. Feed costs {{rose||fell|c}} by €1,500 at the same time.
- name: podcast-episodes
  source: |
    ## Night Shift Stories: season two

    The season ran for six weekly episodes. Completion is the share of listeners who reached the end.

    | Episode | Length (min) | Streams | Completion | Guest |
    |---|---|---|---|---|
    | The Baker | 32 | 12,000 | 81% | No |
    | The Pilot | 48 | 18,500 | 72% | Yes |
    | The Nurse | 41 | 24,000 | 86% | Yes |
    | The Guard | 28 | 9,500 | 78% | No |
    | The Trucker | 65 | 15,000 | 58% | Yes |
    | The Astronomer | 56 | 21,000 | 69% | Yes |

    Figures were collected 30 days after each release.
  reports:
    - text: |
        Season two drew {{100,000||110,000|c}} streams across six episodes. "The Nurse" was the standout, with {{24%||28%|c}} of all plays and the {{highest||second-highest|c}} completion rate.
    - question: Do guest episodes do better?
      text: |
        Yes, the {{four||three|c}} guest episodes averaged {{19,625||21,625|c}} streams, compared with 10,750 for those without a guest. Even the weakest of them, "The Trucker," beat "The Baker" by {{3,000||5,500|c}} streams.
    - text: |
        At {{65||56|c}} minutes, "The Trucker" was the longest episode, and only {{58%||48%|c}} of listeners finished it. That is {{28||23|c}} points below the rate for "The Nurse."
    - question: How long would it take to listen to the whole season?
      text: |
        The full season runs {{four and a half||five and a half|c}} hours, with an average episode length of {{45||50|c}} minutes. The shortest is {{"The Guard"||"The Baker"|c}} at 28 minutes.
    - text: |
        The top three episodes by streams were:

        1. **The Nurse** with {{24,000||26,000|c}}
        2. **{{The Astronomer||The Trucker|c}}** with 21,000
        3. **The Pilot** with {{18,500||15,800|c}}
    - text: |
        "The Baker" attracted {{half||a third|c}} as many streams as "The Nurse," but it held its audience well. It was one of {{two||three|c}} episodes with a completion rate above 80%. "The Guard" was the only one to fall short of {{10,000||15,000|c}} streams.
- name: api-traffic-days
  source: {"service": "checkout-api", "latency_target_ms": 250, "daily": [{"date": "2025-03-03", "requests_millions": 4.0, "latency_ms": 190, "error_rate": "0.4%", "instances": 8}, {"date": "2025-03-04", "requests_millions": 4.4, "latency_ms": 205, "error_rate": "0.5%", "instances": 8}, {"date": "2025-03-05", "requests_millions": 6.6, "latency_ms": 410, "error_rate": "2.5%", "instances": 8}, {"date": "2025-03-06", "requests_millions": 6.0, "latency_ms": 280, "error_rate": "1.1%", "instances": 12}, {"date": "2025-03-07", "requests_millions": 5.0, "latency_ms": 215, "error_rate": "0.6%", "instances": 12}, {"date": "2025-03-08", "requests_millions": 3.1, "latency_ms": 160, "error_rate": "0.3%", "instances": 10}, {"date": "2025-03-09", "requests_millions": 2.4, "latency_ms": 150, "error_rate": "0.2%", "instances": 6}]}
  reports:
    - text: |
        Traffic spiked on March {{5||6|c}}, rising {{50%||65%|c}} in a day to 6.6 million requests. Latency {{doubled||tripled|c}} to 410 ms, and the error rate jumped by {{2||2.5|c}} percentage points.
    - question: Did we meet the latency target?
      text: |
        The service met its {{250||200|c}} ms target on {{five||six|c}} of the seven days. It missed by {{160||140|c}} ms on March 5 and by 30 ms the following day.
    - text: |
        The checkout API handled {{31.5||33.5|c}} million requests over the week, averaging 4.5 {{million||billion|c}} a day. March 9 was the {{quietest||busiest|c}} day, with {{2.4||3.1|c}} million.
    - text: |
        Capacity was raised from 8 to {{12||16|c}} instances on March 6, and latency {{fell||rose|c}} by 130 ms. By the end of the period, the service was running on {{six||four|c}} instances.
    - question: How did the error rate change?
      text: |
        The error rate started at {{0.4%||0.6%|c}} and peaked at 2.5% on March 5{{|| following a faulty deployment|u}}. It then {{declined||climbed|c}} every day, ending at {{0.2%||0.3%|c}}.
    - text: |
        Latency averaged {{230||260|c}} ms across the seven days, ranging from {{150||130|c}} to 410 ms. Errors exceeded 1% only on the {{two||three|c}} busiest days.
