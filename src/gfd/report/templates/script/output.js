// Draw one output: closed, as an entry of the list, or open, with its findings and its source.

const headingId = (output) => `output-${output.index}`;

function toggleOutput(output) {
  const changes = isOpen(output) ? { ...NO_OPEN_OUTPUT, page: pageSetting(currentPage()) } : addressOf(output);
  navigate(changes, { focusId: headingId(output), scrollTo: "selection" });
}

function outputChips(output) {
  const chips = [...Map.groupBy(countedFindings(output), (finding) => finding.kind)].map(([kind, findings]) => {
    const { title, meaning } = data.kinds.get(kind);
    const isDismissed = findings.every((finding) => decisionOn(finding) === "dismissed");
    const attributes = { class: `chip searched ${isDismissed ? "dismissed" : findings[0].quality}`, "data-tip": meaning };
    return element("span", attributes, title, findings.length > 1 && ` ×${findings.length}`);
  });
  const acceptedCount = output.findings.length - countedFindings(output).length;
  const riskMeaning = `The checker's estimate of the chance that the source does not back ${data.hasOutputRisk ? "all of this output" : "this output's riskiest sentence"}.`;
  const hasRisk = output.risk !== null && (data.hasOutputRisk || output.details.claims.some(isEstimated));
  const sortedBy = data.metrics.findIndex((metric) => metric.name === state.sort?.replace(/^-/, ""));
  return element(
    "span", { class: "chips" },
    chips,
    acceptedCount > 0 && element("span", { class: "chip" }, `${acceptedCount} accepted`),
    labelOf(output) && element("span", { class: "chip" }, `labelled ${labelOf(output)}`),
    sortedBy >= 0 && element("small", {}, `${data.metrics[sortedBy].title} ${formatScore(data.metrics[sortedBy], output.scores[sortedBy])}`),
    hasRisk && element("small", { class: "risk", "data-tip": riskMeaning }, `risk ${formatRisk(output.risk)}`),
  );
}

function sliceLabels(output) {
  return data.fields.map((field, index) => field.name !== "id" && ` · ${field.name} ${output.labels[index]}`);
}

function outputHeading(output) {
  const isAlone = state.view === "outputs";
  return element("div", { class: "output-heading" }, element("h3", {}, button(
    { id: headingId(output), class: "toggle", "aria-expanded": String(isOpen(output)), onclick: () => toggleOutput(output) },
    isAlone && isOpen(output) ? element("bdi", {}, output.system.shown) : systemName(output.system),
    element("small", {}, " id ", element("bdi", { class: "searched" }, output.id), isAlone && sliceLabels(output)),
  )), outputChips(output));
}

// Draw what the system was asked: a dialogue's earlier turns, and the question.
function promptView({ turns, question }, isBrief) {
  const shownTurns = isBrief ? turns.slice(-2) : turns;
  return [
    turns.length > 0 && !isBrief && element("h4", {}, "Earlier turns"),
    turns.length > 0 && element("ol", { class: "turns" }, shownTurns.map((turn) => element("li", { class: "searched", dir: "auto" }, turn))),
    question && !isBrief && element("h4", {}, "Question"),
    question && element("p", { class: `question searched${isBrief ? " brief" : ""}`, dir: "auto" }, question),
  ];
}

function thumbnail(output) {
  const { source } = output.input;
  if (source?.type !== "scene") return null;
  const evidence = [...output.details.claims, ...output.findings].flatMap((verdict) => verdict.evidence);
  return scenePicture(source, evidence);
}

function closedOutput(output) {
  const spanless = countedFindings(output).filter((finding) => !hasSpan(finding));
  const body = element(
    "div", { class: "excerpt" },
    outputHeading(output),
    promptView(output.input, true),
    outputText(output, excerptRange(output)),
    spanless.length > 0 && element("p", { class: "quiet searched brief" }, spanless.map((finding) => finding.message).join("; ")),
  );
  body.append(...hiddenMatches([output], body));
  // The whole card opens the output. The keyboard uses its heading.
  const onclick = (event) => {
    if (!event.target.closest("button, .sentence") && getSelection().isCollapsed) toggleOutput(output);
  };
  return element("article", { class: "card output closed", onclick }, thumbnail(output), body);
}

function scoresView(output) {
  return element("dl", { class: "scores" }, data.metrics.map((metric, index) => {
    const score = output.scores[index];
    const value = score === null ? term("n/a", `No score: ${output.details.reasons[metric.name]}.`) : formatScore(metric, score);
    return element("div", {}, element("dt", {}, term(metric.title, metricMeaning(metric))), element("dd", {}, value));
  }));
}

function referencesView({ references }) {
  return references.length > 0 && element(
    "details", { class: "references" },
    element("summary", {}, counted(references.length, "reference text")),
    element("ul", {}, references.map((reference) => element("li", { dir: "auto" }, reference))),
  );
}

// `heading` differs in the side-by-side view, where the output already has one.
function openOutput(output, heading = outputHeading(output)) {
  const selection = selectionIn(output);
  const { source } = output.input;
  const reading = element(
    "div", { class: "reading" },
    promptView(output.input, false),
    element("h4", {}, "Output"),
    outputText(output, wholeText(output), selection),
    findingsView(output, selection),
    source && labelView(output),
    scoresView(output),
    referencesView(output.input),
  );
  return element(
    "article", { class: "card output open", id: "open", "aria-label": outputTitle(output) },
    heading,
    element("div", { class: "columns" }, reading, source && evidencePane(output, selection)),
    derivationsView(output, selection),
  );
}
