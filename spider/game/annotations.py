"""This module holds what a player has added to a game on the analysis board.

Annotations are kept apart from the moves that were played, so analysing a game never changes its record.
An annotation is never edited. It is removed and another is added, so that any two copies merge without loss.
"""

import os
from collections.abc import Callable, Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from spider.moves import Move


class AnnotationKind(StrEnum):
    """The kind says what an annotation does with its moves, which lead from the start of the game."""

    VARIATION = auto()  # adds them as a line
    COMMENT = auto()  # gives the last of them its text
    MAIN_LINE = auto()  # makes them the main line, for as long as the game's own line is the one in its text
    HIDDEN_LINE = auto()  # leaves out the played line that ends with them


class Annotation(NamedTuple):
    """An annotation is one addition to a game. Annotations apply in the order in which they sort."""

    order: int
    key: str
    kind: AnnotationKind
    moves: tuple[Move, ...]
    text: str = ""


class Annotations(NamedTuple):
    """These are a game's annotations, and the keys of those that have been removed."""

    entries: tuple[Annotation, ...] = ()
    removed: frozenset[str] = frozenset()

    def of_kind(self, kind: AnnotationKind) -> list[Annotation]:
        return [entry for entry in self.entries if entry.kind is kind]

    def added(
        self, kind: AnnotationKind, moves: Iterable[Move], text: str = "", order: int | None = None
    ) -> "Annotations":
        """Return a copy with one more annotation, which by default comes last."""
        if order is None:
            order = self.entries[-1].order + 1 if self.entries else 0
        entry = Annotation(order, os.urandom(4).hex(), kind, tuple(moves), text)
        return self._replace(entries=tuple(sorted((*self.entries, entry))))

    def without(self, is_unwanted: Callable[[Annotation], bool]) -> "Annotations":
        keys = frozenset(entry.key for entry in self.entries if is_unwanted(entry))
        return self.merged(Annotations(removed=keys))

    def merged(self, other: "Annotations") -> "Annotations":
        """Return every annotation of either copy that neither has removed."""
        removed = self.removed | other.removed
        entries = {entry for entry in (*self.entries, *other.entries) if entry.key not in removed}
        return Annotations(tuple(sorted(entries)), removed)
