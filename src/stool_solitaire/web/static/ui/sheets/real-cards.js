// Logging games that were played with real cards, one by one or as a tally.

import { rulesName } from "../../core/rules.js";
import { MOST_GAMES } from "../../history/logged.js";
import { dayOf, isChoice } from "../../history/saved.js";
import { logbookOf } from "../../sitting/logbook.js";
import { outcome } from "../../words/games.js";
import { capital, decimal, readNumber, readScores } from "../../words/numbers.js";
import { entries } from "../../words/record.js";
import { WHAT_A_TALLY_IS } from "../../words/record_texts.js";
import { openSheet, report } from "../dialogs.js";
import { button, byId, html, input } from "../dom.js";
import { askAboutTally, askIn, dropQuestions } from "./asking.js";

/** @import {SavedGame} from "../../history/saved.js" */

const NOTHING_CHANGED = "Nothing was changed.";

/** @param {string} id */
const form = (id) => /** @type {HTMLFormElement} */ (byId(id));

class RealCards {
  /** @type {SavedGame | null} The tally that is being corrected. */
  #correcting = null;
  #logbook;
  #rules;
  #isChoice;

  /**
   * @param {import("../../sitting/sitting.js").Sitting} sitting
   * @param {SavedGame} [tally]
   */
  constructor(sitting, tally) {
    this.#logbook = logbookOf(sitting);
    this.#rules = tally && !isChoice(tally) ? tally.rules : sitting.settings.rules;
    this.#isChoice = isChoice(tally ?? sitting.play.saved);
    const classic = ["Classic ", html("small", "", `${rulesName(this.#rules)} rules`)];
    const games = [classic, ["Choice"]].map((label, place) =>
      button("", () => this.#choose(place === 1), ...label),
    );
    byId("real-games").replaceChildren(...games);
    this.#onSubmit("real", () => this.#log());
    this.#onSubmit("tally", () => this.#logTally());
    byId("real-undo").onclick = () => report(byId("real-status"), () => this.#askToUndo());
    this.#choose(this.#isChoice);
  }

  get #of() {
    return this.#isChoice ? "choice" : this.#rules;
  }

  /** @param {SavedGame | null} tally */
  correct(tally) {
    if (this.#correcting) form("tally").reset();
    this.#correcting = tally;
    byId("tally-title").textContent = tally ? "Correct the tally" : "Many games, with no scores";
    byId("tally-submit").textContent = tally ? "Save the tally" : "Log a tally";
    if (!tally) return;
    for (const name of /** @type {const} */ (["games", "wins", "date"]))
      input(`tally-${name}`).value = String(tally[name] ?? "");
    input("tally-games").focus();
  }

  /** @param {boolean} isChoice */
  #choose(isChoice) {
    this.#isChoice = isChoice;
    for (const [place, game] of [...byId("real-games").children].entries())
      game.setAttribute("aria-pressed", String(place === Number(isChoice)));
    this.correct(null);
    this.#drawTallies();
  }

  #drawTallies() {
    const rows = (this.#logbook.tallies(this.#of)?.tallies ?? []).map((tally) => {
      const words = [html("b", "", capital(outcome(tally))), html("small", "", dayOf(tally))];
      const correct = button("", () => this.correct(tally), "Correct");
      return html("li", "real", html("span", "", ...words), correct);
    });
    byId("tallies").replaceChildren(...rows);
  }

  /**
   * Only the form that was taken is cleared. The other keeps whatever is half typed.
   * @param {string} id
   * @param {() => string} change
   */
  #onSubmit(id, change) {
    form(id).onsubmit = (event) => {
      event.preventDefault();
      this.#act(id, () => {
        const said = change();
        form(id).reset();
        return said;
      });
    };
  }

  /**
   * Change the record, say so under a form, and ask whatever that calls for.
   * @param {string} id
   * @param {() => string} change
   */
  async #act(id, change) {
    for (const each of ["real", "tally"]) byId(`${each}-status`).replaceChildren();
    const question = byId(`${id}-question`);
    const changeAndDraw = () => {
      const said = change();
      const { played, won } = this.#logbook.record()[this.#isChoice ? "choice" : "classic"];
      this.#drawTallies();
      askAboutTally(question, this.#logbook, (answer) => this.#act(id, answer));
      // The totals wait for the answer, which may change them.
      const totals = `In all: ${decimal(played)} played, ${decimal(won)} won.`;
      return question.hasChildNodes() ? said : `${said} ${totals}`;
    };
    await report(byId(`${id}-status`), changeAndDraw, NOTHING_CHANGED);
    if (question.hasChildNodes()) question.scrollIntoView({ block: "nearest" });
  }

  #log() {
    const scores = readScores(input("real-left").value);
    return this.#logbook.log(scores, this.#of, input("real-date").value);
  }

  #logTally() {
    const [games, wins] = ["games", "wins"].map((name) =>
      readNumber(input(`tally-${name}`).value.trim() || "0", `the number of ${name}`, MOST_GAMES),
    );
    const date = input("tally-date").value;
    if (!this.#correcting) return this.#logbook.logTally(games, wins, this.#of, date);
    const said = this.#logbook.correct(this.#correcting, games, wins, date);
    this.correct(null);
    return said;
  }

  #askToUndo() {
    dropQuestions();
    const logged = this.#logbook.lastLog();
    askIn(byId("real-question"), `Take back ${entries(logged)}?`, [
      ["Take back", () => this.#act("real", () => this.#logbook.remove(...logged))],
      ["Leave it", dropQuestions],
    ]);
  }
}

/**
 * Open at the game on the table, or to correct a tally.
 * @param {import("../../sitting/sitting.js").Sitting} sitting
 * @param {() => void} onClose
 * @param {SavedGame} [tally]
 */
export function openRealCards(sitting, onClose, tally) {
  for (const id of ["real", "tally"]) form(id).reset();
  byId("tally-note").textContent = WHAT_A_TALLY_IS;
  byId("real-cards").onclose = onClose;
  dropQuestions();
  const sheet = new RealCards(sitting, tally);
  openSheet("real-cards");
  if (tally) sheet.correct(tally);
}
