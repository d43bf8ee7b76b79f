// What must happen before Python runs: paint the table, note input, show the download, and report failure.
// The build joins picture.js and early.js on to this file, and fills in the names between underscores.
const SIZES = __SIZES__; // of the large downloads, by name
const STALLED_MS = 60_000;
const TAKE_OVER_MS = 3000;
const QUIET_MS = 600;
// A browser that has these has everything else that the game needs. They decide the versions in the README.
const NEWEST_CSS = [
  "color: light-dark(red, red)", // every colour: Chrome 123, Safari 17.5
  'content: "K" / ""', // the cards' ranks: Firefox 128
];
const byId = (id) => document.getElementById(id);
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const loading = () => !document.body.dataset.python;
const early = (window.early = { inputs: [], picture: [], opening: null });
let failed = false;

// The first cause stands, since what follows from it says less.
function fail(reason = "failed") {
  if (!loading() || failed) return;
  failed = true;
  byId("message").textContent = byId("message").dataset[reason];
  byId("progress").hidden = true;
  byId("offers").replaceChildren(Object.assign(byId("retry"), { hidden: false, onclick: () => location.reload() }));
}

function reasonFor(error) {
  if (error instanceof RangeError || /memory/i.test(error?.message)) return "memory";
  if (/MIME|media type/i.test(error?.message)) return "served";
  return error instanceof WebAssembly.CompileError || error instanceof WebAssembly.LinkError ? "refused" : "failed";
}

// Pyodide reports neither its progress nor every failure, so watch what it fetches.
function watchDownloads() {
  const total = Object.values(SIZES).reduce((sum, size) => sum + size);
  const plainFetch = window.fetch;
  let received = 0;
  let stall = setTimeout(fail, STALLED_MS);
  async function count(response) {
    const reader = response.body.getReader();
    for (let chunk; !(chunk = await reader.read()).done && loading(); ) {
      byId("progress").value = (received += chunk.value.length) / total;
      clearTimeout(stall);
      stall = setTimeout(fail, STALLED_MS);
    }
  }
  window.fetch = (...request) => {
    const pending = plainFetch(...request);
    if (!loading()) return pending;
    pending
      .then((response) => {
        if (!response.ok) return fail();
        if (response.url.split("/").pop() in SIZES) return count(response.clone());
      })
      .catch(() => fail());
    return pending;
  };
}

// Resolves once the page has loaded, and nothing more has arrived for a moment.
async function quiet() {
  if (document.readyState !== "complete") await new Promise((done) => addEventListener("load", done));
  const arrivals = () => performance.getEntriesByType("resource").length;
  let seen;
  do {
    seen = arrivals();
    await pause(QUIET_MS);
  } while (arrivals() > seen);
}

// A new version that was left waiting takes over now, before a game is on the table. The browser stops the
// old one first, and a request that wakes it meanwhile holds the change up for minutes.
async function applyWaitingUpdate() {
  const waiting = navigator.serviceWorker.controller && (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;
  navigator.serviceWorker.oncontrollerchange = () => loading() && location.reload();
  await quiet();
  waiting.postMessage("take-over");
  await pause(TAKE_OVER_MS);
}

async function start() {
  await languages.begin();
  if (!NEWEST_CSS.every((declaration) => CSS.supports(declaration))) return fail("outdated");
  paintTable();
  noteEarlyInput();
  if (typeof WebAssembly !== "object") return fail("unsupported");
  addEventListener("cannot-start", ({ error }) => fail(reasonFor(error)));
  addEventListener("error", () => fail());
  addEventListener("unhandledrejection", () => fail());
  addEventListener("py:done", () => fail());
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    window.installPrompt = event;
  });
  watchDownloads();
  await applyWaitingUpdate().catch(() => {});
  // Left to themselves, these would be found and fetched one after another.
  for (const file of ["pyodide/pyodide.mjs", "pyodide/pyodide.asm.mjs", "pyscript/core.js"]) {
    const href = `__RUNTIME__/${file}`;
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
  await import("./runtime.js");
}

