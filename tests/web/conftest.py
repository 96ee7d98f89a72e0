import os
from functools import partial

import pytest

from tests.support.browser import PHONE, PUBLIC, chromium, find_chromium, serving


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("the phone app's tests need Chromium, on PATH or in $CHROMIUM")
    with chromium() as running:
        yield running


@pytest.fixture
def server():
    with serving() as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Open the app on a phone. Any script error, or request to another origin, fails the test."""
    contexts, faults = [], []

    def check_origin(request):
        if server.url[:-1] not in request.url and not request.url.startswith(PUBLIC):
            faults.append(request.url)

    def open_page(address="", *, beside=None, before="", **options):
        if not beside:
            contexts.append(browser.new_context(**PHONE | options))
        page = (beside.context if beside else contexts[-1]).new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", check_origin)
        page.add_init_script(before)
        page.goto(server.url + address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def phone(visit):
    """Open the app on the smallest phone, which is also the cheapest: still, with no offline copy."""
    smallest = {"width": 320, "height": 568}
    return partial(visit, viewport=smallest, reduced_motion="reduce", service_workers="block")
