"""This module defines what every kind of exercise provides, so that one controller can pose them all."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import NamedTuple

from solver.puzzles.goals import Result
from spider import Move
from spider.game.attempt import Attempt
from spider.game.game import Game
from spider.game.start import Start
from spider.game.tree import Node
from web.table.cues import Cue
from web.ui.markup import Markup


class Help(IntEnum):
    """Help comes in these steps. The idea is free, but an exercise does not count as solved with more."""

    NONE = 0
    IDEA = 1
    CARD = 2
    MOVES = 3


class Feedback(NamedTuple):
    """Feedback is what the pane says about the moves so far, and what the table shows with it."""

    title: str = ""
    sentences: Sequence[str] = ()
    more: Markup = Markup()
    played: Move | None = None  # the mistake that the exercise is about
    suggestion: Move | None = None
    pointer: Cue | None = None
    is_quiet: bool = False  # whether it is too slight for a screen reader to say


class Trial(ABC):
    """A trial is the player's work on one exercise, in a game of its own that starts at that position."""

    has_goal = False  # as against being judged by the chance of winning

    def __init__(self, start: Start, *, is_open: bool = False) -> None:
        self.game = Game(start, Attempt("exercise", open=is_open))
        self.help = Help.NONE
        self.is_helped = False  # whether a card or a move has been shown
        self.on_change: Callable[[], None] = lambda: None  # called when the worker has answered

    @property
    @abstractmethod
    def task(self) -> str:
        """Return the sentences that say what the player has to do."""

    @property
    def detail(self) -> str:
        """Return a remark that goes with the task."""
        return ""

    @property
    @abstractmethod
    def idea(self) -> str:
        """Return the first step of help, or an empty string if this exercise has none."""

    @property
    @abstractmethod
    def result(self) -> Result:
        """Return how the trial stands, as far as that is known yet."""

    @property
    @abstractmethod
    def answer(self) -> Sequence[Move]:
        """Return the moves that solve the exercise from the position on the table, if any are known."""

    @property
    @abstractmethod
    def way_back(self) -> Node:
        """Return the latest position so far from which the answer can be shown."""

    @abstractmethod
    def feedback(self) -> Feedback:
        """Say what the moves so far have achieved, or what was wrong with them."""

    @abstractmethod
    def describe_answer(self) -> Feedback:
        """Put `answer`, which must not be empty, into words."""

    @abstractmethod
    def refusal(self, move: Move) -> str:
        """Return why a legal move is not allowed, or an empty string if it is."""

    @abstractmethod
    def follow_moves(self, refused: Move | None = None) -> None:
        """Start judging the moves on the table, after they have changed or another has been refused."""

    @abstractmethod
    def close(self) -> None:
        """Cancel whatever the worker has been asked."""
