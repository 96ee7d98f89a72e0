"""What the classic game says, in words that suit a screen and a screen reader alike."""

from math import gcd
from typing import NamedTuple

from stool_solitaire.core.cards import SUIT_NAMES, Card, from_codes
from stool_solitaire.core.game import MATCHES, SHIFTS, WINDOW, Event, Game, Move
from stool_solitaire.core.rules import BASIC, RULE_HINTS, Rules
from stool_solitaire.odds.endings import Hope
from stool_solitaire.odds.tables import stored_odds
from stool_solitaire.words.mentions import mention
from stool_solitaire.words.numbers import percent, quantity
from stool_solitaire.words.texts import (
    CHEERS,
    CLASSIC_LESSON,
    SAME_RANK,
    SAME_SUIT,
    SAYINGS,
    WHAT_COUNTS,
)

RARE = 0.25  # A result that no more deals than this would match is worth a word.


class Example(NamedTuple):
    """A picture that teaches: a hand, its two compared cards, and those that then leave."""

    cards: tuple[Card, ...]
    compared: tuple[Card, ...]
    leaving: tuple[Card, ...]
    caption: str


def plural(card: Card) -> str:
    """Name a card's rank in the plural, such as "sixes"."""
    return f"{card.rank_name}{'es' if card.rank == 6 else 's'}"


def cheer(chain: int) -> str:
    """Praise a chain of two or more matches, the more warmly the longer it is."""
    return CHEERS[min(chain - 2, len(CHEERS) - 1)]


def happened(before: Game, event: Event, game: Game) -> str:
    """Describe a move, given the games before and after it."""
    if event.move is Move.DRAW:
        cards = event.cards
        drawn = f"the {mention(cards[0])}" if len(cards) == 1 else quantity(len(cards), "card")
        shifts_next = game.rules.shift and not game.deck
        return f"You drew {drawn}.{' The deck is out.' if shifts_next else ''}"
    if event.move is Move.SHIFT:
        return f"Shift {game.fruitless_shifts} of {SHIFTS}: the {mention(event.cards[0])}."
    gone = "all four leave" if len(event.cards) == WINDOW else "cards 2 and 3 leave"
    match = f"{event.move.title()} match: {gone}."
    if game.chain > 1:
        return f"{match} Chain of {game.chain}. {cheer(game.chain)}"
    return f"{match} Shifts restart." if before.fruitless_shifts and not game.over else match


def mistake(game: Game, call: Move) -> str:
    """Say gently why a call is not the move that is due."""
    if len(game.window) < WINDOW:
        return "A match needs four cards. Draw first."
    first, *_, last = game.window
    if game.due in MATCHES:
        shared = SUIT_NAMES[first.suit] if game.due is Move.SUIT else plural(first)
        opening = "Wait" if call is Move.DRAW else "Nearly"
        return f"{opening}: cards 1 and 4 are both {shared}. Call {game.due.title()}."
    if call is Move.SUIT:
        return f"No suit match: {SUIT_NAMES[first.suit]} and {SUIT_NAMES[last.suit]} differ."
    return f"No rank match: {first.rank_name} and {last.rank_name} differ."


def position(game: Game) -> str:
    """Name the cards that count."""
    if not game.hand:
        return "Your hand is empty."
    label = "Cards 1 to 4" if len(game.window) == WINDOW else "You hold"
    return f"{label}: {', '.join(map(mention, game.window))}."


def rarity(left: int, rules: Rules) -> str:
    """Say how few deals do as well as this. Of a poor result it says nothing."""
    share = stored_odds(rules).share_up_to(left)
    return f"Only {percent(share)} of deals do this well." if share <= RARE else ""


def score(left: int, rules: Rules, *, has_odds: bool = True) -> str:
    """Give a result in one line. Only a classic game with a full deck has odds to stand against."""
    win = "You win! " if rules.wins(left) else ""
    return f"{win}{quantity(left, 'card')} left. {rarity(left, rules) if has_odds else ''}".strip()


def tip(game: Game, relaxed: bool) -> str:
    if len(game.hand) < WINDOW:
        return ""
    if relaxed:
        return SAYINGS["relaxed tip"]
    return SAYINGS["shift tip" if game.rules.shift and not game.deck else "classic tip"]


def _chance(hope: Hope) -> str:
    common = gcd(hope.wins, hope.orders)
    return f"{hope.wins // common} in {hope.orders // common}"


def still_possible(hope: Hope) -> str:
    return f"A win is still possible: {_chance(hope)}."


def wanted(hope: Hope) -> str:
    """Name the cards to come, and those that would keep the hope alive by coming next."""
    good = ", ".join(map(mention, hope.wanted))
    others = ", ".join(mention(card) for card in hope.to_come if card not in hope.wanted)
    return f"Good next: {good}. Also to come: {others}." if others else f"All good next: {good}."


def nearness(last: Hope) -> str:
    """Say how near a lost game came, from the last hope that it had."""
    if len(last.to_come) == 2:
        return "So near! The last two cards came in the wrong order."
    return f"With {len(last.to_come)} cards to come, you could still have won: {_chance(last)}."


def why_it_ended(game: Game) -> str:
    """Explain the end of a game under the shift rule, where it is not plain to see."""
    if not game.rules.shift or not game.hand:
        return ""
    if len(game.hand) < WINDOW:
        return "Under four cards cannot shift."
    return "Four shifts found no match."


def example(codes: str, caption: str, rules: Rules = BASIC) -> Example:
    game = Game((), rules, hand=(cards := from_codes(codes)))
    compared = game.window[:: WINDOW - 1] if len(cards) >= WINDOW else ()
    while game.due in MATCHES:
        game, _ = game.advance()
    return Example(cards, compared, game.discards, caption)


def matches(rules: Rules) -> list[Example]:
    """Show a match by suit, and one by rank."""
    by_suit, by_rank = ("all four", "inner two") if rules.reverse else ("inner two", "all four")
    return [
        example(SAME_SUIT, f"Same suit: {by_suit} go", rules),
        example(SAME_RANK, f"Same rank: {by_rank} go", rules),
    ]


def house_rules(rules: Rules) -> list[str]:
    """Explain the options that `matches` and `goal` do not."""
    chosen = {"flush": rules.flush and not rules.reverse, "shift": rules.shift}
    return [f"{name.title()}: {RULE_HINTS[name]}" for name, on in chosen.items() if on]


def goal(rules: Rules) -> str:
    hand = f"{quantity(rules.win_at, 'card')} or fewer" if rules.win_at else "no cards"
    return f"End with {hand} to win."


def lesson(rules: Rules) -> list[Example]:
    """Teach the game under these rules."""
    two, four = "the two between them leave", "all four leave"
    by_suit, by_rank = (four, two) if rules.reverse else (two, four)
    notes = house_rules(rules)
    if rules.shift:
        notes.append(CLASSIC_LESSON["shifts"])
    pictures = [
        ("9D 7H 4C 2S QC", CLASSIC_LESSON["draw"]),
        (SAME_SUIT, f"Same suit: {by_suit}."),
        (SAME_RANK, f"Same rank: {by_rank}."),
        *(("", note) for note in (CLASSIC_LESSON["neither"], *notes)),
        ("", f"{goal(rules)} {CLASSIC_LESSON['slips']}"),
        ("", WHAT_COUNTS),
    ]
    return [example(codes, caption, rules) for codes, caption in pictures]
