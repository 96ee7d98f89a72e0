// Every game, a page at a time, with what can be done with each.

import { dayOf, isLogged, won } from "../../history/saved.js";
import { actionFor, logbookOf } from "../../sitting/logbook.js";
import { dealName, notes, outcome } from "../../words/games.js";
import { capital, decimal } from "../../words/numbers.js";
import { LISTS, NOTHING_YET } from "../../words/texts.js";
import { openSheet, report } from "../dialogs.js";
import { all, button, byId, html, idle } from "../dom.js";
import { drawRecord } from "./record.js";

/** @import {SavedGame} from "../../history/saved.js" */
/** @import {Controls} from "../controls.js" */

const PAGE = 20;

/**
 * A game that is removed keeps its row until the page turns, so that it can be put back.
 * @param {Controls} controls
 * @param {SavedGame} listed
 */
function row(controls, listed) {
  const logbook = logbookOf(controls.sitting);
  let game = listed;
  const [words, status, control] = [html("span"), html("p", "aside"), button("", act)];
  const item = html("li", "", words, control, status);
  words.id = `game-${game.id}`;
  control.setAttribute("aria-describedby", words.id);
  status.setAttribute("aria-live", "polite");

  function draw() {
    const details = html("small", "", [dayOf(game), ...notes(game)].join(" · "));
    words.replaceChildren(
      html("b", "", capital(outcome(game))),
      " · ",
      html("i", "", dealName(game)),
      " ",
      details,
    );
    control.textContent = actionFor(game)[1];
    item.className = `${game.status} ${isLogged(game) ? "real" : ""} ${won(game) ? "won" : ""}`;
  }

  function act() {
    const [action] = actionFor(game);
    if (action === "game") return controls.do(action, game);
    report(status, () => (action === "remove" ? logbook.remove(game) : logbook.restore(game)));
    game = logbook.find(game.id) ?? game;
    draw();
  }

  draw();
  return item;
}

/**
 * @param {Controls} controls
 * @param {string} list
 * @param {number} start
 */
function drawPage(controls, list, start) {
  const { games, total } = logbookOf(controls.sitting).page(list, start, PAGE);
  for (const tab of all("#lists button"))
    tab.setAttribute("aria-pressed", String(tab.textContent === LISTS[list]));
  for (const [id, next] of Object.entries({ newer: start - PAGE, older: start + PAGE })) {
    const exists = next >= 0 && next < total;
    idle(byId(id), !exists);
    byId(id).onclick = () => exists && drawPage(controls, list, next);
  }
  const range = `${decimal(start + 1)}–${decimal(start + games.length)} of ${decimal(total)}`;
  byId("page").textContent = total ? range : NOTHING_YET;
  byId("listed").replaceChildren(...games.map((game) => row(controls, game)));
}

/** @param {Controls} controls */
export function openGames(controls) {
  const tabs = Object.entries(LISTS).map(([list, label]) =>
    button("", () => drawPage(controls, list, 0), label),
  );
  byId("lists").replaceChildren(...tabs);
  byId("games").onclose = () => drawRecord(controls.sitting);
  openSheet("games");
  drawPage(controls, "all", 0);
}
