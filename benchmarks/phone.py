"""The phone app's size, and its speed with the processor slowed four times."""

import gzip
import json
from functools import partial
from statistics import median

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


def slow_page(context: BrowserContext, address: str) -> Page:
    page = context.new_page()
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.add_init_script(WATCH)
    page.goto(address)
    return page


def load_time(context: BrowserContext, address: str) -> float:
    """Time a visit. The app's modules have run, and its buttons work, by the load event."""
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


def tap_time(context: BrowserContext, address: str, buttons: list[str]) -> str:
    """Play a whole game, and describe how long its taps took to reach a frame."""
    with slow_page(context, address) as page:
        spots = {id_: spot_of(page.locator(f"#{id_}")) for id_ in set(buttons)}
        for id_ in buttons:
            page.wait_for_timeout(500)  # About as fast as a player goes.
            page.touchscreen.tap(*spots[id_])
        page.wait_for_selector("#result")
        delays = page.evaluate("delays")
    return f"{median(delays):.0f} ms; the slowest {max(delays):.0f} ms"


def main() -> None:
    with serving() as server, serving() as elsewhere, chromium() as browser:
        size = sum(len(gzip.compress(content)) for content in server.files.values())
        report("All files, gzipped one by one", f"{size / 1000:.1f} KB")
        context = browser.new_context(**PHONE)
        install(context, server.url)
        server.files = {}  # From here on, only the offline copy can answer.
        elsewhere.files = {"index.html": b"<!doctype html><title>Empty</title>"}
        trials = (partial(load_time, context, each.url) for each in (server, elsewhere))
        app, empty = medians(9, *trials)
        against(f"Playable, with {GAMES:,} games", app, empty, "an empty page")
        report("  which may take", f"{1500 * empty + 300:.0f} ms")
        number, picks, _ = near_miss()
        games = {
            "Classic": ("?deal=108", calls(108)),
            "Choice": (f"?deal={number}&choice=1", sides(picks)),
        }
        for name, (link, buttons) in games.items():
            report(f"A tap to its frame, in {name}", tap_time(context, server.url + link, buttons))


if __name__ == "__main__":
    main()
