"""`stool odds --plot`."""

from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from stool_solitaire.cli.errors import INSTALL_ODDS, BadInputError
from stool_solitaire.cli.odds.answer import Answer
from stool_solitaire.cli.output import notice
from stool_solitaire.odds.plotting import format_of, plot


def check_plot(path: Path) -> None:
    """Refuse a plot that could not be written, before any time is spent on its games."""
    from tempfile import TemporaryFile

    try:
        format_of(path)
        with suppress(FileNotFoundError):
            path.stat()  # This fails on links that go round in a circle.
        if path.is_file():
            path.open("ab").close()
        TemporaryFile(dir=path.resolve().parent).close()
    except OSError as error:
        raise BadInputError(f"cannot write {path}: {error.strerror}") from None
    except ValueError as error:
        raise BadInputError(error) from None
    if not find_spec("matplotlib"):
        raise BadInputError(f"--plot needs Matplotlib; {INSTALL_ODDS}")


def write_plot(path: Path, answer: Answer) -> None:
    """Draw an answer, and say where it went."""
    plot(path, *answer.in_order, note=answer.question.changes)
    notice(f"Wrote {path}.")
