- name: town-populations
  source: {"caption": "Population in thousands", "columns": ["Town", "2000", "2010", "2020"], "rows": [["Aldersey", 50, 58, 70], ["Brimcote", 84, 80, 75], ["Caldmoor", 20, 31, 45], ["Denholt", 62, 63, 62], ["Eastwray", 34, 38, 41]]}
  reports:
    - text: |
        Brimcote's population {{shrank||grew|c}} between 2000 and 2020.
    - text: |
        Here's a summary of the main trends:

        - **Fastest growth:** Caldmoor more than {{doubled||tripled|c}}{{|| after its railway station opened|u}}.
        - **Largest town:** {{Brimcote||Aldersey|c}} still led in 2020 (75,000).
        - **Little change:** Denholt ended where it began, at {{62,000||63,000|c}}.
    - question: How many people lived in the five towns in 2020?
      text: |
        Together, they were home to **{{293,000||283,000|c}} people** in 2020. That's up from 250,000 in 2000, a rise of roughly {{17%||23%|c}}{{|| driven mainly by migration|u}}.
    - text: |
        Aldersey is catching up quickly. It added {{8,000 and 12,000||12,000 and 8,000|c}} residents in the first and second decades, respectively. By 2020, it had overtaken {{Denholt||Brimcote|c}} and was just 5,000 off the top spot.
    - question: Which town is the smallest?
      text: |
        That depends on when you look! Caldmoor was the smallest in 2000 and 2010. By 2020, the title had passed to {{Eastwray||Denholt|c}} ({{41,000||4,100|c}}), even though it grew in both decades.
    - text: |
        The overall picture is one of growth, with {{three||four|c}} towns gaining residents over the twenty years. Brimcote is the only one to have lost people overall ({{9,000||5,000|c}}){{||, following the closure of its steelworks|u}}.
- name: ad-channels
  source: {"campaign": "Spring Sprout", "currency": "USD", "budget": 20000, "channels": [{"channel": "Search", "spend": 8000, "clicks": 10000, "signups": 400}, {"channel": "Social", "spend": 6000, "clicks": 15000, "signups": 200}, {"channel": "Email", "spend": 1000, "clicks": 2500, "signups": 250}, {"channel": "Video", "spend": 3000, "clicks": 2000, "signups": 60}, {"channel": "Podcasts", "spend": 1500, "clicks": 500, "signups": 50}]}
  reports:
    - text: |
        {{Social||Search|c}} drew the most clicks.
    - text: |
        ## Spring Sprout results

        The campaign delivered **{{960||1,060|c}} sign-ups**{{||, beating its goal of 800|u}}. Spending came to $19,500, just {{under||over|c}} budget. Search was the workhorse, with {{400||450|c}} sign-ups.
    - question: Which channel is the most cost-effective?
      text: |
        Email, and it isn't close. Here's the cost per sign-up:

        | Channel | Cost per sign-up |
        |---|---|
        | Email | {{$4||$6|c}} |
        | Search | $20 |
        | Social | $30 |
        | Podcasts | $30 |
        | Video | {{$50||$40|c}} |

        It may be worth shifting some budget its way.
    - text: |
        Clicks aren't everything. Social attracted {{half||a third|c}} of all clicks but produced {{fewer||more|c}} sign-ups than Email (200 vs. 250){{||, as most of its traffic came from bots|u}}.
    - question: How did the smaller channels do?
      text: |
        Video and Podcasts brought in {{60 and 50||50 and 60|c}} sign-ups, respectively. Podcasts did so on {{half||a quarter of|c}} the spend, which makes it the better buy of the two{{|| for reaching younger listeners|u}}.
    - text: |
        **Key takeaway:** Search and Social absorbed {{$14,000||$16,000|c}} between them. Email had the {{smallest||second-largest|c}} spend, yet it turned {{10%||25%|c}} of its clicks into sign-ups. That's impressive efficiency.
- name: job-offers
  source: |
    | Company | Salary | Bonus | Holiday days | Remote |
    |---|---|---|---|---|
    | Norvale | $95,000 | $5,000 | 25 | Yes |
    | Tessik Labs | $110,000 | $12,000 | 15 | No |
  reports:
    - text: |
        Tessik Labs pays {{more||less|c}} than Norvale.
    - question: Which offer should I take?
      text: |
        Congratulations on getting two offers! Here's how they stack up:

        - **Pay:** Tessik Labs' salary is {{$15,000||$25,000|c}} higher{{||, and it includes stock options|u}}.
        - **Time off:** Norvale gives you {{10||5|c}} more days.
        - **Flexibility:** Only {{Norvale||Tessik Labs|c}} is remote.

        Ultimately, it depends on your priorities.
    - text: |
        Including bonuses, Norvale and Tessik Labs offer $100,000 and {{$122,000||$112,000|c}}, respectively. That's a {{22%||32%|c}} premium for the latter, which is nothing to sniff at.
    - question: Which is better for work-life balance?
      text: |
        Norvale looks like the clear winner here. You'd get {{25||30|c}} days of holiday and the ability to work remotely{{||, plus a four-day week|u}}. The catch is a smaller bonus ({{$5,000||$7,000|c}}).
    - text: |
        **The case for Tessik Labs:** the salary is {{$110,000||£110,000|c}}, and the bonus is more than {{double||triple|c}} Norvale's. **The case against:** you'd have just 15 days off{{|| and an hour-long commute|u}}.
    - text: |
        Both offers are attractive in their own way. One pays better, while the other gives you more time off. {{Each includes||Neither includes|c}} a bonus.
- name: museum-weekdays
  source: {"day": ["Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"], "adults": [220, 260, 310, 380, 720, 610], "children": [80, 140, 90, 120, 480, 390], "shop_sales_eur": [900, 1100, 1250, 1600, 3900, 4100]}
  reports:
    - text: |
        {{Saturday||Sunday|c}} had the most visitors.
    - text: |
        Here's a look at the week:

        **Attendance**
        There were {{3,800||3,600|c}} visitors: 2,500 adults and 1,300 children.

        **Shop**
        Takings rose every day, finishing at {{€4,100||€3,900|c}} on Sunday{{|| with the launch of a new catalogue|u}}.
    - question: How important is the weekend?
      text: |
        Very! Saturday and Sunday drew {{1,200 and 1,000||1,000 and 1,200|c}} visitors, respectively. Between them, they account for about {{58%||68%|c}} of attendance. They also generated {{€8,000||€9,000|c}} in shop sales.
    - text: |
        Wednesday shows a nice little bump in children ({{140||120|c}}){{||, thanks to a school trip|u}}. That's the most of any weekday. Even so, adults {{outnumbered||were outnumbered by|c}} children every single day.
    - question: When should I go to avoid crowds?
      text: |
        Your best bet is **{{Tuesday||Thursday|c}}**, with only 300 visitors. That's just {{a quarter||half|c}} of Saturday's crowd{{||, and tickets are half price|u}}. Enjoy your visit!
    - text: |
        Interestingly, the busiest day wasn't the best for the shop. Sunday had {{200||110|c}} fewer visitors than Saturday but took {{€200||€400|c}} more. Spending per visitor that day reached €4.10.
