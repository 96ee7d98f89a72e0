"""Fingers that bounce, drag and go back."""

import math
import random

import pytest
from playwright.sync_api import Error, expect

from tests.support import FIXTURES, calls, keys
from tests.support.browser import (
    AIM,
    SIDEWAYS,
    TOP,
    UPRIGHT,
    button,
    finger,
    hurry,
    pick_keys,
    press,
    resize,
    shuffling_to,
    sides,
    solution,
    spot_of,
    stored_games,
    tap,
    until,
    wait_for_sheets,
)

# Holds back whatever would end between two taps, and so pass for the second one's work.
STAND_INS = """
Worker.prototype.postMessage = () => {};
window.shares = window.files = 0;
navigator.share = navigator.canShare = navigator.clipboard.writeText = async () => ++shares;
HTMLInputElement.prototype.click = () => ++files;
"""
# One of each kind stands for the rest: a list repeats its controls, and all switches are alike.
CONTROLS = f"""[...{TOP}.querySelectorAll("button:not([data-move], [data-repeats]), label.switch")]
  .filter((control) => control.checkVisibility({{ visibilityProperty: true }}) &&
    !control.matches(":is(#book, #days, #listed, #menu-switch) > * + *, #listed > * + * *"))"""
STATE = f"""JSON.stringify([{{...localStorage}}, {TOP}.id, {TOP}.innerText, shares, files,
  document.querySelector("input:focus:not([type])")?.id])"""
# Closes every sheet, begins a classic game that counts, and takes the keys and clicks of a route.
ARRIVE = """async (route) => {
  const key = (key) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
  const click = (selector) => document.querySelector(selector)?.click();
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
  key("m"), click("#menu [data-action=classic]"), key("n"), click("#confirm[open] #agree");
  for (const step of route) step[0] === "#" ? click(step) : [...step].forEach(key);
  for (const field of document.querySelectorAll("#real-left, #tally-games")) field.value = "2";
}"""
# The way to each screen. A step is keys to press, or a control to click if it starts with "#".
DRAW, NEW, MENU, RECORD, CHOICE, DAILY, PUZZLES, ALL_PUZZLES, LAY_LEFT = "dnmvoypc1"
ROUTES = {
    "welcome": [],
    "result": [CHOICE, NEW, "#confirm[open] #agree", LAY_LEFT * 52],
    "question": [DRAW, NEW],
    "menu": [DRAW, MENU],
    "more": [DRAW, MENU, "#menu-main > button:last-child"],
    "puzzles": [PUZZLES, ALL_PUZZLES],
    "calendar": [DAILY, MENU, "#menu [data-action=calendar]"],
    "record": [DRAW, RECORD],
    "real cards": [DRAW, RECORD, "#open-real"],
    "games": [DRAW, RECORD, "#record [data-action=games]"],
}
# The corners and the middle of whatever takes a move.
MOVE_SPOTS = """[...document.querySelectorAll(".call, .offer, .classic .card.back")]
  .filter((button) => button.checkVisibility())
  .flatMap((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return [[0.5, 0.5], [0.1, 0.1], [0.9, 0.1], [0.1, 0.9], [0.9, 0.9]]
      .map(([across, down]) => [x + across * width, y + down * height]);
  })"""
FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def test_a_second_tap_on_any_control_of_any_sheet_changes_nothing(phone):
    page = phone(before=STAND_INS)
    wait_for_sheets(page)
    hurry(page, "v")
    page.set_input_files("#import-file", FIXTURES / "export-v1.jsonl")
    expect(page.locator("#transfer-status")).to_contain_text("Added")
    aim = f"([route, n]) => ({ARRIVE})(route).then(() => {CONTROLS}[n] && ({AIM})({CONTROLS}[n]))"
    tried = 0
    for screen, route in ROUTES.items():
        for place in range(20):
            if not (spot := page.evaluate(aim, [route, place])):
                break
            finger(page).touch(spot)
            after_one = page.evaluate(STATE)
            finger(page).touch([spot[0] + 3, spot[1] + 3], after=(60, 120, 180, 250)[tried % 4])
            assert page.evaluate(STATE) == after_one, f"control {place} of the {screen}"
            tried += 1
    assert tried > 40


def test_a_double_tap_on_a_right_call_is_no_slip(phone):
    page = phone("?deal=108")
    for gap, call, due in [(65, "draw", "ds"), (60, "suit", "sd"), (250, "suit", "sd")]:
        made = stored_games(page)[0]["moves"]
        turn = keys(108).index(due, made)
        hurry(page, keys(108)[made:turn])
        tap(page, [call])
        tap(page, [call], after=gap)
        assert stored_games(page)[0].items() >= {"moves": turn + 1, "slips": 0}.items()


def test_a_double_tap_lays_one_card_or_undoes_one_pick(phone):
    page = phone("?deal=7&choice=1")
    tap(page, ["left", "left", "right", "right"], after=60)
    tap(page, ["left", "left"], after=250)
    tap(page, ["left", "right"], after=251)
    assert stored_games(page)[-1]["picks"] == "LRLLR"
    undo = spot_of(button(page, "Undo"))
    for gap in (1000, 120):
        finger(page).touch(undo, after=gap)
    assert stored_games(page)[-1]["picks"] == "LRLL"


@pytest.mark.parametrize(
    ("address", "buttons", "resting"),
    [
        ("?deal=108", calls(108), (3, 200)),
        ("?deal=7&short=1", sides("RL" * 9 + "R"), (3, 200)),
        ("?deal=7&short=1", sides("RL" * 9 + "R"), None),
    ],
    ids=["classic", "choice", "one finger"],
)
def test_a_shaking_thumb_makes_every_move_exactly_once(phone, address, buttons, resting):
    page, shake = phone(address), random.Random(1)
    boxes = {name: page.locator(f"#{name}").bounding_box() for name in set(buttons)}

    def within(box):
        return [
            box[at] + shake.uniform(0.15, 0.85) * box[by]
            for at, by in [("x", "width"), ("y", "height")]
        ]

    if resting:
        finger(page).send("touchStart", {1: resting})
    for made, name in enumerate(buttons, start=1):
        slides = ((within(boxes[name]), within(boxes[name])) for _ in range(99))
        start, end = next(slide for slide in slides if math.dist(*slide) <= 40)
        finger(page).slide(start, end, resting)
        assert stored_games(page)[-1].items() >= {"moves": made, "slips": 0}.items()
    if resting:
        finger(page).send("touchEnd", {})
    assert page.evaluate("visualViewport.scale") == 1


def test_lifting_outside_cancels_and_taps_that_overlap_both_land(phone):
    page = phone("?deal=7&choice=1")
    left, right = (spot_of(page.locator(name)) for name in ("#left", "#right"))
    finger(page).slide(left, right)
    finger(page).slide(left, [left[0], 100])
    assert stored_games(page)[-1]["picks"] == ""
    finger(page).send("touchStart", {0: left})
    finger(page).send("touchStart", {0: left, 1: right})
    finger(page).send("touchEnd", {0: left})
    finger(page).send("touchEnd", {1: right})
    assert stored_games(page)[-1]["picks"] == "LR"


def test_a_sheet_still_scrolls_and_the_table_still_zooms(phone):
    page = phone("?deal=7&choice=1", own=True)
    press(page, "How to play")
    page.wait_for_selector("#help")
    finger(page).send("touchStart", {0: (160, 500)})
    for y in range(480, 300, -40):
        finger(page).send("touchMove", {0: (160, y)})
    finger(page).send("touchEnd", {})
    page.wait_for_function("() => document.querySelector('#help > div').scrollTop > 50")
    page.keyboard.press("Escape")
    page.wait_for_selector("#help", state="hidden")
    page.evaluate(FRAME)
    finger(page).send("touchStart", {0: (140, 150), 1: (180, 150)})
    for reach in range(30, 140, 20):
        finger(page).send("touchMove", {0: (160 - reach, 150), 1: (160 + reach, 150)})
    finger(page).send("touchEnd", {})
    page.evaluate(FRAME)
    assert page.evaluate("visualViewport.scale") > 1


def test_a_card_in_flight_does_not_catch_the_next_tap(phone):
    page = phone("?deal=7&choice=1", reduced_motion="no-preference")
    spot = spot_of(page.locator("#left"))
    under_the_thumb = """(spot) => {
      left.click();
      for (const slide of document.getAnimations()) slide.pause();
      return document.elementFromPoint(...spot).closest("button")?.id;
    }"""
    assert page.evaluate(under_the_thumb, spot) == "left"


def test_twenty_quick_taps_are_twenty_moves_and_do_not_zoom(phone):
    page = phone("?deal=1")
    hurry(page, "e")
    tap(page, ["draw"] * 20, after=60)
    assert stored_games(page)[0]["moves"] == 20
    assert page.evaluate("visualViewport.scale") == 1
    assert page.evaluate("String(getSelection())") == ""
    assert "scalable" not in page.locator("meta[name=viewport]").get_attribute("content")


def test_after_any_result_a_tap_wherever_a_move_was_made_leaves_it_up(phone):
    lost = next(n for n in range(1, 99) if calls(n)[-1] == "draw")
    page = phone(own=True, before=shuffling_to(lost) + "Worker.prototype.postMessage = () => {}")
    games = [keys(lost), "o" + "1" * 52, "y" + "1" * 52, "p" + pick_keys(solution(1))]
    acts = "(spots) => spots.filter((at) => document.elementFromPoint(...at).closest('[data-action]')?.dataset.action)"
    for typed in games:
        hurry(page, typed[:-1])
        spots = {}
        for size in (UPRIGHT, SIDEWAYS, (390, 844)):
            resize(page, size)
            spots[size] = page.evaluate(f"{FRAME}.then(() => {MOVE_SPOTS})")
        hurry(page, typed[-1])
        page.wait_for_selector("#result")
        before = page.inner_text("#app"), stored_games(page)
        for size in spots:
            resize(page, size)
            page.evaluate(FRAME)
            assert page.evaluate(acts, spots[size]) == [], (typed, size)
        for spot in spots[size][::5]:
            finger(page).touch(spot)
        assert (page.inner_text("#app"), stored_games(page)) == before


def test_a_drag_out_of_a_field_leaves_the_menu_and_a_click_beside_it_closes_it(phone):
    page = phone(has_touch=False, is_mobile=False)
    hurry(page, "t")
    page.mouse.move(*spot_of(page.locator("#deal-number")))
    page.mouse.down()
    page.mouse.move(5, 5)
    page.mouse.up()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.mouse.click(5, 5)
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_the_browsers_own_back_closes_one_sheet_at_a_time_and_then_leaves(phone, server):
    page = phone("icon.svg")
    page.goto(server.url)
    devtools = finger(page).devtools

    def path_and_open_sheets():
        # Playwright's own scripts would pass for taps, so the page is watched without them.
        seen = "`${location.pathname} ${document.querySelectorAll('dialog[open]').length}`"
        try:
            return devtools.send("Runtime.evaluate", {"expression": seen})["result"].get("value")
        except Error:
            return "between two pages"

    def back_leaves(state):
        # A mouse's Back button skips entries as the toolbar's does, and `history.back` does not.
        release = {"type": "mouseReleased", "button": "back", "x": 1, "y": 1}
        devtools.send("Input.dispatchMouseEvent", release)
        until(lambda: path_and_open_sheets() == state)

    press(page, "Menu", "Close", "Menu", "Your record", "Your games")
    for still_open in (2, 1, 0):
        back_leaves(f"/ {still_open}")
    press(page, "Menu", "Your record", "Close", "Close")
    back_leaves("/icon.svg 0")


def test_a_mouse_peeks_when_it_moves_onto_a_card_and_not_when_a_card_appears_under_it(phone):
    page = phone("?puzzle=1")
    lesson = page.text_content("#message")
    page.locator("#left").dispatch_event("pointerenter", {"pointerType": "mouse"})
    assert page.text_content("#message") == lesson
    page.hover("#right")
    expect(page.locator("#right")).to_contain_class("peeked")
