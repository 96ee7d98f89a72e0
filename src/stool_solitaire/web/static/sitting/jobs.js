// The slow work that a sitting consults the coach for. It is named, so that a worker can do it.

import { advise, coachGame } from "../choice/advice.js";
import { review } from "../choice/review.js";
import { deal } from "../core/deals.js";
import { play } from "../core/game.js";
import { wins } from "../core/rules.js";

/**
 * Return the first deal from this one on that wins under classic rules or, with none, that the
 * coach wins.
 * @param {number} number
 * @param {import("../core/rules.js").Rules | null} rules
 */
function winnerFrom(number, rules) {
  for (let each = number; ; each++) {
    const { hand } = rules ? play(deal(each), rules) : coachGame(deal(each));
    if (rules ? wins(rules, hand.length) : !hand.length) return each;
  }
}

/** @type {Record<string, (...args: any[]) => unknown>} */
export const JOBS = { advise, review, winnerFrom };
