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
 * Return the card that has a number.
 * @param {number} number
 */
export const cardOf = (number) => RANKS[(number & RANK) - 1] + SUITS[number >> 4];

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
 * Return the cards to come that have the rank of a hand's bottom card.
 * @param {number[]} hand
 * @param {number} kept
 * @param {number[]} unseen
 */
export const closers = (hand, kept, unseen) =>
  hand.length ? [kept, ...unseen].filter((card) => !((card ^ hand[0]) & RANK)) : [];

/**
 * Say whether a hand has no closer.
 * @param {number[]} hand
 * @param {number} kept
 * @param {number[]} unseen
 */
export const isDead = (hand, kept, unseen) =>
  hand.length > 0 && !closers(hand, kept, unseen).length;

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
