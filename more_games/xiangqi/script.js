// Reading a file, for which Python in the browser has no codecs. Only Xiangqi's page loads this.

(() => {
  "use strict";

  const CDN = "https://cdn.jsdelivr.net/npm";
  const ENCODINGS = ["utf-8", "gb18030", "big5", "utf-16le", "utf-16be"];
  const SAMPLE = 60_000; // A whole megabyte would stop the page for half a second.
  const ownAddress = document.currentScript.src;

  // Give the pinned files by name: from library.js, which serve.py installs, or else from jsDelivr.
  async function findSources([name, hashes]) {
    const src = ownAddress.replace(/script\.js(?=\?|$)/, "library.js");
    await new Promise((done) =>
      document.head.append(Object.assign(document.createElement("script"), { src, onload: done, onerror: done })));
    const download = async ([path, integrity]) =>
      [path.split("/").pop(), await (await fetch(`${CDN}/${name}/${path}`, { integrity })).text()];
    return globalThis[name] ?? Object.fromEntries(await Promise.all(Object.entries(hashes).map(download)));
  }

  // npm has chardet only as CommonJS modules.
  async function importChardet(pins) {
    const sources = await findSources(Object.entries(JSON.parse(pins))[0]);
    const require = (path) => {
      const exports = {};
      new Function("exports", "require", sources[`${path.split("/").pop()}.js`])(exports, require);
      return exports;
    };
    return require("index");
  }

  // Bytes cross over as hex digits, since Python would have to fetch an array's one by one.
  const DIGITS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
  const toHex = (buffer) => Array.from(new Uint8Array(buffer), (byte) => DIGITS[byte]).join("");

  function fromHex(hex) {
    const digit = (at) => hex.charCodeAt(at) - (hex[at] < "a" ? 48 : 87);
    const bytes = new Uint8Array(hex.length / 2);
    for (let at = 0; at < bytes.length; at++) bytes[at] = 16 * digit(2 * at) + digit(2 * at + 1);
    return bytes;
  }

  let chardet;

  globalThis.recordFiles = {
    async read(file, longest, pins, done, failed) {
      const hex = file.slice(0, longest).arrayBuffer().then(toHex).catch(() => null);
      chardet ??= await importChardet(pins).catch(() => chardet);
      if ((await hex) === null) failed();
      else done(await hex);
    },
    // Give null if chardet could not be had. It ranks Latin first for an English PGN with Chinese
    // names, so Latin counts only where no encoding that can hold Chinese fits.
    detect(hex) {
      if (!chardet) return null;
      const bytes = fromHex(hex);
      const start = Math.max(0, bytes.findIndex((byte) => byte > 127)); // ASCII tells nothing.
      const ranked = chardet.analyse(bytes.subarray(start, start + SAMPLE)).map(({ name }) => name.toLowerCase());
      return ranked.find((name) => ENCODINGS.includes(name)) ?? "windows-1252";
    },
    decode: (hex, encoding) => new TextDecoder(encoding).decode(fromHex(hex)),
  };
})();
