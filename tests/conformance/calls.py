"""What each case's `call` means in Python. calls.js is the twin, and `make cases` runs this."""

import hashlib
import io
import json
import os
import time
from contextlib import closing
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path
from unittest.mock import patch

from stool_solitaire import Game, Rules, deal
from stool_solitaire.choice.advice import Advice, Chances
from stool_solitaire.choice.review import CostlyPick, Review
from stool_solitaire.core.cards import codes, from_codes
from stool_solitaire.core.choice import View, hands_after, opening
from stool_solitaire.core.game import Move, moves
from stool_solitaire.history import daily, dates, exporting, exports, importing, times
from stool_solitaire.history.autosave import Autosave
from stool_solitaire.history.saved import Kind, SavedGame, Status
from stool_solitaire.history.store import Store
from stool_solitaire.odds.luck import luck
from stool_solitaire.sitting import dealing, showing
from stool_solitaire.sitting.logbook import Logbook, action_for
from stool_solitaire.sitting.sitting import Link, Sitting
from stool_solitaire.words import choice, classic, games, numbers, reports, texts
from tests.support import scratch_folder

CASES = sorted(Path(__file__).with_name("cases").glob("*.jsonl"))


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


def advice_from(data):
    return Advice(data["pick"], data["chances"] and Chances(**data["chances"]))


def hint(hand, offer, unseen, advice):
    view = View(from_codes(hand), from_codes(offer), frozenset(from_codes(unseen)))
    return choice.hint(view, advice_from(advice))


def import_text(text):
    file = io.BufferedReader(io.BytesIO(text.encode()))
    with closing(importing.staged(importing.games_in(file, ""))) as stage:
        return reports.imported(Store(print).write(importing.merge, stage))


def export_text():
    with closing(Store(print).read(exporting.Export)) as export:
        export.check()
        export.write(file := io.BytesIO())
    return file.getvalue().decode()


def as_export(saved):
    return "\n".join(map(json.dumps, [{"format": "stool-solitaire", "version": 2}, *saved]))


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


class Script:
    """Plays a script in any number of windows. The script also answers for the coach."""

    def __init__(self):
        self.now, self.numbers = datetime.fromisoformat("2026-07-04T12:00+00:00"), count(1)
        self.windows, self.asked = {}, []
        self.window("first")

    def window(self, name):
        if name not in self.windows:
            self.windows[name] = Sitting(Autosave(), lambda: self.now, lambda: next(self.numbers))
            self.windows[name].consult = lambda job, arguments, then: self.asked.append(then)
        self.sitting = self.windows[name]

    def clock(self, moment):
        self.now = datetime.fromisoformat(moment)

    def shuffle(self, number):
        self.numbers = count(number)

    def argument(self, action, given):
        if action == "link":
            return Link(given["deal"], given["rules"] and Rules(**given["rules"]))
        if action == "game":
            return self.sitting.logbook.page("all", given, 1).games[0]
        return from_codes(given) if action == "cards" else given

    def do(self, action, given=None):
        self.sitting.do(action, self.argument(action, given))

    def ask(self, action, given=None):
        question = self.sitting.question(action, self.argument(action, given))
        return list(question or ["no question"])

    def calls(self, how_many):
        for _ in range(how_many):
            self.sitting.do(self.sitting.play.game.due.replace("shift", "draw"))

    def lay(self, picks):
        for pick in picks:
            self.sitting.do({"L": "left", "R": "right"}[pick])

    def autoplay(self, how_many):
        for _ in range(how_many):
            self.sitting.autoplay_move()

    def coach(self, answer):
        if isinstance(answer, dict) and "pick" in answer:
            answer = advice_from(answer)
        elif isinstance(answer, dict):
            costly = answer["costliest"]
            chances = costly and costly["chances"] and Chances(**costly["chances"])
            answer = Review(answer["coachLeft"], costly and CostlyPick(costly["index"], chances))
        self.asked.pop(0)(answer)

    def repeat(self, action):
        self.sitting.repeat(action)

    def change_settings(self, changes):
        self.sitting.change_settings(**changes)

    def catch_up(self):
        self.sitting.catch_up()

    def log(self, scores, date=""):
        return self.sitting.logbook.log(scores, self.sitting.settings.rules, date)

    def tally(self, played, wins, date=""):
        return self.sitting.logbook.log_tally(played, wins, self.sitting.settings.rules, date)

    def remove(self):
        return self.sitting.logbook.remove()

    def restore(self):
        return self.sitting.logbook.restore()

    def games(self):
        return [*map(listed, self.sitting.logbook.page("all", 0, 99).games)]

    def share(self, link=""):
        return showing.share_text(self.sitting, link)

    def daily(self):
        return list(showing.daily_summary(self.sitting)[:2])

    def actions(self):
        return self.sitting.actions

    def charts(self):
        result = showing.result(self.sitting)
        return [self.sitting.play.hand_sizes, result and result.chart]

    def lesson(self):
        return self.sitting.play.lesson()

    def delay(self):
        return [self.sitting.autoplay_delay]

    def look(self):
        sitting, play = self.sitting, self.sitting.play
        result = showing.result(sitting)
        ending = result and [result.headline, *result.remarks, *result.facts, result.invitation]
        return [
            " | ".join(showing.status(sitting)),
            " | ".join(f"{name} {cards}" for name, cards in play.card_counts().items()),
            f"{play.message.tone}: {play.message.text}",
            *filter(None, [showing.tip(sitting), getattr(play, "hinted", None)]),
            *(ending or []),
            " ".join(sorted(sitting.actions)),
            *showing.take_notices(sitting),
        ]


def script(*steps):
    player, seen = Script(), []
    for name, *given in steps:
        player.now += timedelta(seconds=1)
        seen.append(outcome(getattr(player, name), given))
    return [each for each in seen if each is not None]


CALLS = {
    "classic_games": classic_games,
    "choice_games": choice_games,
    "lesson": lambda rules: classic.lesson(Rules(**rules)),
    "hint": hint,
    "beside_the_coach": choice.beside_the_coach,
    "winner_from": lambda number, rules: dealing.winner_from(
        number, None if rules is None else Rules(**rules)
    ),
    "chart_in_words": reports.chart_in_words,
    "decimal": numbers.decimal,
    "percent": numbers.percent,
    "quantity": numbers.quantity,
    "read_number": numbers.read_number,
    "read_scores": numbers.read_scores,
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
    "script": script,
}


def outcome(function, given):
    try:
        return function(*given)
    except ValueError as error:
        return {"error": str(error)}


def run(case):
    """Return a case's outcome as JSON, with an empty store and in UTC."""
    with scratch_folder() as home, patch.dict(os.environ, STOOL_HOME=home, TZ="UTC"):
        getattr(time, "tzset", int)()
        return json.loads(json.dumps(outcome(CALLS[case["call"]], case["given"])))


def read(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


if __name__ == "__main__":
    for path in CASES:
        lines = [
            json.dumps(case | {"expect": run(case)}, ensure_ascii=False) for case in read(path)
        ]
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
