- name: candle-shop-quarters
  source: [{"quarter": "Q1 2024", "revenue_usd": 48000, "orders": 1200, "returns": 60}, {"quarter": "Q2 2024", "revenue_usd": 42000, "orders": 1050, "returns": 42}, {"quarter": "Q3 2024", "revenue_usd": 56000, "orders": 1350, "returns": 54}, {"quarter": "Q4 2024", "revenue_usd": 84000, "orders": 1900, "returns": 95}]
  reports:
    - text: |
        Here's a summary of the shop's 2024 performance:

        - **Revenue:** The year brought in {{$230,000||$240,000|c}} in total.
        - **Best quarter:** {{Q4||Q3|c}} led the way ($84,000), a strong finish to the year.
        - **Soft spot:** Sales dipped in Q2 ($42,000){{|| because of a wax shortage|u}}.

        Overall, demand looks healthy.
    - text: |
        Revenue {{fell||rose|c}} in the second quarter.
    - question: How did the second half compare with the first?
      text: |
        Great question! The second half was clearly the {{stronger||weaker|c}} one. Revenue came to $90,000 and {{$140,000||$130,000|c}} in the first and second halves, respectively. That's an increase of about {{56%||36%|c}}.
    - text: |
        ### Orders and returns

        Orders climbed from 1,050 in Q2 to {{1,900||1,350|c}} in Q4. Returns followed suit, peaking at {{95||105|c}} in the final quarter. The good news is that the return rate never went above {{5%||4%|c}}.
    - question: Can you show me the last two quarters side by side?
      text: |
        Of course! Here you go:

        | Quarter | Revenue | Orders |
        |---|---|---|
        | Q3 | {{$56,000||$65,000|c}} | 1,350 |
        | Q4 | $84,000 | {{1,900||1,700|c}} |

        Revenue jumped {{50%||33%|c}} between the two{{||, helped by a holiday gift-box promotion|u}}.
    - text: |
        The year had a bit of a wobble before it took off. After slipping {{12.5%||18%|c}} in Q2, revenue grew for {{two||three|c}} quarters in a row. By Q4 it was {{double||triple|c}} its Q2 low, which is an encouraging sign.
- name: robot-vacuums
  source: |
    | Model | Price | Runtime (min) | Noise (dB) | Self-emptying | Rating |
    |---|---|---|---|---|---|
    | Dustling Mini | $180 | 90 | 66 | No | 3.9 |
    | Orbo Glide | $320 | 140 | 58 | No | 4.4 |
    | Sweepa Max | $540 | 180 | 63 | Yes | 4.6 |
    | Nimbit Pro | $720 | 210 | 55 | Yes | 4.5 |
    | Tidewell One | $410 | 120 | 69 | Yes | 4.0 |
  reports:
    - question: Which one should I buy?
      text: |
        It depends on what matters most to you! Here's a quick breakdown:

        - **Best on a budget:** The Dustling Mini is the cheapest at {{$180||$150|c}}.
        - **Best rated:** The {{Sweepa Max||Nimbit Pro|c}} takes the top spot (4.6).
        - **Quietest:** The Nimbit Pro runs at just 55 dB{{|| thanks to its brushless motor|u}}.

        Let me know if you'd like a closer comparison.
    - text: |
        The {{Tidewell One||Dustling Mini|c}} is the loudest model.
    - text: |
        The Orbo Glide and the Sweepa Max cost {{$320 and $540||$540 and $320|c}}, respectively. For the extra money, you get {{40||60|c}} more minutes of runtime and a self-emptying feature. The trade-off is that the Sweepa Max is {{louder||quieter|c}}.
    - question: Which models empty themselves?
      text: |
        **{{Three||Four|c}} of the five** models are self-emptying: the Sweepa Max, the Nimbit Pro and the {{Tidewell One||Orbo Glide|c}}. You do pay for the convenience, though, as all of them cost more than {{$400||$500|c}}.
    - text: |
        ## Price vs. performance

        Prices range from $180 to $720, with an average of {{$434||$464|c}}. The Nimbit Pro costs {{four||five|c}} times as much as the Dustling Mini. It also has the longest runtime ({{210 minutes||180 minutes|c}}){{|| and a three-year warranty|u}}. Interestingly, the priciest model isn't the best rated.
    - text: |
        The Orbo Glide runs for {{140||120|c}} minutes.
- name: library-visits
  source: {"title": "Fernhollow Library, January to June 2025", "columns": ["Month", "Visits", "Loans", "New members"], "rows": [["January", 6200, 4100, 140], ["February", 5800, 3900, 95], ["March", 7100, 4800, 160], ["April", 7600, 4650, 125], ["May", 6900, 4400, 110], ["June", 8400, 5750, 210]]}
  reports:
    - text: |
        Visits {{rose||fell|c}} in March.
    - text: |
        **Fernhollow Library: key takeaways**

        1. **Visits** totalled {{42,000||44,000|c}} over the six months.
        2. **Loans** peaked in {{June||March|c}} (5,750).
        3. **Sign-ups** were also highest in June (210){{||, when the summer reading challenge began|u}}.

        All in all, the library heads into the second half of the year with good momentum.
    - question: What was the quietest month?
      text: |
        That would be **{{February||January|c}}**, with 5,800 visits. It also had the {{fewest||most|c}} loans (3,900) and only {{95||110|c}} new members. Happily, things picked up the very next month.
    - text: |
        April is an interesting case. Visits went up by {{500||700|c}} compared with March, yet loans {{slipped||climbed|c}} to 4,650. In other words, more people came through the door but fewer items went home with them.
    - question: How many people joined?
      text: |
        The library welcomed **{{840||860|c}} new members** between January and June, or {{140||168|c}} a month on average. June alone accounted for {{a quarter||a third|c}} of them{{||, and most were under 18|u}}.
    - text: |
        Here's how the period started and ended:

        | | January | June |
        |---|---|---|
        | Visits | 6,200 | {{8,400||7,600|c}} |
        | Loans | {{4,100||3,900|c}} | 5,750 |
        | New members | 140 | 210 |

        All three measures finished {{higher||lower|c}}, with sign-ups growing the fastest ({{+50%||+70%|c}}).
- name: checkout-experiment
  source: |
    variant,visitors,purchases,conversion_rate,avg_order_eur
    Control,8000,240,3.0%,62
    One-page,8000,336,4.2%,58
  reports:
    - text: |
        The one-page variant converted {{better||worse|c}} than the control.
    - question: Who won the test?
      text: |
        **Short answer:** the {{one-page||control|c}} variant wins on conversion.

        It converted {{4.2%||4.8%|c}} of visitors, compared with 3.0% for the control. That's a lift of {{1.2||2.2|c}} percentage points{{||, and it is significant at the 99.9% level on mobile devices|u}}.
    - text: |
        Here's what the results show:

        - **Traffic:** Both variants had {{8,000||16,000|c}} visitors each.
        - **Purchases:** Control and One-page recorded {{240 and 336||336 and 240|c}}, respectively.
        - **Basket size:** The average order was {{€4||€6|c}} lower with One-page.

        So there's a small trade-off, but the picture is promising.
    - text: |
        The one-page checkout produced {{96||86|c}} more purchases from the same amount of traffic. In relative terms, that's a {{40%||29%|c}} improvement. Not bad at all!
    - question: Is there any downside?
      text: |
        Yes, there's one thing to keep an eye on. Shoppers spent {{less||more|c}} per order in the one-page variant (€58 vs. €62){{|| because the upsell step was removed|u}}. Even so, the extra purchases more than make up for it.
    - text: |
        ### Test overview
        A total of {{16,000||18,000|c}} visitors took part, and they made {{576||596|c}} purchases. The control had the larger average order at {{€62||$62|c}}.
