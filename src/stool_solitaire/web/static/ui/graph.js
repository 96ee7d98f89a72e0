// The graph of a game's chance of a win, pick by pick. Each mistake is a marked drop.

import { copyOf, html } from "./dom.js";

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
