"""The calls for the record: its files, merging, totals and days."""

import json
from dataclasses import replace
from datetime import datetime, timedelta

from stool_solitaire import Rules
from stool_solitaire.history import daily, dates, exports, tables, times
from stool_solitaire.history.lines import to_json, to_line
from stool_solitaire.history.logged import Variant
from stool_solitaire.history.puzzles import progress
from stool_solitaire.history.saved import Played
from stool_solitaire.history.store import Store
from stool_solitaire.odds.luck import luck
from stool_solitaire.sitting.logbook import Logbook
from stool_solitaire.words import games, reports, texts
from stool_solitaire.words import record as words
from tests.conformance.outcomes import outcome


def import_text(text):
    found = list(exports.read_export(text.splitlines()))
    return reports.imported(Store(print).write(tables.merge, found))


def as_export(saved):
    return "\n".join(map(json.dumps, [{"format": "stool-solitaire", "version": 3}, *saved]))


def merging(*files):
    said = [import_text(as_export(saved)) for saved in files]
    _, *kept = map(json.loads, exports.export_lines(Store(print).games()))
    return {"said": said, "kept": sorted(kept, key=lambda g: g["id"])}


def record(saved, now, leading=""):
    import_text(as_export(saved))
    logbook = Logbook(Store(print), lambda: datetime.fromisoformat(now))
    lists = {name: logbook.listed(name) for name in texts.LISTS}
    lists["Choice wins"] = logbook.listed("wins", "choice")
    lists["Classic wins"] = logbook.listed("wins", "classic")
    found = logbook.record()
    return {
        "sections": [_without_level(section) for section in reports.sections(found, leading)],
        "level": found.level and found.level.games,
        "warnings": reports.warnings(found),
        "lists": {name: [len(each), *map(listed, each[:5])] for name, each in lists.items()},
    }


def _without_level(section):
    """The level has cases of its own, which change with the coach."""
    figures = [figure for figure in section.figures if figure[0] != "Level"]
    remark = section.remark if figures == section.figures else ""
    return section._asdict() | {
        "figures": figures,
        "remark": remark,
        "odds": section.odds[:1],
        "ladder": [name for name, _ in section.ladder],
    }


def listed(game):
    return " | ".join([game.day, games.outcome(game), to_json(game)["kind"], game.status])


def puzzles(*tries):
    """Each try is its puzzle, its misses, and the minutes at which it began and was solved."""

    def saved(number, slips, began, solved):
        return Played(
            mode="puzzle",
            cards=number,
            time=f"2026-07-04T10:{solved or began:02}:00.000Z",
            created=f"2026-07-04T12:{began:02}:00.000+02:00",
            moves=int(not slips),
            slips=slips,
            left=None if solved is None else 0,
        )

    return progress(saved(*each) for each in tries)


class Logging:
    """Uses the logbook from a script."""

    def __init__(self):
        self.clock("2026-07-04T12:00+00:00")
        self.logbook, self.of = Logbook(Store(print), lambda: self.now), Variant("classic")

    def clock(self, moment):
        self.now = datetime.fromisoformat(moment)

    def game(self, of):
        self.of = Variant(of) if of == "choice" else Variant("classic", Rules(**of))

    def log(self, scores, date="", place=""):
        return self.logbook.log(scores, self.of, date, place)

    def tally(self, played, wins, date="", place=""):
        return self.logbook.log_tally(played, wins, self.of, date, place)

    def correct(self, played, wins, date="", place=""):
        tally = replace(self.logbook.tallied(self.of).tallies[0], games=played, wins=wins)
        return self.logbook.correct(tally, date, place)

    def boxes(self):
        return words.in_tally_label(self.logbook.tallied(self.of))

    def place(self, row, place):
        return self.logbook.correct(self.logbook.listed("real")[row], None, place)

    def notes(self):
        return [", ".join(games.notes(game)) for game in self.logbook.listed("all")]

    def move(self, row):
        return self.logbook.correct(replace(self.logbook.listed("real")[row], **self.of._asdict()))

    def undo(self):
        return self.logbook.remove(*self.logbook.last_log())

    def remove(self, row):
        return self.logbook.remove(self.logbook.listed("real")[row])

    def restore(self, row):
        return self.logbook.restore(self.logbook.listed("removed")[row])

    def luck(self):
        return reports.sections(self.logbook.record(), "classic")[0].remark

    def games(self):
        return [f"{game.time} | {listed(game)}" for game in self.logbook.listed("all")]

    def figures(self):
        section = reports.sections(self.logbook.record(), self.of.mode)[0]
        return " | ".join([section.title, *map(" ".join, section.figures)])


def logging(*steps):
    player, seen = Logging(), []
    for name, *given in steps:
        player.now += timedelta(seconds=1)
        seen.append(outcome(getattr(player, name), given))
    return [each for each in seen if each is not None]


def streak(results, now, under_way=()):
    """Each result or try under way is a day, and the moment when it began."""
    blank = Played(mode="daily", cards=0, counts=True, moves=1)
    tries = [
        replace(blank, cards=daily.deal_for(day), created=began, left=left)
        for left, days in ((2, results), (None, under_way))
        for day, began in days
    ]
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
    "read_export": lambda *lines: [to_line(game) for game in exports.read_export(lines)],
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
