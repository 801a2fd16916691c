// The loader: find the runtime, start PyScript from it, and hand it the page's script.
// The packer puts SOURCES and the pins above this. docs/architecture.md tells why each step is needed.

const root = document.documentElement;
const ownAddress = document.currentScript.src;

const LEAST_POLICY = "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval' data:; " +
  "worker-src 'self' blob: data:; img-src 'self' data:; style-src 'self' 'unsafe-inline'";

const FAILURES = {
  en: {
    runtime: "The game needs its Python runtime, which could not be downloaded. Go online and " +
      "reload, or run “python serve.py” once in the game's folder to install it for offline play.",
    old: "This browser is too old for the game, which needs Safari 16.4, Chrome 120 or Firefox 121.",
    policy: "This site's Content-Security-Policy blocks the game. Its owner can allow it with the policy below.",
    settings: "The game cannot start, because one of its settings is wrong.",
    error: "Something went wrong in the game's code. The lines below say what, and where.",
    rules: "If you have changed chomp_core.py, run “python tools/check_rules.py”. It names each function that is wrong.",
  },
  sv: {
    runtime: "Spelet behöver sin Python-miljö, som inte gick att hämta. Anslut till nätet och " +
      "ladda om, eller kör ”python serve.py” en gång i spelets mapp för att installera den.",
    old: "Webbläsaren är för gammal för spelet, som kräver Safari 16.4, Chrome 120 eller Firefox 121.",
    policy: "Webbplatsens Content-Security-Policy stoppar spelet. Ägaren kan tillåta det med raden nedan.",
    settings: "Spelet kan inte starta, eftersom en av dess inställningar är fel.",
    error: "Något gick fel i spelets kod. Raderna nedan visar vad och var.",
    rules: "Om du har ändrat chomp_core.py, kör ”python tools/check_rules.py”, som visar vilka funktioner som är fel.",
  },
  zh: {
    runtime: "無法下載遊戲所需的 Python 執行環境。請連上網路後重新載入，" +
      "或在遊戲的資料夾執行一次「python serve.py」來安裝。",
    old: "這個瀏覽器太舊，遊戲需要 Safari 16.4、Chrome 120 或 Firefox 121。",
    policy: "本網站的 Content-Security-Policy 封鎖了遊戲，網站管理者可改用下列設定。",
    error: "遊戲的程式碼發生錯誤，下方列出原因和位置。",
  },
  pl: {
    runtime: "Nie udało się pobrać środowiska Pythona, którego potrzebuje gra. Połącz się z siecią " +
      "i odśwież stronę albo uruchom raz „python serve.py” w folderze gry.",
    old: "Ta przeglądarka jest za stara. Gra wymaga Safari 16.4, Chrome 120 lub Firefoksa 121.",
    policy: "Content-Security-Policy tej witryny blokuje grę. Właściciel może użyć poniższej polityki.",
    error: "W kodzie gry wystąpił błąd. Poniżej widać jaki i gdzie.",
  },
  de: {
    runtime: "Die Python-Laufzeit des Spiels ließ sich nicht laden. Geh online und lade neu, " +
      "oder führe einmal „python serve.py“ im Ordner des Spiels aus.",
    settings: "Das Spiel kann nicht starten, weil eine seiner Einstellungen falsch ist.",
    old: "Dieser Browser ist zu alt. Das Spiel braucht Safari 16.4, Chrome 120 oder Firefox 121.",
    policy: "Die Content-Security-Policy dieser Website blockiert das Spiel. Die Richtlinie unten erlaubt es.",
    error: "Im Code des Spiels ist ein Fehler aufgetreten. Die Zeilen unten sagen, welcher und wo.",
  },
};

// Until Python has chosen the language, go by the link and then by the browser.
const firstLanguage = location.hash.match(/[#&]lang=(\w+)/)?.[1] ?? navigator.language;
const LOADING = { sv: "Laddar…", zh: "載入中…", pl: "Wczytywanie…", de: "Wird geladen…" };

// MicroPython calls every script of the page <stdin>. A function in one belongs to the page's file.
const scriptNames = { file: "", running: "" };
const withNames = (detail) => String(detail?.message ?? detail).replace(
  /"<stdin>"(, line \d+(, in (?!<module>))?)/g,
  (_, rest, isFunction) => `"${isFunction ? scriptNames.file : scriptNames.running}"${rest}`,
);

function fail(kind, detail) {
  // A policy is the cause of any error that it sets off, whichever is reported first.
  const known = root.getAttribute("data-failed");
  if (known && (kind !== "policy" || known === kind)) return;
  root.setAttribute("data-failed", kind);
  const language = root.hasAttribute("data-ready") ? root.lang : firstLanguage;
  const box = document.getElementById("failure");
  const keys = kind === "error" && !root.dataset.folder ? [kind, "rules"] : [kind];
  box.firstElementChild.textContent = keys.map((key) => FAILURES[language.slice(0, 2)]?.[key] ?? FAILURES.en[key]).join(" ");
  box.lastElementChild.textContent = withNames(detail);
  box.hidden = false;
}

const addScript = (properties) =>
  document.head.append(Object.assign(document.createElement("script"), properties));

// An inline module starts several times sooner than one at a blob: or data: address.
const runModule = (code) => new Promise((done) => {
  const event = `ran-${Math.random()}`;
  addEventListener(event, done);
  addScript({ type: "module", textContent: `${code}\n;dispatchEvent(new Event("${event}"));` });
});

function unpack({ modules, gzippedWasm: text }) {
  const bytes = Uint8Array.fromBase64?.(text) ?? Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
  return { modules, wasm: bytes, isGzipped: true };
}

async function download() {
  const runtime = { modules: {} };
  await Promise.all(Object.entries(PINS.files).map(async ([name, { url, integrity }]) => {
    const response = await fetch(url, { integrity });
    if (name.endsWith(".wasm")) runtime.wasm = await response.arrayBuffer();
    else runtime.modules[name] = await response.text();
  }));
  return runtime;
}

// Take the first runtime there is: inside this script, in the installed file, or on jsDelivr.
// A server that has none sets chompRuntime to null, which saves the request for the file.
async function findRuntime() {
  if (globalThis.chompRuntime === undefined) {
    const src = new URL("chomp-runtime.js", ownAddress);
    await new Promise((done) => addScript({ src, onload: done, onerror: done }));
  }
  const isUsable = globalThis.chompRuntime?.id === PINS.id && chompRuntime.gzippedWasm;
  return isUsable ? unpack(chompRuntime) : download();
}

// The page and its worker both start Python with this, so it uses nothing else but `writeFiles`.
async function startPython({ program, wasm, isGzipped, files }, runModule, options) {
  // MicroPython fetches its WebAssembly. A `fetch` of its own hands it the bytes that we hold.
  let body = wasm;
  if (isGzipped) {
    const { readable, writable } = new DecompressionStream("gzip");
    const writer = writable.getWriter();
    writer.write(wasm), writer.close();
    body = readable;
  }
  globalThis.wasmReply = new Response(body, { headers: { "Content-Type": "application/wasm" } });
  await runModule(`const fetch = async () => wasmReply;${program}`);
  const python = await loadMicroPython({ ...options, url: "micropython.wasm" });
  writeFiles(python, "/", files);
  return python;
}

function writeFiles({ FS }, top, files) {
  const folders = new Set(Object.keys(files).map((path) => path.replace(/[^/]*$/, "")));
  for (const folder of folders) FS.mkdirTree(top + folder);
  const encoder = new TextEncoder(); // Much quicker than the file system's own.
  for (const path in files) FS.writeFile(top + path, encoder.encode(files[path]), { canOwn: true });
}

// The worker only pumps messages: gamekit/web/worker.py decides what they mean. It returns to the
// event loop after every step, so that garbage is collected and a new request can replace the old.
function workerMain() {
  onmessage = ({ data: kit }) => {
    // On file://, WebKit lets a worker import a data: address, but no blob.
    const runModule = (code) => import("data:text/javascript," + encodeURIComponent(code));
    // The heap grows, but not for one object larger than itself, such as a long record.
    const started = startPython(kit, runModule, { heapsize: 8 << 20 }).then((python) => {
      python.runPython("from gamekit.web.worker import Worker\nworker = Worker()");
      return python.globals.get("worker");
    });
    const pump = new MessageChannel();
    const run = (action) => started.then(action).then(
      (busy) => busy && pump.port2.postMessage(0),
      reportError,
    );
    pump.port1.onmessage = () => run((worker) => worker.step());
    onmessage = ({ data: request }) => run((worker) => worker.receive(request));
  };
}

function startWorker(kit) {
  const worker = new Worker(URL.createObjectURL(new Blob([`${startPython}\n${writeFiles}\n(${workerMain})()`])));
  worker.postMessage(kit);
  return worker;
}

const moduleAt = (code) => "data:text/javascript," + encodeURIComponent(code);

// Tags that ask for one of PyScript's plug-ins, which are all left out.
const PLUG_IN_TAGS = {
  "py-editor": 'script[type$="-editor"]',
  "py-game": 'script[type="py-game"]',
  "py-terminal": "[terminal]",
};
const leftOut = (part) => `This copy of PyScript leaves out “${part}”. A stock page has it.`;

// PyScript's core imports its other chunks as "./name.js". Give each its full address on jsDelivr,
// and let an import map lead from there to a stand-in. Return the core with those addresses.
function mapPyScript(modules) {
  const [name, core] = Object.entries(modules).find(([name]) => name.startsWith("core-"));
  const home = PINS.files[name].url.replace(name, "");
  const imports = { [PINS.files["micropython.mjs"].url]: moduleAt("export const {loadMicroPython}=loader") };
  // The core loads every plug-in at its start, and any other chunk only when that is needed.
  const plugIn = moduleAt("export const notify = loader.refuse, notOnDOM = () => {}");
  const code = core.replace(/import\("\.\/(([\w-]+)-[\w-]{8}\.js)"\)/g, (_, file, part) => {
    imports[home + file] = file in modules ? plugIn : moduleAt(`throw new Error("${leftOut(part)}")`);
    return `import("${home}${file}")`;
  });
  addScript({ type: "importmap", textContent: JSON.stringify({ imports }) });
  return code;
}

function watchPyScript({ main }) {
  main.onReady.add(({ io }) => {
    io.stderr = (error) => (console.error(withNames(error)), fail("error", error));
  });
  for (const hook of [main.onBeforeRun, main.onBeforeRunAsync]) {
    hook.add((_, script) => (scriptNames.running = script.dataset.file ?? "index.html"));
  }
}

// The server and exports keep some sources in scripts of their own. The query is an export's version.
async function addSources(sign, script) {
  if (Object.keys(SOURCES).some((path) => path.includes(sign))) return;
  const src = new URL(script + new URL(ownAddress).search, ownAddress);
  await new Promise((onload, refuse) => addScript({ src, onload, onerror: () => refuse(new Error(`Cannot load ${src}`)) }));
  Object.assign(SOURCES, lateSources);
}

async function startPage(runtime) {
  const folder = root.dataset.folder ?? "";
  await new Promise((done) => addSources(folder, `${folder}sources.js`).then(done, (error) => fail("error", error)));
  const gameOf = (path) => path.match(/^more_games\/\w+\//)?.[0] ?? "";
  const isNeeded = (path) => !path.startsWith("chomp") && !gameOf(path) || gameOf(path) === folder;
  const sourcesWhere = (test) => Object.fromEntries(Object.entries(SOURCES).filter(([path]) => test(path)));
  const files = sourcesWhere((path) => isNeeded(path) && !path.includes("/cpython/"));
  const kit = { program: runtime.modules["micropython.mjs"], wasm: runtime.wasm, isGzipped: runtime.isGzipped, files };
  const core = mapPyScript(runtime.modules);

  // Python starts while PyScript is still loading, and then takes over its output streams.
  let streams = {};
  const python = startPython(kit, runModule, {
    heapsize: 4 << 20, // Enough to start without collecting garbage.
    linebuffer: false,
    stdout: (bytes) => streams.stdout?.(bytes),
    stderr: (bytes) => streams.stderr?.(bytes),
  });
  globalThis.loader = {
    loadMicroPython: (options) => ((streams = options), python),
    refuse: (cause) => fail("settings", cause),
    crash: (cause) => fail("error", cause),
    startWorker: () => startWorker(kit),
    startSandbox: (pyodide, module, mostMegabytes, mostFileMegabytes, receive) =>
      startSandbox({ pyodide, module, mostMegabytes, mostFileMegabytes, files: sourcesWhere(isNeeded) }, receive),
  };

  for (const script of document.querySelectorAll('script[type="mpy"][src]')) {
    const path = folder + script.getAttribute("src").replace(/^\.\//, "");
    if (!(path in SOURCES)) continue; // PyScript will try to fetch it, and say if it cannot.
    script.textContent = SOURCES[path];
    script.removeAttribute("src");
    script.dataset.file = path;
    scriptNames.file ||= path;
  }
  // PyScript prepares Python anew for each script, and lets them overlap. One script is quicker.
  for (const script of document.querySelectorAll("script[data-append]")) {
    const indent = script.textContent.match(/\n */)?.[0] ?? "\n";
    script.previousElementSibling.textContent += script.textContent.replaceAll(indent, "\n").trimEnd();
    script.remove();
  }
  for (const [part, tags] of Object.entries(PLUG_IN_TAGS)) {
    if (document.querySelector(tags)) fail("settings", leftOut(part));
  }

  await runModule(core);
  watchPyScript(globalThis[Symbol.for("@pyscript/core")].hooks);
  await python;
}

// PyScript opens IndexedDB and a BroadcastChannel, which a locked-down browser refuses. No game
// needs either, and a game's own calls that may be refused go through `guards`.
if (attempt(() => new BroadcastChannel("probe").close(), "refused")) {
  globalThis.BroadcastChannel = class { postMessage() {} };
}
function onError(event, cause) {
  const isRefusal = cause instanceof Event || /^(Security|InvalidState|Unknown)Error$/.test(cause?.name);
  if (isRefusal) event.preventDefault();
  else if (cause) fail("error", cause);
}
addEventListener("error", (event) => onError(event, event.error));
addEventListener("unhandledrejection", (event) => onError(event, event.reason));
addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective, sourceFile }) => {
  const isOurs = /^(script|worker)-src/.test(effectiveDirective) && !/extension/.test(sourceFile);
  if (isOurs && disposition === "enforce") fail("policy", LEAST_POLICY);
});

// Only an exported site has a manifest, and the service worker beside it.
async function keepForOffline(manifest) {
  if (location.protocol === "file:") return manifest.remove();
  await (await navigator.serviceWorker.register(new URL("service-worker.js", manifest.href))).update();
}

if (HTMLScriptElement.supports?.("importmap") && "".toWellFormed && CSS.supports("selector(:has(a))")) {
  // The switch's `lang` is the page's other language.
  const other = document.getElementById("language")?.lang.slice(0, 2);
  const message = document.getElementById("message");
  if (message && LOADING[other] && firstLanguage.startsWith(other)) message.textContent = LOADING[other];
  findRuntime().then(startPage, (error) => fail("runtime", error));
  for (const link of document.querySelectorAll("link[rel=manifest]")) keepForOffline(link).catch(() => {});
} else {
  fail("old", "");
}
