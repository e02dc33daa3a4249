// Draw an output's heading, which opens and closes it and sums up its findings.

const headingId = (output) => `output-${output.index}`;

function toggleOutput(output) {
  const changes = isOpen(output)
    ? { ...NO_OPEN_OUTPUT, page: pageSetting(currentPage()) }
    : addressOf(output);
  navigate(changes, { focusId: headingId(output), scrollTo: "selection" });
}

function kindChip([kind, findings]) {
  const { title, meaning } = data.kinds.get(kind);
  const isDismissed = findings.every((finding) => decisionOn(finding) === "dismissed");
  const attributes = {
    class: isDismissed ? "dismissed" : findings[0].quality,
    "data-tip": meaning,
  };
  const label = findings.length > 1 ? `${title} ×${findings.length}` : title;
  return element("span.chip.searched", attributes, label);
}

function riskChip(output) {
  if (output.risk === null) return null;
  if (!data.hasOutputRisk && !output.details.claims.some(isEstimated)) return null;
  const subject = data.hasOutputRisk ? "all of this output" : "this output's riskiest sentence";
  return element("small", { "data-tip": riskMeaning(subject) }, `risk ${formatRisk(output.risk)}`);
}

// Show the score that the list is sorted by.
function sortChip(output) {
  const index = sortedMetricIndex();
  const metric = data.metrics[index];
  return metric && element("small", `${metric.title} ${formatScore(metric, output.scores[index])}`);
}

function outputChips(output) {
  const findings = countedFindings(output);
  const acceptedCount = output.findings.length - findings.length;
  return element(
    "span.chips",
    [...Map.groupBy(findings, (finding) => finding.kind)].map(kindChip),
    acceptedCount > 0 && element("span.chip", `${acceptedCount} accepted`),
    labelOf(output) && element("span.chip", `labelled ${labelOf(output)}`),
    sortChip(output),
    riskChip(output),
  );
}

function sliceLabels(output) {
  return data.fields.map(
    (field, index) => field.name !== "id" && ` · ${field.name} ${output.labels[index]}`,
  );
}

// Side by side, there is room only for the short name and the id.
function outputHeading(output) {
  const hasRoom = state.view === "outputs";
  const name =
    hasRoom && isOpen(output) ? element("bdi", output.system.shown) : systemName(output.system);
  const id = element(
    "small",
    " id ",
    element("bdi.searched", output.id),
    hasRoom && sliceLabels(output),
  );
  const attributes = {
    id: headingId(output),
    class: "toggle",
    "aria-expanded": String(isOpen(output)),
    onclick: () => toggleOutput(output),
  };
  return element(
    "div.output-heading",
    element("h3", button(attributes, name, id)),
    outputChips(output),
  );
}
