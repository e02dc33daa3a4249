- name: software-annual-results
  source: [{"fiscal_year": 2019, "revenue_musd": 120, "net_income_musd": 9.6, "employees": 480}, {"fiscal_year": 2020, "revenue_musd": 108, "net_income_musd": -4.2, "employees": 450}, {"fiscal_year": 2021, "revenue_musd": 135, "net_income_musd": 8.1, "employees": 510}, {"fiscal_year": 2022, "revenue_musd": 174, "net_income_musd": 21.5, "employees": 640}, {"fiscal_year": 2023, "revenue_musd": 192, "net_income_musd": 19.2, "employees": 600}]
  reports:
    - text: |
        Revenue grew from $120 million in 2019 to {{$192 million||$192 billion|c}} in 2023, an increase of {{60%||72%|c}}. Net income {{doubled||tripled|c}} over the same period, reaching $19.2 million.
    - text: |
        The company posted its only loss in {{2020||2021|c}}, when revenue fell {{10%||15%|c}} to $108 million. It returned to profit the following year, earning {{$8.1 million||$9.6 million|c}}. Sales have {{risen every year||fallen once|c}} since the loss.
    - question: Which year was the most profitable?
      text: |
        **{{2022||2023|c}}** was the most profitable year, with net income of $21.5 million. That represents a net margin of about {{12.4%||15.4%|c}} on revenue of {{$174 million||€174 million|c}}.
    - text: |
        Fiscal 2023 was a mixed year:

        - **Revenue** climbed by {{$18 million||$28 million|c}} to a five-year high.
        - **Net income** {{declined||improved|c}} by roughly 11%.
        - **Headcount** dropped by {{40||60|c}} to 600{{|| after the Denver office closed|u}}.
    - question: How has revenue per employee changed?
      text: |
        Revenue per employee {{rose||fell|c}} from $250,000 in 2019 to {{$320,000||$360,000|c}} in 2023. The workforce expanded by {{25%||35%|c}} during that time, {{more slowly||faster|c}} than sales.
    - text: |
        Over the five years, the business generated {{$729 million||$749 million|c}} in revenue, or about {{$146 million||$156 million|c}} a year on average. It was profitable in {{four||three|c}} of those years. Staffing peaked at {{640||680|c}} employees in 2022.
- name: sales-reps-quota
  source: |
    | Sales rep | Territory | Deals closed | Bookings ($) | Quota ($) |
    |---|---|---|---|---|
    | Amara Osei | East | 24 | 480,000 | 400,000 |
    | Ben Halloran | West | 31 | 372,000 | 400,000 |
    | Carla Duarte | East | 18 | 315,000 | 300,000 |
    | Dev Raman | Central | 12 | 210,000 | 300,000 |
    | Elise Moreau | West | 20 | 550,000 | 500,000 |
    | Farid Nazari | Central | 15 | 273,000 | 350,000 |
  reports:
    - text: |
        {{Elise Moreau||Amara Osei|c}} led the team with $550,000 in bookings, beating her quota by {{10%||20%|c}}. Dev Raman finished last at {{$210,000||$273,000|c}}, which left him {{$90,000||$70,000|c}} short of target.
    - question: How many reps hit their quota?
      text: |
        {{Three||Four|c}} of the six reps hit their quota. Amara Osei had the best attainment at {{120%||125%|c}}, followed by Elise Moreau at 110% and {{Carla Duarte||Ben Halloran|c}} at 105%.
    - text: |
        The team closed {{120||130|c}} deals worth a combined {{$2.2 million||$2.6 million|c}}. That was {{just below||just above|c}} its overall quota of $2.25 million.
    - question: Compare Ben and Elise.
      text: |
        Ben Halloran and Elise Moreau both cover the {{West||East|c}} territory. The former closed {{11||13|c}} more deals, but the latter booked {{$178,000||$148,000|c}} more. Her average deal was worth $27,500, {{more than twice||more than three times|c}} his $12,000.
    - text: |
        The West was the strongest territory, bringing in {{$922,000||$952,000|c}}, or about {{42%||48%|c}} of all bookings. The East came {{second||third|c}} with $795,000. {{Neither||Only one|c}} of the two Central reps reached quota.
    - text: |
        Ben Halloran closed the {{most||fewest|c}} deals (31), yet he ranked only {{third||fourth|c}} in bookings. Farid Nazari won {{15||18|c}} deals and achieved {{78%||87%|c}} of his $350,000 goal.
- name: monthly-site-traffic
  source: {"title": "Website traffic, January to August 2024", "columns": ["Month", "Sessions", "Bounce rate (%)", "Sign-ups"], "rows": [["January", 42000, 58.5, 840], ["February", 39500, 60.2, 750], ["March", 47000, 55.0, 1010], ["April", 52500, 52.4, 1155], ["May", 63000, 49.8, 1575], ["June", 58000, 48.1, 1620], ["July", 51000, 51.3, 1220], ["August", 54600, 50.5, 1330]]}
  reports:
    - text: |
        Traffic peaked in {{May||June|c}} at 63,000 sessions, {{50%||40%|c}} above the January level. It then declined for {{two||three|c}} consecutive months before recovering to {{54,600||56,400|c}} in August.
    - question: Did the bounce rate improve?
      text: |
        Yes, the bounce rate fell from 58.5% in January to {{50.5%||51.3%|c}} in August, a drop of {{8||11|c}} percentage points. It was lowest in {{June||May|c}} and stayed under 50% in only {{two||four|c}} months.
    - text: |
        February was the weakest month, with {{fewer than 40,000||fewer than 35,000|c}} sessions and just {{750||840|c}} sign-ups. The next month, visits rebounded by about {{19%||25%|c}}{{|| thanks to a homepage redesign|u}}.
    - question: How many sign-ups did we get?
      text: |
        The site recorded **{{9,500||9,900|c}} sign-ups** from January through August, averaging {{nearly 1,200||nearly 1,400|c}} a month. June contributed the most, at {{1,620||1,575|c}}.
    - text: |
        Although sessions {{fell||rose|c}} by 5,000 between May and June, sign-ups increased by {{45||65|c}}. As a result, the conversion rate moved from 2.5% to roughly {{2.8%||3.4%|c}}.
    - text: |
        The second quarter drew {{173,500||183,500|c}} sessions, up about {{35%||26%|c}} on the first. Sign-ups exceeded 1,000 in every month from {{March||February|c}} onward.
- name: hosting-plans
  source: |
    plan,monthly_price_eur,seats,storage_gb,sso,phone_support
    Solo,9,1,20,no,no
    Starter,24,3,100,no,no
    Team,60,10,500,no,yes
    Business,125,25,1000,yes,yes
    Scale,240,60,4000,yes,yes
  reports:
    - text: |
        The {{five||six|c}} plans range from €9 a month for Solo to {{€240||$240|c}} for Scale. Phone support starts with the {{Team||Starter|c}} plan, while single sign-on is limited to the {{two||three|c}} most expensive tiers.
    - question: What is the cheapest plan with SSO?
      text: |
        **{{Business||Team|c}}** is the cheapest plan with SSO, at €125 per month. It includes {{25||30|c}} seats and {{1,000 GB||1,000 MB|c}} of storage.
    - text: |
        Upgrading from Starter to Team costs an extra {{€36||€46|c}} a month. In return, you get {{seven||nine|c}} more seats and {{five||four|c}} times the storage.
    - question: Which plan is the best value per user?
      text: |
        Scale offers the best value at {{€4||€3|c}} per seat per month. Business works out to €5 per seat and Team to {{€6||€7|c}}, while {{Solo||Starter|c}} is the priciest per user.
    - text: |
        Scale costs {{nearly twice||more than twice|c}} as much as Business, but it {{quadruples||triples|c}} the storage allowance. {{Both plans include||Neither plan includes|c}} phone support{{|| and a 30-day free trial|u}}.
    - text: |
        Small teams have {{two||three|c}} options under €50 a month. Solo covers a single user with {{20 GB||50 GB|c}}, and Starter covers {{three||five|c}} users with 100 GB. Twelve months of Starter would come to {{€288||€268|c}}.
