// Which game is on the table, and keeping it and the settings in step with the store.

import { rulesName } from "../core/rules.js";
import { isInTime } from "../history/daily.js";
import { asSecondEnding, merged } from "../history/merging.js";
import { counts, hasBegun, hasResult, isChoice, newId, toLine } from "../history/saved.js";
import { updated } from "../history/settings.js";
import { timestamp } from "../history/times.js";
import { ChoicePlay } from "./choice.js";
import { ClassicPlay } from "./classic.js";
import { newGame } from "./dealing.js";
import { message } from "./play.js";

/** @import {SavedGame} from "../history/saved.js" */

const INVITATIONS = 3; // How many classic results offer Choice to a player who has not tried it.

/** The game in play. It begins with the unfinished game that was played last, or deals. */
export class Table {
  /** The game in play, as it was last stored. */
  #stored = "";
  /** @type {SavedGame | null} Another game that is under way. */
  waiting = null;
  /** Whether this result offers Choice. */
  invites = false;

  /**
   * @param {import("../history/store.js").Store} store
   * @param {() => string} clock
   * @param {() => number} shuffle
   */
  constructor(store, clock, shuffle) {
    this.store = store;
    this.clock = clock;
    this.shuffle = shuffle;
    const unfinished = this.#gameToResume();
    this.settings = store.settings();
    this.play = this.#show(unfinished ?? this.#stamped(this.freshGame()));
    if (!unfinished) store.save(this.play.saved);
  }

  /** The rules of the next deal, or null if it is of Choice. */
  get nextRules() {
    return this.settings.choice ? null : this.settings.rules;
  }

  /** Whether starting another game would give this one up. A daily try waits instead. */
  get isAtStake() {
    const { saved } = this.play;
    return saved.status === "unfinished" && hasBegun(saved) && !(saved.daily && counts(saved));
  }

  /** @returns {SavedGame} */
  freshGame() {
    return newGame("fresh", this.nextRules, this.shuffle());
  }

  /**
   * Change and remember settings. Rules also apply to a classic deal that has not begun.
   * @param {import("../history/settings.js").Changes} changes
   */
  changeSettings(changes) {
    this.settings = this.store.changeSettings(changes);
    const { saved } = this.play;
    const rules = updated(saved.rules, changes);
    if (rulesName(rules) !== rulesName(saved.rules) && !(isChoice(saved) || hasBegun(saved)))
      this.start({ ...saved, id: newId(), rules });
  }

  /**
   * Put a new or a stored game on the table. The last one is given up, or else waits.
   * @param {SavedGame} game
   */
  start(game, givingUp = true) {
    const [last, givesUp] = [this.play.saved, givingUp && this.isAtStake];
    if (game.id === last.id) return;
    const next = hasResult(game) ? game : this.#stamped(game);
    if (givesUp || !hasBegun(last))
      this.store.save(this.#stamped({ ...last, status: "abandoned" }));
    this.store.save(next);
    this.play = this.#show(next);
    if (givesUp && counts(last))
      this.play.message = message(`Last game counts as abandoned. ${this.play.message.text}`);
    else if (hasBegun(last) && !(givesUp || hasResult(last) || hasBegun(game)))
      this.play.message = message(`Your other game waits. ${this.play.message.text}`);
  }

  /** Store any change to the game in play. */
  saveMove() {
    const { play } = this;
    if (toLine(play.saved) === this.#stored) return;
    play.saved = this.#stamped(play.saved);
    this.store.save(play.saved);
    if (hasResult(play.saved)) this.#finish(play.saved);
    this.#stored = toLine(play.saved);
  }

  /**
   * Store the coach's result with a finished game, which may have left the table by now.
   * @param {ChoicePlay} play
   */
  saveReview(play) {
    this.store.save(play.saved);
    if (play === this.play) this.#stored = toLine(play.saved);
  }

  /** Take up whatever another tab, or an import, has made of the game in play. */
  catchUp() {
    const mine = this.play.saved;
    const stored = hasResult(mine) ? null : this.store.game(mine.id);
    const [kept] = stored ? merged(mine, stored) : [mine];
    if (kept.status === mine.status && kept.moves === mine.moves && kept.picks === mine.picks)
      return;
    this.play = this.#show(kept);
    this.play.message = message("You played on elsewhere. This is where you got to.");
    if (kept.status !== "abandoned") return;
    this.start(this.store.waiting(mine.id) ?? this.freshGame());
    this.play.message = message("Your game was given up elsewhere, so here is another.");
  }

  /**
   * Return the last unfinished game. Skip an unbegun daily deal if another game is under way, or
   * its day has passed.
   */
  #gameToResume() {
    const [last] = this.store.unfinished();
    if (!last?.daily || hasBegun(last)) return last;
    const other = this.store.waiting(last.id);
    if (!other && (!counts(last) || isInTime(last.daily, this.clock()))) return last;
    this.store.save({ ...last, status: "abandoned" });
    return other;
  }

  /**
   * @param {SavedGame} game
   * @returns {ClassicPlay | ChoicePlay}
   */
  #show(game) {
    const play = isChoice(game) ? new ChoicePlay(game) : new ClassicPlay(game);
    [this.#stored, this.invites] = [toLine(game), false];
    this.waiting = this.store.waiting(game.id);
    if (hasBegun(game) && !hasResult(game))
      play.message = message("Welcome back. This is where you got to.");
    return play;
  }

  /** @param {SavedGame} mine */
  #finish(mine) {
    const stored = this.store.game(mine.id);
    if (stored && hasResult(stored))
      this.play.saved = stored.picks === mine.picks ? stored : asSecondEnding(mine);
    this.waiting = this.store.waiting(mine.id);
    const taught = isChoice(mine) ? "taught_choice" : "taught";
    if (!mine.autoplayed && !this.settings[taught]) this.changeSettings({ [taught]: true });
    const { taught_choice, invitations } = this.settings;
    this.invites = !(isChoice(mine) || taught_choice) && invitations < INVITATIONS;
    if (this.invites) this.changeSettings({ invitations: invitations + 1 });
  }

  /** @param {SavedGame} game */
  #stamped(game) {
    return { ...game, time: timestamp(this.clock()) };
  }
}
