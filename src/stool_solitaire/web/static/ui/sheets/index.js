// Which sheet each action opens. Playing needs none of them, so they load after the page.

import { openCalendar } from "./calendar.js";
import { openGames } from "./games.js";
import { openHelp } from "./help.js";
import { openMenu, openNumber, openRules } from "./menu.js";
import { openPuzzles } from "./puzzles.js";
import { exportNow, openRecord } from "./record.js";
import { share } from "./share.js";

/** @import {Controls} from "../controls.js" */

/** @type {Record<string, (controls: Controls) => unknown>} */
const SHEETS = {
  menu: openMenu,
  number: openNumber,
  rules: openRules,
  list: openPuzzles,
  record: openRecord,
  games: openGames,
  calendar: openCalendar,
  help: openHelp,
  share: (controls) => controls.sitting.onceReviewed(() => share(controls)),
  export: exportNow,
};

/**
 * Open an action's sheet.
 * @param {string} action
 * @param {Controls} controls
 */
export const open = (action, controls) => SHEETS[action](controls);
