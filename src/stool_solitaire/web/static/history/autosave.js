// The store as a game in progress needs it: whatever goes wrong, play on and drop nothing.

import { exportLines, readExport } from "./exports.js";
import { newestFirst, SHELVES, shelved } from "./lists.js";
import { conflict, playedOn, updated } from "./merging.js";
import { hasBegun, recency, statusOf } from "./saved.js";
import { changed } from "./settings.js";
import { Tables } from "./tables.js";

/** @import {SavedGame} from "./saved.js" */
/** @import {Changes} from "./settings.js" */

const UNSAVED = "stool-solitaire/unsaved";
const UNSAVED_SETTINGS = "stool-solitaire/unsaved-settings";

// Firefox asks the player about this, so it waits until there is something to keep.
const askToKeep = () => globalThis.navigator?.storage?.persist?.().catch(() => {});

export class Autosave {
  /** Why something is unsaved, for exactly as long as it is. */
  failure = "";
  /** @type {string[]} */
  #notices = [];
  #told = new Set();
  /** @type {SavedGame[]} */
  #unsaved = [];
  /** @type {Changes} */
  #unsavedSettings = {};
  #tables;
  #spare;

  /**
   * @param {() => Storage} storage
   * @param {() => Storage} [spare] It holds unsaved games across a reload, and has room of its own.
   */
  constructor(storage, spare) {
    this.#tables = new Tables(storage, (notice) => this.#tellOnce(notice, notice));
    this.#spare = spare;
    const held = this.#useSpare((spare) => [
      ...readExport(spare.getItem(UNSAVED)?.split("\n") ?? []),
    ]);
    this.#unsavedSettings =
      this.#useSpare((spare) => JSON.parse(spare.getItem(UNSAVED_SETTINGS) ?? "")) ?? {};
    this.save(...(held ?? []));
  }

  /** Whether closing the page would lose any play. */
  get hasUnsavedPlay() {
    return this.#unsaved.some(hasBegun);
  }

  /** Return what the player has yet to be told. */
  takeNotices() {
    return this.#notices.splice(0);
  }

  settings() {
    return changed(this.#tables.settings(), this.#unsavedSettings);
  }

  /** @param {Changes} chosen */
  changeSettings(chosen) {
    Object.assign(this.#unsavedSettings, chosen);
    this.save();
    return this.settings();
  }

  /** @param {string} id */
  game(id) {
    const stored = [this.#tables.game(id)].filter((game) => game !== undefined);
    return this.#withUnsaved(stored)
      .filter((game) => game.type === "played")
      .find((game) => game.id === id);
  }

  /** Return every game, newest first. */
  games({ mustReplay = false } = {}) {
    return newestFirst(this.#withUnsaved(this.#tables.games({ mustReplay })));
  }

  /**
   * Return the games on a shelf, or its latest few, the one that was played last first.
   * @param {string} name
   * @param {number} [most]
   */
  shelf(name, most) {
    return shelved(name, this.#withUnsaved(this.#tables.shelf(name))).slice(0, most);
  }

  /**
   * Count the games that were on a shelf at some moment.
   * @type {(name: string, until: string) => number}
   */
  count(name, until) {
    const games = this.#withUnsaved(this.#tables.games()).filter((game) => game.type === "played");
    return games.filter((game) => SHELVES[name](game) && recency(game) <= until).length;
  }

  readAhead() {
    this.#tables.readAhead();
  }

  /** Return the entries for real cards. */
  logged() {
    const games = this.#withUnsaved(this.#tables.games({ containing: '"deal":null,' }));
    return games.filter((game) => game.type !== "played");
  }

  /**
   * Return the games that were played with a deal's cards.
   * @param {number} number
   */
  ofDeal(number) {
    const games = this.#withUnsaved(this.#tables.games({ containing: `"deal":${number},` }));
    return games.filter((game) => game.type === "played" && game.cards === number);
  }

  /**
   * Save these games, and whatever could not be saved before.
   * @param {SavedGame[]} games
   */
  save(...games) {
    this.#unsaved = updated(this.#unsaved, games);
    if (!this.#unsaved.length && !Object.keys(this.#unsavedSettings).length) return;
    const copies = this.#unsaved.map((game) => {
      const stored = this.#tables.game(game.id);
      this.#tellOnce(game.id, conflict(game, stored));
      return playedOn(game, stored);
    });
    this.failure = this.#tables.merge(copies, this.#unsavedSettings).failure;
    if (!this.failure) {
      this.#unsaved = [];
      this.#unsavedSettings = {};
    }
    this.#useSpare((spare) => {
      spare.setItem(UNSAVED, exportLines(this.#unsaved).join("\n"));
      spare.setItem(UNSAVED_SETTINGS, JSON.stringify(this.#unsavedSettings));
    });
    if (games.some((game) => statusOf(game) === "finished")) askToKeep();
  }

  /**
   * Add all of these games, or throw and add none.
   * @param {SavedGame[]} games
   */
  merge(games) {
    this.save();
    const { failure, outcomes } = this.#tables.merge(games);
    if (failure) throw new Error(failure);
    askToKeep();
    return outcomes;
  }

  /**
   * An unsaved game is merged with its stored copy, even if that has since left the shelf.
   * @param {SavedGame[]} stored
   */
  #withUnsaved(stored) {
    const copies = this.#unsaved.flatMap((game) => this.#tables.game(game.id) ?? []);
    const games = updated([...stored, ...copies], this.#unsaved);
    return games.filter((game) => hasBegun(game) || statusOf(game) !== "abandoned");
  }

  /** @type {<T>(action: (spare: Storage) => T) => T | undefined} */
  #useSpare(action) {
    try {
      return this.#spare && action(this.#spare());
    } catch {
      return undefined; // The warning is still up, and offers an export.
    }
  }

  /** @type {(subject: string, notice: string) => void} */
  #tellOnce(subject, notice) {
    if (!notice || this.#told.has(subject)) return;
    this.#told.add(subject);
    this.#notices.push(notice);
  }
}
