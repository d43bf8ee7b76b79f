"""This module gathers what the Statistics screen shows."""

from collections.abc import Sequence
from contextlib import suppress

from solver.grades import Grade
from solver.puzzles.lessons import LESSON_FOR_LAPSE
from spider.game.records import Kind
from spider.review import Step
from web.core.feature import Feature
from web.core.session import Session
from web.features.analysis.reviewed_games import reviewed_games
from web.features.dealing.prover import Prover
from web.features.learn.lessons import next_lesson
from web.features.learn.mistakes import own_mistakes
from web.features.statistics import views
from web.features.statistics.records_csv import records_as_csv
from web.features.statistics.review_views import Reviews, costliest_lapses
from web.storage.progress import ProgressStore
from web.storage.stats import ending_order
from web.tasks import TaskSlot
from web.ui.actions import Command, ShowStatistics

GRADES_WAIT_SECONDS = 0.2
CSV_FILE = "spider-solitaire-records.csv"


class Statistics(Feature):
    """The screen waits a moment for the difficulty grades to download, and otherwise shows without them."""

    def __init__(self, session: Session, prover: Prover) -> None:
        super().__init__(session)
        self._prover = prover
        self._loading, self._showing_early = TaskSlot(), TaskSlot()
        self._expected_dialog = ""  # If another is open by the time of drawing, the player has moved on.
        session.on_command(Command.STATISTICS, self._show_current)
        session.on_command(Command.EXPORT_RECORDS, self._export_records)
        session.on_action(ShowStatistics, lambda page: self._loading.start(self._show(page)))

    def _show_current(self) -> None:
        game = self._session.game
        self._loading.start(self._show(ShowStatistics(game.start.suits, game.attempt.kind)))

    async def _show(self, page: ShowStatistics) -> None:
        self._expected_dialog, grades = self._session.dialogs.showing, {}
        self._showing_early.call_later(GRADES_WAIT_SECONDS, lambda: self._draw(page, {}))
        with suppress(OSError):
            grades = await self._prover.grades(page.suits)
        self._showing_early.cancel()
        self._draw(page, grades)

    def _draw(self, page: ShowStatistics, grades: dict[int, Grade]) -> None:
        session = self._session
        if session.dialogs.showing != self._expected_dialog:
            return
        saves = [save for save in session.games.saves() if save.suits == page.suits]
        stats = session.data.stats(page.suits, saves)
        saves = [save for save in saves if save.attempt.kind is page.kind]
        replayable = {save.key: save.record for save in saves if save.attempt.ending and save.record}
        recent = {record.attempt: record for record in stats.recent() if record.kind is page.kind}
        listed = sorted((recent | replayable).values(), key=ending_order, reverse=True)
        # Moves are judged by the face-up cards alone, which says nothing about play in an open game.
        reviews = [game.own_steps for game in reviewed_games(saves) if page.kind is not Kind.OPEN]
        past = views.PastGames(listed, replayable, session.clock.date_of, self._advice(reviews))
        session.dialogs.show(views.statistics(page, stats, past, grades))
        self._expected_dialog = views.NAME

    def _advice(self, games: Sequence[Sequence[Step]]) -> Reviews:
        """Choose the lesson on the costliest kind of mistake, even if every lesson has been taken before."""
        progress = ProgressStore(self._session.data.documents)
        needed = [LESSON_FOR_LAPSE[lapse] for lapse in costliest_lapses(games) if lapse in LESSON_FOR_LAPSE]
        lesson = next_lesson(progress, needed) or next(iter(needed), None)
        return Reviews(games, lesson, own_mistakes(self._session, progress))

    def _export_records(self) -> None:
        session = self._session
        session.update_save()
        session.host.save_file(CSV_FILE, records_as_csv(session.data.all_records(), session.clock.date_of))
