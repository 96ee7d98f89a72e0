// What every way to play has in common. mode.py says what each method is for.

import { hasBegun, played, statusOf } from "../history/saved.js";
import { ACTIONS } from "../words/texts.js";

/** @import {Played} from "../history/saved.js" */
/** @typedef {number | string[]} Cards A deal number, or a deck. */

export class Mode {
  name = "";
  dealsIn = "";

  /** @param {import("./house.js").House} house */
  constructor(house) {
    this.house = house;
  }

  /** @param {Cards} cards */
  deal(cards) {
    return played({ mode: this.name, cards: typeof cards === "number" ? cards : cards.join(" ") });
  }

  /**
   * @param {Played} [_after]
   * @returns {Played}
   */
  fresh(_after) {
    return { ...this.deal(this.house.shuffle()), counts: true };
  }

  unfinished() {
    return this.house.autosave.shelf("unfinished").filter((game) => game.mode === this.name);
  }

  /** @param {any} [_which] */
  place(_which) {
    return this.unfinished()[0] ?? this.fresh();
  }

  /** @returns {Played | undefined} */
  resumed() {
    return this.place();
  }

  /** @param {Played} onTable */
  atStake(onTable) {
    const isHere = onTable.mode === this.name && statusOf(onTable) === "unfinished";
    const game = isHere ? onTable : this.unfinished()[0];
    return game && hasBegun(game) ? game : null;
  }

  /** @type {(unbegun: Played) => Played | null} */
  successor(_unbegun) {
    return null;
  }

  /** @param {Played} game */
  begun(game) {
    return game;
  }

  title() {
    return ACTIONS[this.name].label;
  }

  /** @returns {string} */
  state() {
    return this.unfinished().slice(0, 1).some(hasBegun) ? "Under way" : "";
  }

  /** @returns {string[]} */
  suggests() {
    return [];
  }

  pitch() {
    return "";
  }

  /** @param {Played} _result */
  standing(_result) {
    return "";
  }

  /** @type {(onTable: Played) => Played | undefined} */
  waiting(onTable) {
    const others = this.unfinished().filter((game) => game.id !== onTable.id);
    return others.find((game) => game.counts) ?? others[0];
  }

  /** @param {Played} _result */
  offeredBeside(_result) {
    return "";
  }

  onward() {
    return this.unfinished().length ? this.name : "";
  }
}
