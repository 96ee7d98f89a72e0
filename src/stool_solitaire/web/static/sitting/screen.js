// All that a screen shows of a sitting, as one plain value. screen.py explains each part.

import { isLost } from "../choice/position.js";
import { LESSONS, lesson } from "../choice/puzzles.js";
import { DECK, inOrder, SUITS } from "../core/cards.js";
import { closers, handsAfter, laidOn, lay, marked, viewOf } from "../core/choice.js";
import { SHIFTS, WINDOW } from "../core/game.js";
import { rulesName } from "../core/rules.js";
import { asChoice, asClassic } from "../history/replay.js";
import { deckOf, hasBegun, hasResult, isChoice, isLesson, won } from "../history/saved.js";
import { LAST_CARDS } from "../odds/endings.js";
import { distribution } from "../odds/tables.js";
import * as choice from "../words/choice.js";
import * as classic from "../words/classic.js";
import * as coach from "../words/coach.js";
import * as games from "../words/games.js";
import { backTo } from "../words/modes.js";
import { lost } from "../words/puzzles.js";
import { ACTIONS, LABELS_BY_MODE, SAYINGS, STATUS_ORDER, SUGGESTIONS } from "../words/texts.js";
import { PACES, RULES, wayBack } from "./actions.js";
import { message } from "./play.js";

/** @import {Card} from "../core/cards.js" */
/** @import {Play} from "./play.js" */
/** @import {Table} from "./table.js" */
/** @typedef {{action: string, label: string, note: string, isOn: boolean}} Entry */
/** @typedef {ReturnType<typeof offered>} Offered */
/** @typedef {ReturnType<typeof shared>} Screen */
/** @typedef {(table: Table, shown: Screen) => Screen} Addition */

const SIDES = ["left", "right"];
const FEW = 8;

/**
 * Turn a sitting into what is shown of it. This reads nothing from the store.
 * @param {import("./sitting.js").Sitting} sitting
 */
export function screenOf({ table }) {
  const { play } = table;
  const shown = (isChoice(play.saved) ? picking : calling)(table, shared(table));
  if (play.peeked) return peeking(play, shown);
  const said = play.answer ?? shown.message;
  const isQuiet = play.hasEnded || table.autoplaying || shown.tip === said.text;
  return { ...shown, message: said, tip: isQuiet ? "" : shown.tip };
}

/** @param {Table} table */
function shared(table) {
  const { play } = table;
  const actions = openActions(table);
  /** @type {{hand: Card[], discards: Card[], deck: Card[]}} */
  const { hand, discards, deck } = play.game;
  const hands = [play.before.hand, ...handsAfter(play.before.hand, play.events)];
  return {
    scene: table.gamesShown,
    position: play.position,
    deal: games.dealName(play.saved),
    status: status(table),
    actions,
    suggestions: suggestions(table, actions),
    isRewound: play.rewound,
    isWatching: play.isWatching,
    isThinking: table.awaited !== null,
    isPaused: table.paused,
    hand,
    discards,
    deck: deck.length,
    steps: play.events.map((event, index) => ({
      hand: /** @type {Card[]} */ (hands[index]),
      ...event,
    })),
    message: message(""),
    tip: "",
    description: "",
    favours: "",
    showsUnseen: false,
    showsAll: false,
    counts: /** @type {Record<string, number | string>} */ ({}),
    buttons: /** @type {string[]} */ ([]),
    compared: /** @type {Card[]} */ ([]),
    offer: /** @type {Offered[]} */ ([]),
    unseen: /** @type {Card[]} */ ([]),
    suits: /** @type {Card[][]} */ ([]),
    peeked: "",
    atRisk: /** @type {Card[]} */ ([]),
    teachesPeek: false,
    closers: /** @type {Card[]} */ ([]),
    hope: /** @type {import("../odds/endings.js").Hope | undefined} */ (undefined),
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
  if (table.play.advice) labels.watch = table.play.lineToWatch ? "Watch it win" : "Watch the coach";
  if (isLesson(saved) && saved.cards !== LESSONS) labels.new = "Next lesson";
  if (isWatching) {
    labels.latest = hasResult(saved) ? "Back" : "Try again";
    labels.autoplay = "Watch on";
  } else if (table.paused) labels.autoplay = "Resume autoplay";
  if (hasResult(saved) && !isWatching) labels.latest = "Result";
  const lastMistake = rewound && review?.mistakes.at(-1);
  if (lastMistake) labels.review = position >= lastMistake.index ? "First mistake" : "Next mistake";
  if (isChoice(saved)) {
    const [left, right] = table.play.choice.offer;
    labels.left = choice.lay(left ?? right);
    labels.right = choice.lay(right ?? left);
  } else if (saved.rules.shift && !game.deck.length) labels.draw = "Shift";
  return labels;
}

/** @param {Table} table */
function status(table) {
  const { play, autoplaying, pace } = table;
  /** @type {Record<string, string | false>} */
  const notes = {
    ...games.status(play.saved),
    saving: table.autosave.failure && "not saving",
    position: play.rewound && positionName(play),
    pace: autoplaying && !play.isWatching && `speed ${pace + 1} of ${PACES.length}`,
    lost: play.isLost && "no win left",
    winnable: table.isWinnable && !play.isLost && "winnable",
    relaxed: table.house.settings.relaxed && !isChoice(play.saved) && "relaxed",
  };
  const kinds = STATUS_ORDER.filter((kind) => notes[kind]);
  return Object.fromEntries(kinds.map((kind) => [kind, String(notes[kind])]));
}

/** @param {Play} play */
function positionName(play) {
  if (play.isWatching) return "watching";
  if (!isChoice(play.saved)) return `move ${play.position} of ${play.saved.moves}`;
  return viewOf(play.choice) ? coach.pickName(play.position, play.review) : "last card";
}

/** @type {Addition} Add what is shown of Classic. */
function calling(table, start) {
  const { play } = table;
  const { taught, relaxed } = table.house.settings;
  const game = play.classic;
  /** @type {Screen} */
  const shown = {
    ...start,
    buttons: ["suit", "draw", "rank"],
    counts: { Deck: start.deck, Hand: start.hand.length },
    compared: start.hand.slice(-WINDOW).filter((_, index) => index % (WINDOW - 1) === 0),
    description: classic.position(game),
  };
  if (game.fruitlessShifts)
    shown.counts = { Shift: `${game.fruitlessShifts} of ${SHIFTS}`, Hand: start.hand.length };
  if (!play.position && rulesName(game.rules) === table.knownRules)
    return { ...shown, message: message(SAYINGS.shuffled), suggestions: [] };
  if (!play.position) return { ...shown, message: message(SAYINGS.draw), welcome: welcome(play) };
  const said = classic.happened(asClassic(play.before), play.events[0], game);
  shown.message = message(said, game.chain > 1 ? "cheer" : "plain");
  const isFirstSlip = play.saved.slips === 1 && play.saved.slipped;
  if (!taught) shown.tip = isFirstSlip ? SAYINGS["first slip"] : classic.tip(game, relaxed);
  if (start.deck <= LAST_CARDS) shown.hope = play.hopes.get(start.deck);
  if (!play.over) return shown;
  if (won(play.saved)) return { ...shown, result: result(table, []) };
  const lastHope = [...play.hopes.values()].pop();
  const remark = lastHope ? classic.nearness(lastHope) : classic.whyItEnded(game);
  const odds = deckOf(play.saved).length === DECK.length ? distribution(game.rules) : [];
  return { ...shown, result: { ...result(table, [remark]), odds } };
}

/** @type {Addition} Add what is shown of Choice, and then of a puzzle or a review. */
function picking(table, start) {
  const { play } = table;
  const { lap, spread, taught, taught_choice } = table.house.settings;
  const game = play.choice;
  const toMatch = !play.hasEnded && marked(game);
  /** @type {Screen} */
  const shown = {
    ...start,
    buttons: ["left", play.isLost ? "finish" : "spread", "right"],
    counts: { Unseen: start.deck, Hand: start.hand.length },
    compared: toMatch ? [toMatch] : [],
    offer: SIDES.map((_, side) => offered(play, side)),
    unseen: inOrder(game.deck),
    suits: suits(play),
    teachesPeek: play.position === play.teachesPeekAt && !(play.rewound || play.hint),
    closers: inOrder(closers(game)),
    showsUnseen: (start.deck <= FEW && !lap) || play.saved.short || spread,
    description: choice.position(game),
    message: afterAPick(play),
  };
  if (game.hand.length && !(play.hasEnded || play.isLost))
    shown.counts.Closers = shown.closers.length;
  if (play.isWatching) return watching(play, shown);
  if (play.saved.mode === "puzzle") return puzzle(table, shown);
  if (hasResult(play.saved)) return review(table, shown);
  // One who has yet to learn the matches has enough to look at.
  if (!(play.position || play.isLost || taught || taught_choice))
    return { ...shown, welcome: welcome(play), message: message(SAYINGS.lay), showsUnseen: spread };
  if (play.rewound || play.isLost || play.hint) return shown;
  return { ...shown, tip: choice.advice(game, !taught_choice) };
}

/** @param {Play} play */
function suits({ saved, history: [[start]] }) {
  const cards = inOrder(saved.mode === "puzzle" ? start.deck : deckOf(saved));
  const rows = [...SUITS].map((suit) => cards.filter((card) => card[1] === suit));
  return rows.filter((row) => row.length);
}

/**
 * Show the hand after a pick. The card that would turn stays unseen.
 * @type {(play: Play, shown: Screen) => Screen}
 */
function peeking({ choice: game, peeked }, shown) {
  const [left, right] = /** @type {string[]} */ (game.offer);
  const [card, kept] = peeked === "L" ? [left, right] : [right, left];
  const [after] = lay(game, peeked);
  const { hand, discards } = after;
  const [then] = laidOn(hand, kept);
  const taken = game.hand.length + 1 - hand.length;
  const takenNext = hand.length + 1 - then.length;
  return {
    ...shown,
    peeked,
    hand,
    discards,
    counts: { ...shown.counts, Hand: hand.length },
    compared: [marked(after)].filter((each) => each !== null),
    atRisk: hand.filter((held) => !then.includes(held)),
    description: choice.position(after),
    message: message(choice.peek(card, taken, kept, takenNext), "hint"),
    tip: "",
    teachesPeek: false,
    welcome: null,
  };
}

/**
 * Describe the left or the right side of the offer.
 * @param {Play} play
 * @param {number} side
 */
function offered(play, side) {
  /** @type {Card | null} */
  const card = play.choice.offer[side];
  return {
    action: SIDES[side],
    card,
    // A lesson teaches one idea, and a tag would bring in another.
    tags:
      play.isLost || play.isWatching || isLesson(play.saved) ? [] : choice.tags(play.choice, card),
    isHinted: Boolean(play.advice?.reason) && play.advice?.pick === "LR"[side],
    chance: "",
    favouredBy: /** @type {Card[]} */ ([]),
  };
}

/** @param {Play} play */
function afterAPick(play) {
  const { choice: game, events } = play;
  const before = asChoice(play.before);
  if (play.isLost) {
    const isNews = !(events.length && play.hasNoWin(before));
    return isNews ? message(choice.died(before, game), "slip") : message(SAYINGS.lost);
  }
  if (!events.length)
    return message(SAYINGS[play.saved.mode === "daily" ? "same for all" : "first pick"]);
  const praise = play.isWatching || isLost(game) ? "" : choice.praise(game);
  const said = choice.happened(events);
  return praise ? message(`${said} ${praise}`, "cheer") : message(said);
}

/** @type {(play: Play, shown: Screen) => Screen} */
function watching(play, start) {
  const shown = { ...start, showsUnseen: true, showsAll: true };
  if (!play.hasEnded) return shown;
  if (play.review && !play.review.advice[play.fork].reason?.line)
    return { ...shown, message: message(coach.playedOn(shown.hand.length), "hint") };
  if (!shown.hand.length) return { ...shown, message: message(SAYINGS["line wins"], "hint") };
  return { ...shown, message: message(lost(play.events[0].cards[0], shown.hand.length), "slip") };
}

/** @type {Addition} */
function puzzle(table, start) {
  const { play } = table;
  const sentence = lesson(Number(play.saved.cards));
  const shown = { ...start, showsUnseen: true, showsAll: true };
  if (play.over) return { ...shown, result: { ...result(table, []), facts: [] } };
  if (!play.position) shown.message = message(sentence || SAYINGS.puzzle);
  return {
    ...shown,
    tip: viewOf(play.choice) ? sentence || choice.caution(play.choice) : SAYINGS["last card"],
  };
}

/** @type {Addition} In a finished game, each position shows the coach's view of its pick. */
function review(table, start) {
  const { play } = table;
  const { review: found, advice } = play;
  const view = viewOf(play.choice);
  const mistakes = found?.mistakes.map(({ index }) => index) ?? [];
  const graph = found?.advice.length ? { made: found.made, best: found.best, mistakes } : null;
  if (play.over) return { ...start, graph, result: result(table, remarks(play)) };
  const shown = { ...start, graph, showsUnseen: play.showsNextCards, showsAll: true };
  if (!(found && advice && view)) return shown;
  const following = found.advice[play.position + 1];
  const made = play.saved.picks[play.position];
  const offer = shown.offer.map((each, side) => ({
    ...each,
    tags: made === "LR"[side] ? ["laid"] : [],
    chance: coach.chance([advice.left, advice.right][side], advice.exact),
    favouredBy: advice.favours[side],
  }));
  const luck =
    following && !advice.reason && coach.luck(play.game.deck[0], made, advice, following);
  const tone = mistakes.includes(play.position) ? "slip" : "plain";
  const said = message(luck || coach.verdict(view, advice, made), tone);
  return { ...shown, offer, message: said, favours: coach.nextCards(view, advice) };
}

/**
 * Set a result's skill apart from its luck, and the result beside the coach's.
 * @param {Play} play
 */
function remarks({ saved, review: found, isUnderReview, game }) {
  if (saved.autoplayed) return [SAYINGS.autoplayed];
  if (!found) return isUnderReview ? [SAYINGS.reviewing] : [];
  const beside = coach.againstTheCoach(game.hand.length, found.coachLeft, found.mistakes.length);
  return [coach.summary(found, won(saved), saved.helped), beside];
}

/** @param {Play} play */
function welcome({ saved: { rules } }) {
  const said = [classic.goal(rules), ...classic.houseRules(rules)];
  return { examples: classic.matches(rules), goal: said.join(" ") };
}

/** @type {(table: Table, open: Record<string, string>) => Entry[]} */
function suggestions(table, open) {
  const { play } = table;
  let names = table.waiting ? ["return"] : table.mode.elsewhere();
  if (hasBegun(play.saved) || table.autoplaying) names = [];
  if (table.paused) names = ["autoplay"];
  if (play.over) names = table.recap.invitations;
  return names
    .map((name) => SUGGESTIONS[name] ?? [name, open[name], ""])
    .filter(([action]) => open[action])
    .map(([action, label, note]) => ({ action, label, note, isOn: false }));
}

/**
 * @param {Table} table
 * @param {string[]} said
 */
function result(table, said) {
  const { saved } = table.play;
  const { recap, waiting } = table;
  const onward = waiting || saved.mode === "daily" ? "return" : "new";
  return {
    headline: games.headline(saved),
    isWin: won(saved),
    remarks: [...said, ...recap.remarks].filter(Boolean),
    facts: games.facts(saved),
    onward: RULES.graduate.isOpen(table) ? "graduate" : onward,
    title: recap.today.length ? `Game ${recap.today.length} today` : "",
    today: recap.today.filter((left) => left !== null),
    odds: /** @type {number[]} */ ([]),
  };
}
