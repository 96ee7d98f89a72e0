// Logging games that were played with real cards, one by one or as a tally.

import { BASIC, rulesName } from "../../core/rules.js";
import { MOST_GAMES } from "../../history/logged.js";
import { score, tally } from "../../history/saved.js";
import { logbookOf } from "../../sitting/logbook.js";
import { modeOf } from "../../sitting/sheets.js";
import { decimal, readNumber, readScores } from "../../words/numbers.js";
import { entries, inTallyLabel } from "../../words/record.js";
import { ACTIONS, INCLUDES_SINGLES, WHAT_A_SCORE_IS, WHAT_A_TALLY_IS } from "../../words/texts.js";
import { ask, openSheet, report } from "../dialogs.js";
import { button, byId, html, input } from "../dom.js";
import { gameInWords } from "./game-row.js";

/** @import {Tally} from "../../history/saved.js" */
/** @import {Sitting} from "../../sitting/sitting.js" */

const NOTHING_CHANGED = "Nothing was changed.";

/** @param {string} id */
const form = (id) => /** @type {HTMLFormElement} */ (byId(id));

/**
 * Real cards are of Choice only when the player is at Choice itself, and not at its daily deal.
 * @type {(sitting: Sitting, mode: string) => import("../../history/logged.js").Variant}
 */
export const variantFor = ({ settings }, mode) =>
  mode === "choice" ? { mode, rules: BASIC } : { mode: "classic", rules: settings.rules };

/**
 * Show a form's tick box if it has a label.
 * @type {(id: string, label: string) => void}
 */
function drawTickBox(id, label) {
  const [row] = /** @type {NodeListOf<HTMLElement>} */ (input(id).labels);
  row.hidden = !label;
  row.children[0].textContent = label;
}

/**
 * Add a warning to what a change says, if it could not be stored.
 * @type {(sitting: Sitting, said: string) => string}
 */
export const withWarning = ({ autosave }, said) =>
  autosave.failure ? `${said} But this browser is not saving, so export before you leave.` : said;

/**
 * Open at the game on the table, or to correct a tally.
 * @param {Sitting} sitting
 * @param {() => void} onClose
 * @param {Tally} [toCorrect]
 */
export function openRealCards(sitting, onClose, toCorrect) {
  const logbook = logbookOf(sitting);
  let variant = variantFor(sitting, modeOf(sitting));
  /** @type {Tally | undefined} */
  let correcting;

  /** @type {Record<string, import("../../history/saved.js").Place>} By form, if its box was used. */
  const overruled = {};

  function tickByDates() {
    for (const [id, blank] of Object.entries({ real: score(variant), tally: tally(variant) })) {
      const date = input(`${id}-date`).value;
      const isAsItWas = id === "tally" && date === correcting?.date;
      if (!overruled[id])
        input(`${id}-tick`).checked = !isAsItWas && logbook.isPlacedBy(blank, date);
    }
  }

  function draw() {
    const tallied = logbook.tallied(variant);
    for (const game of /** @type {Iterable<HTMLElement>} */ (byId("real-games").children))
      game.setAttribute("aria-pressed", String(game.dataset.mode === variant.mode));
    drawTickBox("real-tick", tallied.tallies.length ? inTallyLabel(tallied) : "");
    drawTickBox("tally-tick", tallied.outside.length ? INCLUDES_SINGLES : "");
    tickByDates();
    const rows = tallied.tallies.map((each) => {
      const mend = button("", () => correct(each), "Correct");
      return html("li", "real", gameInWords(each), mend);
    });
    byId("tallies").replaceChildren(...rows);
    byId("tally-title").textContent = correcting
      ? "Correct the tally"
      : "Many games, with no scores";
    byId("tally-submit").textContent = correcting ? "Save the tally" : "Log a tally";
  }

  /** @param {string} mode */
  function choose(mode) {
    if (correcting) form("tally").reset();
    correcting = undefined;
    variant = variantFor(sitting, mode);
    draw();
  }

  /** @param {Tally} old */
  function correct(old) {
    correcting = old;
    variant = { mode: old.mode, rules: old.rules };
    for (const name of /** @type {const} */ (["games", "wins", "date"]))
      input(`tally-${name}`).value = String(old[name]);
    draw();
    input("tally-games").focus();
  }

  function log() {
    const scores = readScores(input("real-left").value);
    return logbook.log(scores, variant, input("real-date").value, overruled.real);
  }

  function logTally() {
    const [games, wins] = ["games", "wins"].map((name) =>
      readNumber(input(`tally-${name}`).value.trim() || "0", `the number of ${name}`, MOST_GAMES),
    );
    const date = input("tally-date").value;
    if (!correcting) return logbook.logTally(games, wins, variant, date, overruled.tally);
    const said = logbook.correct({ ...correcting, games, wins }, date, overruled.tally);
    correcting = undefined;
    return said;
  }

  /**
   * Change the record, and say so under a form. The other form keeps whatever is half typed.
   * @type {(id: string, change: () => string) => void}
   */
  function act(id, change) {
    for (const each of ["real", "tally"]) byId(`${each}-status`).replaceChildren();
    const changeAndSay = () => {
      const said = change();
      const { played, won } = logbook.record()[variant.mode === "choice" ? "choice" : "classic"];
      const totals = `${ACTIONS[variant.mode].label} in all: ${decimal(played)} played, ${decimal(won)} won.`;
      if (id === "real" || input("tally-games").value) form(id).reset(); // Wins alone log nothing.
      return withWarning(sitting, `${said} ${totals}`);
    };
    report(byId(`${id}-status`), changeAndSay, NOTHING_CHANGED);
    draw();
  }

  function askToUndo() {
    const logged = logbook.lastLog();
    const question = { text: `Take back ${entries(logged)}?`, yes: "Take back", no: "Leave it" };
    ask(question, () => {
      choose(logged[0].mode);
      act("real", () => logbook.remove(...logged));
    });
  }

  for (const [id, change] of Object.entries({ real: log, tally: logTally })) {
    form(id).reset();
    form(id).onreset = () => (overruled[id] = "");
    input(`${id}-date`).oninput = tickByDates;
    input(`${id}-tick`).onchange = () =>
      (overruled[id] = input(`${id}-tick`).checked ? "in" : "beside");
    form(id).onsubmit = (event) => {
      event.preventDefault();
      act(id, change);
    };
  }
  const rules = html("small", "", `${rulesName(sitting.settings.rules)} rules`);
  const games = Object.entries({ classic: ["Classic ", rules], choice: ["Choice"] });
  byId("real-games").replaceChildren(
    ...games.map(([mode, label]) => {
      const game = button("", () => choose(mode), ...label);
      game.dataset.mode = mode;
      return game;
    }),
  );
  byId("real-undo").onclick = () => report(byId("real-status"), askToUndo);
  byId("real-note").textContent = WHAT_A_SCORE_IS;
  byId("tally-note").textContent = WHAT_A_TALLY_IS;
  byId("real-cards").onclose = onClose;
  draw();
  openSheet("real-cards");
  if (toCorrect) correct(toCorrect);
}
