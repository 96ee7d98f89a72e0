// Whatever the game can write, it can read; and nothing unsaved goes in silence.
// tests/history/test_promises.py holds the terminal to the same.

import assert from "node:assert/strict";
import test from "node:test";
import { chance, FakeStorage, Filling, load } from "./app.js";

const { BASIC } = await load("core/rules");
const { Autosave } = await load("history/autosave");
const { toLine } = await load("history/lines");
const { hasBegun, hasResult } = await load("history/saved");
const { localTime } = await load("history/times");
const { Logbook, logbookOf } = await load("sitting/logbook");
const { screenOf } = await load("sitting/screen");
const { Sitting } = await load("sitting/sitting");

const ZONES = ["Africa/Monrovia", "Pacific/Kiritimati", "America/St_Johns", "UTC"];
const YEARS = [1969, 1970, 2026, 2026, 2027, 9999];
const HELD_KEYS = ["left", "right", "draw", "suit", "undo"];

/** Does anything that is open, holds keys down, and has a clock that jumps. */
class Player {
  now = Date.UTC(2026, 6, 4);
  storage = new Filling();
  spare = new FakeStorage();
  story = [];

  constructor(seed) {
    process.env.TZ = ZONES[seed % ZONES.length];
    Object.assign(this, chance(seed + 1), { deals: 1000 * seed });
    this.reload();
  }

  reload() {
    this.autosave = new Autosave(
      () => this.storage,
      () => this.spare,
    );
    this.sitting = new Sitting(
      this.autosave,
      () => localTime(this.now),
      () => ++this.deals,
    );
  }

  turn() {
    const { oneOf, below, sitting } = this;
    this.now += oneOf([0, 1, 5000, -3_600_000]);
    if (!below(5)) this.now = Date.UTC(oneOf(YEARS), 6, 4);
    const held = Object.keys(screenOf(sitting).actions).filter((name) => HELD_KEYS.includes(name));
    const isHeld = held.length && below(2);
    const action = oneOf(isHeld ? held : Object.keys(screenOf(sitting).actions));
    const times = isHeld ? oneOf([3, 60, 60, 1100]) : 1;
    this.story.push(`${localTime(this.now)}: ${action}, ${times} times`);
    for (let n = 0; n < times; n++) sitting.do(action, action === "number" ? 7 : undefined);
  }

  log() {
    const [logbook, date] = [logbookOf(this.sitting), this.oneOf(["", "today", "since 1950"])];
    const variant = { mode: this.oneOf(["classic", "choice"]), rules: BASIC };
    this.story.push(`${localTime(this.now)}: log ${variant.mode}, dated "${date}"`);
    logbook.logTally(90, 20, variant, date); // It has room for every game that the dates put in it.
    logbook.log([0, 6], variant, date);
    logbook.remove(this.oneOf(logbook.listed("real")));
  }
}

function logbookIn(storage) {
  return new Logbook(new Autosave(() => storage));
}

for (let seed = 0; seed < 8; seed++) {
  test(`any play exports to a file that imports to the same record (${seed})`, async () => {
    const player = new Player(seed);
    for (let turn = 0; turn < 60; turn++) {
      player.turn();
      if (turn % 10 === 0) player.log();
    }
    const [old, fresh] = [logbookIn(player.storage), logbookIn(new FakeStorage())];
    await fresh.importText(old.exportText());
    assert.deepEqual(
      fresh.games,
      player.autosave.games().filter(hasBegun),
      player.story.join("\n"),
    );
    assert.ok(fresh.games.length > 10);
  });

  test(`a failed save is made later, and is warned of until then (${seed})`, () => {
    const [player, reached] = [new Player(seed), new Map()];
    const isStored = (game) => {
      const kept = new Autosave(() => Object.assign(new FakeStorage(), player.storage)).game(
        game.id,
      );
      return kept && (hasResult(kept) || kept.revised > game.revised || kept.moves >= game.moves);
    };
    const unsaved = () => [...reached.values()].filter((game) => !isStored(game)).map(toLine);
    let failures = 0;
    for (let turn = 0; turn < 30; turn++) {
      const room = player.oneOf([0, 0, 1, Infinity]);
      player.storage.leaveRoom(room);
      player.turn();
      const { saved } = player.sitting.table.play;
      if (hasBegun(saved)) reached.set(saved.id, saved);
      if (!player.below(3)) player.reload();
      else player.sitting.catchUp(); // As on a return from the background.
      if (room === Infinity) assert.equal(player.autosave.failure, "");
      if (player.autosave.failure) failures++;
      else assert.deepEqual(unsaved(), [], player.story.join("\n"));
    }
    player.storage.leaveRoom(Infinity);
    player.reload();
    assert.deepEqual(unsaved(), [], player.story.join("\n"));
    assert.ok(failures > 1);
  });
}
