from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from stool_solitaire.cli.inputs import open_store
from stool_solitaire.cli.options import json_option

if TYPE_CHECKING:
    from stool_solitaire.history.statistics import Record, Tally

RECENT = 5


@click.command(short_help="Show your record, and how lucky you are.")
@json_option
def stats(as_json: bool) -> None:
    """\b
    Examples:
      stool stats
      stool stats --json

    Shows your record, for each rule set that you have played. Fresh shuffles and games with real
    cards count; other deals are practice.
    """
    from stool_solitaire.cli import output
    from stool_solitaire.history import statistics

    with open_store() as store:
        record = store.read(statistics.record, RECENT)
    if as_json:
        output.as_json(_record_json(record))
    else:
        _print_record(record)


def _tally_json(tally: "Tally") -> dict[str, object]:
    left = {str(left): games for left, games in sorted(tally.left.items())}
    return vars(tally) | {"best": tally.best, "left": left}


def _record_json(record: "Record") -> dict[str, object]:
    from stool_solitaire.words import reports

    return _tally_json(record.total) | {
        "luck": reports.luck_of(record)._asdict(),
        "by_rules": [{"rules": asdict(r)} | _tally_json(t) for r, t in record.by_rules.items()],
        "wins": [game.to_json() for game in record.wins],
    }


def _print_record(record: "Record") -> None:
    from stool_solitaire.cli import output
    from stool_solitaire.words import reports

    if not record.by_rules:
        click.echo(reports.NOTHING_YET)
        return
    if len(record.by_rules) > 1:
        click.echo("All games")
        output.table([(f"  {name}", value) for name, value in reports.figures(record.total)])
        click.echo()
    for rules, tally in record.by_rules.items():
        click.echo(f"{str(rules).capitalize()} rules")
        output.table([(f"  {name}", value) for name, value in reports.figures(tally)])
        if tally.left:
            click.echo("\n  Cards left, and games")
            lefts = range(0, max(tally.left) + 1, 2)
            output.bars([(left, tally.left[left], f"{tally.left[left]:,}") for left in lefts])
        click.echo()
    for title, games in (("Wins", record.wins), ("Recent games", record.recent)):
        if games:
            click.echo("\n  ".join([title, *map(reports.game_in_words, games)]) + "\n")
    if record.total.played:
        output.paragraphs([f"How lucky are you? {reports.luck_in_words(record)}"])
    if any(game.deal is not None for game in record.recent + record.wins):
        click.echo("To replay a game, press v while playing.")
