// Choice, the game of skill: laying cards, taking them back, and what the coach has said.

import { isOver, lay, opening, viewOf } from "../core/choice.js";
import { cardsOf, hasResult } from "../history/saved.js";
import { timestampAfter } from "../history/times.js";
import * as words from "../words/choice.js";
import { mention } from "../words/mentions.js";
import { CHOICE_LESSON, WHY_CHOICE } from "../words/texts.js";
import { Mode } from "./mode.js";
import { message, Play } from "./play.js";

/** @import {ChoiceGame, Pick} from "../core/choice.js" */
/** @import {SavedGame} from "../history/saved.js" */
/** @import {Open, Request} from "./play.js" */
/** @typedef {ReturnType<typeof import("../choice/review.js").review>} Review */

/** @extends {Play<ChoiceGame>} */
export class ChoicePlay extends Play {
  /** @type {Review["costliest"]} */
  costliest = null;
  #isSentForReview = false;

  /** @param {SavedGame} saved */
  constructor(saved) {
    super(saved, opening(cardsOf(saved)));
    for (const pick of `${saved.picks}L`.slice(0, saved.moves))
      this.history.push(lay(this.latest, pick));
    this.goTo(saved.moves);
  }

  /** @returns {Open} */
  actions() {
    if (hasResult(this.saved)) return { retry: this.rewound, review: Boolean(this.costliest) };
    if (this.rewound) return {};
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
   * @returns {Request | undefined}
   */
  do(action, _argument, house) {
    const view = viewOf(this.game);
    if (action === "left" || action === "right") this.lay(action === "left" ? "L" : "R");
    if (action === "undo") this.#undo(timestampAfter(this.saved.revised, house.clock()));
    if (action === "review" && this.costliest) {
      this.goTo(this.costliest.index);
      const pick = this.latest.picks[this.position];
      this.hinted = pick === "L" ? "right" : "left";
      this.message = message(words.costliest(this.game, pick, this.costliest), "hint");
    }
    if (action !== "hint" || !view) return;
    return [
      "advise",
      [view],
      (advice) => {
        this.change({ helped: true });
        [this.hinted, this.message] = [
          advice.pick === "L" ? "left" : "right",
          message(words.hint(view, advice), "hint"),
        ];
      },
    ];
  }

  isSafeTwice() {
    return false;
  }

  /** @returns {Request | undefined} */
  autoplay() {
    /** @param {{pick: Pick}} advice */
    const follow = ({ pick }) => {
      this.markAutoplayed();
      this.lay(pick);
    };
    const view = viewOf(this.game);
    if (view) return ["advise", [view], follow];
    follow({ pick: "L" });
  }

  /** @returns {Request | null} */
  followUp() {
    if (this.#isSentForReview || !hasResult(this.saved)) return null;
    this.#isSentForReview = true;
    return ["review", [cardsOf(this.saved), this.saved.picks], (found) => this.#takeReview(found)];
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
  #undo(revised) {
    const [laid] = this.events;
    this.history.pop();
    const { picks, longestChain: chain } = this.latest;
    this.change({ picks, moves: this.history.length - 1, chain, helped: true, revised });
    this.goTo(this.saved.moves);
    this.message = message(`You took back the ${mention(laid.cards[0])}.`);
  }

  /** @param {Review} review */
  #takeReview({ coachLeft, costliest }) {
    this.costliest = costliest;
    this.change({ coach_left: this.saved.coach_left ?? coachLeft });
  }

  describe() {
    if (!this.events.length) return message(words.OPENING);
    const tone = this.game.chain > 1 || !this.game.hand.length ? "cheer" : "plain";
    return message(words.happened(this.events, this.game), tone);
  }

  place() {
    return `pick ${this.position + 1}`;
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

  remarks() {
    const { coach_left } = this.saved;
    if (coach_left === null) return ["The coach is playing this deal."];
    return [words.besideTheCoach(this.game.hand.length, coach_left)];
  }
}

export class Choice extends Mode {
  name = "choice";
  dealsIn = "choice";
  suggests = ["classic", "daily"];

  /** @param {SavedGame} saved */
  open(saved) {
    return new ChoicePlay(saved);
  }

  /** @param {import("./mode.js").Cards} cards */
  deal(cards) {
    return { ...super.deal(cards), picks: "" };
  }

  /** @returns {[string, unknown[]]} */
  winnerSearch() {
    return ["choiceWinner", [this.house.shuffle()]];
  }

  pitch() {
    return WHY_CHOICE;
  }

  /** @param {SavedGame} result */
  invitation(result) {
    if (!result.autoplayed) this.house.remember({ taught_choice: true });
    return "";
  }
}
