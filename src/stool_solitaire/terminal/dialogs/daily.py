"""The daily deal, and its calendar."""

from functools import partial

from stool_solitaire.history.daily import Day
from stool_solitaire.sitting import showing
from stool_solitaire.terminal.dialogs.dialog import Aside, Dialog, Field, Item, Picture, Row
from stool_solitaire.terminal.dialogs.stack import Stack
from stool_solitaire.words.record import months
from stool_solitaire.words.texts import DAILY_LESSON

WEEK = 7
_MARKS = {"won": "✦", "lost": "+", "begun": "~", "open": "?"}
_LEGEND = "✦ won + done ~ begun ? today"


def _state(day: Day) -> str:
    states = {"won": "won", "lost": f"{day.left} left", "begun": "under way"}
    return states.get(day.state, "not played")


def _calendar(days: list[Day]) -> Picture:
    cells = [
        " ·  " if day.state == "future" else f"{int(day.date[-2:]):>2}{_MARKS.get(day.state, ''):2}"
        for day in days
    ]
    weeks = ["".join(cells[start : start + WEEK]).rstrip() for start in range(0, len(cells), WEEK)]
    done = [f"{day.date}: {_state(day)}." for day in days if day.left is not None]
    return Picture(
        [months(days), "Mo  Tu  We  Th  Fr  Sa  Su", *weeks, _LEGEND], " ".join(done[-WEEK:])
    )


def daily_dialog(stack: Stack) -> Dialog:
    """Offer today's deal and past ones, and show the streak."""
    return Dialog("Daily deal", partial(_rows, stack), 44)


def _rows(stack: Stack) -> list[Row]:
    summary = showing.daily_summary(stack.sitting)
    *past, today = [day for day in summary.calendar if day.state != "future"]

    def play(date: str) -> None:
        stack.do("daily", date)

    days = [
        Item(f"{day.date}  {_state(day)}", partial(play, day.date), str(place) * (place < 10))
        for place, day in enumerate(reversed(past), start=1)
    ]
    by_date = Dialog("Which day?", lambda: ["Write it like 2026-07-04."], field=Field(play, "-"))
    earlier = Dialog(
        "Past days", lambda: [*days, Item("Another day...", partial(stack.open, by_date), "t")]
    )
    verb = "Play today's deal" if today.left is None else "See today's result"
    other = summary.other_day
    return [
        Item(verb, partial(play, "today"), "d"),
        *([Item(f"Go on with {other}", partial(stack.do, "daily"), "g")] if other else []),
        Item("Practise a past day", partial(stack.open, earlier), "b"),
        "",
        f"Today: {summary.today}.",
        summary.streak,
        "",
        _calendar(summary.calendar),
        "",
        Aside(DAILY_LESSON),
    ]
