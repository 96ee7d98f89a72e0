// The figures that ship with the package.

import { rulesName } from "../core/rules.js";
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
  let within = 0;
  let all = 0;
  for (const [place, games] of distribution(rules).entries()) {
    all += games;
    if (2 * place <= most) within += games;
  }
  return within / all;
}
