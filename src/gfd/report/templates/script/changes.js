// Work out which outputs got worse or better against a baseline.

const BY_FINDINGS = { name: "findings", title: "Findings" };

const baselineSystem = () =>
  data.systems.find((system) => system.shown === state.baseline) ?? data.systems[0];
const currentMeasure = () =>
  measures().find((measure) => measure.name === state.measure) ?? measures()[0];
const comparedSystems = () =>
  data.systems.filter(
    (system) => system !== baselineSystem() && (!state.system || system.shown === state.system),
  );

// What two outputs can be compared on. The first is the default.
function measures() {
  const metrics = data.metrics.filter((metric) => !metric.is_descriptive);
  return data.kinds.size || !metrics.length ? [BY_FINDINGS, ...metrics] : metrics;
}

// Say in which ways an output is `worse` and `better` than the baseline's, and by how much (`loss`).
function changeOf(output, baseline, measure) {
  if (measure === BY_FINDINGS)
    return changeInFindings(countedFindings(baseline), countedFindings(output));
  const index = data.metrics.indexOf(measure);
  return changeInScore(baseline.scores[index], output.scores[index], measure);
}

function changeInFindings(before, after) {
  const change = { worse: [], better: [], loss: after.length - before.length };
  for (const kind of new Set([...after, ...before].map((finding) => finding.kind))) {
    const count = (findings) => findings.filter((finding) => finding.kind === kind).length;
    const described = `${data.kinds.get(kind).title} ${count(before)} → ${count(after)}`;
    if (count(after) > count(before)) change.worse.push(described);
    if (count(after) < count(before)) change.better.push(described);
  }
  return change;
}

// A difference that is too small to show counts as none.
function changeInScore(before, after, metric) {
  const [from, to] = [formatScore(metric, before), formatScore(metric, after)];
  const isSame = before === null || after === null || from === to;
  const loss = isSame ? 0 : (before - after) * (metric.higher_is_better ? 1 : -1);
  const described = [`${metric.title} ${from} → ${to}`];
  return { worse: loss > 0 ? described : [], better: loss < 0 ? described : [], loss };
}

// Return an entry for each input that passes the filters. The baseline's output comes first in it.
function comparedInputs(matchesSearch) {
  const [base, others, measure] = [baselineSystem(), comparedSystems(), currentMeasure()];
  return [...Map.groupBy(data.outputs, (output) => output.row).values()]
    .map((row) => {
      const baseline = row.find((output) => output.system === base);
      const rivals = others.flatMap(
        (system) => row.find((output) => output.system === system) ?? [],
      );
      const changes = new Map(
        baseline ? rivals.map((output) => [output, changeOf(output, baseline, measure)]) : [],
      );
      return { outputs: baseline ? [baseline, ...rivals] : rivals, baseline, changes };
    })
    .filter(({ outputs }) => outputs.some((output) => isInSlices(output) && matchesSearch(output)));
}

// Keep the inputs on which some system changed as the address says, the largest change first.
function withChange(entries) {
  if (!state.change) return entries;
  const sign = state.change === "worse" ? 1 : -1;
  const size = ({ changes }) =>
    Math.max(...[...changes.values()].map((change) => sign * change.loss));
  return entries
    .filter(({ changes }) => [...changes.values()].some((change) => change[state.change].length))
    .sort((one, other) => size(other) - size(one));
}
