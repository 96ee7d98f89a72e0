"""Rebuild the stored ladder of Choice players: `make ladder`. It takes about 25 minutes of CPU.

Each player adds one habit to the one before, and knows the game only through its public functions.
"""

import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from stool_solitaire import choice, deal
from stool_solitaire.choice import View
from stool_solitaire.choice.ladder import TABLE

SAMPLE = 3


def careless(view: View) -> str:
    """Lay left and right in turn, which gives the classic result."""
    return "LR"[len(view.unseen) % 2]


def by_habit(view: View, habits: int) -> str:
    """Pick by the first few habits. A tie goes to the left card."""

    def faults(pick: str) -> tuple[bool, int, bool]:
        kept, other = (view.offer[1], "R") if pick == "L" else (view.offer[0], "L")
        hand = view.hand_after(pick)
        then = View(hand, view.offer, view.unseen).hand_after(other)
        if not view.unseen:
            return False, len(then), False
        # If the hand is empty, the kept card is the next bottom card.
        bottom, *_ = *hand, kept
        has_closer = any(card.rank == bottom.rank for card in {kept, *view.unseen} - {bottom})
        matches_next = len(hand) > 1 and (kept.rank == hand[-2].rank or kept.suit == hand[-2].suit)
        return habits > 1 and not has_closer, len(hand) + len(then), habits > 2 and not matches_next

    return min("LR", key=faults)


def counting(view: View, unseen: int) -> str:
    """Play exactly once so few cards are unseen, and until then by every habit."""
    return choice.coach(view) if len(view.unseen) <= unseen else by_habit(view, 3)


# Each plays the deals from 1 up. The coach was neither trained nor tuned on any of them.
PLAYERS = {
    "Ignore the choice": (careless, 20_000),
    "Keep the hand short": (partial(by_habit, habits=1), 20_000),
    "Always keep a closer": (partial(by_habit, habits=2), 20_000),
    "Look one card on": (partial(by_habit, habits=3), 20_000),
    "Count the last two": (partial(counting, unseen=2), 20_000),
    "Count the last three": (partial(counting, unseen=3), 20_000),
    "The coach": (choice.coach, 4_000),
}
HABITS = {
    "Ignore the choice": "Lay the cards as they turn, as in Classic.",
    "Keep the hand short": "Take matches, and lay the card that sets up the other.",
    "Always keep a closer": "Never spend the last card of your bottom card's rank.",
    "Look one card on": "In a tie, keep a match for the second card from the top.",
    "Count the last two": "With two cards unseen, try each pick in both orders.",
    "Count the last three": "With three cards unseen, try each pick in all six orders.",
    "The coach": "Weigh every possible next card, and count the last six.",
}


def picks_of(name: str, deals: int, size: int = 52) -> list[str]:
    """Return a player's picks in the first deals, cut to this many cards."""
    player, _ = PLAYERS[name]
    return [choice.play(deal(number)[:size], player).picks for number in range(1, deals + 1)]


def rung(name: str) -> dict[str, object]:
    player, games = PLAYERS[name]
    results = choice.measure(player, range(1, games + 1))
    print(f"{name}: {results.wins:,} wins in {games:,} games", flush=True)
    totals = {"games": games, "wins": results.wins, "left": round(results.mean_left * games)}
    # A test plays the first deals again, to tie the table to the code.
    return {"name": name, "habit": HABITS[name], **totals, "sample": picks_of(name, SAMPLE)}


def main() -> None:
    with ProcessPoolExecutor() as pool:
        # The coach is the slowest, so it starts first.
        rungs = list(pool.map(rung, reversed(PLAYERS)))[::-1]
    table = json.dumps({"command": "make ladder", "rungs": rungs}, indent=1)
    TABLE.write_text(f"{table}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
