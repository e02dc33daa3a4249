// List the open output's findings, with the buttons that review them and label the output.

const findingId = (finding) => `finding-${findingKey(finding)}`;

function selectFinding(finding, replace) {
  select(finding.output, { finding: String(finding.number + 1) }, findingId(finding), replace);
}

function choiceButton(id, label, key, isChosen, onclick) {
  const hint = element("kbd", { "aria-hidden": "true" }, key);
  return button(
    { id, class: "choice", "aria-pressed": String(isChosen), "aria-keyshortcuts": key, onclick },
    label,
    hint,
  );
}

function findingTitle({ kind, quality }) {
  return element("b", { class: `kind searched ${quality}` }, `${data.kinds.get(kind).title}. `);
}

const findingMessage = ({ message }) => element("span.message.searched", capitalised(message));

// `isInPane` says that the finding's message stands above the source, and need not be repeated.
function findingItem(finding, isSelected, isInPane) {
  const { meaning } = data.kinds.get(finding.kind);
  const id = findingId(finding);
  const choice = (decision, label, key) =>
    choiceButton(`${id}-${decision}`, label, key, decisionOn(finding) === decision, () =>
      decide(finding, decision),
    );
  const decider = finding.decided_by === "model" ? "Found by a trained model." : "Found by a rule.";
  return element(
    "li",
    { class: decisionOn(finding), "aria-current": isSelected ? "true" : null },
    button(
      { id, class: "finding-text", onclick: () => selectFinding(finding) },
      findingTitle(finding),
      isInPane ? element("span.message", meaning) : findingMessage(finding),
      finding.accepted && element("span.chip", "accepted"),
      isSelected && element("small", !isInPane && `${meaning} `, decider),
    ),
    element(
      "span.choices",
      choice("confirmed", "Confirm", "c"),
      choice("dismissed", "Dismiss", "d"),
    ),
  );
}

function findingsView(output, selection) {
  if (!output.findings.length) return element("p.quiet", "gfd found no fault in this output.");
  const kinds = new Set(output.findings.map((finding) => data.kinds.get(finding.kind)));
  const byAccuracy = Map.groupBy(kinds, (kind) => kind.accuracy);
  const titlesOf = (own) =>
    byAccuracy.size > 1 && element("b", `${own.map((kind) => kind.title).join(", ")}. `);
  const inPane = output.input.source ? verdictsOf(selection).findings : [];
  return [
    element("h4", "Findings"),
    element(
      "ul.findings",
      output.findings.map((finding) =>
        findingItem(finding, finding === selection.finding, inPane.includes(finding)),
      ),
    ),
    [...byAccuracy].map(([accuracy, own]) => element("p.accuracy", titlesOf(own), accuracy)),
  ];
}

function labelView(output) {
  const choice = (label, title, key) =>
    choiceButton(`label-${label}`, title, key, labelOf(output) === label, () =>
      setLabel(output, label),
    );
  const isImplied = !decisions.labels[output.index] && impliedLabel(output);
  return element(
    "div.labelling",
    { role: "group", "aria-label": "Your label for the whole output" },
    element(
      "span",
      "Your label for the whole output",
      isImplied && element("small", "It follows from your review. You can change it."),
    ),
    element(
      "span.choices",
      choice("faithful", "Faithful", "f"),
      choice("unfaithful", "Unfaithful", "u"),
    ),
  );
}
