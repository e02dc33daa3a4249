- name: laptops-review
  source: [{"model": "Aerolite 13", "price_usd": 1200, "battery_hours": 18, "weight_kg": 1.1, "ram_gb": 16}, {"model": "Brisk Pro", "price_usd": 1800, "battery_hours": 12, "weight_kg": 1.8, "ram_gb": 32}, {"model": "Cobalt Go", "price_usd": 600, "battery_hours": 10, "weight_kg": 1.5, "ram_gb": 8}, {"model": "Dynamo X", "price_usd": 2400, "battery_hours": 6, "weight_kg": 2.6, "ram_gb": 32}, {"model": "Ember Slim", "price_usd": 950, "battery_hours": 15, "weight_kg": 1.3, "ram_gb": 16}]
  reports:
    - text: |
        The {{Cobalt Go||Ember Slim|c}} is the cheapest laptop at $600, while the Dynamo X costs {{four||three|c}} times as much. Despite its price, the Dynamo X has the {{shortest||longest|c}} battery life of the five.
    - question: Which laptop is best for travel?
      text: |
        The **Aerolite 13** is the best fit, as it is the {{lightest||cheapest|c}} model and lasts {{18||16|c}} hours on a charge. The Ember Slim is a good alternative that costs {{$250||$350|c}} less and weighs only {{200||400|c}} grams more.
    - text: |
        {{Two||Three|c}} of the five laptops cost less than $1,000. Only the Brisk Pro and the {{Dynamo X||Aerolite 13|c}} come with 32 GB of memory, and both weigh more than {{1.5||2|c}} kg.
    - question: How do the Brisk Pro and the Ember Slim compare?
      text: |
        The Brisk Pro and the Ember Slim suit different buyers. The {{former||latter|c}} has twice the RAM, but it is also {{heavier||lighter|c}}. The Ember Slim runs {{three||five|c}} hours longer and is {{47%||57%|c}} cheaper.
    - text: |
        Key takeaways:
        - **Price:** ranges from $600 to {{$2,400||$1,800|c}}, with an average of {{$1,390||$1,490|c}}.
        - **Battery:** every model except the {{Dynamo X||Cobalt Go|c}} lasts at least 10 hours.
        - **Weight:** none of them weighs less than {{1 kg||1.2 kg|c}}.
    - text: |
        At $1,800, the Brisk Pro is the {{second||third|c}} most expensive machine. It outlasts the {{Cobalt Go||Ember Slim|c}} on battery but falls {{six||four|c}} hours short of the Aerolite 13.
- name: football-league
  source: {"title": "Northern League final standings", "columns": ["Team", "Won", "Drawn", "Lost", "Goals for", "Goals against", "Points"], "rows": [["Harwick United", 10, 2, 2, 31, 12, 32], ["Selby Vale", 9, 3, 2, 35, 17, 30], ["Orton Rovers", 7, 4, 3, 20, 10, 25], ["Kelmouth", 6, 2, 6, 22, 21, 20], ["Dunmere Town", 4, 5, 5, 16, 19, 17], ["Ashby Celtic", 4, 2, 8, 15, 24, 14], ["Port Ellis", 3, 2, 9, 13, 28, 11], ["Wexcombe", 2, 2, 10, 9, 30, 8]]}
  reports:
    - text: |
        Harwick United won the league with 32 points, {{two||four|c}} clear of {{Selby Vale||Orton Rovers|c}}. Wexcombe finished bottom after losing {{10||nine|c}} of their 14 matches.
    - question: Who had the best attack and the best defence?
      text: |
        {{Selby Vale||Harwick United|c}} had the best attack, averaging {{2.5||2.1|c}} goals per game. The tightest defence belonged to {{Orton Rovers||Kelmouth|c}}, who conceded just 10.
    - text: |
        {{Four||Five|c}} teams scored more goals than they conceded. Harwick United had the best goal difference at {{+19||+21|c}}, narrowly ahead of Selby Vale's {{+18||+16|c}}. Every side lost at least {{twice||three times|c}}.
    - text: |
        Dunmere Town and Ashby Celtic each won {{four||five|c}} games, but the {{former||latter|c}} finished three points higher. Dunmere's five draws were the {{most||second most|c}} in the division.
    - question: How did Kelmouth do?
      text: |
        Kelmouth finished {{fourth||third|c}} with 20 points, {{12||10|c}} behind the champions. They won {{as many games as||more games than|c}} they lost and outscored {{Orton Rovers||Harwick United|c}} over the season.
    - text: |
        The champions collected {{four||five|c}} times as many points as last-placed Wexcombe, the only team to score fewer than {{10||15|c}} goals. Port Ellis ended {{second||third|c}} from bottom{{|| and sacked their manager|u}}.
- name: hotels-old-town
  source: |
    | Hotel | Stars | Price per night (€) | Guest rating | Distance to centre (km) | Breakfast included |
    |---|---|---|---|---|---|
    | Villa Marenne | 5 | 280 | 9.1 | 0.4 | Yes |
    | The Linden | 4 | 160 | 9.3 | 1.2 | Yes |
    | Quayside Inn | 3 | 95 | 8.2 | 0.8 | No |
    | Hotel Corvo | 4 | 175 | 8.6 | 0.2 | No |
    | Parkview Lodge | 2 | 70 | 7.4 | 3.5 | No |
    | Casa Brina | 3 | 120 | 8.8 | 2.0 | Yes |
  reports:
    - text: |
        {{The Linden||Villa Marenne|c}} has the highest guest rating, at 9.3. It is {{€120||$120|c}} a night cheaper than Villa Marenne, the only {{five-star||four-star|c}} property on the list.
    - question: What is the cheapest hotel with breakfast?
      text: |
        **{{Casa Brina||Quayside Inn|c}}** is the cheapest hotel that includes breakfast, at {{€120||€95|c}} per night. It is {{farther from||closer to|c}} the centre than the other two hotels that offer it.
    - text: |
        {{Half||Two-thirds|c}} of the hotels include breakfast, and all of those are rated above {{8.5||9.0|c}}. {{Neither||One|c}} of the two options under €100 includes it.
    - text: |
        Of the two four-star hotels, Hotel Corvo is {{more expensive||cheaper|c}} and has the {{lower||higher|c}} rating. It is, however, the most central of all six, just {{200||400|c}} metres from the centre.
    - text: |
        Parkview Lodge is the budget choice, costing {{a quarter||a third|c}} of what Villa Marenne charges. It also ranks {{last||fourth|c}} for guest satisfaction and is the only hotel more than {{3 km||1 km|c}} from the centre.
    - question: Which hotels are within a kilometre of the centre?
      text: |
        {{Three||Four|c}} hotels are within a kilometre: Hotel Corvo, Villa Marenne and {{Quayside Inn||The Linden|c}}. Quayside Inn is the {{least||most|c}} expensive of them, while {{Villa Marenne||Hotel Corvo|c}} is the best rated.
- name: countries-economy
  source: |
    country,population_millions,gdp_billion_usd,unemployment_pct,life_expectancy
    Valdoria,40,1200,6.5,81.2
    Kestria,8,480,3.1,83.5
    Norvane,65,1300,9.4,77.8
    Ostrel,12,540,4.2,82.1
    Tamberia,90,720,12.6,71.4
    Lucenne,25,760,5.8,80.3
  reports:
    - text: |
        {{Norvane||Valdoria|c}} has the largest economy, with a GDP of $1.3 {{trillion||billion|c}}. Tamberia is the most populous country but ranks only {{fourth||third|c}} by GDP.
    - question: Which country is richest per person?
      text: |
        {{Kestria||Ostrel|c}} is the richest per person, with GDP per capita of {{$60,000||$48,000|c}}. That is {{three||four|c}} times Norvane's level and far above Tamberia's {{$8,000||$12,000|c}}.
    - text: |
        Unemployment is lowest in Kestria (3.1%) and highest in {{Tamberia||Norvane|c}}, a gap of {{9.5||8.5|c}} percentage points. Only {{two||three|c}} countries have a rate below 5%.
    - text: |
        Life expectancy exceeds 80 years in {{four||five|c}} of the six countries. People in Kestria live about {{12||nine|c}} years longer than those in Tamberia, and Ostrel comes {{second||third|c}} at 82.1 years.
    - text: |
        Lucenne has {{fewer||more|c}} people than Tamberia yet produces {{$40 billion||$40 million|c}} more. It also has {{lower||higher|c}} unemployment than Valdoria, although it {{trails||beats|c}} that country on life expectancy.
    - text: |
        The six countries have a combined population of {{240||260|c}} million, of which Tamberia accounts for {{37.5%||42.5%|c}}. Norvane and Valdoria together generate {{half||two-thirds|c}} of total GDP.
