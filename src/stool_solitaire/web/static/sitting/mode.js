// What every way to play has in common. mode.py says what each method is for.

import { BASIC } from "../core/rules.js";
import { hasBegun, modeOf, newId, savedGame } from "../history/saved.js";
import { ACTIONS } from "../words/texts.js";

/** @import {SavedGame} from "../history/saved.js" */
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
    const source = typeof cards === "number" ? { deal: cards } : { deck: cards.join(" ") };
    return savedGame({
      id: newId(),
      kind: "practice",
      status: "unfinished",
      rules: BASIC,
      ...source,
    });
  }

  /**
   * @param {SavedGame} [_after]
   * @returns {SavedGame}
   */
  fresh(_after) {
    return { ...this.deal(this.house.shuffle()), kind: "fresh" };
  }

  unfinished() {
    return this.house.store.unfinished().filter((game) => modeOf(game) === this.name);
  }

  /** @param {any} [_which] */
  place(_which) {
    return this.unfinished()[0] ?? this.fresh();
  }

  /** @returns {SavedGame | undefined} */
  resumed() {
    return this.place();
  }

  /** @param {SavedGame} onTable */
  atStake(onTable) {
    const isHere = modeOf(onTable) === this.name && onTable.status === "unfinished";
    const game = isHere ? onTable : this.unfinished()[0];
    return game && hasBegun(game) ? game : null;
  }

  /** @type {(unbegun: SavedGame) => SavedGame | null} */
  successor(_unbegun) {
    return null;
  }

  /** @param {SavedGame} game */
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

  /** @param {SavedGame} _result */
  standing(_result) {
    return "";
  }

  onward() {
    return this.unfinished().length ? this.name : "";
  }
}
