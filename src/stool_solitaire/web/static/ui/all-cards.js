// What the fan does not tell: the whole hand, and in Choice the unseen cards and the closers.

import { cardName, RANKS, rankLabel, rankName, SUITS, suitName } from "../core/cards.js";
import { WINDOW } from "../core/game.js";
import { mention, spelt } from "../words/mentions.js";
import { chip, pip, sentence } from "./card-art.js";
import { byId, html, show } from "./dom.js";
import { buriedInChoice } from "./fans.js";
import { frameOf } from "./playback.js";

/** @import {Card} from "../core/cards.js" */
/** @typedef {Record<Card, string>} Marked Cards in their order, each with its classes. */

const FEW = 9; // So few unseen cards decide a game, so they come into view unasked.
const BY_SUIT = [...SUITS].map((suit) => [...RANKS].map((rank) => rank + suit));

/** @type {(name: string, cards: Marked) => [HTMLElement[], string]} */
const asRow = (name, cards) => [
  [html("small", "", name), ...Object.entries(cards).map(([card, marks]) => chip(card, marks))],
  `${name}: ${Object.keys(cards).map(cardName).join(", ")}.`,
];

/** @type {typeof asRow} */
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
  return [[html("small", "", name), ...rows], words.join(" ")];
}

/**
 * @param {string} id
 * @param {typeof asRow} arrange
 * @param {string} name
 * @param {Card[]} cards
 * @param {(card: Card) => string} marksOf
 */
function drawCards(id, arrange, name, cards, marksOf) {
  byId(id).hidden = !cards.length;
  if (!cards.length) return;
  show(byId(id), Object.fromEntries(cards.map((card) => [card, marksOf(card)])), (marked) => {
    const [parts, words] = arrange(name, marked);
    byId(id).setAttribute("aria-label", words);
    return parts;
  });
}

/**
 * Say what the marks on the unseen cards mean.
 * @param {string[][]} favoured Each mark in use, with its card.
 */
const favoursKey = (favoured) => [
  "If next:",
  ...favoured.flatMap(([mark, card]) => [html("i", mark), ...sentence(`favours ${mention(card)}`)]),
];

/**
 * @param {import("../sitting/screen.js").Screen} screen
 * @param {import("../history/settings.js").Settings} settings
 */
export function drawAllCards(screen, settings) {
  const { hand, marked, isOver } = frameOf(screen);
  const isInPlay = !(screen.welcome || isOver);
  const isSpread = isInPlay && (settings.spread || screen.showsAll);
  const isPicking = isInPlay && screen.offer.length > 0;
  const isFew = screen.deck <= FEW;
  const showsUnseen = isPicking && (isSpread || (isFew && !settings.lap));
  const unseen = showsUnseen ? screen.unseen : [];
  const favours = Object.fromEntries(
    screen.offer.flatMap(({ action, favouredBy }) => favouredBy.map((card) => [card, action])),
  );
  const hinted = screen.offer.find(({ isHinted }) => isHinted)?.action;
  /** @param {string} side */
  const markOf = (side = "") => (side && side === hinted ? `${side} better` : side);
  const hasFavours = unseen.some((card) => favours[card]);
  /** @param {Card} card */
  const marksOf = (card) =>
    hasFavours ? markOf(favours[card]) : card[0] === hand[0]?.[0] ? "marked" : "";
  drawCards("last-few", asRow, "Unseen", isFew ? unseen : [], marksOf);
  drawCards("unseen", asGrid, "Unseen", isFew ? [] : unseen, marksOf);

  const fanShowsAll = !buriedInChoice(hand, settings.glasses);
  const held = !isSpread ? [] : !isPicking ? hand.slice(0, -WINDOW) : fanShowsAll ? [] : hand;
  drawCards("whole-hand", asRow, isPicking ? "Hand" : "Under", held, (card) =>
    card === marked ? "marked" : "",
  );
  byId("all-cards").hidden = !(unseen.length || held.length);

  byId("favours").hidden = !hasFavours;
  byId("closers").hidden = !isPicking;
  if (!isPicking) return;
  show(byId("closers"), screen.description.replace(/.*(?=Closers)|.*/, ""), sentence);
  if (!hasFavours) return;
  const favoured = ["left", "right"].flatMap((side, place) =>
    Object.values(favours).includes(side) ? [[markOf(side), String(screen.offer[place].card)]] : [],
  );
  show(byId("favours"), favoured, favoursKey);
  byId("favours").setAttribute("aria-label", spelt(screen.favours));
}
