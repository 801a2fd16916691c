// Python cannot catch a JavaScript exception, so each call that may throw is wrapped here.
// Python reaches these as js.guards.

const attempt = (action, otherwise) => {
  try {
    return action();
  } catch {
    return otherwise;
  }
};

// Cut before crossing into Python, whose strings cannot hold half a surrogate pair.
const clip = (text, longest) => text?.slice(0, longest).toWellFormed() ?? null;

let audio;

// A browser lets sound start only from a click or a key.
function wakeSound() {
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume().catch(() => {});
}

function beep(frequency, seconds, volume) {
  wakeSound();
  const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
  const loudness = new GainNode(audio, { gain: volume });
  loudness.gain.setTargetAtTime(0, audio.currentTime, seconds / 3);
  tone.connect(loudness).connect(audio.destination);
  tone.onended = () => loudness.disconnect();
  tone.start();
  tone.stop(audio.currentTime + seconds);
}

globalThis.guards = {
  wakeSound: () => attempt(wakeSound),
  beep: (...sound) => attempt(() => beep(...sound)),
  // MicroPython's own parser accepts malformed JSON.
  jsonFault(text) {
    try {
      JSON.parse(text);
      return "";
    } catch (error) {
      return error.message;
    }
  },
  clip,
  storage: {
    read: (key, longest) => attempt(() => clip(localStorage.getItem(key), longest), null),
    write: (key, text) => attempt(() => (localStorage.setItem(key, text), true), false),
    remove: (key) => attempt(() => localStorage.removeItem(key)),
  },
  link: (longest) => clip(location.hash.slice(1), longest),
  clearLink: () => attempt(() => history.replaceState(null, "", location.href.split("#")[0])),
  // Python in the browser has no codecs, so a file is decoded here, once for each encoding.
  readFile(file, encodings, done) {
    const decodings = (bytes) => encodings.split(" ").map((e) => new TextDecoder(e).decode(bytes));
    file.arrayBuffer().then(decodings).then((texts) => done(JSON.stringify(texts)), () => done(""));
  },
  copy(text, done) {
    const copying = attempt(() => navigator.clipboard.writeText(text)) ?? Promise.reject();
    copying.then(() => done(true), () => done(false));
  },
};
