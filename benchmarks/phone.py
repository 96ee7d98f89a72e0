"""The phone app's size, and its speed with the processor slowed."""

import gzip
import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from statistics import median

from playwright.sync_api import Browser, BrowserContext, Page

from benchmarks import medians, report, report_time
from stool_solitaire.choice.puzzles import TOTAL
from stool_solitaire.web import site
from tests.support import FIXTURES, calls
from tests.support.browser import (
    PHONE,
    chromium,
    coachs_win,
    hurry,
    pick_keys,
    serving,
    sides,
    solution,
    spot_of,
    wait_for_sheets,
)

GAMES, SLOWED = 5000, 4
BETWEEN_TAPS = 400  # In milliseconds: about as fast as a player goes.
# Each notes the time once the frame that follows has been drawn.
WATCH = """
const afterFrame = (action) => requestAnimationFrame(() => setTimeout(action));
window.ready = new Promise((done) =>
  addEventListener("load", () => afterFrame(() => done(performance.now()))));
window.delays = [];
const note = (tap) => delays.push((performance.now() - tap.timeStamp) / 1000);
addEventListener("click", (tap) => afterFrame(() => note(tap)));
addEventListener("touchend", (tap) => afterFrame(() => tap.defaultPrevented && note(tap)));
"""
App = tuple[BrowserContext, str]


@contextmanager
def installed(browser: Browser, files: dict[str, bytes]) -> Iterator[App]:
    """Make an offline copy of these files, on a phone that is full of finished games."""
    won = json.loads((FIXTURES / "export-v1.jsonl").read_text().splitlines()[1])
    games = (won | {"id": f"{number:032x}"} for number in range(GAMES))
    entries = {
        f"stool-solitaire/game/{game['id']}": json.dumps(game, separators=(",", ":"))
        for game in games
    }
    with serving() as server, browser.new_context(**PHONE) as context:
        server.files = files
        with context.new_page() as page:
            page.goto(server.url)
            page.wait_for_function("() => navigator.serviceWorker.controller")
            page.evaluate("(entries) => { Object.assign(localStorage, entries) }", entries)
            page.keyboard.type("n")  # Games come by playing, which keeps the shortlist too.
        server.files = {}  # From here on, only the offline copy can answer.
        yield context, server.url


def slow_page(app: App, query: str = "") -> Page:
    context, address = app
    page = context.new_page()
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    page.add_init_script(WATCH)
    page.goto(address + query)
    return page


def load_time(app: App) -> float:
    """Time a visit. The game is drawn, and can be played, by the frame after the load event."""
    with slow_page(app) as page:
        return page.evaluate("ready") / 1000


@cache
def spot(page: Page, button: str) -> tuple[float, float]:
    """Buttons never move, so one look is enough."""
    return spot_of(page.locator(f"#{button}"))


def tap(page: Page, button: str) -> None:
    page.touchscreen.tap(*spot(page, button))
    page.wait_for_timeout(BETWEEN_TAPS)


def report_taps(name: str, app: App, query: str, buttons: list[str]) -> None:
    """Play a whole game."""
    with slow_page(app, query) as page:
        wait_for_sheets(page)
        for button in buttons:
            tap(page, button)
        page.wait_for_selector("#result")
        report_time(f"A tap to its frame, in {name}", median(page.evaluate("delays")))


def report_puzzles(app: App) -> None:
    """Solve the hardest puzzles, whose picks take the longest to judge."""
    numbers = range(TOTAL - 10, TOTAL)
    context, address = app
    with context.new_page() as page:  # Whoever gets so far has a long record of puzzles.
        page.goto(f"{address}?puzzle=1")
        hurry(page, "".join(f"{pick_keys(solution(each))}n" for each in range(1, numbers[0])))
    taps = [button for number in numbers for button in (*sides(solution(number)), "next")]
    with slow_page(app, f"?puzzle={numbers[0]}") as page:
        wait_for_sheets(page)
        for button in taps:
            if button == "next":
                page.wait_for_selector("#next")
                page.wait_for_timeout(BETWEEN_TAPS)
            tap(page, button)
        delays = list(zip(taps, page.evaluate("delays"), strict=True))
    for name, is_next in {"opening a puzzle": True, "a puzzle's pick": False}.items():
        found = [delay for button, delay in delays if (button == "next") == is_next]
        report_time(f"A tap to its frame, {name}", median(found))


def main() -> None:
    files = site.files()
    size = sum(len(gzip.compress(content)) for content in files.values())
    report("All files, gzipped one by one", f"{size / 1000:.1f} KB")
    with chromium() as browser, installed(browser, files) as app:
        report_time(f"Playable, with {GAMES:,} games", *medians(15, partial(load_time, app)))
        number, picks = coachs_win()
        report_taps("Classic", app, "?deal=108", calls(108))
        report_taps("Choice", app, f"?deal={number}&choice=1", sides(picks))
        report_puzzles(app)


if __name__ == "__main__":
    main()
