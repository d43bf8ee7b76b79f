"""This module opens a review, moves through it and its side lines, and shows it."""

from collections.abc import Callable, Sequence

from spider import Move
from spider.game.game import Game
from web.core.events import Event, PositionChanged, Signal
from web.core.feature import Feature
from web.core.modes import IN_REVIEW, Playing, Reviewing
from web.core.session import Session
from web.features.review import choosing
from web.features.review.analysis import Analysis
from web.features.review.retry import RetryExercise
from web.features.review.side_line import SideLine
from web.features.review.views import commentary, lists
from web.features.review.views.pane import Commentary, pane_state
from web.i18n import names
from web.i18n.catalogue import _
from web.tasks import TaskSlot
from web.ui.actions import Command, Practise, Retry, ReviewGame, Seek, ShowIdea, ShowMoves, Skip


class Reviewer(Feature):
    """The reviewer has at most one analysis open, and within it at most one side line or retry."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._opening = TaskSlot()
        self._open_analysis: Analysis | None = None
        self._side: SideLine | RetryExercise | None = None
        self._is_on_summary = False
        self._exercises: list[choosing.Exercise] = []
        self._spoken = ""
        session.on_command(Command.REVIEW, lambda: self._opening.start(self._open(ReviewGame())))
        session.on_action(ReviewGame, lambda action: self._opening.start(self._open(action)))
        session.on_action(Practise, self._practise)
        commands: dict[Command, Callable[[], object]] = {
            Command.REVIEW_SUMMARY: lambda: self._seek(self._played, summary=True),
            Command.REVIEW_BACK: lambda: self._seek(self._played) if self._side else self._leave(),
            Command.END_REVIEW: self._leave,
            Command.LOOK_HARDER: lambda: self._analysis.look_harder(),
            Command.WATCH_WIN: self._watch_win,
            Command.WATCH_PAR: lambda: self._show_side_line(
                0, self._analysis.copy.proof, lambda: _("The shortest known win")
            ),
            Command.NEXT_EXERCISE: self._next_exercise,
            Command.PLAY_FROM_HERE: self._play_from_here,
        }
        for command, run in commands.items():
            session.on_command(command, run, IN_REVIEW)
        session.on_command(Command.SIDE_LINE_TOGGLE, self._toggle, IN_REVIEW, interrupts=False)
        session.on_action(Seek, lambda action: self._seek(action.played), IN_REVIEW)
        session.on_action(Skip, self._skip, IN_REVIEW)
        session.on_action(Retry, lambda action: self._retry(action.number), IN_REVIEW)
        session.on_action(ShowIdea, self._show_idea, IN_REVIEW)
        session.on_action(ShowMoves, self._list_moves, IN_REVIEW)

    @property
    def _analysis(self) -> Analysis:
        assert self._open_analysis, "no review is open"
        return self._open_analysis

    @property
    def _played(self) -> int:
        """Return how many moves of the reviewed line lead to the position shown, or to its side line."""
        return self._side.fork if self._side else self._analysis.copy.node.depth

    def on_event(self, event: Event) -> None:
        session = self._session
        if not self._open_analysis:
            return
        if not isinstance(session.mode, IN_REVIEW):
            self._close()
            session.view.show_review(None)
        elif self._side and session.shown.node.depth < self._side.fork:  # undone out of it
            self._seek(session.shown.node.depth)
        elif isinstance(event, PositionChanged) or event in (Signal.INTERRUPTED, Signal.SETTINGS_CHANGED):
            self._is_on_summary &= not isinstance(event, PositionChanged)
            if self._side:
                self._side.on_event(event)
            self._analysis.analyse_current_line()
            self._show()

    # In and out.

    async def _open(self, action: ReviewGame) -> None:
        if not action.attempt and isinstance(self._session.mode, IN_REVIEW):
            self._seek(self._played, summary=True)
        elif game := await choosing.game_to_review(self._session, action.attempt):
            self._exercises = []
            self._start_analysis(game)
            played = self._analysis.line.length if action.played is None else action.played
            self._seek(played, summary=action.played is None)

    def _start_analysis(self, game: Game, line: Sequence[Move] | None = None) -> None:
        self._close()
        analysis = Analysis(self._session, game, line, self._show)
        analysis.analyse_current_line()
        self._open_analysis = analysis

    def _close(self) -> None:
        self._set_side(None)
        if self._open_analysis:
            self._open_analysis.close()
        self._open_analysis, self._spoken = None, ""

    def _leave(self) -> None:
        self._session.enter(Playing(self._session.game))

    def _play_from_here(self) -> None:
        """Play on from the position shown.

        A game that has ended stays as recorded, and a new attempt continues it.
        """
        session, analysis, moves = self._session, self._analysis, self._session.shown.node.moves()
        if analysis.original is session.game and not session.game.attempt.ending:
            self._leave()
            session.go_to(session.game.tree.add_line(moves))
        else:
            game = analysis.original.continuation()
            game.tree.go_to(game.tree.add_line(moves))
            session.open(game)

    # Along the line.

    def _seek(self, played: int, *, summary: bool = False) -> None:
        session, analysis = self._session, self._analysis
        session.dialogs.close()
        self._set_side(None)
        node = analysis.line.path[max(min(played, analysis.line.length), 0)]
        if session.mode.shown is analysis.copy:
            session.go_to(node)
        else:
            analysis.copy.tree.go_to(node)
            session.enter(Reviewing(session.game, analysis.copy))
        if summary:
            self._is_on_summary = True
            self._show()

    def _skip(self, skip: Skip) -> None:
        node, played = self._session.shown.node, self._played
        if skip.to_moment:
            stops = [moment.played for moment in self._analysis.line.moments()]
            onward = (stop for stop in stops[:: skip.by] if (stop - played) * skip.by > 0)
            self._seek(next(onward, 0 if skip.by < 0 else played))
        elif not self._side:
            self._seek(played + skip.by)
        elif step := node.parent if skip.by < 0 else next(iter(node.children), None):
            self._session.go_to(step)

    def _list_moves(self, page: ShowMoves) -> None:
        if self._side:
            self._seek(self._played)
        self._session.dialogs.show(lists.moves(self._analysis.line, self._played, page))

    # Side lines.

    def _set_side(self, side: SideLine | RetryExercise | None) -> None:
        if self._side:
            self._side.close()
        self._side = side
        if side:
            self._session.enter(side.mode)

    def _show_side_line(self, fork: int, line: Sequence[Move], title: Callable[[], str]) -> None:
        self._set_side(SideLine(self._session, self._analysis, fork, line, title))

    def _show_idea(self, action: ShowIdea) -> None:
        better = self._analysis.line.review.marked[action.number].better
        self._show_side_line(action.number - 1, better, lambda: _("The better moves"))

    def _watch_win(self) -> None:
        fork, line, _lost = self._analysis.line.review.turning_point
        self._show_side_line(fork or 0, line, lambda: _("The winning moves"))

    def _toggle(self) -> None:
        if isinstance(self._side, SideLine):
            self._side.toggle()
            self._show()

    def _retry(self, number: int) -> None:
        self._set_side(
            RetryExercise(self._session, self._analysis, number, self._show, has_next=bool(self._exercises))
        )

    def _practise(self, action: Practise) -> None:
        self._session.dialogs.close()
        self._exercises = choosing.exercises(self._session, action.suits)
        self._next_exercise()

    def _next_exercise(self) -> None:
        if self._exercises:
            attempt, line, number = self._exercises.pop()
            if game := choosing.past_game(self._session, attempt):
                self._start_analysis(game, line)
                if number in self._analysis.line.review.marked:
                    self._retry(number)
                else:
                    self._seek(number - 1)

    # Showing.

    def _show(self) -> None:
        session, analysis = self._session, self._open_analysis
        if not analysis or not isinstance(session.mode, IN_REVIEW):
            return
        start, attempt = analysis.original.start, analysis.original.attempt
        name, said = names.game(start.suits, start.number, attempt.daily), self._commentary()
        session.view.show_review(pane_state(name, analysis.line, self._played, said))
        better, played = self._side.arrows if self._side else self._arrows()
        is_mistake = bool(better or self._side)
        session.show(session.scene._replace(suggestion=better, played=played, is_mistake=is_mistake))
        if said.spoken != self._spoken:
            self._spoken = said.spoken
            session.view.after_frame(lambda: session.view.announce(said.spoken))

    def _commentary(self) -> Commentary:
        if self._side:
            return self._side.commentary()
        if self._is_on_summary:
            return commentary.for_summary(self._analysis.line, self._analysis.copy.proof)
        return commentary.for_position(self._analysis.line, self._played)

    def _arrows(self) -> tuple[Move | None, Move | None]:
        line, played = self._analysis.line, self._played
        if self._is_on_summary or played == line.length:
            return None, None
        step = line.step_after(played)
        return step.better[0] if step and step.mark else None, line.path[played + 1].move
