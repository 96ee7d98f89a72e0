// A saved game: one that was played here, or one that was logged from real cards.
// docs/storage.md explains the fields.

import { LESSONS } from "../choice/puzzles.js";
import { deal, SHORT_DECK } from "../core/deals.js";
import { BASIC, wins } from "../core/rules.js";
import { localTime } from "./times.js";

const SAVED = { id: "", mode: "", rules: BASIC, time: "", created: "", revised: "" };
const LOGGED = { ...SAVED, counts: true, date: "", batch: "", removed: false };
const PLAYED = {
  ...SAVED,
  /** @type {number | string} The number of a deal or of a puzzle, or a typed deck. */
  cards: 0,
  short: false,
  counts: false,
  order: "",
  moves: 0,
  picks: "",
  chain: 0,
  left: /** @type {number | null} */ (null),
  abandoned: false,
  slips: 0,
  slipped: false,
  relaxed: false,
  helped: false,
  autoplayed: false,
  coach_left: /** @type {number | null} */ (null),
  cost: /** @type {number | null} */ (null),
  mistakes: 0,
};

/** @typedef {"in" | "beside" | ""} Place Whether a tally counts a game too. */
/** @typedef {typeof PLAYED & {type: "played"}} Played */
/** @typedef {typeof LOGGED & {type: "score", left: number, place: Place}} Score */
/** @typedef {typeof LOGGED & {type: "tally", games: number, wins: number}} Tally */
/** @typedef {Score | Tally} Logged */
/** @typedef {Played | Logged} SavedGame */

/** @type {(fields: Partial<Played>) => Played} */
export const played = (fields) => ({ ...PLAYED, ...withId(fields), type: "played" });
/** @type {(fields: Partial<Score>) => Score} */
export const score = (fields) => ({
  ...LOGGED,
  left: 0,
  place: "",
  ...withId(fields),
  type: "score",
});
/** @type {(fields: Partial<Tally>) => Tally} */
export const tally = (fields) => ({
  ...LOGGED,
  games: 0,
  wins: 0,
  ...withId(fields),
  type: "tally",
});

/** @type {<T extends {id?: string}>(fields: T) => T} */
const withId = (fields) => (fields.id ? fields : { ...fields, id: newId() });

export function newId() {
  // Not randomUUID, which a page served over plain HTTP lacks.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {SavedGame} game */
export const isChoice = (game) => game.mode !== "classic";
/** @param {Played} game */
export const hasResult = (game) => game.left !== null;
/** @param {Played} game */
export const isNumbered = (game) => typeof game.cards === "number";
/** @param {Played} game */
export const isLesson = ({ mode, cards }) => mode === "puzzle" && Number(cards) <= LESSONS;
/** @param {Played} game */
export const hasNoSlip = (game) => hasResult(game) && !(game.slips || game.relaxed);
/** @param {SavedGame} game */
export const won = (game) => game.type !== "tally" && wins(game.rules, game.left);

/**
 * Say whether a card was played, help was taken or a puzzle was missed.
 * @param {SavedGame} game
 */
export const hasBegun = (game) =>
  game.type !== "played" || game.moves > 0 || game.helped || game.slips > 0;

/**
 * Return when a game last changed, by a clock that never goes back.
 * @param {Played} game
 */
export const recency = (game) => game.order || game.time;

/** @param {SavedGame} game */
export function statusOf(game) {
  if (game.type !== "played") return game.removed ? "removed" : "finished";
  if (hasResult(game)) return "finished";
  return game.abandoned ? "abandoned" : "unfinished";
}

/**
 * Return the cards of any game but a puzzle, first drawn first.
 * @param {Played} game
 */
export function deckOf({ cards, short }) {
  if (typeof cards === "string") return cards.split(" ");
  return short ? deal(cards).slice(0, SHORT_DECK) : deal(cards);
}

/**
 * Return the date of a daily deal, whose number ends in that date, or else nothing.
 * @param {Played} game
 */
export const dailyOf = ({ mode, cards }) =>
  mode === "daily" ? String(cards).replace(/^.*(.{4})(..)(..)$/, "$1-$2-$3") : "";

/**
 * Return the date to list a game under. A tally may have none.
 * @param {SavedGame} game
 */
export function dayOf(game) {
  if (game.type === "tally" || (game.type === "score" && game.date)) return game.date;
  return localTime(Date.parse(game.time)).slice(0, 10);
}
