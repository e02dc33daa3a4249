// Review by keyboard. templates/review.html lists the keys for the reader.

// Return the listed outputs that lie after (1) or before (-1) the open one, the nearest first.
// With none open, they start from this page.
function outputsBeyond(step) {
  const outputs = listedOutputs();
  const open = outputs.findIndex(isOpen);
  const first = outputs.indexOf(entries[(currentPage() - 1) * pageSize()]?.outputs[0]);
  if (step > 0) return outputs.slice(open < 0 ? first : open + 1);
  return outputs.slice(0, open < 0 ? first : open).reverse();
}

function stepToOutput(step) {
  const [output] = outputsBeyond(step);
  if (!output) return announce("There are no more outputs.");
  navigate(addressOf(output), {
    replace: Boolean(state.of),
    focusId: headingId(output),
    scrollTo: "selection",
  });
}

// Tell whether the keys stop at a finding. They skip those that the filters leave out.
function isWanted(finding) {
  const skipsReviewed = state.view === "outputs" && state.review === "open";
  return matchesFilters(finding) && !(skipsReviewed && decisionOn(finding));
}

function stepToFinding(step) {
  const inOrder = (output) => (step > 0 ? output.findings : output.findings.toReversed());
  const open = openListedOutput();
  const own = open ? inOrder(open) : [];
  const remaining = own.slice(own.indexOf(open && selectionIn(open).finding) + 1);
  const finding = [...remaining, ...outputsBeyond(step).flatMap(inOrder)].find(isWanted);
  if (finding) selectFinding(finding, Boolean(open));
  else announce("There are no more findings.");
}

function decideSelected(decision) {
  const open = openListedOutput();
  const finding = open && selectionIn(open).finding;
  if (finding) decide(finding, decision);
}

function labelOpenOutput(label) {
  const open = openListedOutput();
  if (open?.input.source) setLabel(open, label);
}

const KEY_ACTIONS = new Map(
  Object.entries({
    j: () => stepToFinding(1),
    k: () => stepToFinding(-1),
    n: () => stepToOutput(1),
    p: () => stepToOutput(-1),
    c: () => decideSelected("confirmed"),
    d: () => decideSelected("dismissed"),
    f: () => labelOpenOutput("faithful"),
    u: () => labelOpenOutput("unfaithful"),
    "/": () => byId("filters").elements.search.focus(),
    "?": toggleHelp,
    escape: () => openListedOutput() && toggleOutput(openListedOutput()),
  }),
);

function onKey(event) {
  const action = KEY_ACTIONS.get(event.key?.toLowerCase());
  // In a menu, letters pick an option. Only "j" leaves it, to start a review after sorting.
  const isTyping = event.target.matches(event.key === "j" ? "input" : "input, select");
  if (!action || !isListView() || isTyping || event.ctrlKey || event.metaKey || event.altKey)
    return;
  event.preventDefault();
  inTurn(async () => {
    // A quick reader may press a key before the output that it is meant for has been drawn.
    await loadOutputs(listedOutputs().filter(isOpen));
    action();
  });
}
