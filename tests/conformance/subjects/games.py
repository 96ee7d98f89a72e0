"""The calls for both games. Those for rules give no words, and those for words give only words."""

from stool_solitaire import Game, Rules, deal
from stool_solitaire.choice.position import is_lost
from stool_solitaire.choice.winners import choice_winner, classic_winner
from stool_solitaire.core.cards import codes, from_codes
from stool_solitaire.core.choice import hands_after, opening
from stool_solitaire.core.game import Move, moves
from stool_solitaire.words import choice, classic, mentions, numbers

LETTERS = {"draw": "d", "suit": "s", "rank": "r", "shift": "-"}


def cards_of(source):
    return deal(source) if isinstance(source, int) else from_codes(source)


def pictured(example):
    return " | ".join([*map(codes, example[:3]), example.caption])


def classic_rules(sources, rules):
    """Give each deal's moves, a letter each, and its last hand."""
    lines = []
    for source in sources:
        steps = list(moves(Game(cards_of(source), Rules(**rules))))
        made, end = "".join(LETTERS[event.move] for _, event in steps), steps[-1][0]
        lines.append(f"{source}: {made} chain {end.longest_chain}, hand {codes(end.hand)}")
    return lines


def choice_rules(source, picks):
    """Give each pick's hands, the closers, and any warning on the offer."""
    game, lines = opening(cards_of(source)), []
    for pick in f"{picks}L":
        before, (game, events) = game, game.lay(pick)
        hands = " > ".join(map(codes, hands_after(before.hand, events)))
        warnings = [f"{card} {game.warning(card)}" for card in game.offer if game.warning(card)]
        closers = "lost" if is_lost(game) else f"closers {codes(game.closers)}"
        lines.append(" | ".join([hands, closers, *warnings]))
    return lines


def classic_words(source, rules):
    before, lines = Game(cards_of(source), Rules(**rules)), []
    for game, event in moves(before):
        mistakes = [classic.mistake(game, call) for call in (Move.SUIT, Move.RANK)]
        lines += [classic.happened(before, event, game), classic.position(game), *mistakes]
        before = game
    lines += [classic.score(len(game.hand), game.rules), classic.why_it_ended(game)]
    return list(dict.fromkeys(lines))


def choice_words(source, picks):
    game, lines = opening(cards_of(source)), []
    for pick in picks:
        game, events = game.lay(pick)
        lines += [
            choice.happened(events),
            choice.praise(game),
            choice.position(game),
            choice.tip(game),
        ]
    return list(dict.fromkeys(lines))


CALLS = {
    "classic_rules": classic_rules,
    "choice_rules": choice_rules,
    "classic_winner": lambda number, rules: classic_winner(number, Rules(**rules)),
    "choice_winner": choice_winner,
    "classic_words": classic_words,
    "choice_words": choice_words,
    "lesson": lambda rules: [*map(pictured, classic.lesson(Rules(**rules)))],
    "spelt": mentions.spelt,
    "decimal": numbers.decimal,
    "percent": numbers.percent,
    "quantity": numbers.quantity,
    "read_number": numbers.read_number,
    "read_scores": numbers.read_scores,
}
