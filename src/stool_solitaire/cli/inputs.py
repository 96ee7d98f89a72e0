"""What commands read: decks and the store. A fault in either becomes a sentence."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

import click

from stool_solitaire.cli.options import BadInputError
from stool_solitaire.cli.output import notice
from stool_solitaire.core.cards import Card, DeckError
from stool_solitaire.core.choice import ChoiceGame, play_picks
from stool_solitaire.core.deals import SHORT_DECK, deal
from stool_solitaire.core.quoting import printable
from stool_solitaire.history.store import Store, StoreError
from stool_solitaire.sitting.logbook import Logbook

STANDARD_INPUT = "standard input"


def numbered_deck(number: int, short: bool) -> tuple[Card, ...]:
    return deal(number)[:SHORT_DECK] if short else deal(number)


def played_out(deck: tuple[Card, ...], typed: str) -> ChoiceGame:
    """Play a whole game from picks that were typed, in either case and with any gaps."""
    try:
        return play_picks(deck, "".join(typed.replace(",", " ").split()).upper())
    except ValueError as error:
        raise BadInputError(f"--picks: {error}") from None


def read_cards(source: str | BinaryIO, name: str, *, whole_deck: bool = True) -> tuple[Card, ...]:
    """Read a deck, and pass on the reader's notices."""
    from stool_solitaire.reader import LARGEST, read_deck

    try:
        reading = read_deck(source if isinstance(source, str) else source.read(LARGEST + 1))
    except DeckError as error:
        raise BadInputError(f"{name}: {error}") from None
    for text in reading.notices if whole_deck else reading.skipped:
        notice(text)
    return reading.cards


def name_of(file: BinaryIO) -> str:
    """Return what to call a file in a message."""
    name = getattr(file, "name", "<stdin>")
    return STANDARD_INPUT if name == "<stdin>" else name


@contextmanager
def open_store() -> Iterator[Store]:
    """Open the store, and turn its errors into the command's."""
    try:
        yield Store(notice)
    except StoreError as error:
        raise click.ClickException(f"{printable(str(error))}.") from None


@contextmanager
def open_logbook() -> Iterator[Logbook]:
    """Open the logbook, and report whatever it refuses as bad input."""
    with open_store() as store:
        try:
            yield Logbook(store)
        except ValueError as error:
            raise BadInputError(error) from None
