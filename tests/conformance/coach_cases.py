"""The coach's cases. After changing the coach: `python -m tests.conformance.coach_cases`."""

import json
from pathlib import Path

from stool_solitaire import choice
from stool_solitaire.choice.advice import advise, search
from stool_solitaire.choice.position import position_of
from stool_solitaire.choice.review import review
from stool_solitaire.core.cards import from_codes

FILE = Path(__file__).with_name("coach.json")
CASES = json.loads(FILE.read_bytes())


def plain(value):
    """Return named tuples as the objects that the JavaScript gives."""
    if not hasattr(value, "_asdict"):
        return value
    fields = value._asdict().items()
    return {name.replace("_left", "Left"): plain(field) for name, field in fields}


def view_answers(case):
    hand, offer, unseen = (from_codes(case[part]) for part in ("hand", "offer", "unseen"))
    view = choice.View(hand, offer, frozenset(unseen))
    # The scores show a difference between the languages long before it changes a pick.
    return {"advice": plain(advise(view)), "scores": plain(search(position_of(view)))}


def deck_answers(case):
    game = choice.play(from_codes(case["cards"]), choice.coach)
    return {"picks": game.picks, "left": len(game.hand)}


def game_answers(case):
    return plain(review(from_codes(case["cards"]), case["picks"]))


ANSWERS = {"views": view_answers, "decks": deck_answers, "games": game_answers}


def rewrite():
    """Replace every expected value with what the Python gives now, one case a line."""
    parts = [f'"command": {json.dumps(CASES["command"])}']
    for kind, answers in ANSWERS.items():
        lines = (json.dumps(case | {"expected": answers(case)}) for case in CASES[kind])
        parts.append(f'"{kind}": [\n' + ",\n".join(lines) + "\n]")
    FILE.write_text("{\n" + ",\n".join(parts) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    rewrite()
