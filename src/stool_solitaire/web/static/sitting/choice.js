// A game of Choice in play: laying cards, taking them back, and what the coach has said.

import { cardName } from "../core/cards.js";
import { isOver, lay, opening, viewOf } from "../core/choice.js";
import { cardsOf, hasResult } from "../history/saved.js";
import * as words from "../words/choice.js";
import { CHOICE_LESSON, LABELS } from "../words/texts.js";
import { message, Play } from "./play.js";

/** @import {ChoiceGame, Pick, View} from "../core/choice.js" */
/** @typedef {ReturnType<typeof import("../choice/review.js").review>} Review */

/** @extends {Play<ChoiceGame>} */
export class ChoicePlay extends Play {
  /** @type {Pick | null} The coach's pick, while it is on show. */
  hinted = null;
  /** @type {Review["costliest"]} */
  costliest = null;
  #isReviewed = false;

  /** @param {import("../history/saved.js").SavedGame} saved */
  constructor(saved) {
    super(saved, opening(cardsOf(saved)));
    for (const pick of `${saved.picks}L`.slice(0, saved.moves))
      this.history.push(lay(this.latest, pick));
    this.goTo(saved.moves);
  }

  /** @param {Pick} pick */
  lay(pick) {
    const [game, events] = lay(this.game, pick);
    this.change({ picks: game.picks });
    this.extend(game, events, isOver(game));
  }

  /**
   * Take back the last pick. Its time is kept, so that no older copy can bring it back.
   * @param {string} revised
   */
  undo(revised) {
    const [laid] = this.events;
    this.history.pop();
    const { picks, longestChain: chain } = this.latest;
    this.change({ picks, moves: this.history.length - 1, chain, helped: true, revised });
    this.goTo(this.saved.moves);
    this.message = message(`You took back the ${cardName(laid.cards[0])}.`);
  }

  /**
   * @param {View} view
   * @param {import("../choice/advice.js").Advice} advice
   */
  showHint(view, advice) {
    this.hinted = advice.pick;
    this.message = message(words.hint(view, advice), "hint");
  }

  /**
   * Keep the coach's verdict. A result of the coach's that is already stored stays.
   * @param {Review} review
   */
  takeReview({ coachLeft, costliest }) {
    [this.costliest, this.#isReviewed] = [costliest, true];
    this.change({ coach_left: this.saved.coach_left ?? coachLeft });
  }

  /** Go to the pick that cost most, with the better card marked. */
  showCostliest() {
    if (!this.costliest) return;
    this.goTo(this.costliest.index);
    this.hinted = this.latest.picks[this.position] === "L" ? "R" : "L";
    this.message = message(this.#costOf(this.costliest), "hint");
  }

  /** @param {number} position */
  goTo(position) {
    this.hinted = null;
    super.goTo(position);
  }

  /** @param {NonNullable<Review["costliest"]>} costly */
  #costOf(costly) {
    return words.costliest(this.history[costly.index][0], this.latest.picks[costly.index], costly);
  }

  describe() {
    return this.events.length ? words.happened(this.events, this.game) : words.OPENING;
  }

  /** @returns {Record<string, string>} */
  moves() {
    if (this.rewound) return hasResult(this.saved) ? { retry: LABELS.retry } : {};
    if (this.over) return this.costliest ? { costliest: LABELS.costliest } : {};
    const [left, right] = this.game.offer;
    return {
      left: `Lay the ${cardName(left ?? right ?? "")}`,
      right: `Lay the ${cardName(right ?? left ?? "")}`,
      ...(left && right ? { hint: LABELS.hint } : {}),
      ...(this.position ? { undo: LABELS.undo } : {}),
    };
  }

  /** @returns {Record<string, number>} */
  cardCounts() {
    return { Unseen: this.game.deck.length, Hand: this.game.hand.length };
  }

  positionInWords() {
    return words.position(this.game);
  }

  /** @param {import("../history/settings.js").Settings} settings */
  tip(settings) {
    if (this.rewound) return "";
    if (!viewOf(this.game)) return "Lay the last card.";
    return settings.taught_choice ? "" : words.tip(this.game);
  }

  lesson() {
    return CHOICE_LESSON;
  }

  /** Compare the result with the coach's. The pick that cost most, if any, comes last. */
  remarks() {
    const { costliest, saved } = this;
    if (saved.coach_left === null) return ["The coach is playing this deal."];
    const found = [words.besideTheCoach(this.game.hand.length, saved.coach_left)];
    if (costliest) found.push(`Pick ${costliest.index + 1} cost most. ${this.#costOf(costliest)}`);
    else if (this.#isReviewed && !this.won) found.push("No single pick clearly cost you the game.");
    return found;
  }
}
