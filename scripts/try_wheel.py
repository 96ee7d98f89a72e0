"""Build the wheel, install it without extras in an empty folder, and use it: `make wheel`."""

import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from stool_solitaire.web import site

PROJECT = Path(__file__).parent.parent


def main(folder: Path) -> None:
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")

    def run(*command: object, typed: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            list(map(str, command)),
            input=typed,
            text=True,
            capture_output=True,
            cwd=folder,
            env=os.environ | {"STOOL_HOME": str(folder / "home")},
        )

    def output(*command: object, typed: str = "") -> str:
        result = run(*command, typed=typed)
        if result.returncode:
            sys.exit(f"{command} failed:\n{result.stdout}{result.stderr}")
        return result.stdout

    output(sys.executable, "-m", "build", "--outdir", folder, PROJECT)
    venv.create(programs.parent, with_pip=True)
    output(programs / "python", "-m", "pip", "install", *folder.glob("*.whl"))

    stool = programs / "stool"
    assert "You win" in output(stool, "--deal", 108, "--relaxed", typed="\n" * 99)
    assert json.loads(output(stool, "stats", "--json"))["practice"] == 1
    assert "1 in 70" in output(programs / "python", "-m", "stool_solitaire", "odds", "--shift")
    assert json.loads(output(stool, "exact", "--ranks", 2, "--json"))["wins"] == "15600"
    assert "odds extra" in run(stool, "odds", "--games", 100).stderr
    output(programs / "python", "-c", "import stool_solitaire.terminal.app")
    output(stool, "web", "--export", "site")
    assert all((folder / "site" / name).is_file() for name in site.files())
    assert len(json.loads(output(stool, "check", "--choice", "--deal", 1, "--json"))["picks"]) == 51
    short = output(stool, "--short", "--deal", 7, typed="s\n" * 20)
    assert "cards left" in short.partition("Short deal 7")[2]
    assert "Solved" in output(stool, "puzzle", 1, typed="r\n" * 4)
    assert "Daily" in output(stool, "daily")
    assert "coach" in output(stool, "odds", "--choice")
    assert "You win" in output(stool, "check", typed="5H 9C 2D 5S")
    assert list(folder.glob("venv/**/stool_solitaire/py.typed"))
    print("The wheel works outside the checkout.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
