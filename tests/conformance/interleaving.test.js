// Any interleaving of tabs, failed saves and imports gives one record, which only grows.
// tests/history/test_interleaving.py does the same to the terminal's store.

import assert from "node:assert/strict";
import test from "node:test";
import { chance, FakeStorage, Filling, load } from "./app.js";

const { safePicks } = await load("choice/puzzles");
const { isOver, viewOf } = await load("core/choice");
const { due } = await load("core/game");
const { BASIC } = await load("core/rules");
const { hasResult, isChoice, statusOf } = await load("history/saved");
const { Autosave } = await load("history/autosave");
const { later } = await load("history/times");
const { Logbook, logbookOf } = await load("sitting/logbook");
const { Sitting } = await load("sitting/sitting");

const SEEDS = Number(process.env.SEEDS ?? 6);
const TABS = ["a1", "a2", "a3", "b1"]; // The letter is the device.
const ACTIONS = "daily choice classic puzzle new undo suit latest latest latest latest".split(" ");

/** What must outlast any merge. A puzzle's result is only that it was solved. */
const endings = (games) =>
  games
    .filter((game) => game.type === "played" && hasResult(game))
    .map((game) =>
      String(game.mode === "puzzle" ? game.cards : [game.cards, game.picks, game.left]),
    );
const lacking = (wanted, games) => wanted.filter((each) => !endings(games).includes(each));
const storedIn = (storage) => new Autosave(() => storage).games();

function player(seed) {
  let [now, deals] = ["2026-07-04T12:00:00.000+00:00", 0];
  const clock = () => (now = later(now, 1));
  const sitAt = (storage) => {
    const sitting = new Sitting(new Autosave(() => storage), clock, () => ++deals);
    return Object.assign(sitting, { consult() {} });
  };
  return { ...chance(seed), clock, sitAt };
}

test("a tab that could not save does not unfinish the game that another tab finished", () => {
  const [storage, { sitAt }] = [new Filling(), player(1)];
  const first = sitAt(storage);
  for (const action of ["choice", "left", "left", "left"]) first.do(action);
  const second = sitAt(storage);
  storage.leaveRoom(0);
  first.do("left");
  assert.ok(first.autosave.failure);
  storage.leaveRoom(Infinity);
  for (let picks = 3; picks < 52; picks++) second.do("left");
  first.do("left");
  assert.equal(statusOf(storedIn(storage).find(isChoice)), "finished");
});

test("a kill half-way through a save keeps the ending that was stored", () => {
  const [storage, { sitAt }] = [new Filling(), player(1)];
  const first = sitAt(storage);
  for (const action of ["choice", "left"]) first.do(action);
  const second = sitAt(storage);
  storage.leaveRoom(0);
  for (let picks = 1; picks < 52; picks++) first.do("left");
  storage.leaveRoom(Infinity);
  for (let picks = 1; picks < 52; picks++) second.do("right");
  const killed = new FakeStorage();
  const copyOnce = (key, text) => killed.length || Object.assign(killed, storage, { [key]: text });
  Object.defineProperty(storage, "setItem", { value: copyOnce });
  first.autosave.save();
  assert.deepEqual(lacking(endings([second.table.play.saved]), storedIn(killed)), []);
});

for (let seed = 1; seed <= SEEDS; seed++)
  test(`every order gives one record, with every result and miss (${seed})`, async () => {
    const { below, oneOf, clock, sitAt } = player(seed);
    const devices = { a: new Filling(), b: new Filling() };
    const [tabs, exports, finished, missed] = [{}, [], [], new Map()];
    const fresh = (storage) => new Logbook(new Autosave(() => storage), clock);

    function play(sitting) {
      sitting.do(oneOf(ACTIONS));
      if (!below(5)) sitting.catchUp();
      for (let moves = oneOf([1, 3, 70]); moves; moves--) {
        const { game, saved } = sitting.table.play;
        if (!isChoice(saved)) sitting.do(due(game).replace("shift", "draw").replace("end", "draw"));
        else if (!isOver(game)) {
          const safe = saved.mode === "puzzle" && viewOf(game) ? safePicks(viewOf(game)) : "";
          sitting.do(oneOf(`LR${safe.repeat(6)}`) === "L" ? "left" : "right");
        }
      }
      const { saved } = sitting.table.play;
      finished.push(...endings([saved]));
      if (saved.mode === "puzzle" && saved.slips)
        missed.set(saved.id, Math.max(saved.slips, missed.get(saved.id) ?? 0));
    }

    function log(sitting) {
      const logbook = logbookOf(sitting);
      logbook.log([4], { mode: "classic", rules: BASIC }, oneOf(["", "1998"]));
      for (const game of logbook.listed("real").slice(below(3), 2)) logbook.remove(game);
      for (const game of logbook.listed("removed").slice(below(3), 2)) logbook.restore(game);
    }

    async function carry(sitting) {
      exports.push(logbookOf(sitting).exportText());
      const imported = logbookOf(sitting).importText(oneOf(exports.slice(-3)));
      await imported.catch((error) => assert.match(error.message, /full/));
    }

    for (let turn = 0; turn < 30; turn++) {
      const name = oneOf(TABS);
      const storage = devices[name[0]];
      storage.leaveRoom(oneOf([0, 1, 9, Infinity, Infinity]));
      const before = storedIn(storage);
      await oneOf([play, play, play, play, log, carry])((tabs[name] ??= sitAt(storage)));
      const after = storedIn(storage);
      assert.deepEqual(lacking(endings(before), after), []);
      const ended = before.filter(hasResult).map((game) => game.id);
      assert.ok(after.every((game) => hasResult(game) || !ended.includes(game.id)));
    }
    for (const storage of Object.values(devices)) storage.leaveRoom(Infinity);
    for (const sitting of Object.values(tabs)) sitting.autosave.save();
    const latest = Object.values(devices).map((storage) => fresh(storage).exportText());

    async function after(storage, files) {
      await fresh(storage).importText(files.join(""));
      return fresh(storage).exportText();
    }
    const whole = new FakeStorage();
    const record = await after(whole, latest);
    const games = storedIn(whole);
    assert.ok(finished.length);
    assert.deepEqual(lacking(finished, games), []);
    for (const [id, misses] of missed)
      assert.ok(games.find((game) => game.id === id).slips >= misses);
    assert.ok(games.filter((game) => game.mode === "daily" && game.counts).length <= 1);
    for (const storage of [devices.a, devices.b, new FakeStorage()]) {
      const files = [...exports, ...latest, oneOf(latest)].map((file) => [below(9999), file]);
      const shuffled = files.sort((a, b) => a[0] - b[0]).map(([, file]) => file);
      assert.equal(await after(storage, shuffled), record);
    }
  });
