// Cards as SVG. Suits are shapes, because phones turn the characters into emoji.

import { cardName, RANKS, rankLabel } from "../core/cards.js";
import { MENTION } from "../words/mentions.js";
import { copyOf, html } from "./dom.js";

/** @import {Card} from "../core/cards.js" */

// A card keeps any stop that follows it on its own line.
const MENTION_AND_STOP = new RegExp(`${MENTION.source}([.,:;]?)`);
const PEARL = "c-8 0-8 12 0 12s8-12 0-12z";
/**
 * The suits, and the court's hats, each about 100 across. Every number is a relative length, so
 * that multiplying them all scales the shape.
 * @type {Record<string, string>}
 */
const SHAPES = {
  H: "m0 48c-12-18-47-40-47-69 0-15 11-25 24-25 10 0 19 6 23 17 4-11 13-17 23-17 13 0 24 10 24 25 0 29-35 51-47 69z",
  D: "m0-50q18 28 41 50-23 22-41 50-18-28-41-50 23-22 41-50z",
  S: "m0-50c12 18 45 36 45 61 0 13-9 21-21 21-8 0-15-4-20-11 1 12 5 21 13 28h-34c8-7 12-16 13-28-5 7-12 11-20 11-12 0-21-8-21-21 0-25 33-43 45-61z",
  C: "m-13-7c-10-8-12-23-3-32 8-10 24-10 32 0 9 9 7 24-3 32 11-6 25-3 31 8 6 11 1 25-10 31-12 5-25 0-30-12 1 13 5 22 13 29h-34c8-7 12-16 13-29-5 12-18 17-30 12-11-6-16-20-10-31 6-11 20-14 31-8z",
  K: "m-40 22l-10-52 28 24 22-34 22 34 28-24-10 52zm0 7h80v11h-80zm37-91h6v6h6v6h-6v12h-6v-12h-6v-6h6z",
  Q: `m-36 22l-10-42q18 26 24-10 14 32 22-8 8 40 22 8 6 36 24 10l-10 42zm0 7h72v11h-72z
    m-12-64${PEARL}m24-11${PEARL}m24-9${PEARL}m24 9${PEARL}m24 11${PEARL}`,
  J: "m-38 22c-4-36 58-42 72 0zm-8 7h88v11h-88zm58-39c-4-26 12-42 36-46 0 26-10 42-36 46z",
};
// For two to ten: which of seven rows have a pip at each side, and which have one in the middle.
const PIPS = ["/06", "/036", "06/", "06/3", "036/", "036/1", "036/15", "0246/3", "0246/15"];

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
  const value = RANKS.indexOf(code) + 1;
  if (value === 1) return [shape(suit, 50, 70, 38)];
  if (value > 10)
    return [shape(code, 50, 48, 32), shape(suit, 50, 70, 13), shape(code, 50, 92, -32)];
  const [sides, centre] = PIPS[value - 2].split("/");
  /**
   * @param {string} rows
   * @param {number} x
   */
  const column = (rows, x) =>
    [...rows].map(Number).map((row) => shape(suit, x, 32.5 + 12.5 * row, row > 3 ? -15 : 15));
  return [...column(sides, 39.5), ...column(sides, 60.5), ...column(centre, 50)];
}

/**
 * Draw a card with both its faces: the usual one, and the one for glasses. Each face's shapes are
 * one path, because an element for each would slow every tap.
 * @param {Card} card
 */
export function cardElement(card) {
  const [element, suit] = [copyOf("card"), card[1]];
  const [usual, large] = element.querySelectorAll("path");
  const corners = shape(suit, 15.5, 43, 20) + shape(suit, 84.5, 97, -20);
  usual.setAttribute("d", corners + middle(card).join(""));
  large.setAttribute("d", shape(suit, 25, 78, 40));
  for (const rank of element.querySelectorAll("text")) {
    rank.textContent = rankLabel(card);
    if (card[0] === "T") rank.setAttribute("textLength", "0.84em");
  }
  element.classList.add(`suit-${suit}`);
  return element;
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
  return parts.map((part, place) => {
    if (place % 3 !== 1) return place % 3 ? "" : part;
    const picture = html("span", `chip mention suit-${part[1]}`, pip(part[1]));
    picture.dataset.rank = rankLabel(part);
    picture.setAttribute("aria-hidden", "true");
    const name = html("span", "spoken", cardName(part));
    return html("span", "unbroken", picture, name, parts[place + 1]);
  });
}

/** @param {string[]} texts */
export const paragraphs = (texts) => texts.map((text) => html("p", "", ...sentence(text)));
