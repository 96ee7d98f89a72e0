"""Classic, the menu, links and keys."""

import re
import time

from playwright.sync_api import expect

from stool_solitaire import Game, Rules, deal
from tests.support import calls, keys
from tests.support.browser import (
    button,
    finger,
    hurry,
    press,
    shuffling_to,
    spot_of,
    stored_games,
    tap,
    wait_for_sheets,
)

DESKTOP = {"has_touch": False, "is_mobile": False}


def test_a_whole_game_is_won_by_taps_and_counts_once(phone):
    counting = "window.buzzes = 0; navigator.vibrate = () => buzzes++"
    page = phone(before=shuffling_to(108) + counting)
    tap(page, calls(108)[:-1], after=30)
    assert "You win" not in page.locator("body").text_content()
    tap(page, [calls(108)[-1], *["draw"] * 5], after=30)
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    expect(page.locator("#remarks")).to_contain_text("Your first win, after 1 game.")
    expect(page.locator("#chart")).to_be_hidden()
    assert page.evaluate("buzzes") == sum(call != "draw" for call in calls(108))
    press(page, "Rewind", "Step forward", "Menu", "Choice")
    expect(page.locator("#status")).to_have_text("Choice")
    won, *_ = stored_games(page)
    assert won.items() >= {"kind": "fresh", "left": 0, "slips": 0}.items()


def test_a_game_is_won_from_the_accessibility_tree_alone(phone):
    page = phone("?deal=120&shift=1")
    hurry(page, keys(120, Rules(shift=True))[:-25])
    for _ in range(25):
        tree = page.locator("main").aria_snapshot()
        shown = re.search(r'img "Cards 1 to 4: (.*?)"', tree)
        cards = re.findall(r"(\w+) of (\w+)", shown[1]) if shown else []
        same = [a == b for a, b in zip(cards[0], cards[3], strict=True)] if cards else [0, 0]
        name = "Rank" if same[0] else "Suit" if same[1] else re.findall('"(Draw|Shift)"', tree)[0]
        page.get_by_role("button", name=name, exact=True).dispatch_event("click")
    assert "You win!" in page.get_by_role("status").text_content()
    assert stored_games(page)[0]["slips"] == 0


def test_each_move_is_announced_once(phone):
    page = phone("?deal=108")
    page.evaluate("""() => {
      window.heard = [];
      for (const region of document.querySelectorAll("[role=status], [role=alert], [aria-live]"))
        new MutationObserver(() => heard.push(region.textContent))
          .observe(region, { childList: true, subtree: true, characterData: true });
    }""")
    tap(page, ["suit", "draw", "suit", "draw"])
    hurry(page, "g")
    early, _, slip, draw = page.evaluate("heard")
    assert early == "A match needs four cards. Draw first."
    assert slip == "No suit match: clubs and hearts differ."
    assert draw.startswith("You drew the six of hearts.\xa0Cards 1 to 4: nine of clubs,")
    expect(page.locator("#status")).to_have_text("Classic · 1 slip · practice")


def test_the_deck_draws_and_only_cards_that_are_held_are_numbered(phone):
    page, game = phone("?deal=120"), Game(deal(120))
    for key in keys(120)[:30]:
        hurry(page, key)
        game = game.advance()[0]
        assert page.locator(".badge:not([hidden])").count() == len(game.window)
    assert len(game.hand) == 3
    finger(page).touch(spot_of(page.locator(".card.back")))
    expect(page.locator("#counts")).to_contain_text("Hand 4 ")


def test_the_terminals_keys_work_on_a_desktop(phone):
    page = phone("?deal=108", **DESKTOP)
    wait_for_sheets(page)
    button(page, "Menu").focus()
    for key in ("Shift+Tab", "Tab", "Enter", "Escape", "Enter"):
        page.keyboard.press(key)
        page.evaluate("new Promise(requestAnimationFrame)")  # Only then is a dialog closed.
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()
    button(page, "Close").click()
    page.keyboard.press("Space")
    expect(page.locator("#counts")).to_contain_text("Deck 48 ")
    page.locator("body").dispatch_event("keydown", {"key": "в", "code": "KeyD"})
    expect(page.locator("#counts")).to_contain_text("Deck 47 ")
    page.keyboard.press("t")
    expect(page.get_by_role("textbox", name="Deal number")).to_be_focused()
    page.keyboard.press("Escape")
    hurry(page, keys(108)[2:].replace("d", " "))
    expect(page.locator("#headline")).to_have_text("You win!")
    page.locator("body").dispatch_event("keydown", {"key": "n", "repeat": True})
    expect(page.locator("#headline")).to_have_text("You win!")


def test_letter_keys_can_be_turned_off_and_cards_are_not_translated(phone):
    page = phone("?deal=108", **DESKTOP)
    wait_for_sheets(page)
    hurry(page, "m")
    button(page, "More").click()
    page.get_by_label("Letter keys").uncheck()
    for _ in range(2):
        page.keyboard.press("Escape")
    hurry(page, [*"dn?", "ArrowDown", " "])
    expect(page.locator("#counts")).to_contain_text("Deck 47 ")
    expect(page.locator("dialog[open]")).to_have_count(0)
    translated = "(cards) => cards.map((card) => card.translate)"
    assert set(page.eval_on_selector_all("#table .card[data-role]", translated)) == {False}


def test_the_small_sheets_open_clean_and_a_refused_value_changes_nothing(phone):
    page = phone()
    press(page, "Menu", "House rules")
    page.get_by_label("Shift").check()
    page.get_by_label("Win at").clear()
    page.get_by_label("Win at").press_sequentially("100")
    expect(page.locator("#rules .slip")).to_contain_text("from 0 to 52")
    expect(page.locator("#rules .slip")).to_be_in_viewport()
    press(page, "Close")
    expect(page.locator("#menu [data-action=rules]")).to_have_text("House rules shift")
    press(page, "More", "Deal number")
    page.fill("#deal-number", "<b>")
    press(page, "Go")
    expect(page.locator("#deal-number-problem")).to_have_text("A deal number is a whole number.")
    page.fill("#deal-number", "788")
    press(page, "Go", "Menu", "More", "Deal number")
    expect(page.locator("#status")).to_have_text("Classic · shift · practice")
    expect(page.locator("#menu-title")).to_have_text("Deal 788")
    expect(page.locator("#deal-number")).to_have_value("")
    expect(page.locator("#deal-number-problem")).to_be_empty()


def test_new_in_mid_game_asks_first(phone):
    page = phone()
    tap(page, ["draw"])
    press(page, "Menu", "New deal", "Keep playing", "Close")
    assert [game["status"] for game in stored_games(page)] == ["unfinished"]
    press(page, "Menu", "More", "Deal me a winner")
    expect(page.locator("#status")).to_contain_text("winnable · practice")
    press(page, "Menu")
    expect(page.locator("#menu [data-action=classic]")).to_contain_text("Your game waits")
    press(page, "New deal", "Give it up")
    assert sorted(game["status"] for game in stored_games(page)) == ["abandoned", "unfinished"]


def test_autoplay_shows_its_speed_and_words_and_can_be_resumed(phone):
    page = phone("?deal=108")
    press(page, "Menu", "More", "Autoplay", "Faster")
    expect(page.locator("#status")).to_contain_text("speed 4 of 5")
    expect(page.locator("#message")).to_contain_text("You drew")
    press(page, "Pause")
    expect(page.locator("#status")).not_to_contain_text("speed")
    press(page, "Rewind", "Latest move", "Rewind", "Resume autoplay")
    expect(page.locator("#status")).to_contain_text("speed 4 of 5")
    press(page, "Pause")
    hurry(page, "x" + keys(108)[stored_games(page)[-1]["moves"] : -2] + "a")
    expect(page.locator("#facts")).to_contain_text("Autoplayed")
    expect(page.locator("#extras [data-action=pause]")).to_be_hidden()


def test_the_screen_stays_awake_just_while_the_game_plays_itself(phone):
    locks = """window.held = 0;
    const request = async () => (held++, { release: () => held-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });"""
    page = phone("?deal=108", before=locks)
    for typed, held in [("d", 0), ("ax", 1), ("a", 0)]:
        hurry(page, typed)
        assert page.evaluate("held") == held, typed


def test_a_harmless_tap_loses_nothing(phone):
    page = phone(before=shuffling_to(108))
    hurry(page, "b")
    expect(page.locator("#status")).to_have_text("Classic")
    hurry(page, keys(108))
    press(page, "Menu", "Classic")
    expect(page.locator("#headline")).to_have_text("You win!")

    hurry(page, "b" + keys(108)[:-1] + "a")
    expect(page.locator("#facts")).to_contain_text("Autoplayed")
    finger(page).clock = time.time()
    finger(page).touch(spot_of(button(page, "Replay")), after=0)
    expect(page.locator("#facts")).to_be_visible()


def test_a_link_gives_nothing_up_and_the_same_link_resumes(phone, server):
    page = phone()
    tap(page, ["draw"])
    page.goto(f"{server.url}?Deal=120&amp;shift=1&win_at=2")
    hurry(page, keys(120, Rules(shift=True))[:3] + "g")
    hand = page.locator("#table").get_attribute("aria-label")
    page.goto(f"{server.url}?deal=120&shift=1&win_at=2")
    expect(page.locator("#status")).to_have_text("Classic · shift, win at 2 · practice")
    expect(page.locator(".glasses #table")).to_have_attribute("aria-label", hand)
    assert [game["status"] for game in stored_games(page)] == ["unfinished"] * 2
    press(page, "Menu")
    expect(page.locator("#menu [data-action=rules]")).to_have_text("House rules Next deal: basic")
    press(page, "House rules")
    expect(page.locator("#rules-note")).to_contain_text("This game keeps its shift, win at 2 rules")


def test_a_bad_link_gets_a_message_and_harms_nothing(phone, server):
    page = phone()
    tap(page, ["draw"])
    before = stored_games(page)
    for query, fault in {
        "daily=2999-01-01": "does not work",
        "deal=7&cho": "is incomplete",
    }.items():
        page.goto(f"{server.url}?{query}")
        expect(page.get_by_role("alert")).to_contain_text(f"This link {fault}")
        assert stored_games(page) == before


def test_the_focus_goes_to_a_sheets_title_and_after_new_deal_to_draw(phone):
    page = phone("?deal=44")
    wait_for_sheets(page)
    hurry(page, keys(44) + "m")
    expect(page.locator("#menu-title")).to_be_focused()
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")  # Only then does Enter press a button.
    page.press("#next", "Enter")
    expect(page.locator("#draw")).to_be_focused()
