- source: |
    Backups are encrypted when the administrator has turned on secure mode. The mode is off by default.
  text: |
    Backups are encrypted {{once secure mode is enabled||by default|c}}.
- source: |
    The union accuses Greyline Logistics of underpaying its night drivers. The company denies it, and a tribunal will hear the case in May.
  text: |
    Greyline Logistics {{allegedly underpays||underpays|u}} its night drivers, and the dispute goes before a tribunal in May.
- source: |
    The Aldous Prize, named after a Victorian botanist, went this year to Priya Nandakumar for her work on drought-tolerant millet. It is worth £25,000.
  text: |
    Priya Nandakumar won the £25,000 Aldous Prize for her work on {{millet that withstands drought||flood-tolerant rice|c}}.
- source: |
    In theory, the engine can run on pure hydrogen. So far it has only been operated on natural gas.
  text: |
    The engine {{should in principle be able to run||has been run|c}} on pure hydrogen.
- source: |
    Smoking was permitted on Lorne Valley trains until 2005, when a full ban came in.
  text: |
    Smoking {{is no longer||is|c}} permitted on Lorne Valley trains.
- source: |
    Our reviewer, who tested the tent over a wet weekend in Wales, found that it stayed dry inside and pitched in five minutes. At 3.4 kg it is too heavy for backpacking.
  text: |
    The tent stayed dry inside and pitched in five minutes, {{but it weighs too much||and it is light enough|c}} for backpacking.
- source: |
    Tenants may keep a cat or a small dog on condition that they pay an additional deposit of $300.
  text: |
    Tenants may keep a cat or a small dog {{in return for an extra $300 deposit||with no additional deposit|c}}.
- source: |
    Engineers initially suspected that a software bug caused the outage. The final report traced it to a severed cable.
  text: |
    A software bug {{was at first thought to have caused||caused|c}} the outage.
- source: |
    The vaccine was 94% effective against severe illness, but only 41% effective at preventing infection.
  text: |
    The vaccine was 94% effective {{at preventing serious cases||at preventing infection|c}}.
- source: |
    Without new funding, the Rookery Theatre will close in January. A donor has offered to cover the shortfall, and the trustees meet next week to consider the offer.
  text: |
    The Rookery Theatre will close in January {{unless it secures more money||after the trustees rejected a donor's offer|c}}.
- source: |
    Route 16, popularly known as the hospital bus, will run every ten minutes from September. It currently runs every twenty. Fares are not changing.
  text: |
    Route 16 will run {{twice as often||half as often|c}} from September, and fares will stay the same.
- source: |
    There is no evidence that the sweetener causes migraines, despite what several wellness blogs assert.
  text: |
    {{Some blogs say, without proof,||There is evidence|c}} that the sweetener causes migraines.
- source: |
    The northern lights may be visible as far south as Tarnby tonight, weather permitting. Heavy cloud is forecast for much of the region.
  text: |
    The northern lights {{have a chance of being||will be|u}} visible as far south as Tarnby tonight.
- source: |
    The wreck was found in July by two amateur divers, both retired teachers, at a depth of 38 metres. It is a Dutch merchant ship that sank in 1742.
  text: |
    Two {{amateur||navy|c}} divers found the wreck of an 18th-century Dutch merchant ship in July.
- source: |
    Overtime is paid at double the hourly rate on public holidays. On all other days it is paid at time and a half.
  text: |
    Overtime is paid at double the hourly rate {{when it falls on a public holiday||throughout the year|c}}.
