"""The cards read so far, and what the player should be told about them."""

import re
from collections.abc import Iterator

from stool_solitaire.core.cards import DECK, Card, DeckError, codes
from stool_solitaire.core.quoting import quoted

Lines = list[tuple[int, str]]  # The lines that are not blank, with their numbers.

MOST_SKIPPED = 100
MOST_NAMED = 4
COMMENT_LINE = re.compile(r"^[ \t]*(?://|#)[^\r\n]*", re.MULTILINE)


class Reading:
    """A deck as it is read. `skipped` has a notice for each thing that was passed over."""

    def __init__(self) -> None:
        self._found: dict[Card, str] = {}
        self._positions: dict[Card, int] = {}
        self.skipped: list[str] = []

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards, first drawn first."""
        return tuple(self._found)

    @property
    def notices(self) -> list[str]:
        """What was skipped, and what the deck lacks."""
        missing = [card for card in DECK if card not in self._found]
        if not missing:
            return self.skipped
        count = len(self._found)
        short = f"This deck has {count} {'card' if count == 1 else 'cards'}, not 52"
        named = f": it lacks {codes(missing)}" if len(missing) <= MOST_NAMED else ""
        return [*self.skipped, f"{short}{named}."]

    def add_all(self, cards: Iterator[Card], where: str, position: int | None = None) -> None:
        """Add cards as they are read, so that a fault in reading one can say which it was."""
        while True:
            try:
                card = next(cards, None)
            except DeckError as error:
                raise self.refusal(error, where) from None
            if card is None:
                return
            self._add(card, where)
            if position is not None:
                self._positions[card] = position

    def _add(self, card: Card, where: str) -> None:
        where = f"card {len(self._found) + 1}" + (f" ({where})" if where else "")
        if card in self._found:
            raise DeckError(f"{card} appears twice: as {self._found[card]} and as {where}")
        self._found[card] = where

    def check_order(self) -> None:
        """Raise `DeckError` if the cards were given positions, and these put them otherwise."""
        as_written = [*self._positions]
        as_numbered = sorted(as_written, key=self._positions.__getitem__)
        for start, card in enumerate(as_written):
            if card != as_numbered[start]:
                rows, column = (codes(o[start:][:MOST_NAMED]) for o in (as_written, as_numbered))
                raise DeckError(
                    f'from {self._found[card]}, the rows give {rows}, but "position" gives '
                    f"{column}; sort the rows by that column, or remove it"
                )

    def refusal(self, cause: object, where: str) -> DeckError:
        """Return the error for a fault in the next card, which says where that is."""
        return DeckError(f"{where}{', ' if where else ''}card {len(self._found) + 1}: {cause}")

    def skip(self, text: str, where: str, reason: str = "a title") -> None:
        """Note that some text was passed over."""
        if len(self.skipped) == MOST_SKIPPED:
            raise DeckError(f"{where}: over {MOST_SKIPPED} lines hold no cards; is this a deck?")
        self.skipped.append(f"Skipped {where} as {reason}: {quoted(text, 200)}")
