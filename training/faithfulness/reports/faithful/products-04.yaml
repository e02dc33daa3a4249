- name: electric-cars
  source: {"title": "Electric cars compared", "columns": ["Model", "Body", "Price ($ thousands)", "Range (miles)", "Battery (kWh)", "Fast charge (min)", "AWD"], "rows": [["Ionara", "Hatchback", 30, 200, 50, 40, "No"], ["Veltis S", "Sedan", 45, 350, 70, 20, "No"], ["Torran", "SUV", 60, 300, 100, 30, "Yes"], ["Miko", "Hatchback", 25, 150, 40, 45, "No"], ["Grand Arden", "SUV", 90, 400, 120, 25, "Yes"]]}
  reports:
    - text: "The Grand Arden goes farthest, at 400 miles, but costs $90,000. The Veltis S covers only 50 miles less for half the money."
    - question: "Which car is the most efficient?"
      text: "The **Veltis S** gets 5 miles per kWh, travelling 350 miles on a 70 kWh battery. The Ionara manages 4 and the Torran just 3."
    - text: "Only the two SUVs have all-wheel drive. They average $75,000, compared with $27,500 for the hatchbacks, and both have batteries of at least 100 kWh."
    - text: "The Miko is the cheapest at $25,000. It also has the shortest range (150 miles) and the slowest fast charge (45 minutes)."
    - text: "Three of the five cars can travel 300 miles or more. The average range is 280 miles, which the Ionara misses by 80."
    - question: "Should I pay more for the Ionara over the Miko?"
      text: "The Ionara costs $5,000, or 20%, more. For that you get 200 miles of range, up from 150, and a charge that is five minutes quicker."
    - text: |
        Fastest to charge:
        1. **Veltis S:** 20 minutes, half the Ionara's time.
        2. **Grand Arden:** 25 minutes.
        3. **Torran:** 30 minutes, still 15 ahead of the Miko.
    - text: "The Torran's 100 kWh pack is twice the size of the Ionara's. Its range is only 50% greater, however, and its price is double at $60,000."
    - text: "Prices average $50,000, with $65,000 between the least and most expensive models. The Veltis S is the median at $45,000."
    - text: "Per mile of range, the Ionara costs $150 and the Torran $200. The Grand Arden is the dearest at $225, given its $90K price and 400-mile range."
    - text: "The sole sedan beats the Torran on range, 350 miles to 300. It is also 25% cheaper and charges 10 minutes faster."
    - question: "What is available below $50,000?"
      text: "Three cars are: the Miko, Ionara and Veltis S, at $25,000, $30,000 and $45,000 respectively. None has AWD, and only one exceeds 200 miles."
    - text: "Battery sizes run from 40 kWh to 120 kWh, a threefold difference. The mean is 76 kWh."
    - text: "Every model fast-charges in 45 minutes or less. The hatchbacks are the slowest, needing 42.5 minutes on average, while the SUVs take 27.5."
- name: rental-flats
  source: |
    flat,district,rent_eur,size_m2,bedrooms,furnished,pets_allowed
    Linden Court,Centre,1500,50,1,yes,no
    Weir House,Riverside,1800,90,3,no,yes
    Kiln Yard,Northside,900,60,2,no,yes
    Opera Loft,Centre,2000,80,2,yes,no
    Heron Studio,Riverside,700,25,0,yes,no
    Birch Terrace,Northside,1200,100,3,no,no
  reports:
    - text: "Rents range from €700 for Heron Studio to €2,000 for Opera Loft. The average is €1,350, and three flats cost more than that."
    - question: "Where do I get the most space for my money?"
      text: "Birch Terrace offers 100 m² for €1,200, or **€12 per square metre**. Kiln Yard follows at €15, while Linden Court is the most expensive at €30."
    - text: "Pets are welcome in only two of the six flats. Kiln Yard rents for €900, half as much as Weir House, and has 2 bedrooms."
    - text: |
        - **Centre:** €1,750 on average, peaking at €2,000.
        - **Riverside:** €1,250 on average, with €1,100 between its two flats.
        - **Northside:** the cheapest district, averaging €1,050.
    - text: "Both three-bedroom flats are unfurnished. Birch Terrace is 10 m² larger than Weir House, yet its rent is a third lower (€1,200 vs. €1,800)."
    - text: "Heron Studio measures just 25 m², a quarter of the largest flat. At €700, it is €200 cheaper than any other listing."
    - question: "How much is a year at Kiln Yard?"
      text: "At €900 a month, a year comes to €10,800. Opera Loft, which also has two bedrooms, would cost €24,000, or €13,200 more."
    - text: "Half of the flats come furnished. They average €1,400 in rent, against €1,300 for the unfurnished ones, even though none is bigger than 80 m²."
    - text: "Opera Loft is 60% larger than Linden Court, at 80 m² compared with 50 m². It adds a second bedroom and €500 to the rent."
    - text: "The three largest flats are Birch Terrace (100 m²), Weir House (90 m²) and Opera Loft (80 m²). Only one of them rents for under €1,500."
    - text: "Four listings have two or more bedrooms. Their rents start at €900, and the smallest still provides 60 m²."
    - question: "Could three of us share Weir House?"
      text: "Yes, it has 3 bedrooms and 90 m² of space. Split three ways, the €1,800 rent is €600 each, which is €100 less than Heron Studio."
    - text: "Moving from Linden Court to Kiln Yard would reduce your rent by 40%. You would pay €900, down from €1,500, and gain 10 m²."
    - text: "Weir House is second on both rent and size. It costs 10% less than Opera Loft, and its 90 m² is well above the 67.5 m² average."
- name: coffee-price-list
  source: [{"drink": "Espresso", "served": "hot", "price_2023": 2.0, "price_2024": 2.5, "caffeine_mg": 80, "contains_milk": false}, {"drink": "Latte", "served": "hot", "price_2023": 4.0, "price_2024": 4.4, "caffeine_mg": 120, "contains_milk": true}, {"drink": "Cold brew", "served": "iced", "price_2023": 4.0, "price_2024": 5.0, "caffeine_mg": 200, "contains_milk": false}, {"drink": "Mocha", "served": "hot", "price_2023": 5.0, "price_2024": 5.0, "caffeine_mg": 140, "contains_milk": true}, {"drink": "Iced tea", "served": "iced", "price_2023": 3.0, "price_2024": 2.7, "caffeine_mg": 40, "contains_milk": false}]
  reports:
    - text: "Three of the five drinks became more expensive in 2024. Cold brew rose the most in absolute terms, climbing by 1.00 from 4.00 to 5.00."
    - text: "A latte now costs 4.40, up from 4.00 in 2023. That 10% increase is modest next to the 25% rise for espresso."
    - question: "Did anything get cheaper?"
      text: "Only iced tea, which fell 10% from 3.00 to 2.70. The mocha held steady at 5.00."
    - text: "Cold brew is the strongest drink, with 200 mg of caffeine, followed by the mocha (140 mg) and the latte (120 mg). It has five times as much as iced tea."
    - text: "The average price went from 3.60 in 2023 to 3.92 in 2024, an increase of about 9%. No drink cost more than 5.00 in either year."
    - text: |
        Changes since 2023:
        - **Espresso:** up 0.50, to 2.50.
        - **Latte:** up 0.40, to 4.40.
        - **Iced tea:** down 0.30, to 2.70.
    - text: "Espresso remained the cheapest order in both years, at 2.00 and 2.50 respectively. It now costs half as much as a mocha and contains 80 mg of caffeine."
    - question: "What can I have without milk?"
      text: "You have three choices. Espresso is the cheapest at 2.50, iced tea is 0.20 more, and cold brew is the priciest at 5.00."
    - text: "In 2023 the latte and cold brew were level at 4.00. A year later, cold brew was 0.60 dearer and had caught up with the mocha at 5.00."
    - text: "Hot drinks contain between 80 mg and 140 mg of caffeine. The two iced options sit at the extremes, 160 mg apart."
    - text: "Buying one of each cost 18.00 in 2023, compared with 19.60 in 2024. Cold brew accounts for 1.00 of the 1.60 difference."
    - text: "Two drinks contain milk, and they average 130 mg of caffeine. The mocha has 20 mg more than the latte and costs 5.00 against 4.40."
    - question: "How much is a latte every weekday?"
      text: "Five lattes at 4.40 come to 22.00 a week. At the 2023 price of 4.00, you would have paid 20.00, or 2.00 less."
    - text: "Espresso and cold brew each went up by a quarter. The former reached 2.50 and the latter 5.00, so the gap between them widened from 2.00 to 2.50."
- name: broadband-providers
  source: |
    Broadband offers for Thornbury Vale

    All packages include a router. The table shows the advertised terms.

    | Provider | Technology | Download (Mbps) | Upload (Mbps) | Monthly cost | Setup fee | Unlimited data |
    |---|---|---|---|---|---|---|
    | Glint | Fibre | 1,000 | 500 | $80 | $0 | Yes |
    | Corvex | Cable | 400 | 40 | $60 | $50 | Yes |
    | Hearthnet | DSL | 50 | 10 | $30 | $20 | No |
    | Lumo | Fibre | 500 | 250 | $50 | $100 | Yes |
    | Skyreach | Satellite | 100 | 20 | $100 | $400 | No |
  reports:
    - text: "Glint is the fastest provider at 1,000 Mbps, twice the speed of Lumo. It costs $80 a month and is the only one with no setup fee."
    - question: "Which is cheapest in the first year?"
      text: "Hearthnet, at $380: twelve payments of $30 plus a $20 setup fee. Lumo is next at $700, followed by Corvex at $770."
    - text: "Skyreach charges the most, both monthly ($100) and up front ($400). Yet its 100 Mbps download is just a tenth of Glint's."
    - text: "Lumo beats Corvex on speed, 500 Mbps to 400, and is $10 a month cheaper. Its setup fee is twice as high, at $100."
    - text: "Three of the five packages have unlimited data. All of them deliver at least 400 Mbps, with prices ranging from $50 to $80."
    - text: "The fibre providers, Glint and Lumo, upload at 500 and 250 Mbps respectively. No one else exceeds 40 Mbps, and Hearthnet manages only 10."
    - text: |
        - **Average monthly cost:** $64.
        - **Average download speed:** 410 Mbps.
        - **Cheapest plan:** Hearthnet at $30, 70% below Skyreach.
        - **Largest setup fee:** Skyreach at $400, four times Lumo's.
    - question: "Is it worth going from Hearthnet to Lumo?"
      text: "For $20 more a month, downloads jump tenfold, from 50 Mbps to 500 Mbps. You would need to pay $100 for setup."
    - text: "Glint costs 8 cents per Mbps of download speed, compared with 10 cents for Lumo and 15 cents for Corvex. Skyreach is by far the worst at $1."
    - text: "Corvex downloads at 400 Mbps but uploads at only 40, a ratio of ten to one. At $60, it is the third most expensive plan."
    - text: "Four providers charge for installation. Their fees add up to $570, of which Skyreach's $400 is about 70%."
    - text: "Hearthnet is the slowest in both directions (50 Mbps down, 10 Mbps up). It is, however, the only plan under $50, and half the price of Corvex."
    - question: "How do the fibre plans differ in price?"
      text: "Glint is 60% more expensive per month, at $80 versus $50. Once Lumo's $100 setup fee is counted, the first-year gap is $260."
    - text: "The two capped plans average just 75 Mbps. Their monthly prices are $70 apart, with Hearthnet at $30 and Skyreach at $100."
- name: furniture-warehouses
  source: {"unit": "units in stock", "columns": ["Product", "North", "South", "West", "Total", "Discontinued"], "rows": [["Chairs", 200, 120, 80, 400, "no"], ["Desks", 50, 100, 50, 200, "no"], ["Sofas", 20, 0, 30, 50, "yes"], ["Shelves", 150, 60, 40, 250, "no"], ["Beds", 80, 20, 0, 100, "yes"], ["Total", 500, 300, 200, 1000, null]]}
  reports:
    - text: "The North warehouse holds 500 units, half of all stock. South and West follow with 300 and 200, respectively."
    - text: "Chairs are the most plentiful product at 400 units, or 40% of the inventory. That is double the number of desks and eight times the number of sofas."
    - question: "Is anything out of stock?"
      text: "Two products are missing from one site each. South has no sofas, although North has 20 and West has 30. West has no beds, while North holds 80."
    - text: "Two of the five lines are discontinued. Beds (100) and sofas (50) together make up 150 units, 15% of the total."
    - text: "Desks are the only product for which South has the most stock. Its 100 desks equal the other two warehouses combined, which have 50 apiece."
    - text: |
        - **North:** 500 units, led by 200 chairs.
        - **South:** 300 units, a third of them desks.
        - **West:** 200 units, with chairs at 40%.
    - question: "Where are the shelves?"
      text: "Most are in North, which has 150 of the 250, or 60%. South stores 60, which is 20 more than West."
    - text: "North carries 2.5 times as many chairs as West (200 vs. 80). West comes out ahead of it only on sofas, by 10 units."
    - text: "The top two products, chairs and shelves, total 650 units. Desks rank third with 200, and sofas are last with 50."
    - text: "Stock averages 200 units per product. Shelves are 25% above that at 250, whereas beds are 100 below."
    - text: "North is the only warehouse that stocks all five products. It has 80% of the beds, four times South's 20."
    - question: "How does South compare with West?"
      text: "South holds 100 more units, a 50% lead. It has 120 chairs to West's 80 and twice as many desks."
    - text: "Active lines account for 850 of the 1,000 units. Each of the three has at least 200 in stock, and none drops below 40 at any site."
    - text: "West never holds more than 80 of any product. After chairs, its largest lines are desks (50), shelves (40) and sofas (30)."
