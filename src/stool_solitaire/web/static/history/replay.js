// Replaying a saved game, which is how it is both loaded and checked.

import { puzzle } from "../choice/puzzles.js";
import * as choice from "../core/choice.js";
import { advance, isOver, newGame } from "../core/game.js";
import { deckOf, isChoice } from "./saved.js";

/** @import {GameEvent} from "../core/game.js" */
/** @import {Game} from "../core/game.js" */
/** @typedef {[Game | choice.ChoiceGame, GameEvent[]]} Position A game, and what led to it. */

/** @param {Position[0]} game */
export const asClassic = (game) => /** @type {Game} */ (game);
/** @param {Position[0]} game */
export const asChoice = (game) => /** @type {choice.ChoiceGame} */ (game);

/**
 * Return each position of a game so far, from its start.
 * @type {(saved: import("./saved.js").Played) => Position[]}
 */
export const positionsOf = (saved) => (isChoice(saved) ? ofChoice(saved) : ofClassic(saved));

/** @type {typeof positionsOf} */
function ofClassic(saved) {
  let game = newGame(deckOf(saved), saved.rules);
  /** @type {Position[]} */
  const history = [[game, []]];
  while (history.length <= saved.moves && !isOver(game)) {
    const [next, event] = advance(game);
    history.push([next, [event]]);
    game = next;
  }
  return history;
}

/** @type {typeof positionsOf} */
function ofChoice(saved) {
  const start =
    saved.mode === "puzzle" ? puzzle(Number(saved.cards)) : choice.opening(deckOf(saved));
  /** @type {Position[]} */
  const history = [[start, []]];
  // The last card is laid with no choice, so it is a move with no pick.
  for (const pick of `${saved.picks}L`.slice(0, saved.moves)) {
    const game = asChoice(history[history.length - 1][0]);
    if (!choice.isOver(game)) history.push(choice.lay(game, pick));
  }
  return history;
}
