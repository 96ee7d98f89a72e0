// The app's modules as they are shipped, and a stand-in for the browser's storage.

import { execFileSync } from "node:child_process";
import { webcrypto } from "node:crypto";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

process.env.TZ = "UTC";
globalThis.crypto ??= webcrypto; // Node 18, which Debian 12 has, lacks the global.

// Some modules are made from the Python package, so the tests run on an export of the site.
const python =
  process.env.PYTHON ?? fileURLToPath(new URL("../../.venv/bin/python", import.meta.url));
const site = mkdtempSync(join(tmpdir(), "stool-site-"));
process.on("exit", () => rmSync(site, { recursive: true }));
execFileSync(python, ["-m", "stool_solitaire", "web", "--export", site], { stdio: "pipe" });
writeFileSync(join(site, "package.json"), '{"type": "module"}');

const code = readdirSync(site).find((name) => name.startsWith("code-"));
export const load = (name) => import(pathToFileURL(join(site, code, `${name}.js`)));

export class FakeStorage {
  get length() {
    return Object.keys(this).length;
  }

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** A storage that takes only so many more writes, so that a save can also fail half-way. */
export class Filling extends FakeStorage {
  #room = Infinity;

  leaveRoom(writes) {
    this.#room = writes;
  }

  setItem(key, text) {
    if (text.length > (this[key]?.length ?? 0) && this.#room-- <= 0) throw new Error("full");
    super.setItem(key, text);
  }
}

/** Return seeded dice. */
export function chance(seed) {
  let state = seed * 7919;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  return { below, oneOf: (list) => list[below(list.length)] };
}
