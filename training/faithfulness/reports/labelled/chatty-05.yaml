- name: household-budget
  source: |
    Category,January ($),February ($),March ($)
    Rent,1400,1400,1400
    Groceries,520,480,560
    Utilities,210,190,140
    Transport,150,160,170
    Dining out,120,270,330
  reports:
    - text: |
        Spending on dining out {{rose||fell|c}} in March.
    - question: Where is my money going?
      text: |
        Let's break it down! You spent **{{$7,500||$7,800|c}}** over the three months.

        - **Rent** is the big one at $4,200 ({{56%||65%|c}} of the total).
        - **Groceries** come next, averaging {{$520||$560|c}} a month.
        - **Dining out** is growing fastest{{||, mostly from weekend takeaways|u}}.
    - text: |
        Your spending is creeping up by about {{$100||$200|c}} a month. January, February and March came to $2,400, $2,500 and {{$2,600||$2,750|c}}, respectively. It's nothing dramatic, but it's worth keeping an eye on.
    - question: Where could I cut back?
      text: |
        Dining out is the obvious candidate. It went from $120 in January to {{$330||$270|c}} in March, an increase of {{175%||275%|c}}. Getting back to January's level would save you {{$210||$150|c}} a month.
    - text: |
        **A bright spot:** your utility bills fell by {{a third||half|c}} between January and March{{|| as the weather warmed up|u}}. Rent {{stayed flat||went up|c}}, too. Transport edged up by just $10 each month.
    - text: |
        Groceries cost least in {{February||January|c}}.
- name: model-benchmark
  source: {"model": ["Wren-S", "Wren-L", "Tamar-7", "Osprel", "Kivo-XL"], "params_billions": [3, 14, 7, 32, 70], "accuracy_pct": [68.4, 79.1, 74.6, 84.2, 85.0], "latency_ms": [40, 130, 75, 260, 520], "open_weights": ["yes", "yes", "yes", "no", "no"]}
  reports:
    - text: |
        {{Kivo-XL||Osprel|c}} is the most accurate model.
    - text: |
        ## Key findings

        1. **Bigger is more accurate.** Scores rise from 68.4% (Wren-S) to {{85.0%||88.0%|c}} (Kivo-XL).
        2. **Bigger is also slower.** Latency ranges from 40 ms to {{520 ms||520 seconds|c}}.
        3. **Returns diminish.** Kivo-XL beats Osprel by only {{0.8||1.8|c}} points.
    - question: What's the best open model?
      text: |
        Among the {{three||four|c}} open-weight models, **Wren-L** is the most accurate ({{79.1%||74.6%|c}}). It has {{14 billion||14 million|c}} parameters and responds in 130 ms{{|| on a single consumer GPU|u}}.
    - text: |
        Osprel looks like the sweet spot at the high end. It's nearly as accurate as Kivo-XL with {{half||a quarter of|c}} the latency. The catch is that its weights are {{not open||open|c}}.
    - question: I need responses under 100 ms. What are my options?
      text: |
        You have {{two||three|c}} options:

        | Model | Latency | Accuracy |
        |---|---|---|
        | Wren-S | 40 ms | 68.4% |
        | Tamar-7 | {{75 ms||57 ms|c}} | 74.6% |

        I'd go with Tamar-7, which is {{6.2||4.2|c}} points more accurate{{|| and supports 30 languages|u}}.
    - text: |
        Within the Wren family, size makes a real difference. Wren-S and Wren-L score {{68.4% and 79.1%||79.1% and 68.4%|c}}, respectively. However, the larger model takes more than {{three||four|c}} times as long to respond.
- name: mayoral-vote
  source: {"election": "Port Selwyn mayoral election", "registered_voters": 40000, "results": [{"candidate": "Imara Voss", "party": "Harbour Alliance", "votes": 11040, "share_pct": 46}, {"candidate": "Tobin Reyle", "party": "Civic Union", "votes": 9120, "share_pct": 38}, {"candidate": "Nella Okoro", "party": "Independent", "votes": 3840, "share_pct": 16}]}
  reports:
    - text: |
        {{Imara Voss||Tobin Reyle|c}} won the most votes.
    - text: |
        Here's how the Port Selwyn race turned out:

        - **First:** Imara Voss ({{Harbour Alliance||Civic Union|c}}) with 11,040 votes
        - **Second:** Tobin Reyle with {{9,120||9,210|c}} votes
        - **Third:** Nella Okoro{{||, a former teacher,|u}} with 3,840 votes
    - question: Was it close?
      text: |
        Fairly close, but not a nail-biter. Voss finished {{1,920||2,920|c}} votes ahead of Reyle, a margin of {{eight||twelve|c}} percentage points. The winner {{fell short of||secured|c}} an outright majority.
    - question: What was the turnout?
      text: |
        Turnout works out at **{{60%||66%|c}}**{{||, up from 52% last time|u}}. The three candidates received {{24,000||26,000|c}} votes between them, out of 40,000 registered voters.
    - text: |
        The two party candidates dominated, with Voss and Reyle taking {{46% and 38%||38% and 46%|c}}, respectively. Still, the independent made a mark. Okoro's vote count was {{twice||half|c}} the gap between the top two.
    - text: |
        **Bottom line:** Voss came out on top{{|| on the strength of a housing plan|u}}. Okoro finished a distant {{third||second|c}}, with roughly one vote in {{six||four|c}}.
- name: hotel-occupancy
  source: [{"hotel": "The Larkin", "city": "Avermouth", "rooms": 120, "occupancy_pct": 82, "nightly_rate_eur": 145}, {"hotel": "Casa Brisa", "city": "Solano Bay", "rooms": 60, "occupancy_pct": 91, "nightly_rate_eur": 210}, {"hotel": "Pinecrest Lodge", "city": "Tarn Valley", "rooms": 45, "occupancy_pct": 58, "nightly_rate_eur": 120}, {"hotel": "Quayside Inn", "city": "Avermouth", "rooms": 85, "occupancy_pct": 74, "nightly_rate_eur": 105}, {"hotel": "Villa Oriel", "city": "Solano Bay", "rooms": 30, "occupancy_pct": 87, "nightly_rate_eur": 290}, {"hotel": "Station House", "city": "Avermouth", "rooms": 160, "occupancy_pct": 69, "nightly_rate_eur": 90}]
  reports:
    - text: |
        Station House has the {{most||fewest|c}} rooms.
    - text: |
        Certainly! Here's a portfolio overview.

        **Size:** There are six hotels with {{500||540|c}} rooms in all.
        **Occupancy:** {{Casa Brisa||Villa Oriel|c}} leads (91%), while Pinecrest Lodge lags (58%){{|| due to renovation work|u}}.
        **Pricing:** Nightly rates run from €90 to {{€290||€210|c}}.
    - question: Which location performs best?
      text: |
        **Solano Bay**, without a doubt. Casa Brisa and Villa Oriel are {{91% and 87%||87% and 91%|c}} full, respectively. They also charge the two {{highest||lowest|c}} rates, so price doesn't seem to be putting guests off.
    - text: |
        Avermouth is the backbone of the group, with {{three||four|c}} hotels and {{73%||63%|c}} of all rooms. The Larkin is the pick of the bunch there (82% occupancy). It charges {{€40||€55|c}} more a night than the Quayside Inn.
    - question: How many hotels are above 80% occupancy?
      text: |
        {{Half||Two-thirds|c}} of them are:
        - Casa Brisa (91%)
        - Villa Oriel (87%)
        - {{The Larkin||Quayside Inn|c}} (82%)

        Overall, demand looks healthy{{||, especially among business travellers|u}}.
    - text: |
        Small but mighty sums up Villa Oriel. It has only {{30||45|c}} rooms, yet it commands more than {{three||four|c}} times the nightly rate of Station House. Its occupancy is also {{18||22|c}} points higher.
