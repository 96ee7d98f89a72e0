// Which games are unfinished, daily or puzzles, so that playing need not read every game.
// It is only a cache. It notes how many entries there were, and is made afresh if that has changed.

export const GAME = "game/";
const NAME = "shortlist";
const ENDED = /"status":"(finished|abandoned|removed)"/;

/** @param {string} text */
export const hasEnded = (text) => ENDED.test(text);
/** @param {string | null} text */
const belongs = (text) => text !== null && (!hasEnded(text) || /"(daily|puzzle)":/.test(text));

/** @typedef {import("./entries.js").Entries} Entries */

/**
 * Return the names of those games' entries.
 * @param {Entries} entries
 * @returns {string[]}
 */
export function shortlist(entries) {
  const [size, ...names] = (entries.get(NAME) ?? "").split(" ");
  if (size === String(entries.size)) return names;
  return entries.all(GAME).flatMap(([name, text]) => (belongs(text) ? name : []));
}

/**
 * Write some entries, keep the shortlist in step, and say whether they were written.
 * @param {Entries} entries
 * @param {[string, string | null][]} changed
 */
export function writeListed(entries, changed, warns = true) {
  const names = new Set(shortlist(entries));
  if (!entries.write(changed, warns)) return false;
  for (const [name, text] of changed)
    names[name.startsWith(GAME) && belongs(text) ? "add" : "delete"](name);
  const stored = entries.get(NAME);
  const text = [Number(entries.size) + Number(stored === null), ...names].join(" ");
  if (text !== stored) entries.cache(NAME, text);
  return true;
}
