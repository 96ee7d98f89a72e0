// What the menu and the other sheets show, as plain values. These read the store.

import { rulesName } from "../core/rules.js";
import * as daily from "../history/daily.js";
import { hasResult, isChoice, isNumbered, won } from "../history/saved.js";
import * as classic from "../words/classic.js";
import { squares } from "../words/coach.js";
import * as games from "../words/games.js";
import * as modes from "../words/modes.js";
import { ACTIONS, LESSONS, MAIN, MENU_PARTS } from "../words/texts.js";
import { isFor } from "./actions.js";
import { isPublic, linkTo } from "./links.js";
import { Daily, Puzzles } from "./modes.js";
import { openActions } from "./screen.js";

/** @import {Sitting} from "./sitting.js" */

/** @param {Sitting} sitting */
export const modeOf = ({ table }) => table.mode.name;

/**
 * Return the actions that have a use on the phone, in the mode on the table.
 * @param {Sitting} sitting
 */
export const taught = (sitting) =>
  Object.keys(ACTIONS).filter(
    (name) => ACTIONS[name].screens.includes("phone") && isFor(name, modeOf(sitting)),
  );

/**
 * Return each part of the menu: the modes, what most games need, and the rest.
 * @param {Sitting} sitting
 */
export function menu(sitting) {
  const { table } = sitting;
  const { saved } = table.play;
  const labels = openActions(table);
  if (table.autosave.shelf("results", 1).every(({ id }) => id === saved.id)) delete labels.result;
  /** @type {(action: string) => import("./screen.js").Entry} */
  function entry(action) {
    const mode = table.modes[action];
    const label = labels[action];
    const { is_switch, note } = ACTIONS[action];
    if (mode)
      return { action, label, note: mode.state(mode.underWay(saved)), isOn: mode === table.mode };
    if (is_switch) return { action, label, note, isOn: table.isOn(action) };
    return { action, label, note: action === "rules" ? rulesNote(table) : "", isOn: false };
  }
  const names = taught(sitting).filter((name) => labels[name]);
  /** @param {string} name */
  const partOf = (name) => (MAIN.includes(name) ? "main" : ACTIONS[name].part);
  /** @param {string} part */
  const entriesOf = (part) => names.filter((name) => partOf(name) === part).map(entry);
  return Object.fromEntries(MENU_PARTS.map((part) => [part, entriesOf(part)]));
}

/** @param {import("./table.js").Table} table */
function rulesNote({ play, house }) {
  const [mine, chosen] = [play.saved.rules, house.settings.rules].map(rulesName);
  return mine === chosen ? mine : `Next deal: ${chosen}`;
}

/** @param {Sitting} sitting */
export function lesson({ table }) {
  const { saved } = table.play;
  if (!isChoice(saved)) return classic.lesson(saved.rules);
  return LESSONS[saved.mode].map(([codes, caption]) => classic.example(codes, caption));
}

/**
 * Return the house rules for the switches to show, and when a change to them applies.
 * @type {(sitting: Sitting) => [import("../core/rules.js").Rules, string]}
 */
export function rules({ table, settings }) {
  const { saved } = table.play;
  const [mine, chosen] = [saved.rules, settings.rules].map(rulesName);
  if (table.takesRules) {
    const others = mine === chosen ? "" : ` New deals have ${chosen} rules.`;
    return [saved.rules, `A change applies to this deal, and to new ones.${others}`];
  }
  const kept = isChoice(saved) ? "" : `This game keeps its ${mine} rules. `;
  return [settings.rules, `${kept}These apply to your next new deal of Classic.`];
}

/** @param {Sitting} sitting */
export function calendar({ table: { house } }) {
  const tries = new Daily(house).tries();
  const now = house.clock();
  const streak = modes.streakInWords(daily.streak(tries, now));
  return { today: modes.today(tries, now), streak, days: daily.calendar(tries, now) };
}

/** @param {Sitting} sitting */
export function book({ table }) {
  const states = new Puzzles(table.house).progress();
  return { solved: modes.solved(states), states, current: Number(table.play.saved.cards) };
}

/**
 * Return a result to send, or before the end just the deal, with a link if there is one.
 * @param {Sitting} sitting
 */
export function shareText({ table: { play } }, link = "") {
  let shape = play.review ? squares(play.review, won(play.saved)) : [];
  if (hasResult(play.saved) && !isChoice(play.saved))
    shape = [games.bars(play.history.slice(1).map(([game]) => game.hand.length))];
  return games.shareText(play.saved, shape, link);
}

/**
 * Return the text to share from this page, and what to do instead if it can have no link.
 * @param {Sitting} sitting
 * @param {string} page
 */
export function sharing(sitting, page) {
  const { play, dealer } = sitting.table;
  if (!isNumbered(play.saved)) return { text: shareText(sitting), note: "" };
  if (isPublic(page)) return { text: shareText(sitting, linkTo(play.saved, page)), note: "" };
  const number = `${openActions(sitting.table).number.toLowerCase()} ${play.saved.cards}`;
  const length = play.saved.short ? ", as a short game" : "";
  const rules = isChoice(play.saved) ? "" : `, with ${rulesName(play.saved.rules)} rules`;
  const way = `They can go to ${number} in ${ACTIONS[dealer.name].label}${length}${rules}.`;
  const note = `No friend can open this address, so there is no link. ${way}`;
  return { text: shareText(sitting), note };
}
