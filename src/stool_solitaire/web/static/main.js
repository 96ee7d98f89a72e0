// Start the app, and send each tap and key to the sitting or to a sheet.

import { Autosave } from "./history/autosave.js";
import { CutLink, readLink } from "./sitting/links.js";
import { screenOf } from "./sitting/screen.js";
import { Sitting } from "./sitting/sitting.js";
import { coachInWorker } from "./ui/coach.js";
import { Controls } from "./ui/controls.js";
import { inWords, openSheets } from "./ui/dialogs.js";
import { byId } from "./ui/dom.js";
import { watchKeys } from "./ui/keys.js";
import { loadFigures } from "./ui/result.js";
import { draw, tell } from "./ui/screen.js";
import { watchTable } from "./ui/table.js";
import { watchHolds, watchTaps } from "./ui/taps.js";
import { ACTIONS } from "./words/texts.js";

const MINUTE = 60_000;
const AFTER_FIRST_FRAME = 100; // In milliseconds.

const autosave = new Autosave(
  () => localStorage,
  () => sessionStorage,
);
const sitting = new Sitting(autosave);
const controls = new Controls(sitting);
sitting.consult = coachInWorker(
  () => controls.update(),
  () => {
    controls.pause();
    sitting.giveUpOnCoach();
    controls.update();
    tell("The coach could not be loaded. Reload with a signal.");
  },
);

let wantedSheet = "";
/** @type {(action: string, controls: Controls) => unknown} It notes one until they load. */
let openSheet = (action) => (wantedSheet = action);

async function loadTheRest() {
  autosave.shelf("puzzle"); // They are read now, so that no tap has to wait for them.
  loadFigures().then(() => draw(sitting));
  openSheet = await import("./ui/sheets/index.js").then(
    ({ open }) => open,
    () => () => tell("The menus could not be loaded. Reload with a signal."),
  );
  if (wantedSheet) act(wantedSheet);
  const offline = await import("./offline.js").catch(() => null);
  offline?.keepOffline(() => {
    const { result, isRewound } = screenOf(sitting);
    return !(result || isRewound || openSheets().length || autosave.failure);
  });
}

/**
 * @param {string} action
 * @param {boolean} [isRepeat]
 * @param {number} [number]
 */
function act(action, isRepeat, number) {
  if (ACTIONS[action]?.is_dialog ?? true) {
    controls.pause();
    openSheet(action, controls);
  } else if (isRepeat) controls.repeat(action);
  else controls.do(action, number);
}

function followLink() {
  const { search, pathname } = location;
  history.replaceState(null, "", pathname); // So that a reload resumes, and does not deal again.
  try {
    const link = readLink(search);
    if (link) controls.do(link.action, link.argument);
  } catch (error) {
    const fault = error instanceof CutLink ? "is incomplete." : `does not work. ${inWords(error)}`;
    tell(`This link ${fault} Your game is unharmed.`);
  }
}

watchTaps(act);
watchHolds((pick) => controls.peek(pick));
watchKeys(sitting, act);
byId("dismiss").onclick = () => tell("");
watchTable();
controls.update();
if (location.search) followLink();
document.addEventListener("visibilitychange", () => {
  autosave.save();
  if (document.hidden) controls.pause();
  else controls.catchUp();
});
// A failed save may now succeed, and at midnight there is a new daily deal.
setInterval(() => {
  const { result, position } = screenOf(sitting);
  if (autosave.failure || result || !position) controls.catchUp();
}, MINUTE);
addEventListener("beforeunload", (leaving) => {
  autosave.save();
  if (!autosave.hasUnsavedPlay) return;
  leaving.preventDefault(); // The browser then asks the player.
  leaving.returnValue = true; // Chrome before 119 needs this too.
});

// Loading more would compete with the first frame.
addEventListener("load", () => setTimeout(loadTheRest, AFTER_FIRST_FRAME));
