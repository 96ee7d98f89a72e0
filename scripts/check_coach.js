// Check that the coach's chances and a player's level are honest: `node scripts/check_coach.js`.
//
// It plays the ladder's deals, which neither trained the network nor fitted its curves. It prints
// each figure beside the share of wins, in percent, and fails if any is too far from it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { load } from "../tests/conformance/app.js";

const { chancesOf } = await load("choice/chance");
const { GAMES, level } = await load("choice/level");
const { DATA } = await load("choice/ladder-data");
const { positionOf } = await load("choice/position");
const { betterPick, EXACT_FROM, search, sum } = await load("choice/search");
const { lay, opening, viewOf } = await load("core/choice");
const { deal } = await load("core/deals");

const COACH = DATA.rungs.at(-1);
const PLAYER_DEALS = 2000;
const ENOUGH_GAMES = 400; // With fewer, luck alone could put a tenth of the scale 5 points out.

const mean = (numbers) => sum(numbers) / numbers.length;
const points = (share) => (100 * share).toFixed(1);

function compare(name, said, won, allowed) {
  const isClose = Math.abs(said - won) <= allowed / 100;
  console.log(`${name}: ${points(said)}, and ${points(won)} won${isClose ? "" : ": TOO FAR"}`);
  if (!isClose) process.exitCode = 1;
}

/** Play a deal by these picks, or else by the coach's. */
function played(number, picks = []) {
  let [game, cost] = [opening(deal(number)), 0];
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

function picksOf(name) {
  const code = `from scripts.build_ladder import *; print(*picks_of("${name}", ${PLAYER_DEALS}))`;
  const python = process.env.PYTHON ?? ".venv/bin/python";
  return execFileSync(python, ["-c", code], { encoding: "utf8" }).trim().split(" ");
}

const games = Array.from({ length: COACH.games }, (_, index) => played(index + 1));
const won = mean(games.map((game) => game.won));
assert.equal(won, COACH.wins / COACH.games, "the ladder is out of date: run `make ladder`");
const stages = games[0].chances.map((_, pick) => mean(games.map((game) => game.chances[pick])));
compare("The lowest mean chance at any pick", Math.min(...stages), won, 2);
compare("The highest", Math.max(...stages), won, 2);

// The exact chances, and those of dead hands, would only flatter the estimates.
for (let tenth = 0; tenth < 10; tenth++) {
  const isIn = (chance, pick) =>
    pick < stages.length - 1 - EXACT_FROM && chance > 0 && Math.floor(10 * chance) === tenth;
  const some = games.filter((game) => game.chances.some(isIn));
  const said = some.flatMap((game) => game.chances.filter(isIn));
  const results = some.flatMap((game) => game.chances.filter(isIn).map(() => game.won));
  const isJudged = some.length >= ENOUGH_GAMES;
  const name = `From ${10 * tenth}%, in ${isJudged ? "" : "only "}${some.length} games`;
  compare(name, mean(said), mean(results), isJudged ? 5 : 100);
}

for (const { name, wins, games } of DATA.rungs.slice(0, -1)) {
  const costs = picksOf(name).map((picks, index) => played(index + 1, picks).cost);
  const starts = Array.from({ length: PLAYER_DEALS / GAMES }, (_, index) => index * GAMES);
  const levels = starts.map((start) => level(costs.slice(start, start + GAMES)).share);
  compare(`The mean level of "${name}"`, mean(levels), wins / games, 3);
}
