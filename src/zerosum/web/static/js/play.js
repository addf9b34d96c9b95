// Rounds against the optimal strategy. The page keeps the moves and a seed; the package replays the match from them.

import { announce } from "./announce.js";
import { number } from "./answer.js";
import { byId, element, written } from "./dom.js";
import settings from "./settings.js";
import { columnName, gameOf, playerName, rowName } from "./state.js";
import { askLatest } from "./transport.js";

const chosen = (name) => document.querySelector(`input[name="${name}"]:checked`).value;
let game = null;
let match = null;

const askScore = askLatest("play", byId("play"), ({ error, last, score, graph }, { moves }) => {
  byId("last-round").textContent = error?.message ?? last;
  if (error) return announce(error.message);
  const figure = (entry) => element("div", {}, element("dt", {}, entry.title), element("dd", {}, ...number(entry)));
  byId("score").replaceChildren(...score.map(figure));
  byId("play-graph").replaceChildren(graph ? written(graph) : "");
  byId("play-again").hidden = moves.length === 0;
  if (moves.length) announce(`${last} ${score.map(({ title, exact }) => `${title}: ${exact}.`).join(" ")}`);
});

function play(move) {
  const count = Math.min(Number(chosen("stride")), settings.limits.rounds - match.moves.length);
  match.moves = [...match.moves, ...Array(count).fill(move)];
  askScore({ ...game, ...match });
}

function restart() {
  match = { side: chosen("side"), seed: crypto.getRandomValues(new Uint32Array(1))[0], moves: [] };
  const [labels, nameOf] = match.side === "row" ? [game.row_labels, rowName] : [game.column_labels, columnName];
  const button = (_, move) =>
    element("button", { type: "button", class: `${match.side}-side`, click: () => play(move) }, nameOf(move, game));
  byId("moves").replaceChildren(...labels.map(button));
  askScore({ ...game, ...match });
}

export function refreshPlay(solved) {
  if (JSON.stringify(gameOf(solved)) === JSON.stringify(game)) return;
  game = gameOf(solved);
  byId("play-row").textContent = playerName(0, game);
  byId("play-column").textContent = playerName(1, game);
  restart();
}

export function startPlay() {
  for (const input of document.getElementsByName("side")) input.addEventListener("change", restart);
  byId("play-again").addEventListener("click", () => {
    restart();
    byId("moves").firstChild.focus();
  });
}
