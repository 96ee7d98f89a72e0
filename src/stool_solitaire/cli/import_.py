"""`stool import`: add the games in an export."""

import io

import click

from stool_solitaire.cli.errors import BadInputError
from stool_solitaire.cli.inputs import name_of, open_store
from stool_solitaire.cli.output import notice
from stool_solitaire.history import rescue, tables
from stool_solitaire.words.reports import imported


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
