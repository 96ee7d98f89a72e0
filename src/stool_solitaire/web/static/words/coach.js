// What the coach says, briefly: chances, reasons, and how well a player picks.

import { inOrder, RANKS, rankName, SUITS, suitName } from "../core/cards.js";
import { mention } from "./mentions.js";
import { capital, decimal, inWords, percent, withArticle } from "./numbers.js";
import { REASONS, SAYINGS, SQUARES } from "./texts.js";

/** @import {Advice} from "../choice/advice.js" */
/** @import {Reason} from "../choice/reasons.js" */
/** @import {Review} from "../choice/review.js" */
/** @import {View} from "../core/choice.js" */

const MOST_NAMED = 4;
const LUCKY = 0.1;
const NARROW = 1 / 3;
const ROW_OF_SQUARES = /.{1,10}/gu;
const TRENDS = {
  rising: "Your level is rising.",
  falling: "Your level has fallen.",
  unclear: "Your level shows no clear change yet.",
};

/**
 * Write a chance. An estimate never reads as certain, and only no chance reads as 0%.
 * @param {number} share
 * @param {boolean} exact
 */
export const chance = (share, exact) =>
  `${isRough(share, exact) ? "about " : ""}${figure(share, exact)}`;

/**
 * Give both cards' chances, and the reason for the better.
 * @param {View} view
 * @param {Advice} advice
 */
export function hint(view, advice) {
  const [card, other] = cardsOf(view, advice.pick);
  if (!canWin(advice)) return SAYINGS.lost;
  const [best, worst] = chancesOf(advice, advice.pick);
  if (advice.reason)
    return `Lay ${card}: ${best} to win, the other ${worst}. ${why(view, advice, advice.reason)}`;
  if (figure(advice.left, advice.exact) === figure(advice.right, advice.exact))
    return `They are ${equal(advice)}: ${best} to win with either.`;
  return `They are about equal: ${best} to win with ${card}, and ${worst} with ${other}.`;
}

/**
 * Judge a pick that was made, in a sentence.
 * @type {(view: View, advice: Advice, pick: string) => string}
 */
export function verdict(view, advice, pick) {
  if (!canWin(advice)) return "No win was left.";
  if (!advice.reason) return `They were ${equal(advice)}.`;
  const said = why(view, advice, advice.reason);
  return pick === advice.pick ? `Good. ${said}` : said;
}

/**
 * Say which cards, by turning next, favour each pick.
 * @param {View} view
 * @param {Advice} advice
 */
export function nextCards({ offer, unseen }, advice) {
  if (!unseen.length || !canWin(advice)) return "";
  const sides = advice.pick === "L" ? [0, 1] : [1, 0];
  const said = sides
    .filter((side) => advice.favours[side].length)
    .map((side) => favoured(the(offer[side]), advice.favours[side], unseen));
  return said.join(" ") || "The next card favours neither.";
}

/**
 * Say what the card that turned after a pick did to the chance, if it did much.
 * @param {string} turned
 * @param {string} pick
 * @param {Advice} advice
 * @param {Advice} following
 */
export function luck(turned, pick, advice, following) {
  const before = pick === "L" ? advice.left : advice.right;
  const after = Math.max(following.left, following.right);
  if (Math.abs(after - before) < LUCKY) return "";
  const [kind, change] = after > before ? ["Good", "rose"] : ["Bad", "fell"];
  const figures = `from ${chance(before, advice.exact)} to ${chance(after, following.exact)}`;
  return `${kind} luck: ${the(turned)} turned, and your chance ${change} ${figures}.`;
}

/**
 * Number a pick, and say which mistake it was.
 * @type {(index: number, found: Review | null) => string}
 */
export function pickName(index, found) {
  const pick = `pick ${index + 1}`;
  const mistakes = found?.mistakes.map((mistake) => mistake.index) ?? [];
  if (!mistakes.includes(index)) return pick;
  return `${pick}, mistake ${mistakes.indexOf(index) + 1} of ${mistakes.length}`;
}

/**
 * Speak of a game's mistakes, and say whether a win was earned.
 * @type {(found: Review, won: boolean, helped?: boolean) => string}
 */
export function summary(found, won, helped = false) {
  const lowest = Math.min(...found.made);
  if (won && lowest <= NARROW) {
    const fall = figure(lowest, found.advice[found.made.indexOf(lowest)].exact);
    return `${mistakesIn(found)} A lucky escape: you were down to ${fall}.`;
  }
  if (found.mistakes.length || (won && helped)) return mistakesIn(found);
  return `No mistakes${won ? ": a win well earned" : excuse(found)}.`;
}

/** @param {Review} found */
function mistakesIn({ mistakes, best, made, advice }) {
  if (!mistakes.length) return "No mistakes.";
  const [{ index }] = [...mistakes].sort((one, other) => other.cost - one.cost);
  const [before, after] = [best[index], made[index]].map((share) =>
    figure(share, advice[index].exact),
  );
  const fall = `took your chance from ${before} to ${after}`;
  if (mistakes.length === 1) return `One mistake: pick ${index + 1} ${fall}.`;
  return `${capital(inWords(mistakes.length))} mistakes. The worst, pick ${index + 1}, ${fall}.`;
}

/** @param {Review} found */
function excuse({ costliest: index, advice, best, made }) {
  const reason = advice[index]?.reason;
  if (!reason || made[index] === best[index]) return ": the cards were against you";
  const fault = reason.kind === "risky clear" ? "was a risky clear" : "cost a little";
  return `, but pick ${index + 1} ${fault}`;
}

/**
 * Set a result beside the coach's on the same deal.
 * @param {number} left
 * @param {number} coachLeft
 * @param {number} mistakes
 */
export function againstTheCoach(left, coachLeft, mistakes) {
  if (left < coachLeft) return `You beat the coach, who left ${coachLeft} cards.`;
  if (!left) return "The coach won too.";
  if (!coachLeft)
    return mistakes ? "The coach won this deal." : "The coach's picks happened to win.";
  return `The coach ${left === coachLeft ? "also " : ""}left ${coachLeft} cards.`;
}

/** @param {number} left At the end of a line in which the coach played on with the real deck. */
export const playedOn = (left) =>
  left ? `With the real deck, even that leaves ${left} cards.` : SAYINGS["coach wins"];

/**
 * Give the shape of a game, in rows that name no card and no side.
 * @type {(found: Review, won: boolean) => string[]}
 */
export function squares({ advice, mistakes, made, best }, won) {
  const marks = advice.map((each, index) => {
    if (mistakes.some((mistake) => mistake.index === index)) return "mistake";
    if (!canWin(each)) return "lost";
    return each.reason && made[index] < best[index] ? "poorer" : "good";
  });
  const line = [...marks, won ? "won" : "lost"].map((mark) => SQUARES[mark]).join("");
  return line.match(ROW_OF_SQUARES) ?? [];
}

/**
 * Say what a level means, where it stands on the ladder, and which way it is going.
 * @param {import("../choice/level.js").Level} level
 */
export function levelInWords({ share, games, trend, rung, nextRung }) {
  const last = games === 1 ? "game" : `${games} games`;
  const wins = share ? chance(share, false) : "almost none";
  const said = [`Picks like those of your last ${last} without help win ${wins} of deals.`];
  if (trend) said.push(TRENDS[trend]);
  if (nextRung) {
    if (rung) said.push(`You are past "${rung.name}".`);
    said.push(`Next on the ladder: "${nextRung.name}", at ${percent(nextRung.share)}.`);
    said.push(nextRung.habit);
  } else said.push(rung ? "That is the coach's level." : "It is too soon to be sure.");
  return said.join(" ");
}

/** @param {Advice} advice */
const canWin = ({ left, right }) => left > 0 || right > 0;

/** @param {Advice} advice */
const equal = ({ left, right, exact }) => (exact && left === right ? "equal" : "about equal");

/** @type {(share: number, exact: boolean) => boolean} */
const isRough = (share, exact) => !exact && share >= 0.01;

/** @type {(share: number, exact: boolean) => string} */
const figure = (share, exact) => {
  if (isRough(share, exact)) return `${decimal(100 * Math.min(share, 0.99))}%`;
  return exact || !share ? percent(share) : "under 1%";
};

/** @param {string} card */
const the = (card) => `the ${mention(card)}`;

/**
 * Name a pick's card, and then the other.
 * @param {View} view
 * @param {string} pick
 */
const cardsOf = ({ offer: [left, right] }, pick) =>
  (pick === "L" ? [left, right] : [right, left]).map(the);

/**
 * Write a pick's chance, and then the other's. One "about" does for both.
 * @param {Advice} advice
 * @param {string} pick
 */
function chancesOf({ left, right, exact }, pick) {
  const [one, other] = pick === "L" ? [left, right] : [right, left];
  return [chance(one, exact), (isRough(one, exact) ? figure : chance)(other, exact)];
}

/**
 * @param {View} view
 * @param {Advice} advice
 * @param {Reason} reason
 */
function why(view, advice, { kind, card, counts, waits }) {
  const side = "LR".indexOf(advice.pick);
  const [better, worse] = cardsOf(view, advice.pick);
  const [more, fewer] = counts.map(inWords);
  const rank = rankName(view.offer[1 - side]);
  /** @type {Record<string, string>} */
  const parts = {
    better,
    worse,
    rank,
    card: the(card ?? ""),
    safe: safeClear(view.unseen),
    more,
    fewer,
  };
  // The sentence can depend on the count, as a last card chains on any hand but three.
  const sentence = REASONS[`${kind}: ${more}`] ?? REASONS[kind];
  const said = sentence
    ? capital(sentence.replace(/\{(\w+)\}/g, (_, name) => parts[name]))
    : favoured(better, advice.favours[side], view.unseen);
  return waits ? `Let the match wait. ${said}` : said;
}

/**
 * Name the cards that would be safe to keep through a clear: those with a closer to come.
 * @param {string[]} unseen
 */
function safeClear(unseen) {
  const ranks = inOrder(unseen).map(rankName).map(withArticle);
  const pairs = [...new Set(ranks.filter((rank, index) => rank === ranks[index + 1]))];
  const singles = ranks.filter((rank) => !pairs.includes(rank));
  if (pairs.length > Math.max(MOST_NAMED, singles.length))
    return `any other${singles.length ? ` but ${either(singles)}` : ""}`;
  return pairs.length ? either(pairs) : "only the last card";
}

/** @type {(pick: string, cards: string[], unseen: string[]) => string} */
function favoured(pick, cards, unseen) {
  const names = grouped(cards, unseen);
  const others = inOrder(unseen).filter((card) => !cards.includes(card));
  const exceptions = grouped(others, unseen);
  let when = `after ${cards.length} of the ${unseen.length} possible next cards`;
  if (!names.length) when = "on the whole";
  else if (!exceptions.length) when = "whatever the next card is";
  else if (names.length <= MOST_NAMED) when = `if the next card is ${either(names)}`;
  else if (exceptions.length <= MOST_NAMED) when = `unless the next card is ${either(exceptions)}`;
  return capital(`${pick} does better ${when}.`);
}

/**
 * Name some of the unseen cards: by whole suits and ranks first, and then one by one.
 * @param {string[]} cards
 * @param {string[]} unseen
 */
function grouped(cards, unseen) {
  const names = [];
  let rest = cards;
  for (const code of SUITS + RANKS) {
    const group = unseen.filter((card) => card.includes(code));
    const others = rest.filter((card) => !group.includes(card));
    if (group.every((card) => cards.includes(card)) && rest.length - others.length > 1) {
      const noun = SUITS.includes(code) ? suitName(group[0]).slice(0, -1) : rankName(code);
      names.push(withArticle(noun));
      rest = others;
    }
  }
  return [...names, ...rest.map(the)];
}

/** @param {string[]} names */
const either = (names) =>
  names.length > 1 ? `${names.slice(0, -1).join(", ")} or ${names.at(-1)}` : names[0];
