"""A program written against any release gets the same results today."""

import json
import math
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent


def differences(old, new, place=""):
    """List where `new` fails to hold `old`. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        pairs = [(key, old[key], new.get(key, "missing")) for key in old]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = zip(range(len(old)), old, new, strict=True)
    elif isinstance(old, float) and isinstance(new, float) and math.isclose(old, new):
        return []  # From 3.12 on, Python's `sum` rounds the last digit differently.
    else:
        return [] if old == new else [f"{place}: {old!r} became {new!r}"]
    return [found for key, a, b in pairs for found in differences(a, b, f"{place}/{key}")]


def test_the_comparison_notices_a_lost_key_but_not_a_new_one():
    assert differences({"a": [1], "b": 2}, {"a": [1], "c": 3}) == ["/b: 2 became 'missing'"]


def test_the_comparison_notices_a_changed_figure_but_not_its_last_digit():
    assert differences([0.3, 0.3], [0.1 + 0.2, 0.300001]) == ["/1: 0.3 became 0.300001"]


def test_every_public_name_command_flag_and_key_gives_what_it_gave():
    released = json.loads((HERE / "expected.json").read_text())
    today = json.loads(subprocess.check_output([sys.executable, HERE / "survey.py"], timeout=120))
    assert differences(released, today) == []
