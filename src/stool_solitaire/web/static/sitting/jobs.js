// The slow work that a sitting consults the coach for. It is named, so that a worker can do it.

import { advise, coachGame } from "../choice/advice.js";
import { isLost } from "../choice/position.js";
import { review } from "../choice/review.js";
import { opening } from "../core/choice.js";
import { deal, SHORT_DECK } from "../core/deals.js";
import { play } from "../core/game.js";
import { wins } from "../core/rules.js";

/**
 * Return the first deal from this one on that is won.
 * @param {number} number
 * @param {(cards: string[]) => boolean} isWon
 */
function firstWon(number, isWon) {
  for (let each = number; ; each++) if (isWon(deal(each))) return each;
}

/** @type {Record<string, (...args: any[]) => unknown>} */
export const JOBS = {
  advise,
  review,
  classicWinner: (from, rules) =>
    firstWon(from, (deck) => wins(rules, play(deck, rules).hand.length)),
  choiceWinner: (from, short) =>
    firstWon(
      from,
      (deck) => !coachGame(opening(short ? deck.slice(0, SHORT_DECK) : deck)).hand.length,
    ),
  coachsPicks: (game) => coachGame(game).picks.slice(game.picks.length),
  isLost,
};
