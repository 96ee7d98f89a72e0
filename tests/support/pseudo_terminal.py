import os
import time
from contextlib import suppress

import pexpect
import pyte

from tests.support import STOOL


class Terminal:
    """The real program on a real pseudo-terminal, and the screen that a player would see."""

    def __init__(self, *args, size=(80, 24), env=None, command=STOOL):
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.raw = b""
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "LINES", "COLUMNS")
        }
        capable = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
        self.child = pexpect.spawn(
            command[0],
            [*command[1:], *map(str, args)],
            dimensions=size[::-1],
            env=inherited | capable | (env or {}),
            timeout=60,
        )
        self.child.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def send(self, keys):
        self.child.send(keys)

    def read(self, seconds):
        """Take in output until there has been none for this long."""
        deadline = time.monotonic() + 30
        with suppress(pexpect.TIMEOUT):
            while True:
                assert time.monotonic() < deadline, f"It never stops drawing, at:\n{self.text}"
                self._read_once(seconds)

    def _read_once(self, seconds):
        data = self.child.read_nonblocking(65536, seconds)
        self.raw += data
        self._stream.feed(data)

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text)

    def wait_until(self, condition):
        """Read while waiting, as a terminal does: a full buffer would block the program."""
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, f"Gave up waiting, at:\n{self.text}"
            with suppress(pexpect.TIMEOUT):
                self._read_once(0.1)

    def finish(self):
        """Wait for the program to end, and return its exit status."""
        with suppress(pexpect.EOF):
            self.read(60)
        self.child.close()
        return self.child.exitstatus
