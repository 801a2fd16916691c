// Where bots run. A worker alone could reach the network, so they all live inside a sandboxed frame
// whose policy allows no address. One worker there is the *host*, which referees, and each bot is a *guest* in another.

const FRAME_POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";

function startSandbox(kit, receive) {
  const parts = [writeFiles, startPyodide, becomeHost, becomeGuest];
  const address = moduleAt(`${parts.join("\n")}\n(${sandboxWorkerMain})()`);
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, sandbox: "allow-scripts" });
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${FRAME_POLICY}"><script>(${frameMain})()</script>`;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: [text, file] }) => receive(text, file ?? null);
  frame.onload = () => frame.contentWindow.postMessage({ ...kit, address }, "*", [port2]);
  document.body.append(frame);
  return { send: (...message) => port1.postMessage(message), end: () => (port1.close(), frame.remove()) };
}

// It starts every worker, since an automated Firefox hangs at times when one worker starts another.
function frameMain() {
  onmessage = async ({ source, data: kit, ports: [page] }) => {
    if (source !== parent) return;
    const crash = ({ message }) => page.postMessage([JSON.stringify([0, "crash", message?.slice(0, 2000) ?? ""])]);
    const startWorker = (handlers) => Object.assign(new Worker(kit.address, { type: "module" }), handlers);
    // From a copy of the host's first memory, a guest starts several times sooner. It hands the copy
    // back before it has seen a bot, since an idle worker never collects its garbage.
    let snapshot;
    const copies = [];
    const guests = new Map();
    const orders = {
      keep: (memory) => (snapshot = memory),
      tell: (...message) => page.postMessage(message),
      end: (number) => (guests.get(number).terminate(), guests.delete(number)),
      start(number, port) {
        const guest = startWorker({
          onmessage: ({ data }) => (copies.push(data), (guest.onmessage = null)),
          onerror: (event) => (event.preventDefault(), host.postMessage(["crash", number, String(event.message)])),
        });
        const copy = copies.pop() ?? snapshot.slice();
        guests.set(number, guest);
        guest.postMessage({ ...kit, snapshot: copy, port }, [copy.buffer, port]);
      },
    };
    addEventListener("unhandledrejection", ({ reason }) => crash(reason));
    kit.wasm = await WebAssembly.compile(kit.pyodide["pyodide.asm.wasm"]);
    delete kit.pyodide["pyodide.asm.wasm"];
    const host = startWorker({ onerror: crash, onmessage: ({ data: [order, ...rest] }) => orders[order](...rest) });
    page.onmessage = ({ data }) => host.postMessage(["receive", ...data]);
    host.postMessage(kit);
  };
}

function sandboxWorkerMain() {
  onmessage = ({ data: kit }) => (kit.snapshot ? becomeGuest(kit) : becomeHost(kit)).catch(reportError);
}

async function startPyodide({ pyodide, wasm, files }, options) {
  globalThis.fetch = async (url) => new Response(pyodide[String(url).split("/").pop()]);
  // All workers share the machine code that the frame has compiled.
  WebAssembly.instantiateStreaming = async (_, imports) => ({ module: wasm, instance: await WebAssembly.instantiate(wasm, imports) });
  // Pyodide calls these two hundreds of times, and Firefox keeps the caller's address with each
  // module and error. That address is 2 MB long, so they are called from here.
  const { set } = WebAssembly.Table.prototype;
  WebAssembly.Table.prototype.set = function (...entry) { set.apply(this, entry); };
  WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: (Module, bytes) => new Module(...bytes) });
  // On file://, WebKit lets a worker import a data: address, but no blob. Without a name, each line
  // of a stack trace would quote the whole module.
  const load = (name) =>
    import("data:text/javascript," + encodeURIComponent(`${new TextDecoder().decode(pyodide[name])}\n//# sourceURL=${name}`));
  const python = await (await load("pyodide.mjs")).loadPyodide({
    indexURL: "file:///",
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    jsglobals: {},
    env: { PYTHONHASHSEED: "0" },
    stdin: () => null,
    stdout() {},
    stderr() {},
    ...options,
  });
  writeFiles(python, "/chomp/", { ...files, "ujson.py": "from json import loads" });
  return python;
}

async function becomeHost(kit) {
  const python = await startPyodide(kit, { _makeSnapshot: true });
  // The folder comes last in the path, behind the real modules that the pack has stand-ins for.
  python.runPython(`import sys; sys.path.append("/chomp"); import ${kit.module}`);
  const snapshot = python.makeMemorySnapshot();
  postMessage(["keep", snapshot], [snapshot.buffer]);
  const ports = new Map();
  const pythons = {
    start(number) {
      const { port1, port2 } = new MessageChannel();
      ports.set(number, port1);
      port1.onmessage = ({ data }) => hear(number, typeof data === "string" ? data.slice(0, 100_000) : "");
      postMessage(["start", number, port2], [port2]);
    },
    send: (number, text) => ports.get(number).postMessage(text),
    end: (number) => (ports.get(number).close(), ports.delete(number), postMessage(["end", number])),
  };
  const tell = (text, file) => postMessage(["tell", text, file?.toJs()]);
  const host = python.pyimport(kit.module).Host(tell, pythons);
  const { hear } = host;
  setInterval(() => host.tick(0.1), 100); // Unlike a clock, ticks stand still while a page is frozen.
  onmessage = ({ data: [method, ...rest] }) => host[method](...rest);
}

async function becomeGuest(kit) {
  const send = (text) => kit.port.postMessage(text);
  const python = await startPyodide(kit, { _loadSnapshot: kit.snapshot });
  postMessage(kit.snapshot, [kit.snapshot.buffer, ...Object.values(kit.pyodide)]);
  // Python looks in this buffer for a signal now and then. No other thread could write one, so it is a clock.
  const [SIGINT, SIGTERM] = [2, 15];
  let [alarm, signal] = [Infinity, 0];
  const setAlarm = (seconds) => void (alarm = seconds ? Date.now() + 1000 * seconds : Infinity);
  python.setInterruptBuffer({
    get 0() {
      if (Date.now() > alarm) [alarm, signal] = [Infinity, SIGINT];
      return signal;
    },
    set 0(next) { signal = next; },
  });
  // Python takes a refusal to grow as a MemoryError, and a file that is too large as a full disk.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const megabytes = Math.ceil((this.buffer.byteLength + pages * 65536) / 1e6);
    if (megabytes > kit.mostMegabytes) {
      signal = SIGTERM;
      throw new RangeError();
    }
    send(`["megabytes", ${megabytes}]`);
    return grow.call(this, pages);
  };
  const { FS, ERRNO_CODES } = python;
  const { write } = FS;
  FS.write = (stream, buffer, offset, length, ...rest) => {
    const isFull = FS.isFile(stream.node.mode) && stream.position + length > kit.mostFileMegabytes * 1e6;
    if (isFull) throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
    return write(stream, buffer, offset, length, ...rest);
  };
  const { answer } = python.pyimport(kit.module).seat_guest(send, setAlarm);
  kit.port.onmessage = ({ data }) => answer(data);
}
