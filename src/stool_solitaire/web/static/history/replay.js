// Replaying a saved game, which is how it is both loaded and checked.

import { puzzle } from "../choice/puzzles.js";
import * as choice from "../core/choice.js";
import { advance, isOver, newGame } from "../core/game.js";
import { deckOf } from "./saved.js";

/** @import {Game, GameEvent} from "../core/game.js" */
/** @import {Played} from "./saved.js" */

/**
 * Return each position of a classic game so far, with the move that led to it.
 * @param {Played} saved
 */
export function classicPositions(saved) {
  let game = newGame(deckOf(saved), saved.rules);
  /** @type {[Game, GameEvent[]][]} */
  const history = [[game, []]];
  while (history.length <= saved.moves && !isOver(game)) {
    const [next, event] = advance(game);
    history.push([next, [event]]);
    game = next;
  }
  return history;
}

/**
 * Return each position of a game of Choice so far, with the events that led to it.
 * @param {Played} saved
 */
export function choicePositions(saved) {
  const start =
    saved.mode === "puzzle" ? puzzle(Number(saved.cards)) : choice.opening(deckOf(saved));
  /** @type {[choice.ChoiceGame, GameEvent[]][]} */
  const history = [[start, []]];
  // The last card is laid with no choice, so it is a move with no pick.
  for (const pick of `${saved.picks}L`.slice(0, saved.moves)) {
    const [game] = history[history.length - 1];
    if (!choice.isOver(game)) history.push(choice.lay(game, pick));
  }
  return history;
}
