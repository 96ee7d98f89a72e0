"""`stool export` and `stool import`: move games between devices."""

import io
import sys
from contextlib import suppress
from pathlib import Path

import click

from stool_solitaire import files
from stool_solitaire.cli.inputs import name_of, open_store
from stool_solitaire.cli.options import BadInputError
from stool_solitaire.cli.output import notice
from stool_solitaire.history import exports, rescue, tables
from stool_solitaire.words.numbers import quantity
from stool_solitaire.words.reports import imported


@click.command(short_help="Write your history to a file.")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), default="-")
def export(file: str) -> None:
    """\b
    Examples:
      stool export history.jsonl
      stool export > history.jsonl

    Writes every game as JSON Lines, for stool import or the phone app. If FILE holds any line
    that the export does not, a copy of it is kept.
    """
    if not file:
        raise BadInputError("the file's name is empty")
    with open_store() as store:
        lines = exports.export_lines(store.games())
        with suppress(OSError):
            if file != "-" and store.path.samefile(file):
                raise BadInputError(f"{file} is the store itself; export to another file")
    if file == "-":
        sys.stdout.buffer.writelines(f"{line}\n".encode() for line in lines)
    else:
        _write_file(lines, Path(file))


def _write_file(lines: list[str], path: Path) -> None:
    try:
        with files.replacing(path) as output:
            output.writelines(f"{line}\n".encode() for line in lines)
            # It may be the only backup, and "export" a slip for "import".
            if path.is_file() and not files.is_stream(path) and _holds_more(path, lines):
                kept = files.copy_aside(path)
                notice(f"{path} held lines that this export does not. It is kept as {kept}")
    except (FileNotFoundError, NotADirectoryError):
        raise BadInputError(f"cannot write {path}: its folder does not exist") from None
    except files.NotWritableError as error:
        raise BadInputError(f"cannot write {path}: {error.strerror}") from None
    notice(f"Exported {quantity(len(lines) - 1, 'game')} to {path}.")


def _holds_more(path: Path, lines: list[str]) -> bool:
    known = {"", *lines}
    with path.open("rb") as file:
        return any(line.strip() not in known for line in exports.lines_of(file))


@click.command("import", short_help="Add the games in an export.")
@click.argument("file", type=click.File("rb"))
def import_(file: io.BufferedReader) -> None:
    """\b
    Example:
      stool import history.jsonl

    Adds the games from stool export or the phone app. Importing twice adds nothing, and if any
    line is bad, nothing is imported. FILE may also be a damaged store that was set aside.
    """
    name = name_of(file)
    try:
        found = rescue.contents_of(io.BufferedReader(file), name)
    except ValueError as error:
        raise BadInputError(f"{name}, {error}. Nothing was imported") from None
    for text in found.damaged:
        notice(text)
    with open_store() as store:
        click.echo(imported(store.write(tables.merge, [g for g in found.games if g.has_begun])))
