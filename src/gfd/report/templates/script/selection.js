// Work out what is selected in the open output, and which places in the source bear on it.

const STATUS_OF_KIND = {
  contradiction: "contradicted",
  omission: "omitted",
  citation: "cited",
  "wrong-event": "contradicted",
};

const isFaithfulness = (finding) => finding.quality === "faithfulness";
// A rule is certain, so only a model's verdict has a risk worth showing.
const isEstimated = (claim) => claim.risk !== null && claim.decided_by === "model";
const statusOf = (finding) => STATUS_OF_KIND[finding.kind] ?? "unsupported";

// Open an output if it is closed, and select a `sentence` or a `finding`, counted from 1.
function select(output, selection, focusId, replace = isOpen(output)) {
  const opening = isOpen(output) ? NO_SELECTION : addressOf(output);
  navigate({ ...opening, ...selection }, { replace, focusId, scrollTo: "selection" });
}

// Return the selected sentence and finding. With none in the address, the first finding is shown.
function selectionIn(output) {
  const sentences = sentencesOf(output);
  const sentence = sentences[state.sentence - 1];
  if (sentence) return { sentence, finding: sentence.findings[0], isSentence: true };
  const finding = output.findings[state.finding - 1] ?? firstOfInterest(output.findings);
  if (finding)
    return { sentence: sentences.find((one) => one.findings.includes(finding)), finding };
  return sentences.length === 1 ? { sentence: sentences[0], isSentence: true } : {};
}

// Return the findings and the claims that a selection is about.
function verdictsOf({ sentence, finding, isSentence }) {
  if (isSentence) return sentence;
  const claims = sentence?.claims ?? [];
  const own = claims.filter(
    (claim) => claim.status === statusOf(finding) && overlap(claim, finding),
  );
  return {
    findings: finding ? [finding] : [],
    claims: own.length && isFaithfulness(finding) ? own : claims,
  };
}

// Return the places in the source to highlight, the most telling first.
function placesOf(selection) {
  const { findings, claims } = verdictsOf(selection);
  const ofFindings = findings.filter(isFaithfulness).flatMap((finding) => {
    const evidence =
      finding.evidence.length || !finding.fact ? finding.evidence : [{ fact: finding.fact }];
    return evidence.map((place) => ({ ...place, status: statusOf(finding) }));
  });
  const ofClaims = claims.flatMap((claim) =>
    claim.evidence.map((place) => ({ ...place, status: claim.status })),
  );
  const hasOwnEvidence = !selection.isSentence && selection.finding?.evidence.length;
  return [...ofFindings, ...(hasOwnEvidence ? [] : ofClaims)].map((place, rank) => ({
    ...place,
    rank,
  }));
}
