// The coach's advice: its pick, the chance of each pick, and what sets them apart.

import { lay, viewOf } from "../core/choice.js";
import { chancesOf } from "./chance.js";
import { WIN } from "./estimate.js";
import { cardOf, EXACT_FROM, positionOf } from "./position.js";
import { reasonFor } from "./reasons.js";
import { betterPick, orders, search, worth } from "./search.js";

/** @import {Pick, View} from "../core/choice.js" */
/**
 * @typedef {object} Advice
 * @property {Pick} pick
 * @property {number} left The left pick's chance of a win, from 0 to 1.
 * @property {number} right
 * @property {boolean} exact
 * @property {import("./reasons.js").Reason | null} reason Null if about equal, or no win is left.
 * @property {string[][]} favours The next cards that favour the left pick, and the right.
 */

const LITTLE = 0.03;

/**
 * Return the coach's advice.
 * @param {View} view
 * @returns {Advice}
 */
export function advise(view) {
  const position = positionOf(view);
  const { unseen } = position;
  const outlooks = search(position);
  const [left, right] = outlooks;
  const pick = betterPick(outlooks);
  const chances = chancesOf(outlooks, unseen.length);
  const favours = [favouring(left, right, unseen), favouring(right, left, unseen)];
  const both = [chances.left, chances.right];
  const reason = isAhead(Math.max(...both), Math.min(...both)) ? reasonFor(position, pick) : null;
  return { pick: /** @type {Pick} */ (pick), ...chances, reason, favours };
}

/**
 * Return a game as the coach finishes it.
 * @param {import("../core/choice.js").ChoiceGame} start
 */
export function coachGame(start) {
  let game = start;
  for (let view = viewOf(game); view; view = viewOf(game))
    [game] = lay(game, betterPick(search(positionOf(view))));
  return lay(game, "L")[0];
}

/** @type {(one: number, other: number) => boolean} */
const isAhead = (one, other) => one - other >= LITTLE || (one > 0 && other === 0);

/**
 * Return the next cards after which the first outlook is clearly the better.
 * @param {number[]} mine
 * @param {number[]} other
 * @param {number[]} unseen
 */
function favouring(mine, other, unseen) {
  const count = unseen.length;
  const whole = orders(count) * (count <= EXACT_FROM ? 1 : WIN);
  /** @param {number} score */
  const share = (score) => (count * worth(score)) / whole;
  return unseen.filter((_, index) => isAhead(share(mine[index]), share(other[index]))).map(cardOf);
}
