import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support import scratch_folder
from tests.support.release import RELEASES, unpack_release

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # By default, a tenth of the suite's Python time goes on collecting.


def pytest_collection_modifyitems(items):
    """Start with the browser's long tests, so that no worker is left waiting on one at the end."""
    items.sort(key=lambda item: item.path.parent.name != "web")


@pytest.fixture(autouse=True)
def home(monkeypatch):
    """Give every test a data folder of its own, which does not exist yet."""
    monkeypatch.delenv("NO_COLOR", raising=False)
    with scratch_folder() as folder:
        monkeypatch.setenv("STOOL_HOME", str(Path(folder, "home")))
        yield Path(folder, "home")


@pytest.fixture(scope="session", params=RELEASES, ids=RELEASES.get)
def release_version(request):
    """The format version that `release` writes."""
    return request.param


@pytest.fixture(scope="session")
def release(release_version, tmp_path_factory):
    """The folder that holds a released package. A test that asks for it runs once for each."""
    source = unpack_release(tmp_path_factory.mktemp("release"), RELEASES[release_version])
    if not source:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("comparing with the release needs a clone with its whole history")
    return source
