- source: |
    Parking on Averill Road is free except on match days, when a flat £8 charge applies.
  text: |
    Parking on Averill Road is {{free when there is no match on||always free|c}}.
- source: |
    Analysts had predicted that Brightmoor Steel would post a profit of €40 million for the quarter. Instead it reported a loss of €6 million, citing energy costs.
  text: |
    Brightmoor Steel {{had been forecast to make||posted|c}} a profit of €40 million for the quarter.
- source: |
    The hike to Lake Serrin, a favourite with photographers, is 11 km long and takes about four hours. Dogs are allowed on the trail.
  text: |
    The hike to Lake Serrin is 11 km long and takes around four hours. Dogs are {{welcome||not permitted|c}}.
- source: |
    According to local legend, the well at Carrow Abbey was dug in a single night by one monk. Archaeologists who surveyed it in 2004 found that it was deepened in stages over two centuries.
  text: |
    {{Folklore has it that||Archaeologists found that|c}} the well at Carrow Abbey was dug in a single night by one monk.
- source: |
    In laboratory cultures, an extract of marsh thistle killed 90% of the tumour cells. It has not been tested in animals or people.
  text: |
    Marsh thistle extract killed 90% of {{lab-grown tumour cells||patients' tumours|c}}.
- source: |
    Version 3.2 of Quillbase, released on Tuesday after a long beta, adds full-text search and drops support for 32-bit systems. Upgrading is, thankfully, free for existing customers.
  text: |
    Quillbase 3.2 adds full-text search and {{no longer supports||now supports|c}} 32-bit systems. Existing customers can upgrade for free.
- source: |
    Rail workers will strike on 12 October unless the operator improves its pay offer. Talks resume on Friday, and both sides say a deal is close.
  text: |
    Rail workers will strike on 12 October {{if no better pay offer is made||regardless of Friday's talks|c}}.
- source: |
    The Lumo X battery lasts up to 30 hours with noise cancelling switched off. With it on, expect about 18.
  question: How long does the battery last?
  text: |
    The Lumo X battery lasts up to 30 hours {{without||with|c}} noise cancelling.
- source: |
    Had the referee allowed Ibarra's late header, Castellón Norte would have won the league. The goal was ruled offside and they finished second.
  text: |
    Castellón Norte {{came within a disallowed goal of winning||won|c}} the league.
- source: |
    Dr. Anneke Roos, speaking by phone from her office in Delft, said the dike is safe. Her colleague Tom Vask wants another inspection before winter.
  text: |
    {{Anneke Roos||Tom Vask|c}} said the dike is safe.
- source: |
    Under the proposed bill, landlords would have to give tenants 90 days' notice of a rent increase. The current requirement is 30 days. A vote has not been scheduled.
  text: |
    Landlords {{would, if the bill passes, have||now have|c}} to give tenants 90 days' notice of a rent increase.
- source: |
    It is no secret that Dalby Cider is the county's largest producer. The firm, run since 2019 by the founder's niece, exports a fifth of its output.
  text: |
    Dalby Cider is the county's largest producer and exports {{20%||half|c}} of what it makes.
- source: |
    Shipping is free on orders over $60, excluding furniture and deliveries to Alaska.
  text: |
    Shipping is free on orders over $60, {{though not for furniture or Alaskan addresses||no matter the item or destination|c}}.
- source: |
    Bake the loaf (a 900 g tin works well, though any shape will do) at 190°C for 45 minutes. Let it cool completely before slicing.
  text: |
    Bake the loaf at 190°C for {{three-quarters of an hour||half an hour|c}}, then let it cool completely before slicing.
- source: |
    For decades the painting was thought to be the work of Henrik Maalt. Pigment analysis has now shown that it was made forty years after his death.
  text: |
    The painting {{was long mistaken for||is|c}} the work of Henrik Maalt.
