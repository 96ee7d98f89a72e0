// The phone's own logic, which has no Python twin: its storage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { FakeStorage, load } from "./app.js";

const { BASIC } = await load("core/rules");
const { Autosave } = await load("history/autosave");
const { localTime } = await load("history/times");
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
const sitAt = (storage, ...rest) => new Sitting(new Autosave(() => storage), ...rest);

const ON_THE_TABLE = {
  1: 120,
  2: 2,
  3: 2,
  "3-all-modes": 21,
  4: 21,
  "4-all-modes": 20261228,
  5: 120261230,
};
for (const [version, cards] of Object.entries(ON_THE_TABLE))
  test(`storage of version ${version} opens whole, and looking changes no game`, () => {
    const storage = stored(version);
    const sitting = sitAt(storage);
    assert.equal(sitting.table.play.saved.cards, cards);
    assert.equal(sitting.settings.glasses, true);
    assert.deepEqual(
      parsed(logbookOf(sitting).exportText()).slice(1),
      parsed(fixture(`export-v${version}.jsonl`)).slice(1),
    );
    const games = (entries) => Object.entries(entries).filter(([key]) => key.includes("/game/"));
    assert.deepEqual(games(storage), games(stored(version)));
  });

test("the version moves on before anything new is written, so a kill leaves one or the other", () => {
  const [storage, keys] = [stored(1), []];
  const setItem = (key, text) => keys.push(key) && (storage[key] = text);
  sitAt(Object.defineProperty(storage, "setItem", { value: setItem })).do("daily");
  assert.equal(keys[0], VERSION);
  assert.equal(storage[VERSION], "5");
});

test("starting reads only the shortlisted games, until the entries change behind its back", () => {
  const [storage, read] = [stored(1), new Set()];
  sitAt(storage, () => "2026-12-25T07:00:00.000+00:00").do("new");
  const getItem = (key) => read.add(key) && (storage[key] ?? null);
  sitAt(Object.defineProperty(storage, "getItem", { value: getItem }));
  assert.equal([...read].filter((key) => key.includes("/game/")).length, 1);
  Object.assign(storage, stored(2));
  assert.ok(new Autosave(() => storage).shelf("unfinished").some((game) => game.cards === 2));
});

test("storage from a newer version is left untouched, with a warning", () => {
  const storage = Object.assign(stored(2), { [VERSION]: "6" });
  const before = { ...storage };
  const sitting = sitAt(storage);
  sitting.do("draw");
  assert.deepEqual({ ...storage }, before);
  assert.match(sitting.autosave.failure, /newer version/);
});

test("a damaged entry is set aside, and the rest is kept", () => {
  const storage = Object.assign(stored(1), { "stool-solitaire/game/x": "{broken" });
  const sitting = sitAt(storage);
  assert.match(sitting.autosave.takeNotices()[0], /set aside/);
  assert.ok(Object.values(storage).includes("{broken"));
  assert.equal(logbookOf(sitting).listed("all").length, 5);
});

test("a puzzle that does not replay is set aside with the cause, and play goes on", () => {
  const storage = new FakeStorage();
  sitAt(storage).do("puzzle", 20);
  const key = Object.keys(storage).find((name) => storage[name].includes('"puzzle":20'));
  const text = (storage[key] = storage[key].replace('"puzzle":20', '"puzzle":301'));
  const sitting = sitAt(storage);
  assert.match(sitting.autosave.takeNotices()[0], /there is no puzzle 301/);
  assert.ok(Object.values(storage).includes(text));
  assert.equal(sitting.table.play.saved.cards, 1);
});

test("a fault in our own code sets nothing aside", (context) => {
  const storage = stored(3);
  context.mock.method(Number, "isInteger", () => null.oops);
  assert.throws(() => new Autosave(() => storage).games(), TypeError);
  assert.deepEqual(storage, stored(3));
});

test("no wrong value in a stored game is taken for a fault of ours", () => {
  const values = [null, true, -1, 0, 7, 999, "", "R", "5H 5H", "2026-02-30", "1998", [], {}];
  for (const game of parsed(fixture("export-v3.jsonl")).slice(-7))
    for (const name of [...Object.keys(game), "puzzle", "daily", "date"])
      for (const value of values) {
        const text = JSON.stringify({ ...game, [name]: value });
        const storage = Object.assign(new FakeStorage(), { "stool-solitaire/game/x": text });
        const store = new Autosave(() => storage);
        assert.equal(
          store.games({ mustReplay: true }).length + store.takeNotices().length,
          1,
          text,
        );
      }
});

test("with full storage, an import adds nothing, and an export has it all", async () => {
  const storage = stored(1);
  let room = 2;
  const setItem = (key, text) => {
    if (!(key in storage) && room-- <= 0) throw new Error("full");
    storage[key] = text;
  };
  const logbook = logbookOf(sitAt(Object.defineProperty(storage, "setItem", { value: setItem })));
  await assert.rejects(logbook.importText(fixture("export-v2.jsonl")), /full/);
  assert.equal(logbook.listed("all").length, 5);
  logbook.log([0], { mode: "classic", rules: BASIC });
  assert.equal(parsed(logbook.exportText()).length, 1 + 6);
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
    assert.equal(localTime(Date.parse(utc)), local);
  }
});
