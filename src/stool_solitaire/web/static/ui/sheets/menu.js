// The menu, and its small sheets: the rules, and going to a deal number.

import { DECK } from "../../core/cards.js";
import { prepareForTheRoad } from "../../offline.js";
import { readDeal, readPuzzle } from "../../sitting/links.js";
import { screenOf } from "../../sitting/screen.js";
import { menu, modeOf, rules } from "../../sitting/sheets.js";
import { readNumber } from "../../words/numbers.js";
import { ACTIONS, ROAD, RULES } from "../../words/texts.js";
import { openSheet, report } from "../dialogs.js";
import { actionButton, button, byId, html, input, write } from "../dom.js";

/** @import {Controls} from "../controls.js" */

/**
 * Make a setting's switch or field, with a line under it for a problem.
 * @param {Controls} controls
 * @param {string} name
 * @param {string[]} words
 * @param {boolean | number} value
 */
function setting(controls, name, [label, note], value) {
  const field = document.createElement("input");
  const problem = html("p");
  problem.setAttribute("aria-live", "polite");
  const isSwitch = typeof value === "boolean";
  Object.assign(
    field,
    isSwitch
      ? { type: "checkbox", checked: value }
      : { inputMode: "numeric", value: value || "", placeholder: 0 },
  );
  /** @param {boolean | number} to */
  const change = (to) =>
    controls.changeSettings({ [name]: to }) ||
    (controls.sitting.autosave.failure && "This is not being saved.");
  // A number is taken as it is typed, so that no deal can start before it. If it is refused, so
  // are its first digits. Empty means none.
  field.oninput = () =>
    report(problem, () => {
      if (isSwitch) return change(field.checked);
      change(value);
      return change(readNumber(field.value || "0", "the number of cards", DECK.length));
    });
  const words = html("span", "", label, " ", html("small", "", note));
  return html("div", "", html("label", "switch", words, field), problem);
}

/** @param {Controls} controls */
function drawMenu(controls) {
  const parts = menu(controls.sitting);
  /** @param {typeof parts.mode[number]} entry */
  function control(entry) {
    if (ACTIONS[entry.action].is_switch)
      return setting(controls, entry.action, [entry.label, entry.note], entry.isOn);
    const element = actionButton(entry);
    if (entry.isOn) element.setAttribute("aria-current", "true");
    return element;
  }
  const more = button("", () => openSheet("more-menu"), "More");
  byId("menu-mode").replaceChildren(...parts.mode.map(control));
  byId("menu-main").replaceChildren(...parts.main.map(control), more);
  // The moves have their buttons on the table.
  byId("menu-rest").replaceChildren(...[...parts.game, ...parts.more].map(control));
  byId("menu-switch").replaceChildren(...parts.switch.map(control));
}

/** @param {Controls} controls */
export function openMenu(controls) {
  const nameTheDeal = () => write(byId("menu-title"), screenOf(controls.sitting).deal);
  byId("menu").oninput = nameTheDeal; // The switch for a short game can bring another.
  nameTheDeal();
  drawMenu(controls);
  write(byId("road"), ROAD.checking);
  prepareForTheRoad().then((state) => write(byId("road"), ROAD[state]));
  openSheet("menu");
}

/** @param {Controls} controls */
export function openRules(controls) {
  const [values, note] = rules(controls.sitting);
  const rows = Object.entries(values).map(([name, value]) =>
    setting(controls, name, RULES[name], value),
  );
  byId("house-rules").replaceChildren(...rows);
  byId("rules-note").textContent = note;
  byId("house-rules").oninput = () => drawMenu(controls); // It names the rules.
  openSheet("rules");
}

/** @param {Controls} controls */
export function openNumber(controls) {
  const field = Object.assign(input("deal-number"), { value: "" });
  const { actions } = screenOf(controls.sitting);
  const read = modeOf(controls.sitting) === "puzzle" ? readPuzzle : readDeal;
  byId("number-title").textContent = actions.number;
  byId("go-to").onsubmit = (event) => {
    event.preventDefault();
    report(byId("deal-number-problem"), () => controls.do("number", read(field.value)));
  };
  openSheet("number");
  field.focus();
}
