// What the player does to the game on the table: calls, picks, help, and looking back.

import { refutation } from "../choice/puzzles.js";
import * as choice from "../core/choice.js";
import { advance, due } from "../core/game.js";
import { isChoice } from "../history/saved.js";
import { timestampAfter } from "../history/times.js";
import { tookBack } from "../words/choice.js";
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
  if (call === "draw") return house.settings.relaxed || ["draw", "shift"].includes(due(play.game));
  return call === due(play.game);
}

/**
 * Make the move if the call is right. If not, say why, and count one slip a position.
 * @type {(table: Table, name: import("../core/game.js").Move) => void}
 */
export function call(table, name) {
  const { play } = table;
  const { relaxed } = table.house.settings;
  if (!isRight(table, name)) {
    play.answer = message(mistake(play.game, name), "slip");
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
  const [game, event] = advance(play.game);
  play.extend([game, [event]]);
}

/**
 * Lay a card. In a puzzle, one that does not keep the win sure is a miss, and is not laid.
 * @type {(table: Table, pick: choice.Pick) => void}
 */
export function lay({ play }, pick) {
  const view = choice.viewOf(play.game);
  const line = play.saved.mode === "puzzle" && view && refutation(view, pick);
  if (!line) return play.extend(choice.lay(play.game, pick));
  play.change({ slips: play.saved.slips + 1, slipped: true });
  play.hint = null;
  play.answer = message(puzzleWords.missed(view, pick, line), "slip");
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
  const view = /** @type {choice.View} */ (choice.viewOf(play.game));
  if (play.saved.mode === "puzzle" && !play.isNudged) {
    play.change({ helped: true });
    play.answer = message(puzzleWords.nudged(view), "hint");
    play.isNudged = true;
    return;
  }
  table.ask("advise", [view], (advice) => {
    play.change({ helped: true });
    play.hint = advice;
    play.isHopeless = !(advice.left || advice.right);
    play.answer = message(coach.hint(view, advice), "hint");
  });
}

/** @param {Table} table */
export function watch(table) {
  const { play } = table;
  if (!play.lineToWatch) return;
  const { order, picks } = play.lineToWatch;
  let game = { ...play.game, deck: order };
  const line = [...`${picks}L`].map((pick) => {
    const position = choice.lay(game, pick);
    [game] = position;
    return position;
  });
  play.watch(line);
  table.autoplaying = true;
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
  const view = isChoice(play.saved) && choice.viewOf(play.game);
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
