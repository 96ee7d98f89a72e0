// The clock, and times and dates as they are stored.

/** @typedef {string} Moment Local time with its offset, as in "2026-07-04T08:00:00.000-07:00". */

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
const TIME =
  /^([12]\d{3}-\d\d-\d\d)T(\d\d)(?::?([0-5]\d)(?::?([0-5]\d))?)?(?:\.(\d*))?(?:Z|([+-])(\d\d):(\d\d))$/;

/**
 * Write a moment in UTC, so that sorting the text sorts by time.
 * @param {Moment | number} moment
 */
export const timestamp = (moment) => new Date(moment).toISOString();

/**
 * @param {Date} date
 * @returns {Moment}
 */
export function localTime(date) {
  const ahead = -date.getTimezoneOffset() * 60_000;
  const offset = (ahead < 0 ? "-" : "+") + timestamp(Math.abs(ahead)).slice(11, 16);
  return timestamp(date.getTime() + ahead).replace("Z", offset);
}

/** A clock that has been reset to 1970 would date games that cannot be stored. */
export const localNow = () => localTime(new Date(Math.max(Date.now(), Date.UTC(1971, 0, 2))));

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
 * @param {string | null} earlier
 * @param {Moment} now
 */
export const timestampAfter = (earlier, now) =>
  timestamp(Math.max(Date.parse(now), earlier ? Date.parse(earlier) + 1 : 0));

/**
 * Turn an ISO 8601 time into a timestamp, or return null if it is no time.
 * @param {string} text
 */
export function readTime(text) {
  const found = TIME.exec(text);
  if (!found || !isDate(found[1])) return null;
  const [hours, minutes, seconds, aheadHours, aheadMinutes] = [2, 3, 4, 7, 8].map((group) =>
    Number(found[group] ?? 0),
  );
  const milliseconds = Number((found[5] ?? "").slice(0, 3).padEnd(3, "0"));
  const clock = hours * HOUR + (minutes * 60 + seconds) * 1000 + milliseconds;
  const ahead = aheadHours * HOUR + aheadMinutes * 60_000;
  if (clock > DAY || ahead >= DAY) return null;
  const written = timestamp(Date.parse(found[1]) + clock + (found[6] === "-" ? ahead : -ahead));
  return isDate(written.slice(0, 4)) ? written : null;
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

/**
 * Return the two years of a span, or else a date twice.
 * @param {string} text
 */
export const ends = (text) => (isSpan(text) ? text.split("-") : [text, text]);
