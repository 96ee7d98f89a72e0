// Games played with real cards, which are logged one by one or as a tally.
// A single game says only that it is "in" or "beside" the tallies of its game and rules, and names
// none. The dates decide that when the later of the two is logged, unless the player says otherwise.

import { rulesName } from "../core/rules.js";
import { sum } from "../core/sum.js";
import { readDate } from "./dates.js";
import { dayOf, won } from "./saved.js";
import { firstDay, isSpan, later, localTime, timestamp, timestampAfter } from "./times.js";

/** @import {Logged, SavedGame} from "./saved.js" */
/** @typedef {Pick<SavedGame, "mode" | "rules">} Variant What a game must share with its tally. */
/** @typedef {ReturnType<typeof tallied>} Tallied */

export const MOST_GAMES = 1_000_000;
const EARLIEST = "1900-01-01T00:00:00.000Z";

/** @param {string[]} times */
export const latest = (times) => [...times].sort().at(-1) ?? "";
/** @param {Variant} variant */
export const variantKey = ({ mode, rules }) => `${mode} ${rulesName(rules)}`;

/**
 * Sort out the entries of one variant that are in the record, and keep their order.
 * @param {SavedGame[]} all
 * @param {Variant} variant
 */
export function tallied(all, variant) {
  const entries = all.filter(
    (game) => game.type !== "played" && !game.removed && variantKey(game) === variantKey(variant),
  );
  const tallies = entries.filter((entry) => entry.type === "tally");
  const scores = entries.filter((entry) => entry.type === "score");
  const inside = scores.filter((score) => score.place === "in");
  const outside = scores.filter((score) => score.place !== "in");
  const games = sum(tallies.map((tally) => tally.games));
  const wins = sum(tallies.map((tally) => tally.wins));
  const winsInside = inside.filter(won).length;
  const hasTooMany = winsInside > wins || inside.length - winsInside > games - wins;
  const isOverfull = tallies.length > 0 && hasTooMany;
  return { tallies, inside, outside, games, wins, winsInside, isOverfull };
}

/** @param {string} date */
const endsOf = (date) => (isSpan(date) ? date.split("-") : [date, date]);

/**
 * Dates are compared as far as both go, so 1998 is neither before nor after 1998-07.
 * @type {(tally: Logged, date: string) => boolean}
 */
function covers(tally, date) {
  const [[start, end], [first, last]] = [tally.date, date].map(endsOf);
  return start.slice(0, first.length) <= first && last.slice(0, end.length) <= end;
}

/**
 * Say whether a game is dated within a tally's years, or before the day of one with none.
 * @type {(game: Logged, tally: Logged) => boolean}
 */
function isWithin(game, tally) {
  if (!game.date) return false;
  const loggedOn = localTime(Date.parse(batchOf(tally))).slice(0, 10);
  const began = firstDay(endsOf(game.date)[0]);
  return tally.date ? began <= loggedOn && covers(tally, game.date) : began < loggedOn;
}

/** @type {typeof isWithin} One with no date could be in it too, if it was logged first. */
function couldBeIn(game, tally) {
  const isEarlier = !game.date && batchOf(game) < batchOf(tally);
  return isWithin(game, tally) || (isEarlier && (!tally.date || covers(tally, dayOf(game))));
}

/**
 * Return an entry, and any single games that it takes in. The dates decide, unless `place` does.
 * @type {(entry: Logged, others: Tallied, place: import("./saved.js").Place) => Logged[]}
 */
export function withPlaces(entry, others, place) {
  if (entry.type === "score") {
    const isIn = others.tallies.some((tally) => isWithin(entry, tally));
    return [{ ...entry, place: place || entry.place || (isIn ? "in" : "") }];
  }
  const belongs = place ? couldBeIn : isWithin;
  const open = [
    ...others.outside.filter((game) => !game.place),
    ...(place === "beside" ? others.inside : []),
  ];
  const games = open.filter((game) => belongs(game, entry));
  return [entry, ...games.map((game) => ({ ...game, place: place || "in" }))];
}

/**
 * A game keeps its place when its tally is removed, but is not shown as being in it.
 * @type {(games: SavedGame[]) => SavedGame[]}
 */
export function asListed(games) {
  const kept = games.filter((game) => game.type === "tally" && !game.removed).map(variantKey);
  return games.map((game) =>
    game.type === "score" && !kept.includes(variantKey(game)) ? { ...game, place: "" } : game,
  );
}

/**
 * Throw if no game can end with an entry's score, or no tally hold its numbers.
 * @param {Logged} entry
 */
export function checkFigures(entry) {
  if (entry.type === "score") {
    if (entry.left % 2 || entry.left > 52)
      throw new Error(`a game cannot end with ${entry.left} left: it is always even, from 0 to 52`);
  } else if (entry.games < 1 || entry.games > MOST_GAMES)
    throw new Error("a tally holds from one game to a million");
  else if (entry.wins > entry.games) throw new Error("a tally cannot have more wins than games");
}

/**
 * Return when an entry was logged. One that names no batch is a batch by itself.
 * @param {Logged} entry
 */
export const batchOf = (entry) => entry.batch || timestamp(entry.created || entry.time);

/**
 * Stamp the entries of one Log. They are a millisecond apart, to keep their order in lists.
 * @type {(entries: Logged[], date: string, now: string, earlier: Logged[]) => Logged[]}
 */
export function asBatch(entries, date, now, earlier) {
  const batch = timestampAfter(latest(earlier.map(batchOf)), now);
  return entries.map((entry, index) => dated({ ...entry, batch }, date, later(now, index)));
}

/**
 * Give an entry the date that was typed, if any was, or throw.
 * @type {(entry: Logged, typed: string, now: string) => Logged}
 */
export function dated(entry, typed, now) {
  if (!typed.trim()) return { ...entry, time: timestamp(now), date: "" };
  const date = readDate(typed, now);
  const day = firstDay(endsOf(date)[1]);
  if (day > now.slice(0, 10)) throw new Error(`${date} is in the future`);
  // Lists are sorted by `time`, so it becomes this time of day on the player's own date.
  const time = latest([timestamp(day + now.slice(10)), EARLIEST]);
  return { ...entry, time, date, created: entry.created || now };
}
