import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { outcome } from "./outcomes.js";

const CALLS = {};
for (const file of readdirSync(new URL("subjects/", import.meta.url)))
  if (file.endsWith(".js")) Object.assign(CALLS, (await import(`./subjects/${file}`)).CALLS);

const folder = new URL("cases/", import.meta.url);

for (const file of readdirSync(folder)) {
  const cases = JSON.parse(readFileSync(new URL(file, folder), "utf8"));
  for (const [index, each] of cases.entries()) {
    test(`${file}: ${each.name ?? index + 1}`, async () =>
      assert.deepEqual(await outcome(CALLS[each.call], each.given), each.expect));
  }
}
