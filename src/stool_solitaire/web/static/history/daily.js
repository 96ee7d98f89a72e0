// The daily deal: its number, whether a try counts, and the streak.

import { isLost } from "../choice/position.js";
import { opening } from "../core/choice.js";
import { deal, SHORT_DECK } from "../core/deals.js";
import { readDate } from "./dates.js";
import { dailyOf, hasBegun, hasResult, won } from "./saved.js";
import { DAY, HOUR, timestamp } from "./times.js";

/** @import {Played} from "./saved.js" */
/** @typedef {{date: string, state: "won" | "lost" | "begun" | "open" | "missed" | "future", left: number | null}} Day */
/** @typedef {{played: number, current: number, longest: number}} Streak */

const EARLIEST_ZONE = 14 * HOUR; // Kiribati's, where each day comes first.
const WEEKS_SHOWN = 4;
const NEXT_DEAL = 100_000_000; // It leaves the date's digits as they are.

/**
 * @param {string} moment
 * @param {number} days
 */
const dayAfter = (moment, days = 1) =>
  timestamp(Date.parse(moment.slice(0, 10)) + days * DAY).slice(0, 10);

/**
 * Return a day's deal number: its date, unless that short game is lost from the start.
 * @param {string} day
 */
export function dealFor(day, short = true) {
  let number = Number(day.replaceAll("-", ""));
  while (short && isLost(opening(deal(number).slice(0, SHORT_DECK)))) number += NEXT_DEAL;
  return number;
}

/**
 * Return the day that was typed, or today if none was. Throw if it has no deal.
 * @param {string} typed
 * @param {string} now
 */
export function playableDay(typed, now) {
  const day = typed ? readDate(typed, now) : now.slice(0, 10);
  if (day.length < 10) throw new Error(`"${typed}" is not one day; write it like 2026-07-04`);
  if (day > dayAfter(now)) throw new Error(`the deal for ${day} is not out yet`);
  return day;
}

/**
 * Say whether a first try begun now counts: on its day, or once that has come somewhere.
 * @param {string} day
 * @param {string} now
 */
export const isInTime = (day, now) =>
  now.slice(0, 10) <= day && day <= timestamp(Date.parse(now) + EARLIEST_ZONE).slice(0, 10);

/**
 * Return the finished try that counts, for each day that has one.
 * @param {Played[]} tries
 */
export function countedResults(tries) {
  const results = tries.filter((game) => game.counts && hasResult(game));
  return new Map(results.map((game) => [dailyOf(game), game]));
}

/**
 * Count runs of days. Each lies in the player's time zone on that day, so a date that a flight
 * skips lasts no time, and is not a missed day.
 * @param {Played[]} tries
 * @param {string} now
 * @returns {Streak}
 */
export function streak(tries, now) {
  const results = countedResults(tries);
  let run = 0;
  let longest = 0;
  let lastDay = "1800-01-01";
  let end = Number.NEGATIVE_INFINITY;
  /** @type {(day: string, moment: string) => number} */
  const startOf = (day, moment) => Date.parse(`${day}T00:00:00${moment.slice(-6)}`);
  /** @type {(day: string, moment: string) => boolean} */
  const follows = (day, moment) => day <= dayAfter(lastDay) || startOf(day, moment) - end < DAY / 2;
  let current = 0;
  // While yesterday's try can still be finished, no day is missed yet.
  const underWay = tries.filter((game) => game.counts && hasBegun(game) && !hasResult(game));
  const today = dayAfter(now, underWay.map(dailyOf).includes(dayAfter(now, -1)) ? -1 : 0);
  for (const day of [...results.keys()].sort()) {
    const created = String(results.get(day)?.created);
    run = follows(day, created) ? run + 1 : 1;
    longest = Math.max(longest, run);
    lastDay = day;
    end = startOf(day, created) + DAY;
    if (day <= dayAfter(now) && follows(today, now)) current = Math.max(current, run);
  }
  return { played: results.size, current, longest };
}

/**
 * Return the last weeks, each from Monday to Sunday.
 * @param {Played[]} tries
 * @param {string} now
 * @returns {Day[]}
 */
export function calendar(tries, now) {
  const results = countedResults(tries);
  const today = now.slice(0, 10);
  const weekday = (new Date(today).getUTCDay() + 6) % 7;
  return Array.from({ length: 7 * WEEKS_SHOWN }, (_, index) => {
    const date = dayAfter(today, index - weekday - 7 * (WEEKS_SHOWN - 1));
    const result = results.get(date);
    if (result) return { date, state: won(result) ? "won" : "lost", left: result.left };
    const tried = tries.filter((game) => dailyOf(game) === date && game.created);
    /** @type {Day["state"]} */
    let state = date > today ? "future" : "missed";
    if (date === today && !tried.length) state = "open";
    if (tried.some((game) => game.counts && !hasResult(game))) state = "begun";
    return { date, state, left: null };
  });
}
