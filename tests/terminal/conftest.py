import pytest

from stool_solitaire.choice.advice import Advice
from stool_solitaire.choice.review import Mistake, Review
from stool_solitaire.sitting import table

MISTAKES = (20, 40)


@pytest.fixture(autouse=True)
def quick_review(monkeypatch, request):
    """Stand in for the coach's review, which takes a while, unless a test asks for the real one."""

    def review(_, picks):
        mistakes = [Mistake(index, 15) for index in MISTAKES if index < len(picks)]
        return Review(
            2, [Advice("L", 0.5, 0.5, False)] * len(picks), 30, mistakes, [0.5] * len(picks)
        )

    if "real_review" not in request.fixturenames:
        monkeypatch.setattr(table, "review", review)


@pytest.fixture
def real_review():
    """Ask for this to keep the coach's own review."""
