"""What the player does to the game on the table: calls, picks, help, and looking back."""

from functools import partial

from stool_solitaire.choice import puzzles
from stool_solitaire.choice.advice import Advice, advise
from stool_solitaire.choice.position import EXACT_FROM, LOSS_KNOWN_FROM, is_lost
from stool_solitaire.choice.winners import coachs_picks
from stool_solitaire.core.choice import PICKS, ChoiceGame, Pick
from stool_solitaire.core.game import Move
from stool_solitaire.history.replay import Position
from stool_solitaire.history.times import timestamp_after
from stool_solitaire.sitting.play import Message, Play
from stool_solitaire.sitting.table import Table
from stool_solitaire.words import choice, classic, coach
from stool_solitaire.words import puzzles as puzzle_words


def is_right(table: Table, call: str) -> bool:
    """Say whether a call in Classic makes the move that is due. Draw also shifts."""
    game = table.play.classic
    if call == "draw":
        return table.house.settings.relaxed or game.due in (Move.DRAW, Move.SHIFT)
    return call == game.due


def call(table: Table, name: str) -> None:
    """Make the move if the call is right. If not, say why, and count one slip a position."""
    play, relaxed = table.play, table.house.settings.relaxed
    if not is_right(table, name):
        play.answer = Message(classic.mistake(play.classic, Move(name)), "slip")
        is_excused = relaxed or play.rewound or play.saved.slipped or not play.position
        if not is_excused:
            play.change(slips=play.saved.slips + 1, slipped=True)
    elif play.rewound:
        play.go_to(play.position + 1)
    else:
        play.change(relaxed=play.saved.relaxed or relaxed)
        _advance(play)


def _advance(play: Play) -> None:
    game, event = play.classic.advance()
    play.extend(game, (event,))


def lay(table: Table, pick: Pick) -> None:
    """Lay a card. In a puzzle, one that does not keep the win sure is a miss, and is not laid."""
    play, view = table.play, table.play.choice.view
    if play.saved.mode == "puzzle" and view and (line := puzzles.refutation(view, pick)):
        play.change(slips=play.saved.slips + 1, slipped=True)
        play.hint = None
        play.answer = Message(puzzle_words.missed(view, pick, line), "slip")
    else:
        play.extend(*play.choice.lay(pick))
        _teach_peek(table)


def _teach_peek(table: Table) -> None:
    """Teach it once, at the first offer of a match that has no other words to go with it."""
    play, game = table.play, table.play.choice
    if table.house.settings.taught_peek or table.autoplaying or play.saved.is_lesson:
        return
    has_match = game.view and any(game.lay(pick)[0].chain for pick in PICKS)
    if has_match and not (play.is_lost or choice.caution(game)):
        play.teaches_peek_at = play.position
        table.house.remember(taught_peek=True)


def peek(table: Table, pick: str | None = None) -> None:
    """Show what a pick would do, or stop. A key shows the left, then the right, then neither."""
    table.play.peeked = {"": "L", "L": "R", "R": ""}[table.play.peeked] if pick is None else pick


def look_for_a_loss(table: Table) -> None:
    """Have the coach search a position that is too slow to judge between two keys."""
    play, game = table.play, table.play.choice
    is_slow = EXACT_FROM < len(game.deck) <= LOSS_KNOWN_FROM
    if not is_slow or play.saved.has_result or play.is_lost or game.picks in play.searched:
        return

    def note(has_no_win: bool) -> None:
        play.searched[game.picks] = has_no_win
        if play.is_lost:
            play.answer = None

    play.searched[game.picks] = False
    table.consult(is_lost, (game, LOSS_KNOWN_FROM), note)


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
    play, view = table.play, table.play.choice.view
    assert view

    def show(advice: Advice) -> None:
        play.change(helped=play.saved.helped or advice.can_win)  # To be told of a loss is free.
        play.hint = advice
        play.answer = Message(coach.hint(view, advice), "hint")

    if play.saved.mode == "puzzle" and not play.is_nudged:
        play.change(helped=True)
        play.answer, play.is_nudged = Message(puzzle_words.nudged(view), "hint"), True
    else:
        table.ask(advise, view, then=show)


def watch(table: Table) -> None:
    """Show a line that teaches, or else how the coach plays on with the real deck."""
    play = table.play

    def show(game: ChoiceGame, picks: str) -> None:
        line: list[Position] = []
        for pick in f"{picks}L":
            game, events = game.lay(pick)
            line.append((game, events))
        play.watch(line)
        table.autoplaying = True

    if known := play.line_to_watch:
        show(play.choice._replace(deck=known.order), known.picks)
    else:
        table.ask(coachs_picks, play.choice, then=partial(show, play.choice))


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
    elif play.saved.is_choice and play.choice.view:
        table.ask(advise, play.choice.view, then=lambda advice: follow(advice.pick))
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
