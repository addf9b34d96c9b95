// Starts each part of the page, then opens the game in the link or the first example.

import { hideBanner, showBanner } from "./announce.js";
import { byId } from "./dom.js";
import { startEditor } from "./editor.js";
import { EXAMPLES } from "./examples.js";
import { startGridKeys } from "./grid-keys.js";
import { startGrid } from "./grid.js";
import { startIntake } from "./intake.js";
import { startKeep } from "./keep.js";
import { LinkError, stateIn } from "./link.js";
import { startMenus } from "./menus.js";
import { startMethods } from "./methods.js";
import { startPlay } from "./play.js";
import { enterPractise, startPractise } from "./practise.js";
import { refreshPanels, startSolver } from "./solver.js";
import { completed, replace, state } from "./state.js";
import { startTabs } from "./tabs.js";
import { startWorking } from "./working.js";

function enter(mode) {
  for (const name of ["solve", "practise"]) {
    byId(name).hidden = name !== mode;
    byId(`to-${name}`).setAttribute("aria-pressed", name === mode);
  }
  if (mode === "practise") enterPractise();
}

function openInSolver(game) {
  replace(completed(game));
  enter("solve");
}

function followLink() {
  try {
    const linked = stateIn(location.hash);
    if (!linked) return;
    hideBanner();
    openInSolver(linked);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    showBanner(`${error.message} The game below is not the one in the link.`);
  }
}

startEditor();
startGrid();
startGridKeys();
startIntake();
startKeep();
startMenus();
startMethods();
startPlay();
startPractise(openInSolver);
startSolver();
startTabs(refreshPanels);
startWorking();
byId("to-solve").addEventListener("click", () => enter("solve"));
byId("to-practise").addEventListener("click", () => enter("practise"));
addEventListener("hashchange", followLink);

followLink();
if (!state()) replace(completed({ game: EXAMPLES[0].game }));
byId("unstarted").remove();
