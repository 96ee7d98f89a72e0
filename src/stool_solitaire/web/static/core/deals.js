// Deal numbers. Each names one order of the deck for ever, so nothing here may change.

import { DECK } from "./cards.js";

/** A short game of Choice is played with this many of a deal's first cards. */
export const SHORT_DECK = 20;
export const LAST_DEAL = Number.MAX_SAFE_INTEGER;

/**
 * Return the deck that a deal number names, shuffled by SplitMix64.
 * @param {number} number
 */
export function deal(number) {
  const cards = [...DECK];
  let state = BigInt(number);
  for (let index = cards.length - 1; index > 0; index--) {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    let z = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    const other = Number(((z ^ (z >> 31n)) * BigInt(index + 1)) >> 64n);
    [cards[index], cards[other]] = [cards[other], cards[index]];
  }
  return cards;
}
