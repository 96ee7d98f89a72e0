// Puzzles: endings of Choice that right play wins, in whatever order the unseen cards turn.

import { laidOn, opening } from "../core/choice.js";
import { laid, positionOf } from "./position.js";
import { DATA } from "./puzzles-data.js";

/** @import {Card} from "../core/cards.js" */
/** @import {View} from "../core/choice.js" */
/** @typedef {{order: Card[], picks: string, forced: boolean}} Refutation */

export const TOTAL = DATA.puzzles.length;
export const LESSONS = DATA.puzzles.filter((each) => each.lesson).length;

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

/** @param {number} number */
export const lesson = (number) => entry(number).lesson ?? "";

/** @type {(hand: number[], kept: number, unseen: number[]) => boolean} */
const isSure = (hand, kept, unseen) =>
  unseen.length
    ? unseen.every((turned) => {
        const rest = unseen.filter((card) => card !== turned);
        return isSure(laid(hand, turned), kept, rest) || isSure(laid(hand, kept), turned, rest);
      })
    : !laid(hand, kept).length;

/** @param {View} view */
export function safePicks(view) {
  const { hand, left, right, unseen } = positionOf(view);
  const first = isSure(laid(hand, left), right, unseen) ? "L" : "";
  return first + (isSure(laid(hand, right), left, unseen) ? "R" : "");
}

/**
 * @param {View} view
 * @param {string} pick
 * @returns {Refutation | null}
 */
export function refutation(view, pick) {
  if (safePicks(view).includes(pick)) return null;
  const [side, order] = ["LR".indexOf(pick), []];
  for (let now = view; now.unseen.length; ) {
    const views = now.unseen.map((turned) => ({
      hand: laidOn(now.hand, now.offer[side])[0],
      offer: side ? [now.offer[0], turned] : [turned, now.offer[1]],
      unseen: now.unseen.filter((card) => card !== turned),
    }));
    now = views.filter((after) => !safePicks(after))[0];
    order.push(now.offer[side]);
  }
  return { order, picks: pick.repeat(order.length + 1), forced: false };
}

/** @param {View} view */
export const nudge = (view) => ({ kind: safePicks(view) === "LR" ? "either" : "closer" });
