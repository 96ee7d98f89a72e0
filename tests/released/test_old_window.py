"""Each release and today's code, side by side on one player's games."""

import subprocess

from tests.support import FIXTURES, invoke, watchdog
from tests.support.history import WINNING_PICKS, lay, sitting_at
from tests.support.release import released_stool

PIPES = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)


def run_released(release, *args, typed=""):
    command = [*released_stool(release), *map(str, args)]
    return subprocess.run(command, input=typed, capture_output=True, text=True, timeout=60)


def test_a_released_window_that_is_still_open_says_so_and_harms_nothing(release):
    command = [*released_stool(release), "--deal", "108", "--relaxed"]
    with subprocess.Popen(command, text=True, **PIPES) as window, watchdog(window):
        assert any("Draw four cards" in line for line in window.stdout)
        lay(sitting_at(1, None, fresh=True), WINNING_PICKS[:9])
        before = invoke("export").stdout
        _, notices = window.communicate("\n" * 99, timeout=60)
    assert "games are not being saved" in notices
    assert invoke("export").stdout == before


def test_the_release_reads_an_export_that_holds_nothing_new(release, home):
    invoke("--deal", 108, "--relaxed", typed="\n" * 99)
    invoke("record", 6, 8)
    export = invoke("export").stdout
    (home / "history.sqlite3").unlink()
    assert run_released(release, "import", "-", typed=export).stdout.startswith("Added 3 games")
    assert run_released(release, "export").stdout == export


def test_the_release_refuses_an_export_that_it_would_misread(release, release_version):
    result = run_released(release, "import", FIXTURES / f"export-v{release_version + 1}.jsonl")
    assert "from a newer" in result.stderr
