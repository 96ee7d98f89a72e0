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
/** @typedef {(table: Table) => Played | undefined} AtStake The game given up. */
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

/** @type {IsOpen} */
const canWatch = ({ play: { lineToWatch, review, advice } }) =>
  lineToWatch || (review && (advice?.left || advice?.right));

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
    // A player who chooses the mode that they are already in keeps their result on show.
    const isAtItsResult = table.mode.name === name && hasResult(table.play.saved);
    if (!isAtItsResult || table.waiting || ["daily", "puzzle"].includes(name))
      table.enter(name, which);
  }
  // Two switches share a key, so each is open only in its own modes.
  if (ACTIONS[name].is_switch)
    return { isOpen: (table) => isFor(name, table.mode.name), do: toggle, kind: "aside" };
  if (ACTIONS[name].part === "mode") return { isOpen: always, do: enter };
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

/** @type {AtStake} Return the game on the table, if it counts and is under way. */
const ownGame = ({ play: { saved } }) =>
  saved.counts && hasBegun(saved) && !hasResult(saved) ? saved : undefined;

/** @type {AtStake} New deal gives this one up. From the daily deal, it is Choice's game. */
const dealersGame = (table) =>
  (table.dealer === table.mode && ownGame(table)) || table.dealer.underWay();

/** @type {Do} */
function dealNew(table) {
  const [dealer, saved, held] = [table.dealer, table.play.saved, dealersGame(table)];
  if (saved !== held) table.finishIfLost(saved);
  table.giveUp(held, () => dealer.underWay() ?? dealer.fresh(saved));
}

/** @type {IsOpen} */
const hasGraduated = ({ play: { saved, over } }) =>
  saved.mode === "puzzle" && saved.cards === LESSONS && over;

/** @type {Do} Go from the last lesson to a short game. If another is under way, it is practice. */
function graduate(table) {
  table.house.remember({ short: true });
  const { choice } = table.modes;
  table.put({ ...choice.fresh(), counts: !choice.underWay() });
}

/** @type {Do} */
function dealWinner(table) {
  const start = { ...table.dealer.fresh(), counts: false };
  /** @param {number} cards */
  const deal = (cards) => table.dealWinner({ ...start, cards });
  table.say("looking");
  if (isChoice(start)) table.ask("choiceWinner", [start.cards, start.short], deal);
  else table.ask("classicWinner", [start.cards, start.rules], deal);
}

/** @type {Do} */
const replay = (table) => table.giveUp(ownGame(table), () => table.play.again());

/** @type {Do} */
function retry(table) {
  table.put(table.play.againFromHere());
  table.say("try again");
}

/** @type {Do} A friend's link may be opened twice, so it also resumes its own practice. */
function followLink(table, link) {
  /** @param {Played} game */
  const dealOf = ({ cards, short, rules }) => [cards, short, rulesName(rules)].join();
  const begun = table.modes[link.mode].unfinished().find((game) => dealOf(game) === dealOf(link));
  table.practise(begun ?? link);
}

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
    (table) => canPick(table) && viewOf(table.play.choice) && !table.play.isLost,
    moves.hint,
  ),
  undo: move((table) => canPick(table) && table.play.position, moves.undo),
  watch: move(canWatch, moves.watch),
  peek: {
    isOpen: (table) => canPick(table) && viewOf(table.play.choice),
    do: moves.peek,
    kind: "aside",
  },
  next: {
    isOpen: ({ play }) => play.review && play.advice,
    do: ({ play }) => (play.showsNextCards = !play.showsNextCards),
    kind: "aside",
  },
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
  switch: { isOpen: always, do: (table) => table.enter(otherGame(table)) },
  return: {
    isOpen: (table) => table.waiting || table.house.settings.recent,
    do: (table) => table.enter(wayBack(table)),
  },
  result: { isOpen: always, do: openLastResult },
  game: { isOpen: always, do: open },
  // Dealing.
  new: { isOpen: always, do: dealNew, atStake: dealersGame },
  graduate: { isOpen: hasGraduated, do: graduate },
  number: { isOpen: always, do: (table, cards) => table.practise(table.dealer.deal(cards)) },
  winner: { isOpen: (table) => table.mode.name !== "puzzle", do: dealWinner },
  replay: { isOpen: canReplay, do: replay, atStake: ownGame },
  link: { isOpen: always, do: followLink },
};
