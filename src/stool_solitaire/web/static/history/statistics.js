// The player's record, counted from their games.

import { level } from "../choice/level.js";
import { rulesName } from "../core/rules.js";
import { sum } from "../core/sum.js";
import { streak } from "./daily.js";
import { shelved, sortedBy } from "./lists.js";
import { tallied, variantKey } from "./logged.js";
import { progress } from "./puzzles.js";
import { hasNoSlip, statusOf, won } from "./saved.js";

/** @import {SavedGame} from "./saved.js" */
/** @typedef {ReturnType<typeof totals>} Totals statistics.py explains each. */
/** @typedef {ReturnType<typeof record>} PlayerRecord */

/**
 * Count up the player's record.
 * @param {SavedGame[]} games All of them, newest first.
 * @param {string} now
 */
export function record(games, now) {
  const ended = games.filter(isInTheRecord);
  const classic = ended.filter((game) => game.mode === "classic");
  const ruleSets = new Map(classic.map(({ rules }) => [rulesName(rules), rules]));
  const byRules = [...ruleSets].map(([name, rules]) => ({
    rules,
    totals: totals(classic.filter((game) => rulesName(game.rules) === name)),
  }));
  return {
    classic: totals(classic),
    byRules: sortedBy(byRules, (each) => [-each.totals.played, ...Object.values(each.rules)]),
    wins: classic.filter((game) => game.counts && won(game)),
    choice: totals(ended.filter((game) => ["choice", "daily"].includes(game.mode))),
    level: level(shelved("rated", games).map((game) => game.cost ?? 0)),
    daily: streak(shelved("daily", games), now),
    puzzles: Object.values(progress(shelved("puzzle", games))),
    tallied: talliesOf(ended),
  };
}

/** @param {SavedGame} game */
const isInTheRecord = (game) =>
  statusOf(game) === "finished" || (statusOf(game) === "abandoned" && game.counts);

/** @param {SavedGame[]} games */
function talliesOf(games) {
  const tallies = games.filter((game) => game.type === "tally");
  const variants = new Map(tallies.map((tally) => [variantKey(tally), tally]));
  return [...variants.values()].map((variant) => tallied(games, variant));
}

/**
 * A tally counts in place of the single games that are in it.
 * @param {SavedGame[]} games
 */
function totals(games) {
  const tallies = talliesOf(games);
  const singles = games.filter((game) => game.type !== "tally").filter((game) => game.counts);
  const playedHere = singles.filter((game) => game.type === "played");
  const wins = singles.filter(won);
  const scores = singles.flatMap((game) => game.left ?? []);
  /** @type {number[]} Games by cards left: 0, 2, 4 and so on. */
  const left = [];
  for (const score of scores) left[score / 2] = (left[score / 2] ?? 0) + 1;
  const winsInAll = wins.length + sum(tallies.map((each) => each.wins - each.winsInside));
  // The most that a win whose score is unknown can have left.
  const bounds = tallies
    .filter((each) => each.wins > each.winsInside)
    .map((each) => 2 * Math.floor(each.tallies[0].rules.win_at / 2));
  const best = Math.min(...new Set(scores), ...bounds);
  const remembered = wins
    .filter((game) => game.type === "score")
    .filter(({ date, created }) => date && date !== created.slice(0, 10));
  return {
    played: singles.length + sum(tallies.map((each) => each.games - each.inside.length)),
    won: winsInAll,
    abandoned: singles.length - scores.length,
    practice: games.filter((game) => !game.counts).length,
    tallied: sum(tallies.map((each) => each.games)),
    left: Array.from(left, (games) => games ?? 0),
    meanLeft: scores.length ? sum(scores) / scores.length : null,
    best: Number.isFinite(best) ? best : null,
    isBestABound: best > 0 && bounds.includes(best),
    sinceLastWin: wins.length ? singles.indexOf(wins[0]) : singles.length,
    knowsLastWin: tallies.every((each) => wins.length && isAfter(wins[0], each)),
    withoutASlip: playedHere.filter(hasNoSlip).length,
    longestChain: Math.max(0, ...new Set(playedHere.map((game) => game.chain))),
    wonWithoutHelp: winsInAll - playedHere.filter((game) => won(game) && game.helped).length,
    looseWins: remembered.filter((game) => tallies.every((each) => !each.inside.includes(game)))
      .length,
  };
}

/** @type {(win: SavedGame, tallies: import("./logged.js").Tallied) => boolean} */
const isAfter = (win, { inside, tallies }) =>
  !inside.some((game) => game === win) && win.time > tallies[0].time;
