// A bar chart of games by cards left.

import { html } from "./dom.js";

const FEWEST_BARS = 16;

/** The counts are for 0, 2, 4 and so on. One result may be marked. @param {number[]} counts @param {number} [marked] */
export function chart(counts, marked) {
  const most = Math.max(...counts, 1);
  const bars = Array.from({ length: Math.max(counts.length, FEWEST_BARS) }, (_, index) => {
    const [left, games] = [2 * index, counts[index] ?? 0];
    const bar = html("i", left === marked ? "marked" : marked && left < marked ? "better" : "");
    bar.style.height = `${(100 * games) / most}%`;
    bar.hidden = !games && left !== marked;
    const nearMark = marked !== undefined && Math.abs(left - marked) <= 4;
    const tick = left === marked ? "you" : left % 10 || nearMark ? "" : String(left);
    return html("span", "", bar, html("small", "", tick));
  });
  const figure = html("div", "chart", ...bars);
  figure.setAttribute("aria-hidden", "true");
  return figure;
}
