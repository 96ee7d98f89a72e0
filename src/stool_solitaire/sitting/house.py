"""What every mode is handed: the store, the settings, the clock and the shuffle."""

import os
from collections.abc import Callable
from typing import Any

from stool_solitaire.history.autosave import Autosave
from stool_solitaire.history.times import Clock, timestamp_after

LAST_FRESH_DEAL = 999_999_999


def fresh_number() -> int:
    """Choose a deal number at random."""
    return int.from_bytes(os.urandom(16)) % LAST_FRESH_DEAL + 1


class House:
    """Its settings are as this window last read them."""

    def __init__(self, autosave: Autosave, clock: Clock, shuffle: Callable[[], int]) -> None:
        self.autosave, self.clock, self.shuffle = autosave, clock, shuffle
        self.settings = autosave.settings()
        self.came_from = self.settings.came_from  # The mode before the one on the table.

    def remember(self, **changes: Any) -> None:
        """Change and store settings. Each rule is set by its own name."""
        self.settings = self.autosave.change_settings(changes)

    def next_moment(self) -> str:
        """Return a time after that of all that was played before, even if the clock went back."""
        latest = [*self.autosave.shelf("unfinished", 1), *self.autosave.shelf("results", 1)]
        latest += self.autosave.shelf("puzzle", 1)
        return timestamp_after(max((game.recency for game in latest), default=""), self.clock())
