"""The calls for the record: its files, merging, totals and days."""

import io
import json
from contextlib import closing
from datetime import datetime

from stool_solitaire import Rules
from stool_solitaire.history import daily, dates, exporting, exports, importing, times
from stool_solitaire.history.saved import Kind, SavedGame, Status
from stool_solitaire.history.store import Store
from stool_solitaire.odds.luck import luck
from stool_solitaire.sitting.logbook import Logbook, action_for
from stool_solitaire.words import games, reports, texts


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


def record(saved, now):
    import_text(as_export(saved))
    logbook = Logbook(Store(print), lambda: datetime.fromisoformat(now))
    lists = {name: logbook.page(name, 0, 5) for name in texts.LISTS}
    return {
        "sections": [section._asdict() for section in reports.sections(logbook.record())],
        "lists": {name: [total, *map(listed, found)] for name, (found, total) in lists.items()},
    }


def listed(game):
    words = [game.day, games.outcome(game), games.deal_name(game), *games.notes(game)]
    return " | ".join([*words, *action_for(game)])


def streak(results, now):
    """Each result is a day, and the moment when its try began."""
    result = SavedGame("a", now, Kind.FRESH, Status.FINISHED, Rules(), left=2)
    tries = [result._replace(daily=day, created=began) for day, began in results]
    now = datetime.fromisoformat(now)
    days = "".join(day.state[0] for day in daily.calendar(tries, now))
    return {**daily.streak(tries, now)._asdict(), "calendar": days}


def daily_try(typed, now):
    now = datetime.fromisoformat(now)
    day = daily.playable_day(typed, now)
    return [day, daily.deal_for(day), daily.is_in_time(day, now)]


CALLS = {
    "chart_in_words": reports.chart_in_words,
    "read_time": times.read_time,
    "read_date": dates.read_date,
    "read_export": lambda *lines: [game.to_line() for game in exports.read_export(lines)],
    "luck": lambda played, won: [
        f"{share:.6f}" for share in luck({Rules(**rules): n for rules, n in played}, won)
    ],
    "merging": merging,
    "record": record,
    "streak": streak,
    "daily_try": daily_try,
}
