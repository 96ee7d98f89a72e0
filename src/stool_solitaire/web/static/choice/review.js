// A finished game beside the coach's, and the pick in it that cost most.

import { DECK } from "../core/cards.js";
import { lay, opening, viewOf } from "../core/choice.js";
import { coachGame, exactChances, search } from "./advice.js";
import { WIN } from "./estimate.js";
import { positionOf } from "./position.js";

/** @typedef {{index: number, chances: import("./advice.js").Chances | null}} CostlyPick */
/** @typedef {{coachLeft: number, costliest: CostlyPick | null}} Review */

const LEAST_EXACT_LOSS = WIN / 100;
const LEAST_ESTIMATED_LOSS = WIN / 10;

/**
 * Review a finished game.
 * @param {string[]} cards
 * @param {string} picks
 * @returns {Review}
 */
export function review(cards, picks) {
  const end = [...picks, "L"].reduce((game, pick) => lay(game, pick)[0], opening(cards));
  const costliest = end.hand.length ? costliestOf(cards, picks) : null;
  return { coachLeft: coachGame(cards).hand.length, costliest };
}

/**
 * @param {string[]} cards
 * @param {string} picks
 */
function costliestOf(cards, picks) {
  let game = opening(cards);
  let costliest = null;
  let most = 0;
  for (const [index, pick] of [...picks].entries()) {
    const view = viewOf(game);
    [game] = lay(game, pick);
    if (!view) break;
    const scores = search(positionOf(view));
    const chances = exactChances(scores);
    if (!chances && cards.length < DECK.length) continue;
    const lead = chances ? WIN * (chances.left - chances.right) : scores.left - scores.right;
    const loss = Math.floor((pick === "R" ? lead : -lead) / scores.orders);
    if (loss >= Math.max(most, chances ? LEAST_EXACT_LOSS : LEAST_ESTIMATED_LOSS)) {
      [costliest, most] = [{ index, chances }, loss];
    }
  }
  return costliest;
}
