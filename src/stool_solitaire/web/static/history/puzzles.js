// Progress in the puzzles. It is worked out from the tries, so it merges as they do.

import { TOTAL } from "../choice/puzzles.js";
import { hasBegun, hasResult, recency } from "./saved.js";

/** @import {Played} from "./saved.js" */

/**
 * Return the next puzzle that is not solved, going round. If all are, just the next.
 * @param {Record<number, string>} states
 */
export function nextUnsolved(states, after = 0) {
  const numbers = Array.from({ length: TOTAL }, (_, step) => ((after + step) % TOTAL) + 1);
  return numbers.find((number) => (states[number] ?? "begun") === "begun") ?? numbers[0];
}

/** @param {Played[]} tries */
function state(tries) {
  const solved = tries.filter(hasResult).map((game) => Date.parse(recency(game)));
  const marked = tries.filter((game) => game.slips || game.helped || game.autoplayed);
  const marred = marked.map((game) => Date.parse(game.created || game.time));
  if (!solved.length) return "begun";
  return Math.min(...solved) < Math.min(...marred) ? "clean" : "solved";
}

/**
 * Say of each puzzle that was tried whether it is "clean", "solved" or only "begun".
 * @param {Played[]} games
 * @returns {Record<number, string>}
 */
export function progress(games) {
  /** @type {Record<number, Played[]>} */
  const tries = {};
  for (const game of games.filter(hasBegun)) {
    tries[Number(game.cards)] ??= [];
    tries[Number(game.cards)].push(game);
  }
  return Object.fromEntries(Object.entries(tries).map(([number, each]) => [number, state(each)]));
}
