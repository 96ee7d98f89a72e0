// The coach's advice: its pick, and the chances of each pick where they are known exactly.

import { lay, opening, viewOf } from "../core/choice.js";
import { WIN } from "./estimate.js";
import { positionOf } from "./position.js";
import { search } from "./search.js";

/** @import {Pick, View} from "../core/choice.js" */
/** @typedef {{left: number, right: number, orders: number}} Chances Orders that each pick wins. */
/** @typedef {{pick: Pick, chances: Chances | null}} Advice */

/** Return the coach's advice. @param {View} view @returns {Advice} */
export function advise(view) {
  const scores = search(positionOf(view));
  return { pick: scores.left >= scores.right ? "L" : "R", chances: exactChances(scores) };
}

/** Return the wins in a search that reached the end. @param {ReturnType<typeof search>} scores */
export function exactChances({ left, right, orders, exact }) {
  /** @param {number} score */
  const wins = (score) => Math.floor((score + WIN - 1) / WIN);
  return exact ? { left: wins(left), right: wins(right), orders } : null;
}

/** Return the coach's finished game of a deck. @param {string[]} cards */
export function coachGame(cards) {
  let game = opening(cards);
  for (let view = viewOf(game); view; view = viewOf(game)) [game] = lay(game, advise(view).pick);
  return lay(game, "L")[0];
}
