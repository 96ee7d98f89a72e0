// Logging real cards, in words: what was logged, and what is refused.

import { rulesName } from "../core/rules.js";
import { sum } from "../core/sum.js";
import { MONTHS } from "../history/dates.js";
import { dayOf, isChoice, won } from "../history/saved.js";
import { shareUpTo } from "../odds/tables.js";
import { score } from "./classic.js";
import { outcome } from "./games.js";
import { capital, decimal, quantity, roughly } from "./numbers.js";

/** @import {Tallied, Variant} from "../history/logged.js" */
/** @import {Logged} from "../history/saved.js" */

const MOST_NAMED = 4;

/** @param {Variant} variant */
const variantName = ({ mode, rules }) =>
  mode === "choice" ? "Choice" : `Classic, ${rulesName(rules)} rules`;

/** @param {{games: number, wins: number}} tally */
const figures = ({ games, wins }) => `${quantity(games, "game")} and ${quantity(wins, "win")}`;

/**
 * Name the entries of one Log.
 * @param {Logged[]} logged
 */
export function entries(logged) {
  const [first] = logged;
  let parts = logged.slice(0, MOST_NAMED).map(outcome);
  if (logged.length > MOST_NAMED) parts.push(`and ${decimal(logged.length - MOST_NAMED)} more`);
  if (first.type === "tally") parts = [`a tally of ${figures(first)}`];
  return `${[dayOf(first), ...parts].filter(Boolean).join(", ")} (${variantName(first)})`;
}

/**
 * Say what a Log added.
 * @type {(logged: Logged[], tallies: Tallied) => string}
 */
export function recorded(logged, tallies) {
  const [first] = logged;
  let what = logged.length > 1 ? ` ${quantity(logged.length, "game")}` : "";
  if (first.type === "tally") what = ` a tally of ${figures(first)}`;
  const when = first.date ? ` for ${first.date}` : "";
  const said = [`Recorded${what}${when}: ${variantName(first)}.`];
  if (first.type === "score" && logged.length === 1)
    said.push(score(first.left, first.rules, !isChoice(first)));
  else if (!isChoice(first) && logged.every(won))
    said.push(gamesForWins([[first.rules, logged.length]]));
  return [...said, decided(first, tallies)].join(" ").trim();
}

/**
 * Say how many classic games it takes to win so often, under each set of rules.
 * @param {[import("../core/rules.js").Rules, number][]} wins
 */
export function gamesForWins(wins) {
  const total = sum(wins.map(([, count]) => count));
  const needed = sum(wins.map(([rules, count]) => count / shareUpTo(rules, rules.win_at)));
  const verb = total === 1 ? "takes" : "take";
  return `${quantity(total, "win")} ${verb} about ${quantity(roughly(needed), "game")}.`;
}

/**
 * Answer a player who gave only the wins of a tally, or refuse if there is no answer.
 * @type {(wins: number, variant: Variant) => string}
 */
export function needsGames(wins, { mode, rules }) {
  const asking = "a tally needs its number of games, and a guess will do";
  if (mode === "choice" || !wins) throw new Error(asking);
  return `${gamesForWins([[rules, wins]])} Nothing is logged yet: ${asking}.`;
}

/** @param {Tallied} tallies */
export const inTallyLabel = ({ games }) => `Already in my tally of ${decimal(games)}`;

/**
 * Say how an entry now counts, where single games and a tally meet.
 * @type {(entry: Logged, tallies: Tallied) => string}
 */
export function decided(entry, tallies) {
  if (entry.type === "score" && !tallies.tallies.length)
    return entry.place && "There is no such tally yet. This will apply once there is.";
  if (entry.type === "score" && entry.place !== "in")
    return `Counted as well as the tally's ${figures(tallies)}.`;
  const [inside, outside] = [tallies.inside, tallies.outside].map(({ length }) =>
    quantity(length, "game"),
  );
  const said = [];
  if (tallies.inside.length)
    said.push(
      `Counted once: the tally's ${figures(tallies)} include ${inside} with a known score.`,
    );
  if (tallies.outside.length && entry.type === "tally")
    said.push(`Counted as well: ${outside} logged singly.`);
  return said.join(" ");
}

/**
 * Say that a tally is too small for the games that are said to be in it.
 * @param {Tallied} tallies
 */
export function overfull({ games, wins, inside, winsInside }) {
  const [held, logged] =
    winsInside > wins
      ? [quantity(wins, "win"), winsInside]
      : [quantity(games - wins, "lost game"), inside.length - winsInside];
  const advice = "correct the tally, or say that a game is not in it";
  return `a tally with ${held} cannot hold the ${decimal(logged)} logged in it; ${advice}`;
}

/**
 * Name the month or months of a calendar's days that have come.
 * @param {import("../history/daily.js").Day[]} calendar
 */
export function months(calendar) {
  const dates = calendar.filter((day) => day.state !== "future").map((day) => day.date);
  const [first, last] = [dates[0], dates[dates.length - 1]].map(
    (date) => `${capital(MONTHS[Number(date.slice(5, 7)) - 1])} ${date.slice(0, 4)}`,
  );
  return first === last ? last : `${first.replace(last.slice(-5), "")} to ${last}`;
}
