// Puzzles: endings of Choice that right play wins, in whatever order the unseen cards turn.
// Picks are judged from the view alone, so nothing that is said gives away a puzzle's order.

import { opening } from "../core/choice.js";
import { cardOf, isDead, laid, options, positionOf, RANK, without } from "./position.js";
import { DATA } from "./puzzles-data.js";

/** @import {Card} from "../core/cards.js" */
/** @import {View} from "../core/choice.js" */
/** @import {After, Line} from "./position.js" */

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
 * Say whether right play wins, however these cards turn.
 * @param {After} held
 * @param {number[]} unseen
 * @returns {boolean}
 */
function isSure([hand, kept], unseen) {
  if (!unseen.length) return !laid(hand, kept).length;
  const key = String.fromCharCode(...hand, 0, kept, ...unseen);
  const sure =
    known.get(key) ??
    (!isDead(hand, kept, unseen) &&
      unseen.every((turned) =>
        options([hand, kept], turned).some((after) => isSure(after, without(unseen, turned))),
      ));
  if (known.size === MOST_KNOWN) known.clear();
  known.set(key, sure);
  return sure;
}

/**
 * Return an order of the cards in which no picks win from any of these, if there is one.
 * @param {After[]} ways
 * @param {number[]} unseen
 * @returns {number[] | null}
 */
function beatingOrder(ways, unseen) {
  if (ways.some((held) => isSure(held, unseen))) return null;
  for (const turned of unseen) {
    const rest = without(unseen, turned);
    const after = ways.flatMap((held) => options(held, turned));
    const alive = after.filter(([hand, kept]) => !isDead(hand, kept, rest));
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
  const ways = options([hand, left], right);
  return ["L", "R"].filter((_, side) => isSure(ways[side], unseen)).join("");
}

/**
 * Play on from a pick, keeping a closer for longest and then leaving fewest cards.
 * @param {After} held
 * @param {string} pick
 * @param {number[]} order
 * @returns {{dead: number, left: number, picks: string}} `dead` counts turns with a dead hand.
 */
function resistance([hand, kept], pick, order) {
  const dead = Number(isDead(hand, kept, order));
  if (!order.length) return { dead, left: laid(hand, kept).length, picks: pick };
  const [turned, ...rest] = order;
  const ways = pick === "L" ? options([hand, turned], kept) : options([hand, kept], turned);
  const [first, second] = ways.map((after, side) => resistance(after, "LR"[side], rest));
  const best = (first.dead - second.dead || first.left - second.left) <= 0 ? first : second;
  return { dead: dead + best.dead, left: best.left, picks: pick + best.picks };
}

/**
 * Return a line in which a pick loses whatever follows, or null if it keeps the win sure.
 * A rare pick is unsure only because it forces a guess later. The book has none.
 * @param {View} view
 * @param {string} pick
 * @returns {Line | null}
 */
export function refutation(view, pick) {
  const { hand, left, right, unseen } = positionOf(view);
  const held = options([hand, left], right)["LR".indexOf(pick)];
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
  const afterSafe = laid(hand, safe);
  const afterMiss = laid(hand, miss);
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
