"""The game as lines of words, for screen readers, pipes and dumb terminals."""

import sys

from stool_solitaire.core.game import WINDOW, Move
from stool_solitaire.core.quoting import printable, quoted
from stool_solitaire.sitting import Sitting
from stool_solitaire.words import narration

CALLS = {"": Move.DRAW, "d": Move.DRAW, "s": Move.SUIT, "r": Move.RANK}
WORDS = {
    **{"draw": "d", "shift": "d", "suit": "s", "rank": "r", "new": "n", "quit": "q", "exit": "q"},
    **{"hand": "f", "back": "z", "forward": "x", "help": "?", "h": "?"},
}
KEYS = "Enter or d draws, s calls a suit match, r a rank match, ? helps and q quits."
RELAXED_KEYS = "Enter makes each move, ? helps and q quits."
MORE_KEYS = "f reads the whole hand, z steps back, x steps forward and n deals anew."


def _say(text: str) -> None:
    print(text, flush=True)


def _keys(sitting: Sitting) -> str:
    return RELAXED_KEYS if sitting.settings.relaxed else KEYS


def _position(sitting: Sitting) -> str:
    game = sitting.game
    if game.over:
        return (
            f"{narration.verdict(game)} {'. '.join(narration.facts(sitting.saved))}. n deals anew."
        )
    words = []
    if sitting.rewound:
        words.append(f"This is move {sitting.position} of {sitting.saved.moves}.")
    if game.hand:
        label = "Cards 1 to 4" if len(game.window) == WINDOW else "You hold"
        words.append(f"{label}: {', '.join(card.name for card in game.window)}.")
    if sitting.position:
        words.append(f"Deck {len(game.deck)}, hand {len(game.hand)}.")
    if game.rules.shift and not game.deck:
        words.append("Drawing now shifts.")
    return " ".join(words)


def _report(sitting: Sitting) -> str:
    return f"{sitting.message} {_position(sitting)}".strip()


def _heading(sitting: Sitting) -> str:
    practice = "" if sitting.counted else ", practice"
    return f"{narration.deal_name(sitting.saved)}, {sitting.game.rules} rules{practice}."


def _answer(sitting: Sitting, command: str) -> str:
    if command in CALLS:
        if sitting.game.over:
            return "This game is over. n deals anew and q quits."
        sitting.call(CALLS[command])
        return sitting.message if sitting.mistaken else _report(sitting)
    if command in ("z", "x"):
        sitting.go_to(sitting.position + (1 if command == "x" else -1))
        return _report(sitting)
    if command == "n":
        sitting.deal_fresh()
        return f"{_heading(sitting)} {sitting.message}"
    if command == "f":
        names = ", ".join(card.name for card in sitting.game.hand)
        return f"Your hand, from the bottom: {names}." if names else "Your hand is empty."
    if command == "?":
        return "\n".join([*narration.lesson(sitting.game.rules), _keys(sitting), MORE_KEYS])
    return f"{quoted(command)} is not a command. {_keys(sitting)}"


def _warn(sitting: Sitting) -> None:
    for text in sitting.autosave.take_notices():
        print(printable(text), file=sys.stderr)


def run(sitting: Sitting) -> None:
    _warn(sitting)
    _say(f"Stool Solitaire. {_heading(sitting)}")
    matches = (f"{match}: {effect}." for match, effect in narration.matches(sitting.game.rules))
    _say(f"Compare cards 1 and 4 of your top four. {' '.join(matches)}")
    for line in narration.house_rules(sitting.game.rules):
        _say(line)
    _say(_keys(sitting))
    _say(_report(sitting))
    for line in sys.stdin:
        command = line.strip().lower()
        command = WORDS.get(command, command)
        if command == "q":
            return
        _say(_answer(sitting, command))
        _warn(sitting)
