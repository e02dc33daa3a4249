// Draw the verdict on the selection and the source beside the output, and scroll to the evidence.

const STATUS_TITLES = {
  supported: "Backed by the source",
  contradicted: "Contradicted by the source",
  unsupported: "Not in the source",
  not_a_claim: "Not a claim",
};
const HINTS = {
  supported: "The highlight shows what backs it.",
  contradicted: "The highlight shows what the source says.",
  unsupported: "The dashed highlight is the nearest passage that was checked.",
  omitted: "The highlight shows what is missing from the output.",
  cited: "The highlight shows the passage that fits the claim best.",
};
const SCENE_HINTS = {
  supported: "The outlined shapes make it true.",
  contradicted: "The outlined shapes make it false.",
  unsupported: "The outlined shapes are the ones in doubt.",
};

function claimVerdict(output, claim, isOneOfSeveral) {
  const isAccepted = output.findings.some(
    (finding) => finding.accepted && hasSpan(finding) && overlap(finding, claim),
  );
  return element(
    "div.claim",
    isOneOfSeveral && element("q", wordsAt(output, claim)),
    element("b", { class: `status ${claim.status}` }, STATUS_TITLES[claim.status]),
    isEstimated(claim) &&
      element("small", term("risk", riskMeaning("this")), ` ${formatRisk(claim.risk)}`),
    isAccepted && element("small", "accepted"),
    claim.working && element("p.working", claim.working),
  );
}

// Give a finding's title and message, less what the verdicts on the `claims` above it have said.
function findingVerdict(finding, claims = []) {
  const alike = claims.filter((claim) => claim.status === statusOf(finding));
  if (!alike.length) return element("p", findingTitle(finding), findingMessage(finding));
  const working = alike.flatMap((claim) => claim.working?.split("\n") ?? []);
  const repeatsWorking = working.some((line) => finding.message.endsWith(line));
  return !repeatsWorking && element("p", findingMessage(finding));
}

// Say what the highlights mean, or why there are none.
function evidenceHint(output, selection, marks) {
  const { findings, claims } = verdictsOf(selection);
  const { source } = output.input;
  if (!selection.sentence && !selection.finding)
    return "Select any sentence to see what it was checked against.";
  if (marks.length) {
    const status = marks[0].dataset.status;
    return (source.type === "scene" && SCENE_HINTS[status]) || HINTS[status];
  }
  if (claims.length && claims.every((claim) => claim.status === "not_a_claim"))
    return "It states no fact, so there is nothing to check.";
  if (!selection.isSentence && !isFaithfulness(selection.finding)) return "";
  if (claims.length || findings.some(isFaithfulness))
    return "The result names no particular place in the source for this.";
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
  if (box.left < frame.left || box.right > frame.right)
    pane.scrollLeft += box.left - frame.left - frame.width / 3;
}

function nextPlaceButton(marks) {
  let current = 0;
  const label = () => `Next highlight (${current + 1} of ${marks.length})`;
  return button(
    {
      class: "link next-place",
      onclick: (event) => {
        current = (current + 1) % marks.length;
        event.target.textContent = label();
        scrollToMark(marks[current]);
        announce(marks[current].textContent);
      },
    },
    label(),
  );
}

// Draw the verdict on the selection above the source, whose evidence is highlighted.
function evidencePane(output, selection) {
  const { findings, claims } = verdictsOf(selection);
  const { source } = output.input;
  const sourcePane = element(
    "div.source",
    { id: "source", tabindex: 0, role: "region", "aria-label": "Source" },
    sourceView(source, placesOf(selection)),
  );
  const marks = evidenceMarks(sourcePane);
  const isChosen = Boolean(state.sentence || state.finding);
  const hide = () => navigate(NO_SELECTION, { replace: true, focusId: headingId(output) });
  return element(
    "div",
    { class: isChosen ? "evidence-pane chosen" : "evidence-pane" },
    element(
      "div.decision",
      { id: "decision" },
      claims.map((claim) => claimVerdict(output, claim, claims.length > 1)),
      findings.map((finding) => findingVerdict(finding, claims)),
      element(
        "p.quiet",
        evidenceHint(output, selection, marks),
        " ",
        marks.length > 1 && nextPlaceButton(marks),
      ),
    ),
    isChosen &&
      button({ class: "hide-evidence", "aria-label": "Put the evidence away", onclick: hide }, "×"),
    element("h4", source.type === "scene" ? "Picture" : "Source"),
    sourcePane,
  );
}

// Bring the best evidence into view, and read it out with the verdict if `isNew`.
function showEvidence(isNew) {
  const [best] = evidenceMarks(byId("list"));
  if (best) scrollToMark(best);
  const source = byId("source");
  const nextPlace = byId("list").querySelector(".next-place");
  if (nextPlace)
    nextPlace.hidden =
      source.scrollHeight <= source.clientHeight && source.scrollWidth <= source.clientWidth;
  if (isNew) announce(`${byId("decision")?.innerText ?? ""} ${best?.textContent ?? ""}`);
}
