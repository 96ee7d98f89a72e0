// The end of a game: its result, and for a win, confetti.

import { SUITS } from "../core/cards.js";
import { graph as inWords } from "../words/choice.js";
import { paragraphs, pip } from "./card-art.js";
import { scoreChart } from "./chart.js";
import { actionButton, all, byId, noteLine, show, write } from "./dom.js";

/** @import * as showing from "../sitting/showing.js" */
/** @import {Sitting} from "../sitting/sitting.js" */

const CONFETTI = 70;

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
  byId("chart").replaceChildren(counts.length ? scoreChart(counts, play.game.hand.length) : "");
  show(byId("facts"), result.facts, noteLine);
  show(byId("invitation"), result.invitation, (entry) => (entry ? [actionButton(entry)] : []));
  byId("next").dataset.action = result.onward;
  write(byId("next"), actions[result.onward]);
}

/** @type {typeof import("./graph.js").graph | undefined} It is loaded for the first review. */
let graph;

/**
 * Draw the graph of the chance, at a result and through its review. Its room is kept until it comes.
 * @param {Sitting} sitting
 */
export function drawGraph(sitting) {
  const { play, actions } = sitting;
  const [chances, figure] = [play.graph(), byId(play.rewound ? "review-graph" : "result-graph")];
  for (const each of all(".graph")) each.hidden = each !== figure || !actions.pick;
  figure.setAttribute(
    "aria-label",
    chances ? inWords(chances.made, chances.mistakes) : "No graph yet",
  );
  if (chances && !graph)
    import("./graph.js").then(
      (module) => {
        ({ graph } = module);
        drawGraph(sitting);
      },
      () => {}, // The words tell all that it would.
    );
  else
    show(
      figure,
      [chances, play.position],
      () => (chances && graph?.(chances, play.position)) ?? [],
    );
}

export function celebrate() {
  navigator.vibrate?.([80, 60, 80, 60, 300]);
  const pieces = Array.from({ length: CONFETTI }, (_, index) => pip(SUITS[index % SUITS.length]));
  for (const piece of pieces)
    for (const name of ["--across", "--wait", "--spin"])
      piece.style.setProperty(name, String(Math.random()));
  byId("confetti").replaceChildren(...pieces);
}
