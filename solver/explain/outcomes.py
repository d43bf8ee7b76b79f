"""This module counts what a line achieves, so that a played line can be compared with a better one."""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import pairwise
from typing import NamedTuple

from solver.explain.effects import effects_of
from spider import DEAL, Move, Position, replay
from spider.position import RUN_LENGTH


class Measure(StrEnum):
    """A measure is something that a player can count on the table."""

    RUNS_FINISHED = auto()
    CARDS_TURNED = auto()
    EMPTY_COLUMNS = auto()  # at the end of the line
    CARDS_JOINED = auto()  # how many more cards lie on the next higher card of their suit; it can be negative


class Outcome(NamedTuple):
    """An outcome holds a line up to its first new card, and what the line has achieved by then."""

    moves: tuple[Move, ...]  # including the move or the deal that shows the card
    counts: dict[Measure, int]  # taken before any deal, so that they owe nothing to luck


class Comparison(NamedTuple):
    """A comparison holds the outcomes of the played line and of a better one from the same position."""

    played: Outcome
    better: Outcome

    @property
    def differences(self) -> dict[Measure, int]:
        """Return by how much the better line leads in each measure that differs. A negative number trails."""
        leads = {measure: self.better.counts[measure] - self.played.counts[measure] for measure in Measure}
        return {measure: lead for measure, lead in leads.items() if lead}


def compare(position: Position, played: Sequence[Move], better: Sequence[Move]) -> Comparison:
    """Follow both lines to their first new card, or else to their end, and count what each achieves."""
    return Comparison(outcome_of(position, played), outcome_of(position, better))


def outcome_of(position: Position, line: Sequence[Move]) -> Outcome:
    """Follow a line to its first new card, or else to its end, and count what it achieves."""
    effects, deals = effects_of(position, line)
    moves = tuple(effect.move for effect in effects)
    end = replay(position, moves)
    runs = end.runs_finished - position.runs_finished
    counts = {
        Measure.RUNS_FINISHED: runs,
        Measure.CARDS_TURNED: position.face_down - end.face_down,
        Measure.EMPTY_COLUMNS: len(end.gaps),
        Measure.CARDS_JOINED: _joined(end) + runs * (RUN_LENGTH - 1) - _joined(position),
    }
    return Outcome(moves + (DEAL,) * deals, counts)


def _joined(position: Position) -> int:
    return sum(card.continues(under) for column in position.columns for under, card in pairwise(column.up))
