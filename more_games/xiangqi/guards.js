// Xiangqi's calls that may throw. See gamekit/web/guards.js.

Object.assign(guards, {
  parcelText: (parcel, longest) => clip(parcel.getData("text/plain"), longest),
  // Bytes cross over as hex digits, since Python would have to fetch an array's one by one.
  readFile(file, longest, done, failed) {
    const digits = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
    const hex = (buffer) => Array.from(new Uint8Array(buffer), (byte) => digits[byte]).join("");
    file.slice(0, longest).arrayBuffer().then(hex).then(done, () => failed());
  },
  // Python in the browser has no codecs.
  decode(hex, encoding) {
    const digit = (at) => hex.charCodeAt(at) - (hex[at] < "a" ? 48 : 87);
    const bytes = new Uint8Array(hex.length / 2);
    for (let at = 0; at < bytes.length; at++) bytes[at] = 16 * digit(2 * at) + digit(2 * at + 1);
    return new TextDecoder(encoding).decode(bytes);
  },
});
