"""The JavaScript copy of the rules and the words, against the Python."""

import hashlib
import json
from dataclasses import asdict, replace

import pytest

from stool_solitaire import Game, deal
from stool_solitaire.core.cards import codes
from stool_solitaire.core.game import Move, moves
from stool_solitaire.words import narration, numbers
from tests.support import EVERY_RULE_SET, FIXTURES

DEALS = [*range(1995), 2**31, 2**32, 999_999_999, 2**52 + 1, 2**53 - 1]

# Digests come back, because two thousand whole games take long to leave the browser.
EVENTS = """async ([deals, rules]) => {
  const { deal, story, wins } = (await import("./main.js")).modules["core.js"];
  return Promise.all(deals.map(async (number) => {
    const games = story(deal(number), rules), last = games.at(-1);
    const events = games.slice(1).map((g) => `${g.event.move} ${g.event.cards.join(" ")} ${g.chain}`);
    const text = [...events, last.hand.join(" "), Number(wins(last.hand.length, rules))].join("/");
    const digest = await crypto.subtle.digest("SHA-1", new TextEncoder().encode(text));
    return new DataView(digest).getUint32(0);
  }));
}"""


def digest(number, rules):
    story = list(moves(Game(deal(number), rules)))
    last = story[-1][0]
    events = [f"{event.move} {codes(event.cards)} {game.chain}" for game, event in story]
    text = "/".join([*events, codes(last.hand), str(int(last.won))])
    return int.from_bytes(hashlib.sha1(text.encode()).digest()[:4])


@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=str)
def test_two_thousand_deals_match_event_by_event(visit, rules):
    rules = replace(rules, win_at=4 * rules.flush)
    found = visit().evaluate(EVENTS, [DEALS, asdict(rules)])
    assert [n for n, theirs in zip(DEALS, found, strict=True) if theirs != digest(n, rules)] == []


WORDS = """async ([number, rules]) => {
  const { deal, story } = (await import("./main.js")).modules["core.js"];
  const words = (await import("./main.js")).modules["narration.js"];
  const games = story(deal(number), rules).slice(1);
  return [
    ...games.flatMap((g) => [words.happened(g), words.mistake(g, "suit"), words.mistake(g, "rank")]),
    words.rulesName(rules), words.goal(rules), ...words.effects(rules), ...words.houseRules(rules),
    ...[0.0001, 0.007, 0.0996, 0.133, 0.999, 1].map(words.percent),
  ];
}"""


def test_the_words_are_the_terminals(visit):
    page = visit()
    for number, rules in enumerate(EVERY_RULE_SET):
        rules = replace(rules, win_at=number)
        ours = []
        for game, event in moves(Game(deal(number), rules)):
            mistakes = (narration.mistake(game, call) for call in (Move.SUIT, Move.RANK))
            ours += [narration.happened(event, game), *mistakes]
        ours += [str(rules), narration.goal(rules), *dict(narration.matches(rules)).values()]
        ours += narration.house_rules(rules)
        ours += map(numbers.percent, [0.0001, 0.007, 0.0996, 0.133, 0.999, 1])
        assert page.evaluate(WORDS, [number, asdict(rules)]) == ours


def test_the_lines_that_the_terminal_refuses_are_refused(visit):
    header, win, *_ = (FIXTURES / "export-v1.jsonl").read_text().splitlines()
    read = """async (text) => {
      const { readExport } = (await import("./main.js")).modules["saved.js"];
      try { return readExport(new TextEncoder().encode(text)).length; } catch (e) { return e.message; }
    }"""
    page = visit()
    assert page.evaluate(read, f"{header}\n{win}") == 1
    for case in [*json.loads((FIXTURES / "bad-games.json").read_text()), " " * 65536 + win]:
        line = json.dumps(json.loads(win) | case) if isinstance(case, dict) else case
        assert str(page.evaluate(read, f"{header}\n{line}")).startswith("line 2: "), case
