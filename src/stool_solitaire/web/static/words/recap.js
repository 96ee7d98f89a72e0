// What a result of Classic means beside the player's other games.

import { MONTHS } from "../history/dates.js";
import { hasNoSlip } from "../history/saved.js";
import { capital, decimal, quantity } from "./numbers.js";

/** @import {Played} from "../history/saved.js" */

export const RECENT = 500; // A result is set beside this many games at most.
const FEWEST_BEATEN = 4;
const [FIRST_RUN, RUN_STEP] = [3, 5]; // A run that was praised at every game would be tiresome.

/** @type {(games: Played[], holds: (game: Played) => boolean) => number} */
function runOf(games, holds) {
  const end = games.findIndex((game) => !holds(game));
  return end < 0 ? games.length : end;
}

/**
 * Say the best that is true of the first of these games. The others came before it.
 * @type {(games: Played[], today: number) => string}
 */
export function bestThing(games, today) {
  const beaten = runOf(games.slice(1), ({ left }) => left === null || left > Number(games[0].left));
  if (beaten >= FEWEST_BEATEN) return `Your best in ${beaten + 1} games.`;
  if (today > 1 && today <= beaten + 1) return "Your best today.";
  const clean = runOf(games, hasNoSlip);
  const isMilestone = clean === FIRST_RUN || (clean && clean < RECENT && clean % RUN_STEP === 0);
  return isMilestone ? `${clean} games in a row with no slip.` : "";
}

/** @type {(wins: number, games: number, day: string) => string[]} */
export function keepsake(wins, games, day) {
  const [year, month, date] = day.split("-").map(Number);
  const which = wins === 1 ? "Your first win" : `Win number ${decimal(wins)}`;
  return [
    `${which}, after ${quantity(games, "game")}.`,
    `${date} ${capital(MONTHS[month - 1])} ${year}`,
  ];
}
