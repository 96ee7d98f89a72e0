"""The table and its dialogs as the plain game says them. No card is named twice in a move."""

from collections.abc import Iterable, Sequence

from stool_solitaire.core.cards import DECK, SUIT_NAMES, Card
from stool_solitaire.core.choice import ChoiceGame
from stool_solitaire.core.game import WINDOW
from stool_solitaire.sitting import showing
from stool_solitaire.sitting.sitting import Sitting
from stool_solitaire.terminal.dialogs.dialog import Figure, Heading, Item, Picture, Row
from stool_solitaire.words import classic
from stool_solitaire.words.choice import ENDING, WARNINGS
from stool_solitaire.words.mentions import mentioned
from stool_solitaire.words.numbers import quantity
from stool_solitaire.words.texts import CHAIN, CHOICE_IN_BRIEF, HABIT, PUZZLE_LESSON


def joined(*sentences: str) -> str:
    """Put sentences on one line, leaving out any that are empty."""
    return " ".join(filter(None, sentences))


def _listed(parts: Iterable[str]) -> str:
    text = ", ".join(parts)
    return f"{text[:1].upper()}{text[1:]}."


def heading(sitting: Sitting) -> str:
    """Name the game, its deal and its rules."""
    return _listed(showing.status(sitting).values())


def first_lesson(sitting: Sitting) -> list[str]:
    """Teach the game in a line or two."""
    game = sitting.play.game
    if isinstance(game, ChoiceGame):
        more = PUZZLE_LESSON[0] if sitting.play.shows_all else f"{HABIT} {CHAIN}"
        return [joined(*CHOICE_IN_BRIEF), more]
    matches = (f"{match}: {effect}." for match, effect in classic.matches(game.rules))
    compare = joined("Compare cards 1 and 4 of your top four.", *matches)
    return [compare, *classic.house_rules(game.rules)]


def counts(sitting: Sitting) -> str:
    """Say how many cards are still to come, and how many are held."""
    to_come, held, *_ = sitting.play.card_counts().items()
    return _listed(f"{name.lower()} {count}" for name, count in (to_come, held))


def briefly(sitting: Sitting) -> str:
    """Say what a move did that the player could not know: what left, or that no win is left."""
    if sitting.play.message.tone == "slip":
        return sitting.play.message.text
    gone = sum(len(match.cards) for match in sitting.play.events[1:])
    cleared = "" if sitting.play.game.hand else " Hand cleared!"
    return f"{gone} leave.{cleared}" if gone else ""


def next_decision(sitting: Sitting, said: str) -> str:
    """Name the cards that the next decision needs, but for any that `said` has just named."""
    game, brief, named = sitting.play.game, sitting.settings.brief, mentioned(said)
    if isinstance(game, ChoiceGame):
        if sitting.play.shows_all and len(game.deck) <= ENDING:
            return joined(all_cards(sitting), _offer(game, set(), brief=False))
        return joined(_to_match(game, named, brief), _offer(game, named, brief))
    if len(game.hand) < WINDOW:
        return "Draw." if brief and not said else ""
    cards = {1: game.window[0], WINDOW: game.window[-1]}
    if brief:
        return _listed(card.name for card in cards.values())
    return joined(*(f"Card {n}: {card.name}." for n, card in cards.items() if card not in named))


def _to_match(game: ChoiceGame, named: set[Card], brief: bool) -> str:
    hand = game.hand
    coming = [card.name for card in game.next_to_match]
    words = ""
    if game.marked:
        words = f"{'Match' if brief else 'To match:'} {', then '.join(coming)}."
    elif coming:
        words = f"{'Next' if brief else 'After this pick, match'}: {coming[0]}."
    if hand and not brief and hand[-1] not in named:
        words = joined(words, f"Top: {hand[-1].name}.")
    is_scarce = len(game.deck) <= ENDING or len(game.closers) == 1
    if not hand or (brief and not is_scarce):
        return words
    return joined(words, f"Bottom: {hand[0].rank_name}, {quantity(len(game.closers), 'closer')}.")


def _offer(game: ChoiceGame, named: set[Card], brief: bool) -> str:
    cards = [card for card in game.offer if card]
    if len(cards) == 1:
        return f"Last: {cards[0].name}."
    is_one_named = len(named.intersection(cards)) == 1 and not brief
    names = [
        (f"that {card.rank_name}" if is_one_named and card in named else card.name)
        + (f", {WARNINGS[game.warning(card)]}" if game.warning(card) else "")
        for card in cards
    ]
    return _listed([" or ".join(names)]) if brief else f"Left: {names[0]}. Right: {names[1]}."


def position(sitting: Sitting) -> str:
    """Describe all that the full-screen game shows of a game under way."""
    game = sitting.play.game
    offer = _offer(game, set(), brief=False) if isinstance(game, ChoiceGame) else ""
    cards = all_cards(sitting) if sitting.play.shows_all else sitting.play.position_in_words()
    return joined(heading(sitting), cards, offer, counts(sitting))


def all_cards(sitting: Sitting) -> str:
    """Read out the whole hand, and in Choice the unseen cards, in an order that tells nothing."""
    game = sitting.play.game
    names = ", ".join(card.name for card in game.hand)
    words = [f"Your hand, from the bottom: {names}." if names else "Your hand is empty."]
    if isinstance(game, ChoiceGame) and 0 < len(game.deck) <= ENDING:
        words.append(f"Unseen: {', '.join(card.name for card in sorted(game.deck))}.")
    elif isinstance(game, ChoiceGame):
        for suit, name in SUIT_NAMES.items():
            ranks = [card.rank_name for card in DECK if card.suit == suit and card in game.deck]
            if ranks:
                words.append(f"Unseen {name}: {', '.join(ranks)}.")
    return joined(*words)


def rows_in_words(rows: Sequence[Row]) -> str:
    """Say a dialog's rows, with a line for each of its parts."""
    parts = [""]
    for row in rows:
        if isinstance(row, Item):
            if row.key:
                parts.append(
                    f"{row.key}: {' '.join((row.spoken or row.label).split()).rstrip('.')}."
                )
        elif isinstance(row, Figure):
            parts[-1] += f" {row.name}: {'none' if row.value == '-' else row.value}."
        elif isinstance(row, Picture):
            parts[-1] += f" {row.spoken}"
        elif isinstance(row, Heading) or not row:
            parts.append(row and f"{row}.")
        else:
            parts[-1] += f" {row.strip()}"
    return "\n".join(part.strip() for part in parts if part.strip())
