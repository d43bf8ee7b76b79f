"""Keeps a long run's unfinished work, so that the same command goes on where it stopped."""

import pickle
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from training.workers import WORKERS

T = TypeVar("T")

CHUNK = 100  # results between saves


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def write_whole(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".partial")
    unfinished.write_bytes(data)
    unfinished.replace(path)


class Workspace:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def load(self, name: str, default: T) -> T:
        path = self._folder / f"{name}.pickle"
        found: T = pickle.loads(path.read_bytes()) if path.exists() else default
        return found

    def save(self, name: str, value: object) -> None:
        write_whole(self._folder / f"{name}.pickle", pickle.dumps(value))

    def mapped(self, name: str, work: Callable[[int], T], numbers: Sequence[int]) -> list[T]:
        """`work` of each number. The name must say all that the results depend on."""
        done: dict[int, T] = self.load(name, {})
        missing = [number for number in numbers if number not in done]
        for start in range(0, len(missing), CHUNK):
            chunk = missing[start : start + CHUNK]
            done |= zip(chunk, WORKERS.map(work, chunk), strict=True)
            self.save(name, done)
        return [done[number] for number in numbers]
