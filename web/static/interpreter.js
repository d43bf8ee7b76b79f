// PyScript loads this in place of Pyodide, in the page and in the worker, to set Pyodide up our way.
import { loadPyodide as load } from "../__RUNTIME__/pyodide/pyodide.mjs";
export { version } from "../__RUNTIME__/pyodide/pyodide.mjs";

const here = (path) => new URL(path, import.meta.url).href;

// Given stack switching, Pyodide runs every task on a side stack, and Chromium can crash the tab when
// it takes a stack trace there. The game never switches stacks, so Pyodide is not offered it.
delete WebAssembly.Suspending;

// Begun at once, so that it overlaps with PyScript's own start.
const loading = load({
  indexURL: here("../__RUNTIME__/pyodide/"),
  stdLibURL: here("../__STDLIB__/python_stdlib.zip"),
});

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
  // First on the path, so that its bytecode of the pyscript package is used and not the source.
  pyodide.pyimport("sys").path.insert(0, "/home/pyodide/app.zip");
  return (globalThis.pyodide = pyodide); // for the console, and for the benchmarks
}
