// Python cannot catch a JavaScript exception, so each call that may throw is wrapped here.
// Python reaches these as js.guards. A game's own guards.js may add more.

const attempt = (action, otherwise) => {
  try {
    return action();
  } catch {
    return otherwise;
  }
};

// Cut before crossing into Python, whose strings cannot hold half a surrogate pair.
const clip = (text, longest) => text?.slice(0, longest).toWellFormed() ?? null;

const DAY_MS = 86_400_000;

let knownHash; // Any other is a link that has just arrived, and must stay until it is read.

globalThis.guards = {
  boxText: (box, longest) => clip(box.value, longest),
  focusInPlace: (control) => control.focus({ preventScroll: true }),
  storage: {
    // As lines of one text, since thousands of strings would be slow to hand over one by one.
    names(prefix) {
      const keys = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(prefix));
      return keys.sort().map((key) => key.slice(prefix.length) + "\n").join("");
    },
    // Firefox asks the player first, so there it waits for a moment when a question is expected.
    persist(mayAsk) {
      if (mayAsk || !navigator.userAgent.includes("Firefox")) attempt(() => navigator.storage.persist().catch(() => {}));
    },
    read: (key, longest) => attempt(() => clip(localStorage.getItem(key), longest), null),
    write: (key, text) => attempt(() => (localStorage.setItem(key, text), true), false),
    remove: (key) => attempt(() => localStorage.removeItem(key)),
  },
  // Days from 1970-01-01 to the player's own date. Milliseconds would reach Python cut to 32 bits.
  today: (now = new Date()) => Math.floor((now - 60_000 * now.getTimezoneOffset()) / DAY_MS),
  isoDate: (day) => attempt(() => new Date(day * DAY_MS).toISOString().slice(0, 10), ""),
  dayName(day) {
    const { lang } = document.documentElement;
    const locale = navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
    return attempt(() => new Date(day * DAY_MS).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" }), "");
  },
  download(name, pieces, type = "application/json") {
    const href = URL.createObjectURL(new Blob(pieces, { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  // Give a JSON object's entries, or null, since Python's own reader accepts a text that is cut.
  async readEntries(file, mostMegabytes, longest, done) {
    const megabytes = file.size / 1e6;
    const bytes = megabytes > mostMegabytes ? undefined : await file.arrayBuffer().catch(() => {});
    // As a stream, so that a cut through a letter does not count as a wrong encoding.
    const text = attempt(() => new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true }), null);
    const beginning = new TextDecoder().decode(bytes?.slice(0, 200)).replaceAll("\0", "");
    const entry = ([key, value]) => [clip(key, 200), typeof value === "string" ? clip(value, longest) : null];
    const entries = attempt(() => text.trimStart()[0] === "{" && Object.entries(JSON.parse(text)).map(entry));
    done({ entries: entries || null, beginning, isUtf8: text !== null, megabytes });
  },
  // A history entry notes its screen, that its link is opened and saved, and what a reload opens in its place.
  hash: (longest) => clip(location.hash.slice(1), longest),
  link(longest) {
    knownHash = location.hash;
    return typeof history.state?.onReload === "string" ? "" : guards.hash(longest);
  },
  reloadCode: () => history.state?.onReload ?? "",
  screen() {
    if (history.state?.screen) knownHash = location.hash;
    return history.state?.screen ?? "";
  },
  cameByHistory: () => performance.getEntriesByType("navigation")[0]?.type === "back_forward",
  setAddress: (code, onReload, screen, isNewEntry) => attempt(() => {
    const { href } = Object.assign(new URL(location), { hash: code });
    const isSame = href === location.href && history.state?.onReload === onReload && history.state.screen === screen;
    if (isSame || location.hash !== knownHash) return;
    history[isNewEntry ? "pushState" : "replaceState"]({ onReload, screen }, "", href);
    knownHash = location.hash;
  }),
  isFramed: () => window.top !== window,
  forbidsFullScreen: () => document.fullscreenEnabled === false, // An iPhone has no such thing.
  reveal: (element, block) => element.scrollIntoView({ block }),
  // Try the system's share sheet and then the clipboard, and tell `done` what came of it.
  async send(text, isLink, done) {
    const share = async () => (await navigator.share(isLink ? { url: text } : { text }), "shared");
    const outcome = await share().catch((error) => error.name === "AbortError" && "cancelled");
    if (outcome) done(outcome);
    else guards.copy(text, done);
  },
  async copy(text, done) {
    const copy = async () => (await navigator.clipboard.writeText(text), "copied");
    done(await copy().catch(() => "by_hand"));
  },
};
