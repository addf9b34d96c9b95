// Keeps the results, and the link in the address bar, in step with what is typed.

import { announceWhenQuiet, hideBanner, showBanner } from "./announce.js";
import { showAnswer } from "./answer.js";
import { byId, showText } from "./dom.js";
import { refreshExplore } from "./explore.js";
import { markFault } from "./grid.js";
import { showDownloads } from "./keep.js";
import { linkTo } from "./link.js";
import { refreshPlay } from "./play.js";
import { state, watch } from "./state.js";
import { askLatest } from "./transport.js";
import { showWorking } from "./working.js";

const TYPING_MS = 120;
// A lone minus sign is on its way to being a number, so a fault is shown only once the typing pauses.
const FAULT_MS = 600;

const results = byId("results");
let solved = null;
let typingTimer;
let faultTimer;
let cutOff = false;

function showProblem(error) {
  const unfinished = error?.kind === "unfinished";
  showText(byId("grid-problem"), error?.message);
  byId("grid-problem").classList.toggle("gentle", unfinished);
  markFault(error?.row, error?.column);
  // The last answer stays, dimmed, so that the page does not jump about.
  results.inert = Boolean(error);
  if (error && !unfinished) announceWhenQuiet(error.message);
}

function showCutOff({ kind, message }) {
  cutOff = results.inert = true;
  if (kind === "unloaded") showBanner(message, "Reload", () => location.reload());
  else showBanner(message, "Try again", () => work(state()));
}

const work = askLatest("work", results, (reply, request) => {
  if (request !== state()) return;
  const { error } = reply;
  if (["unreachable", "unloaded", "busy"].includes(error?.kind)) return showCutOff(error);
  if (cutOff) hideBanner();
  cutOff = false;
  if (error) return void (faultTimer = setTimeout(showProblem, FAULT_MS, error));
  solved = request;
  results.hidden = false;
  showProblem(null);
  showAnswer(reply.answer);
  showWorking(reply);
  showDownloads(reply);
  refreshPanels();
  announceWhenQuiet(reply.declined ?? reply.answer.spoken);
});

function solve() {
  const empty = state().game.flat().filter((text) => !text.trim()).length;
  if (!empty) return work(state());
  showProblem({ kind: "unfinished", message: `${empty} ${empty > 1 ? "payoffs" : "payoff"} still to fill in.` });
}

export function refreshPanels() {
  if (!solved) return;
  if (!byId("explore").hidden) refreshExplore(solved);
  if (!byId("play").hidden) refreshPlay(solved);
}

export function startSolver() {
  let opening = true;
  watch((typed) => {
    const keepAddress = opening;
    opening = false;
    clearTimeout(typingTimer);
    clearTimeout(faultTimer);
    typingTimer = setTimeout(() => {
      solve();
      if (!keepAddress) history.replaceState(null, "", linkTo(state()));
    }, typed ? TYPING_MS : 0);
  });
}
