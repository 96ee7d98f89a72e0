"""Puzzles: missing, watching, hints, solving, and the book."""

import re

from playwright.sync_api import expect

from stool_solitaire.choice.puzzles import TOTAL, lesson, puzzle
from tests.support.browser import (
    finger,
    go_to,
    hurry,
    miss_key,
    pick_keys,
    press,
    sides,
    solution,
    spot_of,
    stored_games,
    tap,
)

HASTE = "const wait = setTimeout; window.setTimeout = (then, time) => wait(then, time / 20);"


def test_a_miss_is_told_and_watched_and_two_hints_lead_to_a_solution_that_is_not_clean(phone):
    number = 100
    page, game = phone(f"?puzzle={number}", before=HASTE), puzzle(number)
    by_suit = sorted(game.deck, key=lambda card: (card.suit, card.rank))
    unseen = re.compile(".*".join(card.rank_name for card in by_suit))
    assert list(game.deck) != by_suit
    expect(page.locator("#unseen")).to_have_accessible_name(unseen)

    hurry(page, miss_key(number))
    expect(page.locator("#message")).to_contain_text("Miss.")
    press(page, "Watch it lose")
    expect(page.locator("#message")).to_contain_text("was not sure to win")
    press(page, "Try again")
    page.reload()
    expect(page.get_by_role("button", name="Watch it lose")).to_be_visible()
    expect(page.locator("#status")).to_have_text(f"Puzzle {number} · 1 miss")
    expect(page.locator("#unseen")).to_have_accessible_name(unseen)

    press(page, "Hint")
    expect(page.locator("#message .hint")).to_be_visible()
    expect(page.locator(".hinted")).to_have_count(0)
    press(page, "Hint")
    expect(page.locator(".hinted")).to_have_id(sides(solution(number))[0])
    tap(page, sides(solution(number)))
    expect(page.locator("#headline")).to_have_text("Solved")
    expect(page.locator("#remarks")).to_contain_text("Not clean")
    press(page, "Next puzzle")
    expect(page.locator("#status")).to_have_text(f"Puzzle {number + 1}")


def test_a_newcomer_is_led_to_the_lessons_and_the_book_shows_and_opens_each_puzzle(phone):
    page = phone()
    press(page, "Choice", "Lessons")
    expect(page.locator("#message")).to_contain_text(lesson(1)[:20])
    hurry(page, pick_keys(solution(1)))
    expect(page.locator("#remarks")).to_contain_text("Clean")
    hurry(page, "n" + miss_key(2) + pick_keys(solution(2)) + "n" + miss_key(3))
    press(page, "Menu", "All puzzles")
    for place, state in enumerate(["clean", "solved", "under way", "not tried"]):
        tile = page.locator("#book button").nth(place)
        expect(tile).to_have_accessible_name(f"Puzzle {place + 1}: {state}")
    press(page, "Harder")
    finger(page).touch(spot_of(page.locator("#book button").first))
    expect(page.locator("#status")).to_have_text("Puzzle 31")
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_a_number_outside_the_book_is_refused_and_nothing_is_lost(phone, server):
    page = phone("?puzzle=12")
    hurry(page, pick_keys(solution(12))[0])
    before = stored_games(page)
    page.goto(f"{server.url}?puzzle={TOTAL + 1}")
    expect(page.get_by_role("alert")).to_contain_text(f"numbered from 1 to {TOTAL}")
    for typed, problem in {"0": f"from 1 to {TOTAL}", "x": "by its number"}.items():
        go_to(page, typed)
        expect(page.locator("#deal-number-problem")).to_contain_text(problem)
        press(page, "Close")
    expect(page.locator("#status")).to_have_text("Lesson 12 of 12")
    assert stored_games(page) == before
