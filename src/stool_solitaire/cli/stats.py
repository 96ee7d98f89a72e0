"""`stool stats` and `stool games`: show the player's record, and list their games."""

import csv
import json
import shutil
import sys
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from itertools import dropwhile

import click

from stool_solitaire.choice.puzzles import TOTAL
from stool_solitaire.cli import output
from stool_solitaire.cli.inputs import open_logbook
from stool_solitaire.cli.options import json_option, plain_option, refuse_together
from stool_solitaire.history.lines import BLANK, to_json
from stool_solitaire.history.lists import listed
from stool_solitaire.history.logged import as_listed
from stool_solitaire.history.saved import SavedGame, Tally
from stool_solitaire.history.statistics import Record, Totals
from stool_solitaire.terminal.capabilities import can_use_full_screen
from stool_solitaire.words import reports, texts
from stool_solitaire.words.games import game_in_words, spoken
from stool_solitaire.words.reports import Section
from stool_solitaire.words.texts import GAMES, LISTS, NONE_LISTED, NOTHING_YET

RECENT = 5
LATEST_WINS = 10
CLASSIC_KEYS = (
    *("played", "won", "abandoned", "practice", "since_last_win", "without_a_slip"),
    *("longest_chain", "tallied"),
)
CHOICE_KEYS = ("played", "won", "won_without_help", "abandoned", "practice", "tallied")


@click.command(short_help="Show your record, and how lucky you are.")
@plain_option
@json_option
def stats(plain: bool, as_json: bool) -> None:
    """\b
    Examples:
      stool stats
      stool stats --json

    Shows your record in Classic, Choice, the daily deal and the puzzles. Fresh shuffles, the day's
    first try and games with real cards count; other deals are practice.
    """
    with open_logbook() as logbook:
        record = logbook.record()
        for warning in reports.warnings(record):
            output.notice(warning)
        if as_json:
            output.as_json(_record_json(record))
            return
        recent = logbook.listed("all")[:RECENT]
    sections = reports.sections(record)
    if not sections:
        output.paragraphs([f"{texts.NOTHING_YET} {texts.WHAT_COUNTS}"])
        return
    for section in sections:
        _print_section(section, plain)
    _print_games("Latest classic wins", record.wins[:LATEST_WINS], plain)
    _print_games("Recent games", recent, plain)
    click.echo("stool games lists them all.")


def _classic_json(totals: Totals) -> dict[str, object]:
    counts = {name: getattr(totals, name) for name in CLASSIC_KEYS}
    return counts | {"left": dict(sorted(totals.left.items())), "best": totals.best}


def _record_json(record: Record) -> dict[str, object]:
    choice, daily, puzzles = record.choice, record.daily, record.puzzles
    counts = {name: getattr(choice, name) for name in CHOICE_KEYS}
    return _classic_json(record.classic) | {
        "luck": reports.luck_of(record)._asdict(),
        "by_rules": [{"rules": asdict(r)} | _classic_json(t) for r, t in record.by_rules.items()],
        "wins": [to_json(game) for game in record.wins],
        "choice": counts
        | {"mean_left": choice.mean_left, "level": record.level and record.level.share},
        "daily": {"played": daily.played, "streak": daily.current, "longest": daily.longest},
        "puzzles": {"solved": reports.solved(puzzles), "clean": puzzles["clean"], "total": TOTAL},
    }


def _print_section(section: Section, plain: bool) -> None:
    if plain:
        click.echo(f"{reports.spoken(section)}\n")
        return
    click.echo(section.title)
    output.table([(f"  {name}", value) for name, value in section.figures])
    if section.left:
        click.echo("\n  Cards left, and games")
        rows = [(2 * n, games, f"{games:,}") for n, games in enumerate(section.left)]
        output.bars(list(dropwhile(lambda row: not row[1], rows)))
    output.paragraphs(["", section.remark, ""] if section.remark else [""])


def _print_games(title: str, games: list[SavedGame], plain: bool) -> None:
    if games:
        click.echo("\n  ".join([title, *map(spoken if plain else game_in_words, games)]) + "\n")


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
        stored = logbook.games if as_json or as_csv else as_listed(logbook.games)
    found = listed(only or "all", stored, game or "")
    if as_json:
        _write_json(found)
    elif as_csv:
        _write_csv(found)
    elif not found:
        click.echo(NONE_LISTED if only or game else NOTHING_YET)
    elif can_use_full_screen() and not plain and len(found) >= shutil.get_terminal_size().lines:
        click.echo_via_pager(_lines(found, plain))
    else:
        for line in _lines(found, plain):
            click.echo(line, nl=False)


def _lines(found: Iterable[SavedGame], plain: bool) -> Iterator[str]:
    has_colour = not plain and _reads_colour_codes()
    for game in found:
        id_ = game.short_id
        line = f"{spoken(game)} ID {id_}." if plain else f"{id_:<8}  {game_in_words(game)}"
        colour = "green" if game.won else {"unfinished": "yellow"}.get(game.status)
        yield f"{click.style(line, colour, bold=game.won) if has_colour and colour else line}\n"


def _reads_colour_codes() -> bool:
    """Say whether this is any console but an old Windows one, which would print them as text."""
    from rich.console import Console

    return not Console().legacy_windows


def _write_json(found: Iterable[SavedGame]) -> None:
    sys.stdout.write('{"games": [')
    for index, game in enumerate(found):
        sys.stdout.write((", " if index else "") + json.dumps(to_json(game) | {"won": game.won}))
    sys.stdout.write("]}\n")


def _write_csv(found: Iterable[SavedGame]) -> None:
    table = csv.DictWriter(sys.stdout, COLUMNS, extrasaction="ignore", lineterminator="\n")
    table.writeheader()
    for game in found:
        # Of the characters that start a formula, an ID can hold only the minus sign.
        id_ = f"'{game.id}" if game.id.startswith("-") else game.id
        name = "choice" if game.is_choice else "classic"
        won = None if isinstance(game, Tally) else game.won  # A tally has its `wins`.
        extra = {"id": id_, "day": game.day, "game": name, "won": won, "rules": game.rules}
        table.writerow(BLANK | to_json(game) | extra)
