// Reading a saved game from JSON that nothing vouches for, and checking that it can be true.

import * as choice from "../core/choice.js";
import { LAST_DEAL } from "../core/deals.js";
import { isOver } from "../core/game.js";
import { quoted } from "../core/quoting.js";
import { dealFor } from "./daily.js";
import { BLANK, fromJson, toJson } from "./lines.js";
import { checkFigures } from "./logged.js";
import { asChoice, asClassic, positionsOf } from "./replay.js";
import { dailyOf, deckOf, hasBegun, isChoice } from "./saved.js";
import { isDate, isSpan, readTime } from "./times.js";

/** @typedef {(value: any) => any} Reader It returns the value to keep, or null if it is wrong. */

/** @type {(most?: number) => Reader} */
const count =
  (most = LAST_DEAL) =>
  (value) =>
    Number.isInteger(value) && value >= 0 && value <= most ? value : null;
/** @type {(pattern: string, convert?: Reader) => Reader} */
const text = (pattern, convert = String) => {
  const whole = new RegExp(`^(?:${pattern})$`);
  return (value) => (typeof value === "string" && whole.test(value) ? convert(value) : null);
};
/** @type {Reader} */
const flag = (value) => (typeof value === "boolean" ? value : null);
/** @type {(names: string, reader: Reader) => Record<string, Reader>} */
const each = (names, reader) => Object.fromEntries(names.split(" ").map((name) => [name, reader]));

/**
 * Read a time with its offset. A clock that was set to 1970 could give that seconds.
 * @param {string} text
 */
function localTime(text) {
  const toTheMinute = text.slice(0, "2026-07-04T08:00:00.000-07:00".length);
  return readTime(toTheMinute) ? toTheMinute : null;
}

/** @param {unknown} data */
export const isObject = (data) => typeof data === "object" && data !== null && !Array.isArray(data);

const RULE_READERS = { ...each("shift flush reverse", flag), win_at: count(52) };
/** @type {Reader} */
export const readRules = (data) => (isObject(data) ? fields(data, RULE_READERS) : null);

const READERS = {
  id: text("[\\w-]{1,64}"),
  kind: text("fresh|practice|real|tally"),
  status: text("unfinished|abandoned|finished|removed"),
  rules: readRules,
  deck: text("[A2-9TJQK][CDHS]( [A2-9TJQK][CDHS])*"),
  picks: text("[LR]{0,51}"),
  tally: text("in|beside"),
  daily: text(".{10}", (value) => (isDate(value) ? value : null)),
  date: text(".*", (value) => (isDate(value) || isSpan(value) ? value : null)),
  created: text(".{19}\\.\\d{3}[+-]\\d\\d:\\d\\d(:\\d\\d)?", localTime),
  cost: count(100 * 52),
  ...each("time revised order batch", text(".*", readTime)),
  ...each("deal puzzle moves chain slips games wins", count()),
  ...each("left coach_left mistakes", count(52)),
  ...each("slipped relaxed helped autoplayed short", flag),
};
const REQUIRED = ["id", "time", "kind", "status", "rules", ...Object.keys(RULE_READERS)];

/** @type {(data: any, readers: Record<string, Reader>) => Record<string, any>} */
function fields(data, readers) {
  const [unknown] = Object.keys(data)
    .filter((name) => !Object.hasOwn(readers, name))
    .sort();
  if (unknown !== undefined) throw new Error(`the field ${quoted(unknown)} is unknown`);
  /** @type {Record<string, any>} */
  const found = {};
  for (const [name, read] of Object.entries(readers)) {
    if ((data[name] ?? null) !== null) {
      found[name] = read(data[name]);
      if (found[name] === null) throw new Error(`"${name}" has a value that it cannot have`);
    } else if (REQUIRED.includes(name)) throw new Error(`"${name}" is missing`);
  }
  return found;
}

/**
 * Return the game that JSON describes, or throw if a field is wrong.
 * @param {unknown} data
 */
export function readGame(data) {
  if (!isObject(data)) throw new Error("a game must be a JSON object");
  const given = { ...BLANK, ...fields(data, READERS) };
  const game = fromJson(given);
  // A game's type holds only what such a game can have, so any other mixture reads back changed.
  for (const [name, value] of Object.entries({ ...BLANK, ...toJson(game) })) {
    if (value === given[name] || JSON.stringify(value) === JSON.stringify(given[name])) continue;
    const fault = given[name] === null ? "is missing" : "does not fit the rest of the game";
    throw new Error(`"${name}" ${fault}`);
  }
  return game;
}

/**
 * Read a game and replay it, or throw if it cannot have happened.
 * @param {unknown} data
 */
export function checkedGame(data) {
  const game = readGame(data);
  if (game.type === "played") checkMoves(game);
  else checkFigures(game);
  return game;
}

/** @param {import("./saved.js").Played} game */
function checkMoves(game) {
  if (game.mode === "daily" && game.counts && hasBegun(game) && !game.created)
    throw new Error('"created" is missing');
  if (game.mode === "daily" && game.cards !== dealFor(dailyOf(game), game.short))
    throw new Error(`"deal" is not that day's`);
  const twice = deckOf(game).find((card, index, deck) => deck.indexOf(card) < index);
  if (twice) throw new Error(`${twice} appears twice`);
  const history = positionsOf(game);
  const [last] = history[history.length - 1];
  const hasEnded = isChoice(game) ? choice.isOver(asChoice(last)) : isOver(asClassic(last));
  const picks = isChoice(game) ? asChoice(last).picks : "";
  const left = hasEnded ? last.hand.length : null;
  const found = [history.length - 1, picks, left, last.longestChain];
  const moves = isChoice(game) ? "picks" : "cards";
  if (found.join() !== [game.moves, game.picks, game.left, game.chain].join())
    throw new Error(`its ${moves} do not give the result that it claims`);
}
