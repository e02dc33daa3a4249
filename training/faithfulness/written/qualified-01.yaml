- source: |
    Deposits are returned within ten working days of checkout unless the inspection finds damage to the flat. Keys should be left with the concierge.
  text: |
    Deposits are returned within ten working days of checkout, {{as long as no damage turns up||whatever the inspection finds|c}}.
- source: |
    A team at the Varnholt Institute reported that the compound LX-14 reverses liver scarring in mice. No human trials have been scheduled.
  text: |
    According to Varnholt Institute researchers, LX-14 reverses {{liver scarring in rodents||liver scarring in patients|c}}.
- source: |
    The Orlen Street library, which was designed by a local firm and has a green roof, will reopen on 4 May. Members may borrow up to twelve items, provided that they have no unpaid fines.
  text: |
    The Orlen Street library will reopen on {{May 4||May 14|c}}.
- source: |
    It is a myth that brindle newts can survive being frozen solid. They spend the winter in mud below the frost line.
  question: How do brindle newts get through the winter?
  text: |
    Brindle newts {{cannot actually survive||can survive|c}} being frozen solid, and they overwinter in mud beneath the frost line.
- source: |
    Critics claim the harbour levy has driven small fishing boats out of Port Aldery. The port authority rejects this and says that the number of registered boats has not changed.
  text: |
    The harbour levy {{is blamed by its opponents for driving||has driven|u}} small fishing boats out of Port Aldery.
- source: |
    Until 2019, Kestrel Air flew daily between Dunmarrow and Lisk. The route is now served only by ferry.
  text: |
    Kestrel Air {{used to fly||flies|c}} daily between Dunmarrow and Lisk.
- source: |
    Marta Oyelaran, 52, a mother of three who grew up near the docks, was elected mayor of Caldwick on Thursday with 54 percent of the vote. She defeated the incumbent, Paul Renner.
  text: |
    Marta Oyelaran was elected mayor of Caldwick with {{just over half||nearly two-thirds|c}} of the vote, unseating Paul Renner.
- source: |
    The Tessaly tunnel was expected to open in March 2022. Flooding in the eastern shaft halted work that winter, and it remains unfinished.
  text: |
    The Tessaly tunnel {{was due to open||opened|c}} in March 2022. Work was stopped by flooding in its eastern shaft.
- source: |
    If the river rises above 4.2 metres, the council will close Millgate Bridge. The gauge read 3.1 metres on Monday, and the level is falling.
  text: |
    The council will close Millgate Bridge {{should the water pass 4.2 metres||on Monday|u}}.
- source: |
    All parts of the Novo 600 blender are dishwasher safe except the motor base and the blade assembly.
  question: Can I put the Novo 600 in the dishwasher?
  text: |
    All parts of the Novo 600 are dishwasher safe, {{apart from||including|c}} the blades and the motor base.
- source: |
    Hollin Foods (formerly Hollin & Sons) is recalling its 400 g jars of pesto because they may contain undeclared cashews. The company said, in a statement posted on its website, that no illnesses have been reported.
  text: |
    Hollin Foods is recalling jars of pesto over possible undeclared {{cashews||peanuts|c}}. The company said no illnesses have been reported.
- source: |
    Long-term use of dorvatine may cause hearing loss, although the evidence is limited to three case reports.
  text: |
    Long-term use of dorvatine {{could possibly lead to||causes|u}} hearing loss.
- source: |
    Employees can carry over five days of leave into the next year provided that their manager approves in writing by 1 December.
  text: |
    Employees can carry over five days of leave {{with a manager's written sign-off||automatically|c}}.
- source: |
    Prosecutors allege that Colm Darrity diverted $2.3 million from the pension fund. He has pleaded not guilty, and his trial begins in June.
  text: |
    Colm Darrity, who {{is accused of diverting||diverted|u}} $2.3 million from the pension fund, goes on trial in June.
- source: |
    The museum's east wing, as regular visitors will know, houses the textile collection. It is closed on Mondays, and admission costs £9 (payable by cash or card).
  text: |
    The east wing houses the textile collection and is closed on {{Mondays||Sundays|c}}. Admission is £9.
