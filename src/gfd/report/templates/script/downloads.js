// Save the review as the CSV files that `gfd evaluate --accept` and `gfd calibrate` read.

// As in spreadsheet.py, an apostrophe keeps a spreadsheet from running text as a formula.
function csvCell(value) {
  if (typeof value === "number") return value;
  const guarded = /^(\s*[=+\-@＝＋－＠]|[\t\r])/.test(value) ? `'${value}` : value;
  const escaped = guarded.replace(
    /\p{Surrogate}/gu,
    (half) => `\\u${half.charCodeAt(0).toString(16)}`,
  );
  return `"${escaped.replaceAll('"', '""')}"`;
}

function downloadCsv(fileName, records) {
  const rows = [Object.keys(records[0]), ...records.map(Object.values)];
  const lines = rows.map((row) => `${row.map(csvCell).join(",")}\r\n`);
  // Without a byte order mark, Excel reads the file in a legacy encoding.
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  element("a", { href, download: fileName }).click();
}

async function downloadAccepted() {
  const findings = dismissedFindings();
  await loadOutputs(findings.map((finding) => finding.output));
  downloadCsv(
    "accepted.csv",
    findings.map(({ output, number, quality, kind, start, end, message }) => ({
      system: output.system.name,
      id: output.id,
      span: start === null ? "" : wordsAt(output, { start, end }),
      quality,
      kind,
      message,
      ...output.details.identities[number],
      accepted: "yes",
    })),
  );
}

function downloadLabels() {
  downloadCsv(
    "labels.csv",
    data.outputs
      .filter(labelOf)
      .map((output) => ({
        system: output.system.name,
        id: output.id,
        faithful: labelOf(output) === "faithful" ? 1 : 0,
      })),
  );
}
