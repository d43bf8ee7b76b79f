// PyScript loads this in place of Pyodide, in the page and in the worker, to set Pyodide up our way.
import { loadPyodide as load } from "../__RUNTIME__/pyodide/pyodide.mjs";
export { version } from "../__RUNTIME__/pyodide/pyodide.mjs";

const here = (path) => new URL(path, import.meta.url).href;
const inWorker = !globalThis.document;

// In Firefox, a worker that started before the service worker took control never reaches the offline copy.
// So once it has started it fetches nothing itself, and asks the page. runtime.js answers.
function fetchThroughPage(name) {
  const { port1: answers, port2: page } = new MessageChannel();
  postMessage({ fetch: here(name) }, [page]);
  return new Promise((resolve, reject) => {
    answers.onmessage = ({ data: { body, status, error } }) => {
      answers.close();
      if (error) reject(new TypeError(error));
      else resolve(new Response(body, { status }));
    };
  });
}
if (inWorker) globalThis.fetchThroughPage = fetchThroughPage;

// Given stack switching, Pyodide runs every task on a side stack, and Chromium can crash the tab when
// it takes a stack trace there. The game never switches stacks, so Pyodide is not offered it.
delete WebAssembly.Suspending;

// Pyodide avoids a crash of iOS 18 on any iPad that it can tell from a Mac by its touch points. A worker
// is not told of those, so there every Mac that runs WebKit is taken for an iPad.
if (inWorker && navigator.platform === "MacIntel" && !/Chrome\/|Firefox\//.test(navigator.userAgent)) {
  navigator.maxTouchPoints ??= 5;
}

// When its WebAssembly cannot start, Pyodide only warns, and waits for ever.
function giveUp(error) {
  if (inWorker) postMessage({ cannotStart: String(error) });
  else dispatchEvent(new ErrorEvent("cannot-start", { error }));
  throw error;
}
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...parts) => instantiate(...parts).catch(giveUp);

// tools/site/bytecode.py makes the packs. Pyodide fetches the library itself, so it is handed this one.
async function unpacked(path) {
  const response = await fetch(here(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
}
const LIBRARY = here("library.zip");
const library = unpacked("../__STDLIB__/stdlib.pack");
const app = unpacked(inWorker ? "worker.pack" : "page.pack").then((response) => response.arrayBuffer());
Promise.all([library, app]).catch(giveUp);
const plainFetch = fetch;
globalThis.fetch = (url, ...options) => (String(url) === LIBRARY ? library : plainFetch(url, ...options));

// Begun at once, so that it overlaps with PyScript's own start.
const loading = load({ indexURL: here("../__RUNTIME__/pyodide/"), stdLibURL: LIBRARY }).catch(giveUp);

// PyScript opens IndexedDB as it starts, and never finishes where storage is blocked. The game
// keeps nothing there, so PyScript gets an empty database until it calls loadPyodide.
function answer(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}
const empty = { transaction: () => ({ objectStore: () => ({ getAllKeys: () => answer([]) }) }), close() {} };
const realDatabase = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
Object.defineProperty(globalThis, "indexedDB", { configurable: true, value: { open: () => answer(empty) } });

export async function loadPyodide() {
  delete globalThis.indexedDB;
  if (realDatabase) Object.defineProperty(globalThis, "indexedDB", realDatabase);
  const pyodide = await loading;
  pyodide.FS.writeFile("/home/pyodide/app.zip", new Uint8Array(await app));
  // First on the path, so that its bytecode of the pyscript package is used and not the source.
  pyodide.pyimport("sys").path.insert(0, "/home/pyodide/app.zip");
  return (globalThis.pyodide = pyodide); // for the console, and for the benchmarks
}
