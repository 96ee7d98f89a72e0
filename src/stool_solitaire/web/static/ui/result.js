// The end of a game: its result, and for a win, confetti.

import { SUITS } from "../core/cards.js";
import { graph as inWords } from "../words/choice.js";
import { paragraphs, pip } from "./card-art.js";
import { actionButton, all, byId, noteLine, show, write } from "./dom.js";

/** @import * as showing from "../sitting/showing.js" */
/** @import {Sitting} from "../sitting/sitting.js" */

const CONFETTI = 70;

/** @type {typeof import("./chart.js") | undefined} */
let figures;

/** Only a game's end has figures, so they load after the page. The words tell all that they do. */
export async function loadFigures() {
  figures = await import("./chart.js").catch(() => undefined);
}

/**
 * @param {Sitting} sitting
 * @param {ReturnType<typeof showing.result>} result
 */
export function drawResult(sitting, result) {
  for (const id of ["result", "facts", "onward"]) byId(id).hidden = !result;
  if (!result || !sitting.play.won) byId("confetti").replaceChildren();
  if (!result) return write(byId("headline"), "Result");
  const { play, actions } = sitting;
  byId("result").classList.toggle("won", play.won);
  write(byId("headline"), result.headline);
  show(byId("remarks"), result.remarks, paragraphs);
  const counts = play.chart();
  const chart = counts.length && figures?.scoreChart(counts, play.game.hand.length);
  byId("chart").replaceChildren(chart || "");
  show(byId("facts"), result.facts, noteLine);
  show(byId("invitation"), result.invitation, (entry) => (entry ? [actionButton(entry)] : []));
  byId("next").dataset.action = result.onward;
  write(byId("next"), actions[result.onward]);
}

/**
 * Draw the graph of the chance, at a result and through its review. Its room is kept until it comes.
 * @param {Sitting} sitting
 */
export function drawGraph({ play, actions }) {
  const [chances, figure] = [play.graph(), byId(play.rewound ? "review-graph" : "result-graph")];
  for (const each of all(".graph")) each.hidden = each !== figure || !actions.pick;
  const name = chances ? inWords(chances.made, chances.mistakes) : "No graph yet";
  figure.setAttribute("aria-label", name);
  const parts = () => (chances && figures?.graph(chances, play.position)) ?? [];
  show(figure, figures && [chances, play.position], parts);
}

export function celebrate() {
  navigator.vibrate?.([80, 60, 80, 60, 300]);
  const pieces = Array.from({ length: CONFETTI }, (_, index) => pip(SUITS[index % SUITS.length]));
  for (const piece of pieces)
    for (const name of ["--across", "--wait", "--spin"])
      piece.style.setProperty(name, String(Math.random()));
  byId("confetti").replaceChildren(...pieces);
}
