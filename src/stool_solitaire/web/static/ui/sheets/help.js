// How to play the game that is on the table, and the keys.

import { openSheet } from "../dialogs.js";
import { byId, html, paragraphs } from "../dom.js";
import { KEYS } from "../keys.js";

/** @param {import("../controls.js").Controls} controls */
export function openHelp({ sitting }) {
  byId("lesson").replaceChildren(...paragraphs(sitting.play.lesson()));
  byId("keys").replaceChildren(
    ...KEYS.flatMap(({ keys, help }) => [html("dt", "", keys.join(", ")), html("dd", "", help)]),
  );
  openSheet("help");
}
