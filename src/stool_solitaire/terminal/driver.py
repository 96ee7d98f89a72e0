"""Textual's driver for Unix terminals, made to read on whatever bytes arrive."""

import codecs
from contextlib import suppress
from functools import partial

from textual.drivers import linux_driver

# Textual has no setting for this, and its strict decoder would lose the keys beside a bad byte.
vars(linux_driver)["getincrementaldecoder"] = lambda encoding: partial(
    codecs.getincrementaldecoder(encoding), errors="replace"
)


class TolerantDriver(linux_driver.LinuxDriver):
    """It starts its parser afresh after an escape sequence with impossible numbers in it."""

    def run_input_thread(self) -> None:
        """Read input until the app ends."""
        while not self.exit_event.is_set():
            with suppress(ValueError, ArithmeticError):
                super().run_input_thread()
