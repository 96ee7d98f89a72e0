// The coach's advice: its pick, and the chances of each pick where they are known exactly.

import { lay, opening, viewOf } from "../core/choice.js";
import { endings, isBest } from "./ending.js";
import { cost, playouts } from "./playouts.js";
import { laid, positionOf } from "./position.js";

/** @import {Pick, View} from "../core/choice.js" */
/** @typedef {{left: number, right: number, orders: number}} Chances Orders that each pick wins. */
/** @typedef {{pick: Pick, chances: Chances | null}} Advice */

const EXACT_FROM = 5;
export const PLAYOUTS_FROM = 20;

/** Return the coach's advice, which depends on the view alone. @param {View} view @returns {Advice} */
export function advise(view) {
  const position = positionOf(view);
  const { hand, left, right, unseen } = position;
  if (unseen.length <= EXACT_FROM) {
    const [one, other] = endings(position);
    const orders = unseen.reduce((product, _, place) => product * (place + 1), 1);
    const chances = { left: one[0], right: other[0], orders };
    return { pick: isBest(one, other) ? "L" : "R", chances };
  }
  const costs =
    unseen.length <= PLAYOUTS_FROM
      ? playouts(position).map((sizes) => sizes.reduce((sum, size) => sum + (size || -10), 0))
      : [
          cost(laid(hand, left), right, unseen.length),
          cost(laid(hand, right), left, unseen.length),
        ];
  return { pick: costs[0] <= costs[1] ? "L" : "R", chances: null };
}

/** Return the coach's finished game of a deck. @param {string[]} cards */
export function coachGame(cards) {
  let game = opening(cards);
  for (let view = viewOf(game); view; view = viewOf(game)) [game] = lay(game, advise(view).pick);
  return lay(game, "L")[0];
}
