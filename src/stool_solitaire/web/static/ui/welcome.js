// Before the first move: how to play, and where else to go.

import { chip, paragraphs } from "./card-art.js";
import { actionButton, byId, html, show, write } from "./dom.js";

/** @param {{cards: string[], leaving: string[], caption: string}} example */
function exampleElement({ cards, leaving, caption }) {
  const chips = cards.map((card, place) =>
    chip(card, `${place % 3 ? "" : "marked"} ${leaving.includes(card) ? "leaving" : ""}`),
  );
  return html("div", "example", ...chips, html("small", "", caption));
}

/** @param {import("../sitting/screen.js").Screen} screen */
export function drawWelcome({ welcome, suggestions }) {
  byId("welcome").hidden = !welcome;
  if (!welcome) return;
  write(byId("title").children[1], welcome.title);
  show(byId("brief"), welcome, ({ lines, examples }) => [
    ...paragraphs(lines.slice(0, 1)),
    html("div", "row", ...examples.map(exampleElement)),
    ...paragraphs(lines.slice(1)),
  ]);
  show(byId("suggestions"), suggestions, (entries) => entries.map(actionButton));
}
