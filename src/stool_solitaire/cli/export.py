"""`stool export`: write every game to a file."""

import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from stool_solitaire.cli.errors import BadInputError
from stool_solitaire.cli.inputs import open_store
from stool_solitaire.cli.output import notice

if TYPE_CHECKING:
    from stool_solitaire.history.exporting import Export
    from stool_solitaire.history.store import Store


@click.command(short_help="Write your history to a file.")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), default="-")
def export(file: str) -> None:
    """\b
    Examples:
      stool export history.jsonl
      stool export > history.jsonl

    Writes every game as JSON Lines, for stool import or the phone app. If FILE holds anything
    that the export does not, a copy of it is kept.
    """
    from stool_solitaire.history.store import StoreError

    if not file:
        raise BadInputError("the file's name is empty")
    with open_store() as store, closing(_audited_export(store)) as games:
        with suppress(OSError):
            if file != "-" and store.path.samefile(file):
                raise BadInputError(f"{file} is the store itself; export to another file")
        games.check()
        for text in games.damaged:
            notice(text)
        if file == "-":
            games.write(sys.stdout.buffer)
        else:
            _write_file(games, Path(file))
        if games.has_new_checksums:
            with suppress(StoreError):  # They only save time.
                store.longest_wait = 0
                store.write(games.store_checksums)


def _audited_export(store: "Store") -> "Export":
    from stool_solitaire.history.exporting import Export

    store.audit()
    return store.read(Export)


def _write_file(games: "Export", path: Path) -> None:
    from stool_solitaire import files
    from stool_solitaire.words.numbers import quantity

    try:
        with files.replacing(path) as output:
            count = games.write(output)
            # It may be the only backup, and "export" a slip for "import".
            if path.is_file() and not files.is_stream(path):
                with path.open("rb") as old:
                    if not games.covers(old):
                        kept = files.copy_aside(path)
                        notice(f"{path} held more than these games. It is kept as {kept}")
    except (FileNotFoundError, NotADirectoryError):
        raise BadInputError(f"cannot write {path}: its folder does not exist") from None
    except files.NotWritableError as error:
        raise BadInputError(f"cannot write {path}: {error.strerror}") from None
    notice(f"Exported {quantity(count, 'game')} to {path}.")
