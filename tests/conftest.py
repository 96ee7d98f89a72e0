import gc
from pathlib import Path

import pytest
from hypothesis import settings

from stool_solitaire.odds.workers import cores
from tests.support import scratch_folder

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # By default, a tenth of the suite's Python time goes on collecting.


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Tests in a browser or a terminal spend time waiting, so a spare worker fills the gaps."""
    return cores() + 1


def pytest_collection_modifyitems(items):
    """Start with the browser's long tests, so that no worker is left waiting on one at the end."""
    items.sort(key=lambda item: item.path.parent.name != "web")


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path_factory):
    """Give every test a data folder of its own, which does not exist yet."""
    monkeypatch.delenv("NO_COLOR", raising=False)
    with scratch_folder() as folder:
        monkeypatch.setenv("STOOL_HOME", str(Path(folder, "home")))
        # A game that cannot be saved is written to the user's home, which tests must not litter.
        for name in ("HOME", "USERPROFILE"):
            monkeypatch.setenv(name, str(tmp_path_factory.getbasetemp()))
        yield Path(folder, "home")
