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

globalThis.guards = {
  boxText: (box, longest) => clip(box.value, longest),
  focusInPlace: (control) => control.focus({ preventScroll: true }),
  storage: {
    read: (key, longest) => attempt(() => clip(localStorage.getItem(key), longest), null),
    write: (key, text) => attempt(() => (localStorage.setItem(key, text), true), false),
    remove: (key) => attempt(() => localStorage.removeItem(key)),
  },
  link: (longest) => clip(location.hash.slice(1), longest),
  clearLink: () => attempt(() => history.replaceState(null, "", location.href.split("#")[0])),
  reveal: (element, block) => element.scrollIntoView({ block }),
  // Try the system's share sheet and then the clipboard, and tell `done` what came of it.
  async send(text, isLink, done) {
    const copy = async () => (await navigator.clipboard.writeText(text), "copied");
    const share = async () => (await navigator.share(isLink ? { url: text } : { text }), "shared");
    const orCopy = (error) => (error.name === "AbortError" ? "cancelled" : copy());
    done(await (navigator.share ? share().catch(orCopy) : copy()).catch(() => "by_hand"));
  },
};
