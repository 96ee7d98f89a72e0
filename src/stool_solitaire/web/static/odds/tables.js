// The figures that ship with the package.

import { rulesName } from "../core/rules.js";
import { sum } from "../core/sum.js";
import { SIMULATED } from "./data.js";

/** @import {Rules} from "../core/rules.js" */

/**
 * Count simulated games by cards left: 0, 2, 4 and so on.
 * @param {Rules} rules
 */
export const distribution = (rules) =>
  SIMULATED[rulesName({ ...rules, flush: rules.flush && !rules.reverse, win_at: 0 })];

/**
 * Return the share of deals that leave this many cards or fewer.
 * @param {Rules} rules
 * @param {number} most
 */
export function shareUpTo(rules, most) {
  const games = distribution(rules);
  return sum(games.filter((_, index) => 2 * index <= most)) / sum(games);
}
