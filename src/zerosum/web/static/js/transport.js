// Requests to the package, on the server or in this browser. Every reply is an object; a refusal has `error`.

import { askPython } from "./python.js";
import settings from "./settings.js";

async function askServer(route, body) {
  try {
    const response = await fetch(route, { method: "POST", headers: { "Content-Type": "application/json" }, body });
    return await response.json();
  } catch {
    return { error: { kind: "unreachable", message: "The server does not answer. Is zerosum serve still running?" } };
  }
}

export async function ask(name, request) {
  const body = JSON.stringify(request);
  if (new Blob([body]).size > settings.limits.bodyBytes) return { error: TOO_LONG };
  return (settings.pyodide ? askPython : askServer)(`page/${name}`, body);
}

export const TOO_LONG = { kind: "limit", message: "That is too large for this page. Give it to the zerosum command." };

/**
 * A function that asks one route, and hands `show` the reply to its newest request alone.
 * One request is out at a time, so fast typing never builds up a queue. `busy` is marked meanwhile.
 */
export function askLatest(name, busy, show) {
  let newest = null;
  return async (request) => {
    const running = newest !== null;
    newest = request;
    if (running) return;
    busy.setAttribute("aria-busy", "true");
    let reply;
    do {
      request = newest;
      reply = await ask(name, request);
    } while (request !== newest);
    newest = null;
    busy.removeAttribute("aria-busy");
    show(reply, request);
  };
}
