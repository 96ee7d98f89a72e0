"""Keeping games: saving, two tabs, the record, logging, export and import."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import FIXTURES, answer, invoke, keys
from tests.support.browser import hurry, press, stored_games

EXPORT = FIXTURES / "export-v1.jsonl"
PHONE_V1 = json.loads((FIXTURES / "phone-v1.json").read_text())
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
OFF = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('') } })"


def with_storage(phone, entries):
    return phone(before=f"Object.assign(localStorage, {json.dumps(entries)})")


def until_stored(page, **fields):
    """Wait for a game that another tab saved: the browser passes it on a moment later."""
    page.wait_for_function(
        """(fields) => Object.values(localStorage).filter((text) => text.startsWith("{")).some((text) =>
          Object.entries(fields).every(([name, value]) => JSON.parse(text)[name] === value))""",
        arg=fields,
    )


def exported(page):
    with page.expect_download() as download:
        press(page, "Export")
    return download.value.path()


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def choose_file(page, content):
    file = {"name": "games.jsonl", "mimeType": "text/plain", "buffer": content}
    page.set_input_files("#import-file", file)


def log(page, scores, date=""):
    page.get_by_label("Cards left", exact=True).fill(scores)
    page.get_by_label("Date or year").fill(date)
    page.keyboard.press("Enter")


def test_version_1_storage_opens_whole_and_a_damaged_entry_is_reported(phone):
    page = with_storage(phone, PHONE_V1 | {"stool-solitaire/game/x": "{broken"})
    expect(page.get_by_role("alert")).to_contain_text("set aside")
    expect(page.locator(".glasses #deal")).to_have_text("Deal 120 · 1 slip · shift")
    press(page, "Menu", "Your record")
    assert lines(exported(page).read_text()) == lines(EXPORT.read_text())


def test_storage_from_a_newer_version_is_left_untouched(phone):
    entries = PHONE_V1 | {"stool-solitaire/version": "4"}
    page = with_storage(phone, entries)
    hurry(page, "d")
    expect(page.get_by_role("alert")).to_contain_text("newer version")
    assert page.evaluate("({...localStorage})") == entries


@pytest.mark.parametrize("breakage", [FULL, OFF], ids=["full", "off"])
def test_when_storage_throws_the_game_warns_plays_and_can_export(phone, breakage):
    page = phone("?deal=108", before=breakage)
    expect(page.get_by_role("alert")).to_contain_text("not being saved")
    press(page, "OK")
    hurry(page, keys(108) + "m")
    expect(page.get_by_role("alert")).to_be_hidden()
    page.get_by_label("Lap").check()
    expect(page.locator("#lap-problem")).to_contain_text("not being saved")
    press(page, "Your record")
    log(page, "8")
    expect(page.locator("#real-status")).to_contain_text("not saving")
    expect(page.locator("#real-status")).to_be_in_viewport()
    choose_file(page, EXPORT.read_bytes())
    expect(page.locator("#transfer-status")).to_contain_text("Nothing was added")
    assert [game["left"] for game in lines(exported(page).read_text())[1:]] == [0, 8]


def test_a_browser_that_refuses_to_keep_storage_for_good_still_saves(phone):
    refuse = """window.asked = 0;
      navigator.storage.persist = async () => { if (asked++) throw new Error(); return false }"""
    page = phone("?deal=108", before=refuse)
    hurry(page, f"{keys(108)}b{keys(108)}")
    assert page.evaluate("asked") >= 2
    assert [game["left"] for game in stored_games(page)] == [0, 0]
    expect(page.get_by_role("alert")).to_be_hidden()


def test_two_tabs_keep_both_games_and_each_can_be_taken_up(phone):
    first = phone("?deal=108")
    second = phone("?daily=", beside=first)
    hurry(second, "12")
    until_stored(first, picks="LR")
    first.reload()
    hurry(first, "1")
    until_stored(second, picks="LRL")
    second.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(second.locator("#unseen-count")).to_have_text("47")
    hurry(second, "nd")
    until_stored(first, moves=1)
    first.bring_to_front()
    press(first, "Menu", "Your record", "Your games", "Unfinished")
    expect(first.get_by_role("button", name="Take up")).to_have_count(2)
    first.get_by_role("button", name="Take up").first.dispatch_event("click")
    expect(first.locator("#deck-count")).to_have_text("48")


def test_a_lifetime_is_logged_and_moves_both_ways(phone):
    page = phone()
    press(page, "Menu", "Your record")
    for scores, date, said in [
        ("3", "", "always even"),
        ("0", "04/07/98", "ambiguous"),
        ("0", "1998", "Recorded for 1998"),
        ("6 8 12", "", "Recorded 3 games"),
    ]:
        log(page, scores, date)
        expect(page.locator("#real-status")).to_contain_text(said)
    press(page, "Undo")
    expect(page.locator("#real-status")).to_contain_text("Taken back")
    page.get_by_text("Many games").click()
    for wins, said in (("601", "more wins than games"), ("3", "600 games and 3 wins")):
        page.get_by_label("Games", exact=True).fill("600")
        page.get_by_label("Wins", exact=True).fill(wins)
        page.keyboard.press("Enter")
        expect(page.locator("#tally-status")).to_contain_text(said)
    expect(page.locator("#totals")).to_contain_text("4 wins, against 4.2")
    for said, encoding in (("Added 5 games", "utf-16"), ("Added 0 games", "utf-8")):
        choose_file(page, EXPORT.read_text().encode(encoding))
        expect(page.locator("#transfer-status")).to_contain_text(said)
    invoke("import", exported(page))
    played = answer("stats")["played"]
    expect(page.locator("#totals dd").first).to_have_text(str(played))


def test_a_long_import_shows_progress_and_every_game_can_be_found(phone):
    header, won, _, _, real, _ = lines(EXPORT.read_text())
    many = [real | {"id": f"{n:032x}"} for n in range(250)]
    page = phone()
    press(page, "Menu", "Your record")
    page.evaluate("""window.shares = []; new MutationObserver(([{ target }]) =>
      target.hidden || shares.push(target.value)).observe(window["import-progress"], { attributes: true })""")
    choose_file(page, "\n".join(map(json.dumps, [header, won, *many])).encode())
    expect(page.locator("#transfer-status")).to_contain_text("Added 251 games")
    assert any(0 < share < 1 for share in page.evaluate("shares"))
    press(page, "Your games", "Older")
    expect(page.locator("#page")).to_have_text("21–40 of 251")
    press(page, "Remove")
    expect(page.locator("#listed li").last).to_contain_text("Taken back: 2026-12-2")
    press(page, "Removed", "Restore", "Real cards")
    expect(page.locator("#page")).to_have_text("1–20 of 250")
    press(page, "Wins", "Open")
    expect(page.locator("#deal")).to_have_text("Deal 108 · practice")


def test_an_export_goes_to_a_share_sheet_that_takes_files_and_else_is_downloaded(phone):
    page = phone("?deal=108")
    hurry(page, keys(108) + "v")
    page.evaluate("""() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => { window.text = file.text() };
    }""")
    press(page, "Export")
    shared = page.evaluate("window.text")
    page.evaluate("() => { navigator.share = () => Promise.reject(new TypeError()) }")
    assert exported(page).read_text() == shared
    assert lines(shared)[1]["left"] == 0
