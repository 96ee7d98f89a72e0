// The end of a game: its result, and for a win, a fountain of cards.

import { DECK } from "../core/cards.js";
import { graph as inWords } from "../words/choice.js";
import { cardElement, paragraphs } from "./card-art.js";
import { actionButton, all, byId, html, noteLine, show, write } from "./dom.js";

/** @import {Screen} from "../sitting/screen.js" */

/** @type {typeof import("./chart.js") | undefined} */
let figures;

/** Only a game's end has figures, so they load after the page. The words tell all that they do. */
export async function loadFigures() {
  figures = await import("./chart.js").catch(() => undefined);
}

/**
 * @param {Screen} screen
 * @param {Screen["result"]} result
 */
export function drawResult({ actions, hand, suggestions }, result) {
  for (const id of ["result", "facts", "onward"]) byId(id).hidden = !result;
  if (!result?.isWin) byId("confetti").replaceChildren();
  if (!result) return write(byId("headline"), "Result");
  write(byId("headline"), result.headline);
  show(byId("remarks"), result.remarks, paragraphs);
  write(byId("which-game"), result.title);
  const marks = [hand.length, ...result.today.slice(1)];
  const chart = result.odds.length && figures?.scoreChart(result.odds, { marks });
  const caption = `${marks.length > 1 ? "Your games today" : "This game"}, among all deals`;
  byId("chart").replaceChildren(...(chart ? [chart, html("small", "", caption)] : []));
  show(byId("facts"), result.facts, noteLine);
  show(byId("invitation"), suggestions, (entries) => entries.map(actionButton));
  byId("next").dataset.action = result.onward;
  write(byId("next"), actions[result.onward]);
}

/**
 * Draw the graph of the chance, at a result or in its review. Its room is kept until it comes.
 * @param {Screen} screen
 */
export function drawGraph({ graph: chances, isRewound, position, actions, showsUnseen }) {
  const figure = byId(isRewound ? "review-graph" : "result-graph");
  const isOnShow = actions.pick && !(isRewound && showsUnseen); // Next cards take its place.
  for (const each of all(".graph")) each.hidden = each !== figure || !isOnShow;
  const name = chances ? inWords(chances.made, chances.mistakes) : "No graph yet";
  figure.setAttribute("aria-label", name);
  const parts = () => (chances && figures?.graph(chances, position)) ?? [];
  show(figure, figures && [chances, position], parts);
}

/**
 * A win against long odds throws the whole deck in the air, and any other a handful.
 * @param {Screen} screen
 */
export function celebrate({ offer }) {
  navigator.vibrate?.([80, 60, 80, 60, 300]);
  const cards = DECK.filter((_, index) => !offer.length || index % 4 === 0).map(cardElement);
  for (const [index, card] of cards.entries()) {
    card.style.setProperty("--index", String(index));
    for (const name of ["--across", "--up"]) card.style.setProperty(name, String(Math.random()));
  }
  byId("confetti").replaceChildren(...cards);
}
