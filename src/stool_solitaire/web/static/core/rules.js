// The options that a classic game is played under.

/** @typedef {{shift: boolean, flush: boolean, reverse: boolean, win_at: number}} Rules */

export const SWITCHES = /** @type {const} */ (["shift", "flush", "reverse"]);
/** @type {Rules} */
export const BASIC = { shift: false, flush: false, reverse: false, win_at: 0 };

/** @param {Rules} rules */
export function rulesName(rules) {
  const winAt = rules.win_at ? [`win at ${rules.win_at}`] : [];
  return [...SWITCHES.filter((name) => rules[name]), ...winAt].join(", ") || "basic";
}

/** @type {(rules: Rules, other: Rules) => boolean} */
export const sameRules = (rules, other) => rulesName(rules) === rulesName(other);

/**
 * @param {Rules} rules
 * @param {number | null} left
 */
export const wins = (rules, left) => left !== null && left <= rules.win_at;
