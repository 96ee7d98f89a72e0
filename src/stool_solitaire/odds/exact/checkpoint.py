"""How far a count has got, and the file that keeps it."""

import hashlib
import json
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path

from stool_solitaire.files import replacing

FORMAT = "stool-solitaire exact count 1"


class CheckpointError(ValueError):
    """A checkpoint is damaged, or belongs to another count."""


@dataclass(frozen=True)
class Progress:
    """The sum, modulo each prime, of the first `done` parts of a count."""

    ranks: int
    orbits: str  # A digest of the list of orbits, whose order decides what each part holds.
    parts: int
    primes: list[int]
    residues: list[list[int]]  # A row for each prime, and a column for each number of ranks.
    done: int = 0

    def residues_for(self, ranks: int) -> dict[int, int]:
        """Return the sums for a deck of this many ranks, by prime."""
        return {p: row[ranks - 1] for p, row in zip(self.primes, self.residues, strict=True)}


def _sealed(progress: Progress) -> dict[str, object]:
    content = {"format": FORMAT, **asdict(progress)}
    return {**content, "sha256": hashlib.sha256(json.dumps(content).encode()).hexdigest()}


def save(progress: Progress, path: Path) -> None:
    """Write a checkpoint, with a digest that shows any later damage."""
    with replacing(path) as file:
        file.write(json.dumps(_sealed(progress)).encode() + b"\n")


def load(path: Path) -> Progress:
    """Read a checkpoint, or raise `CheckpointError`."""
    try:
        found = json.loads(path.read_bytes())
        progress = Progress(*(found[field.name] for field in fields(Progress)))
        if found == _sealed(progress):
            return progress
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    raise CheckpointError(f"{path} is damaged, or is no checkpoint")


def resume(start: Progress, path: Path) -> Progress:
    """Return how far the count that begins at `start` has got, by the checkpoint at `path`."""
    if not path.exists():
        return start
    saved = load(path)
    if saved.ranks != start.ranks:
        raise CheckpointError(f"{path} is a count of {saved.ranks} ranks, not {start.ranks}")
    if replace(saved, residues=start.residues, done=0) != start:
        raise CheckpointError(f"{path} was made by a counter that divides its work differently")
    return saved
