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

function findingsText(output) {
  return output.findings
    .map(({ kind, message }) => `${data.kinds.get(kind).title}: ${message} (${kind})`)
    .join("\n");
}

function inputText({ question, turns, source }) {
  return [question, ...turns, source && sourceText(source)].filter(Boolean).join("\n");
}

// Return a function that tells whether an output matches the search.
async function searchMatcher() {
  const patterns = searchPatterns();
  if (!patterns.length) return () => true;
  inputTexts ??= (await allInputs()).map(inputText);
  const inInputs = patterns.map((pattern) => inputTexts.map((text) => pattern.test(text)));
  return (output) => {
    output.searchText ??= [output.id, output.text, findingsText(output)].join("\n");
    return patterns.every(
      (pattern, at) => inInputs[at][output.inputIndex] || pattern.test(output.searchText),
    );
  };
}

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
      const { index, 0: matched } = pattern.exec(text);
      const snippet = text.slice(
        Math.max(0, index - SNIPPET_MARGIN),
        index + matched.length + SNIPPET_MARGIN,
      );
      return element("p.quiet", `In the ${place}: …`, element("span.searched", snippet), "…");
    });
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
