- source: |
    The policy pays for lost luggage, except where the bag was left unattended in a public place. The limit is £1,500.
  text: |
    The policy pays up to £1,500 for lost luggage, {{so long as it wasn't||even if it was|c}} left unattended in a public place.
- source: |
    One historian, Greta Lund, has speculated that Queen Aldith was poisoned. Most scholars attribute her death to malaria.
  text: |
    {{Greta Lund has floated the idea||Most scholars believe|c}} that Queen Aldith was poisoned.
- source: |
    The swimming pool, refurbished last spring at some expense, is open from 6 a.m. to 9 p.m. Children under eight must be accompanied by an adult.
  text: |
    The pool is open from 6 a.m. to 9 p.m., and children under {{eight||twelve|c}} need an adult with them.
- source: |
    Adjusted for inflation, wages in the region fell by 2% last year. In cash terms they rose by 4%.
  text: |
    Wages in the region fell by 2% last year {{in real terms||in cash terms|c}}.
- source: |
    The probe was supposed to land on the asteroid in November, but a thruster failure forced controllers to settle for a flyby.
  text: |
    The probe {{was meant to land||landed|c}} on the asteroid in November.
- source: |
    Chef Renata Pohl, a former architect, opened her second restaurant in Graz on Saturday. It seats forty and, unlike her first, serves no meat.
  text: |
    Renata Pohl has opened a second restaurant in Graz. {{The new place is||Both of her restaurants are|c}} meat-free.
- source: |
    If you bought your ticket directly from the airline, you are entitled to a full refund. Customers who used an agent will receive a voucher.
  question: Will passengers get their money back?
  text: |
    {{Those who booked with the airline itself||All passengers|c}} are entitled to a full refund.
- source: |
    Although it was snowing, and despite a late start, Ysolde Karr won the downhill by 0.4 seconds. Her teammate Mia Roth came third.
  text: |
    Ysolde Karr won the downhill by 0.4 seconds, with Mia Roth {{in third||as runner-up|c}}.
- source: |
    Lavender 'Mistral Blue' is hardy to -15°C in well-drained soil. In wet clay, even a light frost can kill it.
  text: |
    'Mistral Blue' lavender is hardy to -15°C {{where drainage is good||in any soil|c}}.
- source: |
    The committee met on Tuesday (a day later than usual, owing to the holiday) and kept the interest rate at 3.25%. Two of its nine members wanted a cut.
  text: |
    The committee kept the interest rate at 3.25% on Tuesday, though two members favoured {{lowering||raising|c}} it.
- source: |
    In her memoir, Dana Whitlock claims that she invented the folding keyboard. The patent names only her former business partner, who disputes her account.
  text: |
    Dana Whitlock {{says she invented||invented|u}} the folding keyboard.
- source: |
    The pass is open to cars from May to October, barring landslides or early snow.
  text: |
    The pass is open to cars from May to October, {{conditions permitting||whatever the weather|c}}.
- source: |
    Sunil Perera, who had never run a marathon before, raised £18,400 for the hospice that cared for his father. He finished, blisters and all, in just under five hours.
  text: |
    Sunil Perera raised more than £18,000 for the hospice that cared for his {{father||mother|c}}.
- source: |
    During the pilot, which ended in March, bus travel in Elmsworth was free for all residents. Normal fares have since returned.
  text: |
    Bus travel in Elmsworth {{was temporarily||is|c}} free for all residents.
- source: |
    The bridge toll, first introduced in 1987, will rise from $3 to $4 in July. Motorcycles, as before, are exempt.
  text: |
    The bridge toll will rise by {{a dollar||$4|c}} in July, and motorcycles will still cross for free.
