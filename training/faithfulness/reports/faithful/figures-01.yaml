- name: headphone-offer
  source: "The Orvane X2 headphones normally cost $400. Until Sunday they are on sale for $300, and delivery costs $10."
  reports:
    - text: "Buy the Orvane X2 by Sunday and you save $100."
    - text: "The headphones are 25% off, down from $400 to $300."
    - text: "With delivery, you will pay $310 in total."
    - text: "Even after the $10 delivery charge, the sale works out cheaper than the normal $400 price."
    - text: "At $300, the X2 is selling for three quarters of its usual price."
- name: freight-earnings
  source: "Halbrook Freight reported third-quarter revenue of $60 million, compared with $50 million a year earlier. Net profit was $6 million, against $8 million in the same quarter last year."
  reports:
    - text: "Halbrook Freight's revenue rose 20% to $60 million in the third quarter."
    - text: "Net profit fell by $2 million, even though revenue grew."
    - text: "The company earned $6 million on revenue of $60 million, a net margin of 10%."
    - text: "Revenue was up $10 million year over year, but profit dropped by a quarter."
    - text: "The net margin narrowed from 16% to 10%."
- name: cabin-email
  source: "Hi all, I booked the cabin for 3 nights at $400 a night. There is also a cleaning fee of $120. The 6 of us will split everything evenly. Thanks, Mirela"
  reports:
    - text: "The cabin costs $1,320 in total, including cleaning."
    - text: "Each person owes $220."
    - text: "Three nights come to $1,200 before the $120 cleaning fee."
    - text: "Mirela booked a cabin for six people. The cleaning fee works out to $20 per person."
    - text: "At $400 a night, the stay will cost more than $1,000."
- name: leave-policy
  source: "Full-time employees receive 24 days of paid leave a year, and part-time employees receive 12. After 5 years of service, full-time employees get 4 additional days."
  reports:
    - text: "Full-time employees get twice as many days of leave as part-time employees."
    - text: "After five years, a full-time employee has 28 days of paid leave a year."
    - text: "Part-timers receive 12 fewer days than full-timers."
    - text: "The full-time allowance of 24 days works out to 2 days a month."
    - text: "Part-time staff get 12 days a year, half the full-time allowance."
- name: library-appeal
  source: "The Wexcombe library appeal has raised £45,000 of its £60,000 target. So far 900 people have donated."
  reports:
    - text: "The appeal still needs £15,000."
    - text: "Wexcombe's library appeal has reached 75% of its target."
    - text: "The 900 donors gave an average of £50 each."
    - text: "With £45,000 raised, the campaign is more than halfway to its goal."
    - text: "A quarter of the £60,000 target remains to be raised."
- name: factory-layoffs
  source: "Torvik Appliances will cut 300 of its 2,000 jobs. Of the cuts, 200 are at the Elmsby plant and 100 are at head office."
  reports:
    - text: "Torvik Appliances is cutting 15% of its workforce."
    - text: "After the cuts, 1,700 jobs will remain."
    - text: "The Elmsby plant will lose twice as many jobs as head office."
    - text: "Two thirds of the 300 job losses are at Elmsby."
    - text: "Headcount will fall from 2,000 to 1,700, with 100 roles going at head office."
- name: gym-plans
  source: "Membership at Pinefold Gym costs $50 a month, or $480 if you pay for a year in advance. New members also pay a $30 joining fee."
  reports:
    - text: "Paying for the year in advance saves you $120."
    - text: "The annual plan works out to $40 a month."
    - text: "Twelve monthly payments add up to $600, so the $480 annual plan is 20% cheaper."
    - text: "A new member on the annual plan pays $510, including the joining fee."
    - text: "Your first month on the monthly plan costs $80 with the joining fee."
- name: mayoral-vote
  source: "Dana Whitlow won the Corfield mayoral election with 12,000 votes. Her only opponent, Piet Arnals, received 8,000. The town has 40,000 registered voters."
  reports:
    - text: "Whitlow beat Arnals by 4,000 votes."
    - text: "Dana Whitlow took 60% of the votes cast for the two candidates."
    - text: "Together the candidates received 20,000 votes, equal to half of the registered electorate."
    - text: "Whitlow won 50% more votes than her opponent."
    - text: "Arnals lost with 8,000 votes, or 40% of the two candidates' total."
- name: rent-notice
  source: "Dear Mr. Okoro, from 1 March your monthly rent will be €1,260 instead of €1,200. The parking charge stays at €40 a month."
  reports:
    - text: "Your rent is going up by €60 a month."
    - text: "Mr. Okoro's rent rises 5% on 1 March."
    - text: "Rent and parking together will cost €1,300 a month."
    - text: "The increase adds €720 over a full year."
    - text: "The new rent is €1,260, up from €1,200, while parking is unchanged."
- name: bridge-opening
  source: "Work on the Sarn Bridge began in 2016, and it opened in 2022. It was budgeted at $200 million but cost $250 million."
  reports:
    - text: "The Sarn Bridge opened six years after work began."
    - text: "The project ran $50 million over budget."
    - text: "At $250 million, the bridge cost 25% more than planned."
    - text: "The bridge cost a quarter of a billion dollars and opened in 2022."
    - text: "The final bill exceeded the $200 million budget by a quarter."
- name: coat-discount
  source: "Everything at Marlow & Finch is 30% off this weekend. The wool coat is regularly $200 and the scarf is regularly $50."
  reports:
    - text: "The wool coat costs $140 this weekend."
    - text: "You save $15 on the scarf, which drops to $35."
    - text: "Buying both comes to $175 after the discount."
    - text: "The coat costs four times as much as the scarf."
    - text: "The 30% discount takes $60 off the coat and $75 off the two items together."
- name: museum-visitors
  source: "The Ardley Museum welcomed 150,000 visitors in 2024, after 100,000 in 2023. Children accounted for 30,000 of the 2024 visitors."
  reports:
    - text: "Attendance rose by 50% in 2024."
    - text: "The museum had 50,000 more visitors than the year before."
    - text: "One in five visitors in 2024 was a child."
    - text: "Over the two years, the Ardley Museum drew 250,000 visitors."
    - text: "Of the 150,000 visitors in 2024, 120,000 were not children."
- name: drug-trial
  source: "A trial gave 400 patients the drug Velmorin and 400 a placebo. Symptoms improved in 240 patients on the drug and 120 on the placebo."
  reports:
    - text: "The trial included 800 patients in all."
    - text: "Twice as many patients improved on Velmorin as on the placebo."
    - text: "Symptoms improved in 60% of the drug group and 30% of the placebo group."
    - text: "The improvement rate was 30 percentage points higher with the drug."
    - text: "Of the 400 patients who took Velmorin, 160 did not improve."
- name: invoice-reminder
  source: "This is a reminder that your invoice for $5,000 is not yet settled. We received $2,000 in April and $1,500 in May."
  reports:
    - text: "You still owe $1,500."
    - text: "So far $3,500 of the $5,000 invoice has been paid."
    - text: "The two payments cover 70% of the invoice."
    - text: "The May payment was $500 smaller than the April one."
    - text: "More than half of the bill is settled, leaving 30% outstanding."
- name: train-or-coach
  source: "The train from Aldmoor to Kessick takes 2 hours and costs £60. The coach takes 4 hours and costs £20."
  reports:
    - text: "The coach is £40 cheaper than the train."
    - text: "The train costs three times as much as the coach."
    - text: "Going by coach takes twice as long."
    - text: "Taking the train saves you two hours but costs £40 more."
    - text: "At £20, the coach fare is a third of the train fare."
- name: wildfire
  source: "The Dunmere fire had burned 9,000 acres by Tuesday, compared with 3,000 on Monday. It has destroyed 40 homes and 10 barns."
  reports:
    - text: "The burned area tripled between Monday and Tuesday."
    - text: "The fire grew by 6,000 acres in a day."
    - text: "Fifty buildings have been destroyed, including 40 homes."
    - text: "Four times as many homes as barns were lost."
    - text: "The Dunmere fire has spread from 3,000 to 9,000 acres and destroyed dozens of homes."
- name: startup-round
  source: "Quillon Labs, founded in 2019, raised $20 million in 2024. Its only earlier funding was a $5 million seed round. Bramley Capital put in $8 million of the new money."
  reports:
    - text: "Quillon Labs has now raised $25 million in total."
    - text: "The new round is four times the size of the seed round."
    - text: "Bramley Capital supplied 40% of the latest round."
    - text: "Other investors contributed the remaining $12 million of the round."
    - text: "Five years after it was founded, the company raised $20 million."
- name: insurance-claim
  source: "Your repair bill is $3,000. Under your policy you pay a $500 deductible, and we pay 80% of the rest."
  reports:
    - text: "The insurer will pay $2,000."
    - text: "Your total out-of-pocket cost is $1,000."
    - text: "After the $500 deductible, $2,500 of the bill remains."
    - text: "You pay the deductible plus 20% of the rest."
    - text: "Insurance covers two thirds of the $3,000 repair."
- name: school-trip
  source: "The museum trip is for 40 pupils. The bus costs $600, and admission is $10 per pupil."
  reports:
    - text: "The trip costs $1,000 altogether."
    - text: "Bus and admission come to $25 per pupil."
    - text: "Admission for all 40 pupils is $400."
    - text: "The bus costs $200 more than all the tickets combined."
    - text: "Transport works out to $15 a head and makes up 60% of the cost."
- name: jobless-rate
  source: "Unemployment in Varland was 6% in June, compared with 8% a year earlier. The number of people out of work was 300,000, against 400,000."
  reports:
    - text: "The unemployment rate fell by two percentage points."
    - text: "There are 100,000 fewer people out of work than a year ago."
    - text: "The number of unemployed people dropped 25% to 300,000."
    - text: "Varland's jobless rate declined from 8% to 6% over the year."
    - text: "Unemployment is down by a quarter, though more than 250,000 people remain out of work."
