// Build elements. Users' text enters the page only as text nodes and attributes, never as markup.

const byId = (id) => document.getElementById(id);
const formatCount = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
const percent = (share) => `${Number((100 * share).toFixed(1))}%`;
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const hasSpan = (located) => Number.isInteger(located.start);
const overlap = (one, other) => one.start < other.end && other.start < one.end;

// Set an element's attributes and add its children. An attribute such as `onclick` takes a
// function. Children may be nested in arrays. Whatever is null or false is skipped.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== null && value !== false) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

// Make an element such as "p" or "p.quiet", which has a class. The attributes may be left out.
function element(selector, ...contents) {
  const [name, ...classes] = selector.split(".");
  const attributes = contents[0]?.constructor === Object ? contents.shift() : {};
  const node = fill(document.createElement(name), attributes, contents);
  if (classes.length) node.classList.add(...classes);
  return node;
}

function svgElement(name, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);
}

function button(attributes, ...children) {
  return element("button", { type: "button", ...attributes }, children);
}

// Make a word that explains itself when it is pointed at or focused.
function term(label, meaning) {
  return element("span.term", { tabindex: 0, "data-tip": meaning }, label);
}

// Tell the user of a screen reader what has happened.
function announce(message) {
  byId("announcement").textContent = message;
}

// Cut the stretch of `characters` from `start` to `end` at both ends of every span. Return each
// piece with the spans that cover it. The characters are code points, as Python counts them.
function cutAt(characters, start, end, spans) {
  const ends = spans
    .flatMap((span) => [span.start, span.end])
    .filter((at) => start < at && at < end);
  const cuts = [...new Set([start, ...ends, end])].sort((one, other) => one - other);
  return cuts
    .slice(1)
    .map((to, index) => ({
      text: characters.slice(cuts[index], to).join(""),
      spans: spans.filter((span) => overlap(span, { start: cuts[index], end: to })),
    }));
}
