"""The terminal's table of keys and the phone's give each letter the same meaning."""

import re
from string import ascii_lowercase

from stool_solitaire.terminal import keys
from stool_solitaire.web.site import STATIC

ROWS = re.findall(r'(?m)^  \["(.*?)", "(.*?)", ', (STATIC / "ui/keys.js").read_text("utf-8"))
PHONE = {
    key.lower(): set(actions.replace("dealNumber", "number").split())
    for row_keys, actions in ROWS
    for key in row_keys.split()
}


def test_a_letter_does_the_same_on_the_phone_as_in_the_terminal():
    for key in ascii_lowercase:
        in_terminal = set(keys.commands_for(key)) - {*keys.PLAIN_ONLY, "quit"}
        assert PHONE.get(key, set()) == in_terminal, key
