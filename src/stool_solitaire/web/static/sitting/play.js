// What all games share while they are played: a history that grows, and a place in it.

import { DECK } from "../core/cards.js";
import { deckOf, hasBegun, hasResult, played, won } from "../history/saved.js";
import { facts } from "../words/games.js";
import { quantity } from "../words/numbers.js";

/** @import {GameEvent} from "../core/game.js" */
/** @import {Played} from "../history/saved.js" */
/** @typedef {{text: string, tone: "plain" | "slip" | "cheer" | "hint"}} Message */
/** @typedef {[job: string, args: unknown[], then: (result: any) => void]} Request For jobs.js. */
/** @typedef {Record<string, string | boolean>} Open Whether each action is open, or its label. */

/**
 * @param {string} text
 * @param {Message["tone"]} tone
 * @returns {Message}
 */
export const message = (text, tone = "plain") => ({ text, tone });

/**
 * One game in play. A move changes `saved`, and the sitting stores it.
 * @template {{hand: string[], chain: number, longestChain: number}} AnyGame
 */
export class Play {
  /** Which position of the history is on show: the last, unless the player has rewound. */
  position = 0;
  message = message("");
  /** The action that the coach would take, while that is on show. */
  hinted = "";

  /**
   * @param {Played} saved
   * @param {[AnyGame, GameEvent[]][]} history
   */
  constructor(saved, history) {
    this.saved = saved;
    /** @type {[AnyGame, GameEvent[]][]} Each position so far, with the events that led to it. */
    this.history = history;
  }

  get game() {
    return this.history[this.position][0];
  }

  get latest() {
    return this.history[this.history.length - 1][0];
  }

  get events() {
    return this.history[this.position][1];
  }

  get rewound() {
    return this.position !== this.saved.moves;
  }

  /** Whether the position on show lies in a line that is only being demonstrated. */
  get isWatching() {
    return this.position > this.saved.moves;
  }

  get hasNext() {
    return this.position < this.history.length - 1;
  }

  get over() {
    return hasResult(this.saved) && !this.rewound;
  }

  /** Whether the whole hand and the unseen cards belong in view, whatever the settings. */
  get showsAll() {
    return false;
  }

  /** Whether the game's rules in brief belong in view. */
  get isWelcome() {
    return !(this.position || this.showsAll);
  }

  get won() {
    return this.over && won(this.saved);
  }

  get hasFullDeck() {
    return deckOf(this.saved).length === DECK.length;
  }

  /** The hand's size after each move, up to the one on show. */
  get handSizes() {
    return this.history.slice(1, this.position + 1).map(([game]) => game.hand.length);
  }

  get headline() {
    return this.won ? "You win!" : `${quantity(this.game.hand.length, "card")} left`;
  }

  /**
   * Show the game after that many moves, as far as there are any.
   * @param {number} position
   */
  goTo(position) {
    this.position = Math.max(0, Math.min(position, this.history.length - 1));
    this.hinted = "";
    this.message = this.describe();
  }

  /** @param {Partial<Played>} changes */
  change(changes) {
    this.saved = { ...this.saved, ...changes };
  }

  /** Set up the same cards and rules, as practice. */
  again() {
    const { mode, cards, rules } = this.saved;
    return played({ mode, cards, rules });
  }

  /** Set up the game as practice with help, at the position on show. */
  againFromHere() {
    const [moves, chain] = [this.position, this.game.longestChain];
    const picks = this.saved.picks.slice(0, moves);
    return { ...this.again(), picks, moves, chain, helped: true };
  }

  /**
   * Return any work that is due now that the game has ended. It is returned only once.
   * @returns {Request | null}
   */
  followUp() {
    return null;
  }

  /**
   * Return any notes of the status line that this game words in its own way, or drops.
   * @returns {Record<string, string>}
   */
  notes() {
    return {};
  }

  facts() {
    return facts(this.saved);
  }

  /**
   * Return each pick's chance of a win, the better card's, and the mistakes, once reviewed.
   * @returns {{made: number[], best: number[], mistakes: number[]} | null}
   */
  graph() {
    return null;
  }

  /** Say which cards, by turning next, favour each pick, if that is shown. */
  nextCards() {
    return "";
  }

  /**
   * Count all deals by cards left (0, 2, 4...), where that is known.
   * @returns {number[]}
   */
  chart() {
    return [];
  }

  /** @param {string} _action */
  isSafeTwice(_action) {
    return false;
  }

  /** @returns {Request | void} */
  autoplay() {}

  /** @returns {string} */
  autoplayCost() {
    const isAtStake = this.saved.counts && hasBegun(this.saved) && !hasResult(this.saved);
    return isAtStake ? "Autoplay makes this game practice, so it will not count." : "";
  }

  /** @protected */
  markAutoplayed() {
    this.change({ counts: false, autoplayed: true });
  }

  /**
   * @protected
   * @param {AnyGame} game
   * @param {GameEvent[]} events
   * @param {boolean} isOver
   */
  extend(game, events, isOver) {
    this.history.push([game, events]);
    this.change({ moves: this.history.length - 1, chain: game.longestChain });
    if (isOver) this.change({ left: game.hand.length });
    this.goTo(this.saved.moves);
  }

  /**
   * Say what led to the position on show. Each game has its own words.
   * @protected
   */
  describe() {
    return message("");
  }
}
