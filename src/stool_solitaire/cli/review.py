"""`stool review`: what each pick of a finished game of Choice cost."""

import shutil
from collections.abc import Sequence
from functools import partial

import click

from stool_solitaire.choice.advice import Advice
from stool_solitaire.choice.review import Review
from stool_solitaire.choice.review import review as review_of
from stool_solitaire.cli import output
from stool_solitaire.cli.inputs import open_logbook
from stool_solitaire.cli.options import BadInputError, deal_option, json_option, plain_option
from stool_solitaire.core import deals
from stool_solitaire.core.cards import DECK, SUIT_SYMBOLS, Card
from stool_solitaire.core.choice import View, opening, play_picks
from stool_solitaire.history.lists import shelved
from stool_solitaire.history.saved import Played
from stool_solitaire.terminal.capabilities import can_show_suits
from stool_solitaire.words import coach
from stool_solitaire.words.charts import columns, in_ascii
from stool_solitaire.words.coach import LUCKY, chance, luck, next_cards, verdict
from stool_solitaire.words.mentions import spelt
from stool_solitaire.words.numbers import quantity

CHART_LABELS = ("100%", "", "50%", "", "0%")
MOST_LISTED = 12  # With more cards unseen than this, only their number is given.


@click.command(short_help="See what your picks cost in a game of Choice.")
@click.argument("id_", metavar="[ID]", required=False)
@deal_option
@click.option("--picks", metavar="LRRL...", help="The picks that were made in that deal.")
@plain_option
@json_option
def review(
    id_: str | None, deal: int | None, picks: str | None, plain: bool, as_json: bool
) -> None:
    """\b
    Examples:
      stool review
      stool review 3fa2
      stool review --deal 62 --picks LLLLRLLRLL...

    Charts your chance of a win, pick by pick, and explains each mistake. It reviews your last
    finished game of Choice, or the one with that ID in stool games. It stores nothing.
    """

    if (deal is None) != (picks is None) or (deal is not None and id_ is not None):
        raise click.UsageError("Give a game's ID, or else both --deal and --picks.")
    if deal is not None and picks is not None:
        deck, picks = deals.deal(deal), "".join(picks.replace(",", " ").split()).upper()
    else:
        saved = _finished_game(id_)
        deck, picks, deal = saved.deck, saved.picks, None
        deal = saved.cards if isinstance(saved.cards, int) else None
    try:
        game = play_picks(deck, picks)
    except ValueError as error:
        raise BadInputError(f"--picks: {error}") from None

    result, views, left = review_of(deck, picks), _views(deck, picks), len(game.hand)
    if as_json:
        facts = {"deal": deal, "picks": picks, "left": left, "won": game.won}
        output.as_json(facts | _figures(result, views, picks))
        return
    title = "Your own deck" if deal is None else f"Deal {deal}"
    score = f"{quantity(left, 'card')} left" if left else "won"
    beside = coach.beside_the_coach(left, result.coach_left, len(result.mistakes))
    output.paragraphs([f"{title}: {score}. {beside}"])
    output.paragraphs([coach.summary(_whole(result.cost), len(result.mistakes), game.won)])
    if picks:
        click.echo()
        is_narrow = shutil.get_terminal_size().columns < len("100% |") + len(picks)
        (_tell_chances if plain or is_narrow else _chart_chances)(result, picks)
    if len(deck) < len(DECK) and not all(advice.exact for advice in result.advice):
        output.paragraphs(["The coach learnt on full decks, so its estimates here are rough."])
    taken = _chances_taken(result, picks)
    for index, cost in result.mistakes:
        price = quantity(_whole(cost), "point") if _whole(cost) else "under a point"
        ending = "" if taken[index] else ", and left no win"
        output.paragraphs(["", f"Pick {index + 1} cost {price}{ending}."])
        _explain(views[index], result.advice[index], picks[index], plain)
    if not game.won:
        _tell_worst_luck(result, deck, picks, plain)


def _finished_game(id_: str | None) -> Played:
    with open_logbook() as logbook:
        results = (game for game in shelved("results", logbook.games) if game.is_choice)
        saved = next(results, None) if id_ is None else logbook.find(id_)
    if not saved:
        raise BadInputError("you have not finished a game of Choice yet; stool --choice plays one")
    if not isinstance(saved, Played):
        raise BadInputError("that game was played with real cards, so its picks are not known")
    if saved.mode == "classic":
        raise BadInputError("that is a game of Classic, which has no picks to review")
    if saved.mode == "puzzle":
        raise BadInputError("that is a puzzle; only a whole game of Choice has a review")
    if not saved.has_result:
        raise BadInputError("that game was not finished, so it has no review")
    return saved


def _views(deck: Sequence[Card], picks: str) -> list[View]:
    game, views = opening(deck), []
    while view := game.view:
        views.append(view)
        game, _ = game.lay(picks[len(game.picks)])
    return views


def _whole(points: float) -> int:
    return int(points + 0.5)


def _figures(result: Review, views: list[View], picks: str) -> dict[str, object]:
    def mistake(index: int, cost: float) -> dict[str, object]:
        advice = result.advice[index]
        _, *why = verdict(views[index], advice, picks[index])
        reason = spelt(" ".join(why))
        return {"pick": index + 1, "cost": cost, "exact": advice.exact, "reason": reason}

    return {
        "coach_left": result.coach_left,
        "chances": [[advice.left, advice.right] for advice in result.advice],
        "cost": result.cost,
        "mistakes": [mistake(*each) for each in result.mistakes],
    }


def _chances_taken(result: Review, picks: str) -> list[float]:
    pairs = zip(result.advice, picks, strict=True)
    return [advice.left if pick == "L" else advice.right for advice, pick in pairs]


def _chart_chances(result: Review, picks: str) -> None:
    thousandths = [round(1000 * each) for each in _chances_taken(result, picks)]
    rows = columns(thousandths, len(CHART_LABELS), 1000)
    mistakes = dict(result.mistakes)
    marks = "".join("^" if index in mistakes else "-" for index in range(len(picks)))
    tens = "".join(f"{number:>10}" for number in range(10, len(picks) + 1, 10))
    key = " (^ marks a mistake)" * bool(mistakes)
    output.paragraphs([f"Your chance of a win after each pick{key}:"])
    for label, row in zip(CHART_LABELS, rows, strict=True):
        click.echo(f"{label:>4} |{row if can_show_suits() else in_ascii(row)}".rstrip())
    click.echo(f"     +{marks}\n      1{tens[1:]}")


def _tell_chances(result: Review, picks: str) -> None:
    taken = _chances_taken(result, picks)
    said = (
        f"pick {number}, {chance(taken[number - 1], result.advice[number - 1].exact)}"
        for number in sorted({1, *range(10, len(picks), 10), len(picks)})
    )
    output.paragraphs([f"Your chance of a win after {'; '.join(said)}."])


def _tell_worst_luck(result: Review, deck: Sequence[Card], picks: str, plain: bool) -> None:
    """Name the card whose turning took the most chance away, if that was much."""

    then = [max(advice.left, advice.right) for advice in result.advice[1:]]
    falls = [a - b for a, b in zip(_chances_taken(result, picks), then, strict=False)]
    if max(falls, default=0) >= LUCKY:
        index = falls.index(max(falls))
        turned = deck[index + 2]  # Two cards were on offer before any turned.
        said = luck(turned, picks[index], *result.advice[index : index + 2])
        heading = f"The worst card came after pick {index + 1}."
        output.paragraphs(["", heading, spelt(said, partial(_name, plain=plain))])


def _name(card: Card, plain: bool) -> str:
    if plain:
        return card.name
    return card.rank_label + (SUIT_SYMBOLS[card.suit] if can_show_suits() else card.suit)


def _explain(view: View, advice: Advice, pick: str, plain: bool) -> None:
    name = partial(_name, plain=plain)

    def listed(cards: Sequence[Card]) -> str:
        return (", " if plain else " ").join(map(name, cards)) or "none"

    count = len(view.unseen)
    unseen = listed(sorted(view.unseen)) if count <= MOST_LISTED else f"{count} cards"
    said = verdict(view, advice, pick)
    if advice.left and advice.right and advice.reason and advice.reason.kind != "next cards":
        said.append(next_cards(view, advice))
    hand = f"Hand, from the bottom: {listed(view.hand)}." if view.hand else "Your hand was empty."
    output.paragraphs([hand, f"Unseen: {unseen}.", *(spelt(sentence, name) for sentence in said)])
