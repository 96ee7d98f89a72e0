"""The offline copy: making it, repairing it, and replacing it with a new version."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect

from stool_solitaire.web import site
from stool_solitaire.web.server import HEADERS
from stool_solitaire.words.texts import ROAD
from tests.support import calls, keys
from tests.support.browser import PUBLIC, code, finger, hurry, press, set_hidden, stored_games, tap
from tests.support.release import RELEASES, released_site

WAIT = """async (condition) => {
  const deadline = Date.now() + 30000, holds = () => conditions[condition[0]](condition[1]);
  const conditions = {
    controlled: () => navigator.serviceWorker.controller,
    gone: async (name) => !(await caches.has(name)),
    whole: async (count) => {
      const [name] = await caches.keys();
      return name && (await (await caches.open(name)).keys()).length === count;
    },
  };
  while (!(await holds())) {
    if (Date.now() > deadline) throw Error(`never ${condition}`);
    await new Promise((done) => setTimeout(done, 50));
  }
}"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
  return worker?.state;
}"""


@pytest.fixture
def server(own_server):
    return own_server


@pytest.fixture
def new_version(tmp_path):
    static = shutil.copytree(site.STATIC, tmp_path / "static")
    with (static / "main.js").open("a") as script:
        script.write("document.title = 'New';")
    return site.files(static)


def installed(visit, address=""):
    page = visit(address, reduced_motion="reduce")
    page.evaluate(WAIT, ["controlled"])
    finger(page).devtools.send("Network.clearBrowserCache")  # Only the offline copy may answer.
    return page


def test_the_games_and_the_coach_run_under_a_sub_path_with_the_server_stopped(visit, server):
    server.files = {f"games/stool/{name}": content for name, content in server.files.items()}
    page = installed(visit, "games/stool/")
    server.files = {}  # Connections that are still open get nothing either.
    server.shutdown()
    server.server_close()
    page = visit("games/stool/index.html?deal=1", beside=page)
    hurry(page, keys(1))
    expect(page.locator("#result")).to_contain_text("20 cards left")
    page = visit("games/stool/?deal=1&choice=1", beside=page)
    page.keyboard.press("h")
    expect(page.locator("#message .hint")).to_be_visible()
    hurry(page, "p")
    expect(page.locator("#status")).to_have_text("Lesson 1 of 12")


def road(page):
    """Return what the menu says of the road, once it knows."""
    press(page, "Menu")
    page.wait_for_selector("#road")
    expect(page.locator("#road")).not_to_have_text(ROAD["checking"], timeout=20_000)
    said = page.inner_text("#road")
    press(page, "Close")
    return said


def test_a_public_host_may_change_white_space_and_add_to_the_page(visit, public_server):
    for name, content in public_server.files.items():
        if not name.endswith(".png"):
            public_server.files[name] = content.replace(b"\n", b" \r\n").replace(b"\n  ", b"\n\t")
    public_server.files["index.html"] += b"<!-- Hosted here for free -->"
    page = visit("icon.svg")
    page.goto(public_server.url)
    assert road(page) == ROAD["ready"]
    finger(page).devtools.send("Network.clearBrowserCache")
    public_server.files = {}
    page.context.set_offline(True)
    page.reload()
    assert road(page) == ROAD["ready"]


def test_it_is_not_ready_while_a_file_is_changed_or_missing_or_the_signal_is_gone(visit, server):
    name, sound = code(server, "ui/coach-worker.js"), dict(server.files)
    server.files[name] += b"void 0;"
    page = visit()
    assert road(page) == ROAD["changed"]
    del server.files[name]
    assert road(page) == ROAD["changed"]
    server.files = sound
    assert road(page) == ROAD["ready"]
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    page.context.set_offline(True)
    assert road(page) == ROAD["no signal"]


def test_over_a_local_network_it_says_what_to_do_instead(visit, server):
    page = visit("icon.svg")
    page.goto(server.url.replace("127.0.0.1", PUBLIC))
    assert road(page) == ROAD["no https"]
    assert [state for state, words in ROAD.items() if "ready" in words.lower()] == ["ready"]


def test_chromium_reads_the_copy_itself_whatever_the_host_says_that_its_files_vary_by(
    visit, server, monkeypatch
):
    monkeypatch.setitem(HEADERS, "Vary", "*")
    page = installed(visit)
    server.files = {}
    page.reload()
    press(page, "Menu")
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()
    source = "performance.getEntriesByName(document.scripts[0].src)[0].workerFinalSourceType"
    assert page.evaluate(source) == "cache"


def test_play_need_not_wait_for_the_sheets_and_one_that_was_asked_for_opens_later(phone):
    page, held = phone("icon.svg", own=True), []
    page.route("**/ui/sheets/index.js", lambda route: held.append(route))
    with page.expect_request("**/ui/sheets/index.js"):
        page.goto(page.url.replace("icon.svg", "?deal=108"))
    page.keyboard.type("dm")
    expect(page.locator("#counts")).to_contain_text("Hand 4 ")
    held[0].continue_()
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()


def test_a_signal_that_is_lost_before_the_sheets_load_is_explained(phone, server):
    del server.files[code(server, "ui/sheets/menu.js")]
    page = phone("?deal=108", own=True)
    press(page, "Menu")
    expect(page.get_by_role("alert")).to_contain_text("Reload with a signal")
    page.keyboard.type("d")
    expect(page.locator("#counts")).to_contain_text("Hand 4 ")


def test_a_visit_repairs_a_copy_that_the_browser_has_cleared(visit, server):
    page = installed(visit)
    page.evaluate(
        "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"
    )
    page.reload()
    page.evaluate(WAIT, ["whole", len(server.files) - 1])
    server.files = {}
    page.reload()
    expect(page.locator("#draw")).to_be_visible()


def test_a_mixture_of_two_versions_is_refused_and_the_whole_one_taken(visit, server, new_version):
    page = installed(visit, "?deal=108")
    tap(page, calls(108)[:5])
    games = stored_games(page)
    server.files = new_version | {"index.html": server.files["index.html"]}
    assert page.evaluate(UPDATE) == "redundant"
    server.files = new_version
    assert page.evaluate(UPDATE) == "activated"
    page.reload()
    expect(page).to_have_title("New")
    assert stored_games(page) == games


def test_an_update_waits_for_a_result_and_comes_in_the_background_with_the_game_intact(
    visit, server, new_version
):
    page = installed(visit, "?deal=1")
    hurry(page, keys(1))
    server.files = new_version
    page.evaluate(
        "() => { navigator.serviceWorker.oncontrollerchange = () => (window.isNew = true) }"
    )
    set_hidden(page, False)  # A return from the background looks for an update.
    page.wait_for_function("() => window.isNew")
    page.evaluate("() => { navigation.onnavigate = () => (window.isLeaving = true) }")
    set_hidden(page, True)
    assert not page.evaluate("window.isLeaving")
    set_hidden(page, False)
    hurry(page, "nd")
    games = stored_games(page)
    set_hidden(page, True)
    expect(page).to_have_title("New")
    expect(page.locator("#counts")).to_contain_text("Deck 48 ")
    assert stored_games(page) == games


def test_an_open_page_keeps_its_own_coach_and_the_next_visit_drops_the_old_copy(
    visit, server, new_version
):
    page = installed(visit, "?deal=7&choice=1")
    (cache,), coach = page.evaluate("caches.keys()"), code(server, "ui/coach-worker.js")
    server.files = new_version
    assert page.evaluate(UPDATE) == "activated"
    server.files = {}
    with page.expect_worker() as started:
        press(page, "Hint")
    expect(page.locator("#message .hint")).to_be_visible()
    assert started.value.url == server.url + coach
    assert coach not in new_version
    page.reload()
    page.evaluate(WAIT, ["gone", cache])


@pytest.mark.parametrize("commit", RELEASES)
def test_an_offline_phone_with_a_release_updates_with_its_games(visit, server, commit, tmp_path):
    if not (released := released_site(commit, tmp_path)):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("this needs a clone with its whole history")
    today, server.files = server.files, released
    old = installed(visit, "?deal=108")
    tap(old, calls(108)[:5])
    games = stored_games(old)

    server.files = today
    assert old.evaluate(UPDATE) == "activated"
    server.files = {}
    new = visit(beside=old)
    assert new.evaluate("document.scripts[0].src").endswith(
        next(name for name in today if name.endswith("/main.js"))
    )
    expect(new.locator("#message")).to_contain_text("This is where you got to")
    assert stored_games(new) == games


def test_chromium_finds_the_manifest_and_its_icon_good_enough_to_install(phone, server):
    send = finger(phone(own=True)).devtools.send
    manifest = send("Page.getAppManifest")
    (icon,) = json.loads(manifest["data"])["icons"]
    width = int.from_bytes(server.files[icon["src"]][16:20])
    assert manifest["errors"] == []
    assert icon["sizes"] == f"{width}x{width}" == "512x512"
