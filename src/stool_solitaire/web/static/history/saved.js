// A saved game, which is the same in the store, in an export and on the phone.

import { deal } from "../core/deals.js";
import { wins } from "../core/rules.js";
import { localTime } from "./times.js";

/** @import {Rules} from "../core/rules.js" */
/**
 * @typedef {object} SavedGame docs/storage.md explains each field.
 * @property {string} id
 * @property {string} time
 * @property {"fresh" | "practice" | "real" | "tally"} kind
 * @property {"unfinished" | "abandoned" | "finished" | "removed"} status
 * @property {Rules} rules
 * @property {number | null} deal
 * @property {string | null} deck
 * @property {number} moves
 * @property {number | null} left
 * @property {number} chain
 * @property {number} slips
 * @property {boolean} slipped
 * @property {boolean} relaxed
 * @property {string | null} picks
 * @property {boolean} helped
 * @property {boolean} autoplayed
 * @property {string | null} daily
 * @property {string | null} date
 * @property {number | null} games
 * @property {number | null} wins
 * @property {string | null} created
 * @property {string | null} revised
 * @property {number | null} coach_left
 */

const VERSION_1 = {
  ...{ id: "", time: "", kind: "", status: "", rules: {}, deal: null, deck: null, moves: 0 },
  ...{ left: null, chain: 0, slips: 0, slipped: false, relaxed: false },
};
const VERSION_2 = {
  ...{ picks: null, helped: false, autoplayed: false, daily: null, date: null, games: null },
  ...{ wins: null, created: null, revised: null, coach_left: null },
};
export const VERSION_1_FIELDS = Object.keys(VERSION_1);

/**
 * Fill in the fields that are not given.
 * @param {Partial<SavedGame>} fields
 */
export const savedGame = (fields) =>
  /** @type {SavedGame} */ ({ ...VERSION_1, ...VERSION_2, ...fields });

/** @param {SavedGame} game */
export const cardsOf = (game) =>
  game.deal === null ? (game.deck ?? "").split(" ") : deal(game.deal);
/** @param {SavedGame} game */
export const isChoice = (game) => game.picks !== null;
/**
 * Name the way to play that it belongs to.
 * @param {SavedGame} game
 */
export const modeOf = (game) => (game.daily ? "daily" : isChoice(game) ? "choice" : "classic");
/**
 * Say whether it was played with real cards.
 * @param {SavedGame} game
 */
export const isLogged = (game) => game.kind === "real" || game.kind === "tally";
/**
 * Say whether it counts towards the record.
 * @param {SavedGame} game
 */
export const counts = (game) => game.kind !== "practice";
/**
 * Say whether it has a move or a hint, or is logged.
 * @param {SavedGame} game
 */
export const hasBegun = (game) => game.moves > 0 || isLogged(game) || game.helped;
/** @param {SavedGame} game */
export const hasResult = (game) => game.status === "finished" || game.status === "removed";
/** @param {SavedGame} game */
export const won = (game) => wins(game.rules, game.left);
/** @param {SavedGame} game */
export const dayOf = (game) => game.date ?? localTime(new Date(game.time)).slice(0, 10);

/**
 * Leave out the version 2 fields that say nothing, so that version 1 can hold the rest.
 * @param {SavedGame} game
 */
export function toJson(game) {
  const fields = Object.entries(game);
  return Object.fromEntries(
    fields.filter(([name, value]) => name in VERSION_1 || (value !== null && value !== false)),
  );
}

/**
 * Return its JSON, as it is stored and exported.
 * @param {SavedGame} game
 */
export const toLine = (game) => JSON.stringify(toJson(game));

export function newId() {
  // Not randomUUID, which a page served over plain HTTP lacks.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
