import json
import os
import shutil
import ssl
import threading
import time
from contextlib import contextmanager
from functools import cache

import trustme
from playwright.sync_api import sync_playwright

from stool_solitaire import choice, deal
from stool_solitaire.choice.puzzles import puzzle, safe_picks
from stool_solitaire.web.server import AppServer

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
# Without these, each window draws through an emulated GPU in another process, loads pages for its
# address bar, and starts a spare renderer.
FLAGS = [
    "--disable-quic",
    "--disable-gpu",
    "--in-process-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
    # The tests serve a public name themselves, on this machine and with a certificate of their own.
    "--host-resolver-rules=MAP stool.example 127.0.0.1",
    "--ignore-certificate-errors",
]
PUBLIC = "stool.example"
# Pick 39 spends the last closer.
LOST_DEAL, LOST_PICKS = 62, "LLLLRLLRLLLLLRLLLLLLLLLLLLLLLLLLLLLLRLLLRLRLLLLRRLR"
FULL_GAMES = 'localStorage["stool-solitaire/setting/short"] ??= "false";'  # A script for a page.
UPRIGHT, SIDEWAYS = (320, 568), (568, 320)  # The smallest phone.
UNHURRIED = 1000  # Milliseconds between taps that are meant one by one.
# Scrolls a control into view, and gives its middle if nothing covers it.
AIM = """async (control) => {
  for (const rise of control.closest("dialog, section")?.getAnimations() ?? []) rise.finish();
  const { top } = control.getBoundingClientRect();
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  // A touch lands by what has been drawn.
  if (y !== top) await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const middle = [x + width / 2, y + height / 2];
  if (!control.contains(document.elementFromPoint(...middle))) throw Error("it is covered");
  return middle;
}"""
# The top sheet, if one is open: a tap beside it lands on its backdrop.
TOP = """(document.elementFromPoint(0, 0).closest("dialog") ?? document.getElementById("app"))"""
# Waits for a button with this name, which may go on in small print. Playwright's search is slower.
NAMED = f"""async (name) => {{
  const isIt = (button) => button.checkVisibility({{ visibilityProperty: true }}) &&
    [button.ariaLabel, button.firstChild?.data, button.textContent].includes(name);
  for (let tries = 0; tries < 1000; tries++) {{
    const button = [...{TOP}.querySelectorAll("button")].findLast(isIt);
    if (button) return button;
    await new Promise((done) => setTimeout(done, 20));
  }}
  throw Error(`there is no button ${{name}}`);
}}"""


def find_chromium():
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def serving(origin="http://127.0.0.1"):
    with AppServer("127.0.0.1", 0) as server:
        server.url = f"{origin}:{server.server_port}/"
        if origin.startswith("https"):
            tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            trustme.CA().issue_cert(PUBLIC).configure_cert(tls)
            server.socket = tls.wrap_socket(server.socket, True, do_handshake_on_connect=False)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Finger:
    """Touches the screen, and stamps each touch with a time of its own, so that no test waits."""

    def __init__(self, page):
        self.devtools, self.clock = page.context.new_cdp_session(page), time.time()
        page.on("load", self.catch_up)

    def catch_up(self, _page):
        """A time from before the page was loaded would read as zero."""
        self.clock = max(self.clock, time.time())

    def touch(self, spot, after=UNHURRIED):
        self.clock += after / 1000
        self.send("touchStart", {0: spot})
        self.send("touchEnd", {})

    def send(self, kind, spots):
        """Give the spots of the fingers that are down or, at an end, of those that lift."""
        points = [{"id": id_, "x": x, "y": y} for id_, (x, y) in spots.items()]
        touch = {"type": kind, "touchPoints": points, "timestamp": self.clock}
        self.devtools.send("Input.dispatchTouchEvent", touch)

    def slide(self, start, end, resting=None):
        """Press, slide and lift, while another finger may stay where it is."""
        others = {1: resting} if resting else {}
        self.clock += UNHURRIED / 1000
        self.send("touchStart", {**others, 0: start})
        self.send("touchMove", {**others, 0: end})
        self.send("touchEnd", {0: end})


finger = cache(Finger)


def spot_of(control):
    control.wait_for()
    return control.evaluate(AIM)


def tap(page, ids, after=UNHURRIED):
    """Touch the screen where these buttons are. They never move, so one look is enough."""
    spots = {id_: spot_of(page.locator(f"#{id_}")) for id_ in set(ids)}
    for id_ in ids:
        finger(page).touch(spots[id_], after)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).last


def press(page, *names):
    for name in names:
        finger(page).touch(page.evaluate(f"(name) => ({NAMED})(name).then({AIM})", name))


def code(server, name):
    """Return the path of a script or a style sheet, whose folder is named for its version."""
    return next(path for path in server.files if path.endswith(f"/{name}"))


def wait_for_sheets(page):
    """They load just after the page. Until then, a key or a tap opens one only later."""
    address = 'new URL("ui/sheets/index.js", document.scripts[0].src).href'
    page.wait_for_function(f"() => performance.getEntriesByName({address}).length")
    page.evaluate(f"import({address}).then(() => new Promise((done) => setTimeout(done)))")


def until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def sides(picks):
    """Return the buttons that make these picks, and then lay the last card."""
    return [{"L": "left", "R": "right"}[pick] for pick in f"{picks}L"]


def stored_games(page):
    entries = page.evaluate("({...localStorage})").items()
    games = (json.loads(text) for key, text in entries if key.startswith("stool-solitaire/game/"))
    return sorted(games, key=lambda game: game["time"])


def hurry(page, keys):
    """Press many keys between two frames, to reach a position cheaply."""
    down = (
        "(key) => document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}))"
    )
    page.evaluate(f"(keys) => [...keys].forEach({down})", keys)


def go_to(page, number):
    """Open a deal or a puzzle by its number, giving up any game for it."""
    hurry(page, "t")
    page.wait_for_selector("#number")
    enter = """(number) => {
      document.getElementById("deal-number").value = number;
      document.getElementById("go-to").requestSubmit();
      document.querySelector("#confirm[open] #agree")?.click();
    }"""
    page.evaluate(enter, number)


def set_hidden(page, hidden):
    """Send the page to the background, or bring it back."""
    change = """(value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(change, hidden)


def resize(page, size):
    """Playwright's own call for this waits for a frame."""
    screen = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": True}
    finger(page).devtools.send("Emulation.setDeviceMetricsOverride", screen)


def pick_keys(picks):
    return f"{picks}L".replace("L", "1").replace("R", "2")


@cache
def coachs_win():
    """Return the first deal that the coach wins, and its picks."""
    games = ((number, choice.play(deal(number), choice.coach)) for number in range(1, 50))
    return next((number, game.picks) for number, game in games if game.won)


def solution(number):
    """Return picks that solve a puzzle."""
    game = puzzle(number)
    while all(game.offer):
        game = game.lay(safe_picks(game.view)[0])[0]
    return game.picks


def miss_key(number):
    """Return the key that misses at a puzzle's first pick."""
    return "2" if solution(number)[0] == "L" else "1"


def shuffling_to(number):
    """Return a script that makes every fresh shuffle this deal."""
    return f"""{{
      const real = crypto.getRandomValues.bind(crypto);
      crypto.getRandomValues = (array) =>
        array instanceof BigUint64Array ? array.fill({number - 1}n) : real(array);
    }}"""
