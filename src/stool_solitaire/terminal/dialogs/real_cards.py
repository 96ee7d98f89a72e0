"""Logging games that were played with real cards, a field at a time."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from stool_solitaire.history import logged
from stool_solitaire.history.logged import Variant, variant_of
from stool_solitaire.history.saved import Logged, Place, Score, Tally
from stool_solitaire.sitting import sheets
from stool_solitaire.sitting.logbook import Logbook
from stool_solitaire.terminal.dialogs.dialog import (
    Dialog,
    Field,
    Heading,
    Item,
    Row,
    Stack,
    switch,
)
from stool_solitaire.words import games
from stool_solitaire.words import record as words
from stool_solitaire.words.numbers import read_number, read_scores
from stool_solitaire.words.texts import INCLUDES_SINGLES, WHAT_A_SCORE_IS, WHAT_A_TALLY_IS

TICK = "x"  # No date has this letter in it.


class RealCards:
    """The record's rows for real cards, and the forms that they open."""

    def __init__(self, stack: Stack, logbook: Logbook) -> None:
        self._stack, self._logbook = stack, logbook
        self._variant = self._variant_for(sheets.mode_of(stack.sitting))

    def rows(self) -> list[Row]:
        """Offer to log games, and to mend what was logged."""
        rows: list[Row] = [
            Heading(f"Real cards: {words.variant_name(self._variant)}"),
            Item("Log real cards", self._ask_for_scores, "g"),
            Item("Log a tally", self._ask_for_tally, "t"),
        ]
        if tallies := self._logbook.tallied(self._variant).tallies:
            rows.append(Item("Correct the tally", partial(self._ask_for_tally, tallies[0]), "c"))
        other = self._other_than(self._variant)
        return [
            *rows,
            Item("Undo the last logging", self._undo, "u"),
            Item(f"Log {other.mode.title()} instead", partial(self._switch, other), "o"),
        ]

    def open_entry(self, entry: Logged) -> None:
        """Offer all that can be done with one entry."""
        logbook, other = self._logbook, self._other_than(variant_of(entry))

        def changing(change: Callable[[], str]) -> Callable[[], None]:
            return lambda: self._stack.close(change())

        def correct(tally: Tally) -> None:
            self._stack.close()
            self._ask_for_tally(tally)

        rows: list[Row] = [games.spoken(entry), "", Item("Leave it", self._stack.close, "n")]
        tallied = logbook.tallied(variant_of(entry))
        if entry.removed:
            rows.append(Item("Restore", changing(partial(logbook.restore, entry)), "y"))
        else:
            move = partial(logbook.correct, replace(entry, **other._asdict()))
            rows.append(Item("Remove", changing(partial(logbook.remove, entry)), "y"))
            rows.append(Item(f"Move to {other.mode.title()}", changing(move), "o"))
        if entry in tallied.tallies:
            rows.append(Item("Correct", partial(correct, entry), "c"))
        elif isinstance(entry, Score) and tallied.tallies and not entry.removed:
            is_in = entry.place == "in"
            tick = partial(logbook.correct, entry, None, "beside" if is_in else "in")
            rows.append(switch(words.in_tally_label(tallied), is_in, changing(tick), TICK))
        self._stack.open(Dialog(games.deal_name(entry), lambda: rows))

    def _variant_for(self, mode: str) -> Variant:
        rules = self._stack.sitting.settings.rules
        return Variant("choice") if mode == "choice" else Variant("classic", rules)

    def _other_than(self, variant: Variant) -> Variant:
        return self._variant_for("classic" if variant.mode == "choice" else "choice")

    def _switch(self, variant: Variant) -> None:
        self._variant = variant

    def _undo(self) -> None:
        entries = self._logbook.last_log()

        def undo() -> None:
            self._stack.dialogs[-1].note = self._logbook.remove(*entries)

        self._stack.ask(f"Take back {words.entries(entries)}?", "Take back", undo, "Leave it")

    def _ask_for_scores(self) -> None:
        variant = self._variant
        tallied = self._logbook.tallied(variant)

        def accept(typed: str) -> None:
            scores = read_scores(typed)
            for left in scores:
                logged.check_figures(Score(mode=variant.mode, left=left))

            log = partial(self._logbook.log, scores, variant)
            tick_box = words.in_tally_label(tallied) if tallied.tallies else ""
            self._ask_for_date(log, "Like 1998-07-04 or 1998. Empty is today.", tick_box)

        prompt = f"{words.variant_name(variant)}. {WHAT_A_SCORE_IS}"
        self._stack.open(Dialog("Cards left", lambda: [prompt], field=Field(accept, ",")))

    def _ask_for_tally(self, old: Tally | None = None) -> None:
        """Each prompt says what an empty line means, since the plain game fills in no field."""
        variant = variant_of(old) if old else self._variant
        tallied = self._logbook.tallied(variant)
        old_games, old_wins, old_date = (old.games, old.wins, old.date) if old else (0, 0, "")

        def ask(title: str, prompt: str, usual: int, accept: Callable[[int], None]) -> None:
            def read(typed: str) -> None:
                accept(read_number(typed.strip() or str(usual), "this", logged.MOST_GAMES))

            field = Field(read, text=str(usual or ""))
            self._stack.open(Dialog(title, lambda: [prompt], field=field))

        def accept_games(played: int) -> None:
            self._stack.close()
            ask("Games won", f"Empty is {old_wins}.", old_wins, partial(accept_wins, played))

        def accept_wins(played: int, wins: int) -> None:
            if not played:
                self._stack.close(words.needs_games(wins, variant))
                return
            logged.check_figures(Tally(mode=variant.mode, games=played, wins=wins))
            prompt = f"It was {old_date}." if old_date else "Like 1990-2020, or since 1990."
            tick_box = INCLUDES_SINGLES if tallied.outside else ""
            act = partial(log, played, wins)
            self._ask_for_date(act, f"{prompt} Empty is no date.", tick_box, old_date)

        def log(played: int, wins: int, date: str, place: Place) -> str:
            if old:
                return self._logbook.correct(replace(old, games=played, wins=wins), date, place)
            return self._logbook.log_tally(played, wins, variant, date, place)

        advice = f"Empty is {old_games}." if old else WHAT_A_TALLY_IS
        ask("Games played", f"{words.variant_name(variant)}. {advice}", old_games, accept_games)

    def _ask_for_date(
        self, log: Callable[[str, Place], str], prompt: str, tick_box: str, text: str = ""
    ) -> None:
        """Put a form's last field, with its tick box if a tally and single games meet."""
        place: Place = ""

        def tick() -> None:
            nonlocal place
            place = "beside" if place == "in" else "in"

        def rows() -> list[Row]:
            box = switch(tick_box, place == "in", tick, TICK)
            if not place:
                box = Item(f"[?] {tick_box}", tick, TICK, spoken=f"{tick_box}, as the date decides")
            return [prompt, box] if tick_box else [prompt]

        field = Field(lambda date: self._stack.close(log(date, place)), "-", text)
        self._stack.close()
        self._stack.open(Dialog("When?", rows, field=field))
