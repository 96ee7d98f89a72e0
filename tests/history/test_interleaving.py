"""Any interleaving of windows, failed saves and imports gives one record, which only grows.

`tests/conformance/interleaving.test.js` does the same to the phone's storage.
"""

import random
from contextlib import suppress
from itertools import count

import pytest

from stool_solitaire.choice.puzzles import safe_picks
from stool_solitaire.history.saved import Played
from stool_solitaire.history.store import Store, StoreError
from tests.support import invoke
from tests.support.history import CLASSIC, FakeClock, lay, make_moves, resumed, stored_games

WINDOWS = ("a1", "a2", "a3", "b1")  # The letter is the device.
ACTIONS = ("daily", "choice", "classic", "puzzle", "new", "undo", "suit", *["latest"] * 5)


def ending(game):
    """What must outlast any merge. A puzzle's result is only that it was solved."""
    return game.cards if game.mode == "puzzle" else (game.cards, game.picks, game.left)


def endings(games):
    return {ending(game) for game in games if isinstance(game, Played) and game.has_result}


class Devices:
    """A player does things at random, in any window, while the disks fill and empty."""

    def __init__(self, home, monkeypatch, seed):
        self.home, self.monkeypatch, self.chance = home, monkeypatch, random.Random(seed)
        self.clock, self.deals = FakeClock(), count(1)
        self.windows, self.full, self.exports = {}, set(), []
        self.finished, self.missed = set(), {}
        write = Store.write

        def write_or_fail(store, *args):
            if store.path.parent.name in self.full:
                raise StoreError("the disk is full")
            return write(store, *args)

        monkeypatch.setattr(Store, "write", write_or_fail)

    def use(self, device):
        self.monkeypatch.setenv("STOOL_HOME", str(self.home / device))

    def turn(self):
        name = self.chance.choice(WINDOWS)
        self.use(name[0])
        if self.chance.random() < 0.3:
            self.full ^= {name[0]}
        if name not in self.windows:
            self.windows[name] = resumed(clock=self.clock, shuffle=self.deals.__next__)
            self.windows[name].consult = lambda *_: None
        before = stored_games()
        self.chance.choice([self.play] * 4 + [self.log, self.carry])(self.windows[name])
        after = stored_games()
        assert endings(before) <= endings(after)
        ended = {game.id for game in before if game.status == "finished"}
        assert not [game for game in after if game.id in ended and game.status == "unfinished"]

    def play(self, sitting):
        chance = self.chance
        sitting.do(chance.choice(ACTIONS))
        if chance.random() < 0.2:
            sitting.catch_up()
        for _ in range(chance.choice([1, 3, 70])):
            game, saved = sitting.table.play.game, sitting.table.play.saved
            if not saved.is_choice:
                make_moves(sitting, 1)
            elif not game.over:
                safe = safe_picks(game.view) if saved.mode == "puzzle" and game.view else ""
                lay(sitting, chance.choice("LR" + safe * 6))
        saved = sitting.table.play.saved
        self.finished |= endings([saved])
        if saved.mode == "puzzle" and saved.slips:
            self.missed[saved.id] = max(saved.slips, self.missed.get(saved.id, 0))

    def log(self, sitting):
        book = sitting.logbook
        with suppress(ValueError, StoreError):
            book.log([4], CLASSIC, self.chance.choice(["", "1998"]))
            book.remove(self.chance.choice(book.listed("real")))
            if self.chance.random() < 0.5:
                book.restore(book.last_removed())

    def carry(self, _):
        self.exports.append(invoke("export").stdout)
        invoke("import", "-", typed=self.chance.choice(self.exports[-3:]))

    def finish(self):
        """Make room on the disks, close the windows in any order, and export each device."""
        self.full.clear()
        for sitting in self.chance.sample([*self.windows.values()], len(self.windows)):
            sitting.autosave.close()
        for device in "ab":
            self.use(device)
            self.exports.append(invoke("export").stdout)

    def after_importing(self, device, exports):
        self.use(device)
        assert invoke("import", "-", typed="".join(exports)).returncode == 0
        return sorted(invoke("export").stdout.splitlines())


@pytest.fixture(params=range(3))
def devices(request, home, monkeypatch):
    devices = Devices(home, monkeypatch, request.param)
    for _ in range(30):
        devices.turn()
    devices.finish()
    return devices


def test_every_order_gives_one_record_with_every_result_and_miss(devices):
    exports, chance = devices.exports, devices.chance
    record = devices.after_importing("latest", exports[-2:])
    games = stored_games()
    assert endings(games) >= devices.finished != set()
    slips = {game.id: game.slips for game in games if game.mode == "puzzle"}
    assert all(slips[id_] >= misses for id_, misses in devices.missed.items())
    assert sum(game.counts for game in games if game.mode == "daily") <= 1
    for device in ("a", "b", "new"):
        shuffled = chance.sample(exports, len(exports)) + chance.choices(exports, k=2)
        assert devices.after_importing(device, shuffled) == record
