// A quick rule, and games played out by it against shuffles of the unseen cards.

import { laid, RANK } from "./position.js";

export const SHUFFLES = 128;

/** Lower is better. @param {number[]} hand @param {number} kept @param {number} unseen */
export function cost(hand, kept, unseen) {
  const then = laid(hand, kept).length;
  if (!unseen) return then;
  const holdsKey = unseen < 12 && hand.length && !((hand[0] ^ kept) & RANK);
  return 3 * hand.length + 7 * then - (holdsKey ? 25 : 0);
}

/** @param {number[]} cards */
function* shuffles([...order]) {
  let state = 1;
  for (let count = 0; count < SHUFFLES; count++) {
    for (let place = order.length - 1; place > 0; place--) {
      state = (state * 48271) % 2147483647;
      const other = state % (place + 1);
      [order[place], order[other]] = [order[other], order[place]];
    }
    yield order;
  }
}

/** @param {number[]} hand @param {number} kept @param {number[]} order */
function playOut(hand, kept, order) {
  let unseen = order.length;
  for (const turned of order) {
    unseen--;
    const [one, other] = [laid(hand, turned), laid(hand, kept)];
    if (cost(one, kept, unseen) <= cost(other, turned, unseen)) hand = one;
    else [hand, kept] = [other, turned];
  }
  return laid(hand, kept).length;
}

/** Return the cards that each pick leaves in each shuffle. @param {import("./position.js").Position} position */
export function playouts({ hand, left, right, unseen }) {
  return [
    Array.from(shuffles(unseen), (order) => playOut(laid(hand, left), right, order)),
    Array.from(shuffles(unseen), (order) => playOut(laid(hand, right), left, order)),
  ];
}
