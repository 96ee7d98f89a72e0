import pytest

from stool_solitaire.choice.review import CostlyPick, Review
from stool_solitaire.sitting import sitting as sitting_module

COSTLIEST = 40


@pytest.fixture(autouse=True)
def quick_review(monkeypatch):
    """Stand in for the coach's review, which takes a while. Real processes keep the real one."""

    def review(_, picks):
        return Review(2, CostlyPick(COSTLIEST, None) if len(picks) > COSTLIEST else None)

    monkeypatch.setattr(sitting_module, "review", review)
