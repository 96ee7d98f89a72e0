"""`stool stats`: show the player's record."""

from dataclasses import asdict
from itertools import dropwhile
from typing import TYPE_CHECKING

import click

from stool_solitaire.cli import output
from stool_solitaire.cli.inputs import open_logbook
from stool_solitaire.cli.options import json_option, plain_option
from stool_solitaire.history.lines import to_json

if TYPE_CHECKING:
    from stool_solitaire.history.saved import SavedGame
    from stool_solitaire.history.statistics import Record, Totals
    from stool_solitaire.words.reports import Section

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
    from stool_solitaire.words import record_texts, reports, texts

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
        output.paragraphs([f"{record_texts.NOTHING_YET} {texts.WHAT_COUNTS}"])
        return
    for section in sections:
        _print_section(section, plain)
    _print_games("Latest classic wins", record.wins[:LATEST_WINS], plain)
    _print_games("Recent games", recent, plain)
    click.echo("stool games lists them all.")


def _classic_json(totals: "Totals") -> dict[str, object]:
    counts = {name: getattr(totals, name) for name in CLASSIC_KEYS}
    return counts | {"left": dict(sorted(totals.left.items())), "best": totals.best}


def _record_json(record: "Record") -> dict[str, object]:
    from stool_solitaire.choice.puzzles import TOTAL
    from stool_solitaire.words import reports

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


def _print_section(section: "Section", plain: bool) -> None:
    from stool_solitaire.words.reports import spoken

    if plain:
        click.echo(f"{spoken(section)}\n")
        return
    click.echo(section.title)
    output.table([(f"  {name}", value) for name, value in section.figures])
    if section.left:
        click.echo("\n  Cards left, and games")
        rows = [(2 * n, games, f"{games:,}") for n, games in enumerate(section.left)]
        output.bars(list(dropwhile(lambda row: not row[1], rows)))
    output.paragraphs(["", section.remark, ""] if section.remark else [""])


def _print_games(title: str, games: list["SavedGame"], plain: bool) -> None:
    from stool_solitaire.words.games import game_in_words, spoken

    if games:
        click.echo("\n  ".join([title, *map(spoken if plain else game_in_words, games)]) + "\n")
