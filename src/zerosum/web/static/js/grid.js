// The editable table. Places count payoffs from 0; the labels are at -1, and the remove buttons just past the end.

import { announce } from "./announce.js";
import { byId, element } from "./dom.js";
import settings from "./settings.js";
import { columnName, edit, replace, rowName, state, watch } from "./state.js";

const grid = byId("grid");

export const shape = () => [state().game.length, state().game[0].length];
export const placeOf = (control) => [Number(control.dataset.row), Number(control.dataset.column)];
export const controlAt = (i, j) => grid.querySelector(`[data-row="${i}"][data-column="${j}"]`);
export const isPayoff = (control) => control?.classList.contains("payoff") ?? false;

export function focusAt(i, j) {
  const control = controlAt(i, j);
  control?.focus();
  control?.select?.();
}

function box(i, j, value, attributes) {
  const fixed = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", size: 1 };
  const input = element("input", { "data-row": i, "data-column": j, ...fixed, ...attributes });
  input.value = value;
  return element("div", { class: "box" }, input);
}

// Tab visits the payoffs alone, so that a table can be typed straight through.
const label = (i, j, value, placeholder, name) =>
  box(i, j, value, { class: "name", tabindex: -1, dir: "auto", placeholder, "aria-label": name });

const payoff = (i, j, value) => box(i, j, value, { class: "payoff", inputmode: "decimal", enterkeyhint: "next" });

function remover(i, j, enabled, click) {
  const button = element("button", { type: "button", class: "remove", tabindex: -1, click });
  Object.assign(button.dataset, { row: i, column: j });
  button.disabled = !enabled;
  return element("td", {}, button);
}

function draw() {
  const { game, row_labels, column_labels } = state();
  const [height, width] = shape();
  const columnHead = (text, j) =>
    element("th", { scope: "col", class: "column-side" }, label(-1, j, text, `B${j + 1}`, `Name of column ${j + 1}`));
  const row = (entries, i) =>
    element(
      "tr",
      {},
      element("th", { scope: "row", class: "row-side" }, label(i, -1, row_labels[i], `A${i + 1}`, `Name of row ${i + 1}`)),
      ...entries.map((text, j) => element("td", { class: "entry" }, payoff(i, j, text))),
      remover(i, width, height > 1, () => removeRow(i)),
    );
  const removers = column_labels.map((_, j) => remover(height, j, width > 1, () => removeColumn(j)));
  grid.replaceChildren(
    element("thead", {}, element("tr", {}, element("td"), ...column_labels.map(columnHead), element("td"))),
    element("tbody", {}, ...game.map(row)),
    element("tfoot", {}, element("tr", {}, element("td"), ...removers, element("td"))),
  );
  grid.querySelectorAll("input").forEach(fit);
  nameControls();
  byId("add-row").disabled = (height + 1) * width > settings.limits.cells;
  byId("add-column").disabled = height * (width + 1) > settings.limits.cells;
}

/** A hidden copy of the text sets the width of the column. */
function fit(input) {
  input.parentElement.dataset.text = input.value || input.placeholder;
}

function nameControls() {
  const [height] = shape();
  for (const control of grid.querySelectorAll(".payoff, .remove")) {
    const [i, j] = placeOf(control);
    if (isPayoff(control)) control.ariaLabel = `${rowName(i)} against ${columnName(j)}`;
    else control.ariaLabel = control.title = `Remove ${i < height ? `row ${rowName(i)}` : `column ${columnName(j)}`}`;
  }
}

function record({ target: input }) {
  const [i, j] = placeOf(input);
  const { game, row_labels, column_labels } = state();
  if (i < 0) edit({ column_labels: column_labels.with(j, input.value) });
  else if (j < 0) edit({ row_labels: row_labels.with(i, input.value) });
  else edit({ game: game.with(i, game[i].with(j, input.value)) });
  fit(input);
  if (!isPayoff(input)) nameControls();
}

function addRow() {
  const { game, row_labels } = state();
  replace({ game: [...game, game[0].map(() => "")], row_labels: [...row_labels, ""] });
  focusAt(game.length, 0);
}

function addColumn() {
  const { game, column_labels } = state();
  replace({ game: game.map((row) => [...row, ""]), column_labels: [...column_labels, ""] });
  focusAt(0, column_labels.length);
}

function removeRow(i) {
  const { game, row_labels } = state();
  const name = rowName(i);
  replace({ game: game.toSpliced(i, 1), row_labels: row_labels.toSpliced(i, 1) });
  afterRemoving(`row ${name}`, Math.min(i, game.length - 2), game[0].length);
}

function removeColumn(j) {
  const { game, column_labels } = state();
  const name = columnName(j);
  replace({ game: game.map((row) => row.toSpliced(j, 1)), column_labels: column_labels.toSpliced(j, 1) });
  afterRemoving(`column ${name}`, game.length, Math.min(j, column_labels.length - 2));
}

/** The focus goes to a button, not a cell, which on a phone would raise the keyboard. */
function afterRemoving(what, i, j) {
  (controlAt(i, j).disabled ? byId("undo") : controlAt(i, j)).focus();
  announce(`Removed ${what}.`);
}

/** Point at the payoff in `row` and `column`, counted from 1, or at none. */
export function markFault(row, column) {
  for (const input of grid.querySelectorAll("[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-describedby");
  }
  const input = row && column ? controlAt(row - 1, column - 1) : null;
  input?.setAttribute("aria-invalid", "true");
  input?.setAttribute("aria-describedby", "grid-problem");
}

export function startGrid() {
  watch((typed) => typed || draw());
  grid.addEventListener("input", record);
  byId("add-row").addEventListener("click", addRow);
  byId("add-column").addEventListener("click", addColumn);
}
