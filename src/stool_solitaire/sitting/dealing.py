"""The games that a player can start, and which of them count."""

import os
from collections.abc import Sequence
from datetime import datetime
from itertools import count

from stool_solitaire import choice
from stool_solitaire.core.cards import Card, codes
from stool_solitaire.core.choice import ChoiceGame
from stool_solitaire.core.deals import deal
from stool_solitaire.core.game import play
from stool_solitaire.core.rules import BASIC, Rules
from stool_solitaire.history import daily
from stool_solitaire.history.saved import Kind, SavedGame, Status, new_id
from stool_solitaire.history.times import local_timestamp

LAST_FRESH_DEAL = 999_999_999


def fresh_number() -> int:
    """Choose a deal number at random."""
    return int.from_bytes(os.urandom(16)) % LAST_FRESH_DEAL + 1


def new_game(kind: Kind, rules: Rules | None, cards: int | Sequence[Card]) -> SavedGame:
    """Set up a deal number or a deck, under classic rules or, with none, for Choice.

    Its time is left for whoever stores it.
    """
    game = SavedGame(new_id(), "", kind, Status.UNFINISHED, rules or BASIC)
    game = game._replace(deal=cards) if isinstance(cards, int) else game._replace(deck=codes(cards))
    return game if rules else game._replace(picks="")


def again(past: SavedGame) -> SavedGame:
    """Set up a past game's cards and rules, as practice."""
    cards = past.cards if past.deal is None else past.deal
    game = new_game(Kind.PRACTICE, None if past.is_choice else past.rules, cards)
    return game._replace(daily=past.daily)


def again_from(past: SavedGame, position: ChoiceGame) -> SavedGame:
    """Set up a past game of Choice as practice with help, keeping its picks up to a position."""
    picks, chain = position.picks, position.longest_chain
    return again(past)._replace(picks=picks, moves=len(picks), chain=chain, helped=True)


def winner_from(number: int, rules: Rules | None) -> int:
    """Return the first deal from this one on that can be won."""
    return next(each for each in count(number) if _can_be_won(each, rules))


def _can_be_won(number: int, rules: Rules | None) -> bool:
    """Say whether a deal wins under classic rules or, with none, whether the coach wins it."""
    return play(deal(number), rules).won if rules else choice.play(deal(number), choice.coach).won


def daily_game(day: str, daily_games: Sequence[SavedGame], now: datetime) -> SavedGame:
    """Return a day's result or its unfinished try, or else set up a try."""
    tries = [game for game in daily_games if game.daily == day]
    if result := daily.counted_results(tries).get(day):
        return result
    would_count = daily.is_in_time(day, now) and not any(game.created for game in tries)
    unfinished = [game for game in tries if game.status is Status.UNFINISHED]
    if unfinished and not would_count:
        return max(unfinished, key=lambda game: (game.counts, game.time))
    game = new_game(Kind.PRACTICE, None, daily.deal_for(day))._replace(daily=day)
    return game._replace(kind=Kind.FRESH, created=local_timestamp(now)) if would_count else game
