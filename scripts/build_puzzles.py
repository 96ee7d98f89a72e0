"""Rebuild the book of puzzles: `make puzzles`. It takes about three minutes.

A number keeps its cards for ever, so this must go on making the same book.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from stool_solitaire import deal
from stool_solitaire.choice.position import RANK, SUIT, After, Cards, card_of, is_dead, laid, number
from stool_solitaire.choice.puzzles import BOOK, beating_order, is_sure
from stool_solitaire.core.cards import codes

DEALS = range(1, 80_001)
SHARES = {2: 38, 3: 50, 4: 90, 5: 70, 6: 40}  # How many puzzles have each number of unseen cards.
HABITS_FAIL_FROM = 4  # With this many unseen cards or more, the two habits must not be enough.
FEWEST_TESTS, LARGEST_HAND = 3, 7
# Each lesson's deal, its number of unseen cards, and its sentence.
LESSONS = (
    (90, 2, "To win, save a closer for last: a card of your bottom card's rank."),
    (35, 2, "On an empty hand you choose your bottom card, so choose one that has a closer."),
    (1646, 2, "Match the marked card's suit, and the two cards above it leave."),
    (369, 2, "Match the marked card's rank, and four cards leave at once."),
    (95, 2, "A card matches the one three below it, so lay one card to set up the other."),
    (461, 2, "Let a match wait, if one turn later the same card removes more."),
    (106, 3, "Clear your hand early when the card that you keep has a closer of its own."),
    (458, 3, "Do not clear your hand too soon: your next bottom card will need a closer too."),
    (717, 2, "With two closers one is spare, and you can lay it like any other card."),
    (154, 2, "Matches chain: with its suit third from the bottom, a closer takes two, then four."),
    (261, 2, "Of two closers, keep the one whose suit can chain to the bottom."),
    (22, 3, "Plan for the worst: one card wins in every order, and the other only in most."),
)


class Ending(NamedTuple):
    hand: Cards
    offer: Cards
    deck: Cards

    @property
    def unseen(self) -> Cards:
        return tuple(sorted(self.deck))

    @property
    def ways(self) -> tuple[After, After]:
        left, right = self.offer
        return After(self.hand, left).options(right)

    @property
    def safe_sides(self) -> list[int]:
        return [side for side, held in enumerate(self.ways) if is_sure(held, self.unseen)]

    def after(self, side: int) -> "Ending":
        offer = (self.deck[0], self.offer[1]) if side == 0 else (self.offer[0], self.deck[0])
        return Ending(laid(self.hand, self.offer[side]), offer, self.deck[1:])


def habit_sides(ending: Ending) -> list[int]:
    """Return the sides that best keep a closer, and then the hand short."""

    def cost(hand: Cards, kept: int) -> tuple[bool, int]:
        bottom, to_come = (hand[0], (kept, *ending.deck)) if hand else (kept, ending.deck)
        return all((card ^ bottom) & RANK for card in to_come), len(hand) + len(laid(hand, kept))

    left, right = (cost(*held) for held in ending.ways)
    return [0, 1] if left == right else [int(right < left)]


def played_by_habit(ending: Ending) -> Iterator[Ending]:
    yield ending
    while ending.deck:
        yield (ending := ending.after(habit_sides(ending)[0]))


def endings(deal_number: int) -> dict[int, Ending]:
    """Return the positions that the habits reach in a deal, by their number of unseen cards."""
    cards = tuple(map(number, deal(deal_number)))
    return {len(each.deck): each for each in played_by_habit(Ending((), cards[:2], cards[2:]))}


def habits_miss(ending: Ending) -> bool:
    """Say whether the habits make a miss, however their ties are broken."""
    return all(
        side not in ending.safe_sides or (ending.deck and habits_miss(ending.after(side)))
        for side in habit_sides(ending)
    )


def habits_fail(ending: Ending) -> bool:
    """Say whether the habits make a miss, and would go on to lose."""
    *_, last = played_by_habit(ending)
    return habits_miss(ending) and all(laid(*held) for held in last.ways)


@lru_cache(10_000)
def tests_and_points(ending: Ending) -> tuple[int, int]:
    """Return the fewest tests that safe picks can meet, and the fewest points.

    A test is worth 1 point if the habits pass it, 2 if they cannot tell, and 3 if they miss.
    """
    safe, habit = ending.safe_sides, habit_sides(ending)
    is_test = len(safe) == 1
    worth = is_test * (1 if habit == safe else 2 if len(habit) == 2 else 3)
    later = [tests_and_points(ending.after(side)) for side in safe] if ending.deck else [(0, 0)]
    tests, points = map(min, zip(*later, strict=True))
    return is_test + tests, worth + points


def difficulty(ending: Ending) -> tuple[int, int]:
    return tests_and_points(ending)[1], len(ending.hand)


def in_best_order(ending: Ending) -> Ending:
    """Put the unseen cards in the order that holds the most tests, and then the hardest."""

    def merit(ordered: Ending) -> tuple[int, bool, int]:
        tests, points = tests_and_points(ordered)
        return tests, habits_fail(ordered), points

    return max((ending._replace(deck=order) for order in permutations(ending.deck)), key=merit)


def is_fair(ending: Ending) -> bool:
    """Say whether the hand always fits a small screen, and one order beats each miss outright."""
    return len(ending.hand) <= LARGEST_HAND and all(
        (not ending.deck or is_fair(ending.after(side)))
        if side in ending.safe_sides
        else beating_order({held}, ending.unseen) is not None
        for side, held in enumerate(ending.ways)
    )


def puzzle_from(ending: Ending) -> Ending | None:
    """Return an ending in its best order, if it makes a good puzzle."""
    # It is no puzzle if a glance at the closers settles the first pick.
    if any(is_dead(*held, ending.deck) for held in ending.ways) or len(ending.safe_sides) != 1:
        return None
    best = in_best_order(ending)
    is_hard = len(best.deck) < HABITS_FAIL_FROM or habits_fail(best)
    return best if is_hard and tests_and_points(best)[0] >= FEWEST_TESTS and is_fair(best) else None


def shape(ending: Ending) -> str:
    """Describe a position without the names of its ranks and suits, or the sides of its offer."""
    places = [*enumerate(ending.hand), *((-1, card) for card in ending.offer)]
    places += [(-2, card) for card in ending.deck]
    shapes = []
    for suits in permutations(range(4)):
        ranks = defaultdict(list)
        for place, card in places:
            ranks[card & RANK].append((place, suits[(card & SUIT) >> 4]))
        shapes.append(sorted(map(sorted, ranks.values())))
    return str(min(shapes))


def entry(deal_number: int, ending: Ending) -> dict[str, object]:
    cards = {name: codes(map(card_of, part)) for name, part in ending._asdict().items()}
    return {"deal": deal_number, **cards}


def lessons() -> list[tuple[int, Ending]]:
    return [(number, in_best_order(endings(number)[unseen])) for number, unseen, _ in LESSONS]


def candidates(taken: list[tuple[int, Ending]]) -> dict[int, list[tuple[int, Ending]]]:
    """Return puzzles by their number of unseen cards: no two from one deal, or of one shape."""
    found = defaultdict(list)
    used_deals, shapes = dict(taken), {shape(ending) for _, ending in taken}
    for deal_number in (each for each in DEALS if each not in used_deals):
        positions = endings(deal_number)
        for unseen in sorted(SHARES, reverse=True):  # The longest are the rarest.
            is_wanted = len(found[unseen]) < 4 * SHARES[unseen]
            ending = puzzle_from(positions[unseen]) if is_wanted else None
            if ending and shape(ending) not in shapes:
                shapes.add(shape(ending))
                found[unseen].append((deal_number, ending))
                break
    return found


def main() -> None:
    taught = lessons()
    book = [
        entry(*each) | {"lesson": sentence}
        for each, (*_, sentence) in zip(taught, LESSONS, strict=True)
    ]
    found = candidates(taught)
    for unseen, share in SHARES.items():
        rising = sorted(found[unseen], key=lambda each: difficulty(each[1]))
        print(f"{unseen} unseen: {share} of {len(rising)}")
        book += [entry(*rising[len(rising) * step // share]) for step in range(share)]
    lines = ",\n".join(map(json.dumps, book))
    BOOK.write_text(f'{{"command": "make puzzles", "puzzles": [\n{lines}\n]}}\n', encoding="utf-8")


if __name__ == "__main__":
    main()
