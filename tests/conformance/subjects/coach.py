"""The calls for the coach."""

from stool_solitaire import choice, deal
from stool_solitaire.choice.advice import advise
from stool_solitaire.choice.level import Level, Step, level
from stool_solitaire.choice.position import position_of
from stool_solitaire.choice.review import review
from stool_solitaire.choice.search import search
from stool_solitaire.core.cards import Card, codes, from_codes
from stool_solitaire.core.choice import View
from stool_solitaire.words import coach


def plain(value):
    """Return a value as the JavaScript gives it, but with each list of cards as one text."""
    if isinstance(value, Card):
        return str(value)
    if hasattr(value, "_asdict"):
        fields = value._asdict().items()
        return {name.replace("next_rung", "nextRung"): plain(field) for name, field in fields}
    if isinstance(value, tuple | list):
        return codes(value) if value and isinstance(value[0], Card) else [*map(plain, value)]
    return value


def view_from(text):
    """Read "hand | offer | unseen"."""
    hand, offer, unseen = map(from_codes, text.split("|"))
    return View(hand, offer, frozenset(unseen))


def advice_and_scores(text):
    # The scores show a difference between the languages long before it changes a pick.
    view = view_from(text)
    return plain(advise(view)) | {"scores": [*map(sum, search(position_of(view)))]}


def coach_game(number, size):
    game = choice.play(deal(number)[:size], choice.coach)
    return {"picks": game.picks, "left": len(game.hand)}


def reviewed(number, size, picks):
    result = review(deal(number)[:size], picks)
    return {
        "coachLeft": result.coach_left,
        "cost": result.cost,
        "costliest": result.costliest,
        "mistakes": plain(result.mistakes),
        "reasons": [result.advice[index].reason.kind for index, _ in result.mistakes],
        "advised": "".join(advice.pick for advice in result.advice),
    }


def review_in_words(number, size, picks, won):
    return coach.summary(review(deal(number)[:size], picks), won)


def advice_in_words(text):
    view = view_from(text)
    advice = advise(view)
    verdicts = {pick: coach.verdict(view, advice, pick) for pick in "LR"}
    return {"hint": coach.hint(view, advice), **verdicts, "next": coach.next_cards(view, advice)}


def level_in_words(data):
    steps = (data[name] and Step(**data[name]) for name in ("rung", "nextRung"))
    return coach.level_in_words(Level(data["share"], data["games"], data["trend"], *steps))


CALLS = {
    "advise": advice_and_scores,
    "coach_game": coach_game,
    "review": reviewed,
    "level": lambda costs: plain(level(costs)),
    "advice_in_words": advice_in_words,
    "chance": coach.chance,
    "review_in_words": review_in_words,
    "against_the_coach": coach.against_the_coach,
    "level_in_words": level_in_words,
}
