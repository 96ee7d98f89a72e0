// What every mode is handed: the store, the settings, the clock and the shuffle.

import { recency } from "../history/saved.js";
import { timestampAfter } from "../history/times.js";

const LAST_FRESH_DEAL = 999_999_999n;

export const freshNumber = () =>
  Number(crypto.getRandomValues(new BigUint64Array(1))[0] % LAST_FRESH_DEAL) + 1;

/** Its settings are as this tab last read them. */
export class House {
  /**
   * @param {import("../history/autosave.js").Autosave} autosave
   * @param {() => string} clock
   * @param {() => number} shuffle
   */
  constructor(autosave, clock, shuffle) {
    this.autosave = autosave;
    this.clock = clock;
    this.shuffle = shuffle;
    this.settings = autosave.settings();
    /** The mode before the one on the table. */
    this.cameFrom = this.settings.came_from;
  }

  /** @param {import("../history/settings.js").Changes} changes */
  remember(changes) {
    this.settings = this.autosave.changeSettings(changes);
  }

  /** Return a time after that of all that was played before, even if the clock went back. */
  nextMoment() {
    const latest = ["unfinished", "results", "puzzle"].flatMap((name) =>
      this.autosave.shelf(name, 1),
    );
    return timestampAfter(latest.map(recency).sort().at(-1) ?? "", this.clock());
  }
}
