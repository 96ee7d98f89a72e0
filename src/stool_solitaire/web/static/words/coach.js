// What the coach says, briefly: chances, reasons, and how well a player picks.

import { RANKS, rankName, SUITS, suitName } from "../core/cards.js";
import { won } from "../history/saved.js";
import { mention } from "./mentions.js";
import { capital, decimal, percent, quantity } from "./numbers.js";
import { SAYINGS } from "./texts.js";

/** @import {Advice} from "../choice/advice.js" */
/** @import {Line, Reason} from "../choice/reasons.js" */
/** @import {View} from "../core/choice.js" */

const MOST_NAMED = 3;
const LUCKY = 0.1;
const COUNTS = ["none", "one", ...[...RANKS.slice(1, 10)].map(rankName)];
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
  if (!advice.left && !advice.right) return `No win is left. Lay ${card}, to leave few cards.`;
  const [best, worst] = chancesOf(advice, advice.pick);
  if (advice.reason)
    return `Lay ${card}: ${best} to win, the other ${worst}. ${why(view, advice, advice.reason)}`;
  if (readAlike(advice)) return `They are ${equal(advice)}: best play wins ${best} with either.`;
  return `They are about equal: best play wins ${best} with ${card}, and ${worst} with ${other}.`;
}

/**
 * Judge a pick that was made. The sentences that matter most come first.
 * @param {View} view
 * @param {Advice} advice
 * @param {string} pick
 */
export function verdict(view, advice, pick) {
  const [card, other] = cardsOf(view, pick);
  if (!advice.left && !advice.right)
    return [`You laid ${card}.`, "No win was left with either card."];
  const [made, passed] = chancesOf(advice, pick);
  const beside = readAlike(advice) ? "the same as" : `against ${passed} for`;
  const laid = `You laid ${card}: ${made} to win, ${beside} ${other}.`;
  const { reason } = advice;
  if (!reason) return [laid, `They were ${equal(advice)}.`];
  const said = [pick === advice.pick ? `Good. ${laid}` : laid, why(view, advice, reason)];
  const { kind, line } = reason;
  if (!line) return said;
  if (kind !== "line") said.push(lineInWords(line));
  else if (reason.cards.length) said[1] += ` ${lineInWords(line)}`;
  if (line.link) {
    const [last, link] = [line.laid[line.laid.length - 1], line.link].map(the);
    said.push(capital(`${last} matches ${link} by suit, and then the bottom card by rank.`));
  }
  if (kind === "line") {
    const when = advice.left && advice.right ? "In that order" : "Whatever turns";
    said.push(`${when}, laying ${cardsOf(view, advice.pick)[1]} first loses.`);
  }
  return said;
}

/**
 * Say which cards, by turning next, favour each pick.
 * @param {View} view
 * @param {Advice} advice
 */
export function nextCards({ offer, unseen }, advice) {
  if (!unseen.length || !(advice.left || advice.right)) return "";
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
 * Number a pick, and say which mistake it was or why a review with none begins there.
 * @type {(index: number, found: import("../choice/review.js").Review | null) => string}
 */
export function place(index, found) {
  const pick = `pick ${index + 1}`;
  const mistakes = found?.mistakes.map((mistake) => mistake.index) ?? [];
  if (mistakes.includes(index))
    return `${pick}, mistake ${mistakes.indexOf(index) + 1} of ${mistakes.length}`;
  return !mistakes.length && index === found?.costliest ? `${pick}, your costliest` : pick;
}

/**
 * Set a result's skill apart from its luck, and the result beside the coach's.
 * @param {import("../history/saved.js").Played} saved
 */
export function remarks(saved) {
  if (saved.autoplayed) return [SAYINGS.autoplayed];
  if (saved.cost === null || saved.coach_left === null) return [SAYINGS.reviewing];
  const beside = besideTheCoach(saved.left ?? 0, saved.coach_left, saved.mistakes);
  return [summary(saved.cost, saved.mistakes, won(saved)), beside];
}

/**
 * Set a game's skill apart from its luck.
 * @param {number} cost
 * @param {number} mistakes
 * @param {boolean} isWon
 */
export function summary(cost, mistakes, isWon) {
  const points = cost ? `${quantity(cost, "point")} in all` : "next to nothing";
  const made = `${mistakes ? count(mistakes) : "no"} mistake${mistakes > 1 ? "s" : ""}`;
  const endings = mistakes
    ? ["", ", but luck was kind"]
    : [": the rest was bad luck", ": a win well earned"];
  return `Your picks gave away ${points}, with ${made}${endings[Number(isWon)]}.`;
}

/**
 * Set a result beside the coach's on the same deal.
 * @param {number} left
 * @param {number} coachLeft
 * @param {number} mistakes
 */
export function besideTheCoach(left, coachLeft, mistakes) {
  if (left < coachLeft) return `You beat the coach, who left ${coachLeft} cards.`;
  if (!left) return "The coach won too.";
  if (!coachLeft)
    return mistakes ? "The coach won this deal." : "The coach's picks happened to win.";
  return `The coach ${left === coachLeft ? "also " : ""}left ${coachLeft}.`;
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
const readAlike = ({ left, right, exact }) => figure(left, exact) === figure(right, exact);

/** @param {Advice} advice */
const equal = ({ left, right, exact }) => (exact && left === right ? "equal" : "about equal");

/** @type {(share: number, exact: boolean) => boolean} */
const isRough = (share, exact) => !exact && share >= 0.01;

/** @type {(share: number, exact: boolean) => string} */
const figure = (share, exact) => {
  if (isRough(share, exact)) return `${decimal(100 * Math.min(share, 0.99))}%`;
  return exact || !share ? percent(share) : "under 1%";
};

/**
 * Write a small number as a word, since digits beside a card read as its rank.
 * @param {number} number
 */
const count = (number) => COUNTS[number] ?? String(number);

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
function why(view, advice, { kind, cards, counts, line }) {
  const [more, fewer] = counts.map(count);
  const side = "LR".indexOf(advice.pick);
  const [better, worse] = cardsOf(view, advice.pick);
  const rank = rankName(view.offer[1 - side]);
  const [first, second] = cards.map(the);
  const start = second === better ? "later" : `after ${better}`;
  if (kind === "line" && line)
    return first ? `Keep ${worse} to match ${first}.` : lineInWords(line);
  const said = {
    "last closer": `${worse} is the last ${rank}, and your bottom card needs one.`,
    "dead bottom": `no other ${rank} is left, so ${worse} can never leave the bottom.`,
    shorter: `${better} removes ${more} cards, and ${worse} ${fewer}.`,
    "set up": `${better} sets up ${worse}, which then removes ${more} cards.`,
    closers: `${better} leaves ${more} closers, and ${worse} only ${fewer}.`,
    "match ahead": `keep ${worse}: two picks from now, it can match ${first}.`,
    chain: `${start}, ${first} can chain through ${second} to the bottom.`,
    easier: `more unseen cards can match ${better} than ${worse}: ${more} to ${fewer}.`,
  }[kind];
  return said ? capital(said) : favoured(better, advice.favours[side], view.unseen);
}

/** @param {Line} line */
function lineInWords({ turned, laid, link }) {
  const cards = laid.map(mention);
  const last = cards.pop();
  let start = turned.length > 2 ? "In one possible order" : "To win";
  if (turned.length === 2) start = `If the next card is ${the(turned[0])}`;
  const ending = link ? "chains to the bottom" : "takes all four";
  return `${start}: lay ${cards.join(", ")}, then ${last} ${ending}.`;
}

/**
 * @param {string} pick
 * @param {string[]} cards
 * @param {string[]} unseen
 */
function favoured(pick, cards, unseen) {
  const names = grouped(cards, unseen);
  const some = `with ${cards.length} of the ${unseen.length} possible next cards`;
  let when = `${some}, such as ${names[0]}`;
  if (names.length <= MOST_NAMED) when = `if the next card is ${either(names)}`;
  if (cards.length === unseen.length) when = "whatever the next card is";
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
      names.push(`${"A8".includes(code) ? "an" : "a"} ${noun}`);
      rest = others;
    }
  }
  return [...names, ...rest.map(the)];
}

/** @param {string[]} names */
const either = (names) =>
  names.length > 1 ? `${names.slice(0, -1).join(", ")} or ${names.at(-1)}` : names[0];
