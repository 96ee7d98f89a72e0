// Which game is on the table, and keeping it in step with the store.

import { rulesName } from "../core/rules.js";
import { toLine } from "../history/lines.js";
import { asSecondEnding, merged } from "../history/merging.js";
import { hasBegun, hasResult, newId, recency, statusOf } from "../history/saved.js";
import { withChanges } from "../history/settings.js";
import { timestamp, timestampAfter } from "../history/times.js";
import { Choice } from "./choice.js";
import { Classic } from "./classic.js";
import { Daily } from "./daily.js";
import { House } from "./house.js";
import { message } from "./play.js";
import { Puzzles } from "./puzzle.js";

/** @import {Played} from "../history/saved.js" */
/** @typedef {ReturnType<InstanceType<(typeof MODES)[number]>["open"]>} AnyPlay */

const MODES = [Classic, Choice, Daily, Puzzles];
const GAMES = ["classic", "choice"]; // By the setting `choice`.

/**
 * @param {Played} game
 * @returns {Played}
 */
const abandoned = (game) => ({ ...game, abandoned: true });

/** It begins in the mode that the player left, at that mode's place. */
export class Table extends House {
  /** @type {Played} The game in play, as it was last stored. */
  #stored;
  // These go with a result, and are read from the store only once.
  standing = "";
  onward = "";
  invitation = "";
  offered = "";
  /** @type {Played | undefined} */
  waiting;
  wayBack = ["", ""]; // The mode that the action "return" leads to, and its label.

  /** @param {ConstructorParameters<typeof House>} surroundings */
  constructor(...surroundings) {
    super(...surroundings);
    const modes = MODES.map((Kind) => new Kind(this));
    this.modes = Object.fromEntries(modes.map((mode) => [mode.name, mode]));
    /** @param {string} name */
    const isKnown = (name) => Object.hasOwn(this.modes, name);
    if (!isKnown(this.cameFrom)) this.cameFrom = GAMES[Number(this.settings.choice)];
    // Older releases stored no mode, and went on with the game that was played last.
    const known = [
      this.settings.mode,
      ...this.autosave.shelf("unfinished").map((game) => game.mode),
    ].find(isKnown);
    const game = (known && this.modes[known].resumed()) || this.modes[this.cameFrom].place();
    this.#stored = game.time ? game : this.#place(game);
    /** @type {AnyPlay} */
    this.play = this.#show(this.#stored);
  }

  get mode() {
    return this.modes[this.play.saved.mode];
  }

  /** Classic or Choice: whichever was on the table less lately. */
  get otherGame() {
    return GAMES[Number(!this.settings.choice)];
  }

  get isWinnable() {
    return this.settings.winnable.split(" ").includes(this.play.saved.id);
  }

  /** Whether a change of the house rules applies to the game in play. */
  get takesRules() {
    return this.mode instanceof Classic && !(hasBegun(this.play.saved) || this.isWinnable);
  }

  /** Remember that the game in play was dealt as a winner, with the others not yet done. */
  markWinnable() {
    const held = this.autosave
      .shelf("unfinished")
      .filter(({ id }) => this.settings.winnable.includes(id));
    this.remember({ winnable: [...held, this.play.saved].map(({ id }) => id).join(" ") });
  }

  /** @param {import("../history/settings.js").Changes} changes */
  changeSettings(changes) {
    this.remember(changes);
    const { saved } = this.play;
    const rules = withChanges(saved.rules, changes);
    if (rulesName(rules) !== rulesName(saved.rules) && this.takesRules)
      this.put({ ...saved, id: newId(), rules });
  }

  /**
   * Put a game on the table, and give nothing up.
   * @param {Played} game
   */
  put(game) {
    this.#rememberMode(game.mode);
    if (game.id !== this.play.saved.id) this.#show(hasResult(game) ? game : this.#place(game));
  }

  /**
   * Put a new game in its mode's place, and return any that was given up for it.
   * @param {Played} game
   */
  deal(game) {
    const held = this.modes[game.mode].atStake(this.play.saved);
    const lost = held && this.#stamped(abandoned(held));
    if (lost) this.autosave.save(lost);
    this.put(game);
    if (lost?.counts)
      this.play.message = message(`Last game counts as abandoned. ${this.play.message.text}`);
    return lost;
  }

  /** Store any change to the game in play. */
  saveMove() {
    const [before, { saved }] = [this.#stored, this.play];
    if (toLine(saved) === toLine(before)) return;
    // A move is only set after the last, so that it need not wait for the store to be read.
    const moment = hasResult(saved) ? "" : timestampAfter(recency(before), this.clock());
    const game = this.#stamped(hasBegun(before) ? saved : this.mode.begun(saved), moment);
    this.#stored = this.play.saved = game;
    this.autosave.save(...(before.id === game.id ? [] : [abandoned(before)]), game);
    if (hasResult(game)) this.#finish(game);
  }

  /**
   * Store what was added to a game that has ended, which may have left the table by now.
   * @param {AnyPlay} play
   */
  keep(play) {
    this.autosave.save(play.saved);
    if (play === this.play) this.#stored = play.saved;
  }

  /** Replace a game that was only looked at, if its time has passed, and say whether it was. */
  giveWay() {
    const { saved } = this.play;
    const game = !hasBegun(saved) && this.mode.successor(saved);
    if (!game) return false;
    this.put(game);
    if (!hasBegun(game)) this.play.message = message("It is a new day, so here is today's deal.");
    return true;
  }

  /** Take up whatever another tab, an import or the clock has made of the game in play. */
  catchUp() {
    this.autosave.save();
    const mine = this.play.saved;
    const stored = this.giveWay() || hasResult(mine) ? undefined : this.autosave.game(mine.id);
    const [kept] = /** @type {Played[]} */ (merged(mine, stored));
    if (kept.abandoned) {
      this.put(this.mode.place());
      this.play.message = message("Your game was given up elsewhere, so here is another.");
    } else if (
      statusOf(kept) !== statusOf(mine) ||
      kept.moves !== mine.moves ||
      kept.picks !== mine.picks
    )
      this.#show(kept).message = message("You played on elsewhere. This is where you got to.");
    this.#readStanding();
  }

  /**
   * Store a game as its mode's latest. One that was never begun leaves no trace.
   * @param {Played} game
   */
  #place(game) {
    const others = this.modes[game.mode].unfinished().filter(({ id }) => id !== game.id);
    const placed = this.#stamped(game);
    this.autosave.save(...others.filter((other) => !hasBegun(other)).map(abandoned), placed);
    return placed;
  }

  /** @param {string} mode */
  #rememberMode(mode) {
    if (mode !== this.mode.name) this.cameFrom = this.mode.name;
    const choice = GAMES.includes(mode) ? mode === GAMES[1] : this.settings.choice;
    this.remember({ mode, came_from: this.cameFrom, choice });
  }

  /** @param {Played} game */
  #show(game) {
    this.play = this.modes[game.mode].open(game);
    [this.#stored, this.invitation] = [game, ""];
    this.#readStanding();
    if (hasBegun(game) && !hasResult(game))
      this.play.message = message("Welcome back. This is where you got to.");
    return this.play;
  }

  /** @param {Played} mine */
  #finish(mine) {
    const stored = this.autosave.game(mine.id);
    if (stored && hasResult(stored))
      this.#stored = this.play.saved = stored.picks === mine.picks ? stored : asSecondEnding(mine);
    this.invitation = this.mode.invitation(mine);
    this.#readStanding();
  }

  #readStanding() {
    const { saved } = this.play;
    this.standing = hasResult(saved) ? this.mode.standing(saved) : "";
    this.onward = hasResult(saved) ? this.mode.onward() : "";
    this.offered = hasResult(saved) ? this.mode.offeredBeside(saved) : "";
    this.waiting = hasResult(saved) || !saved.counts ? this.mode.waiting(saved) : undefined;
    const name = this.onward || this.cameFrom;
    if (this.waiting && hasBegun(this.waiting))
      this.wayBack = [this.mode.name, "Back to your game"];
    else if (name !== this.mode.name) this.wayBack = [name, `Back to ${this.modes[name].title()}`];
    else this.wayBack = this.onward ? [name, "Back to your game"] : ["", ""];
  }

  /** @param {Played} game */
  #stamped(game, given = "") {
    const moment = given || this.nextMoment();
    const [time] = [moment, timestamp(this.clock())].sort();
    return { ...game, time, order: moment === time ? "" : moment };
  }
}
