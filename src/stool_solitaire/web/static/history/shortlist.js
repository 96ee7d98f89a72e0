// Which games are unfinished or daily, so that starting the app need not read every game.
// It is only a cache. It notes how many entries there were, and is made afresh if that has changed.

const NAME = "shortlist";
const ENDED = /"status":"(finished|abandoned|removed)"/;

/** @param {string} text */
export const hasEnded = (text) => ENDED.test(text);
/** @param {string | null} text */
const belongs = (text) => text !== null && (!hasEnded(text) || text.includes('"daily"'));

/** @typedef {import("./entries.js").Entries} Entries */

/**
 * Return the names of those games' entries.
 * @param {Entries} entries
 * @returns {string[]}
 */
export function shortlist(entries) {
  const [size, ...names] = (entries.get(NAME) ?? "").split(" ");
  if (size === String(entries.size) && !entries.failing) return names;
  return entries.all("game/").flatMap(([name, text]) => (belongs(text) ? name : []));
}

/**
 * Change some games' entries, and keep the shortlist in step.
 * @param {Entries} entries
 * @param {string[]} changed
 * @param {() => void} change
 */
export function withShortlist(entries, changed, change) {
  const names = new Set(shortlist(entries));
  change();
  for (const name of changed) names[belongs(entries.get(name)) ? "add" : "delete"](name);
  const stored = entries.get(NAME);
  const text = [Number(entries.size) + Number(stored === null), ...names].join(" ");
  if (text !== stored) entries.cache(NAME, text);
}
