"""The calls for a sitting, played from a script."""

from datetime import datetime, timedelta
from itertools import count

from stool_solitaire import Rules
from stool_solitaire.choice.advice import Chances
from stool_solitaire.choice.review import CostlyPick, Review
from stool_solitaire.core.cards import from_codes
from stool_solitaire.history.autosave import Autosave
from stool_solitaire.sitting import showing
from stool_solitaire.sitting.sitting import Link, Sitting
from tests.conformance.outcomes import outcome
from tests.conformance.subjects.coach import advice_from
from tests.conformance.subjects.record import listed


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
    "script": script,
}
