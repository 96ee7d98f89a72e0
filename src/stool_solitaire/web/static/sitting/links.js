// Links to a game, such as ?deal=120&shift=1, ?deal=7&choice=1, ?daily=2026-07-04 and ?puzzle=12.

import { LAST_DEAL } from "../core/deals.js";
import { BASIC, SWITCHES, sameRules } from "../core/rules.js";
import { readDate } from "../history/dates.js";
import { dailyOf, isChoice, played } from "../history/saved.js";
import { readNumber } from "../words/numbers.js";

const NAMES = ["deal", "daily", "puzzle", "choice", "short", "win_at", ...SWITCHES];
const HOME_NAMES = "localhost local localdomain lan home home.arpa internal intranet fritz.box";
const PRIVATE_HOSTS = [
  /^[^.:]+$/,
  new RegExp(`(^|\\.)(${HOME_NAMES.replaceAll(".", "\\.").replaceAll(" ", "|")})$`),
  /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3}$/,
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])(\.\d+){2}$/, // Carriers and VPNs share these.
  /^\[(?![23]\w{3}:)/, // Only 2000::/3 is routed, of IPv6.
];

export class CutLink extends Error {}

/** @param {string} text */
export const readDeal = (text) => readNumber(text, "a deal number", LAST_DEAL);

/**
 * Read a puzzle's number. The book itself refuses one that it does not have.
 * @param {string} text
 */
export function readPuzzle(text) {
  if (/^\d{1,15}$/.test(text.trim())) return Number(text);
  throw new Error("a puzzle goes by its number");
}

/**
 * Undo what messages do to a link: capitals, "&amp;", and a full stop after it.
 * @param {string} search
 */
function queryOf(search) {
  const mended = search
    .toLowerCase()
    .replace(/&(amp(;|%3b))+|%26/g, "&")
    .replaceAll("%3d", "=")
    .replaceAll("win-at", "win_at");
  return new URLSearchParams(mended.replace(/[.,;!)]+$/, ""));
}

/**
 * Say whether a query stops in the middle of a name, before a value, or in the middle of a day.
 * @param {URLSearchParams} query
 */
function isCut(query) {
  const [name = "", value = ""] = [...query].pop() ?? [];
  if (name === "daily") return /^\d{1,4}(-\d{0,2}(-\d?)?)?$/.test(value); // With none, it is today.
  return name !== "" && value === "" && NAMES.some((each) => each.startsWith(name));
}

/**
 * Return the sitting's action for a query, and its argument, or null if it names no game.
 * Throw if it is bad.
 * @param {string} search
 * @returns {{action: string, argument: any} | null}
 */
export function readLink(search) {
  const query = queryOf(search);
  if (isCut(query)) throw new CutLink();
  if (!NAMES.some((name) => query.has(name))) {
    if (/\b(deal|daily|puzzle)\b/.test(search.toLowerCase()))
      throw new Error("its deal cannot be read");
    return null;
  }
  /** @param {string} name */
  const isOn = (name) => {
    const value = query.get(name) ?? "0";
    if (!["0", "1", "false", "true"].includes(value)) throw new Error(`${name} is 1 or 0`);
    return value === "1" || value === "true";
  };
  const rules = {
    ...BASIC,
    win_at: readNumber(query.get("win_at") ?? "0", "the number of cards that wins", 52),
  };
  for (const name of SWITCHES) rules[name] = isOn(name);
  const [day, deal, puzzle] = ["daily", "deal", "puzzle"].map((name) => query.get(name));
  const short = isOn("short");
  const choice = short || isOn("choice") || (day ?? puzzle) !== null;
  if (choice && !sameRules(rules, BASIC)) throw new Error("Choice has no house rules");
  if ([day, deal, puzzle].filter((game) => game !== null).length > 1)
    throw new Error("it names more than one game");
  if (short && deal === null) throw new Error("only a numbered deal can be short");
  if (puzzle !== null) return { action: "puzzle", argument: readPuzzle(puzzle) };
  if (day !== null) return { action: "daily", argument: day && readDate(day) };
  if (deal === null) throw new Error("it names no deal");
  const mode = choice ? "choice" : "classic";
  return { action: "link", argument: played({ mode, cards: readDeal(deal), short, rules }) };
}

/**
 * Return the link of a game that has a number.
 * @param {import("../history/saved.js").Played} saved
 * @param {string} page
 */
export function linkTo(saved, page) {
  if (saved.mode === "puzzle") return new URL(`?puzzle=${saved.cards}`, page).href;
  if (saved.mode === "daily") return new URL(`?daily=${dailyOf(saved)}`, page).href;
  const options = Object.entries({ ...saved.rules, choice: isChoice(saved), short: saved.short });
  const query = options.map(([name, value]) => (value ? `&${name}=${Number(value)}` : "")).join("");
  return new URL(`?deal=${saved.cards}${query}`, page).href;
}

/**
 * Say whether a friend on another network could open this address.
 * @param {string} page
 */
export function isPublic(page) {
  const host = new URL(page).hostname.replace(/\.$/, "");
  return !PRIVATE_HOSTS.some((pattern) => pattern.test(host));
}
