- source: |
    The Wexcombe seed bank, housed in a converted dairy, stores 9,000 varieties of barley. It lends samples to farmers at no charge.
  text: |
    The Wexcombe seed bank stores 9,000 varieties of barley and {{lends||sells|c}} samples to farmers.
- source: |
    The studio had hoped the film would earn $100 million in its opening weekend. It took $37 million.
  text: |
    The film {{fell well short of a hoped-for||earned|c}} $100 million in its opening weekend.
- source: |
    Judge Miriam Achebe, in a ruling that ran to 84 pages, ordered the quarry to stop night blasting. She declined to award damages to the villagers.
  text: |
    Judge Miriam Achebe ordered the quarry to stop night blasting {{but awarded no||and awarded|c}} damages to the villagers.
- source: |
    Opposition MPs contend that the new curriculum has lowered reading scores. The first results under it will not be published until August.
  text: |
    {{The opposition argues||Results show|c}} that the new curriculum has lowered reading scores.
- source: |
    With the exception of the basement gallery, the whole building is wheelchair accessible.
  text: |
    {{Aside from one basement gallery, the||The entire|c}} building is wheelchair accessible.
- source: |
    The Pico 2 kettle holds 1.5 litres and comes in four colours (sage is the best seller). It switches off automatically, as you would expect.
  text: |
    The Pico 2 kettle holds 1.5 litres and {{turns itself off||keeps water warm|u}} automatically.
- source: |
    At high doses, the pesticide impaired navigation in honeybees. At the levels found in fields, it had no effect.
  text: |
    The pesticide impaired navigation in honeybees {{given large amounts||at field levels|c}}.
- source: |
    Niko Sarris held the national 800 m record until last June, when Ben Adeyo ran 1:43.9.
  text: |
    Niko Sarris {{previously held||holds|c}} the national 800 m record.
- source: |
    Should the shareholders reject the offer, the chairman will step down. The vote is on 9 April and is expected to pass easily.
  text: |
    The chairman will step down {{in the event that the offer is voted down||on 9 April|u}}.
- source: |
    The island was reportedly sold to a foreign investor for €12 million, though neither party has confirmed the deal.
  text: |
    {{Unconfirmed reports say||Both parties say|c}} the island was sold to a foreign investor for €12 million.
- source: |
    Applications close on 30 June, which this year falls on a Friday. Candidates need two references and a portfolio. Late entries will not be considered.
  text: |
    Candidates must apply by June 30 with {{two references and||two references or|c}} a portfolio.
- source: |
    The app does not share your location with advertisers unless you opt in to personalised offers.
  text: |
    The app {{shares your location with advertisers only if you opt in||never shares your location with advertisers|c}}.
- source: |
    Flight 208, according to the airline's own log and the airport's, landed safely at Brenna at 14:20. It had been diverted because of fog, not a technical fault.
  text: |
    Flight 208 landed safely at Brenna after being diverted because of {{fog||a technical fault|c}}.
- source: |
    Mount Ketter, which appears on the country's banknotes, last erupted in 1911. Geologists, who monitor it around the clock, class it as dormant.
  text: |
    Mount Ketter last erupted in 1911 and is classed as {{dormant||extinct|c}}.
- source: |
    The evening pottery course runs for eight weeks, rain or shine, and costs £140. Clay is included, but aprons are not.
  text: |
    The pottery course runs for eight weeks and costs £140, including {{clay||clay and an apron|c}}.
