"""Opens a review, moves through it and its side lines, and shows it."""

from collections.abc import Callable, Sequence

from spider import Move
from spider.game.game import Game
from web.features.dealer import continuation
from web.features.review import entrance
from web.features.review.demonstration import Demonstration
from web.features.review.study import Study
from web.features.review.trial import Trial
from web.model.actions import Command, Practise, Retry, ReviewGame, Seek, ShowIdea, ShowMoves, Skip
from web.screens.review import commentary, lists
from web.screens.review.pane import Commentary, sheet
from web.session.errand import Errand
from web.session.events import Event, Moved, Signal
from web.session.modes import IN_REVIEW, Playing, Reviewing
from web.session.session import Session
from web.words import names
from web.words.catalogue import _


class Reviewer:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._opening = Errand()
        self._open_study: Study | None = None
        self._side: Demonstration | Trial | None = None
        self._is_on_summary = False
        self._exercises: list[entrance.Exercise] = []
        self._spoken = ""
        session.on(Command.REVIEW, lambda: self._opening.start(self._open(ReviewGame())))
        session.on_each(ReviewGame, lambda action: self._opening.start(self._open(action)))
        session.on_each(Practise, self._practise)
        commands: dict[Command, Callable[[], object]] = {
            Command.REVIEW_SUMMARY: lambda: self._seek(self._played, summary=True),
            Command.REVIEW_BACK: lambda: self._seek(self._played) if self._side else self._leave(),
            Command.END_REVIEW: self._leave,
            Command.LOOK_HARDER: lambda: self._study.look_harder(),
            Command.WATCH_WIN: self._watch_win,
            Command.WATCH_PAR: lambda: self._demonstrate(0, self._study.copy.proof, lambda: _("Par")),
            Command.NEXT_EXERCISE: self._next_exercise,
            Command.PLAY_FROM_HERE: self._play_from_here,
        }
        for command, run in commands.items():
            session.on(command, run, IN_REVIEW)
        session.on(Command.SIDE_LINE_TOGGLE, self._toggle, IN_REVIEW, interrupts=False)
        session.on_each(Seek, lambda action: self._seek(action.played), IN_REVIEW)
        session.on_each(Skip, self._skip, IN_REVIEW)
        session.on_each(Retry, lambda action: self._retry(action.number), IN_REVIEW)
        session.on_each(ShowIdea, self._show_idea, IN_REVIEW)
        session.on_each(ShowMoves, self._list_moves, IN_REVIEW)

    @property
    def _study(self) -> Study:
        assert self._open_study, "no review is open"
        return self._open_study

    @property
    def _played(self) -> int:
        """Of the reviewed line's own moves."""
        return self._side.fork if self._side else self._study.copy.node.depth

    def hear(self, event: Event) -> None:
        session = self._session
        if not self._open_study:
            return
        if not isinstance(session.mode, IN_REVIEW):
            self._close()
            session.view.show_review(None)
        elif self._side and session.shown.node.depth < self._side.fork:  # undone out of it
            self._seek(session.shown.node.depth)
        elif isinstance(event, Moved) or event in (Signal.INTERRUPTED, Signal.CONFIGURED):
            self._is_on_summary &= not isinstance(event, Moved)
            if self._side:
                self._side.hear(event)
            self._study.follow()
            self._show()

    # In and out.

    async def _open(self, action: ReviewGame) -> None:
        if not action.attempt and isinstance(self._session.mode, IN_REVIEW):
            self._seek(self._played, summary=True)
        elif game := await entrance.game_to_review(self._session, action.attempt):
            self._exercises = []
            self._take_up(game)
            played = self._study.line.length if action.played is None else action.played
            self._seek(played, summary=action.played is None)

    def _take_up(self, game: Game, line: Sequence[Move] | None = None) -> None:
        self._close()
        study = Study(self._session, game, line, self._show)
        study.follow()
        self._open_study = study

    def _close(self) -> None:
        self._set_side(None)
        if self._open_study:
            self._open_study.close()
        self._open_study, self._spoken = None, ""

    def _leave(self) -> None:
        self._session.enter(Playing(self._session.game))

    def _play_from_here(self) -> None:
        """A game that has ended stays as it was recorded, and another attempt goes on."""
        session, study, moves = self._session, self._study, self._session.shown.node.moves()
        if study.original is session.game and not session.game.attempt.ending:
            self._leave()
            session.go_to(session.game.tree.reach(moves))
        else:
            game = continuation(study.original, moves)
            study.teach(game.findings)
            session.open(game)

    # Along the line.

    def _seek(self, played: int, *, summary: bool = False) -> None:
        session, study = self._session, self._study
        session.dialogs.close()
        self._set_side(None)
        node = study.line.path[max(min(played, study.line.length), 0)]
        if session.mode.shown is study.copy:
            session.go_to(node)
        else:
            study.copy.tree.go_to(node)
            session.enter(Reviewing(session.game, study.copy))
        if summary:
            self._is_on_summary = True
            self._show()

    def _skip(self, skip: Skip) -> None:
        node, played = self._session.shown.node, self._played
        if skip.to_moment:
            stops = [moment.played for moment in self._study.line.moments()]
            onward = (stop for stop in stops[:: skip.by] if (stop - played) * skip.by > 0)
            self._seek(next(onward, 0 if skip.by < 0 else played))
        elif not self._side:
            self._seek(played + skip.by)
        elif step := node.parent if skip.by < 0 else next(iter(node.children), None):
            self._session.go_to(step)

    def _list_moves(self, page: ShowMoves) -> None:
        if self._side:
            self._seek(self._played)
        self._session.dialogs.show(lists.moves(self._study.line, self._played, page))

    # Side lines.

    def _set_side(self, side: Demonstration | Trial | None) -> None:
        if self._side:
            self._side.close()
        self._side = side
        if side:
            self._session.enter(side.mode)

    def _demonstrate(self, fork: int, line: Sequence[Move], title: Callable[[], str]) -> None:
        self._set_side(Demonstration(self._session, self._study, fork, line, title))

    def _show_idea(self, action: ShowIdea) -> None:
        better = self._study.line.review.marked[action.number].better
        self._demonstrate(action.number - 1, better, lambda: _("The better idea"))

    def _watch_win(self) -> None:
        fork, line, _lost = self._study.line.review.turning_point
        self._demonstrate(fork or 0, line, lambda: _("The winning line"))

    def _toggle(self) -> None:
        if isinstance(self._side, Demonstration):
            self._side.toggle()
            self._show()

    def _retry(self, number: int) -> None:
        self._set_side(Trial(self._session, self._study, number, self._show, has_next=bool(self._exercises)))

    def _practise(self, action: Practise) -> None:
        self._session.dialogs.close()
        self._exercises = entrance.exercises(self._session, action.suits)
        self._next_exercise()

    def _next_exercise(self) -> None:
        if self._exercises:
            attempt, line, number = self._exercises.pop()
            if game := entrance.past_game(self._session, attempt):
                self._take_up(game, line)
                if number in self._study.line.review.marked:
                    self._retry(number)
                else:
                    self._seek(number - 1)

    # Showing.

    def _show(self) -> None:
        session, study = self._session, self._open_study
        if not study or not isinstance(session.mode, IN_REVIEW):
            return
        start, attempt = study.original.start, study.original.attempt
        name, said = names.game(start.suits, start.number, attempt.daily), self._commentary()
        session.view.show_review(sheet(name, study.line, self._played, said))
        better, played = self._side.arrows if self._side else self._arrows()
        is_faulted = bool(better or self._side)
        session.show(session.scene._replace(suggestion=better, played=played, is_faulted=is_faulted))
        if said.spoken != self._spoken:
            self._spoken = said.spoken
            session.view.after_frame(lambda: session.view.announce(said.spoken))

    def _commentary(self) -> Commentary:
        if self._side:
            return self._side.commentary()
        if self._is_on_summary:
            return commentary.of_whole(self._study.line, self._study.copy.proof)
        return commentary.of_position(self._study.line, self._played)

    def _arrows(self) -> tuple[Move | None, Move | None]:
        line, played = self._study.line, self._played
        if self._is_on_summary or played == line.length:
            return None, None
        step = line.step_after(played)
        return step.better[0] if step and step.mark else None, line.path[played + 1].move
