// Laying either of two cards, and taking one back: what Choice and its puzzles share.

import { closers, isDead, isOver, lay, viewOf, warning } from "../core/choice.js";
import { choicePositions } from "../history/replay.js";
import { hasResult } from "../history/saved.js";
import { timestampAfter } from "../history/times.js";
import * as words from "../words/choice.js";
import { mention } from "../words/mentions.js";
import { message, Play } from "./play.js";

/** @import {ChoiceGame, Pick} from "../core/choice.js" */

/** @type {Record<string, string>} */
export const SIDE_OF = { L: "left", R: "right" };

/** @extends {Play<ChoiceGame>} */
export class PickingPlay extends Play {
  /** @param {import("../history/saved.js").Played} saved */
  constructor(saved) {
    super(saved, choicePositions(saved));
  }

  /** @returns {import("./play.js").Open} */
  actions() {
    if (this.rewound || hasResult(this.saved)) return {};
    const [left, right] = this.game.offer;
    return {
      left: `Lay the ${mention(left ?? right ?? "")}`,
      right: `Lay the ${mention(right ?? left ?? "")}`,
      hint: Boolean(left && right),
      undo: this.position > 0,
    };
  }

  /**
   * @param {string} action
   * @param {any} _argument
   * @param {import("./house.js").House} house
   * @returns {import("./play.js").Request | void}
   */
  do(action, _argument, house) {
    if (action === "left" || action === "right") this.lay(action === "left" ? "L" : "R");
    if (action === "undo") this.undo(timestampAfter(this.saved.revised, house.clock()));
  }

  /** Return the few words that go with each card on offer. */
  tags() {
    const warnings = this.game.offer.map((card) => warning(this.game, card));
    return warnings.map((each) => (each ? [words.WARNINGS[each]] : []));
  }

  /**
   * Return the side that each unseen card would favour by turning next, if that is shown.
   * @returns {Record<string, string>}
   */
  favours() {
    return {};
  }

  /**
   * @protected
   * @param {string} picks
   */
  replay(picks) {
    for (const pick of picks) this.history.push(lay(this.latest, pick));
  }

  /**
   * @protected
   * @param {Pick} pick
   */
  lay(pick) {
    const [game, events] = lay(this.game, pick);
    this.change({ picks: game.picks });
    this.extend(game, events, isOver(game));
  }

  /**
   * Take back the last pick. Its time is kept, so that no older copy can bring it back.
   * @protected
   * @param {string} revised
   */
  undo(revised) {
    const [laid] = this.events;
    this.history.pop();
    const { picks, longestChain: chain } = this.latest;
    this.change({ picks, moves: this.history.length - 1, chain, helped: true, revised });
    this.goTo(this.saved.moves);
    this.message = message(`You took back the ${mention(laid.cards[0])}.`);
  }

  describe() {
    if (!this.events.length) return message(words.OPENING);
    const [[before], { game }] = [this.history[this.position - 1], this];
    if (isDead(game) && !(isDead(before) || isOver(game)))
      return message(words.died(before, game), "slip");
    const isFine = (game.chain > 1 || !game.hand.length) && !this.isWatching;
    return message(words.happened(this.events, game), isFine ? "cheer" : "plain");
  }

  place() {
    return viewOf(this.game) ? `pick ${this.position + 1}` : "last card";
  }

  /** @returns {Record<string, number>} */
  cardCounts() {
    const { game } = this;
    const counts = { Unseen: game.deck.length, Hand: game.hand.length };
    return game.hand.length && !isOver(game)
      ? { ...counts, Closers: closers(game).length }
      : counts;
  }

  positionInWords() {
    return `${words.position(this.game)} ${words.closers(this.game)}`.trim();
  }
}
