// Which buttons are on show. Those that play never move: one that is not open is only dimmed.

import { cardName } from "../core/cards.js";
import { spelt } from "../words/mentions.js";
import { ACTIONS } from "../words/texts.js";
import { cardElement } from "./card-art.js";
import { all, byId, html, idle, show, write } from "./dom.js";

/** @import {Screen} from "../sitting/screen.js" */

const BUTTONS = all("main > button, main > .row > [data-action]");

/**
 * Name the buttons of the bottom row.
 * @param {Screen} screen
 */
function tools({ actions, isRewound, offer }) {
  if (isRewound) return ["retry", "review", "latest"].filter((name) => actions[name]);
  if (!offer.length) return [];
  if (actions.finish) return ["undo", "finish"];
  return ["undo", ["watch", "list", "spread"].find((name) => actions[name]), "hint"];
}

/**
 * Name the buttons that come and go, under the cards.
 * @param {Screen} screen
 */
function extras({ actions, isWatching, isPaused, favours }) {
  if (isWatching) return ["pause", "autoplay"].filter((name) => actions[name]);
  if (actions.pause) return ["slower", "pause", "faster"];
  return [
    isPaused && actions.autoplay && "autoplay",
    favours && "next",
    favours && actions.watch && "watch",
  ];
}

/**
 * Name the buttons beside the one that leads on from a result.
 * @type {(screen: Screen, taught: string[]) => string[]}
 */
function onward({ actions }, taught) {
  const again = taught.includes("calendar") ? "calendar" : "replay";
  return ["review", again, "list", "share"].filter((name) => actions[name]);
}

/**
 * @param {Screen} screen
 * @param {string[]} taught The actions that have a use in this mode.
 * @param {boolean} isSpread
 */
export function drawButtons(screen, taught, isSpread) {
  /** @type {Record<string, unknown[]>} */
  const rows = { tools: tools(screen), extras: extras(screen), onward: onward(screen, taught) };
  for (const button of BUTTONS) {
    const action = String(button.dataset.action);
    const row = rows[button.parentElement?.id ?? ""];
    if (row) button.hidden = !row.includes(action);
    idle(button, !screen.actions[action]);
    const isPressed = { spread: isSpread, next: screen.showsUnseen }[action];
    if (isPressed !== undefined) button.setAttribute("aria-pressed", String(isPressed));
    if (!button.matches(".round, .offer"))
      write(button, screen.actions[action] ?? ACTIONS[action].label);
  }
  drawOffer(screen);
}

/** @param {Screen} screen */
function drawOffer({ offer, actions, isRewound, peeked }) {
  for (const [side, { action, card, tags, isHinted, chance }] of offer.entries()) {
    const button = byId(action);
    const [face, labels, name] = button.children;
    const notes = [...tags, chance || (isHinted && "hint")].filter(Boolean).map(String);
    button.dataset.card = card ?? "";
    button.classList.toggle("hinted", isHinted);
    button.classList.toggle("peeked", peeked === "LR"[side]);
    show(face, card, () => (card ? [cardElement(card)] : []));
    show(labels, notes, () => (notes.length ? [html("b", "", notes.join(", "))] : []));
    const label = spelt(actions[action] ?? (card ? cardName(card) : "No card"));
    write(name, [label, ...notes, ...(isHinted && isRewound ? ["better"] : [])].join(", "));
  }
}
