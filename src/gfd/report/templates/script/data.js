// Unpack the data that page/payload.py writes.

let packed; // The compressed index, inputs, texts and details.
let data; // The index, with its outputs, systems, metrics, kinds of finding and fields.
const unpackedChunks = new Map();

function unpack(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(json).json();
}

async function loadIndex() {
  packed = JSON.parse(byId("data").textContent);
  data = await unpack(packed.index);
  data.kinds = new Map(data.kinds.map((kind) => [kind.name, kind]));
  data.outputs.forEach((output, index) => {
    output.index = index;
    output.system = data.systems[output.system];
    output.findings.forEach((finding, number) => Object.assign(finding, { output, number }));
  });
}

// Return one chunk of the "inputs", the "texts" or the "details". Each is unpacked only once.
function chunkOf(list, number) {
  const key = `${list} ${number}`;
  if (!unpackedChunks.has(key)) unpackedChunks.set(key, unpack(packed[list][number]));
  return unpackedChunks.get(key);
}

async function entryOf(list, index) {
  return (await chunkOf(list, Math.floor(index / data.chunkSize)))[index % data.chunkSize];
}

async function allEntriesOf(list) {
  return (await Promise.all(packed[list].map((_, number) => chunkOf(list, number)))).flat();
}

// Give an output its `text`, and its findings their messages, spans and evidence.
function addText(output, { text, findings }) {
  output.text = text;
  findings.forEach((finding, number) => Object.assign(output.findings[number], finding));
}

// Give each of these outputs all that the index lacks: its text, its `input` and its `details`.
function loadOutputs(outputs) {
  return Promise.all(
    outputs.map(async (output) => {
      const [text, input, details] = await Promise.all([
        entryOf("texts", output.index),
        entryOf("inputs", output.inputIndex),
        entryOf("details", output.index),
      ]);
      addText(output, text);
      Object.assign(output, { input, details });
    }),
  );
}

// The findings that count against an output.
const countedFindings = (output) => output.findings.filter((finding) => !finding.accepted);
