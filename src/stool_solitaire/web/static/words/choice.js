// What Choice says: its moves, its teaching, and the coach's reasons.

import { cardName, rankName } from "../core/cards.js";
import { isOver, laidOn, marked } from "../core/choice.js";
import { cheer, plural } from "./classic.js";
import { mention } from "./mentions.js";
import { decimal, quantity } from "./numbers.js";

/** @import {Advice, Chances} from "../choice/advice.js" */
/** @import {ChoiceGame, View} from "../core/choice.js" */
/** @import {GameEvent} from "../core/game.js" */

export const OPENING = "Lay either card.";
const ENDING = 12; // From this many unseen cards on, the bottom card is worth thinking about.

/**
 * Describe the laying of a card, and the matches that it made.
 * @param {GameEvent[]} events
 * @param {ChoiceGame} game The game after them.
 */
export function happened([laid, ...matches], game) {
  const name = mention(laid.cards[0]);
  const gone = matches.flatMap((match) => match.cards).length;
  if (!gone) return `You laid the ${name}.`;
  if (!game.hand.length && !isOver(game)) return `${name}: ${gone} cards leave. Hand cleared!`;
  if (matches.length === 1) return `${name}: ${matches[0].move} match, ${gone} cards leave.`;
  return `${name}: chain of ${matches.length}; ${gone} cards leave. ${cheer(matches.length)}`;
}

/**
 * Name the top of the hand, the card to match, and the bottom card.
 * @param {ChoiceGame} game
 */
export function position(game) {
  const [names, target] = [game.hand.map(mention), marked(game)];
  if (!names.length) return "Your hand is empty.";
  if (!target) return `You hold: ${names.join(", ")}.`;
  return `To match: ${mention(target)}. Above it: ${names.slice(-2).join(", ")}. Bottom: ${names[0]}.`;
}

/**
 * Teach whatever matters most in this position.
 * @param {ChoiceGame} game
 */
export function tip(game) {
  const { hand, offer } = game;
  const target = marked(game);
  if (!hand.length && !game.discards.length) return "The other waits as long as you like.";
  if (!hand.length) return "The next card that you lay is your new bottom card.";
  if (game.deck.length <= ENDING) {
    if ([...offer, ...game.deck].every((card) => card?.[0] !== hand[0][0]))
      return `No ${rankName(hand[0])} is left for your bottom card: play for few cards.`;
    return `To win, end on the bottom card's rank: keep back ${plural(hand[0])}.`;
  }
  if (!target) return "With under three cards in your hand, nothing can match.";
  if (offer.some((card) => card?.[0] === target[0]))
    return "A card on offer matches by rank: all four would leave.";
  if (offer.some((card) => card?.[1] === target[1]))
    return "A card on offer matches by suit: two would leave.";
  return "No match now. Each card that you lay moves the mark on by one.";
}

/**
 * Say how often a side wins.
 * @param {Chances} chances
 * @param {number} side
 */
function times({ left, right, orders }, side) {
  const wins = side ? right : left;
  if (wins === 0 || wins === orders) return wins ? "every time" : "never";
  return `${quantity(wins, "time")} in ${decimal(orders)}`;
}

/**
 * @param {string[]} hand
 * @param {string} card
 */
const removedBy = (hand, card) => hand.length + 1 - laidOn(hand, card)[0].length;

/**
 * Give the coach's pick, with a reason that is true of the position.
 * @param {View} view
 * @param {Advice} advice
 */
export function hint(view, advice) {
  const side = Number(advice.pick === "R");
  return `Lay the ${cardName(view.offer[side])}: ${reason(view, advice, side)}.`;
}

/**
 * @param {View} view
 * @param {Advice} advice
 * @param {number} side
 */
function reason(view, { chances }, side) {
  const [card, kept] = [view.offer[side], view.offer[1 - side]];
  if (chances && (side ? chances.right : chances.left)) {
    if (chances.left === chances.right) return `either wins ${times(chances, side)}`;
    return `it wins ${times(chances, side)}, the other ${times(chances, 1 - side)}`;
  }
  const [[hand], removed] = [laidOn(view.hand, card), removedBy(view.hand, card)];
  if (removed > removedBy(view.hand, kept)) return `it removes ${removed} cards`;
  if (chances) return "no win is left, so play for few cards";
  if (kept[0] === hand[0]?.[0] && view.unseen.length <= ENDING)
    return `keep the ${rankName(kept)} for your bottom card`;
  if (removedBy(hand, kept)) return "the other card then matches";
  return removed ? `it removes ${removed} cards` : "the coach rates its chances higher";
}

/**
 * Set a result beside the coach's on the same deal.
 * @param {number} left
 * @param {number} coachLeft
 */
export function besideTheCoach(left, coachLeft) {
  if (left < coachLeft) return `You beat the coach, who left ${coachLeft}.`;
  const ending = left === coachLeft ? " too" : coachLeft ? "" : " this deal";
  return `The coach ${coachLeft ? `left ${coachLeft}` : "won"}${ending}.`;
}

/**
 * Say what a pick cost, given the game before it.
 * @param {ChoiceGame} game
 * @param {string} pick
 * @param {{chances: Chances | null}} costly
 */
export function costliest({ offer, deck }, pick, { chances }) {
  const side = Number(pick === "R");
  const [laid, better] = [offer[side], offer[1 - side]].map((card) => cardName(card ?? ""));
  if (!chances) return `The coach would have laid the ${better}, not the ${laid}.`;
  if (!deck.length) return `Laying the ${better} before the ${laid} would have won.`;
  const outcomes = `the ${better} won ${times(chances, 1 - side)}; the ${laid} ${times(chances, side)}`;
  return `With ${quantity(deck.length, "card")} unseen, ${outcomes}.`;
}
