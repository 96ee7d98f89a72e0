// The figures: a bar chart of scores, and the graph of a game's chance of a win.

import { copyOf, html } from "./dom.js";

const FEWEST_BARS = 16;

/**
 * The bars repeat what the words beside them say, so a screen reader skips them.
 * @param {[number, string, string][]} columns Each has a value, a class and a label.
 */
function bars(columns) {
  const most = Math.max(...columns.map(([value]) => value), 1);
  const figure = html("div", "chart");
  for (const [value, className, label] of columns) {
    const bar = html("i", className);
    bar.style.height = `${(100 * value) / most}%`;
    bar.hidden = !value && className !== "marked";
    figure.append(html("span", "", bar, html("small", "", label)));
  }
  figure.setAttribute("aria-hidden", "true");
  return figure;
}

/**
 * Chart games by cards left (0, 2, 4...). One result may be marked.
 * @param {number[]} counts
 */
export const scoreChart = (counts, marked = Number.NaN) =>
  bars(
    Array.from({ length: Math.max(counts.length, FEWEST_BARS) }, (_, index) => {
      const [left, games] = [2 * index, counts[index] ?? 0];
      if (left === marked) return [games, "marked", "you"];
      const isLabelled = !(left % 10 || Math.abs(left - marked) <= 4);
      return [games, left < marked ? "better" : "", isLabelled ? String(left) : ""];
    }),
  );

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
