"""What the full-screen game needs of a Unix terminal: any bytes, signals, and losing it."""

import asyncio
import codecs
import os
import signal
import termios
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NoReturn

from textual.app import App
from textual.drivers import linux_driver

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


def watch_signals(app: App[None], save: Callable[[], None]) -> None:
    """Take over the signals of a running app. `save` is called if its terminal goes."""

    def hang_up() -> NoReturn:
        """The terminal has gone, so there is nothing to restore, and trying could block."""
        save()
        os._exit(128 + signal.SIGHUP)

    def check_terminal() -> None:
        try:
            echoing = termios.tcgetattr(0)[3] & termios.ECHO
        except termios.error:
            hang_up()
        if echoing and app.return_code is None:
            with app.suspend():  # A shell had the terminal during a stop, so set it up afresh.
                pass

    loop = asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGHUP, hang_up)
    # A parent such as make may keep that signal, and Textual would then spin for ever.
    app.set_interval(1, check_terminal)
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, partial(app.exit, return_code=128 + number))
    # Textual's own handlers hang the quit after a SIGCONT with no SIGTSTP before it.
    signal.signal(signal.SIGTSTP, signal.SIG_IGN)
    loop.add_signal_handler(signal.SIGCONT, check_terminal)
