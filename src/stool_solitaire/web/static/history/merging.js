// What is kept where two copies of a game meet. The order of meeting makes no difference.

import { counts, hasBegun, hasResult, isChoice, isDiscarded, isLogged, toLine } from "./saved.js";

/** @import {SavedGame} from "./saved.js" */
/** @typedef {Map<string, SavedGame | null>} Changes By ID. A game that is null is deleted. */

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
  const [picks, revised] = [game.picks ?? "", game.revised ?? ""];
  const review = [game.cost ?? -1, game.coach_left ?? -1];
  if (hasResult(game)) {
    const isByHand = isChoice(game) ? !game.autoplayed : counts(game);
    const merit = [isLogged(game) ? revised : "", isByHand, -Date.parse(game.time)];
    return [2, ...merit, picks, ...review, !counts(game), toLine(game)];
  }
  const progress = [revised, game.moves, ...review, game.slipped, game.time, picks];
  return [Number(hasBegun(game)), game.status === "abandoned", ...progress, toLine(game)];
}

/** @param {SavedGame} game */
const began = (game) => Date.parse(game.created ?? game.time);

/**
 * Add another copy's slips, help and start, so that a second window cannot clean a record.
 * @param {SavedGame} game
 * @param {SavedGame} other
 * @returns {SavedGame}
 */
function withMarks(game, other) {
  const begun = [game, other].filter(hasBegun);
  const dated = begun.filter((copy) => copy.created);
  const [first = game] = sortedBy(dated, (copy) => [began(copy), copy.created]);
  return {
    ...game,
    kind: begun.every(counts) ? game.kind : "practice",
    created: first.created,
    slips: Math.max(game.slips, other.slips),
    relaxed: game.relaxed || other.relaxed,
    helped: game.helped || other.helped,
    autoplayed: game.autoplayed || other.autoplayed,
  };
}

/**
 * Make practice of a game that another copy finished first.
 * @param {SavedGame} game
 * @returns {SavedGame}
 */
export function asSecondEnding(game) {
  const ending = Number.parseInt(`1${game.picks}`.replaceAll("L", "0").replaceAll("R", "1"), 2);
  return { ...game, id: `${ending.toString(16)}-${game.id.slice(0, 40)}`, kind: "practice" };
}

/**
 * Return the copy to keep, then the other's ending if it differs.
 * @param {SavedGame} copy
 * @param {SavedGame} other
 */
export function merged(copy, other) {
  const [worse, better] = sortedBy([copy, other], standing);
  if (better.puzzle || !hasResult(better)) return [withMarks(better, worse)];
  const differs = hasResult(worse) && worse.picks && worse.picks !== better.picks;
  return differs ? [better, asSecondEnding(worse)] : [better];
}

/**
 * Give a game in play the marks of its stored copy, unless that has already ended.
 * @param {SavedGame} game
 * @param {SavedGame | null | undefined} stored
 */
export const playedOn = (game, stored) =>
  stored && !hasResult(stored) ? withMarks(game, stored) : game;

/**
 * Work out what a copy changes among some games. Every write goes through this.
 * @param {SavedGame} copy
 * @param {(id: string) => SavedGame | null} find
 * @returns {Changes}
 */
export function changes(copy, find) {
  const stored = find(copy.id);
  const [kept, ...endings] = stored ? merged(copy, stored) : [copy];
  const found = new Map([[kept.id, isDiscarded(kept) ? null : kept]]);
  if (hasResult(kept) && kept.picks) {
    // A second ending is kept only while it differs from the game that it is an ending of.
    found.set(asSecondEnding(kept).id, null);
    const first = find(kept.id.replace(/^[^-]*-?/, ""));
    if (first && hasResult(first) && asSecondEnding(first).id === kept.id) found.set(kept.id, null);
  }
  for (const ending of endings)
    for (const change of changes(ending, (id) => (id === kept.id ? kept : find(id))))
      found.set(...change);
  /** @param {SavedGame | null} game */
  const line = (game) => game && toLine(game);
  return new Map([...found].filter(([id, game]) => line(game) !== line(find(id))));
}

/**
 * Of one day's tries, make practice of all but the one begun first, however that one went.
 * @param {SavedGame[]} tries
 * @returns {SavedGame[]}
 */
export function laterTries(tries) {
  const firsts = tries.filter(
    (game) => hasBegun(game) && game.created && (counts(game) || game.autoplayed),
  );
  const [, ...later] = sortedBy(firsts, (game) => [began(game), !counts(game), game.id]);
  return later.filter(counts).map((game) => ({ ...game, kind: "practice" }));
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
