// A pick's matches, shown one after another. The game is already past them, so no tap has to wait.

import { marked } from "../core/choice.js";

/** @import {Card} from "../core/cards.js" */
/** @import {Screen} from "../sitting/screen.js" */
/**
 * @typedef {object} Frame
 * @property {Card[]} hand
 * @property {Card[]} discards
 * @property {Card | null} marked
 * @property {string} [match] The kind of match that is about to be played.
 * @property {Card[]} leaving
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
export const frameOf = ({ hand, discards, compared, atRisk, result }) =>
  frames[0] ?? { hand, discards, marked: compared[0], leaving: atRisk, isOver: Boolean(result) };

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
    match: match.move,
    leaving: match.cards,
    isOver: false,
  }));
  const next = () => {
    frames.shift();
    if (frames.length) timer = setTimeout(next, MATCH_TIME);
    redraw();
  };
  if (frames.length) timer = setTimeout(next, MATCH_TIME);
}
