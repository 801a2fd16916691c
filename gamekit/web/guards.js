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
  copy(text, done) {
    const copying = attempt(() => navigator.clipboard.writeText(text)) ?? Promise.reject();
    copying.then(() => done(true), () => done(false));
  },
};
