// What the fan does not tell: the whole hand, and in Choice the unseen cards and the bottom one.

import { cardName, RANKS, rankLabel, rankName, SUITS, suitName } from "../core/cards.js";
import { WINDOW } from "../core/game.js";
import { plural } from "../words/classic.js";
import { mention } from "../words/mentions.js";
import { chip, pip, sentence } from "./card-art.js";
import { byId, html, show } from "./dom.js";
import { readableInChoice } from "./fans.js";
import { frameOf } from "./playback.js";

/** @import {Card} from "../core/cards.js" */
/** @import {Sitting} from "../sitting/sitting.js" */

const FEW = 9; // So few unseen cards decide a game, so they come into view unasked.
const BY_SUIT = [...SUITS].map((suit) => [...RANKS].map((rank) => rank + suit));
const BY_RANK = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));

/**
 * @param {string} id
 * @param {HTMLElement[]} parts
 * @param {string} words
 */
function fill(id, parts, words) {
  byId(id).hidden = !parts.length;
  byId(id).replaceChildren(...parts);
  byId(id).setAttribute("aria-label", words);
}

/**
 * @param {string} id
 * @param {string} name
 * @param {Card[]} cards
 * @param {(card: Card) => boolean} isMarked
 */
function drawChips(id, name, cards, isMarked) {
  const chips = cards.map((card) => chip(card, isMarked(card)));
  const parts = chips.length ? [html("small", "", name), ...chips] : [];
  fill(id, parts, `${name}: ${cards.map(cardName).join(", ")}.`);
}

/**
 * @param {Card[]} unseen
 * @param {(card: Card) => boolean} isMarked
 */
function drawGrid(unseen, isMarked) {
  /** @param {Card} card */
  const cell = (card) =>
    unseen.includes(card)
      ? html("span", isMarked(card) ? "chip marked" : "chip", rankLabel(card))
      : html("span", "chip seen");
  const rows = BY_SUIT.map((cards) => {
    const suit = cards[0][1];
    return html("div", `suit-${suit}`, html("span", "chip", pip(suit)), ...cards.map(cell));
  });
  const words = BY_SUIT.map((cards) => {
    const ranks = cards.filter((card) => unseen.includes(card)).map(rankName);
    return `Unseen ${suitName(cards[0])}: ${ranks.join(", ") || "none"}.`;
  });
  fill("unseen", rows, words.join(" "));
}

/**
 * Say where the other cards of the bottom one's rank are.
 * @param {Card | undefined} bottom
 * @param {(Card | null)[][]} places The unseen cards, and the offer.
 */
function drawBottom(bottom, ...places) {
  const line = byId("closers");
  if (!bottom) return show(line, "Your hand is empty.", sentence);
  const [unseen, offered] = places.map(
    (cards) => cards.filter((card) => card?.[0] === bottom[0]).length,
  );
  const found = [unseen && `${unseen} unseen`, offered && `${offered} on offer`].filter(Boolean);
  const others = ` ${plural(bottom)}: ${found.join(", ") || "none left"}`;
  show(line, `Bottom ${mention(bottom)}${others}`, sentence);
}

/** @param {Sitting} sitting */
export function drawAllCards({ play, settings }) {
  const [{ game }, { hand, marked, isOver }] = [play, frameOf(play)];
  const isChoice = "offer" in game;
  const isPicking = isChoice && play.position > 0 && !isOver;
  const isSpread = settings.spread && (isChoice ? isPicking : hand.length > WINDOW);
  const showsFew = isPicking && (isSpread || !settings.lap) && game.deck.length <= FEW;
  byId("closers").hidden = !isPicking;
  if (isPicking) drawBottom(hand[0], game.deck, game.offer);
  byId("all-cards").hidden = !(isSpread || showsFew);
  if (!(isSpread || showsFew)) return;

  /** @param {Card} card */
  const isWanted = (card) => card[0] === hand[0]?.[0];
  const few = showsFew ? BY_RANK.filter((card) => game.deck.includes(card)) : [];
  drawChips("last-few", "Unseen", few, isWanted);
  if (isSpread && isChoice && !showsFew) drawGrid(game.deck, isWanted);
  else byId("unseen").hidden = true;
  const fanShowsAll = hand.length <= readableInChoice(settings.glasses) + 1;
  const held = !isSpread ? [] : !isChoice ? hand.slice(0, -WINDOW) : fanShowsAll ? [] : hand;
  drawChips("whole-hand", isChoice ? "Hand" : "Under", held, (card) => card === marked);
}
