// The games and settings that are stored. Each has an entry of its own, so tabs cannot wipe each
// other's. The shortlist does the work of the terminal's indexes.

import { checkedGame, readGame } from "./checking.js";
import { Entries } from "./entries.js";
import { toLine, VERSION } from "./lines.js";
import { SHELVES, shelved } from "./lists.js";
import { changes } from "./merging.js";
import { changed, readSettings } from "./settings.js";

/** @import {SavedGame} from "./saved.js" */
/** @import {Changes} from "./settings.js" */
/** @typedef {Record<string, string[]>} Shortlist The IDs of the games on each shelf. */

const GAME = "game/";
const SETTING = "setting/";
const SHORTLIST = "shortlist";
const READ_AHEAD = 100;
/** @type {Record<string, number>} Play needs only the latest games on these shelves. */
const MOST_SHELVED = { results: 5, rated: 50, classic: 500, wins: 1 };

export class Tables {
  #entries;
  #tell;
  /** @type {Map<string, {text: string, game: SavedGame}>} So that no tap reads a game again. */
  #known = new Map();
  /** @type {string[] | undefined} */
  #unread;

  /**
   * @param {() => Storage} storage
   * @param {(notice: string) => void} tell
   */
  constructor(storage, tell) {
    this.#entries = new Entries(storage);
    this.#tell = tell;
  }

  /**
   * Return a game. With no checksum to vouch for it, one that may be played on is replayed.
   * @param {string} id
   */
  game(id, mustReplay = false) {
    const text = this.#entries.get(GAME + id);
    const known = this.#known.get(id);
    if (text === null) return undefined;
    if (known?.text === text && !mustReplay) return known.game;
    const hasEnded = !text.includes('"unfinished"');
    const game = this.#parse(GAME + id, text, hasEnded && !mustReplay ? readGame : checkedGame);
    if (game) this.#known.set(id, { text, game });
    return game;
  }

  /** Return every game, or only those whose line has some text in it. */
  games({ containing = "", mustReplay = false } = {}) {
    const ids = this.#entries.namesAfter(GAME);
    const wanted = ids.filter(
      (id) => !containing || this.#entries.get(GAME + id)?.includes(containing),
    );
    return wanted.flatMap((id) => this.game(id, mustReplay) ?? []);
  }

  /** Read a few more games. A win counts them all, and would otherwise have to wait for them. */
  readAhead() {
    this.#unread ??= this.#entries.namesAfter(GAME);
    this.#each(this.#unread.splice(0, READ_AHEAD));
  }

  /** @param {string} name */
  shelf(name) {
    return shelved(name, this.#each(this.#shortlist()[name]));
  }

  settings() {
    return readSettings((name) => this.#entries.get(SETTING + name));
  }

  /**
   * Merge in copies of games, and change settings: all, or else nothing and the cause.
   * @param {SavedGame[]} copies
   * @param {Changes} chosen
   */
  merge(copies, chosen = {}) {
    const stored = (/** @type {string} */ id) => this.game(id);
    const { found, outcomes } = changes(copies, stored, () => this.shelf("daily"));
    const shortlist = this.#shortlist();
    /** @type {[string, string | null][]} */
    const lines = [...found].map(([id, game]) => [GAME + id, game ? toLine(game) : null]);
    const failure = this.#entries.write([...lines, ...this.#settingEntries(chosen)]);
    if (!failure) {
      for (const [id, game] of found) if (game) this.#known.set(id, { text: toLine(game), game });
      this.#reshelve(shortlist, found);
    }
    return { failure, outcomes };
  }

  /**
   * Change the stored settings, and not this tab's, so as to keep another tab's choices.
   * @type {(chosen: Changes) => [string, string][]}
   */
  #settingEntries(chosen) {
    if (!Object.keys(chosen).length) return [];
    const before = this.settings();
    return Object.entries(changed(before, chosen))
      .filter(
        ([name, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(before, name)),
      )
      .map(([name, value]) => [SETTING + name, JSON.stringify(value)]);
  }

  /** @param {string[]} ids */
  #each(ids) {
    return ids.flatMap((id) => this.game(id) ?? []);
  }

  /**
   * It is only a cache. It notes how many entries there were, and is made afresh if that changes.
   * @returns {Shortlist}
   */
  #shortlist() {
    const [stamp, ...shelves] = (this.#entries.get(SHORTLIST) ?? "").split("\n");
    if (stamp === `${VERSION} ${this.#entries.size}`)
      return Object.fromEntries(
        Object.keys(SHELVES).map((name, n) => [name, shelves[n]?.match(/\S+/g) ?? []]),
      );
    return this.#reshelve({}, new Map(this.games().map((game) => [game.id, game])));
  }

  /** @type {(shortlist: Shortlist, found: import("./merging.js").Changes) => Shortlist} */
  #reshelve(shortlist, found) {
    const games = [...found.values()].filter((game) => game !== undefined);
    const shelves = Object.keys(SHELVES).map((name) => {
      const others = (shortlist[name] ?? []).filter((id) => !found.has(id));
      const ids = [...shelved(name, games).map((game) => game.id), ...others];
      if (ids.length <= (MOST_SHELVED[name] ?? ids.length)) return ids;
      return shelved(name, this.#each(ids))
        .slice(0, MOST_SHELVED[name])
        .map((game) => game.id);
    });
    const old = this.#entries.get(SHORTLIST);
    const lacking = [old, this.#entries.get("version")].filter((text) => text === null).length;
    const stamp = `${VERSION} ${this.#entries.size + lacking}`;
    const text = [stamp, ...shelves.map((ids) => ids.join(" "))].join("\n");
    // One that is out of date must not stay.
    if (text !== old && this.#entries.write([[SHORTLIST, text]]))
      this.#entries.write([[SHORTLIST, null]]);
    return Object.fromEntries(Object.keys(SHELVES).map((name, n) => [name, shelves[n]]));
  }

  /**
   * Read an entry, or else keep it, unchanged, under another name.
   * @type {<T>(name: string, text: string, read: (data: unknown) => T) => T | undefined}
   */
  #parse(name, text, read) {
    try {
      return read(JSON.parse(text));
    } catch (error) {
      // The checks throw plain errors. Any other kind is a fault of ours, and moves nothing.
      const { name: kind, message } = /** @type {Error} */ (error);
      if (kind !== "Error" && kind !== "SyntaxError") throw error;
      const aside = `damaged/${new Date().toISOString()}/${name}`;
      const failure = this.#entries.write([
        [aside, text],
        [name, null],
      ]);
      const cause = kind === "Error" ? message : "it is not JSON";
      const kept = failure ? "" : " It was set aside, in this browser's storage.";
      this.#tell(`The entry ${name} is damaged: ${cause}.${kept}`);
    }
  }
}
