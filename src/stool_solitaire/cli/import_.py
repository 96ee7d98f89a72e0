"""`stool import`: add the games in an export."""

import io
from contextlib import closing

import click

from stool_solitaire.cli.errors import BadInputError
from stool_solitaire.cli.inputs import name_of, open_store
from stool_solitaire.cli.output import notice
from stool_solitaire.cli.record import ask_about_tallies


@click.command("import", short_help="Add the games in an export.")
@click.argument("file", type=click.File("rb"))
def import_(file: io.BufferedReader) -> None:
    """\b
    Example:
      stool import history.jsonl

    Adds the games from stool export or the phone app. Importing twice adds nothing, and if any
    line is bad, nothing is imported. FILE may also be a damaged store that was set aside.
    """
    import sqlite3

    from stool_solitaire.history import importing
    from stool_solitaire.history.exports import BadExportError
    from stool_solitaire.sitting.logbook import Logbook
    from stool_solitaire.words.reports import imported

    name = name_of(file)
    try:
        stage = importing.staged(importing.games_in(io.BufferedReader(file), name, notice))
    except BadExportError as error:
        raise BadInputError(f"{name}, {error}. Nothing was imported") from None
    except sqlite3.Error as error:
        raise click.ClickException(f"no room to read it: {error}. Nothing was imported.") from None
    with closing(stage), open_store() as store:
        click.echo(imported(store.write(importing.merge, stage)))
        ask_about_tallies(Logbook(store))
