// The cards on the table. Moving one only changes its place; the style sheet slides it there.

import { cardElement } from "./card-art.js";
import { byId, html, write } from "./dom.js";
import { choiceFan, classicFan, fit, onHeap } from "./fans.js";
import { frameOf } from "./playback.js";

/** @import {Card} from "../core/cards.js" */
/** @import {Screen} from "../sitting/screen.js" */
/** @import {Settings} from "../history/settings.js" */
/** @import {Spot} from "./fans.js" */

const DISCARDS_SHOWN = 5; // The most that one match sends, and a card for them to land on.
// A card's layer comes from its place in its whole pile, so that most moves change none.
const LAYERS = { discards: 0, deck: 100, hand: 200, badges: 300 };
const WIDEST = 230; // In pixels.
const SLIDE = { duration: 240, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)" };
const FLICK = { duration: 460, easing: "ease-in-out" };

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const table = byId("table");
const deck = html("div", "card back");
const slot = html("div", "card slot");
const badges = Array.from({ length: 4 }, () => html("div", "", html("b")));
/** @type {Map<Card, HTMLElement>} */
const elements = new Map();
/** @type {Map<Card | undefined, {x: number, y: number, width: number}>} The offer, in pixels. */
let offered = new Map();
let room = { width: 0, height: 0 };
/** @type {[Screen, Settings] | undefined} What was drawn last. */
let last;
let hasRoomForPile = true;
let offerWidth = 0; // No card of the hand is larger.

/** @param {Spot} spot */
const transform = ({ x, y, turn, scale }) =>
  `translate(${x}em, ${y}em) rotate(${turn}deg) scale(${scale})`;

/**
 * @param {HTMLElement} element
 * @param {Spot | undefined} spot
 * @param {number} layer
 */
function put(element, spot, layer) {
  element.hidden = !spot;
  if (spot) element.style.transform = transform(spot);
  element.style.zIndex = String(layer);
}

/** @type {(element: HTMLElement, steps: string[], timing: KeyframeAnimationOptions) => void} */
function move(element, steps, timing) {
  if (calm.matches) return;
  const motion = element.animate({ transform: steps }, timing);
  // Cancel it once it ends, or Chromium runs this card's later slides on the main thread.
  motion.onfinish = () => motion.cancel();
}

/** Note where the offer's cards are, so that the one that is laid can fly from there. */
export function measureOffer() {
  const { left, top } = table.getBoundingClientRect();
  offered = new Map(
    [byId("left"), byId("right")].map((button) => {
      const box = (button.firstElementChild ?? button).getBoundingClientRect();
      const middle = { x: box.x + box.width / 2 - left, y: box.y + box.height / 2 - top };
      return [button.dataset.card, { ...middle, width: box.height / 1.4 }];
    }),
  );
}

/**
 * `arriving` cards slide in from the deck or the offer.
 * @param {Screen} screen
 * @param {Settings} settings
 * @param {Card[]} arriving
 */
export function drawTable(screen, settings, arriving = []) {
  last = [screen, settings];
  const frame = frameOf(screen);
  const isChoice = screen.offer.length > 0;
  const fan = isChoice ? choiceFan(frame, settings.glasses) : classicFan(frame);
  const isCrowded = !hasRoomForPile || screen.showsAll || screen.hope || !byId("all-cards").hidden;
  const hasPile = !(isCrowded || settings.lap || frame.isOver);
  const { width, x, y, pile } = fit(fan, room, isChoice ? offerWidth : WIDEST, hasPile);
  table.style.fontSize = `${width}px`;
  table.style.setProperty("--x", `${x}px`);
  table.style.setProperty("--y", `${y}px`);
  table.classList.toggle("bare", Boolean(screen.welcome));
  const showMore = screen.actions.next ? "next" : "spread";
  table.dataset.action = isChoice && !frame.isOver ? showMore : "";

  const isCleared = frame.isOver && !frame.hand.length;
  /** @type {typeof fan.cards} */
  const discards = frame.discards.slice(-DISCARDS_SHOWN).map((card, index, shown) => {
    const depth = Math.min(shown.length - 1 - index, 2);
    const peek = { x: pile.x - 0.2 + 0.02 * depth, turn: pile.turn - 12 + 3 * depth };
    return [card, isCleared ? onHeap(index - shown.length) : { ...pile, ...peek }, "discard"];
  });
  const cards = [...discards, ...fan.cards];
  for (const [card, element] of elements) {
    if (cards.some(([each]) => each === card)) continue;
    element.remove();
    elements.delete(card);
  }
  for (const [card, spot, role] of cards) {
    const element = elements.get(card) ?? table.appendChild(cardElement(card));
    if (!elements.has(card) && arriving.includes(card)) {
      const box = isChoice && offered.get(card);
      const from = box
        ? { x: (box.x - x) / width, y: (box.y - y) / width, turn: 0, scale: box.width / width }
        : pile;
      move(element, [transform(from), transform(spot)], SLIDE);
    } else if (role === "discard" && (element.dataset.role ?? role) !== role) {
      // A match springs up out of the hand before it goes.
      const from = element.style.transform;
      const sprung = `${from} translateY(-0.45em) rotate(-8deg) scale(1.12)`;
      move(element, [from, sprung, transform(spot)], FLICK);
    }
    elements.set(card, element);
    const held = role === "discard" ? "discards" : "hand";
    put(element, spot, LAYERS[held] + frame[held].indexOf(card));
    if (element.dataset.role !== role) element.dataset.role = role;
  }

  const deckPlace = { ...pile, x: pile.x + (discards.length ? 0.1 : 0) };
  put(deck, screen.deck ? deckPlace : undefined, LAYERS.deck);
  deck.dataset.action = isChoice ? table.dataset.action : "draw";
  put(slot, fan.slot, LAYERS.deck);
  for (const [index, badge] of badges.entries()) {
    const [text = "", spot, role] = (!frame.isOver && fan.badges[index]) || [];
    badge.className = `badge ${role}`;
    write(badge.children[0], text);
    put(badge, spot, LAYERS.badges);
  }
}

/** Draw the table once it has a size, and whenever that changes. */
export function watchTable() {
  deck.dataset.move = "";
  table.append(deck, slot, ...badges);
  new ResizeObserver(([{ contentRect }]) => {
    room = contentRect;
    hasRoomForPile = !getComputedStyle(table).getPropertyValue("--pile");
    offerWidth = Number.parseFloat(getComputedStyle(byId("left")).fontSize);
    if (last) drawTable(...last);
  }).observe(table);
}
