"""What the game says, in words that suit a screen and a screen reader alike. It is all ASCII."""

from stool_solitaire.core.cards import DECK, SUIT_NAMES, Card
from stool_solitaire.core.game import MATCHES, SHIFTS, WINDOW, Event, Game, Move
from stool_solitaire.core.rules import RULE_HINTS, Rules
from stool_solitaire.history.saved import Kind, SavedGame
from stool_solitaire.words.numbers import percent, quantity

OPENING = "Draw four cards to begin."
CHEERS = ("Nice!", "Lovely!", "Splendid!", "Unstoppable!")


def _plural(card: Card) -> str:
    return f"{card.rank_name}{'es' if card.rank == 6 else 's'}"


def happened(event: Event, game: Game) -> str:
    """Describe a move, given the game after it."""
    if event.move is Move.DRAW:
        if len(event.cards) == 1:
            return f"You drew the {event.cards[0].name}."
        return f"You drew {quantity(len(event.cards), 'card')}."
    if event.move is Move.SHIFT:
        return f"Shift {game.fruitless_shifts} of {SHIFTS}: the {event.cards[0].name}."
    gone = "all four leave" if len(event.cards) == WINDOW else "cards 2 and 3 leave"
    match = f"{event.move.title()} match: {gone}."
    if game.chain < 2:
        return match
    return f"{match} Chain of {game.chain}. {CHEERS[min(game.chain - 2, len(CHEERS) - 1)]}"


def mistake(game: Game, call: Move) -> str:
    """Say gently why a call is not the move that is due."""
    if len(game.window) < WINDOW:
        return "A match needs four cards. Draw first."
    first, *_, last = game.window
    if game.due in MATCHES:
        shared = SUIT_NAMES[first.suit] if game.due is Move.SUIT else _plural(first)
        opening = "Wait" if call is Move.DRAW else "Nearly"
        return f"{opening}: cards 1 and 4 are both {shared}. Call {game.due.title()}."
    if call is Move.SUIT:
        return f"No suit match: {SUIT_NAMES[first.suit]} and {SUIT_NAMES[last.suit]} differ."
    return f"No rank match: {first.rank_name} and {last.rank_name} differ."


def score(left: int, rules: Rules, *, full_deck: bool = True) -> str:
    """Give a result, and where it falls among all deals."""
    from stool_solitaire.odds.tables import stored_odds

    win = "You win! " if rules.wins(left) else ""
    if not full_deck:
        return f"{win}{quantity(left, 'card')} left."
    share = stored_odds(rules).share_up_to(left)
    return f"{win}{left} left: {percent(share)} of deals do this well."


def verdict(game: Game) -> str:
    return score(len(game.hand), game.rules, full_deck=game.size == len(DECK))


def deal_name(saved: SavedGame) -> str:
    if saved.kind is Kind.REAL:
        return "Real cards"
    return "Your deck" if saved.deal is None else f"Deal {saved.deal}"


def facts(saved: SavedGame) -> list[str]:
    slips = quantity(saved.slips, "slip") if saved.slips else "No slips"
    return [
        "Relaxed" if saved.relaxed and not saved.slips else slips,
        f"Longest chain {saved.chain}",
        deal_name(saved),
    ]


def matches(rules: Rules) -> list[tuple[str, str]]:
    """Say what each match does, in few enough words for the smallest screen."""
    two, four = "cards 2 and 3 leave", "all four leave"
    return [
        ("Same suit", four if rules.reverse else two),
        ("Same rank", two if rules.reverse else four),
    ]


def house_rules(rules: Rules) -> list[str]:
    """Explain the options that `matches` and `goal` do not."""
    chosen = {"flush": rules.flush and not rules.reverse, "shift": rules.shift}
    return [f"{name.title()}: {RULE_HINTS[name]}" for name, on in chosen.items() if on]


def goal(rules: Rules) -> str:
    hand = f"{quantity(rules.win_at, 'card')} or fewer" if rules.win_at else "an empty hand"
    return f"Finish the deck with {hand} to win."


def lesson(rules: Rules) -> list[str]:
    """Teach the game, a paragraph at a time."""
    paragraphs = [
        "Draw cards one at a time onto a fan in your hand. Only the top four count: they are "
        "cards 1 to 4, and card 4 is the newest. Compare cards 1 and 4.",
        *(f"{match}: {effect}." for match, effect in matches(rules)),
        "Neither: draw. With under four cards, a draw brings the hand back to four.",
        "After a match, look again: matches chain, even after the last card is drawn.",
    ]
    paragraphs += house_rules(rules)
    if rules.shift:
        paragraphs[-1] += (
            " Play any matches. The game ends after four shifts in a row with no match, or when "
            "the hand has under four cards."
        )
    return [*paragraphs, f"Your score is the cards left at the end. {goal(rules)}"]
