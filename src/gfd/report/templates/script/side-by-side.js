// Show every system's output for one input, with what got worse or better.

const PREVIEW_LENGTH = 400;

// Say for each system on how many inputs it got worse and better. Each count is a filter.
function changesView(entries) {
  const all = entries.flatMap((entry) => [...entry.changes]);
  const lines = comparedSystems().map((system) => {
    const own = all.filter(([output]) => output.system === system).map(([, change]) => change);
    const filterButton = (change) => {
      const label = `${change} on ${formatCount(own.filter((one) => one[change].length).length)}`;
      const onclick = () => changeFilters({ system: system.shown, change });
      return button(
        { id: `${change}-${data.systems.indexOf(system)}`, class: "link", onclick },
        label,
      );
    };
    if (!own.length)
      return element("li", systemName(system), " shares none of these inputs with the baseline.");
    return element(
      "li",
      systemName(system),
      " is ",
      filterButton("worse"),
      " and ",
      filterButton("better"),
      ` of ${counted(own.length, "input")}.`,
    );
  });
  const measure = currentMeasure();
  const meaning =
    measure === BY_FINDINGS
      ? "Worse means more findings of some kind, and better means fewer. An output can be both."
      : metricMeaning(measure);
  return element(
    "div.card.changes",
    element("h3", "Against ", systemName(baselineSystem())),
    element("ul", lines),
    element("p.quiet", meaning),
  );
}

function comparedOutput(output, { baseline, changes }) {
  const change = changes.get(output);
  const remark = (direction, label) =>
    change?.[direction].length > 0 &&
    element(
      "p",
      { class: `change ${direction}` },
      element("b", label),
      ` ${change[direction].join(", ")}`,
    );
  return element(
    "div",
    {
      class: [
        "compared",
        change?.worse.length ? "is-worse" : "",
        isOpen(output) ? "is-open" : "",
      ].join(" "),
    },
    outputHeading(output),
    output === baseline && element("p.change", element("b", "Baseline")),
    remark("worse", "▼ Worse:"),
    remark("better", "▲ Better:"),
    outputText(output, wholeText(output)),
  );
}

function sourcePreview(source) {
  if (source.type === "scene") return scenePicture(source, []);
  return element("p.quiet.brief.searched", sourceText(source).slice(0, PREVIEW_LENGTH));
}

function comparisonView(entry) {
  const { input } = entry.outputs[0];
  const open = entry.outputs.find(isOpen);
  const openHeading = open && element("h3", open.system.shown, element("small", sliceLabels(open)));
  const view = element(
    "article.card.comparison",
    element(
      "div.shared-input",
      promptView(input, true),
      input.source && sourcePreview(input.source),
    ),
    element(
      "div.rivals",
      entry.outputs.map((output) => comparedOutput(output, entry)),
    ),
    open && openOutput(open, openHeading),
  );
  view.append(...hiddenMatches(entry.outputs, view));
  return view;
}
