// How to play the game that is on the table, and its keys.

import { lesson, taught } from "../../sitting/sheets.js";
import { capital } from "../../words/numbers.js";
import { ACTIONS } from "../../words/texts.js";
import { picture } from "../card-art.js";
import { openSheet } from "../dialogs.js";
import { byId, html } from "../dom.js";
import { keysOf } from "../keys.js";

/** @param {import("../controls.js").Controls} controls */
export function openHelp({ sitting }) {
  const rows = taught(sitting).flatMap((action) => {
    const keys = keysOf(action).map(capital).join(", ");
    return keys ? [html("dt", "", keys), html("dd", "", ACTIONS[action].label)] : [];
  });
  byId("lesson").replaceChildren(...lesson(sitting).map(picture));
  byId("keys").replaceChildren(...rows);
  openSheet("help");
}
