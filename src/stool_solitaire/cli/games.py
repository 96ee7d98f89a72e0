"""`stool games`: list the player's games."""

import sys
from collections.abc import Iterable, Iterator

import click

from stool_solitaire.cli import output
from stool_solitaire.cli.errors import refuse_together
from stool_solitaire.cli.inputs import open_logbook
from stool_solitaire.cli.options import json_option, plain_option
from stool_solitaire.history.lines import BLANK, to_json
from stool_solitaire.history.saved import SavedGame, Tally
from stool_solitaire.terminal.capabilities import can_use_full_screen
from stool_solitaire.words.record_texts import GAMES, LISTS, NONE_LISTED, NOTHING_YET

COLUMNS = (
    *("id", "time", "day", "game", "kind", "status", "won", "left", "rules", "deal", "deck"),
    *("daily", "moves", "picks", "slips", "helped", "coach_left", "games", "wins"),
    *("tally", "cost", "mistakes"),
)


@click.command(short_help="List your games, newest first.")
@click.option("--only", type=click.Choice(list(LISTS)[1:]), help="List only these games.")
@click.option("--game", type=click.Choice(list(GAMES)[1:]), help="List only this game.")
@plain_option
@click.option("--csv", "as_csv", is_flag=True, help="Answer in CSV, for a spreadsheet.")
@json_option
def games(only: str | None, game: str | None, plain: bool, as_csv: bool, as_json: bool) -> None:
    """\b
    Examples:
      stool games
      stool games --only wins --game classic
      stool games --csv > games.csv

    Lists every game with its ID, for stool play --game and stool record --remove. The first few
    characters of an ID will do.
    """
    refuse_together(csv=as_csv, json=as_json)
    with open_logbook() as logbook:
        found = logbook.listed(only or "all", game or "")
    if as_json:
        _write_json(found)
    elif as_csv:
        _write_csv(found)
    elif not found:
        click.echo(NONE_LISTED if only or game else NOTHING_YET)
    elif can_use_full_screen() and not plain and len(found) >= output.lines_on_screen():
        click.echo_via_pager(_lines(found, plain))
    else:
        for line in _lines(found, plain):
            click.echo(line, nl=False)


def _lines(found: Iterable[SavedGame], plain: bool) -> Iterator[str]:
    from stool_solitaire.words.games import game_in_words, spoken

    has_colour = not plain and _reads_colour_codes()
    for game in found:
        id_ = game.short_id
        line = f"{spoken(game)} ID {id_}." if plain else f"{id_:<8}  {game_in_words(game)}"
        colour = "green" if game.won else "yellow" if game.status == "unfinished" else None
        yield f"{click.style(line, colour, bold=game.won) if has_colour and colour else line}\n"


def _reads_colour_codes() -> bool:
    """An old Windows console would print them as text."""
    from rich.console import Console

    return not Console().legacy_windows


def _write_json(found: Iterable[SavedGame]) -> None:
    import json

    sys.stdout.write('{"games": [')
    for place, game in enumerate(found):
        sys.stdout.write(", " * bool(place) + json.dumps(to_json(game) | {"won": game.won}))
    sys.stdout.write("]}\n")


def _write_csv(found: Iterable[SavedGame]) -> None:
    import csv

    table = csv.DictWriter(sys.stdout, COLUMNS, extrasaction="ignore", lineterminator="\n")
    table.writeheader()
    for game in found:
        # Of the characters that start a formula, an ID can hold only the minus sign.
        id_ = f"'{game.id}" if game.id.startswith("-") else game.id
        name = "choice" if game.is_choice else "classic"
        won = None if isinstance(game, Tally) else game.won  # A tally has its `wins`.
        extra = {"id": id_, "day": game.day, "game": name, "won": won, "rules": game.rules}
        table.writerow(BLANK | to_json(game) | extra)
