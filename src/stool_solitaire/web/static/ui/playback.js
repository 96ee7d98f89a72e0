// A pick's matches, shown one after another. The game is already past them, so no tap has to wait.

import { handsAfter, marked } from "../core/choice.js";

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

/**
 * Return what the table shows now.
 * @param {Sitting["play"]} play
 * @returns {Frame}
 */
export function frameOf({ game, over }) {
  const { hand, discards } = game;
  const toMatch = "offer" in game && !over ? marked(game) : null;
  return frames[0] ?? { hand, discards, marked: toMatch, isOver: over };
}

export function stopPlayback() {
  clearTimeout(timer);
  frames = [];
}

/**
 * Play out the move that was just made, redrawing after each match.
 * @param {Sitting["play"]} play
 * @param {() => void} redraw
 */
export function playBack(play, redraw) {
  const [before] = play.history[play.position - 1];
  const [hands, matches] = [handsAfter(before.hand, play.events), play.events.slice(1)];
  frames = matches.map((match, index) => ({
    hand: hands[index],
    discards: [...before.discards, ...matches.slice(0, index).flatMap(({ cards }) => cards)],
    marked: marked({ hand: hands[index].slice(0, -1) }),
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
