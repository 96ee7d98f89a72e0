// How a player's wins compare with what the odds predict.

import { sum } from "../core/sum.js";
import { shareUpTo } from "./tables.js";

/** @import {Rules} from "../core/rules.js" */

const MOST_SUMMED = 200; // Beyond this many expected wins and losses, the normal curve is as good.

/**
 * Return the share of the normal curve that lies below z, from its power series.
 * @param {number} z
 */
function normalShare(z) {
  if (Math.abs(z) > 8) return Number(z > 0);
  let total = 0;
  for (let term = z, n = 3; total + term !== total; term *= (z * z) / n, n += 2) total += term;
  return 0.5 + (total * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

/**
 * Return the chance of each number of wins.
 * @param {[number, number][]} groups Games, and their chance.
 */
function distribution(groups) {
  let total = new Map([[0, 1]]);
  for (const [games, chance] of groups) {
    // Count whichever of wins and losses is the rarer, so that the terms stay few.
    const rare = Math.min(chance, 1 - chance);
    const combined = new Map();
    let term = (1 - rare) ** games;
    for (let n = 0; n <= Math.min(games, 2 * MOST_SUMMED); n++) {
      const more = chance <= 0.5 ? n : games - n;
      if (term > 1e-15)
        for (const [wins, share] of total)
          combined.set(wins + more, (combined.get(wins + more) ?? 0) + share * term);
      term *= (((games - n) / (n + 1)) * rare) / (1 - rare);
    }
    total = combined;
  }
  return total;
}

/**
 * Return the wins expected, and the shares of players who would win as many and as few.
 * @param {[Rules, number][]} played
 * @param {number} won
 */
export function luck(played, won) {
  /** @type {[number, number][]} */
  const groups = played.map(([rules, games]) => [games, shareUpTo(rules, rules.win_at)]);
  /** @param {(chance: number) => number} each */
  const summed = (each) => sum(groups.map(([games, chance]) => games * each(chance)));
  const expected = summed((chance) => chance);
  if (summed((chance) => Math.min(chance, 1 - chance)) > MOST_SUMMED) {
    const spread = Math.sqrt(summed((chance) => chance * (1 - chance)));
    const asMany = normalShare((expected - won + 0.5) / spread);
    return { expected, asMany, asFew: normalShare((won + 0.5 - expected) / spread) };
  }
  let asMany = 0;
  let asFew = 0;
  for (const [wins, share] of distribution(groups)) {
    if (wins >= won) asMany += share;
    if (wins <= won) asFew += share;
  }
  return { expected, asMany: Math.min(asMany, 1), asFew: Math.min(asFew, 1) };
}
