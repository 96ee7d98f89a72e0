// Games played with real cards, which are logged one by one or as a tally.

import { readDate } from "./dates.js";
import { newId, savedGame } from "./saved.js";
import { firstDay, later, timestamp, timestampAfter } from "./times.js";

/** @import {Rules} from "../core/rules.js" */
/** @import {SavedGame} from "./saved.js" */

export const MOST_GAMES = 1_000_000;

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
 * The games are a millisecond apart, to keep their order.
 * @param {number[]} scores
 * @param {Rules} rules
 * @param {string} date
 * @param {string} now
 */
export function realGames(scores, rules, date, now) {
  scores.forEach(checkScore);
  return scores.map((left, place) => ({ ...entry("real", rules, date, later(now, place)), left }));
}

/**
 * Make an entry for games whose scores are unknown, or throw.
 * @param {number} games
 * @param {number} wins
 * @param {Rules} rules
 * @param {string} date
 * @param {string} now
 */
export function tally(games, wins, rules, date, now) {
  checkTally(games, wins);
  return { ...entry("tally", rules, date, now), games, wins };
}

/**
 * @param {"real" | "tally"} kind
 * @param {Rules} rules
 * @param {string} typedDate
 * @param {string} now
 */
function entry(kind, rules, typedDate, now) {
  const game = savedGame({ id: newId(), time: timestamp(now), kind, status: "finished", rules });
  if (!typedDate.trim()) return game;
  const date = readDate(typedDate);
  if (date > now.slice(0, 10)) throw new Error(`${date} is in the future`);
  // Lists are sorted by `time`, so set it to the date that the player gave.
  const [time] = [firstDay(date) + game.time.slice(10), game.time].sort();
  return { ...game, time, date, created: now };
}

/**
 * Remove or restore an entry.
 * @param {SavedGame} game
 * @param {SavedGame["status"]} status
 * @param {string} now
 */
export const withStatus = (game, status, now) => ({
  ...game,
  status,
  revised: timestampAfter(game.revised, now),
});
