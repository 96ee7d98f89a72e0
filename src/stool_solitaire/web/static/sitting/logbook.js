// The record as the player uses it. Each method throws for bad input, and then has changed nothing.
// Those that change the record return what to tell the player.

import { exportLines, readExport } from "../history/exports.js";
import { listed, newestFirst } from "../history/lists.js";
import * as logged from "../history/logged.js";
import { updated } from "../history/merging.js";
import { score, tally } from "../history/saved.js";
import { record } from "../history/statistics.js";
import { timestampAfter } from "../history/times.js";
import * as words from "../words/record.js";
import { imported } from "../words/reports.js";

/** @import {Variant} from "../history/logged.js" */
/** @import {Logged, Place} from "../history/saved.js" */

const GAMES_BETWEEN_FRAMES = 100;

export class Logbook {
  #autosave;
  #clock;

  /**
   * @param {import("../history/autosave.js").Autosave} autosave
   * @param {() => string} clock
   */
  constructor(autosave, clock) {
    this.#autosave = autosave;
    this.#clock = clock;
  }

  /** Every game, newest first. */
  get games() {
    return this.#autosave.games();
  }

  record() {
    return record(logged.asListed(this.games), this.#clock());
  }

  /** @param {string} name */
  listed(name, of = "") {
    return listed(name, logged.asListed(this.games), of);
  }

  /** @param {Variant} variant */
  tallied(variant) {
    return logged.tallied(this.games, variant);
  }

  /** Return the entries that were logged last, at one go, in their own order. */
  lastLog() {
    const entries = this.#entries()
      .filter((entry) => !entry.removed)
      .reverse();
    if (!entries.length) throw new Error("there is no game with real cards to take back");
    const last = logged.latest(entries.map(logged.batchOf));
    return entries.filter((entry) => logged.batchOf(entry) === last);
  }

  /**
   * Log games by the cards that they left. Here and below, `place` overrules the dates.
   * @type {(scores: number[], variant: Variant, date?: string, place?: Place) => string}
   */
  log(scores, variant, date = "", place = "") {
    const games = scores.map((left) => score({ ...variant, left }));
    return this.#log(games, date, place);
  }

  /**
   * Log games whose scores are unknown. Given only wins, say how many games those take.
   * @type {(games: number, wins: number, variant: Variant, date?: string, place?: Place) => string}
   */
  logTally(games, wins, variant, date = "", place = "") {
    if (!games) return words.needsGames(wins, variant);
    return this.#log([tally({ ...variant, games, wins })], date, place);
  }

  /**
   * Say whether a date, as far as it is typed, puts a new game in a tally or games in a new tally.
   * @type {(blank: Logged, date: string) => boolean}
   */
  isPlacedBy(blank, date) {
    try {
      const placed = this.#withPlaces(logged.asBatch([blank], date, this.#clock(), []), "");
      return placed.some((entry) => entry.type === "score" && entry.place === "in");
    } catch {
      return false;
    }
  }

  /**
   * Store a changed copy of an entry, with any date that was typed. An empty one is none.
   * @type {(copy: Logged, date?: string, place?: Place) => string}
   */
  correct(copy, date = copy.date, place = "") {
    if (copy.removed) throw new Error("that entry was removed, so put it back first");
    const batch = logged.batchOf(copy);
    const when = date.trim() ? this.#clock() : batch;
    const isRedated = date.trim() !== copy.date;
    const entry = isRedated ? logged.dated({ ...copy, batch }, date, when) : copy;
    const changed = isRedated || place ? this.#withPlaces([entry], place) : [entry];
    this.#save(changed);
    const decision = words.decided(changed[0], this.tallied(entry));
    return `Corrected: ${words.entries([entry])}. ${decision}`.trim();
  }

  /** @param {Logged[]} entries */
  remove(...entries) {
    if (entries.some((entry) => entry.removed)) throw new Error("that game was already removed");
    this.#save(entries.map((entry) => ({ ...entry, removed: true })));
    return `Taken back: ${words.entries(entries)}.`;
  }

  /** @param {Logged} entry */
  restore(entry) {
    if (!entry.removed) throw new Error("that game is not removed");
    this.#save([{ ...entry, removed: false }]);
    return `Put back: ${words.entries([entry])}.`;
  }

  /** Write every game, replaying each so that an import will take the file. */
  exportText() {
    return `${exportLines(this.#autosave.games({ mustReplay: true })).join("\n")}\n`;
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
      games.push(game);
      if (games.length % GAMES_BETWEEN_FRAMES) continue;
      onProgress(games.length / lines.length);
      await new Promise((resume) => setTimeout(resume));
    }
    return imported(this.#autosave.merge(games));
  }

  #entries() {
    return this.games.filter((game) => game.type !== "played");
  }

  /** @type {(entries: Logged[], place: Place) => Logged[]} */
  #withPlaces(entries, place) {
    const others = this.tallied(entries[0]);
    return entries.flatMap((entry) => logged.withPlaces(entry, others, place));
  }

  /** @type {(blanks: Logged[], date: string, place: Place) => string} */
  #log(blanks, date, place) {
    const batch = logged.asBatch(blanks, date, this.#clock(), this.#entries());
    const placed = this.#withPlaces(batch, place);
    const entries = placed.slice(0, batch.length);
    this.#save(placed.slice(batch.length), entries);
    return words.recorded(entries, this.tallied(entries[0]));
  }

  /**
   * Store entries of one variant, unless that puts more in its tallies than they hold.
   * @type {(changed: Logged[], fresh?: Logged[]) => void}
   */
  #save(changed, fresh = []) {
    const stored = this.#entries();
    const revisions = new Map(stored.map((entry) => [entry.id, entry.revised]));
    if (changed.some((entry) => entry.revised !== revisions.get(entry.id)))
      throw new Error("another window has just changed or removed that entry");
    // The later change wins wherever copies meet, so this must be later than all before it.
    const revised = timestampAfter(logged.latest([...revisions.values()]), this.#clock());
    const entries = [...fresh, ...changed.map((entry) => ({ ...entry, revised }))];
    entries.forEach(logged.checkFigures);
    const tallies = logged.tallied(newestFirst(updated(stored, entries)), entries[0]);
    const isAtFault = [...tallies.tallies, ...tallies.inside].some((each) =>
      entries.includes(each),
    );
    if (tallies.isOverfull && isAtFault) throw new Error(words.overfull(tallies));
    this.#autosave.save(...entries);
  }
}

/**
 * Return a sitting's logbook. The sitting holds none, so that play need not wait for this module.
 * @param {import("./sitting.js").Sitting} sitting
 */
export const logbookOf = ({ autosave, table }) => new Logbook(autosave, table.house.clock);
