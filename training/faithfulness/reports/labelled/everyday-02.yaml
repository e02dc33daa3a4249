- name: homes-for-sale
  source: {"title": "Homes for sale in Wexcombe", "columns": ["Address", "Type", "Asking price (£)", "Bedrooms", "Floor area (m²)", "Days listed"], "rows": [["Alder Close", "House", 360000, 3, 100, 21], ["Mill Wharf", "Flat", 240000, 2, 60, 64], ["Orchard Lane", "House", 525000, 4, 150, 9], ["Station Court", "Flat", 175000, 1, 42, 88], ["Heron Way", "House", 480000, 4, 160, 35], ["Castle View", "Flat", 290000, 2, 58, 14]]}
  reports:
    - text: |
        Asking prices in Wexcombe run from {{£175,000||£157,000|c}} at Station Court to £525,000 at {{Orchard Lane||Heron Way|c}}. {{Half||Two-thirds|c}} of the six listings are flats, and all of those are priced under {{£300,000||£250,000|c}}.
    - question: Which is the best value for the space?
      text: |
        **Heron Way** is the best value at {{£3,000||£3,500|c}} per square metre. By comparison, {{Castle View||Mill Wharf|c}} is the priciest for its size at £5,000 per square metre.
    - question: Compare the four-bedroom houses.
      text: |
        Heron Way is {{£45,000||£55,000|c}} cheaper than Orchard Lane and 10 m² {{larger||smaller|c}}. The former has been on the market for {{35||21|c}} days, compared with just nine for the latter.
    - text: |
        The houses have an average asking price of {{£455,000||£425,000|c}}, against {{£235,000||£265,000|c}} for the flats. The most affordable house is the {{three||two|c}}-bedroom property on Alder Close{{||, which has a south-facing garden|u}}.
    - text: |
        Station Court has been listed the longest, at {{88||78|c}} days, followed by {{Mill Wharf||Heron Way|c}}. {{Three||Four|c}} properties came on the market within the last 30 days.
    - question: What can I get for £250,000?
      text: |
        {{Two||Three|c}} flats fit your budget. Mill Wharf offers two bedrooms and {{60||58|c}} m² for £240,000, while the one-bedroom Station Court would leave you {{£75,000||£65,000|c}} under budget.
- name: dinner-nutrition
  source: {"recipe": ["Lentil curry", "Chicken stir-fry", "Beef lasagne", "Greek salad", "Salmon bowl", "Mushroom risotto"], "calories": [420, 480, 720, 240, 560, 510], "protein_g": [18, 38, 36, 9, 34, 12], "fat_g": [10, 14, 35, 19, 22, 16], "prep_minutes": [35, 20, 90, 10, 25, 45], "vegetarian": [true, false, false, true, false, true]}
  reports:
    - text: |
        Beef lasagne is the heaviest dish at {{720||620|c}} calories, {{three||four|c}} times as many as the Greek salad. It also has the most {{fat||protein|c}} and takes {{an hour and a half||two hours|c}} to prepare.
    - question: What is the best vegetarian option for protein?
      text: |
        The **{{lentil curry||mushroom risotto|c}}** has the most protein of the three vegetarian recipes, with 18 g. That is {{double||triple|c}} the amount in the Greek salad.
    - question: What can I make in under half an hour?
      text: |
        {{Three||Four|c}} recipes take less than 30 minutes:

        - Greek salad: {{10||15|c}} minutes, 240 calories
        - Chicken stir-fry: 20 minutes, {{480||420|c}} calories
        - {{Salmon bowl||Lentil curry|c}}: 25 minutes, 560 calories
    - text: |
        The chicken stir-fry delivers {{4||6|c}} g more protein than the salmon bowl with 80 {{fewer||more|c}} calories. It is also lower in fat, at 14 g versus {{22||19|c}} g.
    - text: |
        The vegetarian meals average {{390||340|c}} calories, compared with about {{587||640|c}} for the others. Every non-vegetarian dish provides more than {{30||35|c}} g of protein.
    - text: |
        Although the Greek salad has the fewest calories, it contains {{more||less|c}} fat than the mushroom risotto. The leanest choice is the lentil curry, with only {{10||8|c}} g of fat{{|| and plenty of iron|u}}.
- name: farm-harvests
  source: |
    # Brackenfold Farm harvest review

    Brackenfold Farm grows three crops. The 2023 season was affected by a dry spring.

    | Crop | Year | Area (ha) | Harvest (tonnes) | Price (£/tonne) |
    |---|---|---|---|---|
    | Wheat | 2022 | 50 | 400 | 260 |
    | Wheat | 2023 | 50 | 320 | 200 |
    | Wheat | 2024 | 60 | 510 | 190 |
    | Barley | 2022 | 30 | 195 | 220 |
    | Barley | 2023 | 35 | 175 | 170 |
    | Barley | 2024 | 25 | 150 | 165 |
    | Oats | 2022 | 10 | 55 | 180 |
    | Oats | 2023 | 15 | 75 | 185 |
    | Oats | 2024 | 20 | 110 | 210 |
  reports:
    - text: |
        The wheat harvest fell {{20%||25%|c}} to 320 tonnes in 2023, a year with a {{dry||wet|c}} spring. It rebounded to {{510||490|c}} tonnes the following year, when the planted area grew by {{10||20|c}} hectares.
    - text: |
        Oat production {{doubled||tripled|c}} between 2022 and 2024, reaching 110 tonnes. Oats were also the only crop whose price {{rose||fell|c}} over that period, moving from £180 to {{£210||£220|c}} per tonne.
    - question: How much did the farm harvest in 2024?
      text: |
        Brackenfold Farm harvested **{{770||720|c}} tonnes** in 2024 from {{105||115|c}} hectares. Wheat made up about {{two-thirds||three-quarters|c}} of the total.
    - text: |
        Barley output {{declined||increased|c}} for two years running, from 195 tonnes to {{150||175|c}} tonnes. Its price dropped by {{a quarter||a third|c}} over the same period.
    - question: Which crop had the best yield in 2024?
      text: |
        Wheat had the best yield at {{8.5||7.5|c}} tonnes per hectare. {{Barley||Oats|c}} came second with 6 tonnes per hectare.
    - text: |
        In 2022, {{wheat||barley|c}} fetched the highest price, at {{£260||€260|c}} a tonne. By 2024, it was selling for {{£20||£30|c}} a tonne less than oats.
- name: museum-attendance
  source: {"caption": "Tallis Maritime Museum: visitors and shop sales (both in thousands)", "columns": ["Year", "Visitors", "Shop sales ($)", "Exhibitions", "Adult ticket ($)"], "rows": [[2019, 400, 1200, 6, 15], [2020, 120, 300, 2, 15], [2021, 180, 540, 3, 15], [2022, 310, 1050, 5, 18], [2023, 450, 1620, 8, 18], [2024, 432, 1728, 7, 21]]}
  reports:
    - text: |
        Attendance at the Tallis Maritime Museum plunged {{70%||60%|c}} in 2020 to {{120,000||12,000|c}} visitors. It then grew for {{three||four|c}} consecutive years, peaking at 450,000 in {{2023||2024|c}}.
    - question: How did 2024 compare with the year before?
      text: |
        Visitor numbers slipped {{4%||8%|c}} to 432,000, and the museum staged one {{fewer||more|c}} exhibition. Even so, shop sales rose by {{$108,000||$128,000|c}} to about $1.73 {{million||billion|c}}.
    - text: |
        An adult ticket cost $15 through {{2021||2022|c}} and has gone up {{twice||three times|c}} since. At $21, it is now {{40%||29%|c}} more expensive than in 2019.
    - question: How much does each visitor spend in the shop?
      text: |
        In 2024, the average visitor spent **{{$4||$5|c}}** in the shop, {{up||down|c}} from $3 in 2019. The low point was {{2020||2021|c}}, at $2.50 per visitor.
    - text: |
        The museum held {{31||29|c}} exhibitions from 2019 to 2024 and welcomed {{nearly 1.9 million||over 2 million|c}} visitors. Its busiest year featured {{eight||seven|c}} exhibitions{{||, including one on Viking ships|u}}.
    - text: |
        Shop sales topped $1 million in {{four||five|c}} of the six years. They {{nearly doubled||more than doubled|c}} between 2021 and 2022, but did not pass their 2019 level until {{2023||2024|c}}.
