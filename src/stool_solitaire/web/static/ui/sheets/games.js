// Every game, a page at a time, with what can be done with each.

import { isLogged, won } from "../../history/saved.js";
import { actionFor, logbookOf } from "../../sitting/logbook.js";
import { decimal } from "../../words/numbers.js";
import { GAMES, LISTS, NONE_LISTED } from "../../words/record_texts.js";
import { openSheet, report } from "../dialogs.js";
import { button, byId, html, idle, input } from "../dom.js";
import { gameInWords } from "./game-row.js";
import { openRealCards } from "./real-cards.js";
import { drawRecord } from "./record.js";

/** @import {SavedGame} from "../../history/saved.js" */
/** @import {Controls} from "../controls.js" */

const PAGE = 20;

/**
 * A game that is removed keeps its row until the page turns, so that it can be put back.
 * @param {Controls} controls
 * @param {SavedGame} listed
 * @param {() => void} onChange
 */
function row(controls, listed, onChange) {
  const logbook = logbookOf(controls.sitting);
  let game = listed;
  const [status, control] = [html("p", "aside"), button("", act)];
  const correct = button("", () => openRealCards(controls.sitting, draw, game), "Correct");
  const item = html("li", "", html("span"), html("div", "row", correct, control), status);
  control.setAttribute("aria-describedby", `game-${game.id}`);
  status.setAttribute("aria-live", "polite");

  function draw() {
    game = logbook.find(game.id) ?? game;
    item.firstChild?.replaceWith(Object.assign(gameInWords(game), { id: `game-${game.id}` }));
    control.textContent = actionFor(game)[1];
    correct.hidden = !game.games || game.status === "removed";
    item.className = `${game.status} ${isLogged(game) ? "real" : ""} ${won(game) ? "won" : ""}`;
  }

  function act() {
    const [action] = actionFor(game);
    if (action === "game") return controls.do(action, game);
    report(status, () => (action === "remove" ? logbook.remove(game) : logbook.restore(game)));
    draw();
    onChange();
  }

  draw();
  return item;
}

/**
 * @param {Controls} controls
 * @param {number} start
 */
function drawPage(controls, start) {
  const logbook = logbookOf(controls.sitting);
  const read = () => logbook.page(input("lists").value, start, PAGE, input("list-games").value);
  const page = read();
  const shown = new Set(page.games.map((game) => game.id));

  /** Older goes on from the last row that is still in the list, so that no game is skipped. */
  function drawPlace({ games, total } = read()) {
    const end = start + games.filter((game) => shown.has(game.id)).length;
    const turns = { newer: start > 0 && Math.max(0, start - PAGE), older: end < total && end };
    for (const [id, next] of Object.entries(turns)) {
      idle(byId(id), next === false);
      byId(id).onclick = () => next !== false && drawPage(controls, next);
    }
    const range = end > start ? `${decimal(start + 1)}–${decimal(end)}` : "None";
    byId("page").textContent = total ? `${range} of ${decimal(total)}` : NONE_LISTED;
  }

  drawPlace(page);
  byId("listed").replaceChildren(...page.games.map((game) => row(controls, game, drawPlace)));
}

/** @param {Controls} controls */
export function openGames(controls) {
  for (const [id, labels] of Object.entries({ lists: LISTS, "list-games": GAMES })) {
    const options = Object.entries(labels).map(([value, label]) => new Option(label, value));
    byId(id).replaceChildren(...options);
    byId(id).onchange = () => drawPage(controls, 0);
  }
  byId("games").onclose = () => {
    byId("record-status").replaceChildren();
    drawRecord(controls);
  };
  openSheet("games");
  drawPage(controls, 0);
}
