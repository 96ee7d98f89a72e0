"""The `stool` command. It loads a command's module only when that is called, to start quickly."""

import errno
import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import click

from stool_solitaire import __version__
from stool_solitaire.core.quoting import printable

INTERRUPTED = 130
_OWN_OPTIONS = ("-h", "--help", "--version")

_MODULES = {
    "play": "play",
    "daily": "play",
    "puzzle": "play",
    "review": "review",
    "rules": "check",
    "check": "check",
    "stats": "stats",
    "games": "stats",
    "record": "record",
    "export": "transfer",
    "import": "transfer",
    "odds": "odds",
    "exact": "exact",
    "web": "web",
}
_ALIASES = {"choice": "--choice", "classic": "--no-choice", "--daily": "daily", "puzzles": "puzzle"}


class _Stool(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Make `play` the default command, so that `stool --deal 108` works."""
        if args[:1] == ["help"]:
            args = [*args[1:2], "--help"]
        args = [*(_ALIASES.get(first, first) for first in args[:1]), *args[1:]]
        is_bare = not args or (args[0].startswith("-") and args[0] not in _OWN_OPTIONS)
        if is_bare and not ctx.resilient_parsing:
            args = ["play", *args]
        return super().parse_args(ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Load a command. A name that is none loads them all, so that Click can suggest one."""
        for module in {_MODULES[cmd_name]} if cmd_name in _MODULES else set(_MODULES.values()):
            for each in vars(import_module(f"{__name__}.{module}")).values():
                if isinstance(each, click.Command):
                    self.add_command(each)
        return self.commands.get(cmd_name)


@click.group(cls=_Stool, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="Stool Solitaire %(version)s")
def stool() -> None:
    """\b
    Examples:
      stool                  Play, or go on with your game
      stool --choice         Play Choice, the game of skill
      stool daily            Play today's deal
      stool puzzle           Solve a puzzle, or learn Choice
      stool --relaxed        Play with one key
      stool --winnable       Play a deal that can be won
      stool web --lan        Play on your phone
      stool check deck.txt   Would this deck have won?
      stool odds --compare   See the odds under each rule

    Stool Solitaire is the card game that is played in one hand.
    """


def _leave_at_once(status: int) -> NoReturn:
    """Exit without waiting for threads that are in compiled code or in the compiler."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    os._exit(status)


def _show_safely(error: click.ClickException) -> None:
    """Show an error as Click does, but with any control codes in the arguments spelt out."""
    shown = io.StringIO()
    error.show(shown)
    click.echo("\n".join(map(printable, shown.getvalue().split("\n"))), err=True, nl=False)


def _is_closed_pipe(error: OSError) -> bool:
    is_as_windows_says = sys.platform == "win32" and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or (is_as_windows_says and not error.filename)


def main() -> NoReturn:
    """Run `stool`, and exit with its status."""
    gc.set_threshold(50_000)  # A long record makes many objects, and none of them is garbage.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # It was closed before the program began.
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = stool.main(prog_name="stool", standalone_mode=False)
        sys.stdout.flush()
    except click.ClickException as error:
        _show_safely(error)
        sys.exit(error.exit_code)
    except (click.Abort, KeyboardInterrupt):
        _leave_at_once(INTERRUPTED)
    except OSError as error:
        if not _is_closed_pipe(error):
            file = f"{error.filename}: " if error.filename else ""
            click.echo(printable(f"Error: {file}{error.strerror or error}."), err=True)
        _leave_at_once(1)
    sys.exit(status)
