// Practice: a fresh exercise, the student's answer checked, and the worked steps as hints.

import { announce } from "./announce.js";
import { byId, element, showText, written } from "./dom.js";
import settings from "./settings.js";
import { askLatest } from "./transport.js";
import { goTo } from "./working.js";

const form = byId("attempt-form");
let exercise = null;

function offerHint() {
  const given = byId("hints").children.length;
  const left = exercise.hints.length - given;
  byId("hint").hidden = left === 0;
  byId("hint").textContent = left === 1 ? "Show the answer" : `Show the ${given ? "next" : "first"} step`;
}

function giveHint() {
  const hint = written(exercise.hints[byId("hints").children.length]);
  byId("hints").append(hint);
  offerHint();
  goTo(hint);
}

function clearVerdict() {
  byId("verdict").hidden = true;
  showText(byId("attempt-problem"), null);
}

const askExercise = askLatest("exercise", byId("practise"), (reply) => {
  showText(byId("exercise-problem"), reply.error?.message);
  if (reply.error) return announce(reply.error.message);
  exercise = reply;
  form.reset();
  clearVerdict();
  byId("attempt").hidden = false;
  byId("exercise").replaceChildren(written(reply.question));
  byId("row-prompt").textContent = reply.prompts.row;
  byId("column-prompt").textContent = reply.prompts.column;
  byId("several").hidden = !reply.several;
  byId("hints").replaceChildren();
  offerHint();
  announce("A new exercise is ready.");
});

const askVerdict = askLatest("check", form, ({ error, optimal, reasons }, request) => {
  if (request.game !== exercise.table.game) return;
  clearVerdict();
  if (error) {
    showText(byId("attempt-problem"), error.message);
    return announce(error.message);
  }
  const verdict = byId("verdict");
  verdict.hidden = false;
  verdict.classList.toggle("right", optimal);
  verdict.replaceChildren(element("h3", {}, optimal ? "Right" : "Not yet"), written(reasons));
  goTo(verdict);
});

function newExercise() {
  askExercise({ kind: byId("kind").value, seed: crypto.getRandomValues(new Uint32Array(1))[0] });
}

function check(event) {
  event.preventDefault();
  const given = [...new FormData(form)].filter(([, text]) => text.trim());
  askVerdict({ ...exercise.table, ...Object.fromEntries(given) });
}

export function enterPractise() {
  if (!exercise) newExercise();
}

export function startPractise(openInSolver) {
  byId("kind").append(...settings.kinds.map(({ name, title }) => element("option", { value: name }, title)));
  byId("kind").value = "2xn";
  byId("kind").addEventListener("change", newExercise);
  byId("new-exercise").addEventListener("click", newExercise);
  byId("hint").addEventListener("click", giveHint);
  byId("to-solver").addEventListener("click", () => {
    openInSolver({ ...exercise.table, method: exercise.method });
    byId("to-solve").focus();
  });
  form.addEventListener("submit", check);
}
