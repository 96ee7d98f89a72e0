// A player's level: the share of wins that their picks deserve. level.py explains it.

import { sum } from "../core/sum.js";
import { DATA } from "./ladder-data.js";

/** @typedef {{name: string, habit: string, share: number}} Step A player on the ladder. */
/**
 * @typedef {object} Level
 * @property {number} share
 * @property {number} games
 * @property {"rising" | "falling" | "unclear" | null} trend
 * @property {Step | null} rung The last one that it has reached. With few games, both are null.
 * @property {Step | null} nextRung
 */

export const GAMES = 20;
export const FEWEST = 5;
// The first player has no habit, so it is nothing to aim for.
const LADDER = DATA.rungs
  .slice(1)
  .map(({ name, habit, wins, games }) => ({ name, habit, share: wins / games }));

/** @param {number[]} costs */
const scatter = (costs) =>
  sum(costs.map((cost) => cost * cost)) - (sum(costs) * sum(costs)) / costs.length;

/**
 * Return the level for games' costs in whole points, newest first, or null with no game.
 * @param {number[]} costs
 * @returns {Level | null}
 */
export function level(costs) {
  const recent = costs.slice(0, GAMES);
  const earlier = costs.slice(GAMES, 2 * GAMES);
  if (!recent.length) return null;
  const coach = LADDER[LADDER.length - 1];
  const share = Math.max(coach.share - sum(recent) / (100 * recent.length), 0);
  const steps = recent.length >= FEWEST ? LADDER : [];
  return {
    share,
    games: recent.length,
    trend: earlier.length >= FEWEST ? trendOf(recent, earlier) : null,
    rung: steps.filter((step) => step.share <= share).at(-1) ?? null,
    nextRung: steps.find((step) => step.share > share) ?? null,
  };
}

/**
 * Call a change only if it is over twice its standard error.
 * @param {number[]} recent
 * @param {number[]} earlier
 */
function trendOf(recent, earlier) {
  const gain = sum(earlier) / earlier.length - sum(recent) / recent.length;
  const spread = (scatter(recent) + scatter(earlier)) / (recent.length + earlier.length - 2);
  if (gain * gain <= 4 * spread * (1 / recent.length + 1 / earlier.length)) return "unclear";
  return gain > 0 ? "rising" : "falling";
}
