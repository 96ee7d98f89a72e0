// Cards as SVG. Suits are shapes, because phones turn the characters into emoji.

import { cardName, rankLabel } from "../core/cards.js";
import { MENTION } from "../words/mentions.js";
import { copyOf, html } from "./dom.js";

/** @import {Card} from "../core/cards.js" */

// A card keeps any stop that follows it on its own line.
const MENTION_AND_STOP = new RegExp(`${MENTION.source}([.,:;]?)`);
/**
 * The suits, each about 100 across. Every number is a relative length, so
 * that multiplying them all scales the shape.
 * @type {Record<string, string>}
 */
const SHAPES = {
  H: "m0 48c-12-18-47-40-47-69 0-15 11-25 24-25 10 0 19 6 23 17 4-11 13-17 23-17 13 0 24 10 24 25 0 29-35 51-47 69z",
  D: "m0-50q18 28 41 50-23 22-41 50-18-28-41-50 23-22 41-50z",
  S: "m0-50c12 18 45 36 45 61 0 13-9 21-21 21-8 0-15-4-20-11 1 12 5 21 13 28h-34c8-7 12-16 13-28-5 7-12 11-20 11-12 0-21-8-21-21 0-25 33-43 45-61z",
  C: "m-13-7c-10-8-12-23-3-32 8-10 24-10 32 0 9 9 7 24-3 32 11-6 25-3 31 8 6 11 1 25-10 31-12 5-25 0-30-12 1 13 5 22 13 29h-34c8-7 12-16 13-29-5 12-18 17-30 12-11-6-16-20-10-31 6-11 20-14 31-8z",
};
// By rank: which of thirteen rows have a pip at each side, and which have one in the middle.
/** @type {Record<string, number[][]>} */
// biome-ignore format: A card a line is easier to read.
const PIPS = {
  2: [[], [0, 12]],
  3: [[], [0, 6, 12]],
  4: [[0, 12], []],
  5: [[0, 12], [6]],
  6: [[0, 6, 12], []],
  7: [[0, 6, 12], [3]],
  8: [[0, 6, 12], [3, 9]],
  9: [[0, 4, 8, 12], [6]],
  T: [[0, 4, 8, 12], [2, 10]],
};

/** @type {Record<string, string>} Each shape at each size that has been drawn. */
const scaled = {};

/**
 * Outline a shape. A negative size turns it over.
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function shape(name, x, y, size) {
  scaled[name + size] ??= SHAPES[name].replace(/-?\d+/g, (n) => ` ${(Number(n) * size) / 100}`);
  return `M${x} ${y}${scaled[name + size]}`;
}

/** @param {Card} card */
function middle([code, suit]) {
  if (!PIPS[code]) return code === "A" ? [shape(suit, 50, 70, 52)] : [];
  const [sides, centre] = PIPS[code];
  /** @type {(rows: number[], x: number) => string[]} */
  const column = (rows, x) => rows.map((row) => shape(suit, x, 22 + 8 * row, row > 6 ? -19 : 19));
  return [...column(sides, 33.5), ...column(sides, 66.5), ...column(centre, 50)];
}

/**
 * Draw a card with both its faces: the usual one, and the one for glasses. Each face's shapes are
 * one path, because an element for each would slow every tap.
 * @param {Card} card
 */
export function cardElement(card) {
  const element = copyOf("card");
  const suit = card[1];
  const [usual, onRobe, large] = element.querySelectorAll("path");
  const corners = shape(suit, 12, 39, 15) + shape(suit, 88, 101, -15);
  usual.setAttribute("d", corners + middle(card).join(""));
  large.setAttribute("d", shape(suit, 25, 78, 40));
  if ("JQK".includes(card[0])) {
    element.querySelector("use")?.setAttribute("href", `#${card[0]}`);
    onRobe.setAttribute("d", shape(suit, 50, 102, 14));
  }
  for (const rank of element.querySelectorAll("text")) {
    rank.textContent = rankLabel(card);
    if (card[0] === "T") rank.setAttribute("textLength", "0.76em");
  }
  element.classList.add(`suit-${suit}`);
  return element;
}

/**
 * Draw a few cards that teach a rule, over their caption.
 * @param {import("../words/classic.js").Example} example
 */
export function picture({ cards, compared, leaving, caption }) {
  const hand = html("div", "hand");
  hand.setAttribute("aria-hidden", "true");
  for (const card of cards) {
    const element = hand.appendChild(cardElement(card));
    element.dataset.role = compared.includes(card) ? "compared" : "held";
    element.classList.toggle("leaves", leaving.includes(card));
  }
  return html("figure", "", hand, html("figcaption", "", caption));
}

/** @param {string} suit */
export function pip(suit) {
  const element = copyOf("pip");
  element.children[0].setAttribute("d", SHAPES[suit]);
  return element;
}

/**
 * Draw a card as small as a word. A browser that translates the page must leave its rank alone.
 * @param {Card} card
 */
export const chip = (card, marks = "") =>
  Object.assign(html("span", `chip suit-${card[1]} ${marks}`, rankLabel(card), pip(card[1])), {
    translate: false,
  });

/**
 * Draw a sentence's cards, and spell them for a screen reader. The style sheet writes their ranks.
 * @param {string} text
 */
export function sentence(text) {
  const parts = text.split(MENTION_AND_STOP);
  return parts.map((part, index) => {
    if (index % 3 !== 1) return index % 3 ? "" : part;
    const face = html("span", `chip mention suit-${part[1]}`, pip(part[1]));
    face.dataset.rank = rankLabel(part);
    face.setAttribute("aria-hidden", "true");
    const name = html("span", "spoken", cardName(part));
    return html("span", "unbroken", face, name, parts[index + 1]);
  });
}

/** @param {string[]} texts */
export const paragraphs = (texts) => texts.map((text) => html("p", "", ...sentence(text)));
