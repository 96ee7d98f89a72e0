"""Running a case in Python. `make cases` runs this, to rewrite what each expects.

Each file in `subjects/` says what some of the cases' calls mean, and has a twin.
"""

import json
import os
import sys
import textwrap
import time
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from tests.conformance.outcomes import outcome
from tests.support import scratch_folder

WIDTH = 110
HERE = Path(__file__).parent
CASES = sorted(HERE.glob("cases/*.json"))
CALLS = {
    name: call
    for path in sorted(HERE.glob("subjects/*.py"))
    for name, call in import_module(f"tests.conformance.subjects.{path.stem}").CALLS.items()
}


def run(case):
    """Return a case's outcome as JSON, with an empty store and in UTC."""
    with scratch_folder() as home, patch.dict(os.environ, STOOL_HOME=home, TZ="UTC"):
        getattr(time, "tzset", int)()
        return json.loads(json.dumps(outcome(CALLS[case["call"]], case["given"])))


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def laid_out(value, indent=""):
    """Write JSON with each list or object on one line if it fits, and else with a line an item."""
    text, inside = json.dumps(value, ensure_ascii=False), f"{indent} "
    if len(indent + text) <= WIDTH or not isinstance(value, list | dict):
        return text
    if isinstance(value, dict):
        items = [f"{json.dumps(name)}: {laid_out(each, inside)}" for name, each in value.items()]
    elif all(isinstance(each, int | float) for each in value):
        items = [line.removesuffix(",") for line in textwrap.wrap(text[1:-1], WIDTH)]
    else:
        items = [laid_out(each, inside) for each in value]
    lines = ",\n".join(inside + item for item in items)
    return f"{text[0]}\n{lines}\n{indent}{text[-1]}"


if __name__ == "__main__":
    for path in [HERE / f"cases/{name}.json" for name in sys.argv[1:]] or CASES:
        cases = [case | {"expect": run(case)} for case in read(path)]
        path.write_text(f"{laid_out(cases)}\n", encoding="utf-8")
