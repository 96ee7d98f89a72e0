// Cards as SVG. Suits are shapes, because phones turn the characters into emoji.

import { RANKS, rankLabel } from "../core/cards.js";
import { html, svg } from "./dom.js";

/** @import {Card} from "../core/cards.js" */

/** @type {Record<string, string>} The suits, and the court's hats, each about 100 across. */
const SHAPES = {
  H: "M0 48C-12 30-47 8-47-21c0-15 11-25 24-25 10 0 19 6 23 17 4-11 13-17 23-17 13 0 24 10 24 25C47 8 12 30 0 48Z",
  D: "M0-50Q18-22 41 0 18 22 0 50-18 22-41 0-18-22 0-50Z",
  S: "M0-50C12-32 45-14 45 11c0 13-9 21-21 21-8 0-15-4-20-11 1 12 5 21 13 28h-34c8-7 12-16 13-28-5 7-12 11-20 11-12 0-21-8-21-21C-45-14-12-32 0-50Z",
  C: "M-13-7a22 22 0 1 1 26 0A22 22 0 1 1 4 20c1 13 5 22 13 29h-34c8-7 12-16 13-29A22 22 0 1 1-13-7Z",
  K: "M-40 22-50-30-22-6 0-40 22-6 50-30 40 22ZM-40 29h80v11h-80ZM-3-62h6v6h6v6H3v12h-6v-12h-6v-6h6Z",
  Q: "M-36 22-46-20Q-28 6-22-30-8 2 0-38 8 2 22-30 28 6 46-20L36 22ZM-36 29h72v11h-72ZM0-56a7 7 0 1 0 .1 0ZM-24-46a6 6 0 1 0 .1 0ZM24-46a6 6 0 1 0 .1 0ZM-48-35a6 6 0 1 0 .1 0ZM48-35a6 6 0 1 0 .1 0Z",
  J: "M-38 22C-42-14 20-20 34 22ZM-46 29h88v11h-88ZM12-10C8-36 24-52 48-56 48-30 38-14 12-10Z",
};
// For two to ten: which of seven rows have a pip at each side, and which have one in the middle.
const PIPS = ["/06", "/036", "06/", "06/3", "036/", "036/1", "036/15", "0246/3", "0246/15"];

/** @param {string} name @param {number} x @param {number} y @param {number} size */
function shape(name, x, y, size, turned = false) {
  const transform = `translate(${x} ${y}) scale(${(turned ? -size : size) / 100})`;
  return svg("path", { d: SHAPES[name], transform });
}

/** @param {Card} card @param {number} x @param {number} y @param {number} size */
function rank(card, x, y, size) {
  const squeezed = card[0] === "T" && { textLength: size * 0.84, lengthAdjust: "spacingAndGlyphs" };
  return svg("text", { x, y, "font-size": size, ...squeezed }, rankLabel(card));
}

/** @param {Card} card */
function middle([code, suit]) {
  const value = RANKS.indexOf(code) + 1;
  if (value === 1) return [shape(suit, 50, 70, 38)];
  if (value > 10) {
    return [shape(code, 50, 48, 32), shape(suit, 50, 70, 13), shape(code, 50, 92, 32, true)];
  }
  const [sides, centre] = PIPS[value - 2].split("/");
  /** @param {string} rows @param {number} x */
  const column = (rows, x) =>
    [...rows].map(Number).map((row) => shape(suit, x, 32.5 + 12.5 * row, 15, row > 3));
  return [...column(sides, 39.5), ...column(sides, 60.5), ...column(centre, 50)];
}

/** Draw a card with both its faces: the usual one, and the one for glasses. @param {Card} card */
export function cardElement(card) {
  const index = () => [rank(card, 15.5, 28, 26), shape(card[1], 15.5, 43, 20)];
  const usual = svg(
    "g",
    { class: "usual" },
    svg("rect", { x: 30, y: 21, width: 40, height: 98, rx: 4 }),
    ...index(),
    ...middle(card),
    svg("g", { transform: "rotate(180 50 70)" }, ...index()),
  );
  const large = svg("g", { class: "large" }, rank(card, 25, 48, 48), shape(card[1], 25, 78, 40));
  return html(
    "span",
    `card suit-${card[1]}`,
    svg("svg", { viewBox: "0 0 100 140", "aria-hidden": "true" }, usual, large),
  );
}

/** @param {string} suit */
export const pip = (suit) =>
  svg(
    "svg",
    { class: "pip", viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    shape(suit, 0, 0, 100),
  );

/** Draw a card as small as a word. @param {Card} card */
export const chip = (card, isMarked = false) =>
  html("span", `chip suit-${card[1]}${isMarked ? " marked" : ""}`, rankLabel(card), pip(card[1]));
