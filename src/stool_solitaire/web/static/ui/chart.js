// The figures: a bar chart of scores, the ladder, and the graph of a game's chance of a win.

import { sum } from "../core/sum.js";
import { percent } from "../words/numbers.js";
import { YOU } from "../words/texts.js";
import { copyOf, html } from "./dom.js";

const FEWEST_BARS = 18;

/**
 * Chart all deals by cards left (0, 2, 4...), with the player's games in front: as bars if they are
 * counted, or else a mark for each, the latest first. A screen reader skips it, and has the words.
 * @param {number[]} odds
 * @param {{counts?: number[], marks?: number[]}} mine
 */
export function scoreChart(odds, { counts = [], marks = [] }) {
  const shares = [odds, counts].map((each) => {
    const total = sum(each);
    return each.map((count) => count / total);
  });
  const tallest = Math.max(...shares.flat());
  const columns = Math.max(FEWEST_BARS, counts.length, ...marks.map((left) => left / 2 + 1));
  const figure = html("div", "chart");
  for (let index = 0; index < columns; index++) {
    const bars = ["u", "i"].map((tag, whose) => {
      const bar = html(tag);
      bar.style.height = `${(100 * (shares[whose][index] ?? 0)) / tallest}%`;
      return bar;
    });
    const left = 2 * index;
    const stack = marks.flatMap((each, age) =>
      each === left ? html("b", age ? "" : "latest") : [],
    );
    const label = html("small", "", left % 10 ? "" : String(left));
    figure.append(html("span", "", ...bars, ...stack, label));
  }
  figure.setAttribute("aria-hidden", "true");
  return figure;
}

/**
 * Set the player's level among the players of the ladder.
 * @param {[string, number][]} rungs
 */
export function ladder(rungs) {
  const rows = rungs.map(([name, share]) => {
    const row = html("li", "", html("span", "", name), html("b", "", percent(share)));
    row.classList.toggle("you", name === YOU);
    row.style.setProperty("--share", String(share / rungs[0][1]));
    return row;
  });
  return html("ol", "ladder", ...rows);
}

/**
 * A pick's own drop is upright, and the slopes between picks are the luck of the cards.
 * @param {{best: number[], made: number[], mistakes: number[]}} chances
 * @param {number} shown The pick that is on show, if any.
 */
export function graph({ best, made, mistakes }, shown) {
  /** @param {number} pick */
  const across = (pick) => (100 * (pick + 0.5)) / best.length;
  /** @param {number} pick */
  const drop = (pick) => `${across(pick)} ${100 - 100 * best[pick]}V${100 - 100 * made[pick]}`;
  const line = `M${best.map((_, pick) => drop(pick)).join("L")}`;
  const outlines = {
    area: `${line}V100H${across(0)}Z`,
    line,
    drops: mistakes.map((pick) => `M${drop(pick)}`).join(""),
    cursor: shown in best ? `M${across(shown)} 0V100` : "",
  };
  const picture = copyOf("plot");
  for (const [name, outline] of Object.entries(outlines))
    picture.querySelector(`.${name}`)?.setAttribute("d", outline);

  // Each pick has a strip to tap. A mistake's is wider, and holds its mark.
  const strips = best.map((_, pick) => {
    const strip = html("span");
    Object.assign(strip.dataset, { action: "pick", number: pick + 1 });
    if (mistakes.includes(pick))
      strip.appendChild(html("i")).style.setProperty("--chance", String(made[pick]));
    return strip;
  });
  return [picture, ...strips];
}
