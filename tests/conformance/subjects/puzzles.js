// The calls for the puzzles' book, their judging and their words.

import { createHash } from "node:crypto";
import { load } from "../app.js";

const { lay, viewOf } = await load("core/choice");
const puzzles = await load("choice/puzzles");
const words = await load("words/puzzles");

function viewFrom(...parts) {
  const [hand, offer, unseen] = parts.map((codes) => codes.split(" ").filter(Boolean));
  return { hand, offer, unseen };
}

function puzzle(number) {
  const { hand, offer, deck } = puzzles.puzzle(number);
  return [hand.join(" "), offer.join(" "), deck.join(" "), puzzles.lesson(number)];
}

const refuted = (view) => ["L", "R"].flatMap((pick) => puzzles.refutation(view, pick) ?? []);

const judged = (view) => [
  puzzles.safePicks(view),
  puzzles.nudge(view),
  ...refuted(view).map(({ picks, order }) => `${picks} loses to ${order.join(" ")}`.trim()),
];

const said = (view) => [
  words.nudged(view),
  ...refuted(view).map((each) => words.missed(view, each.picks[0], each)),
];

function solved(first, step) {
  const lines = [];
  for (let number = first; number <= puzzles.TOTAL; number += step) {
    let game = puzzles.puzzle(number);
    while (viewOf(game)) {
      lines.push(...judged(viewOf(game)));
      [game] = lay(game, puzzles.safePicks(viewOf(game))[0]);
    }
  }
  return createHash("sha1").update(lines.join("\n")).digest("hex").slice(0, 12);
}

export const CALLS = {
  puzzle,
  puzzle_counts: () => [puzzles.TOTAL, puzzles.LESSONS],
  puzzle_judged: (...cards) => judged(viewFrom(...cards)),
  puzzle_said: (...cards) => said(viewFrom(...cards)),
  puzzles_solved: solved,
};
