// Starts PyScript in the page. The order of these imports matters: see interpreter.js.
import "./interpreter.js";
import { hooks } from "../__RUNTIME__/pyscript/core.js";

// PyScript would evaluate this hook with Function(), which the security policy forbids.
hooks.worker.onBeforeRunAsync.clear();

// A worker that fails to start is started again. That is often just a reload cutting its download short.
hooks.main.onWorker.add((_, worker) => {
  const failed = (error) => {
    console.warn("The worker failed:", error);
    dispatchEvent(new Event("worker-failed"));
  };
  worker.onerror = ({ error }) => failed(error);
  worker.addEventListener("message", ({ data }) => data?.cannotStart && failed(data.cannotStart));
});

// This is the page's side of fetchThroughPage, in interpreter.js.
hooks.main.onWorker.add((_, worker) => {
  worker.addEventListener("message", async ({ data, ports: [answers] }) => {
    if (!data?.fetch) return;
    try {
      const response = await fetch(data.fetch);
      const body = await response.arrayBuffer();
      answers.postMessage({ body, status: response.status }, [body]);
    } catch (error) {
      answers.postMessage({ error: String(error) });
    }
  });
});
