// Draw an output's text, with its findings marked and its sentences as buttons.

const EXCERPT_LENGTH = 360;
const EXCERPT_LEAD = 120;

// Draw a stretch of an output's text. A dismissed finding keeps only a faint mark.
function markedWords(output, { start, end }, selected) {
  return cutAt(charactersOf(output), start, end, markedFindings(output)).map(
    ({ text, spans: findings }) => {
      if (!findings.length) return text;
      const standing = findings.filter((finding) => decisionOn(finding) !== "dismissed");
      const classes = standing.length ? standing.map((finding) => finding.quality) : ["dismissed"];
      return element(
        "mark",
        {
          class: ["finding", ...classes, findings.includes(selected) ? "current" : ""].join(" "),
          "data-finding": findings[0].number,
          "data-tip": findings
            .map(({ kind, message }) => `${data.kinds.get(kind).title}: ${message}`)
            .join("\n"),
        },
        text,
      );
    },
  );
}

function selectSentence(output, sentence, event) {
  if (event.type === "keydown" && !["Enter", " "].includes(event.key)) return;
  if (event.type === "click" && !getSelection().isCollapsed) return; // The reader is copying words.
  event.preventDefault();
  const mark = event.target.closest("[data-finding]");
  const selection = mark
    ? { finding: String(Number(mark.dataset.finding) + 1) }
    : { sentence: String(sentence.number + 1) };
  select(output, selection, sentenceId(output, sentence));
}

const sentenceId = (output, sentence) => `sentence-${output.index}-${sentence.number}`;

// Draw the part of an output's text that lies in `range`. Only an open output has a `selection`.
function outputText(output, range, selection = null) {
  const parts = [range.start > 0 && "… "];
  let position = range.start;
  for (const sentence of sentencesOf(output).filter((one) => overlap(one, range))) {
    const span = {
      start: Math.max(sentence.start, range.start),
      end: Math.min(sentence.end, range.end),
    };
    const choose = (event) => selectSentence(output, sentence, event);
    const titles = sentence.findings.map((finding) => data.kinds.get(finding.kind).title);
    parts.push(
      wordsAt(output, { start: position, end: span.start }),
      element(
        "span.sentence",
        {
          id: selection && sentenceId(output, sentence),
          role: "button",
          tabindex: selection ? 0 : -1,
          "aria-pressed": String(sentence === selection?.sentence),
          "aria-description": titles.length ? `Marked: ${titles.join(", ")}` : null,
          onclick: choose,
          onkeydown: choose,
        },
        markedWords(output, span, selection?.finding),
      ),
    );
    position = span.end;
  }
  parts.push(
    wordsAt(output, { start: position, end: range.end }),
    range.end < charactersOf(output).length && " …",
  );
  return element(
    "p.text.searched",
    { dir: "auto" },
    output.text.trim() ? parts : element("i", "(empty)"),
  );
}

const wholeText = (output) => ({ start: 0, end: charactersOf(output).length });

// Choose the whole words that a closed output shows: those around its first finding of interest.
function excerptRange(output) {
  const characters = charactersOf(output);
  const first = firstOfInterest(markedFindings(output));
  const from = Math.min((first?.start ?? 0) - EXCERPT_LEAD, characters.length - EXCERPT_LENGTH);
  const start = from < EXCERPT_LEAD ? 0 : characters.lastIndexOf(" ", from) + 1;
  const space = characters.indexOf(" ", Math.max(from, 0) + EXCERPT_LENGTH);
  return { start, end: space < 0 ? characters.length : space };
}
