// PyScript loads this in place of Pyodide, in the page and in the worker, to set Pyodide up our way.
import { loadPyodide as load } from "../__RUNTIME__/pyodide/pyodide.mjs";
export { version } from "../__RUNTIME__/pyodide/pyodide.mjs";

const here = (path) => new URL(path, import.meta.url).href;

// PyScript opens a package cache in IndexedDB first, and never starts where storage is blocked.
// There are no packages, so it gets an empty cache until it calls loadPyodide.
function answer(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}
const emptyCache = { transaction: () => ({ objectStore: () => ({ getAllKeys: () => answer([]) }) }), close() {} };
const realDatabase = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
Object.defineProperty(globalThis, "indexedDB", { configurable: true, value: { open: () => answer(emptyCache) } });

export async function loadPyodide(options) {
  delete globalThis.indexedDB;
  if (realDatabase) Object.defineProperty(globalThis, "indexedDB", realDatabase);
  const pyodide = await load({
    ...options,
    indexURL: here("../__RUNTIME__/pyodide/"),
    stdLibURL: here("../__STDLIB__/python_stdlib.zip"),
  });
  // First on the path, so that its bytecode of the pyscript package is used and not the source.
  pyodide.pyimport("sys").path.insert(0, "/home/pyodide/app.zip");
  return pyodide;
}
