// The worked steps, all at once or one at a time.

import { byId, showText, written } from "./dom.js";

const steps = byId("steps");
let names = [];
let shown = 1;

/** Earlier steps stay in view, because each step refers to the one before. */
function reveal() {
  const total = steps.children.length;
  const stepwise = byId("stepwise").checked;
  const count = stepwise ? Math.min(shown, total) : total;
  [...steps.children].forEach((step, index) => step.classList.toggle("withheld", index >= count));
  byId("stepper").hidden = !stepwise || total === 0;
  byId("step-count").textContent = names[count - 1] ?? "";
  byId("step-back").disabled = count <= 1;
  byId("step-on").disabled = count === total;
}

/** Bring a step that has just appeared to the reader, whether they see or hear the page. */
export function goTo(step) {
  step.tabIndex = -1;
  step.focus({ preventScroll: true });
  step.scrollIntoView({ block: "nearest" });
}

function move(by) {
  shown = Math.min(shown, steps.children.length) + by;
  reveal();
  goTo(steps.children[shown - 1]);
}

export function showWorking({ steps: parts, declined }) {
  showText(byId("declined"), declined);
  names = parts.map(({ name }) => name);
  steps.replaceChildren(...parts.map(({ html }) => written(html)));
  reveal();
}

export function restartWorking() {
  shown = 1;
}

export function startWorking() {
  byId("stepwise").addEventListener("change", () => {
    restartWorking();
    reveal();
  });
  byId("step-back").addEventListener("click", () => move(-1));
  byId("step-on").addEventListener("click", () => move(1));
}
