// Cards as small numbers, and the rules again in that form, since the coach needs speed.

import { RANKS, SUITS } from "../core/cards.js";

/** @import {View} from "../core/choice.js" */
/** @typedef {{hand: number[], left: number, right: number, unseen: number[]}} Position */

export const RANK = 0b001111;
export const SUIT = 0b110000;

/**
 * Return a card as the small integer that the search uses.
 * @param {string} card
 */
export const number = (card) => (SUITS.indexOf(card[1]) << 4) | (RANKS.indexOf(card[0]) + 1);

/**
 * Return a view in numbers, with the unseen cards sorted.
 * @param {View} view
 * @returns {Position}
 */
export function positionOf(view) {
  const [left, right] = view.offer.map(number);
  const unseen = view.unseen.map(number).sort((a, b) => a - b);
  return { hand: view.hand.map(number), left, right, unseen };
}

/**
 * Return a hand after a card is laid, and its matches are played.
 * @param {number[]} before
 * @param {number} card
 */
export function laid(before, card) {
  const hand = [...before, card];
  while (hand.length > 3) {
    const difference = hand[hand.length - 4] ^ hand[hand.length - 1];
    if (!(difference & SUIT)) hand.splice(-3, 2);
    else if (!(difference & RANK)) hand.length -= 4;
    else break;
  }
  return hand;
}
