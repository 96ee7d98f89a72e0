// The one table of what each action does, and when it is open. words/actions.py names them.

import { LESSONS } from "../choice/puzzles.js";
import { viewOf } from "../core/choice.js";
import { rulesName } from "../core/rules.js";
import { hasBegun, hasResult, isChoice, isNumbered } from "../history/saved.js";
import { modesOf } from "../history/settings.js";
import { ACTIONS } from "../words/texts.js";
import * as moves from "./moves.js";
import { Play } from "./play.js";

/** @import {Played} from "../history/saved.js" */
/** @import {Table} from "./table.js" */
/** @typedef {(table: Table) => unknown} IsOpen */
/** @typedef {(table: Table, argument: any) => void} Do */
/** @typedef {(table: Table, argument: any) => Played | undefined} AtStake The game given up. */
/**
 * A move plays the game, a step only looks through it, and an aside lets autoplay go on.
 * @typedef {{isOpen: IsOpen, do: Do, kind?: "move" | "step" | "aside", atStake?: AtStake}} Rule
 */

export const PACES = [1.6, 1.0, 0.6, 0.3, 0.1]; // Seconds a move, in autoplay.

/** @type {(action: string, mode: string) => boolean} */
export const isFor = (action, mode) =>
  !ACTIONS[action].modes || ACTIONS[action].modes.includes(mode);

const always = () => true;
/** @type {IsOpen} */
const canCall = ({ play, autoplaying }) => !(isChoice(play.saved) || autoplaying || play.hasEnded);
/** @type {IsOpen} */
const canPick = ({ play, autoplaying }) =>
  isChoice(play.saved) && !(autoplaying || play.rewound || play.over);

/** @type {IsOpen} */
function hasReview({ play, autoplaying }) {
  const hasPicks = play.saved.picks !== "" && play.saved.mode !== "puzzle";
  return hasPicks && hasResult(play.saved) && !(autoplaying || play.isWatching);
}

/** @type {IsOpen} */
const hasAnotherMistake = ({ play }) =>
  play.over || play.review?.mistakes.some(({ index }) => index !== play.position);

/** @type {IsOpen} In a puzzle it only goes on with a line that is being watched. */
function canAutoplay({ play, autoplaying }) {
  if (play.isWatching || play.saved.mode === "puzzle")
    return play.isWatching && play.hasNext && !autoplaying;
  return !(autoplaying || play.over);
}

/** @type {IsOpen} A puzzle, or the day's try that counts, has to be finished first. */
function canReplay({ play: { saved } }) {
  const isBound = saved.mode === "puzzle" || (saved.mode === "daily" && saved.counts);
  return hasResult(saved) || (hasBegun(saved) && !isBound);
}

/** @type {(isOpen: IsOpen, act: Do) => Rule} */
const move = (isOpen, act) => ({ isOpen, do: act, kind: "move" });

/** @type {(isOpen: (play: Play) => boolean, step: (play: Play) => void) => Rule} */
const stepping = (isOpen, step) => ({
  isOpen: (table) => isOpen(table.play) && !table.autoplaying,
  do: (table) => step(table.play),
  kind: "step",
});

/** @type {(change: number) => Rule} */
const changePace = (change) => ({
  isOpen: (table) => table.autoplaying,
  do: (table) => (table.pace = Math.max(0, Math.min(table.pace + change, PACES.length - 1))),
  kind: "aside",
});

/**
 * Return the rule of a switch, a mode or a dialog. Any other action needs a row of its own.
 * @type {(name: string) => Rule | undefined}
 */
function usualRule(name) {
  /** @type {Do} */
  const toggle = (table) => table.changeSettings({ [name]: !table.isOn(name) });
  /** @type {Do} */
  function enter(table, which) {
    // To choose the game that is on the table is no reason to sweep its result away.
    const isAtItsResult = table.mode.name === name && hasResult(table.play.saved);
    if (!isAtItsResult || table.waiting || ["daily", "puzzle"].includes(name))
      table.put(table.modes[name].place(which));
  }
  // Two switches share a key, so each is open only in its own modes.
  if (ACTIONS[name].is_switch)
    return { isOpen: (table) => isFor(name, table.mode.name), do: toggle, kind: "aside" };
  if (ACTIONS[name].place === "mode") return { isOpen: always, do: enter };
  // The front end opens a dialog, so here it does nothing.
  if (ACTIONS[name].is_dialog) return { isOpen: always, do: always };
}

/** @param {Table} table */
const otherGame = ({ house }) =>
  modesOf(house.settings).filter((name) => ["classic", "choice"].includes(name))[1];

/**
 * Return the mode that the player came from, or this one if a game is waiting in it.
 * @param {Table} table
 */
export const wayBack = (table) =>
  table.waiting ? table.mode.name : modesOf(table.house.settings)[1];

/** @type {Do} */
function goBack(table) {
  if (table.waiting) open(table, table.waiting);
  else table.put(table.modes[wayBack(table)].place());
}

/** @type {Do} Open a game as it is stored now. One that was given up is replayed. */
function open(table, listed) {
  const game = table.autosave.game(listed.id) ?? listed;
  table.put(game.abandoned ? new Play(game).again() : game);
}

/** @type {Do} */
function openLastResult(table) {
  const [last] = table.autosave.shelf("results", 1);
  if (last) table.put(last);
  else table.say("no result");
}

/** @type {(isOpen: IsOpen, act: Do) => Rule} */
const dealing = (isOpen, act) => ({
  isOpen,
  do: act,
  atStake: ({ dealer, play }) => dealer.atStake(play.saved),
});

/** @type {Do} */
function dealNew(table) {
  table.finishIfLost(table.play.saved); // A daily try is in no new deal's way.
  table.deal(table.dealer.fresh(table.play.saved));
}

/** @type {IsOpen} */
const hasGraduated = ({ play: { saved, over } }) =>
  saved.mode === "puzzle" && saved.cards === LESSONS && over;

/** @type {Do} Go from the last lesson to a short game, beside any game that is under way. */
function graduate(table) {
  table.house.remember({ short: true });
  table.put(table.modes.choice.fresh());
}

/** @type {Do} */
function dealWinner(table) {
  const start = table.dealer.deal(table.house.shuffle());
  /** @param {number} cards */
  const deal = (cards) => table.dealWinner({ ...start, cards });
  table.say("looking");
  if (isChoice(start)) table.ask("choiceWinner", [start.cards, start.short], deal);
  else table.ask("classicWinner", [start.cards, start.rules], deal);
}

/** @type {AtStake} Practice from a game that is over lies beside any that is under way. */
const replayedGame = ({ mode, play: { saved } }) =>
  hasResult(saved) ? undefined : mode.atStake(saved);

/** @type {Do} */
function replay(table) {
  if (hasResult(table.play.saved)) table.put(table.play.again());
  else table.deal(table.play.again());
}

/** @type {Do} */
function retry(table) {
  table.put(table.play.againFromHere());
  table.say("try again");
}

/** @type {AtStake} */
function linkedGame(table, link) {
  const held = table.modes[link.mode].atStake(table.play.saved);
  return held && isSameDeal(held, link) ? undefined : held;
}

/** @type {Do} A link to the deal that is under way resumes it. */
function followLink(table, link) {
  const held = table.modes[link.mode].atStake(table.play.saved);
  if (held && isSameDeal(held, link)) table.put(held);
  else table.deal(link);
}

/** @type {(one: Played, other: Played) => boolean} */
const isSameDeal = (one, other) =>
  one.cards === other.cards &&
  one.short === other.short &&
  rulesName(one.rules) === rulesName(other.rules);

/** @type {Record<string, Rule>} */
export const RULES = {
  ...Object.fromEntries(Object.keys(ACTIONS).map((name) => [name, usualRule(name)])),
  list: { isOpen: (table) => table.mode.name === "puzzle", do: always },
  share: { isOpen: ({ play }) => hasResult(play.saved) || isNumbered(play.saved), do: always },
  // Playing.
  draw: move(canCall, (table) => moves.call(table, "draw")),
  suit: move(canCall, (table) => moves.call(table, "suit")),
  rank: move(canCall, (table) => moves.call(table, "rank")),
  left: move(canPick, (table) => moves.lay(table, "L")),
  right: move(canPick, (table) => moves.lay(table, "R")),
  finish: move((table) => canPick(table) && table.play.isLost, moves.finish),
  hint: move(
    (table) => canPick(table) && viewOf(table.play.game) && !table.play.isLost,
    moves.hint,
  ),
  undo: move((table) => canPick(table) && table.play.position, moves.undo),
  watch: move((table) => table.play.lineToWatch, moves.watch),
  autoplay: move(canAutoplay, (table) => (table.autoplaying = true)),
  pause: { isOpen: (table) => table.autoplaying, do: (table) => (table.paused = true) },
  slower: changePace(-1),
  faster: changePace(1),
  // Looking back.
  back: stepping(
    (play) => play.hasPrevious,
    (play) => play.goTo(play.position - 1),
  ),
  forward: stepping(
    (play) => play.hasNext,
    (play) => play.goTo(play.position + 1),
  ),
  latest: stepping(
    (play) => play.rewound,
    (play) => play.resume(),
  ),
  review: move((table) => hasReview(table) && hasAnotherMistake(table), moves.goToPick),
  pick: move(hasReview, moves.goToPick),
  retry: { isOpen: (table) => hasReview(table) && table.play.rewound, do: retry },
  // Going to another game.
  switch: { isOpen: always, do: (table) => table.put(table.modes[otherGame(table)].place()) },
  return: { isOpen: (table) => table.waiting || table.house.settings.recent, do: goBack },
  result: { isOpen: always, do: openLastResult },
  game: { isOpen: always, do: open },
  // Dealing.
  new: dealing(always, dealNew),
  graduate: { isOpen: hasGraduated, do: graduate },
  number: dealing(always, (table, cards) => table.deal(table.dealer.deal(cards))),
  winner: dealing((table) => table.mode.name !== "puzzle", dealWinner),
  replay: { isOpen: canReplay, do: replay, atStake: replayedGame },
  link: { isOpen: always, do: followLink, atStake: linkedGame },
};
