// The controls round the table: examples, clearing and undoing, gains or costs, and the players' names.

import { byId } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { focusAt } from "./grid.js";
import { menuItem } from "./menus.js";
import { canUndo, completed, edit, playerName, replace, state, undo, watch } from "./state.js";

const players = [byId("row-player"), byId("column-player")];

function show(typed) {
  byId("payer").textContent = playerName(0);
  byId("undo").hidden = !canUndo();
  if (typed) return;
  byId(state().costs ? "costs" : "gains").checked = true;
  if (state().players.some(Boolean)) byId("players").open = true;
  players.forEach((input, side) => (input.value = state().players[side]));
}

export function startEditor() {
  watch(show);
  byId("example-list").append(
    ...EXAMPLES.map(({ title, about, ...game }) => menuItem(title, about, () => replace(completed(game)))),
  );
  byId("clear").addEventListener("click", () => {
    replace(completed({ game: state().game.map((row) => row.map(() => "")) }));
    focusAt(0, 0);
  });
  byId("undo").addEventListener("click", () => {
    undo();
    if (!canUndo()) byId("clear").focus();
  });
  for (const id of ["gains", "costs"]) byId(id).addEventListener("change", () => edit({ costs: id === "costs" }));
  for (const input of players) input.addEventListener("input", () => edit({ players: players.map(({ value }) => value) }));
}
