// The player's games and settings. Each has an entry of its own, so tabs cannot wipe each other's.

import { checkedGame, readGame } from "./checking.js";
import { Entries } from "./entries.js";
import { conflict, laterTries, merged, sortedBy, withMarks } from "./merging.js";
import { counts, hasBegun, hasResult, toLine } from "./saved.js";
import { changed, DEFAULTS, readSetting } from "./settings.js";
import { hasEnded, shortlist, withShortlist } from "./shortlist.js";

/** @import {SavedGame} from "./saved.js" */
/** @import {Changes, Settings} from "./settings.js" */

const GAME = "game/";
const PLAYED_OUT = /"kind":"(fresh|practice)","status":"finished"/;

// Firefox asks the player about this, so it waits until there is something to keep.
const askToKeep = () => globalThis.navigator?.storage?.persist?.().catch(() => {});

export class Store {
  /** @type {string[]} */
  #notices = [];
  #told = new Set();
  #lastWritten = "";
  #entries;

  /** @param {() => Storage} storage Even looking at a browser's storage may throw. */
  constructor(storage) {
    this.#entries = new Entries(storage, (subject, notice) => this.#tellOnce(subject, notice));
  }

  get failing() {
    return this.#entries.failing;
  }

  /** Return what the player has yet to be told. */
  takeNotices() {
    return this.#notices.splice(0);
  }

  settings() {
    const names = /** @type {(keyof Settings)[]} */ (Object.keys(DEFAULTS));
    const found = names.map((name) => {
      const value = this.#parse(`setting/${name}`, (data) => readSetting(name, data));
      return [name, value ?? DEFAULTS[name]];
    });
    return /** @type {Settings} */ (Object.fromEntries(found));
  }

  /**
   * Change the stored settings, and not this tab's, so as to keep another tab's choices.
   * @param {Changes} changes
   */
  changeSettings(changes) {
    const before = this.settings();
    const after = changed(before, changes);
    for (const name of /** @type {(keyof Settings)[]} */ (Object.keys(after))) {
      const text = JSON.stringify(after[name]);
      if (text !== JSON.stringify(before[name]))
        withShortlist(this.#entries, [], () => this.#entries.set(`setting/${name}`, text));
    }
    return after;
  }

  /** @param {string} id */
  game(id) {
    return this.#game(GAME + id, this.#entries.get(GAME + id));
  }

  /**
   * Return games, newest first. `wanted` spares parsing the others.
   * @param {(text: string) => boolean} wanted
   */
  games(wanted = () => true, replayAll = false) {
    return this.#newestFirst(this.#entries.all(GAME), wanted, replayAll);
  }

  /** @param {(text: string) => boolean} wanted */
  #shortlisted(wanted) {
    const entries = shortlist(this.#entries).map((name) => [name, this.#entries.get(name) ?? ""]);
    return this.#newestFirst(entries, (text) => text !== "" && wanted(text));
  }

  /**
   * @param {string[][]} entries
   * @param {(text: string) => boolean} wanted
   */
  #newestFirst(entries, wanted, replayAll = false) {
    const texts = entries.filter(([, text]) => wanted(text));
    const games = texts.flatMap(([name, text]) => this.#game(name, text, replayAll) ?? []);
    return sortedBy(games, (game) => [game.time, game.id]).reverse();
  }

  /** Return the unfinished games, the one that was played last first. */
  unfinished() {
    return this.#shortlisted((text) => !hasEnded(text));
  }

  /**
   * Return another game that is under way: one that counts if there is one.
   * @param {string} besides
   */
  waiting(besides) {
    const others = this.unfinished().filter((game) => hasBegun(game) && game.id !== besides);
    return others.find(counts) ?? others.at(0) ?? null;
  }

  /** Return the game that was played to its end last, if there is one. */
  lastResult() {
    const [game] = this.latest((text) => PLAYED_OUT.test(text), 1);
    return game ?? null;
  }

  /**
   * Return the newest few games, and parse no others.
   * @param {(text: string) => boolean} wanted
   * @param {number} count
   */
  latest(wanted, count) {
    const found = this.#entries.all(GAME).filter(([, text]) => wanted(text));
    const dated = found.map((entry) => ({
      entry,
      time: /"time":"(.*?)"/.exec(entry[1])?.[1] ?? "",
    }));
    dated.sort((a, b) => (a.time < b.time ? 1 : -1));
    return this.#newestFirst(
      dated.slice(0, count).map(({ entry }) => entry),
      wanted,
    );
  }

  /** Return every try at a daily deal that has begun. */
  dailyGames() {
    return this.#shortlisted((text) => text.includes('"daily"')).filter(hasBegun);
  }

  /**
   * Store what the player has just done. A game left before its first move leaves no trace.
   * @param {SavedGame[]} games
   */
  save(...games) {
    for (const game of games) {
      const stored = this.game(game.id);
      const warning = stored && conflict(game, stored);
      if (warning) this.#tellOnce(game.id, warning);
      if (game.status === "abandoned" && !hasBegun(game)) {
        const name = GAME + game.id;
        if (!stored || !hasBegun(stored))
          withShortlist(this.#entries, [name], () => this.#entries.remove(name));
        continue;
      }
      const copy = stored && !hasResult(stored) ? withMarks(game, stored) : game;
      for (const [name, line] of this.#merged([copy]).entries) {
        withShortlist(this.#entries, [name], () => this.#entries.set(name, line));
        this.#lastWritten = line;
      }
      if (hasResult(game)) askToKeep();
    }
  }

  /**
   * Add all of these games, or throw and add none.
   * @param {SavedGame[]} games
   */
  merge(games) {
    const { entries, outcomes } = this.#merged(games);
    const names = entries.map(([name]) => name);
    withShortlist(this.#entries, names, () => this.#entries.setAll(entries));
    askToKeep();
    return outcomes;
  }

  /**
   * Work out which entries these copies change.
   * @param {SavedGame[]} copies
   */
  #merged(copies) {
    /** @type {Map<string, SavedGame>} */
    const changes = new Map();
    /** @type {(copy: SavedGame) => "added" | "updated" | "known"} */
    const merge = (copy) => {
      const stored = changes.get(copy.id) ?? this.game(copy.id);
      const [kept, ...endings] = stored ? merged(copy, stored) : [copy];
      const addsAnEnding = endings.map(merge).includes("added");
      const isSame = stored && toLine(kept) === toLine(stored);
      if (!isSame) changes.set(kept.id, kept);
      return !stored ? "added" : isSame && !addsAnEnding ? "known" : "updated";
    };
    const outcomes = { added: 0, updated: 0, known: 0 };
    for (const copy of copies) outcomes[merge(copy)]++;

    const results = [...changes.values()].filter((game) => game.daily && hasResult(game));
    const others = results.length ? this.dailyGames().filter(({ id }) => !changes.has(id)) : [];
    for (const day of new Set(results.map((game) => game.daily))) {
      const tries = [...results, ...others].filter((game) => game.daily === day);
      for (const game of laterTries(tries)) changes.set(game.id, game);
    }
    /** @type {[string, string][]} */
    const entries = [...changes.values()].map((game) => [GAME + game.id, toLine(game)]);
    return { entries, outcomes };
  }

  /**
   * A game that may be played on is replayed, unless this tab has just written it.
   * @param {string} name
   * @param {string | null} text
   */
  #game(name, text, replay = false) {
    const isTrusted = text === this.#lastWritten || (!replay && hasEnded(text ?? ""));
    return this.#parse(name, isTrusted ? readGame : checkedGame, text);
  }

  /**
   * @template T
   * @param {string} name
   * @param {(data: unknown) => T} read
   * @returns {T | null}
   */
  #parse(name, read, text = this.#entries.get(name)) {
    if (text === null) return null;
    try {
      return read(JSON.parse(text));
    } catch {
      this.#entries.setAside(name, text);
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
