import os
from contextlib import ExitStack

import pytest

from tests.support.browser import PHONE, PUBLIC, UPRIGHT, chromium, find_chromium, finger, serving

# The smallest phone is also the cheapest: still, with no offline copy.
SMALLEST = {
    "viewport": dict(zip(("width", "height"), UPRIGHT, strict=True)),
    "reduced_motion": "reduce",
    "service_workers": "block",
}


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("the phone app's tests need Chromium, on PATH or in $CHROMIUM")
    with chromium() as running:
        yield running


@pytest.fixture(scope="package")
def shared_server():
    with serving() as running:
        yield running


@pytest.fixture
def server(shared_server, monkeypatch):
    """Serve files that the test may change."""
    monkeypatch.setattr(shared_server, "files", dict(shared_server.files))
    return shared_server


@pytest.fixture
def own_server():
    """Serve the app from a server that the test may stop."""
    with serving() as running:
        yield running


@pytest.fixture
def public_server():
    with serving(f"https://{PUBLIC}") as running:
        yield running


def watched(context, faults):
    """Open a page, and note each script error and each breach of its security policy."""
    page = context.new_page()
    page.set_default_timeout(20_000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    return page


@pytest.fixture
def visit(browser, server):
    """Open the app on a new phone, or in a tab beside another."""
    faults = []

    def open_page(address="", *, beside=None, before="", **options):
        context = beside.context if beside else browser.new_context(**PHONE | options)
        page = watched(context, faults)
        stack.callback(page.close if beside else context.close)
        page.add_init_script(before)
        page.goto(server.url + address)
        return page

    with ExitStack() as stack:
        yield open_page
    assert faults == []


@pytest.fixture(scope="package")
def shared_phone(browser):
    faults = []
    with browser.new_context(**PHONE | SMALLEST) as context:
        yield watched(context, faults), faults


@pytest.fixture
def phone(shared_phone, visit, server):
    """Open the app on the smallest phone, with nothing stored.

    A page that has the code already loads it in a quarter of the time, so the tests share one.
    A test that changes the files, the clock or the phone itself asks for its `own`.
    """
    page, faults = shared_phone
    send, scripts = finger(page).devtools.send, []

    def open_page(address="", *, before="", own=False, **options):
        if own or options or scripts:
            return visit(address, before=before, **SMALLEST | options)
        send("Page.enable")
        scripts.append(send("Page.addScriptToEvaluateOnNewDocument", {"source": before}))
        page.goto(server.url + address)
        return page

    yield open_page
    for other in set(page.context.pages) - {page}:
        other.close()  # Or its coach could store a game after the storage is cleared.
    for script in scripts:
        send("Page.removeScriptToEvaluateOnNewDocument", script)
        page.goto(f"{server.url}icon.svg")
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
    found, faults[:] = list(faults), []
    assert found == []
