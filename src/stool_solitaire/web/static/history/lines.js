// A saved game as a line of JSON, which is the same in the store, an export and the phone.

import { BASIC } from "../core/rules.js";
import { dailyOf, isChoice, played, score, statusOf, tally } from "./saved.js";

/** @import {Logged, Played, SavedGame} from "./saved.js" */
/** @typedef {Record<string, any>} Fields */

export const VERSION = 5;

// Each field of the JSON, in order, with the value that says nothing. These are always written.
const FIRST_FIELDS = {
  id: null,
  time: null,
  kind: null,
  status: null,
  rules: null,
  deal: null,
  deck: null,
  moves: 0,
  left: null,
  chain: 0,
  slips: 0,
  slipped: false,
  relaxed: false,
};
/** @type {Fields} The rest came later, and are written only when they say something. */
export const BLANK = {
  ...FIRST_FIELDS,
  picks: null,
  helped: false,
  autoplayed: false,
  daily: null,
  date: null,
  games: null,
  wins: null,
  created: null,
  revised: null,
  coach_left: null,
  cost: null,
  mistakes: null,
  puzzle: null,
  tally: null,
  short: false,
  order: null,
  batch: null,
};

/** @type {(fields: Fields) => Fields} Those of a played game that need no translating. */
function asWritten({ moves, left, chain, slips, slipped, relaxed, helped, autoplayed, ...rest }) {
  const { coach_left, cost } = rest;
  return { moves, left, chain, slips, slipped, relaxed, helped, autoplayed, coach_left, cost };
}

/** @param {SavedGame} game */
export function toJson(game) {
  const fields = Object.entries({
    ...BLANK,
    id: game.id,
    time: game.time,
    status: statusOf(game),
    rules: game.rules,
    created: game.created || null,
    revised: game.revised || null,
    ...(game.type === "played" ? playedJson(game) : loggedJson(game)),
  });
  return Object.fromEntries(
    fields.filter(([name, value]) => name in FIRST_FIELDS || value !== BLANK[name]),
  );
}

/** @param {Played} game */
function playedJson(game) {
  const source = typeof game.cards === "string" ? "deck" : "deal";
  return {
    ...asWritten(game),
    kind: game.counts ? "fresh" : "practice",
    [game.mode === "puzzle" ? "puzzle" : source]: game.cards,
    daily: dailyOf(game) || null,
    picks: isChoice(game) ? game.picks : null,
    mistakes: game.cost === null ? null : game.mistakes,
    short: game.short,
    order: game.order || null,
  };
}

/** @param {Logged} game */
function loggedJson(game) {
  const picks = isChoice(game) ? "" : null;
  const shared = { picks, date: game.date || null, batch: game.batch || null };
  if (game.type === "tally")
    return { ...shared, kind: "tally", games: game.games, wins: game.wins };
  return { ...shared, kind: "real", left: game.left, tally: game.place || null };
}

/** @param {SavedGame} game */
export const toLine = (game) => JSON.stringify(toJson(game));

/**
 * Read what `toJson` wrote. A field that such a game cannot have is dropped.
 * @param {Fields} data
 * @returns {SavedGame}
 */
export function fromJson(data) {
  const given = { ...BLANK, ...data };
  const mode = given.picks === null ? "classic" : "choice";
  const shared = {
    id: given.id,
    time: given.time,
    mode,
    rules: mode === "classic" ? given.rules : BASIC,
    created: given.created ?? "",
    revised: given.revised ?? "",
  };
  if (["fresh", "practice"].includes(given.kind)) return playedFrom(given, shared);
  const removed = given.status === "removed";
  const logged = { ...shared, date: given.date ?? "", batch: given.batch ?? "", removed };
  if (given.kind === "tally")
    return tally({ ...logged, games: given.games ?? 0, wins: given.wins ?? 0 });
  return score({ ...logged, left: given.left ?? 0, place: given.tally ?? "" });
}

/** @type {(given: Fields, shared: Fields) => Played} */
function playedFrom(given, shared) {
  let mode = given.daily ? "daily" : shared.mode;
  if (given.puzzle !== null) mode = "puzzle";
  const isNumberedDeal = given.deal !== null;
  return played({
    ...shared,
    ...asWritten(given),
    mode,
    cards: given.puzzle ?? given.deck ?? given.deal ?? 0,
    short: given.short && mode !== "classic" && isNumberedDeal,
    counts: given.kind === "fresh" && isNumberedDeal,
    order: given.order ?? "",
    picks: given.picks ?? "",
    abandoned: given.status === "abandoned",
    mistakes: given.mistakes ?? 0,
  });
}
