"""What the full-screen game needs of a Unix terminal: any bytes, signals, and losing it."""

import asyncio
import codecs
import os
import signal
import sys
import termios
from contextlib import suppress
from functools import partial
from typing import NoReturn

from textual.app import App
from textual.drivers import linux_driver

from stool_solitaire.history.autosave import Autosave

# Textual has no setting for this, and its strict decoder would lose the keys beside a bad byte.
vars(linux_driver)["getincrementaldecoder"] = lambda encoding: partial(
    codecs.getincrementaldecoder(encoding), errors="replace"
)


class TolerantDriver(linux_driver.LinuxDriver):
    """It starts its parser afresh after an escape sequence with impossible numbers in it."""

    def run_input_thread(self) -> None:
        while not self.exit_event.is_set():
            with suppress(ValueError, ArithmeticError):
                super().run_input_thread()


def watch_signals(app: App[None], autosave: Autosave) -> None:
    """Take over the signals of a running app."""

    def hang_up() -> NoReturn:
        """The terminal has gone, so there is nothing to restore, and trying could block."""
        autosave.close()
        os._exit(128 + signal.SIGHUP)

    def check_terminal() -> None:
        try:
            echoing = termios.tcgetattr(0)[3] & termios.ECHO
        except termios.error:
            hang_up()
        if echoing and app.return_code is None:
            with app.suspend():  # A shell had the terminal during a stop, so set it up afresh.
                pass

    def leave(number: int, _: object) -> None:
        """The loop's own handlers would wait for a busy store, and would go when it closes."""
        autosave.hand_over()
        if loop.is_closed():
            sys.exit(128 + number)
        end = hang_up if number == signal.SIGHUP else partial(app.exit, return_code=128 + number)
        loop.call_soon_threadsafe(end)

    loop = asyncio.get_running_loop()
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        signal.signal(number, leave)
    # A parent such as make may keep that signal, and Textual would then spin for ever.
    app.set_interval(1, check_terminal)
    # Textual's own handlers hang the quit after a SIGCONT with no SIGTSTP before it.
    signal.signal(signal.SIGTSTP, signal.SIG_IGN)
    loop.add_signal_handler(signal.SIGCONT, check_terminal)
