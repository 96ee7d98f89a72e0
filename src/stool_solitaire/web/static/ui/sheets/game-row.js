// A game as a line of a list.

import { dayOf } from "../../history/saved.js";
import { dealName, notes, outcome } from "../../words/games.js";
import { capital } from "../../words/numbers.js";
import { html } from "../dom.js";

/** @param {import("../../history/saved.js").SavedGame} game */
export function gameInWords(game) {
  const details = html("small", "", [dayOf(game), ...notes(game)].filter(Boolean).join(" · "));
  const result = html("b", "", capital(outcome(game)));
  const name = html("i", "", dealName(game));
  return html("span", "", result, " ", name, " ", details);
}
