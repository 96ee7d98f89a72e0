// The export format: JSON Lines, with a header and then a game a line.

import { checkedGame, isObject } from "./checking.js";
import { toLine, VERSION } from "./lines.js";
import { newestFirst } from "./lists.js";
import { hasBegun } from "./saved.js";

/** @import {SavedGame} from "./saved.js" */

const FORMAT = "stool-solitaire";
const LONGEST_LINE = 64 * 1024;
const NOT_AN_EXPORT = "this is not a Stool Solitaire export; choose a file that Export wrote";

/**
 * Write the header, and then each game that has begun, oldest first.
 * @param {SavedGame[]} games
 */
export const exportLines = (games) => [
  `{"format": "${FORMAT}", "version": ${VERSION}}`,
  ...newestFirst(games).reverse().filter(hasBegun).map(toLine),
];

/** @type {(line: string, fault: string) => any} */
function parse(line, fault) {
  if (new TextEncoder().encode(line).length > LONGEST_LINE)
    throw new Error("it is over 64 KiB long");
  if (["{", "["].includes(line.trim()))
    throw new Error("this JSON is spread over several lines, and an export has a game a line");
  try {
    return JSON.parse(line.replace(/^\ufeff+/, ""));
  } catch {
    throw new Error(fault);
  }
}

/** @param {any} data */
function checkHeader(data) {
  if (Array.isArray(data))
    throw new Error("this is one JSON list, and an export has a game a line");
  if (data?.format !== FORMAT) throw new Error(NOT_AN_EXPORT);
  if (!Number.isInteger(data.version) || data.version < 1)
    throw new Error("the export's version is missing");
  if (data.version > VERSION)
    throw new Error("this export is from a newer Stool Solitaire; upgrade to import it");
}

/**
 * Yield each game that has begun, or throw at the first bad line.
 * @param {string[]} lines
 */
export function* readExport(lines) {
  let hasHeader = false;
  for (const [index, line] of lines.entries()) {
    if (!line.trim() && line.length <= LONGEST_LINE) continue;
    try {
      const data = parse(line, hasHeader ? "it is not JSON" : NOT_AN_EXPORT);
      // A header may come again, since exports may be joined.
      if (!hasHeader || (isObject(data) && "format" in data)) {
        checkHeader(data);
        hasHeader = true;
        continue;
      }
      const game = checkedGame(data);
      if (hasBegun(game)) yield game;
    } catch (error) {
      throw new Error(`line ${index + 1}: ${/** @type {Error} */ (error).message}`);
    }
  }
  if (!hasHeader) throw new Error("line 1: the file is empty");
}
