// One game in play: its positions so far, and the one that is on show.

import { isLost } from "../choice/position.js";
import { refutation } from "../choice/puzzles.js";
import * as choice from "../core/choice.js";
import * as classic from "../core/game.js";
import { asChoice, asClassic, positionsOf } from "../history/replay.js";
import { hasResult, isChoice, played } from "../history/saved.js";
import { hopes } from "../odds/endings.js";

/** @import {Played} from "../history/saved.js" */
/** @import {Position} from "../history/replay.js" */
/** @typedef {{text: string, tone: "plain" | "news" | "slip" | "cheer" | "hint"}} Message */

/** @type {(text: string, tone?: Message["tone"]) => Message} */
export const message = (text, tone = "plain") => ({ text, tone });

/** A saved game in use. A move changes `saved`, and the table then stores that. */
export class Play {
  /** @type {Position[]} One that is only being shown, in place of all that follows `fork`. */
  line = [];
  fork = 0;
  /** @type {Message | null} This and the next go when the position changes. */
  answer = null;
  /** @type {import("../choice/advice.js").Advice | null} */
  hint = null;
  /** The pick whose outcome is on show, before it is made. */
  peeked = "";
  isNudged = false;
  teachesPeekAt = -1;
  showsNextCards = false;
  /** @type {Map<string, boolean>} Whether the slow search found a loss, by the picks so far. */
  searched = new Map();
  /** @type {import("../choice/review.js").Review | null} */
  review = null;
  isUnderReview = false;
  /** @type {ReturnType<typeof hopes> | undefined} */
  #hopes;

  /** @param {Played} saved */
  constructor(saved) {
    this.saved = saved;
    this.history = positionsOf(saved);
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

  /** This and `choice` are `game`, for a caller that knows which kind it is. */
  get classic() {
    return asClassic(this.game);
  }

  get choice() {
    return asChoice(this.game);
  }

  get before() {
    return this.positions[Math.max(0, this.position - 1)][0];
  }

  get events() {
    return this.positions[this.position][1];
  }

  /** Whether the position on show has no move left. */
  get hasEnded() {
    return isChoice(this.saved) ? choice.isOver(this.choice) : classic.isOver(this.classic);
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

  /** Whether a game of Choice is under way with no win left, at the position on show. */
  get isLost() {
    if (!isChoice(this.saved) || hasResult(this.saved) || this.isWatching) return false;
    return this.hasNoWin(this.choice);
  }

  /** @param {choice.ChoiceGame} game Any position of this game. A loss lasts. */
  hasNoWin(game) {
    const isFound = [...this.searched].some(
      ([picks, lost]) => lost && game.picks.startsWith(picks),
    );
    return isFound || isLost(game);
  }

  /** The chances that a game of Classic has from its last cards, by how many are to come. */
  get hopes() {
    this.#hopes ??= hopes(asClassic(this.history[0][0]));
    return this.#hopes;
  }

  /** The coach's view of the pick on show, from a hint or from the review. */
  get advice() {
    return (!this.isWatching && this.review?.advice[this.position]) || this.hint;
  }

  /** The coach's winning line, or else the one that beats a puzzle's miss. */
  get lineToWatch() {
    if (this.advice) return this.advice.reason?.line;
    const hasMissed = this.saved.mode === "puzzle" && this.saved.slipped && !this.rewound;
    const view = hasMissed ? choice.viewOf(this.choice) : null;
    return view && (refutation(view, "L") ?? refutation(view, "R"));
  }

  /** @param {number} position */
  goTo(position) {
    this.position = position;
    this.answer = this.hint = null;
    this.peeked = "";
  }

  /** Leave any line for where it began, or else go to the latest position. */
  resume() {
    this.goTo(this.isWatching ? this.fork : this.saved.moves);
    this.line = [];
  }

  /** @param {Position[]} line */
  watch(line) {
    this.line = line;
    this.fork = this.position;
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

  /** Lay the rest of a game of Choice, each time the card that leaves the shorter hand. */
  finish() {
    this.resume();
    while (!this.hasEnded) {
      const [left, right] = [..."LR"].map((pick) => choice.lay(this.choice, pick));
      this.extend(right[0].hand.length < left[0].hand.length ? right : left);
    }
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
    const { picks, longestChain: chain } = this.choice;
    return { ...this.again(), moves: this.position, helped: true, picks, chain };
  }

  #noteLatest() {
    this.goTo(this.history.length - 1);
    const { longestChain: chain, hand } = this.game;
    const picks = isChoice(this.saved) ? this.choice.picks : "";
    this.change({
      moves: this.position,
      slipped: false,
      picks,
      chain,
      left: this.hasEnded ? hand.length : null,
    });
    this.isNudged = false;
  }
}
