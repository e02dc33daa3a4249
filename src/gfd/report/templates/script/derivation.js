// Draw how each sentence of an output was parsed, and mark where a rejected one failed.

const SENTENCE_STATUSES = { parsed: "Grammatical", rejected: "Rejected", limit: "Not judged" };
const MAX_SENTENCES_UNFOLDED = 3;

function derivationsView(output, selection) {
  const { sentences } = output.details;
  if (!sentences.length) return null;
  const isShown = Boolean(state.derivations);
  const toggle = () => navigate({ derivations: isShown ? "" : "open" }, { replace: true });
  const isUnfolded = (sentence) =>
    sentences.length <= MAX_SENTENCES_UNFOLDED ||
    sentence.status === "rejected" ||
    (selection.sentence && overlap(sentence, selection.sentence));
  return element(
    "div.derivations",
    button(
      { id: "derivations", "aria-expanded": String(isShown), onclick: toggle },
      "Derivations: how the sentences were parsed",
    ),
    isShown
      ? sentences.map((sentence) => sentenceDerivation(output, sentence, isUnfolded(sentence)))
      : null,
  );
}

function sentenceDerivation(output, sentence, isUnfolded) {
  const findings = markedFindings(output).filter(
    (finding) => !isFaithfulness(finding) && overlap(finding, sentence),
  );
  // Older results do not say where a sentence failed, but its findings do.
  const failures = sentence.failed_at?.map(([start, end]) => ({ start, end })) ?? findings;
  const phrases = sentence.constructions.map(([name, start, end]) => ({ name, start, end }));
  // A failure belongs to the smallest phrase that holds it. A phrase is listed before its parts.
  for (const failure of failures) {
    const smallest = phrases.findLast(
      (phrase) => phrase.start <= failure.start && failure.end <= phrase.end,
    );
    if (smallest) smallest.hasFailed = true;
  }
  const drawWords = (span) =>
    cutAt(charactersOf(output), span.start, span.end, failures).map(({ text, spans }) =>
      spans.length ? element("mark.finding.grammaticality", text) : text,
    );
  const branches = data.hasLinks
    ? linkBranches(phrases, drawWords)
    : takeBranches(phrases, sentence, output, drawWords);
  return element(
    "details.derivation",
    { open: isUnfolded ? "" : null, ontoggle: fitTrees },
    element(
      "summary",
      element("b", { class: `status ${sentence.status}` }, SENTENCE_STATUSES[sentence.status]),
      " ",
      element("q", drawWords(sentence)),
    ),
    findings.map((finding) => findingVerdict(finding)),
    sentence.reason && element("p.quiet", `It was not judged, because ${sentence.reason}.`),
    sentence.constructions.length
      ? element("ul", { class: data.hasLinks ? "links" : "tree" }, branches)
      : element("p.quiet", "The parser gave no derivation."),
  );
}

function phraseLabel({ name, hasFailed }) {
  const description = data.constructions[name];
  return element(
    "span",
    { class: hasFailed ? "rule failed" : "rule" },
    hasFailed && element("b", "✗ fails here "),
    description !== name && `${description} `,
    element("code", name),
  );
}

// Link Grammar gives links between pairs of words, which make no tree.
function linkBranches(links, drawWords) {
  return links.map((link) =>
    element("li", phraseLabel(link), " ", element("span.word", drawWords(link))),
  );
}

// Remove the phrases inside `span` from the front of `phrases`, and draw them. The text that no
// smaller phrase covers is drawn as words.
function takeBranches(phrases, span, output, drawWords) {
  const branches = [];
  const addWords = (start, end) => {
    if (!wordsAt(output, { start, end }).trim()) return;
    branches.push(element("li", element("span.word", drawWords({ start, end }))));
  };
  let position = span.start;
  while (phrases.length && phrases[0].end <= span.end) {
    const phrase = phrases.shift();
    addWords(position, phrase.start);
    branches.push(
      element(
        "li",
        phraseLabel(phrase),
        element("ul", takeBranches(phrases, phrase, output, drawWords)),
      ),
    );
    position = phrase.end;
  }
  addWords(position, span.end);
  return branches;
}

// Draw each derivation as a tree if that fits its card. Otherwise it is an indented outline.
function fitTrees() {
  for (const tree of document.querySelectorAll(".tree")) {
    tree.classList.add("spread");
    tree.classList.toggle("spread", tree.offsetWidth <= tree.parentElement.clientWidth);
  }
}
