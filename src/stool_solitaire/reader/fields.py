"""The card that a table's row, or a JSON object, describes."""

import re
from collections.abc import Iterator
from itertools import islice

from stool_solitaire.core.cards import Card, DeckError
from stool_solitaire.core.quoting import quoted
from stool_solitaire.reader.notation import (
    RANKS,
    SUITS,
    cards_in,
    no_card,
    one_card,
    outsider,
    words_of,
)

KEYS = ("card", "code", "rank", "value", "suit")
_WHOLE_NUMBER = re.compile(r"([0-9]{1,3})(?:[.,]0+)?")  # Spreadsheets may write 3 as 3.0.


def _from_rank_and_suit(rank: str, suit: str) -> Card:
    if _WHOLE_NUMBER.fullmatch(suit):
        raise DeckError(
            f"the suit is a number, {quoted(suit)}, and sources number suits differently; "
            "write clubs, diamonds, hearts or spades"
        )
    number = _WHOLE_NUMBER.fullmatch(rank)
    value = (int(number[1]) or 10) if number else RANKS.get(rank.lower(), 0)
    if not 1 <= value <= 13:
        raise no_card(rank if rank.isalpha() else f"{rank} {suit}")
    if suit.lower() not in SUITS:
        raise DeckError(f"{quoted(suit)} is not a suit")
    return Card(value, SUITS[suit.lower()])


def card_from(fields: list[tuple[str, str]]) -> Iterator[Card]:
    """Yield the one card that the fields name. Where several name it, they must agree."""
    filled = [(key, text) for key, text in fields if text and key in KEYS]
    values = dict(filled)
    names = [text for key, text in filled if key in ("card", "code")]
    if len(filled) - len(names) > len(values.keys() - {"card", "code"}):
        raise DeckError("there are two ranks or two suits; give one card a row")
    for word in (word for text in names for word in words_of(text) if outsider(word.lower())):
        raise no_card(word)

    cards = {card for text in names if (card := one_card(text))}
    suit = values.get("suit", "")
    # "value" may be a card's points, and "card" its place, so a rank in words comes before either.
    spelled = next((text for text in names if text.isalpha() and text.lower() in RANKS), "")
    rank = values.get("rank") or spelled or values.get("value", "")
    if not cards and names and not suit:
        list(islice(cards_in(names[0]), 2))  # This names the word at fault, if one is.
        raise DeckError(f"{quoted(names[0])} is not one card")
    if not cards:
        cards.add(_from_rank_and_suit(rank or "".join(names[:1]), suit))
    elif suit.lower() in SUITS:
        known = next(iter(cards)).rank_label
        cards.add(_from_rank_and_suit(values.get("rank", known), suit))
    if len(cards) > 1:
        raise DeckError("this names both {} and {}".format(*sorted(cards)))
    yield cards.pop()
