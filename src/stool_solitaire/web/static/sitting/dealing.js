// The games that a player can start, and which of them count.

import { BASIC } from "../core/rules.js";
import { countedResults, dealFor, isInTime } from "../history/daily.js";
import { counts, isChoice, newId, savedGame } from "../history/saved.js";

/** @import {Rules} from "../core/rules.js" */
/** @import {SavedGame} from "../history/saved.js" */

const LAST_FRESH_DEAL = 999_999_999n;

export const freshNumber = () =>
  Number(crypto.getRandomValues(new BigUint64Array(1))[0] % LAST_FRESH_DEAL) + 1;

/**
 * Set up a deal number or a deck, under classic rules or, with none, for Choice.
 * @param {SavedGame["kind"]} kind
 * @param {Rules | null} rules
 * @param {number | string[]} cards
 */
export function newGame(kind, rules, cards) {
  const source = typeof cards === "number" ? { deal: cards } : { deck: cards.join(" ") };
  const play = rules ? { rules } : { rules: BASIC, picks: "" };
  return savedGame({ id: newId(), kind, status: "unfinished", ...source, ...play });
}

/**
 * Set up a past game's cards and rules, as practice.
 * @param {SavedGame} past
 * @returns {SavedGame}
 */
export function again(past) {
  const cards = past.deal ?? String(past.deck).split(" ");
  return { ...newGame("practice", isChoice(past) ? null : past.rules, cards), daily: past.daily };
}

/**
 * Do the same, with its picks up to a position.
 * @param {SavedGame} past
 * @param {import("../core/choice.js").ChoiceGame} position
 */
export const againFrom = (past, { picks, longestChain }) => ({
  ...again(past),
  ...{ picks, moves: picks.length, chain: longestChain, helped: true },
});

/**
 * Return a day's result or its unfinished try, or else set up a try.
 * @param {string} day
 * @param {SavedGame[]} dailyGames Newest first.
 * @param {string} now
 * @returns {SavedGame}
 */
export function dailyGame(day, dailyGames, now) {
  const tries = dailyGames.filter((game) => game.daily === day);
  const wouldCount = isInTime(day, now) && !tries.some((game) => game.created);
  const unfinished = tries.filter((game) => game.status === "unfinished" && !wouldCount);
  const stored = countedResults(tries).get(day) ?? unfinished.find(counts) ?? unfinished[0];
  if (stored) return stored;
  const game = { ...newGame("practice", null, dealFor(day)), daily: day };
  return wouldCount ? { ...game, kind: "fresh", created: now } : game;
}
