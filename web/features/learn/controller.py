"""This module opens Learn, and starts whichever drill the player chooses."""

from collections.abc import Callable
from datetime import date
from typing import TypeVar, cast

from solver.puzzles import bank, lessons
from web.core.events import Event, GameOpened, MoveMade, Signal
from web.core.feature import Feature
from web.core.session import Session
from web.features.learn import views
from web.features.learn.lessons import LessonDrill, next_lesson
from web.features.learn.mistakes import DueMistakes, own_mistakes
from web.features.learn.puzzles import PuzzleDrill, daily_puzzle
from web.features.learn.rating import rating
from web.features.practice.controller import Practice
from web.i18n import problems
from web.i18n.catalogue import _
from web.storage.progress import Activity, ProgressStore
from web.tasks import TaskSlot
from web.ui.actions import Command, PlayPuzzles, PractiseMistakes, StartLesson

T = TypeVar("T")


class Learn(Feature):
    """The puzzles and the lessons' positions are downloaded when they are first wanted."""

    def __init__(self, session: Session, practice: Practice) -> None:
        super().__init__(session)
        self._practice, self._progress = practice, ProgressStore(session.data.documents)
        self._contents: dict[str, object] = {}  # of the data files that have been read, by name
        self._starting = TaskSlot()
        session.on_command(Command.LEARN, self._show)
        session.on_command(Command.DAILY_PUZZLE, lambda: self._starting.start(self._play_daily_puzzle()))
        session.on_action(PlayPuzzles, lambda action: self._starting.start(self._play_puzzles(action)))
        session.on_action(StartLesson, lambda action: self._starting.start(self._take_lesson(action)))
        session.on_action(PractiseMistakes, lambda _: self._practise_mistakes())

    def on_event(self, event: Event) -> None:
        if event is Signal.DIALOG_DISMISSED or isinstance(event, GameOpened | MoveMade):
            self._starting.cancel()  # The player has stopped waiting for the download.

    @property
    def _today(self) -> date:
        return self._session.clock.date_of(self._session.clock.now())

    def _show(self) -> None:
        progress = self._progress
        screen = views.learn(
            next_lesson(progress),
            progress.names(Activity.LESSON),
            rating(progress.entries(Activity.PUZZLE)),
            own_mistakes(self._session, progress),
            next((each for each in progress.entries(Activity.DAILY) if each.name == str(self._today)), None),
        )
        self._session.dialogs.show(screen)

    async def _read(self, name: str, parse: Callable[[bytes], T]) -> T | None:
        """Return the content of a data file, or None after telling the player that it did not arrive."""
        if name in self._contents:
            return cast("T", self._contents[name])
        try:
            content = parse(await self._session.host.download(name))
        except (OSError, ValueError):
            self._session.dialogs.close()
            self._session.messages.warn("error", problems.not_downloaded())
            return None
        self._contents[name] = content
        return content

    async def _play_daily_puzzle(self) -> None:
        if puzzles := await self._read(bank.FILE_NAME, bank.PuzzleBank):
            await self._play_puzzles(PlayPuzzles(daily_puzzle(puzzles, self._today)))

    async def _play_puzzles(self, action: PlayPuzzles) -> None:
        if not (puzzles := await self._read(bank.FILE_NAME, bank.PuzzleBank)):
            return
        if (action.first or 0) > len(puzzles):
            text = _("There is no puzzle {number}. The last one is number {last}.")
            self._session.messages.warn("link", text.format(number=action.first, last=len(puzzles)))
        else:
            self._practice.start(PuzzleDrill(self._session, self._progress, puzzles, action))

    async def _take_lesson(self, action: StartLesson) -> None:
        if found := await self._read(lessons.FILE_NAME, lessons.read_lessons):
            lesson = lessons.Lesson(action.lesson)
            self._practice.start(LessonDrill(self._session, self._progress, lesson, found[lesson]))

    def _practise_mistakes(self) -> None:
        if due := [each for each in own_mistakes(self._session, self._progress) if each.is_due]:
            self._practice.start(DueMistakes(self._session, self._progress, due))
        else:
            self._show()
