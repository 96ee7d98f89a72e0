// Every game, a page at a time, with what can be done with each.

import { hasAWin, listed } from "../../history/lists.js";
import { asListed, tallied } from "../../history/logged.js";
import { statusOf } from "../../history/saved.js";
import { logbookOf } from "../../sitting/logbook.js";
import { capital, decimal } from "../../words/numbers.js";
import { inTallyLabel } from "../../words/record.js";
import { GAMES, LISTS, NONE_LISTED, OPENING_LABELS } from "../../words/texts.js";
import { openSheet, report } from "../dialogs.js";
import { button, byId, html, idle, input } from "../dom.js";
import { gameInWords } from "./game-row.js";
import { openRealCards, variantFor, withWarning } from "./real-cards.js";
import { drawRecord } from "./record.js";

/** @import {Logged, SavedGame} from "../../history/saved.js" */
/** @import {Controls} from "../controls.js" */

const PAGE = 20;

let start = 0;
/** @type {Set<string>} A game keeps its row until the page turns, so that it can be put back. */
let shown = new Set();
let changedId = "";
/** What the last change did. It stands in the row that was changed. */
const outcome = Object.assign(html("p", "aside"), { tabIndex: -1 });

/**
 * Return the controls of an entry for real cards.
 * @type {(controls: Controls, entry: Logged, games: SavedGame[]) => HTMLElement[]}
 */
function entryControls(controls, entry, games) {
  const { sitting } = controls;
  const logbook = logbookOf(sitting);
  /** @param {() => string} change */
  const changing = (change) => () => {
    changedId = entry.id;
    report(outcome, () => withWarning(sitting, change()));
    drawRows(controls);
  };
  /** @type {(label: string, change: () => string) => HTMLElement} */
  const changer = (label, change) => button("", changing(change), label);
  if (entry.removed) return [changer("Restore", () => logbook.restore(entry))];
  const other = variantFor(sitting, entry.mode === "choice" ? "classic" : "choice");
  const found = [
    changer(`To ${capital(other.mode)}`, () => logbook.correct({ ...entry, ...other })),
    changer("Remove", () => logbook.remove(entry)),
  ];
  if (entry.type === "tally") {
    const correct = () => openRealCards(sitting, () => drawRows(controls), entry);
    return [button("", correct, "Correct"), ...found];
  }
  const tallies = tallied(games, entry);
  if (!tallies.tallies.length) return found;
  const box = Object.assign(document.createElement("input"), {
    type: "checkbox",
    checked: entry.place === "in",
  });
  box.onchange = changing(() => logbook.correct(entry, entry.date, box.checked ? "in" : "beside"));
  return [html("label", "switch", html("span", "", inTallyLabel(tallies)), box), ...found];
}

/** @type {(controls: Controls, game: SavedGame, games: SavedGame[]) => HTMLElement} */
function row(controls, game, games) {
  const status = statusOf(game);
  const parts =
    game.type === "played"
      ? [button("", () => controls.do("game", game), OPENING_LABELS[status])]
      : entryControls(controls, game, games);
  const words = Object.assign(gameInWords(game), { id: `game-${game.id}` });
  for (const part of parts) part.setAttribute("aria-describedby", words.id);
  const marks = [status, game.type === "played" ? "" : "real", hasAWin(game) ? "won" : ""];
  const item = html("li", marks.join(" "), words, html("div", "row", ...parts));
  if (game.id === changedId) item.append(outcome);
  return item;
}

/** @param {Controls} controls */
function drawRows(controls) {
  const games = asListed(logbookOf(controls.sitting).games);
  const list = listed(input("lists").value, games, input("list-games").value);
  // Older goes on from the last row that is still in the list, so that no game is skipped.
  const end = start + list.filter((game) => shown.has(game.id)).length;
  const range =
    end > start ? `${decimal(start + 1)}–${decimal(end)} of ${decimal(list.length)}` : "";
  byId("page").textContent = shown.size ? range : NONE_LISTED;
  idle(byId("newer"), start === 0);
  idle(byId("older"), end >= list.length);
  byId("newer").onclick = () => turnTo(controls, Math.max(0, start - PAGE));
  byId("older").onclick = () => end < list.length && turnTo(controls, end);
  const rows = games.filter((game) => shown.has(game.id)).map((game) => row(controls, game, games));
  byId("listed").replaceChildren(...rows);
  if (outcome.isConnected) outcome.focus(); // The control that had the focus has been made anew.
}

/** @type {(controls: Controls, first: number) => void} */
function turnTo(controls, first) {
  const list = logbookOf(controls.sitting).listed(input("lists").value, input("list-games").value);
  start = first < list.length ? first : 0;
  shown = new Set(list.slice(start, start + PAGE).map((game) => game.id));
  changedId = "";
  drawRows(controls);
  byId("listed").parentElement?.scrollTo(0, 0);
}

/** @param {Controls} controls */
export function openGames(controls) {
  for (const [id, labels] of Object.entries({ lists: LISTS, "list-games": GAMES })) {
    const options = Object.entries(labels).map(([value, label]) => new Option(label, value));
    if (!byId(id).hasChildNodes()) byId(id).append(...options);
    byId(id).onchange = () => turnTo(controls, 0);
  }
  byId("games").onclose = () => drawRecord(controls);
  openSheet("games");
  turnTo(controls, 0);
}
