// One game in play: its positions so far, and the one that is on show.

import * as choice from "../core/choice.js";
import * as classic from "../core/game.js";
import { choicePositions, classicPositions } from "../history/replay.js";
import { hasResult, isChoice, played } from "../history/saved.js";

/** @import {Played} from "../history/saved.js" */
/** @typedef {[any, classic.GameEvent[]]} Position A game of either kind, and what led to it. */
/** @typedef {{text: string, tone: "plain" | "news" | "slip" | "cheer" | "hint"}} Message */

/** @type {(text: string, tone?: Message["tone"]) => Message} */
export const message = (text, tone = "plain") => ({ text, tone });

/** A move changes `saved`, and the table stores it. */
export class Play {
  /** @type {Position[]} One that is only being shown, in place of all that follows `fork`. */
  line = [];
  fork = 0;
  /** @type {Message | null} This and the next go when the position changes. */
  answer = null;
  hinted = "";
  /** @type {{order: string[], picks: string} | null} This and the next are a puzzle's. */
  beatenBy = null;
  isNudged = false;
  /** @type {import("../choice/review.js").Review | null} */
  review = null;
  isUnderReview = false;

  /** @param {Played} saved */
  constructor(saved) {
    this.saved = saved;
    /** @type {Position[]} */
    this.history = isChoice(saved) ? choicePositions(saved) : classicPositions(saved);
    this.position = saved.moves;
  }

  get isWatching() {
    return this.line.length > 0;
  }

  /** All that the player can step through. */
  get positions() {
    return this.isWatching ? [...this.history.slice(0, this.fork + 1), ...this.line] : this.history;
  }

  get game() {
    return this.positions[this.position][0];
  }

  get before() {
    return this.positions[Math.max(0, this.position - 1)][0];
  }

  get events() {
    return this.positions[this.position][1];
  }

  /** Whether the position on show has no move left. */
  get hasEnded() {
    return (isChoice(this.saved) ? choice : classic).isOver(this.game);
  }

  get rewound() {
    return this.isWatching || this.position !== this.saved.moves;
  }

  get hasPrevious() {
    return this.position > (this.isWatching ? this.fork : 0);
  }

  get hasNext() {
    return this.position < this.positions.length - 1;
  }

  /** Whether the result is on show. */
  get over() {
    return hasResult(this.saved) && !this.rewound;
  }

  /** @param {number} position */
  goTo(position) {
    Object.assign(this, { position, answer: null, hinted: "" });
  }

  /** Leave any line for where it began, or else go to the latest position. */
  resume() {
    this.goTo(this.isWatching ? this.fork : this.saved.moves);
    this.line = [];
  }

  /** @param {Position[]} line */
  watch(line) {
    Object.assign(this, { line, fork: this.position });
    this.goTo(this.position + 1);
  }

  /** @param {Partial<Played>} fields */
  change(fields) {
    this.saved = { ...this.saved, ...fields };
  }

  /** @param {Position} position */
  extend(position) {
    this.history.push(position);
    this.#noteLatest();
  }

  takeBack() {
    this.history.pop();
    this.#noteLatest();
  }

  /** Set up the same cards and rules, as practice. */
  again() {
    const { mode, cards, short, rules } = this.saved;
    return played({ mode, cards, short, rules });
  }

  /** Set up a game of Choice as practice with help, at the position on show. */
  againFromHere() {
    const { picks, longestChain: chain } = this.game;
    return { ...this.again(), moves: this.position, helped: true, picks, chain };
  }

  #noteLatest() {
    this.goTo(this.history.length - 1);
    const { picks = "", longestChain: chain, hand } = this.game;
    this.change({ moves: this.position, picks, chain, left: this.hasEnded ? hand.length : null });
    Object.assign(this, { beatenBy: null, isNudged: false });
  }
}
