"""This module defines a series of exercises, and counts how they have gone."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from solver.puzzles.goals import Result
from web.features.practice.trial import Trial
from web.ui.actions import AnalyseGame, Reopening
from web.ui.markup import Markup


class Row(NamedTuple):
    """A row is one exercise in the pane's list."""

    name: str
    detail: str = ""


class Ending(NamedTuple):
    """An ending is what the pane shows after a drill's last exercise. The first button is the main one."""

    title: str
    sentences: Sequence[str]
    buttons: Sequence[Markup]


class Drill(ABC):
    """A drill is a series of exercises, which are tried one after another."""

    length: int | None = None  # None for a drill that never ends

    def __init__(self) -> None:
        self.index = 0
        self.solved: set[int] = set()
        self.helped: set[int] = set()
        self.counted: set[int] = set()  # those that have had their first result

    @property
    def is_over(self) -> bool:
        return self.length is not None and self.index >= self.length

    @property
    def introduction(self) -> str:
        """Return what the player should read before starting."""
        return ""

    @property
    def status(self) -> str:
        """Return a quiet line about how the player is doing."""
        return ""

    @property
    def address(self) -> str:
        """Return the link to the present exercise, if it has one."""
        return ""

    @property
    def analysis(self) -> AnalyseGame | None:
        """Return where closing leads, if the drill began on the analysis board."""
        return None

    @property
    @abstractmethod
    def title(self) -> str:
        """Return the pane's heading."""

    @property
    @abstractmethod
    def reopening(self) -> Reopening:
        """Return the action that brings the player back after a reload."""

    @abstractmethod
    def pose(self) -> Trial:
        """Start on the exercise at `index`."""

    def advance(self) -> None:
        self.index += 1

    def rows(self) -> list[Row]:
        """Return the exercises to list in the pane."""
        return []

    def ending(self) -> Ending:
        raise NotImplementedError("a drill that has a length needs an ending")

    def count(self, trial: Trial) -> None:
        """Count how the present exercise stands. Its first result is final, whatever follows."""
        is_solved = trial.result is Result.SOLVED
        if trial.is_helped and self.index not in self.solved:
            self.helped.add(self.index)
        if self.index not in self.counted and (trial.is_helped or trial.result is not Result.OPEN):
            self.counted.add(self.index)
            self.on_first_result(solved=is_solved and not trial.is_helped)
        if is_solved and self.index not in self.solved:
            self.solved.add(self.index)
            self.on_solved()

    def on_first_result(self, *, solved: bool) -> None:  # noqa: B027 - most drills store nothing
        """React when the present exercise is first solved, failed or given away."""

    def on_solved(self) -> None:  # noqa: B027
        """React when the present exercise is solved, in whatever way."""
