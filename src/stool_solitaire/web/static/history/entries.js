// The browser's storage, as named texts. Whatever goes wrong, it warns once and play goes on.
// It is localStorage, because its writes are done before a tap's handler returns.

import { VERSION } from "./saved.js";

const PREFIX = "stool-solitaire/";
const NEWER = "your history is from a newer version, and is left untouched. Reload with a signal";
const FULL = "this browser's storage is full or off. Export them from Your record";

export class Entries {
  #storage;
  #tellOnce;

  /**
   * @param {() => Storage} storage
   * @param {(subject: string, notice: string) => void} tellOnce
   */
  constructor(storage, tellOnce) {
    this.#storage = storage;
    this.#tellOnce = tellOnce;
  }

  /** How many entries this origin has, ours or not. */
  get size() {
    return this.#attempt((storage) => storage.length);
  }

  /** @param {string} name */
  get(name) {
    return this.#attempt((storage) => storage.getItem(PREFIX + name));
  }

  /**
   * Return the name and text of each entry whose name starts so.
   * @param {string} start
   * @returns {string[][]}
   */
  all(start) {
    const found = this.#attempt((storage) =>
      Object.keys(storage)
        .filter((key) => key.startsWith(PREFIX + start))
        .map((key) => [key.slice(PREFIX.length), storage.getItem(key) ?? ""]),
    );
    return found ?? [];
  }

  /**
   * Write all of these or none, and say which. An entry with no text is removed.
   * @param {[string, string | null][]} entries
   * @param {boolean} warns Whether a failure is the player's to hear of.
   */
  write(entries, warns = true) {
    /** @type {[string, string | null][]} */
    const replaced = [];
    /** @type {(name: string, text: string | null) => void} */
    const put = (name, text) =>
      text === null
        ? this.#storage().removeItem(PREFIX + name)
        : this.#storage().setItem(PREFIX + name, text);
    try {
      const storage = this.#open();
      // Older entries need no change. The new number stops an older tab from writing.
      if (storage.getItem(`${PREFIX}version`) !== String(VERSION)) put("version", String(VERSION));
      // New entries come first and removals last, so that a kill half-way loses nothing.
      /** @param {[string, string | null]} entry */
      const turn = ([name, text]) => (text ? Number(storage.getItem(PREFIX + name) !== null) : 2);
      for (const [name, text] of [...entries].sort((a, b) => turn(a) - turn(b))) {
        const old = storage.getItem(PREFIX + name);
        put(name, text);
        replaced.push([name, old]);
      }
      return true;
    } catch (error) {
      // Going backwards, each step needs no more room than there was before.
      this.#attempt(() => replaced.reverse().map((entry) => put(...entry)), false);
      if (warns) this.#warn(error);
      return false;
    }
  }

  /**
   * Write what can be worked out again, or drop it if there is no room.
   * @param {string} name
   * @param {string} text
   */
  cache(name, text) {
    this.#attempt((storage) => {
      storage.removeItem(PREFIX + name);
      storage.setItem(PREFIX + name, text);
    }, false);
  }

  /**
   * Keep an entry that cannot be read, unchanged, under another name.
   * @param {string} name
   * @param {string} text
   * @param {string} cause
   */
  setAside(name, text, cause) {
    this.#attempt((storage) => {
      storage.setItem(`${PREFIX}damaged/${new Date().toISOString()}/${name}`, text);
      storage.removeItem(PREFIX + name);
      const place = `${PREFIX}damaged in this browser's storage`;
      this.#tellOnce(
        name,
        `The entry ${name} is damaged: ${cause}. It was set aside, under ${place}.`,
      );
    });
  }

  /** Return the storage, or throw if it is not ours to change. Another tab may have upgraded it. */
  #open() {
    const storage = this.#storage();
    if (Number(storage.getItem(`${PREFIX}version`)) > VERSION) throw new RangeError(NEWER);
    return storage;
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} action
   * @returns {T | null}
   */
  #attempt(action, warns = true) {
    try {
      return action(this.#open());
    } catch (error) {
      if (warns) this.#warn(error);
      return null;
    }
  }

  /** @param {unknown} error */
  #warn(error) {
    const cause = error instanceof RangeError ? NEWER : FULL;
    this.#tellOnce("", `You can play, but games are not being saved: ${cause}.`);
  }
}
