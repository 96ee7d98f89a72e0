"""A kernel is compiled afresh unless the file that keeps it is whole and up to date."""

import errno
import runpy

import numba
import pytest

from stool_solitaire.odds.compiler import cache, inlined, kernel


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Return a function that loads a tiny package as a new process would, and runs its kernel."""
    (tmp_path / "odds").mkdir()
    (tmp_path / "odds" / "helper.py").write_text("def helper(): return 1")
    (tmp_path / "odds" / "main.py").write_text("def answer(): return helper()")
    monkeypatch.setattr(cache, "PACKAGE", tmp_path)
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))

    def start():
        cache._ingredients.cache_clear()
        helper = inlined(runpy.run_path(str(tmp_path / "odds" / "helper.py"))["helper"])
        main = runpy.run_path(str(tmp_path / "odds" / "main.py"), {"helper": helper}, __name__)
        answer = kernel(main["answer"])
        return f"{answer()}, {'kept' if answer.stats.cache_hits else 'compiled'}"

    yield start
    cache._ingredients.cache_clear()


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda saved: b"", id="emptied"),
        pytest.param(lambda saved: saved[: len(saved) // 2], id="cut"),
        pytest.param(
            lambda saved: saved[:999] + bytes([saved[999] ^ 1]) + saved[1000:], id="one bit"
        ),
    ],
)
def test_a_damaged_file_is_replaced(start, tmp_path, damage):
    start()
    [file] = tmp_path.glob("cache/*/*")
    file.write_bytes(damage(file.read_bytes()))
    assert start() == "1, compiled"
    assert start() == "1, kept"


def test_a_change_to_another_file_takes_effect(start, tmp_path):
    start()
    (tmp_path / "odds" / "helper.py").write_text("def helper(): return 2")
    assert start() == "2, compiled"
    assert len([*tmp_path.glob("cache/*/*")]) == 1


def test_a_file_that_can_be_neither_read_nor_replaced_is_done_without(start, tmp_path):
    start()
    [file] = tmp_path.glob("cache/*/*")
    file.unlink()
    file.mkdir()
    assert start() == "1, compiled"


def test_with_no_folder_to_write_to_it_still_runs(start, monkeypatch):
    def refuse(_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(numba.core.caching._CacheLocator, "ensure_cache_path", refuse)
    assert start() == "1, compiled"
    assert start() == "1, compiled"
