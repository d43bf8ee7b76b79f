"""This module takes the player through a lesson, and chooses the lesson to take next."""

from collections.abc import Iterable, Sequence

from solver.puzzles.lessons import THEME_OF_LESSON, Lesson
from solver.puzzles.puzzle import Exercise
from web.core.session import Session
from web.features.learn.goal_trial import GoalTrial
from web.features.learn.lesson_words import lesson_text, lesson_title
from web.features.practice.drill import Drill, Ending, Row
from web.features.practice.trial import Trial
from web.features.practice.views import AFTERWARDS
from web.i18n import names
from web.i18n.catalogue import _
from web.storage.progress import Activity, Entry, ProgressStore
from web.ui.actions import Command, PlayPuzzles, Reopening, StartLesson
from web.ui.markup import button, primary


def next_lesson(progress: ProgressStore, preferred: Iterable[Lesson] = ()) -> Lesson | None:
    """Return the first preferred lesson that has not been finished, or else the first of any."""
    finished = progress.names(Activity.LESSON)
    return next((lesson for lesson in (*preferred, *Lesson) if lesson not in finished), None)


class LessonDrill(Drill):
    """A lesson is finished once each of its positions has been solved, with help or without."""

    def __init__(
        self, session: Session, progress: ProgressStore, lesson: Lesson, exercises: Sequence[Exercise]
    ) -> None:
        super().__init__()
        self._session, self._progress = session, progress
        self._lesson, self._exercises, self.length = lesson, exercises, len(exercises)
        stored = {entry.name: entry.solved for entry in progress.entries(Activity.LESSON)}
        if lesson not in stored:  # An unfinished lesson goes on from where it was left.
            self.solved = {index for index in range(len(exercises)) if self._name(index) in stored}
            self.helped = {index for index in self.solved if not stored[self._name(index)]}
            self.index = self._unsolved or 0

    @property
    def title(self) -> str:
        return lesson_title(self._lesson)

    @property
    def reopening(self) -> Reopening:
        return StartLesson(self._lesson)

    def pose(self) -> Trial:
        return GoalTrial(self._session, self._exercises[self.index])

    def rows(self) -> list[Row]:
        return [
            Row(names.moves(len(each.solution)), names.suit_count(each.suits)) for each in self._exercises
        ]

    @property
    def introduction(self) -> str:
        return lesson_text(self._lesson)

    def on_solved(self) -> None:
        now, stored = self._session.clock.now(), self._progress.names(Activity.LESSON)
        if (name := self._name(self.index)) not in stored:
            self._progress.add(Entry(now, Activity.LESSON, name, solved=self.index not in self.helped))
        if self._unsolved is None and self._lesson not in stored:
            self._progress.add(Entry(now, Activity.LESSON, self._lesson))

    def ending(self) -> Ending:
        everything = button(_("All lessons"), Command.LEARN)
        if self._unsolved is not None:
            again = StartLesson(self._lesson)
            text = _("To finish this lesson, solve what you skipped. You can ask for help.")
            return Ending(
                _("Nearly there"), [text], [primary(_("Try again"), again, id=AFTERWARDS), everything]
            )
        theme, later = THEME_OF_LESSON.get(self._lesson), list(Lesson)[list(Lesson).index(self._lesson) :]
        puzzles = PlayPuzzles(theme=theme or "")
        if not (lesson := next_lesson(self._progress, later)):
            text = _("You have finished every lesson. Puzzles will keep you in practice.")
            return Ending(
                _("Well done!"), [text], [primary(_("Puzzles"), puzzles, id=AFTERWARDS), everything]
            )
        onward = primary(_("Next lesson"), StartLesson(lesson), id=AFTERWARDS)
        text = _("You have finished this lesson. The next is “{title}”.").format(title=lesson_title(lesson))
        return Ending(
            _("Well done!"), [text], [onward, button(_("Puzzles"), puzzles) if theme else everything]
        )

    def advance(self) -> None:
        """Go to the next position that has not been solved."""
        self.index += 1
        while self.index in self.solved:
            self.index += 1

    def _name(self, index: int) -> str:
        return f"{self._lesson}-{index + 1}"

    @property
    def _unsolved(self) -> int | None:
        return next((index for index in range(len(self._exercises)) if index not in self.solved), None)
