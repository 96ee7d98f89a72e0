"""The options that several commands share, and how commands refuse bad input."""

import re
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

import click

from stool_solitaire.core.deals import LAST_DEAL
from stool_solitaire.core.quoting import printable, quoted
from stool_solitaire.core.rules import BASIC, RULE_HINTS, SWITCHES, Rules

# It names this Python, since pipx and make each install the game where a plain pip cannot reach.
_PYTHON = f'"{sys.executable}"' if " " in sys.executable else sys.executable
INSTALL_ODDS = f'install the odds extra: {_PYTHON} -m pip install "stool-solitaire[odds]"'


class BadInputError(click.ClickException):
    """Input that cannot be used. The command says why, in a sentence, and exits with 2."""

    exit_code = 2

    def __init__(self, cause: object) -> None:
        message = printable(str(cause))
        super().__init__(message if message.endswith((".", '"')) else f"{message}.")


def refuse_together(**given: object) -> None:
    """Raise if more than one of these options was given."""
    names = [name for name, value in given.items() if value is not None and value is not False]
    if len(names) > 1:
        raise click.UsageError(f"--{names[0]} and --{names[1]} cannot be used together.")


Command = Callable[..., None]


class WholeNumber(click.ParamType[int]):
    """A number in a range, with a complaint that says what the number is for."""

    name = "N"

    def __init__(self, what: str, least: int, most: int, advice: str = "") -> None:
        self.range = click.IntRange(least, most)
        self.complaint = f"{what} is a whole number from {least} to {most}, not {{}}.{advice}"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        try:
            is_grouped = re.fullmatch(r"\d{1,3}(,\d{3})+", str(value))
            return self.range.convert(value.replace(",", "") if is_grouped else value, param, ctx)
        except click.BadParameter:
            self.fail(self.complaint.format(quoted(str(value))), param, ctx)


class TakingNumbers(click.Command):
    """A command to which -2 is a wrong number, and not an unknown option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        negatives = [arg for arg in args if re.match(r"-\d", arg)]
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption:
            (argument,) = (each for each in self.params if isinstance(each, click.Argument))
            for number in negatives:
                argument.type.convert(number, None, ctx)
            raise


class RuleFlags(dict[str, Any]):
    """The rule options that were given. The others are left as they were."""

    def over(self, rules: Rules = BASIC) -> Rules:
        """Return these rules, changed by the flags that were given."""
        return replace(rules, **self)

    def refuse_in_choice(self, advice: str = "") -> None:
        """Raise if any of them turns a house rule on."""
        if self.over() != BASIC:
            given = self.spelling(self.over())
            raise click.UsageError(f"Choice has no house rules, so it cannot take {given}.{advice}")

    @staticmethod
    def spelling(rules: Rules) -> str:
        """Write the flags that give these rules."""
        switches = [f"--{name}" for name in SWITCHES if getattr(rules, name)]
        return " ".join([*switches, f"--win-at {rules.win_at}"] if rules.win_at else switches)


def rule_options(command: Command) -> Command:
    """Add the rule options, and pass them on together as `flags`."""

    @wraps(command)
    def with_flags(**options: Any) -> None:
        given = {name: options.pop(name) for name in RULE_HINTS}
        command(flags=RuleFlags({k: v for k, v in given.items() if v is not None}), **options)

    cards = WholeNumber("the number of cards", 0, 52)
    click.option("--win-at", type=cards, help=RULE_HINTS["win_at"])(with_flags)
    for name in reversed(SWITCHES):
        click.option(f"--{name}/--no-{name}", default=None, help=RULE_HINTS[name])(with_flags)
    return with_flags


deal_option = click.option(
    "--deal", type=WholeNumber("a deal number", 0, LAST_DEAL), help="Use this numbered deal."
)
short_option = click.option("--short", is_flag=True, help="Use only the deal's first 20 cards.")
json_option = click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")
plain_option = click.option("--plain", is_flag=True, help="Answer in words, for a screen reader.")
threads_option = click.option(
    "--threads",
    type=WholeNumber("the number of threads", 1, 1024),
    help="Use this many threads, and not one a core.",
)
