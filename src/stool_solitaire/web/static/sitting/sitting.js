// One player's time at the game. It is all that a front end acts through.
// A front end draws `screenOf(sitting)`, puts any `question` to the player, and calls `do`.

import { hasBegun, isChoice } from "../history/saved.js";
import { localNow } from "../history/times.js";
import { autoplayCost, givingUp } from "../words/modes.js";
import { ACTIONS } from "../words/texts.js";
import { PACES, RULES } from "./actions.js";
import { freshNumber, House } from "./modes.js";
import { autoplayStep, isRight, lookForALoss } from "./moves.js";
import { Play } from "./play.js";
import { Table } from "./table.js";

const WATCHING = 3; // A line that is shown in order to teach goes this many times more slowly.
const LONGEST_LESSON = 8; // A line of more moves than this goes at the usual pace.

export class Sitting {
  /** @type {import("./table.js").Consult} The front end supplies this. */
  consult = () => {};
  #hasLookedBack = false;

  /** @param {import("../history/autosave.js").Autosave} autosave */
  constructor(autosave, clock = localNow, shuffle = freshNumber) {
    this.autosave = autosave;
    this.table = new Table(new House(autosave, clock, shuffle), (...request) =>
      this.consult(...request),
    );
  }

  get settings() {
    return this.table.house.settings;
  }

  /** In how many seconds the front end should call `autoplayMove`, if at all. */
  get autoplayDelay() {
    const { awaited, autoplaying, pace, play } = this.table;
    if (awaited || !autoplaying) return null;
    return PACES[pace] * (play.isWatching && play.line.length <= LONGEST_LESSON ? WATCHING : 1);
  }

  /**
   * Return what to ask before this action, if it would cost the player anything.
   * @type {(action: string) => {text: string, yes: string} | null}
   */
  question(action) {
    const onTable = this.table.play.saved;
    const cost = action === "autoplay" && !this.table.play.isWatching && autoplayCost(onTable);
    if (cost) return { text: cost, yes: ACTIONS[action].label };
    const held = RULES[action].atStake?.(this.table);
    if (!held || this.table.isLost(held)) return null;
    return { text: givingUp(held, onTable), yes: "Give it up" };
  }

  /**
   * Do an action, if it is open. Throw if its argument names nothing.
   * @type {(action: string, argument?: any) => void}
   */
  do(action, argument) {
    const { table } = this;
    const rule = RULES[action];
    if (!rule.isOpen(table)) return;
    if (rule.kind !== "aside") {
      const staysPaused = table.paused && rule.kind === "step";
      table.interrupt();
      table.paused = staysPaused;
    }
    // A first move on a game that can no longer count only brings the one that can.
    const wasReplaced = rule.kind === "move" && table.giveWay();
    if (!wasReplaced) rule.do(table, argument);
    table.settle();
  }

  /**
   * Take a second tap that may be a finger's bounce, unless it could do harm.
   * @param {string} action
   */
  repeat(action) {
    const isCall = ["draw", "suit", "rank"].includes(action) && RULES[action].isOpen(this.table);
    // Nobody could have read the cards in time, so a wrong call is no slip.
    if (RULES[action].kind !== "move" || (isCall && isRight(this.table, action))) this.do(action);
  }

  autoplayMove() {
    if (this.autoplayDelay === null) return;
    autoplayStep(this.table);
    this.table.settle();
  }

  /** Start on any slow work that nobody has asked for. Call it once a move has been shown. */
  thinkAhead() {
    const { table } = this;
    // The player may have left during the coach's review.
    for (const game of this.#hasLookedBack ? [] : this.autosave.shelf("results"))
      if (game.counts && game.cost === null) table.haveReviewed(new Play(game));
    this.#hasLookedBack = true;
    if (isChoice(table.play.saved)) lookForALoss(table);
    else if (hasBegun(table.play.saved)) {
      void table.play.hopes;
      this.autosave.readAhead();
    }
  }

  /** @param {() => unknown} act */
  onceReviewed(act) {
    this.table.onceReviewed(act);
  }

  /** The coach will not answer, so nothing is to wait for it. */
  giveUpOnCoach() {
    const { table } = this;
    table.play.isUnderReview = false;
    table.afterReview?.();
    table.interrupt();
  }

  /** @param {import("../history/settings.js").Changes} changes */
  changeSettings(changes) {
    this.table.changeSettings(changes);
  }

  /** Try any failed save again, and take up what another tab or the clock has done. */
  catchUp() {
    this.table.catchUp();
  }
}
