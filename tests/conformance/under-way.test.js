// The one rule for games under way, as tests/test_sitting.py checks it in Python.

import assert from "node:assert/strict";
import test from "node:test";
import { chance, FakeStorage, load } from "./app.js";

const { due } = await load("core/game");
const { Autosave } = await load("history/autosave");
const { hasBegun, isChoice, played, statusOf } = await load("history/saved");
const { Sitting } = await load("sitting/sitting");

const MODES = ["classic", "choice", "daily"];
const GIVING_UP = ["new", "replay"];
const OTHERS = ["result", "return", "switch", "retry", "short", "number", "link"];

for (let seed = 1; seed <= 8; seed++)
  test(`a mode has one game that counts, which only New deal or its Replay gives up: ${seed}`, () => {
    const [{ below, oneOf }, storage] = [chance(seed), new FakeStorage()];
    const now = () => "2026-07-04T12:00:00.000+00:00";
    const sit = () => new Sitting(new Autosave(() => storage), now, () => below(9));
    const windows = [sit(), sit()];
    const counted = (status, mode) =>
      windows[0].autosave
        .games()
        .filter((game) => game.counts && hasBegun(game) && statusOf(game) === status)
        .filter((game) => !mode || game.mode === mode)
        .map(({ id }) => id);
    for (let step = 0; step < 150; step++) {
      const [sitting, action] = [oneOf(windows), oneOf([...GIVING_UP, ...MODES, ...OTHERS])];
      const [onTable, before] = [sitting.table.play.saved.id, counted("abandoned")];
      const asked = sitting.question(action);
      const given = { number: below(9), link: played({ mode: "choice", cards: below(9) }) };
      sitting.do(action, given[action]);
      for (const id of counted("abandoned").filter((each) => !before.includes(each)))
        assert.ok((action === "new" && asked) || (action === "replay" && id === onTable));
      assert.ok(!asked || GIVING_UP.includes(action));
      for (let moves = oneOf([0, 1, 1, 70]); moves > 0; moves--) {
        const { saved, game } = sitting.table.play;
        sitting.do(isChoice(saved) ? "left" : due(game).replace("end", "draw"));
      }
      for (const mode of MODES) assert.ok(counted("unfinished", mode).length <= 1, mode);
    }
    for (const mode of MODES) {
      const sitting = sit();
      for (const action of ["puzzle", mode]) sitting.do(action);
      for (const id of counted("unfinished", mode)) assert.equal(sitting.table.play.saved.id, id);
    }
  });
