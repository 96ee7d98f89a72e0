// Dates as people type them.

import { quoted } from "../core/quoting.js";
import { DAY, isDate, isSpan, later } from "./times.js";

export const MONTHS = [
  ...["january", "february", "march", "april", "may", "june", "july"],
  ...["august", "september", "october", "november", "december"],
];
const DAYS_AGO = ["today", "yesterday"];
const FILLERS = ["of", "the", "from", "to", "until"];
const UP_TO_NOW = "-|–|on|onwards?|(-|–|to|until) ?(now|today|present)";
const OPEN_SPAN = new RegExp(`^((from|since) \\d{4}|(from |since )?\\d{4} ?(${UP_TO_NOW}))$`);

/**
 * Turn a typed day, month, year or span of years into digits, or throw. It never guesses.
 * @param {string} typed
 * @param {string} [now] Given this, it also reads "today", "since 1990" and "the 1990s".
 */
export function readDate(typed, now) {
  const text = typed.trim();
  const spaced = text.toLowerCase().replace(/^(\d{4})(\d\d)(\d\d)$/, "$1 $2 $3");
  const words =
    spaced.replace(/(\d)(st|nd|rd|th)\b/g, "$1").match(/\d+|(?:(?!\d)[\p{L}\p{N}])+/gu) ?? [];
  let parts = [...words].filter((part) => !FILLERS.includes(part));
  const daysAgo = DAYS_AGO.indexOf(parts.join());
  if (now && daysAgo >= 0) return later(now, -daysAgo * DAY).slice(0, 10);
  if (now && OPEN_SPAN.test(spaced)) {
    const since = spaced.replace(/\D/g, "");
    const year = now.slice(0, 4);
    parts = since < year ? [since, year] : [since];
  }
  if (now && /^(the )?\d{3}0['’]?s$/.test(spaced)) {
    const lastYear = Math.min(Number(parts[0]) + 9, Number(now.slice(0, 4)));
    parts = [...new Set([parts[0], String(lastYear)])];
  }
  const span = parts.join("-");
  if (isSpan(span) && /\d[\s,;&]+\d/.test(spaced))
    throw new Error(`${quoted(text)} is two years; log each by itself, or write ${span}`);
  if (isSpan(span)) return span;
  const written = readings(parts).map((each) => each.map((n) => n.padStart(2, "0")).join("-"));
  const dates = [...new Set(written)].sort();
  const possible = dates.filter(isDate);
  if (possible.length === 1) return possible[0];
  if (possible.length || (parts.length === 3 && parts.every((part) => /^\d\d?$/.test(part))))
    throw new Error(`the date ${quoted(text)} is ambiguous; write it like 1998-07-04`);
  if (dates[0] < "1900") throw new Error(`dates go back to 1900, and ${quoted(text)} is earlier`);
  throw new Error(`${quoted(text)} is not a date; write it like 1998-07-04`);
}

/**
 * Return each order of year, month and day that the parts could mean.
 * @param {string[]} parts
 */
function readings(parts) {
  const [year, ...others] = parts.filter((part) => /^\d{4}$/.test(part));
  if (!year || others.length) return [];
  const rest = parts.filter((part) => part !== year);
  for (const [index, part] of rest.entries()) {
    const month = MONTHS.findIndex((name) => part.length >= 3 && name.startsWith(part));
    if (month >= 0) return [[year, String(month + 1), ...rest.filter((_, n) => n !== index)]];
  }
  const orders = parts[0] === year ? [rest] : [rest, [...rest].reverse()];
  return orders.map((order) => [year, ...order]);
}
