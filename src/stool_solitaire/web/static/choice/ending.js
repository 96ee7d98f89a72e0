// The end of a game, worked out exactly over every order of the unseen cards.

import { laid } from "./position.js";

/** @param {number[]} one @param {number[]} other */
export const isBest = (one, other) => (one[0] - other[0] || one[1] - other[1]) >= 0;

/** Return each pick's wins, and its cards left, negated. @param {import("./position.js").Position} position */
export function endings({ hand, left, right, unseen }) {
  const known = new Map();
  /** @param {number[]} hand @param {number} kept @param {number[]} unseen @returns {number[]} */
  function after(hand, kept, unseen) {
    if (!unseen.length) {
      const size = laid(hand, kept).length;
      return [size ? 0 : 1, -size];
    }
    const key = String.fromCharCode(...hand, 0, kept, ...unseen);
    if (known.has(key)) return known.get(key);
    const total = [0, 0];
    for (const turned of unseen) {
      const rest = unseen.filter((card) => card !== turned);
      const one = after(laid(hand, turned), kept, rest);
      const other = after(laid(hand, kept), turned, rest);
      const best = isBest(one, other) ? one : other;
      total[0] += best[0];
      total[1] += best[1];
    }
    known.set(key, total);
    return total;
  }
  return [after(laid(hand, left), right, unseen), after(laid(hand, right), left, unseen)];
}
