// The game as it is typed, and how it is to be worked. This object is also the request and the content of a link.

const DEFAULT_OPTIONS = { method: null, dominance: "mixed", finish: "oddments", rounds: 10 };
const UNDO_DEPTH = 50;

let current = null;
const earlier = [];
const listeners = [];

export const state = () => current;
export const canUndo = () => earlier.length > 0;
export const rowName = (i, of = current) => of.row_labels[i].trim() || `A${i + 1}`;
export const columnName = (j, of = current) => of.column_labels[j].trim() || `B${j + 1}`;
export const playerName = (side, of = current) => of.players[side].trim() || "AB"[side];

/** A whole state from a table of payoffs and whatever else is known. A blank name stands for the usual one. */
export function completed(known) {
  return {
    row_labels: known.game.map(() => ""),
    column_labels: known.game[0].map(() => ""),
    players: ["", ""],
    costs: false,
    ...DEFAULT_OPTIONS,
    ...known,
  };
}

/** The game alone, without the way it is worked. */
export function gameOf({ game, row_labels, column_labels, players, costs }) {
  return { game, row_labels, column_labels, players, costs };
}

/** `listener(typed)` runs after each change. `typed` says that the controls already show it. */
export function watch(listener) {
  listeners.push(listener);
}

function become(next, typed) {
  current = next;
  for (const listener of listeners) listener(typed);
}

/** Record what the user has just entered in a control. */
export function edit(changes) {
  become({ ...current, ...changes }, true);
}

/** Change the game in a way that may lose typing, and so can be undone. */
export function replace(changes) {
  if (current) earlier.push(current);
  if (earlier.length > UNDO_DEPTH) earlier.shift();
  become({ ...current, ...changes }, false);
}

export function undo() {
  become(earlier.pop(), false);
}
