// Chomp's calls that may throw. See gamekit/web/guards.js.

let speaker;
const waves = {};

function wave(hertz, seconds, volume, isNoise) {
  const { sampleRate } = speaker;
  const buffer = new AudioBuffer({ length: seconds * sampleRate, sampleRate });
  buffer.getChannelData(0).forEach((_, at, samples) => {
    const level = isNoise ? 2 * Math.random() - 1 : Math.sin((2 * Math.PI * hertz * at) / sampleRate);
    samples[at] = level * volume * (1 - at / samples.length) ** 2;
  });
  return buffer;
}

// Play a tone, or with `isNoise` a hiss around that pitch, which dies away over `seconds`.
function sound(hertz, delay, ...shape) {
  if (navigator.userActivation?.hasBeenActive === false) return; // The browser would refuse.
  speaker ??= new AudioContext();
  if (speaker.state !== "running") speaker.resume().catch(() => {});
  const source = new AudioBufferSourceNode(speaker, { buffer: (waves[hertz] ??= wave(hertz, ...shape)) });
  source.connect(new BiquadFilterNode(speaker, { type: "bandpass", frequency: hertz })).connect(speaker.destination);
  source.start(speaker.currentTime + delay);
}

guards.sound = (...details) => attempt(() => sound(...details));
// Give the files that were chosen or dropped, with those in a dropped folder, as pairs of a path and
// its bytes. `done` gets a name for them, the pairs, and "", "too_large" or "unreadable".
guards.readFiles = async (source, mostMegabytes, mostFiles, done) => {
  const isHidden = (path) => /(^|\/)(\.|venv\/)/.test(path);
  const found = [];
  async function walk(entry) {
    if (isHidden(entry.fullPath) || found.length > mostFiles) return;
    if (entry.isFile) return found.push([entry.fullPath.slice(1), await new Promise(entry.file.bind(entry))]);
    const reader = entry.createReader();
    for (let batch; (batch = await new Promise(reader.readEntries.bind(reader))).length; ) {
      for (const child of batch) await walk(child);
    }
  }
  const chosen = [...source.files].map((file) => [file.webkitRelativePath || file.name, file]);
  const entries = [...(source.items ?? [])].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  const name = clip(chosen[0]?.[0].split("/")[0] ?? "", 200);
  async function read() {
    if (entries.some((entry) => entry.isDirectory)) for (const entry of entries) await walk(entry);
    else found.push(...chosen.filter(([path]) => !isHidden(path)));
    const megabytes = found.reduce((sum, [, file]) => sum + file.size / 1e6, 0);
    if (megabytes > mostMegabytes || found.length > mostFiles) return [null, "too_large"];
    const files = await Promise.all(found.map(async ([path, file]) => [path.toWellFormed(), await file.arrayBuffer()]));
    return [files, files.length ? "" : "unreadable"];
  }
  if (chosen.length) done(name, ...(await read().catch(() => [null, "unreadable"])));
};
// Cut the text of a box, a paste or the files of `readFiles` into pieces that Python has room for.
// A paste's HTML is taken too, since only that has the addresses of its links.
guards.textPieces = (source, step, overlap, mostMegabytes) => {
  const pasted = source.getData && ["text/plain", "text/html"].map((type) => source.getData(type));
  const texts = pasted ?? source.map?.(([, bytes]) => new TextDecoder().decode(bytes)) ?? [source.value];
  if (texts.some((text) => text.length > mostMegabytes * 1e6)) return null;
  const piece = (text, index) => clip(text.slice(index * step), step + overlap);
  return texts.flatMap((text) => Array.from({ length: Math.ceil(text.length / step) }, (_, index) => piece(text, index)));
};
// A host's policy may forbid the style element that the editor makes, but not a sheet made by script.
guards.adoptBlockedStyles = () => {
  for (const style of document.head.querySelectorAll("style")) {
    if (style.sheet) continue;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style.textContent);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  }
};
guards.editorText = (text, longest) => clip(text.toString(), longest);
// Let an editor have a `value`, as a text box has.
guards.actAsBox = (view) => Object.defineProperty(view.contentDOM, "value", {
  get: () => view.state.doc.toString(),
  set: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
});
// An iPhone has no full screen for a page, and gets only the larger layout.
guards.fullScreen = (isOn) =>
  attempt(() => (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {}));
