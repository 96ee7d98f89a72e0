"""Keeping games: saving, two tabs, the record, logging, export and import."""

import json

from playwright.sync_api import expect

from tests.support import FIXTURES, answer, invoke, keys
from tests.support.browser import hurry, press, set_hidden, stored_games, tap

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


def exported(page, button="Export"):
    with page.expect_download() as download:
        press(page, button)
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


def fill_tally(page, games, wins, date=""):
    for name, value in {"games": games, "wins": wins, "date": date}.items():
        page.fill(f"#tally-{name}", value)


def says(page, id_, words):
    expect(page.locator(f"#{id_}")).to_contain_text(words)


def test_version_1_storage_opens_whole_and_a_damaged_entry_is_reported(phone):
    page = with_storage(phone, PHONE_V1 | {"stool-solitaire/game/x": "{broken"})
    expect(page.get_by_role("alert")).to_contain_text("set aside")
    expect(page.locator(".glasses #status")).to_contain_text("shift")
    press(page, "Menu", "Your record")
    assert lines(exported(page).read_text())[1:] == lines(EXPORT.read_text())[1:]


def test_with_storage_off_the_game_warns_plays_and_can_export(phone):
    page = phone("?deal=108", before=OFF)
    expect(page.get_by_role("alert")).to_contain_text("not being saved")
    hurry(page, keys(108) + "v")
    press(page, "Log real cards")
    log(page, "8")
    says(page, "real-status", "not saving")
    expect(page.locator("#real-status")).to_be_in_viewport()
    press(page, "Close")
    choose_file(page, EXPORT.read_bytes())
    says(page, "transfer-status", "Nothing was added")
    assert [game["left"] for game in lines(exported(page).read_text())[1:]] == [0, 8]


def test_unsaved_games_outlast_a_reload_and_are_saved_on_return(phone):
    fills = "if (this === localStorage && !sessionStorage.freed) throw new Error('full');"
    page = phone(
        "?deal=108",
        own=True,
        before=f"""{{ const set = Storage.prototype.setItem;
      Storage.prototype.setItem = function (...entry) {{ {fills} set.apply(this, entry) }} }}""",
    )
    hurry(page, keys(108))
    page.on("dialog", lambda leaving: leaving.accept())
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("not being saved")
    assert lines(exported(page).read_text())[1]["left"] == 0
    page.evaluate("sessionStorage.freed = true")
    set_hidden(page, False)
    expect(page.locator("#unsaved")).to_be_hidden()
    assert 0 in [game["left"] for game in stored_games(page)]


def test_a_row_changes_its_place_and_the_list_turns_quickly_and_opens_at_the_latest(phone):
    invoke("record", "--games", 600, "--wins", 4)
    invoke("record", *[0] * 130)
    page = phone()
    press(page, "Menu", "Your record")
    choose_file(page, invoke("export").stdout.encode())
    says(page, "transfer-status", "Added 131 games")
    press(page, "Your games")
    page.get_by_label("Already in my tally of 600").first.check()
    says(page, "listed li:first-child", "in the tally")
    tap(page, ["older"] * 5, after=100)
    expect(page.locator("#page")).to_have_text("101–120 of 131")
    page.locator("#listed li").last.scroll_into_view_if_needed()
    expect(page.locator("#older")).to_be_in_viewport()
    press(page, "Close", "Your games")
    expect(page.locator("#page")).to_have_text("1–20 of 131")


def test_a_tab_that_could_not_save_leaves_finished_what_another_tab_finished(phone):
    first = phone("?daily=")
    hurry(first, "111")
    second = phone(beside=first)
    until_stored(second, picks="LLL")
    first.evaluate(f"() => {{ window.setItem = Storage.prototype.setItem; {FULL} }}")
    hurry(first, "1")
    first.evaluate("() => { Storage.prototype.setItem = window.setItem }")
    hurry(second, "2" * 49)
    until_stored(first, status="finished")
    hurry(first, "1")
    assert [game["status"] for game in stored_games(first) if "daily" in game] == ["finished"]


def test_a_lifetime_is_logged_once_and_moves_both_ways(phone):
    page = phone()
    press(page, "Menu", "Your record", "Log real cards")
    fill_tally(page, "600", "")
    for scores, date, said in [
        ("0", "04/07/98", "ambiguous"),
        ("0", "4th of July 1998", "Recorded for 1998-07-04: Classic"),
        ("6 8 12", "Today", "Recorded 3 games"),
        ("3", "", "always even"),
    ]:
        log(page, scores, date)
        says(page, "real-status", said)
    press(page, "Undo")
    says(page, "question", "6 left, 8 left, 12 left")
    press(page, "Take back")
    expect(page.locator("#tally-tick")).to_be_checked()
    press(page, "Log a tally")  # What was half typed is still there.
    says(page, "tally-status", "A tally with 0 wins cannot hold")
    fill_tally(page, "600", "3", "since 1990")
    press(page, "Log a tally")
    expect(page.get_by_label("Already in my tally of 600")).not_to_be_checked()
    page.fill("#real-date", "2003")
    expect(page.get_by_label("Already in my tally of 600")).to_be_checked()
    press(page, "Correct")
    fill_tally(page, "600", "4", "1990-2020")
    press(page, "Save the tally")
    says(page, "tally-status", "Classic in all: 600 played, 4 won.")
    expect(page.locator("#tally-status")).to_be_in_viewport(ratio=1)
    press(page, "Choice")
    log(page, "0 4")
    says(page, "real-status", "Choice in all: 2 played, 1 won.")
    press(page, "Close")
    says(page, "totals", "4 wins, against 4.2")
    choose_file(page, b"a shopping list")
    says(page, "transfer-status", "not a Stool Solitaire export")
    choose_file(page, EXPORT.read_text().encode("utf-16"))
    says(page, "transfer-status", "Added 5 games")
    invoke("import", exported(page))
    assert answer("stats")["played"] == 603
    expect(page.locator("#totals dd").first).to_have_text("603")


def test_the_record_leads_with_the_mode_on_the_table_and_opens_any_result(phone):
    page = with_storage(phone, json.loads((FIXTURES / "phone-v3.json").read_text()))
    press(page, "Menu", "Your record")
    says(page, "totals h3", "Choice")
    says(page, "totals", "Picks like those of your last")  # One of its games is being reviewed.
    expect(page.locator("#totals dl")).to_be_in_viewport(ratio=1)
    says(page, "more-totals", "Latest classic wins")
    press(page, "Your games")
    page.select_option("#lists", "wins")
    page.select_option("#list-games", "classic")
    press(page, "Open")
    says(page, "facts", "Deal 108")
    expect(page.get_by_role("heading", name="You win")).to_be_visible()


def test_a_long_import_shows_progress_and_no_page_skips_a_game(phone):
    header, _, _, _, real, _ = lines(EXPORT.read_text())
    many = [real | {"id": f"{n:032x}"} for n in range(122)]
    page = phone()
    press(page, "Menu", "Your record")
    page.evaluate("""window.shares = []; new MutationObserver(([{ target }]) =>
      target.hidden || shares.push(target.value)).observe(window["import-progress"], { attributes: true })""")
    choose_file(page, "\n".join(map(json.dumps, [header, *many])).encode())
    says(page, "transfer-status", "Added 122 games")
    assert any(0 < share < 1 for share in page.evaluate("shares"))
    press(page, "Your games", "Remove", "Remove", "Remove", "Restore")
    expect(page.locator("#listed li").last).to_contain_text("Put back")
    expect(page.locator("#page")).to_have_text("1–18 of 120")
    press(page, "Older")
    expect(page.locator("#listed li > span").first).to_have_id(f"game-{many[-21]['id']}")
    page.select_option("#lists", "wins")
    expect(page.locator("#page")).to_have_text("No such games.")


def test_an_export_goes_to_a_share_sheet_and_can_always_be_downloaded(phone):
    refuse = "navigator.storage.persist = async () => { window.asked = true; throw new Error() }"
    page = phone("?deal=108", before=refuse)
    hurry(page, keys(108) + "v")
    assert page.evaluate("asked")
    page.evaluate("""() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => { window.text = file.text() };
    }""")
    press(page, "Export")
    shared = page.evaluate("window.text")
    assert lines(shared)[1]["left"] == 0
    rejecting = "(name) => { navigator.share = () => Promise.reject(new DOMException('', name)) }"
    page.evaluate(rejecting, "NotAllowedError")
    assert exported(page).read_text() == shared
    page.evaluate(rejecting, "AbortError")
    press(page, "Export")
    expect(page.locator("#transfer-status")).to_be_in_viewport()
    assert exported(page, "Download").read_text() == shared
