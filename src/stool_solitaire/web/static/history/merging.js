// What is kept where two copies of a game meet. The order of meeting makes no difference.

import { counts, hasResult, isChoice, isLogged, toLine } from "./saved.js";

/** @import {SavedGame} from "./saved.js" */

/**
 * Sort by a list of keys, as Python does.
 * @param {SavedGame[]} games
 * @param {(game: SavedGame) => any[]} keys
 */
export function sortedBy(games, keys) {
  const keyed = games.map((game) => ({ game, key: keys(game) }));
  keyed.sort((a, b) => {
    const place = a.key.findIndex((part, n) => part !== b.key[n]);
    return place < 0 ? 0 : a.key[place] < b.key[place] ? -1 : 1;
  });
  return keyed.map(({ game }) => game);
}

/**
 * Return a sort key that puts the better copy last. Its JSON text breaks any tie.
 * @param {SavedGame} game
 */
function standing(game) {
  const revised = game.revised ?? "";
  if (hasResult(game)) {
    const isByHand = isChoice(game) ? !game.autoplayed : counts(game);
    const merit = [isLogged(game) ? revised : "", isByHand, -Date.parse(game.time), !counts(game)];
    return [2, ...merit, toLine(game)];
  }
  const progress = [revised, game.moves, game.slipped, game.time, game.picks ?? ""];
  return [Number(game.status === "abandoned"), ...progress, toLine(game)];
}

/**
 * Add another copy's slips and help, so that a second window cannot clean a record.
 * @param {SavedGame} game
 * @param {SavedGame} other
 * @returns {SavedGame}
 */
export const withMarks = (game, other) => ({
  ...game,
  kind: game.kind === "fresh" && !counts(other) ? "practice" : game.kind,
  slips: Math.max(game.slips, other.slips),
  relaxed: game.relaxed || other.relaxed,
  helped: game.helped || other.helped,
  autoplayed: game.autoplayed || other.autoplayed,
});

/**
 * Make practice of a game that another copy finished first.
 * @param {SavedGame} game
 * @returns {SavedGame}
 */
export function asSecondEnding(game) {
  const ending = Number.parseInt(`1${game.picks}`.replaceAll("L", "0").replaceAll("R", "1"), 2);
  const id = `${ending.toString(16)}-${game.id.slice(0, 40)}`;
  return { ...game, id, kind: "practice", coach_left: null };
}

/**
 * Return the copy to keep, then the other's ending if it differs.
 * @param {SavedGame} copy
 * @param {SavedGame} other
 */
export function merged(copy, other) {
  const [worse, better] = sortedBy([copy, other], standing);
  if (!hasResult(better)) return [withMarks(better, worse)];
  const coachResults = [copy, other].flatMap((game) => game.coach_left ?? []);
  const kept = { ...better, coach_left: coachResults.length ? Math.max(...coachResults) : null };
  const differs = hasResult(worse) && isChoice(worse) && worse.picks !== better.picks;
  return differs ? [kept, asSecondEnding(worse)] : [kept];
}

/**
 * Of one day's finished tries that count, make practice of all but the one begun first.
 * @param {SavedGame[]} tries
 * @returns {SavedGame[]}
 */
export function laterTries(tries) {
  const counting = tries.filter((game) => counts(game) && game.status === "finished");
  const inOrder = sortedBy(counting, (game) => [Date.parse(game.created ?? game.time), game.id]);
  return inOrder.slice(1).map((game) => ({ ...game, kind: "practice" }));
}

/**
 * Say what the player should know, if another window has got in the way.
 * @param {SavedGame} game
 * @param {SavedGame} stored
 */
export function conflict(game, stored) {
  if (game.status !== "unfinished") return null;
  if (stored.status === "abandoned")
    return "Another window gave this game up. Finish it here, and its result is kept.";
  const [picks, storedPicks] = [game.picks ?? "", stored.picks ?? ""];
  const hasParted = !(picks.startsWith(storedPicks) || storedPicks.startsWith(picks));
  const isUndoneHere = !hasResult(stored) && (game.revised ?? "") > (stored.revised ?? "");
  if ((hasParted || game.revised !== stored.revised) && !isUndoneHere)
    return "Another window has made other picks. Yours may be lost unless you finish here.";
  return null;
}
