// What every front end shows of a sitting, beside its cards and its message.

import { rulesName } from "../core/rules.js";
import { hasBegun } from "../history/saved.js";
import * as games from "../words/games.js";
import { quantity } from "../words/numbers.js";
import { ACTIONS, PLACES } from "../words/texts.js";
import { Daily } from "./daily.js";
import { PACES } from "./sitting.js";

/** @import {Sitting} from "./sitting.js" */
/**
 * An action on offer. `isOn` is for a switch, and for the mode that is on the table.
 * @typedef {{action: string, label: string, note: string, isOn: boolean}} Entry
 */

/**
 * Return the notes for a status line, by their kind, in the order that they are read.
 * @param {Sitting} sitting
 */
export function status(sitting) {
  const { play, table, autoplaying, pace, settings } = sitting;
  const { saved } = play;
  const notes = {
    mode: ACTIONS[table.mode.name].label,
    deal: games.dealName(saved),
    saving: table.autosave.failure && "not saving",
    place: play.rewound && play.place(),
    pace: autoplaying && `speed ${pace + 1} of ${PACES.length}`,
    slips: saved.slips && quantity(saved.slips, "slip"),
    rules: rulesName(saved.rules) !== "basic" && rulesName(saved.rules),
    winnable: table.isWinnable && "winnable",
    practice: !saved.counts && "practice",
    help: saved.helped && "with help",
    relaxed: settings.relaxed && taught(sitting).includes("relaxed") && "relaxed",
  };
  const held = Object.entries({ ...notes, ...play.notes() }).filter(([, note]) => note);
  return /** @type {Record<string, string>} */ (Object.fromEntries(held));
}

/**
 * Return the actions that have a use on the phone, in the mode on the table.
 * @param {Sitting} sitting
 */
export const taught = ({ table }) =>
  Object.keys(ACTIONS).filter((name) => {
    const { screens, modes } = ACTIONS[name];
    return screens.includes("phone") && (!modes || modes.split(" ").includes(table.mode.name));
  });

/**
 * Return each part of the menu: the modes, and then what applies to the game on the table.
 * @param {Sitting} sitting
 */
export function menu(sitting) {
  const { table, play, settings, actions: labels } = sitting;
  const [last] = table.autosave.shelf("results", 1);
  if (!last || last.id === play.saved.id) delete labels.result;
  /** @type {(action: string) => Entry} */
  const entry = (action) => {
    const [mode, label] = [table.modes[action], labels[action]];
    if (mode) return { action, label, note: mode.state(), isOn: mode === table.mode };
    if (ACTIONS[action].place !== "switch")
      return {
        action,
        label,
        note: action === "rules" ? rulesName(play.saved.rules) : "",
        isOn: false,
      };
    const isOn = settings[/** @type {"lap"} */ (action)];
    return { action, label, note: ACTIONS[action].note, isOn };
  };
  const names = taught(sitting).filter((name) => labels[name]);
  /** @param {string} place */
  const entriesOf = (place) => names.filter((name) => ACTIONS[name].place === place).map(entry);
  return Object.fromEntries(PLACES.map((place) => [place, entriesOf(place)]));
}

/** @type {(sitting: Sitting, action: string) => Entry} */
const suggestion = ({ table, actions }, action) => ({
  ...{ action, label: actions[action] },
  ...{ note: table.modes[action]?.pitch() ?? "", isOn: false },
});

/**
 * Return where else a player might go, before a game's first move.
 * @param {Sitting} sitting
 */
export function suggestions(sitting) {
  const { play, table, autoplaying, actions } = sitting;
  const names = hasBegun(play.saved) || autoplaying ? [] : table.mode.suggests();
  return names.filter((name) => actions[name]).map((name) => suggestion(sitting, name));
}

/**
 * Return the house rules for the switches to show, and when a change to them applies.
 * @param {Sitting} sitting
 * @returns {[import("../core/rules.js").Rules, string]}
 */
export function rules(sitting) {
  const { play, settings, table } = sitting;
  const [mine, chosen] = [play.saved.rules, settings.rules].map(rulesName);
  if (table.takesRules) {
    const others = mine === chosen ? "" : ` New deals have ${chosen} rules.`;
    return [play.saved.rules, `A change applies to this deal, and to new ones.${others}`];
  }
  const kept = taught(sitting).includes("rules") ? `This game keeps its ${mine} rules. ` : "";
  return [settings.rules, `${kept}These apply to your next new deal of Classic.`];
}

/**
 * Return a line that teaches, unless the message already does.
 * @param {Sitting} sitting
 */
export function tip({ play, autoplaying, settings }) {
  const isTold = ["slip", "hint"].includes(play.message.tone) && !play.rewound;
  const isQuiet = play.over || autoplaying || isTold;
  return isQuiet ? "" : play.tip(settings);
}

/**
 * Return the result, if it is on show. `onward` is the action that leads on from it.
 * @param {Sitting} sitting
 */
export function result(sitting) {
  const { play, table } = sitting;
  if (!play.over) return null;
  return {
    headline: play.headline,
    remarks: games.thoseThatHold(...play.remarks(), table.standing),
    facts: play.facts(),
    onward: table.onward && sitting.actions.return ? "return" : "new",
    invitation: table.offered
      ? { ...suggestion(sitting, table.offered), label: "Today's deal" }
      : table.invitation
        ? suggestion(sitting, table.invitation)
        : null,
  };
}

/**
 * Read the state of the daily deal from the store.
 * @param {Sitting} sitting
 */
export function dailySummary({ table }) {
  const mode = new Daily(table);
  return {
    today: mode.pitch(),
    streak: games.streakInWords(mode.streak()),
    calendar: mode.calendar(),
  };
}

/**
 * Return a result to send, or before the end just the deal, with a link if there is one.
 * @param {Sitting} sitting
 */
export function shareText({ play }, link = "") {
  const sizes = play.history.slice(1).map(([game]) => game.hand.length);
  return games.shareText(play.saved, sizes, link);
}

/**
 * Return any warnings about saving that the player has yet to see.
 * @param {Sitting} sitting
 */
export const takeNotices = (sitting) => sitting.table.autosave.takeNotices();
