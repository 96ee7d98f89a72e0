"""Every screen, at each size of screen and of text, with and without glasses, light and dark."""

import json
import os
from io import BytesIO
from itertools import product
from pathlib import Path

import pytest
from PIL import Image, ImageOps
from playwright.sync_api import expect

from stool_solitaire import deal
from tests.support import FIXTURES, PROJECT, keys
from tests.support.browser import finger, hurry, near_miss, pick_keys, press, shuffling_to

AXE = PROJECT / "node_modules/axe-core/axe.min.js"
FAULTS = (Path(__file__).parent / "layout_faults.js").read_text().partition("\n")[2]
VIOLATIONS = """axe.run({resultTypes: ["violations"]})
  .then(({violations}) => violations.map(({id, nodes}) => `${id}: ${nodes[0].html}`))"""
SIZES = [(320, 568), (568, 320)]
USUAL_TEXT, DOUBLE_TEXT = 16, 32
CORNER_PIPS, COURT_SHAPES = 2, 3
# Each step changes one thing, and the last comes back to the usual phone.
ROUND = [*product([DOUBLE_TEXT], SIZES), *product([USUAL_TEXT], reversed(SIZES))]


def screens(page):
    """Bring each screen into view in turn, and name it."""
    _, winning, slipped = near_miss()
    yield "a notice"
    press(page, "OK", "Menu")
    page.get_by_label("Deal number").fill("659")
    press(page, "Go")
    yield "welcome"
    hurry(page, keys(659)[:36] + "r")
    yield "a slip"
    hurry(page, "f")
    yield "a spread fan"
    hurry(page, "fa")
    press(page, "Pause")
    yield "autoplay"
    hurry(page, "x" + keys(659)[36:])
    yield "a classic result"
    hurry(page, "o")
    yield "the welcome to Choice"
    hurry(page, pick_keys(slipped)[:43] + "h")
    expect(page.locator(".hinted")).to_be_visible()
    yield "a hint"
    hurry(page, "f")
    yield "all the cards"
    hurry(page, "f" + pick_keys(slipped)[43:])
    expect(page.locator("#costliest")).to_be_visible()
    yield "a result of Choice"
    hurry(page, "h")
    yield "the costliest pick"
    hurry(page, "b" + pick_keys(winning))
    expect(page.locator("#result")).to_contain_text("The coach won too")
    yield "a win"
    hurry(page, "n1n")
    yield "a question"
    press(page, "Keep playing")
    hurry(page, "y" + "12" * 20 + "zx" + "z")
    yield "a long hand, rewound"
    hurry(page, "x" + "12" * 6)
    expect(page.locator("#result")).to_contain_text("Streak")
    yield "a daily result"
    for name, key in {"help": "?", "sharing": "k", "the menu": "m"}.items():
        hurry(page, key)
        expect(page.get_by_role("dialog")).to_be_visible()
        yield name
        press(page, "Close")
    press(page, "Calendar")
    yield "the calendar"
    press(page, "Close")
    hurry(page, "v")
    page.set_input_files("#import-file", FIXTURES / "export-v1.jsonl")
    expect(page.locator("#transfer-status")).to_contain_text("Added")
    page.get_by_text("Many games").dispatch_event("click")
    yield "the record"
    press(page, "Your games", "Remove")
    yield "the games"


def set_up(page, size, text, scheme):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    finger(page).devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    page.emulate_media(color_scheme=scheme)


@pytest.mark.parametrize("glasses", [False, True], ids=["no glasses", "glasses"])
def test_nothing_overlaps_or_is_out_of_reach_and_axe_finds_nothing(phone, glasses):
    if not AXE.exists() and not os.environ.get("CI"):
        pytest.skip("axe comes with npm install")
    page = phone("?deal=x", before=shuffling_to(near_miss()[0]))
    page.evaluate(AXE.read_text())
    hurry(page, "g" * glasses)
    found = []
    for turn, screen in enumerate(screens(page)):
        # Colours move nothing, so the schemes take turns. Axe is slow, so it sees each screen
        # once in each scheme, at sizes that take turns too.
        for place, (text, size) in enumerate(ROUND):
            scheme = ["light", "dark"][(place + turn + glasses) % 2]
            set_up(page, size, text, scheme)
            layout = page.evaluate(FAULTS)
            faults = layout["faults"]
            if layout["scrolls"] and text == USUAL_TEXT and screen != "a notice":
                faults.append("it scrolls")
            if place == turn % 4:
                faults += page.evaluate(VIOLATIONS)
            found += [f"{screen}, {size}, {text} px, {scheme}: {fault}" for fault in faults]
    assert not found, "\n".join(found)


def test_the_sweep_sees_each_kind_of_fault(phone):
    page = phone()
    page.evaluate("""() => {
      document.getElementById("deal").style.translate = "0 -20px";
      document.getElementById("message").style.translate = "60vw";
      document.getElementById("suit").style.cssText = "height: 9px; min-height: 0";
      document.getElementById("draw").style.translate = "0 50vh";
      document.getElementById("title").style.width = "2em";
      document.getElementById("rank").style.pointerEvents = "none";
    }""")
    faults = "\n".join(page.evaluate(FAULTS)["faults"])
    for kind in ("overlaps", "cut off", "spills", "small", "out of reach", "broken in two"):
        assert kind in faults


def test_words_follow_the_browsers_text_size_and_grow_with_glasses(phone):
    page = phone("?deal=659")
    hurry(page, keys(659)[:36] + "f")
    sizes = """["#deal", "#message", "#whole-hand .chip", "#draw"]
      .map((name) => parseFloat(getComputedStyle(document.querySelector(name)).fontSize))"""
    usual = page.evaluate(sizes)
    hurry(page, "g")
    assert all(large > small for large, small in zip(page.evaluate(sizes), usual, strict=True))
    hurry(page, "g")
    set_up(page, SIZES[0], DOUBLE_TEXT, "light")
    assert page.evaluate(sizes) == pytest.approx([2 * size for size in usual])


@pytest.mark.parametrize(
    ("address", "typed", "buttons"),
    [("?deal=659", keys(659)[:-1], ".call"), ("?deal=1&choice=1", "12" * 25, ".offer")],
    ids=["classic", "choice"],
)
def test_the_buttons_lie_under_the_thumb_and_never_move(phone, address, typed, buttons):
    page = phone(address)
    boxes = "(buttons) => buttons.map((button) => button.getBoundingClientRect())"
    for size in SIZES:
        set_up(page, size, USUAL_TEXT, "light")
        first = page.eval_on_selector_all(buttons, boxes)
        assert min(box["height"] for box in first) >= 56
        assert size[0] > size[1] or min(box["bottom"] for box in first) > size[1] * 3 / 4
        for step in (typed[:5], typed[5:] + "f", "fzl"):
            hurry(page, step)
            assert page.eval_on_selector_all(buttons, boxes) == first
        hurry(page, "b")
        press(page, "Give it up")


def test_cards_are_shapes_and_slide_unless_motion_is_reduced(phone):
    page = phone("?deal=108")
    slides = "draw.click(), document.getAnimations().length"
    assert not page.evaluate(slides)
    page.emulate_media(reduced_motion="no-preference")
    assert page.evaluate(slides)
    assert not set("♣♦♥♠") & set(page.content())


@pytest.mark.parametrize(("address", "key"), [("?deal=1", "d"), ("?deal=1&choice=1", "1")])
def test_slides_leave_the_main_thread_free_for_the_next_tap(browser, phone, address, key):
    page = phone(address, reduced_motion="no-preference")
    hurry(page, "e")
    browser.start_tracing(page=page, categories=["blink.animations"])
    for _ in range(5):
        page.keyboard.press(key)
        page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
        page.evaluate("new Promise(requestAnimationFrame)")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    reports = [event["args"].get("data", {}) for event in events if event["name"] == "Animation"]
    assert any(report.get("displayName") == "transform" for report in reports)
    assert [report for report in reports if report.get("compositeFailed")] == []


def test_every_card_has_its_rank_and_as_many_pips_inside_its_edges(phone):
    draw = """async (cards) => {
      const { cardElement } = await import("./ui/card-art.js");
      return cards.map((card) => {
        const face = document.body.appendChild(cardElement(card)).querySelector(".usual");
        const ink = face.querySelector("path"), { x, y, width, height } = ink.getBBox();
        const ranks = [...face.querySelectorAll("text")].map((text) => text.textContent);
        return [ranks, ink.getAttribute("d").split("M").length - 1, x, y, x + width, y + height];
      });
    }"""
    cards = deal(1)
    faces = phone().evaluate(draw, [str(card) for card in cards])
    for card, (ranks, shapes, left, top, right, bottom) in zip(cards, faces, strict=True):
        assert ranks == [str(card)[0].replace("T", "10")] * 2
        assert shapes == CORNER_PIPS + (card.rank if card.rank <= 10 else COURT_SHAPES), card
        assert 0 < left < right < 100, card
        assert 0 < top < bottom < 140, card


def test_words_for_a_screen_reader_are_not_broken_into_letters(phone):
    page = phone("?deal=1&choice=1")
    lines = """(words) => {
      const range = new Range();
      range.selectNodeContents(words);
      return range.getClientRects().length;
    }"""
    assert page.locator("#message .spoken").evaluate(lines) == 1


def luminance(colour):
    parts = [int(colour[n : n + 2], 16) / 255 for n in (1, 3, 5)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_text_contrasts_with_the_gradient_that_axe_cannot_judge(phone):
    page = phone()
    value = "(name) => getComputedStyle(document.body).getPropertyValue(name)"
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        for pair in product(("--text", "--soft", "--accent", "--slip"), ("--ground", "--glow")):
            dark, light = sorted(luminance(page.evaluate(value, name)) for name in pair)
            assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


def test_black_suits_stand_out_in_a_browser_that_forces_dark_colours(phone):
    page = phone("?deal=1&choice=1")
    finger(page).devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        pips = page.get_by_role("button", name="nine of spades").locator("rect").screenshot()
        inside_frame = ImageOps.crop(Image.open(BytesIO(pips)), border=4)
        darkest, lightest = inside_frame.convert("L").getextrema()
        assert lightest - darkest > 120, scheme
