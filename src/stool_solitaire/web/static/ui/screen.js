// Show a sitting: the counts, the words and the buttons, and every part that has a file of its own.

import { cardName } from "../core/cards.js";
import { screenOf } from "../sitting/screen.js";
import { taught } from "../sitting/sheets.js";
import { spelt } from "../words/mentions.js";
import { ACTIONS } from "../words/texts.js";
import { drawAllCards } from "./all-cards.js";
import { cardElement, sentence } from "./card-art.js";
import { all, byId, html, idle, noteLine, show, write } from "./dom.js";
import { frameOf, playBack, stopPlayback } from "./playback.js";
import { celebrate, drawGraph, drawResult } from "./result.js";
import { drawTable, measureOffer } from "./table.js";
import { drawWelcome } from "./welcome.js";

/** @import {Sitting} from "../sitting/sitting.js" */
/** @import {Screen} from "../sitting/screen.js" */

const SHORTEST = 20; // In letters, for the ends of lines.
const COUNTS = all("#counts > *");
const PANE_PARTS = all("#notice, #unsaved, #all-cards, #welcome, #result");
const BUTTONS = all("button[data-move], [data-offered]");

let shown = { scene: 0, position: 0, isNewMove: false };
let held = "";

/**
 * Show a notice above the table until it is dismissed.
 * @param {string} text
 */
export function tell(text) {
  byId("notice-text").textContent = text;
  byId("notice").hidden = !text;
  arrangePane();
}

/** Make room for whatever the pane holds, and begin at its top if that has changed. */
function arrangePane() {
  const holding = PANE_PARTS.flatMap((part) => (part.hidden ? [] : part.id)).join();
  if (holding === held) return;
  held = holding;
  document.documentElement.classList.toggle("reading", Boolean(holding));
  byId("pane").tabIndex = holding ? 0 : -1;
  requestAnimationFrame(() => byId("pane").scrollTo(0, 0));
}

new IntersectionObserver(
  (changes) => {
    byId("more").hidden = Boolean(changes.at(-1)?.isIntersecting);
  },
  { root: byId("pane"), rootMargin: "8px" },
).observe(byId("end"));

/** @param {Screen} screen */
const isInReview = ({ isRewound, actions }) => isRewound && Boolean(actions.pick);

/** @param {Screen} screen */
function drawHeader(screen) {
  for (const count of COUNTS) {
    const number = screen.counts[String(count.dataset.name)];
    count.hidden = number === undefined;
    write(count.children[0], String(number ?? ""));
  }
  const { deal, place, saving } = screen.status;
  const notes = isInReview(screen) ? [deal, place, saving] : Object.values(screen.status);
  show(byId("deal"), notes.filter(Boolean), noteLine);
}

/**
 * Return what a screen reader needs to hear after the message.
 * @param {Screen} screen
 */
function unwritten({ message, offer, result, welcome, description }) {
  if (result) return [result.headline + (result.isWin ? "" : "."), ...result.remarks];
  if (["slip", "hint"].includes(message.tone)) return [];
  const cards = offer.flatMap(({ action, card }) =>
    card ? `On the ${action}: ${cardName(card)}.` : [],
  );
  return welcome ? cards : [description, ...cards];
}

/**
 * Say what happened, in the page's one live region for moves.
 * @param {Screen} screen
 */
function drawWords(screen) {
  const { message, tip } = screen;
  const spoken = spelt(["", ...unwritten(screen)].join(" "));
  show(byId("message"), [message, spoken], () => [
    html("span", message.tone, ...sentence(message.text)),
    html("span", "spoken", spoken),
  ]);
  show(byId("coach"), tip, sentence);
  const letters = message.text.length + tip.length + SHORTEST;
  byId("words").style.setProperty("--root-of-letters", Math.sqrt(letters).toFixed(1));
}

/**
 * A move's button stays in its place when it is not open, and an offered one goes.
 * @param {Screen} screen
 * @param {Sitting} sitting
 */
function drawButtons({ actions, isWatching, isPaused, showsAll }, sitting) {
  const here = taught(sitting);
  byId("pace").hidden = isWatching || !(actions.pause || (isPaused && actions.autoplay));
  byId("pause").dataset.action = actions.pause ? "pause" : "autoplay";
  for (const button of BUTTONS) {
    const action = String(button.dataset.action);
    const isOffered = actions[action] && (!ACTIONS[action].is_dialog || here.includes(action));
    if ("offered" in button.dataset) button.hidden = !isOffered;
    else idle(button, !actions[action]);
    if (!button.matches(".round, .offer")) write(button, actions[action] ?? ACTIONS[action].label);
  }
  byId("see-all").setAttribute("aria-pressed", String(sitting.settings.spread));
  byId("see-all").hidden = showsAll;
}

/** @param {Screen} screen */
function drawOffer({ offer, actions, isRewound }) {
  for (const { action, card, tags, isHinted } of offer) {
    const button = byId(action);
    const [face, labels, name] = button.children;
    const praise = isRewound ? "better" : "hint";
    const advice = isHinted ? [praise] : [];
    button.dataset.card = card ?? "";
    button.classList.toggle("hinted", isHinted);
    show(face, card, () => (card ? [cardElement(card)] : []));
    // More tags would hide the card, and a review's reason gives any warning.
    const worn = [...tags.slice(0, 1), ...advice];
    show(labels, worn, () => worn.map((tag) => html("b", "", tag)));
    const label = actions[action] ?? (card ? cardName(card) : "No card");
    write(name, [spelt(label), ...tags, ...advice].join(", "));
  }
}

/**
 * Start to play out a move that was just made, and return the cards that it brings in.
 * @param {Screen} screen
 * @param {() => void} redraw
 */
function followMove(screen, redraw) {
  const { scene, position, steps } = screen;
  if (scene === shown.scene && position === shown.position) return [];
  const isNewMove = scene === shown.scene && position === shown.position + 1;
  shown = { scene, position, isNewMove };
  stopPlayback();
  if (!isNewMove) return [];
  if (screen.offer.length) measureOffer();
  playBack(screen, redraw);
  const matches = steps.filter(({ move }) => move === "suit" || move === "rank").length;
  if (matches && !screen.result?.isWin) navigator.vibrate?.(Array(2 * matches - 1).fill(25));
  return steps[0].cards;
}

/** @param {Sitting} sitting */
export function draw(sitting) {
  const [screen, { settings }] = [screenOf(sitting), sitting];
  const arriving = followMove(screen, () => draw(sitting));
  const { isOver } = frameOf(screen);
  const wasOver = !byId("result").hidden;
  const states = {
    choice: screen.offer.length,
    classic: !screen.offer.length,
    glasses: settings.glasses,
    over: isOver,
    new: screen.welcome,
    rewound: screen.isRewound,
    review: isInReview(screen),
    watching: screen.isWatching,
    open: screen.showsAll,
  };
  for (const [name, holds] of Object.entries(states))
    document.documentElement.classList.toggle(name, Boolean(holds));
  const { failure } = sitting.autosave;
  byId("unsaved").hidden = !failure;
  write(byId("unsaved-text"), failure && `Games are not being saved: ${failure}.`);
  drawHeader(screen);
  drawWords(screen);
  drawButtons(screen, sitting);
  drawOffer(screen);
  drawWelcome(screen);
  drawAllCards(screen, settings);
  drawTable(screen, settings, arriving);
  byId("table").setAttribute("aria-label", spelt(screen.description));
  drawResult(screen, isOver ? screen.result : null);
  drawGraph(screen);
  arrangePane();
  if (isOver && !wasOver) {
    if (screen.result?.isWin && shown.isNewMove) celebrate();
    // The button that ended the game may have gone.
    if (document.activeElement !== byId("forward")) byId("headline").focus({ preventScroll: true });
  }
}
