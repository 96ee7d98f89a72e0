import io
import sys

import pytest

from stool_solitaire.cli import progress
from stool_solitaire.cli.progress import ProgressBar


class Screen(io.StringIO):
    def isatty(self):
        return True


def shown(monkeypatch, stream, term="xterm", **options):
    """Return what a job of 25 seconds writes, if it reports once a second."""
    monkeypatch.setattr(sys, "stderr", stream)
    monkeypatch.setenv("TERM", term)
    monkeypatch.setattr(progress, "monotonic", lambda: second)
    second = 0
    with ProgressBar("[bold]Work", **options) as bar:
        for second in range(26):
            bar.show(second / 25)
    return stream.getvalue()


def test_a_terminal_gets_a_bar_and_then_its_cursor_back(monkeypatch):
    text = shown(monkeypatch, Screen())
    assert "[bold]Work" in text
    assert "100.0%" in text
    assert text.rindex("\x1b[?25h") > text.rindex("\x1b[?25l")


@pytest.mark.parametrize(
    ("stream", "options"),
    [(io.StringIO, {}), (Screen, {"term": "dumb"}), (Screen, {"plain": True})],
)
def test_others_get_a_line_now_and_then(monkeypatch, stream, options):
    lines = shown(monkeypatch, stream(), **options).splitlines()
    assert lines == ["[bold]Work: 40.0% done.", "[bold]Work: 80.0% done."]


@pytest.mark.parametrize("columns", [10, 32, 40])
def test_a_narrow_ascii_terminal_gets_only_ascii(monkeypatch, columns):
    monkeypatch.setattr(Screen, "encoding", "ascii")
    monkeypatch.setenv("COLUMNS", str(columns))
    assert shown(monkeypatch, Screen()).isascii()
