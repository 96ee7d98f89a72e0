"""How a pick plays out: the card is laid, and then each match shows and leaves in turn."""

from collections.abc import Sequence
from typing import NamedTuple

from stool_solitaire.core.cards import Card
from stool_solitaire.core.choice import hands_after
from stool_solitaire.core.game import Event

LAY_SECONDS, SHOW_SECONDS, LEAVE_SECONDS = 0.12, 0.24, 0.16


class Pose(NamedTuple):
    """The hand as it stands at some moment. While a match is due, four cards are in the slots."""

    hand: tuple[Card, ...]
    match: Event | None = None


class Step(NamedTuple):
    """A movement from one pose to the next, or with two that are the same, a pause."""

    start: Pose
    end: Pose
    seconds: float


def steps(hand: tuple[Card, ...], events: Sequence[Event]) -> list[Step]:
    """Return the steps of a pick, given the hand before it."""
    found, pose, seconds = [], Pose(hand), LAY_SECONDS
    *before_matches, last = hands_after(hand, events)
    for due in map(Pose, before_matches, events[1:]):
        found += [Step(pose, due, seconds), Step(due, due, SHOW_SECONDS)]
        pose, seconds = due, LEAVE_SECONDS
    return [*found, Step(pose, Pose(last), seconds)]


def step_at(all_steps: Sequence[Step], seconds: float) -> tuple[Step, float] | None:
    """Return the step that is under way after this long, and how far it has got."""
    for step in all_steps:
        if seconds < step.seconds:
            return step, seconds / step.seconds
        seconds -= step.seconds
    return None
