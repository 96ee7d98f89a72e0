// All that a screen shows of a sitting, as one plain value. screen.py explains each part.

import { lesson } from "../choice/puzzles.js";
import { DECK, inOrder } from "../core/cards.js";
import { closers, handsAfter, isDead, marked, viewOf } from "../core/choice.js";
import { WINDOW } from "../core/game.js";
import { deckOf, hasBegun, hasResult, isChoice, won } from "../history/saved.js";
import { distribution } from "../odds/tables.js";
import * as choice from "../words/choice.js";
import * as classic from "../words/classic.js";
import * as coach from "../words/coach.js";
import * as games from "../words/games.js";
import { backTo } from "../words/modes.js";
import { lost } from "../words/puzzles.js";
import { ACTIONS, LABELS_BY_MODE, PITCHES, SAYINGS, STATUS_ORDER } from "../words/texts.js";
import { PACES, RULES, wayBack } from "./actions.js";
import { message } from "./play.js";

/** @import {Card} from "../core/cards.js" */
/** @import {Play} from "./play.js" */
/** @import {Table} from "./table.js" */
/** @typedef {{action: string, label: string, note: string, isOn: boolean}} Entry */
/** @typedef {{action: string, card: Card | null, tags: string[], isHinted: boolean, favouredBy: Card[]}} Offered */
/** @typedef {ReturnType<typeof shared>} Screen */
/** @typedef {(table: Table, shown: Screen) => Screen} Addition */

const SIDES = ["left", "right"];

/**
 * Turn a sitting into what is shown of it. This reads nothing from the store.
 * @param {import("./sitting.js").Sitting} sitting
 */
export function screenOf({ table }) {
  const { play } = table;
  const shown = (isChoice(play.saved) ? picking : calling)(table, shared(table));
  const said = play.answer ?? shown.message;
  const isTold = ["slip", "hint"].includes(said.tone) && !play.rewound;
  const isQuiet = isTold || play.hasEnded || table.autoplaying;
  return { ...shown, message: said, tip: isQuiet ? "" : shown.tip };
}

/** @param {Table} table */
function shared(table) {
  const [{ play }, actions] = [table, openActions(table)];
  /** @type {{hand: Card[], discards: Card[], deck: Card[]}} */
  const { hand, discards, deck } = play.game;
  const hands = [play.before.hand, ...handsAfter(play.before.hand, play.events)];
  return {
    scene: table.gamesShown,
    position: play.position,
    status: status(table),
    actions,
    suggestions: suggestions(table, actions),
    isRewound: play.rewound,
    isWatching: play.isWatching,
    isThinking: table.awaited !== null,
    isPaused: table.paused,
    ...{ hand, discards, deck: deck.length },
    steps: play.events.map((event, index) => ({
      hand: /** @type {Card[]} */ (hands[index]),
      ...event,
    })),
    ...{ message: message(""), tip: "", description: "", favours: "", showsAll: false },
    counts: /** @type {Record<string, number>} */ ({}),
    buttons: /** @type {string[]} */ ([]),
    compared: /** @type {Card[]} */ ([]),
    offer: /** @type {Offered[]} */ ([]),
    unseen: /** @type {Card[]} */ ([]),
    closers: /** @type {Card[]} */ ([]),
    welcome: /** @type {ReturnType<typeof welcome> | null} */ (null),
    graph: /** @type {{made: number[], best: number[], mistakes: number[]} | null} */ (null),
    result: /** @type {ReturnType<typeof result> | null} */ (null),
  };
}

/**
 * Return the actions that are open, each with its label of the moment.
 * @param {Table} table
 */
export function openActions(table) {
  const labels = { ...LABELS_BY_MODE[table.mode.name], ...labelsNow(table) };
  const open = Object.keys(ACTIONS).filter((name) => RULES[name].isOpen(table));
  return Object.fromEntries(open.map((name) => [name, labels[name] ?? ACTIONS[name].label]));
}

/** @param {Table} table */
function labelsNow(table) {
  const { game, saved, review, isWatching, position, rewound } = table.play;
  /** @type {Record<string, string>} */
  const labels = { return: backTo(wayBack(table), table.mode.name) };
  if (isWatching) Object.assign(labels, { latest: "Try again", autoplay: "Watch on" });
  else if (table.paused) labels.autoplay = "Resume autoplay";
  if (hasResult(saved) && !isWatching) labels.latest = "Result";
  const lastMistake = rewound && review?.mistakes.at(-1);
  if (lastMistake) labels.review = position >= lastMistake.index ? "First mistake" : "Next mistake";
  if (isChoice(saved)) {
    const [left, right] = game.offer;
    Object.assign(labels, { left: choice.lay(left ?? right), right: choice.lay(right ?? left) });
  } else if (game.rules.shift && !game.deck.length) labels.draw = "Shift";
  return labels;
}

/** @param {Table} table */
function status(table) {
  const { play, autoplaying, pace } = table;
  /** @type {Record<string, string | false>} */
  const notes = {
    ...games.status(play.saved),
    saving: table.autosave.failure && "not saving",
    place: play.rewound && place(play),
    pace: autoplaying && !play.isWatching && `speed ${pace + 1} of ${PACES.length}`,
    winnable: table.isWinnable && "winnable",
    relaxed: table.house.settings.relaxed && !isChoice(play.saved) && "relaxed",
  };
  const kinds = STATUS_ORDER.filter((kind) => notes[kind]);
  return Object.fromEntries(kinds.map((kind) => [kind, String(notes[kind])]));
}

/** @param {Play} play */
function place(play) {
  if (play.isWatching) return "watching";
  if (!isChoice(play.saved)) return `move ${play.position} of ${play.saved.moves}`;
  return viewOf(play.game) ? coach.place(play.position, play.review) : "last card";
}

/** @type {Addition} Add what is shown of Classic. */
function calling(table, start) {
  const [{ play }, { taught, relaxed }] = [table, table.house.settings];
  const { game } = play;
  const shown = {
    ...start,
    buttons: ["suit", "draw", "rank"],
    counts: { Deck: start.deck, Hand: start.hand.length, Discards: start.discards.length },
    compared: start.hand.slice(-WINDOW).filter((_, index) => index % (WINDOW - 1) === 0),
    description: classic.position(game),
  };
  if (!play.position)
    return {
      ...shown,
      message: message(SAYINGS.draw),
      welcome: welcome(table, classic.inBrief(game.rules)),
    };
  const said = classic.happened(play.before, play.events[0], game);
  shown.message = message(said, game.chain > 1 ? "cheer" : "plain");
  shown.tip = taught ? "" : classic.tip(game, relaxed);
  if (!play.over) return shown;
  const hasOdds = deckOf(play.saved).length === DECK.length;
  const odds = hasOdds ? distribution(game.rules) : [];
  return { ...shown, result: { ...result(table, classic.remarks(game, hasOdds)), odds } };
}

/** @type {Addition} Add what is shown of Choice, and then of a puzzle or a review. */
function picking(table, start) {
  const { play } = table;
  const { game } = play;
  const toMatch = !play.hasEnded && marked(game);
  /** @type {Screen} */
  const shown = {
    ...start,
    buttons: ["left", "spread", "right"],
    counts: { Unseen: start.deck, Hand: start.hand.length },
    compared: toMatch ? [toMatch] : [],
    offer: SIDES.map((action, side) => {
      const [card, isHinted] = [game.offer[side], play.hinted === "LR"[side]];
      return { action, card, tags: choice.tags(game, card), isHinted, favouredBy: [] };
    }),
    unseen: inOrder(game.deck),
    closers: inOrder(closers(game)),
    description: `${choice.position(game)} ${choice.closers(game)}`.trim(),
    message: afterAPick(play),
  };
  if (game.hand.length && !play.hasEnded) shown.counts.Closers = shown.closers.length;
  if (play.saved.mode === "puzzle") return puzzle(table, shown);
  if (hasResult(play.saved)) return review(table, shown);
  if (!play.position) shown.welcome = welcome(table, choice.IN_BRIEF);
  const isLearning = !(table.house.settings.taught_choice && play.position);
  return play.rewound ? shown : { ...shown, tip: choice.advice(game, isLearning) };
}

/** @param {Play} play */
function afterAPick({ game, before, events, hasEnded, isWatching }) {
  if (!events.length) return message(SAYINGS.lay);
  if (isDead(game) && !(isDead(before) || hasEnded))
    return message(choice.died(before, game), "slip");
  const isFine = (game.chain > 1 || !game.hand.length) && !isWatching;
  return message(choice.happened(events, game), isFine ? "cheer" : "plain");
}

/** @type {Addition} */
function puzzle(table, start) {
  const { play } = table;
  const [sentence, shown] = [lesson(Number(play.saved.cards)), { ...start, showsAll: true }];
  if (play.over) return { ...shown, result: { ...result(table, []), facts: [] } };
  if (!play.position) return { ...shown, message: message(sentence || SAYINGS.puzzle) };
  if (play.isWatching && play.hasEnded)
    return { ...shown, message: message(lost(play.events[0].cards[0], shown.hand.length), "slip") };
  const tip = viewOf(play.game) ? sentence : SAYINGS["last card"];
  return play.rewound ? shown : { ...shown, tip };
}

/** @type {Addition} Once a game is finished, each earlier position shows the coach's view of its pick. */
function review(table, start) {
  const { play } = table;
  const [found, view] = [play.review, viewOf(play.game)];
  const mistakes = found?.mistakes.map(({ index }) => index) ?? [];
  const graph = found?.advice.length ? { made: found.made, best: found.best, mistakes } : null;
  if (play.over) return { ...start, graph, result: result(table, coach.remarks(play.saved)) };
  const shown = { ...start, graph, showsAll: true };
  if (!(found && view)) return shown;
  const [[advice, following], made] = [
    found.advice.slice(play.position),
    play.saved.picks[play.position],
  ];
  const offer = shown.offer.map((offered, side) => ({
    ...offered,
    tags: made === "LR"[side] ? ["your pick", ...offered.tags] : offered.tags,
    isHinted: Boolean(advice.reason) && advice.pick === "LR"[side],
    favouredBy: advice.favours[side],
  }));
  const said = coach.verdict(view, advice, made);
  if (following) said.push(coach.luck(play.game.deck[0], made, advice, following));
  return {
    ...shown,
    offer,
    message: message(
      said.slice(0, 2).join(" "),
      mistakes.includes(play.position) ? "slip" : "plain",
    ),
    tip: said.slice(2).join(" ").trim(),
    favours: coach.nextCards(view, advice),
  };
}

/**
 * @param {Table} table
 * @param {string[]} lines
 */
function welcome({ play: { saved } }, lines) {
  return { title: ACTIONS[saved.mode].label, lines, examples: classic.examples(saved.rules) };
}

/** @type {(table: Table, open: Record<string, string>) => Entry[]} */
function suggestions(table, open) {
  const { play } = table;
  let names = hasBegun(play.saved) || table.autoplaying ? [] : table.mode.elsewhere();
  if (table.paused) names = ["autoplay"];
  if (play.over) names = [table.invitation];
  const labels = play.over ? { ...open, daily: "Today's deal" } : open;
  return names
    .filter((action) => labels[action])
    .map((action) => ({ action, label: labels[action], note: PITCHES[action] ?? "", isOn: false }));
}

/**
 * @param {Table} table
 * @param {string[]} remarks
 */
function result({ play: { saved }, standing, waiting }, remarks) {
  return {
    headline: games.headline(saved),
    isWin: won(saved),
    remarks: [...remarks, standing].filter(Boolean),
    facts: games.facts(saved),
    onward: waiting || saved.mode === "daily" ? "return" : "new",
    odds: /** @type {number[]} */ ([]),
  };
}
