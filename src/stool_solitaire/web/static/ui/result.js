// The end of a game: its result, and for a win, confetti.

import { SUITS } from "../core/cards.js";
import { pip } from "./card-art.js";
import { handChart, scoreChart } from "./chart.js";
import { all, byId, paragraphs, write } from "./dom.js";

/** @import * as showing from "../sitting/showing.js" */
/** @import {Sitting} from "../sitting/sitting.js" */

const CONFETTI = 70;

/**
 * @param {Sitting} sitting
 * @param {ReturnType<typeof showing.result>} result
 */
export function drawResult(sitting, result) {
  byId("result").hidden = !result;
  if (!result || !sitting.play.won) byId("confetti").replaceChildren();
  if (!result) return write(byId("headline"), "Result");
  const { play, actions, settings } = sitting;
  const remarks = [...result.remarks];
  byId("result").classList.toggle("won", play.won);
  write(byId("headline"), result.headline);
  byId("costliest").hidden = !actions.costliest;
  // The last remark is about that pick, so it goes beside the button.
  write(all("#costliest p")[0], (actions.costliest && remarks.pop()) || "");
  byId("rarity").replaceChildren(...paragraphs(remarks));
  const chart =
    "costliest" in play
      ? handChart(play.handSizes, play.costliest?.index)
      : result.chart.length
        ? scoreChart(result.chart, play.game.hand.length)
        : "";
  byId("distribution").replaceChildren(chart);
  write(byId("facts"), result.facts.join(" · "));
  byId("invitation").hidden = !result.invitation;
  byId("invitation").dataset.action = settings.choice ? "new" : "switch";
  write(byId("invitation"), result.invitation);
  byId("replay").hidden = Boolean(play.saved.daily);
  byId("result-calendar").hidden = !play.saved.daily;
  byId("next").dataset.action = actions.waiting ? "waiting" : "new";
  write(byId("next"), actions.waiting ?? actions.new);
}

export function celebrate() {
  navigator.vibrate?.([80, 60, 80, 60, 300]);
  const pieces = Array.from({ length: CONFETTI }, (_, index) => pip(SUITS[index % SUITS.length]));
  for (const piece of pieces)
    for (const name of ["--across", "--wait", "--spin"])
      piece.style.setProperty(name, String(Math.random()));
  byId("confetti").replaceChildren(...pieces);
}
