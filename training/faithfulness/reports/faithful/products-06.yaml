- name: camping-tents
  source: {"columns": ["Tent", "Sleeps", "Weight (kg)", "List price ($)", "Sale price ($)", "Four-season"], "rows": [["Solo Ridge", 1, 1.0, 200, 150, "no"], ["Fellside", 2, 2.0, 300, 270, "no"], ["Storm Dome", 2, 3.0, 600, 480, "yes"], ["Meadow", 4, 5.0, 400, 200, "no"], ["Base Lodge", 6, 9.0, 900, 900, "yes"]]}
  reports:
    - text: "The Meadow has the deepest discount, 50% off. It now sells for $200, down from $400, and sleeps four."
    - text: "Four of the five tents are reduced. The only exception is the Base Lodge, which stays at $900, six times the Solo Ridge's $150 sale price."
    - question: "Which two-person tent should I buy?"
      text: "The Fellside is 1 kg lighter and, at $270, costs $210 less than the Storm Dome. Choose the 3 kg Storm Dome only if you need four-season protection."
    - text: |
        Current savings:
        - **Meadow:** $200.
        - **Storm Dome:** $120 (20%).
        - **Solo Ridge:** $50 (25%).
        - **Fellside:** $30 (10%).
    - text: "Sale prices average $400, compared with $480 at list. Buying all five would cost $2,000 instead of $2,400."
    - text: "The Solo Ridge is the lightest tent at 1 kg, half the weight of the Fellside. The Base Lodge is the heaviest at 9 kg, but it sleeps 6."
    - question: "What is the cost per person?"
      text: "The Meadow is cheapest at $50 a head, since $200 covers four people. The Fellside comes to $135 and the Storm Dome to $240."
    - text: "Two tents are rated for all four seasons. They are also the most expensive, at $480 and $900 in the sale, a difference of $420."
    - text: "At list price, the Meadow costs $100 more than the Fellside. After discounts it is $70 cheaper ($200 vs. $270)."
    - text: "Three tents weigh 3 kg or less, and none of them sleeps more than two. The average weight overall is 4 kg, which the Meadow exceeds by 1 kg."
    - text: "The Storm Dome has been cut from $600 to $480. It remains the second priciest model and costs more than three times as much as the Solo Ridge."
    - text: "The Meadow and Base Lodge sleep four and six, respectively. The larger one is 80% heavier and costs $700 more in the sale."
    - question: "What can I get for less than $300?"
      text: "Three sale prices are under $300. The Solo Ridge is lowest at $150, followed by the Meadow at $200 and the Fellside at $270."
    - text: "Two Fellsides would sleep four people for $540 and weigh 4 kg in total. A single Meadow does the same job for $200, although it weighs 5 kg."
- name: catering-quotes
  source: |
    ## Catering quotes

    We asked five caterers to quote for a dinner for 100 guests. Totals include delivery.

    | Caterer | Style | Per head (£) | Delivery (£) | Total (£) | Staff | Vegan menu |
    |---|---|---|---|---|---|---|
    | Thyme & Co | Buffet | 20 | 100 | 2,100 | 4 | Yes |
    | Silver Ladle | Plated | 50 | 0 | 5,000 | 10 | Yes |
    | Hog Barn | Barbecue | 15 | 300 | 1,800 | 2 | No |
    | Marigold | Buffet | 25 | 0 | 2,500 | 5 | Yes |
    | Ashgrove | Plated | 40 | 100 | 4,100 | 9 | No |
  reports:
    - text: "Hog Barn submitted the lowest quote, £1,800, despite having the highest delivery charge (£300). Silver Ladle's £5,000 is £3,200 more."
    - question: "Who can cater for vegans?"
      text: "Three of the five can. Thyme & Co is the cheapest at £2,100, followed by Marigold at £2,500 and Silver Ladle at £5,000."
    - text: "Plated dinners average £45 per head, twice the £22.50 for buffets. They come with more staff as well, 10 from Silver Ladle and 9 from Ashgrove."
    - text: "The average quote is £3,100. Only two caterers exceed it, with Ashgrove £1,000 over at £4,100."
    - text: "Marigold charges £5 more per guest than Thyme & Co. Because it delivers free while its rival charges £100, the totals differ by only £400."
    - text: |
        - **Budget:** Hog Barn, £15 a head with 2 staff.
        - **Middle:** Marigold, at half of Silver Ladle's total.
        - **Premium:** Silver Ladle, £50 a head with five times Hog Barn's staff.
    - question: "How well staffed are they?"
      text: "Silver Ladle brings 10 people, one for every 10 guests. Marigold's team of 5 works out at one per 20, and Hog Barn's at one per 50."
    - text: "Two caterers deliver for free. Thyme & Co and Ashgrove each charge £100, a third of Hog Barn's fee."
    - text: "Ashgrove is 18% cheaper than Silver Ladle overall (£4,100 vs. £5,000). It sends one fewer member of staff and has no vegan menu."
    - text: "Per-head prices range from £15 to £50 and average £30. Marigold is the median at £25."
    - text: "Delivery makes up a sixth of Hog Barn's £1,800 bill. The food itself is £1,500, or £500 less than Thyme & Co's."
    - question: "Our budget is £3,000. Who fits?"
      text: "Three quotes fit. Hog Barn, Thyme & Co and Marigold would leave you £1,200, £900 and £500, respectively."
    - text: "No buffet costs more than £2,500. Both plated options are above £4,000, with the cheaper one at £40 per head, double Thyme & Co's rate."
    - text: "Choosing Thyme & Co over Hog Barn adds £300, roughly 17%. It doubles the staff from 2 to 4 and gets you a vegan menu."
- name: car-hire
  source: [{"company": "Zipway", "class": "economy", "daily_rate": "€30", "deposit": "€500", "km_per_day": 100, "cars_available": 12, "airport_desk": "no"}, {"company": "Motorra", "class": "economy", "daily_rate": "€40", "deposit": "€300", "km_per_day": 200, "cars_available": 20, "airport_desk": "yes"}, {"company": "Trailhead", "class": "SUV", "daily_rate": "€80", "deposit": "€800", "km_per_day": 300, "cars_available": 5, "airport_desk": "yes"}, {"company": "Regent", "class": "luxury", "daily_rate": "€150", "deposit": "€2,000", "km_per_day": 150, "cars_available": 3, "airport_desk": "yes"}, {"company": "Overland", "class": "SUV", "daily_rate": "€60", "deposit": "€1,000", "km_per_day": 250, "cars_available": 10, "airport_desk": "no"}]
  reports:
    - text: "Zipway has the lowest daily rate at €30, a fifth of Regent's €150. It also allows the least driving, just 100 km a day."
    - question: "How much is a week in an economy car?"
      text: "Seven days cost €210 with Zipway and €280 with Motorra. The extra €70 doubles your daily allowance to 200 km."
    - text: "Three of the five companies have an airport desk. Motorra is the cheapest of them at €40, half of Trailhead's rate, and its €300 deposit is the lowest anywhere."
    - text: "Fifty cars are available in total. Motorra has 20 of them (40%), followed by Zipway with 12 and Overland with 10."
    - text: "Overland's SUV is 25% cheaper than Trailhead's, at €60 against €80. On the other hand, it needs a €200 larger deposit and includes 50 km less per day."
    - text: "Regent demands a €2,000 deposit, double the next highest. The only luxury provider, it has just 3 cars left at €150 a day."
    - text: |
        - **Economy:** 32 cars, averaging €35 a day across the two firms.
        - **SUV:** 15 cars, from €60.
        - **Luxury:** 3 cars, at €150.
    - question: "Who gives the most kilometres?"
      text: "Trailhead includes 300 km a day, three times Zipway's allowance. Overland is second with 250 km, and the average is 200 km."
    - text: "Deposits average €920. Two firms ask for more: Overland and Regent, at €1,000 and €2,000 respectively."
    - text: "Every company except Regent charges €80 or less. The mean rate is €72, while the median is Overland's €60."
    - text: "Motorra works out at €0.20 per included kilometre, with 200 km for €40. Regent comes to €1, five times as much."
    - text: "Zipway is €10 a day cheaper than Motorra but holds a bigger deposit (€500 vs. €300). It has eight fewer cars, too."
    - question: "What would three days with Trailhead involve?"
      text: "At €80 a day you would pay **€240**, plus an €800 deposit. The booking would include 900 km in all."
    - text: "The two firms without an airport desk have 22 cars between them, 44% of the total. Their rates are €30 and €60."
- name: parts-purchase-orders
  source: {"buyer": "Kelder Engineering", "month": "March", "purchase_orders": [{"supplier": "Ferrox", "part": "Brackets", "ordered": 500, "received": 500, "defective": 10, "cost_usd": 2000, "paid": true}, {"supplier": "Ferrox", "part": "Hinges", "ordered": 400, "received": 300, "defective": 15, "cost_usd": 1200, "paid": false}, {"supplier": "Voltaine", "part": "Motors", "ordered": 100, "received": 50, "defective": 5, "cost_usd": 5000, "paid": false}, {"supplier": "Voltaine", "part": "Switches", "ordered": 200, "received": 200, "defective": 0, "cost_usd": 1000, "paid": true}, {"supplier": "Gummel", "part": "Seals", "ordered": 800, "received": 750, "defective": 30, "cost_usd": 800, "paid": true}]}
  reports:
    - text: "Kelder Engineering ordered 2,000 parts in March and received 1,800, a fill rate of 90%. Hinges had the largest shortfall, at 100 units."
    - text: "Motors account for $5,000, half of the $10,000 total. Brackets come next at $2,000, followed by hinges at $1,200."
    - question: "What is still unpaid?"
      text: "Two orders are outstanding, totalling **$6,200**. Voltaine is owed $5,000 for motors, and Ferrox $1,200 for hinges."
    - text: "Seals had the most defects, 30 of the 60 recorded. Their defect rate was only 4%, though, compared with 10% for motors."
    - text: "Only two of the five orders arrived in full: 500 brackets and 200 switches. The switches were the only delivery with no defects."
    - text: |
        Spend by supplier:
        - **Voltaine:** $6,000 (60%).
        - **Ferrox:** $3,200 (32%).
        - **Gummel:** $800 (8%).
    - question: "How did Ferrox perform?"
      text: "It delivered 800 of the 900 parts ordered. Brackets and hinges had 10 and 15 defects, respectively, for rates of 2% and 5%."
    - text: "Just 50 of the 100 motors turned up, and 5 of those were faulty. That leaves 45 usable units."
    - text: "Seals were the largest order by volume (800) but the smallest by cost ($800). At $1 each, they are a quarter of the price of a bracket."
    - text: "The average order cost $2,000. Motors were the only one above that, costing five times as much as the $1,000 of switches."
    - text: "Three orders have been paid, worth $3,800 altogether. The largest was the $2,000 for brackets, which is $1,200 more than the seals."
    - text: "Ferrox sent 300 hinges against an order of 400, or 75%. Gummel did better, supplying 750 seals and falling just 50 short."
    - question: "What did each part cost per unit ordered?"
      text: "Motors were the dearest at $50 each, ten times the $5 for a switch. Brackets cost $4, hinges $3 and seals $1."
    - text: "No delivery contained more than 30 defective parts. Voltaine had the fewest, with 5 among 250 received, while Ferrox had 25."
- name: streaming-services
  source: |
    service,monthly_usd,annual_usd,titles,screens,ads,4k
    Flickett,5,50,2000,1,yes,no
    Marquee,15,150,8000,4,no,yes
    Reelio,10,90,5000,2,no,no
    Cinder,20,240,4000,6,no,yes
    Popcornia,8,,6000,2,yes,no
  reports:
    - text: "Marquee has the largest library, with 8,000 titles for $15 a month. Cinder charges $5 more for half as many."
    - question: "Does paying annually save money?"
      text: "On three services it does. Reelio's $90 plan saves $30, or 25%, against twelve payments of $10. Cinder's $240 saves nothing."
    - text: "Flickett is the cheapest at $5, a quarter of Cinder's price. It is limited to one screen and 2,000 titles."
    - text: "Three of the five services are ad-free, and they average $15 a month. The two with ads cost $5 and $8."
    - text: "Subscribing to everything would cost $58 a month. Cinder ($20) and Marquee ($15), the only two with 4K, make up $35 of that."
    - text: |
        Largest catalogues:
        1. **Marquee:** 8,000 titles, four times Flickett's.
        2. **Popcornia:** 6,000.
        3. **Reelio:** 5,000, exactly the average.
    - text: "Popcornia and Reelio both allow two screens. Popcornia is 20% cheaper at $8 and lists 1,000 more titles, but it shows ads."
    - question: "Which is best for a big household?"
      text: "Cinder supports 6 screens, two more than Marquee. Its $20 fee comes to about $3.33 per screen, against Marquee's $3.75."
    - text: "Four services list an annual price, ranging from $50 to $240. Marquee's $150 is three times Flickett's and $60 above Reelio's."
    - text: "Upgrading from Reelio to Marquee raises the monthly bill by 50%. The catalogue grows 60%, from 5,000 to 8,000 titles, and the number of screens doubles."
    - text: "Every service offers at least 2,000 titles. Cinder is the most expensive at $20, yet it ranks only fourth with 4,000."
    - text: "A year of Popcornia comes to $96 at $8 a month. That is $6 more than Reelio's annual plan, which is $90."
    - question: "Can I get two services for $15 a month?"
      text: "Yes, Flickett ($5) and Reelio ($10) add up to exactly $15. Pairing Flickett with Popcornia is cheaper still, at $13."
    - text: "Flickett and Marquee cost $50 and $150 a year, respectively. Each annual plan equals ten monthly payments, saving $10 on the former and $30 on the latter."
