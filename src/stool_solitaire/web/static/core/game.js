// The classic game, as a value that never changes, and the one move that is due in it.

import { BASIC } from "./rules.js";

/** @import {Card} from "./cards.js" */
/** @import {Rules} from "./rules.js" */
/** @typedef {"lay" | "draw" | "shift" | "suit" | "rank" | "end"} Move */
/** @typedef {{move: Move, cards: Card[]}} GameEvent */
/**
 * @typedef {object} Game
 * @property {Card[]} deck Face down, next to be drawn first.
 * @property {Rules} rules
 * @property {Card[]} hand Bottom card first.
 * @property {Card[]} discards
 * @property {number} fruitlessShifts
 * @property {number} chain
 * @property {number} longestChain
 */

export const WINDOW = 4;
export const SHIFTS = 4;

/** @param {Move} move */
export const isMatch = (move) => move === "suit" || move === "rank";

/**
 * @param {Card[]} deck
 * @param {Card[]} hand
 * @returns {Game}
 */
export function newGame(deck, rules = BASIC, hand = []) {
  return { deck, rules, hand, discards: [], fruitlessShifts: 0, chain: 0, longestChain: 0 };
}

/**
 * Return the one move that is legal now.
 * @param {Game} game
 * @returns {Move}
 */
export function due({ deck, hand, rules, fruitlessShifts }) {
  if (hand.length < WINDOW) return deck.length ? "draw" : "end";
  const [first, , , last] = hand.slice(-WINDOW);
  if (first[1] === last[1]) return "suit";
  if (first[0] === last[0]) return "rank";
  if (deck.length) return "draw";
  return rules.shift && fruitlessShifts < SHIFTS ? "shift" : "end";
}

/** @param {Game} game */
export const isOver = (game) => due(game) === "end";

/**
 * Make the move that is due.
 * @param {Game} game
 * @returns {[Game, GameEvent]}
 */
export function advance(game) {
  const { deck, hand, rules } = game;
  const move = due(game);
  if (move === "end") return [game, { move, cards: [] }];
  if (move === "draw") {
    const cards = deck.slice(0, Math.max(1, WINDOW - hand.length));
    const after = { ...game, deck: deck.slice(cards.length), hand: [...hand, ...cards], chain: 0 };
    return [after, { move, cards }];
  }
  if (move === "shift") {
    const [bottom, ...rest] = hand;
    const fruitlessShifts = game.fruitlessShifts + 1;
    const after = { ...game, hand: [...rest, bottom], fruitlessShifts, chain: 0 };
    return [after, { move, cards: [bottom] }];
  }
  const four = hand.slice(-WINDOW);
  const isFlush = rules.flush && four.every((card) => card[1] === four[0][1]);
  const removesAll = move === "rank" ? !rules.reverse : rules.reverse || isFlush;
  const cards = removesAll ? four : four.slice(1, -1);
  const after = {
    ...game,
    hand: hand.filter((card) => !cards.includes(card)),
    discards: [...game.discards, ...cards],
    fruitlessShifts: 0,
    chain: game.chain + 1,
    longestChain: Math.max(game.longestChain, game.chain + 1),
  };
  return [after, { move, cards }];
}

/**
 * Return the finished game.
 * @param {Card[]} cards
 * @param {Rules} rules
 */
export function play(cards, rules) {
  let game = newGame(cards, rules);
  while (!isOver(game)) [game] = advance(game);
  return game;
}
