import io
import sys
from contextlib import closing
from pathlib import Path

import click

from stool_solitaire.cli.errors import BadInputError
from stool_solitaire.cli.inputs import name_of, open_store
from stool_solitaire.cli.output import notice


@click.command(short_help="Write your history to a file.")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), default="-")
def export(file: str) -> None:
    """\b
    Examples:
      stool export history.jsonl
      stool export > history.jsonl

    Writes every game as JSON Lines, for stool import or the phone app.
    """
    from stool_solitaire.files import copy_aside, replacing
    from stool_solitaire.history import transfer
    from stool_solitaire.words.numbers import quantity

    with open_store() as store, closing(store.read(transfer.snapshot)) as games:
        if file == "-":
            transfer.write_export(games, sys.stdout.buffer)
            return
        path = Path(file)
        if path.resolve() == store.path.resolve():
            raise BadInputError(f"{file} is the store itself; export to another file")
        if path.is_file():  # It may be the only backup, and "export" a slip for "import".
            with path.open("rb") as old:
                if transfer.holds_more(old, games):
                    notice(f"{file} held more than these games. It is kept as {copy_aside(path)}")
        try:
            with replacing(path) as output:
                count = transfer.write_export(games, output)
        except FileNotFoundError:
            raise BadInputError(f"cannot write {file}: its folder does not exist") from None
    notice(f"Exported {quantity(count, 'game')} to {file}.")


@click.command("import", short_help="Add the games in an export.")
@click.argument("file", type=click.File("rb"))
def import_(file: io.BufferedReader) -> None:
    """\b
    Example:
      stool import history.jsonl

    Adds the games from stool export or the phone app. Importing twice adds nothing, and if any
    line is bad, nothing is imported.
    """
    import sqlite3

    from stool_solitaire.history import transfer
    from stool_solitaire.words.numbers import quantity

    name = name_of(file)
    try:
        stage = transfer.staged(transfer.read_export(file))
    except transfer.BadExportError as error:
        raise BadInputError(f"{name}, {error}. Nothing was imported") from None
    except sqlite3.Error as error:
        raise click.ClickException(f"no room to read it: {error}. Nothing was imported.") from None
    with closing(stage), open_store() as store:
        read, added, updated = store.write(transfer.merge, stage)
    known = read - added - updated
    click.echo(f"Added {quantity(added, 'game')}; {updated:,} updated, {known:,} already here.")
