// How the player stands in each mode, and what leaving a game would cost.

import { FEWEST, level } from "../choice/level.js";
import { LESSONS, TOTAL } from "../choice/puzzles.js";
import * as daily from "../history/daily.js";
import { dailyOf, hasBegun, hasResult } from "../history/saved.js";
import { decimal, quantity } from "./numbers.js";
import { ACTIONS, DAY_STATES, SAYINGS } from "./texts.js";

/** @import {Played} from "../history/saved.js" */

/** @type {(waiting: Played | undefined, unfinished: Played[]) => string} */
export function underWay(waiting, [latest]) {
  if (waiting) return "Your game waits";
  return latest && hasBegun(latest) ? "Under way" : "";
}

/**
 * Add the player's level, once enough games show it.
 * @type {(state: string, rated: Played[]) => string}
 */
export function withLevel(state, rated) {
  const found = level(rated.map((game) => game.cost ?? 0));
  if (!found || rated.length < FEWEST) return state;
  const share = `level wins ${decimal(100 * found.share)}%`;
  return state ? `${state}, your ${share}` : `Your ${share}`;
}

/** @type {(tries: Played[], now: string) => string} */
export function today(tries, now) {
  const [day] = daily.calendar(tries, now).filter(({ date }) => now.startsWith(date));
  return day.state === "lost" ? `${quantity(day.left ?? 0, "card")} left` : DAY_STATES[day.state];
}

/** @type {(tries: Played[], waiting: Played | undefined, now: string) => string} */
export function dailyState(tries, waiting, now) {
  const day = waiting ? dailyOf(waiting) : "";
  const days = daily.streak(tries, now).current;
  const state = now.startsWith(day) ? today(tries, now) : `${day} under way`;
  return days ? `${state}, streak ${decimal(days)}` : state;
}

/** @param {daily.Streak} streak */
export const streakInWords = ({ current, longest }) =>
  `Streak: ${quantity(current, "day")}. Longest: ${decimal(longest)}.`;

/** @type {(result: Played, streak: daily.Streak) => string} */
export const dailyRecap = (result, streak) =>
  result.counts ? streakInWords(streak) : "This was practice.";

/** @param {Record<number, string>} states */
export const solved = (states) =>
  `${Object.values(states).filter((state) => state !== "begun").length} of ${TOTAL} solved`;

/**
 * Say whether this try was clean, and how many puzzles are solved.
 * @type {(result: Played, states: Record<number, string>) => string}
 */
export function puzzleRecap(result, states) {
  const isClean = states[Number(result.cards)] === "clean" && !(result.slips || result.helped);
  const verdict = isClean ? "Clean: no miss, hint or undo." : "Not clean: it took a miss or help.";
  return `${verdict} ${result.cards === LESSONS ? SAYINGS["lessons done"] : `${solved(states)}.`}`;
}

/** @type {(mode: string, onTable: string) => string} */
export const backTo = (mode, onTable) =>
  mode === onTable ? "Back to your game" : `Back to ${ACTIONS[mode].label}`;

/** @type {(game: Played, onTable: Played) => string} */
export function givingUp(game, onTable) {
  const which = game.id === onTable.id ? "this game" : `your game of ${ACTIONS[game.mode].label}`;
  return `Give up ${which}? It will count as abandoned.`;
}

/** @param {Played} game */
export function autoplayCost(game) {
  if (hasResult(game) || !game.counts) return "";
  if (game.mode === "daily") return SAYINGS["autoplay ends streak"];
  return hasBegun(game) ? SAYINGS["autoplay makes practice"] : "";
}
