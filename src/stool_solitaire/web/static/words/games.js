// A saved game in words: its name, its facts, its line in a list, and a result to send.

import { LESSONS } from "../choice/puzzles.js";
import { BASIC, rulesName, sameRules } from "../core/rules.js";
import { dailyOf, hasResult, isChoice, isLesson, statusOf, won } from "../history/saved.js";
import { decimal, quantity } from "./numbers.js";
import { ACTIONS } from "./texts.js";

/** @import {Played, SavedGame} from "../history/saved.js" */

const BARS = "·▁▂▃▄▅▆▇█";
const TALLEST_BAR = 8; // A hand of this many cards, or the game's largest, fills a bar.
const MOST_BARS = 18; // More would wrap in a phone's message.

/**
 * Keep the notes that hold.
 * @param {(string | false | 0 | null)[]} notes
 */
const thoseThatHold = (...notes) => /** @type {string[]} */ (notes.filter(Boolean));

/** @param {SavedGame} saved */
export function dealName(saved) {
  if (saved.type !== "played") return saved.type === "tally" ? "Tally" : "Real cards";
  if (saved.mode === "puzzle") return `${isLesson(saved) ? "Lesson" : "Puzzle"} ${saved.cards}`;
  if (saved.mode === "daily") return `Daily ${dailyOf(saved)}`;
  if (typeof saved.cards === "string") return "Your deck";
  return `${saved.short ? "Short deal" : "Deal"} ${saved.cards}`;
}

/**
 * Name the mode or, where that is not enough, the lesson, the puzzle or the day.
 * @param {Played} saved
 */
export function title(saved) {
  if (isLesson(saved)) return `Lesson ${saved.cards} of ${LESSONS}`;
  return ["classic", "choice"].includes(saved.mode) ? ACTIONS[saved.mode].label : dealName(saved);
}

/**
 * Return the notes of a status line that a game itself gives. An empty one is not shown.
 * @param {Played} saved
 */
export function status(saved) {
  const isPuzzle = saved.mode === "puzzle";
  const slips = quantity(saved.slips, isPuzzle ? "miss" : "slip");
  return {
    mode: title(saved),
    short: saved.short && saved.mode !== "daily" ? "short" : "",
    slips: saved.slips ? slips : "",
    rules: sameRules(saved.rules, BASIC) ? "" : rulesName(saved.rules),
    practice: saved.counts || isPuzzle ? "" : "practice",
    help: saved.helped ? "with help" : "",
  };
}

/** @param {Played} saved */
export function headline(saved) {
  if (saved.mode === "puzzle") return "Solved";
  if (!won(saved)) return `${quantity(saved.left ?? 0, "card")} left`;
  if (saved.left) return `You win, with ${saved.left} left!`;
  return isChoice(saved) && saved.autoplayed ? "Won, with autoplay" : "You win!";
}

/**
 * Say how much of the play was the player's own.
 * @param {Played} saved
 */
function manner(saved) {
  if (saved.autoplayed) return "Autoplayed";
  if (isChoice(saved)) return saved.helped ? "With help" : "No help";
  if (saved.slips) return quantity(saved.slips, "slip");
  return saved.relaxed ? "Relaxed" : "No slips";
}

/**
 * List the small print of a result.
 * @param {Played} saved
 */
export const facts = (saved) => [manner(saved), `Longest chain ${saved.chain}`, dealName(saved)];

/**
 * Say how a game ended.
 * @param {SavedGame} saved
 */
export function outcome(saved) {
  if (saved.type === "tally") return `${decimal(saved.wins)} of ${decimal(saved.games)} won`;
  if (saved.left === null) return statusOf(saved) === "abandoned" ? "given up" : "unfinished";
  if (!won(saved)) return `${saved.left} left`;
  return saved.left ? `won, ${saved.left} left` : "won";
}

/**
 * List what sets a game apart, beside its outcome and its name.
 * @param {SavedGame} saved
 */
export const notes = (saved) =>
  thoseThatHold(
    isChoice(saved) ? "Choice" : rulesName(saved.rules),
    saved.type === "played" && saved.helped && "with help",
    saved.type === "score" && saved.place === "in" && "in the tally",
    !saved.counts && "practice",
    statusOf(saved) === "removed" && "removed",
  );

/**
 * Give the shape of a game of Classic: how its hand grew and shrank.
 * @param {number[]} handSizes
 */
export function bars(handSizes) {
  const step = Math.ceil(handSizes.length / MOST_BARS);
  const sizes = handSizes.filter((_, index) => (handSizes.length - 1 - index) % step === 0);
  const most = Math.max(TALLEST_BAR, ...sizes);
  return sizes.map((size) => BARS[size && Math.max(1, Math.round((8 * size) / most))]).join("");
}

/**
 * Write a game in a few lines that name no card and no pick.
 * @type {(saved: Played, shape: string[], link?: string) => string}
 */
export function shareText(saved, shape, link = "") {
  const rules = sameRules(saved.rules, BASIC) ? "" : ` (${rulesName(saved.rules)})`;
  const game = saved.mode === "daily" ? "" : `${isChoice(saved) ? "Choice" : "Classic"}${rules}, `;
  const heading = `Stool Solitaire: ${game}${dealName(saved).toLowerCase()}`;
  if (saved.mode === "puzzle" || !hasResult(saved))
    return thoseThatHold(heading, hasResult(saved) && "Solved.", link).join("\n");
  const result = thoseThatHold(
    won(saved) && "Won!",
    saved.left ? `${quantity(saved.left, "card")} left.` : "",
    saved.cost !== null && `${quantity(saved.mistakes, "mistake")}.`,
    `${manner(saved)}${saved.counts ? "" : ", practice"}.`,
  );
  return thoseThatHold(heading, result.join(" "), ...shape, link).join("\n");
}
