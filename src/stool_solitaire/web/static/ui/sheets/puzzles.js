// The book of puzzles, a page at a time, with those that are solved and clean.

import { TOTAL } from "../../choice/puzzles.js";
import { book } from "../../sitting/sheets.js";
import { openSheet } from "../dialogs.js";
import { byId, html, idle, pictured } from "../dom.js";

/** @import {Sitting} from "../../sitting/sitting.js" */

const PAGE = 30;
/** @type {Record<string, string[]>} What a puzzle shows, and what it says. */
const STATES = { clean: ["★", "clean"], solved: ["✓", "solved"], begun: ["…", "under way"] };

/**
 * @param {Sitting} sitting
 * @param {number} first
 */
function drawPage(sitting, first) {
  const { states, current } = book(sitting);
  const last = Math.min(first + PAGE - 1, TOTAL);
  const buttons = Array.from({ length: last - first + 1 }, (_, step) => {
    const number = first + step;
    const [mark, words] = STATES[states[number]] ?? ["", "not tried"];
    const face = pictured(`Puzzle ${number}: ${words}`, String(number), html("small", "", mark));
    const button = html("button", states[number], ...face);
    Object.assign(button.dataset, { action: "puzzle", number });
    if (number === current) button.setAttribute("aria-current", "true");
    return button;
  });
  byId("book").replaceChildren(...buttons);
  for (const [id, next] of Object.entries({ easier: first - PAGE, harder: first + PAGE })) {
    const exists = next > 0 && next <= TOTAL;
    idle(byId(id), !exists);
    byId(id).onclick = () => exists && drawPage(sitting, next);
  }
  byId("book-page").textContent = `${first}–${last}`;
}

/** @param {import("../controls.js").Controls} controls */
export function openPuzzles({ sitting }) {
  const { solved, current } = book(sitting);
  const key = Object.values(STATES).map((state) => state.join("\u00a0"));
  byId("book-key").textContent = `${solved}. ${key.join(", ")}`;
  openSheet("puzzles");
  drawPage(sitting, current - ((current - 1) % PAGE));
}
