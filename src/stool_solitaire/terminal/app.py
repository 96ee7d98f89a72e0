"""The full-screen game's tie to Textual: it passes input, timers and the coach's answers on."""

import asyncio
import signal
import sys
from collections.abc import Callable, Sequence
from functools import partial
from threading import Thread
from time import monotonic
from typing import TYPE_CHECKING, Any, NoReturn

from textual import events
from textual.app import App, ComposeResult
from textual.driver import Driver
from textual.filter import LineFilter
from textual.scrollbar import ScrollBar

from stool_solitaire.core.quoting import printable
from stool_solitaire.sitting.sitting import Sitting
from stool_solitaire.terminal import keys
from stool_solitaire.terminal.canvas import AsciiFilter, Look
from stool_solitaire.terminal.controls import TableControls
from stool_solitaire.terminal.table import SETTLE_SECONDS, ClickGuard, TableWidget, after
from stool_solitaire.words import charts
from stool_solitaire.words.actions import ACTIONS

if TYPE_CHECKING:
    from stool_solitaire.terminal.dialogs.screen import DialogScreen
if sys.platform != "win32":
    from stool_solitaire.terminal import unix

# Python switches threads every 5 ms, which delays frames while the coach thinks. This is shorter.
SWITCH_SECONDS = 0.0005
MINUTE = 60


class GameApp(App[None], inherit_bindings=False):
    TITLE = "Stool Solitaire"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, sitting: Sitting, ascii_only: bool = False) -> None:
        # With ANSI colours on, NO_COLOR leaves the terminal's own, and does not paint it grey.
        super().__init__(ansi_color=True)
        self.sitting, self.controls = sitting, TableControls(sitting)
        self.table_widget = TableWidget(self.controls, Look(ascii_only, colour=not self.no_color))
        self._ascii_filters = [AsciiFilter()] if ascii_only else []
        self._dialog: DialogScreen | None = None
        self._clicks = ClickGuard()
        self._hovered = ""
        self._next_move: asyncio.TimerHandle | None = None
        self._move_delay: float | None = None
        sitting.consult = self._consult

    def compose(self) -> ComposeResult:
        yield self.table_widget

    def get_driver_class(self) -> type[Driver]:
        """On Unix, use a driver that no byte can crash."""
        return super().get_driver_class() if sys.platform == "win32" else unix.TolerantDriver

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Every widget's lines pass through these, borders and scrollbars too."""
        return [*super().get_line_filters(), *self._ascii_filters]

    async def on_event(self, event: events.Event) -> None:
        """Handle input here, at the first queue that it meets, so that it stays in order."""
        if isinstance(event, events.Key):
            key, typed = keys.read(event.key, event.character)
            if key:
                await self._take_input(partial(self._press, key, typed))
        elif isinstance(event, events.Paste):
            await self._take_input(partial(self._paste, printable(event.text.strip()[:200])))
        elif isinstance(event, events.MouseDown) and not self._is_on_scrollbar(event):
            await self._take_input(partial(self._click, event))
        else:
            if isinstance(event, events.MouseMove) and not self._dialog:
                await self._hover(event)
            if isinstance(event, events.AppFocus):
                await self._perform(self.controls.catch_up)
            await super().on_event(event)

    async def _hover(self, event: events.MouseMove) -> None:
        """Peek on coming to a card, and not while resting there, so that a click shows its move."""
        command = self.table_widget.canvas.command_at(event.x, event.y) or ""
        pick = {"left": "L", "right": "R"}.get(command, "")
        if pick != self._hovered:
            self._hovered = pick
            await self._perform(partial(self.sitting.do, "peek", pick))

    def _press(self, key: str, typed: str) -> None:
        if key == "ctrl+c":
            self.exit(return_code=128 + signal.SIGINT)
        elif self._dialog:
            self._dialog.press(key, typed)
        else:
            self.controls.press(key)

    def _paste(self, text: str) -> None:
        if self._dialog:
            self._dialog.paste(text)
        elif text.isdecimal():
            self.controls.ask_for_deal(text)

    def _is_on_scrollbar(self, event: events.MouseDown) -> bool:
        """Textual works a scrollbar by itself."""
        under = self.screen.get_widgets_at(event.x, event.y)
        return any(isinstance(widget, ScrollBar) for widget, _ in under)

    def _click(self, event: events.MouseDown) -> None:
        if event.button != 1:
            return
        judge = partial(self._clicks.judge, event.time, (event.x, event.y))
        if self._dialog:
            key = self._dialog.repeating_item_at(event.x, event.y)
            if judge(key, key is not None) != "drop":
                self._dialog.click(event.x, event.y)
            return
        command = self.table_widget.canvas.command_at(event.x, event.y) or ""
        name, _, number = command.partition(" ")
        verdict = judge(name, bool(name) and ACTIONS[name].repeats)
        is_just_after_a_move = monotonic() - self.controls.moved_at < SETTLE_SECONDS
        has_just_ended = is_just_after_a_move and not self.controls.buttons
        if has_just_ended or name not in self.controls.open_actions():
            return
        if verdict == "take" and number:
            self.sitting.do(name, int(number))
        elif verdict == "take":
            self.controls.run(name)
        elif verdict == "bounce":
            self.sitting.repeat(name)

    async def _take_input(self, act: Callable[[], None]) -> None:
        self.controls.notices.clear()
        await self._perform(act)

    async def _perform(self, act: Callable[[], None]) -> None:
        """Act, and bring the screen and autoplay's timer into step before the next input."""
        controls = self.controls
        if self.return_code is not None:
            return
        act()
        controls.refresh()
        if controls.has_quit:
            self.exit()
        if controls.copying:
            self.copy_to_clipboard(controls.copying)
            controls.copying = ""
            if self._dialog:
                self._dialog.show()
        self.table_widget.redraw()
        self._time_autoplay()
        self.call_after_refresh(self.sitting.think_ahead)
        await self._show_dialog()

    async def _show_dialog(self) -> None:
        if self.controls.stack.top and not self._dialog:
            from stool_solitaire.terminal.dialogs.screen import DialogScreen  # It is slow to load.

            self._dialog = DialogScreen(self.controls.stack)
            await self.push_screen(self._dialog)
        elif self._dialog and not self.controls.stack.top:
            self._dialog = None
            await self.pop_screen()

    def _time_autoplay(self) -> None:
        delay = self.sitting.autoplay_delay
        if delay != self._move_delay and self._next_move:
            self._next_move.cancel()
        if delay != self._move_delay and delay is not None:
            self._next_move = after(delay, self, partial(self._perform, self._autoplay))
        self._move_delay = delay

    def _autoplay(self) -> None:
        self._move_delay = None
        self.sitting.autoplay_move()

    def _consult(
        self, job: Callable[..., Any], arguments: tuple[Any, ...], then: Callable[[Any], None]
    ) -> None:
        """Run the coach on a thread that quitting does not wait for."""

        def work() -> None:
            try:
                self.call_later(self._perform, partial(then, job(*arguments)))
            except Exception as error:
                self.call_later(_raise, error)

        Thread(target=work, daemon=True).start()

    def _watch_the_clock(self) -> None:
        self.controls.catch_up()
        if self._dialog:
            self._dialog.show()

    def on_mount(self) -> None:
        """Catch up every minute, and on Unix take over the signals."""
        self.call_after_refresh(self.sitting.think_ahead)
        self.set_interval(MINUTE, partial(self._perform, self._watch_the_clock))
        if sys.platform != "win32" and not self.is_headless:
            unix.watch_signals(self, self.sitting.autosave)


def _raise(error: Exception) -> NoReturn:
    raise error


def run_full_screen(sitting: Sitting, ascii_only: bool) -> int:
    """Play until the player leaves, and return the exit status."""
    sys.setswitchinterval(SWITCH_SECONDS)
    app = GameApp(sitting, ascii_only)
    app.run()
    # These are printed again, where they stay and can be selected.
    for text in app.controls.all_notices:
        print(printable(text), file=sys.stderr)
    for text in app.controls.shared.values():
        print(charts.in_ascii(text) if ascii_only else text)
    return 1 if app.return_code is None else app.return_code  # Only a crash leaves it unset.
