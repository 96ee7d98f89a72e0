// The keys of the table of actions, for a desktop.

import { screenOf } from "../sitting/screen.js";
import { ACTIONS } from "../words/texts.js";
import { all } from "./dom.js";

/** @type {Record<string, string[]>} Here, arrows play too, and some keys are the browser's own. */
const HERE = { s: ["s", "left"], r: ["r", "right"], d: ["d", "down"], tab: [], escape: [], f1: [] };
const HELD_DOWN = ["draw", "back", "forward"]; // A held key makes no pick and deals no game.

/** @param {string} action */
export function keysOf(action) {
  const { keys, screens } = ACTIONS[action];
  const named = screens.includes("phone") && keys ? keys.split(" ") : [];
  return named.flatMap((key) => HERE[key] ?? key);
}

/**
 * Name a key as the table does. A letter of another alphabet goes by its place.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  if (key === " ") return "space";
  const name = /^(?![a-z])\p{L}$/iu.test(key) ? code : key;
  return name.replace(/^(Key|Arrow)/, "").toLowerCase();
}

/**
 * @param {import("../sitting/sitting.js").Sitting} sitting
 * @param {(action: string) => void} act
 */
export function watchKeys(sitting, act) {
  for (const button of all("button[data-move]"))
    button.setAttribute("aria-keyshortcuts", keysOf(String(button.dataset.action))[0]);
  // Space and Enter play, unless the player has tabbed to a button in order to press it.
  let isTabbing = false;
  addEventListener("pointerdown", () => (isTabbing = false), true);

  addEventListener("keydown", (event) => {
    const name = nameOf(event);
    const target = /** @type {Element} */ (event.target);
    const isPress = name === "space" || name === "enter";
    if (isPress && event.repeat && target.matches("button")) event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
      return;
    isTabbing ||= name === "tab";
    if (isPress && target.matches(isTabbing ? "button" : ".offer")) return;
    if (name.length === 1 && !sitting.settings.shortcuts) return;
    const action = Object.keys(screenOf(sitting).actions).find((each) =>
      keysOf(each).includes(name),
    );
    if (action || isPress) event.preventDefault();
    if (action && (!event.repeat || HELD_DOWN.includes(action))) act(action);
  });
}
