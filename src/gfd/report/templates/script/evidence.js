// Work out what is selected in the open output, say what gfd decided, and show the evidence.

const STATUSES = {
  supported: ["Backed by the source", "The highlight shows what backs it."],
  contradicted: ["Contradicted by the source", "The highlight shows what the source says instead."],
  unsupported: ["Not in the source", "The dashed highlight is the nearest passage that was checked."],
  omitted: ["Left out", "The highlight shows what is missing from the output."],
  cited: ["Wrong citation", "The highlight shows the passage that bears on it."],
  not_a_claim: ["Not a claim", "It states no fact, so there is nothing to check."],
};
const SCENE_HINTS = {
  supported: "The outlined shapes make it true.",
  contradicted: "The outlined shapes make it false.",
  unsupported: "The outlined shapes are the ones in doubt.",
};
const STATUS_OF_KIND = { contradiction: "contradicted", omission: "omitted", citation: "cited", "wrong-event": "contradicted" };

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
  const finding = output.findings[state.finding - 1]
    ?? output.findings.find(({ kind }) => kind === state.kind)
    ?? output.findings.find(isFaithfulness)
    ?? output.findings[0];
  if (finding) return { sentence: sentences.find((one) => one.findings.includes(finding)), finding };
  return sentences.length === 1 ? { sentence: sentences[0], isSentence: true } : {};
}

// Return the findings and the claims that a selection is about.
function verdictsOf({ sentence, finding, isSentence }) {
  if (isSentence) return sentence;
  const claims = sentence?.claims ?? [];
  const own = claims.filter((claim) => claim.status === statusOf(finding) && overlap(claim, finding));
  return { findings: finding ? [finding] : [], claims: own.length && isFaithfulness(finding) ? own : claims };
}

// Return the places in the source to highlight, the most telling first.
function placesOf(selection) {
  const { findings, claims } = verdictsOf(selection);
  const ofFindings = findings.filter(isFaithfulness).flatMap((finding) => {
    const evidence = finding.evidence.length || !finding.fact ? finding.evidence : [{ fact: finding.fact }];
    return evidence.map((place) => ({ ...place, status: statusOf(finding) }));
  });
  const ofClaims = claims.flatMap((claim) => claim.evidence.map((place) => ({ ...place, status: claim.status })));
  const hasOwnEvidence = !selection.isSentence && selection.finding?.evidence.length;
  return [...ofFindings, ...(hasOwnEvidence ? [] : ofClaims)].map((place, rank) => ({ ...place, rank }));
}

function claimVerdict(output, claim, isOneOfSeveral) {
  const riskMeaning = "The checker's estimate of the chance that the source does not back this.";
  const isAccepted = output.findings.some((finding) => finding.accepted && hasSpan(finding) && overlap(finding, claim));
  return element(
    "div", { class: "claim" },
    isOneOfSeveral && element("q", {}, wordsAt(output, claim)),
    element("b", { class: `status ${claim.status}` }, STATUSES[claim.status][0]),
    isEstimated(claim) && element("small", {}, term("risk", riskMeaning), ` ${formatRisk(claim.risk)}`),
    isAccepted && element("small", {}, "accepted"),
    claim.working && element("p", { class: "working" }, claim.working),
  );
}

function findingVerdict({ kind, quality, message }, hasTitle) {
  const title = hasTitle && element("b", { class: `kind ${quality}` }, `${data.kinds.get(kind).title} `);
  return element("p", {}, title, element("span", { class: "searched" }, message));
}

// Say what the highlights mean, or why there are none.
function evidenceHint(output, selection, marks) {
  const { findings, claims } = verdictsOf(selection);
  const { source } = output.input;
  if (!selection.sentence && !selection.finding) return "Select any sentence to see what it was checked against.";
  if (marks.length) {
    const status = marks[0].classList[1];
    return (source.type === "scene" && SCENE_HINTS[status]) || STATUSES[status][1];
  }
  if (claims.length && claims.every((claim) => claim.status === "not_a_claim")) return STATUSES.not_a_claim[1];
  if (!selection.isSentence && !isFaithfulness(selection.finding)) return "";
  if (claims.length || findings.some(isFaithfulness)) return "The result names no particular place in the source for this.";
  return "The result has no verdict on whether the source backs this sentence.";
}

// Return the first highlight of each place, the most telling first.
function evidenceMarks(root) {
  const marks = [...root.querySelectorAll("mark.evidence")];
  const firsts = new Map(marks.toReversed().map((mark) => [Number(mark.dataset.rank), mark]));
  return [...firsts].sort(([one], [other]) => one - other).map(([, mark]) => mark);
}

// Scroll the source, and only the source, until a highlight is in its middle.
function scrollToMark(mark) {
  const pane = mark.closest(".source");
  if (pane.querySelector(".scene")) return;
  const [box, frame] = [mark.getBoundingClientRect(), pane.getBoundingClientRect()];
  pane.scrollTop += box.top - frame.top - Math.max(8, (frame.height - box.height) / 2);
  if (box.left < frame.left || box.right > frame.right) pane.scrollLeft += box.left - frame.left - frame.width / 3;
}

function nextPlaceButton(marks) {
  let current = 0;
  const label = () => `Next highlight (${current + 1} of ${marks.length})`;
  return button({
    class: "link next-place",
    onclick: (event) => {
      current = (current + 1) % marks.length;
      event.target.textContent = label();
      scrollToMark(marks[current]);
      announce(marks[current].textContent);
    },
  }, label());
}

// Draw the verdict on the selection above the source, whose evidence is highlighted.
function evidencePane(output, selection) {
  const { findings, claims } = verdictsOf(selection);
  const { source } = output.input;
  const sourcePane = element(
    "div", { class: "source", id: "source", tabindex: 0, role: "region", "aria-label": "Source" },
    sourceView(source, placesOf(selection)),
  );
  const marks = evidenceMarks(sourcePane);
  const isChosen = Boolean(state.sentence || state.finding);
  const hide = () => navigate(NO_SELECTION, { replace: true, focusId: headingId(output) });
  return element(
    "div", { class: isChosen ? "evidence-pane chosen" : "evidence-pane" },
    element(
      "div", { class: "decision", id: "decision" },
      claims.map((claim) => claimVerdict(output, claim, claims.length > 1)),
      findings.map((finding) => findingVerdict(finding, !claims.some((claim) => claim.status === statusOf(finding)))),
      element("p", { class: "quiet" }, evidenceHint(output, selection, marks), " ", marks.length > 1 && nextPlaceButton(marks)),
    ),
    isChosen && button({ class: "hide-evidence", "aria-label": "Put the evidence away", onclick: hide }, "×"),
    element("h4", {}, source.type === "scene" ? "Picture" : "Source"),
    sourcePane,
  );
}

// Bring the best evidence into view, and read it out with the verdict if `isNew`.
function showEvidence(isNew) {
  const [best] = evidenceMarks(byId("list"));
  if (best) scrollToMark(best);
  const source = byId("source");
  const nextPlace = byId("list").querySelector(".next-place");
  if (nextPlace) nextPlace.hidden = source.scrollHeight <= source.clientHeight && source.scrollWidth <= source.clientWidth;
  if (isNew) announce(`${byId("decision")?.innerText ?? ""} ${best?.textContent ?? ""}`);
}
