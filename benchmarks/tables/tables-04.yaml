- name: cereal-nutrition
  source: |
    | Cereal | Serving (g) | Calories | Sugar (g) | Fiber (g) | Protein (g) | Gluten-free |
    |---|---|---|---|---|---|---|
    | Oat Harvest | 40 | 150 | 1 | 4 | 5 | Yes |
    | Choco Comets | 30 | 126 | 12 | 1 | 2 | No |
    | Bran Ridge | 45 | 135 | 6 | 10 | 6 | No |
    | Maple Clusters | 50 | 230 | 14 | 3 | 4 | No |
    | Rice Clouds | 30 | 110 | 3 | 0 | 2 | Yes |
    | Power Crunch | 55 | 209 | 9 | 6 | 15 | No |
  reports:
    - error: share
      text: |
        Choco Comets contains 12 g of sugar in a 30 g serving, so it is {{40%||55%|c}} sugar by weight. Oat Harvest has the least sugar, at just 1 g.
    - error: unit
      question: Which cereal has the most protein?
      text: |
        **Power Crunch** has the most, with 15 {{grams||milligrams|c}} of protein per serving. Bran Ridge is a distant second.
    - error: rate
      text: |
        Maple Clusters is the most calorie-dense choice, at 230 calories per 50 g serving. That is equivalent to {{460||520|c}} calories per 100 g.
    - error: count
      text: |
        {{Two||Three|c}} of the cereals are gluten-free. Among them, Rice Clouds is the lightest at 110 calories, but it provides no fiber.
    - error: value
      text: |
        If fiber is your priority, choose Bran Ridge. A 45 g bowl supplies 10 g of fiber and 6 g of protein for {{135||155|c}} calories.
    - error: ratio
      question: How does Power Crunch compare with Oat Harvest?
      text: |
        Per serving, Power Crunch has {{three times||five times|c}} the protein of Oat Harvest. However, it also has 8 g more sugar and 59 more calories.
    - error: mean
      text: |
        A serving of these cereals contains {{7.5 g||9.5 g|c}} of sugar on average. Maple Clusters and Choco Comets both exceed 10 g.
    - error: rank
      text: |
        Calories per serving range from 110 to 230. {{Maple Clusters||Choco Comets|c}} has the most sugar per serving, while Power Crunch has the largest portion size at 55 g.
- name: grid-generation
  source: |
    ## Electricity supply on Tavira Island

    The island's utility publishes its generation figures once a year. All values are in GWh.

    | Year | Diesel | Wind | Solar | Total |
    |---|---|---|---|---|
    | 2019 | 400 | 80 | 20 | 500 |
    | 2020 | 350 | 95 | 30 | 475 |
    | 2021 | 340 | 130 | 50 | 520 |
    | 2022 | 300 | 165 | 75 | 540 |
    | 2023 | 285 | 155 | 120 | 560 |
    | 2024 | 220 | 230 | 150 | 600 |

    Rooftop panels are included under solar.
  reports:
    - error: change
      text: |
        Tavira Island is moving away from diesel. Output from that source fell every year, shrinking by {{45%||55%|c}} between 2019 and 2024, even as total generation reached 600 GWh.
    - error: share
      question: How much of the 2024 supply came from solar?
      text: |
        Solar supplied 150 GWh in 2024, or {{a quarter||a third|c}} of the island's electricity. In 2019, its share was only 4%.
    - error: trend
      text: |
        Wind generation climbed from 80 GWh in 2019 to 230 GWh in 2024, {{with a single dip in 2023||increasing in every year|c}}. Solar grew without interruption.
    - error: unit
      text: |
        Total generation hit a low of 475 {{GWh||MWh|c}} in 2020. It has risen in each of the four years since.
    - error: total
      text: |
        In 2022, wind and solar together produced {{240 GWh||260 GWh|c}}. Diesel was still the main source, at 300 GWh.
    - error: comparison
      question: What was the mix in 2023?
      text: |
        Diesel led with 285 GWh out of 560 GWh. Solar contributed 120 GWh, {{trailing||overtaking|c}} wind.
    - error: invented
      text: |
        Wind became the largest source in 2024, jumping by 75 GWh{{|| after a new offshore farm opened|u}}. Diesel slipped to second place at 220 GWh.
    - error: row
      text: |
        Solar output was 50 GWh in {{2021||2020|c}}. By 2024 it had tripled from that level, and the figures include rooftop panels.
- name: class-grades
  source: [{"student": "Amara Voss", "math": 92, "science": 88, "english": 78, "absences": 1}, {"student": "Ben Tolliver", "math": 64, "science": 71, "english": 81, "absences": 6}, {"student": "Chiara Lund", "math": 85, "science": 95, "english": 90, "absences": 0}, {"student": "Dev Ranganath", "math": 78, "science": 69, "english": 72, "absences": 3}, {"student": "Elif Marsh", "math": 56, "science": 62, "english": 74, "absences": 9}, {"student": "Farid Okoro", "math": 88, "science": 80, "english": 66, "absences": 2}, {"student": "Greta Pell", "math": 69, "science": 74, "english": 93, "absences": 4}]
  reports:
    - error: mean
      question: What is the class average in math?
      text: |
        The class average in math is **{{76||79|c}}**. Scores range from Elif Marsh's 56 to Amara Voss's 92.
    - error: rank
      text: |
        Chiara Lund had the strongest results overall, averaging 90 across the three subjects with no absences. She earned the top mark in {{science||English|c}}.
    - error: count
      text: |
        {{Three||Five|c}} students scored 80 or higher in science. Elif Marsh had the lowest result in the subject and also missed the most classes.
    - error: difference
      text: |
        Farid Okoro's results are uneven. He scored 88 in math, {{22||18|c}} points above his English mark, which was the lowest in the class.
    - error: value
      question: How did Ben do?
      text: |
        Ben's best subject was English, where he scored 81. He got {{71||77|c}} in science and 64 in math, and he was absent six times.
    - error: comparison
      text: |
        Greta Pell led the class in English with 93. She {{outscored||scored below|c}} Dev Ranganath in science, although he beat her by nine points in math.
    - error: total
      text: |
        The seven students recorded {{25||28|c}} absences altogether. Elif and Ben accounted for 15 of them.
    - error: row
      text: |
        Two students stand out in math: Amara Voss with 92 and {{Farid Okoro||Dev Ranganath|c}} with 88. Only one student scored below 60 in the subject.
- name: rental-listings
  source: {"title": "Flats to rent in Lindenau", "columns": ["Address", "Bedrooms", "Size (m²)", "Monthly rent", "Walk to metro (min)", "Pets allowed"], "rows": [["Alder Street", 1, 45, "€900", 4, "no"], ["Canal Walk", 2, 70, "€1,540", 7, "yes"], ["Foundry Lane", 2, 64, "€1,120", 15, "yes"], ["Market Square", 1, 38, "€1,045", 2, "no"], ["Orchard Road", 3, 100, "€1,600", 18, "yes"], ["Tower Hill", 3, 92, "€2,070", 6, "no"]]}
  reports:
    - error: rate
      question: Which flat is the best value for its size?
      text: |
        **Orchard Road** offers the best value, at {{€16||€13|c}} per square metre. The drawback is an 18-minute walk to the metro.
    - error: unit
      text: |
        Alder Street is the cheapest listing, at €900 a {{month||week|c}}. It is a one-bedroom flat of 45 m², four minutes from the metro.
    - error: difference
      text: |
        Both two-bedroom flats accept pets. Canal Walk costs {{€420||€380|c}} more per month than Foundry Lane, but it is 6 m² larger and eight minutes closer to the metro.
    - error: invented
      text: |
        Tower Hill is the most expensive option at €2,070 a month. It has three bedrooms{{||, a private roof terrace|u}} and 92 m² of space, but pets are not allowed.
    - error: change
      question: How much more would I pay if I moved from Alder Street to Orchard Road?
      text: |
        Your rent would go from €900 to €1,600, an increase of about {{78%||44%|c}}. You would get two extra bedrooms and more than twice the floor space.
    - error: count
      text: |
        {{Four||Five|c}} of the six flats are within a ten-minute walk of the metro. Of those, only Canal Walk allows pets.
    - error: value
      text: |
        Market Square is the closest to the metro, just two minutes away on foot. At {{38 m²||34 m²|c}} it is also the smallest flat, and it rents for €1,045.
    - error: ratio
      text: |
        Rents vary widely in Lindenau. Tower Hill costs {{more than twice||more than three times|c}} as much as Alder Street, while the other four flats fall between €1,045 and €1,600.
