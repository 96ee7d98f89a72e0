// Puzzles: endings of Choice that right play wins, in whatever order the unseen cards turn.
// Picks are judged from the view alone, so nothing that is said gives away a puzzle's order.

import { opening } from "../core/choice.js";
import { cardOf, isDead, laid, positionOf, RANK } from "./position.js";
import { DATA } from "./puzzles-data.js";

/** @import {Card} from "../core/cards.js" */
/** @import {View} from "../core/choice.js" */
/** @typedef {{hand: number[], kept: number}} Held The hand after a pick, and the card kept. */
/**
 * @typedef {object} Refutation An order that beats a miss, whatever is laid afterwards.
 * @property {Card[]} order The unseen cards, as they turn.
 * @property {string} picks The miss, then the best resistance. The last card has no letter.
 */

export const TOTAL = DATA.puzzles.length;
export const LESSONS = DATA.puzzles.filter((each) => each.lesson).length;

/** @type {Map<string, boolean>} The positions that `isSure` has judged. */
const known = new Map();
const MOST_KNOWN = 10_000;

/** @param {number} number */
function entry(number) {
  if (Number.isInteger(number) && number >= 1 && number <= TOTAL) return DATA.puzzles[number - 1];
  throw new Error(`there is no puzzle ${number}: they are numbered from 1 to ${TOTAL}`);
}

/**
 * Return a puzzle's opening position, or throw.
 * @param {number} number
 */
export function puzzle(number) {
  const { hand, offer, deck } = entry(number);
  return { ...opening(`${offer} ${deck}`.split(" ")), hand: hand.split(" ").filter(Boolean) };
}

/**
 * Return the sentence that a puzzle teaches, or "" if it is not a lesson.
 * @param {number} number
 */
export const lesson = (number) => entry(number).lesson ?? "";

/**
 * @param {number[]} cards
 * @param {number} turned
 */
const without = (cards, turned) => cards.filter((card) => card !== turned);

/**
 * Return what is held after laying the left card, and after laying the right.
 * @param {number[]} hand
 * @param {number} left
 * @param {number} right
 * @returns {Held[]}
 */
const picksFrom = (hand, left, right) => [
  { hand: laid(hand, left), kept: right },
  { hand: laid(hand, right), kept: left },
];

/**
 * Say whether right play wins, however these cards turn.
 * @param {Held} held
 * @param {number[]} unseen
 * @returns {boolean}
 */
function isSure({ hand, kept }, unseen) {
  if (!unseen.length) return !laid(hand, kept).length;
  const key = String.fromCharCode(...hand, 0, kept, ...unseen);
  const sure =
    known.get(key) ??
    (!isDead(hand, kept, unseen) &&
      unseen.every((turned) => {
        const rest = without(unseen, turned);
        return (
          isSure({ hand: laid(hand, turned), kept }, rest) ||
          isSure({ hand: laid(hand, kept), kept: turned }, rest)
        );
      }));
  if (known.size === MOST_KNOWN) known.clear();
  known.set(key, sure);
  return sure;
}

/**
 * Return an order of the cards in which no picks win from any of these, if there is one.
 * @param {Held[]} ways
 * @param {number[]} unseen
 * @returns {number[] | null}
 */
function beatingOrder(ways, unseen) {
  if (ways.some((held) => isSure(held, unseen))) return null;
  for (const turned of unseen) {
    const rest = without(unseen, turned);
    const after = ways.flatMap(({ hand, kept }) => picksFrom(hand, turned, kept));
    const alive = after.filter(({ hand, kept }) => !isDead(hand, kept, rest));
    const order = beatingOrder(alive, rest);
    if (order) return [turned, ...order];
  }
  return unseen.length ? null : [];
}

/**
 * Return the picks that keep the win sure: "L", "R", "LR" or none.
 * @param {View} view
 */
export function safePicks(view) {
  const { hand, left, right, unseen } = positionOf(view);
  const ways = picksFrom(hand, left, right);
  return ["L", "R"].filter((_, side) => isSure(ways[side], unseen)).join("");
}

/**
 * Play on from a pick, keeping a closer for longest and then leaving fewest cards.
 * @param {Held} held
 * @param {string} pick
 * @param {number[]} order
 * @returns {{dead: number, left: number, picks: string}} `dead` counts turns with a dead hand.
 */
function resistance({ hand, kept }, pick, order) {
  const dead = Number(isDead(hand, kept, order));
  if (!order.length) return { dead, left: laid(hand, kept).length, picks: pick };
  const [turned, ...rest] = order;
  const ways = pick === "L" ? picksFrom(hand, turned, kept) : picksFrom(hand, kept, turned);
  const [first, second] = ways.map((after, side) => resistance(after, "LR"[side], rest));
  const best = (first.dead - second.dead || first.left - second.left) <= 0 ? first : second;
  return { dead: dead + best.dead, left: best.left, picks: pick + best.picks };
}

/**
 * Return how a pick can lose, or null if it keeps the win sure.
 * A rare pick is unsure only because it forces a guess later. The book has none.
 * @param {View} view
 * @param {string} pick
 * @returns {Refutation | null}
 */
export function refutation(view, pick) {
  const { hand, left, right, unseen } = positionOf(view);
  const held = picksFrom(hand, left, right)["LR".indexOf(pick)];
  if (isSure(held, unseen)) return null;
  const order = beatingOrder([held], unseen);
  if (!order) throw new Error("no one order of the unseen cards beats this pick");
  return { order: order.map(cardOf), picks: resistance(held, pick, order).picks };
}

/**
 * Name the plainest thing that is true of the safe pick and not of the miss.
 * With "turn", only the cards to come set them apart.
 * @param {View} view
 */
export function nudge(view) {
  const pick = safePicks(view);
  if (pick === "LR") return "either";
  const { hand, left, right, unseen } = positionOf(view);
  const [safe, miss] = pick === "L" ? [left, right] : [right, left];
  const [afterSafe, afterMiss] = [laid(hand, safe), laid(hand, miss)];
  if (isDead(afterMiss, safe, unseen)) return hand.length ? "closer" : "bottom";
  if (!afterSafe.length !== !afterMiss.length) return afterSafe.length ? "hold" : "clear";
  if (afterSafe.length > afterMiss.length) return "wait";
  if (afterSafe.length < afterMiss.length) return "match";
  if (!((safe ^ miss) & RANK)) return "suits";
  return matches(afterSafe, miss) && !matches(afterMiss, safe) ? "setup" : "turn";
}

/**
 * @param {number[]} hand
 * @param {number} card
 */
const matches = (hand, card) => laid(hand, card).length <= hand.length;
