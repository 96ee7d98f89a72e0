// A game's picks beside the coach's: what each one cost, and which were mistakes.

import { lay, opening, viewOf } from "../core/choice.js";
import { advise, coachGame } from "./advice.js";

/** @typedef {{index: number, cost: number}} Mistake A pick, from 0, and its cost in points. */
/**
 * @typedef {object} Review
 * @property {number} coachLeft
 * @property {import("./advice.js").Advice[]} advice
 * @property {number} cost The points of chance that all the picks gave away.
 * @property {Mistake[]} mistakes
 */

const MISTAKE = 10;
const PARTS = 10_000;

/**
 * Review a game, or its first picks.
 * @param {string[]} cards
 * @param {string} picks
 * @returns {Review}
 */
export function review(cards, picks) {
  let [game, cost] = [opening(cards), 0];
  const advice = [];
  const mistakes = [];
  for (const [index, pick] of [...picks].entries()) {
    const view = viewOf(game);
    if (!view) throw new Error(`this deck takes ${index} picks, not ${picks.length}`);
    const said = advise(view);
    advice.push(said);
    [game] = lay(game, pick);
    const [best, made] = [Math.max(said.left, said.right), pick === "L" ? said.left : said.right];
    const lost = Math.floor(100 * PARTS * (best - made) + 0.5);
    cost += lost;
    if (lost >= MISTAKE * PARTS || (best > 0 && !made))
      mistakes.push({ index, cost: lost / PARTS });
  }
  return { coachLeft: coachGame(cards).hand.length, advice, cost: cost / PARTS, mistakes };
}
