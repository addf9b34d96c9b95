// The answer at a glance: the value, and each player's strategy as bars.

import { bar, byId, element } from "./dom.js";

/** An exact number, with its decimal beside it where that says something more. */
export function number({ exact, decimal }) {
  return [element("span", { class: "exact" }, exact), " ", element("span", { class: "decimal" }, decimal ?? "")];
}

function strategy({ player, played, unplayed }, side) {
  const line = (move) => element("li", {}, element("bdi", {}, move.label), bar(move.share), ...number(move));
  return element(
    "div",
    { class: `strategy ${side}-side` },
    element("h3", {}, element("bdi", {}, player), " plays"),
    element("ul", {}, ...played.map(line)),
    unplayed ? element("p", { class: "help" }, unplayed) : null,
  );
}

export function showAnswer({ value, meaning, row, column }) {
  byId("answer").replaceChildren(
    element(
      "div",
      { class: "value" },
      element("h3", {}, "Value of the game"),
      element("p", { id: "value", class: value.exact.length > 12 ? "long" : "" }, ...number(value)),
      element("p", { class: "meaning" }, meaning),
    ),
    strategy(row, "row"),
    strategy(column, "column"),
  );
}
