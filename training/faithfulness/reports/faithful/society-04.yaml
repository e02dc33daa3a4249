- name: resort-accommodation
  source: {"destination": "Lake Serrin", "season": "Summer 2024", "accommodation": [{"type": "Hotels", "properties": 40, "beds": 4000, "occupancy_pct": 80, "nightly_rate_eur": 150}, {"type": "Holiday flats", "properties": 120, "beds": 600, "occupancy_pct": 70, "nightly_rate_eur": 120}, {"type": "Guesthouses", "properties": 25, "beds": 500, "occupancy_pct": 60, "nightly_rate_eur": 80}, {"type": "Hostels", "properties": 10, "beds": 900, "occupancy_pct": 90, "nightly_rate_eur": 30}, {"type": "Campsites", "properties": 5, "beds": 2000, "occupancy_pct": 50, "nightly_rate_eur": 20}]}
  reports:
    - text: |
        Lake Serrin has 8,000 tourist beds across 200 properties. Hotels supply half of them (4,000), followed by campsites with 2,000.
    - question: Which type was fullest?
      text: |
        Hostels, at 90% occupancy, 10 points above hotels. Campsites were the emptiest at 50%, a full 40 points lower than hostels.
    - text: |
        A night in a hotel costs €150, five times the hostel rate of €30. Holiday flats are 20% cheaper than hotels, at €120.
    - text: |
        Holiday flats make up 60% of all properties but only 7.5% of beds. The 120 flats offer 600 beds, an average of five each.
    - question: What can I get for under €50?
      text: |
        Two of the five options fit: campsites at €20 and hostels at €30. Between them they have 2,900 beds in 15 properties.
    - text: |
        There are just 5 campsites, but they average 400 beds each. That is four times the size of the typical hotel, as the 40 hotels share 4,000 beds.
    - text: |
        Occupancy averaged 70% across the five categories and was at least 50% in every one. Hostels and hotels beat the average, with 90% and 80% respectively.
    - question: Compare guesthouses and holiday flats.
      text: |
        Guesthouses are €40 a night cheaper (€80 versus €120). They have 100 fewer beds and a lower occupancy rate, 60% compared with 70%.
    - text: |
        - **Dearest:** hotels, €150 a night
        - **Cheapest:** campsites, €20 a night
        - **Price gap:** €130
        - **Mean of the five rates:** €80
    - text: |
        Guesthouses have the smallest capacity, with 500 beds in 25 properties. The 10 hostels provide 80% more beds, 900 in total.
    - question: How many hotel beds were in use?
      text: |
        At 80% occupancy, about 3,200 of the 4,000 hotel beds were filled. That left 800 empty on average.
    - text: |
        Hotels and holiday flats are the only types charging more than €100. They number 40 and 120, respectively, and together account for 80% of the properties.
    - text: |
        The top three categories by capacity are hotels (4,000 beds), campsites (2,000) and hostels (900). They hold 6,900 beds, leaving 1,100 for the other two.
    - question: Are campsites a big part of the market?
      text: |
        They provide a quarter of all beds, 2,000, from just 2.5% of the properties. Their €20 rate is a third below that of hostels, yet their occupancy is only 50%.
- name: food-bank-centres
  source: |
    | Centre | Parcels given | Families helped | Volunteers | Food donated (kg) |
    |---|---|---|---|---|
    | Eastfield | 3,000 | 500 | 30 | 24,000 |
    | Quayside | 2,500 | 250 | 20 | 30,000 |
    | St Anne's | 2,000 | 400 | 25 | 16,000 |
    | Hill Road | 1,500 | 300 | 10 | 6,000 |
    | Weir Lane | 1,000 | 50 | 15 | 4,000 |
    | **Total** | 10,000 | 1,500 | 100 | 80,000 |
  reports:
    - text: |
        The five centres gave out 10,000 parcels to 1,500 families. Eastfield distributed 30% of the parcels and served a third of the families.
    - question: Which centre receives the most food?
      text: |
        Quayside, with 30,000 kg, or 37.5% of all donations. It collects 6,000 kg more than Eastfield, which is second on 24,000 kg.
    - text: |
        Hill Road has the fewest volunteers, just 10, yet it handed out 1,500 parcels. That is 150 per volunteer, compared with 100 across the network.
    - text: |
        Weir Lane helped only 50 families, a tenth of Eastfield's 500. Its 1,000 parcels amount to 20 per family, the most of any centre.
    - question: How are volunteers spread?
      text: |
        Eastfield has 30 of the 100 volunteers, followed by St Anne's with 25 and Quayside with 20. Those three hold 75%, and the remaining two centres share 25 people.
    - text: |
        St Anne's supported 60% more families than Quayside (400 versus 250). It nevertheless issued 500 fewer parcels, 2,000 in all.
    - text: |
        Every centre distributed at least 1,000 parcels, and the average was 2,000. Eastfield and Quayside exceeded it, with 3,000 and 2,500 respectively.
    - text: |
        - **Eastfield:** 3,000 parcels, three times as many as Weir Lane.
        - **Quayside:** 30,000 kg donated, five times as much as Hill Road.
        - **St Anne's:** 400 families, the second-highest number.
    - question: Which centres get little donated food?
      text: |
        Hill Road (6,000 kg) and Weir Lane (4,000 kg) are the only two below 10,000 kg. Together they receive 12.5% of donations while giving out a quarter of the parcels.
    - text: |
        Donations totalled 80,000 kg, equal to 8 kg for each parcel. The top two centres took in 54,000 kg, and St Anne's added 16,000 kg.
    - question: Compare Eastfield and Hill Road.
      text: |
        Eastfield gave out twice as many parcels and has three times the volunteers (30 to 10). It reached 500 families, 200 more than Hill Road.
    - text: |
        Three of the five centres helped 300 families or more. Quayside fell 50 short of that mark with 250, though it ranks second for parcels at 2,500.
    - text: |
        St Anne's accounts for a fifth of both parcels and donated food, with 2,000 and 16,000 kg. Its 25 volunteers handled 80 parcels each on average.
    - text: |
        Weir Lane has five more volunteers than Hill Road but distributes a third fewer parcels. With 1,000 parcels, 50 families and 4,000 kg of food, it is last on all three measures.
- name: band-albums
  source: [{"album": "First Frost", "released": 2012, "tracks": 10, "copies_sold": 50000, "weeks_on_chart": 4}, {"album": "Neon Orchard", "released": 2014, "tracks": 12, "copies_sold": 200000, "weeks_on_chart": 20}, {"album": "Saltwater Radio", "released": 2017, "tracks": 14, "copies_sold": 400000, "weeks_on_chart": 40}, {"album": "Low Tide", "released": 2020, "tracks": 9, "copies_sold": 100000, "weeks_on_chart": 10}, {"album": "Afterglow", "released": 2023, "tracks": 15, "copies_sold": 250000, "weeks_on_chart": 26}]
  reports:
    - text: |
        The band has sold 1 million copies of its five albums. *Saltwater Radio* (2017) is the bestseller with 400,000, or 40% of the total.
    - question: Was Afterglow a comeback?
      text: |
        Yes, it sold 250,000 copies, up 150% from the 100,000 of *Low Tide*. It also charted for 26 weeks, 16 more than its predecessor.
    - text: |
        Their debut, *First Frost*, sold a modest 50,000 copies in all. Two years later, *Neon Orchard* quadrupled that with 200,000 and stayed on the chart five times as long.
    - text: |
        *Low Tide* is the only album to sell less than the one before it. Sales fell 75%, from 400,000 to 100,000, and its chart run was 30 weeks shorter.
    - question: How many tracks have they released?
      text: |
        The albums contain 60 tracks, or 12 each on average. *Afterglow* has the most (15) and *Low Tide* the fewest (9).
    - text: |
        The records have spent a combined 100 weeks on the chart. *Saltwater Radio* leads with 40, followed by *Afterglow* and *Neon Orchard* with 26 and 20, respectively.
    - text: |
        Three of the five albums sold at least 200,000 copies. Those three account for 850,000 sales, while *Low Tide* and *First Frost* managed 100,000 and 50,000.
    - question: Compare the first and latest albums.
      text: |
        Eleven years separate *First Frost* (2012) from *Afterglow* (2023). The latter has five more tracks and sold five times as many copies, 250,000 against 50,000.
    - text: |
        - **Best seller:** *Saltwater Radio*, 400,000 copies, 150,000 ahead of the next album.
        - **Average sales:** 200,000 per album.
        - **Shortest chart run:** *First Frost*, 4 weeks.
    - text: |
        From *Neon Orchard* to *Saltwater Radio*, both sales and chart time doubled. Copies sold went from 200,000 to 400,000, and weeks from 20 to 40.
    - question: How have the albums from the 2020s sold?
      text: |
        The two releases have sold 350,000 copies, 35% of the band's total. *Low Tide* contributed 100,000 and *Afterglow* 250,000.
    - text: |
        Every album since the debut has charted for at least 10 weeks. None has matched the 40 weeks of *Saltwater Radio*, although *Afterglow* came within 14.
    - text: |
        *Neon Orchard*, released in 2014 with 12 tracks, ranks third in sales. Its 200,000 copies are 20% fewer than *Afterglow* sold.
    - text: |
        Track counts rose by two with each of the second and third albums, from 10 to 14. They dropped to 9 in 2020 before jumping by six to 15.
- name: reading-log-months
  source: {"title": "My reading log", "columns": ["Month", "Books finished", "Pages", "Hours", "Spent on books ($)"], "rows": [["July", 4, 1200, 30, 40], ["August", 6, 1800, 40, 75], ["September", 2, 500, 20, 0], ["October", 3, 1000, 25, 25], ["November", 4, 1000, 20, 60], ["December", 5, 2000, 45, 100]]}
  reports:
    - text: |
        You finished 24 books between July and December, four a month on average. August was your best month with 6, followed by December with 5.
    - question: When did I read the most pages?
      text: |
        In December, with 2,000 pages, double November's 1,000. August was 200 pages behind at 1,800.
    - text: |
        September was your slowest month, at 2 books and 500 pages. Reading time halved from August's 40 hours, and it was the only month in which you spent nothing.
    - text: |
        Your book spending totalled $300, or $12.50 per finished book. December's $100 made up a third of it, and August's $75 another quarter.
    - question: How fast do I read?
      text: |
        Overall you covered 7,500 pages in 180 hours, roughly 42 pages an hour. November was your fastest month, with 1,000 pages in 20 hours.
    - text: |
        Since September, you have finished one more book each month, going from 2 to 5. Spending rose every month too, reaching $25, $60 and finally $100.
    - text: |
        You read 1,000 pages in both October and November. November took five fewer hours (20 versus 25) but cost $35 more.
    - text: |
        **August compared with July**
        - **Books:** 6, up from 4
        - **Pages:** 1,800, a 50% increase
        - **Hours:** 40, ten more than before
    - question: Did I read more in the first or last three months?
      text: |
        You finished 12 books in each period. The last three months had more pages, though: 4,000 compared with 3,500, helped by December's 2,000.
    - text: |
        You never read for less than 20 hours in a month, and you averaged 30. December (45 hours) and August (40) were the only months above that average.
    - question: How often did I reach 1,000 pages?
      text: |
        In five of the six months. September was the exception with 500, down 1,300 from August's 1,800.
    - text: |
        December's 45 hours were a quarter of all your reading time. With 2,000 pages and 5 books, that month averaged 400 pages per book.
    - text: |
        July and November each saw 4 books finished. You spent $40 and $60 in those months, respectively, and read 200 more pages in July.
    - question: Did I stay within a $50 monthly budget?
      text: |
        On average, yes: you spent exactly $50 a month. However, you went over in three months, namely August ($75), November ($60) and December ($100).
- name: regional-births-deaths
  source: |
    province,population,births,deaths,net_migration
    Ardwen,2000000,24000,16000,10000
    Belcastro,1500000,15000,12000,5000
    Corran,800000,6000,9000,-2000
    Dovrefell,500000,4000,5000,3000
    Eskby,200000,1000,3000,-1000
  reports:
    - text: |
        The five provinces have 5 million inhabitants, 40% of whom live in Ardwen. Belcastro is second with 1.5 million, and Eskby is smallest with 200,000.
    - question: Where do deaths outnumber births?
      text: |
        In three of the five provinces. Corran has the widest gap, 3,000, with 9,000 deaths against 6,000 births, followed by Eskby (2,000) and Dovrefell (1,000).
    - text: |
        There were 50,000 births and 45,000 deaths in total, a natural increase of 5,000. Ardwen alone recorded 24,000 births, nearly half of them all.
    - text: |
        Ardwen gained 10,000 people through migration, twice Belcastro's 5,000. Corran and Eskby lost 2,000 and 1,000, respectively.
    - question: Which province has the highest birth rate?
      text: |
        Ardwen, where 24,000 births among 2 million people give a rate of 12 per 1,000. Belcastro follows at 10, and Eskby is last at 5.
    - text: |
        Eskby registered three deaths for every birth (3,000 versus 1,000). It has 4% of the population but only 2% of the births.
    - text: |
        Dovrefell had 4,000 births and 5,000 deaths. Net migration of 3,000 more than covered the difference, so it grew by 2,000 overall.
    - question: Compare Ardwen and Belcastro.
      text: |
        Ardwen has 500,000 more residents and 60% more births (24,000 to 15,000). Its 16,000 deaths are a third higher than Belcastro's 12,000.
    - text: |
        - **Net migration:** 15,000 in total, positive in three provinces.
        - **Most deaths:** Ardwen, with 16,000.
        - **Fewest births:** Eskby, with 1,000.
    - text: |
        Only two provinces have more than a million residents, and together they hold 70% of the population. Corran (800,000), Dovrefell (500,000) and Eskby (200,000) combined are the same size as Belcastro.
    - question: How is Corran doing?
      text: |
        It is shrinking. Its 9,000 deaths were 50% more than its 6,000 births, and with a net outflow of 2,000 it lost 5,000 people in all.
    - text: |
        Belcastro accounts for 30% of both population and births. Its 15,000 births exceeded its 12,000 deaths by 3,000.
    - text: |
        Deaths average 9,000 per province, which is exactly Corran's figure. They range from 3,000 in Eskby to 16,000 in Ardwen, more than five times as many.
    - text: |
        Ardwen leads on every measure, and its 2 million people are ten times Eskby's population. It had 8,000 more births than deaths and a net inflow of 10,000.
