// Opening and closing the dialogs, and answering the player inside them.

import { all, byId } from "./dom.js";

const SETTLED = 200; // Milliseconds.

/** @type {HTMLDialogElement[]} */
let opened = [];

/** Return the sheets on show, the top one last. */
export const openSheets = () => opened.filter((sheet) => sheet.open);

/**
 * Each sheet has an entry in the browser's history, so that Back closes it. It is added when the
 * sheet opens, as browsers skip one that no tap led to, and is used again by the next sheet.
 */
let entries = history.state?.sheets ?? 0;

addEventListener("popstate", () => {
  const before = entries;
  entries = history.state?.sheets ?? 0;
  if (entries >= before) return;
  const top = openSheets().pop();
  if (top) top.close();
  else history.back(); // The sheets were closed by hand, so Back means to leave.
});

/**
 * Open a sheet at its top, with no word left over from last time.
 * @param {string} id
 */
export function openSheet(id) {
  const sheet = /** @type {HTMLDialogElement} */ (byId(id));
  opened = [...openSheets(), sheet];
  for (const status of all(`#${id} [aria-live]`)) status.replaceChildren();
  sheet.showModal();
  setTimeout(() => announce(sheet), SETTLED);
  all(`#${id} > div`)[0].scrollTop = 0;
  if (entries < opened.length) history.pushState({ sheets: ++entries }, "");
}

/**
 * Move the focus from Close to the title. Orca ignores a move made as the page goes inert.
 * @param {HTMLDialogElement} sheet
 */
function announce(sheet) {
  const title = sheet.querySelector("h2");
  if (!title?.nextElementSibling?.matches(":focus")) return;
  title.tabIndex = -1;
  title.focus();
}

export function closeSheets() {
  for (const sheet of openSheets().reverse()) sheet.close();
}

/**
 * Do something if the player agrees, or at once if there is no question.
 * @param {{text: string, yes: string, no?: string} | null} question
 * @param {() => void} action
 */
export function ask(question, action) {
  if (!question) return action();
  byId("question").textContent = question.text;
  byId("agree").textContent = question.yes;
  byId("refuse").textContent = question.no ?? "Keep playing";
  byId("agree").onclick = () => {
    /** @type {HTMLDialogElement} */ (byId("confirm")).close();
    action();
  };
  openSheet("confirm");
}

/** @param {unknown} error */
export function inWords(error) {
  const { message } = /** @type {Error} */ (error);
  return `${message[0].toUpperCase()}${message.slice(1)}.`;
}

/**
 * Do something, and say how it went in a line that is in view.
 * @param {HTMLElement} status
 * @param {() => string | void | Promise<string>} action
 */
export async function report(status, action, otherwise = "") {
  try {
    status.textContent = (await action()) ?? "";
    status.className = "";
  } catch (error) {
    status.textContent = `${inWords(error)} ${otherwise}`;
    status.className = "slip";
  }
  if (status.textContent) status.scrollIntoView({ block: "nearest" });
}
