// Draw a page of the list. An entry is one output, or the outputs of one input side by side.

const PAGE_SIZES = { outputs: 20, compare: 10 };

let entries = []; // Those that pass the filters, in order. Each has its `outputs`.
let entriesKey; // The settings that they were chosen with.

const pageSize = () => PAGE_SIZES[state.view];
const pageCount = () => Math.max(1, Math.ceil(entries.length / pageSize()));
const pageSetting = (page) => (page > 1 ? String(page) : "");
const listedOutputs = () => entries.flatMap((entry) => entry.outputs);
const openListedOutput = () => listedOutputs().find(isOpen);

// The page is the one with the open output, or else the one that the address names.
function currentPage() {
  const position = entries.findIndex((entry) => entry.outputs.some(isOpen));
  if (position >= 0) return Math.floor(position / pageSize()) + 1;
  return Math.min(Math.max(1, parseInt(state.page, 10) || 1), pageCount());
}

// Choose the entries again only if the filters changed, so that the list holds still during a review.
function chooseEntries(matchesSearch) {
  const key = JSON.stringify([state.view, filterControls().map((control) => control.value)]);
  if (key === entriesKey && (!state.of || listedOutputs().some(isOpen))) return;
  entriesKey = key;
  if (state.view === "outputs") {
    entries = filteredOutputs(matchesSearch).map((output) => ({ outputs: [output] }));
  } else {
    const inputs = comparedInputs(matchesSearch);
    byId("changes").replaceChildren(changesView(inputs));
    entries = withChange(inputs);
  }
}

function entryView(entry) {
  if (state.view === "compare") return comparisonView(entry);
  const [output] = entry.outputs;
  return isOpen(output) ? openOutput(output) : closedOutput(output);
}

// Draw the list for the present state. If that changes while data is unpacked, a later call draws.
async function drawList(options) {
  const drawnState = state;
  showFilters();
  const matchesSearch = await searchMatcher();
  if (state !== drawnState) return;
  chooseEntries(matchesSearch);
  const start = (currentPage() - 1) * pageSize();
  const shown = entries.slice(start, start + pageSize());
  await loadOutputs(shown.flatMap((entry) => entry.outputs));
  if (state !== drawnState) return;
  showCount(start, shown.length);
  showProgress();
  replaceList(shown.map(entryView), options);
}

function showCount(start, shownCount) {
  const noun = state.view === "compare" ? "input" : "output";
  const range =
    shownCount < entries.length
      ? `${formatCount(start + 1)} to ${formatCount(start + shownCount)} of `
      : "";
  const count = shownCount ? range + counted(entries.length, noun) : `No ${noun} matches.`;
  if (byId("count").textContent !== count) byId("count").textContent = count;
  byId("previous").disabled = currentPage() === 1;
  byId("next").disabled = currentPage() === pageCount();
  byId("page-number").textContent =
    `Page ${formatCount(currentPage())} of ${formatCount(pageCount())}`;
  byId("pages").hidden = pageCount() === 1;
}

// Put in the new entries. The element with the focus keeps it, and keeps its place on the screen.
function replaceList(views, { focusId = document.activeElement.id, scrollTo }) {
  // A sentence of an output that is just opening has no id yet, so its heading is held in place.
  const anchorId = byId(focusId) || !openListedOutput() ? focusId : headingId(openListedOutput());
  const topBefore = byId(anchorId)?.getBoundingClientRect().top;
  const sourceScroll = byId("source")?.scrollTop;
  byId("list").replaceChildren(...views);
  highlightMatches(byId("list"));
  fitTrees();
  showEvidence(scrollTo === "selection");
  if (scrollTo === undefined && byId("source")) byId("source").scrollTop = sourceScroll;
  const focused = byId(focusId);
  focused?.focus({ preventScroll: true });
  if (byId(anchorId) && topBefore !== undefined)
    scrollBy(0, byId(anchorId).getBoundingClientRect().top - topBefore);
  if (scrollTo === "selection") scrollToSelection(focused);
  if (scrollTo === "start") byId("open")?.scrollIntoView();
  if (scrollTo === "start" && (state.sentence || state.finding)) scrollToSelection(null);
  if (typeof scrollTo === "number") scroll(0, scrollTo);
}

// Scroll no further than it takes to show the evidence and the selected words.
function scrollToSelection(focused) {
  const open = byId("open");
  const words =
    open?.querySelector("mark.current") ?? open?.querySelector(".sentence[aria-pressed=true]");
  const isChosen = state.sentence || state.finding;
  const targets = isChosen
    ? [open?.querySelector(".evidence-pane"), focused, words]
    : [open, focused];
  for (const target of targets) target?.scrollIntoView({ block: "nearest" });
}

function turnPage(step) {
  navigate(
    { ...NO_OPEN_OUTPUT, page: pageSetting(currentPage() + step) },
    { focusId: "count", scrollTo: 0 },
  );
}
