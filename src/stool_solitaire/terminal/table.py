"""The widget that shows the table and keeps it moving, and what tells a double click."""

import asyncio
from collections.abc import Callable
from math import inf
from time import monotonic

from textual.message_pump import MessagePump
from textual.strip import Strip
from textual.widget import Widget

from stool_solitaire.terminal.canvas import Canvas, Look
from stool_solitaire.terminal.controls import TableControls
from stool_solitaire.terminal.drawing import scene

FRAME_SECONDS = 1 / 40
SAVE_SECONDS = 0.024


def after(seconds: float, owner: MessagePump, act: Callable[[], object]) -> asyncio.TimerHandle:
    """Act once, however late. Textual's `set_timer` drops a call that is overdue at its start."""
    return asyncio.get_running_loop().call_later(seconds, owner.call_later, act)


class TableWidget(Widget):
    DEFAULT_CSS = "TableWidget { width: 100%; height: 100%; }"

    def __init__(self, controls: TableControls, look: Look) -> None:
        super().__init__()
        self._controls, self._look = controls, look
        self._canvas: Canvas | None = None
        self._next_frame: asyncio.TimerHandle | None = None

    @property
    def canvas(self) -> Canvas:
        """The current frame. It is drawn when first needed, so a burst of keys draws only one."""
        controls = self._controls
        if not self._canvas or self._canvas.area.size != self.size:
            animated = self.app.animation_level != "none"
            seconds = monotonic() - controls.moved_at if animated else inf
            self._canvas = scene.draw(controls, self.size, self._look, seconds)
            # A move is on the disk before it is shown, unless the player would feel the wait.
            age = monotonic() - controls.moved_at
            controls.sitting.autosave.wait(SAVE_SECONDS - age)
            if scene.is_moving(controls.screen, seconds) and not self._next_frame:
                self._next_frame = after(FRAME_SECONDS, self, self._show_next_frame)
        return self._canvas

    def _show_next_frame(self) -> None:
        self._next_frame = None
        self.redraw()

    def redraw(self) -> None:
        """Have the next refresh draw a new frame."""
        self._canvas = None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        canvas = self.canvas
        return Strip(canvas.segments(y), canvas.width) if y < canvas.height else Strip.blank(0)


BOUNCE_SECONDS = 0.25  # A move that is clicked again this soon may be a finger's bounce.
DOUBLE_SECONDS = 0.5
SETTLE_SECONDS = 1.0  # The buttons change when a game ends; a click this soon was for the old ones.


class ClickGuard:
    """A second click never acts on what the first one revealed, nor undoes the first."""

    def __init__(self) -> None:
        self._clicked_at = self._taken_at = -inf
        self._spot = (0, 0)
        self._target: object = None

    def judge(self, time: float, spot: tuple[int, int], target: object, repeats: bool) -> str:
        """Return "take", "drop" or "bounce", for a click on a target that may be used twice."""
        is_near = all(abs(new - old) <= 1 for new, old in zip(spot, self._spot, strict=True))
        is_second = is_near and time - self._clicked_at < DOUBLE_SECONDS
        self._clicked_at, self._spot = time, spot
        if is_second and not (repeats and target == self._target):
            return "drop"
        if is_second and time - self._taken_at < BOUNCE_SECONDS:
            return "bounce"
        self._taken_at, self._target = time, target
        return "take"
