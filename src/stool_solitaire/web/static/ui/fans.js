// Where the cards of each game lie on the table. Lengths are in card widths.

import { WINDOW } from "../core/game.js";

/** @import {Card} from "../core/cards.js" */
/** @import {Frame} from "./playback.js" */
/** @typedef {{x: number, y: number, turn: number, scale: number}} Spot */
/**
 * @typedef {object} Fan
 * @property {number} across
 * @property {number} above Its reach from the middle of a card, upwards.
 * @property {number} below
 * @property {number} pileScale
 * @property {[Card, Spot, string][]} cards Each has a role, for the style sheet.
 * @property {[string, Spot, string][]} badges
 * @property {Spot} [slot] Where the first card will go.
 */

const STEP = 9; // Degrees between classic cards, about a thumb that is RADIUS below them.
const RADIUS = 3.15;
const WINDOW_ROLES = ["compared", "held", "held", "compared"];
const EDGES_SHOWN = 4;
const TUCKED_STEPS = 0.45; // The room that all the cards that cannot be read share.
const ALWAYS_READABLE = 6; // No puzzle begins with a larger hand.
const HEAP_TURNS = [27, -24, 15, -13, 3];
const CHOICE_SPAN = 2.2;
const WIDEST_STEP = CHOICE_SPAN / WINDOW;

/**
 * @param {number} slot
 * @returns {Spot}
 */
function onCircle(slot, radius = RADIUS) {
  const turn = (slot - (WINDOW - 1) / 2) * STEP;
  const angle = (turn * Math.PI) / 180;
  return { x: radius * Math.sin(angle), y: RADIUS - radius * Math.cos(angle), turn, scale: 1 };
}

/**
 * The top four cards, numbered, over the edges of a few more.
 * @param {Frame} frame
 * @returns {Fan}
 */
export function classicFan({ hand, isOver }) {
  const shown = hand.slice(-WINDOW - EDGES_SHOWN);
  const buried = Math.max(0, shown.length - WINDOW);
  /** @param {number} slot */
  const role = (slot) => WINDOW_ROLES[slot] ?? "buried";
  return {
    across: 3.12,
    above: 0.8,
    below: isOver ? 1 : 1.14,
    pileScale: 0.56,
    cards: shown.map((card, index) => {
      const slot = index - buried;
      return [card, onCircle(slot < 0 ? 0.09 * slot : slot), role(slot)];
    }),
    // Each number sits under the part of its card that shows.
    badges: shown.slice(buried).map((_, slot) => {
      const spot = onCircle(slot < WINDOW - 1 ? slot - 0.55 : slot, RADIUS - 0.86);
      return [String(slot + 1), { ...spot, turn: 0 }, role(slot)];
    }),
  };
}

/**
 * Count the cards of a hand of Choice that cannot be read, between the bottom one and the top few.
 * @param {Card[]} hand
 * @param {boolean} glasses
 */
export function buriedInChoice({ length }, glasses) {
  const topFew = glasses ? 4 : 7;
  return length <= ALWAYS_READABLE ? 0 : Math.max(0, length - 1 - topFew);
}

/**
 * @param {number} x
 * @returns {Spot}
 */
const onArc = (x, lift = 0) => ({ x, y: 0.06 * x * x - lift, turn: 7 * x, scale: 1 });

/**
 * Place one of the last discards, which are counted back from -1, where a cleared hand was.
 * @param {number} depth
 * @returns {Spot}
 */
export const onHeap = (depth) => ({ x: 0, y: 0, turn: HEAP_TURNS.at(depth) ?? 0, scale: 0.95 });

/**
 * The bottom card in a place of its own, and as much of the top as fits.
 * @param {Frame} frame
 * @param {boolean} glasses
 * @returns {Fan}
 */
export function choiceFan({ hand, marked, match, leaving, isOver }, glasses) {
  const buried = buriedInChoice(hand, glasses);
  const tucked = Math.min(buried, EDGES_SHOWN);
  const shown = hand.filter((_, index) => !index || index > buried - tucked);
  /** @param {number} index */
  const steps = (index) => {
    const under = Math.min(Math.max(0, index - 1), tucked);
    return index - under + (under && (TUCKED_STEPS * under) / tucked);
  };
  const step = Math.min(WIDEST_STEP, CHOICE_SPAN / Math.max(1, steps(shown.length - 1)));
  const start = (-step * Math.max(0, steps(shown.length - 1))) / 2;
  /** @param {number} index */
  const xOf = (index) => start + step * steps(index);

  /** @type {Fan["badges"]} */
  const badges = [["bottom", { ...onArc(start, -0.9), turn: 0 }, "bottom"]];
  if (marked) {
    const x = xOf(shown.indexOf(marked));
    const spot = { ...onArc(Math.max(x - 0.08, -0.95), 1.05), turn: 0 };
    badges.push([match ? `same ${match}` : "match this", spot, "compared"]);
  }
  return {
    across: 3.45,
    above: isOver ? 0.8 : 1.22,
    below: isOver ? 0.88 : 1.12,
    pileScale: 0.44,
    cards: shown.map((card, index) => {
      const isCompared = card === marked || (match && card === hand.at(-1));
      let role = index && index <= tucked ? "buried" : "held";
      if (isCompared) role = "compared";
      if (leaving.includes(card)) role = isCompared ? "compared leaving" : "leaving";
      return [card, onArc(xOf(index), isCompared ? 0.14 : 0), role];
    }),
    badges,
    slot: shown.length || isOver ? undefined : onArc(0),
  };
}

/**
 * Choose a card's width in pixels, the fan's middle, and the pile's place: above the fan, or
 * beside it if that leaves the cards larger.
 * @param {Fan} fan
 * @param {{width: number, height: number}} room
 * @param {number} widest
 * @param {boolean} hasPile
 */
export function fit({ across, above, below, pileScale }, room, widest, hasPile) {
  const tall = above + below;
  const pile = hasPile ? 1.5 * pileScale : 0;
  const under = Math.min(room.width / across, room.height / (tall + pile));
  const beside = Math.min(room.width / (across + pile), room.height / tall);
  const isBeside = beside > under * 1.05;
  const width = Math.min(isBeside ? beside : under, widest);
  const used = isBeside ? tall : Math.min(room.height / width, tall + 1.3 * pile);
  const spot = isBeside
    ? { x: (across + pile) / 2 - 0.03, y: 0, turn: 4 }
    : { x: 0, y: below - used + 0.75 * pileScale, turn: -3 };
  return {
    width,
    x: (room.width - (isBeside ? pile * width : 0)) / 2,
    y: (room.height + used * width) / 2 - below * width,
    pile: hasPile ? { ...spot, scale: pileScale } : { x: 0, y: -2, turn: 0, scale: 0 },
  };
}
