# Made-up worlds for corruptions.py. The checker was developed against those under `tuning` only.

tuning:
  staff:
    form: list
    names: [Ada Okafor, Bruno Lind, Carmen Ruiz, Devi Nair, Emil Novak, Farah Haddad]
    others: [Oslo, Porto, Lagos, Krakow, Tucson, Hobart, Ghent]
    relation: {name: manages, said: ["{it} manages {value}.", "{value} is managed by {it}.", "{it} is the manager of {value}."]}
    attributes:
      age: {range: [22, 64], said: ["{it} is {value} years old.", "{it} is aged {value}.", "{it} is {value}."]}
      commute_km: {range: [8, 60], unit: km, wrong_unit: miles, said: ["{it} commutes {value} {unit}.", "{it} has a commute of {value} {unit}.", "{it} travels {value} {unit} to work."]}
      birthPlace: {said: ["{it} was born in {value}.", "{it} is a native of {value}."]}
      office: {said: ["{it} works in the {value} office.", "{it}'s office is in {value}."]}
      is_married: {said: ["{it} is married.", "{it} has a spouse."], denied: ["{it} is not married.", "{it} is single."]}
  films:
    form: triples
    names: [Salt Road, The Ninth Winter, Paper Harbour, Low Orbit, Glass Meridian]
    others: [Ines Roth, Tom Vale, Priya Anand, Luc Ferrand, Mei Tanaka, Oskar Brandt]
    relation: {name: sequelTo, said: ["{it} is the sequel to {value}.", "{value} was followed by its sequel, {it}."]}
    attributes:
      runtime: {range: [80, 170], unit: minutes, wrong_unit: hours, said: ["{it} runs for {value} {unit}.", "{it} is {value} {unit} long."]}
      awards: {range: [9, 30], said: ["{it} won {value} awards.", "{it} collected {value} prizes."]}
      director: {said: ["{it} was directed by {value}.", "{value} directed {it}."]}
      composer: {said: ["{value} composed the music for {it}.", "The composer of {it} is {value}."]}
      subtitled: {said: ["{it} is subtitled.", "{it} comes with subtitles."], denied: ["{it} isn't subtitled.", "{it} comes without subtitles."]}
  bridges:
    form: bridges
    names: [Arle Viaduct, Kestrel Bridge, Norrby Crossing, Tamsin Bridge, Port Ellis Bridge]
    others: [Holm Partners, Veldt Group, Corran Limited, Ibarra Works, Stanmore Civil]
    relation: {name: replaced, said: ["{it} replaced {value}.", "{value} was replaced by {it}."]}
    attributes:
      length_m: {range: [120, 990], unit: metres, wrong_unit: feet, said: ["{it} is {value} {unit} long.", "{it} spans {value} {unit}."]}
      height_m: {range: [15, 95], unit: metres, wrong_unit: feet, said: ["{it} stands {value} {unit} high.", "The height of {it} is {value} {unit}."]}
      designer: {said: ["{it} was designed by {value}.", "{value} drew up the design of {it}."]}
      owner: {said: ["{value} owns {it}.", "{it} belongs to {value}."]}
      has_toll: {said: ["{it} has a toll.", "Drivers pay a toll at {it}."], denied: ["{it} has no toll.", "Drivers do not pay a toll at {it}."]}
  ships:
    form: fleet
    names: [Marta Rose, Northern Tern, Saint Brannoc, Kittiwake, Aurora Vik, Helga Marie]
    others: [Bergen, Gdansk, Valletta, Cork, Trieste, Halifax, Cadiz]
    relation: {name: escorts, said: ["{it} escorts {value}.", "{value} is escorted by {it}.", "{it} sails as the escort of {value}."]}
    attributes:
      crew: {range: [12, 90], said: ["{it} has a crew of {value}.", "{it} is crewed by {value} sailors.", "A crew of {value} works aboard {it}."]}
      top_speed_knots: {range: [14, 38], unit: knots, wrong_unit: km/h, said: ["{it} has a top speed of {value} {unit}.", "{it} can reach {value} {unit}."]}
      home_port: {said: ["The home port of {it} is {value}.", "{it} has its home port in {value}.", "{value} is {it}'s home port."]}
      built_in: {said: ["{it} was built in {value}.", "{it} was constructed in {value}."]}
      is_insured: {said: ["{it} is insured.", "{it} has insurance."], denied: ["{it} is not insured.", "{it} has no insurance."]}
  companies:
    form: triples
    names: [Norvik, Delta Looms, Brightwell Foods, Quarto Metals, Ostrava Glass, Pinion]
    others: [Hana Sato, Marcus Bell, Lucia Ferro, Anders Moe, Grace Adeyemi, Ravi Menon]
    relation: {name: subsidiaryOf, said: ["{it} is a subsidiary of {value}.", "{value} has a subsidiary, {it}.", "{it} operates as a subsidiary of {value}."]}
    attributes:
      numberOfEmployees: {range: [120, 980], said: ["{it} employs {value} people.", "{it} has {value} employees.", "{it} has a workforce of {value}."]}
      sharePrice: {range: [12, 110], unit: dollars, wrong_unit: euros, said: ["A share in {it} costs {value} {unit}.", "{it}'s share price is {value} {unit}."]}
      founder: {said: ["{it} was founded by {value}.", "{value} started {it}.", "The founder of {it} is {value}."]}
      chairperson: {said: ["{it} is chaired by {value}.", "{value} is the chairperson of {it}."]}
      profitable: {said: ["{it} is profitable.", "{it} makes a profit."], denied: ["{it} is not profitable.", "{it} does not make a profit."]}
  dogs:
    form: list
    names: [Biscuit, Juno, Marlow, Pepper, Tiko, Wren]
    others: [Alice Moran, Jonas Weber, Nadia Karim, Paul Ito, Sofia Lenz, Omar Reyes]
    relation: {name: mother_of, said: ["{it} is the mother of {value}.", "{value}'s mother is {it}.", "{it} gave birth to {value}."]}
    attributes:
      weight_kg: {range: [9, 45], unit: kg, wrong_unit: pounds, said: ["{it} weighs {value} {unit}.", "The weight of {it} is {value} {unit}."]}
      height_cm: {range: [25, 80], unit: cm, wrong_unit: inches, said: ["{it} is {value} {unit} tall.", "{it} measures {value} {unit} in height."]}
      trainer: {said: ["{it} is trained by {value}.", "{value} trains {it}.", "{it}'s trainer is {value}."]}
      breeder: {said: ["{it} was bred by {value}.", "The breeder of {it} is {value}."]}
      vaccinated: {said: ["{it} is vaccinated.", "{it} has been vaccinated."], denied: ["{it} is not vaccinated.", "{it} has never been vaccinated."]}
  museums:
    form: museums
    names: [Harbour Gallery, Lindqvist Museum, Casa Morena, Tollgate Museum, Aster Hall, Brennan Collection]
    others: [Irene Novak, Samuel Osei, Clara Dunn, Mateo Rivas, Yuki Mori, Lena Fischer]
    relation: {name: lends_to, said: ["{it} lends to {value}.", "{it} lends works to {value}.", "{value} borrows from {it}."]}
    attributes:
      rooms: {range: [9, 60], said: ["{it} has {value} rooms.", "There are {value} rooms in {it}."]}
      ticket_price_eur: {range: [8, 35], unit: euros, wrong_unit: dollars, said: ["A ticket to {it} costs {value} {unit}.", "{it} charges {value} {unit} for a ticket."]}
      curator: {said: ["{it} is curated by {value}.", "{value} is the curator of {it}.", "{it}'s curator is {value}."]}
      architect: {said: ["The architect of {it} was {value}.", "{it} was designed by the architect {value}."]}
      has_cafe: {said: ["{it} has a cafe.", "There is a cafe at {it}."], denied: ["{it} does not have a cafe.", "There is no cafe at {it}."]}
  rivers:
    form: triples
    names: [Arle, Verdana, Little Senn, Okara, Tamber, Black Ister]
    others: [Norvale, Castor Bay, Lake Ulmen, Port Selby, Marlow Heath, Ostwick]
    relation: {name: flowsInto, said: ["{it} flows into {value}.", "{it} empties into {value}.", "{it} runs into {value}."]}
    attributes:
      length: {range: [110, 900], unit: km, wrong_unit: miles, said: ["{it} is {value} {unit} long.", "{it} has a length of {value} {unit}."]}
      numberOfBridges: {range: [9, 70], said: ["{it} is crossed by {value} bridges.", "{it} has {value} bridges."]}
      source: {said: ["The source of {it} is {value}.", "{it} has its source at {value}."]}
      largestTown: {said: ["The largest town on {it} is {value}.", "{value} is the largest town on {it}."]}
      navigable: {said: ["{it} is navigable.", "{it} can be navigated."], denied: ["{it} is not navigable.", "{it} cannot be navigated."]}
  racehorses:
    form: list
    names: [Copper Moon, Night Ferry, Salter, Bright Anthem, Quill, Royal Tansy]
    others: [Owen Pryce, Amira Said, Felix Wagner, Nora Quinn, Hugo Lamb, Tessa Bloom]
    relation: {name: defeated, said: ["{it} defeated {value}.", "{it} beat {value}.", "{value} was defeated by {it}."]}
    attributes:
      wins: {range: [9, 40], said: ["{it} has {value} wins.", "{it} has won {value} races."]}
      weight_kg: {range: [420, 560], unit: kg, wrong_unit: pounds, said: ["{it} weighs {value} {unit}.", "{it} tips the scales at {value} {unit}."]}
      jockey: {said: ["{it}'s jockey is {value}.", "{value} is the jockey of {it}.", "{it} is ridden by {value}."]}
      owner: {said: ["{it} is owned by {value}.", "{value} owns {it}."]}
      retired: {said: ["{it} is retired.", "{it} has retired."], denied: ["{it} is not retired.", "{it} has not yet retired."]}

reported:
  schools:
    form: schools
    names: [Oakfield Academy, Marsh Lane School, Holloway College, Riverton High, Ashby Grammar, Kingsmead School]
    others: [Diane Porter, Imran Shah, Gwen Lloyd, Carlos Vega, Ingrid Holm, Peter Abara]
    relation: {name: sponsors, said: ["{it} sponsors {value}.", "{value} is sponsored by {it}.", "{it} is the sponsor of {value}."]}
    attributes:
      pupils: {range: [210, 980], said: ["{it} has {value} pupils.", "{it} teaches {value} pupils.", "{value} students attend {it}."]}
      fee_gbp: {range: [120, 900], unit: pounds, wrong_unit: dollars, said: ["{it} charges a fee of {value} {unit}.", "The fee at {it} is {value} {unit}."]}
      principal: {said: ["The principal of {it} is {value}.", "{value} is {it}'s principal."]}
      librarian: {said: ["{value} is the librarian at {it}.", "{it}'s library is run by {value}."]}
      has_pool: {said: ["{it} has a pool.", "There is a pool at {it}."], denied: ["{it} has no pool.", "{it} lacks a pool."]}
  albums:
    form: triples
    names: [Slow Tide, Neon Orchard, Winter Radio, Hollow Crown, Amber Static, Seventh Floor]
    others: [Jamal Reed, Freya Lund, Kenji Abe, Rosa Marin, Theo Walsh, Anika Rao]
    relation: {name: followedBy, said: ["{it} was followed by {value}.", "{value} followed {it}.", "After {it} came {value}."]}
    attributes:
      duration: {range: [31, 78], unit: minutes, wrong_unit: seconds, said: ["{it} lasts {value} {unit}.", "{it} has a duration of {value} {unit}."]}
      numberOfTracks: {range: [9, 24], said: ["{it} has {value} tracks.", "{it} contains {value} songs."]}
      producer: {said: ["{it} was produced by {value}.", "{value} produced {it}."]}
      singer: {said: ["{value} sings on {it}.", "The singer on {it} is {value}."]}
      remastered: {said: ["{it} has been remastered.", "{it} was remastered."], denied: ["{it} has not been remastered.", "{it} was never remastered."]}
  trains:
    form: list
    names: [Coastal Flyer, Highland Mail, Valley Express, Night Arrow, Silver Link, Moorland Star]
    others: [Aberlin, Dunmore, Westhaven, Carrick, Thornby, Elgate]
    relation: {name: replaces, said: ["{it} replaces {value}.", "{value} is replaced by {it}.", "{it} takes the place of {value}."]}
    attributes:
      seats: {range: [120, 640], said: ["{it} has {value} seats.", "{it} seats {value} passengers."]}
      distance_km: {range: [90, 800], unit: kilometres, wrong_unit: miles, said: ["{it} covers {value} {unit}.", "{it} travels a distance of {value} {unit}."]}
      origin: {said: ["{it} starts from {value}.", "The origin of {it} is {value}."]}
      destination: {said: ["{it}'s destination is {value}.", "{it} is bound for {value}."]}
      is_electric: {said: ["{it} is electric.", "{it} is an electric train."], denied: ["{it} is not electric.", "{it} isn't an electric train."]}
