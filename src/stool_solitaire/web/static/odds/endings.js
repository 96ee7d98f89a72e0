// The exact chance of a win from the last cards, by playing every order of them on the core.

import { inOrder } from "../core/cards.js";
import { advance, due, isOver } from "../core/game.js";
import { wins } from "../core/rules.js";
import { sum } from "../core/sum.js";

/** @import {Card} from "../core/cards.js" */
/** @import {Game} from "../core/game.js" */
/** @typedef {{wins: number, orders: number, toCome: Card[], wanted: Card[]}} Hope */

export const LAST_CARDS = 6;

/**
 * Return a game's hopes, by the number of cards to come. They end when its result is certain.
 * @param {Game} start
 */
export function hopes(start) {
  /** @type {Map<number, Hope>} */
  const found = new Map();
  for (let game = start; !isOver(game); [game] = advance(game)) {
    if (due(game) !== "draw" || game === start || game.deck.length > LAST_CARDS) continue;
    const toCome = inOrder(game.deck);
    const counts = toCome.map((card) => winsAfter(game, card));
    const won = sum(counts);
    const orders = toCome.reduce((product, _, index) => product * (index + 1), 1);
    if (won === 0 || won === orders) break;
    const wanted = toCome.filter((_, index) => counts[index]);
    found.set(toCome.length, { wins: won, orders, toCome, wanted });
  }
  return found;
}

/**
 * Count the winning orders that begin with one card.
 * @type {(before: Game, card: Card) => number}
 */
function winsAfter(before, card) {
  const deck = before.deck.filter((other) => other !== card);
  let game = { ...before, deck, hand: [...before.hand, card] };
  while (!isOver(game) && due(game) !== "draw") [game] = advance(game);
  if (!deck.length) return Number(wins(game.rules, game.hand.length));
  return sum(deck.map((next) => winsAfter(game, next)));
}
