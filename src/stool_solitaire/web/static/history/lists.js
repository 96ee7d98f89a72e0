// Picking games out: the shelves that play needs at hand, and the lists that a player looks at.

import { hasBegun, hasResult, isChoice, recency, statusOf, won } from "./saved.js";

/** @import {Played, SavedGame} from "./saved.js" */

/** @type {Record<string, (game: Played) => boolean>} */
export const SHELVES = {
  unfinished: (game) => statusOf(game) === "unfinished",
  results: (game) => hasResult(game) && game.mode !== "puzzle",
  rated: (game) => game.cost !== null && game.counts && !game.helped,
  daily: (game) => game.mode === "daily",
  puzzle: (game) => game.mode === "puzzle",
  classic: (game) => game.mode === "classic" && game.counts && statusOf(game) !== "unfinished",
  wins: (game) => game.mode === "classic" && game.counts && won(game),
};
/** @type {Record<string, (game: SavedGame) => boolean>} */
const LISTS = {
  all: (game) => statusOf(game) !== "removed",
  wins: (game) => statusOf(game) === "finished" && game.counts && hasAWin(game),
  unfinished: (game) => statusOf(game) === "unfinished",
  real: (game) => statusOf(game) === "finished" && game.type !== "played",
  removed: (game) => statusOf(game) === "removed",
};

/**
 * Sort by a list of keys, as Python does.
 * @type {<T>(items: T[], keys: (item: T) => any[]) => T[]}
 */
export function sortedBy(items, keys) {
  const keyed = items.map((item) => ({ item, key: keys(item) }));
  keyed.sort((a, b) => {
    const index = a.key.findIndex((part, n) => part !== b.key[n]);
    if (index < 0) return 0;
    return a.key[index] < b.key[index] ? -1 : 1;
  });
  return keyed.map(({ item }) => item);
}

/**
 * Return the games that belong on a shelf, the one that was played last first.
 * @type {(name: string, games: SavedGame[]) => Played[]}
 */
export function shelved(name, games) {
  const found = games.filter((game) => game.type === "played").filter(SHELVES[name]);
  return sortedBy(found, (game) => [recency(game), game.id]).reverse();
}

/** @param {SavedGame[]} games */
export const newestFirst = (games) => sortedBy(games, (game) => [game.time, game.id]).reverse();

/**
 * Return one of the lists, which can be kept to "classic" or "choice". None has puzzles.
 * @type {(name: string, games: SavedGame[], of?: string) => SavedGame[]}
 */
export const listed = (name, games, of = "") =>
  games
    .filter((game) => hasBegun(game) && game.mode !== "puzzle")
    .filter((game) => !of || isChoice(game) === (of === "choice"))
    .filter(LISTS[name]);

/** @param {SavedGame} game */
export const hasAWin = (game) => (game.type === "tally" ? game.wins > 0 : won(game));
