// A pick's chance of a win if the coach plays on, from the search's scores. chance.py explains it.

import { sum } from "../core/sum.js";
import { DATA } from "./calibration-data.js";
import { WIN } from "./estimate.js";
import { EXACT_FROM } from "./position.js";
import { orders, worth } from "./search.js";

const STEP = WIN / 10;
const LEAST = 0.001;
const MOST = 0.99;

/**
 * Return the chances in a search with this many cards unseen.
 * @param {number[][]} outlooks
 * @param {number} unseen
 */
export function chancesOf(outlooks, unseen) {
  const [left, right] = outlooks.map((outlook) => chance(worth(sum(outlook)), unseen));
  return { left, right, exact: unseen <= EXACT_FROM || (!left && !right) };
}

/**
 * Divide whole numbers, and only once, so that every machine gives the same float.
 * @param {number} total
 * @param {number} unseen
 */
function chance(total, unseen) {
  if (unseen <= EXACT_FROM || !total) return total / orders(unseen);
  const estimate = Math.min(Math.floor(total / orders(unseen)), WIN - 1);
  const [low, high] = DATA.curves[unseen].slice(Math.floor(estimate / STEP));
  const thousandths = low * STEP + (high - low) * (estimate % STEP);
  return Math.max(LEAST, Math.min(thousandths / (1000 * STEP), MOST));
}
