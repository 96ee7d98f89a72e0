"""Every screen, at each size of screen and of text, with and without glasses, light and dark."""

import json
import os
from io import BytesIO
from itertools import product
from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import Image, ImageOps
from playwright.sync_api import expect

from stool_solitaire import deal
from stool_solitaire.choice.puzzles import TOTAL, puzzle
from tests.support import FIXTURES, PROJECT, keys
from tests.support.browser import (
    FULL_GAMES,
    LOST_DEAL,
    LOST_PICKS,
    SIDEWAYS,
    UPRIGHT,
    finger,
    go_to,
    hurry,
    miss_key,
    pick_keys,
    press,
    resize,
    shuffling_to,
    solution,
    wait_for_sheets,
)

AXE = PROJECT / "node_modules/axe-core/axe.min.js"
FAULTS = (Path(__file__).parent / "layout_faults.js").read_text().partition("\n")[2].rstrip(";\n")
VIOLATIONS = """(options) => axe.run({...options, resultTypes: ["violations"]})
  .then(({violations}) => violations.map(({id, nodes}) => `${id}: ${nodes[0].html}`))"""
# A sheet takes no keys, but then only its style matters.
GLASSES = """(on) => {
  const { classList } = document.documentElement;
  if (document.querySelector("dialog[open]")) classList.toggle("glasses", on);
  else if (classList.contains("glasses") !== on)
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "g", bubbles: true}));
}"""
USUAL_TEXT, DOUBLE_TEXT = 16, 32
CORNER_PIPS = 2
NO_VISIBLE_CHANGE = 1 << 17  # Chromium runs such an animation nowhere.
# A size, a size of text, and whether Glasses is on. Every screen meets each of the extremes, and
# those between take turns.
EXTREMES = [
    ((667, 375), DOUBLE_TEXT, True),
    (SIDEWAYS, DOUBLE_TEXT, True),
    (UPRIGHT, DOUBLE_TEXT, True),
    ((390, 780), USUAL_TEXT, False),
    ((390, 844), USUAL_TEXT, False),
    (SIDEWAYS, USUAL_TEXT, False),
    (UPRIGHT, USUAL_TEXT, False),
]
BETWEEN = [
    ((1280, 800), USUAL_TEXT, False),
    ((390, 664), USUAL_TEXT, False),
    *product([UPRIGHT, SIDEWAYS], [DOUBLE_TEXT], [False]),
    *product([UPRIGHT, SIDEWAYS], [USUAL_TEXT], [True]),
]
FORCED_COLOURS = ((390, 780), USUAL_TEXT)
AXE_RULES = {EXTREMES[-1]: {}, EXTREMES[-2]: {"runOnly": ["color-contrast"]}}


class Screen(NamedTuple):
    name: str
    fresh: str = "#words"  # What has just appeared, and so must be in view.
    is_long: bool = False  # Whether its pane may scroll at the usual size of text.


def classic_screens(page):
    yield Screen("a notice", "#notice p", is_long=True)
    press(page, "OK")
    go_to(page, 659)
    yield Screen("welcome", "#examples figure:first-child .card")
    hurry(page, keys(659)[:1])
    yield Screen("the first tip")
    hurry(page, keys(659)[1:36] + "r")
    yield Screen("a first slip")
    hurry(page, "f")
    yield Screen("a slip, with a hand of 30 spread", is_long=True)
    hurry(page, "faaz")
    yield Screen("autoplay, paused and rewound", "[data-action=autoplay], [data-action=latest]")
    hurry(page, "xc")
    yield Screen("the rules", "#rules h2")
    press(page, "Close")
    hurry(page, keys(659)[36:])
    yield Screen("a classic result", "#headline")
    go_to(page, 44)
    hurry(page, keys(44)[:55])
    yield Screen("the last cards", "#words")
    hurry(page, keys(44)[55:])
    yield Screen("a near win", "#headline", is_long=True)


def choice_screens(page):
    press(page, "OK")
    hurry(page, "o")
    yield Screen("the welcome to Choice", "#examples figure:first-child .card")
    hurry(page, pick_keys(LOST_PICKS)[:38] + "h")
    page.wait_for_selector(".hinted")
    yield Screen("a hint, and the last closer", "#words, .tags b")
    hurry(page, pick_keys(LOST_PICKS)[38])
    yield Screen("a lost game", "#words, [data-action=finish]")
    hurry(page, "d")
    page.wait_for_selector(".graph svg")
    yield Screen("a result of Choice", "#headline, #result-graph", is_long=True)
    press(page, "Review")
    yield Screen("a review", "#words, [data-action=retry]")
    hurry(page, "f")
    yield Screen("the next cards of a review")
    hurry(page, "f")
    go_to(page, 14)
    hurry(page, "1" * 43 + "fzx")
    yield Screen("a hand of 25, spread", is_long=True)
    hurry(page, "faa")
    yield Screen("Choice's autoplay, paused", "[data-action=autoplay]")
    hurry(page, "y" + pick_keys("LR" * 26))
    page.wait_for_selector("#remarks:has-text('istake')")
    yield Screen("a daily result", "#headline", is_long=True)
    hurry(page, "jne1n")
    yield Screen("a question", "#question")
    press(page, "Keep playing")
    go_to(page, 7)
    hurry(page, "2")
    yield Screen("a short game")
    hurry(page, "121h")
    page.wait_for_selector("#message .hint")
    yield Screen("a hint in a short game")


def puzzle_screens(page):
    press(page, "OK")
    hurry(page, "p")
    yield Screen("a lesson", "#words")
    most_cards = max(range(1, TOTAL + 1), key=lambda n: len(puzzle(n).hand + puzzle(n).deck))
    go_to(page, most_cards)
    hurry(page, miss_key(most_cards))
    yield Screen("a puzzle's miss", "#words, [data-action=watch], #table [data-role]")
    hurry(page, "wazx")
    yield Screen("watching it lose", "#words, #tools button")
    hurry(page, "d" + pick_keys(solution(most_cards)))
    page.wait_for_selector("#result")
    yield Screen("a solved puzzle", "#headline")
    hurry(page, "c")
    yield Screen("the book", "h2")


def sheets(page):
    hurry(page, "y")
    for name, key in {"help": "?", "sharing": "k", "number": "t", "menu": "m"}.items():
        hurry(page, key)
        page.wait_for_selector(f"#{name}")
        yield Screen(name, "h2")
        press(page, "Close")
    press(page, "Menu", "More")
    yield Screen("more", "h2")
    press(page, "Close", "Calendar")
    yield Screen("the calendar", "h2")
    press(page, "Close", "Your record")
    page.set_input_files("#import-file", FIXTURES / "export-v1.jsonl")
    expect(page.locator("#transfer-status")).to_contain_text("Added")
    yield Screen("the record", "h2")
    press(page, "Log real cards")
    yield Screen("real cards", "h2")
    press(page, "Close", "Your games")
    yield Screen("the games", "h2")


def set_up(page, size, text, scheme="light"):
    colours = [("prefers-color-scheme", scheme), ("prefers-reduced-motion", "reduce")]
    if (size, text) == FORCED_COLOURS:
        colours = [("prefers-color-scheme", "light"), ("forced-colors", "active"), colours[1]]
    features = [{"name": name, "value": value} for name, value in colours]
    resize(page, size)
    finger(page).devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    finger(page).devtools.send("Emulation.setEmulatedMedia", {"features": features})


@pytest.mark.parametrize("screens", [classic_screens, choice_screens, puzzle_screens, sheets])
def test_what_matters_is_in_view_nothing_overlaps_and_axe_finds_nothing(phone, screens):
    if not AXE.exists() and not os.environ.get("CI"):
        pytest.skip("axe comes with npm install")
    page = phone("?deal=x", before=shuffling_to(LOST_DEAL) + FULL_GAMES, own=True)
    wait_for_sheets(page)
    page.evaluate(AXE.read_text())
    found = []
    for turn, screen in enumerate(screens(page)):
        # Colours move nothing, so the schemes take turns. Axe is slow, so it sees each screen once,
        # and then only the colours of the other scheme.
        for place, (size, text, glasses) in enumerate([BETWEEN[turn % len(BETWEEN)], *EXTREMES]):
            scheme = ["light", "dark"][(place + turn) % 2]
            set_up(page, size, text, scheme)
            layout = page.evaluate(
                f"([on, fresh]) => ({GLASSES})(on) ?? ({FAULTS})(fresh)", [glasses, screen.fresh]
            )
            faults = layout["faults"]
            if layout["scrolls"] and text == USUAL_TEXT and not (screen.is_long or glasses):
                faults.append("it scrolls")
            if (size, text, glasses) in AXE_RULES:
                faults += page.evaluate(VIOLATIONS, AXE_RULES[size, text, glasses])
            found += [f"{screen.name}, {size, text, glasses}, {scheme}: {each}" for each in faults]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("keys", ["", "o", "oe", "y", "p"])
def test_a_first_screen_has_at_most_45_words_and_fits_and_the_menu_has_11_controls(phone, keys):
    page = phone(own=True)
    wait_for_sheets(page)
    hurry(page, keys)
    words = """() => {
      for (const unseen of document.querySelectorAll("#app :is(.spoken, .card, .chip)")) unseen.hidden = true;
      return app.innerText.match(/\\w\\S*/g);
    }"""
    for size in [(360, 640), (390, 664), (390, 780), (412, 915)]:
        resize(page, size)
        assert page.evaluate(FAULTS, "#words") == {"faults": [], "scrolls": False}, size
    press(page, "Menu")
    assert page.locator("#menu").locator("button, input").count() <= 11
    assert 15 < len(page.evaluate(words)) <= 45


def test_the_sweep_sees_each_kind_of_fault(phone):
    page = phone("?deal=659")
    hurry(page, keys(659)[:36] + "f")
    spoilers = {
        "status": "translate: -45%",
        "message": "translate: 90vw; width: 2em",
        "suit": "height: 9px; min-height: 0",
        "draw": "translate: 0 50vh",
        "rank": "pointer-events: none",
        "whole-hand": "font-size: 50px",
        "counts": "height: 2px; overflow: hidden",
    }
    spoil = "(all) => Object.entries(all).map(([id, style]) => (document.getElementById(id).style.cssText = style))"
    page.evaluate(spoil, spoilers)
    faults = "\n".join(page.evaluate(FAULTS, "#whole-hand")["faults"])
    kinds = """overlaps, cut off, spills, small: suit, out of reach, broken in two, the page scrolls,
        out of view: draw, out of view: whole-hand, a small card in play, no sign"""
    assert [kind for kind in kinds.split(",") if kind.strip() not in faults] == []


def test_words_follow_the_browsers_text_size_and_grow_with_glasses(phone):
    page = phone("?deal=659", own=True)
    wait_for_sheets(page)
    hurry(page, "dd?")
    sizes = """["#message", "#lesson", "#status", "#draw"]
      .map((name) => parseFloat(getComputedStyle(document.querySelector(name)).fontSize))"""
    usual = page.evaluate(sizes)
    set_up(page, UPRIGHT, DOUBLE_TEXT)
    growth = [large / small for large, small in zip(page.evaluate(sizes), usual, strict=True)]
    # Bars and buttons grow only as far as leaves the cards in view.
    assert growth == pytest.approx([2, 2, 1.13, 1.3], abs=0.01)
    set_up(page, UPRIGHT, USUAL_TEXT)
    press(page, "Close")
    hurry(page, "g")
    assert all(large > small for large, small in zip(page.evaluate(sizes), usual, strict=True))


@pytest.mark.parametrize(
    ("address", "typed", "buttons"),
    [("?deal=659", keys(659)[:-1], ".call"), ("?deal=1&choice=1", "12" * 25, ".offer")],
    ids=["classic", "choice"],
)
def test_the_buttons_lie_under_the_thumb_and_never_move(phone, address, typed, buttons):
    page = phone(address, own=True)
    boxes = "(buttons) => buttons.map((button) => button.getBoundingClientRect())"
    for size in (UPRIGHT, SIDEWAYS):
        resize(page, size)
        first = page.eval_on_selector_all(buttons, boxes)
        assert min(box["height"] for box in first) >= 56
        assert size[0] > size[1] or min(box["bottom"] for box in first) > size[1] * 3 / 4
        for step in (typed[:5], typed[5:] + "f", "fzl"):
            hurry(page, step)
            assert page.eval_on_selector_all(buttons, boxes) == first
        hurry(page, "b")
        page.evaluate("document.querySelector('#confirm[open] #agree')?.click()")


def test_cards_are_shapes_and_slide_unless_motion_is_reduced(phone):
    page = phone("?deal=108", own=True)
    slides = "draw.click(), document.getAnimations().length"
    assert not page.evaluate(slides)
    page.emulate_media(reduced_motion="no-preference")
    assert page.evaluate(slides)
    assert not set("♣♦♥♠") & set(page.content())


@pytest.mark.parametrize(("address", "key"), [("?deal=1", "d"), ("?deal=1&choice=1", "1")])
def test_slides_leave_the_main_thread_free_for_the_next_tap(browser, phone, address, key):
    page = phone(address, reduced_motion="no-preference")
    hurry(page, "e")
    slides = "table.getAnimations({ subtree: true })"
    browser.start_tracing(page=page, categories=["blink.animations"])
    for _ in range(5):
        page.keyboard.press(key)
        page.evaluate(f"Promise.allSettled({slides}.map((each) => each.finished))")
        page.evaluate("new Promise(requestAnimationFrame)")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    reports = [event["args"].get("data", {}) for event in events if event["name"] == "Animation"]
    assert any(report.get("displayName") == "transform" for report in reports)
    failures = {report.get("compositeFailed", 0) for report in reports}
    assert failures <= {0, NO_VISIBLE_CHANGE}


def test_every_card_has_its_rank_and_as_many_pips_inside_its_edges(phone):
    draw = """async (cards) => {
      const { cardElement } = await import(new URL("ui/card-art.js", document.scripts[0].src));
      return cards.map((card) => {
        const face = document.body.appendChild(cardElement(card)).querySelector(".usual");
        const ink = face.querySelector("path"), { x, y, width, height } = ink.getBBox();
        const ranks = [...face.querySelectorAll("text")].map((text) => text.textContent);
        const pips = ink.getAttribute("d").split("M").slice(3).map((outline) => {
          const pip = face.appendChild(ink.cloneNode());
          pip.setAttribute("d", `M${outline}`);
          return pip.getBBox();
        });
        const index = face.querySelector("text").getBBox(), edge = Math.max(index.x + index.width, 19.5);
        if (pips.some((pip) => pip.y < 47 && pip.x < edge + 1)) throw Error(`${card}: a pip touches the index`);
        return [ranks, ink.getAttribute("d").split("M").length - 1, x, y, x + width, y + height];
      });
    }"""
    cards = deal(1)
    faces = phone().evaluate(draw, [str(card) for card in cards])
    for card, (ranks, shapes, left, top, right, bottom) in zip(cards, faces, strict=True):
        assert ranks == [str(card)[0].replace("T", "10")] * 2
        assert shapes == CORNER_PIPS + (card.rank if card.rank <= 10 else 0), card
        assert 0 < left < right < 100, card
        assert 0 < top < bottom < 140, card


def test_words_for_a_screen_reader_are_not_broken_into_letters(phone):
    page = phone("?deal=1&choice=1")
    lines = """(words) => {
      const range = new Range();
      range.selectNodeContents(words);
      return range.getClientRects().length;
    }"""
    assert page.locator("#message > .spoken").evaluate(lines) == 1


def luminance(colour):
    parts = [int(colour[n : n + 2], 16) / 255 for n in (1, 3, 5)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_text_contrasts_with_the_gradient_that_axe_cannot_judge(phone):
    page = phone(own=True)
    value = "(name) => getComputedStyle(app).getPropertyValue(name)"
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        on_the_dash = product(("--text", "--soft", "--gold", "--slip"), ("--dash", "--sign"))
        for pair in [("--on-sky", "--sky"), *on_the_dash]:
            dark, light = sorted(luminance(page.evaluate(value, name)) for name in pair)
            assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


def test_black_suits_stand_out_in_a_browser_that_forces_dark_colours(phone):
    page = phone("?deal=1&choice=1", own=True)
    finger(page).devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        pips = page.get_by_role("button", name="nine of spades").locator(".card").screenshot()
        inside_frame = ImageOps.crop(Image.open(BytesIO(pips)), border=14)
        darkest, lightest = inside_frame.convert("L").getextrema()
        assert lightest - darkest > 120, scheme
