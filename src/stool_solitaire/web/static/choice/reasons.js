// Why one pick is better: a fact that is true of it, and not of the other. reasons.py lists them.

import { cardOf, closers, isDead, laid, number, RANK, SUIT } from "./position.js";
import { EXACT_FROM, options, outlooksOf, sum, worth } from "./search.js";

/** @import {After} from "./search.js" */
/** @typedef {{turned: string[], laid: string[], link: string | null}} Line One way to win. */
/** @typedef {{kind: string, cards: string[], counts: number[], line: Line | null}} Reason */

/** @type {Record<string, number>} One more card that matches explains too little. */
const LEAST_LEAD = { easier: 2 };

/** @type {(one: number, other: number) => boolean} */
const suit = (one, other) => (one & SUIT) === (other & SUIT);

/** @type {(one: number, other: number) => boolean} */
const match = (one, other) => suit(one, other) || (one & RANK) === (other & RANK);

/**
 * Return why one offered card is better than the other, given that it is, and can win.
 * @param {number[]} hand
 * @param {number} better
 * @param {number} worse
 * @param {number[]} unseen
 * @returns {Reason}
 */
export function reasonFor(hand, better, worse, unseen) {
  const [mine, other] = options([hand, better], worse);
  const isExact = unseen.length <= EXACT_FROM;
  const [line, isOnlyWay] = isExact ? lineOf(better, mine, other, unseen) : [null, false];
  const plain = { cards: [], counts: [], line };
  if (isDead(...other, unseen))
    return { kind: hand.length ? "last closer" : "dead bottom", ...plain };
  if (line && isOnlyWay) return { kind: "line", ...plain, cards: partner(hand, worse, line) };
  const theirs = merits(hand, worse, better, unseen);
  for (const [kind, [count, cards]] of Object.entries(merits(hand, better, worse, unseen))) {
    // A match that is only put off is no gain, and an empty hand needs no match at all.
    const isIdle = kind === "set up" && laid(...mine).length >= laid(...other).length;
    const isMoot = kind !== "set up" && !other[0].length;
    const [fewer] = theirs[kind];
    if (count - fewer >= (LEAST_LEAD[kind] ?? 1) && !isIdle && !isMoot)
      return { kind, cards: cards.map(cardOf), counts: [count, fewer], line };
  }
  return { kind: "next cards", ...plain };
}

/** @type {(hand: number[], kept: number, line: Line) => string[]} */
function partner(hand, kept, line) {
  for (const card of line.laid.map(number)) {
    const pair = [card, ...hand.slice(-3, -2)];
    if (pair.includes(kept) && pair.length === 2 && match(card, pair[1]))
      return pair.filter((each) => each !== kept).map(cardOf);
    hand = laid(hand, card);
  }
  return [];
}

/**
 * Count each thing that can speak for a pick, and give any other cards that it involves.
 * @param {number[]} before
 * @param {number} card
 * @param {number} kept
 * @param {number[]} unseen
 * @returns {Record<string, [number, number[]]>}
 */
function merits(before, card, kept, unseen) {
  const hand = laid(before, card);
  const toClose = closers(hand, kept, unseen);
  const ahead = hand.slice(-2, -1).filter((held) => match(held, kept));
  const chain = toClose.filter((closer) => hand.length > 2 && suit(hand[2], closer));
  return {
    shorter: [before.length + 1 - hand.length, []],
    "set up": [hand.length + 1 - laid(hand, kept).length, []],
    closers: [toClose.length, []],
    "match ahead": [ahead.length, ahead],
    chain: [chain.length, [...chain, hand[2]]],
    easier: [hand.includes(card) ? unseen.filter((other) => match(card, other)).length : 0, []],
  };
}

/**
 * Return a win by the coach's play, and whether all play after the other pick loses there.
 * @param {number} first
 * @param {After} start
 * @param {After} other
 * @param {number[]} toTurn
 * @returns {[Line, boolean]}
 */
function lineOf(first, start, other, toTurn) {
  const [order, cards] = [/** @type {number[]} */ ([]), [first]];
  let [mine, rivals, unseen] = [start, [other], toTurn];
  while (unseen.length) {
    const [wins, ...threats] = outlooksOf([mine, ...rivals], unseen).map((each) => each.map(worth));
    const leads = wins.map((won, place) =>
      won ? won - Math.max(...threats.map((threat) => threat[place])) : -Infinity,
    );
    const turned = unseen[leads.indexOf(Math.max(...leads))];
    unseen = unseen.filter((card) => card !== turned);
    const [one, another] = options(mine, turned);
    const [ifKept, ifTurned] = outlooksOf([one, another], unseen).map(sum);
    const laysKept = ifKept >= ifTurned;
    order.push(turned);
    cards.push(laysKept ? mine[1] : turned);
    mine = laysKept ? one : another;
    rivals = rivals.flatMap((rival) => options(rival, turned));
  }
  const lays = [...cards, mine[1]].map(cardOf);
  const [hand] = mine;
  const link = hand.length > 3 ? cardOf(hand[hand.length - 3]) : null;
  const line = { turned: order.map(cardOf), laid: lays, link };
  return [line, rivals.every((rival) => laid(...rival).length > 0)];
}
