"""Rebuild the stored ladder of Choice players: `make ladder`. It takes about 16 minutes of CPU."""

import json
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial

from stool_solitaire import Card, choice, deal
from stool_solitaire.choice import View
from stool_solitaire.choice.ladder import TABLE
from stool_solitaire.core.choice import laid_on

SAMPLE = 3


def careless(view: View) -> str:
    """Lay left and right in turn, which gives the classic result."""
    return "LR"[len(view.unseen) % 2]


def cheaper(view: View, left: int, right: int) -> str:
    return careless(view) if left == right else "L" if left < right else "R"


def takes_matches(view: View) -> str:
    return cheaper(view, *(len(laid_on(view.hand, card)[0]) for card in view.offer))


def sets_up_matches(view: View, for_the_bottom_rank: int = 0) -> str:
    """Keep the hand short, both after this card and after the other one."""

    def cost(card: Card, kept: Card) -> int:
        hand = laid_on(view.hand, card)[0]
        then = laid_on(hand, kept)[0]
        if not view.unseen:
            return len(then)
        ready = len(view.unseen) < 12 and bool(hand) and kept.rank == hand[0].rank
        return 3 * len(hand) + 7 * len(then) - for_the_bottom_rank * ready

    left, right = view.offer
    return cheaper(view, cost(left, right), cost(right, left))


def keeps_a_winner(view: View) -> str:
    return sets_up_matches(view, for_the_bottom_rank=25)


def counts_the_end(view: View) -> str:
    return choice.coach(view) if len(view.unseen) <= 3 else keeps_a_winner(view)


# Each plays the deals from 1 up. The coach was neither trained nor tuned on any of them.
PLAYERS = {
    "Ignores the choice": (careless, 20_000),
    "Takes the bigger match": (takes_matches, 20_000),
    "Also sets up the other card": (sets_up_matches, 20_000),
    "Also saves the bottom rank": (keeps_a_winner, 20_000),
    "Also counts 3 unseen cards": (counts_the_end, 10_000),
    "The coach": (choice.coach, 4_000),
}


def cards_left(name: str, number: int) -> int:
    player, _ = PLAYERS[name]
    return len(choice.play(deal(number), player).hand)


def rung(name: str, pool: Executor) -> dict[str, object]:
    _, games = PLAYERS[name]
    print(f"{name}: {games:,} games", flush=True)
    left = list(pool.map(partial(cards_left, name), range(1, games + 1), chunksize=50))
    totals = {"games": games, "wins": left.count(0), "left": sum(left)}
    # A test plays the first deals again, to tie the table to the code.
    sample = [choice.play(deal(n + 1), PLAYERS[name][0]).picks for n in range(SAMPLE)]
    return {"name": name, **totals, "sample": sample}


def main() -> None:
    with ProcessPoolExecutor() as pool:
        rungs = [rung(name, pool) for name in PLAYERS]
    table = json.dumps({"command": "make ladder", "rungs": rungs}, indent=1)
    TABLE.write_text(f"{table}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
