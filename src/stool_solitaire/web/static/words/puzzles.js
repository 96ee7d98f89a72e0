// What a puzzle says: why a pick is a miss, and the nudge that is its first hint.

import { nudge, refutation } from "../choice/puzzles.js";
import { rankName } from "../core/cards.js";
import { laidOn } from "../core/choice.js";
import { mention } from "./mentions.js";

/** @import {Line} from "../choice/position.js" */
/** @import {View} from "../core/choice.js" */

/**
 * Say why a pick does not keep the win sure.
 * @type {typeof whyUnsure}
 */
export const missed = (view, pick, line) => `Miss. ${whyUnsure(view, pick, line)}`;

/**
 * End the line that beats a miss.
 * @type {(last: string, left: number) => string}
 */
export const lost = (last, left) =>
  `The ${mention(last)} leaves ${left} cards: your pick was not sure to win.`;

/** @type {(view: View, pick: string, line: Line) => string} */
function whyUnsure(view, pick, line) {
  const [card, kept] = pick === "L" ? view.offer : [...view.offer].reverse();
  const [bottom] = laidOn(view.hand, card)[0];
  const theCard = `The ${mention(card)}`;
  if (bottom && [kept, ...view.unseen].every((other) => other[0] !== bottom[0])) {
    if (view.hand.length) return `${theCard} was your last closer, so no order wins.`;
    return `${theCard} has no closer, so it could never leave the bottom.`;
  }
  const order = line.order.map(mention);
  if (!bottom && order.length === 1)
    return `${theCard} clears your hand too soon: the last two cards could never leave.`;
  if (!bottom)
    return `${theCard} clears your hand too soon, if the cards turn ${order.join(", ")}.`;
  if (!order.length) return `${theCard} loses: it must come last.`;
  if (order.length > 1) return `${theCard} loses if the cards turn ${order.join(", ")}.`;
  return `${theCard} loses, whichever of the ${mention(kept)} and the ${order[0]} comes last.`;
}

/**
 * Give the first hint, which names neither card on offer.
 * @param {View} view
 */
export function nudged(view) {
  const [turned] = (refutation(view, "L") ?? refutation(view, "R"))?.order ?? [];
  const rank = view.hand.length ? rankName(view.hand[0]) : "";
  return {
    either: "Either card keeps the win sure.",
    bottom: "You are choosing your bottom card. Which rank is still to come?",
    closer: `Keep a closer: only another ${rank} can take your bottom card.`,
    suits: "The ranks are the same. Where will you need each suit?",
    clear: "This is the moment to clear your hand.",
    hold: "It is too soon to clear your hand.",
    wait: "Do not hurry to remove cards.",
    match: "Remove as many cards as you can now.",
    setup: "One card sets up a match for the other.",
    turn: `What would you do if the ${mention(turned)} turned next?`,
  }[nudge(view)];
}
