// The graph of a game's chance of a win, pick by pick. Each mistake is a marked drop.

import { copyOf, html } from "./dom.js";

const REACH = 22; // In pixels: a tap this near a mistake means that mistake.

/**
 * A pick's own drop is upright, at its place. The slopes between picks are the cards' luck.
 * @param {{best: number[], made: number[], mistakes: number[]}} chances
 * @param {number} shown The pick that is on show, if any.
 * @param {(pick: number) => void} goTo
 */
export function graph({ best, made, mistakes }, shown, goTo) {
  const figure = copyOf("graph");
  const plot = /** @type {HTMLElement} */ (figure.lastElementChild);
  const across = (/** @type {number} */ pick) => (100 * pick) / Math.max(1, best.length - 1);
  const down = (/** @type {number} */ chance) => 100 - 100 * chance;
  const drop = (/** @type {number} */ pick) =>
    `${across(pick)} ${down(best[pick])}V${down(made[pick])}`;
  const line = `M${best.map((_, pick) => drop(pick)).join("L")}`;
  const outlines = {
    area: `${line}V100H0Z`,
    line,
    drops: mistakes.map((pick) => `M${drop(pick)}`).join(""),
    cursor: shown in best ? `M${across(shown)} 0V100` : "",
  };
  for (const [name, outline] of Object.entries(outlines))
    plot.querySelector(`.${name}`)?.setAttribute("d", outline);
  for (const pick of mistakes) {
    const mark = plot.appendChild(html("i"));
    Object.assign(mark.style, { left: `${across(pick)}%`, top: `${down(made[pick])}%` });
  }

  figure.onclick = ({ x }) => {
    const { left, width } = plot.getBoundingClientRect();
    const gap = (/** @type {number} */ pick) => Math.abs(left + (width * across(pick)) / 100 - x);
    const near = mistakes.filter((pick) => gap(pick) < REACH && pick !== shown);
    goTo((near.length ? near : [...best.keys()]).sort((a, b) => gap(a) - gap(b))[0]);
  };
  return figure;
}
