"""The choices that the game remembers."""

from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from stool_solitaire.core.rules import BASIC, RULE_HINTS, Rules
from stool_solitaire.history.checking import read_rules

MODE_NAMES = ("classic", "choice", "daily", "puzzle")


class Settings(NamedTuple):
    rules: Rules = BASIC  # For the next classic deal.
    short: bool | None = None  # For the next deal of Choice, if the player has ever said.
    relaxed: bool = False
    spread: bool = False
    lap: bool = False
    glasses: bool = False
    recent: str = ""  # The modes that were on the table, the latest first, with spaces between.
    winnable: str = ""  # The IDs of games that were dealt as winners, with spaces between.
    brief: bool = False
    shortcuts: bool = True  # Whether single letters are keys, on the phone.
    taught: bool = False  # Whether a classic game was ever finished by hand.
    taught_choice: bool = False  # Whether a game of Choice was ever won by hand.
    invitations: int = 0  # How many classic games were finished, of which the first offer Choice.
    taught_peek: bool = False
    advised: str = ""  # The ID of the one result that told of easier ways to win.

    @property
    def modes(self) -> list[str]:
        """Every mode, the one that was on the table last first."""
        named = [name for name in self.recent.split() if name in MODE_NAMES]
        return list(dict.fromkeys([*named, *MODE_NAMES]))

    @property
    def game(self) -> str:
        """Classic or Choice, whichever was on the table more lately."""
        return next(name for name in self.modes if name in ("classic", "choice"))

    def changed(self, changes: dict[str, Any]) -> "Settings":
        """Change settings by name. Each rule has a name of its own."""
        rules = {name: value for name, value in changes.items() if name in RULE_HINTS}
        others = {name: value for name, value in changes.items() if name not in rules}
        return self._replace(rules=replace(self.rules, **rules))._replace(**others)

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"rules": asdict(self.rules)}


def read_settings(data: dict[str, Any]) -> Settings:
    """Read settings from JSON. One that cannot be read takes its default, without a fuss."""
    defaults = Settings(short=False)._asdict()  # These give each setting's type.
    found = {name: data[name] for name in defaults if type(data.get(name)) is type(defaults[name])}
    if "recent" not in found:  # Before version 4, three settings held this.
        modes = data.get("mode"), data.get("came_from"), data.get("choice") and "choice"
        found["recent"] = " ".join(name for name in modes if name in MODE_NAMES)
    with suppress(ValueError):
        found["rules"] = read_rules(data.get("rules"))
    return Settings(**found)
