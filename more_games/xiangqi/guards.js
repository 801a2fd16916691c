// Xiangqi's calls that may throw. See gamekit/web/guards.js.

Object.assign(guards, {
  parcelText: (parcel, longest) => clip(parcel.getData("text/plain"), longest),
  // Python in the browser has no codecs, so a file is decoded here, once for each encoding.
  readFile(file, encodings, done) {
    const decodings = (bytes) => encodings.split(" ").map((e) => new TextDecoder(e).decode(bytes));
    file.arrayBuffer().then(decodings).then(done, () => done([]));
  },
});
