"""Stool Solitaire, the card game that is played in one hand.

The names here, in `stool_solitaire.choice` and in `stool_solitaire.odds` are the public interface.
Other modules may change.
"""

from stool_solitaire import choice
from stool_solitaire.core.cards import Card, DeckError
from stool_solitaire.core.deals import deal
from stool_solitaire.core.game import Game, play
from stool_solitaire.core.rules import Rules

__all__ = ["Card", "DeckError", "Game", "Rules", "choice", "deal", "parse_cards", "play"]
__version__ = "3.0.0"


def parse_cards(text: str | bytes) -> tuple[Card, ...]:
    """Read cards as people type and save them, first card drawn first, or raise `DeckError`."""
    from stool_solitaire.reader import read_deck  # Most runs read none, and start sooner.

    return read_deck(text).cards
