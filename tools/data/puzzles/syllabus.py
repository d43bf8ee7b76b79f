"""This module says what each exercise of each lesson must be like."""

from collections.abc import Callable
from typing import NamedTuple

from solver.codes import NO_CARD
from solver.puzzles.goals import Goal, GoalKind
from solver.puzzles.graph import splits_run
from solver.puzzles.lessons import THEME_OF_LESSON, Lesson
from solver.puzzles.puzzle import Theme
from spider import DEAL
from tools.data.puzzles.candidates import Candidate
from tools.data.puzzles.edges import joins_suit, landing_card, moved_cards

TURN, EMPTY, FINISH = Goal(GoalKind.TURN), Goal(GoalKind.GAPS, 1), Goal(GoalKind.RUN)


class Spec(NamedTuple):
    """A spec describes one exercise that a lesson needs."""

    suits: tuple[int, ...]  # any of these
    lengths: range
    goal: Goal | None  # None for any
    test: Callable[[Candidate], bool]
    theme: Theme | None = None  # If there is one, the exercise is a puzzle of the bank.


def _moves_single_cards(candidate: Candidate) -> bool:
    return all(effect.move.size == 1 and effect.onto for effect in candidate.effects)


def _mixes_suits(candidate: Candidate) -> bool:
    return _moves_single_cards(candidate) and candidate.needs(lambda edge: not joins_suit(edge))


def _moves_run(candidate: Candidate) -> bool:
    is_plain = all(effect.onto for effect in candidate.effects) and not _splits(candidate)
    return is_plain and candidate.needs(lambda edge: len(moved_cards(edge)) > 1)


def _splits(candidate: Candidate) -> bool:
    return any(effect.move.size < effect.source.run for effect in candidate.effects)


def _needs_split(candidate: Candidate) -> bool:
    return all(effect.onto for effect in candidate.effects) and candidate.needs(splits_run)


def _is_plain(candidate: Candidate) -> bool:
    return not _splits(candidate)


def _opens_and_uses_gap(candidate: Candidate) -> bool:
    return not candidate.position.gaps and candidate.needs(lambda edge: landing_card(edge) == NO_CARD)


def _is_any(_: Candidate) -> bool:
    return True


def _would_deal(candidate: Candidate) -> bool:
    return not candidate.obvious_edges and not candidate.position.refusal(DEAL)


def _on_rules(suits: int, length: int, goal: Goal, test: Callable[[Candidate], bool]) -> Spec:
    return Spec((suits,), range(length, length + 1), goal, test)


def _on_theme(lesson: Lesson, shortest: int, test: Callable[[Candidate], bool] = _is_any) -> tuple[Spec, ...]:
    """Return four specs that grow in length and in suits. The idea takes at least `shortest` moves."""
    theme = THEME_OF_LESSON[lesson]
    return (
        Spec((1, 2), range(shortest, shortest + 2), None, test, theme),
        Spec((2, 4), range(shortest, shortest + 2), None, test, theme),
        Spec((1, 2, 4), range(shortest + 1, shortest + 4), None, test, theme),
        Spec((2, 4), range(shortest + 2, shortest + 6), None, test, theme),
    )


SYLLABUS = {
    Lesson.TURN_CARD: (
        _on_rules(1, 1, TURN, _moves_single_cards),
        _on_rules(2, 1, TURN, _mixes_suits),
        _on_rules(1, 2, TURN, _moves_single_cards),
    ),
    Lesson.MOVE_RUN: (
        _on_rules(1, 1, TURN, _moves_run),
        _on_rules(1, 2, TURN, _moves_run),
        _on_rules(2, 2, TURN, _moves_run),
        _on_rules(1, 2, TURN, _needs_split),
    ),
    Lesson.FINISH_RUN: (
        _on_rules(1, 1, FINISH, _is_plain),
        _on_rules(1, 2, FINISH, _is_plain),
        _on_rules(2, 2, FINISH, _is_plain),
        _on_rules(1, 3, FINISH, _is_plain),
    ),
    Lesson.EMPTY_COLUMN: (
        _on_rules(1, 1, EMPTY, _is_plain),
        _on_rules(1, 2, EMPTY, _is_plain),
        _on_rules(2, 2, EMPTY, _is_plain),
        _on_rules(2, 2, TURN, _opens_and_uses_gap),
    ),
    Lesson.ORDER: (
        Spec((1,), range(2, 3), TURN, _is_plain, Theme.SAVE_PLACE),
        Spec((2,), range(2, 3), TURN, _is_plain, Theme.SAVE_PLACE),
        Spec((2,), range(2, 3), TURN, _is_plain, Theme.LEAVE_UNCOVERED),
        Spec((4,), range(3, 4), TURN, _is_plain, Theme.LEAVE_UNCOVERED),
        Spec((2, 4), range(3, 5), None, _is_any, Theme.ORDER),
    ),
    Lesson.OWN_SUIT: _on_theme(Lesson.OWN_SUIT, 2),
    Lesson.BORROW_GAP: _on_theme(Lesson.BORROW_GAP, 3),
    Lesson.TIDY_FIRST: _on_theme(Lesson.TIDY_FIRST, 2),
    Lesson.BEFORE_DEALING: _on_theme(Lesson.BEFORE_DEALING, 2, _would_deal),
    Lesson.MIXED_RUN: _on_theme(Lesson.MIXED_RUN, 3),
    Lesson.SWAP: _on_theme(Lesson.SWAP, 3),
}
