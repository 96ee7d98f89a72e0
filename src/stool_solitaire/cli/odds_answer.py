"""What `stool odds` has been asked, and finding the answer in the most exact way."""

from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

import click

from stool_solitaire.cli.inputs import read_cards
from stool_solitaire.cli.options import INSTALL_ODDS, BadInputError, refuse_together
from stool_solitaire.cli.output import notice
from stool_solitaire.cli.progress import ProgressBar, thread_count
from stool_solitaire.core import deals
from stool_solitaire.core.cards import DECK, codes
from stool_solitaire.core.rules import BASIC, Rules
from stool_solitaire.odds.endings import MOST_UNKNOWN, every_order
from stool_solitaire.odds.figures import Odds
from stool_solitaire.odds.packs import Pack, pack_of
from stool_solitaire.odds.simulator.simulation import best_engine, fresh_seed, running_odds
from stool_solitaire.odds.tables import RULE_SETS, exact_chance, same_play, stored_odds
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


class Answer(NamedTuple):
    """The odds under each rule set of a question, or under as many as there was time for."""

    question: Question
    results: list[Odds]  # Those for the rules that were asked about come first.
    is_stored: bool = False
    was_stopped: bool = False

    @property
    def in_order(self) -> list[Odds]:
        """The results, in the order that comparisons show them."""
        return sorted(self.results, key=lambda odds: RULE_SETS.index(same_play(odds.rules)))

    def exact_chance(self, odds: Odds) -> float | None:
        """Return the exact chance of a win under a result's rules, if it is known."""
        if odds.is_exact:
            return odds.probability
        ranks = self.question.pack.whole_ranks
        return float(exact_chance(ranks)) if ranks and odds.rules == BASIC else None

    def counted_chance(self, odds: Odds) -> float | None:
        """Return the exact chance to show for a simulated one, unless a run was asked for."""
        return None if odds.is_exact or self.question.wants_a_run else self.exact_chance(odds)


def answer_to(question: Question, threads: int | None, plain: bool) -> Answer:
    """Answer in the most exact way that the question allows."""
    unknown = len(question.pack.rest)
    if not question.wants_a_run:
        if unknown == len(DECK):
            return Answer(question, [*map(stored_odds, question.rule_sets)], is_stored=True)
        if unknown <= MOST_UNKNOWN:
            return Answer(question, [every_order(question.pack, r) for r in question.rule_sets])
    return _simulate(question, threads, plain)


def _simulate(question: Question, threads: int | None, plain: bool) -> Answer:
    """Play the same random deals under each rule set. After Ctrl-C, return those played so far."""
    engine = best_engine()
    if not engine.is_compiled:
        notice(f"This runs in pure Python. To go thousands of times faster, {INSTALL_ODDS}.")
    games = question.games or engine.default_games
    seed = fresh_seed() if question.seed is None else question.seed
    latest: dict[Rules, Odds] = {}
    try:
        with thread_count(threads) as threads:
            for rules in question.rule_sets:
                run = running_odds(question.pack, rules, games, seed, threads)
                with closing(run), ProgressBar(f"Simulating {rules}", plain=plain) as bar:
                    bar.show(0)
                    for odds in run:
                        latest[rules] = odds
                        bar.show(odds.games / games)
    except KeyboardInterrupt:
        return Answer(question, [*latest.values()], was_stopped=True)
    return Answer(question, [*latest.values()])
