"""Running a command in this process, so that its kernel is compiled or loaded only once."""

from click.testing import CliRunner

from stool_solitaire.cli import stool


def run(*args):
    return CliRunner().invoke(
        stool, [*map(str, args)], env={"COLUMNS": "80"}, catch_exceptions=False
    )
