"""Export and import lose nothing, whatever the files hold and in whatever order they meet."""

import json
import shutil
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from stool_solitaire import files
from tests.support import FIXTURES, STOOL, invoke, needs_links
from tests.support.history import exported, fixture_games, sql, stored_games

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


@needs_links
def test_an_export_never_overwrites_the_store(home, tmp_path):
    invoke("record", 4)
    (tmp_path / "link").symlink_to(home / "history.sqlite3")
    assert invoke("export", tmp_path / "link").returncode == 2
    assert len(stored_games()) == 1


@pytest.mark.parametrize("name", ["later-win.jsonl", "one-line-array.json", "decks/clean.txt"])
def test_an_export_keeps_a_copy_of_a_file_that_held_more(tmp_path, name):
    backup = shutil.copy(FIXTURES / name, tmp_path / "backup.jsonl")
    invoke("record", 4)
    assert "backup.old-1.jsonl" in invoke("export", backup).stderr
    assert (tmp_path / "backup.old-1.jsonl").read_bytes() == (FIXTURES / name).read_bytes()


def test_an_export_over_one_whose_lines_all_reappear_needs_no_copy(tmp_path):
    for left in (4, 6):
        invoke("record", left)
        invoke("export", tmp_path / "backup")
    assert list(tmp_path.iterdir()) == [tmp_path / "backup"]


def test_games_after_an_older_header_keep_every_field():
    invoke("import", FIXTURES / "joined-one-header.jsonl")
    assert sorted(exported()) == sorted(fixture_games("joined-one-header"))


def test_a_damaged_game_is_named_and_the_rest_are_exported_beside_the_good_backup(path, tmp_path):
    shutil.copy(FIXTURES / "one-bit.sqlite3", path)
    backup = shutil.copy(FIXTURES / "three.jsonl", tmp_path / "three.jsonl")
    assert invoke("export", backup).stderr.count("is damaged, and is left out") == 1
    assert (tmp_path / "three.old-1.jsonl").read_bytes() == (FIXTURES / "three.jsonl").read_bytes()
    path.unlink()
    assert invoke("import", backup).stdout.startswith("Added 2 games")


def test_importing_a_good_backup_mends_a_damaged_game(path):
    shutil.copy(FIXTURES / "one-bit.sqlite3", path)
    assert "Added 1 game" in invoke("import", FIXTURES / "three.jsonl").stdout
    assert exported() == fixture_games("three")


def test_a_checksum_does_not_vouch_for_a_row_that_has_changed(path):
    invoke("import", EXPORT)
    sql(path, "UPDATE games SET line = replace(line, ':108,', ':109,')")
    # Some builds leave old copies of a line in free space, where the rescue would find one.
    path.write_bytes(path.read_bytes().replace(b":108,", b":109,"))
    export = invoke("export")
    assert ":109," not in export.stdout
    assert "8387ee9b" in export.stderr


@needs_links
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
    assert log.read_text() == 'before\n{"format": "stool-solitaire", "version": 5}\n'
    assert list(tmp_path.iterdir()) == [log]


@needs_links
def test_an_export_follows_a_link(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "a[1].jsonl")
    invoke("export", tmp_path / "link")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a[1].jsonl", "link"]
    assert (tmp_path / "link").is_symlink()


@pytest.mark.skipif(sys.platform == "win32", reason="needs permissions")
def test_a_private_file_and_its_old_copy_stay_private(tmp_path):
    backup = shutil.copy(FIXTURES / "three.jsonl", tmp_path / "backup.jsonl")
    backup.chmod(0o600)
    invoke("export", backup)
    assert [stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()] == [0o600] * 2


def test_writers_of_one_file_never_mix(tmp_path):
    def write(letter):
        # Windows turns away a writer that arrives at the same moment as another.
        with suppress(PermissionError), files.replacing(tmp_path / "backup") as file:
            file.write(letter * 100_000)

    with ThreadPoolExecutor(4) as writers:
        list(writers.map(write, [b"a", b"b", b"c", b"d"]))
    assert [len(set(file.read_bytes())) for file in tmp_path.iterdir()] == [1]


def test_many_tries_at_one_day_are_settled_so_that_the_first_counts():
    daily = json.loads(next(line for line in GAMES if '"daily"' in line))
    began = [f"{daily['daily']}T09:{minute:02}:00.000-05:00" for minute in range(20)]
    tries = [daily | {"id": f"try{n}", "created": created} for n, created in enumerate(began)]
    invoke("import", "-", typed="\n".join([HEADER, *map(json.dumps, reversed(tries))]))
    assert [game.id for game in stored_games() if game.counts] == ["try0"]


def changed_game(line, name, value):
    return json.dumps(json.loads(line) | {name: value})


FIELDS = st.sampled_from(["note", "id", "left", "deal", "time", "picks", "games", "date"])
VALUES = st.sampled_from([7, "R", "1999", "2020-01-01T00:00:00.000Z"])
RESULTS = st.sampled_from([line for line in GAMES if '"finished"' in line])
STRANGE_LINES = st.builds(changed_game, RESULTS, FIELDS, VALUES) | st.text(
    st.characters(min_codepoint=33, categories=["L", "N", "P"]), min_size=1
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(st.lists(st.sampled_from(GAMES)), STRANGE_LINES)
def test_an_export_keeps_any_line_that_it_does_not_hold_itself(path, tmp_path, known, strange):
    shutil.copy(FIXTURES / "store-v2.sqlite3", path)
    backup, old = tmp_path / "backup.jsonl", "\n".join([*known, strange]).encode()
    backup.write_bytes(old)
    invoke("export", backup)
    (copy,) = tmp_path.glob("*.old-*")
    assert copy.read_bytes() == old
    copy.unlink()
