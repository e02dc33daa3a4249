- name: town-census-decades
  source: |
    | Census year | Population | Households | Residents aged 65+ |
    |---|---|---|---|
    | 1970 | 20,000 | 5,000 | 2,000 |
    | 1980 | 24,000 | 8,000 | 2,400 |
    | 1990 | 30,000 | 10,000 | 3,600 |
    | 2000 | 27,000 | 10,800 | 4,050 |
    | 2010 | 36,000 | 15,000 | 6,480 |
    | 2020 | 40,000 | 20,000 | 8,000 |
  reports:
    - text: |
        The town's population doubled between 1970 and 2020, from 20,000 to 40,000. Households multiplied even faster, quadrupling to 20,000.
    - question: Did the population ever fall?
      text: |
        Yes, but only once. It dropped from 30,000 in 1990 to 27,000 in 2000, a loss of 3,000 people, or 10%.
    - text: |
        The 2020 census counted 8,000 residents aged 65 or over, up from 6,480 a decade earlier. They now make up 20% of the town, compared with 10% in 1970.
    - question: How has household size changed?
      text: |
        It has halved. In 1970, 20,000 people lived in 5,000 households (4 per household), whereas in 2020 the average was just 2.
    - text: |
        - **Population:** 40,000 in 2020, an increase of 4,000 on 2010.
        - **Households:** 20,000, up by a third.
        - **Older residents:** 8,000, which is 1,520 more than at the previous count.
    - question: Which decade saw the most growth?
      text: |
        The biggest gain came between 2000 and 2010, when the town added 9,000 residents to reach 36,000. The next largest was the rise of 6,000 that took it to 30,000 in 1990.
    - text: |
        The number of households rose at every census. Even in 2000, when the population slipped to 27,000, it climbed 8% to 10,800.
    - text: |
        Population stood at 24,000 in 1980 and 30,000 in 1990. These figures represent growth of 20% and 25%, respectively, over the preceding census.
    - question: When did the town pass 35,000 residents?
      text: |
        The first census above that mark was 2010, with 36,000 people in 15,000 households. Only two of the six counts exceed 35,000.
    - text: |
        The 65-plus group has never shrunk. Starting at 2,000, it reached 4,050 by 2000 and ended the period at four times its original size.
    - question: Compare 1990 with 2010.
      text: |
        By 2010 the town had 6,000 more residents than in 1990 (36,000 versus 30,000). It also had 50% more households, and the older share of its population had risen 6 percentage points to 18%.
    - text: |
        Over fifty years the town gained 20,000 people, or 4,000 per decade on average. Its lowest count was the first, in 1970, and its highest was the 40,000 recorded in 2020.
    - question: How many residents are under 65?
      text: |
        In 2020, 32,000 of the 40,000 residents were under 65. That is 80% of the population, with the other 8,000 aged 65 or older.
    - text: |
        Between 1970 and 1980, households jumped 60%, from 5,000 to 8,000. The number of seniors grew by a more modest 400, to 2,400.
- name: island-countries
  source: [{"country": "Valdoria", "region": "North", "population_millions": 40, "area_km2": 200000, "gdp_billion_usd": 800}, {"country": "Kesmar", "region": "South", "population_millions": 25, "area_km2": 500000, "gdp_billion_usd": 250}, {"country": "Orlenia", "region": "North", "population_millions": 20, "area_km2": 50000, "gdp_billion_usd": 600}, {"country": "Tavu", "region": "South", "population_millions": 10, "area_km2": 100000, "gdp_billion_usd": 150}, {"country": "Brisland", "region": "North", "population_millions": 5, "area_km2": 150000, "gdp_billion_usd": 200}]
  reports:
    - text: |
        Valdoria is the most populous country, with 40 million people, followed by Kesmar (25 million) and Orlenia (20 million). Together, the top three hold 85% of the group's population.
    - question: Which country is richest per person?
      text: |
        **Brisland**, at $40,000 per head, from a GDP of $200 billion and 5 million inhabitants. Orlenia is second with $30,000.
    - text: |
        Kesmar covers 500,000 km², half of the combined area. It is ten times the size of Orlenia, the smallest country at 50,000 km².
    - question: What is the total GDP?
      text: |
        The five economies add up to $2 trillion. Valdoria contributes $800 billion and Orlenia $600 billion, or 40% and 30% respectively.
    - text: |
        Three of the five countries are in the North, and they are home to 65 million people. The South has 35 million, split between Kesmar's 25 million and Tavu's 10 million.
    - question: Compare Tavu and Brisland.
      text: |
        Tavu has twice as many people as Brisland (10 million against 5 million). The latter has the bigger economy, though, at $200 billion, which is $50 billion more than Tavu's.
    - text: |
        Orlenia packs 20 million residents into 50,000 km². At 400 people per square kilometre, it is the most densely populated of the five and twice as dense as Valdoria.
    - text: |
        - **Largest economy:** Valdoria ($800 billion)
        - **Smallest economy:** Tavu ($150 billion)
        - **Gap between them:** $650 billion
        - **Average GDP:** $400 billion
    - question: Does any country have fewer than 10 million people?
      text: |
        Brisland is the only one, with 5 million. That is one-eighth of Valdoria's population, although its 150,000 km² make it the third largest by area.
    - text: |
        Kesmar has 5 million more inhabitants than Orlenia, yet its GDP is less than half as large. The two produce $250 billion and $600 billion, respectively.
    - question: How do the regions compare economically?
      text: |
        The North generates $1,600 billion, four times the South's $400 billion. Valdoria alone, at $800 billion, produces double the output of both southern countries combined.
    - text: |
        Every country on the list has a GDP above $100 billion, but only two exceed $500 billion. Kesmar sits in the middle with $250 billion, just ahead of Brisland on $200 billion.
    - text: |
        Tavu is a southern country of 10 million people spread over 100,000 km². It accounts for a tenth of the total population and 7.5% of total GDP.
    - question: What is the average population?
      text: |
        The mean is 20 million, since the five countries have 100 million people in all. Individual populations range from 5 million in Brisland to 40 million in Valdoria.
- name: district-secondary-schools
  source: {"title": "Secondary schools in Wrenfield district", "columns": ["School", "Type", "Pupils", "Teachers", "Pass rate (%)"], "rows": [["Alder Grove", "State", 1200, 60, 78], ["Birchmoor", "State", 900, 50, 84], ["Castlegate", "Private", 400, 40, 96], ["Dunmere", "State", 1500, 60, 70], ["Elmhurst", "Private", 600, 50, 90], ["Foxley", "State", 1400, 100, 86]]}
  reports:
    - text: |
        Wrenfield's six secondary schools teach 6,000 pupils between them. Dunmere is the largest with 1,500, while Castlegate, the smallest, has 400.
    - question: Which school has the best results?
      text: |
        Castlegate leads with a 96% pass rate, 6 points ahead of Elmhurst. Foxley is the strongest state school, at 86%.
    - text: |
        Dunmere and Alder Grove each employ 60 teachers. Because Dunmere has 300 more pupils, its ratio is 25 pupils per teacher, compared with 20 at Alder Grove.
    - question: How do private and state schools compare?
      text: |
        The two private schools average a 93% pass rate, against 79.5% for the four state schools. They are also smaller, with 400 pupils at Castlegate and 600 at Elmhurst.
    - text: |
        Four of the six schools have a pass rate above 80%. The exceptions are Alder Grove (78%) and Dunmere (70%), which together enrol 2,700 pupils.
    - text: |
        Foxley has the biggest staff, with 100 teachers for its 1,400 pupils. That is twice as many teachers as Birchmoor and about 28% of the district's 360.
    - question: What is the spread in pass rates?
      text: |
        Rates run from 70% at Dunmere to 96% at Castlegate, a gap of 26 percentage points. The simple average across the schools is 84%.
    - text: |
        **Birchmoor** is a state school with 900 pupils and 50 teachers, or 18 pupils for each teacher. Its pass rate of 84% ranks fourth in the district.
    - text: |
        State schools educate 5,000 pupils, five times as many as the private sector. Dunmere (1,500), Foxley (1,400) and Alder Grove (1,200) are the only schools with more than 1,000.
    - question: Should I pick Elmhurst or Foxley?
      text: |
        Elmhurst has the better pass rate, 90% to Foxley's 86%. It also has 800 fewer pupils and a lower pupil-teacher ratio (12 versus 14).
    - text: |
        - **Enrolment:** 1,000 pupils per school on average.
        - **Staffing:** between 40 and 100 teachers.
        - **Results:** no school falls below 70%, and two reach at least 90%.
    - text: |
        One in four of the district's pupils attends Dunmere. Its roll of 1,500 is 2.5 times Elmhurst's 600, but its pass rate is 20 points lower.
    - question: Where is the pupil-teacher ratio lowest?
      text: |
        At Castlegate, where 40 teachers look after 400 pupils, a ratio of 10 to 1. Elmhurst comes next at 12, then Foxley at 14.
    - text: |
        Birchmoor and Elmhurst have the same number of teachers (50). The former has 50% more pupils, 900 in all, and trails the latter by 6 points on pass rate.
- name: library-branch-loans
  source: |
    branch,loans_2022,loans_2023,members,open_sundays
    Central,100000,120000,15000,yes
    Harbourside,50000,45000,5000,no
    Millbrook,40000,60000,6000,yes
    Northgate,40000,50000,10000,no
    Old Town,20000,25000,4000,no
    Total,250000,300000,40000,
  reports:
    - text: |
        Library loans reached 300,000 in 2023, up 20% from 250,000 the year before. Four of the five branches lent more than in 2022.
    - question: Which branch grew fastest?
      text: |
        Millbrook did, with loans rising 50% from 40,000 to 60,000. Northgate and Old Town both grew by 25%.
    - text: |
        Harbourside was the only branch to lose ground. Its loans fell by 5,000 to 45,000, pushing it from second place down to fourth.
    - text: |
        Central handled 120,000 loans in 2023, or 40% of the total. That was double the volume of Millbrook, the runner-up with 60,000.
    - question: Do the Sunday branches lend more?
      text: |
        Yes. The two branches that open on Sundays, Central and Millbrook, made 180,000 loans in 2023, compared with 120,000 at the other three. Individually they lent 120,000 and 60,000 items, respectively.
    - text: |
        Of the 40,000 members, 15,000 belong to Central and 10,000 to Northgate. Those two branches account for 62.5% of membership, while Old Town has just a tenth.
    - question: Whose members borrow the most?
      text: |
        Millbrook's 6,000 members averaged 10 loans each in 2023, followed by Harbourside's at 9. Northgate was lowest, with 50,000 loans for 10,000 members.
    - text: |
        Millbrook and Northgate were level in 2022 on 40,000 loans apiece. A year later Millbrook was 10,000 ahead, despite having 4,000 fewer members.
    - text: |
        - **Central:** 120,000 loans (+20%)
        - **Millbrook:** 60,000 loans (+50%)
        - **Northgate:** 50,000 loans (+25%)
    - text: |
        Old Town was the quietest branch in both years. Still, it went from 20,000 loans to 25,000, a gain of 5,000, with only 4,000 members.
    - question: What did the average branch lend?
      text: |
        The average branch made 60,000 loans in 2023, up from 50,000 in 2022. Only Central, with 120,000, was above the 2023 average.
    - text: |
        The network added 50,000 loans to finish 2023 on 300,000. Central and Millbrook each contributed 20,000 of the increase, and Northgate another 10,000.
    - text: |
        Northgate has twice Harbourside's membership, at 10,000 versus 5,000. Yet it lent only about 11% more in 2023 (50,000 against 45,000).
    - question: How far apart are the busiest and quietest branches?
      text: |
        In 2023, Central's 120,000 loans exceeded Old Town's 25,000 by 95,000. The gap was 80,000 in 2022, when Central lent five times as much.
- name: museum-monthly-visits
  source: {"museum": "Halden Maritime Museum", "year": 2024, "months": [{"month": "January", "visitors": 4000, "school_groups": 10, "shop_sales_eur": 8000}, {"month": "February", "visitors": 5000, "school_groups": 20, "shop_sales_eur": 12000}, {"month": "March", "visitors": 8000, "school_groups": 35, "shop_sales_eur": 20000}, {"month": "April", "visitors": 10000, "school_groups": 25, "shop_sales_eur": 30000}, {"month": "May", "visitors": 9000, "school_groups": 45, "shop_sales_eur": 18000}, {"month": "June", "visitors": 12000, "school_groups": 15, "shop_sales_eur": 32000}]}
  reports:
    - text: |
        Halden Maritime Museum welcomed 48,000 visitors in the first half of 2024. Attendance tripled from 4,000 in January to a peak of 12,000 in June.
    - question: What happened in May?
      text: |
        Visitors dipped 10% to 9,000, the only monthly decline of the period. Shop sales fell 40% to €18,000, although school groups hit a high of 45.
    - text: |
        The shop took €120,000 over six months, averaging €20,000 a month. June (€32,000) and April (€30,000) were its best months.
    - text: |
        School bookings climbed from 10 in January to 20 in February and 35 in March. Those 65 groups were fewer than the 85 that came from April to June.
    - question: When did visitors spend the most per head?
      text: |
        In April, when 10,000 visitors spent €30,000, or €3 each. The average over the six months was €2.50.
    - text: |
        March brought 8,000 people through the doors, 60% more than February. Shop takings rose by €8,000 in the same month, reaching €20,000.
    - question: Compare the two quarters.
      text: |
        The second quarter drew 31,000 visitors, compared with 17,000 in the first. Shop revenue doubled, from €40,000 to €80,000.
    - text: |
        June alone accounted for a quarter of all visits, with 12,000. However, it hosted only 15 school groups, a third of May's 45.
    - text: |
        - **Quietest month:** January, with 4,000 visitors and €8,000 in sales.
        - **Monthly average:** 8,000 visitors.
        - **School groups:** 150 in total.
    - text: |
        Attendance never dropped below 8,000 from March onward. It reached five figures in two months, April and June, at 10,000 and 12,000 respectively.
    - question: How did the shop do in June?
      text: |
        It rebounded to €32,000, up €14,000 from May's €18,000. That was four times what it took in January.
    - text: |
        The museum hosted an average of 25 school groups a month. May led with 45, or 30% of the total, followed by March with 35 and April with 25.
    - text: |
        February improved on January in every measure. Visitors rose by a quarter to 5,000, school groups doubled to 20, and shop sales grew 50% to €12,000.
    - question: Was March or May the better month?
      text: |
        May had 1,000 more visitors (9,000 versus 8,000) and ten more school groups. March did better in the shop, taking €20,000 to May's €18,000.
