// Unpack the data that page/payload.py writes.

let packed; // The compressed index, inputs and details.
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

// Return one chunk of the "inputs" or the "details". Each is unpacked only once.
function chunkOf(list, number) {
  const key = `${list} ${number}`;
  if (!unpackedChunks.has(key)) unpackedChunks.set(key, unpack(packed[list][number]));
  return unpackedChunks.get(key);
}

async function entryOf(list, index) {
  return (await chunkOf(list, Math.floor(index / data.chunkSize)))[index % data.chunkSize];
}

async function allInputs() {
  return (await Promise.all(packed.inputs.map((_, number) => chunkOf("inputs", number)))).flat();
}

// Give each of these outputs its `input` and its `details`.
function loadOutputs(outputs) {
  return Promise.all(
    outputs.map(async (output) => {
      output.input ??= await entryOf("inputs", output.inputIndex);
      output.details ??= await entryOf("details", output.index);
    }),
  );
}

// The findings that count against an output.
const countedFindings = (output) => output.findings.filter((finding) => !finding.accepted);
