"""Telling a double click from two clicks that are meant."""

from math import inf

BOUNCE_SECONDS = 0.25  # A move that is clicked again this soon may be a finger's bounce.
DOUBLE_SECONDS = 0.5
SETTLE_SECONDS = 1.0  # The buttons change when a game ends; a click this soon was for the old ones.


class ClickGuard:
    """A second click never acts on what the first one revealed, nor undoes the first."""

    def __init__(self) -> None:
        self._clicked_at = self._taken_at = -inf
        self._place = (0, 0)
        self._target: object = None

    def judge(self, time: float, place: tuple[int, int], target: object, repeats: bool) -> str:
        """Return "take", "drop" or "bounce", for a click on a target that may be used twice."""
        is_near = all(abs(new - old) <= 1 for new, old in zip(place, self._place, strict=True))
        is_second = is_near and time - self._clicked_at < DOUBLE_SECONDS
        self._clicked_at, self._place = time, place
        if is_second and not (repeats and target == self._target):
            return "drop"
        if is_second and time - self._taken_at < BOUNCE_SECONDS:
            return "bounce"
        self._taken_at, self._target = time, target
        return "take"
