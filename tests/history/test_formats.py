"""Every version of the store opens whole, and moving on from one is all or nothing."""

import shutil
import subprocess
import sys

import pytest

from stool_solitaire import Rules
from stool_solitaire.history import schema
from stool_solitaire.history.settings import Settings
from tests.support import FIXTURES, invoke, stool
from tests.support.history import record, resumed, sql

EXPORTS = {version: (FIXTURES / f"export-v{version}.jsonl").read_text() for version in (1, 2, 3)}
# Dies at the very end of the migration, before it is committed.
KILLED = """
import os
from stool_solitaire.history import queries, schema, store
migrate = schema.migrate
schema.migrate = lambda db: (db.execute("PRAGMA cache_size = 0"), migrate(db), os._exit(9))
store.Store(print).read(queries.settings)
"""


@pytest.fixture(params=[1, 2])
def older(request, path):
    """The version of a store that needs migrating."""
    shutil.copy(FIXTURES / f"store-v{request.param}.sqlite3", path)
    return request.param


@pytest.fixture
def version_1(path):
    return shutil.copy(FIXTURES / "store-v1.sqlite3", path)


def test_a_version_1_store_opens_whole_and_still_exports_as_version_1(version_1):
    sitting = resumed()
    assert sitting.play.saved.deal == 120
    assert sitting.play.position == 7
    assert sitting.settings == Settings(Rules(shift=True), spread=True, glasses=True)
    assert sql(version_1, "PRAGMA user_version") == [(3,)]
    assert invoke("export").stdout == EXPORTS[1]


@pytest.mark.parametrize("version", [2, 3])
def test_a_later_store_opens_whole(path, version):
    shutil.copy(FIXTURES / f"store-v{version}.sqlite3", path)
    sitting = resumed()
    assert sitting.play.game.picks == "LRLR"
    assert sitting.settings.choice
    assert invoke("export").stdout == EXPORTS[version]


@pytest.mark.parametrize("version", EXPORTS)
def test_an_export_comes_back_as_it_went_in_and_twice_adds_nothing(version):
    invoke("import", "-", typed=EXPORTS[version])
    assert invoke("import", "-", typed=EXPORTS[version]).stdout.startswith("Added 0 games; 0 upd")
    assert invoke("export").stdout == EXPORTS[version]


def test_a_migration_that_is_killed_loses_nothing(path, older):
    assert subprocess.run([sys.executable, "-c", KILLED], timeout=60).returncode == 9
    assert sql(path, "PRAGMA user_version") == [(older,)]
    assert invoke("export").stdout == EXPORTS[older]


def test_a_migration_that_fails_changes_nothing(version_1, monkeypatch):
    before = version_1.read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ["DELETE FROM games", "oops"]])
    assert invoke("stats").returncode == 1
    assert version_1.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file sizes")
def test_a_version_1_store_on_a_full_disk_is_read_played_from_and_unharmed(version_1):
    import resource

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    result = stool("--relaxed", typed="\n" * 99, preexec_fn=fill_disk)
    assert "You win" in result.stdout
    assert result.stderr.count("not being saved") == 1
    assert stool("export", preexec_fn=fill_disk).stdout == EXPORTS[1]
    assert record().classic.won == 1


@pytest.mark.parametrize("command", ["stats", "games", "record 4", "export", "import -"])
def test_a_store_from_a_newer_version_is_refused_and_left_untouched(version_1, command):
    sql(version_1, "PRAGMA user_version = 999")
    before = version_1.read_bytes()
    result = invoke(*command.split(), typed=EXPORTS[1])
    assert result.returncode == 1
    assert "newer" in result.stderr
    assert version_1.read_bytes() == before


def test_with_a_store_from_a_newer_version_the_game_warns_once_and_plays(version_1):
    sql(version_1, "PRAGMA user_version = 999")
    before = version_1.read_bytes()
    game = stool("--deal", 108, "--relaxed", typed="\n" * 99)
    assert "You win" in game.stdout
    assert game.stderr.count("from a newer") == 1
    assert version_1.read_bytes() == before
