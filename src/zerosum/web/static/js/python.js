// The transport of the static page: the package runs under Pyodide in a worker, one request at a time.

import { byId, showText } from "./dom.js";
import settings from "./settings.js";

// Python is slower here than on a server, and a phone is slower again.
const SECONDS = 3 * settings.limits.seconds;
const STAGES = {
  fetching: "Loading Python, which solves the games right here in your browser. The first visit fetches up to 14 MB.",
  starting: "Starting the solver…",
};

let started = null;
let queue = Promise.resolve();

function start() {
  showText(byId("loading"), STAGES.fetching);
  // A worker made from a blob inherits this page's security policy. One made from a file has only what the host sends.
  const source = `import ${JSON.stringify(new URL("python-worker.js", import.meta.url))};`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address, { type: "module" });
  return new Promise((resolve) => {
    worker.onerror = () => resolve(null);
    worker.onmessage = ({ data: stage }) => {
      if (stage in STAGES) showText(byId("loading"), STAGES[stage]);
      else resolve(stage === "ready" ? worker : null);
    };
  }).then((ready) => {
    URL.revokeObjectURL(address);
    showText(byId("loading"), null);
    if (!ready) worker.terminate();
    return ready;
  });
}

async function exchange(route, body) {
  const worker = await (started ??= start());
  if (!worker) {
    const source = new URL(settings.pyodide, location.href).host;
    const message = `Python could not be loaded from ${source}, so nothing can be solved. Check your connection.`;
    return { error: { kind: "unloaded", message } };
  }
  return new Promise((resolve) => {
    const abandon = (kind, message) => {
      clearTimeout(timer);
      worker.terminate();
      started = null;
      resolve({ error: { kind, message } });
    };
    const timer = setTimeout(abandon, SECONDS * 1000, "limit", `This took more than ${SECONDS} seconds, so it was stopped.`);
    worker.onerror = () => abandon("fault", "The solver stopped unexpectedly.");
    worker.onmessage = ({ data }) => {
      clearTimeout(timer);
      resolve(JSON.parse(data));
    };
    worker.postMessage({ route, body });
  });
}

export function askPython(route, body) {
  return (queue = queue.then(() => exchange(route, body)));
}
