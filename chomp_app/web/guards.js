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
// Give a file's text, or null if it is not UTF-8. As a stream, so that a cut through a letter passes.
guards.readText = async (file, longest, done) => {
  const bytes = await file.slice(0, 4 * longest).arrayBuffer().catch(() => {});
  const decode = () => new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: file.size > 4 * longest });
  done(attempt(() => clip(decode(), longest), null));
};
// Let an editor have a `value`, as the text box did that it replaces.
guards.actAsBox = (view) => Object.defineProperty(view.contentDOM, "value", {
  get: () => view.state.doc.toString(),
  set: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
});
// An iPhone has no full screen for a page, and gets only the larger layout.
guards.fullScreen = (isOn) =>
  attempt(() => (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {}));
