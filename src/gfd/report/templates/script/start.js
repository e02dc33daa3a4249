// Show the view that the address names, and connect the page's controls.

const isListView = () => state.view in PAGE_SIZES;

// Drawing waits for data, so tasks queue up behind it. The first waits for the page to load.
let lastTask = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

function inTurn(task) {
  lastTask = lastTask.then(task).catch(reportError);
}

// Draw the page from `state`. `scrollTo` is "start", "selection" or a position. `focusId` names
// the element that gets the focus, and `focusHeading` gives it to the view's heading.
function draw(options = {}) {
  const root = document.documentElement;
  root.dataset.theme = state.theme ?? "";
  root.dataset.view = state.view;
  for (const node of document.querySelectorAll("[data-views]")) {
    node.hidden = !node.dataset.views.split(" ").includes(state.view);
  }
  for (const tab of document.querySelectorAll("nav a")) {
    tab.setAttribute("aria-current", tab.dataset.view === state.view ? "page" : "false");
  }
  byId("tip").hidden = true;
  if (options.focusHeading)
    document.querySelector("section:not([hidden]) > h2:not([hidden])").focus();
  if (options.scrollTo === "start") scroll(0, 0);
  if (typeof options.scrollTo === "number") scroll(0, options.scrollTo);
  inTurn(() => isListView() && drawList(options));
}

function switchTheme() {
  const isDark = getComputedStyle(document.documentElement).colorScheme === "dark";
  navigate({ theme: isDark ? "light" : "dark" });
}

function onClick(event) {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  followLink(link);
}

// Another tab with the same report has changed the review.
function onStorage() {
  loadDecisions();
  draw();
}

const BUTTON_ACTIONS = {
  theme: switchTheme,
  previous: () => turnPage(-1),
  next: () => turnPage(1),
  "help-button": toggleHelp,
  "download-accepted": downloadAccepted,
  "download-labels": downloadLabels,
};
for (const [id, action] of Object.entries(BUTTON_ACTIONS))
  byId(id).addEventListener("click", action);
document.addEventListener("click", onClick);
document.addEventListener("keydown", onKey);
addEventListener("popstate", followAddress);
addEventListener("storage", onStorage);
addEventListener("resize", fitTrees);
history.scrollRestoration = "manual";
setUpTooltip();
setUpCurves();
loadDecisions();
inTurn(() => loadIndex().then(setUpFilters));
followAddress();
