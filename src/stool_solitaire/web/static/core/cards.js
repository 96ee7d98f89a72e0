// The 52 cards, and their names.

/** @typedef {string} Card Rank then suit, as in "TH". */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const DECK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];

/**
 * Sort cards by rank, and then by suit.
 * @param {Card[]} cards
 */
export const inOrder = (cards) =>
  [...cards].sort().sort((one, other) => RANKS.indexOf(one[0]) - RANKS.indexOf(other[0]));

/** @param {Card} card */
export const rankLabel = (card) => (card[0] === "T" ? "10" : card[0]);
/** @param {Card} card */
export const rankName = (card) => RANK_NAMES[RANKS.indexOf(card[0])];
/** @param {Card} card */
export const suitName = (card) => SUIT_NAMES[SUITS.indexOf(card[1])];
/** @param {Card} card */
export const cardName = (card) => `${rankName(card)} of ${suitName(card)}`;
