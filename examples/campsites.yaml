aliases:
  Heron Bay: [the Heronry]
attributes:
  kind:
    values: {campsite: [campground], caravan park: [trailer park]}
  ehu:
    wording:
      yes: "{subject} has electricity."
      no: "{subject} has no electricity."
  ref: {optional: true}
