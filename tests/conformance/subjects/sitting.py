"""A sitting, played from a script. The step "look" gives no words, and "read" gives only words."""

from datetime import datetime, timedelta
from itertools import count
from unittest.mock import Mock

from stool_solitaire import Rules
from stool_solitaire.core.cards import codes
from stool_solitaire.history.autosave import Autosave
from stool_solitaire.history.lines import to_json
from stool_solitaire.history.logged import Variant
from stool_solitaire.history.saved import Played
from stool_solitaire.history.store import StoreError
from stool_solitaire.sitting import sheets
from stool_solitaire.sitting.screen import screen
from stool_solitaire.sitting.sitting import Sitting
from stool_solitaire.words import classic
from stool_solitaire.words.actions import ACTIONS
from tests.conformance.outcomes import outcome
from tests.conformance.subjects.games import pictured

FIELDS = (
    "deal",
    "kind",
    "status",
    "moves",
    "slips",
    "helped",
    "autoplayed",
    "mistakes",
    "puzzle",
    "short",
)


def facts(game):
    fields = to_json(game)
    held = (f"{name}={fields[name]}" for name in FIELDS if fields.get(name))
    return " ".join([game.mode, *held]).replace("=True", "")


class Script:
    """Plays a script in any number of windows. The coach answers only when the script says."""

    def __init__(self):
        self.now, self.numbers = datetime.fromisoformat("2026-07-04T12:00+00:00"), count(1)
        self.windows, self.asked = {}, []
        self.window("first")

    def window(self, name):
        if name not in self.windows:
            self.windows[name] = Sitting(Autosave(), lambda: self.now, lambda: next(self.numbers))
            self.windows[name].consult = lambda *request: self.asked.append(request)
        self.sitting = self.windows[name]

    def clock(self, moment):
        self.now = datetime.fromisoformat(moment)

    def shuffle(self, number):
        self.numbers = count(number)

    def argument(self, action, given):
        if action == "link":
            return Played(
                mode=given["mode"],
                cards=given["deal"],
                short=given.get("short", False),
                rules=Rules(**given.get("rules", {})),
            )
        if action == "game":
            return self.sitting.logbook.listed("all")[given]
        return given

    def do(self, action, given=None):
        self.sitting.do(action.replace("link", "deal"), self.argument(action, given))

    def saves(self, are_working):
        """Make this window's saves fail, or work again."""
        store = self.sitting.autosave.store
        vars(store).pop("write", None)
        if not are_working:
            store.write = Mock(side_effect=StoreError("it is full"))

    def forget(self):
        self.asked.clear()

    def think_ahead(self):
        self.sitting.think_ahead()

    def asks(self, action, given=None):
        return f"{action} {'asks' if self.question(action, given) else 'does not ask'}"

    def question(self, action, given=None):
        question = self.sitting.question(action.replace("link", "deal"))
        return question and [question.text, question.yes]

    def calls(self, how_many):
        for _ in range(how_many):
            self.sitting.do(
                self.sitting.table.play.game.due.replace("shift", "draw").replace("end", "draw")
            )

    def deals(self, *numbers):
        """Play shuffles of Classic to their ends, and return what each result says."""
        said = []
        for number in numbers:
            self.shuffle(number)
            self.do("new")
            self.calls(99)
            result = screen(self.sitting).result
            said.append(" | ".join([result.title, result.headline, *result.remarks]))
        return said

    def log_tally(self, games, wins):
        self.sitting.logbook.log_tally(games, wins, Variant("classic"), "1990-2020")

    def lay(self, picks):
        for pick in picks:
            self.sitting.do({"L": "left", "R": "right"}[pick])

    def autoplay(self, how_many):
        for _ in range(how_many):
            self.sitting.autoplay_move()

    def coach(self):
        if not self.asked:
            return "nothing was asked of the coach"
        job, arguments, then = self.asked.pop(0)
        return then(job(*arguments))

    def repeat(self, action):
        self.sitting.repeat(action)

    def change_settings(self, changes):
        self.sitting.change_settings(**changes)

    def catch_up(self):
        self.sitting.catch_up()

    def games(self):
        return [*map(facts, self.sitting.logbook.listed("all"))]

    def share(self, link=""):
        return sheets.share_text(self.sitting, link)

    def menu(self):
        parts = sheets.menu(self.sitting, "phone").values()
        return [", ".join(f"{'*' * e.is_on}{e.label} ({e.note})" for e in part) for part in parts]

    def rules(self):
        rules, when = sheets.rules(self.sitting)
        return [str(rules), when]

    def picture(self):
        shown = screen(self.sitting)
        steps = [f"{codes(step.hand)} {step.move} {codes(step.cards)}" for step in shown.steps]
        offer = [
            f"{each.card or '-'} ({', '.join(each.notes)}) {codes(each.favoured_by)}"
            for each in shown.offer
        ]
        piles = [
            codes(cards) for cards in (shown.hand, shown.compared, shown.unseen, shown.closers)
        ]
        piles += [" / ".join(map(codes, shown.suits)), codes(shown.at_risk), shown.teaches_peek]
        return [*piles, *steps, *offer, shown.description, shown.result and shown.result.odds]

    def lesson(self):
        return [*map(pictured, sheets.lesson(self.sitting))]

    def delay(self):
        return [self.sitting.autoplay_delay]

    def look(self):
        shown = screen(self.sitting)
        hinted = [each.action for each in shown.offer if each.is_hinted]
        onward = [shown.result.onward] if shown.result else []
        return [
            facts(self.sitting.table.play.saved),
            " ".join([f"at {shown.position}", shown.message.tone, *hinted, *onward, *shown.status]),
            " ".join(sorted(name for name in shown.actions if name in _CHANGING)),
        ]

    def read(self):
        shown = screen(self.sitting)
        result, welcome = shown.result, shown.welcome
        renamed = (text for name, text in shown.actions.items() if text != ACTIONS[name].label)
        lines = [
            " | ".join(shown.status.values()),
            " | ".join(f"{name} {cards}" for name, cards in shown.counts.items()),
            shown.message.text,
            shown.tip,
            *([*(each.caption for each in welcome.examples), welcome.goal] if welcome else []),
            *([result.title, result.headline, *result.remarks, *result.facts] if result else []),
            " ".join(map(str, result.today)) if result else "",
            *(
                [classic.still_possible(shown.hope), classic.wanted(shown.hope)]
                if shown.hope
                else []
            ),
            *(f"{each.label}: {each.note}" for each in shown.suggestions),
            *sorted(renamed),
            *self.sitting.autosave.take_notices(),
        ]
        return [*filter(None, lines)]


# The actions that are not always open.
_CHANGING = {name for name, each in ACTIONS.items() if each.part in ("", "move", "game")}
_CHANGING -= {"switch", "menu", "new", "rules", "calendar"}


def script(*steps):
    player, seen = Script(), []
    for name, *given in steps:
        player.now += timedelta(seconds=1)
        seen.append(outcome(getattr(player, name), given))
    return [each for each in seen if each is not None]


CALLS = {"script": script}
