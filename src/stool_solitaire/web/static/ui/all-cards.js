// What the fan does not tell: the whole hand, and in Choice the unseen cards.

import { cardName, RANKS, rankLabel, rankName, SUITS, suitName } from "../core/cards.js";
import { SHORT_DECK } from "../core/deals.js";
import { WINDOW } from "../core/game.js";
import { mention, spelt } from "../words/mentions.js";
import { chip, pip, sentence } from "./card-art.js";
import { byId, html, show } from "./dom.js";
import { buriedInChoice } from "./fans.js";
import { frameOf } from "./playback.js";

/** @import {Card} from "../core/cards.js" */
/** @import {Offered, Screen} from "../sitting/screen.js" */
/** @typedef {Record<Card, string>} Marked Cards in their order, each with its classes. */
/** @typedef {(name: string, cards: Marked) => [HTMLElement, string]} Arrange A picture, and words. */

const BY_SUIT = [...SUITS].map((suit) => [...RANKS].map((rank) => rank + suit));

/** @type {Arrange} */
const asRow = (name, cards) => [
  html("div", "chips", ...Object.entries(cards).map(([card, marks]) => chip(card, marks))),
  `${name}: ${Object.keys(cards).map(cardName).join(", ")}.`,
];

/** @type {Arrange} */
function asGrid(name, cards) {
  /** @param {Card} card */
  const cell = (card) =>
    card in cards
      ? html("span", `chip ${cards[card]}`, rankLabel(card))
      : html("span", "chip seen");
  const rows = BY_SUIT.map((suited) => {
    const suit = suited[0][1];
    return html("div", `suit-${suit}`, html("span", "chip", pip(suit)), ...suited.map(cell));
  });
  const words = BY_SUIT.map((suited) => {
    const ranks = suited.filter((card) => card in cards).map(rankName);
    return `${name} ${suitName(suited[0])}: ${ranks.join(", ") || "none"}.`;
  });
  return [html("div", "grid", ...rows), words.join(" ")];
}

/**
 * @param {string} id
 * @param {Arrange} arrange
 * @param {string} name
 * @param {Card[]} cards
 * @param {(card: Card) => string} marksOf
 */
function drawCards(id, arrange, name, cards, marksOf) {
  byId(id).hidden = !cards.length;
  show(byId(id), Object.fromEntries(cards.map((card) => [card, marksOf(card)])), (marked) => {
    const [drawn, words] = arrange(name, marked);
    byId(id).setAttribute("aria-label", words);
    return [html("small", "label", id === "unseen" ? `${name}, in any order` : name), drawn];
  });
}

/**
 * Return the mark of the next cards that favour a pick.
 * @param {Offered} offered
 */
const markOf = ({ action, isHinted }) => (isHinted ? `${action} better` : action);

/**
 * @param {Screen} screen
 * @param {import("../history/settings.js").Settings} settings
 */
export function drawAllCards(screen, { spread, glasses }) {
  const { hand, marked, isOver } = frameOf(screen);
  const unseen = screen.showsUnseen && !isOver ? screen.unseen : [];
  const favoured = screen.offer.filter(({ favouredBy }) => unseen.length && favouredBy.length);
  /** @param {Card} card */
  function marksOf(card) {
    if (favoured.length)
      return favoured
        .filter((each) => each.favouredBy.includes(card))
        .map(markOf)
        .join();
    return screen.closers.includes(card) ? "marked" : "";
  }
  drawCards("unseen", unseen.length < SHORT_DECK ? asRow : asGrid, "Unseen", unseen, marksOf);
  byId("favours").hidden = !favoured.length;
  byId("favours").setAttribute("aria-label", spelt(screen.favours));
  show(byId("favours"), favoured, () =>
    favoured.flatMap((each) => [
      html("i", markOf(each)),
      ...sentence(`favours ${mention(String(each.card))} `),
    ]),
  );

  let held = hand.slice(0, -WINDOW);
  if (screen.offer.length) held = buriedInChoice(hand, glasses) ? hand : [];
  if (isOver || favoured.length || !(spread || (screen.showsAll && screen.showsUnseen))) held = [];
  const name = screen.offer.length ? "Hand" : "Under";
  drawCards("whole-hand", asRow, name, held, (card) => (card === marked ? "marked" : ""));
  byId("all-cards").hidden = !(unseen.length || held.length);
}
