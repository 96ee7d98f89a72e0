"""The phone app's size, and its speed beside the last release's, with the processor slowed."""

import gzip
import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, BrowserContext, Page

from benchmarks import against, medians, report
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
from tests.support.release import RELEASES, released_site, unpack_release

GAMES, SLOWED = 5000, 4
BETWEEN_TAPS = 400  # In milliseconds: about as fast as a player goes.
LAST_RELEASE = RELEASES[max(RELEASES)]
# Each notes the time once the frame that follows has been drawn.
WATCH = """
const afterFrame = (action) => requestAnimationFrame(() => setTimeout(action));
window.ready = new Promise((done) =>
  addEventListener("load", () => afterFrame(() => done(performance.now()))));
window.delays = [];
addEventListener("click", (tap) =>
  afterFrame(() => delays.push((performance.now() - tap.timeStamp) / 1000)));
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


def report_taps(name: str, apps: list[App], query: str, buttons: list[str]) -> None:
    """Play a whole game twice in each app, a tap in one and then the same tap in the other."""
    delays: list[list[float]] = [[] for _ in apps]
    for _ in range(2):
        pages = [slow_page(app, query) for app in apps]
        for page in pages:
            wait_for_sheets(page)
        for button in buttons:
            for page in pages:
                tap(page, button)
        for page, found in zip(pages, delays, strict=True):
            page.wait_for_selector("#result")
            found += page.evaluate("delays")
            page.close()
    against(f"A tap to its frame, in {name}", *map(median, delays), LAST_RELEASE)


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
        found = [1000 * delay for button, delay in delays if (button == "next") == is_next]
        figures = f"{median(found):.0f} ms, and {max(found):.0f} ms at most"
        report(f"A tap to its frame, {name}", figures)


def main() -> None:
    files = site.files()
    size = sum(len(gzip.compress(content)) for content in files.values())
    report("All files, gzipped one by one", f"{size / 1000:.1f} KB, of 150 KB allowed")
    with tempfile.TemporaryDirectory() as folder:
        source = unpack_release(Path(folder), LAST_RELEASE)
        if not source:
            raise SystemExit("Comparing with the release needs a clone with its whole history.")
        released = released_site(source)
    with (
        chromium() as browser,
        installed(browser, files) as ours,
        installed(browser, released) as old,
    ):
        report("Times may reach", f"1.10x {LAST_RELEASE}")
        times = medians(25, partial(load_time, ours), partial(load_time, old))
        against(f"Playable, with {GAMES:,} games", *times, LAST_RELEASE)
        number, picks = coachs_win()
        report_taps("Classic", [ours, old], "?deal=108", calls(108))
        report_taps("Choice", [ours, old], f"?deal={number}&choice=1", sides(picks))
        report_puzzles(ours)


if __name__ == "__main__":
    main()
