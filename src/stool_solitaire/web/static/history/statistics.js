// The player's record, counted from the games.

import { level } from "../choice/level.js";
import { rulesName } from "../core/rules.js";
import { streak } from "./daily.js";
import { sortedBy } from "./merging.js";
import { progress } from "./puzzles.js";
import { counts, isChoice, won } from "./saved.js";
import { sum, tallied } from "./tallies.js";

/** @import {SavedGame} from "./saved.js" */
/** @typedef {ReturnType<typeof classicTotals>} ClassicTotals */
/** @typedef {ReturnType<typeof choiceTotals>} ChoiceTotals */
/** @typedef {ReturnType<typeof record>} PlayerRecord */

/**
 * A tally counts in place of the games that are in it.
 * @param {SavedGame[]} games
 */
function sharedTotals(games) {
  const singles = games.filter((game) => counts(game) && game.kind !== "tally");
  const scores = singles.flatMap((game) => game.left ?? []);
  /** @type {number[]} Games by cards left: 0, 2, 4 and so on. */
  const left = Array(scores.reduce((most, score) => Math.max(most, score / 2 + 1), 0)).fill(0);
  for (const score of scores) left[score / 2]++;
  const tallies = tallied(games);
  const totals = {
    played: singles.length + sum(tallies.map((each) => each.games - each.inside.length)),
    won: singles.filter(won).length + sum(tallies.map((each) => each.wins - each.winsInside)),
    abandoned: singles.length - scores.length,
    practice: games.filter((game) => !counts(game)).length,
    tallied: sum(tallies.map((each) => each.games)),
    left,
  };
  return { singles, scores, tallies, totals };
}

/**
 * A tally's games have no scores, and no order.
 * @param {SavedGame[]} games
 */
function classicTotals(games) {
  const { singles, tallies, totals } = sharedTotals(games);
  const lastWin = singles.findIndex(won);
  const win = singles[lastWin];
  const clean = singles.filter((game) => game.left !== null && !game.slips && !game.relaxed);
  // The most that the best win in each tally can have left.
  const bounds = tallies
    .filter((each) => each.wins > each.winsInside)
    .map((each) => 2 * Math.floor(each.tallies[0].rules.win_at / 2));
  const bests = totals.left.length ? [2 * totals.left.findIndex(Boolean), ...bounds] : bounds;
  return {
    ...totals,
    sinceLastWin: win ? lastWin : singles.length,
    knowsLastWin: tallies.every((each) => win?.tally !== "in" && win?.time > each.tallies[0].time),
    withoutASlip: clean.filter((game) => game.kind === "fresh").length,
    longestChain: singles.reduce((longest, game) => Math.max(longest, game.chain), 0),
    talliedBest: bounds.length ? Math.min(...bounds) : null,
    best: bests.length ? Math.min(...bests) : null,
  };
}

/** @param {SavedGame[]} games */
function choiceTotals(games) {
  const { singles, scores, totals } = sharedTotals(games);
  return {
    ...totals,
    wonWithoutHelp: totals.won - singles.filter((game) => won(game) && game.helped).length,
    meanLeft: scores.length ? sum(scores) / scores.length : null,
  };
}

/**
 * Count up the player's record.
 * @param {SavedGame[]} games Newest first.
 * @param {number[]} costs The latest, newest first.
 * @param {string} now
 */
export function record(games, costs, now) {
  const ended = games.filter(
    (game) => game.status === "finished" || (game.status === "abandoned" && counts(game)),
  );
  const classic = ended.filter((game) => !isChoice(game));
  const examples = new Map(classic.map((game) => [rulesName(game.rules), game]));
  const inOrder = sortedBy([...examples.values()], (game) => Object.values(game.rules));
  const byRules = inOrder.map(({ rules }) => ({
    rules,
    totals: classicTotals(classic.filter((game) => rulesName(game.rules) === rulesName(rules))),
  }));
  return {
    classic: classicTotals(classic),
    byRules: byRules.sort((a, b) => b.totals.played - a.totals.played),
    wins: classic.filter((game) => counts(game) && won(game)),
    choice: choiceTotals(ended.filter((game) => isChoice(game) && !game.puzzle)),
    level: level(costs),
    daily: streak(games, now),
    puzzles: Object.values(progress(games)),
    tallied: tallied(games),
  };
}
