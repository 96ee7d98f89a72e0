"""The widget that shows the table's canvas, and keeps it moving."""

import asyncio
from collections.abc import Callable
from math import inf
from time import monotonic

from textual.message_pump import MessagePump
from textual.strip import Strip
from textual.widget import Widget

from stool_solitaire.terminal.drawing import scene
from stool_solitaire.terminal.drawing.canvas import Canvas, Look
from stool_solitaire.terminal.table_controls import TableControls

FRAME_SECONDS = 1 / 40
SAVE_SECONDS = 0.024


def after(seconds: float, owner: MessagePump, act: Callable[[], object]) -> asyncio.TimerHandle:
    """Act once, however late. Textual's `set_timer` drops a call that is overdue at its start."""
    return asyncio.get_running_loop().call_later(seconds, owner.call_later, act)


class TableWidget(Widget):
    """It fills the screen."""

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
            controls.sitting.table.autosave.wait(SAVE_SECONDS - age)
            if seconds < scene.motion_seconds(controls) and not self._next_frame:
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
        """Return one row of the frame."""
        canvas = self.canvas
        return Strip(canvas.segments(y), canvas.width) if y < canvas.height else Strip.blank(0)
