import csv
import json
import re
import signal
import subprocess
import sys
import threading

import pytest

from stool_solitaire import Rules, deal
from stool_solitaire.choice.ladder import stored_ladder
from stool_solitaire.core.cards import codes
from stool_solitaire.odds import simulate, stored_odds, workers
from stool_solitaire.odds.figures import wilson
from stool_solitaire.odds.simulator.simulation import best_engine
from stool_solitaire.odds.tables import RULE_SETS
from tests.odds.commands import run
from tests.support import needs_links


@pytest.fixture(autouse=True)
def short_runs(monkeypatch):
    """Play fewer games by default, since no test here looks at how precise they are."""
    engine = best_engine()._replace(default_games=100_000)
    monkeypatch.setattr("stool_solitaire.cli.odds_answer.best_engine", lambda: engine)


def text(args):
    return run("odds", *args.split()).stdout


def answer(args):
    return json.loads(text(f"{args} --json"))


def table(args):
    return [*csv.DictReader(text(f"{args} --csv").splitlines())]


@pytest.mark.parametrize("games", ["2e3", "2k", "2,000", "0.002M"])
def test_it_takes_counts_as_people_write_them(games):
    found = answer(f"--games {games} --seed 1")
    assert found["left"] == {str(n): g for n, g in simulate(2000, seed=1).left.items()}
    assert found["interval"][0] < found["wins"] / 2000 == found["probability"]


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("--shift", "1 in 70"),
        ("--shift", "within 49 games"),
        ("--shift", "From a stored table"),
        ("--without QS --games 100", "impossible: cards leave in pairs"),
        ("--without QS --games 1000 --seed 1 --win-at 1", "or 1 in"),
        ("--deal 108 --drawn 0", "Cards left are from a stored table"),
        ("--deal 108 --drawn 43", "From a fresh run"),
        ("--deal 108 --drawn 44", "From all 40,320 orders of the 8 unknown cards"),
        ("--deal 108 --drawn 50", "exactly 1 in 2, or 50%"),
        ("--deal 108 --drawn 50 --games 10", "From a fresh run"),
        ("--deal 108 --drawn 50 --seed 1", "From a fresh run"),
        ("--deal 108 --drawn 50 --win-at 4", "certain"),
        ("--deal 108 --drawn 52", "certain"),
        ("--deal 1 --drawn 50", "impossible"),
        ("--deal 120 --drawn 51 --shift", "certain"),
        ("--deal 108 --drawn 50 --compare", "exactly 1 in 2"),
    ],
)
def test_it_says(args, words):
    assert words in text(args)


@pytest.mark.parametrize("args", ["", "--compare", "--ranks 3"])
def test_a_chance_that_is_known_exactly_is_given_with_no_simulated_one(args):
    found, words = answer(args), text(args).partition("shift")[0]
    assert f"{found['exact']:.{5 if 'compare' in args else 10}%}" in words
    assert "Simulated" not in words
    assert "% to " not in words
    assert found["interval"][0] < found["probability"] < found["interval"][1]


def test_a_run_that_is_asked_for_is_set_beside_the_exact_chance():
    assert re.search("Exact chance.*\n.*Simulated.*\n.*95% interval", text("--games 1e4"))


def test_a_comparison_has_every_rule_set_and_leads_with_the_one_asked_for():
    found = answer("--compare --flush")
    assert [row["wins"] for row in found["compare"]] == [stored_odds(r).wins for r in RULE_SETS]
    assert found["wins"] == stored_odds(Rules(flush=True)).wins


def test_an_exact_answer_has_the_same_keys_and_no_doubt():
    found = answer("--deal 108 --drawn 50")
    assert found.keys() == answer("").keys()
    assert found["games"] == 2
    assert found["exact"] == 0.5
    assert found["interval"] == [0.5, 0.5]
    assert found["seed"] is None


@pytest.mark.parametrize("drawn", [5, 47])
def test_a_deal_and_a_count_stand_for_its_first_cards(drawn):
    seeded = "--games 999 --seed 1" if drawn < 44 else ""
    typed = codes(deal(7)[:drawn]).replace(" ", ",")
    assert answer(f"--deal 7 --drawn {drawn} {seeded}") == answer(f"--after {typed} {seeded}")


def test_csv_is_the_table_of_cards_left():
    rows, odds = table("--shift"), stored_odds(Rules(shift=True))
    assert [*rows[0]] == ["left", "games", "share"]
    assert {int(row["left"]): int(row["games"]) for row in rows} == odds.left
    assert float(rows[0]["share"]) == odds.probability


def test_csv_of_a_comparison_names_the_rules():
    wins = {row["rules"]: int(row["games"]) for row in table("--compare") if row["left"] == "0"}
    assert wins == {str(rules): stored_odds(rules).wins for rules in RULE_SETS}


@pytest.mark.parametrize("args", ["", "--compare", "--choice", "--deal 108 --drawn 47"])
def test_plain_has_every_figure_but_no_bars_or_columns(args):
    def figures(output):
        words = (word.strip(".,;:") for word in output.split())
        return {word for word in words if word[:1].isdigit()}

    plain = text(f"{args} --plain")
    assert figures(plain) == figures(text(args))
    assert plain.isascii()
    assert "#" not in plain
    assert "  " not in plain


@pytest.mark.parametrize("args", ["", "--compare", "--choice", "--deal 1 --drawn 47 --compare"])
def test_it_fits_80_columns(args):
    assert max(map(len, text(args).splitlines())) <= 80


def test_choice_gives_the_ladder_in_every_form():
    forms = stored_ladder(), answer("--choice")["players"], table("--choice")
    for rung, player, row in zip(*forms, strict=True):
        assert all(player[key] == getattr(rung, key) for key in ("name", "games", "wins"))
        assert player["interval"] == [*wilson(rung.wins, rung.games)]
        assert row["name"] == rung.name
        assert [float(row["low"]), float(row["high"])] == player["interval"]
        assert rung.name in text("--choice")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--deal 7", "--deal needs --drawn"),
        ("--drawn 7", "--drawn needs --deal"),
        ("--deal 7 --drawn 53", "from 0 to 52"),
        ("--deal 0 --drawn 1 --after AS", "--deal and --after"),
        ("--deal 7 --drawn 1 --without AS", "--deal and --without"),
        ("--deal 7 --drawn 1 --ranks 5", "--deal and --ranks"),
        ("--csv --json", "--csv and --json"),
        *(
            (f"--choice {option}", f"cannot take {option.split()[0]}")
            for option in (
                *("--shift", "--flush", "--reverse", "--win-at 2", "--games 1", "--seed 0"),
                *("--threads 1", "--after AS", "--deal 0", "--drawn 0", "--without AS"),
                *("--ranks 13", "--compare", "--plot a.png"),
            )
        ),
    ],
)
def test_options_that_do_not_go_together_are_refused(args, cause):
    result = run("odds", *args.split())
    assert result.exit_code == 2
    assert cause in result.stderr


def test_it_plots(tmp_path):
    run("odds", "--after", "5H 9C", "--games", 999, "--plot", tmp_path / "a.png")
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
    run("odds", "--compare", "--plot", tmp_path / "b.SVG")
    assert "shift, reverse: wins 1 in 5.3" in (tmp_path / "b.SVG").read_text()
    assert "At least 1,000,000,000 simulated games each" in (tmp_path / "b.SVG").read_text()
    run("odds", "--deal", 108, "--drawn", 50, "--plot", tmp_path / "c.svg")
    assert "a win is exactly 1 in 2" in (tmp_path / "c.svg").read_text()
    assert "simulated" not in (tmp_path / "c.svg").read_text()


@needs_links
@pytest.mark.parametrize("name", ["loop.png", "loop.png/odds.png"])
def test_a_plot_behind_a_loop_of_links_is_refused(tmp_path, name):
    (tmp_path / "loop.png").symlink_to("loop.png")
    result = run("odds", "--plot", tmp_path / name)
    assert result.exit_code == 2
    assert "cannot write" in result.stderr


LONG_JOBS = ["odds --games 1e6", "exact --ranks 3 --recompute"]


@pytest.mark.parametrize("job", LONG_JOBS)
def test_it_starts_no_more_threads_than_there_are_cores(job, monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 3)
    result = run(*job.split(), "--threads", 1024)
    assert result.exit_code == 0
    assert "Using 3 threads" in result.stderr


@pytest.mark.parametrize("job", LONG_JOBS)
def test_a_thread_that_cannot_start_is_a_sentence(job, monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    result = run(*job.split())
    assert result.exit_code == 1
    assert "not enough memory" in result.stderr


@pytest.mark.parametrize(
    ("args", "status", "notices"),
    [
        ("odds --deal 108 --drawn 47 --compare", 0, 0),
        ("odds --games 50", 0, 1),
        ("odds --plot a.png", 2, 1),
        ("exact --ranks 2 --recompute", 2, 1),
    ],
)
def test_without_the_extra_it_says_what_to_install(args, status, notices, tmp_path):
    hide = "import sys; sys.modules.update(numpy=None, numba=None, matplotlib=None)"
    program = [sys.executable, "-c", f"{hide}; import stool_solitaire.__main__", *args.split()]
    result = subprocess.run(program, capture_output=True, text=True, cwd=tmp_path, timeout=120)
    assert result.returncode == status
    assert result.stderr.count("odds extra") == notices


def test_ctrl_c_reports_the_games_done_so_far():
    pytest.importorskip("termios")
    from tests.support.pseudo_terminal import Terminal

    simulate(1)  # The command then finds its kernel compiled.
    with Terminal("odds", "--games", "1e12", "--threads", 1, size=(80, 50)) as terminal:
        terminal.child.expect(r"\d:\d\d:\d\d", timeout=120)  # A time left needs some games played.
        terminal.child.kill(signal.SIGINT)
        assert terminal.finish() == 130
    assert "95% interval" in terminal.text
    assert "Stopped after" in terminal.text
