// Keep the reader's decisions on findings and outputs, in the browser's storage.

const STORAGE_KEY = `gfd-review-1-${document.body.dataset.report}`;
const HALLUCINATION_KINDS = ["contradiction", "unsupported"];

// `findings` holds "confirmed" or "dismissed", and `labels` holds "faithful" or "unfaithful".
let decisions = { findings: {}, labels: {} };
let canStore = true;

function loadDecisions() {
  try {
    decisions = JSON.parse(localStorage.getItem(STORAGE_KEY)) ?? { findings: {}, labels: {} };
  } catch {
    canStore = false;
  }
}

// Record a decision, or take it back if it is the one that stands.
function toggleDecision(table, key, decision) {
  if (decisions[table][key] === decision) delete decisions[table][key];
  else decisions[table][key] = decision;
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(decisions));
  } catch {
    canStore = false;
  }
}

const findingKey = (finding) => `${finding.output.index}.${finding.number}`;
const ownDecision = (finding) => decisions.findings[findingKey(finding)];

// A finding that was accepted before this run is dismissed, unless the reader confirms it.
const decisionOn = (finding) => ownDecision(finding) ?? (finding.accepted ? "dismissed" : null);

function decide(finding, decision) {
  toggleDecision("findings", findingKey(finding), decision);
  announce(`Finding ${decisionOn(finding) ?? "not reviewed"}.`);
  draw();
}

function setLabel(output, label) {
  toggleDecision("labels", output.index, label);
  announce(`Output ${labelOf(output) ?? "not labelled"}.`);
  draw();
}

// Return the label that follows from the reader's decisions on an output's findings, if one does.
function impliedLabel(output) {
  const findings = output.findings.filter((finding) => HALLUCINATION_KINDS.includes(finding.kind));
  if (!findings.some(ownDecision)) return null;
  if (findings.some((finding) => decisionOn(finding) === "confirmed")) return "unfaithful";
  return findings.every(decisionOn) ? "faithful" : null;
}

const labelOf = (output) => decisions.labels[output.index] ?? impliedLabel(output);

function hasReviewState(output, wanted) {
  if (wanted === "unlabelled") return !labelOf(output);
  return output.findings.some((finding) => (decisionOn(finding) ?? "open") === wanted);
}

const allFindings = () => data.outputs.flatMap((output) => output.findings);
const dismissedFindings = () =>
  allFindings().filter((finding) => decisionOn(finding) === "dismissed");

function showProgress() {
  const findings = allFindings();
  const labelCount = data.outputs.filter(labelOf).length;
  const reviewedCount = findings.filter(decisionOn).length;
  const reviewed = `${formatCount(reviewedCount)} of ${counted(findings.length, "finding")} reviewed`;
  const warning = canStore
    ? ""
    : ". This browser cannot keep them, so download them before you leave";
  byId("progress").textContent = `${reviewed}, ${counted(labelCount, "label")}${warning}`;
  byId("download-accepted").disabled = !dismissedFindings().length;
  byId("download-labels").disabled = !labelCount;
}

function toggleHelp() {
  const isOpening = byId("help").hidden;
  byId("help").hidden = !isOpening;
  byId("help-button").setAttribute("aria-expanded", isOpening);
  if (isOpening) byId("help").scrollIntoView({ block: "nearest" });
}
