"""What docs/terminal.md says of the keys and the plain game is what the code does."""

import re

import pytest

from stool_solitaire.terminal.keys import key_of
from stool_solitaire.words.actions import ACTIONS
from tests.support import PROJECT

MANUAL = (PROJECT / "docs/terminal.md").read_text(encoding="utf-8")


def test_each_command_is_listed_with_its_key_and_its_word():
    rows = re.findall(r"(?m)^\|.*", MANUAL.lower())
    for name, command in ACTIONS.items():
        if command.screens == "phone":
            continue
        key = key_of(name)
        wanted = [f"`{key}`" if len(key) == 1 else key, *command.words.split()[:1]]
        assert any(all(part in row for part in wanted) for row in rows), name


@pytest.mark.parametrize(("game", "flags"), [("Classic", []), ("Choice", ["--choice"])])
def test_the_words_in_a_game_are_about_as_many_as_it_says(game, flags):
    pytest.importorskip("pexpect")
    from benchmarks.terminal import words_in_a_game

    figures = (PROJECT / "docs/speed.md").read_text(encoding="utf-8")
    full, brief = re.search(rf"game of {game} \| ([\d,]+), or (\d+)", figures).groups()
    assert words_in_a_game(*flags) == pytest.approx(int(full.replace(",", "")), rel=0.05)
    assert words_in_a_game(*flags, "--brief") == pytest.approx(int(brief), rel=0.05)
