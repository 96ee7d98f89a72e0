// What the classic game says, in words that suit a screen and a screen reader alike.

import { rankName, suitName } from "../core/cards.js";
import { advance, due, isMatch, isOver, newGame, SHIFTS, WINDOW } from "../core/game.js";
import { BASIC, wins } from "../core/rules.js";
import { shareUpTo } from "../odds/tables.js";
import { mention } from "./mentions.js";
import { capital, percent, quantity } from "./numbers.js";
import {
  CHEERS,
  CLASSIC_LESSON,
  RULES,
  SAME_RANK,
  SAME_SUIT,
  SAYINGS,
  WHAT_COUNTS,
} from "./texts.js";

/** @import {Game, GameEvent, Move} from "../core/game.js" */
/** @import {Rules} from "../core/rules.js" */
/** @import {Hope} from "../odds/endings.js" */
/** @typedef {{cards: string[], compared: string[], leaving: string[], caption: string}} Example */

const RARE = 0.25; // A result that no more deals than this would match is worth a word.
const TWO_LEAVE = "cards 2 and 3 leave";
const FOUR_LEAVE = "all four leave";

/**
 * Name a card's rank in the plural.
 * @param {string} card
 */
const plural = (card) => `${rankName(card)}${card[0] === "6" ? "es" : "s"}`;
/**
 * Praise a chain of two or more matches.
 * @param {number} chain
 */
export const cheer = (chain) => CHEERS[Math.min(chain - 2, CHEERS.length - 1)];

/**
 * Describe a move, given the games before and after it.
 * @param {Game} before
 * @param {GameEvent} event
 * @param {Game} game
 */
export function happened(before, { move, cards }, game) {
  if (move === "draw") {
    const drawn = cards.length === 1 ? `the ${mention(cards[0])}` : quantity(cards.length, "card");
    return `You drew ${drawn}.${game.rules.shift && !game.deck.length ? " The deck is out." : ""}`;
  }
  if (move === "shift")
    return `Shift ${game.fruitlessShifts} of ${SHIFTS}: the ${mention(cards[0])}.`;
  const match = `${capital(move)} match: ${cards.length === WINDOW ? FOUR_LEAVE : TWO_LEAVE}.`;
  if (game.chain > 1) return `${match} Chain of ${game.chain}. ${cheer(game.chain)}`;
  return before.fruitlessShifts && !isOver(game) ? `${match} Shifts restart.` : match;
}

/**
 * Say gently why a call is not the move that is due.
 * @param {Game} game
 * @param {Move} call
 */
export function mistake(game, call) {
  if (game.hand.length < WINDOW) return "A match needs four cards. Draw first.";
  const [first, , , last] = game.hand.slice(-WINDOW);
  const move = due(game);
  if (isMatch(move)) {
    const shared = move === "suit" ? suitName(first) : plural(first);
    const opening = call === "draw" ? "Wait" : "Nearly";
    return `${opening}: cards 1 and 4 are both ${shared}. Call ${capital(move)}.`;
  }
  const name = call === "suit" ? suitName : rankName;
  return `No ${call} match: ${name(first)} and ${name(last)} differ.`;
}

/**
 * Name the cards that count.
 * @param {Game} game
 */
export function position({ hand }) {
  const names = hand.slice(-WINDOW).map(mention).join(", ");
  if (!names) return "Your hand is empty.";
  return `${hand.length < WINDOW ? "You hold" : "Cards 1 to 4"}: ${names}.`;
}

/**
 * Say how few deals do as well as this. Of a poor result it says nothing.
 * @type {(left: number, rules: Rules) => string}
 */
export function rarity(left, rules) {
  const share = shareUpTo(rules, left);
  return share <= RARE ? `Only ${percent(share)} of deals do this well.` : "";
}

/**
 * Give a result in one line. Only a classic game with a full deck has odds to stand against.
 * @type {(left: number, rules: Rules, hasOdds?: boolean) => string}
 */
export function score(left, rules, hasOdds = true) {
  const win = wins(rules, left) ? "You win! " : "";
  return `${win}${quantity(left, "card")} left. ${hasOdds ? rarity(left, rules) : ""}`.trim();
}

/** @type {(game: Game, relaxed: boolean) => string} */
export function tip({ hand, deck, rules }, relaxed) {
  if (hand.length < WINDOW) return "";
  if (relaxed) return SAYINGS["relaxed tip"];
  return SAYINGS[rules.shift && !deck.length ? "shift tip" : "classic tip"];
}

/** @type {(one: number, other: number) => number} */
const gcd = (one, other) => (other ? gcd(other, one % other) : one);

/** @param {Hope} hope */
function chance(hope) {
  const common = gcd(hope.wins, hope.orders);
  return `${hope.wins / common} in ${hope.orders / common}`;
}

/** @param {Hope} hope */
export const stillPossible = (hope) => `A win is still possible: ${chance(hope)}.`;

/**
 * Name the cards to come, and those that would keep the hope alive by coming next.
 * @param {Hope} hope
 */
export function wanted(hope) {
  const good = hope.wanted.map(mention).join(", ");
  const others = hope.toCome.filter((card) => !hope.wanted.includes(card)).map(mention);
  if (!others.length) return `All good next: ${good}.`;
  return `Good next: ${good}. Also to come: ${others.join(", ")}.`;
}

/**
 * Say how near a lost game came, from the last hope that it had.
 * @param {Hope} last
 */
export function nearness(last) {
  const { length } = last.toCome;
  if (length === 2) return "So near! The last two cards came in the wrong order.";
  return `With ${length} cards to come, you could still have won: ${chance(last)}.`;
}

/**
 * Explain the end of a game under the shift rule.
 * @param {Game} game
 */
export function whyItEnded({ rules, hand }) {
  if (!rules.shift || !hand.length) return "";
  return hand.length < WINDOW ? "Under four cards cannot shift." : "Four shifts found no match.";
}

/**
 * Make a picture that teaches: a hand, its two compared cards, and those that then leave.
 * @type {(codes: string, caption: string, rules?: Rules) => Example}
 */
export function example(codes, caption, rules = BASIC) {
  const cards = codes.split(" ").filter(Boolean);
  let game = newGame([], rules, cards);
  while (isMatch(due(game))) [game] = advance(game);
  const compared =
    cards.length < WINDOW ? [] : [cards[cards.length - WINDOW], cards[cards.length - 1]];
  return { cards, compared, leaving: game.discards, caption };
}

/**
 * Show a match by suit, and one by rank.
 * @param {Rules} rules
 */
export const matches = (rules) => [
  example(SAME_SUIT, `Same suit: ${rules.reverse ? "all four" : "inner two"} go`, rules),
  example(SAME_RANK, `Same rank: ${rules.reverse ? "inner two" : "all four"} go`, rules),
];

/**
 * Explain the options that `matches` and `goal` do not.
 * @param {Rules} rules
 */
export const houseRules = ({ flush, reverse, shift }) => [
  ...(flush && !reverse ? [RULES.flush.join(": ")] : []),
  ...(shift ? [RULES.shift.join(": ")] : []),
];

/** @param {Rules} rules */
export const goal = ({ win_at }) =>
  `End with ${win_at ? `${quantity(win_at, "card")} or fewer` : "no cards"} to win.`;

/**
 * Teach the game under these rules.
 * @param {Rules} rules
 */
export function lesson(rules) {
  const { draw, neither, shifts, slips } = CLASSIC_LESSON;
  const two = "the two between them leave";
  const notes = [neither, ...houseRules(rules), ...(rules.shift ? [shifts] : [])];
  const pictures = [
    ["9D 7H 4C 2S QC", draw],
    [SAME_SUIT, `Same suit: ${rules.reverse ? FOUR_LEAVE : two}.`],
    [SAME_RANK, `Same rank: ${rules.reverse ? two : FOUR_LEAVE}.`],
    ...notes.map((note) => ["", note]),
    ["", `${goal(rules)} ${slips}`],
    ["", WHAT_COUNTS],
  ];
  return pictures.map(([codes, caption]) => example(codes, caption, rules));
}
