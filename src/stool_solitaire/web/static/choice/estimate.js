// A position's chance of a win, from a very small neural network. estimate.py explains it.

import { isDead, laid, RANK, SUIT } from "./position.js";
import { DATA } from "./weights-data.js";

const WEIGHTS = Object.values(DATA.clues);
export const WIN = 100_000;
const SURE = 512;
const STAGES = [4, 5, 6, 7, 9, 11, 13, 16, 20, 26, 34];
const LONG_HAND = 9;

/**
 * Return the chance of a win, from 0 to WIN. It is 0 only if no win is left.
 * @param {number[]} hand
 * @param {number} kept
 * @param {number[]} unseen
 */
export function estimate(hand, kept, unseen) {
  // Cards leave in twos and fours, so an odd number of them never wins.
  if (isDead(hand, kept, unseen) || (hand.length + 1 + unseen.length) % 2) return 0;
  // A near tie goes to the shorter hand.
  return Math.max(chance(totalsOf(clues(hand, kept, unseen))) - hand.length, 1);
}

/**
 * Add up the weights of the clues' answers, for each of the network's units.
 * @param {(number | null)[]} answers
 * @returns {number[]}
 */
export function totalsOf(answers, weights = WEIGHTS) {
  const totals = Array(12).fill(0);
  answers.forEach((answer, question) => {
    if (answer === null) return;
    const row = weights[question][answer];
    for (let unit = 0; unit < 12; unit++) totals[unit] += row[unit];
  });
  return totals;
}

/**
 * Turn the units' totals into the chance of a win.
 * @param {number[]} totals
 */
export function chance(totals) {
  let sum = 0;
  for (let unit = 0; unit < 12; unit++) sum += Math.max(totals[unit], 0) * (unit < 6 ? 1 : -1);
  const lead = Math.max(-SURE, Math.min(sum, SURE));
  const good = cube(SURE + lead);
  return Math.floor((WIN * good) / (good + cube(SURE - lead)));
}

/**
 * Unlike `**`, this is exact in every browser.
 * @param {number} number
 */
const cube = (number) => number * number * number;

/**
 * Answer a fixed list of questions about a position, each with a small number.
 * @param {number[]} hand
 * @param {number} kept
 * @param {number[]} unseen
 */
export function clues(hand, kept, unseen) {
  const size = hand.length;
  const count = unseen.length;
  const ofRank = Array(14).fill(0);
  const ofSuit = [0, 0, 0, 0];
  let pairs = 0;
  for (const card of unseen) {
    pairs += ofRank[card & RANK]++;
    ofSuit[card >> 4]++;
  }
  /** @type {(number | null)[]} */
  const answers = [
    STAGES.filter((stage) => stage <= count).length,
    Math.min(size, LONG_HAND),
    Math.min(laid(hand, kept).length, LONG_HAND),
    Math.min(Math.floor((8 * pairs) / count), 5),
  ];
  const indexes = [size - 1, size - 2, size - 3, size - 4, 2, 0];
  const watched = [kept, ...indexes.map((index) => (index >= 0 && index < size ? hand[index] : 0))];
  const winningRank = (size ? hand[0] : kept) & RANK;
  for (const card of watched) {
    if (card) {
      const suitShare = Math.min(Math.floor((10 * ofSuit[card >> 4]) / count), 4);
      const winnerInSuit = unseen.includes((card & SUIT) | winningRank) ? 0 : null;
      answers.push(ofRank[card & RANK], suitShare, winnerInSuit);
    } else answers.push(null, null, null);
  }
  watched.forEach((one, index) => {
    for (const other of watched.slice(index + 1)) answers.push(match(one, other));
  });
  const isLong = size > LONG_HAND;
  answers.push(
    isLong ? Math.min(size - LONG_HAND, 12) - 1 : null,
    isLong ? Math.min(Math.floor((4 * size) / count), 11) : null,
  );
  return answers;
}

/**
 * @param {number} one
 * @param {number} other
 */
function match(one, other) {
  if (!one || !other || one === other) return null;
  if ((one & SUIT) === (other & SUIT)) return 0;
  return (one & RANK) === (other & RANK) ? 1 : null;
}
