// Cards as small numbers, and the rules again in that form, since the coach needs speed.

import { RANKS, SUITS } from "../core/cards.js";
import { lay, viewOf } from "../core/choice.js";

/** @import {View} from "../core/choice.js" */
/** @typedef {{hand: number[], left: number, right: number, unseen: number[]}} Position */
/** @typedef {[hand: number[], kept: number]} After What a pick leaves. */
/** @typedef {{order: string[], picks: string}} Line One way in which a game can go on to its end. */

export const RANK = 0b001111;
export const SUIT = 0b110000;
export const EXACT_FROM = 6;
export const LOSS_KNOWN_FROM = 8;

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

/**
 * Return what is left by laying the kept card, and by laying the one that has turned.
 * @type {(after: After, turned: number) => After[]}
 */
export const options = ([hand, kept], turned) => [
  [laid(hand, kept), turned],
  [laid(hand, turned), kept],
];

/** @type {(cards: number[], turned: number) => number[]} */
export const without = (cards, turned) => cards.filter((card) => card !== turned);

/**
 * Say whether these cards, laid in some order, leave the hand empty.
 * @type {(hand: number[], cards: number[]) => boolean}
 */
export function canWin(hand, cards) {
  if (!cards.length) return !hand.length;
  if (hand.length && cards.every((card) => (card ^ hand[0]) & RANK)) return false;
  return cards.some((card) => canWin(laid(hand, card), without(cards, card)));
}

/** @type {WeakMap<object, boolean>} */
const judged = new WeakMap();

/**
 * Say whether no win is left. With too many cards unseen to search, only a dead hand shows.
 * @param {import("../core/choice.js").ChoiceGame} game
 */
export function isLost(game, searchesFrom = EXACT_FROM) {
  const view = viewOf(game);
  if (!view) return lay(game, "L")[0].hand.length > 0;
  const { hand, left, right, unseen } = positionOf(view);
  /** @param {After} after */
  const loses = ([held, kept]) =>
    unseen.length > searchesFrom ? isDead(held, kept, unseen) : !canWin(held, [kept, ...unseen]);
  if (searchesFrom > EXACT_FROM || !judged.has(game))
    judged.set(game, options([hand, left], right).every(loses));
  return Boolean(judged.get(game));
}
