// Reading a saved game from JSON, and checking that it can have happened.

import * as choice from "../core/choice.js";
import { LAST_DEAL } from "../core/deals.js";
import { advance, isOver, newGame } from "../core/game.js";
import { rulesName } from "../core/rules.js";
import { dealFor } from "./daily.js";
import { checkScore, checkTally, MOST_GAMES } from "./logged.js";
import {
  cardsOf,
  counts,
  FIELDS,
  hasBegun,
  hasResult,
  isChoice,
  isLogged,
  openingOf,
  savedGame,
  VERSION,
} from "./saved.js";
import { isDate, isSpan, readTime } from "./times.js";

/** @import {SavedGame} from "./saved.js" */
/** @typedef {(value: any) => any} Reader It returns the value to keep, or null if it is wrong. */

/** @type {(most: number) => Reader} */
const count = (most) => (value) =>
  Number.isInteger(value) && value >= 0 && value <= most ? value : null;
/** @type {(pattern: string, convert?: Reader) => Reader} */
const text = (pattern, convert = String) => {
  const whole = new RegExp(`^(?:${pattern})$`);
  return (value) => (typeof value === "string" && whole.test(value) ? convert(value) : null);
};
/** @type {Reader} */
const flag = (value) => (typeof value === "boolean" ? value : null);
/** @type {Reader} */
const date = (value) => (isDate(value) ? value : null);
/**
 * Say whether JSON data is an object, and not a list or null.
 * @param {unknown} data
 */
export const isObject = (data) => typeof data === "object" && data !== null && !Array.isArray(data);

/**
 * @param {any} data
 * @param {Record<string, Reader>} readers
 * @param {string[]} names
 */
function fields(data, readers, names = Object.keys(readers)) {
  /** @type {any} */
  const found = {};
  for (const name of names) {
    if ((data[name] ?? null) !== null) {
      found[name] = readers[name](data[name]);
      if (found[name] === null) throw new Error(`"${name}" has a value that it cannot have`);
    } else if (REQUIRED.includes(name)) throw new Error(`"${name}" is missing`);
  }
  return found;
}

const RULE_READERS = { shift: flag, flush: flag, reverse: flag, win_at: count(52) };
/** @type {Reader} */
export const rulesFromJson = (data) => (isObject(data) ? fields(data, RULE_READERS) : null);

const READERS = {
  id: text("[\\w-]{1,64}"),
  time: text(".*", readTime),
  kind: text("fresh|practice|real|tally"),
  status: text("unfinished|abandoned|finished|removed"),
  rules: rulesFromJson,
  deal: count(LAST_DEAL),
  deck: text("[A2-9TJQK][CDHS]( [A2-9TJQK][CDHS])*"),
  moves: count(1000),
  left: count(52),
  chain: count(1000),
  slips: count(1000),
  slipped: flag,
  relaxed: flag,
  picks: text("[LR]{0,51}"),
  helped: flag,
  autoplayed: flag,
  daily: text(".{10}", date),
  date: text(".*", (value) => (isSpan(value) ? value : date(value))),
  games: count(MOST_GAMES),
  wins: count(MOST_GAMES),
  created: text(
    ".{10}T([01]\\d|2[0-3]):\\d\\d:\\d\\d\\.\\d{3}[+-]([01]\\d|2[0-3]):[0-5]\\d",
    (value) => readTime(value) && value,
  ),
  revised: text(".*", readTime),
  coach_left: count(52),
  cost: count(100 * 52),
  mistakes: count(52),
  puzzle: count(MOST_GAMES),
  tally: text("in|beside"),
};
const REQUIRED = [...FIELDS[1], ...Object.keys(RULE_READERS)].filter(
  (name) => !["deal", "deck", "left"].includes(name),
);

/**
 * Return the game that JSON describes, or throw if a field is wrong.
 * @param {unknown} data
 */
export function readGame(data, version = VERSION) {
  if (!isObject(data)) throw new Error("a game must be a JSON object");
  return savedGame(fields(data, READERS, FIELDS[version]));
}

/**
 * Read a game and replay it, or throw if it cannot have happened.
 * @param {unknown} data
 */
export function checkedGame(data, version = VERSION) {
  const saved = readGame(data, version);
  if (saved.time < "1971" && !saved.date) throw new Error('"time" has a value that it cannot have');
  if (isChoice(saved) && rulesName(saved.rules) !== "basic")
    throw new Error("Choice has no house rules");
  if (saved.tally && saved.kind !== "real")
    throw new Error('only a game with real cards has "tally"');
  if ((saved.cost === null) !== (saved.mistakes === null) || (saved.cost && !saved.picks))
    throw new Error('"cost" and "mistakes" go together, on a game that has picks');
  if (isLogged(saved)) checkLogged(saved);
  else checkPlayed(saved);
  return saved;
}

/** @param {unknown[]} values */
const anyGiven = (...values) => values.some((value) => value !== null);

/** @param {SavedGame} saved */
function checkLogged(saved) {
  const { deal, deck, picks, daily, puzzle, games, wins, left } = saved;
  if (
    !hasResult(saved) ||
    saved.moves ||
    saved.chain ||
    picks ||
    anyGiven(deal, deck, daily, puzzle)
  )
    throw new Error("a game with real cards has a result and nothing else");
  if (saved.status === "removed" && !saved.revised) throw new Error('"revised" is missing');
  if (saved.kind === "tally") {
    if (games === null || wins === null || left !== null)
      throw new Error('a tally has "games" and "wins", and no "left"');
    checkTally(games, wins);
  } else if (left === null || anyGiven(games, wins))
    throw new Error('a game with real cards has "left", and no "games" or "wins"');
  else checkScore(left);
}

/** @param {SavedGame} saved */
function checkPlayed(saved) {
  const sources = [saved.deal, saved.deck, saved.puzzle].filter((each) => each !== null);
  if (sources.length !== 1 || (saved.deal === null && counts(saved)))
    throw new Error('a game has a "deal", or is practice and has a "deck" or a "puzzle"');
  if (saved.puzzle !== null && !isChoice(saved)) throw new Error('"picks" is missing');
  if (saved.status === "removed" || anyGiven(saved.date, saved.games, saved.wins))
    throw new Error("only games with real cards can be dated, tallied or removed");
  if (saved.daily && !(isChoice(saved) && saved.deal === dealFor(saved.daily)))
    throw new Error("a daily deal is the game of Choice whose number is its date");
  if (saved.daily && counts(saved) && hasBegun(saved) && !saved.created)
    throw new Error('"created" is missing');
  const cards = cardsOf(saved);
  const twice = cards.find((card, place) => cards.indexOf(card) < place);
  if (twice) throw new Error(`${twice} appears twice`);
  const found = isChoice(saved) ? replayChoice(saved) : replayClassic(saved, cards);
  const isFinished = saved.status === "finished";
  if (found?.[0] !== saved.left || found[1] !== saved.chain || isFinished !== (saved.left !== null))
    throw new Error(
      `its ${isChoice(saved) ? "picks" : "cards"} do not give the result that it claims`,
    );
}

/**
 * Return the score and the longest chain, or null if the moves cannot be made.
 * @param {SavedGame} saved
 * @param {string[]} cards
 */
function replayClassic(saved, cards) {
  let game = newGame(cards, saved.rules);
  for (let move = 0; move < saved.moves; move++) {
    if (isOver(game)) return null;
    [game] = advance(game);
  }
  return [isOver(game) ? game.hand.length : null, game.longestChain];
}

/** @param {SavedGame} saved */
function replayChoice(saved) {
  const start = openingOf(saved);
  let game = start;
  for (const pick of `${saved.picks}L`.slice(0, saved.moves)) [game] = choice.lay(game, pick);
  const laid = game.hand.length + game.discards.length - start.hand.length;
  if (game.picks !== saved.picks || saved.moves !== laid) return null;
  return [choice.isOver(game) ? game.hand.length : null, game.longestChain];
}
