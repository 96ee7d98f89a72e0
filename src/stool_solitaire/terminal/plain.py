"""The game as lines of words, for screen readers, pipes and dumb terminals."""

import sys
from collections.abc import Callable
from functools import partial

from stool_solitaire.core.deals import LAST_DEAL
from stool_solitaire.core.game import MATCHES
from stool_solitaire.core.quoting import printable, quoted
from stool_solitaire.sitting import sheets
from stool_solitaire.sitting.screen import SIDES, Entry
from stool_solitaire.sitting.sitting import Sitting
from stool_solitaire.terminal import keys, speech
from stool_solitaire.terminal.controls import Controls
from stool_solitaire.terminal.dialogs.dialog import Dialog, Item, sentence
from stool_solitaire.terminal.speech import joined
from stool_solitaire.words import charts, choice, classic, recap
from stool_solitaire.words.actions import ACTIONS
from stool_solitaire.words.mentions import spelt
from stool_solitaire.words.numbers import read_number

LONGEST_LINE = 1000
_NUMBERED = ("review", "pick", "puzzle")  # A number may follow these.
_OWN_KEYS = {each.keys for each in ACTIONS.values() if each.screens == "plain"}
_BY_WORD = {word: name for name, each in ACTIONS.items() for word in each.words.split()}


def _typed(name: str) -> list[str]:
    """Return an action's keys that can be typed as a line, or else its words."""
    shown = (key.replace("enter", "Enter") for key in keys.keys_of(name))
    typed = [key for key in shown if key == "Enter" or len(key) == 1]
    is_taken = ACTIONS[name].screens != "plain" and {*typed} & _OWN_KEYS
    return typed if typed and not is_taken else ACTIONS[name].words.split()


_KEY = {name: "".join(_typed(name)[:1]) for name in ACTIONS}


def _suggest(name: str, label: str) -> str:
    return f"{_KEY[name]}: {label.rstrip('.')}."


def _pitch(entry: Entry) -> str:
    """Suggest a mode. One that is typed by its name is not named twice."""
    is_typed_by_name = len(_KEY[entry.action]) > 1
    return _suggest(entry.action, entry.note if entry.note and is_typed_by_name else entry.named)


def _menu_item(entry: Entry) -> str:
    """Give a switch's state. Here All cards only reads them out, and so has none."""
    if not ACTIONS[entry.action].is_switch or entry.action == "spread":
        return _suggest(entry.action, entry.label)
    return _suggest(entry.action, f"{entry.label}, {'on' if entry.is_on else 'off'}")


class PlainGame(Controls):
    """It answers one line at a time. While a dialog is open, lines go to that."""

    def __init__(self, sitting: Sitting, ascii_only: bool) -> None:
        super().__init__(sitting, "plain")
        self._ascii_only = ascii_only
        self._taught: set[str] = set()  # Each lesson and tip is said once.
        self._moves_asked_for = ""  # Of autoplay.

    def opening(self) -> str:
        """Name the game, teach it, and give the position."""
        return spelt(f"Stool Solitaire. {self._introduction()}")

    def answer(self, line: str) -> str:
        """Act on a line, and return what to say. After a command, the rest goes to its dialog."""
        word, _, rest = line.strip().partition(" ")
        key, rest = keys.in_latin(word), rest.strip()
        if self._named(key) == ["quit"]:
            self.has_quit = True
            return ""
        dialog, before = self.stack.top, self.screen
        if dialog and dialog.field and not self._items(key):
            said, rest = self._fill_in(dialog, line.strip()), ""
        elif dialog:
            said = self._choose(key)
        else:
            said = self._command(key, word.lower(), rest)
        self.refresh()
        # What follows "autoplay" is a number of moves, and no answer to its question.
        if self.stack.top and rest and not said and "autoplay" not in self._named(key):
            return self.answer(rest)
        if said or self.stack.top:
            return spelt(said or self._dialog_in_words(dialog))
        if "pause" in self.screen.actions:
            return spelt(self._autoplay())
        if self.screen.scene != before.scene:
            return spelt(self._introduction())
        return spelt(self._report(has_moved=self.screen.position > before.position))

    def think_ahead(self) -> str:
        """Do slow work while the player reads. Return what to say, if no win is left."""
        before = self.screen.status
        self.sitting.think_ahead()
        self.refresh()
        is_news = "lost" in self.screen.status and "lost" not in before
        return spelt(joined(self.screen.message.text, *self._offers("finish"))) if is_news else ""

    def _named(self, word: str) -> list[str]:
        return [_BY_WORD[word]] if word in _BY_WORD else self.actions_for(word or "enter")

    def _command(self, key: str, typed: str, rest: str) -> str:
        """Run a command on the table. Return what to say, unless the usual report will do."""
        sitting, before = self.sitting, self.screen
        names = self._named(key)
        if not names:
            return f"{quoted(typed)} is not a command. {self._keys()}"
        if not (name := keys.first_open(names, before.actions)):
            return self._refusal(names)
        sayings: dict[str, Callable[[], str]] = {
            "position": lambda: self._result() or speech.position(before),
            **dict.fromkeys(
                ("spread", "next"), lambda: joined(speech.all_cards(before), before.favours)
            ),
            "peek": self._peek,
            "share": self._share_text,
            "menu": self._menu,
            "help": lambda: "\n".join([*self._lesson(), self._keys(), self._menu()]),
        }
        if name in sayings:
            return sayings[name]()
        if name in _NUMBERED and rest:
            return self._do_with_number(name, rest)
        if name == "new":  # It asks nothing, since programs that pipe commands expect no question.
            sitting.do(name)
            return ""
        self._moves_asked_for = rest
        self.run(name)
        self.refresh()
        has_stayed = (self.screen.scene, self.screen.position) == (before.scene, before.position)
        if has_stayed and ACTIONS[name].is_switch:
            state = "on" if getattr(sitting.settings, name) else "off"
            when = self.screen.message.text if name == "short" else ""
            return joined(f"{ACTIONS[name].label} is {state}.", when)
        if has_stayed and name in ("hint", *before.buttons):
            return joined(self.screen.message.text, *self._offers("watch", "finish"))
        return ""

    def _peek(self) -> str:
        lines = []
        for pick, side in SIDES.items():
            self.sitting.do("peek", pick)
            self.refresh()
            held = f"Hand {len(self.screen.hand)}."
            lines.append(
                joined(f"{side.title()}:", self.screen.message.text, held, self.screen.description)
            )
        self.sitting.do("peek", "")
        return "\n".join(lines)

    def _do_with_number(self, name: str, typed: str) -> str:
        try:
            self.sitting.do(name, read_number(typed, "this", LAST_DEAL))
        except ValueError as error:
            return sentence(error)
        return ""

    def _refusal(self, names: list[str]) -> str:
        if self.screen.result and {*names} & {"draw", *self.screen.buttons}:
            return f"This game is over. {_KEY['new']} deals anew and {_KEY['quit']} quits."
        if {*names} & {"draw", "back", "forward"}:
            return self._report()
        if self.screen.is_rewound:
            return f"You cannot do that now. {_KEY['latest']} returns to the latest move."
        return f"You cannot do that now. {_KEY['menu']} lists what you can do."

    def _items(self, key: str) -> list[Item]:
        return [row for row in self.stack.rows() if isinstance(row, Item) and row.key == key]

    def _choose(self, key: str) -> str:
        """Choose an item by its key, or by a word that no other has."""

        def words_of(item: Item) -> list[str]:
            return (item.spoken or item.label).lower().replace(",", "").split()

        items = [row for row in self.stack.rows() if isinstance(row, Item)]
        found = self._items(key) or [item for item in items if key in words_of(item)]
        if not key:
            self.stack.dialogs.clear()
        elif len(found) == 1:
            self.stack.choose(found[0].act)
        else:
            return f"{quoted(key)} is not a choice here. Enter goes back to the game."
        return ""

    def _fill_in(self, dialog: Dialog, text: str) -> str:
        assert dialog.field
        self.stack.choose(partial(dialog.field.accept, text))
        if dialog.note and not text:
            self.stack.close(dialog.note)
        return ""

    def _dialog_in_words(self, before: Dialog | None) -> str:
        dialog, rows = self.stack.dialogs[-1], speech.rows_in_words(self.stack.rows())
        title = speech.with_stop(dialog.title)
        if dialog.field:
            return dialog.note or joined(title, *rows.splitlines())
        way_out = "Enter goes back to the game."
        if dialog.note:
            return joined(dialog.note, f"You are in: {title}", way_out)
        return "\n".join([title, rows] if dialog is before else [title, rows, way_out])

    def _autoplay(self) -> str:
        """Play as many moves as were asked for, or else to the end."""
        asked = self._moves_asked_for[:3]
        lines = [self.screen.message.text] if self.screen.is_watching else []
        while "pause" in self.screen.actions and (not asked.isdecimal() or len(lines) < int(asked)):
            self.sitting.autoplay_move()
            self.refresh()
            lines.append(self.screen.message.text)
        self.sitting.do("pause")
        self.refresh()
        return "\n".join([*lines[:-1], self._report()])

    def _introduction(self) -> str:
        screen, lines = self.screen, []
        if not (self.sitting.settings.brief or screen.result):
            lesson = speech.first_lesson(screen.welcome) if screen.welcome else ""
            pitches = joined(*(_pitch(each) for each in screen.suggestions if each.note))
            lines = self._once(lesson, self._keys(), pitches)
        return ("\n" if lines else " ").join([speech.heading(screen), *lines, self._report()])

    def _lesson(self) -> list[str]:
        return [example.caption for example in sheets.lesson(self.sitting)]

    def _once(self, *lines: str) -> list[str]:
        unheard = [line for line in lines if line and line not in self._taught]
        self._taught.update(lines)
        return unheard

    def _keys(self) -> str:
        either = {name: " or ".join(_typed(name)) for name in ("left", "right", "draw")}
        if self.screen.offer:
            moves = "{left} lays the left card, {right} the right, {hint} hints, {undo} undoes"
        elif self.sitting.settings.relaxed:
            moves = f"{_KEY['draw']} makes each move"
        else:
            moves = "{draw} draws, {suit} calls a suit match, {rank} a rank match"
        others = "{brief} says less, {help} helps and {quit} quits"
        return f"Enter ends each command. {moves}, {others}.".format_map(_KEY | either)

    def _menu(self) -> str:
        """Give a line for the modes, and one for each other part of the menu."""
        parts = sheets.menu(self.sitting, self.front_end)
        modes = (
            f"{each.named}, on the table." if each.is_on else f"{each.named}."
            for each in parts.pop("mode")
        )
        lines = [joined("Type a mode's name to go there.", *modes)]
        lines += [joined(*map(_menu_item, entries)) for entries in parts.values()]
        return "\n".join(filter(None, lines))

    def _report(self, *, has_moved: bool = False) -> str:
        screen, brief = self.screen, self.sitting.settings.brief
        is_routine = brief and has_moved and not screen.is_rewound
        said = speech.briefly(screen) if is_routine else screen.message.text
        if screen.result:
            return joined(said, self._result())
        words = [said, speech.next_decision(screen, said, brief=brief)]
        # A match changes no hope, so it is said only once for each card.
        if screen.hope and not (has_moved and screen.steps[0].move in MATCHES):
            words += [
                classic.still_possible(screen.hope),
                "" if brief else classic.wanted(screen.hope),
            ]
        if not brief:
            words += self._details()
        elif screen.teaches_peek:
            words.append(screen.tip)
        if screen.is_watching:
            return joined(*words, *self._offers("latest"))
        position = f"{screen.status['position'].capitalize()}." if screen.is_rewound else ""
        return joined(position, *words, *self._offers("finish", "review", "watch", "retry"))

    def _details(self) -> list[str]:
        """Return what is left out when the player asks for few words."""
        screen = self.screen
        words = [speech.counts(screen)] if screen.position and not screen.shows_all else []
        if screen.is_rewound:
            return [*words, screen.tip]
        # A card's tag has been said with the card, and its tip would say the same again.
        if screen.offer and not any(each.tags for each in screen.offer):
            words += self._once(screen.tip)
        return words

    def _offers(self, *names: str) -> list[str]:
        """Suggest those of these actions that are open."""
        labels = self.screen.actions
        return [_suggest(name, labels[name]) for name in names if name in labels]

    def _result(self) -> str:
        result, graph = self.screen.result, self.screen.graph
        if not result:
            return ""
        sentences = (result.headline, *result.remarks, result.title)
        words = [*map(speech.with_stop, sentences), recap.day_in_figures(result.today)]
        if not self.sitting.settings.brief:
            words += [choice.graph(graph.made, graph.mistakes)] if graph else []
            words += map(speech.with_stop, result.facts)
            words += map(_pitch, self.screen.suggestions)
            words += self._offers("review", "share", result.onward)
        return joined(*words)

    def _share_text(self) -> str:
        text = sheets.share_text(self.sitting)
        return charts.in_ascii(text) if self._ascii_only else text


def run(sitting: Sitting, ascii_only: bool) -> None:
    """Play until the player quits or the input ends. Raise `ValueError` if a line is too long."""

    def say(text: str) -> None:
        for notice in sitting.autosave.take_notices():
            print(printable(notice), file=sys.stderr)
        print(text, flush=True)
        if afterthought := game.think_ahead():
            print(afterthought, flush=True)

    game = PlainGame(sitting, ascii_only)
    say(game.opening())
    while line := sys.stdin.readline(LONGEST_LINE + 1):
        if len(line.rstrip("\n")) > LONGEST_LINE:
            raise ValueError(f"a line is over {LONGEST_LINE:,} characters long")
        text = game.answer(line)
        if game.has_quit:
            return
        say(text)
