// The method menu and its options. Which methods apply is asked when the menu opens, not at every key.

import { byId, element } from "./dom.js";
import { menuItem } from "./menus.js";
import settings from "./settings.js";
import { edit, state, watch } from "./state.js";
import { askLatest } from "./transport.js";
import { restartWorking } from "./working.js";

const METHODS = [{ name: null, title: "Automatic", summary: "The simplest route that fits the game." }, ...settings.methods];

function choose(changes) {
  restartWorking();
  edit(changes);
}

const items = new Map(
  METHODS.map((method) => [method, menuItem(method.title, method.summary, () => choose({ method: method.name }))]),
);

function showRefusals({ refusals = {} }) {
  for (const [{ name, title, summary }, item] of items) {
    const refusal = refusals[name];
    item.classList.toggle("refused", Boolean(refusal));
    item.firstChild.replaceChildren(title, refusal ? element("small", {}, " does not apply") : "");
    item.lastChild.textContent = refusal ?? summary;
  }
}

function show(typed) {
  const { method, dominance, finish, rounds } = state();
  for (const [{ name }, item] of items) item.setAttribute("aria-current", name === method);
  byId("method-name").textContent = METHODS.find(({ name }) => name === method)?.title ?? method;
  byId("rounds-field").hidden = method !== "brown";
  if (typed) return;
  restartWorking();
  byId("dominance").value = dominance;
  byId("finish").value = finish;
  byId("rounds").value = rounds;
}

export function startMethods() {
  const askRefusals = askLatest("methods", byId("method-list"), showRefusals);
  watch(show);
  byId("method-list").append(...items.values());
  byId("methods").addEventListener("toggle", ({ target }) => (target.open ? askRefusals(state()) : showRefusals({})));
  for (const name of ["dominance", "finish"]) {
    byId(name).addEventListener("change", ({ target }) => choose({ [name]: target.value }));
  }
  byId("rounds").addEventListener("input", ({ target: { valueAsNumber: rounds } }) => {
    if (Number.isSafeInteger(rounds)) edit({ rounds });
  });
}
