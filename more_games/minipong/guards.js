// MiniPong's calls that may throw. See gamekit/web/guards.js.

let audio;

// A browser lets sound start only from a click or a key. After a call, iOS leaves it "interrupted".
function wakeSound() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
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

Object.assign(guards, {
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
});
