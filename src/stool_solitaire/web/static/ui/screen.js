// Show a sitting: the counts, the words and the buttons, and every part that has a file of its own.

import { cardName } from "../core/cards.js";
import * as showing from "../sitting/showing.js";
import { thoseThatHold } from "../words/games.js";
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

const SIDES = ["left", "right"];
const SHORTEST = 20; // In letters, for the ends of lines.
const COUNTS = all("#counts > *");
const PANE_PARTS = all("#notice, #unsaved, #all-cards, #welcome, #result");
const BUTTONS = all("button[data-move], [data-offered]");

/** @type {{play?: Sitting["play"], position: number, isNewMove: boolean}} */
let shown = { position: 0, isNewMove: false };
/** @type {{message?: object, text?: string}} */
let said = {};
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

/** @param {Sitting} sitting */
const isInReview = ({ play, actions }) => play.rewound && Boolean(actions.pick);

/** @param {Sitting} sitting */
function drawHeader(sitting) {
  const counts = sitting.play.cardCounts();
  for (const count of COUNTS) {
    const number = counts[String(count.dataset.name)];
    count.hidden = number === undefined;
    write(count.children[0], String(number ?? ""));
  }
  const { mode, deal, place, saving, ...rest } = showing.status(sitting);
  const notes = isInReview(sitting) ? [deal, place] : [mode, deal, place, ...Object.values(rest)];
  show(byId("deal"), thoseThatHold(...notes, saving), noteLine);
}

/**
 * Say what happened, in the page's one live region for moves.
 * @param {Sitting} sitting
 * @param {ReturnType<typeof showing.result>} result
 */
function drawWords(sitting, result) {
  const { play } = sitting;
  const { message, game } = play;
  const offer = "offer" in game ? game.offer : [];
  const cards = offer.flatMap((card, side) =>
    card ? `On the ${SIDES[side]}: ${cardName(card)}.` : [],
  );
  const position = play.isWelcome ? cards : [play.positionInWords(), ...cards];
  const ending = result && [result.headline + (play.won ? "" : "."), ...result.remarks];
  const unwritten = ending ?? (["slip", "hint"].includes(message.tone) ? [] : position);
  const text = spelt(["", ...unwritten].join(" "));
  if (message !== said.message || text !== said.text)
    byId("message").replaceChildren(
      html("span", message.tone, ...sentence(message.text)),
      html("span", "spoken", text),
    );
  said = { message, text };
  const tip = showing.tip(sitting);
  show(byId("coach"), tip, sentence);
  const letters = message.text.length + tip.length + SHORTEST;
  byId("words").style.setProperty("--root-of-letters", Math.sqrt(letters).toFixed(1));
}

/**
 * A move's button stays in its place when it is not open, and an offered one goes.
 * @param {Sitting} sitting
 */
function drawButtons(sitting) {
  const { actions, play, settings, autoplaying, paused } = sitting;
  const taught = showing.taught(sitting);
  byId("pace").hidden = play.isWatching || !(autoplaying || (paused && actions.autoplay));
  byId("pause").dataset.action = autoplaying ? "pause" : "autoplay";
  for (const button of BUTTONS) {
    const action = String(button.dataset.action);
    const isOffered = actions[action] && (!ACTIONS[action].is_dialog || taught.includes(action));
    if ("offered" in button.dataset) button.hidden = !isOffered;
    else idle(button, !actions[action]);
    if (!button.matches(".round, .offer")) write(button, actions[action] ?? ACTIONS[action].label);
  }
  byId("see-all").setAttribute("aria-pressed", String(settings.spread));
  byId("see-all").hidden = play.showsAll;
}

/** @param {Sitting} sitting */
function drawOffer({ play, actions }) {
  if (!("tags" in play)) return;
  const tags = play.tags();
  for (const [place, side] of SIDES.entries()) {
    const [button, card] = [byId(side), play.game.offer[place] ?? ""];
    const [face, labels, name] = button.children;
    const isHinted = play.hinted === side;
    const advice = isHinted ? [play.rewound ? "better" : "hint"] : [];
    const said = [...tags[place], ...advice];
    button.dataset.card = card;
    button.classList.toggle("hinted", isHinted);
    show(face, card, () => (card ? [cardElement(card)] : []));
    // More tags would hide the card, and a review's reason gives any warning.
    const worn = [...tags[place].slice(0, 1), ...advice];
    show(labels, worn, () => worn.map((tag) => html("b", "", tag)));
    write(name, [spelt(actions[side] ?? (card ? cardName(card) : "No card")), ...said].join(", "));
  }
}

/**
 * Start to play out a move that was just made, and return the cards that it brings in.
 * @param {Sitting} sitting
 */
function followMove(sitting) {
  const { play } = sitting;
  if (play === shown.play && play.position === shown.position) return [];
  const isNewMove = play === shown.play && play.position === shown.position + 1;
  shown = { play, position: play.position, isNewMove };
  stopPlayback();
  if (!isNewMove) return [];
  if ("offer" in play.game) measureOffer();
  playBack(play, () => draw(sitting));
  const { chain } = play.game;
  if (chain && !play.won) navigator.vibrate?.(Array(2 * Math.min(chain, 4) - 1).fill(25));
  return play.events[0].cards;
}

/** @param {Sitting} sitting */
export function draw(sitting) {
  const { play, settings } = sitting;
  const arriving = followMove(sitting);
  const { isOver } = frameOf(play);
  const wasOver = !byId("result").hidden;
  const result = showing.result(sitting);
  const isChoice = "offer" in play.game;
  const states = {
    ...{ choice: isChoice, classic: !isChoice, glasses: settings.glasses },
    ...{
      over: isOver,
      new: play.isWelcome,
      rewound: play.rewound,
      review: isInReview(sitting),
      watching: play.isWatching,
      open: play.showsAll,
    },
  };
  for (const [name, holds] of Object.entries(states))
    document.documentElement.classList.toggle(name, holds);
  const { failure } = sitting.table.autosave;
  byId("unsaved").hidden = !failure;
  write(byId("unsaved-text"), failure && `Games are not being saved: ${failure}.`);
  drawHeader(sitting);
  drawWords(sitting, result);
  drawButtons(sitting);
  drawOffer(sitting);
  drawWelcome(sitting);
  drawAllCards(sitting);
  drawTable(sitting, arriving);
  byId("table").setAttribute("aria-label", spelt(play.positionInWords()));
  drawResult(sitting, isOver ? result : null);
  drawGraph(sitting);
  arrangePane();
  if (isOver && !wasOver) {
    if (play.won && shown.isNewMove) celebrate();
    // The button that ended the game may have gone.
    if (document.activeElement !== byId("forward")) byId("headline").focus({ preventScroll: true });
  }
}
