// Draw one output: closed, as an entry of the list, or open, with its findings and its source.

// Draw what the system was asked: a dialogue's earlier turns, and the question.
function promptView({ turns, question }, isBrief) {
  const shownTurns = isBrief ? turns.slice(-2) : turns;
  return [
    turns.length > 0 && !isBrief && element("h4", "Earlier turns"),
    turns.length > 0 &&
      element(
        "ol.turns",
        shownTurns.map((turn) => element("li.searched", { dir: "auto" }, turn)),
      ),
    question && !isBrief && element("h4", "Question"),
    question &&
      element("p", { class: `question searched${isBrief ? " brief" : ""}`, dir: "auto" }, question),
  ];
}

function thumbnail(output) {
  const { source } = output.input;
  if (source?.type !== "scene") return null;
  const evidence = [...output.details.claims, ...output.findings].flatMap(
    (verdict) => verdict.evidence,
  );
  return scenePicture(source, evidence);
}

function closedOutput(output) {
  const spanless = countedFindings(output).filter((finding) => !hasSpan(finding));
  const messages = spanless.map((finding) => `${capitalised(finding.message)}.`).join(" ");
  const body = element(
    "div.excerpt",
    outputHeading(output),
    promptView(output.input, true),
    outputText(output, excerptRange(output)),
    messages && element("p.quiet.searched.brief", messages),
  );
  body.append(...hiddenMatches([output], body));
  // The whole card opens the output. The keyboard uses its heading.
  const onclick = (event) => {
    if (!event.target.closest("button, .sentence") && getSelection().isCollapsed)
      toggleOutput(output);
  };
  return element("article.card.output.closed", { onclick }, thumbnail(output), body);
}

function scoresView(output) {
  return element(
    "dl.scores",
    data.metrics.map((metric, index) => {
      const score = output.scores[index];
      const value =
        score === null
          ? term("n/a", `No score: ${output.details.reasons[metric.name]}.`)
          : formatScore(metric, score);
      return element(
        "div",
        element("dt", term(metric.title, metricMeaning(metric))),
        element("dd", value),
      );
    }),
  );
}

function referencesView({ references }) {
  return (
    references.length > 0 &&
    element(
      "details.references",
      element("summary", counted(references.length, "reference text")),
      element(
        "ul",
        references.map((reference) => element("li", { dir: "auto" }, reference)),
      ),
    )
  );
}

// `heading` differs in the side-by-side view, where the output already has one.
function openOutput(output, heading = outputHeading(output)) {
  const selection = selectionIn(output);
  const { source } = output.input;
  const reading = element(
    "div.reading",
    promptView(output.input, false),
    element("h4", "Output"),
    outputText(output, wholeText(output), selection),
    findingsView(output, selection),
    source && labelView(output),
    scoresView(output),
    referencesView(output.input),
  );
  return element(
    "article.card.output.open",
    { id: "open", "aria-label": outputTitle(output) },
    heading,
    element("div.columns", reading, source && evidencePane(output, selection)),
    derivationsView(output, selection),
  );
}
