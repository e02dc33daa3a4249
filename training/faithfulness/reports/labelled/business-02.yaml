- name: department-budget
  source: |
    # Budget review, FY2024

    The finance team of Larkfield Instruments closed the books on 17 January 2025. All amounts are in thousands of pounds.

    | Department | Budget | Actual | Variance |
    |---|---:|---:|---:|
    | Engineering | 1,800 | 1,890 | +90 |
    | Sales | 1,200 | 1,140 | -60 |
    | Marketing | 600 | 720 | +120 |
    | Operations | 900 | 855 | -45 |
    | Legal | 200 | 230 | +30 |
    | People | 300 | 265 | -35 |
    | **Total** | 5,000 | 5,100 | +100 |

    A positive variance means that spending exceeded the budget.
  reports:
    - text: |
        Larkfield Instruments spent {{£5.1 million||£5.1 billion|c}} in FY2024, {{2%||5%|c}} more than planned. {{Three||Four|c}} of its six departments went over budget.
    - question: Which department overspent the most?
      text: |
        {{Marketing||Engineering|c}} had the largest overspend, exceeding its £600,000 budget by {{£120,000||£120 million|c}}. That is an overrun of {{20%||12%|c}}.
    - text: |
        Engineering was the biggest cost centre at {{£1.89 million||£1.98 million|c}}, accounting for about {{37%||44%|c}} of actual spending. Sales ranked second and came in £60,000 {{under||over|c}} budget.
    - text: |
        The following departments stayed within budget:

        - **Sales** spent {{£1.14 million||£1.24 million|c}}.
        - **Operations** finished {{5%||9%|c}} below plan.
        - **People** saved {{£35,000||£45,000|c}}.

        Together, they underspent by {{£140,000||£160,000|c}}.
    - text: |
        Legal had the {{smallest||second-smallest|c}} budget, at £200,000, and overshot it by {{15%||30%|c}}{{|| because of a patent dispute|u}}. Even so, it spent {{less||more|c}} than the People team.
    - question: How do Sales and Marketing compare?
      text: |
        Sales was allocated {{twice||three times|c}} as much as Marketing. In practice, the gap narrowed to {{£420,000||£480,000|c}}, since Marketing's spending reached {{£720,000||£855,000|c}}.
- name: open-invoices
  source: {"supplier": "Brightmoor Print Ltd", "currency": "USD", "statement_date": "2024-10-31", "invoices": [{"number": "INV-2041", "customer": "Alder Dental", "amount": 1250.00, "due": "2024-09-15", "status": "paid"}, {"number": "INV-2042", "customer": "Kestrel Cycles", "amount": 4800.00, "due": "2024-09-30", "status": "overdue"}, {"number": "INV-2043", "customer": "Nook Books", "amount": 640.50, "due": "2024-10-05", "status": "paid"}, {"number": "INV-2044", "customer": "Alder Dental", "amount": 2100.00, "due": "2024-10-20", "status": "overdue"}, {"number": "INV-2045", "customer": "Pinewick Hotel", "amount": 7200.00, "due": "2024-11-12", "status": "pending"}, {"number": "INV-2046", "customer": "Kestrel Cycles", "amount": 1600.00, "due": "2024-11-25", "status": "pending"}, {"number": "INV-2047", "customer": "Tamsin Florals", "amount": 409.50, "due": "2024-11-28", "status": "paid"}]}
  reports:
    - text: |
        Brightmoor Print's statement lists {{seven||eight|c}} invoices totaling {{$18,000||$17,000|c}}. Three have been paid, two are pending, and {{two||three|c}} are overdue.
    - question: How much is overdue?
      text: |
        A total of **{{$6,900||$6,400|c}}** is overdue. Kestrel Cycles owes $4,800 that was due on {{September 30||September 15|c}}, and {{Alder Dental||Nook Books|c}} is late on a $2,100 invoice.
    - text: |
        The largest invoice, INV-2045, bills Pinewick Hotel for {{$7,200||£7,200|c}} and makes up {{40%||half|c}} of the amount invoiced. It is {{still pending||already overdue|c}}, with payment due on November 12.
    - text: |
        Only {{$2,300||$3,200|c}} has been collected so far, roughly {{13%||23%|c}} of billings. The paid invoices are the three {{smallest||oldest|c}} on the statement. This leaves {{$15,700||$14,700|c}} outstanding.
    - question: What does Kestrel Cycles owe?
      text: |
        Kestrel Cycles owes {{$6,400||$6,900|c}} across two invoices. The overdue one is {{three||four|c}} times the size of the pending one, which falls due on {{November 25||November 28|c}}.
    - text: |
        Tamsin Florals had the smallest bill, at {{$409.50||$490.50|c}}, and has already paid it{{|| by credit card|u}}. Alder Dental was billed {{$3,350||$3,550|c}} in all and has settled {{$1,250||$2,100|c}} of that.
- name: support-week
  source: {"day": ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"], "tickets_opened": [240, 205, 190, 180, 165, 80, 60], "tickets_resolved": [198, 210, 201, 176, 170, 65, 50], "first_response_min": [48, 35, 30, 28, 24, 72, 90], "agents_on_duty": [11, 12, 12, 11, 10, 4, 3]}
  reports:
    - text: |
        Monday was the busiest day, with {{240||205|c}} new tickets, {{four||five|c}} times as many as Sunday. Incoming volume {{fell||rose|c}} every day as the week went on.
    - question: Did the team keep up with demand?
      text: |
        Not quite: it resolved {{1,070||1,020|c}} tickets while 1,120 were opened, a shortfall of {{50||80|c}}. Resolutions outpaced new tickets on {{three||five|c}} days.
    - text: |
        First response time {{halved||doubled|c}} between Monday and Friday, reaching 24 minutes. Customers waited much longer at the weekend, with {{72||62|c}} minutes on Saturday and 90 {{minutes||hours|c}} on Sunday.
    - text: |
        The desk received an average of {{160||175|c}} tickets per day. The weekend accounted for just {{12.5%||18.5%|c}} of the week's new tickets, and no more than {{four||three|c}} agents were on duty on either day.
    - question: When were the most tickets resolved?
      text: |
        The most tickets were resolved on {{Tuesday||Monday|c}}, when 12 agents closed 210, or {{17.5||19.5|c}} each. Wednesday was close behind with {{201||207|c}}.
    - text: |
        On Thursday, {{11||12|c}} agents resolved 176 tickets, {{four fewer||four more|c}} than came in. The following day, the team had one agent fewer but responded {{4||8|c}} minutes faster.
- name: segment-revenue-quarters
  source: {"caption": "Orvane Group revenue by segment, 2023 (EUR millions)", "columns": ["Segment", "Q1", "Q2", "Q3", "Q4"], "rows": [["Hardware", 84, 80, 75, 63], ["Subscriptions", 40, 48, 58, 70], ["Consulting", 22, 25, 21, 27], ["Licensing", 14, 12, 16, 15]]}
  reports:
    - text: |
        Subscription revenue grew {{75%||57%|c}} from Q1 to Q4, reaching €70 million. Hardware moved the other way, shrinking by {{a quarter||a third|c}} to {{€63 million||€75 million|c}}. Subscriptions overtook Hardware in the {{fourth||third|c}} quarter.
    - question: What was total revenue in Q4?
      text: |
        Orvane Group's Q4 revenue totaled **{{€175 million||€185 million|c}}**, up {{€5 million||€15 million|c}} from the previous quarter. Subscriptions contributed {{40%||45%|c}} of it.
    - text: |
        Hardware was the largest segment for the full year, generating {{€302 million||€320 million|c}} even though it {{declined||grew|c}} each quarter. {{Licensing||Consulting|c}} was the smallest, at €57 million.
    - text: |
        Consulting revenue fluctuated between €21 million and {{€27 million||€29 million|c}}. It rose in Q2, {{dipped||rose again|c}} in Q3, and ended the year about {{23%||32%|c}} above its Q1 level.
    - text: |
        Group revenue came to {{€670 million||$670 million|c}} in 2023, rising by {{€5 million||€10 million|c}} from each quarter to the next. Second-half revenue was {{higher||lower|c}} than in the first half.
    - question: How did Licensing do?
      text: |
        Licensing peaked at €16 million in {{Q3||Q4|c}}, after a low of {{€12 million||€10 million|c}} the quarter before. It averaged {{just over €14 million||just over €15 million|c}} per quarter and {{never||only once|c}} outsold Consulting.
