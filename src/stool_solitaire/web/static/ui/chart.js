// Bar charts. They repeat what the words beside them say, so a screen reader skips them.

import { html } from "./dom.js";

const FEWEST_BARS = 16;

/** @param {[number, string, string][]} columns Each has a value, a class and a label. */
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
