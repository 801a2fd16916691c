// Keeps one whole export for offline play. The export puts VERSION and FILES above this.
//
// 1. A page comes from the host, or from the cache if the host is down, slow, busy or blocked.
// 2. If the host has another version, the cache answers until that version's own worker has it all.
// 3. This worker leaves only when the host says that the export is gone.
// 4. Each visit renews the copy of its page, and fetches whatever the cache lacks.

const PREFIX = `chomp ${registration.scope} `; // Several copies may share one host.
const CACHE = PREFIX + VERSION;
const PATIENCE_MS = 3000;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const addressOf = (name) => (/\.(css|js)$/.test(name) ? `${name}?${VERSION}` : name);
const kept = (name) => caches.match(addressOf(name), { cacheName: CACHE });
// The mark is part of the code, so a host that minifies leaves it in.
const versionIn = (text) => text.match(/chomp-version\W+(\w+)/)?.[1];
const isGone = ({ status }) => status === 404 || status === 410;

async function download(name) {
  const reply = await fetch(addressOf(name), { cache: "reload" });
  const isCode = /\.(css|js|html)$/.test(name);
  const body = await reply.blob();
  const isOurs = reply.ok && (!isCode || versionIn(await body.text()) === VERSION);
  if (!isOurs && (!isCode || name.includes("/"))) return []; // Chomp plays without an icon or a side game.
  // A host that is half way through an upload has files of two versions. The next visit tries again.
  if (!isOurs) throw new Error(`${name} is not of version ${VERSION}`);
  const headers = new Headers(reply.headers);
  headers.delete("Vary"); // The copy must answer every request.
  // A new response, since one that was redirected may not answer for a page.
  return [[addressOf(name), new Response(body, { headers })]];
}

async function fill(visited) {
  const renew = async (name) => (name !== visited && (await kept(name)) ? [] : download(name));
  const lacking = await Promise.all(Object.keys(FILES).map(renew));
  const cache = await caches.open(CACHE);
  await Promise.all(lacking.flat().map(([address, reply]) => cache.put(address, reply)));
}

// A filter's page may stand in for ours. Only a site that has replaced us lacks this script too.
async function leaveIfGone(frontPage) {
  if (!isGone(frontPage) && !isGone(await fetch(location.href, { cache: "no-store" }))) return;
  await registration.unregister();
  await caches.delete(`chomp-extras ${registration.scope}`); // The page fills it: see extras.js.
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
}

async function page(name, event) {
  const copy = await kept(name);
  const asking = fetch(event.request.url, { cache: "no-cache", redirect: "manual" }).then(async (reply) => {
    if (reply.type === "opaqueredirect" || reply.status === 401) return reply; // Such as to sign in.
    if (!reply.ok && !isGone(reply)) return copy ?? reply;
    const version = versionIn(await reply.clone().text());
    if (version && version !== VERSION) return copy ?? reply;
    if (version) event.waitUntil(fill(name).catch(() => {}));
    else if (name === "index.html") event.waitUntil(leaveIfGone(reply).catch(() => {}));
    return reply;
  });
  const patience = new Promise((done) => setTimeout(done, PATIENCE_MS, copy));
  event.waitUntil(asking.catch(() => {}));
  return copy ? Promise.race([asking.catch(() => copy), patience]) : asking;
}

// The version before stays, for a page that is loading just now.
async function activate() {
  const older = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(fill().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html").replace(registration.scope, "");
  if (request.method !== "GET" || !Object.hasOwn(FILES, name)) return;
  const isPage = name.endsWith(".html");
  event.respondWith(isPage ? page(name, event) : caches.match(request).then((copy) => copy ?? fetch(request)));
});
