// The coach's advice: its pick, and the chances of each pick where they are known exactly.

import { lay, opening, viewOf } from "../core/choice.js";
import { estimate, WIN } from "./estimate.js";
import { laid, positionOf } from "./position.js";

/** @import {Pick, View} from "../core/choice.js" */
/** @typedef {{left: number, right: number, orders: number}} Chances Orders that each pick wins. */
/** @typedef {{pick: Pick, chances: Chances | null}} Advice */

const EXACT_FROM = 6;
const TWO_AHEAD_FROM = 12;

/**
 * Return the coach's advice.
 * @param {View} view
 * @returns {Advice}
 */
export function advise(view) {
  const scores = search(positionOf(view));
  return { pick: scores.left >= scores.right ? "L" : "R", chances: exactChances(scores) };
}

/**
 * Return the wins in a search that reached the end.
 * @param {ReturnType<typeof search>} scores
 */
export function exactChances({ left, right, orders, exact }) {
  /** @param {number} score */
  const wins = (score) => Math.floor((score + WIN - 1) / WIN);
  return exact ? { left: wins(left), right: wins(right), orders } : null;
}

/**
 * Return the coach's finished game of a deck.
 * @param {string[]} cards
 */
export function coachGame(cards) {
  let game = opening(cards);
  for (let view = viewOf(game); view; view = viewOf(game)) [game] = lay(game, advise(view).pick);
  return lay(game, "L")[0];
}

/**
 * Score both picks, through every way that the next cards can turn.
 * @param {import("./position.js").Position} position
 */
export function search({ hand, left, right, unseen }) {
  const known = new Map();
  /**
   * @param {number[]} hand
   * @param {number} kept
   * @param {number[]} unseen
   * @param {number} ahead
   * @returns {number}
   */
  function score(hand, kept, unseen, ahead) {
    if (!unseen.length) return -laid(hand, kept).length || WIN;
    if (!ahead) return estimate(hand, kept, unseen) - hand.length;
    const key = String.fromCharCode(...hand, 0, kept, ...unseen);
    if (known.has(key)) return known.get(key);
    const withKept = laid(hand, kept);
    let total = 0;
    for (const turned of unseen) {
      const rest = unseen.filter((card) => card !== turned);
      total += Math.max(
        score(laid(hand, turned), kept, rest, ahead - 1),
        score(withKept, turned, rest, ahead - 1),
      );
    }
    known.set(key, total);
    return total;
  }

  const count = unseen.length;
  const ahead = count <= EXACT_FROM ? count : count <= TWO_AHEAD_FROM ? 2 : 1;
  return {
    left: score(laid(hand, left), right, unseen, ahead),
    right: score(laid(hand, right), left, unseen, ahead),
    orders: unseen.slice(0, ahead).reduce((orders, _, turn) => orders * (count - turn), 1),
    exact: ahead === count,
  };
}
