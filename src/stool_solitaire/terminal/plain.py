"""The game as lines of words, for screen readers, pipes and dumb terminals."""

import sys
from collections.abc import Callable
from functools import partial

from stool_solitaire.core.deals import LAST_DEAL
from stool_solitaire.core.quoting import printable, quoted
from stool_solitaire.sitting import showing
from stool_solitaire.sitting.picking import PickingPlay
from stool_solitaire.sitting.sitting import Sitting
from stool_solitaire.terminal import keys, speech
from stool_solitaire.terminal.controls import Controls
from stool_solitaire.terminal.dialogs.dialog import Dialog, Item
from stool_solitaire.terminal.dialogs.stack import sentence
from stool_solitaire.terminal.speech import joined
from stool_solitaire.words import charts, choice
from stool_solitaire.words.actions import ACTIONS
from stool_solitaire.words.mentions import spelt
from stool_solitaire.words.numbers import read_number
from stool_solitaire.words.texts import HABIT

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


def _pitch(entry: showing.Entry) -> str:
    """Suggest a mode. One that is typed by its name is not named twice."""
    return _suggest(entry.action, entry.note if len(_KEY[entry.action]) > 1 else entry.named)


def _menu_item(entry: showing.Entry) -> str:
    """Give a switch's state. Here All cards only reads them out, and so has none."""
    if ACTIONS[entry.action].place != "switch" or entry.action == "spread":
        return _suggest(entry.action, entry.label)
    return _suggest(entry.action, f"{entry.label}, {'on' if entry.is_on else 'off'}")


class PlainGame(Controls):
    """It answers one line at a time. While a dialog is open, lines go to that."""

    screen = "plain"

    def __init__(self, sitting: Sitting, ascii_only: bool) -> None:
        super().__init__(sitting)
        self._ascii_only = ascii_only
        self._taught = {HABIT}  # Each lesson and tip is said once, and the first lesson has this.
        self._moves_asked_for = ""  # Of autoplay.

    def opening(self) -> str:
        """Name the game, teach it, and give the position."""
        return spelt(f"Stool Solitaire. {self._introduction()}")

    def answer(self, line: str) -> str:
        """Act on a line, and return what to say. After a command, the rest goes to its dialog."""
        return spelt(self._answer(line))

    def _answer(self, line: str) -> str:
        word, _, rest = line.strip().partition(" ")
        key, play, rest = keys.in_latin(word), self.sitting.play, rest.strip()
        if self._named(key) == ["quit"]:
            self.has_quit = True
            return ""
        dialog, position = self.stack.top, play.position
        if dialog and dialog.field and not self._items(key):
            said, rest = self._fill_in(dialog, line.strip()), ""
        elif dialog:
            said = self._choose(dialog, key)
        else:
            said = self._command(key, word.lower(), rest)
        # What follows "autoplay" is a number of moves, and no answer to its question.
        if self.stack.top and rest and not said and "autoplay" not in self._named(key):
            return self._answer(rest)
        if said or self.stack.top:
            return said or self._dialog_in_words(dialog)
        if self.sitting.autoplaying:
            return self._autoplay()
        if self.sitting.play is not play:
            return self._introduction()
        return self._report(has_moved=play.position > position)

    def _named(self, word: str) -> list[str]:
        return [_BY_WORD[word]] if word in _BY_WORD else self.actions_for(word or "enter")

    def _command(self, key: str, typed: str, rest: str) -> str:
        """Run a command on the table. Return what to say, unless the usual report will do."""
        sitting, play = self.sitting, self.sitting.play
        names = self._named(key)
        name = keys.first_open(names, self.open_actions())
        if not names:
            return f"{quoted(typed)} is not a command. {self._keys()}"
        if not name:
            return self._refusal(names)
        sayings: dict[str, Callable[[], str]] = {
            "position": lambda: self._result() or speech.position(sitting),
            "spread": partial(speech.all_cards, sitting),
            "share": self._share_text,
            "menu": self._menu,
            "help": lambda: "\n".join([*play.lesson(), self._keys(), self._menu()]),
        }
        if name in sayings:
            return sayings[name]()
        if name in _NUMBERED and rest:
            return self._do_with_number(name, rest)
        if name == "new":  # It asks nothing, since programs that pipe commands expect no question.
            lost = sitting.at_stake(name)
            if lost and lost.id != play.saved.id:
                sitting.table.deal_beside(lost.mode)
            else:
                sitting.do(name)
            return ""
        self._moves_asked_for, position = rest, play.position
        self.run(name)
        if ACTIONS[name].place == "switch":
            return f"{ACTIONS[name].label} is {'on' if getattr(sitting.settings, name) else 'off'}."
        is_answered = name == "hint" or (name in play.buttons and play.position == position)
        if is_answered and sitting.play is play:
            return joined(play.message.text, *self._offers("watch"))
        return ""

    def _do_with_number(self, name: str, typed: str) -> str:
        try:
            self.sitting.do(name, read_number(typed, "this", LAST_DEAL))
        except ValueError as error:
            return sentence(error)
        return ""

    def _refusal(self, names: list[str]) -> str:
        play = self.sitting.play
        if play.over and {*names} & {"draw", *play.buttons}:
            return f"This game is over. {_KEY['new']} deals anew and {_KEY['quit']} quits."
        if {*names} & {"draw", "back", "forward"}:
            return self._report()
        if play.rewound:
            return f"You cannot do that now. {_KEY['latest']} returns to the latest move."
        return f"You cannot do that now. {_KEY['menu']} lists what you can do."

    def _items(self, key: str) -> list[Item]:
        return [row for row in self.stack.rows() if isinstance(row, Item) and row.key == key]

    def _choose(self, dialog: Dialog, key: str) -> str:
        items = [row for row in self.stack.rows() if isinstance(row, Item)]
        found = self._items(key) or [
            item
            for item in items
            if key in (item.spoken or item.label).lower().replace(",", "").split()
        ]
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
        title = dialog.title if dialog.title.endswith("?") else f"{dialog.title}."
        if dialog.field:
            return dialog.note or joined(title, *rows.splitlines())
        way_out = "Enter goes back to the game."
        if dialog.note:
            return joined(dialog.note, f"You are in: {title}", way_out)
        return "\n".join([title, rows, *[way_out] * (dialog is not before)])

    def _autoplay(self) -> str:
        """Play as many moves as were asked for, or else to the end."""
        asked, play = self._moves_asked_for[:3], self.sitting.play
        lines = [play.message.text] * play.is_watching
        while self.sitting.autoplaying and (not asked.isdecimal() or len(lines) < int(asked)):
            self.sitting.autoplay_move()
            lines.append(self.sitting.play.message.text)
        self.sitting.do("pause")
        return "\n".join([*lines[:-1], self._report()])

    def _introduction(self) -> str:
        sitting, lines = self.sitting, []
        if not (sitting.settings.brief or sitting.play.over):
            lines = self._once(*speech.first_lesson(sitting), self._keys())
        if lines:
            pitches = (each for each in showing.suggestions(sitting) if each.note)
            lines += self._once(joined(*map(_pitch, pitches)))
        lines = [*filter(None, lines)]
        return ("\n" if lines else " ").join([speech.heading(sitting), *lines, self._report()])

    def _once(self, *lines: str) -> list[str]:
        unheard = [line for line in lines if line not in self._taught]
        self._taught.update(lines)
        return unheard

    def _keys(self) -> str:
        either = {name: " or ".join(_typed(name)) for name in ("left", "right", "draw")}
        if "left" in self.sitting.play.buttons:
            moves = "{left} lays the left card, {right} the right, {hint} hints, {undo} undoes"
        elif self.sitting.settings.relaxed:
            moves = f"{_KEY['draw']} makes each move"
        else:
            moves = "{draw} draws, {suit} calls a suit match, {rank} a rank match"
        line = "Enter ends each command. " + moves
        line += ", {brief} says less, {help} helps and {quit} quits."
        return line.format_map(_KEY | either)

    def _menu(self) -> str:
        """Give a line for the modes, and one for each other part of the menu."""
        parts = showing.menu(self.sitting, self.screen)
        modes = (f"{each.named}{', on the table' * each.is_on}." for each in parts.pop("mode"))
        lines = [joined("Type a mode's name to go there.", *modes)]
        for entries in parts.values():
            lines.append(joined(*map(_menu_item, entries)))
        return "\n".join(filter(None, lines))

    def _report(self, *, has_moved: bool = False) -> str:
        sitting, play = self.sitting, self.sitting.play
        brief = sitting.settings.brief
        said = (
            speech.briefly(sitting)
            if brief and has_moved and not play.rewound
            else play.message.text
        )
        if result := self._result():
            return joined(said, result)
        words = [said] if play.game.over else [said, speech.next_decision(sitting, said)]
        if play.position and not (brief or play.shows_all):
            words.append(speech.counts(sitting))
        if isinstance(play, PickingPlay) and not brief:
            tip = showing.tip(sitting)
            # A card's tag has been said with the card, and its tip would say the same again.
            words += [tip] if play.rewound else [] if any(play.tags()) else self._once(tip)
        if play.rewound and not play.is_watching:
            words = [f"{play.place().capitalize()}.", *words, "" if brief else play.next_cards()]
        offers = ("latest", "watch") if play.is_watching else ("review", "retry")
        return joined(*words, *self._offers(*offers))

    def _offers(self, *names: str) -> list[str]:
        """Suggest those of these actions that are open."""
        labels = self.sitting.actions
        return [_suggest(name, labels[name]) for name in names if name in labels]

    def _result(self) -> str:
        result, graph = showing.result(self.sitting), self.sitting.play.graph()
        if not result:
            return ""
        words = [result.sentence, *result.remarks]
        if not self.sitting.settings.brief:
            words += [choice.graph(graph.made, graph.mistakes)] if graph else []
            words += [f"{fact}." for fact in result.facts]
            words += [_pitch(result.invitation)] if result.invitation else []
            words += self._offers("review", "share", result.onward)
        return joined(*words)

    def _share_text(self) -> str:
        text = showing.share_text(self.sitting)
        return charts.in_ascii(text) if self._ascii_only else text


def run(sitting: Sitting, ascii_only: bool) -> None:
    """Play until the player quits, or the input ends."""

    def say(text: str) -> None:
        for notice in showing.take_notices(sitting):
            print(printable(notice), file=sys.stderr)
        print(text, flush=True)

    game = PlainGame(sitting, ascii_only)
    say(game.opening())
    for line in sys.stdin:
        text = game.answer(line)
        if game.has_quit:
            return
        say(text)
