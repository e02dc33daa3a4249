- name: ashcombe-rovers-seasons
  source: |
    Season,Wins,Draws,Losses,Goals For,Goals Against,Points
    2018-19,10,9,19,41,62,39
    2019-20,13,11,14,48,53,50
    2020-21,17,9,12,57,46,60
    2021-22,24,8,6,78,31,80
    2022-23,19,7,12,66,44,64
    2023-24,20,12,6,62,35,72
  reports:
    - text: |
        The club improved its points tally for {{three||four|c}} seasons in a row, going from 39 in 2018-19 to {{80||84|c}} in 2021-22. It slipped by {{16||8|c}} points the next season before recovering to 72.
    - question: Which was their best season?
      text: |
        Their best campaign was **{{2021-22||2023-24|c}}**, with 24 wins and 80 points{{||, which earned them the league title|u}}. They scored {{78||66|c}} goals and conceded just 31, for a goal difference of {{+47||+37|c}}.
    - text: |
        Wins {{doubled||tripled|c}} between 2018-19 and 2023-24, while defeats fell from 19 to {{six||nine|c}}. The team won {{103||113|c}} matches across the six seasons.
    - text: |
        The side conceded more than it scored in each of the first {{two||three|c}} seasons. Goals against were {{halved||cut by a third|c}} between 2018-19 and 2021-22, but rose to {{44||53|c}} a season later.
    - question: How many points have they averaged in the last three seasons?
      text: |
        They have averaged {{72||68|c}} points over the last three seasons, {{up||down|c}} from about 50 in the previous three.
    - text: |
        In 2023-24 the team scored {{four||six|c}} fewer goals than the season before, yet collected eight {{more||fewer|c}} points. Its {{12||14|c}} draws were the most of any season shown.
- name: lake-tarn-climate
  source: {"station": "Lake Tarn", "columns": ["Month", "Mean temperature (°C)", "Rainfall (mm)", "Sunshine (hours)"], "rows": [["January", -2.5, 48, 55], ["February", -1.0, 40, 80], ["March", 3.5, 52, 125], ["April", 8.6, 60, 170], ["May", 13.4, 85, 210], ["June", 17.0, 110, 235], ["July", 19.5, 120, 260], ["August", 18.7, 130, 240], ["September", 14.1, 80, 175], ["October", 8.9, 65, 115], ["November", 3.2, 58, 60], ["December", -0.8, 52, 45]]}
  reports:
    - text: |
        Temperatures at Lake Tarn rise steadily from {{-2.5°C||2.5°C|c}} in January to a peak of 19.5°C in {{July||August|c}}, a swing of {{22||17|c}} degrees. The monthly mean is below freezing in {{three||four|c}} months.
    - question: How much rain falls in a year?
      text: |
        Annual rainfall totals **{{900||960|c}} mm**, an average of {{75||85|c}} mm a month. June through August contributes {{40%||50%|c}} of that.
    - text: |
        {{August||July|c}} is the wettest month, with 130 mm, more than {{three||four|c}} times February's total. Rainfall drops by {{50||30|c}} mm in September and keeps {{falling||rising|c}} through December.
    - text: |
        Sunshine exceeds 200 hours in every month from {{May||April|c}} to August. It tops out at {{260||280|c}} hours in July and dwindles to a low of 45 hours in {{December||January|c}}.
    - question: How quickly does it cool down in autumn?
      text: |
        The mean temperature falls from 14.1°C in September to {{8.9°C||8.6°C|c}} in October and 3.2°C in November. That is a drop of nearly {{11||14|c}} degrees in two months.
    - text: |
        The first three months of the year are fairly dry, with a combined {{140||160|c}} mm of rain. April is {{sunnier||less sunny|c}} than October, at 170 hours versus 115, although it is slightly {{cooler||warmer|c}}.
- name: streaming-subscribers
  source: {"unit": "subscribers in millions", "quarter": ["Q1 2023", "Q2 2023", "Q3 2023", "Q4 2023", "Q1 2024", "Q2 2024"], "Flickeroo": [20.0, 21.2, 21.9, 23.5, 24.1, 25.0], "Vantage Play": [24.0, 23.6, 23.1, 22.8, 21.5, 21.0], "Kinora": [5.0, 6.1, 7.4, 9.8, 9.2, 10.5]}
  reports:
    - text: |
        Flickeroo grew in every quarter, adding {{5||4|c}} million subscribers to reach 25 million by Q2 2024. It passed Vantage Play in {{Q4||Q3|c}} 2023 and now leads it by {{4||2.6|c}} million.
    - question: Which service grew fastest?
      text: |
        **{{Kinora||Flickeroo|c}}** grew fastest, expanding by 110% between Q1 2023 and Q2 2024. Its best quarter was Q4 2023, when it gained {{2.4||3.4|c}} million subscribers.
    - text: |
        Vantage Play has {{lost||gained|c}} subscribers for five consecutive quarters. Its base shrank {{12.5%||16.5%|c}} overall, with the steepest drop, 1.3 million, coming in {{Q1||Q2|c}} 2024.
    - text: |
        Kinora ended 2023 with {{9.8||7.4|c}} million subscribers but shed {{600,000||60,000|c}} the next quarter. It crossed the 10 million mark for the first time in {{Q2||Q1|c}} 2024.
    - question: How big is the combined market?
      text: |
        The three services had {{56.5||58.5|c}} million subscribers between them in Q2 2024, up from {{49||44|c}} million in Q1 2023. Flickeroo holds about {{44%||52%|c}} of the latest total.
    - text: |
        Flickeroo and Vantage Play moved in opposite directions over the year to Q2 2024. The former {{rose||fell|c}} about 18%, while the latter declined by roughly {{11%||17%|c}}.
- name: bike-share-days
  source: {"system": "PedalPoint", "city": "Brenmouth", "days": [{"date": "2024-06-03", "trips": 3200, "revenue_gbp": 6100, "rain": false}, {"date": "2024-06-04", "trips": 3450, "revenue_gbp": 6500, "rain": false}, {"date": "2024-06-05", "trips": 1900, "revenue_gbp": 3600, "rain": true}, {"date": "2024-06-06", "trips": 2300, "revenue_gbp": 4300, "rain": true}, {"date": "2024-06-07", "trips": 3800, "revenue_gbp": 7500, "rain": false}, {"date": "2024-06-08", "trips": 4750, "revenue_gbp": 11400, "rain": false}, {"date": "2024-06-09", "trips": 4400, "revenue_gbp": 10600, "rain": false}]}
  reports:
    - text: |
        PedalPoint logged {{23,800||24,800|c}} trips from June 3 to June 9, an average of {{3,400||3,600|c}} a day. Ridership peaked on June {{8||9|c}} at 4,750 trips.
    - question: Did rain affect ridership?
      text: |
        It appears so. The {{two||three|c}} rainy days averaged {{2,100||2,500|c}} trips, compared with 3,920 on dry days.
    - text: |
        Trips fell about {{45%||55%|c}} on June 5, to the week's low of 1,900. They then rose for {{three||four|c}} straight days before {{easing||jumping|c}} to 4,400 on June 9.
    - text: |
        Revenue for the week came to {{£50,000||$50,000|c}}. The last two days brought in {{£22,000||£18,900|c}}, or {{44%||54%|c}} of the total.
    - question: How did June 7 compare with the day before?
      text: |
        Riders took {{1,500||1,900|c}} more trips on June 7 than on the previous day. Takings {{rose||fell|c}} from £4,300 to {{£7,500||£6,500|c}}.
    - text: |
        Brenmouth's bike scheme opened the week with {{3,200||3,450|c}} rides on 3 June. Daily revenue passed £10,000 {{twice||three times|c}}, reaching a high of {{£11,400||£12,400|c}} on 8 June.
