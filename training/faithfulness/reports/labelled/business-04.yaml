- name: checkout-funnel
  source: {"stage": ["Product page", "Add to cart", "Checkout started", "Payment details", "Order placed"], "desktop_users": [20000, 4000, 2400, 1500, 1200], "mobile_users": [50000, 7500, 3000, 1800, 1000], "tablet_users": [5000, 900, 500, 300, 200]}
  reports:
    - text: |
        Of the {{75,000||70,000|c}} users who viewed a product page, 2,400 placed an order, for an overall conversion rate of {{3.2%||4.2%|c}}. Desktop users made up {{half||two-thirds|c}} of the buyers.
    - question: Which device converts best?
      text: |
        **{{Desktop||Tablet|c}}** converts best, with 6% of product page visitors completing an order. That is {{three times||twice|c}} the mobile rate.
    - text: |
        Mobile brings in {{2.5||3.5|c}} times as many product page visitors as desktop. Despite this, it ends up with 200 {{fewer||more|c}} buyers. Only {{15%||25%|c}} of mobile visitors add anything to their cart.
    - text: |
        The steepest drop comes between the product page and the cart, where desktop loses {{80%||60%|c}} of its users. Of the 4,000 who remain, {{2,400||3,000|c}} start checkout and {{1,500||1,800|c}} enter their payment details.
    - question: How do tablets perform?
      text: |
        Tablets have the {{fewest||most|c}} users at every stage. The funnel narrows from 5,000 visitors to {{900||500|c}} at the cart and finishes with {{200||300|c}} completed purchases.
    - text: |
        On mobile, {{800||1,200|c}} people reached the payment step but did not order{{||, citing high shipping fees|u}}. Desktop lost just {{300||500|c}} at the same point.
- name: subscription-metrics
  source: |
    # Investor update: Quillbase

    Here are the figures for the second half of 2024. MRR is monthly recurring revenue, measured at month end.

    | Month | MRR ($K) | New customers | Churned customers | Customers at month end |
    |---|---|---|---|---|
    | Jul 2024 | 200 | 60 | 20 | 800 |
    | Aug 2024 | 212 | 66 | 18 | 848 |
    | Sep 2024 | 226 | 75 | 23 | 900 |
    | Oct 2024 | 221 | 41 | 56 | 885 |
    | Nov 2024 | 238 | 82 | 27 | 940 |
    | Dec 2024 | 260 | 90 | 30 | 1,000 |

    The next update will be sent in April.
  reports:
    - text: |
        Quillbase's MRR grew {{30%||40%|c}} between July and December, ending the year at {{$260,000||$260 million|c}}. The customer base expanded by {{a quarter||a third|c}} to 1,000 over the same period.
    - question: Were there any setbacks?
      text: |
        Yes, {{October||September|c}} was the only month in which MRR fell, dropping by {{$5,000||$9,000|c}}. Cancellations {{more than doubled||more than tripled|c}} to 56, while new customers slid to 41.
    - text: |
        The company won {{414||441|c}} new customers in the second half and lost 174. On average, {{29||34|c}} customers churned each month, with the fewest leaving in {{August||July|c}}.
    - text: |
        December was the strongest month:

        - MRR increased by {{$22,000||$17,000|c}}, the biggest monthly gain shown.
        - New customers reached {{90||82|c}}.
        - There were {{three||four|c}} sign-ups for every cancellation.
    - question: What is the average revenue per customer?
      text: |
        In December, monthly revenue per customer was **{{$260||$280|c}}**. That is {{up||down|c}} from $250 in July, a change of {{4%||10%|c}}.
    - text: |
        The customer count reached 900 in {{September||August|c}}, then slipped by {{15||25|c}} the following month. Growth resumed in November with a net gain of {{55||82|c}} accounts.
- name: income-statement
  source: |
    Line item (USD thousands),FY2022,FY2023,FY2024
    Revenue,8000,10000,11500
    Cost of goods sold,4800,5700,6210
    Gross profit,3200,4300,5290
    Research and development,900,1200,1800
    Selling and administrative,1700,1900,2340
    Operating income,600,1200,1150
  reports:
    - text: |
        Revenue reached {{$11.5 million||$11.5 billion|c}} in FY2024, up {{15%||18%|c}} year over year. Growth {{slowed||accelerated|c}} compared with the 25% recorded in FY2023.
    - question: How has gross margin developed?
      text: |
        Gross margin {{improved||deteriorated|c}} in each of the last two years, moving from 40% in FY2022 to {{46%||54%|c}} in FY2024. Gross profit rose by about {{$2.1 million||$2.9 million|c}} in that time.
    - text: |
        Operating income {{doubled||tripled|c}} to $1.2 million in FY2023 before easing by {{$50,000||$150,000|c}} the next year. The operating margin fell {{two||four|c}} percentage points to 10% in FY2024.
    - text: |
        R&D was the {{fastest-growing||slowest-growing|c}} expense, climbing from $900,000 to {{$1.8 million||$2.34 million|c}} in two years. It jumped {{50%||33%|c}} in FY2024 alone.
    - question: What is the company's biggest cost?
      text: |
        Cost of goods sold is the biggest, at {{$6.21 million||$5.7 million|c}} in FY2024. That is {{more than||less than|c}} R&D and selling and administrative expenses combined, which came to {{$4.14 million||$4.41 million|c}}.
    - text: |
        The company generated {{$29.5 million||$31.5 million|c}} in revenue over the three years and made an operating profit in {{all three||only two|c}}. Selling and administrative costs first passed $2 million in {{FY2024||FY2023|c}}.
- name: escalated-tickets
  source: [{"ticket": "T-5101", "customer": "Marlow Legal", "category": "Billing", "priority": "Low", "hours_to_resolve": 30, "sla_met": true, "csat": 4}, {"ticket": "T-5102", "customer": "Juniper Labs", "category": "Outage", "priority": "High", "hours_to_resolve": 2, "sla_met": true, "csat": 5}, {"ticket": "T-5103", "customer": "Oxbow Media", "category": "Login", "priority": "Medium", "hours_to_resolve": 8, "sla_met": true, "csat": 4}, {"ticket": "T-5104", "customer": "Greyling Foods", "category": "Billing", "priority": "Medium", "hours_to_resolve": 52, "sla_met": false, "csat": 1}, {"ticket": "T-5105", "customer": "Sable Transit", "category": "Outage", "priority": "High", "hours_to_resolve": 9, "sla_met": false, "csat": 2}, {"ticket": "T-5106", "customer": "Wren Studio", "category": "Billing", "priority": "Low", "hours_to_resolve": 20, "sla_met": true, "csat": null}, {"ticket": "T-5107", "customer": "Copperleaf Bank", "category": "Login", "priority": "High", "hours_to_resolve": 4, "sla_met": true, "csat": 5}, {"ticket": "T-5108", "customer": "Dunmore Clinic", "category": "Billing", "priority": "Medium", "hours_to_resolve": 19, "sla_met": true, "csat": 3}]
  reports:
    - text: |
        The team met its SLA on {{six||seven|c}} of eight tickets, a compliance rate of 75%. The two breaches affected Greyling Foods and {{Sable Transit||Oxbow Media|c}}, which also gave the {{lowest||highest|c}} satisfaction scores.
    - question: What is the average resolution time?
      text: |
        Tickets took an average of **{{18 hours||22 hours|c}}** to resolve. The quickest was Juniper Labs' {{outage||login problem|c}}, fixed in 2 hours, and the slowest took {{more than two days||more than three days|c}}.
    - text: |
        Billing was the most common category, accounting for {{half||three-quarters|c}} of the tickets. These cases averaged about {{30||40|c}} hours, compared with {{6||8|c}} hours for login issues.
    - text: |
        {{Three||Four|c}} tickets were marked high priority, and all of them were closed in {{under 10||under 5|c}} hours. One of them, {{T-5105||T-5107|c}}, still missed its SLA.
    - question: How satisfied were customers?
      text: |
        The seven rated tickets averaged a satisfaction score of about {{3.4||3.9|c}}. Juniper Labs and {{Copperleaf Bank||Marlow Legal|c}} each gave a 5, while {{Wren Studio||Dunmore Clinic|c}} has no rating on record.
    - text: |
        Greyling Foods waited {{52||42|c}} hours for its {{medium-priority||high-priority|c}} billing issue to be resolved{{|| and was offered a refund|u}}. That was {{22||32|c}} hours longer than the next-slowest case.
