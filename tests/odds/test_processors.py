"""The kernels give the core's results on each kind of processor that this machine can run."""

import json
import os
import subprocess
import sys
from functools import cache

import pytest

from stool_solitaire import play
from stool_solitaire.odds.simulator.batch import BATCH, codes_of
from stool_solitaire.odds.simulator.shuffles import shuffled
from stool_solitaire.odds.tables import stored, stored_count
from tests.odds import trial
from tests.odds.processors import PROCESSORS, THIS_ONE
from tests.support import EVERY_RULE_SET, PROJECT


def results_on(processor):
    if processor is THIS_ONE:
        return trial.results()
    command, env = [sys.executable, "-m", trial.__name__], os.environ | processor.numba_settings
    results = json.loads(subprocess.check_output(command, env=env, cwd=PROJECT, timeout=300))
    assert results["register bytes"] == {"+avx2": 32, "+sse2": 16}[processor.feature]
    return results


@cache
def left_by_the_core(rules, size):
    return [len(play(deck, rules).hand) for deck in trial.hard_decks(size)]


# One test for each processor, so that tests run in parallel do not each compile for it.
@pytest.mark.parametrize("processor", PROCESSORS, ids=lambda processor: processor.name)
def test_the_kernels_agree_with_the_core_and_the_stored_figures(processor):
    results = results_on(processor)
    for rules in EVERY_RULE_SET:
        for size, left in zip(trial.SIZES, results["left"][str(rules)], strict=True):
            assert left == left_by_the_core(rules, size), f"{size} cards, {rules}"
    for pack, decks in zip(trial.PACKS, results["decks"], strict=True):
        games = range(trial.FIRST_GAME, trial.FIRST_GAME + BATCH)
        assert decks == [codes_of(shuffled(pack, trial.SEED, game)).tolist() for game in games]
    for name, table in stored("simulated")["tables"].items():
        assert results["samples"][name] == table["sample"], name
    assert results["count"] == stored_count(5)[0]
