// Show every system's output for one input, and what got worse or better against a baseline.

const PREVIEW_LENGTH = 400;
const BY_FINDINGS = { name: "findings", title: "Findings" };

const baselineSystem = () => data.systems.find((system) => system.shown === state.baseline) ?? data.systems[0];
const currentMeasure = () => measures().find((measure) => measure.name === state.measure) ?? measures()[0];
const comparedSystems = () => data.systems.filter((system) => (
  system !== baselineSystem() && (!state.system || system.shown === state.system)
));

// What two outputs can be compared on. The first is the default.
function measures() {
  const metrics = data.metrics.filter((metric) => !metric.is_descriptive);
  return data.kinds.size || !metrics.length ? [BY_FINDINGS, ...metrics] : metrics;
}

// Say how an output is `worse` and `better` than the baseline's, and how large its `loss` is.
function changeOf(output, baseline, measure) {
  if (measure === BY_FINDINGS) {
    const count = (one, kind) => countedFindings(one).filter((finding) => finding.kind === kind).length;
    const kinds = [...new Set([output, baseline].flatMap(countedFindings).map((finding) => finding.kind))];
    const describe = (kind) => `${data.kinds.get(kind).title} ${count(baseline, kind)} → ${count(output, kind)}`;
    const worse = kinds.filter((kind) => count(output, kind) > count(baseline, kind)).map(describe);
    const better = kinds.filter((kind) => count(output, kind) < count(baseline, kind)).map(describe);
    return { worse, better, loss: countedFindings(output).length - countedFindings(baseline).length };
  }
  const [before, after] = [baseline, output].map((one) => one.scores[data.metrics.indexOf(measure)]);
  const [from, to] = [before, after].map((score) => formatScore(measure, score));
  const isSame = before === null || after === null || from === to;
  const loss = isSame ? 0 : (before - after) * (measure.higher_is_better ? 1 : -1);
  const described = [`${measure.title} ${from} → ${to}`];
  return { worse: loss > 0 ? described : [], better: loss < 0 ? described : [], loss };
}

// Return an entry for each input that passes the filters. The baseline's output comes first in it.
function comparedInputs(matchesSearch) {
  const [base, others, measure] = [baselineSystem(), comparedSystems(), currentMeasure()];
  return [...Map.groupBy(data.outputs, (output) => output.row).values()].map((row) => {
    const baseline = row.find((output) => output.system === base);
    const rivals = others.flatMap((system) => row.find((output) => output.system === system) ?? []);
    const changes = new Map(baseline ? rivals.map((output) => [output, changeOf(output, baseline, measure)]) : []);
    return { outputs: baseline ? [baseline, ...rivals] : rivals, baseline, changes };
  }).filter(({ outputs }) => outputs.some((output) => isInSlices(output) && matchesSearch(output)));
}

// Keep the inputs on which some system changed as the address says, the largest change first.
function withChange(entries) {
  if (!state.change) return entries;
  const sign = state.change === "worse" ? 1 : -1;
  const size = ({ changes }) => Math.max(...[...changes.values()].map((change) => sign * change.loss));
  return entries
    .filter(({ changes }) => [...changes.values()].some((change) => change[state.change].length))
    .sort((one, other) => size(other) - size(one));
}

// Say for each system on how many inputs it got worse and better. Each count is a filter.
function changesView(entries) {
  const all = entries.flatMap((entry) => [...entry.changes]);
  const lines = comparedSystems().map((system) => {
    const own = all.filter(([output]) => output.system === system).map(([, change]) => change);
    const filterButton = (change) => {
      const label = `${change} on ${formatCount(own.filter((one) => one[change].length).length)}`;
      const onclick = () => changeFilters({ system: system.shown, change });
      return button({ id: `${change}-${data.systems.indexOf(system)}`, class: "link", onclick }, label);
    };
    return element("li", {}, systemName(system), " is ", filterButton("worse"), " and ", filterButton("better"), ` of ${counted(own.length, "input")}.`);
  });
  const measure = currentMeasure();
  const meaning = measure === BY_FINDINGS
    ? "An output is worse if it has more findings of some kind, and better if it has fewer. It can be both."
    : metricMeaning(measure);
  return element(
    "div", { class: "card changes" },
    element("h3", {}, "Against ", systemName(baselineSystem())),
    lines.length ? element("ul", {}, lines) : element("p", {}, "Choose a system other than the baseline."),
    element("p", { class: "quiet" }, meaning),
  );
}

function comparedOutput(output, { baseline, changes }) {
  const change = changes.get(output);
  const remark = (direction, label) => change?.[direction].length > 0
    && element("p", { class: `change ${direction}` }, element("b", {}, label), ` ${change[direction].join(", ")}`);
  return element(
    "div", { class: `compared${change?.worse.length ? " is-worse" : ""}${isOpen(output) ? " is-open" : ""}` },
    outputHeading(output),
    output === baseline && element("p", { class: "change" }, element("b", {}, "Baseline")),
    remark("worse", "▼ Worse:"),
    remark("better", "▲ Better:"),
    outputText(output, wholeText(output)),
  );
}

function comparisonView(entry) {
  const { input } = entry.outputs[0];
  const { source } = input;
  const open = entry.outputs.find(isOpen);
  const openHeading = open && element("div", { class: "output-heading" }, element("h3", {}, open.system.shown, element("small", {}, sliceLabels(open))));
  const preview = source?.type === "scene"
    ? scenePicture(source, [])
    : source && element("p", { class: "quiet brief searched" }, sourceText(source).slice(0, PREVIEW_LENGTH));
  const view = element(
    "article", { class: "card comparison" },
    element("div", { class: "shared-input" }, promptView(input, true), preview),
    element("div", { class: "rivals" }, entry.outputs.map((output) => comparedOutput(output, entry))),
    open && openOutput(open, openHeading),
  );
  view.append(...hiddenMatches(entry.outputs, view));
  return view;
}
