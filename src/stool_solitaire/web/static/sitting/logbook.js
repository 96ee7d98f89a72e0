// The record as the player uses it. Each method throws for bad input, and then has changed nothing.
// Those that change the record return what to tell the player.

import { readExport, writeExport } from "../history/exports.js";
import * as logged from "../history/logged.js";
import { sortedBy } from "../history/merging.js";
import { counts, hasBegun, isChoice, isLogged, won } from "../history/saved.js";
import { record } from "../history/statistics.js";
import { gameOf, tallied } from "../history/tallies.js";
import * as words from "../words/record.js";
import { imported } from "../words/reports.js";

/** @import {Played} from "../history/logged.js" */
/** @import {SavedGame} from "../history/saved.js" */
/** @import {Tallied} from "../history/tallies.js" */

const LOGGED = /"kind":"(real|tally)"/;
const GAMES_BETWEEN_FRAMES = 100;
const NOT_SAVED = "But this browser is not saving, so export your games before you leave.";
/** @param {SavedGame} game */
const isListed = (game) => hasBegun(game) && !game.puzzle;
/** @type {Record<string, (game: SavedGame) => unknown>} */
const LISTS = {
  all: (game) => isListed(game) && game.status !== "removed",
  wins: (game) => game.status === "finished" && counts(game) && (won(game) || game.wins),
  unfinished: (game) => isListed(game) && game.status === "unfinished",
  real: (game) => isLogged(game) && game.status === "finished",
  removed: (game) => game.status === "removed",
};

/**
 * Return what can be done with a listed game, and its label.
 * @param {SavedGame} game
 */
export function actionFor(game) {
  if (game.status === "removed") return ["restore", "Restore"];
  if (isLogged(game)) return ["remove", "Remove"];
  if (game.status === "finished") return ["game", "Open"];
  return ["game", game.status === "unfinished" ? "Take up" : "Replay"];
}

export class Logbook {
  #store;
  #clock;

  /**
   * @param {import("../history/store.js").Store} store
   * @param {() => string} clock
   */
  constructor(store, clock) {
    this.#store = store;
    this.#clock = clock;
  }

  record() {
    return record(this.#store.games(), this.#store.recentCosts(), this.#clock());
  }

  /**
   * Return a game as it is stored now, if it is.
   * @param {string} id
   */
  find(id) {
    return this.#store.game(id);
  }

  /**
   * Return part of a list, newest first, and its whole length. It can be kept to one game.
   * @param {string} name
   * @param {number} start
   * @param {number} size
   */
  page(name, start, size, of = "") {
    const listed = this.#store.games().filter(LISTS[name]);
    const games = listed.filter((game) => !of || isChoice(game) === (of === "choice"));
    return { games: games.slice(start, start + size), total: games.length };
  }

  /**
   * Return the tallies of a game, if there are any.
   * @param {Played} of
   */
  tallies(of) {
    return talliesLike(logged.blank(of), this.#entries());
  }

  /** Return tallies that may hold past games which the player has not been asked about. */
  unsettled() {
    return tallied(this.#entries()).find((each) => each.unplaced.length);
  }

  /** Return the entries that were logged last, at one go, or throw if there are none. */
  lastLog() {
    const found = logged.lastLog(this.#lastLogged());
    if (!found.length) throw new Error("there is no game with real cards to take back");
    return found;
  }

  /**
   * Log games by their cards left.
   * @param {number[]} scores
   * @param {Played} of
   */
  log(scores, of, date = "") {
    return this.#log(logged.realGames(scores, logged.blank(of)), date);
  }

  /**
   * Log games whose scores are unknown.
   * @param {number} played
   * @param {number} wins
   * @param {Played} of
   */
  logTally(played, wins, of, date = "") {
    return this.#log([logged.tally(played, wins, logged.blank(of))], date);
  }

  /**
   * Give a tally other figures, and another date or none.
   * @param {SavedGame} tally
   * @param {number} played
   * @param {number} wins
   * @param {string} date
   */
  correct(tally, played, wins, date) {
    if (tally.kind !== "tally" || tally.status === "removed")
      throw new Error("only a tally that is in the record can be corrected");
    const entry = logged.corrected(tally, played, wins, date, this.#clock());
    this.#revise([entry]);
    return this.#said(`Corrected: ${words.entries([entry])}.`);
  }

  /**
   * Say that the past games are "in" their tally, or "beside" it.
   * @param {Tallied} tallies
   * @param {"in" | "beside"} place
   */
  place(tallies, place) {
    const games = tallies.unplaced.map((game) => ({ ...game, tally: place }));
    return this.#said(words.placed(this.#revise(games) ?? tallies, place));
  }

  /**
   * Take logged games out of the record, or else the one that was logged last.
   * @param {SavedGame[]} games
   */
  remove(...games) {
    if (!games.every(isLogged)) throw new Error("only a game with real cards can be removed");
    return this.#change(games.length ? games : this.lastLog().slice(-1), "removed", "Taken back");
  }

  /**
   * Put back a game that was taken out, or else the one that was taken out last.
   * @param {SavedGame} [game]
   */
  restore(game = sortedBy(this.#entries().filter(LISTS.removed), (each) => [each.revised]).pop()) {
    if (!game) throw new Error("there is no removed game to put back");
    return this.#change([game], "finished", "Put back");
  }

  /** Write every game, replaying each so that an import will take the file. */
  exportText() {
    return writeExport(this.#store.games(undefined, true).reverse());
  }

  /**
   * Import all of a file or none of it, pausing to show progress.
   * @param {string} text
   * @param {(share: number) => void} onProgress
   */
  async importText(text, onProgress = () => {}) {
    const lines = text.split(/\r\n?|\n/);
    const games = [];
    for (const game of readExport(lines)) {
      if (games.push(game) % GAMES_BETWEEN_FRAMES) continue;
      onProgress(games.length / lines.length);
      await new Promise((resume) => setTimeout(resume));
    }
    return imported(this.#store.merge(games));
  }

  #entries() {
    return this.#store.games((text) => LOGGED.test(text));
  }

  #lastLogged() {
    const entries = this.#entries().filter(LISTS.real);
    return sortedBy(entries, (entry) => [logged.loggedAt(entry), entry.id]).reverse();
  }

  /**
   * @param {SavedGame[]} blanks
   * @param {string} date
   */
  #log(blanks, date) {
    const entries = logged.stamped(blanks, date, this.#clock(), this.#lastLogged()[0]);
    return this.#said(words.recorded(entries, this.#save(entries)));
  }

  /**
   * @param {SavedGame[]} games
   * @param {SavedGame["status"]} status
   * @param {string} done
   */
  #change(games, status, done) {
    const stored = games.map((game) => this.#store.game(game.id) ?? game);
    const state = status === "removed" ? "was already removed" : "is not removed";
    if (stored.some((game) => game.status === status || !isLogged(game)))
      throw new Error(`that game ${state}`);
    this.#revise(stored.map((game) => ({ ...game, status })));
    return this.#said(`${done}: ${words.entries(stored)}.`);
  }

  /** @param {SavedGame[]} entries */
  #revise(entries) {
    const now = this.#clock();
    return this.#save(entries.map((entry) => logged.revised(entry, now)));
  }

  /**
   * Store entries of one game and rules, unless that puts more in its tally than it holds.
   * @param {SavedGame[]} entries
   */
  #save(entries) {
    const [first] = entries;
    const after = new Map([...this.#entries(), ...entries].map((entry) => [entry.id, entry]));
    const tallies = talliesLike(first, [...after.values()]);
    const isAtFault = first.status === "finished" && (first.tally === "in" || first.games);
    if (isAtFault && tallies?.isOverfull) throw new Error(words.overfull(tallies));
    this.#store.save(...entries);
    return tallies;
  }

  /** @param {string} text */
  #said(text) {
    return this.#store.failing ? `${text} ${NOT_SAVED}` : text;
  }
}

/** @type {(like: SavedGame, entries: SavedGame[]) => Tallied | undefined} */
const talliesLike = (like, entries) =>
  tallied(entries).find((each) => gameOf(each.tallies[0]) === gameOf(like));

/**
 * Return a sitting's logbook. The sitting holds none, so that play need not wait for this module.
 * @param {import("./sitting.js").Sitting} sitting
 */
export const logbookOf = ({ table }) => new Logbook(table.store, table.clock);
