// Puzzles: endings of Choice with a sure win, in which each pick is judged at once.

import { LESSONS, lesson, puzzle, refutation, safePicks, TOTAL } from "../choice/puzzles.js";
import { isOver, lay, viewOf } from "../core/choice.js";
import { progress } from "../history/puzzles.js";
import { hasResult } from "../history/saved.js";
import { later } from "../history/times.js";
import { mention } from "../words/mentions.js";
import * as words from "../words/puzzles.js";
import { PUZZLE_LESSON, WHY_PUZZLES } from "../words/texts.js";
import { Choice } from "./choice.js";
import { PickingPlay, SIDE_OF } from "./picking.js";
import { message } from "./play.js";

/** @import {Played} from "../history/saved.js" */

const OPENING = "Find the sure win, whatever order the unseen cards turn in.";

/** A try at a puzzle. Its slips are its misses. */
export class PuzzlePlay extends PickingPlay {
  /** @type {ReturnType<typeof refutation>} These belong to the latest position. */
  #beatenBy = null;
  #isNudged = false;

  /** @param {Played} saved */
  constructor(saved) {
    super(saved);
    this.goTo(saved.moves);
  }

  get showsAll() {
    return true;
  }

  get headline() {
    return "Solved";
  }

  /** @returns {import("./play.js").Open} */
  actions() {
    return {
      ...super.actions(),
      watch: Boolean(this.#beatenBy) && !this.hasNext,
      autoplay: this.isWatching && this.hasNext && "Watch on",
      ...{ new: "Next puzzle", number: "Puzzle number", replay: hasResult(this.saved) },
      ...{ winner: false, list: true },
      ...(this.isWatching ? { latest: "Try again" } : {}),
    };
  }

  /** @type {PickingPlay["do"]} */
  do(action, argument, house) {
    const [view, line] = [viewOf(this.game), this.#beatenBy];
    if (action === "hint" && view) {
      this.change({ helped: true });
      this.hinted = (this.#isNudged && SIDE_OF[safePicks(view)]) || "";
      this.message = message((this.hinted ? words.answer : words.nudged)(view), "hint");
      this.#isNudged = true;
    } else if (action === "watch" && line) {
      this.goTo(this.saved.moves);
      this.history.push(lay({ ...this.game, deck: line.order }, line.picks[0]));
      this.replay(`${line.picks.slice(1)}L`);
      this.goTo(this.position + 1);
    } else super.do(action, argument, house);
  }

  /**
   * Drop the line that was being watched, once it is left.
   * @param {number} position
   */
  goTo(position) {
    if (position <= this.saved.moves) this.history.length = this.saved.moves + 1;
    super.goTo(position);
  }

  notes() {
    const misses = this.saved.slips;
    return {
      mode: "",
      practice: "",
      pace: "",
      slips: misses ? `${misses} miss${misses > 1 ? "es" : ""}` : "",
    };
  }

  place() {
    return this.isWatching ? "watching" : super.place();
  }

  tip() {
    if (this.rewound || !this.position) return "";
    return viewOf(this.game) ? lesson(Number(this.saved.cards)) : "Lay the last card.";
  }

  lesson() {
    return PUZZLE_LESSON;
  }

  /** @returns {string[]} */
  remarks() {
    return [];
  }

  facts() {
    return [];
  }

  /** @param {"L" | "R"} pick */
  lay(pick) {
    const view = viewOf(this.game);
    this.#beatenBy = view && refutation(view, pick);
    if (view && this.#beatenBy) {
      this.change({ slips: this.saved.slips + 1 });
      this.message = message(`Miss. ${words.missed(view, pick, this.#beatenBy)}`, "slip");
    } else {
      this.#isNudged = false;
      super.lay(pick);
    }
  }

  /** @param {string} revised */
  undo(revised) {
    [this.#beatenBy, this.#isNudged] = [null, false];
    super.undo(revised);
  }

  describe() {
    if (!this.position) return message(lesson(Number(this.saved.cards)) || OPENING);
    if (!(this.isWatching && isOver(this.game))) return super.describe();
    const [last, left] = [mention(this.events[0].cards[0]), this.game.hand.length];
    return message(`The ${last} leaves ${left} cards: your pick was not sure to win.`, "slip");
  }
}

/** Its place is the puzzle that was opened last. No try is ever given up. */
export class Puzzles extends Choice {
  name = "puzzle";
  dealsIn = "puzzle";

  /** @param {Played} saved */
  open(saved) {
    return new PuzzlePlay(saved);
  }

  /**
   * Return the unfinished try at the puzzle with this number, or set one up.
   * @param {any} number
   */
  deal(number) {
    puzzle(number); // It refuses a number outside the book.
    const unfinished = this.unfinished().find((game) => game.cards === number);
    return unfinished ?? super.deal(number);
  }

  /**
   * Go on to the next puzzle that is not solved, going round. If all are, to just the next.
   * @param {Played} [after]
   */
  fresh(after) {
    const [states, last] = [this.progress(), after?.mode === this.name ? Number(after.cards) : 0];
    const numbers = Array.from({ length: TOTAL }, (_, step) => ((last + step) % TOTAL) + 1);
    return this.deal(numbers.find((n) => (states[n] ?? "begun") === "begun") ?? numbers[0]);
  }

  /** @param {number | null} [which] */
  place(which) {
    return typeof which === "number" ? this.deal(which) : super.place();
  }

  progress() {
    return progress(this.house.autosave.shelf("puzzle"));
  }

  waiting() {
    return undefined;
  }

  atStake() {
    return null;
  }

  /** @param {Played} game */
  begun(game) {
    const now = this.house.clock();
    return { ...game, created: later(now, Date.parse(this.house.nextMoment()) - Date.parse(now)) };
  }

  state() {
    const solved = Object.values(this.progress()).filter((state) => state !== "begun");
    return `${solved.length} of ${TOTAL} solved`;
  }

  suggests() {
    return [];
  }

  pitch() {
    return WHY_PUZZLES;
  }

  /** @param {Played} result */
  standing(result) {
    const isClean = this.progress()[Number(result.cards)] === "clean";
    return `${isClean ? "Clean: no miss, hint or undo. " : ""}${this.state()}.`;
  }

  onward() {
    return "";
  }

  /** @param {Played} result */
  invitation(result) {
    return result.cards === LESSONS ? "choice" : "";
  }
}
