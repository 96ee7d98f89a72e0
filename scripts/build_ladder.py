"""Rebuild the stored ladder of Choice players: `make ladder`."""

import json

from stool_solitaire import choice, deal
from stool_solitaire.choice.ladder import TABLE
from stool_solitaire.core.choice import laid_on

FIRST_DEAL = 1
SAMPLE = 3


def careless(view):
    return "LR"[len(view.unseen) % 2]


def takes_matches(view):
    left, right = (len(laid_on(view.hand, card)[0]) for card in view.offer)
    return "L" if left <= right else "R"


PLAYERS = {
    "Ignores the choice": (careless, 2000),
    "Takes the bigger match": (takes_matches, 2000),
    "The coach": (choice.coach, 60),
}


def rung(name):
    player, games = PLAYERS[name]
    left = [len(choice.play(deal(FIRST_DEAL + n), player).hand) for n in range(games)]
    totals = {"games": games, "wins": left.count(0), "left": sum(left)}
    return {"name": name, **totals, "sample": left[:SAMPLE]}


def main():
    rows = ",\n".join(json.dumps(rung(name)) for name in PLAYERS)
    TABLE.write_text(f'{{"command": "make ladder", "rungs": [\n{rows}\n]}}\n', encoding="utf-8")


if __name__ == "__main__":
    main()
