"""`stool daily`: play the day's deal."""

import click

from stool_solitaire.cli.errors import BadInputError
from stool_solitaire.cli.front_end import front_end_options, open_sitting, run_game
from stool_solitaire.cli.output import notice
from stool_solitaire.terminal.capabilities import can_show_suits


@click.command(short_help="Play today's deal, the same for everyone.")
@click.option("--date", metavar="DATE", help="Play that day's deal, and not today's.")
@front_end_options
def daily(date: str | None, plain: bool, brief: bool | None, ascii_only: bool | None) -> None:
    """\b
    Examples:
      stool daily
      stool daily --date 2026-07-04

    Plays the day's game of Choice. Your first try counts, and past days are practice.
    Once a day is done, this prints its result, to send to a friend.
    """
    from stool_solitaire.history.daily import playable_day
    from stool_solitaire.history.times import local_now
    from stool_solitaire.sitting import showing
    from stool_solitaire.words.charts import in_ascii

    try:
        day = playable_day("today" if date is None else date or " ", local_now())
    except ValueError as error:
        raise BadInputError(error) from None
    with open_sitting(brief) as sitting:
        sitting.do("daily", day)
        saved = sitting.play.saved
        if not saved.has_result:
            run_game(sitting, plain, ascii_only)
            return
        text = showing.share_text(sitting)
        click.echo(in_ascii(text) if ascii_only or not can_show_suits() else text)
        streak = showing.daily_summary(sitting).streak
        notice(f"This day is done. {streak} To practise it: stool play --game {saved.short_id}")
