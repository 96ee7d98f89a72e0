// The clock, and times and dates as they are stored.

/** @typedef {string} Moment Local time with its offset, as in "2026-07-04T08:00:00.000-07:00". */

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
// Before 1973 a zone's offset could have seconds, which Date cannot read.
const EARLIEST_CLOCK = Date.UTC(1973, 0);
const LATEST_CLOCK = Date.UTC(2999, 0);
const TIME = /^.{10}T([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d+)?)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$/;

/**
 * Write a moment in UTC, so that sorting the text sorts by time.
 * @param {Moment | number} moment
 */
export const timestamp = (moment) => new Date(moment).toISOString();

/**
 * Put a moment in the player's zone, and within the years that every device can handle.
 * @param {number} milliseconds
 * @returns {Moment}
 */
export function localTime(milliseconds) {
  const date = new Date(Math.min(Math.max(milliseconds, EARLIEST_CLOCK), LATEST_CLOCK));
  const ahead = -date.getTimezoneOffset() * 60_000;
  const offset = (ahead < 0 ? "-" : "+") + timestamp(Math.abs(ahead)).slice(11, 16);
  return timestamp(date.getTime() + ahead).replace("Z", offset);
}

export const localNow = () => localTime(Date.now());

/**
 * Add to a moment, and keep its offset.
 * @param {Moment} moment
 * @param {number} milliseconds
 * @returns {Moment}
 */
export function later(moment, milliseconds) {
  const local = Date.parse(`${moment.slice(0, -6)}Z`) + milliseconds;
  return timestamp(local).replace("Z", moment.slice(-6));
}

/**
 * Write now, or just after `earlier` if the clock has not passed it.
 * @param {string} earlier
 * @param {Moment} now
 */
export function timestampAfter(earlier, now) {
  if (timestamp(now) > earlier) return timestamp(now);
  return readTime(timestamp(Date.parse(earlier) + 1)) ?? earlier;
}

/**
 * Turn an ISO 8601 time into a timestamp, or return null if it is no time.
 * @param {string} text
 */
export function readTime(text) {
  if (!(TIME.test(text) && isDate(text.slice(0, 10)))) return null;
  const written = timestamp(text.replace(/(\.\d{3})\d+/, "$1")); // Date misreads a long fraction.
  return isDate(written.slice(0, 10)) ? written : null;
}

/**
 * Return the first day of a year, month or day.
 * @param {string} text
 */
export const firstDay = (text) => `${text}-01-01`.slice(0, 10);

/**
 * Say whether this is a real year, month or day, and one that can be stored.
 * @param {string} text
 */
export function isDate(text) {
  const time = /^(19|2\d)\d\d(-\d\d){0,2}$/.test(text) ? Date.parse(firstDay(text)) : Number.NaN;
  return !Number.isNaN(time) && timestamp(time).startsWith(text); // Date takes 30 February.
}

/**
 * Say whether this is a span of years, such as 1990-2020.
 * @param {string} text
 */
export function isSpan(text) {
  const [, first, last] = /^(\d{4})-(\d{4})$/.exec(text) ?? ["", "", ""];
  return isDate(first) && isDate(last) && first < last;
}
