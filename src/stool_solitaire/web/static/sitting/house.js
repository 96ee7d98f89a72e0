// What every mode is handed: the store, the settings, the clock and the shuffle.

const LAST_FRESH_DEAL = 999_999_999n;

export const freshNumber = () =>
  Number(crypto.getRandomValues(new BigUint64Array(1))[0] % LAST_FRESH_DEAL) + 1;

/** Its settings are as this tab last read them. */
export class House {
  /**
   * @param {import("../history/store.js").Store} store
   * @param {() => string} clock
   * @param {() => number} shuffle
   */
  constructor(store, clock, shuffle) {
    this.store = store;
    this.clock = clock;
    this.shuffle = shuffle;
    this.settings = store.settings();
    /** The mode before the one on the table. */
    this.cameFrom = this.settings.came_from;
  }

  /** @param {import("../history/settings.js").Changes} changes */
  remember(changes) {
    this.settings = this.store.changeSettings(changes);
  }
}
