// Keep the whole view in the address, as in #outputs?system=a&kind=omission&of=a&output=7.
// Every change goes through `navigate`, and the page is then drawn from the address alone.

const NO_SELECTION = { sentence: "", finding: "" };
const NO_OPEN_OUTPUT = { of: "", output: "", derivations: "", ...NO_SELECTION };

let state; // The view's name and its settings. A setting at its default is left out.

function parseAddress(hash) {
  const [, view, query] = hash.match(/^#?([^?]*)\??(.*)$/s);
  const isKnown = [...document.querySelectorAll("nav a")].some(
    (link) => link.dataset.view === view,
  );
  return { ...Object.fromEntries(new URLSearchParams(query)), view: isKnown ? view : "summary" };
}

function formatAddress({ view, ...settings }) {
  const query = new URLSearchParams(Object.entries(settings).filter(([, value]) => value));
  return query.size ? `#${view}?${query}` : `#${view}`;
}

// Change some settings; "" clears one. With `replace`, Back skips over the change. Changes with
// `isTyping` that follow each other are one step for Back. The other options go to `draw`.
function navigate(changes, { replace = false, isTyping = false, ...options } = {}) {
  const address = formatAddress({ ...state, ...changes });
  if (replace || address === location.hash || (isTyping && history.state?.isTyping)) {
    history.replaceState({ isTyping }, "", address);
  } else {
    history.replaceState({ scrollY }, "");
    history.pushState({ isTyping }, "", address);
  }
  state = parseAddress(address);
  draw(options);
}

// Follow a link within the page. A tab keeps the filters, and any other link only the theme.
function followLink(link) {
  const cleared = Object.fromEntries(Object.keys(state).map((name) => [name, ""]));
  const changes = link.dataset.view
    ? { view: link.dataset.view, page: "" }
    : { ...cleared, theme: state.theme, ...parseAddress(link.getAttribute("href")) };
  navigate(changes, { scrollTo: "start", focusHeading: !link.dataset.view });
}

// Show what the address names, after a reload, Back, Forward or an edit by hand.
function followAddress() {
  state = parseAddress(location.hash);
  draw({ scrollTo: history.state?.scrollY ?? "start" });
}

// The settings that open an output. An address cannot hold a lone surrogate.
function addressOf(output) {
  return { ...NO_OPEN_OUTPUT, of: output.system.shown, output: output.id.toWellFormed() };
}

const isOpen = (output) =>
  output.system.shown === state.of && output.id.toWellFormed() === (state.output ?? "");
