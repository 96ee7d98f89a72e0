"""Export and import lose nothing, whatever the files hold and in whatever order they meet."""

import json
import random
import shutil
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from stool_solitaire import Rules
from stool_solitaire.history.saved import Kind
from tests.support import FIXTURES, STOOL, invoke
from tests.support.history import FakeClock, lay, make_moves, resumed, sql, stored_games

EXPORT = FIXTURES / "export-v2.jsonl"
HEADER, *GAMES = EXPORT.read_text().splitlines()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_an_export_that_went_through_windows_imports(tmp_path, encoding):
    path = tmp_path / "windows.jsonl"
    path.write_text(EXPORT.read_text() * 2 + "\n", encoding, newline="\r\n")
    assert invoke("import", path).stdout.startswith(f"Added {len(GAMES)} games")


def test_a_bad_line_is_named_and_nothing_is_imported():
    result = invoke("import", "-", typed="\n".join([HEADER, GAMES[0], "{}"]))
    assert result.returncode == 2
    assert "line 3:" in result.stderr
    assert stored_games() == []


def test_a_line_past_the_limit_is_refused():
    result = invoke("import", "-", typed=f"{HEADER}\n{' ' * 65536}{GAMES[0]}")
    assert "line 2: it is over 64 KiB" in result.stderr


def test_an_export_never_overwrites_the_store(home, tmp_path):
    invoke("record", 4)
    (tmp_path / "link").symlink_to(home / "history.sqlite3")
    assert invoke("export", tmp_path / "link").returncode == 2
    assert len(stored_games()) == 1


@pytest.mark.parametrize("name", ["later-win.jsonl", "one-line-array.json", "decks/clean.txt"])
def test_an_export_keeps_a_copy_of_a_file_that_held_more(tmp_path, name):
    backup = shutil.copy(FIXTURES / name, tmp_path / "backup.jsonl")
    invoke("import", FIXTURES / "early.jsonl")
    assert "backup.old-1.jsonl" in invoke("export", backup).stderr
    assert (tmp_path / "backup.old-1.jsonl").read_bytes() == (FIXTURES / name).read_bytes()


def test_an_export_over_its_own_earlier_state_needs_no_copy(tmp_path):
    backup = shutil.copy(FIXTURES / "early.jsonl", tmp_path / "backup.jsonl")
    invoke("import", FIXTURES / "later-win.jsonl")
    invoke("record", 4)
    for change in ("--undo", "--restore"):
        invoke("export", backup)
        invoke("record", change)
    assert list(tmp_path.iterdir()) == [backup]


def test_a_damaged_game_is_named_and_the_rest_are_exported_beside_the_good_backup(path, tmp_path):
    shutil.copy(FIXTURES / "one-bit.sqlite3", path)
    backup = shutil.copy(FIXTURES / "three.jsonl", tmp_path / "three.jsonl")
    for _ in range(2):  # The first run stores checksums.
        assert invoke("export", backup).stderr.count("is damaged, and is left out") == 1
    assert (tmp_path / "three.old-1.jsonl").read_bytes() == (FIXTURES / "three.jsonl").read_bytes()
    path.unlink()
    assert invoke("import", backup).stdout.startswith("Added 2 games")


def test_importing_a_good_backup_mends_a_damaged_game(path):
    shutil.copy(FIXTURES / "one-bit.sqlite3", path)
    assert "1 updated" in invoke("import", FIXTURES / "three.jsonl").stdout
    assert invoke("export").stdout == (FIXTURES / "three.jsonl").read_text()


def test_a_checksum_does_not_vouch_for_a_row_that_has_changed(path):
    invoke("import", EXPORT)
    sql(path, "UPDATE games SET deal = 109 WHERE deal = 108")
    assert "8387ee9b" in invoke("export").stderr


def test_a_read_only_file_and_a_loop_of_links_are_refused(tmp_path):
    backup = shutil.copy(FIXTURES / "three.jsonl", tmp_path / "backup")
    backup.chmod(0o444)
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    assert "read-only" in invoke("export", backup).stderr
    assert backup.read_bytes() == (FIXTURES / "three.jsonl").read_bytes()
    assert "circle" in invoke("export", tmp_path / "loop").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/stdout")
def test_an_export_to_standard_output_by_name_adds_to_a_log(tmp_path):
    log = tmp_path / "log"
    log.write_text("before\n")
    with log.open("a") as file:
        subprocess.run([*STOOL, "export", "/dev/stdout"], stdout=file, check=True, timeout=60)
    assert log.read_text() == 'before\n{"format": "stool-solitaire", "version": 1}\n'
    assert list(tmp_path.iterdir()) == [log]


def test_an_export_follows_a_link_and_clears_what_a_killed_one_left(tmp_path):
    (tmp_path / ".a[1].jsonl.77.part").write_text("half")
    (tmp_path / "link").symlink_to(tmp_path / "a[1].jsonl")
    invoke("export", tmp_path / "link")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a[1].jsonl", "link"]
    assert (tmp_path / "link").is_symlink()


class Devices:
    """A few devices, whose player does things at random and now and then carries an export over."""

    def __init__(self, home, monkeypatch, seed):
        self.home, self.monkeypatch = home, monkeypatch
        self.chance, self.clock, self.exports = random.Random(seed), FakeClock(), []
        for _ in range(14):
            self.use(self.chance.choice("abc"))
            if self.exports and self.chance.random() < 0.6:
                invoke("import", "-", typed=self.chance.choice(self.exports[-3:]))
            self.play()
            self.exports.append(invoke("export").stdout)

    def use(self, name):
        self.monkeypatch.setenv("STOOL_HOME", str(self.home / name))

    def play(self):
        chance, sitting = self.chance, resumed(clock=self.clock)
        sitting.consult = lambda *_: None
        sitting.do(chance.choice(["daily", "switch", "undo", "hint", "suit", "latest", "latest"]))
        if chance.random() < 0.3:
            sitting.play.change(kind=Kind.PRACTICE, autoplayed=True)
        length = chance.choice([3, 9, 60])
        if sitting.play.saved.is_choice:
            lay(sitting, chance.choices("LR", k=length))
        else:
            make_moves(sitting, length)
        book = sitting.logbook
        changes = [book.remove, book.restore, lambda: book.log([4], Rules())]
        try:
            chance.choice([*changes, lambda: book.log_tally(9, 1, Rules(), "1998")])()
        except ValueError:
            book.log([0], Rules())

    def after_importing(self, name, exports):
        self.use(name)
        for export in exports:
            assert invoke("import", "-", typed=export).returncode == 0
        return sorted(invoke("export").stdout.splitlines())


@pytest.mark.parametrize("seed", range(5))
def test_imports_in_any_order_and_any_number_leave_the_same_record(home, monkeypatch, seed):
    devices = Devices(home, monkeypatch, seed)
    exports, chance = devices.exports, devices.chance
    expected = devices.after_importing("in order", exports)
    assert len(expected) > 10
    for name in ("a", "b", "new"):
        shuffled = chance.sample(exports, len(exports)) + chance.choices(exports, k=4)
        assert devices.after_importing(name, shuffled) == expected


@pytest.mark.parametrize("seed", range(2))
def test_an_export_over_another_devices_leaves_all_of_its_games(home, monkeypatch, tmp_path, seed):
    devices = Devices(home, monkeypatch, seed)
    for number, old in enumerate(devices.exports):
        backup = tmp_path / f"{number}-backup.jsonl"
        backup.write_text(old)
        devices.use(devices.chance.choice("abc"))
        invoke("export", backup)
        kept = [path.read_text() for path in tmp_path.glob(f"{number}-backup*")]
        from_kept = devices.after_importing(f"kept {number}", kept)
        assert devices.after_importing(f"kept {number}", [old]) == from_kept


def changed_game(line, name, value):
    return json.dumps(json.loads(line) | {name: value})


FIELDS = st.sampled_from(["note", "id", "left", "deal", "time", "picks", "games", "date"])
VALUES = st.sampled_from([7, "R", "1999", "2020-01-01T00:00:00.000Z"])
RESULTS = st.sampled_from([line for line in GAMES if '"finished"' in line])
STRANGE_LINES = st.builds(changed_game, RESULTS, FIELDS, VALUES) | st.text(
    st.characters(min_codepoint=33, categories=["L", "N", "P"]), min_size=1
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(st.lists(st.sampled_from([HEADER, *GAMES])), STRANGE_LINES)
def test_an_export_keeps_any_line_that_it_does_not_hold_itself(path, tmp_path, known, strange):
    shutil.copy(FIXTURES / "store-v2.sqlite3", path)
    backup, old = tmp_path / "backup.jsonl", "\n".join([*known, strange]).encode()
    backup.write_bytes(old)
    invoke("export", backup)
    (copy,) = tmp_path.glob("*.old-*")
    assert copy.read_bytes() == old
    copy.unlink()
