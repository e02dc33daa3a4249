// Find the outputs that have every word of the search, and highlight what matched.

const SNIPPET_MARGIN = 50;
const VISIBLE_IF_BRIEF = 70;

let inputTexts; // The searchable text of each input, made at the first search.

// Return a pattern for each word or quoted phrase of the search.
function searchPatterns() {
  const found = (state.search ?? "").matchAll(/["“]([^"“”]+)["”]|[^\s"“”]+/g);
  const terms = [...found].map((match) => (match[1] ?? match[0]).trim()).filter(Boolean);
  const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+");
  return terms.map((text) => new RegExp(literal(text), "iu"));
}

const findingText = ({ kind, message }) => `${data.kinds.get(kind).title}: ${message} (${kind})`;
const findingsText = (output) => output.findings.map(findingText).join("\n");
const hasAll = (text, patterns) => patterns.every((pattern) => pattern.test(text));

function inputText({ question, turns, source }) {
  return [question, ...turns, source && sourceText(source)].filter(Boolean).join("\n");
}

// Return a function that tells whether an output matches the search.
async function searchMatcher() {
  const patterns = searchPatterns();
  if (!patterns.length) return () => true;
  if (state.within === "findings") {
    await loadOutputs(data.outputs.filter((output) => output.findings.length));
    return (output) => output.findings.some((finding) => matchesFilters(finding, patterns));
  }
  await prepareSearch();
  if (state.within === "text") return (output) => hasAll(output.text, patterns);
  const inInputs = patterns.map((pattern) => inputTexts.map((text) => pattern.test(text)));
  return (output) =>
    patterns.every(
      (pattern, at) => inInputs[at][output.inputIndex] || pattern.test(output.searchText),
    );
}

async function prepareSearch() {
  if (inputTexts) return;
  const [inputs, texts] = await Promise.all([allEntriesOf("inputs"), allEntriesOf("texts")]);
  for (const output of data.outputs) {
    addText(output, texts[output.index]);
    output.searchText = [output.id, output.text, findingsText(output)].join("\n");
  }
  inputTexts = inputs.map(inputText);
}

// Tell whether a finding is of the chosen kind, and has the words of a search in the findings.
// The sentence that it marks counts as part of it.
function matchesFilters(finding, patterns = searchPatterns()) {
  const hasKindFilter = state.view === "outputs" && data.kinds.has(state.kind);
  if (hasKindFilter && finding.kind !== state.kind) return false;
  if (state.within !== "findings" || !patterns.length) return true;
  const { sentence } = finding.output.details.identities[finding.number];
  return hasAll(`${findingText(finding)}\n${hasSpan(finding) ? sentence : ""}`, patterns);
}

// Return the first of some findings that the filters ask for, or else simply the first.
const firstOfInterest = (findings) =>
  findings.find((finding) => matchesFilters(finding)) ?? findings[0];

// Quote the matches in these outputs that their `view` does not show, so that the reader sees why
// they are listed. The end of a long text of the class "brief" is cut off.
function hiddenMatches(outputs, view) {
  const visibleTexts = [...view.querySelectorAll(".searched")].map((node) =>
    node.matches(".brief") ? node.textContent.slice(0, VISIBLE_IF_BRIEF) : node.textContent,
  );
  return searchPatterns()
    .filter((pattern) => !visibleTexts.some((text) => pattern.test(text)))
    .flatMap((pattern) => {
      const [place, text] =
        outputs
          .flatMap((output) => [
            ["output", output.text],
            ["findings", findingsText(output)],
            ["input", inputText(output.input)],
          ])
          .find(([, searched]) => pattern.test(searched)) ?? [];
      if (!place) return [];
      const snippet = element("span.searched", aroundMatch(text, pattern));
      return element("p.quiet", `In the ${place}: …`, snippet, "…");
    });
}

function aroundMatch(text, pattern) {
  const match = pattern.exec(text);
  const start = Math.max(0, match.index - SNIPPET_MARGIN);
  return text.slice(start, match.index + match[0].length + SNIPPET_MARGIN).toWellFormed();
}

// Highlight the matches inside each element of the class "searched".
function highlightMatches(root) {
  const patterns = searchPatterns().map((pattern) => new RegExp(pattern, "giu"));
  if (!patterns.length) return;
  for (const searched of root.querySelectorAll(".searched")) {
    const matches = patterns
      .flatMap((pattern) => [...searched.textContent.matchAll(pattern)])
      .map((match) => ({ start: match.index, end: match.index + match[0].length }));
    if (matches.length) wrapMatches(searched, matches);
  }
}

// A match may run across marks and sentences, so each text node gets its own part of it.
function wrapMatches(searched, matches) {
  const walker = document.createTreeWalker(searched, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  const units = searched.textContent.split("");
  let start = 0;
  for (const node of nodes) {
    const pieces = cutAt(units, start, start + node.length, matches);
    start += node.length;
    node.replaceWith(
      ...pieces.map(({ text, spans }) => (spans.length ? element("mark.match", text) : text)),
    );
  }
}
