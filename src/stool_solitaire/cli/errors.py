"""How commands refuse bad input."""

import click

from stool_solitaire.core.quoting import printable

INSTALL_ODDS = 'install the odds extra: pip install ".[odds]" in the project\'s folder'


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
