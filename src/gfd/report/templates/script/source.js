// Draw a source from the layout that page/sources.py makes, and highlight some places in it.
// A place is a piece of evidence, with its `status` and its `rank` among the places.

const MAX_ROWS_SHOWN = 60;

const startsWith = (path, prefix) =>
  prefix.length <= path.length && prefix.every((step, at) => step === path[at]);

// Return the places that concern a node: they hold it, lie inside it, or name its fact.
function placesAt(node, places) {
  return places.filter((place) => {
    if (place.fact) return place.fact === node.fact;
    if (!node.path || !(startsWith(node.path, place.path) || startsWith(place.path, node.path)))
      return false;
    return !hasSpan(place) || !Number.isInteger(node.end) || overlap(place, node);
  });
}

function highlighted(text, [place]) {
  if (!place) return text;
  const { status, rank } = place;
  return element(
    "mark.evidence",
    { class: status, "data-status": status, "data-rank": rank },
    text,
  );
}

function cellView(cell, places) {
  return element("span.searched", { dir: "auto" }, highlighted(cell.text, placesAt(cell, places)));
}

function textView(node, places) {
  const characters = Array.from(node.text);
  const spans = placesAt(node, places).flatMap((place) => {
    if (hasSpan(place))
      return { ...place, start: place.start - node.start, end: place.end - node.start };
    return { ...place, start: 0, end: characters.length };
  });
  // A result from before gfd saved evidence quotes the words instead.
  for (const place of places.filter(({ fact }) => fact && node.text.includes(fact))) {
    const start = Array.from(node.text.slice(0, node.text.indexOf(place.fact))).length;
    spans.push({ ...place, start, end: start + Array.from(place.fact).length });
  }
  const pieces = cutAt(characters, 0, characters.length, spans);
  return element(
    "span.prose.searched",
    { dir: "auto" },
    pieces.map((piece) => highlighted(piece.text, piece.spans)),
  );
}

// Draw a table. A long one shows its first rows and those that matter, until the reader asks for all.
function tableView(table, places, isWhole = false) {
  const patterns = searchPatterns();
  const matters = (cell) =>
    placesAt(cell, places).length || patterns.some((pattern) => pattern.test(cell.text));
  const shown = table.rows.filter((row, at) => isWhole || at < MAX_ROWS_SHOWN || row.some(matters));
  const header = table.header.map((cell) =>
    element("th", { scope: "col" }, cellView(cell, places)),
  );
  const rows = shown.map((row) =>
    element(
      "tr",
      row.map((cell) => element("td", cellView(cell, places))),
    ),
  );
  const showAll = () => view.replaceWith(tableView(table, places, true));
  const view = element(
    "div.source-table",
    element("table", element("thead", element("tr", header)), element("tbody", rows)),
    shown.length < table.rows.length &&
      button(
        { onclick: showAll },
        `Show all ${counted(table.rows.length, "row")} (${formatCount(shown.length)} are shown)`,
      ),
  );
  return view;
}

function fieldsView({ fields }, places) {
  return element(
    "dl.fields",
    fields.map(([name, value]) =>
      element(
        "div",
        { class: ["cell", "text", "list"].includes(value.type) ? "flat" : "nested" },
        element("dt.searched", name),
        element("dd", sourceView(value, places)),
      ),
    ),
  );
}

function passagesView({ passages }, places) {
  return element(
    "ol.passages",
    passages.map(({ title, content }, index) =>
      element(
        "li",
        element("span.passage-number", `[${index + 1}]`),
        element("div", title && element("b.searched", title), sourceView(content, places)),
      ),
    ),
  );
}

function sourceView(node, places) {
  const views = {
    text: textView,
    cell: cellView,
    table: tableView,
    fields: fieldsView,
    passages: passagesView,
    scene: sceneView,
    list: () =>
      element(
        "div.values",
        node.parts.map((part) => sourceView(part, places)),
      ),
    parts: () =>
      element(
        "div.parts",
        node.parts.map((part) => sourceView(part, places)),
      ),
  };
  return views[node.type](node, places);
}

// Return all the text of a layout, for searching and for a preview.
function sourceText(node) {
  const joined = (nodes, separator) => nodes.map(sourceText).join(separator);
  switch (node.type) {
    case "table":
      return [node.header, ...node.rows].map((row) => joined(row, " | ")).join("\n");
    case "fields":
      return node.fields.map(([name, value]) => `${name}: ${sourceText(value)}`).join(" · ");
    case "passages":
      return node.passages
        .map(({ title, content }) => `${title} ${sourceText(content)}`)
        .join("\n");
    case "scene":
      return node.shapes.map(shapeName).join(", ");
    case "list":
    case "parts":
      return joined(node.parts, " · ");
    default:
      return node.text;
  }
}
