// The tabs under the answer. A panel asks for its content only while it is the one in view.

import { byId } from "./dom.js";

const tabs = [...byId("tabs").children];
const panelOf = (tab) => byId(tab.getAttribute("aria-controls"));

function select(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    panelOf(tab).hidden = tab !== chosen;
  }
}

export function startTabs(onSelect) {
  select(tabs[0]);
  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => {
      select(tab);
      onSelect();
    });
    tab.addEventListener("keydown", (event) => {
      const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (next === undefined) return;
      event.preventDefault();
      tabs.at(next % tabs.length).focus();
      document.activeElement.click();
    });
  });
}
