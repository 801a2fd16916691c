// Keeps one whole export for offline play. The export puts VERSION and FILES above this.
// An open page has loaded all that it needs, so a new version shows only when a page is next opened.

const PREFIX = `chomp ${registration.scope} `; // Several copies may share one host.

async function download(name) {
  const address = /\.(css|js)$/.test(name) ? `${name}?${VERSION}` : name;
  const reply = await fetch(address, { cache: "reload" });
  const body = await reply.blob();
  // A host that is half way through an upload has files of two versions. The next visit tries again.
  const isOurs = !/\.(css|js|html)$/.test(name) || (await body.text()).includes(VERSION);
  if (!reply.ok || !isOurs) throw new Error(`${name} is not of version ${VERSION}`);
  // A new response, since one that was redirected may not answer for a page.
  return [address, new Response(body, { headers: { "Content-Type": reply.headers.get("Content-Type") } })];
}

async function install() {
  const files = await Promise.all(Object.keys(FILES).map(download));
  const cache = await caches.open(PREFIX + VERSION);
  await Promise.all(files.map(([address, reply]) => cache.put(address, reply)));
  await skipWaiting();
}

// The version before stays, for a page that is loading just now.
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const page = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = request.mode === "navigate"
    ? await caches.match(page, { cacheName: PREFIX + VERSION })
    : await caches.match(request, { cacheName: PREFIX + VERSION }) ?? await caches.match(request);
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
