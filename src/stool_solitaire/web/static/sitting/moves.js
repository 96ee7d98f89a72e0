// What the player does to the game on the table: calls, picks, help, and looking back.

import { EXACT_FROM, LOSS_KNOWN_FROM } from "../choice/position.js";
import { refutation } from "../choice/puzzles.js";
import * as choice from "../core/choice.js";
import { advance, due } from "../core/game.js";
import { hasResult, isChoice, isLesson } from "../history/saved.js";
import { timestampAfter } from "../history/times.js";
import { caution, tookBack } from "../words/choice.js";
import { mistake } from "../words/classic.js";
import * as coach from "../words/coach.js";
import * as puzzleWords from "../words/puzzles.js";
import { message } from "./play.js";

/** @import {Table} from "./table.js" */
/** @import {Play} from "./play.js" */

/**
 * Say whether a call in Classic makes the move that is due. Draw also shifts.
 * @type {(table: Table, call: string) => boolean}
 */
export function isRight({ play, house }, call) {
  if (call === "draw")
    return house.settings.relaxed || ["draw", "shift"].includes(due(play.classic));
  return call === due(play.classic);
}

/**
 * Make the move if the call is right. If not, say why, and count one slip a position.
 * @type {(table: Table, name: import("../core/game.js").Move) => void}
 */
export function call(table, name) {
  const { play } = table;
  const { relaxed } = table.house.settings;
  if (!isRight(table, name)) {
    play.answer = message(mistake(play.classic, name), "slip");
    const isExcused = relaxed || play.rewound || play.saved.slipped || !play.position;
    if (!isExcused) play.change({ slips: play.saved.slips + 1, slipped: true });
  } else if (play.rewound) play.goTo(play.position + 1);
  else {
    play.change({ relaxed: play.saved.relaxed || relaxed });
    makeDueMove(play);
  }
}

/** @param {Play} play */
function makeDueMove(play) {
  const [game, event] = advance(play.classic);
  play.extend([game, [event]]);
}

/**
 * Lay a card. In a puzzle, one that does not keep the win sure is a miss, and is not laid.
 * @type {(table: Table, pick: choice.Pick) => void}
 */
export function lay(table, pick) {
  const { play } = table;
  const view = choice.viewOf(play.choice);
  const line = play.saved.mode === "puzzle" && view && refutation(view, pick);
  if (!line) {
    play.extend(choice.lay(play.choice, pick));
    return teachPeek(table);
  }
  play.change({ slips: play.saved.slips + 1, slipped: true });
  play.hint = null;
  play.answer = message(puzzleWords.missed(view, pick, line), "slip");
}

/**
 * Teach it once, at the first offer of a match that has no other words to go with it.
 * @param {Table} table
 */
function teachPeek({ play, house, autoplaying }) {
  const game = play.choice;
  if (house.settings.taught_peek || autoplaying || isLesson(play.saved)) return;
  const hasMatch = choice.viewOf(game) && [..."LR"].some((pick) => choice.lay(game, pick)[0].chain);
  if (!hasMatch || play.isLost || caution(game)) return;
  play.teachesPeekAt = play.position;
  house.remember({ taught_peek: true });
}

/**
 * Show what a pick would do, or stop. A key shows the left, then the right, then neither.
 * @type {(table: Table, pick?: string | null) => void}
 */
export function peek({ play }, pick) {
  play.peeked = pick ?? { "": "L", L: "R" }[play.peeked] ?? "";
}

/**
 * Have the coach search a position that is too slow to judge between two taps.
 * @param {Table} table
 */
export function lookForALoss({ play, consult }) {
  const game = play.choice;
  const isSlow = game.deck.length > EXACT_FROM && game.deck.length <= LOSS_KNOWN_FROM;
  if (!isSlow || hasResult(play.saved) || play.isLost || play.searched.has(game.picks)) return;
  play.searched.set(game.picks, false);
  consult("isLost", [game, LOSS_KNOWN_FROM], (hasNoWin) => {
    play.searched.set(game.picks, hasNoWin);
    if (play.isLost) play.answer = null;
  });
}

/** @param {Table} table */
export function finish(table) {
  table.play.finish();
  table.say("finished");
}

/**
 * Take back the last pick. Its time is kept, so that no older copy can bring it back.
 * @param {Table} table
 */
export function undo({ play, house }) {
  const [laid] = play.events;
  play.takeBack();
  play.change({ helped: true, revised: timestampAfter(play.saved.revised, house.clock()) });
  play.answer = message(tookBack(laid.cards[0]));
}

/**
 * Give the coach's advice. In a puzzle, a nudge comes first.
 * @param {Table} table
 */
export function hint(table) {
  const { play } = table;
  const view = /** @type {choice.View} */ (choice.viewOf(play.choice));
  if (play.saved.mode === "puzzle" && !play.isNudged) {
    play.change({ helped: true });
    play.answer = message(puzzleWords.nudged(view), "hint");
    play.isNudged = true;
    return;
  }
  table.ask("advise", [view], (advice) => {
    if (advice.left || advice.right) play.change({ helped: true }); // To be told of a loss is free.
    play.hint = advice;
    play.answer = message(coach.hint(view, advice), "hint");
  });
}

/**
 * Show a line that teaches, or else how the coach plays on with the real deck.
 * @param {Table} table
 */
export function watch(table) {
  const { play } = table;
  const known = play.lineToWatch;
  let game = { ...play.choice, deck: known ? known.order : play.choice.deck };
  /** @param {string} picks */
  function show(picks) {
    const line = [...`${picks}L`].map((pick) => {
      const position = choice.lay(game, pick);
      [game] = position;
      return position;
    });
    play.watch(line);
    table.autoplaying = true;
  }
  if (known) show(known.picks);
  else table.ask("coachsPicks", [game], show);
}

/**
 * Make one move for the player. A new one makes the game practice.
 * @param {Table} table
 */
export function autoplayStep(table) {
  const { play } = table;
  /** @param {choice.Pick} pick */
  function follow(pick) {
    play.change({ counts: false, autoplayed: true });
    if (isChoice(play.saved)) lay(table, pick);
    else makeDueMove(play);
  }
  const view = isChoice(play.saved) && choice.viewOf(play.choice);
  if (play.hasNext) play.goTo(play.position + 1);
  else if (view) table.ask("advise", [view], (advice) => follow(advice.pick));
  else follow("L");
}

/**
 * Review a pick or, with no number, the next mistake or else the costliest pick.
 * @type {(table: Table, number?: number | null) => void}
 */
export function goToPick(table, number = null) {
  const { play } = table;
  const picks = play.saved.picks.length;
  function goToMistake() {
    if (!play.review) return;
    const mistakes = play.review.mistakes.map(({ index }) => index);
    const later = mistakes.filter((index) => index > play.position);
    play.goTo(later[0] ?? mistakes[0] ?? play.review.costliest);
  }
  if (number === null) table.onceReviewed(goToMistake);
  else if (number >= 1 && number <= picks) play.goTo(number - 1);
  else throw new Error(`this game's picks go from 1 to ${picks}`);
}
