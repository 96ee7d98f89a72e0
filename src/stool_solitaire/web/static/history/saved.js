// A saved game, which is the same in the store, in an export and on the phone.

import { puzzle } from "../choice/puzzles.js";
import { opening } from "../core/choice.js";
import { deal } from "../core/deals.js";
import { wins } from "../core/rules.js";
import { isSpan, localTime } from "./times.js";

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
 * @property {number | null} cost
 * @property {number | null} mistakes
 * @property {number | null} puzzle
 * @property {"in" | "beside" | null} tally
 */

const VERSION_1 = {
  ...{ id: "", time: "", kind: "", status: "", rules: {}, deal: null, deck: null, moves: 0 },
  ...{ left: null, chain: 0, slips: 0, slipped: false, relaxed: false },
};
const VERSION_2 = {
  ...{ picks: null, helped: false, autoplayed: false, daily: null, date: null, games: null },
  ...{ wins: null, created: null, revised: null, coach_left: null },
};
const VERSION_3 = { cost: null, mistakes: null, puzzle: null, tally: null };
const DEFAULTS = { ...VERSION_1, ...VERSION_2, ...VERSION_3 };
/** @type {Record<number, string[]>} The fields that each version of the formats has. */
export const FIELDS = {
  1: Object.keys(VERSION_1),
  2: Object.keys({ ...VERSION_1, ...VERSION_2 }),
  3: Object.keys(DEFAULTS),
};
export const VERSION = 3;

/**
 * Fill in the fields that are not given.
 * @param {Partial<SavedGame>} fields
 */
export const savedGame = (fields) => /** @type {SavedGame} */ ({ ...DEFAULTS, ...fields });

/** @param {SavedGame} game */
export const cardsOf = (game) =>
  game.deal === null ? (game.deck ?? "").split(" ") : deal(game.deal);
/**
 * Return the position that a game of Choice starts from. A puzzle outside the book throws.
 * @param {SavedGame} game
 */
export const openingOf = (game) =>
  game.puzzle === null ? opening(cardsOf(game)) : puzzle(game.puzzle);
/** @param {SavedGame} game */
export const isChoice = (game) => game.picks !== null;
/**
 * Name the way to play that it belongs to.
 * @param {SavedGame} game
 */
export function modeOf(game) {
  if (game.puzzle !== null) return "puzzle";
  return game.daily ? "daily" : isChoice(game) ? "choice" : "classic";
}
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
 * Say whether it has a move, a hint or a puzzle's miss, or is logged.
 * @param {SavedGame} game
 */
export const hasBegun = (game) =>
  game.moves > 0 || isLogged(game) || game.helped || Boolean(game.puzzle && game.slips);
/**
 * Say whether it was left before it had begun. Such a game is not kept.
 * @param {SavedGame} game
 */
export const isDiscarded = (game) => game.status === "abandoned" && !hasBegun(game);
/** @param {SavedGame} game */
export const hasResult = (game) => game.status === "finished" || game.status === "removed";
/** @param {SavedGame} game */
export const won = (game) => wins(game.rules, game.left);
/**
 * Return the date that the player gave, or else that of its last change. A tally may have none.
 * @param {SavedGame} game
 */
export const dayOf = (game) =>
  game.date ?? (game.kind === "tally" ? "" : localTime(new Date(game.time)).slice(0, 10));

/**
 * Leave out the later fields that say nothing, so that an old version can hold the rest.
 * @param {SavedGame} game
 */
export function toJson(game) {
  const fields = Object.entries(game);
  return Object.fromEntries(
    fields.filter(([name, value]) => name in VERSION_1 || (value !== null && value !== false)),
  );
}

/**
 * Return the first version of the formats that can hold it.
 * @param {SavedGame} game
 */
export function versionFor(game) {
  if ((isLogged(game) && isChoice(game)) || isSpan(game.date ?? "")) return 3;
  const names = Object.keys(toJson(game));
  return [1, 2].find((version) => names.every((name) => FIELDS[version].includes(name))) ?? 3;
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
