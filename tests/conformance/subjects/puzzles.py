"""The calls for the puzzles' book, their judging and their words."""

import hashlib

from stool_solitaire.choice import puzzles
from stool_solitaire.core.cards import codes, from_codes
from stool_solitaire.core.choice import View
from stool_solitaire.words import puzzles as words


def view_of(hand, offer, unseen):
    return View(from_codes(hand), from_codes(offer), frozenset(from_codes(unseen)))


def puzzle(number):
    game = puzzles.puzzle(number)
    return [codes(game.hand), codes(game.offer), codes(game.deck), puzzles.lesson(number)]


def judged(view):
    refuted = filter(None, (puzzles.refutation(view, pick) for pick in "LR"))
    lines = (f"{each.picks} loses to {codes(each.order)}".strip() for each in refuted)
    return [puzzles.safe_picks(view), puzzles.nudge(view), *lines]


def said(view):
    refuted = filter(None, (puzzles.refutation(view, pick) for pick in "LR"))
    misses = (words.missed(view, each.picks[0], each) for each in refuted)
    return [words.nudged(view), *misses]


def solved(first, step):
    """Digest the judging of each pick, in a spread of the book."""
    lines = []
    for number in range(first, puzzles.TOTAL + 1, step):
        game = puzzles.puzzle(number)
        while view := game.view:
            lines += judged(view)
            game, _ = game.lay(puzzles.safe_picks(view)[0])
    return hashlib.sha1("\n".join(lines).encode()).hexdigest()[:12]


CALLS = {
    "puzzle": puzzle,
    "puzzle_counts": lambda: [puzzles.TOTAL, puzzles.LESSONS],
    "puzzle_judged": lambda *cards: judged(view_of(*cards)),
    "puzzle_said": lambda *cards: said(view_of(*cards)),
    "puzzles_solved": solved,
}
