// The figures: a bar chart of scores, the ladder, and the graph of a game's chance of a win.

import { percent } from "../words/numbers.js";
import { copyOf, html } from "./dom.js";

const FEWEST_BARS = 16;

/**
 * Chart games by cards left (0, 2, 4...). One result may be marked, or the odds set behind them.
 * The bars repeat what the words beside them say, so a screen reader skips them.
 * @param {number[]} counts
 * @param {{marked?: number, odds?: number[]}} options
 */
export function scoreChart(counts, { marked = Number.NaN, odds = [] }) {
  const [mine, all] = [counts, odds].map((each) => {
    const total = each.reduce((sum, count) => sum + count, 0);
    return each.map((count) => count / total);
  });
  /** @type {(tag: string, kind: string, share?: number) => HTMLElement} */
  function bar(tag, kind, share = 0) {
    const element = html(tag, kind);
    element.style.height = `${(100 * share) / Math.max(...mine, ...all)}%`;
    return element;
  }
  const figure = html("div", "chart");
  for (let place = 0; place < Math.max(counts.length, FEWEST_BARS); place++) {
    const left = 2 * place;
    const isLabelled = !(left % 10 || Math.abs(left - marked) <= 4);
    const label = html("small", "", isLabelled ? String(left) : "");
    if (left === marked) label.textContent = "you";
    const kind = left === marked ? "marked" : "";
    figure.append(html("span", "", bar("u", "", all[place]), bar("i", kind, mine[place]), label));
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
    row.classList.toggle("you", name === "You");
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
