// Which game is on the table, and keeping it in step with the store and the coach.

import { rulesName, sameRules } from "../core/rules.js";
import { asSecondEnding, merged } from "../history/merging.js";
import { asChoice } from "../history/replay.js";
import { deckOf, hasBegun, hasResult, isNumbered, newId, recency, won } from "../history/saved.js";
import { modesOf, withChanges } from "../history/settings.js";
import { timestamp, timestampAfter } from "../history/times.js";
import { SAYINGS } from "../words/texts.js";
import { Choice, MODES, NO_RECAP } from "./modes.js";
import { message, Play } from "./play.js";

/** @import {Played} from "../history/saved.js" */
/** @typedef {(job: string, args: unknown[], then: (result: any) => void) => void} Consult */

/** @param {Played} game */
const abandoned = (game) => ({ ...game, abandoned: true });

/** It begins with the game that the player left. */
export class Table {
  autoplaying = false;
  /** Whether autoplay stopped, and the player has only looked since. */
  paused = false;
  pace = 2;
  /** @type {object | null} The one request whose answer the player still wants. */
  awaited = null;
  /** @type {(() => unknown) | null} */
  afterReview = null;
  gamesShown = 0;
  /** The name of the rules of the last classic game that was finished. */
  knownRules = "";
  // These two are read from the store when the game changes or ends, and never to draw it.
  /** @type {Played | undefined} The mode's game that counts, if it is under way off the table. */
  waiting;
  recap = NO_RECAP;
  /** @type {Played} The game in play, as it was last stored. */
  #stored;

  /**
   * @param {import("./modes.js").House} house
   * @param {Consult} consult
   */
  constructor(house, consult) {
    this.house = house;
    this.autosave = house.autosave;
    this.consult = consult;
    /** @type {Record<string, import("./modes.js").Mode>} */
    this.modes = Object.fromEntries(
      MODES.map((Kind) => new Kind(house)).map((mode) => [mode.name, mode]),
    );
    const [last, before] = modesOf(house.settings).map((name) => this.modes[name]);
    const game = last.resumed() ?? before.onEntry();
    this.#enter(game.mode);
    this.#stored = game.time ? game : this.#savedAsLatest(game);
    /** @type {Play} */
    this.play = this.#show(this.#stored);
  }

  get mode() {
    return this.modes[this.play.saved.mode];
  }

  /** The mode in which New deal and its like deal. A daily deal has no other. */
  get dealer() {
    return this.mode.name === "daily" ? this.modes.choice : this.mode;
  }

  get isWinnable() {
    return this.house.settings.winnable.split(" ").includes(this.play.saved.id);
  }

  /** Whether a change of the house rules applies to the game in play. */
  get takesRules() {
    return this.mode.name === "classic" && !(hasBegun(this.play.saved) || this.isWinnable);
  }

  /** Whether the switch for a short game applies to the game in play. */
  get takesLength() {
    const { saved } = this.play;
    const isSet = hasBegun(saved) || this.isWinnable || !isNumbered(saved);
    return this.mode.name === "choice" && !isSet;
  }

  /** @type {(name: string) => boolean} */
  isOn(name) {
    if (name === "short")
      return this.takesLength ? this.play.saved.short : new Choice(this.house).isShort();
    return Reflect.get(this.house.settings, name);
  }

  /**
   * Say whether a game that is under way has no win left.
   * @param {Played} game
   */
  isLost(game) {
    const play = game.id === this.play.saved.id ? this.play : new Play(game);
    const isUnderWay = game.mode !== "classic" && hasBegun(game) && !hasResult(game);
    return isUnderWay && play.hasNoWin(asChoice(play.history[game.moves][0]));
  }

  /** @param {string} saying */
  say(saying) {
    this.play.answer = message(SAYINGS[saying], "news");
  }

  /** @param {import("../history/settings.js").Changes} changes */
  changeSettings(changes) {
    this.house.remember(changes);
    const { saved } = this.play;
    const rules = withChanges(saved.rules, changes);
    if (!sameRules(rules, saved.rules) && this.mode.name === "classic") {
      if (this.takesRules) this.put({ ...saved, id: newId(), rules });
      else this.say("next has new rules");
    }
    if ((changes.short ?? saved.short) === saved.short || this.mode.name !== "choice") return;
    if (this.takesLength) this.put(saved.counts ? this.mode.fresh() : this.mode.deal(saved.cards));
    else this.say(saved.short ? "next is full" : "next is short");
  }

  /**
   * Put a game on the table, and give nothing up.
   * @param {Played} game
   */
  put(game) {
    this.#enter(game.mode);
    if (game.id !== this.play.saved.id)
      this.#show(hasResult(game) ? game : this.#savedAsLatest(game));
  }

  /**
   * Go to a mode: to the day or puzzle that is named, or else to any game that waits.
   * @type {(mode: string, which?: string | number | null) => void}
   */
  enter(mode, which = null) {
    const waiting = which === null && this.modes[mode].underWay(this.play.saved);
    this.put(waiting || this.modes[mode].onEntry(which));
  }

  /**
   * Start practice while the game that counts waits. If it has these cards, resume it.
   * @param {Played} game
   */
  practise(game) {
    const held = this.modes[game.mode].underWay();
    this.put(held?.cards === game.cards ? held : game);
  }

  /**
   * Put the next game on the table, and give up one that counts.
   * @type {(game: Played | undefined, then: () => Played) => void}
   */
  giveUp(game, then) {
    const isAbandoned = game && !this.finishIfLost(game);
    if (isAbandoned) this.autosave.save(this.#stamped(abandoned(game)));
    this.put(then());
    if (isAbandoned) this.say("abandoned");
  }

  /**
   * Play out a game that has no win left, so that it is an ordinary loss. Say if it was.
   * @param {Played} game
   */
  finishIfLost(game) {
    if (!this.isLost(game)) return false;
    this.put(game);
    this.play.finish();
    this.settle();
    return true;
  }

  /**
   * Deal a game, and remember that it can be won, with any others that are not yet done.
   * @param {Played} game
   */
  dealWinner(game) {
    this.put(game);
    const winners = [game.id, ...this.house.settings.winnable.split(" ")];
    const unfinished = this.autosave.shelf("unfinished").map(({ id }) => id);
    this.house.remember({ winnable: unfinished.filter((id) => winners.includes(id)).join(" ") });
  }

  /** Replace a game that was only looked at, if it can no longer count. Say whether it was. */
  giveWay() {
    const { saved } = this.play;
    const game = saved.counts && !hasBegun(saved) && this.mode.successor(saved);
    if (!game) return false;
    this.put(game);
    if (!hasBegun(game)) this.say("new day");
    return true;
  }

  /** Take up whatever another tab, an import or the clock has made of the game in play. */
  catchUp() {
    const { play } = this;
    const mine = play.saved;
    this.autosave.save();
    if (!(this.giveWay() || hasResult(mine))) {
      const [kept] = /** @type {Played[]} */ (merged(mine, this.autosave.game(mine.id)));
      if (kept.abandoned) {
        this.put(this.mode.onEntry());
        this.say("given up elsewhere");
      } else if (kept.moves !== mine.moves || kept.picks !== mine.picks) {
        this.#show(kept);
        this.say("played elsewhere");
      }
    }
    this.#lookAround();
    if (this.play === play) return;
    this.interrupt();
    this.settle();
  }

  /**
   * Consult the coach, and drop its answer if the player has done something else by then.
   * @type {Consult}
   */
  ask(job, args, then) {
    this.awaited = args;
    this.consult(job, args, (result) => {
      if (this.awaited !== args) return;
      this.awaited = null;
      then(result);
      this.settle();
    });
  }

  /**
   * Act now or, if the coach is going over the game, when that is done.
   * @param {() => unknown} act
   */
  onceReviewed(act) {
    if (this.play.isUnderReview) this.afterReview = act;
    else act();
  }

  /** Stop whatever was going on by itself. */
  interrupt() {
    this.autoplaying = this.paused = false;
    this.awaited = this.afterReview = null;
    this.play.peeked = "";
  }

  /** After any action, store what has changed, and have a game that has ended reviewed. */
  settle() {
    const { play } = this;
    if (JSON.stringify(play.saved) !== JSON.stringify(this.#stored)) this.#saveMove();
    if (play.hasEnded) this.autoplaying = false;
    this.haveReviewed(play);
  }

  /** @param {Play} play */
  haveReviewed(play) {
    const needsReview = hasResult(play.saved) && ["choice", "daily"].includes(play.saved.mode);
    if (!needsReview || play.review || play.isUnderReview) return;
    play.isUnderReview = true;
    const args = [deckOf(play.saved), play.saved.picks];
    this.consult("review", args, (found) => this.#takeReview(play, found));
  }

  #saveMove() {
    const before = this.#stored;
    const { saved } = this.play;
    // A move is timed just after the game's previous one, which needs no read of the store.
    const moment = hasResult(saved) ? "" : timestampAfter(recency(before), this.house.clock());
    const game = this.#stamped(hasBegun(before) ? saved : this.mode.begun(saved), moment);
    this.#stored = this.play.saved = game;
    const dropped = before.id === game.id ? [] : [abandoned(before)];
    this.autosave.save(...dropped, game);
    if (hasResult(game)) this.#finish(game);
  }

  /** @param {Played} mine */
  #finish(mine) {
    const { house } = this;
    const stored = this.autosave.game(mine.id); // Another tab may have finished it first.
    if (stored && hasResult(stored))
      this.#stored = this.play.saved = stored.picks === mine.picks ? stored : asSecondEnding(mine);
    if (mine.mode === "classic" && !mine.autoplayed) {
      this.knownRules = rulesName(mine.rules);
      house.remember({ taught: true, invitations: house.settings.invitations + 1 });
    } else if (mine.mode !== "puzzle" && won(mine) && !mine.autoplayed)
      house.remember({ taught_choice: true });
    this.#lookAround();
  }

  /**
   * Store a review's figures, unless an earlier one did. The game may have left the table.
   * @type {(play: Play, found: import("../choice/review.js").Review) => void}
   */
  #takeReview(play, found) {
    play.review = found;
    play.isUnderReview = false;
    if (play.saved.coach_left === null) play.change({ coach_left: found.coachLeft });
    if (play.saved.cost === null)
      play.change({ cost: Math.round(found.cost), mistakes: found.mistakes.length });
    this.autosave.save(play.saved);
    if (play !== this.play) return;
    this.#stored = play.saved;
    this.afterReview?.();
  }

  /** @param {string} mode */
  #enter(mode) {
    const modes = modesOf(this.house.settings);
    if (mode !== modes[0])
      this.house.remember({ recent: [...new Set([mode, ...modes])].join(" ") });
  }

  /**
   * Store a game as its mode's latest. A new one ends any practice but a puzzle.
   * @param {Played} game
   */
  #savedAsLatest(game) {
    const endsPractice = !game.time && game.mode !== "puzzle";
    const others = this.modes[game.mode].unfinished().filter(({ id }) => id !== game.id);
    const dropped = others.filter((other) => !hasBegun(other) || (endsPractice && !other.counts));
    const stamped = this.#stamped(game);
    this.autosave.save(...dropped.map(abandoned), stamped);
    return stamped;
  }

  /** @param {Played} game */
  #show(game) {
    this.play = new Play(game);
    this.#stored = game;
    this.gamesShown++;
    this.#lookAround();
    if (hasBegun(game) && !hasResult(game)) this.say("welcome back");
    return this.play;
  }

  #lookAround() {
    const { saved } = this.play;
    const { mode } = this;
    this.waiting = mode.underWay(saved);
    this.recap = hasResult(saved) ? mode.recap(saved) : NO_RECAP;
  }

  /** @param {Played} game */
  #stamped(game, given = "") {
    const moment = given || this.house.nextMoment();
    const [time] = [moment, timestamp(this.house.clock())].sort();
    return { ...game, time, order: moment === time ? "" : moment };
  }
}
