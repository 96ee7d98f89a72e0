"""The phone app's size, and its speed with the processor slowed four times."""

import gzip
import json
from functools import partial
from statistics import median, quantiles

from playwright.sync_api import BrowserContext, Page

from benchmarks import against, medians, report
from tests.support import FIXTURES, calls
from tests.support.browser import PHONE, chromium, near_miss, serving, sides, spot_of

GAMES = 5000
# Each notes the time once the frame that follows has been drawn.
WATCH = """
const afterFrame = (action) => requestAnimationFrame(() => setTimeout(action));
window.ready = new Promise((done) =>
  addEventListener("load", () => afterFrame(() => done(performance.now()))));
window.delays = [];
addEventListener("click", (tap) =>
  afterFrame(() => delays.push(performance.now() - tap.timeStamp)));
"""


# About the least that a tap can cost.
BARE_PAGE = b"""<!doctype html><meta name="viewport" content="width=device-width">
<button id="bare" onclick="result.textContent++">Tap</button><p id="result">0</p>"""


def slow_page(context: BrowserContext, address: str) -> Page:
    page = context.new_page()
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.add_init_script(WATCH)
    page.goto(address)
    return page


def load_time(context: BrowserContext, address: str) -> float:
    """Time a visit. The game is drawn, and can be played, by the frame after the load event."""
    with slow_page(context, address) as page:
        return page.evaluate("ready") / 1000


def install(context: BrowserContext, address: str) -> None:
    """Make the offline copy, and fill the storage with finished games."""
    won = json.loads((FIXTURES / "export-v1.jsonl").read_text().splitlines()[1])
    games = (won | {"id": f"{number:032x}"} for number in range(GAMES))
    entries = {
        f"stool-solitaire/game/{game['id']}": json.dumps(game, separators=(",", ":"))
        for game in games
    }
    with context.new_page() as page:
        page.goto(address)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        page.evaluate("(entries) => { Object.assign(localStorage, entries) }", entries)
        page.keyboard.type("n")  # A player's games come by playing, which keeps the shortlist too.


def tap_delays(context: BrowserContext, address: str, buttons: list[str]) -> list[float]:
    """Play a whole game, and return the milliseconds that each tap took to reach a frame."""
    with slow_page(context, address) as page:
        spots = {id_: spot_of(page.locator(f"#{id_}")) for id_ in set(buttons)}
        for id_ in buttons:
            page.wait_for_timeout(500)  # About as fast as a player goes.
            page.touchscreen.tap(*spots[id_])
        page.wait_for_selector("#result")
        return page.evaluate("delays")


def report_start_up(context: BrowserContext, address: str) -> None:
    with serving() as elsewhere:
        elsewhere.files = {"index.html": b"<!doctype html><title>Empty</title>"}
        trials = (partial(load_time, context, each) for each in (address, elsewhere.url))
        app, empty = medians(21, *trials)
    against(f"Playable, with {GAMES:,} games", app, empty, "an empty page")
    report("  which may take", f"{1500 * empty + 300:.0f} ms")


def report_taps(context: BrowserContext, address: str) -> None:
    number, picks, _ = near_miss()
    with serving() as bare:
        bare.files = {"index.html": BARE_PAGE}
        games = {
            "in Classic": (f"{address}?deal=108", calls(108)),
            "in Choice": (f"{address}?deal={number}&choice=1", sides(picks)),
            "on a bare page": (bare.url, ["bare"] * 20),
        }
        delays = {name: [] for name in games}
        for _ in range(3):
            for name, game in games.items():
                delays[name] += tap_delays(context, *game)
    for name, found in delays.items():
        figures = f"{median(found):.0f} ms; nine in ten within {quantiles(found, n=10)[-1]:.0f} ms"
        report(f"A tap to its frame, {name}", figures)


def main() -> None:
    with serving() as server, chromium() as browser:
        size = sum(len(gzip.compress(content)) for content in server.files.values())
        report("All files, gzipped one by one", f"{size / 1000:.1f} KB")
        context = browser.new_context(**PHONE)
        install(context, server.url)
        server.files = {}  # From here on, only the offline copy can answer.
        report_start_up(context, server.url)
        report_taps(context, server.url)


if __name__ == "__main__":
    main()
