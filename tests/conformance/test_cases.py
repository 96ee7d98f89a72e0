"""Python and JavaScript each give the expected outcome for every case."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.conformance.calls import CASES, read, run

EVERY_CASE = [
    pytest.param(case, id=f"{path.stem}: {case.get('name', line)}")
    for path in CASES
    for line, case in enumerate(read(path), start=1)
]


@pytest.mark.parametrize("case", EVERY_CASE)
def test_python(case):
    assert run(case) == case["expect"]


def test_javascript():
    if not shutil.which("node") and not os.environ.get("CI"):
        pytest.skip("the JavaScript cases need Node")
    files = sorted(Path(__file__).parent.glob("*.test.js"))
    env = os.environ | {"PYTHON": sys.executable}
    command = ["node", "--test", "--test-reporter=spec", *files]
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stdout.partition("failing tests")[2] or result.stderr
