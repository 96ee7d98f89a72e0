// Check that the coach is honest: `node scripts/check_coach.js`.
//
// It plays the ladder's deals, which neither trained the network nor fitted its curves. It prints
// each figure beside what it should match, in percent, and fails if any is too far out.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { load } from "../tests/conformance/app.js";

const { chancesOf } = await load("choice/chance");
const { GAMES, level } = await load("choice/level");
const { DATA } = await load("choice/ladder-data");
const { EXACT_FROM, isLost, positionOf } = await load("choice/position");
const { review } = await load("choice/review");
const { betterPick, search } = await load("choice/search");
const { sum } = await load("core/sum");
const { lay, opening, viewOf } = await load("core/choice");
const { deal, SHORT_DECK } = await load("core/deals");

const COACH = DATA.rungs.at(-1);
const [CARELESS, , TWO_HABITS] = DATA.rungs;
const PLAYER_DEALS = 2000;
const REVIEWED_DEALS = 300;
const ENOUGH_GAMES = 400; // With fewer, luck alone could put a tenth of the scale 5 points out.
const LONG_HAND = 14;

const mean = (numbers) => sum(numbers) / numbers.length;
const points = (share) => (100 * share).toFixed(1);
const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);

function compare(name, said, truth, allowed) {
  const isClose = Math.abs(said - truth) <= allowed / 100;
  console.log(`${name}: ${points(said)}, against ${points(truth)}${isClose ? "" : ": TOO FAR"}`);
  if (!isClose) process.exitCode = 1;
}

/** Play a game on by these picks, or else by the coach's. */
function played(start, picks = []) {
  let [game, cost] = [start, 0];
  const chances = [];
  for (let view = viewOf(game); view; view = viewOf(game)) {
    const outlooks = search(positionOf(view));
    const { left, right } = chancesOf(outlooks, view.unseen.length);
    const pick = picks[chances.length] ?? betterPick(outlooks);
    chances.push(Math.max(left, right));
    cost += Math.max(left, right) - (pick === "L" ? left : right);
    [game] = lay(game, pick);
  }
  return { chances, cost: Math.round(100 * cost), won: Number(!lay(game, "L")[0].hand.length) };
}

function picksOf(name, deals, size = 52) {
  const code = `from scripts.build_ladder import *; print(*picks_of("${name}", ${deals}, ${size}))`;
  const python = process.env.PYTHON ?? ".venv/bin/python";
  return execFileSync(python, ["-c", code], { encoding: "utf8" }).trim().split(" ");
}

function meanLevel(games) {
  const costs = games.map((game) => game.cost);
  const runs = numbers(games.length / GAMES).map((run) => costs.slice((run - 1) * GAMES, run * GAMES));
  return mean(runs.map((run) => level(run).share));
}

function checkChances() {
  const games = numbers(COACH.games).map((number) => played(opening(deal(number))));
  const won = mean(games.map((game) => game.won));
  assert.equal(won, COACH.wins / COACH.games, "the ladder is out of date: run `make ladder`");
  const stages = games[0].chances.map((_, pick) => mean(games.map((game) => game.chances[pick])));
  compare("The lowest mean chance at any pick", Math.min(...stages), won, 2);
  compare("The highest", Math.max(...stages), won, 2);

  // The exact chances, and those of lost games, would only flatter the estimates.
  for (let tenth = 0; tenth < 10; tenth++) {
    const isIn = (chance, pick) =>
      pick < stages.length - 1 - EXACT_FROM && chance > 0 && Math.floor(10 * chance) === tenth;
    const some = games.filter((game) => game.chances.some(isIn));
    const said = some.flatMap((game) => game.chances.filter(isIn));
    const results = some.flatMap((game) => game.chances.filter(isIn).map(() => game.won));
    if (some.length >= ENOUGH_GAMES) compare(`From ${10 * tenth}%`, mean(said), mean(results), 5);
  }
}

/** The coach takes over from a careless player whose hand is long, and not known to be lost. */
function checkLongHands() {
  const games = [];
  for (const unseen of [7, 10, 15, 25]) {
    const enough = games.length + 1000;
    for (let number = 1; games.length < enough; number++) {
      let game = opening(deal(number));
      while (game.deck.length > unseen) [game] = lay(game, "LR"[game.deck.length % 2]);
      if (game.hand.length >= LONG_HAND && !isLost(game)) games.push(played(game));
    }
  }
  const parts = { "Long hands": games, "Those with seven unseen": games.slice(0, 1000) };
  for (const [name, some] of Object.entries(parts))
    compare(name, mean(some.map((game) => game.chances[0])), mean(some.map((game) => game.won)), 3);
}

function checkLevels() {
  for (const { name, wins, games } of DATA.rungs.slice(0, -1)) {
    const all = picksOf(name, PLAYER_DEALS).map((picks, n) => played(opening(deal(n + 1)), picks));
    compare(`The mean level of "${name}"`, meanLevel(all), wins / games, 3);
  }
}

function checkShortGames() {
  const start = (number) => opening(deal(number).slice(0, SHORT_DECK));
  const fresh = numbers(2 * PLAYER_DEALS).filter((number) => !isLost(start(number))).slice(0, PLAYER_DEALS);
  const games = fresh.map((number) => played(start(number)));
  const inFullGames = COACH.wins / COACH.games;
  compare("Short games that the coach wins", mean(games.map((game) => game.won)), inFullGames, 3);
  compare("Its first chance in them", mean(games.map((game) => game.chances[0])), inFullGames, 3);
  for (const { name, wins, games: full } of DATA.rungs.slice(1, 3)) {
    const picks = picksOf(name, fresh.at(-1), SHORT_DECK);
    const all = fresh.map((number) => played(start(number), picks[number - 1]));
    compare(`The short game's level of "${name}"`, meanLevel(all), wins / full, 3);
  }
}

function checkReasons() {
  for (const { name } of [CARELESS, TWO_HABITS]) {
    const kinds = picksOf(name, REVIEWED_DEALS).flatMap((picks, n) => {
      const { mistakes, advice } = review(deal(n + 1), picks);
      return mistakes.map(({ index }) => advice[index].reason.kind);
    });
    const share = mean(kinds.map((kind) => Number(kind === "next cards")));
    compare(`The last resort, in ${kinds.length} mistakes of "${name}"`, share, 0, 5);
  }
}

for (const check of [checkLongHands, checkShortGames, checkReasons, checkChances, checkLevels]) check();
