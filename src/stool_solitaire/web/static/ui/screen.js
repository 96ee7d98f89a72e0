// Show a sitting: the header, the words and the welcome, and every part that has a file of its own.

import { cardName } from "../core/cards.js";
import { screenOf } from "../sitting/screen.js";
import { taught } from "../sitting/sheets.js";
import { stillPossible, wanted } from "../words/classic.js";
import { spelt } from "../words/mentions.js";
import { capital } from "../words/numbers.js";
import { PEEK_TIPS } from "../words/texts.js";
import { drawAllCards } from "./all-cards.js";
import { drawButtons } from "./buttons.js";
import { chip, picture, sentence } from "./card-art.js";
import {
  actionButton,
  all,
  byId,
  html,
  noteLine,
  pictured,
  show,
  signalMore,
  write,
} from "./dom.js";
import { frameOf, playBack, stopPlayback } from "./playback.js";
import { celebrate, drawGraph, drawResult } from "./result.js";
import { drawTable, measureOffer } from "./table.js";

/** @import {Sitting} from "../sitting/sitting.js" */
/** @import {Screen} from "../sitting/screen.js" */

const PANE_PARTS = all("#notice, #unsaved, #hope, #review-graph, #all-cards, #welcome, #result");

const SKY = all("#sun, #dusk");

let shown = { scene: 0, position: 0, peeked: "", isNewMove: false };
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

for (const box of all("#pane, #words, dialog > div")) signalMore(box);

/** @param {Screen} screen */
function drawStatus({ counts, status, welcome, result, showsAll, showsUnseen }) {
  // The unseen cards, where they are on show, tell all that the counts would.
  const counted = welcome || result || showsAll || showsUnseen ? [] : Object.entries(counts);
  show(byId("counts"), counted, () =>
    counted.map(([name, count]) => html("span", "", `${name} `, html("b", "", String(count)), " ")),
  );
  // These are plain to see, and would take the header to a second line.
  const obvious = status.position ? ["short", "mode", "practice", "help"] : ["short"];
  const notes = Object.entries(status).flatMap(([kind, note]) =>
    obvious.includes(kind) ? [] : note,
  );
  show(
    byId("status"),
    notes.map((note, index) => (index ? note : capital(note))),
    noteLine,
  );
}

/** @param {Screen} screen */
function drawWelcome({ welcome, suggestions }) {
  byId("welcome").hidden = !welcome;
  if (!welcome) return;
  show(byId("examples"), welcome.examples, (examples) => examples.map(picture));
  write(byId("goal"), welcome.goal);
  show(byId("suggestions"), suggestions, (entries) => entries.map(actionButton));
}

/** @param {Screen} screen */
function drawHope({ hope }) {
  byId("hope").hidden = !hope;
  if (!hope) return;
  show(byId("hope"), hope, () => {
    const cards = hope.toCome.map((card) =>
      chip(card, hope.wanted.includes(card) ? "marked" : "spare"),
    );
    const key = html("small", "", "Hope for a gold card next");
    return [html("p", "", stillPossible(hope)), ...pictured(spelt(wanted(hope)), ...cards, key)];
  });
}

/**
 * The sun sinks as the deck runs out.
 * @param {Screen} screen
 */
function drawScene({ hand, discards, deck, result }) {
  const dusk = result?.isWin ? 0 : 1 - deck / (hand.length + discards.length + deck);
  for (const part of SKY) part.style.setProperty("--dusk", String(dusk));
}

/**
 * Return what a screen reader needs to hear after the message.
 * @param {Screen} screen
 */
function unwritten({ message, offer, result, welcome, description, hope }) {
  if (result) return [result.headline + (result.isWin ? "" : "."), ...result.remarks, result.title];
  if (["slip", "hint"].includes(message.tone)) return [];
  const cards = offer.flatMap(({ action, card }) =>
    card ? `On the ${action}: ${cardName(card)}.` : [],
  );
  return welcome ? cards : [description, ...cards, hope ? stillPossible(hope) : ""];
}

/**
 * Say what happened, in the page's one live region for moves.
 * @param {Screen} screen
 */
function drawWords(screen) {
  const { message } = screen;
  const tip = screen.teachesPeek ? PEEK_TIPS.phone : screen.tip;
  const spoken = spelt(unwritten(screen).join(" "));
  show(byId("message"), [message, spoken], () => {
    requestAnimationFrame(() => byId("words").scrollTo(0, 0));
    const written = html("span", message.tone, ...sentence(message.text));
    // A plain space would collapse, and a screen reader would join the two sentences.
    return [written, html("span", "spoken", spoken && `\xa0${spoken}`)];
  });
  show(byId("tip"), tip, sentence);
}

/**
 * Start to play out a move that was just made, and return the cards that it brings in.
 * @param {Screen} screen
 * @param {() => void} redraw
 */
function followMove(screen, redraw) {
  const { scene, position, peeked, steps } = screen;
  if (scene === shown.scene && position === shown.position && peeked === shown.peeked) return [];
  const wasPeeked = shown.peeked;
  if (scene !== shown.scene) tell("");
  const isNewMove = scene === shown.scene && position === shown.position + 1;
  shown = { scene, position, peeked, isNewMove };
  stopPlayback();
  if (screen.offer.length && (isNewMove || peeked)) measureOffer();
  if (!isNewMove) return peeked ? screen.hand.slice(-1) : [];
  if (!wasPeeked) playBack(screen, redraw); // A peek has already shown the matches.
  const matches = steps.filter(({ move }) => move === "suit" || move === "rank").length;
  if (matches && !screen.result?.isWin) navigator.vibrate?.(Array(2 * matches - 1).fill(25));
  return steps[0].cards;
}

/**
 * Draw a sitting, and return what is shown of it.
 * @param {Sitting} sitting
 */
export function draw(sitting) {
  const screen = screenOf(sitting);
  const { settings } = sitting;
  const arriving = followMove(screen, () => draw(sitting));
  const { isOver } = frameOf(screen);
  const wasOver = !byId("result").hidden;
  const wasOnward = byId("onward").contains(document.activeElement);
  if (isOver && !wasOver) tell(""); // A notice is about the game that was on the table.
  const states = {
    choice: screen.offer.length,
    classic: !screen.offer.length,
    glasses: settings.glasses,
    over: isOver,
    new: screen.welcome,
    won: isOver && screen.result?.isWin,
    review: screen.offer.some(({ chance }) => chance),
  };
  for (const [name, holds] of Object.entries(states))
    document.documentElement.classList.toggle(name, Boolean(holds));
  const { failure } = sitting.autosave;
  byId("unsaved").hidden = !failure;
  write(byId("unsaved-text"), failure && `Games are not being saved: ${failure}.`);
  drawStatus(screen);
  drawWords(screen);
  drawButtons(screen, taught(sitting), settings.spread);
  drawScene(screen);
  drawWelcome(screen);
  drawHope(screen);
  drawAllCards(screen, settings);
  drawTable(screen, settings, arriving);
  byId("table").setAttribute("aria-label", spelt(screen.description));
  drawResult(screen, isOver ? screen.result : null);
  drawGraph(screen);
  arrangePane();
  if (isOver && !wasOver) {
    if (screen.result?.isWin && shown.isNewMove) celebrate(screen);
    // The button that ended the game may have gone.
    if (document.activeElement !== byId("forward")) byId("headline").focus({ preventScroll: true });
  } else if (wasOnward && !screen.position) byId("draw").focus({ preventScroll: true });
  return screen;
}
