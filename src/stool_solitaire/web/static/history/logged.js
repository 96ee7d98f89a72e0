// Games played with real cards, which are logged one by one or as a tally.

import { BASIC } from "../core/rules.js";
import { readDate } from "./dates.js";
import { newId, savedGame } from "./saved.js";
import { DAY, ends, firstDay, later, timestamp, timestampAfter } from "./times.js";

/** @import {Rules} from "../core/rules.js" */
/** @import {SavedGame} from "./saved.js" */
/** @typedef {Rules | "choice"} Played Classic under some rules, or Choice, which has none. */

export const MOST_GAMES = 1_000_000;
const EARLIEST = "1900-01-01T00:00:00.000Z";

/** @param {number} left */
export function checkScore(left) {
  if (left % 2 || left < 0 || left > 52)
    throw new Error(`a game cannot end with ${left} left: it is always even, from 0 to 52`);
}

/**
 * @param {number} games
 * @param {number} wins
 */
export function checkTally(games, wins) {
  if (games < 1 || games > MOST_GAMES) throw new Error("a tally holds from one game to a million");
  if (wins > games) throw new Error("a tally cannot have more wins than games");
}

/**
 * Return when an entry was logged, whatever date it was given.
 * @param {SavedGame} entry
 */
export const loggedAt = (entry) => Date.parse(entry.created ?? entry.time);

/**
 * Make an entry that says only which game it is of.
 * @param {Played} of
 */
export function blank(of) {
  const [rules, picks] = of === "choice" ? [BASIC, ""] : [of, null];
  return savedGame({ kind: "real", status: "finished", rules, picks });
}

/**
 * Make a game for each score, or throw.
 * @param {number[]} scores
 * @param {SavedGame} like
 */
export function realGames(scores, like) {
  if (!scores.length) throw new Error("give the number of cards left");
  scores.forEach(checkScore);
  return scores.map((left) => ({ ...like, left }));
}

/**
 * Make an entry for games whose scores are unknown, or throw.
 * @param {number} games
 * @param {number} wins
 * @param {SavedGame} like
 * @returns {SavedGame}
 */
export function tally(games, wins, like) {
  checkTally(games, wins);
  return { ...like, kind: "tally", games, wins };
}

/**
 * Give one Log's entries their IDs, their typed date and their place after the last entry. They
 * are a millisecond apart, and Logs are further, so the order and the Logs can be told afterwards.
 * @param {SavedGame[]} entries
 * @param {string} date
 * @param {string} now
 * @param {SavedGame} [last]
 */
export function stamped(entries, date, now, last) {
  const wait = last ? Math.max(0, loggedAt(last) + 2 - Date.parse(now)) : 0;
  const start = later(now, wait);
  // An entry from a clock that was days fast must not move the day of every later one.
  const clock = wait < DAY ? start : now;
  return entries.map((entry, place) => {
    const created = date.trim() || clock !== start ? later(start, place) : null;
    const made = { ...entry, id: newId(), time: timestamp(later(clock, place)), created };
    return date.trim() ? dated(made, date, later(clock, place)) : made;
  });
}

/**
 * Lists are sorted by `time`, so set it to this time of day on the player's own date.
 * @param {SavedGame} entry
 * @param {string} typed
 * @param {string} now
 */
function dated(entry, typed, now) {
  const date = readDate(typed, now);
  const day = firstDay(ends(date)[1]);
  if (day > now.slice(0, 10)) throw new Error(`${date} is in the future`);
  const time = timestamp(day + now.slice(10));
  return { ...entry, time: time > EARLIEST ? time : EARLIEST, date };
}

/**
 * Return those that were logged with the first of these, the newest, in their own order.
 * @param {SavedGame[]} entries
 */
export function lastLog(entries) {
  const end = entries.findIndex((entry, place) => loggedAt(entry) !== loggedAt(entries[0]) - place);
  return entries.slice(0, end < 0 ? undefined : end).reverse();
}

/**
 * Give a tally other figures, and the date that was typed, or throw.
 * @param {SavedGame} old
 * @param {number} games
 * @param {number} wins
 * @param {string} date
 * @param {string} now
 */
export function corrected(old, games, wins, date, now) {
  const entry = tally(games, wins, old);
  if (date.trim() === (entry.date ?? "")) return entry;
  const created = later(now, loggedAt(entry) - Date.parse(now));
  const undated = { ...entry, time: timestamp(created), created, date: null };
  return date.trim() ? dated(undated, date, now) : undated;
}

/**
 * Mark an entry as changed, so that the change wins wherever copies of it meet.
 * @param {SavedGame} entry
 * @param {string} now
 */
export const revised = (entry, now) => ({ ...entry, revised: timestampAfter(entry.revised, now) });
