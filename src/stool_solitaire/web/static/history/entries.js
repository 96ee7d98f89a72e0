// The browser's storage, as named texts. Whatever goes wrong, it warns once and play goes on.
// It is localStorage, because its writes are done before a tap's handler returns.

const PREFIX = "stool-solitaire/";
const VERSION = 2;
const NEWER = "your history is from a newer version, and is left untouched. Reload with a signal";
const FULL = "this browser's storage is full or off. Export them from Your record";

export class Entries {
  /** @type {Map<string, string>} What the browser would not keep, so that it can be exported. */
  #unsaved = new Map();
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

  get failing() {
    return this.#unsaved.size > 0;
  }

  /** How many entries this origin has, ours or not. */
  get size() {
    return this.#attempt((storage) => storage.length);
  }

  /** @param {string} name */
  get(name) {
    return this.#unsaved.get(name) ?? this.#attempt((storage) => storage.getItem(PREFIX + name));
  }

  /**
   * Return the text of each entry whose name starts so.
   * @param {string} start
   */
  all(start) {
    const found = new Map();
    this.#attempt((storage) => {
      for (const key of Object.keys(storage))
        if (key.startsWith(PREFIX + start))
          found.set(key.slice(PREFIX.length), storage.getItem(key));
    });
    for (const [name, text] of this.#unsaved) if (name.startsWith(start)) found.set(name, text);
    return /** @type {[string, string][]} */ ([...found]);
  }

  /**
   * Write this, and whatever could not be written before.
   * @param {string} name
   * @param {string} text
   */
  set(name, text) {
    this.#unsaved.set(name, text);
    this.#attempt((storage) => {
      this.#upgrade(storage);
      for (const [each, unsaved] of this.#unsaved) {
        storage.setItem(PREFIX + each, unsaved);
        this.#unsaved.delete(each);
      }
    });
  }

  /**
   * Write what can be worked out again, or drop it if there is no room.
   * @param {string} name
   * @param {string} text
   */
  cache(name, text) {
    try {
      this.#open().removeItem(PREFIX + name);
      this.#open().setItem(PREFIX + name, text);
    } catch {}
  }

  /**
   * Write all of these, or throw and write none.
   * @param {[string, string][]} entries
   */
  setAll(entries) {
    /** @type {[string, string | null][]} */
    const replaced = [];
    try {
      const storage = this.#open();
      this.#upgrade(storage);
      for (const [name, text] of entries) {
        const old = storage.getItem(PREFIX + name);
        storage.setItem(PREFIX + name, text);
        replaced.push([PREFIX + name, old]);
      }
    } catch {
      // Going backwards, each step needs no more room than there was before.
      for (const [key, old] of replaced.reverse()) {
        if (old === null) this.#storage().removeItem(key);
        else this.#storage().setItem(key, old);
      }
      throw new Error("this browser cannot store these games");
    }
    for (const [name] of entries) this.#unsaved.delete(name);
  }

  /** @param {string} name */
  remove(name) {
    this.#unsaved.delete(name);
    this.#attempt((storage) => storage.removeItem(PREFIX + name));
  }

  /**
   * Keep an entry that cannot be read, unchanged, under another name.
   * @param {string} name
   * @param {string} text
   */
  setAside(name, text) {
    this.#attempt((storage) => {
      storage.setItem(`${PREFIX}damaged/${new Date().toISOString()}/${name}`, text);
      storage.removeItem(PREFIX + name);
      const place = `${PREFIX}damaged in this browser's storage`;
      this.#tellOnce(name, `A damaged entry was set aside, under ${place}.`);
    });
  }

  /**
   * Entries of version 1 need no change. The new number stops an older tab from writing.
   * @param {Storage} storage
   */
  #upgrade(storage) {
    if (storage.getItem(`${PREFIX}version`) !== String(VERSION))
      storage.setItem(`${PREFIX}version`, String(VERSION));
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
  #attempt(action) {
    try {
      return action(this.#open());
    } catch (error) {
      const cause = error instanceof RangeError ? NEWER : FULL;
      this.#tellOnce("", `You can play, but games are not being saved: ${cause}.`);
      return null;
    }
  }
}
