"""Finding the odds: in the stored tables, by playing every order, or by simulating."""

from contextlib import closing
from typing import NamedTuple

from stool_solitaire.cli.errors import INSTALL_ODDS
from stool_solitaire.cli.odds.question import Question
from stool_solitaire.cli.output import notice
from stool_solitaire.cli.progress import ProgressBar
from stool_solitaire.core.cards import DECK
from stool_solitaire.core.rules import BASIC, Rules
from stool_solitaire.odds.endings import MOST_UNKNOWN, every_order
from stool_solitaire.odds.figures import Odds
from stool_solitaire.odds.simulator.simulation import best_engine, fresh_seed, running_odds
from stool_solitaire.odds.tables import RULE_SETS, exact_chance, same_play, stored_odds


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
    from stool_solitaire.cli.threads import thread_count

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
