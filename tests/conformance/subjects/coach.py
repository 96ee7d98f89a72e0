"""The calls for the coach's words."""

from stool_solitaire.choice.advice import Advice, Chances
from stool_solitaire.core.cards import from_codes
from stool_solitaire.core.choice import View
from stool_solitaire.words import choice


def advice_from(data):
    return Advice(data["pick"], data["chances"] and Chances(**data["chances"]))


def hint(hand, offer, unseen, advice):
    view = View(from_codes(hand), from_codes(offer), frozenset(from_codes(unseen)))
    return choice.hint(view, advice_from(advice))


CALLS = {
    "hint": hint,
    "beside_the_coach": choice.beside_the_coach,
}
