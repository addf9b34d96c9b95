// Runs in a worker: loads Pyodide and the package, then answers each message as the server would.

import settings from "./settings.js";

const site = new URL("..", import.meta.url);

async function fetchPackage() {
  const response = await fetch(new URL("zerosum.zip", site), { cache: "no-cache" });
  if (!response.ok) throw new Error(`zerosum.zip: status ${response.status}`);
  return response.arrayBuffer();
}

async function fetchPython() {
  const indexURL = new URL(settings.pyodide, site).href;
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  return loadPyodide({ indexURL });
}

try {
  const [pyodide, archive] = await Promise.all([fetchPython(), fetchPackage()]);
  postMessage("starting");
  pyodide.unpackArchive(archive, "zip");
  const respond = pyodide.runPython(`
from zerosum.web.api import respond
lambda route, body: respond(route, body).body`);
  self.onmessage = ({ data }) => postMessage(respond(data.route, data.body));
  postMessage("ready");
} catch (error) {
  console.warn(error);
  postMessage("failed");
}
