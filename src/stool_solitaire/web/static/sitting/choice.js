// Choice, the game of skill, with its coach: hints, autoplay, and the review of a game.

import { FEWEST, level } from "../choice/level.js";
import { isDead, viewOf } from "../core/choice.js";
import { deckOf, hasBegun, hasResult, won } from "../history/saved.js";
import * as words from "../words/choice.js";
import * as coach from "../words/coach.js";
import { thoseThatHold } from "../words/games.js";
import { capital, decimal } from "../words/numbers.js";
import { CHOICE_LESSON, WHY_CHOICE } from "../words/texts.js";
import { Mode } from "./mode.js";
import { PickingPlay, SIDE_OF } from "./picking.js";
import { message } from "./play.js";

/** @import {Played} from "../history/saved.js" */
/** @import {Open, Request} from "./play.js" */
/** @typedef {ReturnType<typeof import("../choice/review.js").review>} Review */

/** Once it is finished, each earlier position shows the coach's view of the pick made there. */
export class ChoicePlay extends PickingPlay {
  /** @type {Review | null} */
  #review = null;
  #isSentForReview = false;
  #isReviewWanted = false;

  /** @param {Played} saved */
  constructor(saved) {
    super(saved);
    this.goTo(saved.moves);
  }

  get showsAll() {
    return hasResult(this.saved) && this.rewound;
  }

  get headline() {
    return this.saved.autoplayed && this.won ? "The coach won" : super.headline;
  }

  graph() {
    if (!this.#review?.advice.length) return null;
    const [{ picks }, { advice }] = [this.latest, this.#review];
    const made = advice.map(({ left, right }, index) => (picks[index] === "L" ? left : right));
    const best = advice.map(({ left, right }) => Math.max(left, right));
    return { made, best, mistakes: this.#mistakes };
  }

  /** @returns {Open} */
  actions() {
    if (!(hasResult(this.saved) && this.saved.picks)) return super.actions();
    if (!this.rewound) return { review: true, pick: true };
    const last = this.#mistakes.filter((index) => index !== this.position).at(-1);
    const review = last !== undefined && `${last > this.position ? "Next" : "First"} mistake`;
    return { review, pick: true, hint: Boolean(this.#advice), retry: true };
  }

  /** @type {PickingPlay["do"]} */
  do(action, argument, house) {
    const view = viewOf(this.game);
    if (action === "review" || action === "pick") return this.#goToPick(argument ?? null);
    if (action !== "hint" || !view || this.rewound) return super.do(action, argument, house);
    /** @param {Review["advice"][number]} advice */
    const showHint = (advice) => {
      this.change({ helped: true });
      const isEven = !advice.reason && advice.left + advice.right > 0;
      this.hinted = isEven ? "" : SIDE_OF[advice.pick];
      this.message = message(coach.hint(view, advice), "hint");
    };
    return ["advise", [view], showHint];
  }

  /** @returns {Request | void} */
  autoplay() {
    /** @param {{pick: "L" | "R"}} advice */
    const follow = ({ pick }) => {
      this.markAutoplayed();
      this.lay(pick);
    };
    const view = viewOf(this.game);
    return view ? ["advise", [view], follow] : follow({ pick: "L" });
  }

  /**
   * Review a finished game, or one given up with no win left, which the level must count.
   * @returns {Request | null}
   */
  followUp() {
    const { saved } = this;
    const isLost = saved.abandoned && saved.counts && isDead(this.game);
    if (this.#isSentForReview || !(hasResult(saved) || isLost)) return null;
    this.#isSentForReview = true;
    return ["review", [deckOf(saved), saved.picks], (found) => this.#takeReview(found)];
  }

  /** @param {number} position */
  goTo(position) {
    super.goTo(position);
    this.#isReviewWanted = false;
    if (!this.#advice) return;
    this.hinted = this.#advice.reason ? SIDE_OF[this.#advice.pick] : "";
    const tone = this.#mistakes.includes(this.position) ? "slip" : "plain";
    this.message = message(this.#verdict().slice(0, 2).join(" "), tone);
  }

  tags() {
    const made = this.showsAll && this.latest.picks[this.position];
    return super.tags().map((tags, side) => (made === "LR"[side] ? ["your pick", ...tags] : tags));
  }

  favours() {
    const sides = (this.#advice?.favours ?? []).map((cards, side) =>
      cards.map((card) => [card, SIDE_OF["LR"[side]]]),
    );
    return Object.fromEntries(sides.flat());
  }

  nextCards() {
    const view = viewOf(this.game);
    return view && this.#advice ? coach.nextCards(view, this.#advice) : "";
  }

  place() {
    if (!this.#mistakes.length && this.#advice && this.position === this.#costliest)
      return `${super.place()}, your costliest`;
    const which = this.#mistakes.indexOf(this.position) + 1;
    return super.place() + (which ? `, mistake ${which} of ${this.#mistakes.length}` : "");
  }

  /** @param {import("../history/settings.js").Settings} settings */
  tip(settings) {
    if (this.rewound) return [...this.#verdict().slice(2), this.#luck()].join(" ").trim();
    if (!viewOf(this.game)) return "Lay the last card.";
    const isTaught = settings.taught_choice && this.position > 0;
    return words.caution(this.game) || (isTaught ? "" : words.tip(this.game));
  }

  lesson() {
    return CHOICE_LESSON;
  }

  remarks() {
    const { cost, mistakes, coach_left } = this.saved;
    if (this.saved.autoplayed) return ["Autoplay made some or all of the moves."];
    if (cost === null || coach_left === null) return ["The coach is going over the picks."];
    const beside = coach.besideTheCoach(this.game.hand.length, coach_left, mistakes);
    return [coach.summary(cost, mistakes, won(this.saved)), beside];
  }

  get #mistakes() {
    return this.#review?.mistakes.map(({ index }) => index) ?? [];
  }

  get #costliest() {
    const { made = [], best = [] } = this.graph() ?? {};
    const costs = best.map((chance, index) => chance - made[index]);
    return costs.indexOf(Math.max(...costs));
  }

  /** The review's advice for the position on show, if a pick was made there. */
  get #advice() {
    return this.#review?.advice[this.position];
  }

  #verdict() {
    const [view, pick] = [viewOf(this.game), this.latest.picks[this.position]];
    return view && this.#advice ? coach.verdict(view, this.#advice, pick) : [];
  }

  #luck() {
    const [turned] = this.game.deck;
    if (!(this.#review && turned)) return "";
    const [advice, following] = this.#review.advice.slice(this.position);
    return coach.luck(turned, this.latest.picks[this.position], advice, following);
  }

  /**
   * With no number, go to the next mistake, or with none made to the costliest pick.
   * @param {number | null} number
   */
  #goToPick(number) {
    const picks = this.latest.picks.length;
    if (number !== null && !(number >= 1 && number <= picks))
      throw new Error(`this game's picks go from 1 to ${picks}`);
    if (number !== null) this.goTo(number - 1);
    else if (this.#review) {
      const later = this.#mistakes.filter((index) => index > this.position);
      this.goTo([...later, ...this.#mistakes, this.#costliest][0]);
    } else this.#isReviewWanted = true;
  }

  /**
   * Keep the review. What an earlier one stored stays.
   * @param {Review} found
   */
  #takeReview(found) {
    const { saved } = this;
    this.#review = found;
    if (saved.coach_left === null && hasResult(saved)) this.change({ coach_left: found.coachLeft });
    if (saved.cost === null)
      this.change({ cost: Math.round(found.cost), mistakes: found.mistakes.length });
    if (this.#isReviewWanted) this.#goToPick(null);
    else if (this.rewound) this.goTo(this.position);
  }
}

export class Choice extends Mode {
  name = "choice";
  dealsIn = "choice";

  /**
   * @param {Played} saved
   * @returns {ChoicePlay | import("./puzzle.js").PuzzlePlay}
   */
  open(saved) {
    return new ChoicePlay(saved);
  }

  /** @returns {[string, unknown[]]} */
  winnerSearch() {
    return ["choiceWinner", [this.house.shuffle()]];
  }

  state() {
    const costs = this.house.autosave.shelf("rated").map((game) => game.cost ?? 0);
    const found = costs.length >= FEWEST ? level(costs) : null;
    const parts = thoseThatHold(
      super.state(),
      found && `your level wins ${decimal(100 * found.share)}%`,
    );
    return capital(parts.join(", "));
  }

  /** @returns {string[]} */
  suggests() {
    return [this.house.settings.taught_choice ? "classic" : "puzzle", "daily"];
  }

  pitch() {
    return WHY_CHOICE;
  }

  /**
   * @param {Played} result
   * @returns {string}
   */
  invitation(result) {
    if (result.autoplayed || this.house.settings.taught_choice) return "";
    this.house.remember({ taught_choice: won(result) });
    return this.house.autosave.shelf("puzzle").some(hasBegun) ? "" : "puzzle";
  }
}
