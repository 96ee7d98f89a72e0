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
 * @property {number[]} made The chance of a win after each pick.
 * @property {number[]} best The chance after the better card.
 * @property {number} costliest
 */

const MISTAKE = 10;
const PARTS = 10_000;

/**
 * Round a chance as it is shown, so that the figures agree with the verdict.
 * @param {number} chance
 */
const points = (chance) => Math.floor(100 * chance + 0.5);

/**
 * Review a game, or its first picks.
 * @param {string[]} cards
 * @param {string} picks
 * @returns {Review}
 */
export function review(cards, picks) {
  let game = opening(cards);
  let cost = 0;
  const advice = [];
  const mistakes = [];
  /** @type {Record<"made" | "best", number[]>} */
  const chances = { made: [], best: [] };
  for (const [index, pick] of [...picks].entries()) {
    const view = viewOf(game);
    if (!view) throw new Error(`this deck takes ${index} picks, not ${picks.length}`);
    const said = advise(view);
    advice.push(said);
    [game] = lay(game, pick);
    const best = Math.max(said.left, said.right);
    const made = pick === "L" ? said.left : said.right;
    chances.made.push(made);
    chances.best.push(best);
    const lost = Math.floor(100 * PARTS * (best - made) + 0.5);
    cost += lost;
    if (points(best) - points(made) >= MISTAKE || (best > 0 && !made))
      mistakes.push({ index, cost: lost / PARTS });
  }
  const costs = chances.best.map((best, index) => best - chances.made[index]);
  const coachLeft = coachGame(opening(cards)).hand.length;
  const costliest = Math.max(0, costs.indexOf(Math.max(...costs)));
  return { coachLeft, advice, cost: cost / PARTS, mistakes, ...chances, costliest };
}
