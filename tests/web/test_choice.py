"""Choice: its closers, its coach and its review."""

import re

from playwright.sync_api import expect

from stool_solitaire import choice, deal
from stool_solitaire.choice.advice import advise
from stool_solitaire.choice.review import review
from stool_solitaire.core.choice import opening
from tests.support.browser import (
    FULL_GAMES,
    LOST_DEAL,
    LOST_PICKS,
    button,
    coachs_win,
    code,
    finger,
    go_to,
    hurry,
    pick_keys,
    press,
    shuffling_to,
    sides,
    spot_of,
    stored_games,
    tap,
)

HAND_ON_SHOW = "#table .card[data-role]:not([data-role=discard])"
HOLD_THE_COACH = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (job) { window.letGo = () => post.call(this, job) };
"""


def positions(number, picks):
    games = [opening(deal(number))]
    for pick in picks:
        games.append(games[-1].lay(pick)[0])
    return games


def test_a_newcomer_is_taught_the_habit_and_wins_by_quick_taps(phone):
    number, picks = coachs_win()
    page = phone(before=shuffling_to(number) + FULL_GAMES, reduced_motion="no-preference")
    press(page, "Choice")
    assert "closer" not in page.inner_text("#app").lower()
    hurry(page, pick_keys(picks)[0])
    expect(page.locator("#tip")).to_contain_text("a closer, can take")
    hurry(page, pick_keys(picks)[1:40])
    tap(page, sides(picks)[40:], after=260)
    expect(page.get_by_role("heading", name="You win!")).to_be_focused()
    expect(page.locator("#confetti svg").first).to_be_attached()
    expect(page.locator("#result-graph svg")).to_be_visible()
    expect(page.locator("#result-graph i")).to_have_count(0)
    game = stored_games(page)[-1]
    assert game.items() >= {"kind": "fresh", "picks": picks, "coach_left": 0, "cost": 0}.items()

    press(page, "Replay")
    hurry(page, pick_keys(picks)[:-3] + "axx")
    expect(page.locator("#headline")).to_have_text("Won, with autoplay")


def test_the_accessibility_tree_tells_all_that_a_pick_needs(phone):
    number, picks = coachs_win()
    page = phone(f"?deal={number}&choice=1")
    hurry(page, pick_keys(picks)[:20] + "f")
    for pick, game in zip(picks[20:], positions(number, picks)[20:23], strict=False):
        heard = page.get_by_role("status").text_content()
        assert f"On the left: {game.offer[0].name}. On the right: {game.offer[1].name}." in heard
        assert not game.marked or f"To match: {game.marked.name}." in heard
        assert all(card.name in heard for card in game.hand[:1])
        grid = page.get_by_role("img", name="Unseen clubs").get_attribute("aria-label")
        unseen = {
            f"{rank} of {suit}"
            for suit, ranks in re.findall(r"Unseen (\w+): (.*?)\.", grid)
            for rank in ranks.split(", ")
        }
        assert unseen == {card.name for card in game.deck}
        page.get_by_role("button", name=f"Lay the {game.offer[pick == 'R'].name}").dispatch_event(
            "click"
        )


def test_a_chain_plays_out_a_match_at_a_time_and_the_next_pick_need_not_wait(phone):
    number, picks = coachs_win()
    games = positions(number, picks)
    turn = next(n for n, game in enumerate(games) if game.chain == 2 and len(game.hand) < 4)
    page = phone(f"?deal={number}&choice=1", own=True)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    hurry(page, pick_keys(picks)[:turn])
    sizes = []
    for _ in range(3):
        sizes.append(page.locator(HAND_ON_SHOW).count())
        page.clock.run_for(500)
    assert sizes[0] > sizes[1] > sizes[2] == len(games[turn].hand)
    hurry(page, "zx")
    expect(page.locator("[data-role=leaving]")).to_have_count(2)
    hurry(page, pick_keys(picks)[turn])
    assert stored_games(page)[0]["moves"] == turn + 1


def test_the_last_closer_and_a_dead_bottom_are_marked_and_a_dead_hand_is_told_at_once(phone):
    page = phone(f"?deal={LOST_DEAL}&choice=1")
    hurry(page, pick_keys(LOST_PICKS)[:38])
    expect(page.locator("#counts")).to_contain_text("Closers 1")
    expect(page.locator("#left")).to_have_accessible_name("Lay the three of diamonds, last closer")
    tap(page, ["left"])
    expect(page.locator("#message")).to_contain_text("No win is left: that was the last three")
    press(page, "Finish")
    expect(page.locator("#remarks")).to_contain_text("istake")

    go_to(page, 3)
    hurry(page, pick_keys("LLLLRLLLLLLLLRLLLLLLLRLLLLLLLLLRRLLL")[:-1])
    expect(page.locator(".tags b")).to_have_text(["dead bottom"])


def test_the_ending_shows_the_last_unseen_cards_and_marks_the_closers(phone):
    number, picks = coachs_win()
    games = positions(number, picks)
    turn = next(n for n in range(43, 50) if games[n].hand and not games[n].chain)
    page = phone(f"?deal={number}&choice=1")
    hurry(page, pick_keys(picks)[:turn])
    game = games[turn]
    wanted = sum(card.rank == game.hand[0].rank for card in game.deck)
    expect(page.locator("#unseen .gap")).to_have_count(52 - len(game.deck))
    expect(page.locator("#unseen .marked")).to_have_count(wanted)


def test_a_hint_comes_from_a_worker_and_an_undo_outlasts_a_reload(phone):
    page = phone(f"?deal={LOST_DEAL}&choice=1")
    hurry(page, pick_keys(LOST_PICKS)[:31])
    view = positions(LOST_DEAL, LOST_PICKS)[31].view
    with page.expect_worker():
        press(page, "Hint")
    best = view.offer[choice.coach(view) == "R"]
    expect(page.locator(".hinted")).to_have_accessible_name(f"Lay the {best.name}, hint")
    press(page, "Undo")
    expect(page.locator(".hinted")).to_have_count(0)
    page.reload()
    expect(page.locator("#counts")).to_contain_text("Unseen 20 ")
    expect(page.locator("#status")).to_contain_text("with help")


def test_a_coach_that_cannot_be_loaded_is_reported_and_marks_nothing(phone, server):
    del server.files[code(server, "sitting/jobs.js")]
    page = phone(before=shuffling_to(7), own=True)
    for asking in ("oh", "a"):
        hurry(page, asking)
        expect(page.get_by_role("alert")).to_contain_text("coach could not be loaded")
        press(page, "OK")
    expect(button(page, "Pause")).to_be_hidden()
    tap(page, ["left"])
    expect(page.locator("#status")).to_have_text("Choice")
    assert stored_games(page)[-1]["picks"] == "L"
    hurry(page, "1" * 51)
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator("#remarks")).not_to_contain_text("going over")


def test_a_short_game_shows_its_cards_and_a_winning_line_is_watched(phone):
    page = phone(before=shuffling_to(7))
    press(page, "Choice")
    picks = choice.play(deal(7)[:20], choice.coach).picks
    games = [opening(deal(7)[:20])]
    for pick in picks:
        games.append(games[-1].lay(pick)[0])
    turn = next(n for n in range(12, 19) if advise(games[n].view).reason)
    hurry(page, pick_keys(picks)[:turn] + "h")
    press(page, "Watch it win", "Pause")
    hurry(page, "x" * 9)
    expect(page.locator("#message")).to_contain_text("That wins")
    assert stored_games(page)[-1].items() >= {"short": True, "moves": turn}.items()


def test_a_result_comes_before_its_graph_and_a_tap_on_review_is_kept_for_it(phone):
    page = phone(f"?deal={LOST_DEAL}&choice=1", before=HOLD_THE_COACH)
    hurry(page, pick_keys(LOST_PICKS))
    expect(page.locator("#headline")).to_have_text("4 cards left")
    expect(page.locator("#result-graph")).to_be_empty()
    press(page, "Review")
    page.evaluate("letGo()")
    expect(page.locator("#status")).to_contain_text("mistake 1 of")


def test_a_review_goes_to_each_mistake_and_any_pick_and_can_be_opened_again(phone):
    found, games = review(deal(LOST_DEAL), LOST_PICKS), positions(LOST_DEAL, LOST_PICKS)
    page = phone(f"?deal={LOST_DEAL}&choice=1", viewport={"width": 390, "height": 664})
    hurry(page, pick_keys(LOST_PICKS))
    expect(page.locator("#remarks")).to_contain_text("Two mistakes. The worst, pick 35")
    expect(page.locator("#result-graph i")).to_have_count(len(found.mistakes))
    hurry(page, "n")
    page.reload()
    press(page, "Menu", "More", "Last result", "Review")
    for mistake in found.mistakes:
        advice, game = found.advice[mistake.index], games[mistake.index]
        expect(page.locator("#status")).to_contain_text(f"Pick {mistake.index + 1}, mistake")
        better = game.offer[advice.pick == "R"]
        expect(page.locator(".hinted")).to_have_accessible_name(
            re.compile(f"{better.name}, .*%, better")
        )
        expect(page.locator(".offer:not(.hinted)")).to_contain_text("laid")
        expect(page.locator("#unseen")).to_be_hidden()
        press(page, "Next cards")
        expect(page.locator("#unseen .gap")).to_have_count(52 - len(game.deck))
        for side, cards in zip(("left", "right"), advice.favours, strict=True):
            expect(page.locator(f"#unseen .{side}")).to_have_count(len(cards))
        gold = advice.favours[advice.pick == "R"]
        expect(page.locator("#unseen .better")).to_have_count(len(gold))
        reason = page.inner_text("#words")
        press(page, "Next cards", "Rewind", "Step forward")
        assert page.inner_text("#words") == reason
        press(page, "First mistake" if mistake == found.mistakes[-1] else "Next mistake")
    assert "last three" in reason

    finger(page).touch(spot_of(page.locator("#review-graph [data-number='10']")))
    expect(page.locator("#status")).to_have_text("Pick 10")
    press(page, "Result")
    finger(page).touch(spot_of(page.locator("#result-graph i").last))
    press(page, "Try from here")
    tap(page, ["right"])
    picks = [game["picks"] for game in stored_games(page) if game.get("picks")]
    assert picks == [LOST_PICKS, f"{LOST_PICKS[:38]}R"]


def test_holding_a_card_shows_its_pick_lifting_lays_it_and_sliding_off_cancels(phone):
    page = phone("?deal=7&choice=1&short=1")
    hurry(page, "212")
    spot, held = (
        spot_of(page.locator("#right")),
        page.locator("#table [data-role]:not([data-role=discard])"),
    )
    for end, moves in (([spot[0], 99], 3), (spot, 4)):
        finger(page).clock += 1
        finger(page).send("touchStart", {0: spot})
        expect(page.locator("#message")).to_contain_text("takes none")
        expect(held).to_have_count(4)
        assert stored_games(page)[-1]["moves"] == 3
        finger(page).send("touchMove", {0: end})
        finger(page).send("touchEnd", {})
        expect(page.locator("#message")).to_contain_text("You laid")
        expect(held).to_have_count(moves)
        assert stored_games(page)[-1]["moves"] == moves
    assert "helped" not in stored_games(page)[-1]


def test_the_unseen_cards_keep_their_places(phone):
    page = phone("?deal=7&choice=1&short=1")
    places = (
        """(cells) => cells.map((cell) => [cell.offsetLeft, cell.offsetTop - cells[0].offsetTop])"""
    )
    seen = []
    for key in "21" * 8:
        hurry(page, key)
        seen.append(page.eval_on_selector_all("#unseen .chip", places))
    assert len(seen[0]) == 20 + 4
    assert seen == seen[:1] * 16


def test_the_table_says_that_no_win_is_left_by_itself_and_after_a_reload(phone):
    page = phone("?deal=27&choice=1&short=1")
    hurry(page, "1112212112")
    expect(page.locator("#message")).to_contain_text("No win is left")
    page.reload()
    expect(page.locator("#message")).to_contain_text("No win is left")
    assert "helped" not in stored_games(page)[-1]
