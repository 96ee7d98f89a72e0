"""Use all that the releases made public, and print the results as JSON.

`expected.json` is what this printed at commit b33fe0c. It is frozen: add to it, but change nothing.
"""

import csv
import inspect
import json
import os
import sys
from dataclasses import asdict
from pathlib import Path

from click.testing import CliRunner

import stool_solitaire
from stool_solitaire import Card, DeckError, Game, Rules, choice, deal, odds, parse_cards, play
from stool_solitaire.cli import stool

FIXTURES = Path(__file__).parents[1] / "fixtures"
sys.modules["numba"] = None  # The pure core gives the same counts, and has nothing to compile.

COMMANDS = [
    "check --deal 1 --json",
    "check --deal 120 --shift --steps --json",
    "check --deal 7 --flush --reverse --win-at 8 --json",
    "check --deal 9007199254740991 --no-shift --json",
    "check {}/decks/excel.csv --json",
    "check {}/decks/bad-joker.txt --json",
    "odds --json",
    "odds --compare --win-at 2 --json",
    "odds --games 50 --seed 1 --threads 1 --json",
    "odds --games 50 --seed 2 --after 5H9C --without QS7D --shift --json",
    "odds --games 50 --seed 3 --ranks 2 --json",
    "exact --json",
    "exact --ranks 3 --json",
    "exact --shift",
    "stats --json",
    "import {}/export-v1.jsonl",
    "import {}/export-v1.jsonl",
    "export",
    "stats --json",
    "record 6",
    "record 3",
    "record 2 --flush",
    "record --undo",
    "stats --json",
    "play --plain --deal 108 --relaxed",
    "play --plain --new --no-shift",
    "rules --shift",
]


def run(command):
    args = [word.format(FIXTURES) for word in command.split()]
    result = CliRunner().invoke(stool, args, input="\n" * 99 * ("--deal" in args))
    lines = result.stdout.splitlines() if "--json" in args else []
    if args == ["export"]:
        lines = result.stdout.splitlines()[1:]  # The header names the version.
    return {"status": result.exit_code, "output": [*map(json.loads, lines)]}


def parameters(thing):
    """Describe the parameters so that adding an optional one at the end changes nothing."""
    found = inspect.signature(thing).parameters.values()
    return {
        each.name: [place if each.kind is each.POSITIONAL_OR_KEYWORD else None, repr(each.default)]
        for place, each in enumerate(found)
    }


def events_of(number, rules):
    game, steps = Game(deal(number), rules), []
    while not game.over:
        game, event = game.advance()
        steps.append([event.move, event.cards, game.deck, game.hand, game.discards, game.won])
    return [steps, game == play(deal(number), rules)]


def cards_or_refusal(path):
    try:
        return parse_cards(path.read_bytes())
    except DeckError as error:
        return isinstance(error, ValueError)


def figures(result):
    names = ("seed", "left", "games", "wins", "probability", "interval", "mean_left")
    return [asdict(result.rules), result.share_up_to(4), *(getattr(result, n) for n in names)]


SECOND_COMMANDS = [
    f"check --deal 1 --choice --picks {'LR' * 25}L --steps --json",
    "check --deal 1 --choice --picks LR",
    "import {}/export-v2.jsonl",
    "export",
    "games --json",
    "games --only wins --json",
    "games --only removed --json",
    "record --restore 9b78ebe7",
    "record --remove 559cf92c",
    "record --games 30 --wins 1 --flush",
    "record --undo",
    "record 4 8 --date 1998-07-04",
    "record --remove 34b01f54",
    "stats --json",
    "daily --plain --date 2999-01-01",
    "rules --choice",
]
# A better coach may change these answers, but not their keys.
COACHS_COMMANDS = ["check --deal 1 --choice --json", "odds --choice --json"]
# Each is a command, and the keys that are then typed.
SITTINGS = [
    ("play --plain --deal 7 --choice", "1 2 2 u 1"),
    ("play --plain --deal 108 --no-choice", "d d s r"),
    ("daily --plain --date 2020-02-29", "2 1"),
]


def shape(data):
    if isinstance(data, dict):
        return {key: shape(value) for key, value in data.items()}
    return shape(data[0]) if isinstance(data, list) and data else None


def played(command, keys):
    os.environ["STOOL_HOME"] += "-next"
    CliRunner().invoke(stool, command.split(), input=keys.replace(" ", "\n"))
    (game,) = run("games --json")["output"][0]["games"]
    return {name: game[name] for name in game.keys() - {"id", "time", "revised"}}


def second_release():
    views = []
    game = choice.play(deal(9), lambda view: views.append(view) or "LR"[len(view.hand) % 2])
    os.environ["STOOL_HOME"] += "-next"
    return {
        "names": {name: parameters(getattr(choice, name)) for name in ("View", "coach", "play")},
        "game": [game.picks, game.hand, game.won, choice.coach(views[-1]) in "LR"],
        "views": [[view.hand, view.offer, sorted(view.unseen)] for view in views],
        "commands": {f"{n}. {command}": run(command) for n, command in enumerate(SECOND_COMMANDS)},
        "columns": dict(enumerate(next(csv.reader(printed("games --csv"))))),
        "keys": {command: shape(run(command)) for command in COACHS_COMMANDS},
        "sittings": {command: played(command, keys) for command, keys in SITTINGS},
    }


THIRD_COMMANDS = [
    "import {}/export-v3-all-modes.jsonl",
    "export",
    "stats --json",
    "games --json",
    "games --only real --game choice --json",
    "games --only unfinished --json",
    "puzzle --json",
    "puzzle 1 --json",
    "puzzle 300 --json",
    "puzzle 301 --json",
    "record 0 4 --choice",
    "record --games 90 --wins 2 --flush --date 1990-2020",
    "record 0 --flush --date 1998 --in-tally",
    "record 0 --flush --date 1999",
    "record --in-tally",
    "record 0 --flush --in-tally",
    "record 6 --flush --beside-tally",
    "record --correct --games 95 --flush",
    "record --undo",
    "record --restore",
]


def third_release():
    os.environ["STOOL_HOME"] += "-next"
    commands = {f"{n}. {command}": run(command) for n, command in enumerate(THIRD_COMMANDS)}
    (stats,) = run("stats --json")["output"]
    views = []
    choice.play(deal(9), lambda view: views.append(view) or "L")
    chances, results = choice.chances(views[-3]), choice.measure(lambda _: "L", range(1, 30))
    measures = ("games", "wins", "probability", "interval", "mean_left")
    return {
        "names": {name: parameters(getattr(choice, name)) for name in ("chances", "measure")},
        "commands": commands,
        "totals": {name: stats[name] for name in ("played", "won", "tallied", "luck", "choice")},
        "chances": [chances.left, chances.right, chances.exact],
        "measure": {name: getattr(results, name) for name in measures},
        "hand_after": [views[9].hand_after(pick) for pick in "LR"],
        "review": shape(run(f"review --deal 1 --picks {'L' * 51} --json")),
        "words": played("play --plain --deal 7 --choice", "left right undo hint right"),
    }


FOURTH_COMMANDS = [
    "import {}/export-v4-all-modes.jsonl",
    "export",
    "games --json",
    "games --only unfinished --game classic --json",
    f"check --deal 7 --choice --short --picks {'RL' * 9}R --steps --json",
    "check --deal 7 --choice --short --picks LR",
    "record --correct 992552a1 --in-tally",
    "record --correct 1fe681f2 --beside-tally",
    "daily --plain --date 2026-12-27",
]


def fourth_release():
    os.environ["STOOL_HOME"] += "-next"
    commands = {f"{n}. {command}": run(command) for n, command in enumerate(FOURTH_COMMANDS)}
    (stats,) = run("stats --json")["output"]
    review = run(f"review --deal 7 --short --picks {'L' * 19} --json")
    return {
        "commands": commands,
        "totals": {name: stats[name] for name in ("played", "won", "abandoned", "choice")},
        "review": shape(review),
        "short": played("play --plain --deal 7 --short", "2 1 undo 2"),
    }


def flags_of(name):
    options = stool.get_command(None, name).params
    return {flag: True for option in options for flag in option.opts + option.secondary_opts}


def printed(command):
    return CliRunner().invoke(stool, command.split()).stdout.splitlines()


NAMES = {
    stool_solitaire: ["Card", "Game", "Rules", "deal", "parse_cards", "play"],
    odds: ["Odds", "exact_chance", "plot", "simulate", "stored_odds"],
}
survey = {
    "names": {
        name: parameters(getattr(module, name)) for module in NAMES for name in NAMES[module]
    },
    "flags": {name: flags_of(name) for name in stool.list_commands(None)},
    "commands": {f"{n}. {command}": run(command) for n, command in enumerate(COMMANDS)},
    "deals": [deal(number) for number in (0, 1, 108, 2**32, 2**53 - 1)],
    "cards": [[str(card), card.rank, card.suit, card.name] for card in (*deal(1), Card(1, "S"))],
    "games": [
        events_of(120, Rules(shift=True)),
        events_of(3, Rules(flush=True, reverse=True, win_at=4)),
    ],
    "decks": {path.name: cards_or_refusal(path) for path in (FIXTURES / "decks").iterdir()},
    "odds": [
        str(odds.exact_chance()),
        figures(odds.stored_odds(Rules(shift=True, win_at=2))),
        figures(odds.simulate(50, Rules(flush=True), seed=1, after=parse_cards("AS"), ranks=9)),
    ],
    "second release": second_release(),
    "third release": third_release(),
    "fourth release": fourth_release(),
}
print(json.dumps(survey))
