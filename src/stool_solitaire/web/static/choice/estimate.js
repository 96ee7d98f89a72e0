// A position's chance of a win, from a very small neural network. estimate.py explains it.

import { clues } from "./clues.js";
import { WEIGHTS } from "./weights.js";

export const WIN = 100_000;
const SURE = 512;

/** @param {number[]} hand @param {number} kept @param {number[]} unseen */
export const estimate = (hand, kept, unseen) => chance(totalsOf(clues(hand, kept, unseen)));

/** @param {(number | null)[]} answers @returns {number[]} */
export function totalsOf(answers, weights = WEIGHTS) {
  const totals = Array(12).fill(0);
  answers.forEach((answer, question) => {
    if (answer === null) return;
    const row = weights[question][answer];
    for (let place = 0; place < 12; place++) totals[place] += row[place];
  });
  return totals;
}

/** @param {number[]} totals */
export function chance(totals) {
  const sum = totals.reduce(
    (sum, total, place) => sum + Math.max(total, 0) * (place < 6 ? 1 : -1),
    0,
  );
  const lead = Math.max(-SURE, Math.min(sum, SURE));
  const good = cube(SURE + lead);
  return Math.floor((WIN * good) / (good + cube(SURE - lead)));
}

/** Unlike `**`, this is exact in every browser. @param {number} number */
const cube = (number) => number * number * number;
