// Start the app, and send each tap and key to the sitting or to a sheet.

import { Store } from "./history/store.js";
import { keepOffline } from "./offline.js";
import { readLink } from "./sitting/links.js";
import { Sitting } from "./sitting/sitting.js";
import { openCalendar } from "./ui/calendar.js";
import { coachInWorker } from "./ui/coach.js";
import { Controls } from "./ui/controls.js";
import { openGames } from "./ui/games.js";
import { openHelp } from "./ui/help.js";
import { watchKeys } from "./ui/keys.js";
import { openMenu } from "./ui/menu.js";
import { openRecord } from "./ui/record.js";
import { tell } from "./ui/screen.js";
import { share } from "./ui/share.js";
import { openSheets } from "./ui/sheets.js";
import { watchTable } from "./ui/table.js";
import { watchTaps } from "./ui/taps.js";
import { drawWelcome } from "./ui/welcome.js";
import { SETTINGS } from "./words/texts.js";

/** @type {Record<string, (controls: Controls) => unknown>} */
const SHEETS = {
  menu: openMenu,
  dealNumber: (controls) => openMenu(controls, "deal-number"),
  rules: (controls) => openMenu(controls, "shift"),
  record: openRecord,
  games: openGames,
  calendar: openCalendar,
  help: openHelp,
  share,
};
const MINUTE = 60_000;

const store = new Store(() => localStorage);
const sitting = new Sitting(store);
const controls = new Controls(sitting);
sitting.consult = coachInWorker(
  () => controls.update(),
  () => tell("The coach could not be loaded. Reload with a signal."),
);

/** @param {string} action */
function act(action, isRepeat = false) {
  if (action in SHEETS) {
    controls.pause();
    SHEETS[action](controls);
  } else if (action in SETTINGS) {
    controls.changeSettings({ [action]: !sitting.settings[/** @type {"lap"} */ (action)] });
  } else if (action === "dismiss") tell("");
  else if (isRepeat) controls.repeat(action);
  else controls.do(action);
}

function followLink() {
  const { search, pathname } = location;
  history.replaceState(null, "", pathname); // So that a reload resumes, and does not deal again.
  try {
    const link = readLink(search);
    if (link) controls.do(link.action, link.argument);
  } catch (error) {
    tell(`That link is bad: ${/** @type {Error} */ (error).message}. Your game is unharmed.`);
  }
}

watchTaps(act);
watchKeys((action) => action in sitting.actions || action in SHEETS || action in SETTINGS, act);
watchTable(sitting);
controls.update();
followLink();
document.addEventListener("visibilitychange", () =>
  document.hidden ? controls.pause() : controls.catchUp(),
);
setInterval(() => drawWelcome(sitting), MINUTE); // At midnight there is a new daily deal.

const mayReload = () => !(sitting.play.over || openSheets().length || store.failing);
// Caching every file would compete with the first frame.
addEventListener("load", () => setTimeout(() => keepOffline(mayReload), 400));
