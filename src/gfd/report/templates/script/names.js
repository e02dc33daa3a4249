// Write the names of systems, outputs and metrics, and the metrics' values.

function systemName(system) {
  return element("bdi.name", { title: system.shown }, system.short);
}

const outputTitle = (output) => `${output.system.short}, id ${output.id}`;

// Format a score as page/glossary.py does.
function formatScore(metric, value) {
  if (value === null) return "n/a";
  return metric.is_share ? percent(value) : String(Number(value.toFixed(3)));
}

const riskMeaning = (subject) =>
  `The checker's estimate of the chance that the source does not back ${subject}.`;
const formatRisk = (risk) => `${Math.round(100 * risk)}%`;

function metricMeaning(metric) {
  if (metric.is_descriptive) return metric.meaning;
  return `${metric.meaning} ${metric.higher_is_better ? "Higher" : "Lower"} is better.`;
}
