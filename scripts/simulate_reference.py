"""Rebuild the C simulator's results, which tests compare ours with. It takes about five minutes.

Run it as `python -m scripts.simulate_reference`.
"""

import json
import tempfile
from pathlib import Path

from stool_solitaire.odds.tables import RULE_SETS
from tests.odds.baseline import REFERENCE, build_baseline, play_baseline

GAMES, SAMPLE = 10**8, 10_000


def main(folder: Path) -> None:
    program, rows = build_baseline(folder), []
    for seed, rules in enumerate(RULE_SETS, start=1):
        print(f"{rules}: {GAMES:,} games", flush=True)
        table = {
            "seed": seed,
            "left": play_baseline(program, GAMES, seed, rules),
            # The same run's first games, which a test plays again to tie the table to the code.
            "sample": play_baseline(program, SAMPLE, seed, rules),
        }
        rows.append(f'"{rules}": {json.dumps(table)}')
    opening = '{"command": "python -m scripts.simulate_reference", "tables": {\n'
    REFERENCE.write_text(opening + ",\n".join(rows) + "\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
