"""Choice, the daily deal and sharing."""

import re
from datetime import UTC, datetime
from mimetypes import guess_type
from urllib.parse import urlsplit

from playwright.sync_api import expect

from stool_solitaire import choice, deal
from stool_solitaire.core.choice import opening
from tests.support.browser import (
    PUBLIC,
    button,
    code,
    hurry,
    near_miss,
    pick_keys,
    press,
    shuffling_to,
    sides,
    stored_games,
    tap,
    wait_for_sheets,
)

HAND_ON_SHOW = "#table .card[data-role]:not([data-role=discard])"
FINISH = "1" * 52
SHARE_SHEET = """(refusal) => {
  window.shared = null;
  navigator.share = async (data) => {
    shared = data;
    if (refusal) throw new DOMException("", refusal);
  };
}"""


def positions(number, picks):
    games = [opening(deal(number))]
    for pick in picks:
        games.append(games[-1].lay(pick)[0])
    return games


def test_a_newcomer_is_taught_and_wins_by_quick_taps(phone):
    number, picks, _ = near_miss()
    page = phone(before=shuffling_to(number), reduced_motion="no-preference")
    press(page, "Play Choice")
    tap(page, sides(picks)[:1])
    expect(page.locator("#coach")).to_contain_text("three cards")
    hurry(page, pick_keys(picks)[1:25])
    tap(page, sides(picks)[25:], after=260)
    expect(page.get_by_role("heading", name="You win!")).to_be_focused()
    expect(page.locator("#rarity")).to_have_text("The coach won too.")
    expect(page.locator("#confetti svg").first).to_be_attached()
    (game,) = stored_games(page)
    assert game.items() >= {"kind": "fresh", "picks": picks, "coach_left": 0}.items()


def test_the_accessibility_tree_tells_all_that_a_pick_needs(phone):
    number, picks, _ = near_miss()
    page = phone(f"?deal={number}&choice=1")
    hurry(page, pick_keys(picks)[:20] + "f")
    for pick, game in zip(picks[20:], positions(number, picks)[20:26], strict=False):
        heard = page.get_by_role("status").text_content()
        assert f"On the left: {game.offer[0].name}. On the right: {game.offer[1].name}." in heard
        assert not game.marked or f"To match: {game.marked.name}." in heard
        assert all(card.name in heard for card in game.hand[:1])
        grid = page.get_by_role("img", name="Unseen").get_attribute("aria-label")
        unseen = {
            f"{rank} of {suit}"
            for suit, ranks in re.findall(r"Unseen (\w+): (.*?)\.", grid)
            for rank in ranks.split(", ")
        }
        assert unseen == {card.name for card in game.deck}
        button(page, f"Lay the {game.offer[pick == 'R'].name}").dispatch_event("click")


def test_a_chain_plays_out_a_match_at_a_time_and_the_next_pick_need_not_wait(phone):
    number, picks, _ = near_miss()
    games = positions(number, picks)
    turn = next(n for n, game in enumerate(games) if game.chain == 2 and len(game.hand) < 4)
    page = phone(f"?deal={number}&choice=1")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    hurry(page, pick_keys(picks)[:turn])
    sizes = []
    for _ in range(3):
        sizes.append(page.locator(HAND_ON_SHOW).count())
        page.clock.run_for(500)
    assert sizes[0] > sizes[1] > sizes[2] == len(games[turn].hand)
    hurry(page, "zx")
    expect(page.locator("[data-role=leaving]")).to_have_count(2)
    hurry(page, pick_keys(picks)[turn])
    assert stored_games(page)[0]["moves"] == turn + 1


def test_the_ending_shows_the_last_unseen_cards_and_the_bottom_ones_rank(phone):
    number, picks, _ = near_miss()
    games = positions(number, picks)
    turn = next(n for n in range(43, 50) if games[n].hand and not games[n].chain)
    page = phone(f"?deal={number}&choice=1")
    hurry(page, pick_keys(picks)[:turn])
    game = games[turn]
    wanted = sum(card.rank == game.hand[0].rank for card in game.deck)
    expect(page.locator("#last-few .chip")).to_have_count(len(game.deck))
    expect(page.locator("#last-few .marked")).to_have_count(wanted)
    expect(page.locator("#bottom")).to_contain_text(game.hand[0].name)
    assert (f"{wanted} unseen" in page.locator("#bottom").inner_text()) == bool(wanted)


def test_a_hint_comes_from_a_worker_and_an_undo_outlasts_a_reload(phone):
    page = phone("?deal=7&choice=1")
    hurry(page, "1212")
    view = positions(7, "LRLR")[-1].view
    with page.expect_worker():
        press(page, "Hint")
    best = view.offer[choice.coach(view) == "R"]
    expect(page.locator(".hinted")).to_have_accessible_name(f"Lay the {best.name}")
    press(page, "Undo")
    expect(page.locator(".hinted")).to_have_count(0)
    page.reload()
    expect(page.locator("#unseen-count")).to_have_text("47")
    expect(page.locator("#deal")).to_contain_text("with help")


def test_a_coach_that_cannot_be_loaded_is_reported_and_play_goes_on(phone, server):
    del server.files[code(server, "sitting/jobs.js")]
    page = phone("?deal=7&choice=1")
    press(page, "Hint")
    expect(page.get_by_role("alert")).to_contain_text("coach could not be loaded")
    tap(page, ["left"])
    expect(page.locator("#hand-count")).to_have_text("1")


def test_the_costliest_pick_can_be_seen_and_tried_again(phone):
    number, _, slipped = near_miss()
    page = phone(f"?deal={number}&choice=1")
    hurry(page, pick_keys(slipped))
    expect(page.locator("#costliest")).to_contain_text("cost most")
    expect(page.locator("#rarity")).to_have_text("The coach won this deal.")
    press(page, "See that pick")
    expect(page.locator(".hinted")).to_be_visible()
    expect(page.locator("#last-few")).to_be_visible()
    press(page, "Try again from here")
    finished, again = stored_games(page)
    assert finished["picks"] == slipped
    assert again["picks"]
    assert slipped.startswith(again["picks"])
    hurry(page, "a" + "x" * 2)
    expect(page.locator("#facts")).to_contain_text("Autoplayed")


def test_the_daily_deal_lets_a_game_wait_and_fills_the_calendar(phone):
    page = phone()
    hurry(page, "d")
    press(page, "Menu", "Daily deal")
    hurry(page, FINISH)
    expect(page.locator("#rarity")).to_contain_text("Streak: 1 day.")
    left = page.locator("#hand-count").inner_text()
    press(page, "Calendar")
    expect(page.locator("#days button").last).to_have_accessible_name(re.compile(f": {left} left"))
    page.locator("#days button").first.dispatch_event("click")
    expect(page.locator("#deal")).to_have_text(re.compile("Daily .* · practice"))
    hurry(page, "y")
    press(page, "Back to your game", "Menu")
    expect(page.locator("#deck-count")).to_have_text("48")
    expect(page.locator("#menu-daily")).to_contain_text(f"done: {left} left")


def test_an_app_left_open_overnight_offers_the_new_day(phone, server):
    page = phone("icon.svg", timezone_id="UTC")
    page.clock.install(time=datetime(2026, 7, 4, 23, 50, tzinfo=UTC))
    page.goto(f"{server.url}?daily=2026-07-04")
    hurry(page, f"{FINISH}n")
    expect(page.locator("#welcome-daily")).to_contain_text("done")
    page.clock.fast_forward("11:00")
    expect(page.locator("#welcome-daily")).to_contain_text("not played yet")
    page.locator("#welcome-daily").dispatch_event("click")
    expect(page.locator("#deal")).to_have_text("Daily 2026-07-05")


def test_sharing_from_this_computer_copies_the_text_and_names_the_deal(phone):
    page = phone("?deal=7&choice=1", permissions=["clipboard-read", "clipboard-write"])
    press(page, "Menu", "Share")
    expect(page.locator("#link-status")).to_have_text("It is copied.")
    expect(page.locator("#link-note")).to_contain_text("deal 7")
    assert page.evaluate("navigator.clipboard.readText()") == "Stool Solitaire: Choice, deal 7"


def test_sharing_from_a_public_address_uses_the_share_sheet_or_else_a_sheet(phone, server):
    def stand_in_for_a_host(route):
        name = urlsplit(route.request.url).path.removeprefix("/") or "index.html"
        route.fulfill(body=server.files[name], content_type=guess_type(name)[0])

    page = phone("icon.svg")
    page.route(f"{PUBLIC}**", stand_in_for_a_host)
    page.goto(f"{PUBLIC}?deal=7&choice=1")
    wait_for_sheets(page)
    hurry(page, FINISH)
    expect(page.locator("#rarity")).to_contain_text(re.compile("coach(,| won| left)"))
    for refusal, sheets in {"": 0, "AbortError": 1, "NotAllowedError": 1}.items():
        page.evaluate(SHARE_SHEET, refusal)
        press(page, "Share")
        text = page.evaluate("shared.text")
        assert "Coach: " in text
        assert text.endswith(f"\n{PUBLIC}?deal=7&choice=1")
        expect(page.get_by_role("dialog")).to_have_count(sheets)
        page.keyboard.press("Escape")
