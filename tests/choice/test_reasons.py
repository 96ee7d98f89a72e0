"""A reason names cards, and by the core's rules is true of the better pick and not the other."""

import random
from typing import get_args

import pytest

from scripts.build_ladder import by_habit
from stool_solitaire import choice, deal
from stool_solitaire.choice.advice import advise
from stool_solitaire.choice.reasons import Kind
from stool_solitaire.core.choice import opening
from stool_solitaire.words import coach
from stool_solitaire.words.mentions import mentioned, spelt

# The searches at 5 to 12 unseen are slow, so fewer games are judged there.
GAMES_BY_UNSEEN = {0: 60, 1: 60, 2: 60, 3: 40, 4: 15, 5: 4, 6: 2, 7: 40, 8: 25, 13: 60, 15: 60}


@pytest.fixture(scope="module")
def judged():
    """Return positions of a fair player who sometimes errs, each with its advice."""
    found = []
    for number in range(60):
        game, erring = opening(deal(number)), random.Random(number)
        while view := game.view:
            if number < GAMES_BY_UNSEEN.get(len(game.deck), 0):
                found.append((game, advise(view)))
            game, _ = game.lay("L" if erring.random() < 0.1 else by_habit(view, 3))
    return found


def other(pick):
    return "R" if pick == "L" else "L"


def matches(one, another):
    return one.rank == another.rank or one.suit == another.suit


def can_win(game):
    return game.won if game.over else any(can_win(game.lay(pick)[0]) for pick in "LR")


def measured(game, pick, reason):
    """Return how much of what a reason speaks of a pick has."""
    after, _ = game.lay(pick)
    kept = game.offer[pick == "L"]
    match reason.kind:
        case "last closer" | "dead bottom":
            assert bool(game.hand) == (reason.kind == "last closer")
            return not after.is_dead
        case "risky clear":
            return bool(after.hand) or any(each.rank == kept.rank for each in game.deck)
        case "keep for last" | "keep to match" | "last card":
            return choice.chances(game.view)[pick == "R"]
        case "clear":
            return not after.hand
        case "spare":
            return len(after.hand) > 1 and after.hand[-1].rank == after.hand[0].rank
        case "shorter":
            return len(after.discards) - len(game.discards)
        case "set up":
            return len(after.lay(other(pick))[0].discards) - len(after.discards)
        case "closers":
            return len(after.closers if after.hand else after.lay(other(pick))[0].closers)
        case "match ahead":
            return len(after.hand) > 1 and matches(kept, after.hand[-2])
        case "chain":
            return len(after.hand) > 2 and after.hand[2].suit in [c.suit for c in after.closers]
        case "easier":
            return sum(matches(top, unseen) for top in after.hand[-1:] for unseen in game.deck)
        case "next cards":
            return chance_if(game, pick, advise(game.view).favours[choice.coach(game.view) == "R"])


def chance_if(game, pick, next_cards):
    """Add up the best chances after a pick, as each of these cards turns."""
    decks = ((card, *(each for each in game.deck if each != card)) for card in next_cards)
    views = (game._replace(deck=deck).lay(pick)[0].view for deck in decks)
    return sum(max(choice.chances(view)[:2]) for view in views)


@pytest.mark.parametrize("kind", get_args(Kind))
def test_a_reason_is_true_of_the_better_pick_and_not_of_the_other(judged, kind):
    cases = [(game, advice) for game, advice in judged if advice.reason]
    cases = [(game, advice) for game, advice in cases if advice.reason.kind == kind]
    assert cases
    for game, (pick, *_, reason, _) in cases[-3:] if kind == "next cards" else cases:  # It is slow.
        more, fewer = measured(game, pick, reason), measured(game, other(pick), reason)
        assert more > fewer, game
        assert len(reason.counts) < 2 or reason.counts == (more, fewer)
        after, _ = game.lay(pick)
        if kind == "match ahead":
            assert reason.card == after.hand[-2]
        if kind == "chain":
            assert reason.card in after.closers
            assert reason.card.suit == after.hand[2].suit
        removed = [len(game.lay(each)[0].discards) for each in (pick, other(pick))]
        assert not reason.waits or removed[0] < removed[1]


def test_every_mistake_has_a_reason_that_names_cards(judged):
    mistakes = 0
    for game, advice in judged:
        worst, best = sorted([advice.left, advice.right])
        if best - worst >= 0.1 or best > worst == 0:
            why = coach.verdict(game.view, advice, other(advice.pick))
            assert mentioned(why) & set(game.offer), game
            mistakes += 1
    assert mistakes > 100


def test_where_the_count_is_exact_a_line_wins_and_its_idea_is_what_happens(judged):
    for start, advice in judged:
        if not (advice.reason and advice.exact):
            continue
        kind, card, counts, _, (order, picks) = advice.reason
        assert sorted(order) == sorted(start.deck)
        assert picks[0] == advice.pick
        game, met = start._replace(deck=order), {}
        for pick in f"{picks}L":
            before, (game, (laid, *matched)) = game, game.lay(pick)
            met[laid.cards[0]] = before.marked if matched else None
        assert game.won
        kept, last = start.offer[advice.pick == "L"], laid.cards[0]
        if kind == "keep to match":
            assert met[kept] == card
        if kind in ("keep for last", "last card"):
            assert (last, (len(before.hand),)) == (card or kept, counts)


def test_the_cards_that_favour_a_pick_are_those_after_which_it_does_clearly_better(judged):
    for game, advice in judged:
        if 0 < len(game.deck) <= 3:
            for pick, cards in zip("LR", advice.favours, strict=True):
                assert set(cards) == {
                    card
                    for card in game.deck
                    if chance_if(game, pick, [card]) > chance_if(game, other(pick), [card])
                }


def test_a_hint_that_prefers_a_card_gives_it_the_higher_figure(judged):
    for game, advice in judged:
        if advice.reason:
            chances = (advice.left, advice.right)[:: 1 if advice.pick == "L" else -1]
            better, worse = (coach.chance(each, advice.exact) for each in chances)
            assert chances[0] > chances[1], game
            assert better != worse, game


def test_every_sentence_fits_a_small_screen(judged):
    for game, advice in judged:
        said = [coach.verdict(game.view, advice, pick) for pick in "LR"]
        assert max(len(spelt(line, str)) for line in said) <= 110
        assert len(spelt(coach.hint(game.view, advice), str)) <= 140
