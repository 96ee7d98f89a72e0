// Which games with real cards are among those that a tally counts, so that each counts once.
// A game says only that it is "in" or "beside" the tallies of its game and rules, and names none.
// So the two can be logged in either order, or on different devices.

import { rulesName } from "../core/rules.js";
import { isChoice, won } from "./saved.js";
import { ends, isSpan } from "./times.js";

/** @import {SavedGame} from "./saved.js" */
/** @typedef {ReturnType<typeof talliedOf>} Tallied */

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * Return what a game must share with a tally to be in it.
 * @param {SavedGame} entry
 */
export const gameOf = (entry) => (isChoice(entry) ? "choice" : rulesName(entry.rules));

/**
 * A tally runs up to its date, or to the day it was logged. Only a span has a beginning.
 * @param {SavedGame} tally
 * @param {SavedGame} game
 */
function mayHold(tally, game) {
  if (game.tally || !game.date || game.date === game.created?.slice(0, 10)) return false;
  const [[since, until], [first, last]] = [tally.date ?? tally.time.slice(0, 10), game.date].map(
    ends,
  );
  return first.slice(0, until.length) <= until && (since <= last || !isSpan(tally.date ?? ""));
}

/** @param {SavedGame[]} entries They are of one game and rules. */
function talliedOf(entries) {
  const tallies = entries.filter((entry) => entry.kind === "tally");
  const singles = entries.filter((entry) => entry.kind === "real");
  const inside = singles.filter((game) => game.tally === "in");
  const games = sum(tallies.map((tally) => tally.games ?? 0));
  const wins = sum(tallies.map((tally) => tally.wins ?? 0));
  const winsInside = inside.filter(won).length;
  return {
    ...{ tallies, inside, games, wins, winsInside },
    // Past games that the tallies may hold. The player has yet to say.
    unplaced: singles.filter((game) => tallies.some((tally) => mayHold(tally, game))),
    isOverfull: winsInside > wins || inside.length - winsInside > games - wins,
  };
}

/**
 * Sort logged entries under their tallies. Those with none are left out.
 * @param {SavedGame[]} games Newest first.
 */
export function tallied(games) {
  const entries = games.filter((entry) => entry.status === "finished");
  const keys = new Set(entries.filter((entry) => entry.kind === "tally").map(gameOf));
  return [...keys].map((key) => talliedOf(entries.filter((entry) => gameOf(entry) === key)));
}
