// The choices that the game remembers.

import { BASIC } from "../core/rules.js";
import { readRules } from "./checking.js";

export const DEFAULTS = {
  ...{ rules: BASIC, relaxed: false, spread: false, lap: false, glasses: false, choice: false },
  ...{ taught: false, taught_choice: false, invitations: 0, shortcuts: true },
  ...{ mode: "", came_from: "", winnable: "" },
};

/** @typedef {typeof DEFAULTS} Settings */
/** @typedef {Partial<Settings & typeof BASIC>} Changes Each rule has a name of its own. */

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
 * Read one setting from JSON, or throw.
 * @param {keyof Settings} name
 * @param {unknown} value
 */
export function readSetting(name, value) {
  const setting = name === "rules" ? readRules(value) : value;
  if (setting === null || typeof setting !== typeof DEFAULTS[name]) throw new Error("wrong type");
  return setting;
}
