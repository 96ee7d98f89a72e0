import pytest


@pytest.fixture
def path(home):
    """Where the store goes, in a folder that exists."""
    home.mkdir()
    return home / "history.sqlite3"
