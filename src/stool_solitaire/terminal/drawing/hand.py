"""The hand: its top cards side by side, the others as edges, and how a move plays out."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from textual.geometry import Offset, Region

from stool_solitaire.core.cards import Card
from stool_solitaire.core.game import MATCHES, WINDOW
from stool_solitaire.sitting.screen import Screen
from stool_solitaire.terminal.canvas import GOLD, SOFT, Canvas, Ink
from stool_solitaire.terminal.drawing import card_art
from stool_solitaire.terminal.drawing.card_art import CHIP_WIDTH, EDGE_WIDTH
from stool_solitaire.terminal.drawing.layout import SMALLEST_CARD, hand_card

SLIDE_SECONDS, SHOW_SECONDS = 0.14, 0.24


class Pose(NamedTuple):
    """The hand as it stands at some moment, and any match that is about to be played in it."""

    hand: Sequence[Card]
    match: str = ""


class Motion(NamedTuple):
    """How far the cards have got, from 0 to 1, on their way from one pose to the next."""

    start: Pose
    end: Pose
    progress: float


def motion_at(screen: Screen, seconds: float) -> Motion | None:
    """Return where the last move has got to, unless it is over. A chain rests at each match."""
    if screen.peeked:
        return None
    poses = [Pose(step.hand, step.move if step.move in MATCHES else "") for step in screen.steps]
    for start, end in zip(poses, [*poses[1:], Pose(screen.hand)], strict=False):
        duration = SLIDE_SECONDS + (SHOW_SECONDS if end.match else 0)
        if seconds < duration:
            return Motion(start, end, min(1, seconds / SLIDE_SECONDS))
        seconds -= duration
    return None


def draw(
    canvas: Canvas, area: Region, screen: Screen, motion: Motion, source: Offset, *, whole: bool
) -> None:
    """Draw the hand, or the `whole` of it. A new card slides in from `source`."""
    fan = _Fan(area, screen)
    under = fan.under(Pose(screen.hand))
    if whole and len(under) > fan.edges:
        rows = ceil(len(under) / (area.width // CHIP_WIDTH))
        if area.height - rows < SMALLEST_CARD.height:
            card_art.draw_chips(canvas, area, screen.hand, screen.compared)
            return
        listed, area = area.split_horizontal(rows)
        card_art.draw_chips(canvas, listed, under)
        fan = _Fan(area, screen, has_room_above=False)
    fan.draw_slots(canvas, motion.end)
    fan.draw_cards(canvas, motion, source)


class _Fan:
    """Four slots, with edges to their left. Beside an offer, the fourth waits for the next card."""

    def __init__(self, area: Region, screen: Screen, *, has_room_above: bool = True) -> None:
        self._screen, self._area, self._has_room_above = screen, area, has_room_above
        card = hand_card(area)
        pitch = card.width + 1
        spare = area.width - WINDOW * pitch
        margin = spare * 3 // 4 if screen.offer else spare // 2
        x = area.x + max(margin, min(spare, 2 * EDGE_WIDTH))
        y = area.y + max(0, area.height - card.height - 1) // 2
        self.slots = [Region(x + index * pitch, y, *card) for index in range(WINDOW)]
        self.edges = (x - area.x) // EDGE_WIDTH

    def under(self, pose: Pose) -> Sequence[Card]:
        """Return the cards that lie under those in the slots."""
        is_waiting = self._screen.offer and not pose.match
        return pose.hand[: -(WINDOW - 1 if is_waiting else WINDOW)]

    def spots(self, pose: Pose) -> dict[Card, Offset]:
        """Lay out the cards that show: always the bottom one. A count stands for the others."""
        under, slots = self.under(pose), self.slots
        edges: list[Card | None] = [*under]
        if len(under) > self.edges:
            edges[1 : len(under) - self.edges + 2] = [None]
        corner = slots[0].offset - Offset(EDGE_WIDTH * len(edges), 0)
        spots = {card: corner + Offset(EDGE_WIDTH * n, 0) for n, card in enumerate(edges) if card}
        top = pose.hand[len(under) :]
        if self._screen.offer and not pose.match:
            slots = slots[WINDOW - 1 - len(top) :]
        return spots | {card: slot.offset for card, slot in zip(top, slots, strict=False)}

    def draw_slots(self, canvas: Canvas, pose: Pose) -> None:
        """Outline the slots, and say what each is for."""
        first, *_, last = self.slots
        spots = self.spots(pose)
        for slot in self.slots:
            canvas.outline(slot, Ink("raised"))
        if hidden := len(pose.hand) - len(spots):
            x = spots[pose.hand[0]].x + EDGE_WIDTH
            canvas.write(x, first.y + first.height // 2, f"+{hidden}", SOFT)
        if first.bottom >= self._area.bottom:
            return
        if pose.match:
            name = f" {pose.match.title()} match "
            span = first.union(last)
            canvas.centre(span, first.bottom, name.center(span.width - 4, "━"), GOLD)
        elif not self._screen.offer:
            for number, slot in enumerate(self.slots, start=1):
                ink = GOLD if slot in (first, last) else SOFT
                canvas.centre(slot, slot.bottom, str(number), ink)
        elif pose.hand:
            self._label_choice(canvas, spots[pose.hand[0]].x)

    def _label_choice(self, canvas: Canvas, bottom: int) -> None:
        first, *_, last = self.slots
        if self._screen.compared:
            canvas.centre(first, first.bottom, "▲ match this", GOLD)
        if last.height > SMALLEST_CARD.height:
            inside = last.shrink((last.height // 2 - 1, 1, 0, 1))
            canvas.paragraph(inside, "your next card", SOFT)
        if self._has_room_above and first.y > 1:
            canvas.write(bottom + 1, first.y - 1, "▼ bottom card", SOFT)

    def draw_cards(self, canvas: Canvas, motion: Motion, source: Offset) -> None:
        start, end = self.spots(motion.start), self.spots(motion.end)
        size, under = self.slots[0].size, self.under(motion.end)
        if motion.progress < 1:
            away = self.slots[0].offset - Offset(0, size.height + 2)
            end = {card: away for card in start if card not in motion.end.hand} | end
        hand = motion.end.hand
        compared = (hand[-WINDOW], hand[-1]) if motion.end.match else self._screen.compared
        # The first frame is already on its way, so that a key shows at once.
        remaining = (0.7 * (1 - motion.progress)) ** 2
        for card, spot in end.items():
            origin = start.get(card, spot if card in motion.start.hand else source)
            x, y = spot.blend(origin, remaining)
            if card in under:
                picture = card_art.edge(card, size.height, canvas.look)
            else:
                rim = "dull" if card in self._screen.at_risk else "face"
                rim = "gold" if card in compared else rim
                picture = card_art.face(card, size, canvas.look, rim)
            canvas.paste(x, y, picture)
