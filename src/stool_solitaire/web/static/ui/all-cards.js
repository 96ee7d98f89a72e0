// What the fan does not tell: the whole hand, and in Choice the unseen cards.

import { cardName, rankLabel, rankName, suitName } from "../core/cards.js";
import { WINDOW } from "../core/game.js";
import { mention, spelt } from "../words/mentions.js";
import { chip, pip, sentence } from "./card-art.js";
import { byId, html, show } from "./dom.js";
import { buriedInChoice } from "./fans.js";
import { frameOf } from "./playback.js";

/** @import {Card} from "../core/cards.js" */
/** @import {Offered, Screen} from "../sitting/screen.js" */

/**
 * Draw some cards under a caption, unless there are none.
 * @type {(id: string, caption: string, spoken: string, marked: unknown, make: () => HTMLElement) => void}
 */
function drawCards(id, caption, spoken, marked, make) {
  byId(id).hidden = !spoken;
  byId(id).setAttribute("aria-label", spoken);
  show(byId(id), spoken && [caption, marked], () => [html("small", "", caption), make()]);
}

/**
 * Each card stays where it is in the row of its suit, and leaves a gap when it has come.
 * @type {(suits: Card[][], marks: Record<Card, string>) => void}
 */
function drawUnseen(suits, marks) {
  /** @param {Card} card */
  const cell = (card) =>
    card in marks ? html("span", `chip ${marks[card]}`, rankLabel(card)) : html("span", "chip gap");
  /** @param {Card[]} row */
  const line = (row) =>
    html("div", `suit-${row[0][1]}`, html("span", "chip", pip(row[0][1])), ...row.map(cell));
  const spoken = suits
    .map((row) => row.filter((card) => card in marks))
    .filter((row) => row.length)
    .map((row) => `Unseen ${suitName(row[0])}: ${row.map(rankName).join(", ")}.`);
  const hasCloser = Object.values(marks).includes("marked");
  const caption = hasCloser ? "Unseen, with closers in gold" : "Unseen, in any order";
  drawCards("unseen", caption, spoken.join(" "), [suits, marks], () =>
    html("div", "suits", ...suits.map(line)),
  );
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
  drawUnseen(screen.suits, Object.fromEntries(unseen.map((card) => [card, marksOf(card)])));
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
  const spoken = held.length ? `${name}: ${held.map(cardName).join(", ")}.` : "";
  drawCards("whole-hand", name, spoken, [held, marked], () =>
    html("div", "chips", ...held.map((card) => chip(card, card === marked ? "marked" : ""))),
  );
  byId("all-cards").hidden = !(unseen.length || held.length);
}
