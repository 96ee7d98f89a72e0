// Games played with real cards, which are logged one by one or as a tally.
// A single game says only that it is "in" or "beside" the tallies of its game and rules, and names
// none. So the two can be logged in either order, or on different devices.

import { rulesName } from "../core/rules.js";
import { readDate } from "./dates.js";
import { won } from "./saved.js";
import { firstDay, isSpan, later, timestamp, timestampAfter } from "./times.js";

/** @import {Logged, SavedGame} from "./saved.js" */
/** @typedef {Pick<SavedGame, "mode" | "rules">} Variant What a game must share with its tally. */
/** @typedef {ReturnType<typeof tallied>} Tallied */

export const MOST_GAMES = 1_000_000;
const EARLIEST = "1900-01-01T00:00:00.000Z";

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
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
  return entries.map((entry, place) => dated({ ...entry, batch }, date, later(now, place)));
}

/**
 * Give an entry the date that was typed, if any was, or throw.
 * @type {(entry: Logged, typed: string, now: string) => Logged}
 */
export function dated(entry, typed, now) {
  if (!typed.trim()) return { ...entry, time: timestamp(now), date: "" };
  const date = readDate(typed, now);
  const day = firstDay(isSpan(date) ? date.slice(-4) : date);
  if (day > now.slice(0, 10)) throw new Error(`${date} is in the future`);
  // Lists are sorted by `time`, so it becomes this time of day on the player's own date.
  const time = latest([timestamp(day + now.slice(10)), EARLIEST]);
  return { ...entry, time, date, created: entry.created || now };
}
