// What a puzzle says: why a pick is a miss, and its two hints.

import { nudge, safePicks } from "../choice/puzzles.js";
import { mention } from "./mentions.js";

/** @import {Refutation} from "../choice/puzzles.js" */
/** @import {View} from "../core/choice.js" */

/**
 * @param {View} view
 * @param {string} pick
 * @param {Refutation} refutation
 */
export function missed(view, pick, { order }) {
  const card = mention(view.offer["LR".indexOf(pick)]);
  if (!order.length) return `${card} must come last.`;
  return `${card} can lose if the cards turn ${order.map(mention).join(", ")}.`;
}

/** @param {View} view */
export const nudged = (view) =>
  nudge(view).kind === "either" ? "Either card is safe." : "Think of your last card.";

/** @param {View} view */
export const answer = (view) => `Lay ${mention(view.offer[safePicks(view) === "R" ? 1 : 0])}.`;
