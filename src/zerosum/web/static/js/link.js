// A link that holds the whole game: #v1.<the state as JSON, in UTF-8, in base64url>.
// Links are kept for years. A later format takes a new number, and this one must still be read.

import settings from "./settings.js";
import { completed } from "./state.js";

const VERSION = 1;
const DAMAGED = "This link is damaged, perhaps cut short when it was copied. Ask for the whole link again.";
const NEWER = "This link was made by a newer zerosum than this page. Open it on the page that made it, or update this one.";

export class LinkError extends Error {}

export function linkTo(state) {
  const blank = completed({ game: state.game });
  const differs = ([name, value]) => name === "game" || JSON.stringify(value) !== JSON.stringify(blank[name]);
  const bytes = new TextEncoder().encode(JSON.stringify(Object.fromEntries(Object.entries(state).filter(differs))));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return new URL(`#v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`, location).href;
}

/** The state in a fragment, or null if the fragment is none of ours. */
export function stateIn(fragment) {
  const [, version, payload] = /^#v(\d+)\.?(.*)$/s.exec(fragment) ?? [];
  if (!version) return null;
  if (Number(version) > VERSION) throw new LinkError(NEWER);
  let state;
  try {
    const bytes = Uint8Array.from(atob(payload.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    state = completed(JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)));
  } catch {
    throw new LinkError(DAMAGED);
  }
  if (!isSound(state)) throw new LinkError(DAMAGED);
  if (state.game.length * state.game[0].length > settings.limits.cells) {
    throw new LinkError(`The game in this link has more than ${settings.limits.cells} payoffs, too many for this page.`);
  }
  return state;
}

function isSound(state) {
  const { game, row_labels, column_labels, players, costs, method, dominance, finish, rounds, ...unknown } = state;
  const texts = (list, count) =>
    Array.isArray(list) && list.length === count && count > 0 && list.every((item) => typeof item === "string");
  return (
    Object.keys(unknown).length === 0 &&
    Array.isArray(game) &&
    game.every((row) => texts(row, game[0].length)) &&
    texts(row_labels, game.length) &&
    texts(column_labels, game[0].length) &&
    texts(players, 2) &&
    typeof costs === "boolean" &&
    [method ?? "", dominance, finish].every((option) => typeof option === "string") &&
    Number.isInteger(rounds)
  );
}
