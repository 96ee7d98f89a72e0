// The player's games and settings. Each has an entry of its own, so tabs cannot wipe each other's.
// What could not be saved is kept as games, never as text to write: each attempt to save it, and
// each look at it, merges it afresh with what is stored by then.

import { checkedGame, readGame } from "./checking.js";
import { Entries } from "./entries.js";
import { changes, conflict, laterTries, merged, playedOn, sortedBy } from "./merging.js";
import { progress } from "./puzzles.js";
import { hasBegun, hasResult, modeOf, toLine } from "./saved.js";
import { changed, DEFAULTS, readSetting } from "./settings.js";
import { GAME, hasEnded, shortlist, writeListed } from "./shortlist.js";

/** @import {SavedGame} from "./saved.js" */
/** @import {Changes, Settings} from "./settings.js" */
/** @typedef {(text: string) => boolean} Wanted It spares parsing the other games. */

const RECENT_COSTS = 40;
const PLAYED_OUT = /"kind":"(fresh|practice)","status":"finished"(?!.*"puzzle":)/;
const DAILY = /"daily":"(.*?)"/;
const COSTED = /"kind":"fresh"(?!.*"helped":).*"cost":/;

// Firefox asks the player about this, so it waits until there is something to keep.
const askToKeep = () => globalThis.navigator?.storage?.persist?.().catch(() => {});

/**
 * @param {import("./merging.js").Changes} games
 * @returns {[string, string | null][]}
 */
const asEntries = (games) => [...games].map(([id, game]) => [GAME + id, game && toLine(game)]);

export class Store {
  /** @type {string[]} */
  #notices = [];
  #told = new Set();
  /** @type {Map<string, SavedGame>} */
  #unsaved = new Map();
  /** @type {Map<string, string>} */
  #unsavedSettings = new Map();
  /** @type {(string | null)[]} */
  #lastWritten = [];
  /** @type {Map<string, {text: string | null, game: SavedGame}>} So that no tap reads one again. */
  #lastRead = new Map();
  #entries;

  /** @param {() => Storage} storage Even looking at a browser's storage may throw. */
  constructor(storage) {
    this.#entries = new Entries(storage, (subject, notice) => this.#tellOnce(subject, notice));
  }

  get failing() {
    return this.#unsaved.size + this.#unsavedSettings.size > 0;
  }

  /** Return what the player has yet to be told. */
  takeNotices() {
    return this.#notices.splice(0);
  }

  settings() {
    const names = /** @type {(keyof Settings)[]} */ (Object.keys(DEFAULTS));
    const found = names.map((name) => {
      const entry = `setting/${name}`;
      const text = this.#unsavedSettings.get(entry) ?? this.#entries.get(entry);
      return [name, this.#parse(entry, text, (data) => readSetting(name, data)) ?? DEFAULTS[name]];
    });
    return /** @type {Settings} */ (Object.fromEntries(found));
  }

  /**
   * Change the stored settings, and not this tab's, so as to keep another tab's choices.
   * @param {Changes} chosen
   */
  changeSettings(chosen) {
    const before = this.settings();
    const after = changed(before, chosen);
    for (const name of /** @type {(keyof Settings)[]} */ (Object.keys(after))) {
      const text = JSON.stringify(after[name]);
      if (text !== JSON.stringify(before[name])) this.#unsavedSettings.set(`setting/${name}`, text);
    }
    this.#flush();
    return after;
  }

  /** @param {string} id */
  game(id) {
    const pending = this.#pending();
    return pending.has(id) ? (pending.get(id) ?? null) : this.#stored(id);
  }

  /**
   * Return games, newest first.
   * @param {Wanted} wanted
   */
  games(wanted = () => true, replayAll = false) {
    return this.#newestFirst(this.#current(this.#entries.all(GAME), wanted), replayAll);
  }

  /** Return the unfinished games, the one that was played last first. */
  unfinished() {
    return this.#newestFirst(this.#current(this.#shortlisted(), (text) => !hasEnded(text)));
  }

  /**
   * Say whether a deal was begun in Choice by its number, and not as a daily deal.
   * @param {number} deal
   */
  hasPlayed(deal) {
    const games = this.games((text) => text.includes(`"deal":${deal},`));
    return games.some((game) => hasBegun(game) && modeOf(game) === "choice");
  }

  /** Return every try at a daily deal that has begun. */
  dailyGames() {
    const tries = this.#current(this.#shortlisted(), (text) => DAILY.test(text));
    return this.#newestFirst(tries).filter(hasBegun);
  }

  /** Return the game that was played to its end last, if there is one. No puzzle is. */
  lastResult() {
    return this.latest((text) => PLAYED_OUT.test(text), 1).at(0) ?? null;
  }

  /** Say of each puzzle that was tried whether it is "clean", "solved" or only "begun". */
  puzzles() {
    const tries = this.#current(this.#shortlisted(), (text) => text.includes('"puzzle":'));
    return progress(this.#newestFirst(tries));
  }

  /** Return the costs of the latest games that count and had no help, newest first. */
  recentCosts() {
    return this.latest((text) => COSTED.test(text), RECENT_COSTS).map((game) => game.cost ?? 0);
  }

  /**
   * Return the newest few games, and parse no others.
   * @param {Wanted} wanted
   * @param {number} count
   */
  latest(wanted, count) {
    const dated = this.#current(this.#entries.all(GAME), wanted).map((entry) => ({
      entry,
      order: `${/"time":"(.*?)"/.exec(entry[1])?.[1]}${entry[0]}`,
    }));
    dated.sort((a, b) => (a.order < b.order ? 1 : -1));
    return this.#newestFirst(dated.slice(0, count).map(({ entry }) => entry));
  }

  /**
   * Store what the player has just done, and whatever could not be stored before.
   * @param {SavedGame[]} games
   */
  save(...games) {
    for (const game of games) {
      const [stored, held] = [this.#stored(game.id), this.#unsaved.get(game.id)];
      const warning = stored && conflict(game, stored);
      if (warning) this.#tellOnce(game.id, warning);
      for (const kept of held ? merged(playedOn(game, held), held) : [game])
        this.#unsaved.set(kept.id, kept);
    }
    this.#flush();
    if (games.some(hasResult)) askToKeep();
  }

  /**
   * Add all of these games, or throw and add none.
   * @param {SavedGame[]} games
   */
  merge(games) {
    this.#flush();
    const { found, outcomes } = this.#merged(games);
    if (!writeListed(this.#entries, asEntries(found), false))
      throw new Error("this browser cannot store these games");
    askToKeep();
    return outcomes;
  }

  #flush() {
    const entries = [...asEntries(this.#pending()), ...this.#unsavedSettings];
    if (entries.length && !writeListed(this.#entries, entries)) return;
    this.#lastWritten = entries.map(([, text]) => text);
    this.#unsaved.clear();
    this.#unsavedSettings.clear();
  }

  /** Work out what the unsaved games would change, if they were saved now. */
  #pending() {
    const games = [...this.#unsaved.values()];
    return this.#merged(games.map((game) => playedOn(game, this.#stored(game.id)))).found;
  }

  /**
   * Work out what these copies change in the stored games.
   * @param {SavedGame[]} copies
   */
  #merged(copies) {
    /** @type {import("./merging.js").Changes} */
    const found = new Map();
    /** @param {string} id */
    const find = (id) => (found.has(id) ? (found.get(id) ?? null) : this.#stored(id));
    const outcomes = { added: 0, updated: 0, known: 0 };
    for (const copy of copies) {
      const [outcome, made] = [find(copy.id) ? "updated" : "added", changes(copy, find)];
      outcomes[/** @type {"added"} */ (made.size ? outcome : "known")]++;
      for (const change of made) found.set(...change);
    }
    for (const tries of this.#triesByDay(found))
      for (const game of laterTries(tries)) found.set(game.id, game);
    return { found, outcomes };
  }

  /**
   * Return all the tries of each day on which one has changed.
   * @param {import("./merging.js").Changes} found
   */
  #triesByDay(found) {
    const tries = [...found.values()].flatMap((game) => (game?.daily ? game : []));
    /** @type {Map<unknown, SavedGame[]>} */
    const days = new Map(tries.map((game) => [game.daily, []]));
    const stored = days.size ? this.#shortlisted() : [];
    const others = this.#newestFirst(stored.filter(([, text]) => days.has(DAILY.exec(text)?.[1])));
    for (const game of [...tries, ...others.filter(({ id }) => !found.has(id))])
      days.get(game.daily)?.push(game);
    return days.values();
  }

  #shortlisted() {
    const entries = shortlist(this.#entries).map((name) => [name, this.#entries.get(name) ?? ""]);
    return entries.filter(([, text]) => text);
  }

  /**
   * Return the wanted entries as they will be once all is saved.
   * @param {string[][]} stored
   * @param {Wanted} wanted
   */
  #current(stored, wanted) {
    const pending = new Map(asEntries(this.#pending()));
    const entries = [...stored.filter(([name]) => !pending.has(name)), ...pending];
    return /** @type {string[][]} */ (entries.filter(([, text]) => text !== null && wanted(text)));
  }

  /** @param {string[][]} entries */
  #newestFirst(entries, replayAll = false) {
    const games = entries.flatMap(([name, text]) => this.#game(name, text, replayAll) ?? []);
    return sortedBy(games, (game) => [game.time, game.id]).reverse();
  }

  /** @param {string} id */
  #stored(id) {
    return this.#game(GAME + id, this.#entries.get(GAME + id));
  }

  /**
   * A game that may be played on is replayed, unless this tab has just written it.
   * @param {string} name
   * @param {string | null} text
   */
  #game(name, text, replay = false) {
    const known = this.#lastRead.get(name);
    if (known?.text === text && !replay) return known.game;
    const isTrusted = this.#lastWritten.includes(text) || (!replay && hasEnded(text ?? ""));
    const game = this.#parse(name, text, isTrusted ? readGame : checkedGame);
    if (game) this.#lastRead.set(name, { text, game });
    return game;
  }

  /**
   * @template T
   * @param {string} name
   * @param {string | null} text
   * @param {(data: unknown) => T} read
   * @returns {T | null}
   */
  #parse(name, text, read) {
    if (text === null) return null;
    try {
      return read(JSON.parse(text));
    } catch (error) {
      // The checks throw plain errors. Any other kind is a fault of ours, and moves nothing.
      const { name: kind, message } = /** @type {Error} */ (error);
      if (kind !== "Error" && kind !== "SyntaxError") throw error;
      this.#entries.setAside(name, text, kind === "Error" ? message : "it is not JSON");
      return null;
    }
  }

  /**
   * @param {string} subject
   * @param {string} notice
   */
  #tellOnce(subject, notice) {
    if (!this.#told.has(subject)) this.#notices.push(notice);
    this.#told.add(subject);
  }
}
