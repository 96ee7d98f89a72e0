// Choice, the game of skill: two cards lie face up, and the player lays either one.

import { advance, due, isMatch, newGame, WINDOW } from "./game.js";

/** @import {Card} from "./cards.js" */
/** @import {GameEvent} from "./game.js" */
/** @typedef {"L" | "R"} Pick */
/** @typedef {{hand: Card[], offer: Card[], unseen: Card[]}} View All that a player can know. */
/**
 * @typedef {object} ChoiceGame
 * @property {Card[]} deck
 * @property {(Card | null)[]} offer A side stays empty once the deck is out.
 * @property {Card[]} hand
 * @property {Card[]} discards
 * @property {string} picks The last card is laid with no choice, so it has no letter.
 * @property {number} chain
 * @property {number} longestChain
 */

/**
 * @param {Card[]} cards
 * @returns {ChoiceGame}
 */
export function opening([left, right, ...deck]) {
  const offer = [left ?? null, right ?? null];
  return { deck, offer, hand: [], discards: [], picks: "", chain: 0, longestChain: 0 };
}

/** @param {ChoiceGame} game */
export const isOver = (game) => !game.offer.some(Boolean);

/**
 * Return the card that the next one laid will be compared with, if any.
 * @param {{hand: Card[]}} game
 */
export const marked = (game) => game.hand.at(1 - WINDOW) ?? null;

/**
 * Return the cards of one card's rank that are on offer or unseen, in an order that tells nothing.
 * @param {ChoiceGame} game
 * @param {Card} like
 */
const toCome = ({ offer, deck }, like) =>
  /** @type {Card[]} */ ([...offer, ...deck].filter((card) => card?.[0] === like[0]).sort());

/**
 * Return the cards that can take the bottom card: those of its rank, on offer or unseen.
 * @param {ChoiceGame} game
 */
export const closers = (game) => (game.hand.length ? toCome(game, game.hand[0]) : []);

/**
 * Say whether the hand has no closer, so that no win is left.
 * @param {ChoiceGame} game
 */
export const isDead = (game) => game.hand.length > 0 && !closers(game).length;

/**
 * Say if a card is the "last" closer, a "dead" bottom card, or a "risky" clear.
 * @param {ChoiceGame} game
 * @param {Card | null} card
 */
export function warning(game, card) {
  const kept = game.offer.find((each) => each !== card);
  if (!card || !kept) return "";
  const isAlone = toCome(game, card).length === 1;
  if (!game.hand.length) return isAlone ? "dead" : "";
  if (!laidOn(game.hand, card)[0].length)
    return game.deck.some(([rank]) => rank === kept[0]) ? "" : "risky";
  return isAlone && closers(game).includes(card) ? "last" : "";
}

/**
 * Return what the player sees, or null with no pick to make.
 * @param {ChoiceGame} game
 * @returns {View | null}
 */
export function viewOf({ hand, offer: [left, right], deck }) {
  return left && right ? { hand, offer: [left, right], unseen: [...deck].sort() } : null;
}

/**
 * Return the hand after laying a card, and its matches.
 * @param {Card[]} hand
 * @param {Card} card
 * @returns {[Card[], GameEvent[]]}
 */
export function laidOn(hand, card) {
  let game = newGame([], undefined, [...hand, card]);
  const matches = [];
  while (isMatch(due(game))) {
    const [next, match] = advance(game);
    game = next;
    matches.push(match);
  }
  return [game.hand, matches];
}

/**
 * Return the hand after each of a pick's events.
 * @param {Card[]} hand The hand before the pick.
 * @param {GameEvent[]} events
 */
export function handsAfter(hand, events) {
  let held = hand;
  return events.map(({ move, cards }) => {
    held = move === "lay" ? [...held, ...cards] : held.filter((card) => !cards.includes(card));
    return held;
  });
}

/**
 * Lay the left or right card. Either pick lays the last one.
 * @param {ChoiceGame} game
 * @param {string} pick
 * @returns {[ChoiceGame, GameEvent[]]}
 */
export function lay(game, pick) {
  const [left, right] = game.offer;
  const card = pick === "L" ? (left ?? right) : (right ?? left);
  if (!card) return [game, []];
  const [turned = null, ...deck] = game.deck;
  const [hand, matches] = laidOn(game.hand, card);
  const after = {
    deck,
    offer: card === left ? [turned, right] : [left, turned],
    hand,
    discards: [...game.discards, ...matches.flatMap((match) => match.cards)],
    picks: left && right ? game.picks + pick : game.picks,
    chain: matches.length,
    longestChain: Math.max(game.longestChain, matches.length),
  };
  return [after, [{ move: "lay", cards: [card] }, ...matches]];
}
