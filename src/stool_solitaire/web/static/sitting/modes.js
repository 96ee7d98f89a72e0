// The four ways to play. modes.py explains each method.

import { isLost } from "../choice/position.js";
import { LESSONS, puzzle } from "../choice/puzzles.js";
import { DECK } from "../core/cards.js";
import { opening } from "../core/choice.js";
import * as daily from "../history/daily.js";
import { nextUnsolved, progress } from "../history/puzzles.js";
import * as saved from "../history/saved.js";
import { dailyOf, hasBegun, hasResult } from "../history/saved.js";
import { record } from "../history/statistics.js";
import { later, timestampAfter } from "../history/times.js";
import { rarity } from "../words/classic.js";
import * as words from "../words/modes.js";
import { bestThing, keepsake, RECENT } from "../words/recap.js";
import { SAYINGS } from "../words/texts.js";

/** @import {Played} from "../history/saved.js" */
/** @typedef {(game: Played) => Played | undefined} Finder */

const LAST_FRESH_DEAL = 999_999_999n;
const INVITATIONS = 3; // How many classic results offer Choice to a player who has not tried it.
const LONG_WAIT = 20; // After this many games with no win, the player is told of easier ways to one.

/** @type {{remarks: string[], invitations: string[], today: (number | null)[]}} */
export const NO_RECAP = { remarks: [], invitations: [], today: [] };

export const freshNumber = () =>
  Number(crypto.getRandomValues(new BigUint64Array(1))[0] % LAST_FRESH_DEAL) + 1;

/** What every mode is handed: the store, the clock, the shuffle and the settings. */
export class House {
  /**
   * @param {import("../history/autosave.js").Autosave} autosave
   * @param {() => string} clock
   * @param {() => number} shuffle
   */
  constructor(autosave, clock, shuffle) {
    this.autosave = autosave;
    this.clock = clock;
    this.shuffle = shuffle;
    this.settings = autosave.settings();
  }

  /** @param {import("../history/settings.js").Changes} changes */
  remember(changes) {
    this.settings = this.autosave.changeSettings(changes);
  }

  today() {
    return this.clock().slice(0, "YYYY-MM-DD".length);
  }

  /** Return a time after that of all that was played before, even if the clock went back. */
  nextMoment() {
    const latest = ["unfinished", "results", "puzzle"].flatMap((name) =>
      this.autosave.shelf(name, 1),
    );
    return timestampAfter(latest.map(saved.recency).sort().at(-1) ?? "", this.clock());
  }
}

export class Mode {
  name = "";

  /** @param {House} house */
  constructor(house) {
    this.house = house;
  }

  /** @param {number | string} cards */
  deal(cards) {
    return saved.played({ mode: this.name, cards });
  }

  /** @type {(after?: Played) => Played} */
  fresh(_after) {
    return { ...this.deal(this.house.shuffle()), counts: true };
  }

  unfinished() {
    return this.house.autosave.shelf("unfinished").filter((game) => game.mode === this.name);
  }

  /** @param {Played} [besides] */
  underWay(besides) {
    return this.unfinished().find(
      (game) => game.counts && hasBegun(game) && game.id !== besides?.id,
    );
  }

  /** @type {(which?: string | number | null) => Played} */
  onEntry(_which) {
    return this.unfinished()[0] ?? this.fresh();
  }

  /** @returns {Played | undefined} */
  resumed() {
    return this.onEntry();
  }

  /** @type {Finder} */
  successor(_unbegun) {
    return this.underWay();
  }

  /** @param {Played} game */
  begun(game) {
    return game;
  }

  /** @type {(waiting?: Played) => string} */
  state(waiting) {
    return words.underWay(waiting, this.unfinished());
  }

  /** @returns {string[]} */
  elsewhere() {
    return [];
  }

  /** @param {Played} _result */
  recap(_result) {
    return NO_RECAP;
  }
}

class Classic extends Mode {
  name = "classic";

  /** @param {number | string} cards */
  deal(cards) {
    return { ...super.deal(cards), rules: this.house.settings.rules };
  }

  elsewhere() {
    return ["choice"];
  }

  /** @param {Played} result */
  recap(result) {
    const { house } = this;
    const isWin = saved.won(result);
    if (isWin && result.counts) return { ...NO_RECAP, remarks: this.#keepsake(result) };
    const recent = house.autosave.shelf("classic", RECENT);
    const index = recent.findIndex(({ id }) => id === result.id);
    const games = index < 0 ? [] : recent.slice(index);
    const day = saved.dayOf(result);
    const todays = day === house.today() ? games.filter((game) => saved.dayOf(game) === day) : [];
    const today = todays.map(({ left }) => left);
    let remark = bestThing(games, today.length);
    if (!(result.counts || isWin)) remark = SAYINGS.practice;
    else if (!remark && saved.deckOf(result).length === DECK.length)
      remark = rarity(Number(result.left), result.rules);
    const isLongWait = games.length >= LONG_WAIT && !games.slice(0, LONG_WAIT).some(saved.won);
    if (isLongWait && !house.settings.advised) house.remember({ advised: result.id });
    const { advised, taught_choice, invitations } = house.settings;
    if (advised === result.id)
      return { remarks: [SAYINGS["long wait"]], invitations: ["rules", "winner"], today };
    const invites = !(isWin || taught_choice || invitations > INVITATIONS);
    return { remarks: [remark], invitations: invites ? ["choice"] : [], today };
  }

  /** @param {Played} win */
  #keepsake(win) {
    const { autosave, clock } = this.house;
    const earlier = autosave.logged().filter((entry) => entry.time <= win.time);
    const logged = record(earlier, clock()).classic;
    const wins = logged.won + autosave.count("wins", saved.recency(win));
    const games = logged.played + autosave.count("classic", saved.recency(win));
    return keepsake(wins, games, saved.dayOf(win));
  }
}

export class Choice extends Mode {
  name = "choice";

  /** @param {number | string} cards */
  deal(cards) {
    return {
      ...super.deal(cards),
      short: Boolean(this.house.settings.short) && typeof cards === "number",
    };
  }

  isShort() {
    const { autosave, settings } = this.house;
    const games = ["unfinished", "results", "rated"].flatMap((name) => autosave.shelf(name));
    const last = games.find((game) => game.mode === this.name && game.counts);
    return settings.short ?? last?.short ?? true;
  }

  fresh() {
    let game = { ...super.fresh(), short: this.isShort() };
    while (isLost(opening(saved.deckOf(game)))) game = { ...game, cards: Number(game.cards) + 1 };
    return game;
  }

  /** @type {Mode["state"]} */
  state(waiting) {
    return words.withLevel(super.state(waiting), this.house.autosave.shelf("rated"));
  }

  elsewhere() {
    return this.house.settings.taught_choice ? [] : ["lessons"];
  }

  recap() {
    const hasTriedLessons = this.house.autosave.shelf("puzzle").some(hasBegun);
    const knowsHow = this.house.settings.taught_choice || hasTriedLessons;
    return { ...NO_RECAP, invitations: knowsHow ? [] : ["lessons"] };
  }
}

/** One short game a day, whose first try counts and is never given up. */
export class Daily extends Mode {
  name = "daily";

  /** @type {Mode["onEntry"]} */
  onEntry(which) {
    const now = this.house.clock();
    const day = daily.playableDay(String(which ?? ""), now);
    const tries = this.tries(day);
    const result = daily.countedResults(tries).get(day);
    if (result) return result;
    const game = { ...this.deal(daily.dealFor(day)), short: true };
    if (this.#wouldCount(day)) return { ...game, counts: true, created: now };
    const unfinished = tries.filter((each) => saved.statusOf(each) === "unfinished");
    return unfinished.find((each) => each.counts) ?? unfinished[0] ?? game;
  }

  resumed() {
    const game = this.house.autosave.shelf("daily").find((each) => !each.abandoned);
    if (game?.counts && !hasBegun(game)) return this.successor(game) ?? game;
    return game && !hasResult(game) ? game : undefined;
  }

  /** @type {Finder} */
  successor(unbegun) {
    const day = dailyOf(unbegun);
    if (unbegun.short && this.#wouldCount(day)) return undefined;
    return this.onEntry(daily.isInTime(day, this.house.clock()) ? day : "today");
  }

  /** @param {Played} game */
  begun(game) {
    const isFirst = this.#wouldCount(dailyOf(game));
    const isKnown = this.house.autosave.ofDeal(Number(game.cards)).some(hasBegun);
    return {
      ...game,
      id: saved.newId(), // So that no other tab's unbegun copy is the same game.
      counts: isFirst && !game.autoplayed,
      created: isFirst ? this.house.clock() : "",
      helped: game.helped || (isFirst && isKnown),
    };
  }

  /** @type {Mode["state"]} */
  state(waiting) {
    return words.dailyState(this.tries(), waiting, this.house.clock());
  }

  elsewhere() {
    return ["return"];
  }

  /** @param {Played} result */
  recap(result) {
    const remarks = [words.dailyRecap(result, daily.streak(this.tries(), this.house.clock()))];
    const invitations = this.#wouldCount(this.house.today()) ? ["today"] : [];
    return { ...NO_RECAP, remarks, invitations };
  }

  tries(day = "") {
    const begun = this.house.autosave.shelf("daily").filter(hasBegun);
    return begun.filter((game) => !day || dailyOf(game) === day);
  }

  /** @param {string} day */
  #wouldCount(day) {
    const isTried = this.tries(day).some((game) => game.created);
    return daily.isInTime(day, this.house.clock()) && !isTried;
  }
}

/** A half-solved puzzle is kept as it stands, so none is ever given up. */
export class Puzzles extends Mode {
  name = "puzzle";

  /** @param {number | string} cards */
  deal(cards) {
    puzzle(Number(cards)); // It refuses a number outside the book.
    return this.unfinished().find((game) => game.cards === cards) ?? super.deal(cards);
  }

  /** @param {Played} [after] */
  fresh(after) {
    return this.deal(nextUnsolved(this.progress(), Number(after?.cards ?? 0)));
  }

  /** @type {Mode["onEntry"]} */
  onEntry(which) {
    return typeof which === "number" ? this.deal(which) : super.onEntry();
  }

  /** @param {Played} game */
  begun(game) {
    const now = this.house.clock();
    return { ...game, created: later(now, Date.parse(this.house.nextMoment()) - Date.parse(now)) };
  }

  state() {
    return words.solved(this.progress());
  }

  /** @param {Played} result */
  recap(result) {
    const remarks = [words.puzzleRecap(result, this.progress())];
    return { ...NO_RECAP, remarks, invitations: result.cards === LESSONS ? ["puzzles"] : [] };
  }

  progress() {
    return progress(this.house.autosave.shelf("puzzle"));
  }
}

export const MODES = [Classic, Choice, Daily, Puzzles];
