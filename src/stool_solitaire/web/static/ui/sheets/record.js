// The record: its figures, and the ways to its games, to real cards and to a copy.

import { logbookOf } from "../../sitting/logbook.js";
import { modeOf } from "../../sitting/sheets.js";
import { chartInWords, sections, warnings } from "../../words/reports.js";
import { NOTHING_YET, WHAT_COUNTS } from "../../words/texts.js";
import { ladder, scoreChart } from "../chart.js";
import { openSheet, report } from "../dialogs.js";
import { button, byId, html, input } from "../dom.js";
import { gameInWords } from "./game-row.js";
import { openRealCards } from "./real-cards.js";
import { exportGames, importGames } from "./transfer.js";

/** @import {Controls} from "../controls.js" */

const LATEST_WINS = 5;

/** @param {ReturnType<typeof sections>[number]} section */
function sectionElements({ title, figures, left, remark, odds, ladder: rungs }) {
  const cells = figures.map(([name, value]) =>
    html("div", "", html("dt", "", name), html("dd", "", value)),
  );
  const list = cells.length ? [html("dl", "figures", ...cells)] : [];
  const spoken = html("span", "spoken", `. ${chartInWords(left)}`);
  const beside = odds.length ? ", against the odds" : "";
  const caption = html("p", "aside caption", `Your games by cards left${beside}`, spoken);
  const scores = left.length ? [scoreChart(odds, { counts: left }), caption] : [];
  const picture = rungs.length ? [ladder(rungs)] : scores;
  return [html("h3", "", title), ...picture, ...list, ...(remark ? [html("p", "", remark)] : [])];
}

/** @param {Controls} controls */
export function drawRecord(controls) {
  const logbook = logbookOf(controls.sitting);
  const record = logbook.record();
  const parts = sections(record, modeOf(controls.sitting)).map(sectionElements);
  const [first = [html("p", "", NOTHING_YET)], ...others] = parts;
  const wins = record.wins.slice(0, LATEST_WINS).map((game) => {
    const open = () =>
      game.type === "played" ? controls.do("game", game) : byId("all-games").click();
    return html("li", "won", button("", open, gameInWords(game)));
  });
  if (wins.length) others.push([html("h3", "", "Latest classic wins"), html("ul", "", ...wins)]);
  const warned = warnings(record).map((text) => html("p", "slip", text));
  byId("totals").replaceChildren(...first, ...warned);
  byId("more-totals").replaceChildren(...others.flat());
}

/** @param {Controls} controls */
export function openRecord(controls) {
  const logbook = logbookOf(controls.sitting);
  const status = byId("transfer-status");
  byId("open-real").onclick = () => openRealCards(controls.sitting, () => drawRecord(controls));
  byId("export").onclick = () => report(status, () => exportGames(logbook));
  byId("import").onclick = () => input("import-file").click();
  byId("import-file").onchange = async () => {
    await report(status, () => importGames(logbook), "Nothing was added.");
    controls.catchUp();
    drawRecord(controls);
    status.scrollIntoView({ block: "nearest" });
  };
  byId("download").hidden = true;
  byId("what-counts").textContent = WHAT_COUNTS;
  drawRecord(controls);
  openSheet("record");
}

/** @param {Controls} controls */
export function exportNow(controls) {
  openRecord(controls);
  byId("export").click();
}
