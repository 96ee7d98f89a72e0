// Logging real cards, in words: what was logged, what is asked, and what is refused.

import { rulesName } from "../core/rules.js";
import { MONTHS } from "../history/dates.js";
import { dayOf, isChoice } from "../history/saved.js";
import { score } from "./classic.js";
import { outcome } from "./games.js";
import { capital, decimal, quantity } from "./numbers.js";

/** @import {SavedGame} from "../history/saved.js" */
/** @import {Tallied} from "../history/tallies.js" */

const MOST_NAMED = 4;

/**
 * Name the game that an entry is of, with its rules.
 * @param {SavedGame} entry
 */
const gameName = (entry) =>
  isChoice(entry) ? "Choice" : `Classic, ${rulesName(entry.rules)} rules`;

/** @type {(names: string[], separator: string) => string} */
function few(names, separator) {
  const more = names.length > MOST_NAMED ? [`and ${decimal(names.length - MOST_NAMED)} more`] : [];
  return [...names.slice(0, MOST_NAMED), ...more].join(separator);
}

/** @param {{games: number | null, wins: number | null}} tally */
const figures = ({ games, wins }) =>
  `${quantity(games ?? 0, "game")} and ${quantity(wins ?? 0, "win")}`;

/**
 * Name the entries of one Log.
 * @param {SavedGame[]} logged
 */
export function entries(logged) {
  const [first] = logged;
  const what = first.games ? `a tally of ${figures(first)}` : few(logged.map(outcome), ", ");
  return `${[dayOf(first), what].filter(Boolean).join(", ")} (${gameName(first)})`;
}

/**
 * Say what a Log added.
 * @param {SavedGame[]} logged
 * @param {Tallied | undefined} tallies
 */
export function recorded(logged, tallies) {
  const [first] = logged;
  const several = logged.length > 1 ? ` ${quantity(logged.length, "game")}` : "";
  const what = first.games ? ` a tally of ${figures(first)}` : several;
  const said = [`Recorded${what}${first.date ? ` for ${first.date}` : ""}: ${gameName(first)}.`];
  if (!several && first.left !== null && !isChoice(first))
    said.push(score(first.left, first.rules));
  if (first.tally === "in" && !tallies)
    said.push("There is no such tally yet. Once there is, this will count within it.");
  else if (tallies?.inside.length && (first.tally === "in" || first.games))
    said.push(placed(tallies, "in"));
  return said.join(" ");
}

/**
 * Ask whether some past games are among a tally's.
 * @param {Tallied} tallies
 */
export function tallyQuestion({ unplaced: past, games }) {
  const names = past.map((game) => `${dayOf(game)}, ${outcome(game)}`);
  const these =
    past.length === 1 ? "Is this game one of" : `Are these ${decimal(past.length)} games among`;
  const tally = `the ${decimal(games)} in your tally (${gameName(past[0])})`;
  return `${these} ${tally}? ${few(names, "; ")}.`;
}

/**
 * Say how games now count, once the player has said where they belong.
 * @param {Tallied} tallies
 * @param {string} place
 */
export function placed(tallies, place) {
  if (place !== "in") return `Counted as well as the tally's ${figures(tallies)}.`;
  const inside = quantity(tallies.inside.length, "game");
  return `Counted once: the tally's ${figures(tallies)} include ${inside} with a known score.`;
}

/**
 * Say that a tally is too small for the games that are said to be in it.
 * @param {Tallied} tallies
 */
export function overfull({ games, wins, inside, winsInside }) {
  const [held, logged] =
    winsInside > wins
      ? [quantity(wins, "win"), winsInside]
      : [quantity(games - wins, "lost game"), inside.length - winsInside];
  const advice = "correct the tally, or remove a game";
  return `a tally with ${held} cannot hold the ${decimal(logged)} logged in it; ${advice}`;
}

/**
 * Name the month or months of a calendar's days that have come.
 * @param {import("../history/daily.js").Day[]} calendar
 */
export function months(calendar) {
  const dates = calendar.filter((day) => day.state !== "future").map((day) => day.date);
  const names = new Set(dates.map((date) => capital(MONTHS[Number(date.slice(5, 7)) - 1])));
  return `${[...names].join(" to ")} ${dates[dates.length - 1].slice(0, 4)}`;
}
