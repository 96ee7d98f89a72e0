"""The manual's examples run, and its figures are the code's."""

import doctest
import json
import re
import shlex
from functools import partial
from hashlib import sha256
from pathlib import Path

import pytest

from stool_solitaire import Rules, deal, parse_cards, play
from stool_solitaire.choice.ladder import stored_ladder
from stool_solitaire.cli import stool as commands
from stool_solitaire.odds import exact_chance, stored_odds
from tests.support import PROJECT, answer, invoke, stool

README = PROJECT / "README.md"
PAGES = [README, *sorted(PROJECT.glob("docs/*.md"))]


def text_of(page):
    return Path(PROJECT, page).read_text(encoding="utf-8")


def examples(language):
    fenced = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    found = [
        pytest.param(block, id=page.name)
        for page in PAGES
        for block in fenced.findall(text_of(page))
    ]
    assert found
    return found


@pytest.mark.parametrize("example", examples("pycon"))
def test_python_examples_give_what_they_show(example):
    test = doctest.DocTestParser().get_doctest(example, {}, "example", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted > 1
    assert failed == 0


@pytest.mark.parametrize("example", examples("console"))
def test_commands_print_what_is_shown(example):
    typed, args, shown = re.fullmatch(
        r'\$ (?:echo "(.*?)" \| )?stool (.*?)\n(.*)', example, re.DOTALL
    ).groups("")
    result = stool(*shlex.split(args), typed=typed, env={"COLUMNS": "80"})
    assert result.stderr + result.stdout == shown


@pytest.mark.parametrize(
    "line", [line for page in PAGES for line in re.findall(r"(?m)^stool (.*)", text_of(page))]
)
def test_suggested_commands_succeed(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    args = shlex.split(line.replace("--games 1e9", "--games 1e4"), comments=True)
    result = invoke(*args)
    assert result.returncode == 0, result.stderr
    assert result.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_commands_flags_and_make_targets_that_are_named_exist(page):
    text = text_of(page)
    flags = {"--help", "--test", "--ignore"} | {
        flag
        for command in map(partial(commands.get_command, None), commands.list_commands(None))
        for option in command.params
        for flag in option.opts + option.secondary_opts
    }
    targets = re.findall(r"(?m)^([\w-]+):", text_of("Makefile"))
    assert set(re.findall(r"`stool (\w+)", text)) <= set(commands.list_commands(None))
    assert set(re.findall(r"(?<![\w|-])--[a-z][a-z-]*", text)) <= flags
    assert set(re.findall(r"(?m)(?:^|`)make (\w+)", text)) <= set(targets)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")([^)"]+)', text_of(page)):
        name, _, anchor = link.partition("#")
        assert (page.parent / name).is_file(), link
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", text_of(page.parent / name))
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings], link


def test_the_headline_figures_are_the_stored_ones():
    chance, basic, readme = float(exact_chance()), stored_odds(), text_of(README)
    commonest = max(basic.left, key=basic.left.get)
    assert f"**{chance:.6%}** of shuffles win Classic, or 1 in {1 / chance:.2f}" in readme
    assert f"about 1 in {1 / stored_odds(Rules(shift=True)).probability:.0f}." in readme
    assert f"most often {commonest}, and {basic.mean_left:.0f} on average" in readme


def test_the_headline_figures_of_choice_are_the_ladders():
    shares = {rung.name: rung.wins / rung.games for rung in stored_ladder()}
    short, closer = shares["Keep the hand short"], shares["Always keep a closer"]
    readme = " ".join(text_of(README).split())
    assert f"from {short:.0%} of wins to {closer:.0%}." in readme
    assert f"The coach wins {shares['The coach']:.0%}." in readme


def test_the_check_of_the_chances_was_made_with_this_coach_and_this_ladder():
    folder, manual = PROJECT / "src/stool_solitaire/choice", text_of("docs/coach.md")
    data = "".join(text_of(folder / f"{name}.json") for name in ("weights", "calibration"))
    rerun = "Run node scripts/check_coach.js, and put its figures in the manual."
    assert sha256(data.encode()).hexdigest().startswith("757c18639f8c"), rerun
    *players, coach = stored_ladder()
    assert f"wins {coach.wins / coach.games:.1%} of them" in manual, rerun
    for rung in players:
        assert re.search(rf"{rung.name} \| \S+ \| {rung.wins / rung.games:.1%}", manual), rerun


@pytest.mark.parametrize("ranks", range(1, 14))
def test_the_table_of_exact_counts_is_the_stored_one(ranks):
    count = answer("exact", "--ranks", ranks)
    row = f"| {ranks} | {count['wins']} | {float(count['probability']):.10f} |"
    assert row in text_of("docs/exact.md")


def test_the_first_winners_are_those_named():
    winners = [number for number in range(1000) if play(deal(number)).won]
    assert "The first winners are {}, {} and {}.".format(*winners) in text_of("docs/rules.md")


def test_every_way_to_write_a_card_that_is_shown_is_read():
    forms = re.findall(r"`(.*?)`", re.search(r"\| A card \|.*", text_of("docs/rules.md"))[0])
    assert {str(card) for form in forms for card in parse_cards(form)} == {"TH"}


@pytest.mark.parametrize("example", examples("json"))
def test_the_sample_export_imports(example):
    assert invoke("import", "-", typed=example).returncode == 0
    assert answer("stats")["won"] == 1


@pytest.mark.parametrize(
    "command", ["check", "stats", "games", "odds", "exact", "puzzle", "review"]
)
def test_the_json_keys_that_are_named_are_given(command):
    row = re.search(rf"\| `{command}` \|(.*)", text_of("docs/commands.md"))[1]
    game = ["--deal", 1, "--picks", "L" * 51] * (command == "review")
    given = json.loads(invoke(command, "--json", *game, typed="AS").stdout)
    assert set(re.findall(r"`(\w+)`", row)) <= set(given)
