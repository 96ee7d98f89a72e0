"""The calls for both games' rules and words."""

import hashlib

from stool_solitaire import Game, Rules, deal
from stool_solitaire.core.cards import codes
from stool_solitaire.core.choice import hands_after, opening
from stool_solitaire.core.game import Move, moves
from stool_solitaire.sitting import dealing
from stool_solitaire.words import choice, classic, numbers


def digest(lines):
    return hashlib.sha1("\n".join(lines).encode()).hexdigest()[:12]


def classic_games(first, how_many, rules):
    """Digest every move of many deals, with all that could be said about it."""
    lines = []
    for number in range(first, first + how_many):
        before = Game(deal(number), Rules(**rules))
        for game, event in moves(before):
            mistakes = [classic.mistake(game, call) for call in (Move.SUIT, Move.RANK)]
            said = [classic.happened(before, event, game), classic.position(game), *mistakes]
            lines.append(" ".join([event.move, codes(event.cards), codes(game.hand), *said]))
            before = game
        lines.append(f"{classic.score(len(game.hand), game.rules)} {classic.why_it_ended(game)}")
    return digest(lines)


def choice_games(first, how_many, picks):
    lines = []
    for number in range(first, first + how_many):
        game = opening(deal(number))
        for pick in f"{picks}L":
            before, (game, events) = game, game.lay(pick)
            lines += map(codes, hands_after(before.hand, events))
            said = [choice.happened(events, game), choice.position(game), choice.tip(game)]
            lines.append(" ".join([codes(game.hand), codes(game.discards), game.picks, *said]))
    return digest(lines)


CALLS = {
    "classic_games": classic_games,
    "choice_games": choice_games,
    "lesson": lambda rules: classic.lesson(Rules(**rules)),
    "winner_from": lambda number, rules: dealing.winner_from(
        number, None if rules is None else Rules(**rules)
    ),
    "decimal": numbers.decimal,
    "percent": numbers.percent,
    "quantity": numbers.quantity,
    "read_number": numbers.read_number,
    "read_scores": numbers.read_scores,
}
