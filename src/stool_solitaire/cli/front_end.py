"""Choosing the full-screen or the plain game, for the commands that play."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from stool_solitaire.cli.options import Command
from stool_solitaire.cli.output import notice
from stool_solitaire.terminal.capabilities import can_show_suits, can_use_full_screen

if TYPE_CHECKING:
    from stool_solitaire.sitting.sitting import Sitting


def _check_plain(context: click.Context, _: click.Parameter, plain: bool | None) -> bool:
    if plain is False and not can_use_full_screen():
        raise click.UsageError("--no-plain needs a terminal that can show a full screen.", context)
    return plain or not can_use_full_screen()


def front_end_options(command: Command) -> Command:
    """Add the options that say how a game is shown."""
    for option in (
        click.option("--ascii/--no-ascii", "ascii_only", default=None, help="Draw in ASCII."),
        click.option("--brief/--no-brief", default=None, help="Keep the plain game's words few."),
        click.option(
            "--plain/--no-plain",
            default=None,
            callback=_check_plain,
            help="Play in words.",
        ),
    ):
        command = option(command)
    return command


@contextmanager
def open_sitting(brief: bool | None) -> Iterator["Sitting"]:
    """Sit down, and at the end save whatever is left."""
    from stool_solitaire.history.autosave import Autosave
    from stool_solitaire.sitting.sitting import Sitting

    autosave = Autosave(notice)
    for name in ("SIGTERM", "SIGHUP"):  # By default these would end the game with no last save.
        if number := getattr(signal, name, None):
            signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        sitting = Sitting(autosave)
        if brief is not None:
            sitting.change_settings(brief=brief)
        yield sitting
    finally:
        try:
            autosave.close()
        finally:
            for text in autosave.take_notices():
                notice(text)


def run_game(sitting: "Sitting", plain: bool, ascii_only: bool | None) -> None:
    """Play until the player leaves."""
    ascii_only = not can_show_suits() if ascii_only is None else ascii_only
    sitting.begin_play(saving_in_background=not plain)
    if plain:
        from stool_solitaire.terminal.plain import run

        run(sitting, ascii_only)
    else:
        from stool_solitaire.terminal.app import run_full_screen

        raise click.exceptions.Exit(run_full_screen(sitting, ascii_only))
