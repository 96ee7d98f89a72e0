"""What the player does to the game on the table: calls, picks, help, and looking back."""

from stool_solitaire.choice import puzzles
from stool_solitaire.choice.advice import Advice, advise
from stool_solitaire.core.choice import ChoiceGame, Pick
from stool_solitaire.core.game import Game, Move
from stool_solitaire.history.replay import Position
from stool_solitaire.history.times import timestamp_after
from stool_solitaire.sitting.play import Message, Play
from stool_solitaire.sitting.table import Table
from stool_solitaire.words import choice, classic, coach
from stool_solitaire.words import puzzles as puzzle_words


def is_right(table: Table, call: str) -> bool:
    """Say whether a call in Classic makes the move that is due. Draw also shifts."""
    game: Game = table.play.game
    if call == "draw":
        return table.house.settings.relaxed or game.due in (Move.DRAW, Move.SHIFT)
    return call == game.due


def call(table: Table, name: str) -> None:
    """Make the move if the call is right. If not, say why, and count one slip a position."""
    play, relaxed = table.play, table.house.settings.relaxed
    if not is_right(table, name):
        play.answer = Message(classic.mistake(play.game, Move(name)), "slip")
        is_excused = relaxed or play.rewound or play.saved.slipped or not play.position
        if not is_excused:
            play.change(slips=play.saved.slips + 1, slipped=True)
    elif play.rewound:
        play.go_to(play.position + 1)
    else:
        play.change(relaxed=play.saved.relaxed or relaxed)
        _advance(play)


def _advance(play: Play) -> None:
    game, event = play.game.advance()
    play.extend(game, (event,))


def lay(table: Table, pick: Pick) -> None:
    """Lay a card. In a puzzle, one that does not keep the win sure is a miss, and is not laid."""
    play, view = table.play, table.play.game.view
    if play.saved.mode == "puzzle" and view and (line := puzzles.refutation(view, pick)):
        play.change(slips=play.saved.slips + 1, slipped=True)
        play.hint = None
        play.answer = Message(puzzle_words.missed(view, pick, line), "slip")
    else:
        play.extend(*play.game.lay(pick))


def finish(table: Table) -> None:
    table.play.finish()
    table.say("finished")


def undo(table: Table) -> None:
    """Take back the last pick. Its time is kept, so that no older copy can bring it back."""
    play = table.play
    laid, *_ = play.events
    play.take_back()
    play.change(helped=True, revised=timestamp_after(play.saved.revised, table.house.clock()))
    play.answer = Message(choice.took_back(laid.cards[0]))


def hint(table: Table) -> None:
    """Give the coach's advice. In a puzzle, a nudge comes first."""
    play, view = table.play, table.play.game.view

    def show(advice: Advice) -> None:
        play.change(helped=True)
        play.hint, play.is_hopeless = advice, not advice.can_win
        play.answer = Message(coach.hint(view, advice), "hint")

    if play.saved.mode == "puzzle" and not play.is_nudged:
        play.change(helped=True)
        play.answer, play.is_nudged = Message(puzzle_words.nudged(view), "hint"), True
    else:
        table.ask(advise, view, then=show)


def watch(table: Table) -> None:
    play = table.play
    assert play.line_to_watch
    order, picks = play.line_to_watch
    play.watch(_line(play.game._replace(deck=order), picks))
    table.autoplaying = True


def _line(game: ChoiceGame, picks: str) -> list[Position]:
    line: list[Position] = []
    for pick in f"{picks}L":
        game, events = game.lay(pick)
        line.append((game, events))
    return line


def autoplay_step(table: Table) -> None:
    """Make one move for the player. A new one makes the game practice."""
    play = table.play

    def follow(pick: Pick) -> None:
        play.change(counts=False, autoplayed=True)
        if play.saved.is_choice:
            lay(table, pick)
        else:
            _advance(play)

    if play.has_next:
        play.go_to(play.position + 1)
    elif play.saved.is_choice and play.game.view:
        table.ask(advise, play.game.view, then=lambda advice: follow(advice.pick))
    else:
        follow("L")  # Either side lays the last card, and Classic has no sides.


def go_to_pick(table: Table, number: int | None = None) -> None:
    """Review a pick or, with no number, the next mistake or else the costliest pick."""
    play, picks = table.play, len(table.play.saved.picks)

    def go_to_mistake() -> None:
        assert play.review
        mistakes = [mistake.index for mistake in play.review.mistakes]
        later = [index for index in mistakes if index > play.position]
        play.go_to(min(later or mistakes or [play.review.costliest]))

    if number is None:
        table.once_reviewed(go_to_mistake)
    elif 1 <= number <= picks:
        play.go_to(number - 1)
    else:
        raise ValueError(f"this game's picks go from 1 to {picks}")
