// The phone's own logic, which has no Python twin: its storage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { FakeStorage, load } from "./app.js";

const { BASIC } = await load("core/rules");
const { due } = await load("core/game");
const { Store } = await load("history/store");
const { later, localTime } = await load("history/times");
const { logbookOf } = await load("sitting/logbook");
const { Sitting } = await load("sitting/sitting");

const VERSION = "stool-solitaire/version";
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const stored = (version) =>
  Object.assign(new FakeStorage(), JSON.parse(fixture(`phone-v${version}.json`)));
const parsed = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const sitAt = (storage, ...rest) => new Sitting(new Store(() => storage), ...rest);

for (const version of [1, 2, 3])
  test(`storage of version ${version} opens whole, and looking changes nothing`, () => {
    const storage = stored(version);
    const sitting = sitAt(storage);
    assert.equal(sitting.play.saved.deal, version === 1 ? 120 : 2);
    assert.equal(sitting.settings.glasses, true);
    assert.deepEqual(
      parsed(logbookOf(sitting).exportText()),
      parsed(fixture(`export-v${version}.jsonl`)),
    );
    assert.deepEqual(storage, stored(version));
  });

test("the version moves on before anything new is written, so a kill leaves one or the other", () => {
  const [storage, keys] = [stored(1), []];
  const setItem = (key, text) => keys.push(key) && (storage[key] = text);
  sitAt(Object.defineProperty(storage, "setItem", { value: setItem })).do("daily");
  assert.equal(keys[0], VERSION);
  assert.equal(storage[VERSION], "3");
});

test("starting reads only the shortlisted games, until the entries change behind its back", () => {
  const [storage, read] = [stored(1), new Set()];
  sitAt(storage, () => "2026-12-25T07:00:00.000+00:00").do("new");
  const getItem = (key) => read.add(key) && (storage[key] ?? null);
  sitAt(Object.defineProperty(storage, "getItem", { value: getItem }));
  assert.equal([...read].filter((key) => key.includes("/game/")).length, 1);
  Object.assign(storage, stored(2));
  assert.equal(sitAt(storage).play.saved.deal, 2);
});

test("storage from a newer version is left untouched, with one warning", () => {
  const storage = Object.assign(stored(2), { [VERSION]: "4" });
  const before = { ...storage };
  const sitting = sitAt(storage);
  sitting.do("draw");
  assert.deepEqual({ ...storage }, before);
  assert.match(sitting.table.store.takeNotices().join("|"), /^[^|]*newer version[^|]*$/);
});

test("a damaged entry is set aside, and the rest is kept", () => {
  const storage = Object.assign(stored(1), { "stool-solitaire/game/x": "{broken" });
  const sitting = sitAt(storage);
  assert.match(sitting.table.store.takeNotices()[0], /set aside/);
  assert.ok(Object.values(storage).includes("{broken"));
  assert.equal(logbookOf(sitting).page("all", 0, 9).total, 5);
});

test("with full storage, logging warns, an import adds nothing, and an export has it all", async () => {
  const storage = stored(1);
  let room = 3;
  const setItem = (key, text) => {
    if (!(key in storage) && room-- <= 0) throw new Error("full");
    storage[key] = text;
  };
  const logbook = logbookOf(sitAt(Object.defineProperty(storage, "setItem", { value: setItem })));
  await assert.rejects(logbook.importText(fixture("export-v2.jsonl")), /cannot store/);
  assert.equal(logbook.page("all", 0, 9).total, 5);
  assert.match(logbook.log([0], BASIC), /not saving/);
  assert.equal(parsed(logbook.exportText()).length, 1 + 6);
});

for (const seed of [1, 2, 3, 4, 5, 6, 7, 8])
  test(`imports in any order and any number leave the same record (${seed})`, async () => {
    let [state, now] = [seed, "2026-07-04T12:00:00.000+00:00"];
    const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
    const oneOf = (list) => list[below(list.length)];
    const clock = () => (now = later(now, 1));
    const [devices, exports] = [[0, 1, 2].map(() => new FakeStorage()), []];
    for (let turn = 0; turn < 20; turn++) {
      const device = oneOf(devices);
      if (turn && below(5) < 3)
        await logbookOf(sitAt(device, clock)).importText(oneOf(exports.slice(-3)));
      const sitting = sitAt(device, clock, () => below(999));
      sitting.do(oneOf(["daily", "switch", "undo", "hint", "suit", "latest", "latest"]));
      if (below(10) < 3) sitting.play.change({ kind: "practice", autoplayed: true });
      for (let moves = oneOf([3, 9, 60]); moves; moves--)
        sitting.do(sitting.play.game.offer ? oneOf(["left", "right"]) : due(sitting.play.game));
      const logbook = logbookOf(sitting);
      logbook.log([4], BASIC, oneOf(["", "1998"]));
      for (const game of logbook.page("real", below(3), 1).games) logbook.remove(game);
      for (const game of logbook.page("removed", below(3), 1).games) logbook.restore(game);
      exports.push(logbook.exportText());
    }
    const after = async (device, files) => {
      const logbook = logbookOf(sitAt(device, clock));
      for (const file of files) await logbook.importText(file);
      return logbook.exportText();
    };
    const expected = await after(new FakeStorage(), exports);
    assert.ok(parsed(expected).length > 20);
    for (const device of [...devices, new FakeStorage()]) {
      const files = [...exports, oneOf(exports), oneOf(exports)].map((file) => [below(9999), file]);
      const shuffled = files.sort((a, b) => a[0] - b[0]).map(([, file]) => file);
      assert.equal(await after(device, shuffled), expected);
    }
  });

test("the clock gives the local date and offset, on the days that clocks change too", (context) => {
  context.after(() => Object.assign(process.env, { TZ: "UTC" }));
  for (const [zone, utc, local] of [
    ["Pacific/Kiritimati", "2026-07-03T10:00Z", "2026-07-04T00:00:00.000+14:00"],
    ["Pacific/Pago_Pago", "2026-07-05T10:59Z", "2026-07-04T23:59:00.000-11:00"],
    ["America/New_York", "2026-03-09T03:59Z", "2026-03-08T23:59:00.000-04:00"],
    ["America/New_York", "2026-11-02T04:59Z", "2026-11-01T23:59:00.000-05:00"],
    ["Asia/Kathmandu", "2028-02-28T18:15Z", "2028-02-29T00:00:00.000+05:45"],
  ]) {
    process.env.TZ = zone;
    assert.equal(localTime(new Date(utc)), local);
  }
});
