- source: |
    Guests can cancel for free up to 48 hours before arrival, unless they booked the saver rate, which is non-refundable.
  question: Can I cancel my booking?
  text: |
    You can cancel for free up to 48 hours before arrival {{if you aren't on the saver rate||on any rate|c}}.
- source: |
    The storm was forecast to make landfall near Cape Orrin on Sunday night. It turned north on Saturday and stayed out at sea.
  text: |
    The storm {{had been predicted to make||made|c}} landfall near Cape Orrin on Sunday night.
- source: |
    Café Brume, tucked behind the flower market, roasts its own beans and opens at 6:30 every day. It does not take cash.
  text: |
    Café Brume roasts its own beans and opens daily at 6:30. {{Cash is not accepted||Only cash is accepted|c}}.
- source: |
    In zebrafish, switching off the gene tarn2 lets damaged heart muscle regrow. Whether mammals respond in the same way is unknown.
  text: |
    Switching off tarn2 lets damaged heart muscle regrow {{in one kind of fish||in mammals|u}}.
- source: |
    The defence argued that Ms. Halloran was abroad on the night of the burglary. Border records shown to the jury put her in the country all month.
  text: |
    {{Her lawyers maintained||Border records showed|c}} that Ms. Halloran was abroad on the night of the burglary.
- source: |
    Tomas Brandt, who turned 34 last week, has signed a two-year contract with Eastmere United. He joins from Vale Rovers on a free transfer.
  text: |
    Tomas Brandt has {{joined Eastmere United from Vale Rovers||joined Vale Rovers from Eastmere United|c}} on a two-year deal.
- source: |
    If left untreated, the fungus kills a mature ash within five years. Trees injected in the first season nearly always recover.
  text: |
    The fungus kills a mature ash within five years {{in the absence of treatment||even with treatment|c}}.
- source: |
    The account pays 4.5% interest for the first twelve months, after which the rate drops to 1.2%.
  text: |
    The account pays 4.5% interest {{in its opening year||every year|c}}.
- source: |
    It is often said that the composer Elio Varga wrote his Third Symphony in a week. His letters show that he worked on it for three years.
  text: |
    Elio Varga wrote his Third Symphony {{over three years, despite the popular story||in a week|c}}.
- source: |
    The survey, carried out online by the polling firm Metrica, found that 61% of residents support the tram. Support was highest among the under-30s.
  text: |
    A survey found that about six in ten residents support the tram, with {{younger||older|c}} people the most enthusiastic.
- source: |
    Drones may be flown in the park except during the nesting season, which runs from March to July.
  text: |
    Drones may be flown in the park {{from August through February||all year round|c}}.
- source: |
    Preliminary data hint that the four-day week might reduce sick leave, but the authors stress that the sample was too small to draw conclusions.
  text: |
    The data {{tentatively suggest||demonstrate|c}} that the four-day week reduces sick leave.
- source: |
    The senator said she would resign if the inquiry found that she had broken the rules. The inquiry has not yet reported.
  text: |
    The senator said she would resign {{were she found to have broken||because she had broken|c}} the rules.
- source: |
    To reset the router, hold the recessed button (a paperclip is handy here) for ten seconds, until the light turns amber. All saved settings will be erased.
  question: How do I reset the router?
  text: |
    Hold the recessed button for ten seconds, until the light turns amber. This {{wipes||keeps|c}} your saved settings.
- source: |
    Apart from the two weeks after the earthquake, the Mirano bakery has opened every day since 1958.
  text: |
    The Mirano bakery has opened every day since 1958, {{bar a fortnight following||even in the weeks after|c}} the earthquake.
