"""The coach's whole game and its review, beside a classic game in the pure core."""

import time
from itertools import cycle
from statistics import median

from benchmarks import medians, report, timed
from scripts.build_ladder import picks_of
from stool_solitaire import choice, deal, play
from stool_solitaire.choice.review import review
from stool_solitaire.choice.search import search

DECKS = [deal(number) for number in range(1, 22)]
# A dead hand is quick to judge, so the games to review are those of a player who avoids one.
PICKS = picks_of("Always keep a closer", len(DECKS))
CLASSIC_REPEATS = 20


def main() -> None:
    slowest_picks = []
    coached, reviewed = cycle(DECKS), cycle(zip(DECKS, PICKS, strict=True))

    def coach_game() -> float:
        seconds = []

        def timed_coach(view: choice.View) -> str:
            start = time.perf_counter()
            pick = choice.coach(view)
            seconds.append(time.perf_counter() - start)
            return pick

        whole = timed(lambda: choice.play(next(coached), timed_coach))()
        search.cache_clear()  # Or the review of the same deal would have a head start.
        slowest_picks.append(max(seconds))
        return whole

    classic, coach, reviewing = medians(
        len(DECKS),
        timed(lambda: [play(deck) for deck in DECKS * CLASSIC_REPEATS]),
        coach_game,
        timed(lambda: review(*next(reviewed))),
    )
    classic /= len(DECKS) * CLASSIC_REPEATS
    report("Classic game, pure core", f"{1000 * classic:.3f} ms")
    report("Coach's game", f"{1000 * coach:.0f} ms, {coach / classic:,.0f}x classic")
    report("Slowest pick of a game", f"{1000 * median(slowest_picks):.0f} ms")
    report("Slowest pick of all", f"{1000 * max(slowest_picks):.0f} ms")
    ratio = f"{reviewing / coach:.2f}x coach's"
    report("Review of a game", f"{1000 * reviewing:.0f} ms, {ratio}")


if __name__ == "__main__":
    main()
