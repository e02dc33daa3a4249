// Draw the verdict on the selection and the source beside the output, and scroll to the evidence.

const STATUSES = {
  supported: ["Backed by the source", "The highlight shows what backs it."],
  contradicted: ["Contradicted by the source", "The highlight shows what the source says."],
  unsupported: [
    "Not in the source",
    "The dashed highlight is the nearest passage that was checked.",
  ],
  omitted: ["Left out", "The highlight shows what is missing from the output."],
  cited: ["Wrong citation", "The highlight shows the passage that bears on it."],
  not_a_claim: ["Not a claim", "It states no fact, so there is nothing to check."],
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
    element("b", { class: `status ${claim.status}` }, STATUSES[claim.status][0]),
    isEstimated(claim) &&
      element("small", term("risk", riskMeaning("this")), ` ${formatRisk(claim.risk)}`),
    isAccepted && element("small", "accepted"),
    claim.working && element("p.working", claim.working),
  );
}

function findingVerdict({ kind, quality, message }, hasTitle) {
  const title =
    hasTitle && element("b", { class: `kind ${quality}` }, `${data.kinds.get(kind).title} `);
  return element("p", title, element("span.searched", message));
}

// Say what the highlights mean, or why there are none.
function evidenceHint(output, selection, marks) {
  const { findings, claims } = verdictsOf(selection);
  const { source } = output.input;
  if (!selection.sentence && !selection.finding)
    return "Select any sentence to see what it was checked against.";
  if (marks.length) {
    const status = marks[0].dataset.status;
    return (source.type === "scene" && SCENE_HINTS[status]) || STATUSES[status][1];
  }
  if (claims.length && claims.every((claim) => claim.status === "not_a_claim"))
    return STATUSES.not_a_claim[1];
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
      findings.map((finding) =>
        findingVerdict(finding, !claims.some((claim) => claim.status === statusOf(finding))),
      ),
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
