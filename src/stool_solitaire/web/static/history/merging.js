// What is kept where two copies of a game meet. The order of meeting makes no difference.

import { toLine } from "./lines.js";
import { sortedBy } from "./lists.js";
import { dailyOf, hasBegun, hasResult, isChoice, recency, statusOf } from "./saved.js";

/** @import {Played, SavedGame} from "./saved.js" */
/** @typedef {SavedGame | undefined} Held */
/** @typedef {Map<string, Held>} Changes By ID. One with no game is deleted. */

/**
 * Return a sort key that puts the better copy last.
 * @param {SavedGame} game
 */
function merit(game) {
  const line = toLine(game);
  const fullness = [line.length, line];
  if (game.type !== "played") return [3, game.revised, ...fullness];
  if (hasResult(game)) {
    // A later daily try is practice even if played by hand, so Choice goes by `autoplayed`.
    const isByHand = isChoice(game) ? !game.autoplayed : game.counts;
    const earliness = -Date.parse(game.time);
    return [2, isByHand, earliness, game.picks, ...fullness];
  }
  const stage = [hasBegun(game), game.abandoned];
  const progress = [game.revised, game.moves, game.cost !== null, game.slipped];
  return [1, ...stage, ...progress, recency(game), game.picks, ...fullness];
}

/** @param {Played} game */
const began = (game) => Date.parse(game.created || game.time);

/**
 * Add another copy's slips, help and start, so that a second window cannot clean a record.
 * @type {(game: Played, other: Played) => Played}
 */
function withMarks(game, other) {
  const begun = [game, other].filter(hasBegun);
  const dated = begun.filter((copy) => copy.created);
  const [first = game] = sortedBy(dated, (copy) => [began(copy), copy.created]);
  return {
    ...game,
    counts: game.counts && begun.every((copy) => copy.counts),
    created: first.created,
    slips: Math.max(game.slips, other.slips),
    relaxed: game.relaxed || other.relaxed,
    helped: game.helped || other.helped,
    autoplayed: game.autoplayed || other.autoplayed,
  };
}

/**
 * Make practice of a game that another copy finished first. Every device gives it the same ID.
 * @param {Played} game
 */
export function asSecondEnding(game) {
  const bits = game.picks.replaceAll("L", "0").replaceAll("R", "1");
  const picksAsNumber = Number.parseInt(`1${bits}`, 2); // The 1 keeps leading zeros.
  return { ...game, id: `${picksAsNumber.toString(16)}-${game.id.slice(0, 40)}`, counts: false };
}

/** @param {Played} ending */
const idOfOriginal = (ending) => ending.id.replace(/^[^-]*-?/, "");

/**
 * Return the copy to keep, and then the other's ending if it is a different one.
 * @type {(copy: SavedGame, other: Held) => SavedGame[]}
 */
export function merged(copy, other) {
  if (!other) return [copy];
  const [worse, better] = sortedBy([copy, other], merit);
  if (better.type !== "played" || worse.type !== "played") return [better];
  if (better.mode === "puzzle" || !hasResult(better)) return [withMarks(better, worse)];
  const differs = hasResult(worse) && worse.picks && worse.picks !== better.picks;
  return differs ? [better, asSecondEnding(worse)] : [better];
}

/**
 * Give a game in play the marks of its stored copy, unless that has already ended.
 * @type {(game: SavedGame, stored: Held) => SavedGame}
 */
export function playedOn(game, stored) {
  const isInPlay = game.type === "played" && stored?.type === "played" && !hasResult(stored);
  return isInPlay ? withMarks(game, stored) : game;
}

/**
 * Add games in play to others as a store would, so that none is ever set back.
 * @type {(games: SavedGame[], played: SavedGame[]) => SavedGame[]}
 */
export function updated(games, played) {
  const byId = new Map(games.map((game) => [game.id, game]));
  for (const game of played) {
    const held = byId.get(game.id);
    for (const kept of merged(playedOn(game, held), held)) byId.set(kept.id, kept);
  }
  return [...byId.values()];
}

/**
 * Work out what some copies change among the stored games. Every write goes through this.
 * @param {SavedGame[]} copies
 * @param {(id: string) => Held} stored
 * @param {() => Played[]} dailyTries
 */
export function changes(copies, stored, dailyTries) {
  /** @type {Changes} */
  const found = new Map();
  const outcomes = { added: 0, updated: 0, known: 0 };
  /** @param {string} id */
  const find = (id) => (found.has(id) ? found.get(id) : stored(id));
  /** @param {Held} game */
  const line = (game) => game && toLine(game);
  for (const copy of copies) {
    const outcome = find(copy.id) ? "updated" : "added";
    const made = [...changesBy(copy, find)].filter(([id, game]) => line(game) !== line(find(id)));
    outcomes[made.length ? outcome : "known"]++;
    for (const change of made) found.set(...change);
  }
  const tries = /** @type {Played[]} */ (
    [...found.values()].filter((game) => game?.mode === "daily")
  );
  if (tries.some((game) => claim(game) !== claim(stored(game.id)))) {
    const others = dailyTries().filter((game) => !found.has(game.id));
    for (const game of laterTries([...tries, ...others]))
      found.set(game.id, { ...game, counts: false });
  }
  return { found, outcomes };
}

/** @type {(copy: SavedGame, find: (id: string) => Held) => Changes} */
function changesBy(copy, find) {
  const [kept, ...endings] = merged(copy, find(copy.id));
  /** @type {Changes} */
  const found = new Map([[kept.id, kept]]);
  if (kept.type !== "played") return found;
  if (kept.abandoned && !hasBegun(kept)) found.set(kept.id, undefined);
  if (hasResult(kept) && kept.picks) {
    // A second ending is kept only while it differs from the game that it is an ending of.
    found.set(asSecondEnding(kept).id, undefined);
    const first = find(idOfOriginal(kept));
    if (first?.type === "played" && hasResult(first) && asSecondEnding(first).id === kept.id)
      found.set(kept.id, undefined);
  }
  for (const ending of endings)
    for (const change of changesBy(ending, (id) => (id === kept.id ? kept : find(id))))
      found.set(...change);
  return found;
}

/**
 * Return all that decides whether a try is its day's first. Most moves change none of it.
 * @param {Held} game
 */
const claim = (game) =>
  game?.type === "played" && hasBegun(game)
    ? [game.created, game.counts, game.autoplayed].join()
    : "";

/**
 * Yield the tries that claim to count, though another at their day was begun before them.
 * @param {Played[]} tries
 */
function* laterTries(tries) {
  const claims = tries.filter((game) => hasBegun(game) && game.created);
  const days = new Set();
  for (const game of sortedBy(claims, (game) => [began(game), !game.counts, game.id])) {
    if (game.counts && days.has(dailyOf(game))) yield game;
    if (game.counts || game.autoplayed) days.add(dailyOf(game));
  }
}

/**
 * Say what the player should know, if another window has got in the way of a game in play.
 * @type {(game: SavedGame, stored: Held) => string}
 */
export function conflict(game, stored) {
  if (game.type !== "played" || stored?.type !== "played" || statusOf(game) !== "unfinished")
    return "";
  if (stored.abandoned)
    return "Another window gave this game up. Finish it here, and its result is kept.";
  const hasParted = !(game.picks.startsWith(stored.picks) || stored.picks.startsWith(game.picks));
  const isUndoneHere = !hasResult(stored) && game.revised > stored.revised;
  if ((hasParted || game.revised !== stored.revised) && !isUndoneHere)
    return "Another window has made other picks. Yours may be lost unless you finish here.";
  return "";
}
