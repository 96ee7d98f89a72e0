// The app's modules as they are shipped, and a stand-in for the browser's storage.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

process.env.TZ = "UTC";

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
