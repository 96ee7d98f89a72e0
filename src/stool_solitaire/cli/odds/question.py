"""What `stool odds` has been asked."""

from dataclasses import replace
from typing import NamedTuple

import click

from stool_solitaire.cli.errors import BadInputError, refuse_together
from stool_solitaire.cli.inputs import read_cards
from stool_solitaire.core import deals
from stool_solitaire.core.cards import codes
from stool_solitaire.core.rules import Rules
from stool_solitaire.odds.packs import Pack, pack_of
from stool_solitaire.odds.tables import RULE_SETS, same_play
from stool_solitaire.words.numbers import quantity


class Question(NamedTuple):
    """The cards and rules that were asked about, and how the player wants them played."""

    pack: Pack
    changes: str  # How the pack differs from a whole shuffled deck, in words.
    rules: Rules
    compare: bool
    games: int | None
    seed: int | None

    @property
    def wants_a_run(self) -> bool:
        """Whether a fresh simulation was asked for, whatever is known already."""
        return self.games is not None or self.seed is not None

    @property
    def rule_sets(self) -> list[Rules]:
        """The rules that were asked about, then any that they are to be compared with."""
        others = [each for each in RULE_SETS if self.compare and each != same_play(self.rules)]
        return [self.rules, *(replace(each, win_at=self.rules.win_at) for each in others)]


def read_deck_options(
    after: str | None, deal: int | None, drawn: int | None, without: str | None, ranks: int
) -> tuple[Pack, str]:
    """Return the pack that the options describe, and how it differs from a whole deck."""
    if deal is not None:
        refuse_together(deal=deal, after=after, without=without, ranks=ranks < 13)
        if drawn is None:
            raise click.UsageError("--deal needs --drawn, to say how many of its cards are known.")
        known = f"after {quantity(drawn, 'card')} of deal {deal}"
        return pack_of(deals.deal(deal)[:drawn]), known
    if drawn is not None:
        raise click.UsageError("--drawn needs --deal. To type the cards, use --after.")

    first = read_cards(after, "--after", whole_deck=False) if after is not None else ()
    missing = read_cards(without, "--without", whole_deck=False) if without is not None else ()
    changes = [
        *([f"with {quantity(ranks, 'rank')}"] if ranks < 13 else []),
        *([f"without {codes(missing)}"] if missing else []),
        *([f"after {codes(first)}"] if first else []),
    ]
    try:
        return pack_of(first, missing, ranks), ", ".join(changes)
    except ValueError as error:
        raise BadInputError(error) from None
