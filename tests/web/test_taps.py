"""Fingers that bounce, drag and go back."""

from playwright.sync_api import expect

from tests.support import FIXTURES, calls, keys
from tests.support.browser import (
    AIM,
    button,
    finger,
    hurry,
    near_miss,
    pick_keys,
    press,
    spot_of,
    stored_games,
    tap,
    until,
    wait_for_sheets,
)

# Holds back whatever would end between two taps, and so pass for the second one's work.
STAND_INS = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (job) { if (job[0] === "review") post.call(this, job) };
navigator.share = navigator.canShare = async () => (window.shares = (window.shares ?? 0) + 1);
navigator.clipboard.writeText = async () => (window.shares += 1);
HTMLInputElement.prototype.click = () => (window.files = (window.files ?? 0) + 1);
"""
TOP = """([...document.querySelectorAll("dialog[open]")].pop() ?? document.getElementById("app"))"""
CONTROLS = f"""[...{TOP}.querySelectorAll("button:not([data-move]), label.switch, summary")]
  .filter((control) => control.checkVisibility())"""
STATE = f"""JSON.stringify([{{...localStorage}}, {TOP}.id, {TOP}.innerText, window.shares,
  window.files, document.querySelector("input:focus:not([type])")?.id])"""
# Closes every sheet, and begins a classic game that counts.
START_AGAIN = """() => {
  const key = (key) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
  for (const part of document.querySelectorAll("details")) part.open = false;
  key("n");
  if (document.getElementById("confirm").open) agree.click();
  if (document.documentElement.matches(".choice")) key("o");
}"""


def click(page, selector):
    page.evaluate("(selector) => document.querySelector(selector).click()", selector)


def with_a_score(page):
    hurry(page, "dv")
    page.evaluate("""() => {
      for (const id of ["real-left", "tally-games", "tally-wins"]) window[id].value = "2";
      document.querySelector("details").open = true;
    }""")


def with_a_result(page):
    number, _, slipped = near_miss()
    hurry(page, "ot")
    page.evaluate("(number) => window['deal-number'].value = number", number)
    click(page, "#go-to button")
    hurry(page, pick_keys(slipped))
    page.wait_for_selector("#costliest")


ARRIVALS = {
    "welcome": lambda page: None,
    "result": with_a_result,
    "question": lambda page: hurry(page, "dn"),
    "menu": lambda page: hurry(page, "dm"),
    "help": lambda page: hurry(page, "d?"),
    "sharing": lambda page: (hurry(page, "dk"), page.wait_for_selector("#sharing")),
    "calendar": lambda page: (hurry(page, "d"), click(page, "#result-calendar")),
    "record": with_a_score,
    "games": lambda page: (hurry(page, "dv"), click(page, "[data-action=games]")),
}
# A long list repeats one kind of control, so its first rows stand for the rest.
MOST_CONTROLS = {"calendar": 9, "games": 12}


def test_a_second_tap_on_any_control_of_any_sheet_changes_nothing(phone):
    page = phone(before=STAND_INS)
    wait_for_sheets(page)
    hurry(page, "v")
    page.set_input_files("#import-file", FIXTURES / "export-v1.jsonl")
    expect(page.locator("#transfer-status")).to_contain_text("Added")
    tried = 0
    for screen, arrive in ARRIVALS.items():
        for place in range(MOST_CONTROLS.get(screen, 40)):
            page.evaluate(START_AGAIN)
            arrive(page)
            spot = page.evaluate(f"(n) => {CONTROLS}[n] && ({AIM})({CONTROLS}[n])", place)
            if not spot:
                break
            finger(page).touch(spot)
            after_one = page.evaluate(STATE)
            finger(page).touch([spot[0] + 3, spot[1] + 3], after=(60, 120, 180, 250)[tried % 4])
            assert page.evaluate(STATE) == after_one, f"control {place} of the {screen}"
            tried += 1
    assert tried > 60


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
    assert stored_games(page)[0]["picks"] == "LRLLR"
    undo = spot_of(button(page, "Undo"))
    for gap in (1000, 120):
        finger(page).touch(undo, after=gap)
    assert stored_games(page)[0]["picks"] == "LRLL"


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


def test_taps_that_run_past_the_last_card_leave_the_result(phone):
    number = next(n for n in range(1, 99) if calls(n)[-1] == "suit")
    page = phone(f"?deal={number}")
    hurry(page, keys(number)[:-1])
    x, y = spot_of(page.locator("#suit"))
    spot = (x + 50, y + 20)
    finger(page).touch(spot)
    assert page.evaluate("(spot) => document.elementFromPoint(...spot).id", spot) == "next"
    for _ in range(3):
        finger(page).touch(spot, after=300)
    expect(page.locator("#result")).to_be_visible()


def test_a_drag_out_of_a_field_leaves_the_menu_and_a_click_beside_it_closes_it(phone):
    page = phone(has_touch=False, is_mobile=False)
    hurry(page, "t")
    page.mouse.move(*spot_of(page.get_by_label("Deal number")))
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

    def back_leaves(state):
        # A mouse's Back button skips entries as the toolbar's does, and `history.back` does not.
        # Playwright's own scripts would pass for taps, so the page is watched without them.
        release = {"type": "mouseReleased", "button": "back", "x": 1, "y": 1}
        devtools.send("Input.dispatchMouseEvent", release)
        seen = "`${location.pathname} ${document.querySelectorAll('dialog[open]').length}`"
        until(
            lambda: (
                devtools.send("Runtime.evaluate", {"expression": seen})["result"].get("value")
                == state
            )
        )

    press(page, "Menu", "Close", "Menu", "Your record", "Your games")
    for still_open in (2, 1, 0):
        back_leaves(f"/ {still_open}")
    press(page, "Menu", "Your record", "Close", "Close")
    back_leaves("/icon.svg 0")
