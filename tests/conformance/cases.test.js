import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { run } from "./calls.js";

const folder = new URL("cases/", import.meta.url);

for (const file of readdirSync(folder)) {
  const lines = readFileSync(new URL(file, folder), "utf8").trim().split("\n");
  for (const [index, line] of lines.entries()) {
    const each = JSON.parse(line);
    test(`${file}: ${each.name ?? index + 1}`, async () =>
      assert.deepEqual(await run(each), each.expect));
  }
}
