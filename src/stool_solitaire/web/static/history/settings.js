// The choices that the game remembers.

import { BASIC } from "../core/rules.js";
import { readRules } from "./checking.js";

const DEFAULTS = {
  rules: BASIC,
  short: /** @type {boolean | null} */ (null),
  relaxed: false,
  spread: false,
  lap: false,
  glasses: false,
  taught: false,
  taught_choice: false,
  invitations: 0,
  taught_peek: false,
  advised: "",
  shortcuts: true,
  recent: "",
  winnable: "",
};
const MODE_NAMES = ["classic", "choice", "daily", "puzzle"];

/** @typedef {typeof DEFAULTS} Settings */
/** @typedef {Partial<Settings & typeof BASIC>} Changes Each rule has a name of its own. */

/**
 * Return every mode, the one that was on the table last first.
 * @param {Settings} settings
 */
export const modesOf = ({ recent }) => [
  ...new Set([...recent.split(" ").filter((name) => MODE_NAMES.includes(name)), ...MODE_NAMES]),
];

/**
 * Take the changes that belong to an object.
 * @template {object} T
 * @param {T} values
 * @param {Changes} changes
 * @returns {T}
 */
export function withChanges(values, changes) {
  const own = Object.entries(changes).filter(([name]) => name in values);
  return { ...values, ...Object.fromEntries(own) };
}

/**
 * Return the settings with these changes.
 * @param {Settings} settings
 * @param {Changes} changes
 */
export const changed = (settings, changes) =>
  withChanges({ ...settings, rules: withChanges(settings.rules, changes) }, changes);

/**
 * Read settings from their JSON. One that cannot be read takes its default, without a fuss.
 * @param {(name: string) => string | null} textOf
 */
export function readSettings(textOf) {
  /** @param {string} name */
  function read(name) {
    try {
      const value = JSON.parse(textOf(name) ?? "null");
      return name === "rules" ? readRules(value) : value;
    } catch {
      return null;
    }
  }
  // Before version 4, three settings held the recent modes.
  const modes = [read("mode"), read("came_from"), read("choice") && "choice"];
  const defaults = {
    ...DEFAULTS,
    recent: modes.filter((name) => MODE_NAMES.includes(name)).join(" "),
  };
  const found = Object.entries(defaults).map(([name, usual]) => {
    const value = read(name) ?? usual;
    return [name, typeof value === typeof (usual ?? false) ? value : usual];
  });
  return /** @type {Settings} */ (Object.fromEntries(found));
}
