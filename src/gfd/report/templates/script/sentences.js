// Cut an output into the sentences that can be selected.

const markedFindings = (output) => output.findings.filter(hasSpan);
const charactersOf = (output) => (output.characters ??= Array.from(output.text));
const wordsAt = (output, span) => charactersOf(output).slice(span.start, span.end).join("");

// Join the spans that overlap, and return them in order.
function merged(spans) {
  const joined = [];
  for (const { start, end } of spans.toSorted((one, other) => one.start - other.start)) {
    const last = joined.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else if (start < end) joined.push({ start, end });
  }
  return joined;
}

// Return the sentences of the text between two offsets, as the browser would split it.
function sentencesBetween(output, start, end) {
  const found = [];
  let position = start;
  for (const { segment } of new Intl.Segmenter("en", { granularity: "sentence" }).segment(
    wordsAt(output, { start, end }),
  )) {
    const after = position + Array.from(segment).length;
    const leading = segment.length - segment.trimStart().length;
    const trailing = segment.length - segment.trimEnd().length;
    if (/\p{L}/u.test(segment)) found.push({ start: position + leading, end: after - trailing });
    position = after;
  }
  return found;
}

// Return an output's sentences, each with its claims and findings. They are those of the parser
// and the checker. Text that neither of them looked at is split here.
function sentencesOf(output) {
  if (output.sentences) return output.sentences;
  const { claims, sentences } = output.details;
  const known = merged([...claims, ...sentences]);
  const gaps = [...known, { start: charactersOf(output).length }].flatMap((next, index) =>
    sentencesBetween(output, known[index - 1]?.end ?? 0, next.start),
  );
  output.sentences = merged([...known, ...gaps, ...markedFindings(output)]).map((span, number) => ({
    ...span,
    number,
    claims: claims.filter((claim) => overlap(claim, span)),
    findings: markedFindings(output).filter((finding) => overlap(finding, span)),
  }));
  return output.sentences;
}
