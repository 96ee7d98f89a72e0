// A pick's matches, shown one after another. The game is already past them, so no tap has to wait.

import { marked } from "../core/choice.js";

/** @import {Card} from "../core/cards.js" */
/** @import {GameEvent} from "../core/game.js" */
/** @import {Screen} from "../sitting/screen.js" */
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

/**
 * Return what the table shows now.
 * @type {(screen: Screen) => Frame}
 */
export const frameOf = ({ hand, discards, compared, result }) =>
  frames[0] ?? { hand, discards, marked: compared[0], isOver: Boolean(result) };

export function stopPlayback() {
  clearTimeout(timer);
  frames = [];
}

/**
 * Play out the move that was just made, redrawing after each match.
 * @param {Screen} screen
 * @param {() => void} redraw
 */
export function playBack({ steps, discards }, redraw) {
  frames = steps.slice(1).map((match) => ({
    hand: match.hand,
    discards: discards.filter((card) => !match.hand.includes(card)),
    marked: marked({ hand: match.hand.slice(0, -1) }),
    match,
    isOver: false,
  }));
  const next = () => {
    frames.shift();
    if (frames.length) timer = setTimeout(next, MATCH_TIME);
    redraw();
  };
  if (frames.length) timer = setTimeout(next, MATCH_TIME);
}
