"""`stool review`: what each pick of a finished game of Choice cost."""

import shutil
from collections.abc import Sequence
from functools import partial

import click

from stool_solitaire.choice.advice import Advice
from stool_solitaire.choice.review import Review
from stool_solitaire.choice.review import review as review_of
from stool_solitaire.cli import output
from stool_solitaire.cli.inputs import numbered_deck, open_logbook, played_out
from stool_solitaire.cli.options import (
    BadInputError,
    deal_option,
    json_option,
    plain_option,
    short_option,
)
from stool_solitaire.core.cards import SUIT_SYMBOLS, Card
from stool_solitaire.core.choice import View, opening
from stool_solitaire.history.lists import shelved
from stool_solitaire.history.saved import Played
from stool_solitaire.terminal.capabilities import can_show_suits
from stool_solitaire.words import coach
from stool_solitaire.words.charts import columns, in_ascii
from stool_solitaire.words.coach import LUCKY, chance, luck, verdict
from stool_solitaire.words.games import deal_name
from stool_solitaire.words.mentions import spelt
from stool_solitaire.words.numbers import quantity

CHART_LABELS = ("100%", "", "50%", "", "0%")
MOST_LISTED = 12  # With more cards unseen than this, only their number is given.


@click.command(short_help="See what your picks cost in a game of Choice.")
@click.argument("id_", metavar="[ID]", required=False)
@deal_option
@short_option
@click.option("--picks", metavar="LRRL...", help="The picks that were made in that deal.")
@plain_option
@json_option
def review(
    id_: str | None, deal: int | None, short: bool, picks: str | None, plain: bool, as_json: bool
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
    if short and deal is None:
        raise click.UsageError("--short needs --deal.")
    if deal is None or picks is None:
        saved = _finished_game(id_)
    else:
        game = played_out(numbered_deck(deal, short), picks)
        saved = Played(
            mode="choice", cards=deal, short=short, picks=game.picks, left=len(game.hand)
        )
    result, views = review_of(saved.deck, saved.picks), _views(saved.deck, saved.picks)
    if as_json:
        output.as_json(_figures(saved, result, views))
        return
    score = "won" if saved.won else f"{quantity(saved.left or 0, 'card')} left"
    beside = coach.against_the_coach(saved.left or 0, result.coach_left, len(result.mistakes))
    output.paragraphs(
        [f"{deal_name(saved)}: {score}. {beside}", coach.summary(result, saved.won, saved.helped)]
    )
    if saved.picks:
        click.echo()
        is_narrow = shutil.get_terminal_size().columns < len("100% |") + len(saved.picks)
        (_tell_chances if plain or is_narrow else _chart_chances)(result)
    for index, _ in result.mistakes:
        output.paragraphs(["", f"Pick {index + 1}."])
        _explain(views[index], result.advice[index], saved.picks[index], plain)
    if not saved.won:
        _tell_worst_luck(result, saved, plain)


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


def _figures(saved: Played, result: Review, views: list[View]) -> dict[str, object]:
    def mistake(index: int, cost: float) -> dict[str, object]:
        advice = result.advice[index]
        reason = spelt(verdict(views[index], advice, saved.picks[index]))
        return {"pick": index + 1, "cost": cost, "exact": advice.exact, "reason": reason}

    return {
        "deal": saved.cards if saved.is_numbered else None,
        **({"short": True} if saved.short else {}),
        "picks": saved.picks,
        "left": saved.left,
        "won": saved.won,
        "coach_left": result.coach_left,
        "chances": [[advice.left, advice.right] for advice in result.advice],
        "cost": result.cost,
        "mistakes": [mistake(*each) for each in result.mistakes],
    }


def _chart_chances(result: Review) -> None:
    rows = columns([round(1000 * each) for each in result.made], len(CHART_LABELS), 1000)
    mistakes, picks = dict(result.mistakes), len(result.made)
    marks = "".join("^" if index in mistakes else "-" for index in range(picks))
    tens = "".join(f"{number:>10}" for number in range(10, picks + 1, 10))
    key = " (^ marks a mistake)" if mistakes else ""
    output.paragraphs([f"Your chance of a win after each pick{key}:"])
    for label, row in zip(CHART_LABELS, rows, strict=True):
        click.echo(f"{label:>4} |{row if can_show_suits() else in_ascii(row)}".rstrip())
    click.echo(f"     +{marks}\n      1{tens[1:]}")


def _tell_chances(result: Review) -> None:
    picks = len(result.made)
    said = (
        f"pick {number}, {chance(result.made[number - 1], result.advice[number - 1].exact)}"
        for number in sorted({1, *range(10, picks, 10), picks})
    )
    output.paragraphs([f"Your chance of a win after {'; '.join(said)}."])


def _tell_worst_luck(result: Review, saved: Played, plain: bool) -> None:
    """Name the card whose turning took the most chance away, if that was much."""
    falls = [made - then for made, then in zip(result.made, result.best[1:], strict=False)]
    if max(falls, default=0) >= LUCKY:
        index = falls.index(max(falls))
        turned = saved.deck[index + 2]  # Two cards were on offer before any turned.
        said = luck(turned, saved.picks[index], *result.advice[index : index + 2])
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
    hand = f"Hand, from the bottom: {listed(view.hand)}." if view.hand else "Your hand was empty."
    offer = []
    for side, card in zip("LR", view.offer, strict=True):
        share = chance(advice.chance(side), advice.exact)
        offer.append(f"{'Laid' if side == pick else 'Kept'}: {name(card)}, {share} to win.")
    why = spelt(verdict(view, advice, pick), name)
    output.paragraphs([hand, f"Unseen: {unseen}.", " ".join(offer), why])
