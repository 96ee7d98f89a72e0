// A pick's matches, shown one after another. The game is already past them, so no tap has to wait.

import { marked } from "../core/choice.js";
import { WINDOW } from "../core/game.js";

/** @import {Card} from "../core/cards.js" */
/** @import {GameEvent} from "../core/game.js" */
/** @import {Sitting} from "../sitting/sitting.js" */
/**
 * @typedef {object} Frame
 * @property {Card[]} hand
 * @property {Card[]} discards
 * @property {Card | null} marked
 * @property {GameEvent} [match] The match that is about to be played.
 * @property {boolean} isOver
 */

const MATCH_TIME = 480; // In milliseconds, of which a card's slide takes half.

/** @type {Frame[]} */
let frames = [];
let timer = 0;

/** Return what the table shows now. @param {Sitting["play"]} play @returns {Frame} */
export function frameOf({ game, over }) {
  const { hand, discards } = game;
  const toMatch = "offer" in game && !over ? marked(game) : null;
  return frames[0] ?? { hand, discards, marked: toMatch, isOver: over };
}

export function stopPlayback() {
  clearTimeout(timer);
  frames = [];
}

/** Play out the move that was just made, redrawing after each match. @param {Sitting["play"]} play @param {() => void} redraw */
export function playBack(play, redraw) {
  const [first, ...matches] = play.events;
  let { hand, discards } = play.history[play.position - 1][0];
  hand = [...hand, ...first.cards];
  for (const match of matches) {
    frames.push({ hand, discards, marked: hand[hand.length - WINDOW], match, isOver: false });
    hand = hand.filter((card) => !match.cards.includes(card));
    discards = [...discards, ...match.cards];
  }
  const next = () => {
    frames.shift();
    if (frames.length) timer = setTimeout(next, MATCH_TIME);
    redraw();
  };
  if (frames.length) timer = setTimeout(next, MATCH_TIME);
}
