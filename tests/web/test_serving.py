import gzip
import re
import shutil
from contextlib import closing
from http.client import HTTPConnection

import pytest
from click.testing import CliRunner

from stool_solitaire.cli import stool as group
from stool_solitaire.web import export, site
from stool_solitaire.web import server as server_module
from tests.support import PROJECT, invoke, stool
from tests.support.browser import code


def get(server, path):
    with closing(HTTPConnection("127.0.0.1", server.server_port)) as connection:
        connection.request("GET", path)
        return connection.getresponse()


def test_only_the_apps_own_files_are_served(server):
    main = code(server, "main.js")
    assert {get(server, path).status for path in ("/", "/?deal=1", f"/{main}")} == {200}
    others = ("/../site.py", "/%2e%2e/site.py", "/static/main.js", "/server.py", f"/{main}/")
    assert {get(server, path).status for path in others} == {404}


def test_only_the_code_is_cached_for_good_as_its_path_names_its_version(server):
    for name, policy in {
        code(server, "main.js"): "immutable",
        "": "no-cache",
        "sw.js": "no-cache",
    }.items():
        assert get(server, f"/{name}").headers["Cache-Control"].endswith(policy)


def test_a_busy_port_gets_a_clear_message(server):
    result = stool("web", "--port", server.server_port)
    assert result.returncode == 1
    assert f"port {server.server_port} is in use" in result.stderr


@pytest.mark.parametrize(("args", "host"), [([], "127.0.0.1"), (["--lan"], "0.0.0.0")])
def test_only_lan_leaves_loopback_and_it_shows_a_code_and_the_limit(monkeypatch, args, host):
    asked = []

    class Loopback(server_module.AppServer):
        def __init__(self, host, port):
            asked.append(host)
            super().__init__("127.0.0.1", 0)

        def serve_forever(self):
            pass

    monkeypatch.setattr("stool_solitaire.cli.web.AppServer", Loopback)
    monkeypatch.setattr("stool_solitaire.cli.web.lan_addresses", lambda: ["127.0.0.2"])
    monkeypatch.setattr("webbrowser.open", lambda address: None)
    text = CliRunner().invoke(group, ["web", *args], catch_exceptions=False).stdout
    assert asked == [host]
    # The code sets both of its colours, so it is the same in a light terminal.
    for shown in ("http://127.0.0.2:", "HTTPS", "48;5;16m", "48;5;231m"):
        assert (shown in text) == bool(args)


def test_the_site_is_under_200_kb_and_as_large_as_the_manual_says():
    manual = (PROJECT / "docs/speed.md").read_text(encoding="utf-8")
    stated = int(re.search(r"gzipped one by one \| (\d+) KB", manual)[1])
    size = sum(len(gzip.compress(content)) for content in site.files().values()) / 1000
    assert size == pytest.approx(stated, rel=0.05)
    assert size < 200


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_an_export_replaces_its_own_files_and_no_others(tmp_path, monkeypatch):
    folder, current = tmp_path / "site", site.files()
    with monkeypatch.context() as patch:
        patch.setattr(site, "files", lambda: {"main.js": b"old", "ui/gone.js": b"old"})
        export.export(folder)
    (folder / "CNAME").write_text("mine")
    assert invoke("web", "--export", folder).returncode == 0
    found = contents(folder)
    del found[export.RECEIPT]
    assert found == current | {"CNAME": b"mine"}
    assert not (folder / "ui").exists()


@pytest.mark.parametrize("exported_before", [False, True])
def test_an_export_refuses_a_file_that_is_someone_elses(tmp_path, exported_before):
    if exported_before:
        export.export(tmp_path)
    (tmp_path / "index.html").write_text("mine")
    before = contents(tmp_path)
    result = invoke("web", "--export", tmp_path)
    assert result.returncode == 2
    assert "index.html" in result.stderr
    assert contents(tmp_path) == before


def test_a_clone_with_windows_line_endings_gives_the_same_site(tmp_path):
    static = shutil.copytree(site.STATIC, tmp_path / "static")
    for path in static.rglob("*"):
        if path.is_file() and path.suffix != ".png":
            path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    assert site.files(static) == site.files()
