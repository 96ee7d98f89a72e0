"""A screen and its dialogs as the plain game says them. No card is named twice in a move."""

from collections.abc import Iterable, Sequence

from stool_solitaire.core.cards import SUIT_NAMES, Card
from stool_solitaire.core.deals import SHORT_DECK
from stool_solitaire.core.game import WINDOW
from stool_solitaire.sitting.screen import Screen, Welcome
from stool_solitaire.terminal.dialogs.dialog import Figure, Heading, Item, Picture, Row
from stool_solitaire.words import classic
from stool_solitaire.words.choice import ENDING
from stool_solitaire.words.mentions import mentioned
from stool_solitaire.words.numbers import capital, quantity


def joined(*sentences: str) -> str:
    """Put sentences on one line, leaving out any that are empty."""
    return " ".join(filter(None, sentences))


def with_stop(words: str) -> str:
    """End some words with a full stop, if they need one."""
    return f"{words}." if words[-1:].isalnum() else words


def _listed(parts: Iterable[str]) -> str:
    return f"{capital(', '.join(parts))}."


def _names(cards: Iterable[Card]) -> str:
    return ", ".join(card.name for card in cards)


def heading(screen: Screen) -> str:
    """Name the game, its deal and its rules."""
    # The deal's name says whether it is short.
    mode, *notes = (note for kind, note in screen.status.items() if kind != "short")
    is_deal_named = screen.mode in ("daily", "puzzle")
    return _listed([mode, *notes] if is_deal_named else [mode, screen.deal, *notes])


def first_lesson(welcome: Welcome) -> str:
    return joined(*(f"{example.caption}." for example in welcome.examples), welcome.goal)


def counts(screen: Screen) -> str:
    """Say how many cards are still to come, and how many are held."""
    to_come, held, *_ = screen.counts.items()
    return _listed(f"{name.lower()} {count}" for name, count in (to_come, held))


def briefly(screen: Screen) -> str:
    """Say what a move did that the player could not know: what left, or that no win is left."""
    if screen.message.tone in ("slip", "news"):
        return screen.message.text
    if not (gone := sum(len(match.cards) for match in screen.steps[1:])):
        return ""
    is_cleared = not screen.hand and screen.message.tone == "cheer"
    return f"{gone} leave. Hand cleared!" if is_cleared else f"{gone} leave."


def next_decision(screen: Screen, said: str, *, brief: bool) -> str:
    """Name the cards that the next decision needs, but for any that `said` has just named."""
    named = mentioned(said)
    is_short_start = not screen.position and 0 < len(screen.unseen) < SHORT_DECK
    if is_short_start or (screen.shows_all and screen.deck <= ENDING):
        return joined(all_cards(screen), _offer(screen, set(), brief=False))
    if screen.offer:
        return joined(_to_match(screen, named, brief), _offer(screen, named, brief))
    if len(screen.hand) < WINDOW:
        return "Draw." if brief and not said else ""
    if brief:
        return _listed(card.name for card in screen.compared)
    numbered = zip((1, WINDOW), screen.compared, strict=True)
    return joined(*(f"Card {n}: {card.name}." for n, card in numbered if card not in named))


def _to_match(screen: Screen, named: set[Card], brief: bool) -> str:
    hand = screen.hand
    # The card above the marked one is marked next, if nothing matches.
    coming = [card.name for card in hand[1 - WINDOW : -1]]
    words = []
    if screen.compared:
        words.append(f"{'Match' if brief else 'To match:'} {', then '.join(coming)}.")
    elif coming:
        words.append(f"{'Next' if brief else 'After this pick, match'}: {coming[0]}.")
    if hand and not brief and hand[-1] not in named:
        words.append(f"Top: {hand[-1].name}.")
    is_scarce = screen.deck <= ENDING or len(screen.closers) == 1
    can_close = hand and any(each.card for each in screen.offer) and "lost" not in screen.status
    if can_close and (is_scarce or not brief):
        words.append(f"Bottom: {hand[0].rank_name}, {quantity(len(screen.closers), 'closer')}.")
    return joined(*words)


def _offer(screen: Screen, named: set[Card], brief: bool) -> str:
    tags = {each.card: each.notes for each in screen.offer if each.card}
    if len(tags) < 2:
        return f"Last: {_names(tags)}." if tags else ""
    just_named = named.intersection(tags) if not brief else set()
    left, right = (
        ", ".join([f"that {card.rank_name}" if {card} == just_named else card.name, *tags[card]])
        for card in tags
    )
    return _listed([f"{left} or {right}"]) if brief else f"Left: {left}. Right: {right}."


def position(screen: Screen) -> str:
    """Describe all that the full-screen game shows of a game under way."""
    cards = all_cards(screen) if screen.shows_all or screen.shows_unseen else screen.description
    hope = [classic.still_possible(screen.hope), classic.wanted(screen.hope)] if screen.hope else []
    return joined(heading(screen), cards, _offer(screen, set(), brief=False), *hope, counts(screen))


def all_cards(screen: Screen) -> str:
    """Read out the whole hand, and any unseen cards."""
    hand, unseen = screen.hand, screen.unseen
    words = [f"Your hand, from the bottom: {_names(hand)}." if hand else "Your hand is empty."]
    for row in screen.suits:
        if ranks := [card.rank_name for card in row if card in unseen]:
            words.append(f"Unseen {SUIT_NAMES[row[0].suit]}: {', '.join(ranks)}.")
    return joined(*words)


def rows_in_words(rows: Sequence[Row]) -> str:
    """Say a dialog's rows, with a line for each of its parts."""
    parts = [""]
    for row in rows:
        if isinstance(row, Item):
            if row.key:
                label = " ".join((row.spoken or row.label).split()).rstrip(".")
                parts.append(f"{row.key}: {label}.")
        elif isinstance(row, Figure):
            parts[-1] += f" {row.name}: {'none' if row.value == '-' else row.value}."
        elif isinstance(row, Picture):
            parts[-1] += f" {row.spoken}"
        elif isinstance(row, Heading) or not row:
            parts.append(row and f"{row}.")
        else:
            parts[-1] += f" {row.strip()}"
    return "\n".join(part.strip() for part in parts if part.strip())
