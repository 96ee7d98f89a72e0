"""The options that a game is played under."""

from dataclasses import dataclass

SWITCHES = ("shift", "flush", "reverse")
RULE_HINTS = {
    "shift": "Once the deck is out, move the bottom card to the top.",
    "flush": "Four cards of one suit all leave.",
    "reverse": "A suit match removes four cards, and a rank match two.",
    "win_at": "Count a game as won with this many cards left, or fewer.",
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """`Rules()` is the basic game. The options all combine; docs/rules.md explains each."""

    shift: bool = False
    flush: bool = False
    reverse: bool = False
    win_at: int = 0

    def __post_init__(self) -> None:
        if type(self.win_at) is not int or not 0 <= self.win_at <= 52:
            raise ValueError(f"win_at is a number of cards from 0 to 52, not {self.win_at!r}")

    def __str__(self) -> str:
        options = [name for name in SWITCHES if getattr(self, name)]
        if self.win_at:
            options.append(f"win at {self.win_at}")
        return ", ".join(options) or "basic"

    def wins(self, left: int) -> bool:
        """Say whether a game that ends with this many cards left is a win."""
        return left <= self.win_at


BASIC = Rules()
