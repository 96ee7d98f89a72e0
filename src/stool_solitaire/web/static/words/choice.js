// What Choice says as it is played: its moves, its closers and its teaching.

import { rankName } from "../core/cards.js";
import { isDead, isOver, marked, viewOf, warning } from "../core/choice.js";
import { cheer } from "./classic.js";
import { mention } from "./mentions.js";
import { decimal, inWords, withArticle } from "./numbers.js";
import { LAST_CARD, SAYINGS } from "./texts.js";

/** @import {ChoiceGame} from "../core/choice.js" */
/** @import {GameEvent} from "../core/game.js" */

const ENDING = 12; // From this many unseen cards on, the bottom card is worth thinking about.
const LAST_FEW = 4; // From this many on, so is the very last card.
/** @type {Record<string, string>} */
const WARNINGS = { last: "last closer", dead: "dead bottom", risky: "risky clear" };

/** @param {string | null} card */
export const lay = (card) => (card ? `Lay the ${mention(card)}` : "");

/** @param {string} card */
export const tookBack = (card) => `You took back the ${mention(card)}.`;

/**
 * Return the few words that go with a card on offer.
 * @type {(game: ChoiceGame, card: string | null) => string[]}
 */
export const tags = (game, card) => [WARNINGS[warning(game, card)]].filter(Boolean);

/**
 * Caution any player, and teach one who has yet to win a game of Choice.
 * @type {(game: ChoiceGame, isLearning: boolean) => string}
 */
export function advice(game, isLearning) {
  if (!viewOf(game)) return SAYINGS["last card"];
  return caution(game) || (isLearning ? tip(game) : "");
}

/**
 * Describe the laying of a card, and the matches that it made.
 * @param {GameEvent[]} events
 */
export function happened([laid, ...matches]) {
  const name = mention(laid.cards[0]);
  const gone = matches.flatMap((match) => match.cards).length;
  if (!gone) return `You laid the ${name}.`;
  if (matches.length === 1) return `${name}: ${matches[0].move} match, ${gone} cards leave.`;
  return `${name}: chain of ${matches.length}; ${gone} cards leave.`;
}

/**
 * Say what a pick would take, and what the kept card would then take.
 * @type {(card: string, taken: number, kept: string, takenNext: number) => string}
 */
export const peek = (card, taken, kept, takenNext) =>
  `The ${mention(card)} takes ${inWords(taken)}. Then the ${mention(kept)} takes ${inWords(takenNext)}.`;

/**
 * Cheer a hand that was just cleared, or a chain.
 * @param {ChoiceGame} game
 */
export function praise(game) {
  if (!(game.hand.length || isOver(game))) return "Hand cleared!";
  return game.chain > 1 ? cheer(game.chain) : "";
}

/**
 * Name the top of the hand, the card to match, and the bottom card.
 * @param {ChoiceGame} game
 */
export function position(game) {
  const names = game.hand.map(mention);
  const target = marked(game);
  if (!names.length) return "Your hand is empty.";
  if (!target) return `You hold: ${names.join(", ")}.`;
  const above = names.slice(-2).join(", ");
  return `To match: ${mention(target)}. Above it: ${above}. Bottom: ${names[0]}.`;
}

/**
 * Say why a pick has left no win.
 * @param {ChoiceGame} before
 * @param {ChoiceGame} game
 */
export function died(before, game) {
  if (!isDead(game)) {
    const isStuck = game.offer.every((card) => warning(game, card) === "dead");
    const why = isStuck ? "neither card has a closer" : "no order of the last cards works";
    return `No win is left: ${why}.`;
  }
  const [bottom] = game.hand;
  if (before.hand.length)
    return `No win is left: that was the last ${rankName(bottom)}, and your bottom card needs one.`;
  return `No win is left: no other ${rankName(bottom)} can come to take the ${mention(bottom)}.`;
}

/**
 * Say what a player with a perfect memory would know to be wary of.
 * @param {ChoiceGame} game
 */
export function caution(game) {
  const card = game.offer.find((each) => warning(game, each));
  if (!card) return "";
  return {
    last: `The ${mention(card)} is your last closer: only it can take your bottom card.`,
    risky: `The ${mention(card)} clears your hand, but the other card has no closer.`,
    dead: `No other ${rankName(card)} is left: the ${mention(card)} is a dead bottom card.`,
  }[warning(game, card) || "dead"];
}

/**
 * Teach whatever matters most in this position.
 * @param {ChoiceGame} game
 */
export function tip(game) {
  const { hand, offer, deck } = game;
  const target = marked(game);
  if (!game.picks) return "";
  if (!hand.length) return "Next comes a new bottom card. Choose a rank with more to come.";
  const closer = withArticle(rankName(hand[0]));
  if (deck.length <= LAST_FEW) return LAST_CARD;
  if (deck.length <= ENDING) return `Keep back a closer, ${closer}, for your very last card.`;
  if (hand.length === 1) return `Only ${closer}, a closer, can take this bottom card. Save one.`;
  if (!target) return "Matches begin with the fourth card.";
  if (offer.some((card) => card?.[0] === target[0]))
    return "A card on offer matches by rank: all four would leave.";
  if (offer.some((card) => card?.[1] === target[1]))
    return "A card on offer matches by suit: two would leave.";
  return "No match now. Can you lay one so that the other matches next?";
}

/**
 * Read out the chance of a win at every tenth pick, and the picks that were mistakes.
 * @param {number[]} chances
 * @param {number[]} mistakes
 */
export function graph(chances, mistakes) {
  const points = chances.flatMap((share, n) =>
    n % 10 === 9 ? `${decimal(100 * share)}% at ${n + 1}` : [],
  );
  const said = points.length ? [`Your chance, by pick: ${points.join(", ")}.`] : [];
  if (mistakes.length) said.push(`Mistakes at: ${mistakes.map((index) => index + 1).join(", ")}.`);
  return said.join(" ");
}
