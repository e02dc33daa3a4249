// Fill in the filters, keep them in step with the address, and choose and sort the outputs.

const filterControls = () => [...byId("filters").elements];
const fieldSetting = (field) => `by.${field.name}`;

function setUpFilters() {
  const form = byId("filters");
  const addOption = (name, label, value) => form.elements[name].add(new Option(label, value));
  data.systems.forEach((system, index) => {
    addOption("system", system.short, system.shown);
    addOption("baseline", system.short, index ? system.shown : "");
  });
  for (const kind of data.kinds.values()) addOption("kind", kind.title, kind.name);
  for (const metric of data.metrics) {
    addOption("sort", `${metric.title}, lowest first`, metric.name);
    if (metric.name !== "faithfulness.risk")
      addOption("sort", `${metric.title}, highest first`, `-${metric.name}`);
  }
  measures().forEach((measure, index) =>
    addOption("measure", measure.title, index ? measure.name : ""),
  );
  for (const field of data.fields) {
    const options = [new Option("All", ""), field.labels.map((label) => new Option(label, label))];
    const select = element("select", { name: fieldSetting(field) }, options);
    form.elements.sort.parentElement.before(element("label", `${field.name} `, select));
  }
  form.addEventListener("input", ({ target }) => changeFilters({ [target.name]: target.value }));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    byId("count").focus();
  });
  byId("clear").addEventListener("click", () => {
    changeFilters(Object.fromEntries(activeFilters().map((control) => [control.name, ""])));
    byId("count").focus();
  });
}

function changeFilters(changes) {
  navigate({ ...changes, ...NO_OPEN_OUTPUT, page: "" }, { isTyping: Boolean(changes.search) });
}

// Set the controls from the address. A setting that its control does not offer is dropped.
function showFilters() {
  // The baseline cannot be compared with itself, so all the other systems are.
  const baseline = state.view === "compare" ? baselineSystem().shown : null;
  if (state.system === baseline) delete state.system;
  for (const option of byId("filters").elements.system) option.disabled = option.value === baseline;
  for (const control of filterControls()) {
    const value = state[control.name] ?? "";
    if (control.value !== value) control.value = value;
    if (control.selectedIndex === -1) {
      control.value = "";
      delete state[control.name];
    }
  }
  byId("clear").hidden = !activeFilters().length;
}

// The controls that leave some outputs out of this view.
function activeFilters() {
  const isFilter = (control) => !["within", "sort", "baseline", "measure"].includes(control.name);
  return filterControls().filter(
    (control) => control.value && isFilter(control) && !control.parentElement.hidden,
  );
}

function hasKind(output, kind) {
  const findings = countedFindings(output);
  if (kind === "(any)") return findings.length > 0;
  if (kind === "(none)") return findings.length === 0;
  return findings.some((finding) => finding.kind === kind);
}

function isInSlices(output) {
  return data.fields.every((field, index) => {
    const wanted = state[fieldSetting(field)];
    return !wanted || output.labels[index] === wanted;
  });
}

// Return the outputs that the list shows, in order. The open output stays once it is reviewed.
function filteredOutputs(matchesSearch) {
  const { system, kind, review } = state;
  return sorted(
    data.outputs.filter(
      (output) =>
        (!system || output.system.shown === system) &&
        (!kind || hasKind(output, kind)) &&
        (!review || hasReviewState(output, review) || isOpen(output)) &&
        isInSlices(output) &&
        matchesSearch(output),
    ),
  );
}

// The address names the metric to sort by, after a "-" for the highest first.
function sortedMetricIndex() {
  return data.metrics.findIndex((metric) => metric.name === state.sort?.replace(/^-/, ""));
}

// Sort outputs as the address says. Those with no score come last, in either direction.
function sorted(outputs) {
  const { sort } = state;
  const by = (rank) => outputs.sort((one, other) => rank(one) - rank(other));
  if (!sort) return outputs;
  if (sort === "random") return by((output) => randomRank(output.index));
  if (sort === "risk") {
    by((output) => -countedFindings(output).length); // This breaks ties.
    return by((output) => -(output.risk ?? -1));
  }
  const direction = sort.startsWith("-") ? -1 : 1;
  const index = sortedMetricIndex();
  return by(({ scores }) =>
    scores[index] === null ? Number.MAX_VALUE : direction * scores[index],
  );
}

// Scramble a number with MurmurHash3's finaliser. The order is the same for every reader.
function randomRank(number) {
  let hash = number + 0x9e3779b9; // Otherwise, the first output would always stay first.
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}
