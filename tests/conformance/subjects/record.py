"""The calls for the record: its files, merging, totals and days."""

import io
import json
from contextlib import closing
from datetime import datetime, timedelta

from stool_solitaire import Rules
from stool_solitaire.history import daily, dates, exporting, exports, importing, times
from stool_solitaire.history.puzzles import progress
from stool_solitaire.history.saved import Kind, SavedGame, Status
from stool_solitaire.history.store import Store
from stool_solitaire.odds.luck import luck
from stool_solitaire.sitting.logbook import Logbook, action_for
from stool_solitaire.words import games, record_texts, reports
from stool_solitaire.words import record as words
from tests.conformance.outcomes import outcome


def import_text(text):
    file = io.BufferedReader(io.BytesIO(text.encode()))
    with closing(importing.staged(importing.games_in(file, "", print))) as stage:
        return reports.imported(Store(print).write(importing.merge, stage))


def export_text():
    with closing(Store(print).read(exporting.Export)) as export:
        export.check()
        export.write(file := io.BytesIO())
    return file.getvalue().decode()


def as_export(saved):
    return "\n".join(map(json.dumps, [{"format": "stool-solitaire", "version": 3}, *saved]))


def merging(*files):
    said = [import_text(as_export(saved)) for saved in files]
    header, *kept = map(json.loads, export_text().splitlines())
    return {"said": said, "version": header["version"], "kept": sorted(kept, key=lambda g: g["id"])}


def record(saved, now, leading=""):
    import_text(as_export(saved))
    logbook = Logbook(Store(print), lambda: datetime.fromisoformat(now))
    lists = {name: logbook.page(name, 0, 5) for name in record_texts.LISTS}
    lists["Choice wins"] = logbook.page("wins", 0, 5, "choice")
    lists["Classic wins"] = logbook.page("wins", 0, 5, "classic")
    found = logbook.record()
    return {
        "sections": [_without_level(section) for section in reports.sections(found, leading)],
        "level": found.level and found.level.games,
        "warnings": reports.warnings(found),
        "lists": {name: [total, *map(listed, page)] for name, (page, total) in lists.items()},
    }


def _without_level(section):
    """The level has cases of its own, which change with the coach."""
    figures = [figure for figure in section.figures if figure[0] != "Level"]
    remark = section.remark if figures == section.figures else ""
    return section._asdict() | {"figures": figures, "remark": remark}


def listed(game):
    return " | ".join([game.day, games.outcome(game), game.kind, action_for(game)[1]])


def puzzles(*tries):
    """Each try is its puzzle, its misses, and the minutes at which it began and was solved."""

    def saved(number, slips, began, solved):
        status = Status.UNFINISHED if solved is None else Status.FINISHED
        game = SavedGame(
            "a", f"2026-07-04T10:{solved or began:02}:00.000Z", Kind.PRACTICE, status, Rules()
        )
        created = f"2026-07-04T12:{began:02}:00.000+02:00"
        return game._replace(puzzle=number, moves=int(not slips), slips=slips, created=created)

    return progress(saved(*each) for each in tries)


class Logging:
    """Uses the logbook from a script."""

    def __init__(self):
        self.clock("2026-07-04T12:00+00:00")
        self.logbook, self.of = Logbook(Store(print), lambda: self.now), Rules()

    def clock(self, moment):
        self.now = datetime.fromisoformat(moment)

    def game(self, of):
        self.of = of if of == "choice" else Rules(**of)

    def log(self, scores, date=""):
        return self.logbook.log(scores, self.of, date)

    def tally(self, played, wins, date=""):
        return self.logbook.log_tally(played, wins, self.of, date)

    def correct(self, played, wins, date=""):
        return self.logbook.correct(self.logbook.tallies(self.of).tallies[0], played, wins, date)

    def answer(self, place):
        if not (tallies := self.logbook.unsettled()):
            return "no question"
        return [words.tally_question(tallies), outcome(self.logbook.place, [tallies, place])]

    def undo(self):
        return self.logbook.remove(*self.logbook.last_log())

    def remove(self):
        return self.logbook.remove()

    def restore(self):
        return self.logbook.restore()

    def games(self):
        return [f"{game.time} | {listed(game)}" for game in self.logbook.page("all", 0, 99).games]

    def figures(self):
        section = reports.sections(self.logbook.record(), "choice" * (self.of == "choice"))[0]
        return " | ".join([section.title, *map(" ".join, section.figures)])


def logging(*steps):
    player, seen = Logging(), []
    for name, *given in steps:
        player.now += timedelta(seconds=1)
        seen.append(outcome(getattr(player, name), given))
    return [each for each in seen if each is not None]


def streak(results, now):
    """Each result is a day, and the moment when its try began."""
    result = SavedGame("a", now, Kind.FRESH, Status.FINISHED, Rules(), left=2)
    tries = [result._replace(daily=day, created=began) for day, began in results]
    now = datetime.fromisoformat(now)
    days = "".join(day.state[0] for day in daily.calendar(tries, now))
    months = words.months(daily.calendar(tries, now))
    return {**daily.streak(tries, now)._asdict(), "calendar": days, "months": months}


def daily_try(typed, now):
    now = datetime.fromisoformat(now)
    day = daily.playable_day(typed, now)
    return [day, daily.deal_for(day), daily.is_in_time(day, now)]


CALLS = {
    "chart_in_words": reports.chart_in_words,
    "read_time": times.read_time,
    "read_date": lambda text, now=None: dates.read_date(text, now and datetime.fromisoformat(now)),
    "read_export": lambda *lines: [game.to_line() for game in exports.read_export(lines)],
    "luck": lambda played, won: [
        f"{share:.6f}" for share in luck({Rules(**rules): n for rules, n in played}, won)
    ],
    "merging": merging,
    "record": record,
    "puzzle_progress": puzzles,
    "logging": logging,
    "streak": streak,
    "daily_try": daily_try,
}
