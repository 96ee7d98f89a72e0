// The browser's storage, as named texts. A read that fails finds nothing, and a write says why.
// It is localStorage, because its writes are done before a tap's handler returns.

import { VERSION } from "./lines.js";

const PREFIX = "stool-solitaire/";
const NEWER = "your history is from a newer version. Reload with a signal";
const FULL = "this browser's storage is full or off";

export class Entries {
  #storage;

  /** @param {() => Storage} storage Even looking at a browser's storage may throw. */
  constructor(storage) {
    this.#storage = storage;
  }

  /** How many entries this origin has, ours or not. */
  get size() {
    return this.#attempt((storage) => storage.length) ?? 0;
  }

  /** @param {string} name */
  get(name) {
    return this.#attempt((storage) => storage.getItem(PREFIX + name));
  }

  /**
   * Return the rest of each name that starts so.
   * @param {string} start
   */
  namesAfter(start) {
    const keys = (this.#attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length + start.length));
  }

  /**
   * Write all of these or none, and return the cause of any failure. One with no text is removed.
   * @param {[string, string | null][]} entries
   */
  write(entries) {
    /** @type {[string, string | null][]} */
    const replaced = [];
    // New entries come first and removals last, so that a kill half-way loses nothing.
    /** @param {[string, string | null]} entry */
    const turn = ([name, text]) => (text ? Number(this.get(name) !== null) : 2);
    try {
      this.#open();
      // Older entries need no change. The new number stops an older tab from writing.
      if (this.get("version") !== String(VERSION)) this.#put("version", String(VERSION));
      for (const [name, text] of [...entries].sort((a, b) => turn(a) - turn(b))) {
        const old = this.get(name);
        this.#put(name, text);
        replaced.push([name, old]);
      }
      return "";
    } catch (error) {
      // Going backwards, each step needs no more room than there was before.
      this.#attempt(() => replaced.reverse().map((entry) => this.#put(...entry)));
      return error instanceof RangeError ? NEWER : FULL;
    }
  }

  /** @type {(name: string, text: string | null) => void} */
  #put(name, text) {
    if (text === null) this.#storage().removeItem(PREFIX + name);
    else this.#storage().setItem(PREFIX + name, text);
  }

  /** Return the storage, or throw if it is not ours to change. Another tab may have upgraded it. */
  #open() {
    const storage = this.#storage();
    if (Number(storage.getItem(`${PREFIX}version`)) > VERSION) throw new RangeError(NEWER);
    return storage;
  }

  /** @type {<T>(action: (storage: Storage) => T) => T | null} */
  #attempt(action) {
    try {
      return action(this.#open());
    } catch {
      return null;
    }
  }
}
