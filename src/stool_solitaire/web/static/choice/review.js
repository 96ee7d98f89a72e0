// A finished game beside the coach's, and the pick in it that cost most.

import { lay, opening, viewOf } from "../core/choice.js";
import { advise, coachGame, PLAYOUTS_FROM } from "./advice.js";
import { playouts, SHUFFLES } from "./playouts.js";
import { positionOf } from "./position.js";

/** @typedef {{index: number, chances: import("./advice.js").Chances | null}} CostlyPick */
/** @typedef {{coachLeft: number, costliest: CostlyPick | null}} Review */

const CLEAR_LOSS = 150; // In thousandths of a win. An estimate below this may be noise.

/** Review a finished game. @param {string[]} cards @param {string} picks @returns {Review} */
export function review(cards, picks) {
  const end = [...picks, "L"].reduce((game, pick) => lay(game, pick)[0], opening(cards));
  const costliest = end.hand.length ? costliestOf(cards, picks) : null;
  return { coachLeft: coachGame(cards).hand.length, costliest };
}

/** @param {string[]} cards @param {string} picks */
function costliestOf(cards, picks) {
  let game = opening(cards);
  let costliest = null;
  let most = 0;
  for (const [index, pick] of [...picks].entries()) {
    const view = viewOf(game);
    [game] = lay(game, pick);
    if (!view || view.unseen.length > PLAYOUTS_FROM) continue;
    const { pick: better, chances } = advise(view);
    if (better === pick) continue;
    let loss;
    if (chances) {
      loss = Math.floor((1000 * Math.abs(chances.left - chances.right)) / chances.orders);
    } else {
      const [left, right] = playouts(positionOf(view)).map((all) => all.filter((n) => !n).length);
      loss = Math.floor((1000 * (pick === "R" ? left - right : right - left)) / SHUFFLES);
    }
    if (loss > most && (chances || loss >= CLEAR_LOSS))
      [costliest, most] = [{ index, chances }, loss];
  }
  return costliest;
}
