// The record: its figures, and logging games played with real cards.

import { rulesName } from "../../core/rules.js";
import { MOST_GAMES } from "../../history/logged.js";
import { logbookOf } from "../../sitting/logbook.js";
import { readNumber, readScores } from "../../words/numbers.js";
import { chartInWords, sections } from "../../words/reports.js";
import { NOTHING_YET, TALLY_NOTE, WHAT_COUNTS } from "../../words/texts.js";
import { scoreChart } from "../chart.js";
import { openSheet, report } from "../dialogs.js";
import { all, byId, html, input } from "../dom.js";
import { exportGames, importGames } from "./transfer.js";

/** @import {Sitting} from "../../sitting/sitting.js" */

const NOTHING_ADDED = "Nothing was added.";

/** @param {ReturnType<typeof sections>[number]} section */
function sectionElements({ title, figures, left, remark }) {
  const cells = figures.map(([name, value]) =>
    html("div", "", html("dt", "", name), html("dd", "", value)),
  );
  const scores = left.length ? [scoreChart(left), html("p", "spoken", chartInWords(left))] : [];
  return [html("h3", "", title), html("dl", "figures", ...cells), html("p", "", remark), ...scores];
}

/** @param {Sitting} sitting */
export function drawRecord(sitting) {
  const [first = [html("p", "", NOTHING_YET)], ...others] = sections(
    logbookOf(sitting).record(),
  ).map(sectionElements);
  byId("totals").replaceChildren(...first);
  byId("more-totals").replaceChildren(...others.flat());
}

/** @param {import("../controls.js").Controls} controls */
export function openRecord(controls) {
  const { sitting } = controls;
  const [logbook, { settings }] = [logbookOf(sitting), sitting];
  const clearFields = () => {
    for (const form of all("#real, #tally")) /** @type {HTMLFormElement} */ (form).reset();
  };
  /**
   * Make a handler that changes the record.
   * @param {string} id
   * @param {() => string | Promise<string>} change
   */
  const changing =
    (id, change, otherwise = "") =>
    (/** @type {Event} */ event) => {
      event.preventDefault();
      const changeAndShow = async () => {
        const said = await change();
        clearFields();
        drawRecord(sitting);
        controls.catchUp();
        return said;
      };
      report(byId(id), changeAndShow, otherwise);
    };
  /** @param {string} name */
  const count = (name) =>
    readNumber(input(`tally-${name}`).value, `the number of ${name}`, MOST_GAMES);
  const log = () =>
    logbook.log(readScores(input("real-left").value), settings.rules, input("real-date").value);
  const logTally = () =>
    logbook.logTally(count("games"), count("wins"), settings.rules, input("tally-date").value);
  byId("real").onsubmit = changing("real-status", log, NOTHING_ADDED);
  byId("real-undo").onclick = changing(
    "real-status",
    () => `${logbook.remove()} You can restore it from Your games.`,
  );
  byId("tally").onsubmit = changing("tally-status", logTally, NOTHING_ADDED);
  byId("export").onclick = () => report(byId("transfer-status"), () => exportGames(logbook));
  byId("import").onclick = () => input("import-file").click();
  byId("import-file").onchange = changing(
    "transfer-status",
    () => importGames(logbook),
    NOTHING_ADDED,
  );

  byId("real-rules").textContent = rulesName(settings.rules);
  byId("tally-note").textContent = TALLY_NOTE;
  byId("what-counts").textContent = WHAT_COUNTS;
  clearFields();
  drawRecord(sitting);
  openSheet("record");
}
