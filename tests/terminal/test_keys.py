"""The table of actions, and reading a terminal's keys by it."""

import pytest

from stool_solitaire.terminal import keys
from stool_solitaire.words.actions import ACTIONS, MENU_PARTS


@pytest.mark.parametrize("name", [name for name, each in ACTIONS.items() if each.part])
def test_each_thing_in_the_plain_menu_has_a_word(name):
    assert ACTIONS[name].part in MENU_PARTS
    assert ACTIONS[name].words or "plain" not in ACTIONS[name].screens


def test_no_word_or_label_names_two_actions():
    words = [word for each in ACTIONS.values() for word in each.words.split()]
    assert len(words) == len(set(words))
    assert len({each.label for each in ACTIONS.values()}) == len(ACTIONS)


@pytest.mark.parametrize(
    ("name", "character", "expected"),
    [
        ("D", "D", ("d", "D")),
        ("7", None, ("7", "7")),
        ("question_mark", "?", ("?", "?")),
        ("left_square_bracket", "[", ("[", "[")),
        ("space", " ", ("space", " ")),
        ("shift+tab", None, ("shift+tab", "")),
        ("enter", "\r", ("enter", "")),
        ("left_shift", None, ("", "")),
        ("caps_lock", None, ("", "")),
        ("alt+q", "q", ("", "")),
        ("ctrl+\N{GREEK SMALL LETTER PSI}", None, ("ctrl+c", "")),
        ("ctrl+\N{HEBREW LETTER BET}", None, ("ctrl+c", "")),
        ("ctrl+\N{CYRILLIC SMALL LETTER YA}", None, ("", "")),
        ("ctrl+c", "c", ("ctrl+c", "")),
        ("ctrl+\N{CYRILLIC SMALL LETTER ES}", None, ("ctrl+c", "")),
    ],
)
def test_a_key_is_read_whatever_protocol_sent_it(name, character, expected):
    assert keys.read(name, character) == expected
