// The coach's search, through every way in which the next cards can turn. search.py explains it.

import { sum } from "../core/sum.js";
import { estimate, WIN } from "./estimate.js";
import { canWin, EXACT_FROM, LOSS_KNOWN_FROM, laid, options, without } from "./position.js";

/** @import {After} from "./position.js" */
/** @typedef {number[]} Outlook For each card that can turn next, the score of its orders. */

const TWO_AHEAD_FROM = 12;

/**
 * Return how many cards ahead the search looks.
 * @param {number} unseen
 */
function depth(unseen) {
  if (unseen <= EXACT_FROM) return unseen;
  return unseen <= TWO_AHEAD_FROM ? 2 : 1;
}

/**
 * Return in how many orders the cards that it looks at can turn.
 * @param {number} unseen
 * @returns {number}
 */
export const orders = (unseen, ahead = depth(unseen)) =>
  ahead ? unseen * orders(unseen - 1, ahead - 1) : 1;

/**
 * Return a score without its count of cards.
 * @param {number} score
 */
export const worth = (score) => Math.floor((score + WIN - 1) / WIN);

/**
 * Return the outlook of the left pick, and of the right.
 * @param {import("./position.js").Position} position
 */
export function search({ hand, left, right, unseen }) {
  const afters = options([hand, left], right);
  const isChecked = unseen.length > EXACT_FROM && unseen.length <= LOSS_KNOWN_FROM;
  return outlooksOf(afters, unseen).map((outlook, side) => {
    const [held, kept] = afters[side];
    const loses = isChecked && !canWin(held, [kept, ...unseen]);
    return loses ? outlook.map((score) => score - WIN * worth(score)) : outlook;
  });
}

/**
 * Return the pick with the higher score.
 * @param {Outlook[]} outlooks
 */
export const betterPick = ([left, right]) => (sum(left) >= sum(right) ? "L" : "R");

/**
 * Score each hand with its kept card. With no card to turn, the one score is the game's end.
 * @param {After[]} afters
 * @param {number[]} unseen
 * @returns {Outlook[]}
 */
export function outlooksOf(afters, unseen) {
  const known = new Map();

  /** @type {(hand: number[], kept: number, unseen: number[], ahead: number) => number} */
  const score = (hand, kept, unseen, ahead) => {
    if (!unseen.length) return -laid(hand, kept).length || WIN;
    if (!ahead) return WIN * estimate(hand, kept, unseen) - hand.length;
    const key = String.fromCharCode(...hand, 0, kept, ...unseen);
    if (!known.has(key)) known.set(key, sum(byTurn(hand, kept, unseen, ahead - 1)));
    return known.get(key);
  };

  /** @type {(hand: number[], kept: number, unseen: number[], ahead: number) => Outlook} */
  const byTurn = (hand, kept, unseen, ahead) => {
    const withKept = laid(hand, kept);
    return unseen.map((turned) => {
      const rest = without(unseen, turned);
      const keeping = score(laid(hand, turned), kept, rest, ahead);
      return Math.max(keeping, score(withKept, turned, rest, ahead));
    });
  };

  if (!unseen.length) return afters.map((after) => [score(...after, unseen, 0)]);
  return afters.map((after) => byTurn(...after, unseen, depth(unseen.length) - 1));
}
