// The player's record in words.

import { DATA } from "../choice/ladder-data.js";
import { TOTAL } from "../choice/puzzles.js";
import { rulesName } from "../core/rules.js";
import { luck } from "../odds/luck.js";
import { distribution } from "../odds/tables.js";
import { levelInWords } from "./coach.js";
import { decimal, percent, quantity } from "./numbers.js";
import { gamesForWins, overfull } from "./record.js";
import { COUNT_THE_REST, COUNT_THEM_ONCE, NO_LEVEL, NOTHING_YET, YOU } from "./texts.js";

/** @import {PlayerRecord, Totals} from "../history/statistics.js" */
/**
 * @typedef {object} Section
 * @property {string} title
 * @property {string[][]} figures
 * @property {number[]} left Games by cards left: 0, 2, 4 and so on.
 * @property {string} remark
 * @property {number[]} odds All deals by cards left, to set beside the player's.
 * @property {[string, number][]} ladder Each player's share of wins, the player's among them.
 */

const UNUSUAL = 0.2; // Luck that fewer players than this would have is worth a word.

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
  return { title, figures, left, remark, odds: [], ladder: [] };
}

/**
 * Lay out each mode that was played, then each set of rules. One mode may be asked to lead.
 * @param {PlayerRecord} record
 */
export function sections(record, leading = "") {
  const classics = record.byRules.map(({ rules, totals }) => ({
    ...classic(`Classic, ${rulesName(rules)} rules`, totals),
    odds: distribution(rules),
  }));
  if (classics.length > 1) classics.unshift(classic("Classic, all rules", record.classic));
  if (record.classic.played) classics[0].remark = luckInWords(record);
  const { played, current, longest } = record.daily;
  const days = { "Days played": played, Streak: current, "Longest streak": longest };
  /** @type {Record<string, [Section, unknown]>} Each mode's part, and whether it was played. */
  const parts = {
    classic: [classics[0] ?? section("Classic", {}, [], NOTHING_YET), record.classic.played],
    choice: [choice(record), record.choice.played || record.choice.practice],
    daily: [section("Daily deal", days, []), played],
    puzzle: [puzzles(record.puzzles), record.puzzles.length],
  };
  const shown = Object.keys(parts).filter((mode) => parts[mode][1]);
  if (classics.length) shown.push("classic"); // Practice alone is nothing to lead with.
  const modes = new Set(shown.length && leading ? [leading, ...shown] : shown);
  return [...[...modes].map((mode) => parts[mode][0]), ...classics.slice(1)];
}

/**
 * Name each tally that two devices, between them, have put too many games in.
 * @param {PlayerRecord} record
 */
export const warnings = ({ tallied }) =>
  tallied.filter((each) => each.isOverfull).map((each) => `Note that ${overfull(each)}.`);

/** @param {Record<string, number>} counts */
const unlessNone = (counts) => Object.fromEntries(Object.entries(counts).filter(([, n]) => n));

/** @param {Totals} totals */
const asides = ({ tallied, abandoned, practice }) =>
  unlessNone({
    "Played, in tallies": tallied,
    Abandoned: abandoned,
    "Practice, not counted": practice,
  });

/**
 * @param {string} title
 * @param {Totals} totals
 */
function classic(title, totals) {
  let best = totals.best === null ? "-" : `${totals.best} left`;
  if (totals.isBestABound) best = `${totals.best} or fewer`;
  const since = totals.knowsLastWin ? totals.sinceLastWin : "Unknown";
  const figures = {
    Played: totals.played,
    Won: totals.won,
    "Best result": totals.won || !totals.tallied ? best : "Unknown",
    ...(totals.won ? { "Games since a win": since } : { "Games without a win": totals.played }),
    ...unlessNone({
      "Games without a slip": totals.withoutASlip,
      "Longest chain": totals.longestChain,
    }),
    ...asides(totals),
  };
  return section(title, figures, totals.left);
}

/** @param {PlayerRecord} record */
function choice({ choice: totals, level }) {
  const figures = {
    Played: totals.played,
    Won: totals.won,
    Level: level ? percent(level.share) : "-",
    "Won without help": totals.wonWithoutHelp,
    "Mean cards left": totals.meanLeft === null ? "-" : decimal(totals.meanLeft, 1),
    ...asides(totals),
  };
  const found = section("Choice", figures, totals.left, level ? levelInWords(level) : NO_LEVEL);
  if (!level) return found;
  for (const { name, wins, games } of DATA.rungs) found.ladder.push([name, wins / games]);
  found.ladder.push([YOU, level.share]);
  found.ladder.sort(([, one], [, other]) => other - one);
  return found;
}

/** @param {string[]} states */
function puzzles(states) {
  const solved = states.filter((state) => state !== "begun");
  const clean = solved.filter((state) => state === "clean");
  return section("Puzzles", { Solved: `${solved.length} of ${TOTAL}`, Clean: clean.length }, []);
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
 * People remember their wins and forget their losses, so wins that were logged singly never make
 * anyone lucky.
 * @param {PlayerRecord} record
 */
function luckInWords({ byRules, wins: singles, classic: { played, won, looseWins } }) {
  const { expected, asMany, asFew } = luck(
    byRules.map(({ rules, totals }) => [rules, totals.played]),
    won,
  );
  const withoutThem = luck(
    byRules.map(({ rules, totals }) => [rules, totals.played - totals.looseWins]),
    won - looseWins,
  );
  const isLuckyByThem = asMany < UNUSUAL && withoutThem.asMany >= UNUSUAL;
  if (isLuckyByThem) {
    const needed = gamesForWins(byRules.map(({ rules, totals }) => [rules, totals.looseWins]));
    const hasTally = byRules.some(({ totals }) => totals.looseWins && totals.tallied);
    return `${needed} ${hasTally ? COUNT_THEM_ONCE : COUNT_THE_REST}`;
  }
  if (singles.filter((win) => win.type === "score").length === played)
    return `${gamesForWins(singles.map(({ rules }) => [rules, 1]))} ${COUNT_THE_REST}`;
  const isAhead = won > expected;
  const share = isAhead ? asMany : asFew;
  let verdict = isAhead ? "Lucky" : "Unlucky";
  if (share >= UNUSUAL) verdict = "Nothing unusual";
  let outcome = isAhead ? "win this many or more" : "win this few or fewer";
  if (!won) outcome = "have no win yet";
  const company = `${percent(Math.max(share, 1e-9))} of players would ${outcome}`;
  const wins = `${quantity(won, "win")}, against ${decimal(expected, 2)} expected`;
  return `${wins}. ${verdict}: in the same games, ${company}.`;
}
