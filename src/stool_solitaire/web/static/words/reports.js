// The player's record in words.

import { rulesName } from "../core/rules.js";
import { sum } from "../history/statistics.js";
import { luck } from "../odds/luck.js";
import { capital, decimal, percent, quantity } from "./numbers.js";

/** @import {ChoiceTotals, ClassicTotals, PlayerRecord} from "../history/statistics.js" */
/** @typedef {{title: string, figures: string[][], left: number[], remark: string}} Section `left` counts games by cards left: 0, 2, 4... */

const UNUSUAL = 0.2; // Luck that fewer players than this would have is worth a word.
const FEWEST_FOR_A_TREND = 10;
const CLEAR_CHANGE = 0.5; // In mean cards left.

/**
 * @param {string} title
 * @param {Record<string, string | number>} named
 * @param {number[]} left
 * @returns {Section}
 */
function section(title, named, left, remark = "") {
  const figures = Object.entries(named).map(([name, value]) => [
    name,
    typeof value === "number" ? decimal(value) : value,
  ]);
  return { title, figures, left, remark };
}

/**
 * Lay out the record: the classic totals with their luck, Choice, the daily deal, each rule.
 * @param {PlayerRecord} record
 */
export function sections(record) {
  const parts = record.byRules.map(({ rules, totals }) =>
    classic(`${capital(rulesName(rules))} rules`, totals),
  );
  if (parts.length > 1) parts.unshift(classic("All classic games", record.classic));
  if (record.classic.played) parts[0].remark = luckInWords(record);
  const { played, current, longest } = record.daily;
  const days = { "Days played": played, Streak: current, "Longest streak": longest };
  const leading = record.classic.played ? 1 : 0; // Practice alone is nothing to lead with.
  return [
    ...parts.slice(0, leading),
    ...(record.choice.played || record.choice.practice ? [choice(record.choice)] : []),
    ...(played ? [section("Daily deal", days, [])] : []),
    ...parts.slice(leading),
  ];
}

/**
 * @param {string} title
 * @param {ClassicTotals} totals
 */
function classic(title, totals) {
  const figures = {
    Played: totals.played,
    Won: totals.won,
    ...(totals.tallied ? { "Played, in tallies": totals.tallied } : {}),
    Abandoned: totals.abandoned,
    "Best result": totals.best === null ? "-" : `${totals.best} left`,
    [totals.won ? "Games since a win" : "Games without a win"]: totals.won
      ? totals.sinceLastWin
      : totals.played,
    "Games without a slip": totals.withoutASlip,
    "Longest chain": totals.longestChain,
    "Practice, not counted": totals.practice,
  };
  const whole = section(title, figures, totals.left);
  const isOnlyTallies = totals.tallied && totals.tallied === totals.played;
  return isOnlyTallies ? { ...whole, figures: whole.figures.slice(0, 3) } : whole;
}

/** @param {ChoiceTotals} totals */
function choice(totals) {
  const figures = {
    Played: totals.played,
    Won: totals.won,
    "Won without help": totals.wonWithoutHelp,
    Abandoned: totals.abandoned,
    "Mean cards left": totals.meanLeft === null ? "-" : decimal(totals.meanLeft, 1),
    "Practice, not counted": totals.practice,
  };
  return section("Choice", figures, totals.left, trend(totals.recentScores));
}

/**
 * Read out a chart of games by cards left.
 * @param {number[]} left
 */
export const chartInWords = (left) =>
  left.flatMap((games, n) => (games ? `${2 * n} left: ${quantity(games, "game")}.` : [])).join(" ");

/**
 * Say what an import did.
 * @param {{added: number, updated: number, known: number}} outcomes
 */
export const imported = ({ added, updated, known }) =>
  `Added ${quantity(added, "game")}; ${decimal(updated)} updated, ${decimal(known)} already here.`;

/**
 * Say whether the player is improving.
 * @param {number[]} scores The latest, newest first.
 */
function trend(scores) {
  if (scores.length < FEWEST_FOR_A_TREND)
    return `After ${FEWEST_FOR_A_TREND} games, this says whether you are improving.`;
  const half = Math.floor(scores.length / 2);
  const [recent, old] = [0, half].map((start) => sum(scores.slice(start, start + half)) / half);
  const change = recent < old ? "Improving" : "Slipping";
  const verdict = Math.abs(recent - old) < CLEAR_CHANGE ? "Steady" : change;
  return `${verdict}: your last ${half} games left ${decimal(recent, 1)} cards on average, and the ${half} before them ${decimal(old, 1)}.`;
}

/** @param {PlayerRecord} record */
function luckInWords({ byRules, classic: { won } }) {
  const { expected, asMany, asFew } = luck(
    byRules.map(({ rules, totals }) => [rules, totals.played]),
    won,
  );
  const [share, verdict, outcome] =
    won > expected
      ? [asMany, "Lucky", "win this many or more"]
      : [asFew, "Unlucky", won ? "win this few or fewer" : "have no win yet"];
  const company = `${percent(Math.max(share, 1e-9))} of players would ${outcome}`;
  return `${quantity(won, "win")}, against ${decimal(expected, 2)} expected. ${share < UNUSUAL ? verdict : "Nothing unusual"}: in the same games, ${company}.`;
}
