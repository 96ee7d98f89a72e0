// Logging games that were played with real cards, one by one or as a tally.

import { BASIC, rulesName } from "../../core/rules.js";
import { MOST_GAMES } from "../../history/logged.js";
import { logbookOf } from "../../sitting/logbook.js";
import { modeOf } from "../../sitting/sheets.js";
import { decimal, readNumber, readScores } from "../../words/numbers.js";
import { entries, includesLabel, inTallyLabel } from "../../words/record.js";
import { WHAT_A_SCORE_IS, WHAT_A_TALLY_IS } from "../../words/texts.js";
import { ask, openSheet, report } from "../dialogs.js";
import { button, byId, html, input } from "../dom.js";
import { gameInWords } from "./game-row.js";

/** @import {Tally} from "../../history/saved.js" */
/** @import {Sitting} from "../../sitting/sitting.js" */

const NOTHING_CHANGED = "Nothing was changed.";
const NOT_SAVED = "But this browser is not saving, so export your games before you leave.";

/** @param {string} id */
const form = (id) => /** @type {HTMLFormElement} */ (byId(id));

/**
 * Real cards are of Choice only when the player is at Choice itself, and not at its daily deal.
 * @type {(sitting: Sitting, mode: string) => import("../../history/logged.js").Variant}
 */
export const variantFor = ({ settings }, mode) =>
  mode === "choice" ? { mode, rules: BASIC } : { mode: "classic", rules: settings.rules };

/**
 * Show a form's tick box if it has a label, and else clear it.
 * @type {(id: string, label: string) => void}
 */
function drawTickBox(id, label) {
  const box = input(id);
  const [row] = /** @type {NodeListOf<HTMLElement>} */ (box.labels);
  row.hidden = !label;
  row.children[0].textContent = label;
  box.checked &&= Boolean(label);
}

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

  function draw() {
    const tallied = logbook.tallied(variant);
    for (const game of /** @type {Iterable<HTMLElement>} */ (byId("real-games").children))
      game.setAttribute("aria-pressed", String(game.dataset.mode === variant.mode));
    drawTickBox("real-tick", tallied.tallies.length ? inTallyLabel(tallied) : "");
    drawTickBox("tally-tick", tallied.outside.length ? includesLabel(tallied) : "");
    const rows = tallied.tallies.map((tally) => {
      const mend = button("", () => correct(tally), "Correct");
      return html("li", "real", gameInWords(tally), mend);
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

  /** @param {Tally} tally */
  function correct(tally) {
    correcting = tally;
    variant = { mode: tally.mode, rules: tally.rules };
    for (const name of /** @type {const} */ (["games", "wins", "date"]))
      input(`tally-${name}`).value = String(tally[name]);
    draw();
    input("tally-games").focus();
  }

  function log() {
    const place = input("real-tick").checked ? "in" : "";
    const scores = readScores(input("real-left").value);
    return logbook.log(scores, variant, input("real-date").value, place);
  }

  function logTally() {
    const [games, wins] = ["games", "wins"].map((name) =>
      readNumber(input(`tally-${name}`).value.trim() || "0", `the number of ${name}`, MOST_GAMES),
    );
    const included = input("tally-tick").checked ? logbook.tallied(variant).outside : [];
    const placed = included.map((game) => ({ ...game, place: /** @type {const} */ ("in") }));
    const date = input("tally-date").value;
    if (!correcting) return logbook.logTally(games, wins, variant, date, placed);
    const said = logbook.correct({ ...correcting, games, wins }, date, placed);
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
      const warning = sitting.autosave.failure && NOT_SAVED;
      form(id).reset();
      return `${said} In all: ${decimal(played)} played, ${decimal(won)} won. ${warning}`;
    };
    report(byId(`${id}-status`), changeAndSay, NOTHING_CHANGED);
    draw();
  }

  function askToUndo() {
    const logged = logbook.lastLog();
    const question = { text: `Take back ${entries(logged)}?`, yes: "Take back", no: "Leave it" };
    ask(question, () => act("real", () => logbook.remove(...logged)));
  }

  for (const [id, change] of Object.entries({ real: log, tally: logTally })) {
    form(id).reset();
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
