"use strict";
// Users' text enters the page only through text nodes. payload.py writes the data.
const PAGE = 30;
const FACTS_SHOWN = 12;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const filters = byId("filters");
const items = data.items.map(([system, id, input, text, scores, findings, reasons], index) => ({
  index, id, input, text, scores, reasons,
  system: data.systems[system],
  findings: findings.map(([quality, kind, start, end, message, fact, by]) => (
    { quality, kind, start, end, message, fact, by }
  )),
}));
let chosen = items;
let first = 0;

function element(name, attributes, ...children) {
  const node = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  for (const child of children.flat(2)) if (child) node.append(child);
  return node;
}

function button(label, action) {
  const node = element("button", { type: "button" }, label);
  node.addEventListener("click", () => action(node));
  return node;
}

// One output

// Offsets count code points, as Python does.
const characters = (item) => Array.from(item.text);

function markedText(item) {
  const letters = characters(item);
  const placed = item.findings.filter((finding) => finding.start !== null);
  const edges = placed.flatMap((finding) => [finding.start, finding.end]);
  const cuts = [...new Set([0, ...edges, letters.length])].sort((a, b) => a - b);
  const pieces = cuts.slice(1).map((end, at) => {
    const words = letters.slice(cuts[at], end).join("");
    const here = placed.filter((finding) => finding.start < end && cuts[at] < finding.end);
    if (!here.length) return words;
    return element("mark", {
      class: here.map((finding) => finding.quality).join(" "),
      tabindex: 0,
      "aria-describedby": "tip",
      "data-tip": here.map((finding) => `${finding.kind}: ${finding.message}`).join("\n"),
    }, words);
  });
  return element("p", { class: "text", dir: "auto" }, item.text ? pieces : element("i", {}, "(empty)"));
}

function findingList(item) {
  return element("ul", { class: "findings" }, item.findings.map((finding) => element(
    "li", {},
    element("span", { class: `kind ${finding.quality}` }, finding.kind),
    ` ${finding.message} `,
    element("small", {}, `by ${finding.by}`),
  )));
}

function scoreList(item) {
  return element("dl", { class: "scores" }, data.metrics.map((name, at) => {
    const score = item.scores[at];
    const shown = score === null ? "n/a" : String(Number(score.toFixed(2)));
    const about = score === null ? { tabindex: 0, "data-tip": item.reasons[name] ?? "" } : {};
    const label = element("dt", { title: name }, name.split(".").pop());
    return element("div", {}, label, element("dd", about, shown));
  }));
}

function factList(facts, findings) {
  const state = (fact) => {
    const kinds = findings.filter((finding) => finding.fact === fact).map((finding) => finding.kind);
    return kinds.includes("contradiction") ? "contradicted" : kinds.length ? "omitted" : "";
  };
  const list = (some) => element("ul", { class: "facts" }, some.map((fact) => element(
    "li", { class: state(fact) }, fact, state(fact) && element("b", {}, ` ${state(fact)}`),
  )));
  if (facts.length <= FACTS_SHOWN) return list(facts);
  return [list(facts.filter(state)), folded(`All ${facts.length} facts`, () => list(facts))];
}

function documentView(text, findings) {
  const quoted = findings.filter((finding) => finding.fact);
  const passages = factList([...new Set(quoted.map((finding) => finding.fact))], quoted);
  const whole = () => element("p", { class: "text", dir: "auto" }, text);
  return [passages, text.length <= 500 ? whole() : folded("The whole document", whole)];
}

function folded(label, content) {
  const details = element("details", {}, element("summary", {}, label));
  details.addEventListener("toggle", () => details.append(content()), { once: true });
  return details;
}

function sourceView(input, findings) {
  const source = data.sources[input];
  if (source === null) return null;
  const view = Array.isArray(source) ? factList(source, findings) : documentView(source, findings);
  return element("div", { class: "source" }, element("h4", {}, "Source"), view);
}

function outputView(item, ...actions) {
  const drawing = element("div", { class: "trees" });
  const treeButton = button("Derivation", async (node) => {
    const opens = node.getAttribute("aria-expanded") === "false";
    node.setAttribute("aria-expanded", opens);
    drawing.replaceChildren(...(opens ? await treesOf(item) : []));
  });
  treeButton.setAttribute("aria-expanded", false);
  const title = element("h3", {}, item.system, element("small", {}, ` id ${item.id}`));
  const controls = element("p", { class: "actions" }, data.constructions.length && treeButton, actions);
  const output = [title, markedText(item), findingList(item), scoreList(item), controls];
  return [element("div", { class: "output" }, output), drawing];
}

function itemView(item) {
  const sideBySide = data.systems.length > 1 && button("Side by side", () => showSideBySide(item));
  const [output, drawing] = outputView(item, sideBySide);
  return element("article", { class: "card" }, output, sourceView(item.input, item.findings), drawing);
}

function showSideBySide({ input }) {
  const cards = items.filter((item) => item.input === input)
    .map((item) => element("div", { class: "card" }, outputView(item)));
  const parts = [sourceView(input, []), element("div", { class: "cards" }, cards)];
  byId("side-content").replaceChildren(...parts.filter(Boolean));
  byId("side").append(byId("tip")); // nothing outside a modal dialog shows above it
  byId("side").showModal();
}

// Derivations

let unpacked;

async function treesOf(item) {
  unpacked ??= new Response(
    new Blob([Uint8Array.from(atob(data.trees), (byte) => byte.charCodeAt(0))])
      .stream().pipeThrough(new DecompressionStream("gzip")),
  ).json();
  const letters = characters(item);
  const sentences = (await unpacked)[item.index];
  if (!sentences.length) return [element("p", { class: "quiet" }, "This output was not parsed.")];
  return sentences.map(([start, end, status, flat]) => {
    const nodes = [];
    for (let at = 0; at < flat.length; at += 3) nodes.push(flat.slice(at, at + 3));
    const tree = element("ul", { class: "tree" }, branches(nodes, start, end, letters));
    const region = { class: "scrolls", tabindex: 0, role: "region", "aria-label": "Derivation" };
    return element("div", region, element("h4", {}, status), tree);
  });
}

// Takes from `nodes`, mothers first, those between `start` and `end`. The gaps are the words.
function branches(nodes, start, end, letters) {
  const found = [];
  const addWords = (from, to) => {
    const words = letters.slice(from, to).join("").trim();
    if (words) found.push(element("li", {}, element("span", { class: "word" }, words)));
  };
  while (nodes.length && nodes[0][2] <= end) {
    const [number, from, to] = nodes.shift();
    const [name, meaning] = data.constructions[number];
    addWords(start, from);
    const label = element("span", { class: "rule" }, meaning, element("code", {}, name));
    found.push(element("li", {}, label, element("ul", {}, branches(nodes, from, to, letters))));
    start = to;
  }
  addWords(start, end);
  return found;
}

// The list

function searchable(item) {
  const messages = item.findings.map((finding) => finding.message);
  item.searchable ??= [item.id, item.text, ...messages].join("\n").toLowerCase();
  return item.searchable;
}

function hasKind(item, kind) {
  if (kind === "(any)" || kind === "(none)") return item.findings.length > 0 === (kind === "(any)");
  return !kind || item.findings.some((finding) => finding.kind === kind);
}

function applyFilters() {
  const { system, kind, sort, search } = Object.fromEntries(new FormData(filters));
  const sought = search.trim().toLowerCase();
  const inSource = data.sources.map((source) => sought && String(source ?? "").toLowerCase().includes(sought));
  chosen = items.filter((item) => (!system || item.system === system) && hasKind(item, kind)
    && (!sought || inSource[item.input] || searchable(item).includes(sought)));
  if (sort) {
    const [metric, direction] = sort.split(" ").map(Number);
    const rank = (item) => (item.scores[metric] === null ? Number.MAX_VALUE : direction * item.scores[metric]);
    chosen.sort((one, other) => rank(one) - rank(other));
  }
  showPage(0);
}

function showPage(start) {
  first = start;
  const shown = chosen.slice(first, first + PAGE);
  const [from, to, total] = [first + 1, first + shown.length, chosen.length].map((n) => n.toLocaleString("en"));
  byId("count").textContent = shown.length ? `${from} to ${to} of ${total} outputs` : "No output matches.";
  byId("list").replaceChildren(...shown.map(itemView));
  byId("previous").disabled = first === 0;
  byId("next").disabled = first + PAGE >= chosen.length;
  byId("pages").hidden = chosen.length <= PAGE;
}

function turnPage(step) {
  showPage(first + step * PAGE);
  byId("outputs").scrollIntoView();
  byId("count").focus({ preventScroll: true });
}

// A link such as #outputs?system=a&kind=omission sets the filters.
function followLink() {
  if (!location.hash.startsWith("#outputs?")) return;
  filters.reset();
  for (const [name, value] of new URLSearchParams(location.hash.slice("#outputs?".length))) {
    if (filters.elements.namedItem(name)) filters.elements.namedItem(name).value = value;
  }
  applyFilters();
  turnPage(0);
}

function showTip({ target }) {
  const tip = byId("tip");
  tip.hidden = !target.dataset?.tip;
  if (tip.hidden) return;
  tip.textContent = target.dataset.tip;
  const box = target.getBoundingClientRect();
  const room = document.documentElement.clientWidth - tip.offsetWidth - 8;
  const isLow = box.bottom + tip.offsetHeight + 8 > innerHeight;
  tip.style.left = `${Math.max(8, Math.min(box.left, room))}px`;
  tip.style.top = `${isLow ? box.top - tip.offsetHeight - 6 : box.bottom + 6}px`;
}

function switchTheme() {
  const root = document.documentElement;
  root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
}

const kinds = [...new Set(items.flatMap((item) => item.findings.map((finding) => finding.kind)))].sort();
for (const name of data.systems) filters.elements.system.add(new Option(name, name));
for (const kind of kinds) filters.elements.kind.add(new Option(kind, kind));
data.metrics.forEach((name, at) => {
  filters.elements.sort.add(new Option(`${name}, lowest first`, `${at} 1`));
  filters.elements.sort.add(new Option(`${name}, highest first`, `${at} -1`));
});
filters.addEventListener("input", applyFilters);
filters.addEventListener("submit", (event) => event.preventDefault());
byId("previous").addEventListener("click", () => turnPage(-1));
byId("next").addEventListener("click", () => turnPage(1));
byId("theme").addEventListener("click", switchTheme);
byId("side").addEventListener("close", () => document.body.append(byId("tip")));
document.addEventListener("mouseover", showTip);
document.addEventListener("focusin", showTip);
document.addEventListener("scroll", () => showTip({ target: document.activeElement }), true);
document.addEventListener("keydown", ({ key }) => key === "Escape" && showTip({ target: document.body }));
// A link to the address that is already shown fires no hashchange.
document.addEventListener("click", ({ target }) => target.hash === location.hash && followLink());
addEventListener("hashchange", followLink);
applyFilters();
followLink();
