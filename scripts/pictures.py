"""Make the README's screenshots from the real game, and the app's icon: `make pictures`."""

import io
import tempfile

from PIL import Image
from playwright.sync_api import Browser

from scripts.terminal_picture import picture
from stool_solitaire.web.site import STATIC
from tests.support import PROJECT, keys
from tests.support.browser import (
    FULL_GAMES,
    LOST_DEAL,
    LOST_PICKS,
    PHONE,
    chromium,
    hurry,
    pick_keys,
    press,
    serving,
    shuffling_to,
    sides,
    tap,
)
from tests.support.pseudo_terminal import Terminal

DEAL, MOVES = 788, 22
CHOICE_DEAL, PICKS = 1, "RRLLLRLRLLLL"
PUZZLE, GAP = 150, 16


def terminal() -> None:
    """Picture Classic, as the phone's picture is of Choice."""
    with (
        tempfile.TemporaryDirectory() as home,
        Terminal("--deal", DEAL, env={"STOOL_HOME": home}) as game,
    ):
        game.wait_for("One Draw turns")
        game.send(keys(DEAL)[:MOVES])
        game.read(1)
        picture(game.screen).save(PROJECT / "docs/terminal.png", optimize=True)


def phone(browser: Browser) -> None:
    """Picture Choice as it is played, and then a result, its review and a puzzle side by side."""
    with serving() as server:
        page = browser.new_page(**PHONE)
        page.add_init_script(shuffling_to(LOST_DEAL) + FULL_GAMES)

        def shot() -> Image.Image:
            page.wait_for_timeout(2000)  # For the last chain to play out.
            return Image.open(io.BytesIO(page.screenshot(animations="disabled")))

        page.goto(f"{server.url}?deal={CHOICE_DEAL}&choice=1")
        tap(page, sides(PICKS)[:-1])
        shot().save(PROJECT / "docs/phone.png", optimize=True)

        hurry(page, "1" * 52 + "n" + pick_keys(LOST_PICKS))
        page.wait_for_selector("#result-graph i")
        shots = [shot()]
        press(page, "Review")
        shots.append(shot())
        page.goto(f"{server.url}?puzzle={PUZZLE}")
        shots.append(shot())
    width, height = shots[0].size
    row = Image.new("RGBA", (len(shots) * (width + GAP) - GAP, height))
    for place, each in enumerate(shots):
        row.paste(each, (place * (width + GAP), 0))
    row.save(PROJECT / "docs/review.png", optimize=True)


def icon(browser: Browser) -> None:
    """Phones scale the one icon down, which smooths the edges that its few colours leave."""
    page = browser.new_page(viewport={"width": 512, "height": 512})
    page.goto((STATIC / "icon.svg").as_uri())
    image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    few = image.quantize(8, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    few.save(STATIC / "icon-512.png", optimize=True)


def main() -> None:
    terminal()
    with chromium() as browser:
        icon(browser)
        phone(browser)


if __name__ == "__main__":
    main()
