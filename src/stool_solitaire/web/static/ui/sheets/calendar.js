// The last weeks of daily deals. Any day that has come can be opened.

import { calendar } from "../../sitting/sheets.js";
import { months } from "../../words/record.js";
import { DAILY_LESSON } from "../../words/texts.js";
import { openSheet } from "../dialogs.js";
import { button, byId, html, pictured } from "../dom.js";

/** @type {Record<string, string[]>} What a day shows, and what it says. */
const STATES = {
  won: ["★", "won"],
  begun: ["…", "under way"],
  open: ["play", "not played yet"],
  missed: ["", "play as practice"],
};

/** @param {import("../controls.js").Controls} controls */
export function openCalendar(controls) {
  byId("calendar").onchange = () => drawCalendar(controls);
  drawCalendar(controls);
  openSheet("calendar");
}

/** @param {import("../controls.js").Controls} controls */
function drawCalendar(controls) {
  const { today, streak, days } = calendar(controls.sitting);
  const buttons = days
    .filter(({ state }) => state !== "future")
    .map(({ date, state, left }) => {
      /** @param {Intl.DateTimeFormatOptions} parts */
      const name = (parts) => new Date(`${date}T12:00`).toLocaleDateString("en-GB", parts);
      const [mark, words] = STATES[state] ?? [`${left} left`, `${left} left`];
      const lines = [
        html("small", "", name({ weekday: "short" })),
        name({ day: "numeric" }),
        html("small", "", mark),
      ];
      const face = pictured(`${name({ dateStyle: "full" })}: ${words}`, ...lines);
      return button(state, () => controls.do("daily", date), ...face);
    });
  byId("streak").textContent = `Today: ${today}. ${streak}`;
  byId("months").textContent = months(days);
  byId("days").replaceChildren(...buttons);
  byId("daily-lesson").textContent = DAILY_LESSON;
}
