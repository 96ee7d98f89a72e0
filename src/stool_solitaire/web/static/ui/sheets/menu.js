// The menu: its settings, its rules, and going to a deal number.

import { DECK } from "../../core/cards.js";
import { LAST_DEAL } from "../../core/deals.js";
import { dailySummary } from "../../sitting/showing.js";
import { readNumber } from "../../words/numbers.js";
import { LABELS, RULES, SETTINGS, WHY_CHOICE } from "../../words/texts.js";
import { openSheet, report } from "../dialogs.js";
import { byId, caption, html, input } from "../dom.js";

/** @import {Controls} from "../controls.js" */

/**
 * Make a setting's row, and the line under it for a problem.
 * @param {Controls} controls
 * @param {string} name
 * @param {string[]} words
 * @param {unknown} value
 */
function settingRow(controls, name, [label, hint], value) {
  const field = Object.assign(document.createElement("input"), { id: name.replace("_", "-") });
  const problem = Object.assign(html("p"), { id: `${field.id}-problem` });
  problem.setAttribute("aria-live", "polite");
  const isSwitch = typeof value === "boolean";
  Object.assign(
    field,
    isSwitch ? { type: "checkbox", checked: value } : { inputMode: "numeric", value },
  );
  // A number is taken as it is typed, so that no deal can start before it. Empty means none.
  const read = () =>
    isSwitch ? field.checked : readNumber(field.value || "0", "the number of cards", DECK.length);
  field.oninput = () =>
    report(problem, () => {
      const warning = controls.changeSettings({ [name]: read() });
      return warning || (controls.sitting.isSaving ? "" : "This is not being saved.");
    });
  const words = html("span", "", label, " ", html("small", "", hint));
  return [html("label", "switch", words, field), problem];
}

/**
 * @param {Controls} controls
 * @param {string} [fieldToFocus]
 */
export function openMenu(controls, fieldToFocus) {
  const { sitting } = controls;
  /** @type {Record<string, unknown>} */
  const values = { ...sitting.settings, ...sitting.settings.rules };
  for (const [id, names] of Object.entries({ settings: SETTINGS, rules: RULES })) {
    const rows = Object.entries(names).flatMap(([name, words]) =>
      settingRow(controls, name, words, values[name]),
    );
    byId(id).replaceChildren(...rows);
  }
  caption("menu-switch", sitting.actions.switch, sitting.settings.choice ? "" : WHY_CHOICE);
  caption("menu-daily", LABELS.daily, dailySummary(sitting).today);
  input("deal-number").value = "";
  byId("go-to").onsubmit = (event) => {
    event.preventDefault();
    report(byId("deal-number-problem"), () =>
      controls.do("number", readNumber(input("deal-number").value, "a deal number", LAST_DEAL)),
    );
  };
  openSheet("menu");
  if (fieldToFocus) byId(fieldToFocus).focus();
}
