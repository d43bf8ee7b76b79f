"""This module turns each question into a job, and runs the jobs a slice at a time."""

import json
import time
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from typing import NamedTuple, assert_never

from solver.effort import map_yields
from solver.fair import RankedIdeas, think_longer, think_of_ideas, view_of
from solver.fair.analysis import Analysis
from solver.fair.weights import file_name, has_weights, provide_weights
from solver.puzzles.search import check
from solver.review.chances import evaluate_moves
from solver.review.turning import find_turning_point
from solver.search import solve
from solver.shorten import shorten
from spider import History, Position
from spider.review import Review
from spider.verdict import Result, Verdict
from web.formats import typed_json
from web.worker.protocol import (
    Answer,
    Cancel,
    Candidate,
    Candidates,
    CheckGoal,
    EvaluateMoves,
    Failure,
    FindCandidates,
    FindHints,
    FindTurningPoint,
    FoundHints,
    FromWorker,
    Partial,
    Priority,
    Question,
    Shorten,
    Solve,
    Suggestion,
    ToWorker,
    Value,
    Working,
)

SLICE_SECONDS = 0.01
MOST_PARTIALS = 12  # of a review, as the page draws each

Job = Generator[float | Value, None, Value]  # yields the share of its work that is done, or a partial result
Download = Callable[[str], Generator[float, None, bytes]]  # of a file of solver/data; yields while it waits


def _weights(positions: Iterable[Position], download: Download | None) -> Generator[float, None, None]:
    """Download the hint's weights for these positions.

    A line needs a second set once a suit has left the table.
    """
    for suits in {view_of(position).suits for position in positions}:
        if download and not has_weights(suits):
            provide_weights(suits, (yield from download(file_name(suits))))


def _find_hints(position: Position, download: Download | None) -> Job:
    yield from _weights([position], download)
    found = yield from map_yields(think_of_ideas(view_of(position)), lambda _: 0)
    if not found:
        return FoundHints(
            (), (yield from map_yields(Analysis(view_of(position)).proves_dead_end(), lambda _: 0))
        )
    return FoundHints(tuple(Suggestion(idea.move, idea.purpose) for idea in found))


def _find_candidates(question: FindCandidates, download: Download | None) -> Job:
    def candidates(ranked: RankedIdeas) -> Candidates:
        return Candidates(
            ranked.work_factor, tuple(Candidate(idea.plan, idea.chance) for idea in ranked.ideas)
        )

    yield from _weights([question.position], download)
    thinking = think_longer(view_of(question.position), max_work_factor=question.work_factor)
    return candidates((yield from map_yields(thinking, lambda ranked: candidates(ranked) if ranked else 0)))


def _evaluate(question: EvaluateMoves, download: Download | None) -> Job:
    history = History(*question)
    yield from _weights(history.positions, download)
    told, stride = 0, max(len(question.moves) // MOST_PARTIALS, 1)

    def report(review: Review) -> float | Review:
        nonlocal told
        if len(review.steps) < told + stride:
            return told / len(question.moves)
        told = len(review.steps)
        return review

    return (yield from map_yields(evaluate_moves(history), report))


def _find_turning_point(question: FindTurningPoint) -> Job:
    position, moves, known, effort = question
    for found, examined in find_turning_point(History(position, moves), known, effort):
        yield examined / effort if found == known else found
        known = found
    return known


def _job(question: Question, download: Download | None) -> Job:
    match question:
        case Solve(position, effort):
            return (yield from map_yields(solve(position, effort), lambda seen: seen / effort))
        case FindHints(position):
            return (yield from _find_hints(position, download))
        case FindCandidates():
            return (yield from _find_candidates(question, download))
        case EvaluateMoves():
            return (yield from _evaluate(question, download))
        case FindTurningPoint():
            return (yield from _find_turning_point(question))
        case CheckGoal(position, goal, moves):
            return (yield from map_yields(check(position, goal, moves), lambda _: 0))
        case Shorten(position, best, effort):
            with closing(shorten(position, best, effort)) as lines:
                for line in lines:
                    yield Result(Verdict.WON, line) if len(line) < len(best) else 0
                    best = line
            return Result(Verdict.WON, best)
        case _:
            assert_never(question)


class _Queued(NamedTuple):
    priority: Priority
    job: Job


class Queue:
    """The queue runs its most urgent job, and among equally urgent ones the oldest."""

    def __init__(self, download: Download | None = None) -> None:
        """Create an empty queue. Without `download`, the hint's weights are read from the disk."""
        self._download = download
        self._jobs: dict[int, _Queued] = {}

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def receive(self, text: str) -> FromWorker | None:
        """Take a message from the page, and return the reply if there is one to send at once."""
        try:
            message: ToWorker = typed_json.loads(ToWorker, text)
        except (LookupError, TypeError, ValueError) as error:  # The page is waiting, so say so.
            [(number, *_)] = json.loads(text).values()
            return Failure(number, repr(error))
        if isinstance(message, Cancel):
            if queued := self._jobs.pop(message.job, None):
                queued.job.close()
            return message
        self._jobs[message.job] = _Queued(message.priority, _job(message.question, self._download))
        return None

    def run_slice(self) -> FromWorker:
        """Run the first job for a few milliseconds, and return what to report to the page."""
        number = max(self._jobs, key=lambda number: self._jobs[number].priority)
        job, deadline = self._jobs[number].job, time.monotonic() + SLICE_SECONDS
        report: FromWorker
        try:
            while not isinstance(step := next(job), tuple):
                if time.monotonic() >= deadline:
                    return Working(number, min(step, 1))
            return Partial(number, step)
        except StopIteration as stop:
            report = Answer(number, stop.value)
        except Exception as error:  # One job's failure must not take the others with it.
            report = Failure(number, repr(error))
        del self._jobs[number]
        return report
