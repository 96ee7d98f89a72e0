"""The cards that a question about the odds is asked of."""

from collections.abc import Iterable
from typing import NamedTuple

from stool_solitaire.core.cards import DECK, Card, checked

BY_RANK = tuple(sorted(DECK))  # A card's index here is its code in the kernel.


class Pack(NamedTuple):
    """The cards in play: `first` are drawn in order, then `rest` are shuffled."""

    first: tuple[Card, ...]
    rest: tuple[Card, ...]

    @property
    def size(self) -> int:
        """How many cards a game is played with."""
        return len(self.first) + len(self.rest)

    @property
    def whole_ranks(self) -> int | None:
        """How many ranks it has, if it is a whole deck of them with no card known."""
        is_whole = self.size % 4 == 0 and self.rest == BY_RANK[: self.size]
        return self.size // 4 if is_whole else None

    @property
    def scores(self) -> range:
        """The numbers of cards that a game can leave. Cards leave in pairs."""
        return range(self.size % 2, self.size + 1, 2)


def pack_of(after: Iterable[Card] = (), without: Iterable[Card] = (), ranks: int = 13) -> Pack:
    """Return a deck of `ranks` ranks, less the cards `without`, that starts with those `after`."""
    if type(ranks) is not int or not 1 <= ranks <= 13:
        raise ValueError(f"a deck has from 1 to 13 ranks, not {ranks!r}")
    drawn, missing = checked(after), checked(without)
    for card in (*drawn, *missing):
        if card in drawn and card in missing:
            raise ValueError(f"{card} cannot be both drawn and missing")
        if card.rank > ranks:
            raise ValueError(f"{card} is not in a deck of {ranks} ranks, counted from the ace")
    rest = [card for card in BY_RANK[: 4 * ranks] if card not in drawn + missing]
    if not drawn and not rest:
        raise ValueError("with every card missing there is no game")
    # The highest cards fill the gaps, so that most keep their index and the kernel need not rename
    # them. This order decides which decks a seed gives, so it must not change.
    return Pack(drawn, tuple(card if card in rest else rest.pop() for card in BY_RANK[: len(rest)]))
