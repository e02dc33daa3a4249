- source:
    - "Sorrel berries are safe to eat once they have been boiled. Raw, they cause severe stomach cramps."
    - "The shrub fruits from late August."
  question: Are sorrel berries edible?
  text: |
    Yes, sorrel berries are safe to eat {{after boiling||straight from the shrub|c}}.
- source: |
    Police believe the fire at the Denholm mill may have been started deliberately, but say an electrical fault has not been ruled out.
  text: |
    The fire at the Denholm mill {{is suspected to have been||was|u}} started deliberately.
- source: |
    Arlo Finch's second novel, The Salt Ledger (published by Wren House at £16.99), follows a customs officer in 1920s Trieste. It took him nine years to write.
  text: |
    The Salt Ledger, Arlo Finch's {{second||debut|c}} novel, follows a customs officer in 1920s Trieste.
- source: |
    In computer simulations, the new wing shape cut fuel use by 11%. A prototype will not be built until next year.
  text: |
    The new wing shape cut fuel use by 11% {{when modelled on a computer||in test flights|c}}.
- source: |
    Every member of the board except the treasurer, Lena Voigt, voted for the sale.
  text: |
    The board voted for the sale {{with all but one member in favour||unanimously|c}}.
- source: |
    The clinic on Pier Road, next door to the old cinema, offers flu jabs on weekdays. No appointment is needed, by the way. Travel vaccines must be booked.
  text: |
    The Pier Road clinic offers flu jabs on weekdays without an appointment, {{while travel vaccines need booking||and the same goes for travel vaccines|c}}.
- source: |
    Assuming that prices stay at current levels, the solar array will pay for itself in seven years. A fall in prices could stretch that to twelve.
  text: |
    The solar array {{should, at today's prices, pay||is guaranteed to pay|c}} for itself in seven years.
- source: |
    A widely shared post falsely stated that Norvale's tap water contains lead. The utility's tests, confirmed by the state lab, detected none.
  text: |
    Norvale's tap water {{was wrongly said to contain||contains|c}} lead.
- source: |
    Ingrid Sato chaired the Harbour Trust until 2019, when Wes Kimura succeeded her. She now teaches marine law.
  text: |
    Ingrid Sato, {{the former chair||the chair|c}} of the Harbour Trust, teaches marine law.
- source: |
    Revenue at Pellam Software rose 14% to $88 million, according to results published on Wednesday morning. Headcount, for what it is worth, stayed flat at 610.
  text: |
    Pellam Software's revenue rose 14% to $88 million, and its workforce {{did not grow||grew as well|c}}.
- source: |
    Students may resit the exam once, provided they scored at least 35% on the first attempt.
  text: |
    {{Students who got 35% or more||All students|c}} may resit the exam once.
- source: |
    Supporters of the dam say it will end the valley's summer water shortages. Hydrologists at Merrin University doubt that the reservoir will ever fill.
  text: |
    The dam {{will, in its backers' view, end||will end|u}} the valley's summer water shortages.
- source: |
    All staff, including those who joined this month, will receive a £500 bonus. It will be paid with December's salary.
  text: |
    All staff will receive a £500 bonus in their {{December||January|c}} pay.
- source: |
    Firefighters, some of whom had come from as far away as Ludlow, brought the blaze under control by 3 a.m. Nobody was hurt. The cause is unknown.
  text: |
    Firefighters brought the blaze{{||, which began in a kitchen,|u}} under control by 3 a.m., and there were no injuries.
- source: |
    Corvan Group has agreed to buy Tidewell for $310 million, subject to approval by the competition regulator. A ruling is due next autumn.
  text: |
    Corvan Group {{has struck a deal, pending regulatory clearance, to buy||has bought|c}} Tidewell for $310 million.
