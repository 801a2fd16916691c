// The loader's part for what few visitors need: real Python, the editor and the QR encoder. EXTRAS pins them.

const SILENCE_MS = 30_000;

const fileName = ({ url }) => url.split("/").pop();

// fetch's own `integrity` cannot do this job: it holds every byte back until it has the last, so
// Pyodide's 6 MB would show no progress, and a dead line would look like a slow one. It is used
// only where there is no `crypto.subtle`, which is on plain http.
async function readPinned({ integrity }, ask, onBytes) {
  const stop = new AbortController();
  let timer;
  const wait = () => (clearTimeout(timer), (timer = crypto.subtle && setTimeout(() => stop.abort(), SILENCE_MS)));
  wait();
  const reply = await ask({ signal: stop.signal, integrity: crypto.subtle ? "" : integrity });
  if (!reply.ok) throw new Error(reply.status);
  let count = 0;
  const transform = (chunk, stream) => (wait(), onBytes((count += chunk.length)), stream.enqueue(chunk));
  const bytes = await new Response(reply.body.pipeThrough(new TransformStream({ transform }))).arrayBuffer();
  clearTimeout(timer);
  if (!crypto.subtle) return bytes;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (`sha256-${btoa(String.fromCharCode(...hash))}` !== integrity) throw new Error("Wrong hash");
  return bytes;
}

// An exported site keeps the files for offline use. Its service worker may not be there yet to do it.
async function openShelf() {
  if (!document.querySelector("link[rel=manifest]")) return;
  const shelf = await caches.open(`chomp-extras ${new URL(".", ownAddress)}`);
  const pinned = Object.values(EXTRAS).flat();
  for (const { url } of await shelf.keys()) {
    if (!pinned.some(({ path }) => url.endsWith(path))) await shelf.delete(url);
  }
  return shelf;
}

// Take each file from the first place that has it: the one file, the shelf, this site, or jsDelivr.
async function fetchExtra(pins, onPercent) {
  const shelf = await openShelf().catch(() => {});
  const sum = (numbers) => numbers.reduce((total, number) => total + number);
  const counts = pins.map(() => 0);
  let percent = 0;
  return Object.fromEntries(await Promise.all(pins.map(async (pin, index) => {
    const carried = globalThis.chompExtras?.[pin.path];
    if (carried) return [fileName(pin), new TextEncoder().encode(carried)];
    const read = (ask) => readPinned(pin, ask, (count) => {
      counts[index] = count;
      const now = Math.floor((100 * sum(counts)) / sum(pins.map(({ bytes }) => bytes)));
      if (now !== percent) onPercent((percent = now));
    });
    const own = ownAddress.startsWith("http") && new URL(pin.path, ownAddress);
    const download = async () => {
      const fromCdn = () => read((options) => fetch(pin.url, options));
      const bytes = await (own ? read((options) => fetch(own, options)).catch(fromCdn) : fromCdn());
      await shelf?.put(own, new Response(bytes)).catch(() => {});
      return bytes;
    };
    return [fileName(pin), await (shelf ? read(() => shelf.match(own)).catch(download) : download())];
  })));
}

// The import map is closed by now, so a chunk imports the earlier ones through small stand-ins.
async function importEditor() {
  const chunks = (globalThis.editorChunks = {});
  const standIn = (_, name) => `"${moduleAt(`export const {${Object.keys(chunks[name])}} = editorChunks["${name}"]`)}"`;
  for (const [file, bytes] of Object.entries(await fetchExtra(EXTRAS.editor, () => {}))) {
    const code = new TextDecoder().decode(bytes).replace(/"\.\/(\w+)-[\w-]+\.js"/g, standIn);
    chunks[file.split("-")[0]] = await import(moduleAt(code));
  }
  return chunks;
}

let qrEncoder;
async function drawQrCode(text, canvas) {
  const [bytes] = qrEncoder ? [] : Object.values(await fetchExtra(EXTRAS.qr, () => {}));
  qrEncoder ??= await import(moduleAt(new TextDecoder().decode(bytes)));
  return attempt(() => (qrEncoder.generate(text).toCanvas(canvas, { off: [255, 255, 255] }), ""), "qr_too_long");
}

// The first two tell `done` what they have got, or null. The third tells it what went wrong, or "".
globalThis.extras = {
  python: (onPercent, done) =>
    addSources("/cpython/", "sandbox-sources.js").then(() => fetchExtra(EXTRAS.python, onPercent)).catch(() => null).then(done),
  editor: (done) => importEditor().catch(() => null).then(done),
  drawQrCode: (text, canvas, done) => drawQrCode(text, canvas).catch(() => "qr_unreachable").then(done),
};
