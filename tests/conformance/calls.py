"""Running a case in Python. `make cases` runs this, to rewrite what each expects.

Each file in `subjects/` says what some of the cases' calls mean, and has a twin.
"""

import json
import os
import sys
import time
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from tests.conformance.outcomes import outcome
from tests.support import scratch_folder

HERE = Path(__file__).parent
CASES = sorted(HERE.glob("cases/*.jsonl"))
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
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


if __name__ == "__main__":
    for path in [HERE / f"cases/{name}.jsonl" for name in sys.argv[1:]] or CASES:
        lines = [
            json.dumps(case | {"expect": run(case)}, ensure_ascii=False) for case in read(path)
        ]
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
