// The player's record, counted from the games.

import { rulesName } from "../core/rules.js";
import { streak } from "./daily.js";
import { sortedBy } from "./merging.js";
import { counts, isChoice, won } from "./saved.js";

/** @import {SavedGame} from "./saved.js" */
/** @typedef {ReturnType<typeof classicTotals>} ClassicTotals */
/** @typedef {ReturnType<typeof choiceTotals>} ChoiceTotals */
/** @typedef {ReturnType<typeof record>} PlayerRecord */

const TREND_GAMES = 40;

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {SavedGame[]} games */
function sharedTotals(games) {
  const singles = games.filter((game) => counts(game) && game.kind !== "tally");
  const scores = singles.flatMap((game) => game.left ?? []);
  /** @type {number[]} Games by cards left: 0, 2, 4 and so on. */
  const left = Array(scores.reduce((most, score) => Math.max(most, score / 2 + 1), 0)).fill(0);
  for (const score of scores) left[score / 2]++;
  const totals = {
    played: singles.length,
    won: singles.filter(won).length,
    abandoned: singles.length - scores.length,
    practice: games.filter((game) => !counts(game)).length,
    left,
  };
  return { singles, scores, totals };
}

/**
 * A tally counts in `played`, `won` and `tallied` alone.
 * @param {SavedGame[]} games
 */
function classicTotals(games) {
  const { singles, totals } = sharedTotals(games);
  const tallied = sum(games.map((game) => game.games ?? 0));
  const lastWin = singles.findIndex(won);
  const clean = singles.filter((game) => game.left !== null && !game.slips && !game.relaxed);
  return {
    ...totals,
    played: totals.played + tallied,
    won: totals.won + sum(games.map((game) => game.wins ?? 0)),
    sinceLastWin: lastWin < 0 ? singles.length : lastWin,
    withoutASlip: clean.filter((game) => game.kind === "fresh").length,
    longestChain: singles.reduce((longest, game) => Math.max(longest, game.chain), 0),
    tallied,
    best: totals.left.length ? 2 * totals.left.findIndex(Boolean) : null,
  };
}

/** @param {SavedGame[]} games */
function choiceTotals(games) {
  const { singles, scores, totals } = sharedTotals(games);
  return {
    ...totals,
    wonWithoutHelp: singles.filter((game) => won(game) && !game.helped).length,
    meanLeft: scores.length ? sum(scores) / scores.length : null,
    recentScores: scores.slice(0, TREND_GAMES),
  };
}

/**
 * Count up the player's record.
 * @param {SavedGame[]} games Newest first.
 * @param {string} now
 */
export function record(games, now) {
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
    choice: choiceTotals(ended.filter((game) => isChoice(game) && !game.puzzle)),
    daily: streak(games, now),
  };
}
