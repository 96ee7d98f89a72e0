"""A program written against either release gets the same results today."""

import json
import os
import subprocess
from pathlib import Path

from tests.support import FIXTURES, PROJECT
from tests.support.release import released_python

SURVEY = Path(__file__).with_name("survey.py").read_text()


def survey(source, version, home):
    command = [*released_python(source, SURVEY), FIXTURES, str(version)]
    text = subprocess.check_output(command, env=os.environ | {"STOOL_HOME": str(home)}, timeout=120)
    return json.loads(text)


def differences(old, new, place=""):
    """List where `new` fails to hold `old`. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        pairs = [(key, old[key], new.get(key, "missing")) for key in old]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = zip(range(len(old)), old, new, strict=True)
    else:
        return [] if old == new else [f"{place}: {old!r} became {new!r}"]
    return [found for key, a, b in pairs for found in differences(a, b, f"{place}/{key}")]


def test_the_comparison_notices_a_lost_key_but_not_a_new_one():
    assert differences({"a": [1], "b": 2}, {"a": [1], "c": 3}) == ["/b: 2 became 'missing'"]


def test_every_public_name_command_flag_and_key_gives_what_it_gave(
    release, release_version, tmp_path
):
    old = survey(release, release_version, tmp_path / "old")
    new = survey(PROJECT / "src", release_version, tmp_path / "new")
    assert {answer["status"] for answer in old["commands"].values()} == {0, 2}
    assert differences(old, new) == []
