// Why one pick is better: a fact that is true of it, and not of the other. reasons.py lists them.

import { sum } from "../core/sum.js";
import {
  cardOf,
  closers,
  EXACT_FROM,
  isDead,
  laid,
  options,
  RANK,
  SUIT,
  without,
} from "./position.js";
import { outlooksOf, worth } from "./search.js";

/** @import {After, Line, Position} from "./position.js" */
/** @typedef {{kind: string, card: string | null, counts: number[], waits: boolean, line: Line | null}} Reason */
/** @typedef {{kind: string, card?: number, counts?: number[]}} Fact */
/** @typedef {{after: After, turned: number}} Step What a pick left, and the card that turned before it. */

/** @type {Record<string, number>} One more card that matches explains too little. */
const LEAST_LEAD = { easier: 2 };

/**
 * Return why a pick is better than the other, given that it is, and can win.
 * @type {(position: Position, pick: string) => Reason}
 */
export function reasonFor({ hand, left, right, unseen }, pick) {
  const [better, worse] = pick === "L" ? [left, right] : [right, left];
  const [mine, other] = options([hand, better], worse);
  const ending = unseen.length <= EXACT_FROM ? endingOf(mine, other, unseen) : null;
  const line = ending && lineOf(ending, pick);
  const plain = { card: null, counts: [], waits: false, line };
  if (isDead(...other, unseen))
    return { kind: hand.length ? "last closer" : "dead bottom", ...plain };
  if (isRisky(other, unseen) && !isRisky(mine, unseen)) return { kind: "risky clear", ...plain };
  const fact = ending ? idea(ending, other) : merit(mine, other, hand, unseen);
  const waits = other[0].length < mine[0].length;
  return { ...plain, ...fact, card: fact.card ? cardOf(fact.card) : null, waits };
}

/** @type {(after: After, unseen: number[]) => boolean} */
const isRisky = ([hand, kept], unseen) => !hand.length && !closers([kept], 0, unseen).length;

/** @type {(one: number, other: number) => boolean} */
const suit = (one, other) => (one & SUIT) === (other & SUIT);

/** @type {(one: number, other: number) => boolean} */
const match = (one, other) => suit(one, other) || (one & RANK) === (other & RANK);

/**
 * Return the first thing that can be counted, of which the better pick has more.
 * @type {(mine: After, other: After, hand: number[], unseen: number[]) => Fact}
 */
function merit(mine, other, hand, unseen) {
  const theirs = merits(other, hand, unseen);
  for (const [kind, [count, card]] of Object.entries(merits(mine, hand, unseen))) {
    const [fewer] = theirs[kind];
    const isOnlyPutOff = kind === "set up" && laid(...mine).length >= laid(...other).length;
    if (count - fewer >= (LEAST_LEAD[kind] ?? 1) && !isOnlyPutOff)
      return { kind, card, counts: [count, fewer] };
  }
  return { kind: "next cards" };
}

/**
 * Count each thing that can speak for a pick, and give any other card that it involves.
 * @type {(after: After, before: number[], unseen: number[]) => Record<string, number[]>}
 */
function merits([hand, kept], before, unseen) {
  // On an empty hand, the kept card is likely to be the next bottom card.
  const toClose = hand.length ? closers(hand, kept, unseen) : closers([kept], 0, unseen);
  const ahead = hand.slice(-2, -1).filter((held) => match(held, kept));
  const chains = toClose.filter((closer) => hand.length > 2 && suit(hand[2], closer));
  const top = hand.at(-1);
  const isSpare = hand.length > 1 && !((hand[hand.length - 1] ^ hand[0]) & RANK);
  return {
    shorter: [before.length + 1 - hand.length],
    "set up": [hand.length + 1 - laid(hand, kept).length],
    closers: [toClose.length],
    "match ahead": [ahead.length, ahead[0]],
    chain: [chains.length, Math.min(...chains)],
    spare: [Number(isSpare)],
    easier: [unseen.filter((card) => top && match(top, card)).length],
  };
}

/**
 * Play on to a win. Each card that turns does most for this pick, and least for the other.
 * @type {(start: After, other: After, toTurn: number[]) => Step[]}
 */
function endingOf(start, other, toTurn) {
  const steps = [{ after: start, turned: 0 }];
  let mine = start;
  let rivals = [other];
  let unseen = toTurn;
  while (unseen.length) {
    const [wins, ...threats] = outlooksOf([mine, ...rivals], unseen).map((each) => each.map(worth));
    const leads = wins.map((won, index) =>
      won ? won - Math.max(...threats.map((threat) => threat[index])) : -Infinity,
    );
    const turned = unseen[leads.indexOf(Math.max(...leads))];
    unseen = without(unseen, turned);
    const ways = options(mine, turned);
    const scores = outlooksOf(ways, unseen).map(sum);
    mine = ways[scores.indexOf(Math.max(...scores))];
    rivals = rivals.flatMap((rival) => options(rival, turned));
    steps.push({ after: mine, turned });
  }
  return steps;
}

/**
 * A card turns up on the side that was last picked, so to lay it is to pick that side again.
 * @type {(ending: Step[], pick: string) => Line}
 */
function lineOf([, ...steps], pick) {
  let picks = pick;
  for (const { after, turned } of steps) {
    const [, kept] = after;
    const [same, opposite] = picks.endsWith("L") ? "LR" : "RL";
    picks += kept === turned ? opposite : same;
  }
  return { order: steps.map(({ turned }) => cardOf(turned)), picks };
}

/**
 * Say what the kept card is for in a winning line or, failing that, how the line ends.
 * @type {(ending: Step[], other: After) => Fact}
 */
function idea(ending, [otherHand]) {
  const afters = ending.map(({ after }) => after);
  const [firstHand, kept] = afters[0];
  if (otherHand.length && !firstHand.length) return { kind: "clear" };
  const [lastHand, lastCard] = afters[afters.length - 1];
  if (lastCard === kept) return { kind: "keep for last", counts: [lastHand.length] };
  const [hand] = afters.filter(([, card]) => card === kept).reverse()[0];
  if (laid(hand, kept).length < hand.length) return { kind: "keep to match", card: hand.at(-3) };
  return { kind: "last card", card: lastCard, counts: [lastHand.length] };
}
