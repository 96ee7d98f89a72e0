// Look ahead through every way in which the next cards can turn. search.py explains the scores.

import { estimate, WIN } from "./estimate.js";
import { laid } from "./position.js";

const EXACT_FROM = 6;
const TWO_AHEAD_FROM = 12;

/** @param {import("./position.js").Position} position */
export function search({ hand, left, right, unseen }) {
  const known = new Map();
  /** @param {number[]} hand @param {number} kept @param {number[]} unseen @param {number} ahead @returns {number} */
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
