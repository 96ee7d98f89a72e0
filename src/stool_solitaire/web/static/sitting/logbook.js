// The record as the player uses it. Each method throws for bad input, and then has changed nothing.
// Those that change the record return what to tell the player.

import { rulesName } from "../core/rules.js";
import { readExport, writeExport } from "../history/exports.js";
import { realGames, tally, withStatus } from "../history/logged.js";
import { counts, dayOf, hasBegun, isLogged, won } from "../history/saved.js";
import { record } from "../history/statistics.js";
import { score } from "../words/classic.js";
import { outcome, thoseThatHold } from "../words/games.js";
import { quantity } from "../words/numbers.js";
import { imported } from "../words/reports.js";
import { TALLY_NOTE } from "../words/texts.js";

/** @import {Rules} from "../core/rules.js" */
/** @import {SavedGame} from "../history/saved.js" */

const GAMES_BETWEEN_FRAMES = 100;
const NOT_SAVED = "But this browser is not saving, so export your games before you leave.";
/** @param {SavedGame} game */
const isListed = (game) => hasBegun(game) && !game.puzzle;
/** @type {Record<string, (game: SavedGame) => unknown>} */
const LISTS = {
  all: (game) => isListed(game) && game.status !== "removed",
  wins: (game) => game.status === "finished" && counts(game) && (won(game) || game.wins),
  unfinished: (game) => isListed(game) && game.status === "unfinished",
  real: (game) => isLogged(game) && game.status === "finished",
  removed: (game) => game.status === "removed",
};

/**
 * Return what can be done with a listed game, and its label.
 * @param {SavedGame} game
 */
export function actionFor(game) {
  if (game.status === "removed") return ["restore", "Restore"];
  if (isLogged(game)) return ["remove", "Remove"];
  if (game.status === "finished") return ["game", "Open"];
  return ["game", game.status === "unfinished" ? "Take up" : "Replay"];
}

/** @param {SavedGame[]} entries */
const details = ([{ date }, ...more]) =>
  (more.length ? ` ${quantity(more.length + 1, "game")}` : "") + (date ? ` for ${date}` : "");

export class Logbook {
  #store;
  #clock;

  /**
   * @param {import("../history/store.js").Store} store
   * @param {() => string} clock
   */
  constructor(store, clock) {
    this.#store = store;
    this.#clock = clock;
  }

  record() {
    return record(this.#store.games(), this.#clock());
  }

  /**
   * Return a game as it is stored now, if it is.
   * @param {string} id
   */
  find(id) {
    return this.#store.game(id);
  }

  /**
   * Return part of a list, newest first, and its whole length.
   * @param {string} name
   * @param {number} start
   * @param {number} size
   */
  page(name, start, size) {
    const games = this.#store.games().filter(LISTS[name]);
    return { games: games.slice(start, start + size), total: games.length };
  }

  /**
   * Log games by their cards left.
   * @param {number[]} scores
   * @param {Rules} rules
   */
  log(scores, rules, date = "") {
    const entries = realGames(scores, rules, date, this.#clock());
    if (!entries.length) throw new Error("give the number of cards left");
    const hasTally = () => this.#store.games((text) => text.includes('"tally"')).some(LISTS.real);
    return this.#save(
      entries,
      `Recorded${details(entries)}, under ${rulesName(rules)} rules.`,
      entries.length === 1 && score(scores[0], rules),
      Boolean(entries[0].date) && hasTally() && TALLY_NOTE,
    );
  }

  /**
   * Log games whose scores are unknown.
   * @param {number} played
   * @param {number} wins
   * @param {Rules} rules
   */
  logTally(played, wins, rules, date = "") {
    const entries = [tally(played, wins, rules, date, this.#clock())];
    const what = `${quantity(played, "game")} and ${quantity(wins, "win")}${details(entries)}`;
    const said = `Recorded a tally of ${what}, under ${rulesName(rules)} rules.`;
    return this.#save(entries, said, TALLY_NOTE);
  }

  /**
   * Take a logged game out of the record, or else the one logged last.
   * @param {SavedGame} [game]
   */
  remove(game = this.#last("real", (each) => each.created ?? each.time)) {
    if (!game) throw new Error("there is no game with real cards to take back");
    if (!isLogged(game)) throw new Error("only a game with real cards can be removed");
    return this.#change(game, "removed", "Taken back");
  }

  /**
   * Put back a game that was taken out, or else the one taken out last.
   * @param {SavedGame} [game]
   */
  restore(game = this.#last("removed", (each) => each.revised ?? "")) {
    if (!game) throw new Error("there is no removed game to put back");
    return this.#change(game, "finished", "Put back");
  }

  /** Write every game, replaying each so that an import will take the file. */
  exportText() {
    return writeExport(this.#store.games(undefined, true).reverse());
  }

  /**
   * Import all of a file or none of it, pausing to show progress.
   * @param {string} text
   * @param {(share: number) => void} onProgress
   */
  async importText(text, onProgress = () => {}) {
    const lines = text.split(/\r\n?|\n/);
    const games = [];
    for (const game of readExport(lines)) {
      if (games.push(game) % GAMES_BETWEEN_FRAMES) continue;
      onProgress(games.length / lines.length);
      await new Promise((resume) => setTimeout(resume));
    }
    return imported(this.#store.merge(games));
  }

  /**
   * @param {string} list
   * @param {(game: SavedGame) => string} timeOf
   * @returns {SavedGame | undefined}
   */
  #last(list, timeOf) {
    const games = this.#store.games().filter(LISTS[list]);
    return games.sort((a, b) => Date.parse(timeOf(b)) - Date.parse(timeOf(a)))[0];
  }

  /**
   * @param {SavedGame} game
   * @param {SavedGame["status"]} status
   * @param {string} done
   */
  #change(game, status, done) {
    const stored = this.#store.game(game.id) ?? game;
    if (stored.status === status || !isLogged(stored))
      throw new Error(
        `that game ${status === "removed" ? "was already removed" : "is not removed"}`,
      );
    const said = `${done}: ${dayOf(game)}, ${outcome(game)} (${rulesName(game.rules)} rules).`;
    return this.#save([withStatus(stored, status, this.#clock())], said);
  }

  /**
   * @param {SavedGame[]} entries
   * @param {(string | false)[]} said
   */
  #save(entries, ...said) {
    this.#store.save(...entries);
    return thoseThatHold(...said, this.#store.failing && NOT_SAVED).join(" ");
  }
}

/**
 * Return a sitting's logbook. The sitting holds none, so that play need not wait for this module.
 * @param {import("./sitting.js").Sitting} sitting
 */
export const logbookOf = ({ table }) => new Logbook(table.store, table.clock);
