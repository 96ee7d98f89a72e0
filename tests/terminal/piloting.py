"""Driving the full-screen game in this process, as a terminal would."""

import asyncio
import functools
from contextlib import asynccontextmanager

from textual import events

from stool_solitaire.terminal.app import GameApp
from tests.support.history import WINNING_PICKS

SIZES = [(80, 24), (40, 20), (32, 10)]
WINNING_KEYS = f"{WINNING_PICKS}L".translate(str.maketrans("LR", "sr"))


def piloted(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


class Player:
    """Keys go in as one burst, with no pause between them, and clicks bear the time given."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self._place, self._clicked_at = (0, 0), 0

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The screen's words, as if no line were wrapped."""
        return " ".join(self.text.replace("│", " ").split())

    async def send(self, *messages):
        done = asyncio.Event()
        for message in messages:
            self.app.post_message(message)
        self.app.call_later(done.set)
        await self.until(lambda: done.is_set() or not self.app.is_running)
        for _ in range(2):  # One lays the screen out, and one scrolls it.
            await self.pilot.pause(0)

    async def press(self, *keys):
        await self.send(
            *(events.Key(k, {"space": " "}.get(k, k[:1] * (len(k) == 1))) for k in keys)
        )

    async def until(self, condition):
        async with asyncio.timeout(30):
            while not condition():
                await asyncio.sleep(0.002)

    def place_of(self, text):
        places = [(line.index(text), y) for y, line in enumerate(self.lines) if text in line]
        assert places, f"{text!r} is not in:\n{self.text}"
        return places[-1]

    async def click(self, target, *again_after):
        """Click on a text or a place, and again that many seconds after the first."""
        self._place = self.place_of(target) if isinstance(target, str) else target
        self._clicked_at += 10
        await self.click_again(0, *again_after)

    async def click_again(self, *delays):
        for seconds in delays:
            event = events.MouseDown(None, *self._place, 0, 0, 1, False, False, False)
            event.time = self._clicked_at + seconds
            await self.send(event)


@asynccontextmanager
async def playing(sitting, size=(80, 24), ascii_only=False):
    sitting.autosave.begin_play(in_background=True)
    app = GameApp(sitting, ascii_only)
    app.animation_level = "none"
    async with app.run_test(size=size) as pilot:
        yield Player(pilot)
    sitting.autosave.close()
