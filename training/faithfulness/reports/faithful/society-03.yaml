- name: city-living
  source: {"columns": ["City", "Coastal", "Residents", "Monthly rent (EUR)", "Commute (min)", "Parks"], "rows": [["Arvenna", "yes", 800000, 1500, 40, 80], ["Belmora", "no", 500000, 1000, 30, 100], ["Corvik", "yes", 400000, 1200, 25, 60], ["Drelau", "no", 200000, 700, 20, 50], ["Estmark", "no", 100000, 600, 15, 10]]}
  reports:
    - text: |
        Arvenna is the largest city, with 800,000 of the 2 million residents covered. It is also the priciest, at €1,500 a month, 2.5 times the rent in Estmark.
    - question: Where is rent lowest?
      text: |
        Estmark is cheapest at €600, followed by Drelau at €700. They sit €400 and €300, respectively, below the five-city average of €1,000.
    - text: |
        The two coastal cities have the highest rents, averaging €1,350. Belmora, the dearest inland city at €1,000, still undercuts Corvik's €1,200 by €200.
    - text: |
        Commutes lengthen with city size, from 15 minutes in Estmark to 40 in Arvenna. The average is 26 minutes, and only Arvenna exceeds half an hour.
    - question: Which city has the most parks?
      text: |
        Belmora, with 100, a third of the 300 in total. It has 20 more than Arvenna and ten times as many as Estmark, which has 10.
    - text: |
        Drelau offers 50 parks for 200,000 people, or one for every 4,000 residents. That is the best provision of the five; Arvenna has one per 10,000.
    - question: What would I save by moving from Arvenna to Drelau?
      text: |
        Your rent would fall from €1,500 to €700, saving €800 a month. Your commute would also be halved, from 40 minutes to 20.
    - text: |
        Corvik has 400,000 inhabitants, half as many as Arvenna. Its rent is 20% lower at €1,200, and its 25-minute commute is 15 minutes shorter.
    - text: |
        Three of the five cities are inland. Their combined population of 800,000 matches Arvenna's, with Belmora contributing 500,000, Drelau 200,000 and Estmark 100,000.
    - text: |
        - **Rent:** €600 to €1,500, a spread of €900.
        - **Commute:** 15 to 40 minutes, a spread of 25.
        - **Parks:** 60 per city on average.
    - question: Belmora or Corvik?
      text: |
        Belmora is 25% bigger and has 40 more parks (100 compared with 60). Corvik wins on commuting, at 25 minutes versus 30, but its rent is 20% higher.
    - text: |
        Every city except Estmark has at least 50 parks. Estmark is also the smallest, with 100,000 residents, just 5% of the total.
    - text: |
        The top two cities by population, Arvenna and Belmora, house 1.3 million people, or 65% of the total. Their commutes take 40 and 30 minutes, respectively.
    - question: How many people live on the coast?
      text: |
        Some 1.2 million do: 800,000 in Arvenna and 400,000 in Corvik. That is 60% of all residents, and their cities have 140 parks between them.
- name: college-admissions-by-faculty
  source: [{"faculty": "Engineering", "year": 2023, "applicants": 2000, "admitted": 400}, {"faculty": "Engineering", "year": 2024, "applicants": 2500, "admitted": 450}, {"faculty": "Law", "year": 2023, "applicants": 1000, "admitted": 250}, {"faculty": "Law", "year": 2024, "applicants": 1200, "admitted": 240}, {"faculty": "Medicine", "year": 2023, "applicants": 1500, "admitted": 150}, {"faculty": "Medicine", "year": 2024, "applicants": 1900, "admitted": 150}, {"faculty": "Arts", "year": 2023, "applicants": 500, "admitted": 200}, {"faculty": "Arts", "year": 2024, "applicants": 400, "admitted": 260}]
  reports:
    - text: |
        Applications rose 20% in 2024, from 5,000 to 6,000. Engineering attracted the most (2,500), with Medicine second on 1,900.
    - question: Which faculty is hardest to get into?
      text: |
        Medicine, which admitted 150 of 1,900 applicants in 2024, or about 8%. Its acceptance rate was 10% the year before.
    - text: |
        Arts was the only faculty to lose applicants, dropping from 500 to 400. Even so, it admitted 260 students, 30% more than in 2023.
    - text: |
        Law received 1,200 applications in 2024, up from 1,000, but took ten fewer students. As a result, its admission rate fell from 25% to 20%.
    - question: How many students were admitted in 2024?
      text: |
        A total of **1,100**, which is 100 more than in 2023. Engineering took 450, followed by Arts (260), Law (240) and Medicine (150).
    - text: |
        Engineering admitted 400 students in 2023 and 450 in 2024, an increase of 12.5%. Demand grew twice as fast, with applicants up 25%.
    - text: |
        Medicine's intake was unchanged at 150. With 400 more people applying, competition rose from 10 applicants per place to almost 13.
    - text: |
        **Change in applicants, 2023 to 2024**
        - **Engineering:** up 500 to 2,500
        - **Medicine:** up 400 to 1,900
        - **Law:** up 200 to 1,200
        - **Arts:** down 100 to 400
    - question: Summarise 2023.
      text: |
        One in five applicants won a place in 2023. Engineering drew 2,000 candidates, 40% of the total and four times as many as Arts, which had 500.
    - text: |
        Three of the four faculties had more than 1,000 applicants in 2024. Arts had just 400 and accepted 65% of them, the highest rate of any faculty.
    - question: Compare Law and Arts admissions.
      text: |
        Law admitted 50 more students than Arts in 2023 (250 versus 200). The order reversed in 2024, when Arts led by 20, even though Law had three times the applicants.
    - text: |
        Over both years, Engineering handled 4,500 applications and admitted 850 students. Its 2024 intake of 450 was triple Medicine's 150.
    - text: |
        Engineering and Medicine together received 4,400 applications in 2024, nearly three-quarters of the total. They admitted 450 and 150 candidates, respectively.
    - question: How many Law applicants missed out?
      text: |
        In 2024, 960 of the 1,200 applicants were not admitted. That compares with 750 of 1,000 in 2023, a rise of 210.
- name: library-collection-formats
  source: {"format": ["Adult fiction", "Non-fiction", "Children's books", "Audiobooks", "DVDs"], "items_held": [30000, 40000, 20000, 4000, 6000], "annual_loans": [120000, 60000, 160000, 48000, 12000], "acquisition_budget_usd": [60000, 50000, 45000, 40000, 5000]}
  reports:
    - text: |
        The library holds 100,000 items, and non-fiction is the largest section with 40,000. Adult fiction (30,000) and children's books (20,000) make up another half of the stock.
    - question: What gets borrowed most?
      text: |
        Children's books, with 160,000 loans a year, or 40% of the total. Adult fiction is 40,000 behind on 120,000.
    - text: |
        Audiobooks are the smallest collection, at 4,000 items, yet they generate 48,000 loans. Each one goes out 12 times a year on average, compared with 1.5 times for non-fiction.
    - text: |
        Of the $200,000 acquisition budget, adult fiction gets $60,000 and non-fiction $50,000. Those are shares of 30% and 25%, respectively.
    - question: Are DVDs worth keeping?
      text: |
        They are the least borrowed format, with 12,000 loans, only 3% of circulation. On the other hand, their budget is just $5,000, one-eighth of what audiobooks receive.
    - text: |
        Non-fiction has twice as many items as the children's section but 100,000 fewer loans. It also receives $5,000 more for purchases ($50,000 versus $45,000).
    - text: |
        Every format except DVDs has a budget of at least $40,000. Adult fiction tops the list at $60,000, twelve times the DVD allocation of $5,000.
    - text: |
        - **Total loans:** 400,000, or four per item held.
        - **Adult fiction:** 120,000 loans from 30,000 items.
        - **Non-fiction:** 60,000 loans, half as many as fiction.
    - question: Compare audiobooks and DVDs.
      text: |
        There are 2,000 more DVDs than audiobooks on the shelves (6,000 against 4,000). Audiobooks are nonetheless borrowed four times as often, with 48,000 loans to 12,000.
    - text: |
        The top three formats by loans account for 340,000 checkouts, 85% of the total. They are children's books (160,000), adult fiction (120,000) and non-fiction (60,000).
    - text: |
        Children's books represent a fifth of the holdings and 22.5% of the budget. The 20,000 items are lent eight times each on average, a turnover second only to audiobooks.
    - question: How much budget is there per loan?
      text: |
        Overall it comes to $0.50 per loan. Adult fiction matches that exactly, with $60,000 for 120,000 loans, while children's books are lowest at about $0.28.
    - text: |
        Just two of the five formats exceed 100,000 loans a year, and the average is 80,000. Audiobooks, at 48,000, trail non-fiction's 60,000 by 20%.
    - text: |
        Audiobooks and DVDs together total 10,000 items, a tenth of the collection. Their budgets of $40,000 and $5,000 add up to the same amount that children's books receive.
- name: gallery-exhibitions
  source: |
    The Orsay Lane Gallery staged five exhibitions last season. No visitor survey was held for Glass and Fire.

    | Exhibition | Days open | Visitors | Ticket price | Satisfaction |
    |---|---|---|---|---|
    | Pharaohs of the Delta | 100 | 90,000 | £20 | 94% |
    | Northern Light | 80 | 40,000 | £15 | 90% |
    | Glass and Fire | 50 | 15,000 | £10 | n/a |
    | Street Posters | 30 | 30,000 | £5 | 82% |
    | Tiny Machines | 40 | 25,000 | £10 | 86% |
  reports:
    - text: |
        *Pharaohs of the Delta* drew 90,000 visitors, 45% of the season's 200,000. It also ran the longest (100 days) and earned the top satisfaction score of 94%.
    - question: Which show was busiest per day?
      text: |
        *Street Posters*, which fitted 30,000 visitors into 30 days, or 1,000 a day. *Pharaohs of the Delta* followed with 900 a day.
    - text: |
        Tickets cost between £5 and £20, with an average price of £12. Two exhibitions charged £10, half the top price.
    - text: |
        *Glass and Fire* had the lowest attendance, at 15,000 over 50 days. *Tiny Machines* attracted 10,000 more people at the same £10 price, despite running ten fewer days.
    - question: How satisfied were visitors?
      text: |
        The four surveyed shows averaged 88%, and none fell below 80%. *Street Posters* scored lowest at 82%, 12 points behind the leader's 94%.
    - text: |
        *Northern Light* ranked second for attendance with 40,000 visitors, 50,000 short of first place. Over its 80 days, that came to 500 a day.
    - text: |
        The two biggest shows brought in 130,000 people, or 65% of the total. They were also the most expensive, at £20 and £15 respectively.
    - question: Compare Northern Light with Tiny Machines.
      text: |
        *Northern Light* ran twice as long, 80 days against 40, and had 60% more visitors. Its satisfaction score was 4 points higher, at 90%.
    - text: |
        - **Average run:** 60 days
        - **Average attendance:** 40,000
        - **Shortest show:** *Street Posters* (30 days)
        - **Smallest audience:** *Glass and Fire* (15,000)
    - text: |
        Three of the five exhibitions reached 30,000 visitors. The two that did not, *Tiny Machines* (25,000) and *Glass and Fire* (15,000), together equalled *Northern Light*.
    - question: What would Pharaohs have earned if everyone paid full price?
      text: |
        With 90,000 visitors at £20 each, it would have taken £1.8 million. That is three times the £600,000 implied for *Northern Light*.
    - text: |
        *Street Posters* was the only show priced under £10. At £5, it cost a quarter as much as *Pharaohs of the Delta* and drew a third as many visitors (30,000).
    - text: |
        Attendance at *Pharaohs of the Delta* was six times that of *Glass and Fire*. The former ran for 100 days and the latter for 50, and their ticket prices differed by £10.
    - question: How did Tiny Machines do?
      text: |
        It placed fourth with 25,000 visitors, 12.5% of the season's total. The show averaged 625 people a day across 40 days and scored 86% for satisfaction.
- name: airport-quarters
  source: |
    quarter,passengers_thousands,flights,cancelled_flights,cargo_tonnes
    Q1 2024,400,4000,200,1000
    Q2 2024,600,5000,100,1200
    Q3 2024,900,6000,60,1300
    Q4 2024,500,5000,140,1500
    Q1 2025,480,4000,120,1400
  reports:
    - text: |
        The airport handled 2.4 million passengers in 2024. Traffic peaked at 900,000 in the third quarter, 50% above the second quarter's 600,000.
    - question: How does Q1 2025 compare with a year earlier?
      text: |
        Passengers rose 20%, from 400,000 to 480,000, on an unchanged 4,000 flights. Cancellations fell 40% to 120.
    - text: |
        Cargo grew in each quarter of 2024 after Q1, climbing from 1,000 tonnes to 1,500. Its only decline came in Q1 2025, when it eased by 100 tonnes to 1,400.
    - text: |
        Q1 2024 was the worst quarter for cancellations, with 200 against 4,000 flights (5%). The number halved to 100 in the following quarter.
    - question: How full were flights in the summer peak?
      text: |
        Q3 2024 averaged 150 passengers per flight, with 900,000 people and 6,000 flights. That compares with 100 per flight in Q4.
    - text: |
        After the Q3 high, passenger numbers fell for two straight quarters. They dropped by 400,000 to 500,000 in Q4 and by a further 4% to 480,000.
    - text: |
        **2024 totals**
        - **Flights:** 20,000, of which 6,000 were in Q3
        - **Cancellations:** 500, of which 200 were in Q1
        - **Cargo:** 5,000 tonnes
    - text: |
        Q2 and Q4 of 2024 each had 5,000 flights. The former carried 100,000 more passengers, while the latter moved 25% more freight (1,500 tonnes versus 1,200).
    - question: Which quarter had the fewest cancellations?
      text: |
        Q3 2024, with 60, was the only quarter below 100. Cancellations more than doubled to 140 in the next quarter.
    - text: |
        Passenger traffic never fell below 400,000 in a quarter, and it topped half a million in two of the five. The busiest quarter had 2.25 times as many travellers as the quietest.
    - text: |
        Flights increased by 1,000 in both Q2 and Q3 of 2024, reaching 6,000. By Q1 2025 they were back at 4,000, a third below the peak.
    - question: What was the average quarterly cargo volume?
      text: |
        Cargo averaged 1,280 tonnes over the five quarters. The last three were all above that, at 1,300, 1,500 and 1,400 tonnes, respectively.
    - text: |
        The second half of 2024 saw 1.4 million passengers, compared with 1 million in the first. Q3 alone, with 900,000, supplied 37.5% of the year's traffic.
    - text: |
        Q1 2025 closed with 480,000 passengers and 1,400 tonnes of cargo, the latter up 40% year on year. There were 20 fewer cancellations than the 140 in Q4.
