"""This module is the page's side of the worker."""

import asyncio
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple, Protocol, overload

from solver.puzzles.goals import Answer as GoalAnswer
from spider.review import Review, TurningPoint
from spider.verdict import Result
from web.formats import typed_json
from web.tasks import TaskSlot
from web.worker.protocol import (
    Answer,
    Ask,
    Cancel,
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
    Value,
    Working,
)

# Counted in ticks of the page's own timer, so that a sleeping tab never blames the worker.
SILENT_SECONDS = 4
STARTING_SECONDS = 30
MOST_RESTARTS = 2  # in a row, with no answer between them

OnProgress = Callable[[float], None] | None


class Worker(Protocol):
    """A worker runs a `web.worker.jobs.Queue` in another thread."""

    async def start(self, on_message: Callable[[str], None]) -> None: ...
    def post(self, message: str) -> None: ...
    def stop(self) -> None: ...


class SolverDown(Exception):
    """The worker could not be kept running, or the job failed in it."""


class _Pending(NamedTuple):
    request: str
    answer: "asyncio.Future[Value]"
    on_progress: OnProgress
    on_partial: Callable[[Any], None] | None


class SolverClient:
    """The client sends questions to the worker. It replaces a worker that dies or hangs, and asks again."""

    def __init__(self, worker: Worker, on_answer: Callable[[], None]) -> None:
        self._worker, self._on_answer = worker, on_answer
        self._numbers = count(1)
        self._pending: dict[int, _Pending] = {}
        self._is_started = self._is_ready = False
        self._starting, self._watchdog = TaskSlot(), TaskSlot()
        self._silence = self._restarts = 0

    @overload
    async def ask(self, question: FindHints, priority: Priority) -> FoundHints: ...
    @overload
    async def ask(
        self, question: FindCandidates, priority: Priority, *, on_partial: Callable[[Candidates], None]
    ) -> Candidates: ...
    @overload
    async def ask(
        self,
        question: Solve | Shorten,
        priority: Priority,
        on_progress: OnProgress = None,
        on_partial: Callable[[Result], None] | None = None,
    ) -> Result: ...
    @overload
    async def ask(
        self,
        question: EvaluateMoves,
        priority: Priority,
        *,
        on_partial: Callable[[Review], None] | None = None,
    ) -> Review: ...
    @overload
    async def ask(
        self,
        question: FindTurningPoint,
        priority: Priority,
        on_progress: OnProgress,
        on_partial: Callable[[TurningPoint], None],
    ) -> TurningPoint: ...
    @overload
    async def ask(self, question: CheckGoal, priority: Priority) -> GoalAnswer: ...
    async def ask(
        self,
        question: Question,
        priority: Priority,
        on_progress: OnProgress = None,
        on_partial: Callable[[Any], None] | None = None,
    ) -> Value:
        """Send a question to the worker and return its answer. Cancelling the caller cancels the job."""
        number = next(self._numbers)
        request, answer = (
            typed_json.dumps(Ask(number, priority, question)),
            asyncio.get_running_loop().create_future(),
        )
        pending = self._pending[number] = _Pending(request, answer, on_progress, on_partial)
        if self._is_ready:
            self._worker.post(request)
        elif not self._is_started:
            self._start()
        if not self._watchdog.running:
            self._watchdog.start(self._watch())
        try:
            return await pending.answer
        finally:
            del self._pending[number]
            if answer.cancelled() and self._is_ready:
                self._worker.post(typed_json.dumps(Cancel(number)))

    def _start(self) -> None:
        self._is_started, self._silence = True, 0
        self._starting.start(self._connect())

    async def _connect(self) -> None:
        try:
            await self._worker.start(self._receive)
        except Exception:  # Whatever stopped it, the watchdog's next tick tries again.
            self._silence = STARTING_SECONDS
            return
        self._is_ready, self._silence = True, 0
        for pending in self._pending.values():
            self._worker.post(pending.request)

    def _receive(self, text: str) -> None:
        self._silence = 0
        report: FromWorker = typed_json.loads(FromWorker, text)
        pending = self._pending.get(report.job)
        if not pending or pending.answer.done():
            return
        match report:
            case Answer(_, value):
                self._restarts = 0
                self._on_answer()
                pending.answer.set_result(value)
            case Failure(_, error):
                pending.answer.set_exception(SolverDown(error))
            case Partial(_, value) if pending.on_partial:
                pending.on_partial(value)
            case Working(_, share) if pending.on_progress:
                pending.on_progress(share)

    async def _watch(self) -> None:
        while self._pending:
            await asyncio.sleep(1)
            self._silence += 1
            if self._pending and self._silence > (SILENT_SECONDS if self._is_ready else STARTING_SECONDS):
                self._replace()
        self._silence = 0

    def _replace(self) -> None:
        self._starting.cancel()
        self._worker.stop()
        self._is_started = self._is_ready = False
        self._restarts += 1
        if self._restarts <= MOST_RESTARTS:
            self._start()
            return
        self._restarts = 0
        for pending in self._pending.values():
            if not pending.answer.done():
                pending.answer.set_exception(SolverDown("the worker keeps stopping"))
