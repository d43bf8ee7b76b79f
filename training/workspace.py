"""This module reads and writes training's files. With its checkpoints, a command resumes where it stopped."""

import pickle
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from solver.fair.weights import HintWeights, file_name, read_weights
from spider.cards import SUIT_COUNTS
from training.workers import WORKERS

T = TypeVar("T")

ROOT = Path(__file__).parents[1]
DATA, DEFAULT_WORKSPACE = ROOT / "solver/data", ROOT / "build/training"

CHUNK = 100  # the fewest results between saves
MAX_SAVES = 50  # Each save writes all the results so far, so a long computation saves less often.


def digest(data: bytes) -> str:
    """Return a short hash of the data, for use in a checkpoint's name."""
    return sha256(data).hexdigest()[:16]


def weights_in(folder: Path) -> dict[int, HintWeights]:
    """Return the weights in a folder, by suit count."""
    return {suits: read_weights((folder / file_name(suits)).read_bytes()) for suits in SUIT_COUNTS}


def write_atomically(path: Path, data: bytes) -> None:
    """Write the file so that an interruption never leaves it half written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".partial")
    unfinished.write_bytes(data)
    unfinished.replace(path)


class Workspace:
    """A workspace is a folder of pickled checkpoints."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def load(self, name: str, default: T) -> T:
        """Return the checkpoint with this name, or the default if there is none."""
        path = self._folder / f"{name}.pickle"
        found: T = pickle.loads(path.read_bytes()) if path.exists() else default
        return found

    def save(self, name: str, value: object) -> None:
        write_atomically(self._folder / f"{name}.pickle", pickle.dumps(value))

    def cached_map(self, name: str, work: Callable[[int], T], numbers: Sequence[int]) -> list[T]:
        """Return `work` of each number, computing in parallel only the results that are not saved yet.

        The name must identify everything that the results depend on.
        """
        done: dict[int, T] = self.load(name, {})
        missing = [number for number in numbers if number not in done]
        size = max(CHUNK, len(numbers) // MAX_SAVES)
        for start in range(0, len(missing), size):
            chunk = missing[start : start + size]
            done |= zip(chunk, WORKERS.map(work, chunk), strict=True)
            self.save(name, done)
        return [done[number] for number in numbers]
