"""Going between the modes, the daily deal, and sharing."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support import keys
from tests.support.browser import (
    go_to,
    hurry,
    press,
    set_hidden,
    shuffling_to,
    stored_games,
    until,
    wait_for_sheets,
)

FINISH = "1" * 52
SHARE_SHEET = """(refusal) => {
  window.shared = null;
  navigator.share = async (data) => {
    shared = data;
    if (refusal) throw new DOMException("", refusal);
  };
}"""


def test_the_menu_leads_between_the_modes_and_is_about_the_one_on_the_table(phone, server):
    page = phone(before=shuffling_to(1))
    hurry(page, "d")
    press(page, "Menu")
    expect(page.locator("#menu")).to_contain_text("House rules")
    press(page, "Choice")
    hurry(page, "12")
    press(page, "Menu")
    modes = page.locator("#menu-mode button").all_text_contents()
    assert modes[:3] == ["Classic Your game waits", "Choice Under way", "Daily deal Not played yet"]
    expect(page.locator("#menu [aria-current]")).to_contain_text("Choice")
    expect(page.locator("#menu")).not_to_contain_text("House rules")
    press(page, "Classic")
    expect(page.locator("#counts")).to_contain_text("Deck 48 ")
    assert [game["status"] for game in stored_games(page)] == ["unfinished"] * 2

    hurry(page, "o")
    page.goto(f"{server.url}?deal=5")
    go_to(page, 788)
    expect(page.locator("#status")).to_have_text("Classic · practice")


def test_the_daily_deal_fills_the_calendar_leads_back_and_deals_choice(phone):
    page = phone(before=shuffling_to(1))
    hurry(page, "d")
    press(page, "Menu", "Daily deal", "Menu", "Calendar")
    page.locator("#days button").first.dispatch_event("click")
    expect(page.locator("#status")).to_have_text(re.compile("Daily .* · practice"))
    hurry(page, f"12y{FINISH}")
    expect(page.locator("#remarks")).to_contain_text("Streak: 1 day.")
    press(page, "Calendar")
    result = re.compile(r": (\d+ left|won)")
    expect(page.locator("#days button").last).to_have_accessible_name(result)
    press(page, "Close", "Back to Classic")
    expect(page.locator("#counts")).to_contain_text("Deck 48 ")
    press(page, "Menu", "Daily deal", "Menu", "More", "Deal me a winner")
    expect(page.locator("#status")).to_have_text("Choice · winnable · practice")


def test_a_way_back_to_a_game_that_another_tab_has_finished_deals_a_new_one(phone):
    first = phone(before=shuffling_to(108))
    hurry(first, "d")
    second = phone(beside=first)
    hurry(second, f"y{FINISH}")
    hurry(first, keys(108)[1:])
    until(lambda: [game["status"] for game in stored_games(second)] == ["finished"] * 2)
    press(second, "Back to Classic")
    expect(second.locator("#welcome")).to_be_visible()
    expect(second.locator("#status")).to_have_text("Classic")


def test_a_new_day_is_taken_up_on_return_from_the_background_or_while_the_page_is_open(
    phone, server
):
    page = phone("icon.svg", timezone_id="UTC")
    page.clock.install(time=datetime(2026, 7, 4, 23, 50, tzinfo=UTC))
    page.goto(f"{server.url}?daily=2026-07-04")
    page.clock.fast_forward("11:00")
    expect(page.locator("#status")).to_have_text("Daily 2026-07-05")
    for day, picks in [(6, "12"), (7, "")]:
        set_hidden(page, True)
        page.clock.set_system_time(datetime(2026, 7, day, 8, tzinfo=UTC))  # No timer runs.
        set_hidden(page, False)
        assert page.text_content("#status") == "Daily 2026-07-06"  # Once begun, it stays.
        hurry(page, picks)
    expect(page.get_by_role("img", name="You hold: two of clubs, three of spades.")).to_be_visible()


def test_sharing_from_this_computer_copies_the_text_and_names_the_deal(phone):
    page = phone("?deal=7&choice=1", permissions=["clipboard-read", "clipboard-write"])
    press(page, "Menu", "More", "Share")
    expect(page.locator("#link-status")).to_have_text("It is copied.")
    expect(page.locator("#link-note")).to_contain_text("deal number 7 in Choice")
    assert page.evaluate("navigator.clipboard.readText()") == "Stool Solitaire: Choice, deal 7"


def test_a_link_shared_from_a_public_address_leads_a_friend_to_the_same_cards(phone, public_server):
    def arrive(page, address):
        page.goto(address)
        return page.text_content("#status"), page.text_content("#message")

    def share(refusal=""):
        wait_for_sheets(page)
        page.evaluate(SHARE_SHEET, refusal)
        hurry(page, "k")
        return page.evaluate("shared.text")

    page, friend = (phone("icon.svg", own=True) for _ in range(2))
    for query in ("?puzzle=12", "?deal=5&choice=1&short=1", "?deal=4&choice=1"):
        cards = arrive(page, public_server.url + query)
        assert arrive(friend, share().splitlines()[-1]) == cards
    expect(page.get_by_role("dialog")).to_have_count(0)

    hurry(page, FINISH)
    page.wait_for_selector("#result-graph svg")
    for refusal in ("AbortError", "NotAllowedError"):
        text = share(refusal)
        expect(page.locator("#link")).to_have_text(text)
        press(page, "Close")
    assert "mistake" in text
    assert not set(text) & set("_*`~"), "a chat would read these as Markdown"
