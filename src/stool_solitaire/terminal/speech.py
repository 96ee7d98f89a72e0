"""The table and its dialogs as the plain game says them. No card is named twice in a move."""

from collections.abc import Iterable, Sequence

from stool_solitaire.core.cards import DECK, SUIT_NAMES
from stool_solitaire.core.choice import ChoiceGame
from stool_solitaire.core.game import WINDOW, Game
from stool_solitaire.sitting import showing
from stool_solitaire.sitting.sitting import Sitting
from stool_solitaire.terminal.dialogs.dialog import Figure, Heading, Item, Picture, Row
from stool_solitaire.words.choice import ENDING


def joined(*sentences: str) -> str:
    """Put sentences on one line, leaving out any that are empty."""
    return " ".join(filter(None, sentences))


def _listed(parts: Iterable[str]) -> str:
    text = ", ".join(parts)
    return f"{text[:1].upper()}{text[1:]}."


def heading(sitting: Sitting) -> str:
    """Name the game, its deal and its rules."""
    return _listed(showing.status(sitting))


def counts(sitting: Sitting) -> str:
    """Say how many cards are still to come, and how many are held."""
    to_come, held, *_ = sitting.play.card_counts().items()
    return _listed(f"{name.lower()} {count}" for name, count in (to_come, held))


def briefly(sitting: Sitting) -> str:
    """Say what a move did that the player could not know: how many cards left by themselves."""
    gone = sum(len(match.cards) for match in sitting.play.events[1:])
    cleared = "" if sitting.play.game.hand else " Hand cleared!"
    return f"{gone} leave.{cleared}" if gone else ""


def next_decision(sitting: Sitting, said: str) -> str:
    """Name the cards that the next decision needs, but for any that `said` has just named."""
    game, brief = sitting.play.game, sitting.settings.brief
    if isinstance(game, ChoiceGame):
        return joined(_to_match(game, said.lower(), brief), _offer(game, said.lower(), brief))
    return _compared(game, said, brief)


def _compared(game: Game, said: str, brief: bool) -> str:
    if len(game.hand) < WINDOW:
        return "Draw." if brief and not said else ""
    cards = {1: game.window[0].name, WINDOW: game.window[-1].name}
    if brief:
        return _listed(cards.values())
    return joined(*(f"Card {place}: {name}." for place, name in cards.items() if name not in said))


def _to_match(game: ChoiceGame, said: str, brief: bool) -> str:
    hand = game.hand
    coming = [card.name for card in game.next_to_match]
    words = ""
    if game.marked:
        words = f"{'Match' if brief else 'To match:'} {', then '.join(coming)}."
    elif coming:
        words = f"{'Next' if brief else 'Next to match'}: {coming[0]}."
    if hand and not brief and hand[-1].name not in said:
        words = joined(words, f"Top: {hand[-1].name}.")
    is_ending = len(game.deck) <= ENDING
    if hand and is_ending and not brief:
        return joined(words, f"Bottom: {hand[0].rank_name}, {game.unseen_like_bottom} unseen.")
    if (hand and is_ending) or (len(hand) >= WINDOW and not brief):
        return joined(words, f"Bottom: {hand[0].rank_name}.")
    return words


def _offer(game: ChoiceGame, said: str, brief: bool) -> str:
    names = [card.name for card in game.offer if card]
    if len(names) == 1:
        return f"Last: {names[0]}."
    if brief:
        return _listed([" or ".join(names)])
    if sum(name in said for name in names) == 1:
        names = [
            f"that {card.rank_name}" if card.name in said else card.name
            for card in game.offer
            if card
        ]
    return f"Left: {names[0]}. Right: {names[1]}."


def position(sitting: Sitting) -> str:
    """Describe all that the full-screen game shows of a game under way."""
    game = sitting.play.game
    offer = _offer(game, "", brief=False) if isinstance(game, ChoiceGame) else ""
    return joined(heading(sitting), sitting.play.position_in_words(), offer, counts(sitting))


def all_cards(sitting: Sitting) -> str:
    """Read out the whole hand, and in Choice the unseen cards, in an order that tells nothing."""
    game = sitting.play.game
    names = ", ".join(card.name for card in game.hand)
    words = [f"Your hand, from the bottom: {names}." if names else "Your hand is empty."]
    if isinstance(game, ChoiceGame):
        for suit, name in SUIT_NAMES.items():
            ranks = [card.rank_name for card in DECK if card.suit == suit and card in game.deck]
            words += [f"Unseen {name}: {', '.join(ranks)}."] * bool(ranks)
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
