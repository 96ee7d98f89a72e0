// Numbers as sentences show them, and as people type them.

const LARGEST_NAMED = 1e6; // A higher limit is of no help to someone who has mistyped.
const COUNTS = "none one two three four five six seven eight nine ten".split(" ");

/** @param {number} number Digits beside a card would read as its rank. */
export const inWords = (number) => COUNTS[number] ?? String(number);

/**
 * Round a half up, and group the thousands.
 * @param {number} number
 */
export function decimal(number, places = 0) {
  const rounded = Math.round(number * 10 ** places) / 10 ** places;
  return rounded.toFixed(places).replace(/\B(?=(\d{3})+(?!\d))/g, ",");
}

/**
 * Write "1 card" or "1,200 cards".
 * @param {number} number
 * @param {string} noun
 */
export function quantity(number, noun) {
  if (number === 1) return `1 ${noun}`;
  return `${decimal(number)} ${noun}${noun.endsWith("s") ? "es" : "s"}`;
}

/**
 * Round to two figures, such as 570 for 566.
 * @param {number} number
 */
export function roughly(number) {
  const unit = 10 ** Math.max(0, String(Math.floor(number)).length - 2);
  return Math.round(number / unit) * unit;
}

/**
 * Round a share for a sentence, but never to nothing or to all.
 * @param {number} share
 */
export function percent(share) {
  if (share >= 0.995 && share < 1) return "over 99%";
  if (share > 0 && share < 0.001) return "under 0.1%";
  return `${decimal(100 * share, share > 0 && share < 0.0995 ? 1 : 0)}%`;
}

/** @param {string} noun */
export const withArticle = (noun) => `${"ae".includes(noun[0]) ? "an" : "a"} ${noun}`;
/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Read a typed whole number, such as 1,200, or throw.
 * @param {string} text
 * @param {string} what
 * @param {number} most
 */
export function readNumber(text, what, most) {
  const number = Number(text.replaceAll(",", ""));
  const isNumber = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text.trim());
  if (isNumber && number <= most) return number;
  if (!isNumber && most > LARGEST_NAMED) throw new Error(`${what} is a whole number`);
  throw new Error(`${what} is a whole number from 0 to ${decimal(most)}`);
}

/**
 * Read the cards left in one or more games, or throw.
 * @param {string} text
 */
export function readScores(text) {
  const words = text.match(/[^\s,;]+/g);
  if (!words) throw new Error("give the number of cards left");
  return words.map((word) => readNumber(word, "the number of cards left", 52));
}
