// Tables that arrive whole: pasted into a cell or the dialog, or opened as a file. The package reads them.

import { byId, element, showText } from "./dom.js";
import { focusAt, isPayoff } from "./grid.js";
import settings from "./settings.js";
import { completed, replace, state, watch } from "./state.js";
import { TOO_LONG, ask } from "./transport.js";

const dialog = byId("intake");
let openedFile = null;

function showNotices(notices) {
  byId("notices").hidden = notices.length === 0;
  byId("notices").replaceChildren(...notices.map((notice) => element("li", {}, notice)));
}

function accept({ table, notices }) {
  replace(completed({ ...table, costs: state().costs }));
  showNotices(notices);
}

/** The dialog keeps what could not be read, so that it can be mended or read another way. */
function openDialog({ text = "", file = null, problem = null }) {
  openedFile = file;
  byId("intake-form").reset();
  byId("intake-title").textContent = file ? `Open ${file.name}` : "Paste a table";
  byId("intake-text").value = text;
  byId("intake-text-field").hidden = file !== null;
  byId("intake-sheet-field").hidden = file === null;
  dialog.showModal();
  showText(byId("intake-problem"), problem);
}

function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

async function readFile(file, options) {
  if (file.size > settings.limits.bodyBytes) return { error: TOO_LONG };
  const data = await base64Of(file).catch(() => null);
  if (data === null) return { error: { message: `${file.name} cannot be read. Is it a folder, or has it moved?` } };
  return ask("open", { name: file.name, data, ...options });
}

async function open(file) {
  const reply = await readFile(file, {});
  if (reply.error) openDialog({ file, problem: reply.error.message });
  else accept(reply);
}

async function submit(event) {
  event.preventDefault();
  const labels = JSON.parse(byId("intake-labels").value);
  const reply = await (openedFile
    ? readFile(openedFile, { labels, sheet: byId("intake-sheet").value || null })
    : ask("read", { text: byId("intake-text").value, labels }));
  if (!dialog.open) return;
  if (reply.error) return showText(byId("intake-problem"), reply.error.message);
  dialog.close();
  accept(reply);
}

async function pasteIntoCell(event) {
  const { target: input } = event;
  const text = event.clipboardData.getData("text/plain");
  const mayBeTable = isPayoff(input) ? /[\s,;|&[{]/ : /[\n\r\t]|\d\s*[\])}]*\s*[;,&]\s*[[({]*\s*[-−]?\d/;
  if (input.tagName !== "INPUT" || !mayBeTable.test(text.trim())) return;
  event.preventDefault();
  const reply = await ask("read", { text, into_cell: true });
  if (reply.error) return openDialog({ text, problem: reply.error.message });
  if (reply.table) {
    accept(reply);
    return focusAt(0, 0);
  }
  input.setRangeText(text.trim(), input.selectionStart, input.selectionEnd, "end");
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

export function startIntake() {
  watch((typed) => typed || showNotices([]));
  byId("grid").addEventListener("paste", pasteIntoCell);
  byId("paste").addEventListener("click", () => openDialog({}));
  byId("intake-form").addEventListener("submit", submit);
  byId("intake-cancel").addEventListener("click", () => dialog.close());
  byId("open").addEventListener("click", () => byId("file").click());
  byId("file").addEventListener("change", ({ target }) => {
    if (target.files.length) open(target.files[0]);
    target.value = "";
  });
  for (const type of ["dragover", "drop"]) {
    byId("solve").addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") open(event.dataTransfer.files[0]);
    });
  }
}
