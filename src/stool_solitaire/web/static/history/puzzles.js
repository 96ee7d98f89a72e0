// Progress in the puzzles. It is worked out from the tries, so it merges as they do.

import { hasBegun, hasResult } from "./saved.js";

/** @import {SavedGame} from "./saved.js" */

/** @param {SavedGame[]} tries */
function state(tries) {
  const solved = tries.filter(hasResult).map((game) => Date.parse(game.time));
  const marked = tries.filter((game) => game.slips || game.helped || game.autoplayed);
  const marred = marked.map((game) => Date.parse(game.created ?? game.time));
  if (!solved.length) return "begun";
  return Math.min(...solved) < Math.min(...marred) ? "clean" : "solved";
}

/**
 * Say of each puzzle that was tried whether it is "clean", "solved" or only "begun".
 * @param {SavedGame[]} games
 * @returns {Record<number, string>}
 */
export function progress(games) {
  /** @type {Record<number, SavedGame[]>} */
  const tries = {};
  for (const game of games)
    if (game.puzzle && hasBegun(game)) tries[game.puzzle] = [...(tries[game.puzzle] ?? []), game];
  return Object.fromEntries(Object.entries(tries).map(([number, each]) => [number, state(each)]));
}
