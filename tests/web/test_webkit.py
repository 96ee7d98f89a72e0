"""A short run in WebKitGTK, which has the engine of every browser on an iPhone."""

import os
import shutil
import signal
import socket
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.utils import is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import FIXTURES, calls, invoke, watchdog
from tests.support.browser import sides, solution
from tests.support.history import WINNING_PICKS

MINI_BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
CLICK = "for (const selector of arguments[0]) document.querySelector(selector).click()"
CATCH_DOWNLOAD = """
HTMLAnchorElement.prototype.click = () => {};
URL.createObjectURL = (file) => { file.text().then((text) => (window.exported = text)); return "blob:"; };
"""


def until(condition):
    return WebDriverWait(None, 60, poll_frequency=0.05).until(lambda _: condition())


@pytest.fixture
def webkit(tmp_path):
    if not (MINI_BROWSER and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("the WebKit run needs Debian's webkit2gtk-driver, xvfb and xauth")
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    command = ["xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
    env = os.environ | {"HOME": str(tmp_path), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with subprocess.Popen(command, env=env, start_new_session=True) as driver:
        try:
            until(lambda: is_connectable(port, "127.0.0.1"))
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(MINI_BROWSER)
            options.add_argument("--automation")
            address = f"http://127.0.0.1:{port}"
            config = ClientConfig(address, timeout=60)
            with webdriver.Remote(address, options=options, client_config=config) as browser:
                browser.file_detector = UselessFileDetector()  # The browser can read our files.
                browser.set_window_size(420, 860)
                yield browser
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
            with watchdog(driver, seconds=10):
                driver.wait()


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's, to itself.
def test_both_games_a_review_a_puzzle_a_reload_no_signal_an_export_and_an_import(
    webkit, own_server
):
    server = own_server

    def click(*selectors):
        webkit.execute_script(CLICK, selectors)

    def shows(id_, text):
        until(lambda: text in webkit.find_element(By.ID, id_).text)

    moves = [f"#{call}" for call in calls(108)]
    webkit.get(f"{server.url}?deal=108")
    shows("status", "Classic")
    click(*moves[:20])
    webkit.refresh()
    shows("message", "Welcome back")
    click(*moves[20:])
    shows("result", "You win!")

    until(lambda: webkit.execute_script("return Boolean(navigator.serviceWorker.controller)"))
    server.files = {}
    server.shutdown()
    server.server_close()
    webkit.get(f"{server.url}?deal=1&choice=1")
    shows("status", "Choice")
    click(*(f"#{side}" for side in sides(WINNING_PICKS)))
    shows("result", "You win!")
    shows("remarks", "The coach")
    until(lambda: webkit.find_elements(By.CSS_SELECTOR, "#result-graph svg"))
    click("#result-graph [data-number='30']")
    shows("status", "Pick 30")
    shows("left", "%")

    webkit.get(f"{server.url}?puzzle=12")
    shows("status", "Lesson 12 of 12")
    click(*(f"#{side}" for side in sides(solution(12))))
    shows("result", "Solved")

    click("[data-action=menu]")
    shows("menu", "Your record")
    click("[data-action=record]")
    shows("record", "Your record")
    webkit.execute_script("document.getElementById('import-file').hidden = false")
    webkit.find_element(By.ID, "import-file").send_keys(str(FIXTURES / "export-v1.jsonl"))
    shows("transfer-status", "Added 5 games")
    webkit.execute_script(CATCH_DOWNLOAD)
    click("#export")
    exported = until(lambda: webkit.execute_script("return window.exported"))
    assert invoke("import", "-", typed=exported).stdout.startswith("Added 8 games")
