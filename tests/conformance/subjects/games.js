// The calls for both games' rules and words.

import { createHash } from "node:crypto";
import { load } from "../app.js";

const { deal } = await load("core/deals");
const { BASIC } = await load("core/rules");
const { advance, isOver, newGame } = await load("core/game");
const { handsAfter, lay, opening } = await load("core/choice");
const { JOBS } = await load("sitting/jobs");
const choice = await load("words/choice");
const classic = await load("words/classic");
const numbers = await load("words/numbers");

const digest = (lines) => createHash("sha1").update(lines.join("\n")).digest("hex").slice(0, 12);
const rulesFrom = (rules) => rules && { ...BASIC, ...rules };
const cardsFrom = (codes) => codes.split(" ").filter(Boolean);

function classicGames(first, howMany, rules) {
  const lines = [];
  for (let number = first; number < first + howMany; number++) {
    let before = newGame(deal(number), rulesFrom(rules));
    while (!isOver(before)) {
      const [game, event] = advance(before);
      const mistakes = ["suit", "rank"].map((call) => classic.mistake(game, call));
      const said = [classic.happened(before, event, game), classic.position(game), ...mistakes];
      lines.push([event.move, event.cards.join(" "), game.hand.join(" "), ...said].join(" "));
      before = game;
    }
    lines.push(`${classic.score(before.hand.length, before.rules)} ${classic.whyItEnded(before)}`);
  }
  return digest(lines);
}

function choiceGames(first, howMany, picks) {
  const lines = [];
  for (let number = first; number < first + howMany; number++) {
    let [game, events] = [opening(deal(number))];
    for (const pick of `${picks}L`) {
      const before = game;
      [game, events] = lay(game, pick);
      lines.push(...handsAfter(before.hand, events).map((hand) => hand.join(" ")));
      const said = [choice.happened(events, game), choice.position(game), choice.tip(game)];
      lines.push([game.hand.join(" "), game.discards.join(" "), game.picks, ...said].join(" "));
    }
  }
  return digest(lines);
}

export const CALLS = {
  classic_games: classicGames,
  choice_games: choiceGames,
  lesson: (rules) => classic.lesson(rulesFrom(rules)),
  winner_from: (number, rules) => JOBS.winnerFrom(number, rulesFrom(rules)),
  decimal: numbers.decimal,
  percent: numbers.percent,
  quantity: numbers.quantity,
  read_number: numbers.readNumber,
  read_scores: numbers.readScores,
};
